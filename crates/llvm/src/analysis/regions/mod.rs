//! The tree of single-entry, single-exit regions.

mod borders;

use lowgate_base::graph::{self, Graph};

pub(super) use self::borders::Borders;
use self::borders::Fit;
use super::{Dominators, PostDominators};
use crate::ir::*;

/// The blocks from `entry` up to, but without, `exit`.
pub struct Region {
    pub entry: BlockId,
    pub exit: BlockId,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
}

/// The regions that are not made of two smaller ones in a row. The function as a whole is not among them.
pub struct Regions {
    pub all: Vec<Region>,
    pub roots: Vec<usize>,
}

impl Regions {
    pub fn new(dominators: &Dominators) -> Regions {
        let (borders, post_dominators) = (Borders::new(dominators), PostDominators::new(dominators));
        let mut regions = Regions { all: Vec::new(), roots: Vec::new() };
        // For each entry, the innermost and outermost region that begins there.
        let mut nests: Vec<Option<(usize, usize)>> = vec![None; dominators.blocks.len()];
        // For each entry, where the row of regions that begins there ends. Any other block has itself.
        let mut furthest_exits: Vec<u32> = (0..dominators.blocks.len() as u32).collect();
        for entry in graph::postorder(&dominators.tree, 0) {
            let (mut candidate, mut last_exit) = (entry, entry);
            while let Some(exit) = post_dominators.immediate(furthest_exits[candidate as usize]) {
                let fit = borders.fit(entry, exit);
                if fit == Fit::Region {
                    last_exit = exit;
                    if dominators.edges.successors(entry) != [exit] {
                        let nest = &mut nests[entry as usize];
                        let new = regions.add(dominators.block(entry), dominators.block(exit), nest.map(|nest| nest.1));
                        nest.get_or_insert((new, new)).1 = new;
                    }
                }
                if fit == Fit::Leaks || !dominators.tree.dominates(entry, exit) {
                    break;
                }
                candidate = exit;
            }
            furthest_exits[entry as usize] = furthest_exits[last_exit as usize];
        }
        regions.nest(dominators, &nests);
        regions
    }

    fn add(&mut self, entry: BlockId, exit: BlockId, inner: Option<usize>) -> usize {
        let new = self.all.len();
        self.all.push(Region { entry, exit, parent: None, children: inner.into_iter().collect() });
        if let Some(inner) = inner {
            self.all[inner].parent = Some(new);
        }
        new
    }

    fn nest(&mut self, dominators: &Dominators, nests: &[Option<(usize, usize)>]) {
        let mut pending = vec![(0, None::<usize>)];
        while let Some((node, mut around)) = pending.pop() {
            while let Some(left) = around.filter(|&region| self.all[region].exit == dominators.block(node)) {
                around = self.all[left].parent;
            }
            if let Some((innermost, outermost)) = nests[node as usize] {
                self.all[outermost].parent = around;
                around.map_or(&mut self.roots, |parent| &mut self.all[parent].children).push(outermost);
                around = Some(innermost);
            }
            pending.extend(dominators.tree.children(node).iter().rev().map(|&child| (child, around)));
        }
    }

    /// Every region, each before those nested in it.
    pub fn preorder(&self) -> Vec<usize> {
        let (mut pending, mut order): (Vec<_>, _) = (self.roots.iter().rev().copied().collect(), Vec::new());
        while let Some(region) = pending.pop() {
            order.push(region);
            pending.extend(self.all[region].children.iter().rev());
        }
        order
    }
}
