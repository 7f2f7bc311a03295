//! The irregular syntax of the `cuf` and `gpu` dialects.

use super::{Custom, Names};
use crate::parse::{Draft, Parsed, Parser};
use crate::print::Printer;
use crate::{AttrData, Op, Type};

pub const CUSTOM: &[(&str, Custom)] = &[
    ("AsyncDependencies", Custom { parse: parse_dependencies, print: print_dependencies }),
    ("CUFKernelLoopControl", Custom { parse: parse_loop_control, print: print_loop_control }),
    ("CUFKernelValues", Custom { parse: parse_kernel_values, print: print_kernel_values }),
    ("Launch", Custom { parse: parse_launch, print: print_launch }),
    ("LaunchDimType", Custom { parse: parse_dimension_type, print: print_dimension_type }),
    ("LaunchFuncOperands", Custom { parse: parse_kernel_operands, print: print_kernel_operands }),
    ("OffloadingHandler", Custom { parse: parse_handler, print: print_handler }),
];

fn parse_dependencies(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    if p.eat_text("async") {
        draft.add_last_result(Type::ASYNC_TOKEN);
    }
    if p.peek() == b'[' { p.bracketed(b"[]", |p| p.operand_for(draft, "asyncDependencies")).map(drop) } else { Ok(()) }
}

fn print_dependencies(p: &mut Printer, op: Op, _: Names) {
    let m = p.module;
    let is_async = m.results(op).next_back().is_some_and(|result| m.type_of(result) == Type::ASYNC_TOKEN);
    p.text_if(is_async, "async");
    if let tokens @ [_, ..] = m.group(op, "asyncDependencies") {
        p.text_if(is_async, " ").text("[").values(tokens).text("]");
    }
}

const LOOP_CONTROL: [(&str, &str, &str); 3] =
    [("=", " = (", "lowerbound"), ("to", " to (", "upperbound"), ("step", "  step (", "step")];

fn parse_loop_control(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    let indices = p.bracketed(b"()", Parser::typed_argument)?;
    for (keyword, _, group) in LOOP_CONTROL {
        p.expect_text(keyword)?;
        p.expect(b'(')?;
        p.typed_operands_for(draft, group)?;
        p.expect(b')')?;
    }
    p.region(draft, 0, &indices).map(drop)
}

fn print_loop_control(p: &mut Printer, op: Op, _: Names) {
    let m = p.module;
    if let Some(indices @ [_, ..]) = m.entry_block(op).map(|entry| m.arguments(entry)) {
        p.text("(").list(indices, |p, &index| p.typed_values(&[index])).text(")");
        for (_, prefix, group) in LOOP_CONTROL {
            p.text(prefix).typed_values(m.group(op, group)).text(")");
        }
        p.text(" ");
    }
    p.body(op, 0, true);
}

fn parse_kernel_values(p: &mut Parser, draft: &mut Draft, names: Names) -> Parsed {
    match p.peek() {
        b'*' => p.expect(b'*'),
        b'(' => p.bracketed(b"()", |p| p.operand_for(draft, names[0])).map(drop),
        _ => p.operand_for(draft, names[0]).map(drop),
    }
}

fn print_kernel_values(p: &mut Printer, op: Op, names: Names) {
    match p.module.group(op, names[0]) {
        [] => p.text("*"),
        &[only] => p.value(only),
        values => p.text("(").values(values).text(")"),
    };
}

/// Of `gpu.launch`: the keyword, the operands' prefix, and where the ids and the sizes are among the body's arguments.
const LEVELS: [(&str, &str, usize, usize); 3] =
    [("clusters", "cluster", 12, 15), ("blocks", "grid", 0, 6), ("threads", "block", 3, 9)];

