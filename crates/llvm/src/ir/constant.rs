//! Constants. All are interned in one canonical form, so two are equal when their ids are.

use lowgate_base::entity::packed_option::PackedOption;
use lowgate_base::entity::{EntityRef, PrimaryMap};
use lowgate_base::{Interner, Recent, Symbol, id};
use num_bigint::{BigInt, BigUint, Sign};
use num_traits::{One, ToPrimitive};

use super::*;

id!(pub ConstId, "const");

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Constant {
    pub ty: TypeId,
    pub kind: ConstKind,
    pub operands: Box<[Value]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ConstKind {
    /// An integer whose unsigned value fits 64 bits, whatever its width.
    Int(u64),
    /// Any other integer, unsigned.
    WideInt(Box<BigUint>),
    /// The low and high halves of the bit pattern.
    Float([u64; 2]),
    /// `null`, `none` or `zeroinitializer`.
    Zero,
    Undef,
    Poison,
    /// An array of `i8` that is not all zero.
    Bytes(Symbol),
    /// A struct, array or vector; the operands are its members.
    Aggregate,
    /// A vector whose lanes all equal the one operand.
    Splat,
    Expr(Box<Expr>),
    /// `[function, block]`
    BlockAddress,
    /// `[function]`
    DsoLocalEquivalent,
    /// `[function]`
    NoCfi,
    /// `[pointer, key, discriminator, address discriminator, deactivation symbol]`
    PtrAuth,
    InlineAsm(InlineAsm),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Expr {
    pub op: Op,
    pub flags: Flags,
    /// The `inrange` bounds of a `getelementptr`.
    pub in_range: Option<(i64, i64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InlineAsm {
    pub text: Symbol,
    pub constraints: Symbol,
    pub side_effects: bool,
    pub align_stack: bool,
    pub intel_dialect: bool,
    pub unwinds: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Tracking {
    /// Only such constants have a use list, and appear in their operands' lists.
    pub(crate) holds_global: bool,
    pub(crate) first_use: PackedOption<UseId>,
    pub(crate) operands: PackedOption<UseId>,
}

#[derive(Clone, Default)]
pub(crate) struct Constants {
    pub(crate) interned: Interner<ConstId, Constant>,
    pub(crate) tracking: PrimaryMap<ConstId, Tracking>,
    /// Small integers, `null` and `poison`.
    recent: Recent<ConstId>,
}

/// The low `bits` bits set.
pub fn low_bits(bits: u32) -> u64 {
    if bits >= 64 { u64::MAX } else { (1 << bits) - 1 }
}

/// Reads the low `bits` bits, 1 to 64 of them, as a signed number.
pub fn sign_extend(value: u64, bits: u32) -> i64 {
    (value << (64 - bits)) as i64 >> (64 - bits)
}

impl Module {
    /// Interns a constant as it is given. The callers see to the canonical form.
    #[inline]
    pub(crate) fn intern_constant(&mut self, ty: TypeId, kind: ConstKind, operands: &[Value]) -> Value {
        const POISON: u64 = u32::MAX as u64;
        const ZERO: u64 = POISON - 1;
        let key = u64::from(ty.as_u32()) << 32
            | match kind {
                ConstKind::Int(value @ ..ZERO) => value,
                ConstKind::Zero => ZERO,
                ConstKind::Poison => POISON,
                _ => return self.constant_id(ty, kind, operands).into(),
            };
        let id = self.constants.recent.get(key).unwrap_or_else(|| {
            let id = self.constant_id(ty, kind, operands);
            self.constants.recent.note(key, id)
        });
        id.into()
    }

    fn constant_id(&mut self, ty: TypeId, kind: ConstKind, operands: &[Value]) -> ConstId {
        let id = self.constants.interned.intern(Constant { ty, kind, operands: operands.into() });
        if id.index() == self.constants.tracking.len() {
            let holds_global = operands.iter().any(|&operand| self.holds_global(operand));
            self.constants.tracking.push(Tracking { holds_global, first_use: None.into(), operands: None.into() });
        }
        id
    }

    /// Whether a constant is a global or has one inside.
    pub fn holds_global(&self, value: Value) -> bool {
        value.as_const().is_none_or(|id| self.constants.tracking[id].holds_global)
    }

    /// `scalar` as it is, or in every lane if `ty` is a vector.
    fn broadcast(&mut self, ty: TypeId, scalar: Value) -> Value {
        if self.types.is_vector(ty) { self.const_splat(ty, scalar) } else { scalar }
    }

    /// An integer, or a vector of them, from an unsigned value that is cut to the type's width.
    pub fn const_uint(&mut self, ty: TypeId, value: u64) -> Value {
        if let Some(bits) = self.types.int_bits(ty) {
            return self.intern_constant(ty, ConstKind::Int(value & low_bits(bits)), &[]);
        }
        let scalar = self.types.scalar(ty);
        let value = value & low_bits(self.types.scalar_bits(scalar));
        let constant = self.intern_constant(scalar, ConstKind::Int(value), &[]);
        if scalar == ty { constant } else { self.const_splat(ty, constant) }
    }

    /// An integer, or a vector of them, from a signed value that is cut or extended to the type's width.
    pub fn const_int(&mut self, ty: TypeId, value: i64) -> Value {
        if value < 0 && self.types.scalar_bits(ty) > 64 {
            return self.const_big(ty, &value.into());
        }
        self.const_uint(ty, value as u64)
    }

    /// An integer of any width, wrapped to fit.
    pub fn const_big(&mut self, ty: TypeId, value: &BigInt) -> Value {
        let bits = self.types.scalar_bits(ty);
        let wrapped = match value.sign() == Sign::Minus || value.bits() > bits.into() {
            true => (value & ((BigInt::one() << bits) - 1u8)).into_parts().1,
            false => value.magnitude().clone(),
        };
        let kind = wrapped.to_u64().map_or_else(|| ConstKind::WideInt(Box::new(wrapped)), ConstKind::Int);
        let scalar = self.intern_constant(self.types.scalar(ty), kind, &[]);
        self.broadcast(ty, scalar)
    }

    pub fn const_bool(&mut self, value: bool) -> Value {
        self.const_uint(TypeId::I1, value.into())
    }

    pub fn const_i32(&mut self, value: i32) -> Value {
        self.intern_constant(TypeId::I32, ConstKind::Int(value.cast_unsigned().into()), &[])
    }

    pub fn const_i64(&mut self, value: i64) -> Value {
        self.const_int(TypeId::I64, value)
    }

    /// A float, or a vector of them, from its bit pattern.
    pub fn const_float_bits(&mut self, ty: TypeId, bits: u128) -> Value {
        let scalar =
            self.intern_constant(self.types.scalar(ty), ConstKind::Float([bits as u64, (bits >> 64) as u64]), &[]);
        self.broadcast(ty, scalar)
    }

    /// The zero, `null` or `zeroinitializer` of any type.
    pub fn const_zero(&mut self, ty: TypeId) -> Value {
        let kind = match self[ty] {
            Type::Int(_) => ConstKind::Int(0),
            Type::Float(_) => ConstKind::Float([0, 0]),
            _ => ConstKind::Zero,
        };
        self.intern_constant(ty, kind, &[])
    }

    pub fn undef(&mut self, ty: TypeId) -> Value {
        self.intern_constant(ty, ConstKind::Undef, &[])
    }

    pub fn poison(&mut self, ty: TypeId) -> Value {
        self.intern_constant(ty, ConstKind::Poison, &[])
    }

    /// An array of `i8`. No terminator is added.
    pub fn const_bytes(&mut self, bytes: &[u8]) -> Value {
        let ty = self.types.array(TypeId::I8, bytes.len() as u64);
        let kind = if bytes.iter().all(|&byte| byte == 0) {
            ConstKind::Zero
        } else {
            ConstKind::Bytes(self.symbols.intern(bytes))
        };
        self.intern_constant(ty, kind, &[])
    }

    /// The short form of an aggregate whose members are all zero, all `undef` or all `poison`.
    fn uniform_aggregate(&mut self, ty: TypeId, members: &[Value]) -> Option<Value> {
        if members.iter().all(|&member| self.is_zero(member)) {
            return Some(self.const_zero(ty));
        }
        let kind =
            self.const_kind(members[0]).filter(|kind| matches!(kind, ConstKind::Undef | ConstKind::Poison))?.clone();
        let uniform = members.iter().all(|&member| self.const_kind(member) == Some(&kind));
        uniform.then(|| self.intern_constant(ty, kind, &[]))
    }

    /// The vector of type `ty` with `lane` in every lane.
    pub fn const_splat(&mut self, ty: TypeId, lane: Value) -> Value {
        self.uniform_aggregate(ty, &[lane]).unwrap_or_else(|| self.intern_constant(ty, ConstKind::Splat, &[lane]))
    }

    /// A struct, array or vector of type `ty`.
    pub fn const_aggregate(&mut self, ty: TypeId, members: &[Value]) -> Value {
        if let Some(uniform) = self.uniform_aggregate(ty, members) {
            return uniform;
        }
        match self[ty] {
            Type::Vector { .. } if members.iter().all(|&lane| lane == members[0]) => {
                return self.const_splat(ty, members[0]);
            }
            Type::Array { element: TypeId::I8, .. } => {
                let bytes: Option<Vec<u8>> =
                    members.iter().map(|&member| Some(self.int_value(member)? as u8)).collect();
                if let Some(bytes) = bytes {
                    return self.const_bytes(&bytes);
                }
            }
            _ => {}
        }
        self.intern_constant(ty, ConstKind::Aggregate, members)
    }

    /// A `shufflevector` mask; `None` is a poison lane.
    pub fn const_mask(&mut self, lanes: &[Option<u32>]) -> Value {
        let lanes: Vec<_> = lanes
            .iter()
            .map(|lane| match *lane {
                Some(lane) => self.const_uint(TypeId::I32, lane.into()),
                None => self.poison(TypeId::I32),
            })
            .collect();
        let ty = self.types.vector(TypeId::I32, lanes.len() as u32);
        self.const_aggregate(ty, &lanes)
    }

    pub fn const_block_address(&mut self, block: BlockId) -> Value {
        let function = self[block].function;
        self.intern_constant(self[function].ty, ConstKind::BlockAddress, &[function.into(), block.into()])
    }

    pub fn const_inline_asm(&mut self, asm: InlineAsm) -> Value {
        self.intern_constant(TypeId::PTR, ConstKind::InlineAsm(asm), &[])
    }

    #[inline]
    pub fn const_kind(&self, value: Value) -> Option<&ConstKind> {
        value.as_const().map(|id| &self[id].kind)
    }

    /// A constant's operands; empty for any other value.
    pub fn const_operands(&self, value: Value) -> &[Value] {
        value.as_const().map_or(&[], |id| &self[id].operands)
    }

    pub fn const_expr(&self, value: Value) -> Option<&Expr> {
        if let ConstKind::Expr(expr) = self.const_kind(value)? { Some(expr) } else { None }
    }

    pub fn inline_asm_of(&self, value: Value) -> Option<&InlineAsm> {
        if let ConstKind::InlineAsm(asm) = self.const_kind(value)? { Some(asm) } else { None }
    }

    /// A scalar integer constant of any width.
    pub fn is_const_int(&self, value: Value) -> bool {
        matches!(self.const_kind(value), Some(ConstKind::Int(_) | ConstKind::WideInt(_)))
    }

    /// A scalar integer constant as an unsigned number, if that fits.
    #[inline]
    pub fn int_value(&self, value: Value) -> Option<u64> {
        if let ConstKind::Int(bits) = self.const_kind(value)? { Some(*bits) } else { None }
    }

    /// A scalar integer constant as a signed number, if that fits.
    pub fn signed_value(&self, value: Value) -> Option<i64> {
        match self.types.int_bits(self.type_of(value))? {
            bits @ ..=64 => Some(sign_extend(self.int_value(value)?, bits)),
            _ => self.big_value(value, true)?.to_i64(),
        }
    }

    /// A scalar integer constant of any width, read as signed or unsigned.
    pub fn big_value(&self, value: Value, signed: bool) -> Option<BigInt> {
        let unsigned = match self.const_kind(value)? {
            ConstKind::Int(bits) => BigInt::from(*bits),
            ConstKind::WideInt(bits) => BigInt::from((**bits).clone()),
            _ => return None,
        };
        let bits = self.types.scalar_bits(self.type_of(value));
        Some(if signed && unsigned.bits() == bits.into() { unsigned - (BigInt::one() << bits) } else { unsigned })
    }

    /// The bit pattern of a scalar float constant.
    pub fn float_bits(&self, value: Value) -> Option<u128> {
        let ConstKind::Float([low, high]) = *self.const_kind(value)? else { return None };
        Some(u128::from(high) << 64 | u128::from(low))
    }

    /// The lane that a splat repeats; any other value itself.
    pub fn splat_lane(&self, value: Value) -> Value {
        if self.const_kind(value) == Some(&ConstKind::Splat) { self.const_operands(value)[0] } else { value }
    }

    /// Zero, `+0.0`, `null` or `zeroinitializer`.
    pub fn is_zero(&self, value: Value) -> bool {
        matches!(self.const_kind(value), Some(ConstKind::Zero | ConstKind::Int(0) | ConstKind::Float([0, 0])))
    }

    /// The integer 1, or a splat of it.
    pub fn is_one(&self, value: Value) -> bool {
        self.int_value(self.splat_lane(value)) == Some(1)
    }

    /// The integer -1, or a splat of it.
    pub fn is_all_ones(&self, value: Value) -> bool {
        self.signed_value(self.splat_lane(value)) == Some(-1)
    }

    /// `undef` or `poison`.
    pub fn is_undef(&self, value: Value) -> bool {
        matches!(self.const_kind(value), Some(ConstKind::Undef | ConstKind::Poison))
    }

    pub fn is_poison(&self, value: Value) -> bool {
        matches!(self.const_kind(value), Some(ConstKind::Poison))
    }

    /// A member of a constant struct, array or vector.
    pub fn const_member(&mut self, value: Value, index: u64) -> Option<Value> {
        let Constant { ty, kind, operands } = &self[value.as_const()?];
        let count = self.types.vector_shape(*ty).map(|(len, _)| len.into()).or(self.types.member_count(*ty))?;
        let member = self.types.member(*ty, index).filter(|_| index < count)?;
        match *kind {
            ConstKind::Aggregate => Some(operands[index as usize]),
            ConstKind::Splat => Some(operands[0]),
            ConstKind::Bytes(bytes) => Some(self.const_uint(member, self[bytes][index as usize].into())),
            ConstKind::Zero => Some(self.const_zero(member)),
            ConstKind::Undef => Some(self.undef(member)),
            ConstKind::Poison => Some(self.poison(member)),
            _ => None,
        }
    }

    /// All members of a constant struct, array or fixed vector.
    pub fn const_members(&mut self, value: Value) -> Option<Vec<Value>> {
        (0..self.types.member_count(self.type_of(value))?).map(|index| self.const_member(value, index)).collect()
    }

    /// Looks through bitcasts, address-space casts and `getelementptr`s whose indices are all zero.
    pub fn strip_pointer_casts(&self, mut value: Value) -> Value {
        // Unreachable code may hold a cycle.
        for _ in 0..lowgate_base::limits::NESTING {
            value = match self.operation(value) {
                Some((Op::Cast(CastOp::BitCast | CastOp::AddrSpaceCast), &[source]))
                    if self.types.is_ptr(self.type_of(source)) =>
                {
                    source
                }
                Some((Op::Gep { .. }, [base, indices @ ..])) if indices.iter().all(|&index| self.is_zero(index)) => {
                    *base
                }
                _ => break,
            };
        }
        value
    }
}
