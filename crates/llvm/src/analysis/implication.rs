//! What one condition says about another.

use std::cmp::Ordering;

use super::choosing_predicate;
use super::known_bits::DEPTH;
use crate::BinaryOp::*;
use crate::IntPredicate::{self, *};
use crate::{BlockId, Flags, InstId, Module, Op, Value};

/// `left predicate right`
#[derive(Clone, Copy)]
pub(crate) struct Comparison(pub IntPredicate, pub Value, pub Value);

impl Comparison {
    pub(crate) fn swapped(self) -> Comparison {
        Comparison(self.0.swapped(), self.2, self.1)
    }

    pub(crate) fn inverse(self) -> Comparison {
        Comparison(self.0.inverse(), self.1, self.2)
    }

    /// The same, with "greater" turned into "less".
    fn ascending(self) -> Comparison {
        if matches!(self.0, Ugt | Uge | Sgt | Sge) { self.swapped() } else { self }
    }
}

/// The outcome of `asked` for two numbers of which `known` holds.
pub(crate) fn follows_from(known: IntPredicate, asked: IntPredicate) -> Option<bool> {
    let is_comparable = known.is_equality() || asked.is_equality() || known.is_signed() == asked.is_signed();
    let possible = [Ordering::Less, Ordering::Equal, Ordering::Greater].into_iter().filter(|&order| known.holds(order));
    let mut outcomes = possible.map(|order| asked.holds(order));
    outcomes.next().filter(|&first| is_comparable && outcomes.all(|outcome| outcome == first))
}

impl Module {
    /// The condition of the branch from one block to another, and its value on that way.
    pub(super) fn edge_condition(&self, from: BlockId, to: BlockId) -> Option<(Value, bool)> {
        let (condition, if_true, if_false) = self.conditional_branch(self.terminator(from)?)?;
        (if_true != if_false).then_some((condition, to == if_true))
    }

    /// The condition of the only branch to an instruction's block, and its value there.
    pub(crate) fn guard_of(&self, inst: InstId) -> Option<(Value, bool)> {
        self.edge_condition(self.single_predecessor(self.block_of(inst))?, self.block_of(inst))
    }

    /// Reads an `and` or `or` of booleans, or a `select` that stands for one: whether it is `and`, and the operands.
    pub(crate) fn connective(&self, condition: Value) -> Option<(bool, [Value; 2])> {
        match self.operation(condition).filter(|_| self.narrow_bits(condition) == Some(1))? {
            (Op::Binary(op @ (And | Or)), &[a, b]) => Some((op == And, [a, b])),
            (Op::Select, &[a, ..]) if self.type_of(a) != self.type_of(condition) => None,
            (Op::Select, &[a, b, otherwise]) if self.is_zero(otherwise) => Some((true, [a, b])),
            (Op::Select, &[a, then, b]) if self.is_one(then) => Some((false, [a, b])),
            _ => None,
        }
    }

    /// The value of `asked`, given that `known` is `holds`.
    pub(crate) fn implied(&self, known: Value, holds: bool, asked: Value) -> Option<bool> {
        self.implied_at(known, holds, asked, 0)
    }

    fn implied_at(&self, known: Value, holds: bool, asked: Value, depth: u32) -> Option<bool> {
        let inner = |asked| self.implied_at(known, holds, asked, depth + 1);
        match (self.operation(asked), self.negated(asked), self.connective(asked)) {
            _ if known == asked => Some(holds),
            _ if depth == DEPTH || self.type_of(known) != self.type_of(asked) => None,
            (Some((Op::ICmp(predicate), &[left, right])), ..) => {
                self.implied_comparison_at(known, holds, Comparison(predicate, left, right), depth)
            }
            (_, Some(negated), _) => inner(negated).map(|outcome| !outcome),
            (_, _, Some((is_and, parts))) => parts.into_iter().find_map(|part| inner(part).filter(|&is| is != is_and)),
            _ => None,
        }
    }

    /// The outcome of a comparison, given that `known` is `holds`.
    pub(crate) fn implied_comparison(&self, known: Value, holds: bool, asked: Comparison) -> Option<bool> {
        self.implied_comparison_at(known, holds, asked, 0)
    }

    fn implied_comparison_at(&self, known: Value, holds: bool, asked: Comparison, depth: u32) -> Option<bool> {
        let inner = |known, holds| self.implied_comparison_at(known, holds, asked, depth + 1);
        match (self.operation(known), self.negated(known), self.connective(known)) {
            _ if depth >= DEPTH => None,
            (Some((Op::ICmp(predicate), &[left, right])), ..) if self.type_of(left) == self.type_of(asked.1) => {
                let known = Comparison(predicate, left, right);
                self.follows_from_comparison(if holds { known } else { known.inverse() }, asked)
            }
            (_, Some(negated), _) => inner(negated, !holds),
            (_, _, Some((is_and, parts))) if is_and == holds => parts.into_iter().find_map(|part| inner(part, holds)),
            _ => None,
        }
    }

    fn follows_from_comparison(&self, known: Comparison, asked: Comparison) -> Option<bool> {
        let ways =
            [(known, asked), (known, asked.swapped()), (known.swapped(), asked), (known.swapped(), asked.swapped())];
        let aligned =
            ways.into_iter().filter(|(known, asked)| known.1 == asked.1).min_by_key(|way| way.0.1.is_constant());
        if let Some((Comparison(predicate, _, bound), Comparison(question, _, other))) = aligned {
            let by_limits = || {
                let allowed = self.limits(bound, predicate.is_signed())?.allowing(predicate);
                allowed.compare(question, self.limits(other, question.is_signed())?)
            };
            let outcome = (bound.is_constant() || other.is_constant()).then(by_limits).flatten();
            if outcome.is_some() || bound == other {
                return outcome.or(follows_from(predicate, question));
            }
        }
        // What is below something small is also below something greater.
        let (known, asked) = (known.ascending(), asked.ascending());
        let signed = known.0.is_signed();
        (known.0 == asked.0
            && !known.0.is_equality()
            && self.is_at_most(asked.1, known.1, signed)
            && self.is_at_most(known.2, asked.2, signed))
        .then_some(true)
    }

    /// Whether `low <= high` follows from the operation that makes one of them from the other.
    pub(crate) fn is_at_most(&self, low: Value, high: Value, signed: bool) -> bool {
        let is_natural = |value| self.signed_value(self.splat_lane(value)).is_some_and(|number| number >= 0);
        let (below, above) = if signed { (Sle, Sge) } else { (Ule, Uge) };
        // Whether `result` lies on the side `wanted` of `source`.
        let moves = |result: Value, source: Value, wanted: IntPredicate| match self.operation(result) {
            Some((Op::Binary(op), &[a, b])) if a == source || (b == source && op.is_commutative()) => {
                let (other, flags) = (if a == source { b } else { a }, self.flags_of(result));
                match (op, wanted) {
                    (Or, Uge) | (And | LShr | UDiv | URem, Ule) => true,
                    (Add, Uge) => flags.contains(Flags::NUW),
                    (Add, Sge) => flags.contains(Flags::NSW) && is_natural(other),
                    (Or, Sge) => is_natural(other),
                    _ => false,
                }
            }
            Some((Op::Call(_), &[a, b, _])) => match self.intrinsic_name(result) {
                "usub.sat" => a == source && wanted == Ule,
                "uadd.sat" => [a, b].contains(&source) && wanted == Uge,
                name => [a, b].contains(&source) && choosing_predicate(name) == Some(wanted),
            },
            _ => false,
        };
        low == high || moves(low, high, below) || moves(high, low, above)
    }
}
