//! Finds the phis of a crowded block by a value that they take, so that each new phi is not held against all others.

use lowgate_base::{HashMap, IdSet};
use smallvec::SmallVec;

use crate::ir::*;

/// Looking through this many phis is as quick as an index.
const UNCROWDED: usize = 32;

/// It lasts for one step.
#[derive(Clone, Default)]
pub(crate) struct PhiIndex {
    blocks: IdSet<BlockId>,
    /// Entries are never taken out, so some no longer hold.
    takers: HashMap<(BlockId, Value), SmallVec<InstId, 2>>,
}

impl Module {
    /// Says whether the block is crowded, and so has an index from now on.
    pub(super) fn index_phis(&mut self, block: BlockId) -> bool {
        if self.phi_index.blocks.contains(&block) {
            return true;
        }
        if self.phis(block).nth(UNCROWDED).is_none() {
            return false;
        }
        self.phi_index.blocks.insert(block);
        for phi in self.phis(block).collect::<Vec<_>>() {
            (0..self.operands(phi).len()).for_each(|index| self.index_use(self.operand_use(phi, index)));
        }
        true
    }

    /// Keeps the index up, given a use that has a new value.
    #[inline]
    pub(crate) fn note_for_phi_index(&mut self, id: UseId) {
        if !self.phi_index.blocks.is_empty() {
            self.index_use(id);
        }
    }

    #[inline(never)]
    fn index_use(&mut self, id: UseId) {
        let Some(phi) = self.user(id).as_inst().filter(|&user| self.is_phi(user)) else { return };
        if let Some(block) = self[phi].block.expand().filter(|block| self.phi_index.blocks.contains(block)) {
            let takers = self.phi_index.takers.entry((block, self.used_value(id))).or_default();
            if takers.last() != Some(&phi) {
                takers.push(phi);
            }
        }
    }

    /// The phis of an indexed block that take the value, and perhaps some that once did.
    pub(super) fn phis_taking(&self, block: BlockId, value: Value) -> &[InstId] {
        self.phi_index.takers.get(&(block, value)).map_or(&[], SmallVec::as_slice)
    }
}
