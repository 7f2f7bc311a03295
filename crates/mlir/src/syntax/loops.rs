//! Structured control flow, in the `fir` and `scf` dialects.

use super::{Custom, Names};
use crate::dialect::Var;
use crate::dialect::format::DictStyle;
use crate::parse::{Argument, Draft, Operand, Parsed, Parser, fail};
use crate::print::Printer;
use crate::{Attr, AttrData, Op, Type, Value};

pub const CUSTOM: &[(&str, Custom)] = &[
    ("ArrowTypes", Custom { parse: parse_arrow_types, print: print_arrow_types }),
    ("DoConcurrent", Custom { parse: parse_do_concurrent, print: print_do_concurrent }),
    ("DoLoop", Custom { parse: parse_do_loop, print: print_do_loop }),
    ("For", Custom { parse: parse_for, print: print_for }),
    ("If", Custom { parse: parse_if, print: print_if }),
    ("IterateWhile", Custom { parse: parse_iterate_while, print: print_iterate_while }),
    ("While", Custom { parse: parse_while, print: print_while }),
];

const BOUNDS: [(&str, &str); 3] = [("=", "lowerBound"), ("to", "upperBound"), ("step", "step")];

fn body_arguments<'m>(p: &Printer<'m>, op: Op) -> &'m [Value] {
    p.module.entry_block(op).map_or(&[], |entry| p.module.arguments(entry))
}

fn parse_body<'s>(p: &mut Parser<'s>, draft: &mut Draft, index: usize, arguments: &[Argument<'s>]) -> Parsed {
    p.region_ending_in(if draft.new.def.dialect == "scf" { "scf.yield" } else { "fir.result" }, draft, index, arguments)
}

fn parse_arrow_types(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    if p.eat_text("->") { p.result_types().map(|types| draft.new.results.extend(types)) } else { Ok(()) }
}

fn print_arrow_types(p: &mut Printer, op: Op, _: Names) {
    let m = p.module;
    if m.results(op).len() > 0 {
        p.text(" -> ").result_types(m.results(op).map(|result| m.type_of(result)));
    }
}

fn print_parenthesized_results(p: &mut Printer, results: impl ExactSizeIterator<Item = Value>) {
    if results.len() > 0 {
        p.text(" -> (").types_of(results).text(")");
    }
}

fn parse_if(p: &mut Parser, draft: &mut Draft, names: Names) -> Parsed {
    parse_arrow_types(p, draft, names)?;
    parse_body(p, draft, 0, &[])?;
    if p.eat_text("else") { parse_body(p, draft, 1, &[]) } else { Ok(()) }
}

fn print_if(p: &mut Printer, op: Op, _: Names) {
    let (m, has_results) = (p.module, p.module.results(op).len() > 0);
    print_parenthesized_results(p, m.results(op));
    p.text(" ").body(op, 0, has_results);
    if !m.blocks(m.regions(op)[1]).is_empty() {
        p.text(" else ").body(op, 1, has_results);
    }
}

/// `%i = %lower to %upper step %step`
fn parse_bounds<'s>(p: &mut Parser<'s>, draft: &mut Draft) -> Parsed<Argument<'s>> {
    let index = p.argument(Type::INDEX)?;
    BOUNDS
        .into_iter()
        .try_for_each(|(keyword, group)| p.expect_text(keyword).and_then(|()| p.operand_for(draft, group).map(drop)))?;
    Ok(index)
}

fn print_bounds(p: &mut Printer, op: Op) {
    p.values(body_arguments(p, op).get(..1).unwrap_or_default());
    for ((keyword, _), &bound) in BOUNDS.into_iter().zip(p.module.operands(op)) {
        p.text(" ").text(keyword).text(" ").value(bound);
    }
}

/// `(%argument = %initial, …)`
fn parse_carried<'s>(p: &mut Parser<'s>, draft: &mut Draft, group: &str) -> Parsed<Vec<(Argument<'s>, Operand)>> {
    p.bracketed(b"()", |p| Ok((p.argument(Type::NONE)?, p.expect(b'=').and_then(|()| p.operand_for(draft, group))?)))
}

fn parse_iter_args<'s>(p: &mut Parser<'s>, draft: &mut Draft) -> Parsed<Vec<(Argument<'s>, Operand)>> {
    let carried = if p.eat_text("iter_args") { parse_carried(p, draft, "initArgs")? } else { Vec::new() };
    parse_arrow_types(p, draft, &[]).map(|()| carried)
}

