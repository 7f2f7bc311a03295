//! The classes of types that table rows name. A class that is not here allows any type.

use crate::{Container, Module, Sign, Type, TypeData as T};

#[derive(Clone, Copy)]
pub struct Constraint {
    pub description: &'static str,
    test: Test,
}

#[derive(Clone, Copy)]
enum Test {
    Is(Type),
    Holds(fn(&Module, Type) -> bool),
}

impl Constraint {
    pub fn allows(&self, module: &Module, ty: Type) -> bool {
        match self.test {
            Test::Is(only) => ty == only,
            Test::Holds(test) => test(module, ty),
        }
    }

    /// The type, if the class has just one.
    pub fn only_type(&self) -> Option<Type> {
        if let Test::Is(only) = self.test { Some(only) } else { None }
    }
}

/// The element of a vector or tensor, on which `arith` and `math` also work.
fn scalar(m: &Module, ty: Type) -> &T {
    if let T::Shaped(Container::Vector | Container::Tensor, _, element, _) = m[ty] { &m[element] } else { &m[ty] }
}

fn is_any_box(m: &Module, ty: Type) -> bool {
    matches!(m[ty], T::Box(..) | T::Class(..) | T::BoxChar(_) | T::BoxProc(_))
}

fn is_function(m: &Module, ty: Type) -> bool {
    matches!(m[ty], T::Function(..))
}

fn is_component(m: &Module, ty: Type) -> bool {
    matches!(m[ty], T::Int(_, Sign::Signless) | T::Index | T::FirInt(_)) || ty == Type::FIELD
}

pub fn is_variable(m: &Module, ty: Type) -> bool {
    match m[ty] {
        T::Ref(to, _) | T::Ptr(to) | T::Heap(to) => !m.has_dynamic_size(to),
        _ => matches!(m[ty], T::Box(..) | T::Class(..) | T::BoxChar(_) | T::FirVector(..)),
    }
}

fn is_value(m: &Module, ty: Type) -> bool {
    match &m[ty] {
        T::Tuple(parts) => {
            matches!(**parts, [procedure, length] if matches!(m[procedure], T::BoxProc(_)) && m.is_integer(length))
        }
        data => matches!(data, T::Expr(..) | T::BoxProc(_)) || m.is_trivial(ty),
    }
}

pub fn is_entity(m: &Module, ty: Type) -> bool {
    is_variable(m, ty) || is_value(m, ty)
}

fn is_array(m: &Module, ty: Type) -> bool {
    !m.is_descriptor_address(ty) && m.extents(m.data_type(ty)).is_some()
}

fn is_numeric_array(m: &Module, ty: Type) -> bool {
    is_array(m, ty) && m.is_numeric(m.element_type(ty))
}

pub fn is_logical_array(m: &Module, ty: Type) -> bool {
    is_array(m, ty) && m.is_logical(m.element_type(ty))
}

fn is_character_expr(m: &Module, ty: Type) -> bool {
    matches!(m[ty], T::Expr(_, element, _) if m.is_char(element))
}

