//! Renames what PTX cannot spell. Only local symbols can be renamed.

use lowgate_llvm::{GlobalId, Module};
use lowgate_target::Gate;

use crate::{Context, Pass, PassResult};

pub const PASS: Pass = Pass::module(
    "nvptx-assign-valid-global-names",
    Gate::NVPTX,
    "Replaces each character that PTX does not allow in the name of a local symbol by `_$_`.",
    run,
);

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    let is_local = |&global: &GlobalId| module[global].linkage.is_local();
    let mut name = Vec::new();
    for global in module.variables().chain(module.functions()).filter(is_local).collect::<Vec<_>>() {
        name.clear();
        for &byte in module.name(global) {
            match byte {
                b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'$' => name.push(byte),
                _ => name.extend_from_slice(b"_$_"),
            }
        }
        module.set_name(global, &name);
    }
    Ok(())
}
