//! Simplifying comparisons of integers and pointers.

use std::cmp::Ordering;

use super::Query;
use crate::BinaryOp::*;
use crate::IntPredicate::{self, *};
use crate::analysis::{Comparison, Interval, follows_from};
use crate::{CastOp, Flags, Module, Op, TypeId, Value, sign_extend};

fn unsigned(predicate: IntPredicate) -> IntPredicate {
    [Eq, Ne, Ugt, Uge, Ult, Ule, Ugt, Uge, Ult, Ule][predicate as usize]
}

impl Module {
    pub(super) fn simplify_icmp(&mut self, asked: Comparison, ty: TypeId, query: Query) -> Option<Value> {
        let asked @ Comparison(predicate, left, right) = if asked.1.is_constant() { asked.swapped() } else { asked };
        let outcome = match () {
            () if self.is_poison(right) => return Some(self.poison(ty)),
            () if self.is_undef(right) && predicate.is_equality() => return Some(self.undef(ty)),
            () if left == right || self.is_undef(right) => Some(predicate.holds(Ordering::Equal)),
            () => self
                .compare_with_zero(asked)
                .or_else(|| self.compare_limits(asked))
                .or_else(|| self.compare_operations(asked))
                .or_else(|| self.compare_operations(asked.swapped()))
                .or_else(|| query.guard(self).and_then(|(guard, holds)| self.implied_comparison(guard, holds, asked)))
                .or_else(|| self.compare_pointers(asked)),
        };
        outcome
            .map(|holds| self.const_uint(ty, holds.into()))
            .or_else(|| self.tested_boolean(asked))
            .or_else(|| {
                let (query, inner) =
                    (query.deeper()?, self.without_casts(asked).or_else(|| self.without_addend(asked))?);
                self.try_icmp(inner, query)
            })
            .or_else(|| self.simplify_each_choice(Op::ICmp(predicate), ty, [left, right], query))
    }

    fn try_icmp(&mut self, Comparison(predicate, left, right): Comparison, query: Query) -> Option<Value> {
        let ty = self.types.with_scalar(self.type_of(left), TypeId::I1);
        self.simplify_within(Op::ICmp(predicate), Flags::NONE, ty, &[left, right], query)
    }

    /// The outcome of a comparison that is in no instruction.
    pub(super) fn decide(&mut self, asked: Comparison, query: Query) -> Option<bool> {
        let outcome = self.try_icmp(asked, query)?;
        self.lane_value(outcome).map(|holds| holds == 1)
    }

    /// The boolean that a comparison merely repeats.
    fn tested_boolean(&self, Comparison(predicate, left, right): Comparison) -> Option<Value> {
        let bound = self.lane_value(right).filter(|_| self.narrow_bits(left) == Some(1))?;
        let set = Interval::only(1, 1).compare(predicate, Interval::only(1, bound))?;
        if set { Some(left) } else { self.negated(left) }
    }

    fn compare_with_zero(&self, Comparison(predicate, left, right): Comparison) -> Option<bool> {
        let is_negative = || self.known_bits(left).sign(self.narrow_bits(left)?);
        let order = match predicate {
            Uge if self.is_one(right) => return self.is_non_zero(left).then_some(true),
            _ if !self.is_zero(right) => return None,
            Ult | Uge => Ordering::Greater,
            Eq | Ne | Ugt | Ule => self.is_non_zero(left).then_some(Ordering::Greater)?,
            _ if is_negative()? => Ordering::Less,
            _ => (matches!(predicate, Slt | Sge) || self.is_non_zero(left)).then_some(Ordering::Greater)?,
        };
        Some(predicate.holds(order))
    }

    fn compare_limits(&self, Comparison(predicate, left, right): Comparison) -> Option<bool> {
        let bits = self.narrow_bits(left)?;
        let Some(bound) = self.lane_value(right) else {
            return self.stated_interval(left, bits).compare(predicate, self.stated_interval(right, bits));
        };
        let limits = match self.operation(left) {
            Some((Op::Cast(op @ (CastOp::ZExt | CastOp::SExt)), &[source])) => {
                let (least, greatest) = Interval::full(self.narrow_bits(source)?).bounds(op == CastOp::SExt);
                Interval::between(bits, least, greatest)
            }
            _ => self.limits(left, predicate.is_signed())?,
        };
        limits.compare(predicate, Interval::only(bits, bound))
    }

