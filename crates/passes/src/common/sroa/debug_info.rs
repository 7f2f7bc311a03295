//! Tells the debugger which fragment of a variable each part holds, and each piece of a store writes.

use std::ops::Range;

use lowgate_base::{HashMap, HashSet};
use lowgate_llvm::debug_info::expression::*;
use lowgate_llvm::{
    BlockId, Flags, GlobalId, InstId, MdKind, MdRef, Module, Position, Record, RecordId, RecordKind, Value,
};

use crate::common::variables::{Variables, assign_id, elements, is_kill, variable_bits, variable_of};

/// A new instruction that writes to an alloca.
pub(super) struct Assignment {
    pub(super) alloca: InstId,
    /// The bits of the alloca, if it does only a part of what the old instruction did.
    pub(super) part: Option<Range<u64>>,
    pub(super) inst: InstId,
    pub(super) address: Value,
    pub(super) value: Option<Value>,
}

fn fragment_of(module: &Module, record: RecordId) -> Option<(u64, u64)> {
    fragment(&elements(module, module[record].expression))
}

/// Gives the new instruction a `#dbg_assign` for each that `old` has.
pub(super) fn migrate_assignment(module: &mut Module, variables: &mut Variables, old: InstId, new: Assignment) {
    for marker in variables.markers(module, old) {
        let mut expression = elements(module, module[marker].expression);
        let is_computed = module[marker].value.as_node().is_some()
            || operations(&expression).skip(1).any(|operation| operation[0] == ARG);
        let mut is_lost = new.value.is_some() && is_computed;
        if let Some(bits) = &new.part {
            let same_variable = |&other: &RecordId| variable_of(module, other) == variable_of(module, marker);
            let Some(storage) = variables.markers(module, new.alloca).into_iter().rfind(same_variable) else {
                continue;
            };
            let (base, most) = fragment_of(module, storage).unwrap_or((0, u64::MAX));
            let (start, size) = (bits.start.wrapping_add(base), most.min(bits.end.wrapping_sub(bits.start)));
            let (own, whole) = (fragment(&expression), variable_bits(module, marker).map(|size| (0, size)));
            match own.or(whole) {
                Some(current) if current == (start, size) => {}
                Some((from, len)) if start < from || start.saturating_add(size) > from.saturating_add(len) => continue,
                _ if is_divisible(&expression) => {
                    expression = with_fragment(&expression, (start, size), 0).unwrap_or_default()
                }
                _ => (expression, is_lost) = (vec![FRAGMENT, start - own.map_or(0, |own| own.0), size], true),
            }
        }
        let value = new.value.or(module.record_values(marker).first().copied());
        let value = value.map(|value| if is_lost { module.poison(module.type_of(value)) } else { value });
        let record = Record {
            value: value.map_or(module[marker].value, |value| module.md_ref(value)),
            expression: module.di_expression(&expression).into(),
            assign_id: assign_id(module, new.inst),
            address: module.md_ref(new.address),
            address_expression: module.di_expression(&[]).into(),
            ..module[marker]
        };
        variables.insert_above(module, record, marker);
    }
}

/// A sum or a shift cannot be computed one fragment at a time.
fn is_divisible(expression: &[u64]) -> bool {
    let since_load = operations(expression).map(|operation| operation[0]).collect::<Vec<_>>();
    let since_load = since_load.rsplit(|&operator| operator == DEREF).next().unwrap_or_default();
    !(since_load.contains(&STACK_VALUE)
        && since_load.iter().any(|operator| matches!(*operator, PLUS | PLUS_UCONST | MINUS | 0x24..=0x26)))
}

/// The expression for this fragment of the variable. One that extracts bits needs none, but its bits move by `shift`.
fn with_fragment(expression: &[u64], (start, size): (u64, u64), shift: i64) -> Option<Vec<u64>> {
    let (mut result, mut extracts) = (Vec::new(), false);
    for operation in operations(expression) {
        match *operation {
            [FRAGMENT, ..] => {}
            [operator @ (EXTRACT_BITS_SEXT | EXTRACT_BITS_ZEXT), offset, len] => {
                result.extend([
                    operator,
                    offset.checked_add_signed(shift).filter(|_| len <= size && fragment(expression).is_none())?,
                    len,
                ]);
                extracts = true;
            }
            _ => result.extend(operation),
        }
    }
    result.extend([FRAGMENT, start, size].iter().filter(|_| !extracts));
    Some(result)
}

/// The constant that an expression adds to its address first, and what it does after that.
fn leading_offset(expression: &[u64]) -> Option<(i64, &[u64])> {
    let (mut offset, mut rest) = (0_i64, expression.trim_prefix(&[ARG, 0]));
    loop {
        (offset, rest) = match *rest {
            [PLUS_UCONST, step, ref rest @ ..] | [CONSTU, step, PLUS, ref rest @ ..] => {
                (offset.wrapping_add_unsigned(step), rest)
            }
            [CONSTU, step, MINUS, ref rest @ ..] => (offset.wrapping_sub_unsigned(step), rest),
            [] | [DEREF | 0x94 | FRAGMENT | EXTRACT_BITS_SEXT | EXTRACT_BITS_ZEXT, ..] => return Some((offset, rest)),
            _ => return None,
        };
    }
}

