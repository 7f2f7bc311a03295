//! The irregular syntax of the `llvm` dialect, and switches.

use super::fir::{DYNAMIC_INDEX, dense_integers, print_attr};
use super::{Custom, Names};
use crate::dialect::{self, AttrKind, AttrSlot, EnumDef};
use crate::ir::low_bits;
use crate::parse::{Draft, Parsed, Parser, fail};
use crate::print::Printer;
use crate::{AttrData, Container, Module, Op, Type, TypeData};

pub const CUSTOM: &[(&str, Custom)] = &[
    ("GEPIndices", Custom { parse: parse_indices, print: print_indices }),
    ("GlobalType", Custom { parse: parse_global_type, print: print_global_type }),
    ("GlobalValue", Custom { parse: parse_global_value, print: print_global_value }),
    ("InsertExtractValueElementType", Custom { parse: parse_member_type, print: |_, _, _| {} }),
    ("Keywords", Custom { parse: parse_keywords, print: print_keywords }),
    ("SwitchCases", Custom { parse: parse_switch_cases, print: print_switch_cases }),
];

fn parse_indices(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    let index = |p: &mut Parser| match p.peek() {
        b'%' => p.operand_for(draft, "dynamicIndices").map(|_| DYNAMIC_INDEX),
        _ => p.integer::<i32>().map(i64::from),
    };
    let indices = if p.peek() == b']' { Vec::new() } else { p.list(index)? };
    p.set_data(draft, "rawConstantIndices", AttrData::DenseArray(Type::I32, indices.into()));
    Ok(())
}

fn print_indices(p: &mut Printer, op: Op, _: Names) {
    let m = p.module;
    let mut dynamic = m.group(op, "dynamicIndices").iter();
    p.list(m.dense_array_of(op, "rawConstantIndices"), |p, &index| {
        match (index == DYNAMIC_INDEX).then(|| dynamic.next()).flatten() {
            Some(&value) => p.value(value),
            None => p.number(index),
        }
    });
}

fn parse_comdat(p: &mut Parser, draft: &mut Draft) -> Parsed {
    if !p.eat_text("comdat") {
        return Ok(());
    }
    p.expect(b'(')?;
    p.symbol_ref().map(|comdat| p.set(draft, "comdat", comdat))?;
    p.expect(b')')
}

fn print_comdat(p: &mut Printer, op: Op) {
    p.module.attr(op, "comdat").inspect(|&comdat| _ = p.text(" comdat(").attr(comdat).text(")"));
}

/// What an `llvm.func` may have between its signature and its attributes.
pub fn parse_function_extras(p: &mut Parser, draft: &mut Draft) -> Parsed {
    if let Some(def) = p.eat_text("vscale_range").then(|| dialect::attribute("llvm.vscale_range")).flatten() {
        let bounds = p.bracketed(b"()", |p| p.number_attr(Some(Type::I32)))?;
        p.set_data(
            draft,
            "vscale_range",
            AttrData::Struct(def, ["minRange", "maxRange"].into_iter().zip(bounds).collect()),
        );
    }
    parse_comdat(p, draft)
}

pub fn print_function_extras(p: &mut Printer, op: Op) {
    let m = p.module;
    if let Some(AttrData::Struct(_, bounds)) = m.attr(op, "vscale_range").map(|attr| &m[attr]) {
        p.text(" vscale_range(").list(bounds, |p, bound| p.number(m.as_int(bound.1).unwrap_or(0))).text(")");
    }
    print_comdat(p, op);
}

fn parse_global_value(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    p.symbol().map(|name| p.set_data(draft, "sym_name", AttrData::String(name, Type::NONE)))?;
    p.expect(b'(')?;
    if p.peek() != b')' {
        p.attr().map(|value| p.set(draft, "value", value))?;
    }
    p.expect(b')')?;
    parse_comdat(p, draft)
}

fn print_global_value(p: &mut Printer, op: Op, _: Names) {
    p.symbol(p.module.symbol_name(op).unwrap_or_default()).text("(");
    print_attr(p, op, &["value"]);
    print_comdat(p.text(")"), op);
}

/// The type is left out after a string.
fn parse_global_type(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    let ty = match p.module.find_attr(&draft.new.attrs, "value").map(|value| &p.module[value]) {
        Some(&AttrData::String(text, _)) if p.peek() != b':' => {
            p.module.ty(TypeData::LlvmArray(p.module[text].len() as i64, Type::I8))
        }
        _ => p.expect(b':').and_then(|()| p.ty())?,
    };
    p.set_data(draft, "global_type", AttrData::Type(ty));
    if p.peek() == b'{' { p.region(draft, 0, &[]).map(drop) } else { Ok(()) }
}

