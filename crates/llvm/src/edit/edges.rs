//! Rewiring edges: merging, bypassing and removing blocks, and putting new ones on edges.

use lowgate_base::{HashMap, HashSet, IndexSet};

use super::Position;
use crate::ir::*;

impl Module {
    /// The negation of a branch condition: one that exists in its block, or else a new `xor` right after it.
    pub fn invert_condition(&mut self, condition: Value) -> Value {
        let truth = self.const_bool(true);
        if let Some(inner) = self.negated(condition) {
            return inner;
        }
        let Some(function) = self.function_of(condition) else {
            return self
                .fold(Op::Binary(BinaryOp::Xor), Flags::NONE, TypeId::I1, &[condition, truth])
                .unwrap_or(condition);
        };
        let Some(home) = condition.as_inst().map(|inst| self.block_of(inst)).or(self.entry_block(function)) else {
            return condition;
        };
        if let Some(existing) = self
            .inst_users(condition)
            .find(|&user| self[user].block == home.into() && self.negated(user.into()) == Some(condition))
        {
            return existing.into();
        }
        let position = condition
            .as_inst()
            .filter(|&inst| !self.is_phi(inst))
            .map_or(self.first_insertion_point(home), |inst| self.after(inst));
        let name = self.name_with("", condition, ".inv");
        self.build(position).without_location().derived_from(condition).binary(BinaryOp::Xor, condition, truth, name)
    }

    /// `x`, if the value is `xor x, -1`.
    pub fn negated(&self, value: Value) -> Option<Value> {
        match self.operation(value)? {
            (Op::Binary(BinaryOp::Xor), &[inner, ones] | &[ones, inner]) if self.is_all_ones(ones) => Some(inner),
            _ => None,
        }
    }

    /// Erases blocks that only each other can reach, and takes their edges out of the phis of the rest.
    pub fn erase_dead_blocks(&mut self, blocks: &[BlockId]) {
        let dead: HashSet<BlockId> = blocks.iter().copied().collect();
        for &block in blocks {
            for successor in self.successors(block).filter(|next| !dead.contains(next)).collect::<Vec<_>>() {
                self.remove_predecessor(successor, block, false);
            }
        }
        self.erase_blocks(blocks);
    }