/// The arguments for values that a loop carries, which have the last of its result types.
fn carried_arguments<'s>(
    p: &mut Parser<'s>,
    draft: &Draft,
    carried: &[(Argument<'s>, Operand)],
) -> Parsed<Vec<Argument<'s>>> {
    let Some(first) = draft.new.results.len().checked_sub(carried.len()) else {
        return fail(draft.span, "this loop needs a result type for each value that it carries");
    };
    let typed = carried.iter().zip(&draft.new.results[first..]);
    typed.map(|(&(argument, initial), &ty)| p.check_type(initial, ty).map(|()| argument.with_type(ty))).collect()
}

fn print_carried(p: &mut Printer, prefix: &str, arguments: &[Value], initial: &[Value]) {
    if !initial.is_empty() {
        let pairs = arguments[arguments.len().saturating_sub(initial.len())..].iter().zip(initial);
        p.text(prefix)
            .text("(")
            .list(pairs, |p, (&argument, &initial)| p.value(argument).text(" = ").value(initial))
            .text(")");
    }
}

fn parse_do_loop(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    let mut arguments = vec![parse_bounds(p, draft)?];
    p.flag(draft, "unordered", "unordered");
    if p.eat_text("reduce") {
        let operators = p.bracketed(b"()", |p| {
            let operator = p.attr()?;
            p.expect_text("->")?;
            p.typed_operand_for(draft, "reduceOperands").map(|()| operator)
        })?;
        p.set_data(draft, "reduceAttrs", AttrData::Array(operators.into()));
    }
    let carried = parse_iter_args(p, draft)?;
    arguments.extend(carried_arguments(p, draft, &carried)?);
    if draft.new.results.len() == carried.len() + 1 {
        p.set(draft, "finalValue", Attr::UNIT);
        arguments[0].ty = draft.new.results[0];
    }
    p.keyword_attr_dict(draft)?;
    parse_body(p, draft, 0, &arguments)
}

fn print_do_loop(p: &mut Printer, op: Op, _: Names) {
    let (m, reduced, initial) = (p.module, p.module.group(op, "reduceOperands"), p.module.group(op, "initArgs"));
    print_bounds(p, op);
    p.text_if(m.has_attr(op, "unordered"), " unordered");
    if !reduced.is_empty() {
        let pairs = m.array_of(op, "reduceAttrs").iter().zip(reduced);
        p.text(" reduce(")
            .list(pairs, |p, (&operator, &value)| p.attr(operator).text(" -> ").typed_values(&[value]))
            .text(")");
    }
    print_carried(p, " iter_args", body_arguments(p, op), initial);
    if initial.is_empty() {
        print_arrow_types(p, op, &[])
    } else {
        print_parenthesized_results(p, m.results(op))
    }
    p.attr_dict(op, DictStyle::Keyword).text(" ").body(op, 0, m.results(op).len() > 0 || !reduced.is_empty());
}

fn parse_iterate_while(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    p.expect(b'(')?;
    let mut arguments = vec![parse_bounds(p, draft)?];
    p.expect(b')')?;
    p.expect_text("and")?;
    arguments.extend(parse_carried(p, draft, "iterateIn")?.iter().map(|condition| condition.0.with_type(Type::I1)));
    let carried = parse_iter_args(p, draft)?;
    arguments.extend(carried_arguments(p, draft, &carried)?);
    if draft.new.results.len() == carried.len() + 2 {
        p.set(draft, "finalValue", Attr::UNIT);
    } else {
        draft.new.results.insert(0, Type::I1);
    }
    p.keyword_attr_dict(draft)?;
    parse_body(p, draft, 0, &arguments)
}

fn print_iterate_while(p: &mut Printer, op: Op, _: Names) {
    let (m, arguments) = (p.module, body_arguments(p, op));
    print_bounds(p.text("("), op);
    print_carried(p, ") and ", arguments.get(..2).unwrap_or_default(), m.group(op, "iterateIn"));
    print_carried(p, " iter_args", arguments, m.group(op, "initArgs"));
    print_parenthesized_results(p, m.results(op).skip(usize::from(!m.has_attr(op, "finalValue"))));
    p.attr_dict(op, DictStyle::Keyword).text(" ").body(op, 0, true);
}

fn parse_for(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    let (index, carried) = (parse_bounds(p, draft)?, parse_iter_args(p, draft)?);
    let mut arguments = vec![if p.eat(b':') { index.with_type(p.ty()?) } else { index }];
    arguments.extend(carried_arguments(p, draft, &carried)?);
    parse_body(p, draft, 0, &arguments)
}

