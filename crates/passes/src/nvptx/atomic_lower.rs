//! Only its own thread sees local memory, and PTX has no atomics for it.

use lowgate_llvm::{BinaryOp, Builder, GlobalId, IntPredicate, Module, Op, RmwOp, Value};
use lowgate_target::{Gate, nvptx_space};

use crate::support::insts_where;
use crate::{Context, Optnone, Pass, PassResult};

pub const PASS: Pass = Pass::function(
    "nvptx-atomic-lower",
    Gate::NVPTX,
    "Turns an `atomicrmw` on local memory into a load and a store.",
    run,
)
.optnone(Optnone::NeverSkipped);

fn run(module: &mut Module, function: GlobalId, _: &mut Context) -> PassResult {
    for inst in insts_where(module, function, |inst| matches!(module[inst].op, Op::AtomicRmw { .. })) {
        let (Op::AtomicRmw { op, .. }, &[pointer, value]) = (module[inst].op, module.operands(inst)) else { continue };
        if module.address_space_of(pointer) == Some(nvptx_space::LOCAL) {
            let (ty, align) = (module[inst].ty, module.abi_align(module[inst].ty));
            let mut builder = module.build_before(inst);
            let old = builder.load(ty, pointer, align, "");
            let new = updated(&mut builder, op, old.into(), value);
            builder.store(new, pointer, align);
            module.replace_inst(inst, old);
        }
    }
    Ok(())
}

/// What the operation stores where `old` was.
fn updated(builder: &mut Builder, op: RmwOp, old: Value, value: Value) -> Value {
    use IntPredicate::*;
    let ty = builder.type_of(old);
    let binary = |builder: &mut Builder, op| builder.binary(op, old, value, "new");
    let call = |builder: &mut Builder, intrinsic, name| builder.intrinsic(intrinsic, &[ty], &[old, value], name).into();
    let keep_old_if = |builder: &mut Builder, predicate| {
        let keeps = builder.icmp(predicate, old, value, "");
        builder.select(keeps, old, value, "new")
    };
    match op {
        RmwOp::Xchg => value,
        RmwOp::Add => binary(builder, BinaryOp::Add),
        RmwOp::Sub => binary(builder, BinaryOp::Sub),
        RmwOp::And => binary(builder, BinaryOp::And),
        RmwOp::Or => binary(builder, BinaryOp::Or),
        RmwOp::Xor => binary(builder, BinaryOp::Xor),
        RmwOp::FAdd => binary(builder, BinaryOp::FAdd),
        RmwOp::FSub => binary(builder, BinaryOp::FSub),
        RmwOp::Max => keep_old_if(builder, Sgt),
        RmwOp::Min => keep_old_if(builder, Sle),
        RmwOp::UMax => keep_old_if(builder, Ugt),
        RmwOp::UMin => keep_old_if(builder, Ule),
        RmwOp::FMax => call(builder, "maxnum", ""),
        RmwOp::FMin => call(builder, "minnum", ""),
        RmwOp::FMaximum => call(builder, "maximum", ""),
        RmwOp::FMinimum => call(builder, "minimum", ""),
        RmwOp::USubSat => call(builder, "usub.sat", "new"),
        RmwOp::Nand => {
            let both = builder.binary(BinaryOp::And, old, value, "");
            builder.binary_by(BinaryOp::Xor, both, -1, "new")
        }
        RmwOp::UIncWrap => {
            let (next, wraps, zero) = (
                builder.binary_by(BinaryOp::Add, old, 1, ""),
                builder.icmp(Uge, old, value, ""),
                builder.const_zero(ty),
            );
            builder.select(wraps, zero, next, "new")
        }
        RmwOp::UDecWrap => {
            let (next, zero) = (builder.binary_by(BinaryOp::Sub, old, 1, ""), builder.const_zero(ty));
            let (is_zero, is_above) = (builder.icmp(Eq, old, zero, ""), builder.icmp(Ugt, old, value, ""));
            let wraps = builder.binary(BinaryOp::Or, is_zero, is_above, "");
            builder.select(wraps, value, next, "new")
        }
        RmwOp::USubCond => {
            let (fits, difference) = (builder.icmp(Uge, old, value, ""), builder.binary(BinaryOp::Sub, old, value, ""));
            builder.select(fits, difference, old, "new")
        }
    }
}
