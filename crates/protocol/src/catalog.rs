//! What the engine offers. The CLI's list, the playground's pickers and the manual's reference are drawn from it.

use serde::{Deserialize, Serialize};

use crate::Language;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Catalog {
    pub passes: Vec<PassInfo>,
    pub targets: Vec<TargetInfo>,
}

impl Catalog {
    pub fn pass(&self, name: &str) -> Option<&PassInfo> {
        self.passes.iter().find(|pass| pass.name == name)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PassInfo {
    pub name: String,
    pub summary: String,
    pub language: Language,
    /// The targets that the pass is for, in words.
    pub gate: String,
    pub options: Vec<OptionInfo>,
}

impl PassInfo {
    /// The id of its heading in the manual.
    pub fn anchor(&self) -> String {
        self.name.replace(['<', '>'], "")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OptionInfo {
    pub name: String,
    pub summary: String,
    pub place: OptionPlace,
    pub kind: OptionKind,
    pub default: String,
    /// The values of an [`OptionKind::Choice`].
    pub choices: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OptionPlace {
    /// A word of the command line, for every use of the pass.
    Flag,
    /// Written with one use of the pass.
    Parameter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OptionKind {
    Switch,
    Number,
    Text,
    Choice,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TargetInfo {
    pub triple: String,
    pub arch: String,
    pub summary: String,
    pub cpus: Vec<String>,
    pub address_spaces: Vec<(u32, String)>,
}
