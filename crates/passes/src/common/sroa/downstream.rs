//! What is done with a phi or select of pointers, and with the pointers that are made from it.
//!
//! Many allocas may lead into one chain of them, so the answers are kept until a pointer's uses change.

use lowgate_base::HashMap;
use lowgate_llvm::{Align, CastOp, InstId, Module, Op, Value};

use super::aggregates::may_unfold;
use super::slices::ESCAPES;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Summary {
    /// Of any access, in bytes.
    pub(super) widest: u64,
    /// No access claims more.
    align: Option<Align>,
    /// The nearest user that keeps the memory whole: how many pointers away it is, and why.
    pub(super) obstacle: Option<(u32, InstId, &'static str)>,
    /// Whether there is an aggregate to split, or an offset to move.
    pub(super) needs_preparing: bool,
}

/// With a pointer, it holds all that are made from it.
#[derive(Default)]
pub(super) struct Downstream(HashMap<InstId, Summary>);

fn passes_on(module: &Module, inst: InstId) -> bool {
    matches!(module[inst].op, Op::Gep { .. } | Op::Cast(CastOp::BitCast | CastOp::AddrSpaceCast) | Op::Phi | Op::Select)
}

impl Downstream {
    pub(super) fn of(&mut self, module: &Module, join: InstId) -> Summary {
        let (mut pending, mut users_first) = (vec![(join, false)], Vec::new());
        while let Some((pointer, has_users_done)) = pending.pop() {
            if has_users_done {
                users_first.push(pointer);
            } else if let std::collections::hash_map::Entry::Vacant(entry) = self.0.entry(pointer) {
                entry.insert(Summary::default());
                pending.push((pointer, true));
                let derived = module.inst_users(pointer).filter(|&user| passes_on(module, user));
                pending.extend(derived.map(|user| (user, false)));
            }
        }
        // Only a loop of phis takes more than one round to settle.
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for &pointer in &users_first {
                let summary = self.sum_up(module, pointer);
                has_changed |= self.0.insert(pointer, summary) != Some(summary);
            }
        }
        self.0[&join]
    }

    fn sum_up(&self, module: &Module, pointer: InstId) -> Summary {
        let mut sum = Summary::default();
        for user in module.inst_users(pointer) {
            let (op, ty) = (module[user].op, module.accessed(user).map(|(_, ty)| ty));
            let beyond = self.0.get(&user).copied().unwrap_or_default();
            let is_offset = matches!(op, Op::Gep { .. });
            let reason = match (op, ty) {
                (Op::Store(_), _) if module.operand(user, 0) == pointer.into() => Some(ESCAPES),
                (Op::Load(_) | Op::Store(_), Some(ty)) if !module.is_scalable(ty) => {
                    sum.widest = sum.widest.max(module.store_size(ty));
                    None
                }
                _ if is_offset && module.operands(user)[1..].iter().all(|&index| module.is_zero(index)) => None,
                _ if !is_offset && passes_on(module, user) => None,
                _ => Some("this uses a pointer that may or may not point into it"),
            };
            let further = beyond.obstacle.map(|(distance, user, reason)| (distance + 1, user, reason));
            let obstacle = reason.map(|reason| (0, user, reason)).or(further);
            sum.obstacle = sum.obstacle.into_iter().chain(obstacle).min_by_key(|obstacle| obstacle.0);
            sum.widest = sum.widest.max(beyond.widest);
            sum.align = sum.align.max(beyond.align).max(op.access().map(|access| access.align));
            sum.needs_preparing |= beyond.needs_preparing
                || (is_offset && may_unfold(module, user))
                || ty.is_some_and(|ty| module.types.is_aggregate(ty));
        }
        sum
    }

    /// Lets no access through `join` claim more than `align`.
    pub(super) fn limit_align(&mut self, module: &mut Module, join: InstId, align: Align) {
        let mut pending = vec![join];
        while let Some(inst) = pending.pop() {
            if module[inst].op.access().is_some_and(|access| access.align > align) {
                module.inst_mut(inst).op.access_mut().into_iter().for_each(|access| access.align = align);
            } else if passes_on(module, inst) && self.of(module, inst).align > Some(align) {
                self.0.entry(inst).and_modify(|summary| summary.align = Some(align));
                pending.extend(module.inst_users(inst));
            }
        }
    }

    /// To be called when a pointer gains or loses a use.
    pub(super) fn forget(&mut self, module: &Module, pointer: Value) {
        if self.0.is_empty() {
            return;
        }
        let mut pending = vec![pointer];
        while let Some(pointer) = pending.pop() {
            if let Some(inst) = pointer.as_inst().filter(|inst| self.0.remove(inst).is_some()) {
                pending.extend(module.operands(inst));
            }
        }
    }
}
