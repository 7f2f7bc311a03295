//! A `byval` argument lies in the parameter space, which is read-only and, before sm_70, has no generic address.

use lowgate_base::ShortSet;
use lowgate_llvm::intrinsics::{MemoryCall, MemoryOp};
use lowgate_llvm::{
    Align, ArgId, Attr, AttrKind, Builder, Captures, CastOp, Flags, InstId, Module, Op, Place, TypeId, UseId, Value,
};
use lowgate_target::nvptx_space;

use crate::Context;
use crate::support::{self, Few, quoted};

/// How an argument is used, from the most harmless way on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Usage {
    Read,
    /// It is read through a phi or a select, which may also stand for other memory.
    ReadIndirectly,
    Escapes(InstId),
    Written(InstId),
}

fn place_of(module: &Module, arg: ArgId) -> (lowgate_llvm::GlobalId, Place) {
    (module[arg].function(), Place::Param(module[arg].index()))
}

fn pointee(module: &Module, arg: ArgId) -> TypeId {
    module.arg_attr(arg, AttrKind::ByVal).and_then(Attr::as_type).unwrap_or(TypeId::I8)
}

pub(super) fn is_grid_constant(module: &Module, arg: ArgId) -> bool {
    // The bits for the address itself, and for writing through it.
    const TELLS_COPY_APART: u8 = 0b1010;
    let (function, place) = place_of(module, arg);
    let is_read_only =
        [AttrKind::ReadOnly, AttrKind::ReadNone].iter().any(|&kind| module.arg_attr(arg, kind).is_some());
    let captures = module.arg_attr(arg, AttrKind::Captures).and_then(Attr::as_int).map(Captures::from_bits);
    module.string_attr(function, place, "nvvm.grid_constant").is_some()
        || (is_read_only
            && captures.is_some_and(|captures| (captures.other | captures.returned) & TELLS_COPY_APART == 0))
}

/// Gives the argument's new address, if it is only read from there.
pub(super) fn lower(module: &mut Module, arg: ArgId, cx: &mut Context) -> Option<Value> {
    let has_generic_address = || {
        let subtarget = module.subtarget(module[arg].function(), cx.target);
        subtarget.sm_version() >= 70 && subtarget.ptx_version() >= 77
    };
    let is_constant = is_grid_constant(module, arg) && has_generic_address();
    let (span, reason) = match usage(module, arg, is_constant) {
        Usage::Read => return Some(read_in_place(module, arg)),
        usage if is_constant || (usage == Usage::ReadIndirectly && has_generic_address()) => {
            use_generic_address(module, arg);
            return None;
        }
        Usage::ReadIndirectly => {
            (module.span(arg), "a phi or select needs its generic address, which takes sm_70 and PTX 7.7")
        }
        Usage::Escapes(user) if has_generic_address() => {
            (module.span(user), "its address escapes here, and it is not a grid constant")
        }
        Usage::Escapes(user) => {
            (module.span(user), "its address escapes here, and a generic address takes sm_70 and PTX 7.7")
        }
        Usage::Written(user) => (module.span(user), "it is written here"),
    };
    remark!(cx, span, "{} is copied to local memory: {reason}", quoted(module, arg));
    copy(module, arg);
    None
}

fn usage(module: &Module, arg: ArgId, is_constant: bool) -> Usage {
    let (mut worst, mut seen, mut pending) = (Usage::Read, ShortSet::default(), Few::from([Value::Arg(arg)]));
    while let Some(pointer) = pending.pop() {
        for id in module.uses(pointer) {
            let (Value::Inst(user), index) = (module.user(id), module.operand_index(id)) else { continue };
            let op = module[user].op;
            let is_in_param_space = || module.address_space_of(user) == Some(nvptx_space::PARAM);
            let (usage, is_derived) = match (op, module.memory_call(user)) {
                (Op::Load(_), _) => (Usage::Read, false),
                (Op::Cast(CastOp::PtrToInt), _) if is_constant => (Usage::Read, false),
                (Op::Gep { .. } | Op::Cast(CastOp::BitCast), _) => (Usage::Read, true),
                (Op::Cast(CastOp::AddrSpaceCast), _) if is_in_param_space() => (Usage::Read, true),
                (Op::Phi | Op::Select, _) => (Usage::ReadIndirectly, true),
                (_, Some(call)) if call.op != MemoryOp::Set && index == 1 => (Usage::Read, false),
                (_, call) if call.is_some() || op.pointer_operand() == Some(index) => (Usage::Written(user), false),
                _ => (Usage::Escapes(user), false),
            };
            worst = worst.max(usage);
            pending.extend((is_derived && seen.insert(user)).then_some(Value::Inst(user)));
        }
    }
    worst
}

fn at_entry(module: &mut Module, arg: ArgId) -> Builder<'_> {
    let first = module.function_insts(module[arg].function()).next().expect("a function with a body");
    module.build_before(first).derived_from(arg)
}

/// The argument's address in the parameter space.
fn in_param_space(builder: &mut Builder, arg: ArgId) -> InstId {
    let ((function, place), name) = (place_of(builder, arg), builder.name_with("", arg, ".param"));
    let types = [builder.types.ptr(nvptx_space::PARAM), builder[arg].ty];
    let address = builder.intrinsic("nvvm.internal.addrspace.wrap", &types, &[arg.into()], name);
    if let Some(align) = builder.align_attr(function, place) {
        builder.add_attr(address, Place::Return, Attr::align(align));
    }

    address
}

