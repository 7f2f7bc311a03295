//! Tells whether two blocks bound a region, by counting the edges that leave what each dominates.
//!
//! Comparing their dominance frontiers, as LLVM does, takes the square of the depth of a nest of loops.

use lowgate_base::graph::{self, Adjacency, DominatorTree, Forest, Graph};

use crate::analysis::Dominators;

#[derive(PartialEq, Eq)]
pub(super) enum Fit {
    Region,
    /// An edge from before the exit leaves what the entry dominates. Then so it does for each later exit.
    Leaks,
    Other,
}

/// Blocks go by their numbers. A block's *domain* is what it dominates.
pub struct Borders<'a> {
    tree: &'a DominatorTree,
    /// For each block, the preorder numbers of its reachable predecessors, sorted.
    sources: Adjacency,
    /// How many edges leave each domain.
    leaving: Vec<i32>,
    /// The greatest depth of a block that one of those edges leads to.
    deepest_target: Vec<u32>,
}

impl<'a> Borders<'a> {
    pub fn new(dominators: &'a Dominators) -> Borders<'a> {
        let (tree, count) = (&dominators.tree, dominators.blocks.len());
        let preorder = graph::preorder(tree, 0);
        let targets =
            |(&from, number): (&u32, u32)| dominators.edges.successors(from).iter().map(move |&to| (to, number));
        let sources = Adjacency::from_edges(count, preorder.iter().zip(0..).flat_map(targets));
        let (mut leaving, mut deepest_target, mut settled) = (vec![0; count], vec![0; count], Forest::new(count));
        // Deeper targets come first, so a domain is settled by the first edge that is seen to leave it.
        for &parent in preorder.iter().rev() {
            for &to in tree.children(parent) {
                for from in sources.successors(to).iter().map(|&number| preorder[number as usize]) {
                    let holder = if tree.dominates(to, from) { to } else { parent };
                    leaving[from as usize] += 1;
                    leaving[holder as usize] -= 1;
                    let mut left = settled.root_of(from);
                    while let Some(above) =
                        tree.immediate_dominator(left).filter(|_| tree.depth(left) > tree.depth(holder))
                    {
                        deepest_target[left as usize] = tree.depth(to);
                        settled.attach(left, above);
                        left = settled.root_of(above);
                    }
                }
            }
        }
        for &node in preorder.iter().rev() {
            if let Some(parent) = tree.immediate_dominator(node) {
                leaving[parent as usize] += leaving[node as usize];
            }
        }
        Borders { tree, sources, leaving, deepest_target }
    }

    /// How many edges lead from the domain of `top` to `target`.
    pub fn edges(&self, top: u32, target: u32) -> i32 {
        let (sources, domain) = (self.sources.successors(target), self.tree.preorder_numbers_below(top));
        let before = |bound| sources.partition_point(|&number| number < bound) as i32;
        before(domain.end) - before(domain.start)
    }

    /// The greatest depth of a block that an edge out of the domain of `top` leads to.
    pub fn deepest_target(&self, top: u32) -> u32 {
        self.deepest_target[top as usize]
    }

    /// `exit` must post-dominate `entry`.
    pub(super) fn fit(&self, entry: u32, exit: u32) -> Fit {
        let leaving = self.leaving[entry as usize];
        if !self.tree.dominates(entry, exit) {
            return if leaving == self.edges(entry, exit) { Fit::Region } else { Fit::Leaks };
        }
        let is_reentered = self.deepest_target[exit as usize] > self.tree.depth(entry);
        match leaving > self.leaving[exit as usize] - self.edges(exit, entry) {
            true => Fit::Leaks,
            false if is_reentered => Fit::Other,
            false => Fit::Region,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;
    use crate::BlockId;
    use crate::analysis::{Cfg, PostDominators};

    /// By the definition: edges leave the region only for its exit, and come back from past that only to its entry.
    fn is_region(dominators: &Dominators, entry: u32, exit: u32) -> bool {
        let tree = &dominators.tree;
        let is_past = |node| tree.dominates(entry, exit) && tree.dominates(exit, node);
        let is_inside = |node| tree.dominates(entry, node) && !is_past(node);
        graph::preorder(tree, entry).into_iter().all(|from| {
            dominators.edges.successors(from).iter().all(|&to| match is_inside(from) {
                true => is_inside(to) || to == exit,
                false => !is_inside(to) || to == entry,
            })
        })
    }

    proptest! {
        #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Config::default() })]

        #[test]
        fn counting_agrees_with_the_definition(edges in prop::collection::vec(prop::collection::vec(0..64_u32, 0..3), 2..10)) {
            let count = edges.len() as u32;
            let successors = |block: BlockId| edges[block.as_u32() as usize].iter().map(|to| BlockId::from_u32(1 + to % (count - 1)));
            let dominators = Dominators::of(Cfg::with_edges((0..count).map(BlockId::from_u32).collect(), successors));
            let (borders, after) = (Borders::new(&dominators), PostDominators::new(&dominators));
            for entry in graph::preorder(&dominators.tree, 0) {
                let mut has_leaked = false;
                for exit in std::iter::successors(after.immediate(entry), |&exit| after.immediate(exit)) {
                    let fit = borders.fit(entry, exit);
                    prop_assert_eq!(fit == Fit::Region, is_region(&dominators, entry, exit), "{} to {}", entry, exit);
                    prop_assert!(!has_leaked || fit != Fit::Region);
                    has_leaked |= fit == Fit::Leaks;
                    if !dominators.tree.dominates(entry, exit) {
                        break;
                    }
                }
            }
        }
    }
}
