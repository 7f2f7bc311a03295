//! What keeps a search for a region's values out of the rest of the function.

use std::cell::OnceCell;
use std::rc::Rc;

use lowgate_base::graph::{self, Graph};
use lowgate_llvm::BlockId;
use lowgate_llvm::analysis::{Dominators, Shortcuts};

/// In a smaller function, walking round a whole loop is quicker than finding shortcuts.
pub(super) const LEAST_BLOCKS_FOR_SHORTCUTS: usize = 64;

/// The function before the pass. Dereferences to its dominators.
pub(super) struct Original {
    dominators: Rc<Dominators>,
    /// For each block, by number, its nearest dominator that is on no cycle.
    ceilings: OnceCell<Option<Vec<u32>>>,
    shortcuts: OnceCell<Shortcuts>,
}

impl std::ops::Deref for Original {
    type Target = Dominators;

    fn deref(&self) -> &Dominators {
        &self.dominators
    }
}

impl Original {
    pub(super) fn new(dominators: Rc<Dominators>) -> Original {
        Original { dominators, ceilings: OnceCell::new(), shortcuts: OnceCell::new() }
    }

    /// None if a block is unreachable. LLVM makes phis wherever an edge from one joins a loop, however far up that is.
    fn ceilings(&self) -> Option<&[u32]> {
        let all_reachable = || (0..self.blocks.len() as u32).all(|node| self.tree.is_reachable(node));
        self.ceilings.get_or_init(|| all_reachable().then(|| ceilings(self))).as_deref()
    }

    pub(super) fn is_all_reachable(&self) -> bool {
        self.ceilings().is_some()
    }

    /// A block that is passed before `entry` and never after it, where a search can stop.
    pub(super) fn ceiling(&self, entry: BlockId) -> BlockId {
        self.block(self.ceilings().map_or(0, |ceilings| ceilings[self.number(entry) as usize]))
    }

    pub(super) fn has_shortcuts(&self) -> bool {
        self.blocks.len() >= LEAST_BLOCKS_FOR_SHORTCUTS && self.is_all_reachable()
    }

    /// Where a search for the values of a region can go on from `block`, which is outside it.
    pub(super) fn shortcut(&self, block: BlockId, entry: BlockId, exit: BlockId) -> Option<BlockId> {
        if !self.contains(block) {
            return None;
        }
        self.shortcuts.get_or_init(|| Shortcuts::new(self)).above(self, block, [self.ceiling(entry), entry, exit])
    }
}

fn ceilings(dominators: &Dominators) -> Vec<u32> {
    let mut ceilings = vec![0; dominators.blocks.len()];
    for component in graph::strongly_connected_components(&dominators.edges, 0) {
        if let [node] = component[..]
            && !dominators.edges.successors(node).contains(&node)
        {
            ceilings[node as usize] = node;
        }
    }
    // So far each block on no cycle has itself. Each passes what it has on to those below it.
    let mut pending = vec![(0, 0)];
    while let Some((node, above)) = pending.pop() {
        let below = if std::mem::replace(&mut ceilings[node as usize], above) == node { node } else { above };
        pending.extend(dominators.tree.children(node).iter().map(|&child| (child, below)));
    }
    ceilings
}
