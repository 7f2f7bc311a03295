//! Moves free instructions out of an `else` block, so that the value of its `then` block need not stay live through it.

use std::cell::LazyCell;

use lowgate_base::IdMap;
use lowgate_llvm::analysis::Dominators;
use lowgate_llvm::{BlockId, CastOp, GepStep, InstId, Module, Op, Value};
use lowgate_target::{Arch, Target, amdgpu_space};

use super::Few;
use super::Scope;
use crate::amdgpu::addressing::Addition;

/// What a kernel finds in its registers.
const REGISTER_READS: [&str; 6] = [
    "amdgcn.workitem.id.",
    "amdgcn.workgroup.id.",
    "amdgcn.lds.kernel.id",
    "amdgcn.dispatch.",
    "amdgcn.implicitarg.ptr",
    "amdgcn.queue.ptr",
];

/// Hoists what the phis after an `if … else` take from the `else` block.
pub(super) fn from_else(
    module: &mut Module,
    original: &Dominators,
    target: &Target,
    (then, otherwise): (BlockId, BlockId),
    hoisted: &mut IdMap<Value, BlockId>,
) {
    let (Some(join), Some(common)) =
        (module.single_successor(otherwise), original.nearest_common_dominator(then, otherwise))
    else {
        return;
    };
    for phi in module.phis(join).collect::<Few<_>>() {
        let Some(Value::Inst(inst)) = module.incoming_value(phi, otherwise) else { continue };
        let is_available = |operand: &Value| {
            operand
                .as_inst()
                .map(|operand| module.block_of(operand))
                .is_none_or(|home| original.contains(home) && original.dominates(home, common))
        };
        if module.block_of(inst) == otherwise
            && is_free(module, inst, target)
            && module.operands(inst).iter().all(is_available)
        {
            module.move_inst(inst, module.before_terminator(common));
            hoisted.insert(inst.into(), common);
        }
    }
}

/// Whether LLVM's cost model gives the instruction no latency.
fn is_free(module: &Module, inst: InstId, target: &Target) -> bool {
    let Some(&first) = module.operands(inst).first() else { return false };
    let (from, ty) = (module.type_of(first), module[inst].ty);
    let is_native = |ty| module.types.int_bits(ty).is_some_and(|bits| module.layout().is_native_integer(bits));
    let is_free_anywhere = match module[inst].op {
        Op::ExtractValue(_) | Op::Freeze => true,
        Op::Cast(CastOp::BitCast) => from == ty,
        Op::Cast(CastOp::Trunc) => is_native(ty),
        Op::Cast(CastOp::IntToPtr) => is_native(from) && module.size_in_bits(from) <= module.size_in_bits(ty),
        Op::Cast(CastOp::PtrToInt) => is_native(ty) && module.size_in_bits(from) <= module.size_in_bits(ty),
        Op::Gep { .. } => first.as_global().is_none() && module.constant_gep_offset(inst.into()) == Some(0),
        _ => false,
    };
    is_free_anywhere || (target.arch().is_amdgpu() && is_free_on_amdgpu(module, inst, target))
}

