//! Chains a region's nodes in their order, with a way round each that may not run and a way back for each loop.

use lowgate_base::ShortSet;
use lowgate_llvm::{BlockId, InstId, Module, NodeId, Position, TypeId};

use super::Few;
use super::nodes::Nodes;
use super::phis::PhiEdits;
use super::predicates::Predicates;

/// What wiring made. Its branches have no conditions yet.
#[derive(Default)]
pub(super) struct Flow {
    pub(super) blocks: ShortSet<BlockId>,
    /// Each branch that may skip a node, with that node.
    pub(super) skips: Few<(InstId, usize)>,
    /// Each branch that ends a loop, with the node that it leads back to.
    pub(super) latches: Few<(InstId, usize)>,
    /// The first blocks of the loops that now begin at a block before them.
    pub(super) displaced_loops: Vec<BlockId>,
    pub(super) phis: PhiEdits,
}

/// A construct that is begun and not finished.
enum Open {
    /// The nodes that only run after `first` belong inside; then control goes on to `after`.
    If {
        first: usize,
        after: BlockId,
        loop_end: Option<usize>,
    },
    Loop {
        first: usize,
        start: BlockId,
        end: usize,
        may_use_exit: bool,
    },
}

struct Wirer<'a> {
    module: &'a mut Module,
    nodes: &'a mut Nodes,
    predicates: &'a Predicates,
    flow: Flow,
    /// The nodes before this one are wired.
    next: usize,
    /// How many of its edges come from under an `if` that is finished, and so from under those around it.
    covered: usize,
    /// The node whose way out is still to be decided.
    tail: Option<usize>,
    open: Few<Open>,
}

/// `owns_exit` says whether the region is the only way to its exit, which may then serve as its last `Flow` block.
pub(super) fn wire(module: &mut Module, nodes: &mut Nodes, predicates: &Predicates, owns_exit: bool) -> Flow {
    let mut wirer =
        Wirer { module, nodes, predicates, flow: Flow::default(), next: 0, covered: 0, tail: None, open: Few::new() };
    loop {
        let has_more = wirer.next < wirer.nodes.original_count;
        match wirer.open.last() {
            None if has_more => wirer.begin(owns_exit, None),
            None => break,
            Some(&Open::If { first, loop_end, .. }) if has_more && loop_end.is_none_or(|end| end >= wirer.next) => {
                if wirer.only_follows(first) {
                    wirer.begin(false, loop_end)
                } else {
                    wirer.finish()
                }
            }
            Some(&Open::Loop { end, .. }) if end >= wirer.next => wirer.begin(false, Some(end)),
            Some(_) => wirer.finish(),
        }
    }
    wirer.lead_to(wirer.nodes.exit, false);
    wirer.flow
}

