//! Replaces each OpenCL block that is enqueued by a handle, which the runtime fills in. LLVM 19 had this pass; since
//! then clang makes the handles.

use lowgate_llvm::{CastOp, GlobalId, GlobalKind, Linkage, Module, Place, TypeId};
use lowgate_target::{Gate, amdgpu_space};

use crate::support::quoted;
use crate::{Context, Pass, PassResult};

pub const PASS: Pass = Pass {
    is_from_llvm_19: true,
    ..Pass::module(
        "amdgpu-lower-enqueued-block",
        Gate::AMDGPU,
        "Gives each `\"enqueued-block\"` kernel a runtime handle that takes over its uses, as LLVM 19 does.",
        run,
    )
};

fn run(module: &mut Module, cx: &mut Context) -> PassResult {
    let is_block = |&function: &GlobalId| module.string_attr(function, Place::Function, "enqueued-block").is_some();
    let mut handle_type = None;
    let blocks: Vec<GlobalId> = module.functions().filter(is_block).collect();
    module.replace_globals(&blocks, &mut |module, block| {
        if module.name(block).is_empty() {
            module.set_name(block, "__amdgpu_enqueued_kernel");
        }
        // The kernel object, and the sizes of its private and group segments.
        let fields = [TypeId::PTR, TypeId::I32, TypeId::I32];
        let ty = *handle_type.get_or_insert_with(|| module.create_struct("block.runtime.handle.t", &fields, false));
        let name = module.name_with("", block, ".runtime_handle");
        let handle = module.create_global(GlobalKind::Variable, &name, ty, amdgpu_space::GLOBAL);
        let zero = module.const_zero(ty);
        module.set_initializer(handle, Some(zero));
        module.derive_origin(handle, block);
        let variable = module.global_mut(handle);
        (variable.is_constant, variable.props.externally_initialized) = (true, true);

        let address = module.const_cast(CastOp::AddrSpaceCast, handle.into(), module[block].ty);
        module.replace_all_uses(block, address);
        module.add_string_attr(block, Place::Function, "runtime-handle", name);
        module.global_mut(block).set_linkage(Linkage::External);
        remark!(
            cx,
            module.span(block),
            "{} is reached through {}; LLVM 22 leaves this to clang",
            quoted(module, block),
            quoted(module, handle)
        );
        Some(address)
    });
    Ok(())
}
