//! Finds where lanes that parted at a branch meet again.
//!
//! Each target of the branch sends its own label forward. A block that two labels reach is a join, and sends its own.

use std::collections::BTreeSet;
use std::collections::hash_map::Entry;

use lowgate_base::entity::SecondaryMap;
use lowgate_base::graph::{Adjacency, Graph};
use lowgate_base::{IdMap, IdSet, ShortMap, ShortSet};

use crate::analysis::{CycleId, Cycles, Dominators, SomeBlocks};
use crate::ir::*;

#[derive(Default)]
pub(super) struct Meetings {
    pub(super) joins: ShortSet<BlockId>,
    /// The exits by which some lanes may leave a cycle while others stay.
    pub(super) cycle_exits: ShortSet<BlockId>,
}

pub(super) struct JoinFinder {
    order: Order,
    exits: SecondaryMap<CycleId, SomeBlocks>,
    /// The blocks that dominate an exit of their innermost cycle.
    above_exits: IdSet<BlockId>,
    /// Only if every cycle is reducible.
    frontiers: Option<Adjacency>,
    /// The joins found so far for the branches of a loop with several exits. What follows from each is found too.
    known: IdSet<(CycleId, BlockId)>,
}

/// A postorder in which each cycle is contiguous, with its header first.
#[derive(Default)]
struct Order {
    blocks: Vec<BlockId>,
    places: IdMap<BlockId, u32>,
}

impl Order {
    fn new(dominators: &Dominators, cycles: &Cycles, exits: &SecondaryMap<CycleId, SomeBlocks>) -> Order {
        let mut order = Order::default();
        // Each block comes with the cycle whose body is being walked.
        let mut pending = vec![(dominators.block(0), None::<CycleId>)];
        let step = |next: BlockId, scope: Option<CycleId>, order: &Order| {
            (!order.places.contains_key(&next) && scope.is_none_or(|scope| cycles.contains(scope, next)))
                .then_some((next, scope))
        };
        while let Some(&(block, scope)) = pending.last() {
            let before = pending.len();
            let nested = cycles.around(block).take_while(|&cycle| Some(cycle) != scope).last();
            match nested {
                _ if order.places.contains_key(&block) => {}
                Some(cycle) => pending.extend(exits[cycle].iter().filter_map(|&exit| step(exit, scope, &order))),
                None => pending.extend(dominators.successors(block).filter_map(|next| step(next, scope, &order))),
            }
            if pending.len() > before {
                continue;
            }
            pending.pop();
            let first = nested.map_or(block, |cycle| cycles[cycle].header());
            if let Entry::Vacant(unplaced) = order.places.entry(first) {
                unplaced.insert(order.blocks.len() as u32);
                order.blocks.push(first);
                let body = dominators.successors(first).filter(|_| nested.is_some());
                pending.extend(body.filter_map(|next| step(next, nested, &order)));
            }
        }
        order
    }
}

/// For each block, by number, those that it does not properly dominate though it dominates a predecessor.
/// It is complete only for a block that dominates no exit of its cycle, which spares a nest the square of its depth.
fn frontiers(dominators: &Dominators, cycles: &Cycles) -> Adjacency {
    let (tree, count) = (&dominators.tree, dominators.blocks.len());
    let predecessors = Adjacency::reverse_of(&dominators.edges);
    let (mut last_join, mut pairs) = (vec![None; count], Vec::new());
    for join in (0..count as u32).filter(|&join| tree.is_reachable(join)) {
        for &from in predecessors.successors(join).iter().filter(|&&from| tree.is_reachable(from)) {
            let from = dominators.block(from);
            let above = cycles.dominators_of(dominators, from, |cycle| !cycles.contains(cycle, from));
            let is_new = |&node: &u32| {
                tree.depth(node) >= tree.depth(join) && last_join[node as usize].replace(join) != Some(join)
            };
            pairs.extend(above.map(|block| dominators.number(block)).take_while(is_new).map(|node| (node, join)));
        }
    }
    Adjacency::from_edges(count, pairs.iter().copied())
}

impl JoinFinder {
    pub(super) fn new(dominators: &Dominators, cycles: &Cycles) -> JoinFinder {
        let (mut exits, mut above_exits) = (SecondaryMap::new(), IdSet::default());
        for (id, _) in cycles.iter() {
            let distinct: ShortSet<BlockId> = cycles.exit_edges(id, |block| dominators.successors(block)).collect();
            exits[id] = distinct.keys().into();
            for nearest in distinct.keys().iter().filter_map(|&exit| dominators.immediate_dominator(exit)) {
                let above = cycles.dominators_of(dominators, nearest, |other| other != id);
                let own = above.take_while(|&block| cycles.contains(id, block));
                own.filter(|&block| cycles.innermost(block) == Some(id))
                    .take_while(|&block| above_exits.insert(block))
                    .for_each(drop);
            }
        }
        let frontiers = cycles.iter().all(|(_, cycle)| cycle.is_reducible()).then(|| frontiers(dominators, cycles));
        JoinFinder {
            order: Order::new(dominators, cycles, &exits),
            exits,
            above_exits,
            frontiers,
            known: IdSet::default(),
        }
    }

