//! Intrinsics that are gone, whose calls become other instructions.

use lowgate_target::{amdgpu_space, nvptx_space};

use super::calls::is_form_of;
use crate::intrinsics::Intrinsic;
use crate::{
    Access, Align, BinaryOp, Builder, CastOp, Flags, InstId, IntPredicate, MdKind, Module, Op, Ordering, RmwOp, TypeId,
    Value,
};

/// An old call. `name` is without `llvm.`.
pub(super) struct OldCall<'a> {
    name: &'a str,
    args: &'a [Value],
    result: TypeId,
}

/// Builds what stands for a call, or gives `None` if the call has the wrong types.
pub(super) type Expansion = fn(&mut Builder, &OldCall) -> Option<Value>;

/// Names, between spaces. Those that end in a dot take any suffix.
const NVVM: &[(&str, Expansion)] = &[
    ("abs.i abs.ll", absolute_integer),
    ("abs.bf16 abs.bf16x2", |builder, old| on_bfloats(builder, old, "nvvm.fabs")),
    ("fabs.f fabs.d", |builder, old| call(builder, "nvvm.fabs", old.result, old.args, "")),
    ("fabs.ftz.f", |builder, old| call(builder, "nvvm.fabs.ftz", old.result, old.args, "")),
    ("ex2.approx.f ex2.approx.d ex2.approx.f16x2", |builder, old| {
        call(builder, "nvvm.ex2.approx", old.result, old.args, "")
    }),
    ("ex2.approx.ftz.f", |builder, old| call(builder, "nvvm.ex2.approx.ftz", old.result, old.args, "")),
    ("h2f", |builder, old| call(builder, "convert.from.fp16", old.result, old.args, "h2f")),
    ("tanh.approx.f32", approximate_tanh),
    ("atomic.load.add.f32. atomic.load.add.f64.", |builder, old| nvvm_atomic(builder, old, RmwOp::FAdd)),
    ("atomic.load.inc.32.", |builder, old| nvvm_atomic(builder, old, RmwOp::UIncWrap)),
    ("atomic.load.dec.32.", |builder, old| nvvm_atomic(builder, old, RmwOp::UDecWrap)),
    ("bitcast.f2i bitcast.i2f bitcast.ll2d bitcast.d2ll", |builder, old| {
        cast(builder, CastOp::BitCast, *old.args.first()?, old.result, "")
    }),
    ("rotate.b32 rotate.b64 rotate.right.b64 swap.lo.hi.b64", rotate),
    (
        "ptr.gen.to.local. ptr.gen.to.shared. ptr.gen.to.global. ptr.gen.to.constant. ptr.gen.to.param. \
         ptr.local.to.gen. ptr.shared.to.gen. ptr.global.to.gen. ptr.constant.to.gen. ptr.param.to.gen.",
        |builder, old| cast(builder, CastOp::AddrSpaceCast, *old.args.first()?, old.result, ""),
    ),
    ("ldg.global.i. ldg.global.f. ldg.global.p.", invariant_load),
    ("barrier0 barrier.n bar.sync barrier barrier.sync barrier.sync.cnt", barrier),
    ("barrier0.popc barrier0.and barrier0.or", reducing_barrier),
    ("clz.ll popc.ll", count_bits),
];

const AMDGCN_ATOMICS: &[(&str, RmwOp)] = &[
    ("atomic.inc", RmwOp::UIncWrap),
    ("atomic.dec", RmwOp::UDecWrap),
    ("atomic.cond.sub", RmwOp::USubCond),
    ("atomic.csub", RmwOp::USubSat),
    ("ds.fadd", RmwOp::FAdd),
    ("ds.fmin", RmwOp::FMin),
    ("ds.fmax", RmwOp::FMax),
    ("global.atomic.fadd", RmwOp::FAdd),
    ("global.atomic.fmin", RmwOp::FMin),
    ("global.atomic.fmax", RmwOp::FMax),
    ("flat.atomic.fadd", RmwOp::FAdd),
    ("flat.atomic.fmin", RmwOp::FMin),
    ("flat.atomic.fmax", RmwOp::FMax),
];

pub(super) fn find(module: &Module, name: &str, result: TypeId) -> Option<Expansion> {
    if let Some(nvvm) = name.strip_prefix("nvvm.") {
        let spells = |word: &str| word.strip_suffix('.').map_or(word == nvvm, |base| is_form_of(nvvm, base));
        let had_integers = ["fma.rn.", "fmax.", "fmin.", "neg."].iter().any(|start| nvvm.starts_with(start))
            && nvvm.contains("bf16")
            && module.types.is_int(result)
            && Intrinsic::named(name).is_some();
        let retyped: Expansion = |builder, old| on_bfloats(builder, old, old.name);
        return NVVM
            .iter()
            .find(|(names, _)| names.split(' ').any(spells))
            .map(|row| row.1)
            .or(had_integers.then_some(retyped));
    }
    let splice_suffix = name.trim_start_matches("experimental.").strip_prefix("vector.splice");
    match splice_suffix {
        Some(suffix) if !suffix.starts_with(".left") && !suffix.starts_with(".right") => Some(splice),
        _ if name == "stackprotectorcheck" => Some(|builder, old| Some(builder.poison(old.result))),
        _ => amdgcn_operation(name).map(|_| amdgcn_atomic as Expansion),
    }
}

