//! Reinterprets values, and takes pieces out of them or puts pieces in.

use std::ops::Range;

use lowgate_llvm::{BinaryOp, Builder, CastOp, Flags, InstId, Module, Op, Type, TypeId, Value};

/// The alloca that a pointer is an in-bounds offset from.
pub(super) fn alloca_behind(module: &Module, pointer: Value) -> Option<InstId> {
    let base = |&pointer: &Value| match module.operation(pointer)? {
        (Op::Gep { .. }, [base, ..]) if module.flags_of(pointer).contains(Flags::INBOUNDS) => Some(*base),
        (Op::Cast(CastOp::BitCast | CastOp::AddrSpaceCast), &[base]) => Some(base),
        _ => None,
    };
    let object = std::iter::successors(Some(pointer), base).take(lowgate_base::limits::NESTING).last()?;
    object.as_inst().filter(|&inst| matches!(module[inst].op, Op::Alloca { .. }))
}

pub(super) fn int_of_bytes(module: &mut Module, bytes: u64) -> TypeId {
    module.types.int(bytes as u32 * 8)
}

/// `count` lanes, or the lane itself if it is one.
pub(super) fn lanes_type(module: &mut Module, lane: TypeId, count: u64) -> TypeId {
    if count == 1 { lane } else { module.types.vector(lane, count as u32) }
}

/// Whether a value can change type and keep its bits.
pub(super) fn can_convert(module: &Module, from: TypeId, to: TypeId, vscale: Option<u64>) -> bool {
    let (types, layout) = (&module.types, module.layout());
    if from == to {
        return true;
    }
    let is_opaque = |ty| types.is_aggregate(ty) || matches!(types[ty], Type::Target(_));
    if is_opaque(from) || is_opaque(to) || (types.is_int(from) && types.is_int(to)) {
        return false;
    }
    let same_size = match [from, to].map(|ty| module.is_scalable(ty)) {
        [true, true] | [false, false] => module.size_in_bits(from) == module.size_in_bits(to),
        [is_from_scalable, _] => {
            let (scalable, fixed) = if is_from_scalable { (from, to) } else { (to, from) };
            let bits = module.size_in_bits(scalable);
            types.is_vector(fixed)
                && bits.is_multiple_of(module.size_in_bits(types.scalar(fixed)))
                && vscale.is_some_and(|vscale| bits * vscale == module.size_in_bits(fixed))
        }
    };
    let (from, to) = (types.scalar(from), types.scalar(to));
    same_size
        && match (types.address_space(from), types.address_space(to)) {
            (Some(a), Some(b)) => {
                a == b
                    || (!layout.is_non_integral(a)
                        && !layout.is_non_integral(b)
                        && layout.pointer_bits(a) == layout.pointer_bits(b))
            }
            (Some(space), None) => !layout.is_non_integral(space) && types.is_int(to),
            (None, Some(space)) => !layout.is_non_integral(space) && types.is_int(from),
            (None, None) => true,
        }
}

/// A builder whose names all begin alike.
pub(super) struct Emitter<'m> {
    pub(super) at: Builder<'m>,
    pub(super) prefix: Vec<u8>,
}

