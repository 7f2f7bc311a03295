//! Which writes may reach a load. Like LLVM's MemorySSA, it chains all writes and joins the chains where paths meet.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};

use lowgate_base::{HashMap, HashSet, IndexSet};

use super::alias::{Detail, Location, ReadClass, Rivalry};
use super::rivals::Rivals;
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
    pub module: &'a Module,
    dominators: &'a Dominators,
    rules: AliasRules,
    /// For each load and write, with its number in reverse postorder.
    before: HashMap<InstId, (State, usize)>,
    writers: Vec<InstId>,
    rivals: OnceCell<Rivals>,
    at_end: HashMap<BlockId, State>,
    /// The states that meet at each join.
    incoming: HashMap<BlockId, Vec<State>>,
    is_real: fn(&Clobbers, InstId, InstId) -> bool,
    classes: RefCell<IndexSet<ReadClass>>,
    /// What earlier searches found from the state at which they began, for each class of loads.
    found: RefCell<HashMap<(State, usize), Option<InstId>>>,
}

fn is_write(module: &Module, inst: InstId) -> bool {
    module.may_write_memory(inst)
        && !matches!(module.intrinsic_name(inst), "assume" | "experimental.noalias.scope.decl" | "pseudoprobe")
}

impl<'a> Clobbers<'a> {
    /// `is_real` says whether a write that may clobber a load counts. Of the load it may ask [`Self::may_share_object`].
    pub fn new(
        module: &'a Module,
        dominators: &'a Dominators,
        rules: AliasRules,
        is_real: fn(&Clobbers, InstId, InstId) -> bool,
    ) -> Clobbers<'a> {
        let writing =
            dominators.blocks.iter().copied().filter(|&block| module.insts(block).any(|inst| is_write(module, inst)));
        let joins: HashSet<BlockId> = dominators.iterated_frontier(writing, |_| true).into_iter().collect();
        let mut clobbers = Clobbers {
            module,
            dominators,
            rules,
            before: HashMap::default(),
            writers: Vec::new(),
            rivals: OnceCell::new(),
            at_end: HashMap::default(),
            incoming: HashMap::default(),
            is_real,
            classes: RefCell::default(),
            found: RefCell::default(),
        };
        for block in dominators.reverse_postorder() {
            let mut state = if joins.contains(&block) { State::Join(block) } else { clobbers.above(block) };
            for inst in
                module.insts(block).filter(|&inst| matches!(module[inst].op, Op::Load(_)) || is_write(module, inst))
            {
                clobbers.before.insert(inst, (state, clobbers.before.len()));
                if is_write(module, inst) {
                    state = State::After(inst);
                    clobbers.writers.push(inst);
                }
            }
            clobbers.at_end.insert(block, state);
        }
        for join in joins {
            let states: IndexSet<State> =
                module.predecessors(join).filter_map(|from| clobbers.at_end.get(&from).copied()).collect();
            clobbers.incoming.insert(join, states.into_iter().collect());
        }
        clobbers
    }

    fn above(&self, block: BlockId) -> State {
        self.dominators.immediate_dominator(block).map_or(State::OnEntry, |dominator| self.at_end[&dominator])
    }

    /// [`Self::find`] for each load. They are taken along the control flow, so that each search ends at the one before.
    pub fn find_all(&self, loads: &[InstId]) -> Vec<Option<InstId>> {
        let mut order: Vec<usize> = (0..loads.len()).collect();
        lowgate_base::sort_by_key(&mut order, |&index| self.before.get(&loads[index]).map(|before| before.1));
        let mut writers = vec![None; loads.len()];
        order.into_iter().for_each(|index| writers[index] = self.find(loads[index]));
        writers
    }

    /// A real write that may reach the load.
    pub fn find(&self, load: InstId) -> Option<InstId> {
        let module = self.module;
        let (start, _) = *self.before.get(&load).filter(|_| !module.is_invariant(load, self.rules))?;
        let start = match self.nearest(start, load, true, &|_| {}) {
            State::OnEntry => return None,
            State::After(writer) if (self.is_real)(self, writer, load) => return Some(writer),
            start => start,
        };
        let rivalry = match self.rival(load) {
            Some(Break(writer)) if (self.is_real)(self, writer, load) => return Some(writer),
            Some(Continue(rivalry)) => rivalry,
            _ => Rivalry::Unknown,
        };
        let details = [Detail::Space, Detail::Tags, Detail::Object, Detail::Pointer];
        let classes =
            details.map(|detail| self.classes.borrow_mut().insert_full(module.read_class(load, detail, rivalry)).0);
        let needed = Cell::new(Detail::Space);
        let known = |state| {
            let found = self.found.borrow();
            let (detail, &writer) = details
                .into_iter()
                .find_map(|detail| Some((detail, found.get(&(state, classes[detail as usize]))?)))?;
            needed.set(needed.get().max(detail));
            Some(writer)
        };
        let note = |writer| {
            if needed.get() < Detail::Pointer {
                needed.set(needed.get().max(module.detail_needed(writer, load, self.rules)));
            }
        };
        let writer = self.search(start, load, known, &note);
        self.found.borrow_mut().insert((start, classes[needed.get() as usize]), writer);
        writer
    }

    /// A write through the load's base that reaches and clobbers it, if there is any. None if a search has to tell.
    fn rival(&self, load: InstId) -> Option<ControlFlow<InstId, Rivalry>> {
        let module = self.module;
        if self.writers.len() <= WALK_LIMIT as usize {
            return None;
        }
        let rivals = self.rivals.get_or_init(|| Rivals::new(module, self.dominators, self.writers.iter().copied()));
        let (writers, rivalry) = rivals.of(module, load)?;
        for writer in writers {
            let (from, to) = (module.block_of(writer), module.block_of(load));
            if module.may_write(writer, load, self.rules, false)
                && ((from == to && self.before[&writer].1 < self.before[&load].1)
                    || rivals.has_path(self.dominators, from, to)?)
            {
                return Some(Break(writer));
            }
        }
        Some(Continue(rivalry))
    }

    /// Nearest first: a path without writes may lead all the way to the entry. `note` sees each write that is weighed.
    fn search(
        &self,
        start: State,
        load: InstId,
        known: impl Fn(State) -> Option<Option<InstId>>,
        note: &impl Fn(InstId),
    ) -> Option<InstId> {
        let (mut passed, mut seen) = (VecDeque::new(), HashSet::default());
        let mut single = [start];
        let mut next = &single[..];
        loop {
            for &state in next.iter().filter(|&&state| seen.insert(state)) {
                match (known(state), state) {
                    (Some(Some(writer)), _) => return Some(writer),
                    (Some(None), _) => {}
                    (None, State::After(writer)) => {
                        note(writer);
                        if (self.is_real)(self, writer, load) {
                            return Some(writer);
                        }
                        passed.push_back(state);
                    }
                    (None, _) => passed.push_back(state),
                }
            }
            next = match passed.pop_front()? {
                State::OnEntry => &[],
                State::Join(block) => &self.incoming[&block],
                State::After(writer) => {
                    single = [self.nearest(self.before[&writer].0, load, false, note)];
                    &single
                }
            };
        }
    }

    /// Whether two accesses may be to the same object, at whatever offsets.
    pub fn may_share_object(&self, a: InstId, b: InstId) -> bool {
        let whole = |inst| self.module.location(inst).map(|location| Location { size: None, ..location });
        whole(a).zip(whole(b)).is_none_or(|(a, b)| self.module.may_alias(a, b, self.rules))
    }

    /// Goes up past the writes that leave the load alone, and past each join whose paths hold only such.
    fn nearest(&self, mut state: State, load: InstId, minds_volatility: bool, note: &impl Fn(InstId)) -> State {
        let module = self.module;
        let is_volatile_load = |inst: InstId| matches!(module[inst].op, Op::Load(access) if access.volatile);
        let mut budget = WALK_LIMIT;
        let mut clobbers = |writer, is_past_join| {
            note(writer);
            budget = budget.saturating_sub(1);
            budget == 0
                || (minds_volatility && is_volatile_load(writer) && is_volatile_load(load))
                || module.may_write(writer, load, self.rules, is_past_join)
        };
        let mut is_past_join = false;
        loop {
            is_past_join |= matches!(state, State::Join(_));
            state = match state {
                State::After(writer) if !clobbers(writer, is_past_join) => self.before[&writer].0,
                State::Join(block) if !self.any_between(block, &mut clobbers) => self.above(block),
                _ => return state,
            };
        }
    }

    /// Whether a write on some path from the dominator of `join` to it clobbers.
    fn any_between(&self, join: BlockId, clobbers: &mut impl FnMut(InstId, bool) -> bool) -> bool {
        let mut pending: Vec<&[State]> = vec![&self.incoming[&join]];
        let mut seen = HashSet::from_iter([State::Join(join), self.above(join)]);
        while let Some(states) = pending.pop() {
            let Some((&state, others)) = states.split_last() else { continue };
            pending.push(others);
            match state {
                _ if !seen.insert(state) => {}
                State::After(writer) if clobbers(writer, true) => return true,
                State::After(writer) => pending.push(std::slice::from_ref(&self.before[&writer].0)),
                State::Join(block) => pending.push(&self.incoming[&block]),
                State::OnEntry => {}
            }
        }
        false
    }
}
