//! Simplifying branches whose outcome is known.

use crate::{BlockId, InstId, IntPredicate, MdKind, Metadata, Module, Op, Value};

impl Module {
    /// Rewrites a `br` or `switch` that has a constant condition, or fewer targets than it seems to.
    pub fn fold_terminator(&mut self, block: BlockId) {
        let Some(terminator) = self.terminator(block) else { return };
        if let Some((condition, if_true, if_false)) = self.conditional_branch(terminator) {
            if if_true == if_false || self.is_const_int(condition) {
                let kept = if self.is_zero(condition) { if_false } else { if_true };
                let branch = self.replace_by_branch(terminator, kept);
                self.copy_attachments(branch, terminator, &[MdKind::LOOP, MdKind::ANNOTATION]);
            }
        } else if self[terminator].op == Op::Switch {
            self.fold_switch(terminator);
        }
    }

    /// Keeps one edge to `kept`, and takes the others out of their targets' phis.
    pub fn replace_by_branch(&mut self, terminator: InstId, kept: BlockId) -> InstId {
        let block = self.block_of(terminator);
        let (mut lost, mut kept_edge) = (smallvec::SmallVec::<BlockId, 4>::new(), Some(kept));
        for target in self.successors(block) {
            if kept_edge.take_if(|kept| *kept == target).is_none() {
                lost.push(target);
            }
        }
        lost.iter().for_each(|&target| self.remove_predecessor(target, block, false));
        let branch = self.build_before(terminator).br(kept);
        self.erase_inst(terminator);
        branch
    }

    /// Where a conditional `br` or a `switch` goes if its condition is this integer constant.
    pub fn target_for(&self, terminator: InstId, condition: Value) -> Option<BlockId> {
        match self.conditional_branch(terminator) {
            _ if !self.is_const_int(condition) => None,
            Some((_, if_true, if_false)) => Some(if self.is_zero(condition) { if_false } else { if_true }),
            None if self[terminator].op == Op::Switch => self.switch_target(terminator, condition),
            None => None,
        }
    }

    /// Where a `switch` goes for a constant.
    pub fn switch_target(&self, switch: InstId, value: Value) -> Option<BlockId> {
        let case = self.switch_cases(switch).find(|case| case.0 == value).map(|case| case.1);
        case.or(self.operand(switch, 1).as_block()).filter(|_| self.is_const_int(value))
    }

    /// Whether a block does nothing before its `unreachable`.
    pub fn is_dead_end(&self, block: BlockId) -> bool {
        let first = self.insts(block).find(|&inst| !self.is_phi(inst) && self.intrinsic_name(inst) != "pseudoprobe");
        first.is_some_and(|first| self[first].op == Op::Unreachable)
    }

    fn fold_switch(&mut self, switch: InstId) {
        let Value::Block(default) = self.operand(switch, 1) else { return };
        self.remove_cases_to(switch, default);
        let (condition, cases) = (self.operand(switch, 0), self.switch_cases(switch).collect::<Vec<_>>());
        let is_exhaustive = self.is_dead_end(default);
        let only_target = match cases.first() {
            None => Some(default),
            Some(&(_, first)) => (is_exhaustive && cases.iter().all(|case| case.1 == first)).then_some(first),
        };
        if let Some(target) = only_target.or(self.switch_target(switch, condition)) {
            self.replace_by_branch(switch, target);
        } else if let [(value, target)] = cases[..] {
            let mut builder = self.build_before(switch);
            let is_case = builder.icmp(IntPredicate::Eq, condition, value, "cond");
            let branch = builder.cond_br(is_case, target, default);
            if let [name, default_weight, case_weight] = self.weights(switch)[..] {
                let weights = self.md_tuple(&[name, case_weight, default_weight]);
                self.set_attachment(branch, MdKind::PROF, Some(weights));
            }
            self.copy_attachments(branch, switch, &[MdKind::MAKE_IMPLICIT]);
            self.erase_inst(switch);
        }
    }

    fn weights(&self, terminator: InstId) -> Vec<Metadata> {
        self.attachment(terminator, MdKind::PROF).map(|node| self.node_operands(node).collect()).unwrap_or_default()
    }

    /// Removes the cases that go where the default goes. As in LLVM, the last case takes the place of each.
    fn remove_cases_to(&mut self, switch: InstId, default: BlockId) {
        let (mut cases, mut weights) = (self.switch_cases(switch).collect::<Vec<_>>(), self.weights(switch));
        let (count, mut index) = (cases.len(), 0);
        while let Some(&(_, target)) = cases.get(index) {
            if target != default {
                index += 1;
                continue;
            }
            if let Some(first) = weights.len().checked_sub(cases.len() + 1).filter(|&first| first > 0) {
                let removed = weights.swap_remove(first + 1 + index);
                let sum = [removed, weights[first]].iter().filter_map(|&weight| self.md_int(weight)).sum::<u64>();
                weights[first] = self.const_i32(sum as i32).into();
            }
            cases.swap_remove(index);
            self.remove_predecessor(default, self.block_of(switch), false);
        }
        if cases.len() != count {
            let cases = cases.into_iter().flat_map(|(value, target)| [value, target.into()]);
            let operands: Vec<Value> = self.operands(switch)[..2].iter().copied().chain(cases).collect();
            self.set_operands(switch, &operands);
            let weights = (!weights.is_empty()).then(|| self.md_tuple(&weights));
            self.set_attachment(switch, MdKind::PROF, weights);
        }
    }
}