fn print_for(p: &mut Printer, op: Op, _: Names) {
    let (m, lower) = (p.module, p.module.operands(op)[0]);
    print_bounds(p, op);
    print_carried(p, " iter_args", body_arguments(p, op), m.group(op, "initArgs"));
    print_parenthesized_results(p, m.results(op));
    if m.type_of(lower) != Type::INDEX {
        p.text("  : ").type_of(lower);
    }
    p.text(" ").body(op, 0, m.results(op).len() > 0);
}

fn parse_while(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    let carried = if p.peek() == b'(' { parse_carried(p, draft, "inits")? } else { Vec::new() };
    p.expect(b':')?;
    p.functional_type(draft, Var::AllOperands, Var::AllResults)?;
    let arguments: Vec<_> =
        carried.iter().map(|(argument, initial)| argument.with_type(p.module.type_of(initial.value))).collect();
    p.region(draft, 0, &arguments)?;
    p.expect_text("do")?;
    p.region(draft, 1, &[]).map(drop)
}

fn print_while(p: &mut Printer, op: Op, _: Names) {
    let m = p.module;
    print_carried(p, " ", body_arguments(p, op), m.operands(op));
    p.text(" : ")
        .functional_type(m.operands(op), m.results(op))
        .text(" ")
        .body(op, 0, true)
        .text(" do ")
        .region(op, 1, true);
}

/// `local(@name %value -> %argument : type)`, or `reduce(byref @name #operator %value -> %argument : type)`.
fn parse_locality<'s>(
    p: &mut Parser<'s>,
    draft: &mut Draft,
    keyword: &str,
    arguments: &mut Vec<Argument<'s>>,
) -> Parsed {
    if !p.eat_text(keyword) {
        return Ok(());
    }
    let (mut by_reference, mut symbols, mut operators) = (Vec::new(), Vec::new(), Vec::new());
    p.expect(b'(')?;
    let pairs = p.list(|p| {
        by_reference.push(-i64::from(p.eat_text("byref")));
        symbols.push(p.symbol_ref()?);
        operators.extend((keyword == "reduce").then(|| p.attr()).transpose()?);
        let operand = p.operand_for(draft, &format!("{keyword}_vars"))?;
        p.expect_text("->")?;
        Ok((operand, p.argument(Type::NONE)?))
    })?;
    p.expect(b':')?;
    let (start, types) = (p.at, p.list(Parser::ty)?);
    p.check_types(&pairs.iter().map(|pair| pair.0).collect::<Vec<_>>(), &types, start)?;
    arguments.extend(pairs.iter().zip(types).map(|(pair, ty)| pair.1.with_type(ty)));
    p.set_data(draft, &format!("{keyword}_syms"), AttrData::Array(symbols.into()));
    if keyword == "reduce" {
        p.set_data(draft, "reduce_byref", AttrData::DenseArray(Type::I1, by_reference.into()));
        p.set_data(draft, "reduce_attrs", AttrData::Array(operators.into()));
    }
    p.expect(b')')
}

fn parse_do_concurrent(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    let mut arguments = p.bracketed(b"()", |p| p.argument(Type::INDEX))?;
    for (keyword, group) in BOUNDS {
        p.expect_text(keyword)?;
        p.bracketed(b"()", |p| p.operand_for(draft, group))?;
    }
    parse_locality(p, draft, "local", &mut arguments)?;
    parse_locality(p, draft, "reduce", &mut arguments)?;
    p.region(draft, 0, &arguments).map(drop)
}

fn print_do_concurrent(p: &mut Printer, op: Op, _: Names) {
    let m = p.module;
    let mut arguments = body_arguments(p, op).iter().copied();
    p.text("(").list(arguments.by_ref().take(m.group(op, "step").len()), Printer::value).text(")");
    for (keyword, group) in BOUNDS {
        p.text(" ").text(keyword).text(" (").values(m.group(op, group)).text(")");
    }
    for keyword in ["local", "reduce"] {
        let values @ [_, ..] = m.group(op, &format!("{keyword}_vars")) else { continue };
        let item = |suffix: &str, index: usize| m.array_of(op, &format!("{keyword}_{suffix}")).get(index).copied();
        let by_reference = m.dense_array_of(op, &format!("{keyword}_byref"));
        p.text(" ").text(keyword).text("(").list(
            values.iter().zip(arguments.by_ref()).enumerate(),
            |p, (index, (&value, argument))| {
                p.text_if(by_reference.get(index).is_some_and(|&flag| flag != 0), "byref ");
                item("syms", index).into_iter().chain(item("attrs", index)).for_each(|attr| _ = p.attr(attr).text(" "));
                p.value(value).text(" -> ").value(argument)
            },
        );
        p.text(" : ").types_of(values.iter().copied()).text(")");
    }
    p.text(" ").body(op, 0, true);
}
