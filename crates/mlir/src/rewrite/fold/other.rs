//! Folds of FIR's ops, and of the `complex` and `llvm` dialects.

use super::{Folded, operand_of, operands_of, set_first_operand};
use crate::syntax::DYNAMIC_INDEX;
use crate::{Module, Op, Type, TypeData};

pub fn fir(m: &mut Module, op: Op, name: &str) -> Option<Folded> {
    let (operand, ty) = (m.operands(op)[0], m.result_type(op));
    let via = m.type_of(operand);
    let value = match name {
        "convert" | "volatile_cast" if via == ty => operand,
        "convert"
            if (m.is_logical(ty) && matches!(m[via], TypeData::Int(..))) || (ty == Type::I1 && m.is_logical(via)) =>
        {
            operand_of(m, operand, "fir.convert")?
        }
        "box_addr" => {
            let is_whole = m.definition(operand).is_some_and(|embox| m.operand(embox, "slice").is_none());
            operand_of(m, operand, "fir.embox")
                .or_else(|| operand_of(m, operand, "fir.emboxchar"))
                .filter(|_| is_whole)?
        }
        "boxchar_len" => operands_of(m, operand, "fir.emboxchar")?[1],
        "shape_of" => operand_of(m, operand, "hlfir.elemental")?,
        _ => return None,
    };
    (m.type_of(value) == ty).then_some(Folded::Value(value))
}

pub fn complex(m: &mut Module, op: Op, name: &str) -> Option<Folded> {
    let undone =
        |outer, inverse, other| operands_of(m, outer, inverse).filter(|pair| pair[1] == other).map(|pair| pair[0]);
    let value = match (name, m.operands(op)) {
        ("create", &[real, imaginary]) => {
            operand_of(m, real, "complex.re").filter(|&whole| operand_of(m, imaginary, "complex.im") == Some(whole))
        }
        ("re" | "im", &[whole]) => {
            operands_of(m, whole, "complex.create").map(|parts| parts[usize::from(name == "im")])
        }
        ("add", &[lhs, rhs]) => undone(lhs, "complex.sub", rhs).or_else(|| undone(rhs, "complex.sub", lhs)),
        ("sub", &[lhs, rhs]) => undone(lhs, "complex.add", rhs),
        ("neg" | "conj", &[operand]) => operand_of(m, operand, m.name(op)),
        ("log", &[operand]) => operand_of(m, operand, "complex.exp"),
        ("exp", &[operand]) => operand_of(m, operand, "complex.log"),
        _ => None,
    };
    value.map(Folded::Value)
}

pub fn llvm(m: &mut Module, op: Op, name: &str) -> Option<Folded> {
    let (first, ty) = (*m.operands(op).first()?, m.result_type(op));
    match name {
        "extractvalue" => extract(m, op),
        "getelementptr" => element_pointer(m, op),
        _ if m.operands(op).len() > 1 => None,
        _ if m.type_of(first) == ty => Some(Folded::Value(first)),
        _ => match operand_of(m, first, m.name(op))? {
            source if m.type_of(source) == ty => Some(Folded::Value(source)),
            source if m.def(op).dialect == "llvm" => set_first_operand(m, op, source),
            _ => None,
        },
    }
}

/// Looks through insertions at other positions.
fn extract(m: &mut Module, op: Op) -> Option<Folded> {
    let (position, start) = (m.dense_array_of(op, "position"), m.operands(op)[0]);
    let mut container = start;
    while let Some(insert) = m.defined_by(container, "llvm.insertvalue") {
        let inserted_at = m.dense_array_of(insert, "position");
        if inserted_at == position {
            return m.operand(insert, "value").map(Folded::Value);
        } else if inserted_at.starts_with(position) || position.starts_with(inserted_at) {
            break;
        }
        container = m.operand(insert, "container")?;
    }
    if container == start { None } else { set_first_operand(m, op, container) }
}

/// Writes constant indices into the op.
fn element_pointer(m: &mut Module, op: Op) -> Option<Folded> {
    // MLIR packs a constant index into this many bits.
    const INDEX_BITS: u32 = 29;
    let (mut dynamic, mut kept) = (m.group(op, "dynamicIndices").iter().copied(), Vec::new());
    let mut indices = m.dense_array_of(op, "rawConstantIndices").to_vec();
    for index in indices.iter_mut().filter(|index| **index == DYNAMIC_INDEX) {
        let value = dynamic.next()?;
        match m.int_constant(value).filter(|&known| crate::ir::sign_extend(known, INDEX_BITS) == known) {
            Some(known) => *index = known as i64,
            None => kept.push(value),
        }
    }
    if indices == [0] && m.type_of(m.operands(op)[0]) == m.result_type(op) {
        return Some(Folded::Value(m.operands(op)[0]));
    } else if kept.len() + 1 == m.operands(op).len() {
        return None;
    }
    let indices = m.dense_array(Type::I32, &indices);
    m.set_attr(op, "rawConstantIndices", indices);
    m.set_group(op, "dynamicIndices", &kept);
    Some(Folded::InPlace)
}
