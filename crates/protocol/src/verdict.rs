//! What came of a test's `RUN:` lines, and what a reduction keeps and has reached.

use serde::{Deserialize, Serialize};

use crate::Location;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Passed,
    Failed,
    /// The line needs what Lowgate does not have.
    Skipped,
}

impl Verdict {
    pub fn word(self) -> &'static str {
        match self {
            Verdict::Passed => "passed",
            Verdict::Failed => "failed",
            Verdict::Skipped => "skipped",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunLine {
    pub location: Location,
    /// What follows `RUN:`, with continued lines joined.
    pub text: String,
    /// Its first command that Lowgate has, without the files.
    pub command: Option<String>,
    pub verdict: Verdict,
    /// Why it was skipped, or failed other than at a check line.
    pub reason: Option<String>,
    pub checks: Vec<CheckLine>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CheckLine {
    pub location: Location,
    pub failure: Option<String>,
    /// The number and the text of the output's line that matched, or else that came nearest.
    pub output: Option<(u32, String)>,
}

/// What must stay true while an input shrinks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Symptom {
    OutputHas(String),
    DiagnosticHas(String),
    /// The pass of this name changes something.
    ChangedBy(String),
    /// This other command prints something else.
    DiffersFrom(String),
}

/// How far a reduction has come.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reduced {
    /// The smallest input so far that shows the symptom.
    pub source: String,
    /// Instructions or ops, at the start.
    pub before: usize,
    pub after: usize,
    pub tries: usize,
    pub done: bool,
}
