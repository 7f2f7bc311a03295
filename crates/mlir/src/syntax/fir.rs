//! FIR's irregular syntax, apart from calls and loops.

use super::{Custom, Names};
use crate::dialect::format::DictStyle;
use crate::dialect::{self, AttrKind, EnumDef, OpDef, Var};
use crate::parse::{Draft, Parsed, Parser, fail};
use crate::print::Printer;
use crate::{Attr, AttrData, Container, Module, Op, Type, TypeData};

pub const CUSTOM: &[(&str, Custom)] = &[
    ("Coordinates", Custom { parse: parse_coordinates, print: print_coordinates }),
    ("CustomRangeSubscript", Custom { parse: parse_range, print: print_range }),
    ("FieldIndex", Custom { parse: parse_field_index, print: print_field_index }),
    ("Global", Custom { parse: parse_global, print: print_global }),
    ("NameOrString", Custom { parse: parse_name_or_string, print: print_attr }),
    ("PackArrayConstraints", Custom { parse: |p, draft, _| p.attr_dict(draft), print: print_constraints }),
    ("Prefetch", Custom { parse: parse_prefetch, print: print_prefetch }),
    ("QuotedPredicate", Custom { parse: parse_predicate, print: print_predicate }),
    ("Select", Custom { parse: parse_select, print: print_select }),
    ("SelectTypes", Custom { parse: parse_select_types, print: print_select_types }),
    ("StringLiteral", Custom { parse: parse_string_literal, print: print_string_literal }),
];

/// In a list of constant indices, stands for the next operand.
pub const DYNAMIC_INDEX: i64 = i32::MIN as i64;

fn parse_coordinates(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    let base = p.operand_for(draft, "ref")?;
    p.expect(b',')?;
    let fields = p.list(|p| match p.peek() {
        b'%' => p.operand_for(draft, "coor").map(|_| None),
        _ => Ok(Some((p.here(), p.word("a value or the name of a field")?))),
    })?;
    p.attr_dict(draft)?;
    p.expect(b':')?;
    p.functional_type(draft, Var::AllOperands, Var::AllResults)?;
    let base_type = p.module.type_of(base.value);
    p.set_data(draft, "baseType", AttrData::Type(base_type));
    if fields.iter().all(Option::is_none) {
        return Ok(());
    }
    let (m, mut record) = (&p.module, p.module.element_type(base_type));
    let indices = fields.into_iter().map(|field| {
        let Some((span, name)) = field else { return Ok(DYNAMIC_INDEX) };
        let Some(index) = m.fields(record).iter().position(|field| &m[field.0] == name.as_bytes()) else {
            return fail(span, format!("`{}` has no field `{name}`", m.type_text(record)));
        };
        record = m.element_type(m.fields(record)[index].1);
        Ok(index as i64)
    });
    let indices = indices.collect::<Parsed<_>>()?;
    p.set_data(draft, "field_indices", AttrData::DenseArray(Type::I32, indices));
    Ok(())
}

fn print_coordinates(p: &mut Printer, op: Op, _: Names) {
    let (m, operands) = (p.module, p.module.operands(op));
    let (mut record, mut dynamic) = (m.element_type(m.type_of(operands[0])), &operands[1..]);
    p.value(operands[0]);
    for &index in m.dense_array_of(op, "field_indices") {
        p.text(", ");
        if let (DYNAMIC_INDEX, [value, rest @ ..]) = (index, dynamic) {
            p.value(*value);
            dynamic = rest;
        } else if let Some(&(name, ty)) = m.fields(record).get(index as usize) {
            p.text(&m[name]);
            record = m.element_type(ty);
        } else {
            p.number(index).text(" : i32");
        }
    }
    p.text_if(!dynamic.is_empty(), ", ").values(dynamic).attr_dict(op, DictStyle::Plain);
    p.text(" : ").functional_type(operands, m.results(op));
}

fn parse_range(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    let mut bounds = |keyword| p.expect_text(keyword).and_then(|()| p.bracketed(b"()", Parser::integer::<i64>));
    let (lower, upper) = (bounds("from")?, bounds("to")?);
    let mut pairs: Vec<u128> =
        lower.iter().zip(&upper).flat_map(|(&low, &high)| [low, high]).map(|bound| (bound as u64).into()).collect();
    let ty = p.module.ty(TypeData::Shaped(Container::Tensor, [pairs.len() as i64].into(), Type::INDEX, None));
    if pairs.iter().all(|bound| *bound == pairs[0]) {
        pairs.truncate(1);
    }
    p.set_data(draft, "coor", AttrData::Dense(ty, pairs.into()));
    Ok(())
}

/// The integers of a one-dimensional `dense<…>`, if there are at most `most`.
pub fn dense_integers(m: &Module, attr: Option<Attr>, most: usize) -> Vec<i64> {
    let Some(&AttrData::Dense(ty, ref values)) = attr.map(|attr| &m[attr]) else { return Vec::new() };
    let TypeData::Shaped(_, ref extents, ..) = m[ty] else { return Vec::new() };
    let count = extents.first().map_or(0, |&extent| extent as usize);
    values.iter().cycle().take(if count <= most { count } else { 0 }).map(|&value| value as i64).collect()
}

