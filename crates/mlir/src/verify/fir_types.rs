//! How types must relate, for the rules of FIR and HLFIR.

use super::Outcome;
use crate::{Container, DYNAMIC, Module, Op, Type, TypeData as T, Value};

/// The type of the operand `name`, if the op has it.
pub fn operand_type(m: &Module, op: Op, name: &str) -> Option<Type> {
    m.operand(op, name).map(|value| m.type_of(value))
}

pub fn first_type(m: &Module, op: Op) -> Type {
    m.type_of(m.operands(op)[0])
}

/// The rank of a shape, a shift or a slice.
pub fn shape_rank(m: &Module, ty: Type) -> usize {
    if let T::Shape(rank) | T::ShapeShift(rank) | T::Shift(rank) | T::Slice(rank) = m[ty] { rank as usize } else { 0 }
}

/// How many length parameters a value of the element type `ty` needs.
pub fn dynamic_lengths(m: &Module, ty: Type) -> usize {
    if matches!(m[ty], T::Char(_, DYNAMIC)) { 1 } else { m.length_parameter_count(ty) }
}

/// `holder` is an array, or its address or descriptor; a descriptor has the lengths itself.
pub fn check_lengths(m: &Module, op: Op, holder: Type) -> Outcome {
    let needed =
        if m.is_descriptor(m.without_address(holder)) { 0 } else { dynamic_lengths(m, m.element_type(holder)) };
    ensure!(m.group(op, "typeparams").len() == needed, "needs {needed} length parameters");
    Ok(())
}

pub fn are_compatible_characters(m: &Module, a: Type, b: Type) -> bool {
    matches!((&m[a], &m[b]), (&T::Char(_, a), &T::Char(_, b)) if a == b || a == DYNAMIC || b == DYNAMIC)
}

/// The type that `path` selects in `ty`.
pub fn follow_path(m: &Module, mut ty: Type, mut path: &[Value]) -> Option<Type> {
    while let Some(&step) = path.first() {
        let position = || usize::try_from(m.int_constant(step)?).ok();
        let (next, taken) = match &m[ty] {
            T::Record(_) => {
                let name = m.defined_by(step, "fir.field_index").and_then(|field| m.string_of(field, "field_id"));
                let named = name.and_then(|name| m.fields(ty).iter().find(|field| field.0 == name));
                (named.or_else(|| m.fields(ty).get(position()?))?.1, 1)
            }
            T::Tuple(parts) => (*parts.get(position()?)?, 1),
            T::Array(extents, element, _) => (*element, extents.len()),
            T::Complex(part) => (*part, 1),
            _ => return None,
        };
        let is_indexed =
            matches!(m[ty], T::Record(_)) || path.get(..taken)?.iter().all(|&index| m.is_integer(m.type_of(index)));
        (ty, path) = (is_indexed.then_some(next)?, &path[taken..]);
    }
    Some(ty)
}

/// Whether `fir.convert` goes from one to the other.
pub fn is_convertible(m: &Module, from: Type, to: Type) -> bool {
    let is_pointer = |ty| {
        m.is_address(ty)
            || matches!(m[ty], T::Function(..) | T::TypeDesc(_) | T::LlvmPtr(_) | T::Shaped(Container::Memref, ..))
    };
    let is_word = |ty| m.is_integer(ty) || m.is_logical(ty) || is_pointer(ty);
    let is_real = |ty| m.is_integer(ty) || m.is_float(ty);
    let is_boxed_record = matches!(m[m.without_address(from)], T::Box(..)) && m.is_record(m.element_type(from));
    let same_lanes = |length: i64, element: Type, extents: &[i64], other: Type| {
        extents.first() == Some(&length)
            && (element == other || m.int_width(element).is_some_and(|width| m.int_width(other) == Some(width)))
    };
    from == to
        || (is_word(from) && is_word(to))
        || (is_real(from) && is_real(to))
        || ((is_boxed_record || m.is_polymorphic(from)) && m.is_polymorphic(to))
        || match (&m[from], &m[to]) {
            (T::Box(..), T::Box(..)) | (T::BoxProc(_), T::BoxProc(_)) | (T::Complex(_), T::Complex(_)) => true,
            (_, T::Box(..)) => m.is_polymorphic(from),
            (T::Record(_), T::Record(_)) => m.fields(from) == m.fields(to),
            (&T::FirVector(length, element), &T::Shaped(Container::Vector, ref extents, other, _))
            | (&T::Shaped(Container::Vector, ref extents, other, _), &T::FirVector(length, element)) => {
                same_lanes(length, element, extents, other)
            }
            _ => false,
        }
}

pub fn same_but_for_volatility(m: &Module, a: Type, b: Type) -> bool {
    match (&m[a], &m[b]) {
        (&T::Ref(a, _), &T::Ref(b, _)) | (&T::Box(a, _), &T::Box(b, _)) | (&T::Class(a, _), &T::Class(b, _)) => {
            same_but_for_volatility(m, a, b)
        }
        _ => a == b,
    }
}

/// What `fir.declare` and `hlfir.declare` have in common.
pub fn check_declaration(m: &Module, op: Op) -> Outcome {
    let base = first_type(m, op);
    let (element, lengths) = (m.element_type(base), m.group(op, "typeparams").len());
    let most = if m.is_char(element) { 1 } else { m.length_parameter_count(element) };
    ensure!(
        lengths == most || (lengths < most && m.is_descriptor(m.without_address(base))),
        "needs {most} length parameters"
    );
    let (shape, is_array) = (operand_type(m, op, "shape"), m.extents(m.data_type(base)).is_some());
    let has_extents =
        m.is_descriptor(m.without_address(base)) || shape.is_some_and(|shape| !matches!(m[shape], T::Shift(_)));
    ensure!(!is_array || has_extents, "needs a shape for an array that has no descriptor");
    if let Some(shape) = shape.filter(|_| is_array) {
        ensure!(!m.is_descriptor_address(base), "takes no shape for the address of a descriptor");
        ensure!(shape_rank(m, shape) == m.rank(base), "needs a shape of the rank of its variable");
    }
    Ok(())
}