pub(super) fn apply(module: &mut Module, call: InstId, name: &str, expansion: Expansion) {
    let args = module.call_args(call).to_vec();
    let old = OldCall { name, args: &args, result: module[call].ty };
    let replacement = expansion(&mut module.build_before(call), &old);
    match replacement {
        Some(value) if module.type_of(value) == old.result => module.replace_inst(call, value),
        Some(_) if !module.has_uses(call) => module.erase_inst(call),
        _ => {}
    }
}

fn call(builder: &mut Builder, intrinsic: &str, result: TypeId, args: &[Value], name: &str) -> Option<Value> {
    let signature = builder.signature_of_call(result, args.iter().copied());
    let function = builder.declare_intrinsic_as(intrinsic, signature)?;
    Some(builder.call(function, args, name).into())
}

fn cast(builder: &mut Builder, op: CastOp, value: Value, ty: TypeId, name: &str) -> Option<Value> {
    let from = builder.type_of(value);
    (from == ty || builder.is_valid_cast(op, from, ty)).then(|| builder.cast(op, value, ty, name))
}

fn first_integer(builder: &Builder, old: &OldCall) -> Option<Value> {
    old.args.first().copied().filter(|&value| builder.types.is_int(builder.type_of(value)))
}

fn absolute_integer(builder: &mut Builder, old: &OldCall) -> Option<Value> {
    let value = first_integer(builder, old)?;
    let ty = builder.type_of(value);
    let zero = builder.const_zero(ty);
    let negated = builder.binary(BinaryOp::Sub, zero, value, "neg");
    let is_positive = builder.icmp(IntPredicate::Sge, value, zero, "abs.cond");
    Some(builder.select(is_positive, value, negated, "abs"))
}

/// Calls an intrinsic that took `bfloat`s as the bits of an `i16` or `i32`.
fn on_bfloats(builder: &mut Builder, old: &OldCall, intrinsic: &str) -> Option<Value> {
    let ty = if old.name.ends_with("x2") { builder.types.vector(TypeId::BFLOAT, 2) } else { TypeId::BFLOAT };
    let args: Option<Vec<Value>> = old.args.iter().map(|&arg| cast(builder, CastOp::BitCast, arg, ty, "")).collect();
    let result = call(builder, intrinsic, ty, &args?, "")?;
    cast(builder, CastOp::BitCast, result, old.result, "")
}

fn approximate_tanh(builder: &mut Builder, old: &OldCall) -> Option<Value> {
    let result = call(builder, "tanh", old.result, old.args, "")?;
    builder.inst_mut(result.as_inst()?).flags = Flags::AFN;
    Some(result)
}

fn rotate(builder: &mut Builder, old: &OldCall) -> Option<Value> {
    let value = first_integer(builder, old)?;
    let amount = match old.args.get(1) {
        Some(&amount) => cast(builder, CastOp::ZExt, amount, old.result, "")?,
        None => builder.const_i64(32),
    };
    call(builder, if old.name.contains("right") { "fshr" } else { "fshl" }, old.result, &[value, value, amount], "")
}

fn count_bits(builder: &mut Builder, old: &OldCall) -> Option<Value> {
    let args = [first_integer(builder, old)?, builder.const_bool(false)];
    let (name, args) = if old.name.contains("clz") { ("ctlz", &args[..]) } else { ("ctpop", &args[..1]) };
    let count = call(builder, name, builder.type_of(args[0]), args, name)?;
    cast(builder, CastOp::Trunc, count, TypeId::I32, &format!("{name}.trunc"))
}

fn invariant_load(builder: &mut Builder, old: &OldCall) -> Option<Value> {
    let &[pointer, align] = old.args else { return None };
    let (align, global) = (Align::of(builder.int_value(align)?.max(1)), builder.types.ptr(nvptx_space::GLOBAL));
    let pointer = cast(builder, CastOp::AddrSpaceCast, pointer, global, "")?;
    let (load, empty) = (builder.load(old.result, pointer, align, ""), builder.md_tuple(&[]));
    builder.set_attachment(load, MdKind::INVARIANT_LOAD, Some(empty));
    Some(load.into())
}

