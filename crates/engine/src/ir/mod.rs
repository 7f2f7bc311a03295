//! One face for both IRs.

pub(crate) mod llvm;
pub(crate) mod mlir;

use lowgate_base::{Diagnostic, HashMap, Item, Printed};
use lowgate_passes::{PassResult, Turn};
use lowgate_protocol::{Command, Language};
use lowgate_target::Target;

/// A module, or the errors that keep it from being one.
pub(crate) type Reading = Result<Box<dyn Ir>, Vec<Diagnostic>>;

pub(crate) trait Ir {
    /// Runs a pass on this IR, or several function passes of one row.
    fn apply(&mut self, turns: &mut [Turn]) -> PassResult;

    /// Comes before each step that does not continue a row of function passes.
    fn begin_row(&mut self) {}

    /// The first thing that the verifier finds wrong.
    fn fault(&self) -> Option<Diagnostic>;

    fn print(&self, command: &Command, marks: bool) -> Printed;

    fn write(&self, command: &Command, sink: &mut dyn FnMut(&[u8])) {
        sink(self.print(command, false).text.as_bytes());
    }

    fn host_code_is_llvm(&self) -> bool {
        false
    }

    /// Why each divergent value or branch is so.
    fn divergence(&self, _target: &Target) -> HashMap<Item, String> {
        HashMap::default()
    }
}

/// Whether this build has the language. The engine that a browser downloads first leaves FIR out.
pub(crate) const fn is_built_in(language: Language) -> bool {
    match language {
        Language::Llvm => cfg!(feature = "llvm"),
        Language::Mlir => cfg!(feature = "fir"),
    }
}

/// Keeps the warnings among what a verifier found, and fails with the errors.
fn verified(found: Vec<Diagnostic>, warnings: &mut Vec<Diagnostic>) -> Result<(), Vec<Diagnostic>> {
    let (errors, others): (Vec<_>, Vec<_>) = found.into_iter().partition(Diagnostic::is_error);
    warnings.extend(others);
    errors.is_empty().ok_or(errors)
}