/// Lower and upper bounds in turn, of a `fir.insert_on_range`.
pub fn range_bounds(m: &Module, op: Op) -> Vec<i64> {
    const MOST_BOUNDS: usize = 1 << 10;
    dense_integers(m, m.attr(op, "coor"), MOST_BOUNDS)
}

fn print_range(p: &mut Printer, op: Op, _: Names) {
    let bounds = range_bounds(p.module, op);
    for (prefix, first) in [("from (", 0), (" to (", 1)] {
        p.text(prefix).list(bounds.iter().skip(first).step_by(2), |p, &bound| p.number(bound)).text(")");
    }
}

fn parse_field_index(p: &mut Parser, draft: &mut Draft, names: Names) -> Parsed {
    parse_name_or_string(p, draft, names)?;
    p.expect(b',')?;
    let (span, ty) = (p.here(), p.ty()?);
    if !p.module.is_record(ty) {
        return fail(span, "expected a `!fir.type`");
    }
    p.set_data(draft, "on_type", AttrData::Type(ty));
    draft.new.results.push(if draft.new.def.name == "fir.field_index" { Type::FIELD } else { Type::LEN });
    if !p.eat(b'(') {
        return Ok(());
    }
    // flang reads the types inside the parentheses, but prints them after.
    let operands = p.list(|p| p.operand_for(draft, "typeparams"))?;
    let is_closed = p.eat(b')');
    p.expect(b':')?;
    let (start, types) = (p.at, p.list(Parser::ty)?);
    p.check_types(&operands, &types, start)?;
    if is_closed { Ok(()) } else { p.expect(b')') }
}

fn print_field_index(p: &mut Printer, op: Op, _: Names) {
    let m = p.module;
    p.word_or_quoted(&m[m.string_of(op, "field_id").unwrap_or_default()]).text(", ");
    print_attr(p, op, &["on_type"]);
    if let operands @ [_, ..] = m.operands(op) {
        p.text("(").values(operands).text(") : ").types_of(operands.iter().copied());
    }
}

/// flang cannot read `external`, although its shared-memory pass writes it.
pub const LINKAGES: [&str; 6] = ["common", "external", "internal", "linkonce", "linkonce_odr", "weak"];

fn parse_global(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    match p.peek_word() {
        "" => {}
        word if LINKAGES.contains(&word) => parse_name_or_string(p, draft, &["linkName"])?,
        _ => return p.expected("a linkage or `@name`"),
    }
    let name = p.symbol()?;
    p.set_data(draft, "sym_name", AttrData::String(name, Type::NONE));
    p.set_data(draft, "symref", AttrData::SymbolRef(name, Box::default()));
    let has_value = p.eat(b'(');
    if has_value {
        let value = p.attr()?;
        p.set(draft, "initVal", value);
        p.expect(b')')?;
    }
    p.attr_dict(draft)?;
    p.flag(draft, "constant", "constant");
    p.flag(draft, "target", "target");
    p.expect(b':')?;
    let ty = p.ty()?;
    p.set_data(draft, "type", AttrData::Type(ty));
    if !has_value && p.peek() == b'{' { p.region(draft, 0, &[]).map(drop) } else { Ok(()) }
}

fn print_global(p: &mut Printer, op: Op, _: Names) {
    let m = p.module;
    m.string_of(op, "linkName").inspect(|&linkage| _ = p.text(&m[linkage]).text(" "));
    print_attr(p, op, &["symref"]);
    m.attr(op, "initVal").inspect(|&value| _ = p.text("(").attr(value).text(")"));
    p.attr_dict(op, DictStyle::Plain);
    p.text_if(m.has_attr(op, "constant"), " constant").text_if(m.has_attr(op, "target"), " target").text(" : ");
    print_attr(p, op, &["type"]);
    if m.entry_block(op).is_some() {
        p.text(" ").body(op, 0, true);
    }
}

fn parse_name_or_string(p: &mut Parser, draft: &mut Draft, names: Names) -> Parsed {
    p.word_or_string("a name").map(|text| p.set_data(draft, names[0], AttrData::String(text, Type::NONE)))
}

pub(super) fn print_attr(p: &mut Printer, op: Op, names: Names) {
    p.module.attr(op, names[0]).inspect(|&attr| _ = p.attr(attr));
}

fn print_constraints(p: &mut Printer, op: Op, names: Names) {
    let m = p.module;
    let entries =
        names.iter().filter_map(|name| m.attrs(op).iter().copied().find(|entry| &m[entry.0] == name.as_bytes()));
    p.optional_dict(" ", entries);
}

fn parse_prefetch(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    p.attr_dict(draft)?;
    let [writes, is_data] = ["write", "data"].map(|name| p.module.find_attr(&draft.new.attrs, name));
    draft.new.attrs.retain(|entry| !matches!(&p.module[entry.0], b"read" | b"write" | b"data" | b"instruction"));
    writes.inspect(|_| p.set(draft, "rw", Attr::UNIT));
    is_data.inspect(|_| p.set(draft, "cacheType", Attr::UNIT));
    Ok(())
}

