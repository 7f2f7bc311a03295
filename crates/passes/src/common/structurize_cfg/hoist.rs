//! Moves free instructions out of an `else` block, so that the value of its `then` block need not stay live through it.

use lowgate_base::HashMap;
use lowgate_llvm::analysis::Dominators;
use lowgate_llvm::{BlockId, CastOp, InstId, Module, Op, Value};
use lowgate_target::{Arch, Target, amdgpu_space};

use super::Scope;

/// A source modifier, and what a kernel finds in its registers.
const FREE_INTRINSICS: [&str; 7] = [
    "fabs",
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
    hoisted: &mut HashMap<Value, BlockId>,
) {
    let (Some(join), Some(common)) =
        (module.single_successor(otherwise), original.nearest_common_dominator(then, otherwise))
    else {
        return;
    };
    for phi in module.phis(join).collect::<Vec<_>>() {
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
    let (types, layout, ty) = (&module.types, module.layout(), module[inst].ty);
    let Some(&first) = module.operands(inst).first() else { return false };
    let (from, is_gcn) = (module.type_of(first), target.arch() == Arch::Amdgcn);
    let (from_bits, bits) = (module.size_in_bits(from), module.size_in_bits(ty));
    let is_native = |ty| types.int_bits(ty).is_some_and(|bits| layout.is_native_integer(bits));
    let is_shared_space = |ty| {
        matches!(types.address_space(ty), Some(amdgpu_space::FLAT | amdgpu_space::GLOBAL | amdgpu_space::CONSTANT))
    };
    let has_constant_lane = || module.operands(inst).last().is_some_and(|&index| index.is_constant());
    match module[inst].op {
        Op::ExtractValue(_) | Op::Freeze => true,
        Op::Cast(CastOp::BitCast) => {
            from == ty || (is_gcn && bits.is_multiple_of(32) && types.is_int(from) == types.is_int(ty))
        }
        Op::Cast(CastOp::Trunc) => is_native(ty) || (is_gcn && types.is_int(ty) && bits.is_multiple_of(32)),
        Op::Cast(CastOp::ZExt) => is_gcn && types.is_int(ty) && matches!((from_bits, bits), (32, 64) | (16, 32..)),
        Op::Cast(CastOp::IntToPtr) => is_native(from) && from_bits <= bits,
        Op::Cast(CastOp::PtrToInt) => is_native(ty) && bits >= from_bits,
        Op::Cast(CastOp::AddrSpaceCast) => is_gcn && is_shared_space(from) && is_shared_space(ty),
        Op::Gep { .. } => {
            first.as_global().is_none()
                && module
                    .constant_gep_offset(inst.into())
                    .is_some_and(|offset| offset == 0 || (is_gcn && (0..4096).contains(&offset)))
        }
        Op::ExtractElement | Op::InsertElement | Op::ShuffleVector => {
            is_gcn && has_constant_lane() && module.size_in_bits(types.scalar(from)) >= 32
        }
        _ => is_gcn && FREE_INTRINSICS.iter().any(|name| module.intrinsic_name(inst).starts_with(name)),
    }
}

/// Where a phi chooses between a hoisted value and another phi, that one takes the value in place of `poison`.
pub(super) fn fill_poison_entries(
    module: &mut Module,
    scope: &Scope,
    hoisted: &HashMap<Value, BlockId>,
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
