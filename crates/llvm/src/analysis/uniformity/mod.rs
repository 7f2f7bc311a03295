//! Which values and branches may differ between the lanes of a wave.

mod joins;

use std::collections::hash_map::Entry;

use lowgate_base::entity::SecondaryMap;
use lowgate_base::{IdMap, IdSet, IndexSet};

use self::joins::JoinFinder;
use super::{CycleId, Cycles, Dominators, SomeBlocks};
use crate::ir::*;

/// What a target knows of a value, whatever its operands are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Divergent,
    Uniform,
    LikeOperands,
}

/// Why a value or branch is divergent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The target says so.
    Source,
    Operand(Value),
    /// A phi where the lanes that this branch parted meet again.
    Join(InstId),
    /// It uses a value from a cycle that lanes leave at different times, because of this branch.
    LateExit(InstId),
    /// It is in a cycle that lanes enter at different blocks, because of this branch.
    Irreducible(InstId),
}

/// What is not known to be divergent, such as an instruction made later, counts as uniform.
#[derive(Default)]
pub struct Uniformity {
    /// Instructions, terminators among them, and arguments.
    causes: IdMap<Value, Cause>,
    pub cycles: Cycles,
    pub assumed_divergent: IndexSet<CycleId>,
    pub with_divergent_exit: IndexSet<CycleId>,
    /// A value, its user outside a cycle with a divergent exit, and that cycle.
    pub late_uses: Vec<(InstId, InstId, CycleId)>,
}

impl Uniformity {
    pub fn new(
        module: &Module,
        function: GlobalId,
        dominators: &Dominators,
        judge: impl Fn(Value) -> Verdict,
    ) -> Uniformity {
        let mut result = Uniformity { cycles: Cycles::all(module, dominators), ..Uniformity::default() };
        result.causes.reserve(dominators.blocks.len() * 4 + 16);
        Spread::new(module, dominators, result).run(function, &judge, true)
    }

    /// What is divergent by its operands alone. That takes in a branch, if any branch is divergent at all.
    pub fn of_data(
        module: &Module,
        function: GlobalId,
        dominators: &Dominators,
        judge: impl Fn(Value) -> Verdict,
    ) -> Uniformity {
        Spread::new(module, dominators, Uniformity::default()).run(function, &judge, false)
    }

    pub fn is_divergent(&self, value: impl Into<Value>) -> bool {
        self.causes.contains_key(&value.into())
    }

    pub fn has_divergent_terminator(&self, module: &Module, block: BlockId) -> bool {
        module.terminator(block).is_some_and(|terminator| self.is_divergent(terminator))
    }

    pub fn cause(&self, value: impl Into<Value>) -> Option<Cause> {
        self.causes.get(&value.into()).copied()
    }

    pub fn is_all_uniform(&self) -> bool {
        self.causes.is_empty()
    }
}

struct Spread<'a> {
    module: &'a Module,
    dominators: &'a Dominators,
    result: Uniformity,
    always_uniform: IdSet<Value>,
    pending: Vec<Value>,
    joins: Option<JoinFinder>,
    escaping: Option<SecondaryMap<CycleId, SomeBlocks>>,
}