impl Wirer<'_> {
    /// Whether every edge into the next node comes from under `first`.
    fn only_follows(&mut self, first: usize) -> bool {
        let sources = &self.predicates.forward[self.next].keys()[self.covered..];
        let outside = sources.iter().position(|&source| !self.nodes.dominates(first, source));
        self.covered += outside.unwrap_or(0);
        outside.is_none()
    }

    /// Whether the next node runs whenever the tail has.
    fn always_runs(&self) -> bool {
        let edges = &self.predicates.forward[self.next];
        self.tail.is_none_or(|tail| {
            edges.values().iter().all(|edge| self.module.is_one(edge.value))
                && edges.keys().iter().any(|&source| self.nodes.dominates(source, tail))
        })
    }

    fn begin(&mut self, mut may_use_exit: bool, mut loop_end: Option<usize>) {
        let (node, entry) = (self.next, self.nodes.all[self.next].entry);
        if let Some(end) = self.predicates.loop_ends[node] {
            let start = if self.always_runs() { entry } else { self.branching_block(true).0 };
            self.open.push(Open::Loop { first: node, start, end, may_use_exit });
            (may_use_exit, loop_end) = (false, Some(end));
        }
        let always_runs = self.always_runs();
        (self.next, self.covered) = (self.next + 1, 0);
        if always_runs {
            self.lead_to(entry, true);
        } else {
            let (from, location) = self.branching_block(false);
            let after = self.landing_block(from, may_use_exit);
            let branch = self.branch(from, location, entry, after);
            self.flow.skips.push((branch, node));
            self.flow.phis.add_edge(self.module, from, entry);
            self.tail.inspect(|&tail| self.nodes.set_dominator(node, tail));
            self.open.push(Open::If { first: node, after, loop_end });
        }
        self.tail = Some(node);
    }

    fn finish(&mut self) {
        let after = match self.open.pop() {
            Some(Open::If { after, .. }) => {
                self.lead_to(after, false);
                after
            }
            Some(Open::Loop { first, start, may_use_exit, .. }) => {
                let (latch, location) = self.branching_block(false);
                let after = self.landing_block(latch, may_use_exit);
                let branch = self.branch(latch, location, after, start);
                let back_to = self.nodes.of(start).unwrap_or(first);
                self.flow.latches.push((branch, back_to));
                self.flow.displaced_loops.extend((back_to != first).then(|| self.nodes.all[first].entry));
                self.flow.phis.add_edge(self.module, latch, start);
                after
            }
            None => return,
        };
        self.tail = self.nodes.of(after);
    }

    fn branch(&mut self, from: BlockId, location: Option<NodeId>, if_true: BlockId, if_false: BlockId) -> InstId {
        let unknown = self.module.poison(TypeId::I1);
        self.module.build(Position::End(from)).with_location(location).cond_br(unknown, if_true, if_false)
    }

    fn new_flow(&mut self, dominator: usize) -> usize {
        let below =
            if self.next < self.nodes.original_count { self.nodes.all[self.next].entry } else { self.nodes.exit };
        let block = self.module.create_block(self.module[below].function(), "Flow", Some(below));
        self.flow.blocks.insert(block);
        self.nodes.add_flow(block, dominator)
    }

    /// Makes the tail a block with no terminator: the block that it is, if that will do, or a new one after it.
    fn branching_block(&mut self, must_be_empty: bool) -> (BlockId, Option<NodeId>) {
        let tail = self.tail.expect("a node that may be skipped, or a loop's end, has one before it");
        let block = self.nodes.all[tail].entry;
        if self.nodes.all[tail].inner_exit.is_none() {
            let location = self.remove_terminator(block);
            if !must_be_empty || self.module.first_non_phi(block).is_none() {
                return (block, location);
            }
        }
        let flow = self.new_flow(tail);
        self.lead_to(self.nodes.all[flow].entry, true);
        self.tail = Some(flow);
        (self.nodes.all[flow].entry, None)
    }

    /// Where control goes on after the branch that will end `from`, the tail.
    fn landing_block(&mut self, from: BlockId, may_use_exit: bool) -> BlockId {
        if may_use_exit && self.next == self.nodes.original_count {
            self.flow.phis.add_edge(self.module, from, self.nodes.exit);
            return self.nodes.exit;
        }
        let flow = self.new_flow(self.tail.unwrap_or(0));
        self.nodes.all[flow].entry
    }

    fn remove_terminator(&mut self, block: BlockId) -> Option<NodeId> {
        let terminator = self.module.terminator(block)?;
        for target in self.module.successors(block).collect::<Few<_>>() {
            self.flow.phis.remove_edge(self.module, block, target);
        }
        self.module.erase_inst(terminator);
        self.module[terminator].location.expand()
    }

    /// Sends every way out of the tail to `target`.
    fn lead_to(&mut self, target: BlockId, becomes_dominator: bool) {
        let Some(tail) = self.tail else { return };
        let block = self.nodes.all[tail].entry;
        if let Some(old) = self.nodes.all[tail].inner_exit {
            let leaving = self.module.predecessors(old).filter(|&from| self.nodes.of(from) == Some(tail));
            for &from in leaving.take(self.nodes.all[tail].ways_out).collect::<ShortSet<_>>().keys() {
                let edges = self.module.successors(from).filter(|&next| next == old).count();
                self.flow.phis.remove_edge(self.module, from, old);
                self.module
                    .terminator(from)
                    .inspect(|&terminator| self.module.replace_operand(terminator, old, target));
                (0..edges).for_each(|_| self.flow.phis.add_edge(self.module, from, target));
            }
            self.nodes.all[tail].inner_exit = Some(target);
        } else {
            let (span, location) =
                (self.module.terminator(block).map(|old| self.module.span(old)), self.remove_terminator(block));
            let mut builder = self.module.build(Position::End(block)).with_location(location);
            builder.span = span.unwrap_or_default();
            builder.br(target);
            self.flow.phis.add_edge(self.module, block, target);
        }
        self.nodes.of(target).filter(|_| becomes_dominator).inspect(|&node| self.nodes.set_dominator(node, tail));
    }
}
