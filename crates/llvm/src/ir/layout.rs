//! Sizes, alignments and offsets of types under the module's data layout.

use super::*;

/// A power of two, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Align(u8);

impl Align {
    pub const ONE: Align = Align(0);
    pub const MAX: Align = Align(32);

    /// The largest power of two that divides `bytes`; for 0, the largest alignment of all.
    pub const fn of(bytes: u64) -> Align {
        Align(if bytes.trailing_zeros() < 32 { bytes.trailing_zeros() as u8 } else { 32 })
    }

    pub fn bytes(self) -> u64 {
        1 << self.0
    }

    /// The alignment of an address `offset` bytes past one with this alignment.
    #[must_use]
    pub fn at_offset(self, offset: u64) -> Align {
        self.min(Align::of(offset))
    }

    pub fn round_up(self, bytes: u64) -> u64 {
        bytes.wrapping_add(self.bytes() - 1) & !(self.bytes() - 1)
    }
}

#[derive(Clone, Debug)]
pub struct StructLayout {
    pub size: u64,
    pub align: Align,
    pub offsets: Box<[u64]>,
}

impl StructLayout {
    /// The last field that starts at or before `offset`.
    pub fn field_at(&self, offset: u64) -> usize {
        self.offsets.partition_point(|&start| start <= offset).saturating_sub(1)
    }
}

/// How a target extension type is held in memory.
#[derive(Clone, Copy)]
pub(crate) enum Storage {
    Pointer,
    Vector { bits: u64 },
    Ints { bits: u32, count: u64 },
}

/// What LLVM knows of a target extension type.
#[derive(Clone, Copy, Default)]
pub(crate) struct TargetTypeInfo {
    pub(crate) storage: Option<Storage>,
    pub(crate) scalable: bool,
    pub(crate) has_zero: bool,
    pub(crate) can_be_global: bool,
    pub(crate) can_be_local: bool,
}

impl Module {
    pub(crate) fn target_type_info(&self, target: &TargetType) -> TargetTypeInfo {
        let handle = |storage| TargetTypeInfo {
            storage: Some(storage),
            can_be_global: true,
            can_be_local: true,
            ..Default::default()
        };
        let register = |bits| TargetTypeInfo {
            scalable: true,
            has_zero: true,
            can_be_global: false,
            ..handle(Storage::Vector { bits })
        };
        let word = Storage::Ints { bits: 32, count: 1 };
        match (&self[target.name], &*target.ints) {
            (b"spirv.Image" | b"spirv.SignedImage", _) => handle(Storage::Pointer),
            (b"spirv.Type", &[_, size, bits]) if size > 0 && bits > 0 => {
                handle(Storage::Ints { bits, count: u64::from(size) * 8 / u64::from(bits) })
            }
            (b"spirv.Type", _) => handle(word),
            (b"spirv.IntegralConstant" | b"spirv.Literal", _) => TargetTypeInfo::default(),
            (b"spirv.Padding" | b"dx.Padding", &[size]) => {
                TargetTypeInfo { can_be_local: false, ..handle(Storage::Ints { bits: 8, count: size.into() }) }
            }
            (name, _) if name.starts_with(b"spirv.") => TargetTypeInfo { has_zero: true, ..handle(Storage::Pointer) },
            (name, _) if name.starts_with(b"dx.") => handle(Storage::Pointer),
            (b"aarch64.svcount", _) => register(16),
            (b"riscv.vector.tuple", &[count]) => {
                let (lanes, _) = target.types.first().and_then(|&ty| self.types.vector_shape(ty)).unwrap_or_default();
                register(u64::from(lanes.max(8)).wrapping_mul(u64::from(count) * 8))
            }
            (b"amdgcn.named.barrier", _) => {
                TargetTypeInfo { can_be_local: false, ..handle(Storage::Vector { bits: 128 }) }
            }
            (b"llvm.test.vectorelement", _) => TargetTypeInfo { can_be_global: false, ..handle(word) },
            _ => TargetTypeInfo::default(),
        }
    }

    /// The layout of a struct; that of an empty one for any other type.
    pub fn struct_layout(&self, ty: TypeId) -> &StructLayout {
        self.types.layout_cell(ty).get_or_init(|| {
            let (fields, packed) =
                self.types.struct_body(ty).map_or((&[][..], false), |body| (&body.fields, body.packed));
            let (mut size, mut align) = (0, Align::ONE);
            let place = |&field| {
                let field_align = if packed { Align::ONE } else { self.abi_align(field) };
                let offset = field_align.round_up(size);
                (size, align) = (offset.wrapping_add(self.alloc_size(field)), align.max(field_align));
                offset
            };
            let offsets = fields.iter().map(place).collect();
            Box::new(StructLayout { size: align.round_up(size), align, offsets })
        })
    }

    /// For a scalable type, its size when `vscale` is 1. For an unsized type, 0.
    pub fn size_in_bits(&self, ty: TypeId) -> u64 {
        match self[ty] {
            Type::Ptr(space) => self.layout.pointer_bits(space).into(),
            Type::Vector { element, len, .. } => self.size_in_bits(element) * u64::from(len),
            Type::Array { element, len } => self.alloc_size(element).wrapping_mul(len).wrapping_mul(8),
            Type::Struct(_) | Type::Named(_) => self.struct_layout(ty).size.wrapping_mul(8),
            Type::Target(ref target) => match self.target_type_info(target).storage {
                Some(Storage::Pointer) => self.size_in_bits(TypeId::PTR),
                Some(Storage::Vector { bits }) => bits,
                Some(Storage::Ints { bits, count }) => u64::from(bits) * count,
                None => 0,
            },
            _ => self.types.primitive_bits(ty),
        }
    }

