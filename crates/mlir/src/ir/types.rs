//! Types, and the questions that FIR asks about them.

use lowgate_base::{Symbol, id};

use super::{Attr, Module, Op};

id!(pub Type, "type");

/// The extent or length written `?`.
pub const DYNAMIC: i64 = -1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    Signless,
    Signed,
    Unsigned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FloatKind {
    F16,
    BF16,
    F32,
    F64,
    F80,
    F128,
}

impl FloatKind {
    pub(crate) const NAMES: [(FloatKind, &str); 6] = [
        (FloatKind::F16, "f16"),
        (FloatKind::BF16, "bf16"),
        (FloatKind::F32, "f32"),
        (FloatKind::F64, "f64"),
        (FloatKind::F80, "f80"),
        (FloatKind::F128, "f128"),
    ];

    pub fn bits(self) -> u32 {
        [16, 16, 32, 64, 80, 128][self as usize]
    }
}

/// The builtin containers, which share one syntax.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Container {
    Vector,
    Tensor,
    Memref,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TypeData {
    Int(u32, Sign),
    Index,
    Float(FloatKind),
    None,
    Complex(Type),
    Tuple(Box<[Type]>),
    Function(Box<[Type]>, Box<[Type]>),
    /// The attribute is a memory space or a layout.
    Shaped(Container, Box<[i64]>, Type, Option<Attr>),
    /// A type without parameters, by its full name.
    Plain(&'static str),
    /// A type of a dialect that is not known here, as it was written.
    Opaque(Symbol),
    /// `!fir.ref`. Here and in the boxes, the flag is `volatile`.
    Ref(Type, bool),
    Ptr(Type),
    Heap(Type),
    /// `!fir.llvm_ptr`.
    RawPtr(Type),
    Box(Type, bool),
    Class(Type, bool),
    BoxChar(u32),
    BoxProc(Type),
    TypeDesc(Type),
    /// Kind and length.
    Char(u32, i64),
    Logical(u32),
    FirInt(u32),
    FirUnsigned(u32),
    FirVector(i64, Type),
    /// No extents means assumed rank. The attribute is a layout map.
    Array(Box<[i64]>, Type, Option<Attr>),
    /// `!fir.type`. Its fields are kept apart, in a [`Record`], because they may mention it.
    Record(Symbol),
    Shape(u32),
    ShapeShift(u32),
    Shift(u32),
    Slice(u32),
    /// `!hlfir.expr`; the flag says that it is polymorphic.
    Expr(Box<[i64]>, Type, bool),
    LlvmPtr(u32),
    LlvmArray(i64, Type),
    /// The flag says that it is packed.
    LlvmStruct(Box<[Type]>, bool),
    /// Its fields are in a [`Record`]; without one it is opaque.
    LlvmNamedStruct(Symbol),
    /// Result, parameters, and whether it is variadic.
    LlvmFunction(Type, Box<[Type]>, bool),
}

/// The body of a named type.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub length_parameters: Vec<(Symbol, Type)>,
    pub fields: Vec<(Symbol, Type)>,
    pub packed: bool,
}

impl Type {
    /// Of a value that has been used, but not yet defined.
    pub(crate) const UNKNOWN: Type = Type(0);
    pub const I1: Type = Type(1);
    pub const I8: Type = Type(2);
    pub const I16: Type = Type(3);
    pub const I32: Type = Type(4);
    pub const I64: Type = Type(5);
    pub const INDEX: Type = Type(6);
    pub const F64: Type = Type(7);
    pub const NONE: Type = Type(8);
    pub const LLVM_PTR: Type = Type(9);
    pub const LLVM_VOID: Type = Type(10);
    pub const ASYNC_TOKEN: Type = Type(11);
    pub const FIELD: Type = Type(12);
    pub const LEN: Type = Type(13);
    pub const DUMMY_SCOPE: Type = Type(14);
    pub(crate) const UI64: Type = Type(15);