impl<'a> Spread<'a> {
    fn new(module: &'a Module, dominators: &'a Dominators, result: Uniformity) -> Spread<'a> {
        let always_uniform = IdSet::default();
        Spread { module, dominators, result, always_uniform, pending: Vec::new(), joins: None, escaping: None }
    }

    fn run(mut self, function: GlobalId, judge: &impl Fn(Value) -> Verdict, parts_lanes: bool) -> Uniformity {
        let module = self.module;
        let values =
            module.function_insts(function).map(Value::Inst).chain(module.args(function).iter().map(|&arg| arg.into()));
        for value in values {
            match judge(value) {
                Verdict::Divergent => self.mark(value, Cause::Source),
                Verdict::Uniform => _ = self.always_uniform.insert(value),
                Verdict::LikeOperands => {}
            }
        }
        while let Some(value) = self.pending.pop() {
            match value {
                Value::Inst(branch) if module[branch].op.is_terminator() => {
                    if parts_lanes {
                        self.part_lanes(branch);
                    }
                }
                _ => module.users(value).for_each(|user| self.mark(user, Cause::Operand(value))),
            }
        }
        self.result
    }

    fn mark(&mut self, value: impl Into<Value>, cause: Cause) {
        let value = value.into();
        if let Entry::Vacant(unmarked) = self.result.causes.entry(value)
            && !self.always_uniform.contains(&value)
        {
            unmarked.insert(cause);
            self.pending.push(value);
        }
    }

    /// Marks what differs between lanes because they took different ways at `branch`.
    fn part_lanes(&mut self, branch: InstId) {
        let (module, block) = (self.module, self.module.block_of(branch));
        if !self.dominators.is_reachable(block) || module.successors(block).nth(1).is_none() {
            return;
        }
        let cycles = &self.result.cycles;
        let finder = self.joins.get_or_insert_with(|| JoinFinder::new(self.dominators, cycles));
        let is_late = |exit| {
            cycle_left(cycles, block, exit).is_some_and(|cycle| self.result.with_divergent_exit.contains(&cycle))
        };
        let meetings = finder.find(module, self.dominators, cycles, block, &is_late);
        let mut tangled = Vec::new();
        for &join in meetings.joins.keys() {
            match self.tangled_cycle(block, join) {
                Some(cycle) => tangled.push(cycle),
                None => module
                    .phis(join)
                    .filter(|&phi| !has_one_value(module, phi))
                    .for_each(|phi| self.mark(phi, Cause::Join(branch))),
            }
        }
        lowgate_base::sort_by_key(&mut tangled, |&cycle| std::cmp::Reverse(self.result.cycles[cycle].depth));
        for cycle in tangled {
            if !self.is_assumed_divergent(cycle) {
                self.result.assumed_divergent.insert(cycle);
                let insts: Vec<InstId> =
                    self.result.cycles.blocks(cycle).flat_map(|block| module.insts(block)).collect();
                insts
                    .into_iter()
                    .filter(|&inst| !module[inst].op.is_terminator())
                    .for_each(|inst| self.mark(inst, Cause::Irreducible(branch)));
            }
        }
        meetings.cycle_exits.keys().iter().for_each(|&exit| self.leave_late(branch, exit));
    }

    fn is_assumed_divergent(&self, cycle: CycleId) -> bool {
        let assumed = &self.result.assumed_divergent;
        !assumed.is_empty() && self.result.cycles.ancestors(cycle).any(|outer| assumed.contains(&outer))
    }

    /// The outermost irreducible cycle in which lanes that part in `from` and meet in `join` may be out of step.
    fn tangled_cycle(&self, from: BlockId, join: BlockId) -> Option<CycleId> {
        let cycles = &self.result.cycles;
        let leads_to_join = |block| self.dominators.properly_dominates(block, join);
        let shared = cycles.around(join).find(|&cycle| cycles.contains(cycle, from));
        let from_inside = shared.filter(|&cycle| !cycles[cycle].is_reducible() && !leads_to_join(from));
        let from_inside = from_inside.and_then(|cycle| {
            cycles.ancestors(cycle).take_while(|&cycle| !leads_to_join(cycles[cycle].header())).last()
        });
        let from_outside = || {
            cycles
                .around(join)
                .take_while(|&cycle| Some(cycle) != shared)
                .last()
                .filter(|&cycle| !cycles[cycle].is_reducible())
        };
        from_inside.or_else(from_outside)
    }

    /// Marks the outside uses of values of the outermost cycle that lanes leave, each in its own time, for `exit`.
    fn leave_late(&mut self, branch: InstId, exit: BlockId) {
        let (module, cycles) = (self.module, &self.result.cycles);
        let Some(cycle) = cycle_left(cycles, module.block_of(branch), exit) else { return };
        if !self.result.with_divergent_exit.insert(cycle) || self.is_assumed_divergent(cycle) {
            return;
        }
        let cycles = &self.result.cycles;
        let escaping = &self.escaping.get_or_insert_with(|| cycles.escaping(module))[cycle];
        if escaping.is_empty() {
            return;
        }
        let exits = cycles.exits(module, cycle);
        let is_inside = |inst: InstId| cycles.contains(cycle, module.block_of(inst));
        let takes_inner_value =
            |&phi: &InstId| module.operands(phi).iter().any(|operand| operand.as_inst().is_some_and(is_inside));
        let mut late: Vec<InstId> =
            exits.iter().flat_map(|&exit| module.phis(exit)).filter(takes_inner_value).collect();
        let dominates_an_exit = self.dominators.properly_dominating_any(exits.into_iter());
        for inst in escaping.iter().filter(|&&block| dominates_an_exit(block)).flat_map(|&block| module.insts(block)) {
            for user in module.inst_users(inst).filter(|&user| !is_inside(user)) {
                late.push(user);
                self.result.late_uses.push((inst, user, cycle));
            }
        }
        late.into_iter().for_each(|user| self.mark(user, Cause::LateExit(branch)));
    }
}

/// The outermost cycle that is left on the way from `from` to `exit`.
fn cycle_left(cycles: &Cycles, from: BlockId, exit: BlockId) -> Option<CycleId> {
    let exit_depth = cycles.innermost(exit).map_or(0, |cycle| cycles[cycle].depth);
    cycles.around(from).take_while(|&cycle| cycles[cycle].depth > exit_depth).last().or(cycles.innermost(from))
}

/// Whether a phi has one value besides itself and `undef`.
fn has_one_value(module: &Module, phi: InstId) -> bool {
    let mut values = module.operands(phi).iter().filter(|&&value| value != phi.into() && !module.is_undef(value));
    values.next().is_none_or(|first| values.all(|value| value == first))
}
