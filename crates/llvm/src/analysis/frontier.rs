//! Where the definitions of a variable meet, and so need a phi.

use std::collections::BinaryHeap;

use lowgate_base::ShortSet;
use lowgate_base::graph::Graph;

use super::Dominators;
use crate::ir::*;

impl Dominators {
    /// The iterated dominance frontier of `definitions`, within the blocks that the variable is live into.
    pub fn iterated_frontier(
        &self,
        definitions: impl IntoIterator<Item = BlockId>,
        is_live_in: impl Fn(BlockId) -> bool,
    ) -> Vec<BlockId> {
        let tree = &self.tree;
        let ranked = |node: u32| (tree.depth(node), tree.preorder_number(node), node);
        let defining: ShortSet<u32> =
            definitions.into_iter().filter(|&block| self.is_reachable(block)).map(|block| self.number(block)).collect();
        let mut deepest_first: BinaryHeap<_> = defining.keys().iter().map(|&node| ranked(node)).collect();
        let (mut explored, mut joins, mut frontier) = (defining.clone(), ShortSet::default(), Vec::new());
        let mut pending = Vec::new();
        while let Some((level, _, root)) = deepest_first.pop() {
            pending.push(root);
            while let Some(node) = pending.pop() {
                for &join in self.edges.successors(node) {
                    if tree.depth(join) <= level && is_live_in(self.block(join)) && joins.insert(join) {
                        frontier.push(self.block(join));
                        deepest_first.extend((!defining.contains(join)).then(|| ranked(join)));
                    }
                }
                // Below a block where the variable is dead, only deeper definitions matter, and they have had their turn.
                pending.extend(
                    tree.children(node)
                        .iter()
                        .filter(|&&child| is_live_in(self.block(child)) && explored.insert(child)),
                );
            }
        }
        frontier
    }
}