    /// The bytes that a store writes.
    pub fn store_size(&self, ty: TypeId) -> u64 {
        self.size_in_bits(ty).div_ceil(8)
    }

    /// The distance in bytes between elements of an array.
    pub fn alloc_size(&self, ty: TypeId) -> u64 {
        self.abi_align(ty).round_up(self.store_size(ty))
    }

    pub fn abi_align(&self, ty: TypeId) -> Align {
        self.alignments(ty).0
    }

    pub fn preferred_align(&self, ty: TypeId) -> Align {
        self.alignments(ty).1
    }

    #[inline]
    fn alignments(&self, ty: TypeId) -> (Align, Align) {
        *self.types.alignments_cell(ty).get_or_init(|| self.derive_alignments(ty))
    }

    fn derive_alignments(&self, ty: TypeId) -> (Align, Align) {
        let layout = &self.layout;
        let found = match self[ty] {
            Type::Int(bits) => layout.integer_alignment(bits),
            Type::Float(kind) => layout.float_alignment(kind.bits()),
            Type::Ptr(space) => layout.pointer(space).alignment,
            Type::Vector { .. } => layout.vector_alignment(self.size_in_bits(ty)),
            Type::Array { element, .. } => return self.alignments(element),
            Type::X86Amx => return (Align::of(64), Align::of(64)),
            Type::Struct(_) | Type::Named(_) => {
                let own = self.struct_layout(ty).align;
                let at_least = |bytes: u64| own.max(Align::of(bytes.max(1)));
                let packed = self.types.struct_body(ty).is_some_and(|body| body.packed);
                let abi = if packed { Align::ONE } else { at_least(layout.aggregate_alignment.abi) };
                return (abi, at_least(layout.aggregate_alignment.preferred));
            }
            Type::Target(ref target) => match self.target_type_info(target).storage {
                Some(Storage::Vector { bits }) => layout.vector_alignment(bits),
                Some(Storage::Ints { bits, .. }) => layout.integer_alignment(bits),
                Some(Storage::Pointer) | None => layout.pointer(0).alignment,
            },
            _ => layout.pointer(0).alignment,
        };
        (Align::of(found.abi), Align::of(found.preferred))
    }

    /// The integer type, or vector of it, in which a `getelementptr` on this pointer type counts.
    pub fn index_type(&mut self, pointer: TypeId) -> TypeId {
        let int = self.types.int(self.layout.index_bits(self.types.address_space(pointer).unwrap_or(0)));
        self.types.with_scalar(pointer, int)
    }

    /// The integer type, or vector of it, that is as wide as this pointer type.
    pub fn int_ptr_type(&mut self, pointer: TypeId) -> TypeId {
        let int = self.types.int(self.layout.pointer_bits(self.types.address_space(pointer).unwrap_or(0)));
        self.types.with_scalar(pointer, int)
    }

    /// The bytes that an `alloca` of a constant count takes.
    pub fn alloca_size(&self, alloca: InstId) -> Option<u64> {
        let Op::Alloca { allocated, .. } = self[alloca].op else { return None };
        self.alloc_size(allocated).checked_mul(self.int_value(self.operand(alloca, 0))?)
    }

    /// The type that a `getelementptr` ends at, or `None` if an index is not valid.
    pub fn gep_target(&self, source: TypeId, indices: &[Value]) -> Option<TypeId> {
        indices.iter().skip(1).try_fold(source, |ty, &index| {
            let field = if self.types.is_struct(ty) { self.field_index(index)? } else { 0 };
            self.types.member(ty, field)
        })
    }

    fn field_index(&self, index: Value) -> Option<u64> {
        let ty = self.type_of(index);
        if self.types.scalar(ty) != TypeId::I32 || self.is_scalable(ty) {
            return None;
        }
        if self.is_zero(index) { Some(0) } else { self.int_value(self.splat_lane(index)) }
    }

    /// What each index of a valid `getelementptr` adds to the address.
    pub fn gep_steps<'a>(&'a self, source: TypeId, indices: &'a [Value]) -> impl Iterator<Item = GepStep> + 'a {
        let mut outer = None;
        indices.iter().map(move |&index| {
            let field = outer.filter(|&ty| self.types.is_struct(ty)).and_then(|_| self.field_index(index));
            let inner = outer.and_then(|ty| self.types.member(ty, field.unwrap_or(0))).unwrap_or(source);
            match (outer.replace(inner), field) {
                (Some(ty), Some(field)) => GepStep::Field { offset: self.struct_layout(ty).offsets[field as usize] },
                (Some(ty), _) if self.types.is_vector(ty) => GepStep::Scaled { index, stride: self.store_size(inner) },
                _ => GepStep::Scaled { index, stride: self.alloc_size(inner) },
            }
        })
    }

    /// The bytes that a `getelementptr` instruction or expression adds, if all its indices are constant.
    pub fn constant_gep_offset(&self, gep: Value) -> Option<i64> {
        let (Op::Gep { source }, [base, indices @ ..]) = self.operation(gep)? else { return None };
        let scalable = self.is_scalable(source);
        let offset = self.gep_steps(source, indices).try_fold(0u64, |sum, step| {
            Some(sum.wrapping_add(match step {
                GepStep::Scaled { index, .. } if self.is_zero(index) => 0,
                _ if scalable => return None,
                GepStep::Field { offset } => offset,
                GepStep::Scaled { index, stride } => {
                    stride.wrapping_mul(self.signed_value(self.splat_lane(index))? as u64)
                }
            }))
        })?;
        Some(sign_extend(offset, self.layout.index_bits(self.address_space_of(*base)?).min(64)))
    }
}

#[derive(Clone, Copy, Debug)]
pub enum GepStep {
    Field { offset: u64 },
    Scaled { index: Value, stride: u64 },
}