/// Describes the variables of `alloca` by the parts that it was split into, each with its bytes.
pub(super) fn move_to_parts(
    module: &mut Module,
    variables: &mut Variables,
    alloca: InstId,
    parts: &[(InstId, Range<u64>)],
) {
    if parts.is_empty() {
        return;
    }
    let mut records = variables.describing(module, alloca);
    records.sort_by_key(|&record| module[record].kind != RecordKind::Declare);
    let mut latest = HashMap::default();
    for old in records.into_iter().chain(variables.markers(module, alloca)) {
        for (part, bytes) in parts {
            let Some((expression, address_expression)) = expressions_in_part(module, old, alloca, *part, bytes) else {
                continue;
            };
            let subject = (*part, variable_of(module, old));
            variables.erase(latest.remove(&subject));
            let Some(expression) = expression else { continue };
            let mut record = Record { expression: module.di_expression(&expression).into(), ..module[old] };
            if record.kind == RecordKind::Assign {
                (record.assign_id, record.address) = (assign_id(module, *part), module.md_ref(Value::from(*part)));
                record.address_expression = module.di_expression(&address_expression).into();
                variables.insert(module, record, module.after(*part));
            } else {
                record.value = module.md_ref(Value::from(*part));
                latest.insert(subject, variables.insert(module, record, Position::Before(alloca)));
            }
        }
    }
}

/// A record's expression, if there can be one, and its address expression, for a part that holds some of its variable.
fn expressions_in_part(
    module: &Module,
    record: RecordId,
    alloca: InstId,
    part: InstId,
    bytes: &Range<u64>,
) -> Option<(Option<Vec<u64>>, Vec<u64>)> {
    let Record { kind, value, expression, address, address_expression, .. } = module[record];
    let (address, path) = if kind == RecordKind::Assign { (address, address_expression) } else { (value, expression) };
    let (base, pointer_offset) = module.strip_constant_offsets(module.metadata(address).as_value()?, Flags::NONE);
    let path = elements(module, path);
    let (offset, rest) = leading_offset(&path).filter(|_| base == alloca.into())?;
    let own = fragment_of(module, record);
    let (start, size) = own.or(variable_bits(module, record).map(|size| (0, size)))?;
    let extracted = operations(rest).find(|operation| matches!(operation[0], EXTRACT_BITS_SEXT | EXTRACT_BITS_ZEXT));
    let extracted = i128::from(extracted.and_then(|operation| operation.get(1)).copied().unwrap_or(0));
    let lowgate_llvm::Op::Alloca { allocated, .. } = module[part].op else { return None };
    // In bits, from where the record's variable or fragment begins.
    let from = (i128::from(bytes.start) - i128::from(pointer_offset) - i128::from(offset)) * 8 - extracted;
    let to = from + i128::from(module.size_in_bits(allocated).min((bytes.end - bytes.start).saturating_mul(8)));
    let held = from.max(0)..to.min(size.into());
    if held.is_empty() {
        return None;
    }
    let fragment =
        if held == (0..size.into()) { own } else { Some((start + held.start as u64, (held.end - held.start) as u64)) };
    let into_part = -from - extracted;
    let step = [PLUS_UCONST, (into_part.max(0) as u64).div_ceil(8)];
    let path = [if into_part > 0 { &step[..] } else { &[] }, rest].concat();
    let expression = if kind == RecordKind::Assign { elements(module, expression) } else { path.clone() };
    Some((
        fragment
            .map_or(Some(expression.clone()), |fragment| with_fragment(&expression, fragment, into_part.min(0) as i64)),
        path,
    ))
}

/// With assignment tracking, drops the records that say nothing new.
pub(super) fn remove_redundant_records(module: &mut Module, function: GlobalId) {
    if module
        .module_flag("debug-info-assignment-tracking")
        .and_then(|flag| module.md_int(flag))
        .is_none_or(|flag| flag == 0)
    {
        return;
    }
    let ids = module.function_insts(function).filter_map(|inst| module.attachment(inst, MdKind::DI_ASSIGN_ID));
    let linked: HashSet<MdRef> = ids.map(MdRef::from).collect();
    for block in module.blocks(function).collect::<Vec<_>>() {
        remove_redundant_in(module, block, &linked);
    }
}

fn remove_redundant_in(module: &mut Module, block: BlockId, linked: &HashSet<MdRef>) {
    let is_entry = module.previous_block(block).is_none();
    let (mut defined, mut known) = (HashSet::default(), HashMap::default());
    for inst in module.insts(block).collect::<Vec<_>>() {
        let is_linked = |record: RecordId| linked.contains(&module[record].assign_id);
        let mut later = HashSet::default();
        let mut is_last_word = |&record: &RecordId| {
            module[record].kind == RecordKind::Label
                || later.insert((variable_of(module, record), fragment_of(module, record)))
                || is_linked(record)
        };
        let mut kept: Vec<RecordId> = module.records(inst).iter().copied().rev().filter(&mut is_last_word).collect();
        kept.reverse();
        kept.retain(|&record| {
            let Record { kind: kind @ (RecordKind::Value | RecordKind::Assign), expression, .. } = module[record]
            else {
                return true;
            };
            let variable = variable_of(module, record);
            if !is_kill(module, record) || is_linked(record) {
                defined.insert(variable);
            } else if is_entry && kind == RecordKind::Assign && !defined.contains(&variable) {
                return false;
            }
            let stated = (module.record_values(record), Some(expression));
            if known.get(&variable) == Some(&stated) {
                return is_linked(record);
            }
            known.insert(variable, (stated.0, stated.1.filter(|_| !is_linked(record))));
            true
        });
        module.set_records(inst, &kept);
    }
}
