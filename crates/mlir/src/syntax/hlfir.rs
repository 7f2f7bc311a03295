use super::{Custom, Names};
use crate::parse::{Argument, Draft, Parsed, Parser};
use crate::print::Printer;
use crate::{AttrData, Op, Type};

pub const CUSTOM: &[(&str, Custom)] = &[
    ("AssignmentMaskOpBody", Custom { parse: parse_masked_body, print: print_masked_body }),
    ("DesignatorComplexPart", Custom { parse: parse_complex_part, print: print_complex_part }),
    ("DesignatorIndices", Custom { parse: parse_indices, print: print_indices }),
    ("ForallOpBody", Custom { parse: parse_forall_body, print: print_forall_body }),
    ("UserAssignment", Custom { parse: parse_user_assignment, print: print_user_assignment }),
    ("YieldOpCleanup", Custom { parse: parse_cleanup, print: print_cleanup }),
];

/// Each of these directives is about its op's last region.
fn parse_last_region<'s>(p: &mut Parser<'s>, draft: &mut Draft, arguments: &[Argument<'s>]) -> Parsed {
    p.region_ending_in("fir.end", draft, draft.new.def.regions.len() - 1, arguments)
}

fn print_last_region(p: &mut Printer, op: Op, terminator: bool) {
    p.body(op, p.module.regions(op).len() - 1, terminator);
}

fn last_block(p: &Printer, op: Op) -> Option<crate::Block> {
    p.module.blocks(*p.module.regions(op).last()?).first().copied()
}

fn parse_masked_body(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    parse_last_region(p, draft, &[])
}

fn print_masked_body(p: &mut Printer, op: Op, _: Names) {
    let terminator = last_block(p, op).and_then(|block| p.module.last_op(block));
    print_last_region(p, op, terminator.is_some_and(|terminator| p.module.is(terminator, "hlfir.elsewhere")));
}

fn parse_complex_part(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    if let Some(part) = ["real", "imag"].into_iter().position(|word| p.eat_text(word)) {
        let is_imaginary = p.module.int_attr(part as i64, Type::I1);
        p.set(draft, "complex_part", is_imaginary);
    }
    Ok(())
}

fn print_complex_part(p: &mut Printer, op: Op, _: Names) {
    p.module.int_of(op, "complex_part").inspect(|&part| _ = p.text(if part == 0 { "real" } else { "imag" }));
}

fn parse_indices(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    let subscript = |p: &mut Parser| {
        p.operand_for(draft, "indices")?;
        if !p.eat(b':') {
            return Ok(0);
        }
        p.operand_for(draft, "indices")?;
        p.expect(b':')?;
        p.operand_for(draft, "indices").map(|_| -1)
    };
    let is_triplet = if p.peek() == b'(' { p.bracketed(b"()", subscript)? } else { Vec::new() };
    p.set_data(draft, "is_triplet", AttrData::DenseArray(Type::I1, is_triplet.into()));
    Ok(())
}

fn print_indices(p: &mut Printer, op: Op, _: Names) {
    let m = p.module;
    let mut indices = m.group(op, "indices").iter().copied();
    if indices.len() > 0 {
        p.text("(").list(m.dense_array_of(op, "is_triplet"), |p, &is_triplet| {
            p.separated(":", indices.by_ref().take(if is_triplet == 0 { 1 } else { 3 }), Printer::value)
        });
        p.text(")");
    }
}

fn parenthesized_argument<'s>(p: &mut Parser<'s>) -> Parsed<Argument<'s>> {
    p.expect(b'(')?;
    let argument = p.typed_argument()?;
    p.expect(b')').map(|()| argument)
}

/// ` (%a: type) to (%b: type) `, and the region whose arguments they are.
fn print_with_arguments(p: &mut Printer, op: Op) {
    let arguments = last_block(p, op).map_or(&[][..], |block| p.module.arguments(block));
    p.separated("to", arguments, |p, &argument| p.text(" (").argument(argument).text(") "));
    print_last_region(p, op, false);
}

fn parse_forall_body(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    parenthesized_argument(p).and_then(|index| parse_last_region(p, draft, &[index]))
}

fn print_forall_body(p: &mut Printer, op: Op, _: Names) {
    print_with_arguments(p, op);
}

fn parse_user_assignment(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    if !p.eat_text("user_defined_assign") {
        return Ok(());
    }
    let source = parenthesized_argument(p)?;
    p.expect_text("to")?;
    parenthesized_argument(p).and_then(|target| parse_last_region(p, draft, &[source, target]))
}

fn print_user_assignment(p: &mut Printer, op: Op, _: Names) {
    if last_block(p, op).is_some() {
        print_with_arguments(p.text(" user_defined_assign "), op);
    }
}

fn parse_cleanup(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    if p.eat_text("cleanup") { parse_last_region(p, draft, &[]) } else { Ok(()) }
}

fn print_cleanup(p: &mut Printer, op: Op, _: Names) {
    if last_block(p, op).is_some() {
        print_last_region(p.text("cleanup "), op, false);
    }
}
