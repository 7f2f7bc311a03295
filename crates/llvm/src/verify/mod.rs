use lowgate_base::Diagnostic;

use crate::Module;

pub fn verify(_module: &Module) -> Vec<Diagnostic> {
    Vec::new()
}
