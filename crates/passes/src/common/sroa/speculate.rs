//! Turns an access through a phi or select of pointers into accesses through each of the pointers.

use lowgate_base::{HashMap, IndexMap, IndexSet};
use lowgate_llvm::{BlockId, CastOp, InstId, MdKind, Module, Op, Position, Value};

use super::Work;
use super::tags::ALIAS_TAGS;

/// A load or store through a select, and for each arm whether it may be made regardless of the condition.
type Access = (InstId, [bool; 2]);

#[derive(Default)]
pub(super) struct Speculation {
    phis: IndexSet<InstId>,
    selects: IndexMap<InstId, Vec<Access>>,
}

pub(super) fn copy_weights(module: &mut Module, to: InstId, select: InstId) {
    module.copy_attachments(to, select, &[MdKind::PROF, MdKind::UNPREDICTABLE]);
}

impl Speculation {
    /// None if one of the joins has to stay.
    pub(super) fn plan(module: &Module, joins: &IndexSet<InstId>, work: &mut Work) -> Option<Speculation> {
        let mut plan = Speculation::default();
        for &join in joins {
            if module.is_phi(join) {
                plan.phis.insert(can_load_early(module, join, work).then_some(join)?);
            } else {
                plan.selects.insert(join, select_accesses(module, join, work.may_branch)?);
            }
        }
        Some(plan)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.phis.is_empty() && self.selects.is_empty()
    }

    pub(super) fn extend(&mut self, other: Speculation) {
        self.phis.extend(other.phis);
        other.selects.into_iter().for_each(|(select, accesses)| _ = self.selects.entry(select).or_insert(accesses));
    }

    pub(super) fn apply(self, module: &mut Module, work: &mut Work) {
        self.phis.iter().chain(self.selects.keys()).for_each(|&join| work.downstream.forget(module, join.into()));
        self.phis.into_iter().rev().for_each(|phi| load_in_predecessors(module, phi));
        for (select, accesses) in self.selects.into_iter().rev() {
            for (access, is_safe) in accesses {
                if is_safe == [true; 2] {
                    load_both(module, select, access)
                } else {
                    branch_around(module, select, access, is_safe);
                    work.flow.forget();
                }
            }
            module
                .inst_users(select)
                .collect::<Vec<_>>()
                .into_iter()
                .chain([select])
                .for_each(|inst| module.erase_inst(inst));
        }
    }
}

/// Whether a phi is only loaded from, and each predecessor could do that in its place.
fn can_load_early(module: &Module, phi: InstId, work: &mut Work) -> bool {
    let Some(ty) = module.inst_users(phi).next().map(|load| module[load].ty) else { return false };
    let is_load =
        |inst: InstId| matches!(module[inst].op, Op::Load(access) if access.is_simple()) && module[inst].ty == ty;
    let block = module.block_of(phi);
    let is_current =
        |write: &Option<InstId>| write.is_none_or(|write| module.is_placed(write) && module.block_of(write) == block);
    let write = work.first_writes.get(&block).copied().filter(is_current);
    let write = write.unwrap_or_else(|| module.insts(block).find(|&inst| module.may_write_memory(inst)));
    work.first_writes.insert(block, write);
    module.inst_users(phi).chain(write).for_each(|inst| work.order.add(module, inst));
    let is_early =
        |load| module.block_of(load) == block && write.is_none_or(|write| work.order[load] < work.order[write]);
    let align = module.inst_users(phi).filter_map(|load| Some(module[load].op.access()?.align)).max();
    let Some(align) = align.filter(|_| module.inst_users(phi).all(|user| is_load(user) && is_early(user))) else {
        return false;
    };
    module.incoming(phi).all(|(pointer, from)| {
        module.terminator(from).is_some_and(|branch| {
            pointer != branch.into()
                && !module.has_side_effects(branch)
                && (module.successors(from).count() == 1 || module.is_safe_to_load(pointer, ty, align, branch))
        })
    })
}

/// A load like `like`, from another pointer.
fn load_like(module: &mut Module, like: InstId, pointer: Value, before: InstId, name: Vec<u8>) -> InstId {
    let (op, ty) = (module[like].op, module[like].ty);
    let load = module.build_before(before).derived_from(like).insert(op, ty, &[pointer], name);
    module.copy_attachments(load, like, &ALIAS_TAGS);
    load
}

