//! Which of two instructions in a block comes first, while others are inserted and erased.

use lowgate_base::IdMap;
use lowgate_llvm::{InstId, Module};

/// Leaves room for later instructions, so that a block is seldom numbered again.
const GAP: u64 = 1 << 32;

/// Indexing gives a number that grows along a block.
#[derive(Default)]
pub(super) struct InstOrder(IdMap<InstId, u64>);

impl InstOrder {
    /// Gives an instruction its number. That may change those of others.
    pub(super) fn add(&mut self, module: &Module, inst: InstId) {
        let is_new = |inst: &InstId| !self.0.contains_key(inst);
        let earlier = std::iter::successors(Some(inst), |&inst| module.previous_inst(inst));
        let Some(first) = earlier.take_while(is_new).last() else { return };
        let new: Vec<InstId> =
            std::iter::successors(Some(first), |&inst| module.next_inst(inst)).take_while(is_new).collect();
        let low = module.previous_inst(first).map_or(0, |before| self[before]);
        let room = module.next_inst(new[new.len() - 1]).map(|after| self[after] - low);
        match room.map_or(GAP, |room| room / (new.len() as u64 + 1)) {
            0 => self.0.extend(module.insts(module.block_of(inst)).zip((1..).map(|index| index * GAP))),
            step => self.0.extend(new.into_iter().zip((1..u64::MAX).map(|index| low + index * step))),
        }
    }

    pub(super) fn sort(&mut self, module: &Module, insts: &mut [InstId]) {
        insts.iter().for_each(|&inst| self.add(module, inst));
        insts.sort_by_cached_key(|&inst| self[inst]);
    }
}

impl std::ops::Index<InstId> for InstOrder {
    type Output = u64;

    fn index(&self, inst: InstId) -> &u64 {
        &self.0[&inst]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_follow_the_block_when_a_gap_fills_up() {
        let text = "define void @f() {\n fence acquire\n fence release\n ret void\n}";
        let (mut module, _) = lowgate_llvm::read(text, &Default::default()).unwrap();
        let block = module.entry_block(module.find_function("f").unwrap()).unwrap();
        let (mut order, first) = (InstOrder::default(), module.first_inst(block).unwrap());
        for _ in 0..100 {
            let copy = module.clone_inst(first);
            module.insert_inst(copy, module.after(first));
            order.add(&module, copy);
            assert!(module.insts(block).is_sorted_by(|&a, &b| order[a] < order[b]));
        }
    }
}
