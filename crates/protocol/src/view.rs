//! What the playground asks the engine to show of a run, and what it gets.

use serde::{Deserialize, Serialize};

use crate::Report;

/// How a run is looked at. Links hold this, so its names are frozen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct View {
    /// The IR after this step: 0 is the input as it was read, and `None` the output.
    #[serde(skip_serializing_if = "is_default")]
    pub step: Option<u16>,
    #[serde(skip_serializing_if = "is_default")]
    pub mode: Mode,
    /// Show only this function.
    #[serde(skip_serializing_if = "is_default")]
    pub function: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub hide: Vec<Clutter>,
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    #[default]
    Text,
    Unified,
    Split,
    Graph,
}

/// What a view can hide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Clutter {
    Metadata,
    Attributes,
    DebugInfo,
    Comments,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Query {
    pub command: String,
    /// A second command, whose output is set beside the first one's.
    pub compare: Option<String>,
    pub view: View,
    /// The unchanged stretches of a diff to show in full, each by the line of the later text that it starts at.
    pub unfolded: Vec<u32>,
}

/// Everything that the engine says to a [`Query`], but for the listings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// Without its output, which is in the listings.
    pub report: Report,
    pub compared: Option<Report>,
    /// Whether the source and command were good enough to show anything.
    pub shown: bool,
    /// The functions that the shown IR defines.
    pub functions: Vec<String>,
    /// The size of the shown diff.
    pub change: Option<Change>,
    pub graph: Option<Graph>,
    /// See [`crate::link::digest`].
    pub digest: String,
}

/// Lines added and removed, renumbering aside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    pub added: u32,
    pub removed: u32,
}

/// What each step of a run did to the text. It takes a print of every step, so it is asked for after the output.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub changes: Vec<Change>,
    /// Source lines of which nothing is left, each with the step that removed the last of it.
    pub removals: Vec<(u32, u16)>,
}

/// Lines to show, with what is known of each.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    pub text: String,
    pub rows: Vec<Row>,
    /// The changed words of a diff: row, first column, end column, in UTF-16 units.
    pub words: Vec<[u32; 3]>,
    /// Why the value or branch on a row is divergent.
    pub divergent: Vec<(u32, String)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Row {
    pub kind: RowKind,
    /// Its line in the full printed text, from 1. For a fold, the first line that it stands for.
    pub line: u32,
    /// The source line that it came from, or 0.
    pub source_line: u32,
    /// The step that made it, or 0.
    pub made_by: u16,
    /// The last step that changed it, or 0.
    pub changed_by: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RowKind {
    #[default]
    Same,
    Added,
    Removed,
    /// Stands for a stretch of unchanged lines.
    Fold,
    /// Keeps the two sides of a split diff level.
    Filler,
}

impl Row {
    /// The row as it crosses to JavaScript, in one typed array for a whole listing.
    pub fn packed(self) -> [u32; 4] {
        [self.kind as u32, self.line, self.source_line, u32::from(self.made_by) << 16 | u32::from(self.changed_by)]
    }
}

/// The control-flow graph of a function.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Graph {
    pub function: String,
    pub blocks: Vec<GraphBlock>,
    pub edges: Vec<GraphEdge>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GraphBlock {
    pub name: String,
    /// The line of the printed text at which it starts.
    pub line: u32,
    /// Its instructions, shortened to fit a box.
    pub lines: Vec<GraphLine>,
    /// The step that made it, or 0.
    pub made_by: u16,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GraphLine {
    pub text: String,
    /// Why its value or branch is divergent.
    pub divergent: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GraphEdge {
    pub from: u32,
    pub to: u32,
    pub label: String,
    pub divergent: bool,
}
