//! Constant folding that knows the data layout and the contents of constant variables.

use num_bigint::BigInt;
use smallvec::SmallVec;

use crate::{
    AttrKind, BinaryOp, CastOp, ConstKind, Flags, InstId, Linkage, Module, Op, Type, TypeId, Value, sign_extend,
};

impl Module {
    /// The constant that an instruction gives, if its operands are constants.
    pub fn fold_inst(&mut self, inst: InstId) -> Option<Value> {
        self.fold_inst_given(inst, |operand| operand.is_constant().then_some(operand))
    }

    /// The same, where `constant` tells which constant an operand is.
    #[inline]
    pub fn fold_inst_given(&mut self, inst: InstId, constant: impl Fn(Value) -> Option<Value>) -> Option<Value> {
        let operands = self.operands(inst).iter().map(|&operand| constant(operand));
        if self[inst].op.is_terminator() || operands.clone().any(|operand| operand.is_none()) {
            return None;
        }
        self.fold_inst_on(inst, operands.flatten().collect())
    }

    fn fold_inst_on(&mut self, inst: InstId, mut operands: SmallVec<Value, 4>) -> Option<Value> {
        let (op, ty) = (self[inst].op, self[inst].ty);
        operands.iter_mut().for_each(|operand| *operand = self.refold(*operand));
        match op {
            Op::Phi => {
                operands.retain(|&operand| !self.is_undef(operand));
                operands.dedup();
                if operands.is_empty() { Some(self.undef(ty)) } else { (operands.len() == 1).then(|| operands[0]) }
            }
            Op::Call(_) if self.has_fn_attr(inst, AttrKind::StrictFp) && self.types.is_float_or_vector(ty) => None,
            Op::Call(_) => self.fold_intrinsic(self.intrinsic_name(inst), ty, &operands[..self.call_args(inst).len()]),
            _ => self.fold_with_layout(op, self[inst].flags, ty, &operands),
        }
    }

    /// Folds the expressions in a constant again, now with the layout.
    fn refold(&mut self, constant: Value) -> Value {
        let Some(expr) = self.const_expr(constant).copied().filter(|expr| expr.in_range.is_none()) else {
            return constant;
        };
        let mut operands = self.const_operands(constant).to_vec();
        operands.iter_mut().for_each(|operand| *operand = self.refold(*operand));
        self.fold_with_layout(expr.op, expr.flags, self.type_of(constant), &operands).unwrap_or(constant)
    }

    /// Like [`Module::fold`], but folds more. The operands are constants.
    pub(super) fn fold_with_layout(&mut self, op: Op, flags: Flags, ty: TypeId, operands: &[Value]) -> Option<Value> {
        let folded = match (op, operands) {
            (Op::Load(access), &[pointer]) => return (!access.volatile).then(|| self.fold_load(pointer, ty))?,
            (Op::Freeze, &[value]) => return self.is_well_defined(value).then_some(value),
            (Op::Gep { .. }, _) => {
                self.fold(op, flags, ty, operands).map(|address| self.as_byte_offset(address).unwrap_or(address))
            }
            (Op::Cast(cast), &[value]) => self.fold_cast_with_layout(cast, value, ty),
            (Op::ICmp(_), &[address, zero]) if self.is_zero(zero) => match self.operation(address) {
                Some((Op::Cast(CastOp::PtrToInt | CastOp::IntToPtr), &[source]))
                    if self.size_in_bits(self.type_of(source)) == self.size_in_bits(self.type_of(address)) =>
                {
                    let zero = self.const_zero(self.type_of(source));
                    self.fold_with_layout(op, flags, ty, &[source, zero])
                }
                _ => None,
            },
            (Op::Binary(BinaryOp::Sub), &[left, right]) => {
                self.distance(left, right).map(|bytes| self.const_int(ty, bytes))
            }
            _ => None,
        };
        folded.or_else(|| self.fold(op, if matches!(op, Op::Binary(_)) { Flags::NONE } else { flags }, ty, operands))
    }

    /// A constant with no `undef`, `poison` or expression in it.
    pub(crate) fn is_well_defined(&self, constant: Value) -> bool {
        !self.is_undef(constant)
            && self.const_expr(constant).is_none()
            && self.const_operands(constant).iter().all(|&part| self.is_well_defined(part))
    }

