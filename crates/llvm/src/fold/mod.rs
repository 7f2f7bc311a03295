//! Constant folding as LLVM does it when it builds a constant, without the data layout.

mod arithmetic;
mod cast;
mod compare;
pub mod float;
mod intrinsics;
mod members;
mod simplify;
mod with_layout;

use crate::ir::*;

impl Module {
    /// The constant that an operation on constants gives: a plain one, or an expression where LLVM has those.
    pub fn fold(&mut self, op: Op, flags: Flags, ty: TypeId, operands: &[Value]) -> Option<Value> {
        if !operands.iter().all(|operand| operand.is_constant()) {
            return None;
        }
        if self.has_expression(op) {
            return Some(self.const_expression(Expr { op, flags, in_range: None }, ty, operands));
        }
        self.evaluate(op, ty, operands)
    }

    /// Whether the operation exists as a constant expression.
    pub(crate) fn has_expression(&self, op: Op) -> bool {
        use CastOp::*;
        match op {
            Op::Binary(op) => matches!(op, BinaryOp::Add | BinaryOp::Sub | BinaryOp::Xor),
            Op::Cast(op) => matches!(op, Trunc | IntToPtr | PtrToInt | PtrToAddr | BitCast | AddrSpaceCast),
            Op::Gep { source } => !self.is_scalable(source),
            _ => matches!(op, Op::ExtractElement | Op::InsertElement | Op::ShuffleVector),
        }
    }

    /// A constant expression, or what it folds to.
    pub fn const_expression(&mut self, expr: Expr, ty: TypeId, operands: &[Value]) -> Value {
        let folded = if expr.in_range.is_none() || self.is_undef(operands[0]) {
            self.evaluate(expr.op, ty, operands)
        } else {
            None
        };
        folded.unwrap_or_else(|| {
            let mut operands = operands.to_vec();
            if let (Op::Gep { source }, true) = (expr.op, self.types.is_vector(ty)) {
                self.widen_gep_indices(source, ty, &mut operands[1..]);
            }
            self.intern_constant(ty, ConstKind::Expr(Box::new(expr)), &operands)
        })
    }

    /// In a vector expression, field numbers are scalars and all other indices are vectors.
    fn widen_gep_indices(&mut self, source: TypeId, shape: TypeId, indices: &mut [Value]) {
        let is_field: Vec<bool> =
            self.gep_steps(source, indices).map(|step| matches!(step, GepStep::Field { .. })).collect();
        for (index, is_field) in indices.iter_mut().zip(is_field) {
            let ty = self.type_of(*index);
            match (is_field, self.types.is_vector(ty)) {
                (true, true) => *index = self.const_member(*index, 0).unwrap_or(*index),
                (false, false) => {
                    let vector = self.types.with_scalar(shape, ty);
                    *index = self.const_splat(vector, *index);
                }
                _ => {}
            }
        }
    }

    /// A cast that exists as a constant expression; the value itself if it has that type already.
    pub fn const_cast(&mut self, op: CastOp, value: Value, ty: TypeId) -> Value {
        if self.type_of(value) == ty {
            return value;
        }
        self.const_expression(Expr { op: Op::Cast(op), flags: Flags::NONE, in_range: None }, ty, &[value])
    }

    pub fn const_gep(&mut self, flags: Flags, source: TypeId, base: Value, indices: &[Value]) -> Value {
        let operands = [&[base], indices].concat();
        let ty = self.gep_type(&operands);
        self.const_expression(Expr { op: Op::Gep { source }, flags, in_range: None }, ty, &operands)
    }

    fn evaluate(&mut self, op: Op, ty: TypeId, operands: &[Value]) -> Option<Value> {
        match (op, operands) {
            (Op::FNeg, &[value]) => self.fold_negation(value),
            (Op::Binary(op), &[left, right]) => self.fold_binary(op, left, right),
            (Op::Cast(op), &[value]) => self.fold_cast(op, value, ty),
            (Op::ICmp(predicate), &[left, right]) => self.fold_icmp(predicate, ty, left, right),
            (Op::FCmp(predicate), &[left, right]) => self.fold_fcmp(predicate, ty, left, right),
            (Op::Select, &[condition, if_true, if_false]) => self.fold_select(condition, if_true, if_false),
            (Op::Gep { .. }, &[base, ref indices @ ..]) => self.fold_gep(ty, base, indices),
            (Op::ExtractElement, &[vector, index]) => self.fold_extract_element(ty, vector, index),
            (Op::InsertElement, &[vector, lane, index]) => self.fold_insert_element(vector, lane, index),
            (Op::ShuffleVector, &[first, second, mask]) => self.fold_shuffle(ty, first, second, mask),
            (Op::ExtractValue(path), &[aggregate]) => (0..self[path].len())
                .try_fold(aggregate, |outer, step| self.const_member(outer, self[path][step].into())),
            (Op::InsertValue(path), &[aggregate, member]) => {
                let path = self[path].to_vec();
                self.fold_insert_value(aggregate, member, &path)
            }
            _ => None,
        }
    }

    fn fold_gep(&mut self, ty: TypeId, base: Value, indices: &[Value]) -> Option<Value> {
        if self.is_undef(base) {
            return Some(self.undef_like(base, ty));
        }
        let stays = indices.iter().all(|&index| self.is_zero(index) || self.is_undef(index));
        stays.then(|| if self.type_of(base) == ty { base } else { self.const_splat(ty, base) })
    }

    /// `poison` of type `ty` if `like` is poison, otherwise `undef`.
    fn undef_like(&mut self, like: Value, ty: TypeId) -> Value {
        if self.is_poison(like) { self.poison(ty) } else { self.undef(ty) }
    }

    /// Folds an operation on vectors lane by lane, giving a vector of type `ty`.
    fn fold_lanes(&mut self, op: Op, ty: TypeId, operands: &[Value]) -> Option<Value> {
        let scalar = self.types.scalar(ty);
        let lane = |module: &mut Module, index| {
            let lanes: Option<Vec<_>> = operands.iter().map(|&operand| module.const_member(operand, index)).collect();
            module.fold(op, Flags::NONE, scalar, &lanes?)
        };
        if operands.iter().all(|&operand| self.const_kind(operand) != Some(&ConstKind::Aggregate)) {
            let lane = lane(self, 0)?;
            return Some(self.const_splat(ty, lane));
        }
        let lanes: Option<Vec<_>> = (0..self.types.fixed_len(ty)?).map(|index| lane(self, index.into())).collect();
        Some(self.const_aggregate(ty, &lanes?))
    }
}
