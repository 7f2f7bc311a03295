//! Phis and switches, whose operands come and go.

use lowgate_base::entity::EntityList;
use smallvec::SmallVec;

use crate::ir::*;

impl Module {
    fn growth_of(&mut self, inst: InstId) -> GrowthId {
        self[inst].growth.expand().unwrap_or_else(|| {
            let growth = self.growth.push(Growth { capacity: self[inst].operands.len, blocks: EntityList::new() });
            self.insts[inst].growth = growth.into();
            growth
        })
    }

    /// Makes room for `capacity` operands. As in LLVM, moving them brings each to the front of its use list.
    pub fn reserve_operands(&mut self, inst: InstId, capacity: usize) {
        let growth = self.growth_of(inst);
        if capacity > self.growth[growth].capacity as usize {
            let operands: SmallVec<Value, 8> = self.operands(inst).into();
            (0..operands.len()).for_each(|index| self.unlink_use(self.operand_use(inst, index)));
            self.relocate_operands(inst, &operands, capacity - operands.len());
            self.growth[growth].capacity = capacity as u32;
        }
    }

    fn push_operand(&mut self, inst: InstId, value: Value) {
        let (len, growth) = (self.operands(inst).len(), self.growth_of(inst));
        if len == self.growth[growth].capacity as usize {
            self.reserve_operands(inst, if self.is_phi(inst) { (len + len / 2).max(2) } else { len * 3 });
        }
        let id = self.operand_use(inst, len);
        self.uses.values[id.as_u32() as usize] = value;
        self.inst_mut(inst).operands.len += 1;
        self.link_use(id);
    }

    pub fn add_incoming(&mut self, phi: InstId, value: impl Into<Value>, from: BlockId) {
        self.push_operand(phi, value.into());
        let growth = self.growth_of(phi);
        let index = self.growth[growth].blocks.push(from, &mut self.block_lists);
        self.note_entries(phi, index..index + 1);
    }

    /// Sets the block of each of a phi's operands.
    pub fn set_phi_blocks(&mut self, phi: InstId, blocks: &[BlockId]) {
        let growth = self.growth_of(phi);
        self.growth[growth].blocks = EntityList::from_slice(blocks, &mut self.block_lists);
        self.note_entries(phi, 0..blocks.len());
    }

    pub fn set_incoming_block(&mut self, phi: InstId, index: usize, from: BlockId) {
        let growth = self.growth_of(phi);
        self.growth[growth].blocks.as_mut_slice(&mut self.block_lists)[index] = from;
        self.note_entries(phi, index..index + 1);
        self.touch(phi.into());
    }

    /// Removes one entry, moving the last into its place as LLVM 22 does. An emptied phi stays.
    pub fn remove_incoming(&mut self, phi: InstId, index: usize) -> Value {
        self.index_entries(phi);
        let (removed, last) = (self.operand(phi, index), self.operands(phi).len() - 1);
        let moved = self.phi_blocks(phi)[last];
        if index != last {
            self.relink_use(self.operand_use(phi, index), self.operand(phi, last));
        }
        self.truncate_operands(phi, last);
        if index != last {
            self.set_incoming_block(phi, index, moved);
        }
        self.touch(phi.into());
        removed
    }

    /// Removes the entries that `remove` accepts, going from the last to the first.
    pub fn remove_incoming_if(&mut self, phi: InstId, mut remove: impl FnMut(Value, BlockId) -> bool) {
        for index in (0..self.operands(phi).len()).rev() {
            if remove(self.operand(phi, index), self.phi_blocks(phi)[index]) {
                self.remove_incoming(phi, index);
            }
        }
    }

    /// Makes the phis of `block` name `new` wherever they name `old`.
    pub fn replace_phi_block(&mut self, block: BlockId, old: BlockId, new: BlockId) {
        for phi in self.phis(block).collect::<SmallVec<InstId, 8>>() {
            self.index_entries(phi);
            let candidates = match self.indexed_entry(phi, old) {
                Some(only) => only.map_or(0..0, |index| index..index + 1),
                None => 0..self.operands(phi).len(),
            };
            for index in candidates {
                if self.phi_blocks(phi)[index] == old {
                    self.set_incoming_block(phi, index, new);
                }
            }
        }
    }

    /// The one value that a phi can have besides itself; `poison` if there is none.
    pub fn phi_constant_value(&mut self, phi: InstId) -> Option<Value> {
        let mut others = self.operands(phi).iter().copied().filter(|&value| value != phi.into());
        let Some(first) = others.next() else { return Some(self.poison(self[phi].ty)) };
        others.all(|value| value == first).then_some(first)
    }

    /// Updates the phis of `block` for the loss of one edge from `predecessor`. Unless `keep_trivial`,
    /// a phi that is left with one value is replaced by it.
    pub fn remove_predecessor(&mut self, block: BlockId, predecessor: BlockId, keep_trivial: bool) {
        if self.phis(block).next().is_none() {
            return;
        }
        for phi in self.phis(block).collect::<SmallVec<InstId, 8>>() {
            let Some(index) = self.incoming_index(phi, predecessor) else { continue };
            self.remove_incoming(phi, index);
            if !keep_trivial && let Some(value) = self.phi_constant_value(phi) {
                self.replace_inst(phi, value);
            }
        }
    }
}
