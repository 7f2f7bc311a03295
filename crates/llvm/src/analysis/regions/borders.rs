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
pub(super) struct Borders<'a> {
    tree: &'a DominatorTree,
    /// For each block, the preorder numbers of its reachable predecessors, sorted.
    sources: Adjacency,
    /// How many edges leave each domain.
    leaving: Vec<i32>,
    /// The greatest depth of a block that one of those edges leads to.
    deepest_target: Vec<u32>,
}

impl<'a> Borders<'a> {
    pub(super) fn new(dominators: &'a Dominators) -> Borders<'a> {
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
    fn edges(&self, top: u32, target: u32) -> i32 {
        let (sources, domain) = (self.sources.successors(target), self.tree.preorder_numbers_below(top));
        let before = |bound| sources.partition_point(|&number| number < bound) as i32;
        before(domain.end) - before(domain.start)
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
