//! Folding comparisons and selects.

use crate::ir::*;

impl Module {
    pub(super) fn fold_icmp(
        &mut self,
        predicate: IntPredicate,
        ty: TypeId,
        left: Value,
        right: Value,
    ) -> Option<Value> {
        use std::cmp::Ordering::*;
        if self.is_poison(left) || self.is_poison(right) {
            return Some(self.poison(ty));
        }
        let has_undef = self.is_undef(left) || self.is_undef(right);
        if has_undef && (predicate.is_equality() || left == right) {
            return Some(self.undef(ty));
        }
        if !has_undef && self.types.is_vector(ty) {
            return self.fold_lanes(Op::ICmp(predicate), ty, &[left, right]);
        }
        let number = |value| self.big_value(value, predicate.is_signed());
        let small = |value| self.signed_value(value).filter(|&number| number >= 0);
        let order = match () {
            () if let (Some(left), Some(right)) = (small(left), small(right)) => left.cmp(&right),
            () if let (Some(left), Some(right)) = (number(left), number(right)) => left.cmp(&right),
            _ if has_undef || left == right => Equal,
            _ if predicate.is_signed() => return None,
            _ if self.is_zero(right)
                && (self.is_never_null(left) || matches!(predicate, IntPredicate::Uge | IntPredicate::Ult)) =>
            {
                Greater
            }
            _ if self.is_zero(left)
                && (self.is_never_null(right) || matches!(predicate, IntPredicate::Ule | IntPredicate::Ugt)) =>
            {
                Less
            }
            _ if predicate.is_equality() && self.has_own_address(left) && self.has_own_address(right) => Less,
            _ => return None,
        };
        Some(self.const_uint(ty, predicate.holds(order).into()))
    }

    fn is_never_null(&self, constant: Value) -> bool {
        let is_present = |value: Value| {
            value.as_global().is_some_and(|global| {
                self[global].linkage != Linkage::ExternWeak && self[global].kind != GlobalKind::Alias
            })
        };
        match self.operation(constant) {
            Some((Op::Gep { .. }, operands)) => {
                self.flags_of(constant).contains(Flags::INBOUNDS) && is_present(operands[0])
            }
            _ if self.const_kind(constant) == Some(&ConstKind::BlockAddress) => true,
            _ => is_present(constant) && self.address_space_of(constant) == Some(0),
        }
    }

    /// A global that cannot share its address with another.
    fn has_own_address(&self, constant: Value) -> bool {
        constant.as_global().map(|global| &self[global]).is_some_and(|global| {
            global.kind != GlobalKind::Alias
                && !global.linkage.is_interposable()
                && global.props.unnamed_addr != Some(UnnamedAddr::Global)
                && (!global.is_variable() || self.size_in_bits(global.value_type) != 0)
        })
    }

    pub(super) fn fold_fcmp(
        &mut self,
        predicate: FloatPredicate,
        ty: TypeId,
        left: Value,
        right: Value,
    ) -> Option<Value> {
        let order = match predicate {
            FloatPredicate::False | FloatPredicate::True => None,
            _ if self.is_poison(left) || self.is_poison(right) => return Some(self.poison(ty)),
            _ if self.is_undef(left) || self.is_undef(right) => None,
            _ if self.types.is_vector(ty) => return self.fold_lanes(Op::FCmp(predicate), ty, &[left, right]),
            _ => self.float_value(left)?.partial_cmp(&self.float_value(right)?),
        };
        Some(self.const_uint(ty, predicate.holds(order).into()))
    }

    pub(super) fn fold_select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Option<Value> {
        let ty = self.type_of(if_true);
        if self.const_kind(condition) == Some(&ConstKind::Aggregate) {
            return self.fold_lanes(Op::Select, ty, &[condition, if_true, if_false]);
        }
        if self.is_poison(condition) {
            return Some(self.poison(ty));
        }
        let is_plain = |value| self.const_expr(value).is_none() && !self.types.is_aggregate(ty);
        let gives_way =
            |value, other| self.is_poison(value) || (self.is_undef(value) && is_plain(other) && !self.is_poison(other));
        match () {
            () if self.is_zero(condition) => Some(if_false),
            () if self.is_all_ones(condition) || if_true == if_false => Some(if_true),
            () if self.is_undef(condition) => Some(if self.is_undef(if_true) { if_true } else { if_false }),
            () if gives_way(if_true, if_false) => Some(if_false),
            () => gives_way(if_false, if_true).then_some(if_true),
        }
    }
}
