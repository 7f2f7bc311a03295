//! Renames what PTX cannot spell. Only local symbols can be renamed.

use lowgate_llvm::Module;
use lowgate_target::Gate;

use crate::{Context, Pass, PassResult};

pub const PASS: Pass = Pass::module(
    "nvptx-assign-valid-global-names",
    Gate::NVPTX,
    "Replaces each character that PTX does not allow in the name of a local symbol by `_$_`.",
    run,
);

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    for global in module
        .variables()
        .chain(module.functions())
        .filter(|&global| module[global].linkage.is_local())
        .collect::<Vec<_>>()
    {
        let pieces = module.name(global).split(|byte| !byte.is_ascii_alphanumeric() && !b"_$".contains(byte));
        module.set_name(global, pieces.collect::<Vec<_>>().join(&b"_$_"[..]));
    }
    Ok(())
}
