//! Says where a kernel's arguments lie: `byval` ones in the parameter space, and what they point to in global memory.

mod byval;

use lowgate_llvm::{Attr, AttrKind, CallingConv, CastOp, GlobalId, InstId, Module, Op, Place, Position, TypeId, Value};
use lowgate_target::{Gate, Os, nvptx_space};

use crate::support::insts_where;
use crate::{Context, Pass, PassResult};

pub const PASS: Pass = Pass::function(
    "nvptx-lower-args",
    Gate::NVPTX,
    "Reads `byval` kernel arguments from the parameter space, or copies them, and marks the pointers in them as global.",
    run,
);

pub const COPY_BYVAL_ARGS: Pass = Pass::function(
    "nvptx-copy-byval-args",
    Gate::NVPTX,
    "Copies each `byval` kernel argument that is not a grid constant to an alloca.",
    |module, function, _| {
        for arg in module.args(function).to_vec() {
            if is_kernel(module, function) && is_byval(module, arg.into()) && !byval::is_grid_constant(module, arg) {
                byval::copy(module, arg);
            }
        }
        Ok(())
    },
);

fn is_kernel(module: &Module, function: GlobalId) -> bool {
    module[function].props.convention == CallingConv::PTX_KERNEL
}

fn is_byval(module: &Module, value: Value) -> bool {
    value.as_arg().is_some_and(|arg| module.arg_attr(arg, AttrKind::ByVal).is_some())
}

fn run(module: &mut Module, function: GlobalId, cx: &mut Context) -> PassResult {
    let is_kernel = is_kernel(module, function);
    // OpenCL's pointers have their address spaces already.
    let is_cuda_kernel = is_kernel && cx.target.triple.os() != Os::Nvcl;
    if is_cuda_kernel && module.args(function).iter().any(|&arg| is_byval(module, arg.into())) {
        let reads_argument = |inst: InstId| {
            matches!(module[inst].op, Op::Load(_))
                && is_byval(module, module.underlying_object(module.operand(inst, 0)))
        };
        for load in insts_where(module, function, reads_argument) {
            mark_as_global(module, load);
            mark_casts_as_global(module, load.into());
        }
    }
    let mut aligned = Vec::new();
    for (index, arg) in module.args(function).to_vec().into_iter().enumerate() {
        let align = match is_byval(module, arg.into()) {
            true if is_kernel => byval::lower(module, arg, cx),
            true => byval::raise_alignment(module, arg, arg.into()),
            false if is_cuda_kernel => {
                mark_casts_as_global(module, arg.into());
                None
            }
            false => None,
        };
        aligned.extend(
            align.map(|align| (index, [module.attrs(function, Place::Param(index)), &[Attr::align(align)]].concat())),
        );
    }
    module.set_param_attrs(function, &aligned);
    Ok(())
}

/// An integer that is only ever cast to a pointer is one.
fn mark_casts_as_global(module: &mut Module, integer: Value) {
    let users: Vec<InstId> = module.inst_users(integer).collect();
    if users.iter().all(|&user| module[user].op == Op::Cast(CastOp::IntToPtr)) {
        users.into_iter().for_each(|cast| mark_as_global(module, cast));
    }
}

/// Casts a generic pointer to the global space and back, for `infer-address-spaces` to find.
fn mark_as_global(module: &mut Module, pointer: InstId) {
    let Some(next) = module.next_inst(pointer).filter(|_| module[pointer].ty == TypeId::PTR) else { return };
    let (name, global) = (module.name_with("", pointer, ""), module.types.ptr(nvptx_space::GLOBAL));
    let mut builder = module.build(Position::Before(next)).without_location().derived_from(pointer);
    let there = builder.insert(Op::Cast(CastOp::AddrSpaceCast), global, &[pointer.into()], &name);
    let back = builder.insert(Op::Cast(CastOp::AddrSpaceCast), TypeId::PTR, &[there.into()], &name);
    module.replace_all_uses(pointer, back);
    module.set_operand(there, 0, pointer);
}