    /// What the constants above stand for, in their order.
    pub(super) const PREDEFINED: [TypeData; 16] = [
        TypeData::Plain("<<unknown type>>"),
        TypeData::Int(1, Sign::Signless),
        TypeData::Int(8, Sign::Signless),
        TypeData::Int(16, Sign::Signless),
        TypeData::Int(32, Sign::Signless),
        TypeData::Int(64, Sign::Signless),
        TypeData::Index,
        TypeData::Float(FloatKind::F64),
        TypeData::None,
        TypeData::LlvmPtr(0),
        TypeData::Plain("!llvm.void"),
        TypeData::Plain("!gpu.async.token"),
        TypeData::Plain("!fir.field"),
        TypeData::Plain("!fir.len"),
        TypeData::Plain("!fir.dscope"),
        TypeData::Int(64, Sign::Unsigned),
    ];
}

impl Module {
    pub fn ty(&mut self, data: TypeData) -> Type {
        self.types.intern(data)
    }

    pub fn ref_type(&mut self, pointee: Type) -> Type {
        self.ty(TypeData::Ref(pointee, false))
    }

    pub fn function_type(&mut self, inputs: &[Type], results: &[Type]) -> Type {
        self.ty(TypeData::Function(inputs.into(), results.into()))
    }

    /// The inputs and results of a builtin or an LLVM function type.
    pub fn signature(&self, ty: Type) -> Option<(&[Type], &[Type])> {
        match &self[ty] {
            TypeData::Function(inputs, results) => Some((inputs, results)),
            TypeData::LlvmFunction(Type::LLVM_VOID, inputs, _) => Some((inputs, &[])),
            TypeData::LlvmFunction(result, inputs, _) => Some((inputs, std::slice::from_ref(result))),
            _ => None,
        }
    }

    /// The parameter and result types of a `func.func`, `gpu.func` or `llvm.func`.
    pub fn function_signature(&self, function: Op) -> (&[Type], &[Type]) {
        self.type_attr_of(function, "function_type").and_then(|ty| self.signature(ty)).unwrap_or_default()
    }

    /// The body of a `!fir.type` or a named `!llvm.struct`, if the source gave one.
    pub fn record(&self, ty: Type) -> Option<&Record> {
        self.records.get(&ty)
    }

    pub fn set_record(&mut self, ty: Type, record: Record) {
        self.records.insert(ty, record);
    }

    pub fn fields(&self, ty: Type) -> &[(Symbol, Type)] {
        self.record(ty).map_or(&[], |record| &record.fields)
    }

    pub fn length_parameter_count(&self, ty: Type) -> usize {
        self.record(ty).map_or(0, |record| record.length_parameters.len())
    }

    /// The width of a builtin integer or of `index`.
    pub fn int_width(&self, ty: Type) -> Option<u32> {
        match self[ty] {
            TypeData::Int(width, _) => Some(width),
            TypeData::Index => Some(64),
            _ => None,
        }
    }

    /// The width of a builtin integer, `index` or float.
    pub fn scalar_width(&self, ty: Type) -> Option<u32> {
        if let TypeData::Float(kind) = self[ty] { Some(kind.bits()) } else { self.int_width(ty) }
    }

    pub fn is_integer(&self, ty: Type) -> bool {
        matches!(self[ty], TypeData::Int(..) | TypeData::Index | TypeData::FirInt(_) | TypeData::FirUnsigned(_))
    }

    pub fn is_float(&self, ty: Type) -> bool {
        matches!(self[ty], TypeData::Float(_))
    }

    pub fn is_complex(&self, ty: Type) -> bool {
        matches!(self[ty], TypeData::Complex(part) if self.is_float(part))
    }

    pub fn is_logical(&self, ty: Type) -> bool {
        matches!(self[ty], TypeData::Logical(_))
    }

    pub fn is_numeric(&self, ty: Type) -> bool {
        self.is_integer(ty) || self.is_float(ty) || self.is_complex(ty)
    }

    /// A type whose values fit in registers.
    pub fn is_trivial(&self, ty: Type) -> bool {
        self.is_numeric(ty) || matches!(self[ty], TypeData::Logical(_) | TypeData::FirVector(..))
    }

    pub fn is_char(&self, ty: Type) -> bool {
        matches!(self[ty], TypeData::Char(..))
    }

    pub fn is_record(&self, ty: Type) -> bool {
        matches!(self[ty], TypeData::Record(_))
    }

    pub fn is_volatile(&self, ty: Type) -> bool {
        matches!(self[ty], TypeData::Ref(_, true) | TypeData::Box(_, true) | TypeData::Class(_, true))
    }

