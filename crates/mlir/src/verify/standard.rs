//! The rules of the `cuf` dialect, and of MLIR's own.

use super::{Outcome, Rule};
use crate::syntax::switch_values;
use crate::{AttrData, Module, Op, Sign, Type, TypeData};

pub fn rule_for(name: &str) -> Option<Rule> {
    Some(match name {
        "arith.constant" => |m, op| {
            ensure!(
                !matches!(m[m.result_type(op)], TypeData::Int(_, Sign::Signed | Sign::Unsigned)),
                "must be signless"
            );
            ensure!(
                m.attr(op, "value").and_then(|value| m.attr_type(value)) == Some(m.result_type(op)),
                "must have the type of its value"
            );
            ensure!(m.string_of(op, "value").is_none(), "must be a number, or dense elements");
            Ok(())
        },
        "arith.extsi" | "arith.extui" | "arith.extf" => |m, op| resize(m, op, std::cmp::Ordering::Greater, "wider"),
        "arith.trunci" | "arith.truncf" => |m, op| resize(m, op, std::cmp::Ordering::Less, "narrower"),
        "builtin.module" => |m, op| {
            let is_namespaced = |name: &[u8]| name.contains(&b'.') || name.starts_with(b"sym_");
            ensure!(
                m.attrs(op).iter().all(|entry| is_namespaced(&m[entry.0])),
                "needs a dialect's prefix on each attribute"
            );
            Ok(())
        },
        "cf.switch" | "llvm.switch" => |m, op| {
            let cases = m.successors(op).len() - 1;
            let is_matched =
                switch_values(m, op).len() == cases && m.dense_array_of(op, "case_operand_segments").len() == cases;
            ensure!(is_matched, "needs a value for each case");
            Ok(())
        },
        "cuf.alloc" | "cuf.free" => |m, op| {
            ensure!(
                m.case_of(op, "data_attr") != Some("constant"),
                "must be for device, managed, pinned, shared or unified memory"
            );
            Ok(())
        },
        "cuf.allocate" | "cuf.deallocate" => allocate,
        "cuf.data_transfer" => data_transfer,
        "cuf.kernel" => kernel,
        "cuf.kernel_launch" | "cuf.stream_cast" => stream,
        "func.func" | "gpu.func" | "llvm.func" => function,
        "func.return" | "gpu.return" => |m, op| {
            let results = m.parent(op).map(|function| m.function_signature(function).1);
            ensure!(results == Some(&m.types_of(m.operands(op))[..]), "must return what the type of its function says");
            Ok(())
        },
        "scf.yield" => |m, op| {
            if m.parent(op).is_some_and(|parent| m.is(parent, "scf.while")) { Ok(()) } else { yields_results(m, op) }
        },
        "scf.for" => |m, op| loop_carries(m, op, m.group(op, "initArgs"), 0),
        "scf.if" => super::fir::if_else,
        _ => return None,
    })
}

fn resize(m: &Module, op: Op, wanted: std::cmp::Ordering, word: &str) -> Outcome {
    let widths = m.scalar_width(m.result_type(op)).zip(m.scalar_width(m.type_of(m.operands(op)[0])));
    ensure!(
        widths.is_none_or(|(result, operand)| result.cmp(&operand) == wanted),
        "needs a result that is {word} than its operand"
    );
    Ok(())
}

pub fn yields_results(m: &Module, op: Op) -> Outcome {
    let expected = m.parent(op).into_iter().flat_map(|parent| m.results(parent)).map(|result| m.type_of(result));
    ensure!(
        expected.eq(m.operands(op).iter().map(|&value| m.type_of(value))),
        "must give values of the result types of the op that it is in"
    );
    Ok(())
}

/// After its index, the body takes `carried`; after `skipped` results, the loop returns them.
pub fn loop_carries(m: &Module, op: Op, carried: &[crate::Value], skipped: usize) -> Outcome {
    let (arguments, types) = (m.entry_block(op).map_or(&[][..], |entry| m.arguments(entry)), m.types_of(carried));
    ensure!(
        !arguments.is_empty() && m.types_of(&arguments[1..]) == types,
        "needs a body that takes the index and the values it carries"
    );
    ensure!(m.type_of(arguments[0]) == m.type_of(m.operands(op)[0]), "needs an index of the type of its bounds");
    let results = m.results(op).map(|result| m.type_of(result));
    ensure!(results.len() >= skipped && results.skip(skipped).eq(types), "must return the values that it carries");
    Ok(())
}

