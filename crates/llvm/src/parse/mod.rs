use lowgate_base::{Diagnostic, Span};

use crate::Module;

#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// The `ModuleID`, and the `source_filename` of a module that has none.
    pub module_id: String,
    /// Takes the place of the module's own triple.
    pub triple: Option<String>,
    /// Takes the place of the module's own data layout.
    pub data_layout: Option<String>,
}

/// Parses and upgrades a module, giving it with any warnings, or else the errors.
pub fn read(_source: &str, _options: &ReadOptions) -> Result<(Module, Vec<Diagnostic>), Vec<Diagnostic>> {
    Err(vec![Diagnostic::error(Span::NONE, "reading LLVM IR is not supported yet")])
}
