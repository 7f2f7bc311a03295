//! What a run did. `--json` prints this, and `dist/lowgate.js` returns it.

use serde::{Deserialize, Serialize};

use crate::{Command, PassUse};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Language {
    #[default]
    Llvm,
    Mlir,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    #[default]
    Ok,
    /// The source does not parse or verify.
    BadInput,
    /// A step failed. The steps before it stand.
    StepFailed,
    /// The command cannot be understood, or names what Lowgate does not have.
    BadUsage,
}

impl Status {
    pub fn exit_code(self) -> u8 {
        match self {
            Status::Ok => 0,
            Status::BadInput | Status::StepFailed => 1,
            Status::BadUsage => 2,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub status: Status,
    pub language: Language,
    /// The command as the engine understood it.
    pub command: Option<Command>,
    pub target: Option<TargetName>,
    /// What goes to standard output.
    pub output: String,
    /// What printing passes, such as `print<uniformity>`, write to standard error.
    pub printout: String,
    /// Errors, warnings and notes. Remarks are with their steps.
    pub diagnostics: Vec<Diagnostic>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TargetName {
    pub triple: String,
    pub arch: String,
    pub cpu: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    #[serde(flatten)]
    pub pass: PassUse,
    /// The targets that the step is for, in words.
    pub gate: String,
    /// Whether the pass works on one function of LLVM IR at a time.
    pub is_per_function: bool,
    pub outcome: Outcome,
    /// Why the step was gated off, or failed.
    pub reason: Option<String>,
    pub remarks: Vec<Diagnostic>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Changed,
    Unchanged,
    GatedOff,
    /// Named by `-skip`.
    SwitchedOff,
    Failed,
    /// An earlier step failed.
    NotReached,
}

impl Outcome {
    pub fn words(self) -> &'static str {
        match self {
            Outcome::Changed => "changed",
            Outcome::Unchanged => "unchanged",
            Outcome::GatedOff => "gated off",
            Outcome::SwitchedOff => "switched off",
            Outcome::Failed => "failed",
            Outcome::NotReached => "not reached",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Severity {
    Remark,
    Note,
    Warning,
    Error,
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Severity::Remark => "remark",
            Severity::Note => "note",
            Severity::Warning => "warning",
            Severity::Error => "error",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: String,
    pub help: Option<String>,
    pub location: Option<Location>,
    pub fix: Option<Fix>,
}

/// A stretch of the source. Lines and columns count from 1; `from` and `to` are UTF-16 offsets, as in JavaScript.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Location {
    pub line: u32,
    pub column: u32,
    pub from: u32,
    pub to: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fix {
    pub location: Location,
    pub replacement: String,
}

/// The place in `others` of the same use of the same pass as `steps[index]`.
pub fn counterpart(steps: &[Step], index: usize, others: &[Step]) -> Option<usize> {
    let name = &steps.get(index)?.pass.name;
    let earlier = steps[..index].iter().filter(|step| &step.pass.name == name).count();
    others.iter().enumerate().filter(|(_, step)| &step.pass.name == name).nth(earlier).map(|(place, _)| place)
}