    /// Whether what `block` dominates lies within its cycle, and does not include `from`.
    fn is_sealed(&self, dominators: &Dominators, block: BlockId, from: BlockId) -> bool {
        !self.above_exits.contains(&block) && !dominators.dominates(block, from)
    }

    /// Whether a label at an exit of `cycle` can meet the others that leave the cycle only at known joins.
    fn leads_to_known(
        &self,
        module: &Module,
        dominators: &Dominators,
        cycle: CycleId,
        exit: BlockId,
        from: BlockId,
    ) -> bool {
        let is_known = |block| self.known.contains(&(cycle, block));
        let mut frontier = self.frontiers.iter().flat_map(|frontiers| frontiers.successors(dominators.number(exit)));
        is_known(exit)
            || (module.single_predecessor(exit).is_some()
                && self.is_sealed(dominators, exit, from)
                && frontier.all(|&next| is_known(dominators.block(next))))
    }

    /// May leave out joins that it has given before, and exits that `is_late` accepts.
    pub(super) fn find(
        &mut self,
        module: &Module,
        dominators: &Dominators,
        cycles: &Cycles,
        from: BlockId,
        is_late: &dyn Fn(BlockId) -> bool,
    ) -> Meetings {
        let mut labels = Labels { order: &self.order, of: ShortMap::default(), fresh: BTreeSet::new() };
        let mut meetings = Meetings::default();
        for target in dominators.successors(from) {
            meetings
                .cycle_exits
                .extend(cycles.innermost(from).filter(|&cycle| !cycles.contains(cycle, target)).map(|_| target));
            meetings.joins.extend(labels.send(target, target));
        }
        let tangle = cycles.around(from).take_while(|&cycle| !cycles[cycle].is_reducible()).last();
        // A label that comes round to the header goes on to every exit, unless the branch is in the header.
        let wide = cycles
            .innermost(from)
            .filter(|&cycle| self.frontiers.is_some() && self.exits[cycle].len() > 1 && cycles[cycle].header() != from);
        let mut unleft = wide;
        while let Some(block) = labels.fresh.pop_last().map(|place| self.order.blocks[place as usize]) {
            // One label alone can meet no other, except by going round an irreducible cycle.
            if labels.fresh.is_empty() && !tangle.is_some_and(|cycle| cycles.contains(cycle, block)) {
                break;
            }
            // The last label in a loop need not go round it, if it can only meet the others where that is known.
            let mut others = labels.fresh.iter().rev().map(|&place| self.order.blocks[place as usize]).peekable();
            if let Some(cycle) =
                unleft.take_if(|cycle| others.peek().is_some_and(|&next| !cycles.contains(*cycle, next)))
                && others.all(|exit| is_late(exit) && self.leads_to_known(module, dominators, cycle, exit, from))
            {
                break;
            }
            let label = *labels.of.get(block).expect("a fresh block has a label");
            match cycles.innermost(block).filter(|&cycle| cycles[cycle].entries[..] == [block]) {
                _ if block == from => {}
                Some(cycle) => {
                    let found =
                        if cycles.contains(cycle, from) { &mut meetings.cycle_exits } else { &mut meetings.joins };
                    found.extend(self.exits[cycle].iter().filter_map(|&exit| labels.send(exit, label)));
                }
                // All that a block dominates gets its label, which can meet another only at its frontier.
                None if let Some(frontiers) = &self.frontiers
                    && self.is_sealed(dominators, block, from) =>
                {
                    let frontier = frontiers.successors(dominators.number(block)).iter();
                    meetings.joins.extend(frontier.filter_map(|&next| labels.send(dominators.block(next), label)));
                }
                None => meetings.joins.extend(dominators.successors(block).filter_map(|next| labels.send(next, label))),
            }
        }
        wide.inspect(|&cycle| meetings.joins.keys().iter().for_each(|&join| _ = self.known.insert((cycle, join))));
        let around = cycles.around(from).take_while(|_| self.frontiers.is_none());
        for cycle in around.filter(|&cycle| !cycles[cycle].is_reducible()) {
            let at_header = labels.of.get(cycles[cycle].header());
            meetings
                .cycle_exits
                .extend(self.exits[cycle].iter().filter(|&&exit| labels.of.get(exit) != at_header).copied());
        }
        meetings
    }
}

struct Labels<'a> {
    order: &'a Order,
    of: ShortMap<BlockId, BlockId>,
    /// The places in `order` of the blocks whose label has yet to go on.
    fresh: BTreeSet<u32>,
}

impl Labels<'_> {
    /// Gives the block back if it is a join.
    fn send(&mut self, block: BlockId, label: BlockId) -> Option<BlockId> {
        let old = self.of.get(block).copied();
        if old == Some(label) {
            return None;
        }
        if old != Some(block) {
            self.fresh.extend(self.order.places.get(&block));
        }
        self.of.insert(block, old.map_or(label, |_| block));
        old.map(|_| block)
    }
}
