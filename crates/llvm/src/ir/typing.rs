//! Which operands an operation takes. The parser and the verifier share these rules.

use super::*;

impl Module {
    /// Checks the operands of a computation. `target` is the type that a cast or `va_arg` names.
    #[inline]
    pub(crate) fn check_operands(&self, op: Op, operands: &[Value], target: TypeId) -> Result<(), String> {
        let type_at = |index: usize| operands.get(index).map_or(TypeId::VOID, |&operand| self.type_of(operand));
        let (first, second, third) = (type_at(0), type_at(1), type_at(2));
        let types = &self.types;
        let (holds, message) = match op {
            Op::Binary(_) | Op::ICmp(_) | Op::FCmp(_) if operands.len() != 2 || first != second => {
                (false, "this takes two operands of one type, not {} and {}")
            }
            Op::Binary(op) if !op.is_float() => (types.is_int_or_vector(first), "this takes integers, not {}"),
            Op::Binary(_) | Op::FNeg | Op::FCmp(_) => (types.is_float_or_vector(first), "this takes floats, not {}"),
            Op::ICmp(_) => (
                types.is_int_or_vector(first) || types.is_ptr_or_vector(first),
                "`icmp` takes integers or pointers, not {}",
            ),
            Op::Cast(cast) if !self.is_valid_cast(cast, first, target) => {
                return Err(self.message_with_types(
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
            Op::ExtractValue(path) => {
                (types.member_at(first, &self[path]).is_some(), "{} has no member at these indices")
            }
            Op::InsertValue(path) => {
                (types.member_at(first, &self[path]) == Some(second), "{} has no member of type {} at these indices")
            }
            Op::Gep { source } => return self.check_gep(source, operands),
            Op::VaArg => (types.is_first_class(target), "`va_arg` cannot give this type"),
            _ => (true, ""),
        };
        self.require(holds, message, &[first, second, third])
    }

    #[inline]
    fn require(&self, holds: bool, message: &str, types: &[TypeId]) -> Result<(), String> {
        holds.ok_or_else(|| self.message_with_types(message, types))
    }

    /// The type of a computation whose operands passed [`Module::check_operands`].
    #[inline]
    pub(crate) fn result_type(&mut self, op: Op, operands: &[Value], target: TypeId) -> TypeId {
        let first = self.type_of(operands[0]);
        match op {
            Op::Cast(_) | Op::VaArg => target,
            Op::ICmp(_) | Op::FCmp(_) => self.types.with_scalar(first, TypeId::I1),
            Op::Select => self.type_of(operands[1]),
            Op::ExtractElement => self.types.scalar(first),
            Op::ShuffleVector => self.shuffle_type(operands[0], operands[2]),
            Op::ExtractValue(path) => self.types.member_at(first, &self[path]).unwrap_or(first),
            Op::Gep { .. } => self.gep_type(operands),
            _ => first,
        }
    }

    fn is_mask_for(&self, mask: Value, vector: TypeId) -> bool {
        let (module, ty) = (self, self.type_of(mask));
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

    fn check_gep(&self, source: TypeId, operands: &[Value]) -> Result<(), String> {
        let has_base = operands.first().is_some_and(|&base| self.address_space_of(base).is_some());
        self.require(has_base, "the base of a `getelementptr` must be a pointer", &[])?;
        let (mut shape, indices) = (self.types.vector_shape(self.type_of(operands[0])), &operands[1..]);
        for ty in indices.iter().map(|&index| self.type_of(index)) {
            let fits = self.types.is_int_or_vector(ty)
                && self.types.vector_shape(ty).is_none_or(|own| *shape.get_or_insert(own) == own);
            self.require(
                fits,
                "{} cannot be an index here: it must be an integer, or a vector as long as the others",
                &[ty],
            )?;
        }
        let has_size = self.is_sized(source) && !(self.types.is_struct(source) && self.is_scalable(source));
        self.require(has_size, "{} has no fixed size to step by", &[source])?;
        let message = "these indices do not lead into {}; a field's number must be an `i32` constant in range";
        self.require(self.gep_target(source, indices).is_some(), message, &[source])
    }

    /// Checks the arguments of a call against its signature.
    pub(crate) fn check_arguments(&self, signature: TypeId, arguments: &[Value]) -> Result<(), String> {
        let Signature { params, variadic, .. } = self.types.signature(signature);
        if arguments.len() < params.len() || (arguments.len() > params.len() && !variadic) {
            return Err(self.message_with_types(
                &format!("{} arguments do not fit the signature {{}}", arguments.len()),
                &[signature],
            ));
        }
        let given = arguments.iter().map(|&argument| self.type_of(argument));
        given.zip(params.iter().copied()).enumerate().find(|(_, (given, wanted))| given != wanted).map_or(
            Ok(()),
            |(index, types)| {
                let message = format!("argument {} has the type {{}}, but the signature says {{}}", index + 1);
                Err(self.message_with_types(&message, &[types.0, types.1]))
            },
        )
    }
}