fn print_global_type(p: &mut Printer, op: Op, names: Names) {
    if p.module.string_of(op, "value").is_none() {
        print_attr(p.text(" : "), op, names);
    }
    if p.module.entry_block(op).is_some() {
        p.text(" ").body(op, 0, true);
    }
}

fn parse_member_type(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    let m = &p.module;
    let container = draft.in_group(draft.group("container")).next().map(|container| m.type_of(container.value));
    let member = match m.find_attr(&draft.new.attrs, "position").map(|position| &m[position]) {
        Some(AttrData::DenseArray(_, path)) => container.and_then(|container| m.llvm_member(container, path)),
        _ => None,
    };
    let Some(member) = member else { return fail(draft.span, "the aggregate has no member at this position") };
    match draft.new.def.operand_index("value").and_then(|group| draft.in_group(group).next()) {
        Some(value) => p.check_type(value, member)?,
        None => draft.new.results.push(member),
    }
    Ok(())
}

fn cases_of(slot: &AttrSlot) -> Option<&'static EnumDef> {
    match slot.kind {
        AttrKind::Enum(cases) => Some(cases),
        AttrKind::Dialect(def) => def.cases(),
        _ => None,
    }
}

/// Optional keywords, such as a linkage, each of which sets one attribute.
fn parse_keywords(p: &mut Parser, draft: &mut Draft, names: Names) -> Parsed {
    let def = draft.new.def;
    for (slot, cases) in
        names.iter().filter_map(|name| def.attr_slot(name.as_bytes())).filter_map(|slot| Some((slot, cases_of(slot)?)))
    {
        let written =
            cases.value(p.peek_word()).filter(|_| !p.peek_word().is_empty()).map(|_| p.case(cases)).transpose()?;
        let value = written.unwrap_or(0);
        match slot.kind {
            AttrKind::Dialect(def) => p.set_data(draft, slot.name, AttrData::Enum(def, value)),
            _ => p.set_data(draft, slot.name, AttrData::Int(value.into(), cases.storage)),
        }
    }
    Ok(())
}

fn print_keywords(p: &mut Printer, op: Op, names: Names) {
    let m = p.module;
    for slot in names.iter().filter_map(|name| m.def(op).attr_slot(name.as_bytes())) {
        let value = match m.attr(op, slot.name).map(|attr| &m[attr]) {
            Some(&AttrData::Enum(_, value)) => value,
            Some(&AttrData::Int(value, _)) => value as u64,
            _ => continue,
        };
        cases_of(slot)
            .and_then(|cases| cases.name(value))
            .filter(|word| !word.is_empty())
            .inspect(|word| _ = p.text(" ").text(word));
    }
}

fn parse_switch_cases(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    let (mut values, mut sizes) = (Vec::new(), Vec::new());
    let flag_type = draft.operands.first().map_or(Type::I32, |flag| p.module.type_of(flag.1.value));
    let mut more = p.peek() != b']';
    if draft.new.def.dialect == "cf" {
        p.expect_text("default")?;
        p.expect(b':')?;
        p.branch_for(draft, "defaultOperands")?;
        more = p.eat(b',');
    }
    while more {
        values.push(low_bits(p.integer()?, p.module.int_width(flag_type).unwrap_or(64)));
        p.expect(b':')?;
        sizes.push(p.branch_for(draft, "caseOperands")?);
        more = p.eat(b',');
    }
    if !values.is_empty() {
        let ty = p.module.ty(TypeData::Shaped(Container::Vector, [values.len() as i64].into(), flag_type, None));
        p.set_data(draft, "case_values", AttrData::Dense(ty, values.into()));
    }
    p.set_data(draft, "case_operand_segments", AttrData::DenseArray(Type::I32, sizes.into()));
    Ok(())
}

pub fn switch_values(m: &Module, op: Op) -> Vec<i64> {
    dense_integers(m, m.attr(op, "case_values"), m.successors(op).len())
}

fn print_switch_cases(p: &mut Printer, op: Op, _: Names) {
    let (m, values) = (p.module, switch_values(p.module, op));
    let is_cf = m.def(op).dialect == "cf";
    let mut branches = m.branches(op);
    if let Some(default) = branches.next().filter(|_| is_cf) {
        p.newline().text("  default: ").branch(default);
    }
    let width = m.int_width(m.type_of(m.operands(op)[0])).unwrap_or(64);
    for (index, (&value, branch)) in values.iter().zip(branches).enumerate() {
        p.text_if(is_cf || index > 0, ",").newline().text("  ");
        if is_cf {
            p.number(value as u64)
        } else {
            p.number(crate::ir::sign_extend(value.into(), width))
        };
        p.text(": ").branch(branch);
    }
    if !values.is_empty() {
        p.newline();
    }
}