    /// The difference of two `ptrtoint`s of addresses in one object.
    pub(super) fn distance(&self, left: Value, right: Value) -> Option<i64> {
        let address = |value| match self.operation(value)? {
            (Op::Cast(CastOp::PtrToInt), &[pointer]) if self.types.is_ptr(self.type_of(pointer)) => Some(
                self.strip_constant_offsets(pointer, if pointer.is_constant() { Flags::NONE } else { Flags::INBOUNDS }),
            ),
            _ => None,
        };
        let ((base, offset), (other_base, other_offset)) = (address(left)?, address(right)?);
        (base == other_base).then(|| offset.wrapping_sub(other_offset))
    }

    /// A chain of constant `getelementptr`s as one over `i8`, with the flags that can be proved.
    fn as_byte_offset(&mut self, address: Value) -> Option<Value> {
        let (ty, mut base, mut offset, mut flags, mut steps) =
            (self.type_of(address), address, 0_i64, Flags::INBOUNDS | Flags::NUW, 0);
        while let Some((Op::Gep { .. }, &[inner, ..])) = self.operation(base)
            && let Some(step) = self.constant_gep_offset(base).filter(|_| self.types.is_ptr(ty))
        {
            (flags, base, offset, steps) = (flags & self.flags_of(base), inner, offset.wrapping_add(step), steps + 1);
        }
        let space = self.address_space_of(base).filter(|_| steps > 0)?;
        let (index_type, offset) =
            (self.index_type(ty), sign_extend(offset as u64, self.layout.index_bits(space).min(64)));
        let number = match self.operation(base) {
            Some((Op::Cast(CastOp::IntToPtr), &[number])) => self.int_value(number).filter(|&number| number != 0),
            _ => self.is_zero(base).then_some(0),
        };
        if let Some(number) = number.filter(|_| !self.layout.is_non_integral(space)) {
            let number = self.const_uint(index_type, number.wrapping_add(offset as u64));
            return Some(self.const_cast(CastOp::IntToPtr, number, ty));
        }
        if steps > 1 && !flags.contains(Flags::INBOUNDS) && !flags.contains(Flags::NUW) {
            flags = Flags::NONE;
        }
        let variable = base
            .as_global()
            .filter(|&global| self[global].is_variable() && self[global].linkage != Linkage::ExternWeak);
        let size = variable.map_or(0, |variable| self.store_size(self[variable].value_type));
        if size != 0 && u64::try_from(offset).is_ok_and(|offset| offset <= size) {
            flags = flags | Flags::INBOUNDS;
        }
        if flags.contains(Flags::NUSW) && offset >= 0 {
            flags = flags | Flags::NUW;
        }
        let offset = self.const_int(index_type, offset);
        Some(self.const_gep(flags, TypeId::I8, base, &[offset]))
    }

    fn fold_cast_with_layout(&mut self, op: CastOp, value: Value, ty: TypeId) -> Option<Value> {
        match (op, self.operation(value)) {
            (CastOp::PtrToInt, Some((Op::Cast(CastOp::IntToPtr), &[number]))) => {
                let address_type = self.int_ptr_type(self.type_of(value));
                let address = self.const_big(address_type, &self.big_value(number, false)?);
                Some(self.const_big(ty, &self.big_value(address, false)?))
            }
            (CastOp::IntToPtr, Some((Op::Cast(CastOp::PtrToInt), &[pointer]))) => (self.type_of(pointer) == ty
                && self.size_in_bits(self.type_of(value)) >= self.size_in_bits(ty))
            .then_some(pointer),
            (CastOp::BitCast, None) if !self.layout.big_endian && self.is_well_defined(value) => {
                if [self.type_of(value), ty].iter().any(|&ty| !self.types.scalar_bits(ty).is_multiple_of(8)) {
                    return self.repack_integers(value, ty);
                }
                let bytes = self.leading_bytes(value)?;
                self.constant_from_bytes(ty, &bytes)
            }
            _ => None,
        }
    }

