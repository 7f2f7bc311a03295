//! Says where a kernel's arguments lie: `byval` ones in the parameter space, and what they point to in global memory.

mod byval;

use lowgate_base::ShortSet;
use lowgate_llvm::{
    ArgId, Attr, AttrKind, CallingConv, CastOp, GlobalId, InstId, Module, Op, Place, Position, TypeId, Value,
};
use lowgate_target::{Gate, Os, nvptx_space};

use crate::support::{Few, follows_musttail_call, insts_where};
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
    if is_cuda_kernel {
        for load in pointer_loads(module, function) {
            mark_as_global(module, load);
            mark_casts_as_global(module, load.into());
        }
    }
    // A `musttail` call must pass its arguments as aligned as the caller's are.
    let ends_in_musttail = |block| module.terminator(block).is_some_and(|last| follows_musttail_call(module, last));
    let wants_more = |&arg: &ArgId| is_byval(module, arg.into()) && byval::wanted_alignment(module, arg).is_some();
    let may_align = module.args(function).iter().any(wants_more) && !module.blocks(function).any(ends_in_musttail);
    let mut aligned = Vec::new();
    for (index, arg) in Few::from(module.args(function)).into_iter().enumerate() {
        let address = match is_byval(module, arg.into()) {
            true if is_kernel => byval::lower(module, arg, cx),
            true => Some(arg.into()),
            false if is_cuda_kernel => {
                mark_casts_as_global(module, arg.into());
                None
            }
            false => None,
        };
        let align = address.filter(|_| may_align).and_then(|address| byval::raise_alignment(module, arg, address));
        aligned.extend(
            align.map(|align| (index, [module.attrs(function, Place::Param(index)), &[Attr::align(align)]].concat())),
        );
    }
    module.set_param_attrs(function, &aligned);
    Ok(())
}

/// The loads from `byval` arguments that give a pointer, or an integer that may be one, in the order of the function.
fn pointer_loads(module: &Module, function: GlobalId) -> Vec<InstId> {
    let args = module.args(function).iter().map(|&arg| Value::Arg(arg));
    let mut pointers: ShortSet<Value> = args.filter(|&arg| is_byval(module, arg)).collect();
    let (mut loads, mut next) = (ShortSet::default(), 0);
    while let Some(&pointer) = pointers.keys().get(next) {
        next += 1;
        for user in module.inst_users(pointer) {
            if !matches!(module[user].op, Op::Load(_)) {
                pointers.extend(module.types.is_ptr(module[user].ty).then_some(user.into()));
            } else if (module[user].ty == TypeId::PTR || is_only_cast(module, user.into()))
                && is_byval(module, module.underlying_object(pointer))
            {
                loads.insert(user);
            }
        }
    }
    match loads.keys() {
        few @ ([] | [_]) => few.to_vec(),
        _ => insts_where(module, function, |inst| loads.contains(inst)),
    }
}

fn is_only_cast(module: &Module, integer: Value) -> bool {
    module.has_uses(integer)
        && module.inst_users(integer).all(|user| matches!(module[user].op, Op::Cast(CastOp::IntToPtr)))
}

/// An integer that is only ever cast to a pointer is one.
fn mark_casts_as_global(module: &mut Module, integer: Value) {
    if is_only_cast(module, integer) {
        module.inst_users(integer).collect::<Vec<_>>().into_iter().for_each(|cast| mark_as_global(module, cast));
    }
}

/// Casts a generic pointer to the global space and back, for `infer-address-spaces` to find.
fn mark_as_global(module: &mut Module, pointer: InstId) {
    let Some(next) = module.next_inst(pointer).filter(|_| module[pointer].ty == TypeId::PTR) else { return };
    let global = module.types.ptr(nvptx_space::GLOBAL);
    let mut builder = module.build(Position::Before(next)).without_location().derived_from(pointer);
    let there = builder.insert(Op::Cast(CastOp::AddrSpaceCast), global, &[pointer.into()], "");
    let back = builder.insert(Op::Cast(CastOp::AddrSpaceCast), TypeId::PTR, &[there.into()], "");
    [there, back].into_iter().for_each(|cast| module.name_after(cast, pointer));
    module.replace_all_uses(pointer, back);
    module.set_operand(there, 0, pointer);
}
