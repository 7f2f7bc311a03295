use lowgate_base::Printed;

use crate::Module;

#[derive(Clone, Copy, Debug, Default)]
pub struct PrintOptions {
    /// Whether to record which line shows what.
    pub marks: bool,
}

pub fn print(_module: &Module, _options: &PrintOptions) -> Printed {
    unimplemented!("printing LLVM IR")
}
