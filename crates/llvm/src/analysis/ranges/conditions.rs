//! What a branch that is taken says about a value.

use super::arithmetic::binary;
use super::{Interval, Query};
use crate::IntPredicate::{self, *};
use crate::analysis::KnownBits;
use crate::analysis::known_bits::DEPTH;
use crate::{BinaryOp, BlockId, CastOp, Flags, Op, Value};

impl Query<'_> {
    pub(super) fn on_edge(&mut self, value: Value, from: BlockId, to: BlockId) -> Option<Interval> {
        let (module, full) = (self.module, self.full(value));
        let Some(last) = module.terminator(from).filter(|_| !value.is_constant()) else { return Some(full) };
        if let Some(condition) = module.edge_condition(from, to) {
            let direct = self.given(value, condition, true, 0)?;
            let operands = module.operation(value).filter(|_| direct.is_full()).map_or(&[][..], |found| found.1);
            for &operand in operands.iter().take(2).filter(|&&operand| module.types.is_int(module.type_of(operand))) {
                if module.narrow_bits(operand).is_some()
                    && let known = self.given(operand, condition, false, 0)?
                    && known.is_single()
                {
                    return Some(self.folded(value, operand, known));
                }
            }
            return Some(direct);
        }
        let selector = module.operands(last).first().copied().filter(|_| module[last].op == Op::Switch);
        let Some((selector, bits)) = selector.and_then(|selector| Some((selector, module.narrow_bits(selector)?)))
        else {
            return Some(full);
        };
        let is_default = module.operand(last, 1) == to.into();
        let cases = module.switch_cases(last).filter(|case| (case.1 == to) != is_default);
        let cases = cases.filter_map(|case| Some(Interval::only(bits, module.int_value(case.0)?)));
        Some(match (is_default, selector == value) {
            (true, true) => cases.fold(full, |range, case| range.meet(case.complement())),
            (false, true) => cases.fold(Interval::empty(bits), Interval::join),
            (false, false)
                if module.operation(value).is_some_and(|found| found.1.iter().take(2).any(|&own| own == selector)) =>
            {
                cases.map(|case| self.folded(value, selector, case)).fold(Interval::empty(full.bits), Interval::join)
            }
            _ => full,
        })
    }

    /// The one number that a value is when one of its operands is `number`, or else the full interval.
    fn folded(&self, value: Value, operand: Value, number: Interval) -> Interval {
        let (module, full) = (self.module, self.full(value));
        let of = |other| match module.int_value(other) {
            _ if other == operand => number,
            known => known.map_or(full, |known| Interval::only(full.bits, known)),
        };
        let found = match module.operation(value) {
            Some((Op::Binary(op), &[a, b])) => binary(op, Flags::NONE, of(a), of(b)),
            Some((Op::Cast(op), _)) => number.cast(op, full.bits),
            Some((Op::Freeze, _)) => number,
            _ => full,
        };
        if found.is_single() { found } else { full }
    }

    /// What it says about a value that `condition` is `holds`. Only with `looks_further` are the ranges of others used.
    pub(super) fn given(
        &mut self,
        value: Value,
        (condition, holds): (Value, bool),
        looks_further: bool,
        depth: u32,
    ) -> Option<Interval> {
        let (module, full) = (self.module, self.full(value));
        let mut inner = |condition, holds| self.given(value, (condition, holds), looks_further, depth + 1);
        Some(match (module.operation(condition), module.negated(condition), module.connective(condition)) {
            _ if condition == value => Interval::only(1, holds.into()),
            (Some((Op::ICmp(predicate), &[left, right])), ..) => {
                let block = condition.as_inst().filter(|_| looks_further).map(|test| module.block_of(test));
                self.compared(value, if holds { predicate } else { predicate.inverse() }, [left, right], block)?
            }
            (Some((Op::Cast(CastOp::Trunc), &[source])), ..) if source == value => {
                match module.flags_of(condition).contains(Flags::NUW) {
                    true => Interval::only(full.bits, holds.into()),
                    false => Interval::only(full.bits, if holds { 0 } else { u64::MAX }).complement(),
                }
            }
            _ if depth + 1 == DEPTH => full,
            (_, Some(negated), _) => inner(negated, !holds)?,
            (_, _, Some((is_and, [a, b]))) if is_and == holds => inner(a, holds)?.meet(inner(b, holds)?),
            (_, _, Some((_, [a, b]))) => inner(a, holds)?.join(inner(b, holds)?),
            _ => full,
        })
    }

    fn compared(
        &mut self,
        value: Value,
        predicate: IntPredicate,
        [left, right]: [Value; 2],
        block: Option<BlockId>,
    ) -> Option<Interval> {
        let (module, full) = (self.module, self.full(value));
        let only = |number| Interval::only(full.bits, number);
        for (side, predicate, bound) in [(left, predicate, right), (right, predicate.swapped(), left)] {
            let Some(offset) = self.offset_of(side, value, predicate) else { continue };
            let bound = match block {
                Some(block) => self.in_block(bound, block)?.interval(),
                None => module.int_value(bound).map_or(full, only),
            };
            return Some(bound.allowing(predicate).plus(only(offset).negated()));
        }
        if let Some((Op::Binary(BinaryOp::Sub), &[a, b])) = module.operation(value)
            && predicate.is_equality()
            && ([a, b] == [left, right] || [b, a] == [left, right])
        {
            return Some(only(0).allowing(predicate));
        }
        let (Some((op, operands)), Some(bound)) = (module.operation(left), module.int_value(right)) else {
            return Some(full);
        };
        let constant = operands.get(1).and_then(|&operand| module.int_value(operand));
        Some(match (op, constant, predicate) {
            _ if operands.first() != Some(&value) => full,
            (Op::Binary(BinaryOp::And), Some(mask), Eq) => {
                KnownBits { zeros: mask & !bound, ones: mask & bound }.interval(full.bits)
            }
            (Op::Binary(BinaryOp::And), Some(mask), Ne) if mask & bound == bound => {
                Interval::until(full.bits, bound, bound.wrapping_add(mask.isolate_lowest_one())).complement()
            }
            (Op::Binary(BinaryOp::URem) | Op::Cast(CastOp::Trunc), ..) => {
                let part = Interval::only(self.full(left).bits, bound).allowing(predicate);
                if part.is_empty() { full } else { only(part.bounds(false).0 as u64).allowing(Uge) }
            }
            _ => full,
        })
    }

    /// What to add to `value`, so that a comparison that holds of `side` holds of the sum.
    fn offset_of(&self, side: Value, value: Value, predicate: IntPredicate) -> Option<u64> {
        let module = self.module;
        let added = |sum, base| match module.operation(sum)? {
            (Op::Binary(op), &[own, offset]) if own == base => module.int_value(offset).filter(|_| {
                op == BinaryOp::Add || (op == BinaryOp::Or && module.flags_of(sum).contains(Flags::DISJOINT))
            }),
            _ => None,
        };
        let is_bound = match (module.operation(side), predicate) {
            (Some((Op::Binary(BinaryOp::Or), operands)), Ult | Ule)
            | (Some((Op::Binary(BinaryOp::And), operands)), Ugt | Uge) => operands.contains(&value),
            _ => false,
        };
        (side == value)
            .then_some(0)
            .or(added(side, value))
            .or(added(value, side).map(u64::wrapping_neg))
            .or(is_bound.then_some(0))
    }
}