fn parse_launch(p: &mut Parser, draft: &mut Draft, names: Names) -> Parsed {
    parse_dependencies(p, draft, names)?;
    let mut arguments = Vec::new();
    for (keyword, prefix, ids, sizes) in LEVELS {
        if keyword == "clusters" && p.peek_word() != keyword {
            continue;
        }
        p.expect_text(keyword)?;
        arguments.extend((ids..).zip(p.bracketed(b"()", |p| p.argument(Type::INDEX))?));
        p.expect_text("in")?;
        for (axis, (opening, name)) in [(b'(', 'X'), (b',', 'Y'), (b',', 'Z')].into_iter().enumerate() {
            p.expect(opening)?;
            arguments.push((sizes + axis, p.argument(Type::INDEX)?));
            p.expect(b'=')?;
            p.operand_for(draft, &format!("{prefix}Size{name}"))?;
        }
        p.expect(b')')?;
    }
    if p.eat_text("dynamic_shared_memory_size") {
        p.operand_for(draft, "dynamicSharedMemorySize")?;
    }
    p.set_data(draft, "workgroup_attributions", AttrData::Int(0, Type::I64));
    arguments.sort_by_key(|argument| argument.0);
    p.region(draft, 0, &arguments.iter().map(|argument| argument.1).collect::<Vec<_>>()).map(drop)
}

fn print_launch(p: &mut Printer, op: Op, names: Names) {
    let m = p.module;
    p.text_if(m.results(op).len() > 0 || m.operand(op, "asyncDependencies").is_some(), " ");
    print_dependencies(p, op, names);
    let arguments = m.entry_block(op).map_or(&[][..], |entry| m.arguments(entry));
    for (keyword, prefix, ids, sizes) in LEVELS.into_iter().filter(|level| arguments.len() >= level.3 + 3) {
        p.text(" ").text(keyword).text("(").values(&arguments[ids..ids + 3]).text(") in (");
        p.list(arguments[sizes..].iter().zip(['X', 'Y', 'Z']), |p, (&size, axis)| {
            p.value(size).text(" = ").values(m.group(op, &format!("{prefix}Size{axis}")))
        });
        p.text(")");
    }
    m.operand(op, "dynamicSharedMemorySize").inspect(|&size| _ = p.text(" dynamic_shared_memory_size ").value(size));
    p.text(" ").body(op, 0, true);
}

fn parse_dimension_type(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    let ty = if p.eat(b':') { p.ty()? } else { Type::INDEX };
    let sizes = draft.group("gridSizeX")..=draft.group("clusterSizeZ");
    draft
        .operands
        .iter()
        .filter(|operand| sizes.contains(&operand.0))
        .try_for_each(|operand| p.check_type(operand.1, ty))
}

fn print_dimension_type(p: &mut Printer, op: Op, _: Names) {
    let size = p.module.operand(op, "gridSizeX").filter(|&size| p.module.type_of(size) != Type::INDEX);
    size.inspect(|&size| _ = p.text(": ").type_of(size));
}

fn parse_kernel_operands(p: &mut Parser, draft: &mut Draft, names: Names) -> Parsed {
    if p.eat_text("args") { p.bracketed(b"()", |p| p.typed_operand_for(draft, names[0])).map(drop) } else { Ok(()) }
}

fn print_kernel_operands(p: &mut Printer, op: Op, names: Names) {
    if let values @ [_, ..] = p.module.group(op, names[0]) {
        p.text("args(").list(values, |p, &value| p.typed_values(&[value])).text(")");
    }
}

fn parse_handler(p: &mut Parser, draft: &mut Draft, names: Names) -> Parsed {
    let handler = if p.peek() == b'<' { p.angled(Parser::attr)? } else { p.module.plain_attr("gpu.select_object") };
    p.set(draft, names[0], handler);
    Ok(())
}

fn print_handler(p: &mut Printer, op: Op, names: Names) {
    let m = p.module;
    let is_default = |handler: crate::Attr| matches!(m[handler], AttrData::Opaque(_, text) if m[text] == AttrData::Text(Box::default()));
    m.attr(op, names[0])
        .filter(|&handler| !is_default(handler))
        .inspect(|&handler| _ = p.text("<").attr(handler).text(">"));
}