fn read_in_place(module: &mut Module, arg: ArgId) -> Value {
    let uses: Few<UseId> = module.uses(arg).collect();
    let address = in_param_space(&mut at_entry(module, arg), arg);
    let mut pending: Few<(UseId, Value)> = uses.into_iter().rev().map(|id| (id, address.into())).collect();
    let mut replaced = Few::new();
    while let Some((id, pointer)) = pending.pop() {
        let Value::Inst(user) = module.user(id) else { continue };
        match rebuilt_on(module, user, pointer) {
            Some(new) => {
                pending.extend(module.uses(user).map(|id| (id, new)));
                replaced.push(user);
            }
            None if matches!(module[user].op, Op::Load(_)) => module.set_use(id, pointer),
            None => {
                let name = module.name_with("", pointer, ".gen");
                let generic = module.build_before(user).cast(CastOp::AddrSpaceCast, pointer, TypeId::PTR, name);
                module.set_use(id, generic);
            }
        }
    }
    replaced.into_iter().rev().for_each(|inst| module.erase_inst(inst));
    address.into()
}

/// What stands for an instruction once its pointer is in the parameter space. `None` if it only takes the new pointer.
fn rebuilt_on(module: &mut Module, user: InstId, pointer: Value) -> Option<Value> {
    if let Some(call) = module.memory_call(user) {
        let new = module.build_before(user).call_memory(MemoryCall { source: pointer, ..call });
        for place in [Place::Param(0), Place::Param(1)] {
            module
                .attr(user, place, AttrKind::Dereferenceable)
                .into_iter()
                .for_each(|attr| module.add_attr(new, place, attr));
        }
        return Some(new.into());
    }
    match module[user].op {
        Op::Load(_) | Op::Cast(CastOp::PtrToInt) => None,
        Op::Cast(CastOp::AddrSpaceCast) => Some(pointer),
        op => {
            let mut operands = Few::from(module.operands(user));
            operands[0] = pointer;
            let ty = module.gep_type(&operands);
            let new = module.build_before(user).without_location().insert(op, ty, &operands, "");
            module.name_after(new, user);
            if module[user].flags.contains(Flags::INBOUNDS) {
                module.inst_mut(new).flags = Flags::INBOUNDS;
            }
            Some(new.into())
        }
    }
}

fn use_generic_address(module: &mut Module, arg: ArgId) {
    let (name, ty) = (module.name_with("", arg, ".gen"), module[arg].ty);
    let mut builder = at_entry(module, arg);
    let address = in_param_space(&mut builder, arg);
    let generic = builder.cast(CastOp::AddrSpaceCast, address.into(), ty, name);
    module.replace_all_uses(arg, generic);
    module.set_operand(address, 0, arg);
}

pub(super) fn copy(module: &mut Module, arg: ArgId) {
    let ((function, place), ty) = (place_of(module, arg), pointee(module, arg));
    let align = module.align_attr(function, place).unwrap_or(module.preferred_align(ty));
    let (name, pointer, size) =
        (module.name_with("", arg, ""), module[arg].ty, module.const_uint(TypeId::I64, module.alloc_size(ty)));
    let mut builder = at_entry(module, arg);
    let alloca = builder.alloca(ty, align, name);
    let copy = builder.reinterpret(alloca.into(), pointer, "");
    builder.replace_all_uses(arg, copy);
    let address = in_param_space(&mut builder, arg);
    builder.call_memory(MemoryCall::copy((alloca.into(), Some(align)), (address.into(), Some(align)), size));
}

/// Where the callers are all known, the argument gets 16 bytes of alignment, so that its loads can be vectorized.
/// `None` if it has enough.
pub(super) fn wanted_alignment(module: &Module, arg: ArgId) -> Option<Align> {
    let (function, place) = place_of(module, arg);
    let is_private = module[function].linkage.is_local() && !module.is_address_taken(function);
    let align = module
        .abi_align(pointee(module, arg))
        .clamp(if is_private { Align::of(16) } else { Align::ONE }, Align::of(128));
    (module.align_attr(function, place).unwrap_or(Align::ONE) < align).then_some(align)
}

/// Aligns the loads from the argument, and gives its alignment if that is a new one.
pub(super) fn raise_alignment(module: &mut Module, arg: ArgId, address: Value) -> Option<Align> {
    let align = wanted_alignment(module, arg)?;
    let mut pending = vec![(address, 0_i64)];
    while let Some((pointer, offset)) = pending.pop() {
        for user in module.inst_users(pointer).collect::<Vec<_>>() {
            match module[user].op {
                Op::Load(_) => support::raise_alignment(module, user, align.at_offset(offset as u64)),
                Op::Cast(CastOp::BitCast | CastOp::AddrSpaceCast) => pending.push((user.into(), offset)),
                Op::Gep { .. } => pending.extend(
                    module.constant_gep_offset(user.into()).map(|step| (user.into(), offset.wrapping_add(step))),
                ),
                _ => {}
            }
        }
    }
    Some(align)
}