fn barrier(builder: &mut Builder, old: &OldCall) -> Option<Value> {
    let aligned = if old.name.contains("barrier.sync") { "" } else { ".aligned" };
    let threads = if old.args.len() == 2 { "count" } else { "all" };
    let args = if old.args.is_empty() { &[builder.const_i32(0)] } else { old.args };
    call(builder, &format!("nvvm.barrier.cta.sync{aligned}.{threads}"), TypeId::VOID, args, "")
}

fn reducing_barrier(builder: &mut Builder, old: &OldCall) -> Option<Value> {
    let (vote, zero) = (first_integer(builder, old)?, builder.const_i32(0));
    let vote = (builder.type_of(vote) == TypeId::I32).then(|| builder.icmp(IntPredicate::Ne, vote, zero, ""))?;
    let operation = old.name.rsplit('.').next()?;
    let ty = if operation == "popc" { TypeId::I32 } else { TypeId::I1 };
    let result = call(builder, &format!("nvvm.barrier.cta.red.{operation}.aligned.all"), ty, &[zero, vote], "")?;
    cast(builder, CastOp::ZExt, result, old.result, "")
}

fn splice(builder: &mut Builder, old: &OldCall) -> Option<Value> {
    let &[first, second, offset] = old.args else { return None };
    let offset = builder.signed_value(offset)?;
    let args = [first, second, builder.const_uint(TypeId::I32, offset.unsigned_abs())];
    call(builder, if offset < 0 { "vector.splice.right" } else { "vector.splice.left" }, old.result, &args, "")
}

/// A sequentially consistent, naturally aligned `atomicrmw`.
fn atomic(builder: &mut Builder, op: RmwOp, pointer: Value, value: Value) -> InstId {
    let ty = builder.type_of(value);
    let access = Access { ordering: Some(Ordering::SeqCst), ..Access::plain(Align::of(builder.store_size(ty))) };
    builder.insert(Op::AtomicRmw { access, op }, ty, &[pointer, value], "")
}

fn nvvm_atomic(builder: &mut Builder, old: &OldCall, op: RmwOp) -> Option<Value> {
    let &[pointer, value] = old.args else { return None };
    builder.address_space_of(pointer)?;
    Some(atomic(builder, op, pointer, value).into())
}

fn amdgcn_operation(name: &str) -> Option<RmwOp> {
    let name = name.strip_prefix("amdgcn.").filter(|name| !name.contains(".num"))?;
    AMDGCN_ATOMICS.iter().find(|(base, _)| is_form_of(name, base)).map(|&(_, op)| op)
}

/// The arguments are a pointer, a value, and for some an ordering, a scope and whether it is volatile.
fn amdgcn_atomic(builder: &mut Builder, old: &OldCall) -> Option<Value> {
    let &[pointer, mut value, ref rest @ ..] = old.args else { return None };
    let (op, space) = (amdgcn_operation(old.name)?, builder.address_space_of(pointer)?);
    if builder.types.is_vector(old.result) && builder.types.scalar(old.result) == TypeId::I16 {
        let bfloats = builder.types.with_scalar(old.result, TypeId::BFLOAT);
        value = cast(builder, CastOp::BitCast, value, bfloats, "")?;
    }
    let ordering = match rest.first().and_then(|&ordering| builder.int_value(ordering)) {
        Some(2) => Ordering::Monotonic,
        Some(4) => Ordering::Acquire,
        Some(5) => Ordering::Release,
        Some(6) => Ordering::AcqRel,
        _ => Ordering::SeqCst,
    };
    let volatile = rest.get(2).is_some_and(|&volatile| !builder.is_zero(volatile));
    let (rmw, scope) = (atomic(builder, op, pointer, value), builder.symbols.intern("agent"));
    let access = builder.inst_mut(rmw).op.access_mut()?;
    *access = Access { volatile, ordering: Some(ordering), scope, ..*access };

    let is_global = space != amdgpu_space::LOCAL;
    let adds_floats = op == RmwOp::FAdd && old.result == TypeId::FLOAT;
    for (name, holds) in [("amdgpu.no.fine.grained.memory", true), ("amdgpu.ignore.denormal.mode", adds_floats)] {
        if is_global && holds {
            let (kind, empty) = (builder.md_kind(name), builder.md_tuple(&[]));
            builder.set_attachment(rmw, kind, Some(empty));
        }
    }
    if space == amdgpu_space::FLAT {
        let private = [0, 1].map(|end| builder.const_i32(amdgpu_space::PRIVATE as i32 + end).into());
        let range = builder.md_tuple(&private);
        builder.set_attachment(rmw, MdKind::NOALIAS_ADDRSPACE, Some(range));
    }
    cast(builder, CastOp::BitCast, rmw.into(), old.result, "")
}
