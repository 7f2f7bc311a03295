//! Adds the kernels that the runtime launches to run global constructors and destructors.

use lowgate_llvm::edit::UsedList;
use lowgate_llvm::{BinaryOp, Builder, CallingConv, CastOp, Flags, GlobalKind, Module, Place, TypeId, Value};
use lowgate_target::{Gate, amdgpu_space};

use crate::common::structors::{self, Phase};
use crate::{Context, Pass, PassResult};

pub const PASS: Pass = Pass::module(
    "amdgpu-lower-ctor-dtor",
    Gate::AMDGPU,
    "Adds `amdgcn.device.init` and `amdgcn.device.fini`, which call the global constructors and destructors.",
    run,
);

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    for phase in Phase::BOTH {
        let name = format!("amdgcn.device.{}", phase.name());
        let kernel = phase
            .list(module)
            .and_then(|list| structors::declare_kernel(module, &name, CallingConv::AMDGPU_KERNEL, list));
        let Some(kernel) = kernel else { continue };
        module.add_string_attr(kernel, Place::Function, "amdgpu-flat-work-group-size", "1,1");
        module.add_string_attr(kernel, Place::Function, &format!("device-{}", phase.name()), "");

        // The linker defines the bounds.
        let entry = module.types.ptr(amdgpu_space::GLOBAL);
        let array = module.types.array(entry, 0);
        let [start, end] = phase.bounds(module, |module, name| {
            let bound = module.create_global(GlobalKind::Variable, name, array, amdgpu_space::GLOBAL);
            module.global_mut(bound).is_constant = true;
            bound
        });
        structors::call_each(module, kernel, phase, |builder| {
            let [start, end] = [start, end].map(|bound| builder.reinterpret(bound, entry, ""));
            if phase == Phase::Init { [start, end] } else { [last_entry(builder, array, start, end), start] }
        });
        module.append_to_used(UsedList::Linker, &[kernel]);
    }
    Ok(())
}

fn last_entry(builder: &mut Builder, array: TypeId, start: Value, end: Value) -> Value {
    let no_wrap = Flags::NUW | Flags::NSW;
    let [end_address, start_address] = [end, start].map(|bound| builder.cast(CastOp::PtrToInt, bound, TypeId::I64, ""));
    let [zero, one, three] = [0, 1, 3].map(|number| builder.const_i64(number));
    let bytes = builder.binary_with(BinaryOp::Sub, no_wrap, end_address, start_address, "");
    let count = builder.binary_with(BinaryOp::AShr, Flags::EXACT, bytes, three, "");
    let last = builder.binary_with(BinaryOp::Sub, no_wrap, count, one, "");
    builder.gep(Flags::INBOUNDS, array, start, &[zero, last], "")
}