fn function(m: &Module, op: Op) -> Outcome {
    let ty = m
        .type_attr_of(op, "function_type")
        .filter(|&ty| matches!(m[ty], TypeData::LlvmFunction(..)) == m.is(op, "llvm.func"));
    let (Some((inputs, results)), Some(_)) = (ty.and_then(|ty| m.signature(ty)), m.symbol_name(op)) else {
        return Err("needs a name and a function type".to_owned());
    };
    for (name, count) in [("arg_attrs", inputs.len()), ("res_attrs", results.len())] {
        let dicts = m.array_of(op, name);
        let is_complete = dicts.len() == count && dicts.iter().all(|&dict| matches!(m[dict], AttrData::Dict(_)));
        ensure!(is_complete || !m.has_attr(op, name), "needs {count} dictionaries in `{name}`");
        let mut entries = dicts.iter().flat_map(|&dict| m.as_dict(dict));
        ensure!(
            entries.all(|entry| m[entry.0].contains(&b'.')),
            "needs a dialect's prefix on each attribute of its arguments and results"
        );
    }
    let visibility = m.string_of(op, "sym_visibility").map_or(&b"public"[..], |text| &m[text]);
    ensure!(matches!(visibility, b"public" | b"private" | b"nested"), "must be public, private or nested");
    match m.entry_block(op) {
        Some(entry) => {
            ensure!(m.types_of(m.arguments(entry)) == inputs, "needs an entry block that takes its parameters");
        }
        None => {
            ensure!(!m.is(op, "gpu.func"), "needs a body");
            ensure!(visibility != b"public" || m.is(op, "llvm.func"), "has no body, so it must be `private`");
        }
    }
    ensure!(
        results.is_empty() || !m.is(op, "gpu.func") || !m.has_attr(op, "gpu.kernel"),
        "is a kernel, so it cannot have a result"
    );
    Ok(())
}

fn stream(m: &Module, op: Op) -> Outcome {
    let pointee = m.operand(op, "stream").and_then(|stream| m.pointee(m.type_of(stream)));
    ensure!(pointee.is_none_or(|ty| ty == Type::I64), "needs a stream that is a `!fir.ref<i64>`");
    Ok(())
}

fn allocate(m: &Module, op: Op) -> Outcome {
    let has = |name| m.operand(op, name).is_some();
    ensure!(!has("pinned") || !has("stream"), "cannot have both `pinned` and `stream`");
    for name in ["box", "source", "errmsg"] {
        let is_descriptor = |value| m.is_descriptor(m.without_address(m.type_of(value)));
        ensure!(
            m.operand(op, name).is_none_or(is_descriptor),
            "needs `{name}` to be a descriptor or the address of one"
        );
    }
    ensure!(!has("errmsg") || m.has_attr(op, "hasStat"), "needs `hasStat` when it has `errmsg`");
    stream(m, op)
}

fn data_transfer(m: &Module, op: Op) -> Outcome {
    let (source, destination) = (m.operands(op)[0], m.type_of(m.operands(op)[1]));
    let from = m.type_of(source);
    ensure!(
        m.operand(op, "shape").is_none() || m.is_address(from) || m.is_address(destination),
        "takes a shape only with an address"
    );
    let is_memory =
        m.is_address(from) || m.is_descriptor(from) || matches!(m[from], TypeData::BoxChar(_) | TypeData::BoxProc(_));
    ensure!(
        is_memory || (m.is_trivial(from) && m.constant(source).is_some()),
        "must copy from an address, a descriptor or a constant"
    );
    Ok(())
}

fn kernel(m: &Module, op: Op) -> Outcome {
    let [lower, upper, step] = ["lowerbound", "upperbound", "step"].map(|name| m.group(op, name).len());
    ensure!(lower == upper && lower == step, "needs as many lower bounds as upper bounds and steps");
    let operators = m.array_of(op, "reduceAttrs");
    ensure!(operators.len() == m.group(op, "reduceOperands").len(), "needs an operator for each value that it reduces");
    let is_operator = |attr: &crate::Attr| matches!(m[*attr], AttrData::Enum(def, _) if def.name == "fir.reduce_attr");
    ensure!(operators.iter().all(is_operator), "needs each operator to be a `#fir.reduce_attr`");
    stream(m, op)
}
