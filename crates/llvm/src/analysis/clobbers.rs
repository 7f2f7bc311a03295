//! Which writes may reach a load. Like LLVM's MemorySSA, it chains all writes and joins the chains where paths meet.

use std::collections::VecDeque;

use lowgate_base::{HashMap, HashSet};

use super::alias::Location;
use super::{AliasRules, Dominators};
use crate::ir::*;

/// How many writes one walk may pass before it takes the next for a clobber.
const WALK_LIMIT: u32 = 100;

/// The state of memory at some point.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum State {
    OnEntry,
    After(InstId),
    /// Where different states meet.
    Join(BlockId),
}

pub struct Clobbers<'a> {
    module: &'a Module,
    dominators: &'a Dominators,
    rules: AliasRules,
    /// For each load and write.
    before: HashMap<InstId, State>,
    at_end: HashMap<BlockId, State>,
}

fn is_write(module: &Module, inst: InstId) -> bool {
    module.may_write_memory(inst)
        && !matches!(module.intrinsic_name(inst), "assume" | "experimental.noalias.scope.decl" | "pseudoprobe")
}

impl<'a> Clobbers<'a> {
    pub fn new(module: &'a Module, dominators: &'a Dominators, rules: AliasRules) -> Clobbers<'a> {
        let writing =
            dominators.blocks.iter().copied().filter(|&block| module.insts(block).any(|inst| is_write(module, inst)));
        let joins: HashSet<BlockId> = dominators.iterated_frontier(writing, |_| true).into_iter().collect();
        let mut clobbers =
            Clobbers { module, dominators, rules, before: HashMap::default(), at_end: HashMap::default() };
        for block in dominators.reverse_postorder() {
            let mut state = if joins.contains(&block) { State::Join(block) } else { clobbers.above(block) };
            for inst in
                module.insts(block).filter(|&inst| matches!(module[inst].op, Op::Load(_)) || is_write(module, inst))
            {
                clobbers.before.insert(inst, state);
                state = if is_write(module, inst) { State::After(inst) } else { state };
            }
            clobbers.at_end.insert(block, state);
        }
        clobbers
    }

    fn above(&self, block: BlockId) -> State {
        self.dominators.immediate_dominator(block).map_or(State::OnEntry, |dominator| self.at_end[&dominator])
    }

    fn incoming(&self, join: BlockId) -> impl Iterator<Item = State> + '_ {
        self.module.predecessors(join).filter_map(|from| self.at_end.get(&from).copied())
    }

    /// A write that may reach the load and that `is_real` accepts.
    pub fn find(&self, load: InstId, is_real: impl Fn(InstId) -> bool) -> Option<InstId> {
        let start = *self.before.get(&load).filter(|_| !self.module.is_invariant(load, self.rules))?;
        // Nearest first: a path without writes may lead all the way to the entry.
        let (mut pending, mut seen) = (VecDeque::from([self.nearest(start, load, true)]), HashSet::default());
        while let Some(state) = pending.pop_front() {
            match state {
                _ if !seen.insert(state) => {}
                State::OnEntry => {}
                State::After(writer) if is_real(writer) => return Some(writer),
                State::After(writer) => pending.push_back(self.nearest(self.before[&writer], load, false)),
                State::Join(block) => pending.extend(self.incoming(block)),
            }
        }
        None
    }

    /// Whether two accesses may be to the same object, at whatever offsets.
    pub fn may_share_object(&self, a: InstId, b: InstId) -> bool {
        let whole = |inst| self.module.location(inst).map(|location| Location { size: None, ..location });
        whole(a).zip(whole(b)).is_none_or(|(a, b)| self.module.may_alias(a, b, self.rules))
    }

    /// Goes up past the writes that leave the load alone, and past each join whose paths hold only such.
    fn nearest(&self, mut state: State, load: InstId, minds_volatility: bool) -> State {
        let module = self.module;
        let is_volatile_load = |inst: InstId| matches!(module[inst].op, Op::Load(access) if access.volatile);
        let mut budget = WALK_LIMIT;
        let mut clobbers = |writer, is_past_join| {
            budget = budget.saturating_sub(1);
            budget == 0
                || (minds_volatility && is_volatile_load(writer) && is_volatile_load(load))
                || module.may_write(writer, load, self.rules, is_past_join)
        };
        let mut is_past_join = false;
        loop {
            is_past_join |= matches!(state, State::Join(_));
            state = match state {
                State::After(writer) if !clobbers(writer, is_past_join) => self.before[&writer],
                State::Join(block) if !self.any_between(block, &mut clobbers) => self.above(block),
                _ => return state,
            };
        }
    }

    /// Whether a write on some path from the dominator of `join` to it clobbers.
    fn any_between(&self, join: BlockId, clobbers: &mut impl FnMut(InstId, bool) -> bool) -> bool {
        let (mut pending, mut seen): (Vec<_>, _) =
            (self.incoming(join).collect(), HashSet::from_iter([State::Join(join), self.above(join)]));
        while let Some(state) = pending.pop() {
            match state {
                _ if !seen.insert(state) => {}
                State::After(writer) if clobbers(writer, true) => return true,
                State::After(writer) => pending.push(self.before[&writer]),
                State::Join(block) => pending.extend(self.incoming(block)),
                State::OnEntry => {}
            }
        }
        false
    }
}