    /// What follows from how the left side is computed from the right one.
    fn compare_operations(&self, Comparison(predicate, left, right): Comparison) -> Option<bool> {
        let is_remainder = self.binary_operands(left, URem).is_some_and(|[_, divisor]| divisor == right);
        let known = match () {
            () if is_remainder => Ult,
            () if predicate.is_equality() => {
                (!self.is_zero(left) && !self.is_zero(right) && self.differ(left, right)).then_some(Ne)?
            }
            () if predicate.is_signed() => self.is_at_most(left, right, true).then_some(Sle)?,
            () => self.is_at_most(left, right, false).then_some(Ule)?,
        };
        follows_from(known, predicate)
    }

    /// The same comparison between what the two sides were cast from.
    fn without_casts(&mut self, Comparison(predicate, left, right): Comparison) -> Option<Comparison> {
        let (Op::Cast(op), &[source]) = self.operation(left)? else { return None };
        let from = self.type_of(source);
        let other = match (op, self.operands_if(right, Op::Cast(op))) {
            (CastOp::PtrToInt, _) if self.size_in_bits(from) != self.size_in_bits(self.type_of(left)) => return None,
            (CastOp::PtrToInt | CastOp::ZExt | CastOp::SExt, Some(&[other])) if self.type_of(other) == from => other,
            (CastOp::PtrToInt, None) if self.is_zero(right) => self.const_zero(from),
            (CastOp::ZExt | CastOp::SExt, None) => {
                let (number, bits) = (self.lane_value(right)?, self.narrow_bits(right)?);
                let number = if op == CastOp::SExt { sign_extend(number, bits).into() } else { i128::from(number) };
                let (least, greatest) = Interval::full(self.narrow_bits(source)?).bounds(op == CastOp::SExt);
                (least..=greatest).contains(&number).then(|| self.const_int(from, number as i64))?
            }
            _ => return None,
        };
        Some(Comparison(if op == CastOp::ZExt { unsigned(predicate) } else { predicate }, source, other))
    }

    /// The same comparison without a term that both sides add, if neither wraps.
    fn without_addend(&mut self, Comparison(predicate, left, right): Comparison) -> Option<Comparison> {
        if [left, right].iter().all(|&side| self.binary_operands(side, Add).is_none()) {
            return None;
        }
        let zero = self.const_zero(self.type_of(left));
        let needed = if predicate.is_signed() { Flags::NSW } else { Flags::NUW };
        let splits = |side: Value| {
            let terms = self.binary_operands(side, Add);
            let terms = terms.filter(|_| predicate.is_equality() || self.flags_of(side).contains(needed));
            [(side, zero)].into_iter().chain(terms.into_iter().flat_map(|[a, b]| [(a, b), (b, a)]))
        };
        splits(left).find_map(|(shared, rest)| {
            splits(right).find(|other| other.0 == shared).map(|other| Comparison(predicate, rest, other.1))
        })
    }

    fn compare_pointers(&self, Comparison(predicate, left, right): Comparison) -> Option<bool> {
        if predicate.is_signed() || !self.types.is_ptr(self.type_of(left)) {
            return None;
        }
        let flags = if predicate.is_equality() { Flags::NONE } else { Flags::INBOUNDS };
        let [(base, offset), (other_base, other_offset)] =
            [left, right].map(|pointer| self.strip_constant_offsets(pointer, flags));
        if base == other_base {
            return Some(predicate.holds(offset.cmp(&other_offset)));
        }
        let is_inside = |base: Value, offset: i64| self.storage_size(base).is_some_and(|size| (offset as u64) < size);
        let are_apart = !(base.is_constant() && other_base.is_constant())
            && is_inside(base, offset)
            && is_inside(other_base, other_offset);
        (are_apart && predicate.is_equality()).then_some(predicate == Ne)
    }

    /// The bytes of an object that shares no address with another: an alloca, a `byval` argument or a variable.
    fn storage_size(&self, object: Value) -> Option<u64> {
        match object {
            Value::Inst(inst) if matches!(self[inst].op, Op::Alloca { .. }) => self.alloca_size(inst),
            Value::Arg(arg) => Some(self.alloc_size(self.arg_attr(arg, crate::AttrKind::ByVal)?.as_type()?)),
            Value::Global(global) => {
                self.definitive_initializer(global).map(|_| self.alloc_size(self[global].value_type))
            }
            _ => None,
        }
    }
}
