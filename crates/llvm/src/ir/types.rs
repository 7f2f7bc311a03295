//! Types. All are interned, so two types are equal when their ids are.

use std::cell::OnceCell;
use std::ops::Index;

use lowgate_base::entity::{EntityRef, PrimaryMap};
use lowgate_base::{IdSet, Interner, Recent, Span, Symbol, id};

use super::{Align, Module, StructLayout};

id!(pub TypeId, "type");
id!(pub StructId, "struct");

keywords! {
    pub enum FloatKind {
        Half = "half", BFloat = "bfloat", Float = "float", Double = "double",
        X86Fp80 = "x86_fp80", Fp128 = "fp128", PpcFp128 = "ppc_fp128",
    }
}

impl FloatKind {
    pub fn bits(self) -> u32 {
        match self {
            FloatKind::Half | FloatKind::BFloat => 16,
            FloatKind::Float => 32,
            FloatKind::Double => 64,
            FloatKind::X86Fp80 => 80,
            FloatKind::Fp128 | FloatKind::PpcFp128 => 128,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Void,
    Label,
    Metadata,
    Token,
    X86Amx,
    Float(FloatKind),
    Int(u32),
    /// A pointer into the given address space.
    Ptr(u32),
    Vector {
        element: TypeId,
        len: u32,
        scalable: bool,
    },
    Array {
        element: TypeId,
        len: u64,
    },
    Struct(StructBody),
    Named(StructId),
    Function(Signature),
    Target(Box<TargetType>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StructBody {
    pub fields: Box<[TypeId]>,
    pub packed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    pub result: TypeId,
    pub params: Box<[TypeId]>,
    pub variadic: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TargetType {
    pub name: Symbol,
    pub types: Box<[TypeId]>,
    pub ints: Box<[u32]>,
}

#[derive(Clone, Debug)]
pub struct NamedStruct {
    /// Empty for a numbered type.
    pub name: Symbol,
    /// `None` for an opaque type.
    pub body: Option<StructBody>,
    pub span: Span,
}

macro_rules! common_types {
    ($($index:literal $name:ident = $ty:expr,)*) => {
        impl TypeId { $(pub const $name: TypeId = TypeId($index);)* }
        const COMMON_TYPES: &[Type] = &[$($ty,)*];
    };
}

common_types! {
    0 VOID = Type::Void, 1 LABEL = Type::Label, 2 METADATA = Type::Metadata, 3 TOKEN = Type::Token,
    4 HALF = Type::Float(FloatKind::Half), 5 BFLOAT = Type::Float(FloatKind::BFloat),
    6 FLOAT = Type::Float(FloatKind::Float), 7 DOUBLE = Type::Float(FloatKind::Double),
    8 I1 = Type::Int(1), 9 I8 = Type::Int(8), 10 I16 = Type::Int(16), 11 I32 = Type::Int(32), 12 I64 = Type::Int(64),
    13 PTR = Type::Ptr(0), 14 X86_AMX = Type::X86Amx,
}

/// What holds for a type by virtue of all its parts, worked out once.
#[derive(Clone, Copy)]
struct Traits {
    sized: bool,
    scalable: bool,
}

#[derive(Clone, Default)]
struct Derived {
    traits: OnceCell<Traits>,
    /// The ABI and the preferred one.
    alignments: OnceCell<(Align, Align)>,
    layout: OnceCell<Box<StructLayout>>,
}

#[derive(Clone)]
pub struct Types {
    interned: Interner<TypeId, Type>,
    /// Pointers and fixed vectors.
    recent: Recent<TypeId>,
    derived: Vec<Derived>,
    pub(crate) structs: PrimaryMap<StructId, NamedStruct>,
    struct_names: IdSet<Symbol>,
    last_suffix: u32,
    has_target_types: bool,
}

impl Default for Types {
    fn default() -> Types {
        let mut types = Types {
            interned: Interner::default(),
            recent: Recent::default(),
            derived: Vec::new(),
            structs: PrimaryMap::new(),
            struct_names: IdSet::default(),
            last_suffix: 0,
            has_target_types: false,
        };
        for ty in COMMON_TYPES {
            types.intern(ty.clone());
        }
        types
    }
}

impl Index<TypeId> for Types {
    type Output = Type;

    #[inline]
    fn index(&self, id: TypeId) -> &Type {
        &self.interned[id]
    }
}

impl Types {
    #[inline]
    pub fn intern(&mut self, ty: Type) -> TypeId {
        let key = match ty {
            Type::Ptr(space) => u64::from(space),
            Type::Vector { element, len: len @ 1.., scalable: false } => {
                u64::from(len) << 32 | u64::from(element.as_u32())
            }
            _ => return self.id_of(ty),
        };
        self.recent.get(key).unwrap_or_else(|| {
            let id = self.id_of(ty);
            self.recent.note(key, id)
        })
    }

    fn id_of(&mut self, ty: Type) -> TypeId {
        self.has_target_types |= matches!(ty, Type::Target(_));
        let id = self.interned.intern(ty);
        if id.index() == self.derived.len() {
            self.derived.push(Derived::default());
        }
        id
    }

    pub(crate) fn has_target_types(&self) -> bool {
        self.has_target_types
    }

    pub(crate) fn count(&self) -> usize {
        self.derived.len()
    }

    pub fn int(&mut self, bits: u32) -> TypeId {
        self.intern(Type::Int(bits))
    }

    pub fn ptr(&mut self, address_space: u32) -> TypeId {
        if address_space == 0 { TypeId::PTR } else { self.intern(Type::Ptr(address_space)) }
    }

    pub fn vector(&mut self, element: TypeId, len: u32) -> TypeId {
        self.intern(Type::Vector { element, len, scalable: false })
    }

    pub fn array(&mut self, element: TypeId, len: u64) -> TypeId {
        self.intern(Type::Array { element, len })
    }

    pub fn literal_struct(&mut self, fields: &[TypeId], packed: bool) -> TypeId {
        self.intern(Type::Struct(StructBody { fields: fields.into(), packed }))
    }

    pub fn function(&mut self, result: TypeId, params: &[TypeId], variadic: bool) -> TypeId {
        self.intern(Type::Function(Signature { result, params: params.into(), variadic }))
    }

    pub(crate) fn add_struct(&mut self, named: NamedStruct) -> TypeId {
        self.struct_names.insert(named.name);
        let id = self.structs.push(named);
        self.intern(Type::Named(id))
    }

    pub fn named_struct(&self, id: StructId) -> &NamedStruct {
        &self.structs[id]
    }

    /// `scalar`, or a vector of it if `shape` is a vector.
    pub fn with_scalar(&mut self, shape: TypeId, scalar: TypeId) -> TypeId {
        match self[shape] {
            Type::Vector { len, scalable, .. } => self.intern(Type::Vector { element: scalar, len, scalable }),
            _ => scalar,
        }
    }

    /// A vector's element type; any other type itself.
    #[inline]
    pub fn scalar(&self, ty: TypeId) -> TypeId {
        if let Type::Vector { element, .. } = self[ty] { element } else { ty }
    }

    /// A vector's least length, and whether it is scalable.
    pub fn vector_shape(&self, ty: TypeId) -> Option<(u32, bool)> {
        if let Type::Vector { len, scalable, .. } = self[ty] { Some((len, scalable)) } else { None }
    }

    /// The length of a vector that is not scalable.
    pub fn fixed_len(&self, ty: TypeId) -> Option<u32> {
        self.vector_shape(ty).and_then(|(len, scalable)| (!scalable).then_some(len))
    }

    /// The width of an integer type (not of a vector of them).
    #[inline]
    pub fn int_bits(&self, ty: TypeId) -> Option<u32> {
        if let Type::Int(bits) = self[ty] { Some(bits) } else { None }
    }

    /// The kind of a float type (not of a vector of them).
    pub fn float_kind(&self, ty: TypeId) -> Option<FloatKind> {
        if let Type::Float(kind) = self[ty] { Some(kind) } else { None }
    }

    /// The address space of a pointer or a vector of pointers.
    #[inline]
    pub fn address_space(&self, ty: TypeId) -> Option<u32> {
        if let Type::Ptr(space) = self[self.scalar(ty)] { Some(space) } else { None }
    }

    pub fn is_int(&self, ty: TypeId) -> bool {
        matches!(self[ty], Type::Int(_))
    }

    pub fn is_float(&self, ty: TypeId) -> bool {
        matches!(self[ty], Type::Float(_))
    }

    pub fn is_ptr(&self, ty: TypeId) -> bool {
        matches!(self[ty], Type::Ptr(_))
    }

    pub fn is_vector(&self, ty: TypeId) -> bool {
        matches!(self[ty], Type::Vector { .. })
    }

    pub fn is_struct(&self, ty: TypeId) -> bool {
        matches!(self[ty], Type::Struct(_) | Type::Named(_))
    }

    /// A struct or an array.
    pub fn is_aggregate(&self, ty: TypeId) -> bool {
        matches!(self[ty], Type::Struct(_) | Type::Named(_) | Type::Array { .. })
    }

    /// Whether a value can have this type.
    pub fn is_first_class(&self, ty: TypeId) -> bool {
        match self[ty] {
            Type::Void | Type::Function(_) => false,
            Type::Named(id) => self.structs[id].body.is_some(),
            _ => true,
        }
    }

    pub fn is_int_or_vector(&self, ty: TypeId) -> bool {
        self.is_int(self.scalar(ty))
    }

    pub fn is_float_or_vector(&self, ty: TypeId) -> bool {
        self.is_float(self.scalar(ty))
    }

    pub fn is_ptr_or_vector(&self, ty: TypeId) -> bool {
        self.is_ptr(self.scalar(ty))
    }

    /// Whether a phi, select or call of this type may carry fast-math flags.
    pub fn takes_fast_math(&self, mut ty: TypeId) -> bool {
        if let Type::Struct(body) = &self[ty] {
            return body.fields.first().is_some_and(|&first| {
                self.is_float_or_vector(first) && body.fields.iter().all(|&field| field == first)
            });
        }
        while let Type::Array { element, .. } = self[ty] {
            ty = element;
        }
        self.is_float_or_vector(ty)
    }

    /// The width of an integer, float or vector of them; 0 for types whose size needs a data layout.
    pub fn primitive_bits(&self, ty: TypeId) -> u64 {
        match self[ty] {
            Type::Int(bits) => bits.into(),
            Type::Float(kind) => kind.bits().into(),
            Type::X86Amx => 8192,
            Type::Vector { element, len, .. } => u64::from(len) * self.primitive_bits(element),
            _ => 0,
        }
    }

    pub fn scalar_bits(&self, ty: TypeId) -> u32 {
        self.primitive_bits(self.scalar(ty)) as u32
    }

    /// The body of a literal or named struct that is not opaque.
    pub fn struct_body(&self, ty: TypeId) -> Option<&StructBody> {
        match &self[ty] {
            Type::Struct(body) => Some(body),
            Type::Named(id) => self.structs[*id].body.as_ref(),
            _ => None,
        }
    }

    /// # Panics
    /// If `ty` is not a function type.
    pub fn signature(&self, ty: TypeId) -> &Signature {
        let Type::Function(signature) = &self[ty] else { panic!("not a function type") };
        signature
    }

    /// How many members a struct, array or fixed vector has.
    pub fn member_count(&self, ty: TypeId) -> Option<u64> {
        match self[ty] {
            Type::Array { len, .. } => Some(len),
            Type::Vector { len, scalable: false, .. } => Some(len.into()),
            _ => self.struct_body(ty).map(|body| body.fields.len() as u64),
        }
    }

    /// A struct's field, or the element of an array or vector at any index.
    pub fn member(&self, ty: TypeId, index: u64) -> Option<TypeId> {
        match self[ty] {
            Type::Array { element, .. } | Type::Vector { element, .. } => Some(element),
            _ => self.struct_body(ty)?.fields.get(usize::try_from(index).ok()?).copied(),
        }
    }

    /// The type that `extractvalue` finds at `path`.
    pub fn member_at(&self, ty: TypeId, path: &[u32]) -> Option<TypeId> {
        path.iter().try_fold(ty, |ty, &index| {
            let in_range = self.is_aggregate(ty) && u64::from(index) < self.member_count(ty)?;
            self.member(ty, index.into()).filter(|_| in_range)
        })
    }

    /// The types that `ty` is directly made of.
    pub fn parts(&self, ty: TypeId) -> impl DoubleEndedIterator<Item = TypeId> + '_ {
        let (first, rest): (_, &[TypeId]) = match &self[ty] {
            Type::Array { element, .. } | Type::Vector { element, .. } => (Some(*element), &[]),
            Type::Function(signature) => (Some(signature.result), &signature.params),
            Type::Target(target) => (None, &target.types),
            _ => (None, self.struct_body(ty).map_or(&[], |body| &body.fields)),
        };
        first.into_iter().chain(rest.iter().copied())
    }

    pub(super) fn layout_cell(&self, ty: TypeId) -> &OnceCell<Box<StructLayout>> {
        &self.derived[ty.index()].layout
    }

    #[inline]
    pub(super) fn alignments_cell(&self, ty: TypeId) -> &OnceCell<(Align, Align)> {
        &self.derived[ty.index()].alignments
    }

    /// Needed when a struct gets its body or the data layout changes.
    pub(crate) fn forget_derived(&mut self) {
        self.derived.fill(Derived::default());
    }
}

impl Module {
    /// Makes a named struct. A name that is taken gets a suffix, as in LLVM.
    pub fn create_struct(&mut self, name: impl AsRef<[u8]>, fields: &[TypeId], packed: bool) -> TypeId {
        let mut symbol = self.symbols.intern(&name);
        while !symbol.is_empty() && self.types.struct_names.contains(&symbol) {
            symbol = self.symbols.intern([name.as_ref(), format!(".{}", self.types.last_suffix).as_bytes()].concat());
            self.types.last_suffix += 1;
        }
        let body = Some(StructBody { fields: fields.into(), packed });
        self.types.add_struct(NamedStruct { name: symbol, body, span: Span::NONE })
    }

    #[inline]
    pub fn is_sized(&self, ty: TypeId) -> bool {
        self.traits(ty).sized
    }

    /// Whether the type is or holds a scalable vector.
    pub fn is_scalable(&self, ty: TypeId) -> bool {
        self.traits(ty).scalable
    }

    #[inline]
    fn traits(&self, ty: TypeId) -> Traits {
        *self.types.derived[ty.index()].traits.get_or_init(|| self.derive_traits(ty))
    }

    fn derive_traits(&self, ty: TypeId) -> Traits {
        let types = &self.types;
        match &types[ty] {
            Type::Int(_) | Type::Float(_) | Type::Ptr(_) | Type::X86Amx => Traits { sized: true, scalable: false },
            &Type::Vector { scalable, .. } => Traits { sized: true, scalable },
            &Type::Array { element, .. } => self.traits(element),
            Type::Target(target) => {
                let info = self.target_type_info(target);
                Traits { sized: info.storage.is_some(), scalable: info.scalable }
            }
            _ => match types.struct_body(ty) {
                None => Traits { sized: false, scalable: false },
                Some(StructBody { fields, .. }) => {
                    let scalable = fields.iter().any(|&field| self.is_scalable(field));
                    // Scalable fields have offsets only if all are the same vector.
                    let sized = match scalable {
                        true => fields.iter().all(|&field| field == fields[0] && types.is_vector(field)),
                        false => fields.iter().all(|&field| self.is_sized(field)),
                    };
                    Traits { sized, scalable }
                }
            },
        }
    }
}