fn print_prefetch(p: &mut Printer, op: Op, _: Names) {
    let m = p.module;
    p.text(if m.has_attr(op, "rw") { "{write, " } else { "{read, " });
    p.text(if m.has_attr(op, "cacheType") { "data" } else { "instruction" }).text(", localityHint = ");
    print_attr(p, op, &["localityHint"]);
    p.text("}");
}

fn predicates(def: &OpDef) -> &'static EnumDef {
    match def.attr_slot(b"predicate").map(|slot| slot.kind) {
        Some(AttrKind::Enum(cases)) => cases,
        _ => dialect::enumeration("CmpFPredicate"),
    }
}

fn parse_predicate(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    p.case(predicates(draft.new.def))
        .map(|value| p.set_data(draft, "predicate", AttrData::Int(value.into(), Type::I64)))
}

fn print_predicate(p: &mut Printer, op: Op, _: Names) {
    let m = p.module;
    p.text("\"").cases(predicates(m.def(op)), m.int_of(op, "predicate").unwrap_or(0) as u64).text("\"");
}

/// How many values a `fir.select_case` compares with under this tag; `None` if it is not one of its tags.
pub fn compared_values(m: &Module, tag: Attr) -> Option<usize> {
    match m[tag] {
        AttrData::Unit => Some(0),
        AttrData::Opaque(def, _) if def.name == "fir.interval" => Some(2),
        AttrData::Opaque(def, _) => matches!(def.name, "fir.point" | "fir.lower" | "fir.upper").then_some(1),
        _ => None,
    }
}

fn parse_select(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    let is_select_case = draft.new.def.name == "fir.select_case";
    let cases = p.bracketed(b"[]", |p| {
        let tag = p.attr()?;
        p.expect(b',')?;
        let compared = compared_values(&p.module, tag).filter(|_| is_select_case).unwrap_or(0);
        for _ in 0..compared {
            p.operand_for(draft, "compareArgs")?;
            p.expect(b',')?;
        }
        Ok((tag, compared as i64, p.branch_for(draft, "targetArgs")?))
    })?;
    p.set_data(draft, "case_tags", AttrData::Array(cases.iter().map(|case| case.0).collect()));
    if is_select_case {
        p.set_data(
            draft,
            "compare_operand_offsets",
            AttrData::DenseArray(Type::I32, cases.iter().map(|case| case.1).collect()),
        );
    }
    p.set_data(
        draft,
        "target_operand_offsets",
        AttrData::DenseArray(Type::I32, cases.iter().map(|case| case.2).collect()),
    );
    Ok(())
}

fn print_select(p: &mut Printer, op: Op, _: Names) {
    let m = p.module;
    let mut compared = m.group(op, "compareArgs").iter();
    p.text("[").list(m.array_of(op, "case_tags").iter().zip(m.branches(op)), |p, (&tag, branch)| {
        if let Some(value) = m.as_int(tag) { p.number(value) } else { p.attr(tag) }.text(", ");
        compared.by_ref().take(compared_values(m, tag).unwrap_or(0)).for_each(|&value| _ = p.value(value).text(", "));
        p.branch(branch)
    });
    p.text("]");
}

/// Of `arith.select`: the result's type, after the condition's if that is not `i1`.
fn parse_select_types(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    let (start, first) = (p.at, p.ty()?);
    let (condition, result) = if p.eat(b',') { (first, p.ty()?) } else { (Type::I1, first) };
    draft.new.results.push(result);
    let operands: Vec<_> = draft.operands.iter().map(|operand| operand.1).collect();
    p.check_types(&operands, &[condition, result, result], start)
}

fn print_select_types(p: &mut Printer, op: Op, _: Names) {
    let (condition, result) = (p.module.operands(op)[0], p.module.result(op));
    if p.module.type_of(condition) != Type::I1 {
        p.type_of(condition).text(", ");
    }
    p.type_of(result);
}

fn parse_string_literal(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    let (span, value) = (p.here(), p.attr()?);
    match p.module[value] {
        AttrData::String(..) => p.set(draft, "value", value),
        AttrData::Array(_) | AttrData::Dense(..) => p.set(draft, "xlist", value),
        _ => return fail(span, "expected a string or a list of character codes"),
    }
    p.expect(b'(')?;
    let size = p.number_attr(None)?;
    p.set(draft, "size", size);
    p.expect(b')')?;
    p.expect(b':')?;
    let (span, ty) = (p.here(), p.ty()?);
    let TypeData::Char(kind, _) = p.module[ty] else { return fail(span, "a string literal must be a `!fir.char`") };
    let length = p.module.as_int(size).unwrap_or(0) as i64;
    draft.new.results.push(p.module.ty(TypeData::Char(kind, length)));
    Ok(())
}

fn print_string_literal(p: &mut Printer, op: Op, _: Names) {
    let m = p.module;
    print_attr(p, op, if m.has_attr(op, "value") { &["value"] } else { &["xlist"] });
    p.text("(").number(m.int_of(op, "size").unwrap_or(0)).text(") : ").type_of(m.result(op));
}
