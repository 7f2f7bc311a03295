//! Functions and calls, in the `func`, `gpu`, `llvm` and `fir` dialects.

use super::{Custom, Names, llvm};
use crate::dialect::format::DictStyle;
use crate::parse::{Argument, Draft, Parsed, Parser, fail};
use crate::print::Printer;
use crate::{Attr, AttrData, Op, Type, TypeData};

pub const CUSTOM: &[(&str, Custom)] = &[
    ("CallSignature", Custom { parse: parse_call_signature, print: print_call_signature }),
    ("Callee", Custom { parse: parse_callee, print: print_callee }),
    ("Function", Custom { parse: parse_function, print: print_function }),
];

/// A parameter or a result, with its attributes if it has any.
type Entry = (Type, Option<Attr>);

fn optional_dict(p: &mut Parser) -> Parsed<Option<Attr>> {
    let dict = (p.peek() == b'{').then(|| p.dict()).transpose()?;
    Ok(dict.filter(|&dict| !p.module.as_dict(dict).is_empty()))
}

fn parse_entry(p: &mut Parser) -> Parsed<Entry> {
    Ok((p.ty()?, optional_dict(p)?))
}

fn parse_results(p: &mut Parser) -> Parsed<Vec<Entry>> {
    match p.eat_text("->") {
        true if p.peek() == b'(' => p.bracketed(b"()", parse_entry),
        true => Ok(vec![(p.ty()?, None)]),
        false => Ok(Vec::new()),
    }
}

/// Sets `name` to the attributes of `entries`, and returns their types.
fn split_entries(p: &mut Parser, draft: &mut Draft, name: &str, entries: &[Entry]) -> Vec<Type> {
    if entries.iter().any(|entry| entry.1.is_some()) {
        let empty = p.module.intern_attr(AttrData::Dict(Box::default()));
        p.set_data(draft, name, AttrData::Array(entries.iter().map(|entry| entry.1.unwrap_or(empty)).collect()));
    }
    entries.iter().map(|entry| entry.0).collect()
}

fn print_entry_attrs<'p, 'm>(p: &'p mut Printer<'m>, dicts: &[Attr], index: usize) -> &'p mut Printer<'m> {
    match dicts.get(index) {
        Some(&dict) if !p.module.as_dict(dict).is_empty() => p.text(" ").attr(dict),
        _ => p,
    }
}

fn print_entries(p: &mut Printer, types: impl Iterator<Item = Type>, dicts: &[Attr]) {
    p.list(types.enumerate(), |p, (index, ty)| print_entry_attrs(p.ty(ty), dicts, index));
}

fn print_results(p: &mut Printer, op: Op, types: impl ExactSizeIterator<Item = Type> + Clone) {
    let m = p.module;
    let dicts = m.array_of(op, "res_attrs");
    if dicts.iter().all(|&dict| m.as_dict(dict).is_empty()) {
        p.text(" -> ").result_types(types);
    } else {
        print_entries(p.text(" -> ("), types, dicts);
        p.text(")");
    }
}

fn parse_callee(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    if p.peek() == b'%' {
        draft.operands.push((0, p.operand()?));
    } else {
        let callee = p.symbol_ref()?;
        p.set(draft, "callee", callee);
    }
    p.bracketed(b"()", |p| p.operand().map(|operand| draft.operands.push((0, operand)))).map(drop)
}

fn print_callee(p: &mut Printer, op: Op, _: Names) {
    let (m, mut arguments) = (p.module, p.module.group_at(op, 0));
    if let Some(callee) = m.attr(op, "callee") {
        p.attr(callee);
    } else if let [callee, rest @ ..] = arguments {
        p.value(*callee);
        arguments = rest;
    }
    p.text("(").values(arguments).text(")");
}

fn parse_call_signature(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    let (start, is_llvm) = (p.at, draft.new.def.dialect == "llvm");
    let is_indirect = !["callee", "intrin"].iter().any(|name| p.module.find_attr(&draft.new.attrs, name).is_some());
    let pointer = (is_indirect && is_llvm).then(|| p.ty().and_then(|ty| p.expect(b',').map(|()| ty))).transpose()?;
    let (parameters, results) = (p.bracketed(b"()", parse_entry)?, parse_results(p)?);
    let mut types = split_entries(p, draft, "arg_attrs", &parameters);
    let results = split_entries(p, draft, "res_attrs", &results);
    if is_indirect {
        types.insert(0, pointer.unwrap_or_else(|| p.module.function_type(&types, &results)));
    }
    if is_llvm {
        p.set_data(draft, "op_bundle_sizes", AttrData::DenseArray(Type::I32, Box::default()));
    }
    draft.new.results.extend(results.into_iter().filter(|&ty| ty != Type::LLVM_VOID));
    p.check_types(&draft.in_group(0).collect::<Vec<_>>(), &types, start)
}