fn load_in_predecessors(module: &mut Module, phi: InstId) {
    let (loads, entries): (Vec<InstId>, Vec<_>) = (module.inst_users(phi).collect(), module.incoming(phi).collect());
    let Some(&like) = loads.first() else { return };
    let (ty, name) = (module[like].ty, module.name_with("", phi, ".sroa.speculated"));
    let joined = module.build_before(phi).derived_from(like).phi(ty, entries.len(), name);
    loads.into_iter().for_each(|load| module.replace_inst(load, joined));
    let mut made = HashMap::<BlockId, InstId>::default();
    for (index, (_, from)) in entries.into_iter().enumerate() {
        let Some(branch) = module.terminator(from) else { continue };
        let name = [&module.name_with("", phi, ".sroa.speculate.load."), module.name(from)].concat();
        let load =
            *made.entry(from).or_insert_with(|| load_like(module, like, module.operand(phi, index), branch, name));
        module.add_incoming(joined, load, from);
    }
    module.erase_inst(phi);
}

fn select_accesses(module: &Module, select: InstId, may_branch: bool) -> Option<Vec<Access>> {
    let access = |user: InstId| {
        let is_cast = module[user].op == Op::Cast(CastOp::BitCast) && module.has_one_use(user);
        let user = if is_cast { module.inst_users(user).next()? } else { user };
        let is_safe = match module[user].op {
            Op::Load(access) if access.is_simple() => {
                let arms = [1, 2].map(|arm| module.operand(select, arm));
                let [a, b] = arms.map(|arm| module.is_safe_to_load(arm, module[user].ty, access.align, user));
                // LLVM takes a pointer that is both arms for the first alone.
                [a, b && arms[0] != arms[1]]
            }
            Op::Load(access) | Op::Store(access) if !access.volatile => [false; 2],
            _ => return None,
        };
        (may_branch || is_safe == [true; 2]).then_some((user, is_safe))
    };
    module.inst_users(select).map(access).collect()
}

fn load_both(module: &mut Module, select: InstId, load: InstId) {
    let [a, b] = [(1, ".sroa.speculate.load.true"), (2, ".sroa.speculate.load.false")].map(|(arm, suffix)| {
        load_like(module, load, module.operand(select, arm), load, module.name_with("", load, suffix)).into()
    });
    let (condition, name) = (module.operand(select, 0), module.name_with("", load, ".sroa.speculated"));
    let chosen = module.build_before(load).derived_from(load).select(condition, a, b, name);
    chosen.as_inst().inspect(|&chosen| copy_weights(module, chosen, select));
    module.replace_inst(load, chosen);
}

/// Makes the access in a block of its own for each arm that is not safe, and before the branch for the other.
fn branch_around(module: &mut Module, select: InstId, access: InstId, is_safe: [bool; 2]) {
    let (head, ty, location) = (module.block_of(access), module[access].ty, module[access].location);
    let tail = module.split_block(access, module.name_with("", head, ".cont"));
    let arms = [(0, ".then"), (1, ".else")].map(|(arm, suffix)| match is_safe[arm] {
        true => (head, tail, suffix),
        false => {
            let block = module.create_block(module[head].function(), module.name_with("", head, suffix), Some(tail));
            module.build(Position::End(block)).with_location(location).derived_from(access).br(tail);
            (block, block, suffix)
        }
    });
    let (jump, condition) = (module.terminator(head), module.operand(select, 0));
    let branch = module
        .build(Position::End(head))
        .with_location(location)
        .derived_from(access)
        .cond_br(condition, arms[0].1, arms[1].1);
    jump.into_iter().for_each(|jump| module.erase_inst(jump));
    if let Some(profile) = module.attachment(select, MdKind::PROF) {
        let mut weights: Vec<_> = module.node_operands(profile).collect();
        if let ([.., taken, skipped], true) = (&mut weights[..], is_safe[0]) {
            // LLVM swaps the weights with the targets, though the condition stays.
            std::mem::swap(taken, skipped);
        }
        let weights = module.md_tuple(&weights);
        module.set_attachment(branch, MdKind::PROF, Some(weights));
    }
    let is_load = matches!(module[access].op, Op::Load(_));
    let phi = is_load.then(|| module.build_before(access).without_location().phi(ty, 2, ""));
    for (arm, (block, _, suffix)) in arms.into_iter().enumerate() {
        let copy = module.clone_inst(access);
        module.set_operand(copy, usize::from(!is_load), module.operand(select, 1 + arm));
        module.insert_inst(copy, module.before_terminator(block));
        if block == head {
            // Only what makes a wrong value poison, and not undefined behaviour, still holds.
            let kept = [MdKind::ANNOTATION, MdKind::RANGE, MdKind::NONNULL, MdKind::ALIGN, MdKind::FPMATH];
            module.edit_attachments(copy, |attachments| attachments.retain(|attachment| kept.contains(&attachment.0)));
        }
        if let Some(phi) = phi {
            module.set_name(copy, module.name_with("", access, &format!("{suffix}.val")));
            module.add_incoming(phi, copy, block);
        }
    }
    if let Some(phi) = phi {
        module.take_name(phi, access);
        module.replace_all_uses(access, phi);
    }
    module.erase_inst(access);
}
