//! Folding unary and binary operations.

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::float;
use crate::ir::BinaryOp::*;
use crate::ir::*;

impl Module {
    pub(super) fn fold_negation(&mut self, value: Value) -> Option<Value> {
        let ty = self.type_of(value);
        match self.types.float_kind(ty) {
            _ if self.is_undef(value) => Some(value),
            Some(FloatKind::PpcFp128) => {
                Some(self.const_float_bits(ty, self.float_bits(value)? ^ (1 << 127 | 1 << 63)))
            }
            Some(kind) => Some(self.const_float_bits(ty, self.float_bits(value)? ^ 1 << (kind.bits() - 1))),
            None => self.fold_lanes(Op::FNeg, ty, &[value]),
        }
    }

    /// Whether `x op constant` is `x`.
    pub(crate) fn is_right_identity(&self, op: BinaryOp, constant: Value) -> bool {
        let lane = self.splat_lane(constant);
        let kind = self.types.float_kind(self.type_of(lane));
        let is_float = |value| {
            kind.is_some_and(|kind| {
                self.float_bits(lane).is_some_and(|bits| Some(bits) == float::from_f64(kind, value))
            })
        };
        match op {
            Add | Sub | Or | Xor | Shl | LShr | AShr | FSub => self.is_zero(constant),
            Mul | UDiv | SDiv => self.is_one(constant),
            And => self.is_all_ones(constant),
            FAdd => is_float(-0.0),
            FMul | FDiv => is_float(1.0),
            URem | SRem | FRem => false,
        }
    }

    pub(super) fn fold_binary(&mut self, op: BinaryOp, left: Value, right: Value) -> Option<Value> {
        let ty = self.type_of(left);
        if op.is_commutative() && self.is_right_identity(op, left) {
            return Some(right);
        }
        if self.is_right_identity(op, right) {
            return Some(left);
        }
        if self.is_poison(left) || self.is_poison(right) || (op.is_division() && self.is_zero(right)) {
            return Some(self.poison(ty));
        }
        if self.types.is_vector(ty) {
            return self.fold_lanes(Op::Binary(op), ty, &[left, right]);
        }
        if self.is_undef(left) || self.is_undef(right) {
            return self.fold_with_undef(op, ty, left, right);
        }
        if let Some(kind) = self.types.float_kind(ty) {
            let bits = float::arithmetic(op, kind, self.float_bits(left)?, self.float_bits(right)?)?;
            return Some(self.const_float_bits(ty, bits));
        }
        match (self.is_const_int(left), self.is_const_int(right), op) {
            (true, true, _) => self.fold_integers(op, ty, left, right),
            (true, false, _) if op.is_commutative() => self.fold(Op::Binary(op), Flags::NONE, ty, &[right, left]),
            (true, false, UDiv | SDiv | URem | SRem | Shl | LShr | AShr) if self.is_zero(left) => Some(left),
            (false, true, Mul | And) if self.is_zero(right) => Some(right),
            (false, true, Or) if self.is_all_ones(right) => Some(right),
            (false, true, URem | SRem) if self.is_one(right) => Some(self.const_zero(ty)),
            (_, _, Add | Sub) if ty == TypeId::I1 => self.fold(Op::Binary(Xor), Flags::NONE, ty, &[left, right]),
            _ => self.reassociate(op, ty, left, right),
        }
    }

    /// `(a op b) op c` becomes `a op (b op c)` when the inner part folds.
    fn reassociate(&mut self, op: BinaryOp, ty: TypeId, left: Value, right: Value) -> Option<Value> {
        let (Op::Binary(inner @ (Add | Xor)), &[a, b]) = self.operation(left)? else { return None };
        if inner != op {
            return None;
        }
        let tail = self.fold(Op::Binary(op), Flags::NONE, ty, &[b, right])?;
        if self.const_expr(tail).is_some_and(|expr| expr.op == Op::Binary(op)) {
            return None;
        }
        self.fold(Op::Binary(op), Flags::NONE, ty, &[a, tail])
    }

    fn fold_with_undef(&mut self, op: BinaryOp, ty: TypeId, left: Value, right: Value) -> Option<Value> {
        let both = self.is_undef(left) && self.is_undef(right);
        let is_odd = |value| self.big_value(value, false).is_some_and(|value| value.bit(0));
        Some(match op {
            Xor if both => self.const_zero(ty),
            UDiv | SDiv | URem | SRem | Shl | LShr | AShr if self.is_undef(right) => self.poison(ty),
            _ if both => left,
            Xor | Add | Sub => self.undef(ty),
            Mul if is_odd(left) || is_odd(right) => self.undef(ty),
            Or => self.const_int(ty, -1),
            FSub if self.is_right_identity(FAdd, left) => right,
            _ if op.is_float() => self.const_float_bits(ty, float::from_f64(self.types.float_kind(ty)?, f64::NAN)?),
            _ => self.const_zero(ty),
        })
    }

    fn fold_integers(&mut self, op: BinaryOp, ty: TypeId, left: Value, right: Value) -> Option<Value> {
        let bits = self.types.scalar_bits(ty);
        let a = self.big_value(left, matches!(op, SDiv | SRem | AShr))?;
        let b = self.big_value(right, matches!(op, SDiv | SRem))?;
        let shift = b.to_u32().filter(|&shift| shift < bits);
        let overflows = || b == BigInt::from(-1) && a == -(BigInt::from(1) << (bits - 1));
        let result = match op {
            Add => Some(a + b),
            Sub => Some(a - b),
            Mul => Some(a * b),
            SDiv | SRem if overflows() => None,
            UDiv | SDiv => Some(a / b),
            URem | SRem => Some(a % b),
            And => Some(a & b),
            Or => Some(a | b),
            Xor => Some(a ^ b),
            Shl => shift.map(|shift| a << shift),
            _ => shift.map(|shift| a >> shift),
        };
        Some(match result {
            Some(result) => self.const_big(ty, &result),
            None => self.poison(ty),
        })
    }
}
