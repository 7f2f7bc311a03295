//! The values that an integer can have at a place, from its definition and from the branches that lead there.
//!
//! As in LLVM, an answer depends on the order of the questions: a loop is cut where the search first meets itself.

mod arithmetic;
mod conditions;

use lowgate_base::IdMap;
use num_bigint::BigInt;

use self::arithmetic::{binary, chosen};
use super::{Interval, choosing_predicate};
use crate::ir::*;

/// How many answers one question may work out. LLVM allows 500 steps, and takes two for each.
const BUDGET: usize = 250;

/// What is known of a value. With no members it is in unreachable code, or only `undef`.
#[derive(Clone, Copy)]
struct Range {
    members: Interval,
    may_be_undef: bool,
}

impl From<Interval> for Range {
    fn from(members: Interval) -> Range {
        Range { members, may_be_undef: false }
    }
}

impl Range {
    fn join(self, other: Range) -> Range {
        Range { members: self.members.join(other.members), may_be_undef: self.may_be_undef || other.may_be_undef }
    }

    fn meet(self, other: Interval) -> Range {
        match self.members {
            members if other.is_full() || (members.is_empty() && !self.may_be_undef) => self,
            members if other.is_empty() || members.is_full() => other.into(),
            members if members.is_single() => self,
            _ if other.is_single() => other.into(),
            members => Range { members: members.meet(other), ..self },
        }
    }

    /// An `undef` can be taken for the only other member, but not for one of several.
    fn interval(self) -> Interval {
        if self.may_be_undef && !self.members.is_single() { Interval::full(self.members.bits) } else { self.members }
    }
}

/// The answers so far. They stay true while a function is edited, as long as it does the same.
#[derive(Default)]
pub struct Ranges {
    answers: IdMap<(Value, BlockId), Range>,
}

impl Ranges {
    /// The least and greatest signed value that an integer can have where `user` is; as in LLVM, 0 and -1 if it has none.
    pub fn signed_range(&mut self, module: &Module, value: Value, user: InstId) -> (BigInt, BigInt) {
        let Some(bits) = module.narrow_bits(value) else {
            let half = BigInt::from(1) << (module.types.scalar_bits(module.type_of(value)) - 1);
            return module.big_value(value, true).map_or((-&half, half - 1), |only| (only.clone(), only));
        };
        let (block, has_assumptions) = (module.block_of(user), module.find_function("llvm.assume").is_some());
        let mut query = Query { module, has_assumptions, answers: &mut self.answers, budget: BUDGET };
        let range = query.in_block(value, block).unwrap_or(Interval::full(bits).into());
        self.answers.insert((value, block), range);
        let found = module.known_bits(value).interval(bits).meet(range.interval());
        let (least, greatest) = if found.is_empty() { (0, -1) } else { found.bounds(true) };
        (least.into(), greatest.into())
    }
}

/// Its methods take integers of up to 64 bits, and give `None` once the budget is spent.
struct Query<'m> {
    module: &'m Module,
    has_assumptions: bool,
    /// While an answer is being worked out it stands here as the full interval.
    answers: &'m mut IdMap<(Value, BlockId), Range>,
    budget: usize,
}