pub fn named(class: &str) -> Option<Constraint> {
    let is = |description, ty| Some(Constraint { description, test: Test::Is(ty) });
    let holds = |description, test| Some(Constraint { description, test: Test::Holds(test) });
    match class {
        "I1" => is("`i1`", Type::I1),
        "I8" => is("`i8`", Type::I8),
        "I16" => is("`i16`", Type::I16),
        "I32" => is("`i32`", Type::I32),
        "I64" => is("`i64`", Type::I64),
        "Index" => is("`index`", Type::INDEX),
        "GPU_AsyncToken" => is("`!gpu.async.token`", Type::ASYNC_TOKEN),
        "fir_DummyScopeType" => is("`!fir.dscope`", Type::DUMMY_SCOPE),
        "BoolLike" => holds("`i1`", |m, t| *scalar(m, t) == T::Int(1, Sign::Signless)),
        "FloatLike" | "AnyFloat" => holds("a floating-point type", |m, t| matches!(scalar(m, t), T::Float(_))),
        "SignlessIntegerOrIndexLike" | "AnySignlessIntegerOrIndex" | "LaunchIndx" => {
            holds("a signless integer or `index`", |m, t| matches!(scalar(m, t), T::Int(_, Sign::Signless) | T::Index))
        }
        "SignlessFixedWidthIntegerLike" | "AnySignlessInteger" => {
            holds("a signless integer", |m, t| matches!(scalar(m, t), T::Int(_, Sign::Signless)))
        }
        "AnyIntegerType" | "AnyIntegerLike" | "AnyInteger" => holds("an integer", |m, t| m.is_integer(t)),
        "AnyLogicalLike" => holds("a logical or `i1`", |m, t| t == Type::I1 || m.is_logical(t)),
        "AnyComplex" => holds("a complex type", |m, t| matches!(m[t], T::Complex(_))),
        "AnyFirComplex" => holds("a floating-point complex type", |m, t| m.is_complex(t)),
        "FuncType" | "FunctionType" => holds("a function type", is_function),
        "LLVM_AnyPointer" => holds("an `!llvm.ptr`", |m, t| matches!(m[t], T::LlvmPtr(_))),
        "fir_ReferenceType" => holds("a `!fir.ref`", |m, t| matches!(m[t], T::Ref(..))),
        "fir_HeapType" => holds("a `!fir.heap`", |m, t| matches!(m[t], T::Heap(_))),
        "fir_BoxType" => holds("a `!fir.box`", |m, t| matches!(m[t], T::Box(..))),
        "fir_ClassType" => holds("a `!fir.class`", |m, t| matches!(m[t], T::Class(..))),
        "fir_BoxCharType" => holds("a `!fir.boxchar`", |m, t| matches!(m[t], T::BoxChar(_))),
        "fir_BoxProcType" => holds("a `!fir.boxproc`", |m, t| matches!(m[t], T::BoxProc(_))),
        "fir_CharacterType" => holds("a `!fir.char`", |m, t| m.is_char(t)),
        "fir_SequenceType" => holds("a `!fir.array`", |m, t| matches!(m[t], T::Array(..))),
        "fir_ShapeType" => holds("a `!fir.shape`", |m, t| matches!(m[t], T::Shape(_))),
        "fir_ShapeShiftType" => holds("a `!fir.shapeshift`", |m, t| matches!(m[t], T::ShapeShift(_))),
        "fir_ShiftType" => holds("a `!fir.shift`", |m, t| matches!(m[t], T::Shift(_))),
        "fir_SliceType" => holds("a `!fir.slice`", |m, t| matches!(m[t], T::Slice(_))),
        "fir_TypeDescType" => holds("a `!fir.tdesc`", |m, t| matches!(m[t], T::TypeDesc(_))),
        "hlfir_ExprType" => holds("a `!hlfir.expr`", |m, t| matches!(m[t], T::Expr(..))),
        "AnyShapeType" => holds("a shape", |m, t| matches!(m[t], T::Shape(_) | T::ShapeShift(_))),
        "AnyShapeOrShiftType" => {
            holds("a shape or a shift", |m, t| matches!(m[t], T::Shape(_) | T::ShapeShift(_) | T::Shift(_)))
        }
        "AnyReferenceLike" => holds("an address", |m, t| m.is_address(t)),
        "RefOrLLVMPtr" => holds("a `!fir.ref` or `!fir.llvm_ptr`", |m, t| matches!(m[t], T::Ref(..) | T::RawPtr(_))),
        "AnyAddressableLike" => {
            holds("a `!fir.ref` or a function", |m, t| matches!(m[t], T::Ref(..) | T::Function(..)))
        }
        "AnyCodeOrDataRefLike" => holds("an address or a function", |m, t| m.is_address(t) || is_function(m, t)),
        "AnyBoxLike" => holds("a box", is_any_box),
        "BoxOrClassType" | "fir_BaseBoxType" => holds("a `!fir.box` or `!fir.class`", |m, t| m.is_descriptor(t)),
        "fir_BoxAddressOrValueType" => {
            holds("a descriptor or its address", |m, t| m.is_descriptor(m.without_address(t)))
        }
        "AnyBoxedArray" => holds("the descriptor of an array", |m, t| m.is_descriptor(t) && is_array(m, t)),
        "AnyRefOrBox" | "AnyRefOrBoxType" => holds("an address or a descriptor", |m, t| {
            matches!(m[t], T::Ref(..) | T::Ptr(_) | T::Heap(_) | T::Box(..) | T::Class(..))
        }),
        "AnyRefOrBoxLike" => {
            holds("an address, a box or a function", |m, t| m.is_address(t) || is_any_box(m, t) || is_function(m, t))
        }
        "ArrayOrBoxOrRecord" => holds("an array, a descriptor or a derived type", |m, t| {
            matches!(m[t], T::Array(..) | T::Box(..) | T::Class(..) | T::Record(_))
        }),
        "AnyCompositeLike" => holds("a composite type", |m, t| {
            matches!(m[t], T::Record(_) | T::Array(..) | T::Complex(_) | T::FirVector(..) | T::Tuple(_) | T::Char(..))
        }),
        "AnyComponentType" => holds("an integer or a field", is_component),
        "AnyCoordinateType" => holds("a coordinate", |m, t| is_component(m, t) || t == Type::LEN),
        "AnyRefOfConstantSizeAggregateType" => holds("the address of an aggregate of constant size", |m, t| {
            m.pointee(t)
                .is_some_and(|to| matches!(m[to], T::Array(..) | T::Char(..) | T::Record(_)) && !m.has_dynamic_size(to))
        }),
        "AnyFortranVariable" => holds("a Fortran variable", is_variable),
        "AnyFortranValue" => holds("a Fortran value", is_value),
        "AnyFortranEntity" => holds("a Fortran variable or value", is_entity),
        "AnyFortranArrayObject" => holds("an array", is_array),
        "AnyFortranArrayEntity" => holds("an array with a known shape", |m, t| is_array(m, t) && is_entity(m, t)),
        "AnyFortranNumericalArrayObject" => holds("an array of numbers", is_numeric_array),
        "AnyFortranNumericalArrayEntity" => {
            holds("an array of numbers with a known shape", |m, t| is_numeric_array(m, t) && is_entity(m, t))
        }
        "AnyFortranLogicalArrayObject" => holds("an array of logicals", is_logical_array),
        "AnyFortranNumericalOrLogicalArrayObject" => {
            holds("an array of numbers or logicals", |m, t| is_numeric_array(m, t) || is_logical_array(m, t))
        }
        "AnyFortranLogicalOrI1ArrayObject" => holds("a mask", |m, t| {
            !m.is_descriptor_address(t) && (m.is_logical(m.element_type(t)) || m.data_type(t) == Type::I1)
        }),
        "AnyFortranIntegerScalarOrArrayObject" => holds("an integer or an array of them", |m, t| {
            !m.is_descriptor_address(t) && matches!(m[m.element_type(t)], T::Int(..))
        }),
        "AnyPolymorphicObject" => holds("polymorphic", |m, t| m.is_polymorphic(t)),
        "AnyScalarOrArrayCharacterExpr" => holds("a character expression", is_character_expr),
        "AnyScalarCharacterExpr" => {
            holds("a scalar character expression", |m, t| is_character_expr(m, t) && m.rank(t) == 0)
        }
        "AnyScalarCharacterEntity" => holds("a character scalar", |m, t| {
            matches!(m[t], T::BoxChar(_)) || m.is_char(m.data_type(t)) || (is_character_expr(m, t) && m.rank(t) == 0)
        }),
        _ => None,
    }
}
