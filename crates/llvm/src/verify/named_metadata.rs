//! Module flags, and the other named metadata that LLVM reads.

use lowgate_base::{HashMap, Symbol};

use super::*;

const REQUIRE: u64 = 3;

pub(super) fn check(module: &Module, faults: &mut Faults) {
    let list = |name| module.named_metadata(name).unwrap_or_default().iter().copied();
    for node in list("llvm.ident").chain(list("llvm.commandline")) {
        if module.tuple_len(node) != 1 || module.tuple_operand(node, 0).as_string().is_none() {
            faults.note(
                module[node].span,
                Err("an entry of `!llvm.ident` or `!llvm.commandline` must be one string".into()),
            );
        }
    }
    for node in list("llvm.errno.tbaa").filter(|&node| module.tuple_len(node) < 3) {
        faults.note(module[node].span, Err("an entry of `!llvm.errno.tbaa` must be a `!tbaa` tag".into()));
    }
    let mut values = HashMap::default();
    for node in list("llvm.module.flags") {
        faults.note(module[node].span, flag(module, node, &mut values));
    }
    for node in list("llvm.module.flags") {
        faults.note(module[node].span, dependencies(module, node, &values));
    }
}

fn flag(module: &Module, node: NodeId, values: &mut HashMap<Symbol, Metadata>) -> Verdict {
    let [behaviour, key, value] = [0, 1, 2].map(|index| module.tuple_operand(node, index));
    let (Some(behaviour @ 1..=8), Some(key), 3) = (module.md_int(behaviour), key.as_string(), module.tuple_len(node))
    else {
        return Err("a module flag is a behaviour from 1 to 8, a name and a value".into());
    };
    let fits_behaviour = match behaviour {
        REQUIRE => value
            .as_node()
            .is_some_and(|pair| module.tuple_len(pair) == 2 && module.tuple_operand(pair, 0).as_string().is_some()),
        5 | 6 => value.as_node().is_some(),
        7 => is_md_int(module, value),
        8 => value.as_value().and_then(|value| module.signed_value(value)) >= Some(0),
        _ => true,
    };
    let fits_name = match &module[key] {
        b"wchar_size" | b"SemanticInterposition" => is_md_int(module, value),
        b"Linker Options" => module.named_metadata("llvm.linker.options").is_some(),
        b"CG Profile" => {
            value.as_node().is_some_and(|edges| module.node_operands(edges).all(|edge| is_profile_edge(module, edge)))
        }
        _ => true,
    };
    ensure!(
        fits_behaviour && fits_name,
        "the value of the module flag \"{}\" does not suit its name or behaviour",
        module.symbols.text(key)
    );
    ensure!(
        behaviour == REQUIRE || values.insert(key, value).is_none(),
        "the module flag \"{}\" is given twice",
        module.symbols.text(key)
    );
    Ok(())
}

fn is_profile_edge(module: &Module, edge: Metadata) -> bool {
    let is_end = |end: Metadata| {
        end == Metadata::Null || end.as_value().and_then(|value| function_behind(module, value)).is_some()
    };
    let parts: Vec<Metadata> = edge.as_node().map(|edge| module.node_operands(edge).collect()).unwrap_or_default();
    matches!(parts[..], [from, to, count] if is_end(from) && is_end(to) && is_md_int(module, count))
}

fn dependencies(module: &Module, node: NodeId, values: &HashMap<Symbol, Metadata>) -> Verdict {
    if let (Some(REQUIRE), Some(pair)) =
        (module.md_int(module.tuple_operand(node, 0)), module.tuple_operand(node, 2).as_node())
    {
        let actual = module.tuple_operand(pair, 0).as_string().and_then(|key| values.get(&key));
        ensure!(
            actual == Some(&module.tuple_operand(pair, 1)),
            "the module flag that this one requires is missing, or has another value"
        );
    }
    if module.md_text(module.tuple_operand(node, 1)).is_some_and(|key| key.starts_with(b"aarch64-elf-pauthabi-")) {
        let has_both = ["platform", "version"]
            .iter()
            .all(|part| module.module_flag(&format!("aarch64-elf-pauthabi-{part}")).is_some());
        ensure!(has_both, "the `aarch64-elf-pauthabi-` flags for platform and version go together");
    }
    Ok(())
}
