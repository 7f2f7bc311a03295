//! Simplifying comparisons.

use std::cmp::Ordering;

use crate::IntPredicate::{self, *};
use crate::{
    AttrKind, BinaryOp, CastOp, Flags, FloatPredicate, Module, Op, Place, TypeId, Value, low_bits, sign_extend,
};

impl Module {
    pub(super) fn simplify_icmp(
        &mut self,
        predicate: IntPredicate,
        ty: TypeId,
        left: Value,
        right: Value,
    ) -> Option<Value> {
        if left.is_constant() && !right.is_constant() {
            return self.simplify_icmp(predicate.swapped(), ty, right, left);
        }
        let outcome = match () {
            () if self.is_poison(right) => return Some(self.poison(ty)),
            () if self.is_undef(right) && predicate.is_equality() => return Some(self.undef(ty)),
            () if left == right || self.is_undef(right) => Some(predicate.holds(Ordering::Equal)),
            () if self.types.is_ptr(self.type_of(left)) => self.compare_pointers(predicate, left, right),
            () => self.compare_with_number(predicate, left, right),
        };
        outcome
            .map(|holds| self.const_uint(ty, holds.into()))
            .or_else(|| self.tested_boolean(predicate, ty, left, right))
    }

    /// The boolean that a comparison merely repeats, perhaps after it was widened.
    fn tested_boolean(&self, predicate: IntPredicate, ty: TypeId, left: Value, right: Value) -> Option<Value> {
        let boolean = self.operands_if(left, Op::Cast(CastOp::ZExt)).map_or(left, |operands| operands[0]);
        let asks_if_set = (matches!(predicate, Ne | Ugt) && self.is_zero(right))
            || (matches!(predicate, Eq | Uge) && self.is_one(right));
        (asks_if_set && self.type_of(boolean) == ty).then_some(boolean)
    }

    /// The least and greatest value of an integer, as far as its defining operation shows.
    fn limits(&self, value: Value, bits: u32, signed: bool) -> (i128, i128) {
        let number = |value| self.int_value(self.splat_lane(value));
        let greatest = match self.operation(value) {
            Some((Op::Cast(CastOp::SExt), &[source])) if signed => {
                return self.limits(source, self.types.scalar_bits(self.type_of(source)), true);
            }
            Some((Op::Binary(BinaryOp::URem), &[_, divisor])) => number(divisor).map(|divisor| divisor.wrapping_sub(1)),
            Some((
                Op::Cast(CastOp::ZExt) | Op::Binary(BinaryOp::And | BinaryOp::LShr) | Op::Call(_) | Op::Load(_),
                _,
            )) => Some(!self.known_bits(value).zeros),
            _ => None,
        };
        match (greatest.unwrap_or(u64::MAX) & low_bits(bits), signed) {
            (greatest, true) if greatest >> (bits - 1) != 0 => (-(1 << (bits - 1)), (1 << (bits - 1)) - 1),
            (greatest, _) => (0, greatest.into()),
        }
    }

    fn compare_with_number(&self, predicate: IntPredicate, left: Value, right: Value) -> Option<bool> {
        let bits = Some(self.types.scalar_bits(self.type_of(left))).filter(|bits| (1..=64).contains(bits))?;
        let number = self.int_value(self.splat_lane(right))?;
        let number: i128 = if predicate.is_signed() { sign_extend(number, bits).into() } else { number.into() };
        let (least, greatest) = self.limits(left, bits, predicate.is_signed());
        let outcomes =
            [least, number.clamp(least, greatest), greatest].map(|value| predicate.holds(value.cmp(&number)));
        (outcomes == [outcomes[0]; 3]).then_some(outcomes[0])
    }

    fn compare_pointers(&self, predicate: IntPredicate, left: Value, right: Value) -> Option<bool> {
        let flags = if predicate.is_equality() { Flags::NONE } else { Flags::INBOUNDS };
        let [(base, offset), (other_base, other_offset)] =
            [left, right].map(|pointer| self.strip_constant_offsets(pointer, flags));
        let is_in_alloca = |base: Value, offset: i64| {
            let size = base
                .as_inst()
                .filter(|&inst| matches!(self[inst].op, Op::Alloca { .. }))
                .and_then(|alloca| self.alloca_size(alloca));
            size.is_some_and(|size| (offset as u64) < size)
        };
        match predicate {
            _ if predicate.is_signed() => None,
            _ if base == other_base => Some(predicate.holds(offset.cmp(&other_offset))),
            _ if self.is_zero(right) && self.is_known_object(left) => Some(predicate.holds(Ordering::Greater)),
            Eq | Ne if is_in_alloca(base, offset) && is_in_alloca(other_base, other_offset) => Some(predicate == Ne),
            _ => None,
        }
    }

    fn is_known_object(&self, pointer: Value) -> bool {
        let null_is_valid = self.address_space_of(pointer) != Some(0)
            || self
                .function_of(pointer)
                .is_some_and(|function| self.has_fn_attr(function, AttrKind::NullPointerIsValid));
        let has = |kind| match pointer {
            Value::Arg(arg) => self.arg_attr(arg, kind).is_some(),
            _ => pointer.as_inst().is_some_and(|call| self.call_attr(call, Place::Return, kind).is_some()),
        };
        let is_object = has(AttrKind::Dereferenceable)
            || has(AttrKind::ByVal)
            || matches!(self.operation(pointer), Some((Op::Alloca { .. }, _)));
        has(AttrKind::NonNull) || (is_object && !null_is_valid)
    }

    pub(super) fn simplify_fcmp(
        &mut self,
        predicate: FloatPredicate,
        flags: Flags,
        ty: TypeId,
        left: Value,
        right: Value,
    ) -> Option<Value> {
        use Ordering::*;
        if self.is_poison(left) || self.is_poison(right) {
            return Some(self.poison(ty));
        }
        let ordered: &[_] = if left == right { &[Some(Equal)] } else { &[Some(Less), Some(Equal), Some(Greater)] };
        let possible = match () {
            () if self.is_undef(left) || self.is_undef(right) => vec![None],
            () if flags.contains(Flags::NNAN) => ordered.to_vec(),
            () => [ordered, &[None]].concat(),
        };
        let holds = predicate.holds(possible[0]);
        possible.iter().all(|&order| predicate.holds(order) == holds).then(|| self.const_uint(ty, holds.into()))
    }
}
