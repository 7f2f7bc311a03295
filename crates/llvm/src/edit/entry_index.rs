//! Finds a block's entry in a very wide phi that is edited again and again, without a search.

use lowgate_base::{HashMap, HashSet};

use crate::ir::*;

/// Up to here, searching is quicker than indexing.
const WIDE: usize = 1024;

#[derive(Clone, Default)]
pub(crate) struct EntryIndex {
    phis: HashSet<InstId>,
    /// Where a block was last put, which may no longer hold. `None` once it has had two entries at a time.
    places: HashMap<(InstId, BlockId), Option<u32>>,
}

impl Module {
    /// Gives a wide phi an index, for the rest of the step.
    pub(super) fn index_entries(&mut self, phi: InstId) {
        if self.phi_blocks(phi).len() > WIDE && self.entry_index.phis.insert(phi) {
            self.note_entries(phi, 0..self.phi_blocks(phi).len());
        }
    }

    /// Keeps the index up, given the entries that have new blocks.
    pub(super) fn note_entries(&mut self, phi: InstId, entries: std::ops::Range<usize>) {
        if self.entry_index.phis.is_empty() || !self.entry_index.phis.contains(&phi) {
            return;
        }
        for index in entries {
            let from = self.phi_blocks(phi)[index];
            let is_only = self.indexed_entry(phi, from).is_some_and(|other| other.is_none_or(|other| other == index));
            self.entry_index.places.insert((phi, from), is_only.then_some(index as u32));
        }
    }

    /// The only entry for a block, or that there is none; `None` if it takes a search to tell.
    pub(crate) fn indexed_entry(&self, phi: InstId, from: BlockId) -> Option<Option<usize>> {
        if !self.entry_index.phis.contains(&phi) {
            return None;
        }
        let Some(&place) = self.entry_index.places.get(&(phi, from)) else { return Some(None) };
        Some(Some(place? as usize).filter(|&index| self.phi_blocks(phi).get(index) == Some(&from)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_a_search_through_random_edits() {
        const BLOCKS: usize = 2 * WIDE;
        let blocks: String = (0..BLOCKS).map(|index| format!("b{index}: br label %end\n")).collect();
        let entries: Vec<String> = (0..BLOCKS).map(|index| format!("[ 0, %b{index} ]")).collect();
        let text = format!("define void @f() {{ {blocks} end: phi i8 {} ret void }}", entries.join(", "));
        let (mut module, _) = crate::read(&text, &Default::default()).unwrap();
        let blocks: Vec<BlockId> = module.blocks(module.find_function("f").unwrap()).collect();
        let phi = module.first_inst(blocks[BLOCKS]).unwrap();
        let mut state = 1_usize;
        let mut below = |bound: usize| {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (state >> 12) % bound
        };
        for _ in 0..3000 {
            let (index, from) = (below(module.operands(phi).len()), blocks[below(BLOCKS)]);
            let touched = [from, module.phi_blocks(phi)[index], *module.phi_blocks(phi).last().unwrap()];
            match below(3) {
                0 => _ = module.remove_incoming(phi, index),
                1 => module.add_incoming(phi, module.operand(phi, 0), from),
                _ => module.set_incoming_block(phi, index, from),
            }
            for block in touched {
                let found = module.phi_blocks(phi).iter().position(|&other| other == block);
                assert_eq!(module.incoming_index(phi, block), found);
            }
        }
        assert!(module.entry_index.phis.contains(&phi));
    }
}