impl Query<'_> {
    fn full(&self, value: Value) -> Interval {
        Interval::full(self.module.types.scalar_bits(self.module.type_of(value)))
    }

    fn in_block(&mut self, value: Value, block: BlockId) -> Option<Range> {
        let (module, full) = (self.module, self.full(value));
        if module.is_undef(value) {
            return Some(Range { members: Interval::empty(full.bits), may_be_undef: true });
        }
        if value.is_constant() {
            return Some(module.int_value(value).map_or(full, |number| Interval::only(full.bits, number)).into());
        }
        if let Some(&known) = self.answers.get(&(value, block)) {
            return Some(known);
        }
        self.budget = self.budget.checked_sub(1)?;
        self.answers.insert((value, block), full.into());
        let range = match value.as_inst() {
            Some(inst) if module.block_of(inst) == block => self.computed(inst),
            _ if module.previous_block(block).is_none() => Some(module.stated_interval(value, full.bits).into()),
            _ => {
                let mut edges = module.predecessors(block).filter(|&from| from != block).map(|from| (value, from));
                self.over_edges(&mut edges, block, full.bits)
            }
        };
        self.answers.remove(&(value, block));
        let mut range = range?;
        // A test may be of the value, or of something that is one step from it.
        let users = module.inst_users(value).take(if self.has_assumptions { BUDGET } else { 0 });
        let tests = users.flat_map(|user| std::iter::once(user).chain(module.inst_users(user))).take(BUDGET);
        for assumption in tests.flat_map(|test| module.inst_users(test)).take(BUDGET) {
            if module.block_of(assumption) == block && module.is_assumption(assumption) {
                range = range.meet(self.given(value, (module.operand(assumption, 0), true), false, 0)?);
            }
        }
        self.answers.insert((value, block), range);
        Some(range)
    }

    fn over_edges(
        &mut self,
        edges: &mut dyn Iterator<Item = (Value, BlockId)>,
        block: BlockId,
        bits: u32,
    ) -> Option<Range> {
        let mut range = Range::from(Interval::empty(bits));
        for (value, from) in edges {
            let allowed = self.on_edge(value, from, block)?;
            range = range.join(if allowed.is_single() {
                allowed.into()
            } else {
                self.in_block(value, from)?.meet(allowed)
            });
            if range.members.is_full() {
                break;
            }
        }
        Some(range)
    }

    fn computed(&mut self, inst: InstId) -> Option<Range> {
        let (module, block, operands) = (self.module, self.module.block_of(inst), self.module.operands(inst));
        let (bits, op) = (self.full(inst.into()).bits, module[inst].op);
        let is_narrow =
            |&operand: &Value| module.types.int_bits(module.type_of(operand)).is_some_and(|bits| bits <= 64);
        let mut of = |index: usize| Some(self.in_block(operands[index], block)?.interval());
        let found = match op {
            Op::Phi => return self.over_edges(&mut module.incoming(inst), block, bits),
            _ if !operands.first().is_some_and(is_narrow) => Interval::full(bits),
            Op::Select => return self.selected(operands[0], [operands[1], operands[2]], block),
            Op::Cast(op) => of(0)?.cast(op, bits),
            Op::Binary(op) => binary(op, module[inst].flags, of(0)?, of(1)?),
            Op::Call(_) => match module.intrinsic_name(inst) {
                "ctpop" => Interval::between(bits, 0, (128 - of(0)?.bounds(false).1.leading_zeros()).into()),
                name => match choosing_predicate(name) {
                    Some(predicate) => chosen(predicate, of(0)?, of(1)?),
                    None => module.limits(inst.into(), false)?,
                },
            },
            _ => Interval::full(bits),
        };
        Some(found.meet(module.stated_interval(inst.into(), bits)).into())
    }

    fn selected(&mut self, condition: Value, arms: [Value; 2], block: BlockId) -> Option<Range> {
        let [a, b] = [self.in_block(arms[0], block)?, self.in_block(arms[1], block)?];
        if let Some(predicate) = self.module.choice(condition, arms) {
            let members = chosen(predicate, a.interval(), b.interval());
            return Some(Range { members, ..a.join(b) });
        }
        if !self.module.is_never_undef(condition) {
            return Some(a.join(b));
        }
        let a = a.meet(self.given(arms[0], (condition, true), false, 0)?);
        Some(a.join(b.meet(self.given(arms[1], (condition, false), false, 0)?)))
    }
}

impl Module {
    /// If a `select` is a minimum, a maximum or the outer half of a clamp: how its result compares with each arm.
    fn choice(&self, condition: Value, arms: [Value; 2]) -> Option<IntPredicate> {
        (0..2).find_map(|arm| {
            let (predicate, tested) = self.comparison_of(condition, arms[arm])?;
            let other = arms[1 - arm];
            let is_clamped = || match self.operation(other) {
                Some((Op::Select, &[inner, a, b])) => [(a, b), (b, a)].iter().any(|&(own, bound)| {
                    own == tested
                        && bound.is_constant()
                        && self.comparison_of(inner, own).is_some_and(|test| test.1 == bound)
                }),
                Some((Op::Call(_), &[own, ..])) => {
                    own == tested && choosing_predicate(self.intrinsic_name(other)).is_some()
                }
                _ => false,
            };
            let is_choice = !predicate.is_equality() && (tested == other || (arms[arm].is_constant() && is_clamped()));
            let predicate = if arm == 0 { predicate } else { predicate.swapped() };
            // Where the two are equal, either is the result.
            is_choice.then(|| match predicate {
                IntPredicate::Ult | IntPredicate::Ugt | IntPredicate::Slt | IntPredicate::Sgt => {
                    predicate.inverse().swapped()
                }
                _ => predicate,
            })
        })
    }
}
