//! Which of two instructions in a block comes first, while others are inserted and erased.

use std::iter::successors;

use lowgate_base::{IdMap, IdSet};
use lowgate_llvm::{BlockId, InstId, Module, Op};

/// Leaves room for later instructions, so that a block is seldom numbered again.
const GAP: u64 = 1 << 32;

/// Of the instructions that are no loads or stores, one in so many gets a number unasked, to keep searches short.
const STRIDE: usize = 16;

/// Indexing gives a number that grows along a block.
#[derive(Default)]
pub(super) struct InstOrder {
    numbers: IdMap<InstId, u64>,
    blocks: IdSet<BlockId>,
}

impl InstOrder {
    /// Gives an instruction its number. That may change those of others.
    pub(super) fn add(&mut self, module: &Module, inst: InstId) {
        if self.numbers.contains_key(&inst) {
            return;
        }
        let block = module.block_of(inst);
        if self.blocks.insert(block) || !self.add_between_others(module, inst) {
            // After a split, a block may hold numbers from the one that it was cut from.
            let keeps = |index: usize, other| {
                is_chosen(module, index, other) || other == inst || self.numbers.contains_key(&other)
            };
            let chosen: Vec<InstId> = module
                .insts(block)
                .enumerate()
                .filter(|&(index, other)| keeps(index, other))
                .map(|entry| entry.1)
                .collect();
            self.numbers.extend(chosen.into_iter().zip((1..u64::MAX).map(|index| index * GAP)));
        }
    }

    /// False if there is no room.
    fn add_between_others(&mut self, module: &Module, inst: InstId) -> bool {
        let number = |inst: Option<InstId>| self.numbers.get(&inst?).copied();
        let is_new = |inst: &InstId| !self.numbers.contains_key(inst);
        let first =
            successors(Some(inst), |&inst| module.previous_inst(inst)).take_while(is_new).last().unwrap_or(inst);
        let new: Vec<InstId> = successors(Some(first), |&inst| module.next_inst(inst)).take_while(is_new).collect();
        let (low, high) =
            (number(module.previous_inst(first)).unwrap_or(0), number(module.next_inst(new[new.len() - 1])));
        let step = high.map_or(GAP, |high| (high - low) / (new.len() as u64 + 1));
        let chosen =
            new.into_iter().enumerate().filter(|&(index, other)| is_chosen(module, index, other) || other == inst);
        self.numbers.extend(chosen.map(|(index, other)| (other, low + (index as u64 + 1) * step)));
        step > 0
    }

    pub(super) fn sort(&mut self, module: &Module, insts: &mut [InstId]) {
        insts.iter().for_each(|&inst| self.add(module, inst));
        insts.sort_by_cached_key(|&inst| self[inst]);
    }
}

fn is_chosen(module: &Module, index: usize, inst: InstId) -> bool {
    index % STRIDE == STRIDE - 1 || matches!(module[inst].op, Op::Load(_) | Op::Store(_))
}

impl std::ops::Index<InstId> for InstOrder {
    type Output = u64;

    fn index(&self, inst: InstId) -> &u64 {
        &self.numbers[&inst]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_follow_the_block_when_a_gap_fills_up() {
        let text = "define void @f() {\n store i8 0, ptr null\n store i8 1, ptr null\n ret void\n}";
        let (mut module, _) = lowgate_llvm::read(text, &Default::default()).unwrap();
        let block = module.entry_block(module.find_function("f").unwrap()).unwrap();
        let (mut order, first) = (InstOrder::default(), module.first_inst(block).unwrap());
        for _ in 0..100 {
            let copy = module.clone_inst(first);
            module.insert_inst(copy, module.after(first));
            order.add(&module, copy);
            assert!(
                module
                    .insts(block)
                    .filter(|&inst| module[inst].op != Op::Ret)
                    .is_sorted_by(|&a, &b| order[a] < order[b])
            );
        }
    }
}
