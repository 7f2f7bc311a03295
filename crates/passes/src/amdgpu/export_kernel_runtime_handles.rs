//! Lets the runtime find the handles of enqueued blocks, and the kernels that they stand for, by name.

use lowgate_llvm::{CallingConv, GlobalId, Linkage, MdKind, Module, Value, Visibility};
use lowgate_target::Gate;

use crate::{Context, Pass, PassResult};

pub const PASS: Pass = Pass::module(
    "amdgpu-export-kernel-runtime-handles",
    Gate::AMDGPU,
    "Gives external linkage to kernel runtime handles and to their kernels.",
    run,
);

fn is_handle(module: &Module, global: GlobalId) -> bool {
    &module[module[global].props.section] == b".amdgpu.kernel.runtime.handle"
}

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    let handles: Vec<GlobalId> = module.variables().filter(|&variable| is_handle(module, variable)).collect();
    if handles.is_empty() {
        return Ok(());
    }
    for handle in handles {
        let handle = module.global_mut(handle);
        handle.linkage = Linkage::External;
        handle.props.dso_local = handle.is_implicitly_dso_local();
    }
    let has_handle = |&function: &GlobalId| {
        let associated =
            module.attachment(function, MdKind::ASSOCIATED).and_then(|node| module.tuple_operand(node, 0).as_value());
        module[function].props.convention == CallingConv::AMDGPU_KERNEL
            && associated.and_then(Value::as_global).is_some_and(|global| is_handle(module, global))
    };
    for kernel in module.functions().filter(has_handle).collect::<Vec<_>>() {
        module.global_mut(kernel).set_linkage(Linkage::External);
        module.global_mut(kernel).set_visibility(Visibility::Protected);
    }
    Ok(())
}
