//! Finds where lanes that parted at a branch meet again.
//!
//! Each target of the branch sends its own label forward. A block that two labels reach is a join, and sends its own.

use std::collections::BTreeSet;

use lowgate_base::graph::{Adjacency, Graph};
use lowgate_base::{HashMap, IndexSet};

use crate::analysis::{CycleId, Cycles, Dominators};
use crate::ir::*;

#[derive(Default)]
pub(super) struct Meetings {
    pub(super) joins: IndexSet<BlockId>,
    /// The exits by which some lanes may leave a cycle while others stay.
    pub(super) cycle_exits: IndexSet<BlockId>,
}

pub(super) struct JoinFinder {
    /// A postorder in which each cycle is contiguous, with its header first.
    order: IndexSet<BlockId>,
    exits: HashMap<CycleId, IndexSet<BlockId>>,
    /// Only if every cycle is reducible.
    frontiers: Option<Adjacency>,
}

impl JoinFinder {
    pub(super) fn new(module: &Module, dominators: &Dominators, cycles: &Cycles) -> JoinFinder {
        let exits: HashMap<_, _> = cycles.all_exits(module);
        let mut order = IndexSet::default();
        // Each block comes with the cycle whose body is being walked.
        let mut pending = vec![(dominators.block(0), None::<CycleId>)];
        while let Some(&(block, scope)) = pending.last() {
            let before = pending.len();
            let nested = cycles.around(block).take_while(|&cycle| Some(cycle) != scope).last();
            let is_open = |next: &BlockId, scope: Option<CycleId>, order: &IndexSet<BlockId>| {
                !order.contains(next) && scope.is_none_or(|scope| cycles.contains(scope, *next))
            };
            match nested {
                _ if order.contains(&block) => {}
                Some(cycle) => pending.extend(
                    exits[&cycle].iter().filter(|exit| is_open(exit, scope, &order)).map(|&exit| (exit, scope)),
                ),
                None => pending.extend(
                    module.successors(block).filter(|next| is_open(next, scope, &order)).map(|next| (next, scope)),
                ),
            }
            if pending.len() == before {
                pending.pop();
                let first = nested.map_or(block, |cycle| cycles[cycle].header());
                if order.insert(first) && nested.is_some() {
                    pending.extend(
                        module
                            .successors(first)
                            .filter(|next| is_open(next, nested, &order))
                            .map(|next| (next, nested)),
                    );
                }
            }
        }
        let frontiers = exits.keys().all(|&cycle| cycles[cycle].is_reducible()).then(|| dominators.frontiers());
        JoinFinder { order, exits, frontiers }
    }

    /// Whether what `block` dominates lies within its cycle, and does not include `from`.
    fn is_sealed(&self, dominators: &Dominators, cycles: &Cycles, block: BlockId, from: BlockId) -> bool {
        let exits = cycles.innermost(block).into_iter().flat_map(|cycle| &self.exits[&cycle]);
        !exits.chain([&from]).any(|&other| dominators.dominates(block, other))
    }

    pub(super) fn find(&self, module: &Module, dominators: &Dominators, cycles: &Cycles, from: BlockId) -> Meetings {
        let mut labels = Labels { order: &self.order, of: HashMap::default(), fresh: BTreeSet::new() };
        let mut meetings = Meetings::default();
        for target in module.successors(from) {
            meetings
                .cycle_exits
                .extend(cycles.innermost(from).filter(|&cycle| !cycles.contains(cycle, target)).map(|_| target));
            meetings.joins.extend(labels.send(target, target));
        }
        let tangle = cycles.around(from).take_while(|&cycle| !cycles[cycle].is_reducible()).last();
        while let Some(block) = labels.fresh.pop_last().map(|index| self.order[index]) {
            // One label alone can meet no other, except by going round an irreducible cycle.
            if labels.fresh.is_empty() && !tangle.is_some_and(|cycle| cycles.contains(cycle, block)) {
                break;
            }
            let label = labels.of[&block];
            match cycles.innermost(block).filter(|&cycle| cycles[cycle].entries == [block]) {
                _ if block == from => {}
                Some(cycle) => {
                    let found =
                        if cycles.contains(cycle, from) { &mut meetings.cycle_exits } else { &mut meetings.joins };
                    found.extend(self.exits[&cycle].iter().filter_map(|&exit| labels.send(exit, label)));
                }
                // All that a block dominates gets its label, which can meet another only at its frontier.
                None if let Some(frontiers) = &self.frontiers
                    && self.is_sealed(dominators, cycles, block, from) =>
                {
                    let frontier = frontiers.successors(dominators.number(block)).iter();
                    meetings.joins.extend(frontier.filter_map(|&next| labels.send(dominators.block(next), label)));
                }
                None => meetings.joins.extend(module.successors(block).filter_map(|next| labels.send(next, label))),
            }
        }
        for cycle in cycles.around(from).filter(|&cycle| !cycles[cycle].is_reducible()) {
            let at_header = labels.of.get(&cycles[cycle].header());
            meetings.cycle_exits.extend(self.exits[&cycle].iter().filter(|&exit| labels.of.get(exit) != at_header));
        }
        meetings
    }
}

struct Labels<'a> {
    order: &'a IndexSet<BlockId>,
    of: HashMap<BlockId, BlockId>,
    /// The places in `order` of the blocks whose label has yet to go on.
    fresh: BTreeSet<usize>,
}

impl Labels<'_> {
    /// Gives the block back if it is a join.
    fn send(&mut self, block: BlockId, label: BlockId) -> Option<BlockId> {
        let old = self.of.get(&block).copied();
        if old == Some(label) {
            return None;
        }
        if old != Some(block) {
            self.fresh.extend(self.order.get_index_of(&block));
        }
        self.of.insert(block, old.map_or(label, |_| block));
        old.map(|_| block)
    }
}
