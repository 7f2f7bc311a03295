//! Simplifying binary operations.

use crate::BinaryOp::{self, *};
use crate::{Flags, Module, Op, Value, low_bits};

impl Module {
    pub(super) fn simplify_binary(&mut self, op: BinaryOp, flags: Flags, left: Value, right: Value) -> Option<Value> {
        let ty = self.type_of(left);
        let (left, right) = if op.is_commutative() && left.is_constant() { (right, left) } else { (left, right) };
        if self.is_poison(left) || self.is_poison(right) {
            return Some(self.poison(ty));
        }
        if op.is_float() {
            return self.simplify_float(op, flags, left, right);
        }
        let is_shift = matches!(op, Shl | LShr | AShr);
        let shifts_too_far = is_shift && self.known_bits(right).ones >= self.types.scalar_bits(ty).into();
        let is_zero = match op {
            _ if shifts_too_far || ((is_shift || op.is_division()) && self.is_undef(right)) => {
                return Some(self.poison(ty));
            }
            _ if op.is_division() && self.is_zero(right) => return Some(self.poison(ty)),
            _ if self.is_right_identity(op, right) => return Some(left),
            Add | Sub | Xor if self.is_undef(left) || self.is_undef(right) => return Some(self.undef(ty)),
            Or if self.is_undef(right) || self.is_all_ones(right) => return Some(self.const_int(ty, -1)),
            Or | Xor | Add if self.are_complements(left, right) => return Some(self.const_int(ty, -1)),
            And | Or if left == right => return Some(left),
            AShr if self.is_all_ones(left) => return Some(left),
            UDiv | SDiv if left == right => return Some(self.const_int(ty, 1)),
            Sub | Xor => left == right,
            Mul | And => {
                self.is_zero(right) || self.is_undef(right) || (op == And && self.are_complements(left, right))
            }
            URem | SRem if left == right || self.is_one(right) || (op == SRem && self.is_all_ones(right)) => true,
            Add | Or => false,
            _ => self.is_zero(left) || self.is_undef(left) || (op == LShr && left == right),
        };
        if is_zero {
            return Some(self.const_zero(ty));
        }
        let swapped = || op.is_commutative().then(|| self.undone(op, right, left))?;
        self.undone(op, left, right).or_else(swapped).or_else(|| self.simplify_by_bits(op, left, right))
    }

    fn are_complements(&self, left: Value, right: Value) -> bool {
        let negates = |not, value| matches!(self.operands_if(not, Op::Binary(Xor)), Some(&[inner, ones]) if inner == value && self.is_all_ones(ones));
        negates(left, right) || negates(right, left)
    }

    /// Simplifies `(a inner b) op right`, where `op` undoes or absorbs `inner`.
    fn undone(&self, op: BinaryOp, left: Value, right: Value) -> Option<Value> {
        if op == Sub && matches!(self.operands_if(right, Op::Binary(Sub)), Some(&[first, _]) if first == left) {
            return self.operation(right).map(|(_, operands)| operands[1]);
        }
        let (Op::Binary(inner), &[a, b]) = self.operation(left)? else { return None };
        let (has, other) =
            (|flag| self.flags_of(left).contains(flag), if b == right { Some(a) } else { (a == right).then_some(b) });
        match (inner, op) {
            (Add, Sub) | (Xor, Xor) => other,
            (Mul, UDiv) if has(Flags::NUW) => other,
            (Mul, SDiv) if has(Flags::NSW) => other,
            (And, And) | (Or, Or) => other.map(|_| left),
            (And, Or) | (Or, And) => other.map(|_| right),
            _ if b != right => None,
            (Sub, Add) => Some(a),
            (Shl, LShr) if has(Flags::NUW) => Some(a),
            (Shl, AShr) if has(Flags::NSW) => Some(a),
            (LShr | AShr, Shl) | (UDiv | SDiv, Mul) if has(Flags::EXACT) => Some(a),
            (URem, URem) | (SRem, SRem) => Some(left),
            _ => None,
        }
    }

    fn simplify_by_bits(&mut self, op: BinaryOp, left: Value, right: Value) -> Option<Value> {
        let ty = self.type_of(left);
        if op == Sub {
            return self.distance(left, right).map(|bytes| self.const_int(ty, bytes));
        }
        let bits = Some(self.types.scalar_bits(ty)).filter(|&bits| bits <= 64 && matches!(op, And | UDiv | URem))?;
        let number = self.int_value(self.splat_lane(right))?;
        let largest = !self.known_bits(left).zeros & low_bits(bits);
        match op {
            And if largest & !number == 0
                && matches!(self.operation(left), Some((Op::Binary(Shl | LShr | And), _))) =>
            {
                Some(left)
            }
            URem if largest < number => Some(left),
            UDiv if largest < number => Some(self.const_zero(ty)),
            _ => None,
        }
    }

    fn simplify_float(&mut self, op: BinaryOp, flags: Flags, left: Value, right: Value) -> Option<Value> {
        let ty = self.type_of(left);
        let is_either_zero = self.is_right_identity(FAdd, right) || self.is_zero(right);
        let ignores_sign = flags.contains(Flags::NSZ) && is_either_zero;
        match op {
            _ if self.is_right_identity(op, right) => Some(left),
            FAdd | FSub if ignores_sign => Some(left),
            FMul if ignores_sign && flags.contains(Flags::NNAN) => Some(self.const_zero(ty)),
            FSub if left == right && flags.contains(Flags::NNAN) => Some(self.const_zero(ty)),
            _ => None,
        }
    }
}
