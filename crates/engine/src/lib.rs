//! Runs a command on a source and reports what each pass did. Every front end is a thin shell over this.
//!
//! ```
//! use lowgate_engine::{Invocation, Source, run};
//!
//! let command = Invocation::from_line("lower -mtriple=r600").unwrap().command;
//! let source = Source::new("kernel.ll", "define amdgpu_kernel void @k() {\n  ret void\n}\n");
//! let report = run(&command, source).into_report(source);
//! assert!(report.output.contains("target triple = \"r600\""));
//! ```

mod catalog;
pub mod command;
mod ir;
mod language;
mod lit;
mod locate;
mod plan;
mod reduce;
mod run;
mod study;
mod target;
mod write_test;

pub use catalog::{can_run, catalog};
pub use command::Invocation;
pub use language::language_of;
pub use lit::check;
pub use locate::Lines;
pub use lowgate_protocol as protocol;
pub use reduce::Reducer;
pub use run::{Run, Source, StepRecord, run, run_line};
pub use study::{Progress, Study, tally};
pub use write_test::write_test;
