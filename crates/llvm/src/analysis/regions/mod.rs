//! The tree of single-entry, single-exit regions.

use lowgate_base::HashMap;
use lowgate_base::graph::{self, Adjacency, Graph};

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

struct Finder<'a> {
    dominators: &'a Dominators,
    predecessors: Adjacency,
    frontiers: Adjacency,
}

impl Regions {
    pub fn new(dominators: &Dominators) -> Regions {
        let (finder, post_dominators) = (Finder::new(dominators), PostDominators::new(dominators));
        let mut regions = Regions { all: Vec::new(), roots: Vec::new() };
        // For each entry, the innermost and outermost region that begins there.
        let mut nests: HashMap<u32, (usize, usize)> = HashMap::default();
        let mut furthest_exits: HashMap<u32, u32> = HashMap::default();
        for entry in graph::postorder(&dominators.tree, 0) {
            let past = |node: u32| furthest_exits.get(&node).copied().unwrap_or(node);
            let (mut candidate, mut last_exit) = (entry, None);
            while let Some(exit) = post_dominators.immediate(past(candidate)) {
                if finder.is_region(entry, exit) {
                    last_exit = Some(exit);
                    if dominators.edges.successors(entry) != [exit] {
                        let new = regions.add(
                            dominators.block(entry),
                            dominators.block(exit),
                            nests.get(&entry).map(|nest| nest.1),
                        );
                        nests.entry(entry).or_insert((new, new)).1 = new;
                    }
                }
                if !dominators.tree.dominates(entry, exit) {
                    break;
                }
                candidate = exit;
            }
            furthest_exits.extend(last_exit.map(|exit| (entry, furthest_exits.get(&exit).copied().unwrap_or(exit))));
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

    fn nest(&mut self, dominators: &Dominators, nests: &HashMap<u32, (usize, usize)>) {
        let mut pending = vec![(0, None::<usize>)];
        while let Some((node, mut around)) = pending.pop() {
            while let Some(left) = around.filter(|&region| self.all[region].exit == dominators.block(node)) {
                around = self.all[left].parent;
            }
            if let Some(&(innermost, outermost)) = nests.get(&node) {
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

impl<'a> Finder<'a> {
    fn new(dominators: &'a Dominators) -> Finder<'a> {
        Finder { dominators, predecessors: Adjacency::reverse_of(&dominators.edges), frontiers: dominators.frontiers() }
    }

    fn is_region(&self, entry: u32, exit: u32) -> bool {
        let tree = &self.dominators.tree;
        let mut other_joins = self.frontiers.successors(entry).iter().filter(|&&join| join != exit && join != entry);
        if !tree.dominates(entry, exit) {
            return other_joins.next().is_none();
        }
        let is_past_exit = |&from: &u32| !tree.dominates(entry, from) || tree.dominates(exit, from);
        let leaves_by_exit = |&join: &u32| {
            self.frontiers.successors(exit).binary_search(&join).is_ok()
                && self.predecessors.successors(join).iter().all(is_past_exit)
        };
        let is_reentered = |&join: &u32| join != exit && join != entry && tree.dominates(entry, join);
        // Going backwards, an outer loop's own way out is tested before those of all the loops around it.
        other_joins.rev().all(leaves_by_exit) && !self.frontiers.successors(exit).iter().any(is_reentered)
    }
}
