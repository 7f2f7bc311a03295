//! Where a slot needs phis: the iterated dominance frontier of its stores, as far as a load can see the value.

use std::cell::OnceCell;

use lowgate_base::graph::{Adjacency, Graph};
use lowgate_base::{HashMap, IdSet, IndexSet};
use lowgate_llvm::analysis::Dominators;
use lowgate_llvm::{BlockId, Module};

/// Up to so many blocks, it is quickest to walk those that a slot is live in.
const MOST_WALKED: usize = 64;

/// In a deep nest of loops, the frontiers are too large to be of use.
const MOST_IN_FRONTIER: usize = 16;

pub(super) struct Joins {
    pub dominators: Dominators,
    frontiers: OnceCell<Option<Adjacency>>,
}

impl Joins {
    pub fn new(dominators: Dominators) -> Joins {
        Joins { dominators, frontiers: OnceCell::new() }
    }

    /// `readers` are the blocks that load the slot before they store to it.
    pub fn find(&self, module: &Module, readers: &[BlockId], writers: &IdSet<BlockId>) -> Vec<BlockId> {
        let (mut pending, mut live) = (readers.to_vec(), IdSet::default());
        while let Some(block) = pending.pop() {
            if live.len() > MOST_WALKED + readers.len() + writers.len()
                && let Some(frontiers) = self.frontiers.get_or_init(|| self.find_frontiers())
            {
                return self.find_sparsely(module, frontiers, readers, writers);
            }
            if live.insert(block) {
                pending.extend(module.predecessors(block).filter(|from| !writers.contains(from)));
            }
        }
        self.dominators.iterated_frontier(writers.iter().copied(), |block| live.contains(&block))
    }

    /// For each block, by number, those that it does not properly dominate though it dominates a predecessor.
    fn find_frontiers(&self) -> Option<Adjacency> {
        let (tree, count) = (&self.dominators.tree, self.dominators.blocks.len());
        let predecessors = Adjacency::reverse_of(&self.dominators.edges);
        let (mut last_join, mut pairs) = (vec![None; count], Vec::new());
        for join in (0..count as u32).filter(|&join| tree.is_reachable(join)) {
            for &from in predecessors.successors(join).iter().filter(|&&from| tree.is_reachable(from)) {
                let above = std::iter::successors(Some(from), |&node| tree.immediate_dominator(node));
                let is_new = |&node: &u32| {
                    Some(node) != tree.immediate_dominator(join) && last_join[node as usize].replace(join) != Some(join)
                };
                pairs.extend(above.take_while(is_new).map(|node| (node, join)));
            }
            if pairs.len() > MOST_IN_FRONTIER * count {
                return None;
            }
        }
        Some(Adjacency::from_edges(count, pairs.iter().copied()))
    }

    /// Takes every join of the stores, and keeps those that the loads lead back to, whatever lies between.
    fn find_sparsely(
        &self,
        module: &Module,
        frontiers: &Adjacency,
        readers: &[BlockId],
        writers: &IdSet<BlockId>,
    ) -> Vec<BlockId> {
        let dominators = &self.dominators;
        let frontier =
            |block| frontiers.successors(dominators.number(block)).iter().map(|&join| dominators.block(join));
        let mut joins: IndexSet<BlockId> = writers.iter().flat_map(|&writer| frontier(writer)).collect();
        let mut next = 0;
        while let Some(&join) = joins.get_index(next) {
            joins.extend(frontier(join));
            next += 1;
        }
        let defines = |block: BlockId| writers.contains(&block) || joins.contains(&block);
        // A reader that is no join has the value that its dominator ends with.
        let (read, others): (Vec<BlockId>, Vec<BlockId>) = readers.iter().partition(|&reader| joins.contains(reader));
        let above: Vec<BlockId> = others
            .into_iter()
            .filter(|&block| dominators.is_reachable(block))
            .filter_map(|block| dominators.immediate_dominator(block))
            .collect();
        let incoming = joins.iter().flat_map(|&join| module.predecessors(join));
        let blocks = writers.iter().chain(&joins).chain(&above).copied().chain(incoming).collect();
        let definitions = self.nearest_dominators(blocks, defines);
        let join_at_end = |block: BlockId| definitions.get(&block).copied().filter(|found| !writers.contains(found));
        let mut live: IndexSet<BlockId> = read.into_iter().chain(above.into_iter().filter_map(join_at_end)).collect();
        next = 0;
        while let Some(&join) = live.get_index(next) {
            live.extend(module.predecessors(join).filter_map(join_at_end));
            next += 1;
        }
        live.into_iter().collect()
    }

    /// For each of `blocks`, the nearest among them that dominates it and that `is_wanted` accepts.
    fn nearest_dominators(
        &self,
        mut blocks: Vec<BlockId>,
        is_wanted: impl Fn(BlockId) -> bool,
    ) -> HashMap<BlockId, BlockId> {
        let dominators = &self.dominators;
        blocks.retain(|&block| dominators.is_reachable(block));
        blocks.sort_unstable_by_key(|&block| dominators.tree.preorder_number(dominators.number(block)));
        let (mut nearest, mut open) = (HashMap::default(), Vec::new());
        for block in blocks {
            while open.pop_if(|&mut outer| !dominators.dominates(outer, block)).is_some() {}
            open.extend(is_wanted(block).then_some(block));
            nearest.extend(open.last().map(|&outer| (block, outer)));
        }
        nearest
    }
}

#[cfg(test)]
mod tests {
    use lowgate_llvm::ReadOptions;

    use super::*;

    #[test]
    fn the_sparse_search_finds_what_the_walk_does() {
        const BLOCKS: usize = 30;
        let mut state = 1_u64;
        let mut below = |bound: usize| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 33) as usize % bound
        };
        let mut found = 0;
        for _ in 0..300 {
            let mut near = |block: usize| (block + below(7)).saturating_sub(2).clamp(1, BLOCKS);
            let branch = |block| format!("b{block}: br i1 undef, label %b{}, label %b{}\n", near(block), near(block));
            let text =
                format!("define void @f() {{ {} b{BLOCKS}: ret void }}", (0..BLOCKS).map(branch).collect::<String>());
            let (module, _) = lowgate_llvm::read(&text, &ReadOptions::default()).unwrap();
            let dominators = Dominators::new(&module, module.find_function("f").unwrap());
            let mut some_blocks = || (0..4).map(|_| dominators.blocks[below(BLOCKS)]).collect::<Vec<_>>();
            let (readers, writers) = (some_blocks(), some_blocks().into_iter().collect());
            let joins = Joins::new(dominators);
            let mut walked = joins.find(&module, &readers, &writers);
            let mut sparse = joins.find_sparsely(&module, &joins.find_frontiers().unwrap(), &readers, &writers);
            walked.sort();
            sparse.sort();
            assert_eq!(sparse, walked, "{text}");
            found += walked.len();
        }
        assert!(found > 100);
    }
}
