//! Lets a search for the values of one region pass over the rest of the function.

use lowgate_base::graph::{self, Ancestry};

use super::Dominators;
use super::regions::Borders;
use crate::ir::*;

/// Every block of the function must be reachable.
pub struct Shortcuts {
    /// For each block, the greatest depth at which control can come round again from what it dominates.
    reentries: Vec<u32>,
    ancestry: Ancestry,
}

impl Shortcuts {
    pub fn new(dominators: &Dominators) -> Shortcuts {
        let (tree, count) = (&dominators.tree, dominators.blocks.len());
        let mut ancestry = Ancestry::new(count);
        for parent in graph::preorder(tree, 0) {
            tree.children(parent).iter().for_each(|&child| ancestry.attach(child, parent));
        }
        let borders = Borders::new(dominators);
        let reentry =
            |node| if borders.edges(node, node) > 0 { tree.depth(node) } else { borders.deepest_target(node) };
        Shortcuts { reentries: (0..count as u32).map(reentry).collect(), ancestry }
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
            self.ancestry.highest(node, |above| tree.depth(above) >= least)
        } else if tree.dominates(entry, node) {
            exit
        } else {
            self.ancestry.highest(node, |above| !tree.dominates(above, entry))
        };
        (target != node).then(|| dominators.block(target))
    }
}
