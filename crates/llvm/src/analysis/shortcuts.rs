//! Lets a search for the values of one region pass over the rest of the function.

use lowgate_base::graph::{self, Ancestry, Graph};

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
        let order = graph::reverse_postorder(&dominators.edges, 0);
        // For each block, its place in that order, and the place past its last predecessor.
        let (mut places, mut ends) = (vec![0; count], vec![0; count]);
        for (&node, place) in order.iter().zip(0..) {
            places[node as usize] = place;
            dominators.edges.successors(node).iter().for_each(|&next| ends[next as usize] = place + 1);
        }
        let (borders, mut reentries, mut open) = (Borders::new(dominators), vec![0; count], Vec::new());
        for (&node, place) in order.iter().zip(0..) {
            // Coming round takes an edge that leads back over the block, and one out of what it dominates or back to it.
            open.push(node);
            while open.pop_if(|target| ends[*target as usize] <= place).is_some() {}
            let latest = open.last().map_or(0, |&target| places[target as usize]);
            let by_order = tree.depth(ancestry.highest(node, |above| places[above as usize] >= latest));
            let by_borders =
                if borders.edges(node, node) > 0 { tree.depth(node) } else { borders.deepest_target(node) };
            reentries[node as usize] = by_order.min(by_borders);
        }
        Shortcuts { reentries, ancestry }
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
