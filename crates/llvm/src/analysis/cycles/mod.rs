//! The nests of cycles and of natural loops in a function. Orders are LLVM's, because passes act in them.

use std::ops::Range;

use lowgate_base::entity::PrimaryMap;
use lowgate_base::graph::{self, Graph};
use lowgate_base::{HashMap, HashSet, IndexSet, id};

use super::{Cfg, Dominators};
use crate::ir::*;

id!(pub CycleId, "cycle");

#[derive(Clone, Default)]
pub struct Cycle {
    /// The blocks that can be entered from outside; the first is the header.
    pub entries: Vec<BlockId>,
    /// With those of nested cycles, the header first.
    pub blocks: Vec<BlockId>,
    pub parent: Option<CycleId>,
    pub children: Vec<CycleId>,
    /// 1 for an outermost cycle.
    pub depth: u32,
    /// The places in a preorder of this cycle and those nested in it.
    places: Range<u32>,
}

impl Cycle {
    pub fn header(&self) -> BlockId {
        self.entries[0]
    }

    pub fn is_reducible(&self) -> bool {
        self.entries.len() == 1
    }
}

#[derive(Default)]
pub struct Cycles {
    cycles: PrimaryMap<CycleId, Cycle>,
    pub roots: Vec<CycleId>,
    innermost: HashMap<BlockId, CycleId>,
}

impl std::ops::Index<CycleId> for Cycles {
    type Output = Cycle;

    fn index(&self, id: CycleId) -> &Cycle {
        &self.cycles[id]
    }
}

impl Cycles {
    /// All cycles, irreducible ones too.
    pub fn all(module: &Module, cfg: &Cfg) -> Cycles {
        let mut cycles = Cycles::default();
        if !cfg.has_backward_edge() {
            return cycles;
        }
        let (preorder, extents) = depth_first_extents(cfg);
        let extent = |block| extents[cfg.number(block) as usize];
        for header in preorder.into_iter().rev().map(|number| cfg.block(number)) {
            let (first, last) = extent(header);
            cycles.grow(module, header, |block| {
                (extent(block).0 != 0).then(|| (first..=last).contains(&extent(block).0))
            });
        }
        cycles.set_depths();
        cycles
    }

    /// The natural loops: those cycles, and parts of cycles, that their header dominates.
    pub fn loops(module: &Module, dominators: &Dominators) -> Cycles {
        let mut loops = Cycles::default();
        if !dominators.has_backward_edge() {
            return loops;
        }
        for header in graph::postorder(&dominators.tree, 0).into_iter().map(|number| dominators.block(number)) {
            loops.grow(module, header, |block| {
                dominators.is_reachable(block).then(|| dominators.dominates(header, block))
            });
        }
        loops.sort_in_reverse_postorder(dominators);
        loops.set_depths();
        loops
    }

    /// Makes the cycle of `header`, if it has one, from the blocks below it that lead back to it.
    /// `is_below` is `None` for an unreachable block.
    fn grow(&mut self, module: &Module, header: BlockId, is_below: impl Fn(BlockId) -> Option<bool>) {
        let mut pending: Vec<BlockId> =
            module.predecessors(header).filter(|&latch| is_below(latch) == Some(true)).collect();
        if pending.is_empty() {
            return;
        }
        let id = self.cycles.next_key();
        let mut cycle = Cycle { entries: vec![header], blocks: vec![header], ..Cycle::default() };
        self.cycles.push(Cycle::default());
        self.innermost.insert(header, id);
        while let Some(block) = pending.pop() {
            let reached = match self.innermost(block).and_then(|inner| self.ancestors(inner).last()) {
                Some(outermost) if outermost == id => continue,
                Some(child) => {
                    self.roots.iter().rposition(|&root| root == child).map(|index| self.roots.swap_remove(index));
                    self.cycles[child].parent = Some(id);
                    cycle.children.push(child);
                    cycle.blocks.extend(&self[child].blocks);
                    &self[child].entries[..]
                }
                None => {
                    self.innermost.insert(block, id);
                    cycle.blocks.push(block);
                    &[block]
                }
            };
            for &block in reached {
                pending.extend(module.predecessors(block).filter(|&previous| is_below(previous) == Some(true)));
                if module.predecessors(block).any(|previous| is_below(previous) == Some(false)) {
                    cycle.entries.push(block);
                }
            }
        }
        self.cycles[id] = cycle;
        self.roots.push(id);
    }

    /// Puts blocks, nested loops and outermost loops in reverse postorder.
    fn sort_in_reverse_postorder(&mut self, cfg: &Cfg) {
        self.roots.clear();
        self.cycles.values_mut().for_each(|cycle| (cycle.blocks, cycle.children) = Default::default());
        for block in cfg.reverse_postorder() {
            let Some(innermost) = self.innermost(block) else { continue };
            self.append_block(innermost, block);
            match self[innermost].parent {
                _ if self[innermost].header() != block => {}
                Some(parent) => self.cycles[parent].children.push(innermost),
                None => self.roots.push(innermost),
            }
        }
    }

