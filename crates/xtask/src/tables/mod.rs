//! Tables of facts, generated from LLVM 22's tools and committed.

mod dwarf;
mod mlir;
mod probe;

use anyhow::{Result, ensure};

/// A generated file, and the function that makes its content.
type Table = (&'static str, fn() -> Result<String>);

const TABLES: &[Table] = &[
    // One line for each table.
    ("crates/llvm/src/ir/debug_info/dwarf.generated.rs", dwarf::generate),
    ("crates/llvm/src/intrinsics/table.generated.rs", probe::intrinsics),
    ("crates/mlir/src/dialect/attributes.generated.tsv", mlir::attributes),
    ("crates/mlir/src/dialect/enums.generated.tsv", mlir::enums),
    ("crates/mlir/src/dialect/ops.generated.tsv", mlir::ops),
    ("crates/target/src/cpus.generated.rs", probe::cpus),
];

pub fn run(words: &[&str]) -> Result<()> {
    let checks = words.contains(&"--check");
    let is_chosen = |path: &str| words.iter().all(|word| *word == "--check" || path.contains(word));
    for (path, generate) in TABLES.iter().filter(|(path, _)| is_chosen(path)) {
        let content = generate()?;
        if checks {
            ensure!(std::fs::read_to_string(path)? == content, "{path} is stale; run `cargo xtask tables`");
        } else {
            std::fs::write(path, content)?;
        }
    }
    Ok(())
}