fn is_free_on_amdgpu(module: &Module, inst: InstId, target: &Target) -> bool {
    use amdgpu_space::{CONSTANT, FLAT, GLOBAL};
    let is_gcn = target.arch() == Arch::Amdgcn;
    let subtarget = LazyCell::new(|| module.subtarget(module[module.block_of(inst)].function(), target));
    let has_halves = || is_gcn && subtarget.has("16-bit-insts");
    let (types, operands) = (&module.types, module.operands(inst));
    let (from, ty) = (module.type_of(operands[0]), module[inst].ty);
    let lane_bits = |ty| module.size_in_bits(types.scalar(ty));
    let is_wide_space = |ty| matches!(types.address_space(ty), Some(FLAT | GLOBAL | CONSTANT));
    let is_widening_load = || {
        matches!(module.operation(operands[0]), Some((Op::Load(_), _)))
            && matches!((types.int_bits(from), types.int_bits(ty)), (Some(8 | 16), Some(16 | 32)))
    };
    let lane = || operands.last().and_then(|&index| module.int_value(index));
    match module[inst].op {
        Op::Cast(CastOp::BitCast) if is_gcn => {
            let fills_registers = |ty| lane_bits(ty) >= 16 && module.size_in_bits(ty).is_multiple_of(32);
            fills_registers(from)
                && fills_registers(ty)
                && (types.is_int(from) == types.is_int(ty) || module.size_in_bits(ty) > 64)
        }
        Op::Cast(CastOp::BitCast) => {
            [from, ty].into_iter().any(|ty| types.is_vector(ty) && lane_bits(ty) == 32)
                && lane_bits(from).min(lane_bits(ty)) >= 32
        }
        Op::Cast(CastOp::Trunc) => {
            lane_bits(ty).is_multiple_of(32)
                || if has_halves() {
                    (lane_bits(from), lane_bits(ty)) == (16, 8)
                } else if is_gcn {
                    lane_bits(ty) >= 8
                } else {
                    lane_bits(from) <= 32
                }
        }
        Op::Cast(CastOp::ZExt | CastOp::SExt) if is_gcn && is_widening_load() => true,
        Op::Cast(CastOp::ZExt) if is_gcn => {
            types.is_int(ty)
                && (8..=32).contains(&lane_bits(from))
                && (lane_bits(ty) > 32 || (lane_bits(ty) == 32 && has_halves()))
        }
        Op::Cast(CastOp::ZExt) => types.is_int(ty) && (lane_bits(from), lane_bits(ty)) == (32, 64),
        Op::Cast(CastOp::AddrSpaceCast) => {
            (is_wide_space(from) && is_wide_space(ty)) || (is_gcn && types.address_space(from) == Some(FLAT))
        }
        Op::Gep { source } if operands[0].as_global().is_none() => {
            let (mut bytes, mut strides) = (0_i64, Few::new());
            for step in module.gep_steps(source, &operands[1..]) {
                match step {
                    GepStep::Field { offset } => bytes = bytes.wrapping_add_unsigned(offset),
                    GepStep::Scaled { index, stride } => match module.signed_value(index) {
                        Some(index) => bytes = bytes.wrapping_add(index.wrapping_mul(stride as i64)),
                        None => strides.push(stride),
                    },
                }
            }
            let access_size = module.gep_target(source, &operands[1..]).map_or(0, |ty| module.store_size(ty));
            let addition = Addition { bytes, has_register: !strides.is_empty(), access_size };
            matches!(strides[..], [] | [1])
                && match types.address_space(from).filter(|_| is_gcn) {
                    Some(space) => addition.is_free(&subtarget, target.triple.os(), space),
                    None => !is_gcn && (-0xffff..0xffff).contains(&bytes) && (bytes == 0 || strides.is_empty()),
                }
        }
        Op::ExtractElement | Op::InsertElement => {
            lane().is_some_and(|lane| lane_bits(from) >= 32 || (lane_bits(from) == 16 && lane == 0 && has_halves()))
        }
        Op::ShuffleVector => {
            lane_bits(from) >= 32 || (is_gcn && lane_bits(from) == 16 && types.fixed_len(from) == Some(2))
        }
        Op::FNeg => is_gcn,
        _ => {
            module.intrinsic_name(inst) == "fabs"
                || (is_gcn && REGISTER_READS.iter().any(|name| module.intrinsic_name(inst).starts_with(name)))
        }
    }
}

/// Where a phi chooses between a hoisted value and another phi, that one takes the value in place of `poison`.
pub(super) fn fill_poison_entries(
    module: &mut Module,
    scope: &Scope,
    hoisted: &IdMap<Value, BlockId>,
    phis: &[InstId],
) {
    for (&phi, index) in phis.iter().filter(|_| !hoisted.is_empty()).flat_map(|phi| [(phi, 0), (phi, 1)]) {
        let &[a, b] = module.operands(phi) else { continue };
        let (value, other) = if index == 0 { (a, b) } else { (b, a) };
        let (Some(&home), Some(other)) = (hoisted.get(&value), other.as_inst().filter(|&other| module.is_phi(other)))
        else {
            continue;
        };
        let gap = module.operands(other).iter().position(|&entry| module.is_poison(entry));
        let reaches = |from: BlockId, to: BlockId| scope.dominators.contains(to) && scope.dominates(from, to);
        if let Some(gap) = gap.filter(|&gap| reaches(home, module.phi_blocks(other)[gap])) {
            module.set_operand(other, gap, value);
            if module.block_of(other) != module.block_of(phi) && reaches(module.block_of(other), module.block_of(phi)) {
                module.set_operand(phi, index, other);
            }
        }
    }
}