fn print_call_signature(p: &mut Printer, op: Op, _: Names) {
    let (m, mut arguments) = (p.module, p.module.group_at(op, 0));
    if let (false, [callee, rest @ ..]) = (m.has_attr(op, "callee") || m.has_attr(op, "intrin"), arguments) {
        if m.def(op).dialect == "llvm" {
            p.type_of(*callee).text(", ");
        }
        arguments = rest;
    }
    print_entries(p.text("("), arguments.iter().map(|&argument| m.type_of(argument)), m.array_of(op, "arg_attrs"));
    print_results(p.text(")"), op, m.results(op).map(|result| m.type_of(result)));
}

/// Returns `None` for `...`, and adds a named parameter to `arguments`.
fn parse_parameter<'s>(p: &mut Parser<'s>, arguments: &mut Vec<Argument<'s>>) -> Parsed<Option<Entry>> {
    if p.eat_text("...") {
        return Ok(None);
    } else if p.peek() != b'%' {
        let entry = parse_entry(p)?;
        return p.optional_loc(0).map(|_| Some(entry));
    }
    let (argument, attrs) = (p.typed_argument()?, optional_dict(p)?);
    arguments.push(p.with_trailing_loc(argument)?);
    Ok(Some((argument.ty, attrs)))
}

fn parse_function(p: &mut Parser, draft: &mut Draft, _: Names) -> Parsed {
    let dialect = draft.new.def.dialect;
    if let Some(visibility) =
        ["private", "public", "nested"].into_iter().find(|word| dialect == "func" && p.eat_text(word))
    {
        let visibility = p.module.string_attr(visibility);
        p.set(draft, "sym_visibility", visibility);
    }
    let name = p.symbol()?;
    p.set_data(draft, "sym_name", AttrData::String(name, Type::NONE));
    let (start, mut arguments) = (p.at, Vec::new());
    let mut parameters = p.bracketed(b"()", |p| parse_parameter(p, &mut arguments))?;
    let is_variadic = dialect == "llvm" && parameters.pop_if(|last| last.is_none()).is_some();
    let parameters: Option<Vec<Entry>> = parameters.into_iter().collect();
    let Some(parameters) = parameters.filter(|all| arguments.is_empty() || arguments.len() == all.len()) else {
        return fail(p.since(start), "give every parameter a type, and all or none of them a name");
    };
    let results = parse_results(p)?;
    let (inputs, results) =
        (split_entries(p, draft, "arg_attrs", &parameters), split_entries(p, draft, "res_attrs", &results));
    let ty = match (dialect, &results[..]) {
        ("llvm", [] | [_]) => p.module.ty(TypeData::LlvmFunction(
            *results.first().unwrap_or(&Type::LLVM_VOID),
            inputs.into(),
            is_variadic,
        )),
        ("llvm", _) => return fail(p.since(start), "an `llvm.func` has at most one result"),
        _ => p.module.function_type(&inputs, &results),
    };
    p.set_data(draft, "function_type", AttrData::Type(ty));
    match dialect {
        "llvm" => llvm::parse_function_extras(p, draft)?,
        "gpu" if matches!(p.peek_word(), "workgroup" | "private") => {
            return fail(p.here(), "memory attributions are not supported");
        }
        "gpu" => {
            p.set_data(draft, "workgroup_attributions", AttrData::Int(0, Type::I64));
            p.flag(draft, "kernel", "gpu.kernel");
        }
        _ => {}
    }
    p.keyword_attr_dict(draft)?;
    if p.peek() == b'{' || dialect == "gpu" {
        let region = p.region(draft, 0, &arguments)?;
        if p.module.blocks(region).is_empty() {
            return fail(draft.span, "the body of a function cannot be empty");
        }
    }
    Ok(())
}

fn print_function(p: &mut Printer, op: Op, _: Names) {
    let (m, dialect) = (p.module, p.module.def(op).dialect);
    m.string_of(op, "sym_visibility")
        .filter(|_| dialect == "func")
        .inspect(|&visibility| _ = p.text(&m[visibility]).text(" "));
    p.symbol(m.symbol_name(op).unwrap_or_default()).text("(");
    let ty = m.type_attr_of(op, "function_type").unwrap_or(Type::NONE);
    let ((inputs, results), dicts) = (m.signature(ty).unwrap_or_default(), m.array_of(op, "arg_attrs"));
    match m.entry_block(op) {
        None => print_entries(p, inputs.iter().copied(), dicts),
        Some(entry) => {
            let arguments = m.arguments(entry).iter().enumerate();
            p.list(arguments, |p, (index, &value)| {
                print_entry_attrs(p.argument(value), dicts, index).argument_loc(entry, index)
            });
        }
    }
    if matches!(m[ty], TypeData::LlvmFunction(.., true)) {
        p.text_if(!inputs.is_empty(), ", ").text("...");
    }
    p.text(")");
    if !results.is_empty() {
        print_results(p, op, results.iter().copied());
    }
    match dialect {
        "llvm" => llvm::print_function_extras(p, op),
        "gpu" => _ = p.text_if(m.has_attr(op, "gpu.kernel"), " kernel"),
        _ => {}
    }
    p.attr_dict(op, DictStyle::Keyword);
    if m.entry_block(op).is_some() {
        p.text(" ").body(op, 0, true);
    }
}
