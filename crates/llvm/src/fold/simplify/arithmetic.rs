//! Simplifying binary operations on integers.

use super::Query;
use crate::BinaryOp::{self, *};
use crate::analysis::Comparison;
use crate::{CastOp, Flags, IntPredicate, Module, Op, Value, low_bits, sign_extend};

impl Module {
    pub(super) fn simplify_binary(
        &mut self,
        op: BinaryOp,
        flags: Flags,
        [left, right]: [Value; 2],
        query: Query,
    ) -> Option<Value> {
        let ty = self.type_of(left);
        let [left, right] = if op.is_commutative() && left.is_constant() { [right, left] } else { [left, right] };
        let is_boolean = self.narrow_bits(left) == Some(1);
        let simpler = match op {
            _ if self.is_poison(left) || self.is_poison(right) => Some(self.poison(ty)),
            _ if op.is_float() => return self.simplify_float(op, flags, left, right),
            Add | Sub if is_boolean => return self.simplify_binary(Xor, Flags::NONE, [left, right], query),
            Mul if is_boolean => return self.simplify_binary(And, Flags::NONE, [left, right], query),
            Add | Sub | Xor if self.is_undef(left) || self.is_undef(right) => Some(self.undef(ty)),
            _ if self.is_right_identity(op, right) => Some(left),
            Add | Sub | Mul => self.simplify_sum_or_product(op, flags, left, right, query),
            And | Or | Xor => self.simplify_logic(op, left, right),
            Shl | LShr | AShr => self.simplify_shift(op, flags, left, right),
            _ => self.simplify_division(op, flags, left, right, query),
        };
        simpler
            .or_else(|| self.undone(op, left, right))
            .or_else(|| op.is_commutative().then(|| self.undone(op, right, left))?)
            .or_else(|| self.regrouped(op, left, right, query.deeper()?))
            .or_else(|| self.distributed(op, left, right, query.deeper()?))
            .or_else(|| {
                let is_threaded = !matches!(op, Add | Sub | Xor);
                is_threaded.then(|| self.simplify_each_choice(Op::Binary(op), ty, [left, right], query))?
            })
            .or_else(|| {
                // Behind a test for equality, both operands are one value.
                let (guard, holds) = query.guard(self).filter(|_| query.is_outermost() && left != right)?;
                let are_equal = self.implied_comparison(guard, holds, Comparison(IntPredicate::Eq, left, right))?;
                let applies = are_equal && !matches!(op, Add | Mul | Shl | LShr | AShr);
                applies.then(|| self.try_binary(op, right, right, query.deeper()?))?
            })
    }

    /// What an operation that is in no instruction would simplify to.
    pub(super) fn try_binary(&mut self, op: BinaryOp, left: Value, right: Value, query: Query) -> Option<Value> {
        self.simplify_within(Op::Binary(op), Flags::NONE, self.type_of(left), &[left, right], query)
    }

    pub(super) fn binary_operands(&self, value: Value, op: BinaryOp) -> Option<[Value; 2]> {
        self.operands_if(value, Op::Binary(op))?.try_into().ok()
    }

    fn are_opposites(&self, left: Value, right: Value) -> bool {
        match [left, right].map(|value| self.binary_operands(value, Sub)) {
            [Some([a, b]), Some([c, d])] if (a, b) == (d, c) => true,
            [Some([zero, value]), _] if value == right && self.is_zero(zero) => true,
            [_, other] => other.is_some_and(|[zero, value]| value == left && self.is_zero(zero)),
        }
    }

    fn simplify_sum_or_product(
        &mut self,
        op: BinaryOp,
        flags: Flags,
        left: Value,
        right: Value,
        query: Query,
    ) -> Option<Value> {
        let ty = self.type_of(left);
        match op {
            Mul => (self.is_zero(right) || self.is_undef(right)).then(|| self.const_zero(ty)),
            Add if self.are_opposites(left, right) => Some(self.const_zero(ty)),
            Add if self.are_complements(left, right) => Some(self.const_int(ty, -1)),
            Add => (flags.contains(Flags::NUW) && self.is_all_ones(right)).then_some(right),
            _ if left == right || (flags.contains(Flags::NUW) && self.is_zero(left)) => Some(self.const_zero(ty)),
            _ => match self.distance(left, right) {
                Some(bytes) => Some(self.const_int(ty, bytes)),
                None => self.regrouped_difference(left, right, query.deeper()?),
            },
        }
    }

