//! Simplifying floating-point arithmetic and comparisons.

use std::cmp::Ordering::*;

use rustc_apfloat::Float;
use rustc_apfloat::ieee::Quad;

use super::Query;
use crate::BinaryOp::{self, *};
use crate::{Flags, FloatPredicate, Module, Op, TypeId, Value};

impl Module {
    pub(super) fn float_lane(&self, value: Value) -> Option<Quad> {
        self.float_value(self.splat_lane(value)).or(self.is_zero(value).then_some(Quad::ZERO))
    }

    /// `x`, if the value is `-x`.
    pub(super) fn float_negated(&self, value: Value) -> Option<Value> {
        match self.operation(value)? {
            (Op::FNeg, &[inner]) => Some(inner),
            (Op::Binary(FSub), &[zero, inner]) => {
                let is_blind = self.is_zero(zero) && self.flags_of(value).contains(Flags::NSZ);
                (is_blind || self.is_right_identity(FAdd, zero)).then_some(inner)
            }
            _ => None,
        }
    }

    /// The result of arithmetic on an operand that is undefined or NaN, or that the flags rule out.
    pub(super) fn simplify_special_operand(&mut self, flags: Flags, operands: &[Value]) -> Option<Value> {
        operands.iter().find_map(|&operand| {
            let (ty, number, is_undef) = (self.type_of(operand), self.float_lane(operand), self.is_undef(operand));
            let is_barred =
                |flag, test: fn(Quad) -> bool| flags.contains(flag) && (is_undef || number.is_some_and(test));
            if is_barred(Flags::NNAN, Quad::is_nan) || is_barred(Flags::NINF, Quad::is_infinite) {
                return Some(self.poison(ty));
            }
            let nan = number.filter(|number| number.is_nan()).or(is_undef.then_some(Quad::NAN))?;
            self.float_constant(ty, (nan + Quad::ZERO).value)
        })
    }

    pub(super) fn simplify_float(&mut self, op: BinaryOp, flags: Flags, left: Value, right: Value) -> Option<Value> {
        if let Some(special) = self.simplify_special_operand(flags, &[left, right]) {
            return Some(special);
        }
        let (ty, has) = (self.type_of(left), |flag| flags.contains(flag));
        let is_zero = |value| self.float_lane(value).is_some_and(Quad::is_zero);
        let are_opposites = self.float_negated(left) == Some(right) || self.float_negated(right) == Some(left);
        let undone = |inner, pair, other| {
            let [a, b] = self.binary_operands(pair, inner)?;
            if b == other { Some(a) } else { (a == other && inner.is_commutative()).then_some(b) }
        };
        let regroups = has(Flags::REASSOC) && has(if op == FDiv { Flags::NNAN } else { Flags::NSZ });
        let number = match op {
            _ if self.is_right_identity(op, right) => return Some(left),
            FAdd | FSub if is_zero(right) => {
                return (has(Flags::NSZ) || !self.float_classes(left).may_be_negative_zero()).then_some(left);
            }
            FSub if self.is_right_identity(FAdd, left) || (is_zero(left) && has(Flags::NSZ)) => {
                return self.float_negated(right);
            }
            FMul if is_zero(right) && !(has(Flags::NNAN) && has(Flags::NSZ)) => {
                let classes = self.float_classes(left);
                let is_finite = has(Flags::NNAN) || (!classes.may_be_nan() && !classes.may_be_infinite());
                let is_negative = classes.sign().filter(|_| is_finite)?;
                return if is_negative { self.fold(Op::FNeg, Flags::NONE, ty, &[right]) } else { Some(right) };
            }
            FAdd | FSub | FDiv if !has(Flags::NNAN) => None,
            FAdd if are_opposites => Some(0),
            FSub if left == right => Some(0),
            FMul if is_zero(right) => Some(0),
            FDiv if is_zero(left) && has(Flags::NSZ) => Some(0),
            FDiv if left == right => Some(1),
            FDiv if are_opposites => Some(-1),
            FRem => return (has(Flags::NNAN) && is_zero(left)).then_some(left),
            _ => None,
        };
        match (number, op) {
            (Some(number), _) => self.float_constant(ty, Quad::from_i128(number).value),
            (None, FAdd) if regroups => undone(FSub, left, right).or(undone(FSub, right, left)),
            (None, FSub) if regroups => {
                let taken_back = self.binary_operands(right, FSub).filter(|pair| pair[0] == left).map(|pair| pair[1]);
                taken_back.or(undone(FAdd, left, right))
            }
            (None, FDiv) if regroups => undone(FMul, left, right),
            (None, FMul) if regroups && has(Flags::NNAN) && left == right && self.intrinsic_name(left) == "sqrt" => {
                Some(self.operand(left.as_inst()?, 0))
            }
            _ => None,
        }
    }

    pub(super) fn simplify_fcmp(
        &mut self,
        predicate: FloatPredicate,
        flags: Flags,
        ty: TypeId,
        [left, right]: [Value; 2],
        query: Query,
    ) -> Option<Value> {
        if (self.is_poison(left) || self.is_poison(right))
            && !matches!(predicate, FloatPredicate::True | FloatPredicate::False)
        {
            return Some(self.poison(ty));
        }
        let is_swapped = left.is_constant();
        let (value, other) = if is_swapped { (right, left) } else { (left, right) };
        let (classes, other_classes, bound) =
            (self.float_classes(value), self.float_classes(other), self.float_lane(other));
        let is_unordered = self.is_undef(value) || self.is_undef(other) || bound.is_some_and(Quad::is_nan);
        // LLVM weighs the classes only against a bound that parts them.
        let is_edge = bound.is_some_and(|bound| bound.is_zero() || bound.is_infinite());
        let is_above = bound.is_some_and(|bound| bound < Quad::ZERO) && !classes.may_be_below_zero();
        let is_possible = |order| match () {
            () if is_unordered => false,
            () if left == right => order == Equal,
            () if is_edge => classes.may_compare(other_classes, order),
            () => !is_above || order == Greater,
        };
        let asks_for_nan = matches!(predicate, FloatPredicate::Ord | FloatPredicate::Uno);
        let is_number = flags.contains(Flags::NNAN) || (!classes.may_be_nan() && !other_classes.may_be_nan());
        let may_be_unordered = is_unordered || !is_number || !(is_edge || asks_for_nan);
        let orders = [Less, Equal, Greater].into_iter().filter(|&order| is_possible(order));
        let orders = orders.map(|order| Some(if is_swapped { order.reverse() } else { order }));
        let mut outcomes = orders.chain(may_be_unordered.then_some(None)).map(|order| predicate.holds(order));
        match outcomes.next().filter(|&first| outcomes.all(|outcome| outcome == first)) {
            Some(holds) => Some(self.const_uint(ty, holds.into())),
            None => self.simplify_each_choice(Op::FCmp(predicate), ty, [left, right], query),
        }
    }
}
