//! Lets a search for the values of one region pass over the rest of the function.

use lowgate_base::graph::{self, DominatorTree};

use super::Dominators;
use super::regions::Borders;
use crate::ir::*;

/// Every block of the function must be reachable.
pub struct Shortcuts {
    /// For each block, the greatest depth at which control can come round again from what it dominates.
    reentries: Vec<u32>,
    /// For each block a dominator, at skew-binary distances, so that any other is a logarithmic number of steps away.
    leaps: Vec<u32>,
}

impl Shortcuts {
    pub fn new(dominators: &Dominators) -> Shortcuts {
        let (tree, mut leaps) = (&dominators.tree, vec![0; dominators.blocks.len()]);
        for parent in graph::preorder(tree, 0) {
            let first = leaps[parent as usize];
            let second = leaps[first as usize];
            let are_equal = tree.depth(parent) - tree.depth(first) == tree.depth(first) - tree.depth(second);
            tree.children(parent)
                .iter()
                .for_each(|&child| leaps[child as usize] = if are_equal { second } else { parent });
        }
        let borders = Borders::new(dominators);
        let reentry =
            |node| if borders.edges(node, node) > 0 { tree.depth(node) } else { borders.deepest_target(node) };
        Shortcuts { reentries: (0..leaps.len() as u32).map(reentry).collect(), leaps }
    }

    /// The highest dominator of `node` that is wanted, or else `node`. Above an unwanted one, none is.
    fn highest(&self, tree: &DominatorTree, mut node: u32, is_wanted: impl Fn(u32) -> bool) -> u32 {
        while let Some(parent) = tree.immediate_dominator(node).filter(|&parent| is_wanted(parent)) {
            node = Some(self.leaps[node as usize]).filter(|&far| is_wanted(far)).unwrap_or(parent);
        }
        node
    }

    /// A dominator of `block` that has the same value, of a variable that is set only at `ceiling`, in the region from
    /// `entry` to `exit`, and at that exit. `block` is outside the region, and below `ceiling`.
    pub fn above(
        &self,
        dominators: &Dominators,
        block: BlockId,
        [ceiling, entry, exit]: [BlockId; 3],
    ) -> Option<BlockId> {
        let tree = &dominators.tree;
        let [node, ceiling, entry, exit] = [block, ceiling, entry, exit].map(|block| dominators.number(block));
        let target = if tree.dominates(node, entry) {
            let least = self.reentries[node as usize].max(tree.depth(ceiling));
            self.highest(tree, node, |above| tree.depth(above) >= least)
        } else if tree.dominates(entry, node) {
            exit
        } else {
            self.highest(tree, node, |above| !tree.dominates(above, entry))
        };
        (target != node).then(|| dominators.block(target))
    }
}