    fn set_depths(&mut self) {
        let order = self.preorder();
        for (&id, place) in order.iter().zip(0..) {
            self.cycles[id].depth = self[id].parent.map_or(1, |parent| self[parent].depth + 1);
            self.cycles[id].places = place..place + 1;
        }
        for id in order.into_iter().rev() {
            if let Some(&last) = self[id].children.last() {
                self.cycles[id].places.end = self[last].places.end;
            }
        }
    }

    /// Adds a block to a cycle and to those around it.
    pub fn append_block(&mut self, id: CycleId, block: BlockId) {
        self.innermost.insert(block, id);
        let mut next = Some(id);
        while let Some(id) = next {
            self.cycles[id].blocks.push(block);
            next = self[id].parent;
        }
    }

    /// Every cycle, each before those nested in it.
    pub fn preorder(&self) -> Vec<CycleId> {
        let (mut pending, mut order): (Vec<_>, _) = (self.roots.iter().rev().copied().collect(), Vec::new());
        while let Some(id) = pending.pop() {
            order.push(id);
            pending.extend(self[id].children.iter().rev());
        }
        order
    }

    pub fn innermost(&self, block: BlockId) -> Option<CycleId> {
        self.innermost.get(&block).copied()
    }

    /// The cycle, then those around it.
    pub fn ancestors(&self, id: CycleId) -> impl Iterator<Item = CycleId> + '_ {
        std::iter::successors(Some(id), |&id| self[id].parent)
    }

    /// The cycles that hold a block, from the inside out.
    pub fn around(&self, block: BlockId) -> impl Iterator<Item = CycleId> + '_ {
        self.innermost(block).into_iter().flat_map(|id| self.ancestors(id))
    }

    /// A cycle encloses itself.
    pub fn encloses(&self, outer: CycleId, inner: CycleId) -> bool {
        self[outer].places.contains(&self[inner].places.start)
    }

    pub fn contains(&self, id: CycleId, block: BlockId) -> bool {
        self.innermost(block).is_some_and(|inner| self.encloses(id, inner))
    }

    /// [`Cycles::exits`] of every cycle, without walking a deep nest once for each level.
    pub fn all_exits(&self, module: &Module) -> HashMap<CycleId, IndexSet<BlockId>> {
        let mut all: HashMap<_, IndexSet<_>> = self.cycles.keys().map(|id| (id, IndexSet::default())).collect();
        for &block in self.innermost.keys() {
            for next in module.successors(block) {
                let left = self.around(block).take_while(|&id| !self.contains(id, next));
                left.for_each(|id| _ = all.entry(id).or_default().insert(next));
            }
        }
        // Several have to be in the order of the cycle's blocks.
        all.iter_mut().filter(|entry| entry.1.len() > 1).for_each(|(&id, exits)| *exits = self.exits(module, id));
        all
    }

    /// The cycles that define a value with a user outside them.
    pub fn with_outside_users(&self, module: &Module) -> HashSet<CycleId> {
        let mut found = HashSet::default();
        for &block in self.innermost.keys() {
            let places = module.insts(block).flat_map(|inst| module.inst_users(inst)).map(|user| module.block_of(user));
            for place in places.filter(|&place| place != block) {
                found.extend(self.around(block).take_while(|&id| !self.contains(id, place)));
            }
        }
        found
    }

    /// The blocks outside the cycle that it branches to.
    pub fn exits(&self, module: &Module, id: CycleId) -> IndexSet<BlockId> {
        self[id]
            .blocks
            .iter()
            .flat_map(|&block| module.successors(block))
            .filter(|&next| !self.contains(id, next))
            .collect()
    }
}

/// A preorder that takes the last successor first, and for each block the first and last number of its subtree.
/// Numbers count from 1.
fn depth_first_extents(cfg: &Cfg) -> (Vec<u32>, Vec<(u32, u32)>) {
    let (mut preorder, mut extents) = (Vec::new(), vec![(0, 0); cfg.blocks.len()]);
    let mut pending = vec![(0, false)];
    while let Some((node, is_leaving)) = pending.pop() {
        let extent = &mut extents[node as usize];
        if is_leaving {
            extent.1 = preorder.len() as u32;
        } else if extent.0 == 0 {
            preorder.push(node);
            extent.0 = preorder.len() as u32;
            pending.push((node, true));
            pending.extend(cfg.edges.successors(node).iter().map(|&next| (next, false)));
        }
    }
    (preorder, extents)
}
