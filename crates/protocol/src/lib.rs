//! What Lowgate's front ends exchange with its engine: commands, reports and links.
//!
//! This is the only crate that knows serialization, and all that the playground's page links.

mod catalog;
mod command;
mod example;
pub mod explorer;
pub mod link;
mod report;
mod reproduce;
mod verdict;
mod view;

pub use catalog::{Catalog, OptionInfo, OptionKind, OptionPlace, PassInfo, TargetInfo};
pub use command::{Command, PassUse, Setting, Tool, shell_words};
pub use example::Example;
pub use report::{
    Diagnostic, Fix, Language, Location, Outcome, Report, Severity, Status, Step, TargetName, counterpart,
};
pub use reproduce::{BugReport, embed_code, escape_html};
pub use verdict::{CheckLine, Reduced, RunLine, Symptom, Verdict};
pub use view::*;

/// The release of Lowgate, as links and reports record it.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
