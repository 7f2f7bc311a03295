//! The parts of LLVM's `simplifycfg` that apply to a block which now only branches to the unified return.

use lowgate_llvm::{BinaryOp, BlockId, CastOp, Flags, InstId, MdKind, Module, Op, TypeId, Value};

/// What may be computed on both sides of an `if` to turn its phis into selects.
const SPECULATION_BUDGET: u32 = 4;
const MOST_SELECTS: usize = 3;

pub(super) fn former_return(module: &mut Module, block: BlockId) {
    if module.previous_block(block).is_some() && !module.has_uses(block) {
        return module.erase_dead_blocks(&[block]);
    }
    let phis: Vec<InstId> = module.phis(block).collect();
    module.merge_duplicate_phis(&phis, |_| true);
    if !module.merge_into_predecessor(block)
        && !turn_phis_into_selects(module, block)
        && !module.bypass_empty_block(block)
    {
        module.bypass_for_all_but_one(block);
    }
}

/// An `if`, with or without an `else`, whose arms are single blocks.
struct Diamond {
    branch: InstId,
    /// The predecessors of the join by way of the true and the false edge.
    sides: [BlockId; 2],
}

impl Diamond {
    fn above(module: &Module, join: BlockId) -> Option<Diamond> {
        let predecessors: Vec<BlockId> = module.predecessors(join).collect();
        let head_of = |side: BlockId| {
            if module.single_successor(side).is_some() { module.single_predecessor(side) } else { Some(side) }
        };
        let &[a, b] = &predecessors[..] else { return None };
        let head = head_of(a).filter(|&head| a != b && head_of(b) == Some(head))?;
        let branch = module.terminator(head)?;
        let (condition, if_true, if_false) = module.conditional_branch(branch)?;
        let is_own_phi = condition.as_inst().is_some_and(|inst| module.block_of(inst) == join);
        (!is_own_phi).then(|| Diamond {
            branch,
            sides: [if_true, if_false].map(|target| if target == join { head } else { target }),
        })
    }
}

/// What it costs to run an instruction on a path that did not need it; `None` if that is not safe.
fn speculation_cost(module: &Module, inst: InstId) -> Option<u32> {
    let words = module.size_in_bits(module[inst].ty).div_ceil(32).max(1) as u32;
    match module[inst].op {
        Op::Binary(BinaryOp::FDiv | BinaryOp::FRem) => None,
        Op::Binary(op) if op.is_division() => None,
        Op::ExtractValue(_) | Op::InsertValue(_) | Op::ExtractElement | Op::InsertElement | Op::Freeze => Some(0),
        Op::Cast(CastOp::BitCast | CastOp::Trunc | CastOp::PtrToInt | CastOp::IntToPtr) => Some(0),
        Op::Binary(_) => Some(words),
        Op::Cast(_) | Op::ICmp(_) | Op::FCmp(_) | Op::FNeg | Op::Select | Op::Gep { .. } | Op::ShuffleVector => Some(1),
        _ => None,
    }
}

/// Says whether it changed anything.
fn turn_phis_into_selects(module: &mut Module, join: BlockId) -> bool {
    let phis: Vec<InstId> = module.phis(join).collect();
    let Some(Diamond { branch, sides }) =
        Diamond::above(module, join).filter(|_| (1..=MOST_SELECTS).contains(&phis.len()))
    else {
        return false;
    };
    let (head, count) = (module.block_of(branch), phis.len());
    let phis: Vec<InstId> = phis
        .into_iter()
        .filter(|&phi| module.simplify_inst(phi).map(|value| module.replace_inst(phi, value)).is_none())
        .collect();
    let arms = sides.into_iter().filter(|&side| side != head).flat_map(|side| module.insts(side));
    let speculated: Vec<InstId> = arms.filter(|&inst| !module[inst].op.is_terminator()).collect();
    let cost = speculated
        .iter()
        .try_fold(0, |sum, &inst| Some(sum + speculation_cost(module, inst).filter(|_| module.has_uses(inst))?));
    let is_logic = |value: &Value| matches!(module.operation(*value), Some((Op::Binary(_), _)));
    let hides_logic = phis.first().is_some_and(|&phi| {
        module[phi].ty == TypeId::I1 && module.operands(phi).iter().chain([&module.operand(branch, 0)]).any(is_logic)
    });
    if phis.is_empty() || hides_logic || !cost.is_some_and(|cost| cost <= SPECULATION_BUDGET || speculated.len() == 1) {
        return phis.len() < count;
    }
    for inst in speculated {
        module.retain_records(inst, |_, _| false);
        module.move_inst(inst, module.before_terminator(head));
        module.inst_mut(inst).location = module[branch].location;
    }
    for phi in phis {
        let [Some(if_true), Some(if_false)] = sides.map(|side| module.incoming_value(phi, side)) else { continue };
        let (ty, operands, flags) =
            (module[phi].ty, [module.operand(branch, 0), if_true, if_false], module[phi].flags & Flags::FAST);
        let select = module.build_before(branch).insert(Op::Select, ty, &operands, "");
        module.inst_mut(select).flags = flags;
        module.copy_attachments(select, branch, &[MdKind::PROF, MdKind::UNPREDICTABLE]);
        module.take_name(select, phi);
        module.replace_inst(phi, select);
    }
    module.build_before(branch).br(join);
    module.erase_inst(branch);
    true
}
