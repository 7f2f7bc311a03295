//! Which casts are valid, and folding them.

use num_bigint::BigInt;
use num_traits::ToPrimitive;
use rustc_apfloat::ieee::Quad;
use rustc_apfloat::{Float, Round, Status};

use super::float;
use crate::ir::CastOp::*;
use crate::ir::*;

impl Module {
    pub fn is_valid_cast(&self, op: CastOp, from: TypeId, to: TypeId) -> bool {
        let types = &self.types;
        let (source, target) = (&types[types.scalar(from)], &types[types.scalar(to)]);
        let (from_shape, to_shape) = (types.vector_shape(from), types.vector_shape(to));
        if op == BitCast {
            let lanes = |shape: Option<(u32, bool)>| shape.unwrap_or((1, false));
            return match (source, target) {
                (Type::Ptr(a), Type::Ptr(b)) => a == b && lanes(from_shape) == lanes(to_shape),
                (Type::Ptr(_), _) | (_, Type::Ptr(_)) => false,
                _ => {
                    [from, to].iter().all(|&ty| types.is_first_class(ty) && !types.is_aggregate(ty))
                        && types.primitive_bits(from) == types.primitive_bits(to)
                        && lanes(from_shape).1 == lanes(to_shape).1
                }
            };
        }
        from_shape == to_shape
            && match (op, source, target) {
                (Trunc, Type::Int(a), Type::Int(b)) => a > b,
                (ZExt | SExt, Type::Int(a), Type::Int(b)) => a < b,
                (FpTrunc, Type::Float(a), Type::Float(b)) => a.bits() > b.bits(),
                (FpExt, Type::Float(a), Type::Float(b)) => a.bits() < b.bits(),
                (UiToFp | SiToFp, Type::Int(_), Type::Float(_)) | (FpToUi | FpToSi, Type::Float(_), Type::Int(_)) => {
                    true
                }
                (PtrToInt | PtrToAddr, Type::Ptr(_), Type::Int(_)) | (IntToPtr, Type::Int(_), Type::Ptr(_)) => true,
                (AddrSpaceCast, Type::Ptr(a), Type::Ptr(b)) => a != b,
                _ => false,
            }
    }

    pub(super) fn fold_cast(&mut self, op: CastOp, value: Value, ty: TypeId) -> Option<Value> {
        let from = self.type_of(value);
        if from == ty {
            return Some(value);
        }
        if self.is_undef(value) {
            let has_known_bits = matches!(op, ZExt | SExt | UiToFp | SiToFp) && !self.is_poison(value);
            return Some(if has_known_bits { self.const_zero(ty) } else { self.undef_like(value, ty) });
        }
        if self.is_zero(value) && op != AddrSpaceCast && ty != TypeId::X86_AMX {
            return Some(self.const_zero(ty));
        }
        if let Some((Op::Cast(first), &[source])) = self.operation(value) {
            let merged = match (first, op) {
                (Trunc | PtrToInt, Trunc) | (BitCast, BitCast) | (AddrSpaceCast, AddrSpaceCast) => first,
                _ => return None,
            };
            return Some(self.const_cast(merged, source, ty));
        }
        if self.types.is_vector(ty) && self.types.vector_shape(ty) == self.types.vector_shape(from) {
            return self.fold_lanes(Op::Cast(op), ty, &[value]);
        }
        match op {
            Trunc | ZExt | SExt => Some(self.const_big(ty, &self.big_value(value, op == SExt)?)),
            FpTrunc | FpExt => self.float_constant(ty, self.float_value(value)?),
            UiToFp => self.float_constant(ty, Quad::from_u128(self.int_value(value)?.into()).value),
            SiToFp => self.float_constant(ty, Quad::from_i128(self.signed_value(value)?.into()).value),
            FpToUi | FpToSi => self.fold_float_to_int(op == FpToSi, value, ty),
            BitCast => self.fold_bitcast(value, ty),
            IntToPtr | PtrToInt | PtrToAddr | AddrSpaceCast => None,
        }
    }

    /// A scalar float constant, exactly.
    pub fn float_value(&self, value: Value) -> Option<Quad> {
        float::widen(self.types.float_kind(self.type_of(value))?, self.float_bits(value)?)
    }

    /// The constant of a float type, or vector of it, that is nearest to `value`.
    pub fn float_constant(&mut self, ty: TypeId, value: Quad) -> Option<Value> {
        Some(self.const_float_bits(ty, float::narrow(self.types.float_kind(self.types.scalar(ty))?, value)?))
    }

    fn fold_float_to_int(&mut self, signed: bool, value: Value, ty: TypeId) -> Option<Value> {
        let (value, bits) = (self.float_value(value)?, self.types.int_bits(ty).filter(|&bits| bits <= 128)? as usize);
        let result = match signed {
            true => value.to_i128_r(bits, Round::TowardZero, &mut false).map(BigInt::from),
            false => value.to_u128_r(bits, Round::TowardZero, &mut false).map(BigInt::from),
        };
        Some(if result.status.contains(Status::INVALID_OP) {
            self.poison(ty)
        } else {
            self.const_big(ty, &result.value)
        })
    }

    fn fold_bitcast(&mut self, value: Value, ty: TypeId) -> Option<Value> {
        let (from, scalar) = (self.type_of(value), self.types.scalar(ty));
        let lane = self.splat_lane(value);
        let lane_bits = self.float_bits(lane).map(BigInt::from).or_else(|| self.big_value(lane, false))?;
        let all_ones = lane_bits.magnitude().count_ones() == u64::from(self.types.scalar_bits(from));
        let bits = match (self.types.is_vector(from), self.types.is_vector(ty)) {
            _ if all_ones => (BigInt::from(1) << self.types.scalar_bits(ty)) - 1,
            (false, true) => {
                let vector = self.types.vector(from, 1);
                let vector = self.const_splat(vector, value);
                return Some(self.const_cast(BitCast, vector, ty));
            }
            (false, false) if ![from, ty].iter().any(|&ty| self[ty] == Type::Float(FloatKind::PpcFp128)) => lane_bits,
            _ => return None,
        };
        match self[scalar] {
            Type::Int(_) => Some(self.const_big(ty, &bits)),
            Type::Float(_) => Some(self.const_float_bits(ty, bits.to_u128()?)),
            _ => None,
        }
    }
}