    /// Puts a new block, named with `suffix`, on the edges from `predecessors` to `block`.
    pub fn split_predecessors(&mut self, block: BlockId, predecessors: &[BlockId], suffix: &str) -> BlockId {
        let new = self.create_block(self[block].function, self.name_with("", block, suffix), Some(block));
        let branch = self.build(Position::End(new)).br(block);
        let moved: HashSet<BlockId> = predecessors.iter().copied().collect();
        predecessors
            .iter()
            .filter_map(|&from| self.terminator(from))
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|terminator| self.replace_operand(terminator, block, new));
        for phi in self.phis(block).collect::<Vec<_>>() {
            let entries: Vec<_> = self.incoming(phi).rev().filter(|entry| moved.contains(&entry.1)).collect();
            self.remove_incoming_if(phi, |_, from| moved.contains(&from));
            let value = match entries[..] {
                [] => self.poison(self[phi].ty),
                [(first, _), ..] if entries.iter().all(|entry| entry.0 == first) => first,
                _ => {
                    let (ty, name) = (self[phi].ty, self.name_with("", phi, ".ph"));
                    let merged = self.build_before(branch).phi(ty, entries.len(), name);
                    entries.into_iter().for_each(|(value, from)| self.add_incoming(merged, value, from));
                    merged.into()
                }
            };
            self.add_incoming(phi, value, new);
        }
        new
    }

    /// Puts a new block, right below `from`, on the first edge from there to `to`.
    pub fn split_edge(&mut self, from: BlockId, to: BlockId, name: impl AsRef<[u8]>) -> BlockId {
        let new = self.create_block(self[from].function, name, self.next_block(from));
        if let Some(terminator) = self.terminator(from) {
            let (location, index) =
                (self[terminator].location, self.operands(terminator).iter().position(|&target| target == to.into()));
            let branch = self.build(Position::End(new)).with_location(location).derived_from(terminator).br(to);
            self.copy_attachments(branch, terminator, &[MdKind::LOOP]);
            index.inspect(|&index| self.set_operand(terminator, index, new));
        }
        for phi in self.phis(to).collect::<Vec<_>>() {
            self.incoming_index(phi, from).inspect(|&index| self.set_incoming_block(phi, index, new));
        }
        new
    }

    /// Makes each value that `exit`, a new block behind a loop, hands to the next block pass through a phi there.
    pub fn close_loop_at(&mut self, exit: BlockId, name: fn(&Module, InstId) -> Vec<u8>) {
        let (Some(next), Some(branch)) = (self.single_successor(exit), self.terminator(exit)) else { return };
        let predecessors: Vec<BlockId> = self.predecessors(exit).collect();
        for phi in self.phis(next).collect::<Vec<_>>() {
            let Some(index) = self.incoming_index(phi, exit) else { continue };
            let (value, ty) = (self.operand(phi, index), self[phi].ty);
            if value.as_inst().is_none_or(|inst| self.block_of(inst) != exit) {
                let name = name(self, phi);
                let closing = self.build_before(branch).without_location().phi(ty, predecessors.len(), name);
                predecessors.iter().for_each(|&from| self.add_incoming(closing, value, from));
                self.set_operand(phi, index, closing);
            }
        }
    }

    /// Joins a block to the end of its only predecessor, if that leads nowhere else. Says whether it did.
    pub fn merge_into_predecessor(&mut self, block: BlockId) -> bool {
        let Some(previous) = self.predecessors(block).next() else { return false };
        let Some(terminator) = self
            .terminator(previous)
            .filter(|&terminator| matches!(self[terminator].op, Op::Br | Op::Switch | Op::IndirectBr))
        else {
            return false;
        };
        let is_only_way = self.predecessors(block).all(|other| other == previous)
            && self.successors(previous).all(|next| next == block);
        let feeds_itself = self.phis(block).any(|phi| self.operands(phi).contains(&phi.into()));
        if !is_only_way || previous == block || feeds_itself || self.has_address_taken(block) {
            return false;
        }
        for phi in self.phis(block).collect::<Vec<_>>() {
            self.replace_inst(phi, self.operand(phi, 0));
        }
        self.erase_inst(terminator);
        self.replace_successors_phi_block(block, block, previous);
        if let Some(first) = self.first_inst(block) {
            self.splice_from(first, Position::End(previous));
        }
        if self.name(previous).is_empty() {
            self.take_name(previous, block);
        }
        self.erase_blocks(&[block]);
        true
    }

    /// Removes a block that only passes control on, sending its predecessors to its successor. Says whether it did.
    pub fn bypass_empty_block(&mut self, block: BlockId) -> bool {
        let Some((next, branch)) = self.passes_on(block) else { return false };
        if self.has_address_taken(block) || !self.can_merge_phis(block, next) {
            return false;
        }
        let predecessors: Vec<BlockId> = self.predecessors(block).collect();
        let has_shortcut = self.shortcuts(block, next).next().is_some();
        for phi in self.phis(next).collect::<Vec<_>>() {
            self.forward_entries(phi, block, None);
            if has_shortcut {
                self.reconcile_entries(phi, &predecessors);
            }
        }
        if self.single_predecessor(next).is_some() {
            self.erase_inst(branch);
            self.first_inst(block).inspect(|&first| self.splice_from(first, self.after_phis(next)));
        }
        self.replace_uses_if(block, next, |_, _| true);
        if self.name(next).is_empty() {
            self.take_name(next, block);
        }
        self.erase_blocks(&[block]);
        true
    }

    /// A block of nothing but phis must stay for a predecessor that also leads straight to its successor with other
    /// values. If there is one such edge, this sends the other predecessors past the block.
    pub fn bypass_for_all_but_one(&mut self, block: BlockId) {
        let Some((next, _)) = self.passes_on(block) else { return };
        let (own, onward): (Vec<_>, Vec<_>) = (self.phis(block).collect(), self.phis(next).collect());
        let is_plain = |from| self.terminator(from).is_some_and(|last| self[last].op != Op::IndirectBr);
        let Some(kept) = self.shortcuts(block, next).next() else { return };
        if own.is_empty()
            || onward.is_empty()
            || self.single_predecessor(block).is_some()
            || self.shortcuts(block, next).any(|from| from != kept)
            || self.successors(kept).filter(|&to| to == next).count() > 1
            || !self.predecessors(block).all(is_plain)
            || !self.only_feeds_phis(block)
        {
            return;
        }
        onward.into_iter().for_each(|phi| self.forward_entries(phi, block, Some(kept)));
        own.into_iter().for_each(|phi| self.erase_inst(phi));
        self.replace_uses_if(block, next, |module, edge| module.use_block(edge).is_some_and(|from| from != kept));
    }

    /// The successor and the branch of a block that has nothing else but phis, and is not the entry.
    fn passes_on(&self, block: BlockId) -> Option<(BlockId, InstId)> {
        let (next, branch) = (self.single_successor(block)?, self.terminator(block)?);
        let is_empty = self.first_non_phi(block) == Some(branch) && self[branch].op == Op::Br;
        (is_empty && next != block && self.previous_block(block).is_some()).then_some((next, branch))
    }

    /// What `phi` gets by way of `block` when that is entered from `from`.
    fn entry_through(&self, phi: InstId, block: BlockId, from: BlockId) -> Option<Value> {
        let value = self.incoming_value(phi, block)?;
        value
            .as_inst()
            .filter(|&inner| self.is_phi(inner) && self.block_of(inner) == block)
            .map_or(Some(value), |inner| self.incoming_value(inner, from))
    }

    /// The predecessors of `block` that also lead straight to `next`.
    fn shortcuts(&self, block: BlockId, next: BlockId) -> impl Iterator<Item = BlockId> {
        self.predecessors(block).filter(move |&from| self.successors(from).any(|target| target == next))
    }

    fn can_merge_phis(&self, block: BlockId, next: BlockId) -> bool {
        let own: HashSet<BlockId> = self.predecessors(block).collect();
        let agrees = |phi: InstId| {
            let mut shared = self.incoming(phi).filter(|entry| own.contains(&entry.1));
            shared.all(|(direct, from)| {
                self.entry_through(phi, block, from)
                    .is_some_and(|routed| routed == direct || self.is_undef(routed) || self.is_undef(direct))
            })
        };
        self.single_predecessor(next).is_some()
            || ((self.shortcuts(block, next).next().is_none() || self.phis(next).all(agrees))
                && self.only_feeds_phis(block))
    }

    /// Whether the phis of a block are used only by those of its successors.
    fn only_feeds_phis(&self, block: BlockId) -> bool {
        self.phis(block).flat_map(|phi| self.uses(phi)).all(|id| {
            self.user(id).as_inst().is_some_and(|user| self.is_phi(user)) && self.use_block(id) == Some(block)
        })
    }

    /// Replaces the entry for `block` by one for each of its predecessors. Only `kept` still comes by way of it.
    fn forward_entries(&mut self, phi: InstId, block: BlockId, kept: Option<BlockId>) {
        let Some(index) = self.incoming_index(phi, block) else { return };
        let routed = self.remove_incoming(phi, index);
        let inner = routed.as_inst().filter(|&inner| self.is_phi(inner) && self.block_of(inner) == block);
        let entries: Vec<_> = inner.map_or_else(
            || self.predecessors(block).map(|from| (routed, from)).collect(),
            |inner| self.incoming(inner).collect(),
        );
        let is_kept = |entry: &&(Value, BlockId)| Some(entry.1) == kept;
        entries.iter().filter(|entry| !is_kept(entry)).for_each(|&(value, from)| self.add_incoming(phi, value, from));
        entries.iter().find(is_kept).inspect(|entry| self.add_incoming(phi, entry.0, block));
    }

    /// Entries for one block must agree, so a defined value wins over an undefined one.
    fn reconcile_entries(&mut self, phi: InstId, predecessors: &[BlockId]) {
        let sources: IndexSet<BlockId> = predecessors.iter().copied().collect();
        let mut agreed: HashMap<BlockId, Value> = HashMap::default();
        for (value, from) in self.incoming(phi).filter(|entry| sources.contains(&entry.1)) {
            let kept = agreed.entry(from).or_insert(value);
            if self.is_poison(*kept) || (self.is_undef(*kept) && !self.is_undef(value)) {
                *kept = value;
            }
        }
        for index in 0..self.operands(phi).len() {
            agreed
                .get(&self.phi_blocks(phi)[index])
                .filter(|&&value| value != self.operand(phi, index))
                .inspect(|&&value| self.set_operand(phi, index, value));
        }
    }

    /// Replaces each of `candidates` that has the same entries as an earlier one, if it is replaceable.
    pub fn merge_duplicate_phis(&mut self, candidates: &[InstId], is_replaceable: impl Fn(InstId) -> bool) {
        let mut first_with: HashMap<(TypeId, Vec<(Value, BlockId)>), InstId> = HashMap::default();
        for &phi in candidates {
            let first = *first_with.entry((self[phi].ty, self.incoming(phi).collect())).or_insert(phi);
            if first != phi && is_replaceable(phi) {
                self.replace_inst(phi, first);
            }
        }
    }
}
