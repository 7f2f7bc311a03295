//! Holds an op against its table row.

use super::Outcome;
use crate::dialect::{Arity, AttrKind, OpDef, ValueSlot, Var};
use crate::{Attr, AttrData, Module, Op, Type, TypeData, Value};

pub fn check(m: &Module, op: Op) -> Outcome {
    let def = m.def(op);
    let (mut operands, mut uses) = (m.operands(op), m.operand_uses(op).peekable());
    for (group, slot) in def.operands.iter().enumerate() {
        let count = std::iter::from_fn(|| uses.next_if(|&operand| usize::from(m.group_of(operand)) == group)).count();
        let values;
        (values, operands) = operands.split_at(count);
        check_values(m, slot, "operand", values.iter().copied())?;
    }
    let (results, mut shared) = (m.results(op), 0);
    for (index, slot) in def.results.iter().enumerate() {
        let range =
            if def.results.len() == 1 { 0..results.len() } else { OpDef::share(&def.results, index, results.len()) };
        shared = range.end;
        check_values(m, slot, "result", results.clone().take(range.end).skip(range.start))?;
    }
    ensure!(shared == results.len(), "has {} results, but must have {shared}", results.len());
    for slot in &def.attrs {
        match m.attr(op, slot.name) {
            Some(attr) if !is_of_kind(m, attr, slot.kind) => {
                return Err(format!("has the wrong kind of value for `{}`", slot.name));
            }
            None if !slot.optional && slot.default.is_none() => {
                return Err(format!("needs the attribute `{}`", slot.name));
            }
            _ => {}
        }
    }
    for set in &def.same_type {
        let mut first = None;
        let is_same = set
            .iter()
            .all(|&var| values_of(m, op, var).all(|value| *first.get_or_insert(m.type_of(value)) == m.type_of(value)));
        ensure!(is_same, "has operands or results of different types where they must be the same");
    }
    if !def.parents.is_empty() {
        let parent = m.parent(op).map_or("", |parent| m.name(parent));
        ensure!(
            def.parents.split(',').any(|name| name == parent),
            "must be directly in `{}`",
            def.parents.replace(',', "` or `")
        );
    }
    check_structure(m, op, def)
}

#[inline]
fn check_values(m: &Module, slot: &ValueSlot, role: &str, mut values: impl ExactSizeIterator<Item = Value>) -> Outcome {
    let name = || if slot.name.is_empty() { role.to_owned() } else { format!("{role} `{}`", slot.name) };
    let count = values.len();
    let fits = count == 1 || slot.arity == Arity::Many || (count == 0 && slot.arity == Arity::Optional);
    ensure!(fits, "has {count} values for its {}", name());
    let Some(constraint) = &slot.constraint else { return Ok(()) };
    match values.find(|&value| !constraint.allows(m, m.type_of(value))) {
        Some(value) => Err(format!(
            "needs its {} to be {}, not `{}`",
            name(),
            constraint.description,
            m.type_text(m.type_of(value))
        )),
        None => Ok(()),
    }
}

fn values_of(m: &Module, op: Op, var: Var) -> impl Iterator<Item = Value> {
    let (operands, results) = match var {
        Var::AllOperands => (m.operands(op), 0..0),
        Var::Operand(group) => (m.group_at(op, group), 0..0),
        Var::AllResults => (&[][..], 0..usize::MAX),
        Var::Result(slot) => (&[][..], OpDef::share(&m.def(op).results, slot.into(), m.results(op).len())),
    };
    operands.iter().copied().chain(m.results(op).take(results.end).skip(results.start))
}

fn is_of_kind(m: &Module, attr: Attr, kind: AttrKind) -> bool {
    match (kind, &m[attr]) {
        (AttrKind::Any, _) | (AttrKind::Unit, AttrData::Unit) | (AttrKind::Type, AttrData::Type(_)) => true,
        (AttrKind::String | AttrKind::Name, AttrData::String(..)) | (AttrKind::Array, AttrData::Array(_)) => true,
        (AttrKind::Symbol, AttrData::SymbolRef(..)) | (AttrKind::AnyInt, AttrData::Int(..)) => true,
        (AttrKind::Int(0, _), AttrData::Int(_, ty)) => *ty == Type::INDEX,
        (AttrKind::Int(width, sign), AttrData::Int(_, ty)) => m[*ty] == TypeData::Int(width, sign),
        (AttrKind::DenseArray(width), AttrData::DenseArray(element, _)) => m.int_width(*element) == Some(width),
        (AttrKind::Enum(cases), AttrData::Int(value, ty)) => *ty == cases.storage && cases.allows(*value as u64),
        (AttrKind::Dialect(wanted), AttrData::Enum(def, _) | AttrData::Struct(def, _) | AttrData::Opaque(def, _)) => {
            std::ptr::eq(wanted, *def)
        }
        _ => false,
    }
}

fn check_structure(m: &Module, op: Op, def: &OpDef) -> Outcome {
    let fits = |count: usize, slots: usize, is_open: bool| count == slots || (is_open && count + 1 >= slots);
    let (regions, successors) = (m.regions(op), m.successors(op).len());
    let more_regions = def.regions.last().is_some_and(|slot| slot.1 == Some(Arity::Many));
    ensure!(fits(regions.len(), def.regions.len(), more_regions), "must have {} regions", def.regions.len());
    let more_successors = def.successors.last().is_some_and(|slot| slot.1 == Arity::Many);
    ensure!(fits(successors, def.successors.len(), more_successors), "must have {} successors", def.successors.len());
    if let Some((group, Some((name, _)))) = (successors > 0).then(|| m.successor_group(op, 1)) {
        let total =
            m.dense_array_of(op, name).iter().try_fold(0usize, |total, &size| total.checked_add(size.try_into().ok()?));
        ensure!(total == Some(m.group_at(op, group).len()), "needs `{name}` to count the values that it passes on");
    }
    for (&region, &(name, arity)) in regions.iter().zip(&def.regions) {
        let blocks = m.blocks(region);
        ensure!(arity != Some(Arity::One) || blocks.len() == 1, "needs one block in its region `{name}`");
        ensure!(arity != Some(Arity::Optional) || blocks.len() <= 1, "may have only one block in its region `{name}`");
        if let (Some(terminator), Some(last)) =
            (def.implicit_terminator, blocks.first().and_then(|&block| m.last_op(block)))
        {
            ensure!(m.is(last, terminator), "needs its region `{name}` to end in `{terminator}`");
        }
    }
    Ok(())
}