impl Emitter<'_> {
    pub(super) fn name(&self, name: impl AsRef<[u8]>) -> Vec<u8> {
        [&self.prefix, name.as_ref()].concat()
    }

    /// `pointer`, moved by `offset` bytes and cast to `ty`.
    pub(super) fn offset_pointer(&mut self, mut pointer: Value, offset: u64, ty: TypeId, stem: &[u8]) -> Value {
        if offset != 0 {
            let index = self.at.index_type(ty);
            let (offset, name) = (self.at.const_uint(index, offset), self.name([stem, b"sroa_idx"].concat()));
            pointer = self.at.gep(Flags::INBOUNDS, TypeId::I8, pointer, &[offset], name);
        }
        self.at.reinterpret(pointer, ty, self.name([stem, b"sroa_cast"].concat()))
    }

    /// The types must pass [`can_convert`].
    pub(super) fn convert(&mut self, mut value: Value, to: TypeId) -> Value {
        let from = self.at.type_of(value);
        let [from_space, to_space] = [from, to].map(|ty| self.at.types.address_space(self.at.types.scalar(ty)));
        if from_space == to_space {
            return self.bit_cast(value, to);
        }
        if from_space.is_some() {
            let integers = self.at.int_ptr_type(from);
            value = self.at.cast(CastOp::PtrToInt, value, integers, "");
        }
        if to_space.is_none() {
            return self.bit_cast(value, to);
        }
        let integers = self.at.int_ptr_type(to);
        value = self.bit_cast(value, integers);
        self.at.cast(CastOp::IntToPtr, value, to, "")
    }

    fn bit_cast(&mut self, value: Value, to: TypeId) -> Value {
        let (from, at) = (self.at.type_of(value), &mut *self.at);
        if at.is_scalable(from) == at.is_scalable(to) {
            return self.at.cast(CastOp::BitCast, value, to, "");
        }
        let (scalable, fixed) = if at.is_scalable(from) { (from, to) } else { (to, from) };
        let element = at.types.scalar(fixed);
        let len = (at.size_in_bits(scalable) / at.size_in_bits(element)) as u32;
        let (bridge, start) = (at.types.intern(Type::Vector { element, len, scalable: true }), at.const_i64(0));
        if fixed == from {
            let empty = at.poison(bridge);
            let widened = self.at.intrinsic("vector.insert", &[bridge, fixed], &[empty, value, start], "");
            self.at.cast(CastOp::BitCast, widened.into(), to, "")
        } else {
            let value = self.at.cast(CastOp::BitCast, value, bridge, "");
            self.at.intrinsic("vector.extract", &[fixed, bridge], &[value, start], "").into()
        }
    }

    /// How far up in `whole` the bits of a piece at `offset` in memory lie.
    fn shift_of(&self, whole: TypeId, piece: TypeId, offset: u64) -> i64 {
        let from_end = || self.at.store_size(whole).wrapping_sub(self.at.store_size(piece) + offset);
        8 * if self.at.layout().big_endian { from_end() } else { offset } as i64
    }

    pub(super) fn extract_bytes(&mut self, mut whole: Value, bytes: Range<u64>) -> Value {
        let ty = int_of_bytes(&mut self.at, bytes.end - bytes.start);
        let shift = self.shift_of(self.at.type_of(whole), ty, bytes.start);
        if shift != 0 {
            whole = self.at.binary_by(BinaryOp::LShr, whole, shift, self.name("extract.shift"));
        }
        self.at.cast(CastOp::Trunc, whole, ty, self.name("extract.trunc"))
    }

    pub(super) fn insert_bytes(&mut self, whole: Value, piece: Value, offset: u64) -> Value {
        let (ty, piece_type) = (self.at.type_of(whole), self.at.type_of(piece));
        if ty == piece_type {
            return piece;
        }
        let (shift, ones) = (self.shift_of(ty, piece_type, offset), self.at.const_int(piece_type, -1));
        let [placed, taken] = [piece, ones].map(|value| {
            let value = self.at.cast(CastOp::ZExt, value, ty, self.name("insert.ext"));
            if shift == 0 { value } else { self.at.binary_by(BinaryOp::Shl, value, shift, self.name("insert.shift")) }
        });
        let mask = self.at.binary_by(BinaryOp::Xor, taken, -1, "");
        let kept = self.at.binary(BinaryOp::And, whole, mask, self.name("insert.mask"));
        self.at.binary(BinaryOp::Or, kept, placed, self.name("insert.insert"))
    }

    fn lane_count(&self, vector: Value) -> u32 {
        self.at.types.fixed_len(self.at.type_of(vector)).unwrap_or(1)
    }

    pub(super) fn extract_lanes(&mut self, vector: Value, lanes: Range<u32>) -> Value {
        let name = self.name("vec.extract");
        match lanes.end - lanes.start {
            count if count == self.lane_count(vector) => vector,
            1 => {
                let index = self.at.const_i32(lanes.start as i32);
                self.at.extract_element(vector, index, name)
            }
            _ => self.at.shuffle(vector, None, &lanes.map(Some).collect::<Vec<_>>(), name),
        }
    }

    pub(super) fn insert_lanes(&mut self, vector: Value, piece: Value, start: u32) -> Value {
        if !self.at.types.is_vector(self.at.type_of(piece)) {
            let index = self.at.const_i32(start as i32);
            return self.at.insert_element(vector, piece, index, self.name("vec.insert"));
        }
        let (all, lanes) = (self.lane_count(vector), start..start + self.lane_count(piece));
        if lanes == (0..all) {
            return piece;
        }
        let spread: Vec<_> = (0..all).map(|lane| lanes.contains(&lane).then(|| lane - start)).collect();
        let spread = self.at.shuffle(piece, None, &spread, self.name("vec.expand"));
        let is_new: Vec<Value> = (0..all).map(|lane| self.at.const_bool(lanes.contains(&lane))).collect();
        let mask_type = self.at.types.vector(TypeId::I1, all);
        let is_new = self.at.const_aggregate(mask_type, &is_new);
        self.at.select(is_new, spread, vector, self.name("vecblend"))
    }

    /// An integer of `count` copies of a byte.
    pub(super) fn repeat_byte(&mut self, byte: Value, count: u64) -> Value {
        if count == 1 {
            return byte;
        }
        let ty = int_of_bytes(&mut self.at, count);
        let ones = self.at.const_int(ty, -1);
        let (wide, ones) =
            (self.at.cast(CastOp::ZExt, byte, ty, self.name("zext")), self.at.binary_by(BinaryOp::UDiv, ones, 255, ""));
        self.at.binary(BinaryOp::Mul, wide, ones, self.name("isplat"))
    }

    /// The lanes of both vectors, as lanes of type `lane`.
    pub(super) fn concatenate(&mut self, halves: [Value; 2], lane: TypeId) -> Value {
        let halves = halves.map(|half| {
            let count = self.at.size_in_bits(self.at.type_of(half)) / self.at.size_in_bits(lane);
            let ty = self.at.types.vector(lane, count as u32);
            self.at.cast(CastOp::BitCast, half, ty, "")
        });
        let [first, second] = halves.map(|half| self.lane_count(half));
        let longer = first.max(second);
        let [a, b] = halves.map(|half| match self.lane_count(half) {
            own if own == longer => half,
            own => self.at.shuffle(
                half,
                None,
                &(0..longer).map(|lane| (lane < own).then_some(lane)).collect::<Vec<_>>(),
                "",
            ),
        });
        self.at.shuffle(a, Some(b), &(0..first).chain(longer..longer + second).map(Some).collect::<Vec<_>>(), "")
    }
}
