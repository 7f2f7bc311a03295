//! Finds cycles from the inside out: each header collects the blocks below it that lead back to it.

use lowgate_base::entity::EntityRef;
use lowgate_base::graph::{self, Forest, Graph};

use super::*;
use crate::analysis::Cfg;

impl Cycles {
    /// All cycles, irreducible ones too.
    pub fn all(module: &Module, cfg: &Cfg) -> Cycles {
        if !cfg.has_backward_edge() {
            return Cycles::default();
        }
        let (mut finder, (preorder, extents)) = (Finder::new(module, cfg), depth_first_extents(cfg));
        let is_below = |node: u32, header: u32| {
            let ((number, _), (first, last)) = (extents[node as usize], extents[header as usize]);
            (number != 0).then(|| (first..=last).contains(&number))
        };
        finder.grow_all(cfg, preorder.into_iter().rev(), is_below);
        let order = finder.blocks_as_found(cfg);
        finder.cycles.finish(cfg, order)
    }

    /// The natural loops: those cycles, and parts of cycles, that their header dominates.
    /// Blocks, nested loops and outermost loops are in reverse postorder.
    pub fn loops(module: &Module, dominators: &Dominators) -> Cycles {
        if !dominators.has_backward_edge() {
            return Cycles::default();
        }
        let mut finder = Finder::new(module, dominators);
        let tree = &dominators.tree;
        let is_below = |node, header| tree.is_reachable(node).then(|| tree.dominates(header, node));
        finder.grow_all(dominators, graph::postorder(tree, 0).into_iter(), is_below);
        let (mut loops, mut order) = (finder.cycles, dominators.reverse_postorder());
        loops.roots.clear();
        loops.cycles.values_mut().for_each(|cycle| cycle.children.clear());
        order.retain(|&block| {
            let Some(innermost) = loops.innermost(block) else { return false };
            match loops[innermost].parent {
                _ if loops[innermost].header() != block => {}
                Some(parent) => loops.cycles[parent].children.push(innermost),
                None => loops.roots.push(innermost),
            }
            true
        });
        loops.finish(dominators, order)
    }

    fn finish(mut self, cfg: &Cfg, order: Vec<BlockId>) -> Cycles {
        for (&block, place) in order.iter().zip(0..) {
            self.innermost(block).inspect(|&innermost| self.homes.insert(block, Home { innermost, place }));
        }
        self.order = order;
        let nests = self.preorder();
        for (&id, place) in nests.iter().zip(0..) {
            self.cycles[id].depth = self[id].parent.map_or(1, |parent| self[parent].depth + 1);
            self.cycles[id].places = place..place + 1;
        }
        for id in nests.into_iter().rev() {
            if let Some(&last) = self[id].children.last() {
                self.cycles[id].places.end = self[last].places.end;
            }
        }
        let mut exiting = self.leading_out(|block| cfg.successors(block));
        self.cycles.iter_mut().for_each(|(id, cycle)| cycle.exiting = std::mem::take(&mut exiting[id]));
        self
    }
}

struct Finder<'m> {
    module: &'m Module,
    /// So far, a block's place counts from the header of its innermost cycle.
    cycles: Cycles,
    nesting: Forest,
    /// An outermost cycle's place among the roots, or that of a nested one's header among the blocks of its parent.
    places: SecondaryMap<CycleId, u32>,
    pending: Vec<BlockId>,
}

impl<'m> Finder<'m> {
    fn new(module: &'m Module, cfg: &Cfg) -> Finder<'m> {
        let nesting = Forest::new(cfg.blocks.len());
        let cycles = Cycles { homes: IdTable::with_room_for(&cfg.blocks), ..Cycles::default() };
        Finder { module, cycles, nesting, places: SecondaryMap::new(), pending: Vec::new() }
    }

    /// `is_below` tells whether a block is below a header, both by number. It is `None` for an unreachable block.
    fn grow_all(
        &mut self,
        cfg: &Cfg,
        inside_out: impl Iterator<Item = u32>,
        is_below: impl Fn(u32, u32) -> Option<bool>,
    ) {
        let headers = cfg.headers(|from, to| is_below(from, to) == Some(true));
        for header in inside_out.filter(|&node| headers[node as usize]) {
            self.grow(cfg.block(header), |block| is_below(cfg.number(block), header));
        }
    }

    fn grow(&mut self, header: BlockId, is_below: impl Fn(BlockId) -> Option<bool>) {
        let module = self.module;
        self.pending.extend(module.predecessors(header).filter(|&latch| is_below(latch) == Some(true)));
        let id = self.cycles.cycles.push(Cycle::default());
        let mut cycle = Cycle { entries: SmallVec::from([header]), size: 1, ..Cycle::default() };
        self.cycles.homes.insert(header, Home { innermost: id, place: 0 });
        while let Some(block) = self.pending.pop() {
            let outermost = self.cycles.innermost(block).map(|inner| self.nesting.root_of(inner.as_u32()));
            let reached = match outermost.map(CycleId::from_u32) {
                Some(outermost) if outermost == id => continue,
                Some(child) => {
                    self.nest(child, id, cycle.size);
                    cycle.children.push(child);
                    cycle.size += self.cycles[child].size;
                    &self.cycles[child].entries[..]
                }
                None => {
                    self.cycles.homes.insert(block, Home { innermost: id, place: cycle.size });
                    cycle.size += 1;
                    &[block]
                }
            };
            for &block in reached {
                let mut is_entry = false;
                for previous in module.predecessors(block) {
                    match is_below(previous) {
                        Some(true) => self.pending.push(previous),
                        Some(false) => is_entry = true,
                        None => {}
                    }
                }
                cycle.entries.extend(is_entry.then_some(block));
            }
        }
        self.cycles.cycles[id] = cycle;
        self.places[id] = self.cycles.roots.len() as u32;
        self.cycles.roots.push(id);
    }

    fn nest(&mut self, child: CycleId, parent: CycleId, place: u32) {
        let vacated = std::mem::replace(&mut self.places[child], place);
        self.cycles.roots.swap_remove(vacated as usize);
        if let Some(&moved) = self.cycles.roots.get(vacated as usize) {
            self.places[moved] = vacated;
        }
        self.cycles.cycles[child].parent = Some(parent);
        self.nesting.attach(child.as_u32(), parent.as_u32());
    }

    /// All blocks of cycles, with each nested cycle in one piece where its parent met it.
    fn blocks_as_found(&self, cfg: &Cfg) -> Vec<BlockId> {
        let (mut starts, mut count) = (vec![0; self.cycles.cycles.len()], 0);
        for (id, cycle) in self.cycles.cycles.iter().rev() {
            starts[id.index()] = cycle.parent.map_or(count, |parent| starts[parent.index()] + self.places[id]);
            count += if cycle.parent.is_none() { cycle.size } else { 0 };
        }
        let mut order = vec![BlockId::new(0); count as usize];
        for (block, home) in cfg.blocks.iter().filter_map(|&block| Some((block, self.cycles.homes.get(block)?))) {
            order[(starts[home.innermost.index()] + home.place) as usize] = block;
        }
        order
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