    fn regrouped_difference(&mut self, left: Value, right: Value, query: Query) -> Option<Value> {
        // Each way is `(a - b) op c`.
        let mut ways = smallvec::SmallVec::<_, 4>::new();
        if let Some([x, y]) = self.binary_operands(left, Add) {
            ways.extend([(y, right, Add, x), (x, right, Add, y)]);
        }
        if let Some([x, y]) = self.binary_operands(right, Add) {
            ways.extend([(left, x, Sub, y), (left, y, Sub, x)]);
        }
        ways.extend(self.binary_operands(right, Sub).map(|[x, y]| (left, x, Add, y)));
        ways.into_iter().find_map(|(a, b, op, c)| {
            let difference = self.try_binary(Sub, a, b, query)?;
            self.try_binary(op, difference, c, query)
        })
    }

    /// Simplifies `(a op b) op c` by taking `c` with one of the others first.
    fn regrouped(&mut self, op: BinaryOp, left: Value, right: Value, query: Query) -> Option<Value> {
        [(left, right), (right, left)].into_iter().filter(|_| op.is_commutative()).find_map(|(pair, third)| {
            let [a, b] = self.binary_operands(pair, op)?;
            [(a, b), (b, a)].into_iter().find_map(|(rest, taken)| match self.try_binary(op, taken, third, query)? {
                same if same == taken => Some(pair),
                joined => self.try_binary(op, rest, joined, query),
            })
        })
    }

    /// Simplifies `(a inner b) op c` as `(a op c) inner (b op c)`.
    fn distributed(&mut self, op: BinaryOp, left: Value, right: Value, query: Query) -> Option<Value> {
        [(left, right), (right, left)].into_iter().find_map(|(pair, factor)| {
            let (Op::Binary(inner), &[a, b]) = self.operation(pair)? else { return None };
            if !matches!((op, inner), (Mul, Add) | (And, Or | Xor) | (Or, And)) || self.is_undef(factor) {
                return None;
            }
            let parts = [self.try_binary(op, a, factor, query)?, self.try_binary(op, b, factor, query)?];
            if parts == [a, b] || parts == [b, a] {
                Some(pair)
            } else {
                self.try_binary(inner, parts[0], parts[1], query)
            }
        })
    }

    /// Simplifies `(a inner b) op right`, where `op` undoes or absorbs `inner`.
    fn undone(&mut self, op: BinaryOp, left: Value, right: Value) -> Option<Value> {
        let (Op::Binary(inner), &[a, b]) = self.operation(left)? else { return None };
        let (flags, other) = (self.flags_of(left), if b == right { Some(a) } else { (a == right).then_some(b) });
        let is_exact = flags.contains(if matches!(op, SDiv | SRem | AShr) { Flags::NSW } else { Flags::NUW });
        match (inner, op) {
            (Mul, UDiv | SDiv) if is_exact => other,
            (Mul | Shl, URem | SRem) if is_exact && (a == right || (inner == Mul && b == right)) => {
                Some(self.const_zero(self.type_of(left)))
            }
            (And, Or) | (Or, And) => other.map(|_| right),
            _ if b != right => None,
            (Sub, Add) => Some(a),
            (Shl, LShr | AShr) if is_exact => Some(a),
            (LShr | AShr, Shl) | (UDiv | SDiv, Mul) if flags.contains(Flags::EXACT) => Some(a),
            (URem, URem) | (SRem, SRem) => Some(left),
            _ => None,
        }
    }

    /// Whether a value is a boolean that was widened to all zeros or all ones.
    fn is_widened_boolean(&self, value: Value) -> bool {
        self.operands_if(value, Op::Cast(CastOp::SExt)).is_some_and(|source| self.narrow_bits(source[0]) == Some(1))
    }

