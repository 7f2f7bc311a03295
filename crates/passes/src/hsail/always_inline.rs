//! Arranges for every call to be inlined, while functions that other modules can see keep their bodies.

use lowgate_llvm::{AttrKind, GlobalId, Linkage, Module, Place};
use lowgate_target::Gate;

use crate::support::quoted;
use crate::{Context, Pass, PassResult};

pub const PASS: Pass = Pass::module(
    "hsail-always-inline",
    Gate::HSAIL,
    "Gives each used external function an internal copy, and marks local functions `alwaysinline`.",
    run,
);

fn run(module: &mut Module, cx: &mut Context) -> PassResult {
    let inlinable = |module: &Module| -> Vec<GlobalId> {
        module.definitions().filter(|&function| !module.has_fn_attr(function, AttrKind::NoInline)).collect()
    };
    let mut external = inlinable(module);
    external.retain(|&function| !module[function].linkage.is_local() && module.has_uses(function));
    module.replace_globals(&external, &mut |module, function| {
        let copy = module.clone_function(function);
        module.global_mut(copy).set_linkage(Linkage::Internal);
        // Metadata, such as the list of kernels, is no use and goes on naming the original.
        module.replace_uses_if(function, copy, |module, id| {
            module.const_kind(module.user(id)) != Some(&lowgate_llvm::ConstKind::BlockAddress)
        });
        remark!(
            cx,
            module.span(function),
            "{} takes over the uses of {}",
            quoted(module, copy),
            quoted(module, function)
        );
        Some(copy.into())
    });
    for function in inlinable(module) {
        if module[function].linkage.is_local() {
            module.add_attr(function, Place::Function, AttrKind::AlwaysInline);
        }
    }
    Ok(())
}
