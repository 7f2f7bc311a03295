//! The tables of intrinsics and CPUs, from what `probe.cpp` finds in LLVM's libraries.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::process::Command;

use anyhow::{Result, bail};

use crate::shell::{llvm_tool, output, root};

const HEADER: &str = "// Generated from LLVM 22 by `cargo xtask tables`. Do not edit.\n";

/// Builds and runs the probe. It is linked statically, because the shared library hides the back ends' symbols.
fn probe() -> Result<String> {
    let query = "--cxxflags --ldflags --link-static --libs amdgpudesc nvptxdesc core";
    let flags = output(llvm_tool("llvm-config").args(query.split(' ')))?;
    let program = root().join("target/llvm-probe");
    std::fs::create_dir_all(root().join("target"))?;
    let mut compile = llvm_tool("clang++");
    compile.arg("crates/xtask/src/tables/probe.cpp").args(flags.split_whitespace());
    output(compile.args(["-w", "-Wl,--gc-sections", "-o"]).arg(&program))?;
    output(&mut Command::new(program))
}

/// The fields of each record of one kind, sorted.
fn records<'a>(facts: &'a str, kind: &str) -> Vec<Vec<&'a str>> {
    let lines = facts.lines().filter_map(|line| line.strip_prefix(kind)?.strip_prefix('\t'));
    let mut records: Vec<Vec<&str>> = lines.map(|line| line.split('\t').collect()).collect();
    records.sort();
    records
}

pub fn cpus() -> Result<String> {
    let facts = &probe()?;
    let mut text = String::from(HEADER);
    for arch in ["r600", "amdgcn", "nvptx"] {
        let features = records(facts, &format!("{arch}-feature"));
        writeln!(text, "static {}: Tables = Tables {{", arch.to_uppercase())?;
        for (field, rows) in [("features", &features), ("cpus", &records(facts, &format!("{arch}-cpu")))] {
            let rows = rows.iter().map(|row| format!("({:?},&{:?}),", row[0], implied(&features, &row[1..])));
            writeln!(text, "{field}: &[\n{}],", wrapped(rows.map(|row| row.replace(' ', ""))))?;
        }
        text.push_str("};\n");
    }
    Ok(text)
}

/// The indices of the features `names`, and of all that they imply.
fn implied(features: &[Vec<&str>], names: &[&str]) -> Vec<usize> {
    let (mut found, mut pending) = (BTreeSet::new(), names.to_vec());
    while let Some(name) = pending.pop() {
        if let Some(index) = features.iter().position(|row| row[0] == name).filter(|&index| found.insert(index)) {
            pending.extend(&features[index][1..]);
        }
    }
    found.into_iter().collect()
}

/// Joins `words` into lines of about 120 columns.
fn wrapped(words: impl Iterator<Item = String>) -> String {
    let (mut text, mut line_start) = (String::new(), 0);
    for word in words {
        if text.len() > line_start && text.len() - line_start + word.len() > 120 {
            text.push('\n');
            line_start = text.len();
        }
        text.push_str(&word);
    }
    text
}

pub fn intrinsics() -> Result<String> {
    let facts = &probe()?;
    let (mut signatures, mut attributes, mut entries) = (Vec::new(), Vec::new(), Vec::new());
    for record in records(facts, "intrinsic") {
        let [name, divergence, signature, attribute_list] = record[..] else { bail!("a malformed record: {record:?}") };
        let attribute_list = attribute_list.replace(": ", ":").replace(", ", ",").replace("(i64 ", "(");
        let signature = index_in(&mut signatures, signature.to_owned());
        let attribute_list = index_in(&mut attributes, attribute_list.replace("align ", "align="));
        entries.push(format!("{name} {divergence} {signature} {attribute_list};"));
    }
    let mut text = String::from(HEADER);
    writeln!(text, "static ENTRIES: &str = \"\\\n{}\";", wrapped(entries.into_iter()).replace('\n', "\\\n"))?;
    for (name, list) in [("SIGNATURES", signatures), ("ATTRIBUTES", attributes)] {
        writeln!(text, "static {name}: &[&str] = &[\n{}];", wrapped(list.iter().map(|item| format!("{item:?},"))))?;
    }
    Ok(text)
}

fn index_in(list: &mut Vec<String>, item: String) -> usize {
    list.iter().position(|known| *known == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}