    /// A `bitcast` between integers, or vectors of them, whose lanes need not be whole bytes.
    fn repack_integers(&mut self, value: Value, ty: TypeId) -> Option<Value> {
        let (from, lane) = (self.type_of(value), self.types.scalar(ty));
        if !self.types.is_int(lane) || self.size_in_bits(ty) > 4096 {
            return None;
        }
        let lanes = if self.types.is_vector(from) { self.const_members(value)? } else { vec![value] };
        let all = lanes.iter().rev().try_fold(BigInt::ZERO, |all, &lane| {
            Some(all << self.types.scalar_bits(from) | self.big_value(lane, false)?)
        })?;
        let Some(len) = self.types.fixed_len(ty) else { return Some(self.const_big(ty, &all)) };
        let lanes: Vec<Value> =
            (0..len).map(|index| self.const_big(lane, &(&all >> (index * self.types.scalar_bits(ty))))).collect();
        Some(self.const_aggregate(ty, &lanes))
    }

    /// A number or vector of them from little-endian bytes. Missing bytes are zero.
    fn constant_from_bytes(&mut self, ty: TypeId, bytes: &[u8]) -> Option<Value> {
        let size = self.store_size(self.types.scalar(ty)) as usize;
        let bits = bytes.iter().take(size.min(16)).rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte));
        match self[ty] {
            Type::Int(width) if width <= 128 => Some(self.const_big(ty, &bits.into())),
            Type::Float(_) => Some(self.const_float_bits(ty, bits)),
            Type::Vector { element, len: len @ ..=4096, scalable: false }
                if self.size_in_bits(element).is_multiple_of(8) =>
            {
                let lanes = (0..len as usize)
                    .map(|lane| self.constant_from_bytes(element, bytes.get(lane * size..).unwrap_or(&[])));
                let lanes = lanes.collect::<Option<Vec<_>>>()?;
                Some(self.const_aggregate(ty, &lanes))
            }
            _ => None,
        }
    }

    pub(super) fn fold_load(&mut self, pointer: Value, ty: TypeId) -> Option<Value> {
        let variable = self.underlying_object(pointer).as_global().filter(|&global| self[global].is_constant)?;
        let mut contents = self.definitive_initializer(variable)?;
        let (base, offset) = self.strip_constant_offsets(pointer, Flags::NONE);
        let mut offset = u64::try_from(offset).ok().filter(|_| base == variable.into());
        if offset.is_some_and(|offset| offset >= self.alloc_size(self.type_of(contents))) {
            return Some(self.poison(ty));
        }
        // Goes down to the innermost member that holds all that is loaded.
        while let Some(start) = offset.filter(|&start| start != 0 || self.type_of(contents) != ty)
            && let Some((member, inner)) = self.member_at_offset(contents, start)
            && inner + self.store_size(ty) <= self.store_size(self.type_of(member))
        {
            (contents, offset) = (member, Some(inner));
        }
        match self.const_kind(contents) {
            _ if offset == Some(0) && self.type_of(contents) == ty => Some(contents),
            Some(ConstKind::Poison) => Some(self.poison(ty)),
            Some(ConstKind::Undef) => Some(self.undef(ty)),
            _ if self.is_zero(contents) => Some(self.const_zero(ty)),
            _ => {
                let offset = offset.filter(|_| !self.layout.big_endian)? as usize;
                let bytes = self.leading_bytes(contents)?;
                self.constant_from_bytes(ty, bytes.get(offset..).unwrap_or(&[]))
            }
        }
    }

    /// The member of a constant struct or array that an offset lies in, and the offset within it.
    fn member_at_offset(&mut self, aggregate: Value, offset: u64) -> Option<(Value, u64)> {
        let ty = self.type_of(aggregate);
        let (index, start) = match self[ty] {
            Type::Array { element, .. } => {
                let index = offset.checked_div(self.alloc_size(element))?;
                (index, index * self.alloc_size(element))
            }
            _ => {
                let layout = self
                    .types
                    .struct_body(ty)
                    .filter(|body| !body.fields.is_empty())
                    .map(|_| self.struct_layout(ty))?;
                (layout.field_at(offset) as u64, layout.offsets[layout.field_at(offset)])
            }
        };
        Some((self.const_member(aggregate, index)?, offset - start))
    }
}