    /// What one of FIR's four kinds of address points to.
    pub fn pointee(&self, ty: Type) -> Option<Type> {
        match self[ty] {
            TypeData::Ref(to, _) | TypeData::Ptr(to) | TypeData::Heap(to) | TypeData::RawPtr(to) => Some(to),
            _ => None,
        }
    }

    pub fn is_address(&self, ty: Type) -> bool {
        self.pointee(ty).is_some()
    }

    pub fn without_address(&self, ty: Type) -> Type {
        self.pointee(ty).unwrap_or(ty)
    }

    /// What a `!fir.box` or `!fir.class` holds.
    pub fn boxed(&self, ty: Type) -> Option<Type> {
        match self[ty] {
            TypeData::Box(content, _) | TypeData::Class(content, _) => Some(content),
            _ => None,
        }
    }

    pub fn is_descriptor(&self, ty: Type) -> bool {
        self.boxed(ty).is_some()
    }

    pub fn is_descriptor_address(&self, ty: Type) -> bool {
        self.pointee(ty).is_some_and(|to| self.is_descriptor(to))
    }

    /// The data behind an address, a descriptor, or the address of a descriptor.
    pub fn data_type(&self, ty: Type) -> Type {
        let ty = self.without_address(ty);
        self.without_address(self.boxed(ty).unwrap_or(ty))
    }

    /// The extents of a `!fir.array`, or of a `!hlfir.expr` that is not a scalar.
    pub fn extents(&self, ty: Type) -> Option<&[i64]> {
        match &self[ty] {
            TypeData::Array(extents, ..) => Some(extents),
            TypeData::Expr(extents, ..) if !extents.is_empty() => Some(extents),
            _ => None,
        }
    }

    pub fn without_array(&self, ty: Type) -> Type {
        match self[ty] {
            TypeData::Array(_, element, _) | TypeData::Expr(_, element, _) => element,
            _ => ty,
        }
    }

    /// The type of one element of a Fortran entity, however that is held.
    pub fn element_type(&self, ty: Type) -> Type {
        self.without_array(self.data_type(ty))
    }

    /// The rank of a Fortran entity; 0 also for assumed rank.
    pub fn rank(&self, ty: Type) -> usize {
        self.extents(self.data_type(ty)).map_or(0, <[i64]>::len)
    }

    pub fn is_assumed_rank(&self, ty: Type) -> bool {
        self.extents(self.data_type(ty)).is_some_and(<[i64]>::is_empty)
    }

    pub fn has_dynamic_extents(&self, ty: Type) -> bool {
        self.extents(ty).is_some_and(|extents| extents.is_empty() || extents.contains(&DYNAMIC))
    }

    pub fn has_dynamic_size(&self, ty: Type) -> bool {
        let is_dynamic = |ty: Type| {
            self.has_dynamic_extents(ty) || matches!(self[self.without_array(ty)], TypeData::Char(_, DYNAMIC))
        };
        let element = self.without_array(ty);
        is_dynamic(ty)
            || (self.length_parameter_count(element) > 0 && self.fields(element).iter().any(|f| is_dynamic(f.1)))
    }

    /// `class(…)` or `type(*)`.
    pub fn is_polymorphic(&self, ty: Type) -> bool {
        matches!(self[self.without_address(ty)], TypeData::Class(..) | TypeData::Expr(_, _, true))
            || (self.data_type(ty) != ty && self.element_type(ty) == Type::NONE)
    }

    /// Whether a descriptor carries a type descriptor after its dimensions.
    pub fn has_addendum(&self, descriptor: Type) -> bool {
        let element = self.element_type(descriptor);
        self.is_record(element) || element == Type::NONE
    }

    /// The type at `path` in an LLVM aggregate.
    pub fn llvm_member(&self, aggregate: Type, path: &[i64]) -> Option<Type> {
        path.iter().try_fold(aggregate, |ty, &index| match &self[ty] {
            TypeData::LlvmArray(length, element) => (0..*length).contains(&index).then_some(*element),
            TypeData::LlvmStruct(fields, _) => fields.get(usize::try_from(index).ok()?).copied(),
            TypeData::LlvmNamedStruct(_) => self.fields(ty).get(usize::try_from(index).ok()?).map(|field| field.1),
            _ => None,
        })
    }
}
