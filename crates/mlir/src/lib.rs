//! MLIR as flang writes it: data model, parser, verifier and printer.

use lowgate_base::{Diagnostic, Printed, Span};

#[derive(Clone, Default)]
pub struct Module {
    step: u16,
    changed: bool,
}

impl Module {
    pub fn begin_step(&mut self, step: u16) {
        self.step = step;
        self.changed = false;
    }

    pub fn changed(&self) -> bool {
        self.changed
    }

    /// Whether some op of the module belongs to `dialect`.
    pub fn uses_dialect(&self, _dialect: &str) -> bool {
        false
    }

    /// Whether the host's functions have been converted to the `llvm` dialect.
    pub fn host_code_is_llvm(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct PrintOptions {
    pub generic: bool,
    pub debug_info: bool,
    pub marks: bool,
}

pub fn parse(_source: &str, _file_name: &str) -> Result<Module, Vec<Diagnostic>> {
    Err(vec![Diagnostic::error(Span::NONE, "MLIR cannot be read yet")])
}

pub fn verify(_module: &Module) -> Vec<Diagnostic> {
    Vec::new()
}

pub fn print(_module: &Module, _options: &PrintOptions) -> Printed {
    Printed::default()
}