    fn simplify_shift(&mut self, op: BinaryOp, flags: Flags, left: Value, right: Value) -> Option<Value> {
        let (ty, amounts) = (self.type_of(left), self.known_bits(right));
        let bits = self.types.scalar_bits(ty);
        let is_lossless = flags.contains(Flags::EXACT) || flags.contains(Flags::NUW) || flags.contains(Flags::NSW);
        let is_stuck = || match op {
            Shl => flags.contains(Flags::NUW) && self.signed_value(self.splat_lane(left)).is_some_and(|n| n < 0),
            _ if is_lossless && self.known_bits(left).ones & 1 == 1 => true,
            _ => op == AShr && (self.is_all_ones(left) || self.is_widened_boolean(left)),
        };
        match () {
            () if self.is_zero(left) || self.is_widened_boolean(right) => Some(left),
            () if self.is_undef(right) || amounts.ones >= bits.into() => Some(self.poison(ty)),
            () if amounts.zeros.trailing_ones() >= bits.next_power_of_two().ilog2() || is_stuck() => Some(left),
            () if self.is_undef(left) && is_lossless => Some(left),
            () if self.is_undef(left) || (op != Shl && left == right) => Some(self.const_zero(ty)),
            () => {
                let (shifted, amount, _) = self.packed_halves(left).filter(|_| op == LShr)?;
                (self.lane_value(right) == Some(amount.into())).then(|| self.operation(shifted).map(|shl| shl.1[0]))?
            }
        }
    }

    /// Reads `(x << amount) | low`, where no bit of `x` is lost and `low` lies below it: the shift, its amount and `low`.
    pub(super) fn packed_halves(&self, value: Value) -> Option<(Value, u32, Value)> {
        let ([a, b], bits) = (self.binary_operands(value, Or)?, self.narrow_bits(value)?);
        [(a, b), (b, a)].into_iter().find_map(|(shifted, low)| {
            let [_, amount] =
                self.binary_operands(shifted, Shl).filter(|_| self.flags_of(shifted).contains(Flags::NUW))?;
            let amount = self.lane_value(amount).filter(|&amount| amount < bits.into())? as u32;
            (self.known_bits(low).greatest(bits) <= low_bits(amount)).then_some((shifted, amount, low))
        })
    }

    fn simplify_division(
        &mut self,
        op: BinaryOp,
        flags: Flags,
        left: Value,
        right: Value,
        query: Query,
    ) -> Option<Value> {
        let (ty, is_quotient) = (self.type_of(left), matches!(op, UDiv | SDiv));
        let divisors = self.narrow_bits(right).map(|bits| self.known_bits(right).greatest(bits));
        let is_inexact = || {
            let needed = self.lane_value(right).map_or(0, u64::trailing_zeros);
            flags.contains(Flags::EXACT) && self.known_bits(left).ones & low_bits(needed) != 0
        };
        let is_void = |value| self.is_zero(value) || self.is_undef(value);

        let negates = op == SRem && (self.is_all_ones(right) || self.is_widened_boolean(right));
        match () {
            () if is_void(right) || divisors == Some(0) || is_inexact() => Some(self.poison(ty)),
            () if is_void(left) => Some(self.const_zero(ty)),
            () if left == right => Some(self.const_int(ty, is_quotient.into())),
            () if divisors == Some(1) || self.is_one(right) => {
                Some(if is_quotient { left } else { self.const_zero(ty) })
            }
            () if negates || (op == SRem && self.are_opposites(left, right)) => Some(self.const_zero(ty)),
            () => self
                .is_below_divisor(matches!(op, SDiv | SRem), left, right, query.deeper()?)?
                .then(|| if is_quotient { self.const_zero(ty) } else { left }),
        }
    }

    fn is_below_divisor(&mut self, signed: bool, left: Value, right: Value, query: Query) -> Option<bool> {
        let (ty, bits) = (self.type_of(left), self.narrow_bits(left)?);
        if !signed {
            let is_small = self.lane_value(right).is_some_and(|divisor| self.known_bits(left).greatest(bits) < divisor);
            return Some(is_small || self.decide(Comparison(IntPredicate::Ult, left, right), query)?);
        }
        let size = sign_extend(self.lane_value(right)?, bits).checked_abs().filter(|size| size >> (bits - 1) == 0)?;
        let [floor, ceiling] = [-size, size].map(|bound| self.const_int(ty, bound));
        Some(
            self.decide(Comparison(IntPredicate::Sgt, left, floor), query)?
                && self.decide(Comparison(IntPredicate::Slt, left, ceiling), query)?,
        )
    }
}
