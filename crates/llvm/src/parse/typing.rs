//! Checks the operands of an instruction or constant expression, and gives its type.

use lowgate_base::Span;

use super::{Parsed, Parser};
use crate::ir::*;

impl Parser<'_> {
    /// `target` is the type that a cast or `va_arg` names.
    pub(super) fn result_type(&mut self, op: Op, operands: &[Value], target: TypeId, span: Span) -> Parsed<TypeId> {
        let type_at = |index: usize| operands.get(index).map_or(TypeId::VOID, |&operand| self.module.type_of(operand));
        let (first, second, third) = (type_at(0), type_at(1), type_at(2));
        let types = &self.module.types;
        let (holds, message) = match op {
            Op::Binary(_) if operands.len() != 2 || first != second => {
                (false, "this takes two operands of one type, not {} and {}")
            }
            Op::Binary(op) if !op.is_float() => (types.is_int_or_vector(first), "this takes integers, not {}"),
            Op::Binary(_) | Op::FNeg | Op::FCmp(_) => (types.is_float_or_vector(first), "this takes floats, not {}"),
            Op::ICmp(_) => (
                types.is_int_or_vector(first) || types.is_ptr_or_vector(first),
                "`icmp` takes integers or pointers, not {}",
            ),
            Op::Cast(cast) if !self.module.is_valid_cast(cast, first, target) => {
                return Err(self.type_error(
                    span,
                    &format!("`{}` cannot turn {{}} into {{}}", cast.keyword()),
                    &[first, target],
                ));
            }
            Op::Select => (
                types.scalar(first) == TypeId::I1
                    && second == third
                    && second != TypeId::TOKEN
                    && (first == TypeId::I1 || types.vector_shape(first) == types.vector_shape(second)),
                "a `select` on {} cannot choose between {} and {}",
            ),
            Op::ExtractElement => (
                operands.len() == 2 && types.is_vector(first) && types.is_int(second),
                "`extractelement` takes a vector and an integer, not {} and {}",
            ),
            Op::InsertElement => (
                operands.len() == 3 && types.is_vector(first) && types.scalar(first) == second && types.is_int(third),
                "`insertelement` takes a vector, an element of it and an integer, not {}, {} and {}",
            ),
            Op::ShuffleVector => (
                operands.len() == 3
                    && types.is_vector(first)
                    && first == second
                    && self.is_mask_for(operands[2], first),
                "`shufflevector` takes two vectors of one type and a constant mask that stays within them",
            ),
            Op::ExtractValue(path) | Op::InsertValue(path) => {
                let member = types.member_at(first, &self.module[path]);
                let member =
                    member.ok_or_else(|| self.type_error(span, "{} has no member at these indices", &[first]))?;
                if operands.len() == 1 {
                    return Ok(member);
                }
                self.require_types(member == second, span, "this member is {}, not {}", &[member, second])?;
                (true, "")
            }
            Op::Gep { source } => return self.gep_result(source, operands, span),
            Op::VaArg => (types.is_first_class(target), "`va_arg` cannot give this type"),
            _ => (true, ""),
        };
        self.require_types(holds, span, message, &[first, second, third])?;
        Ok(match op {
            Op::Cast(_) | Op::VaArg => target,
            Op::ICmp(_) | Op::FCmp(_) => self.module.types.with_scalar(first, TypeId::I1),
            Op::Select => second,
            Op::ExtractElement => self.module.types.scalar(first),
            Op::ShuffleVector => self.module.shuffle_type(operands[0], operands[2]),
            _ => first,
        })
    }

    fn is_mask_for(&self, mask: Value, vector: TypeId) -> bool {
        let (module, ty) = (&self.module, self.module.type_of(mask));
        let (Some((len, scalable)), Some((_, mask_scalable))) =
            (module.types.vector_shape(vector), module.types.vector_shape(ty))
        else {
            return false;
        };
        let is_lane = |&lane: &Value| {
            module.is_undef(lane) || module.int_value(lane).is_some_and(|lane| lane < 2 * u64::from(len))
        };
        module.types.scalar(ty) == TypeId::I32
            && scalable == mask_scalable
            && match module.const_kind(mask) {
                Some(ConstKind::Zero | ConstKind::Undef | ConstKind::Poison) => true,
                Some(ConstKind::Aggregate | ConstKind::Splat) => {
                    !scalable && module.const_operands(mask).iter().all(is_lane)
                }
                _ => false,
            }
    }

    fn gep_result(&mut self, source: TypeId, operands: &[Value], span: Span) -> Parsed<TypeId> {
        let has_base = operands.first().is_some_and(|&base| self.module.address_space_of(base).is_some());
        self.require(has_base, span, "the base of a `getelementptr` must be a pointer")?;
        let (result, indices) = (self.module.gep_type(operands), &operands[1..]);
        for &index in indices {
            let (ty, types) = (self.module.type_of(index), &self.module.types);
            let fits = types.is_int_or_vector(ty)
                && (!types.is_vector(ty) || types.vector_shape(ty) == types.vector_shape(result));
            self.require_types(
                fits,
                span,
                "{} cannot be an index here: it must be an integer, or a vector as long as the others",
                &[ty],
            )?;
        }
        self.require_types(
            indices.is_empty() || self.module.is_sized(source),
            span,
            "{} has no size to step by",
            &[source],
        )?;
        self.require_types(
            self.module.gep_target(source, indices).is_some(),
            span,
            "these indices do not lead into {}; a field's number must be an `i32` constant in range",
            &[source],
        )?;
        Ok(result)
    }
}
