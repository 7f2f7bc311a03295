//! Tables of facts, generated from LLVM 22's tools and committed.

mod dwarf;
mod probe;

use anyhow::{Result, ensure};

/// A generated file, and the function that makes its content.
type Table = (&'static str, fn() -> Result<String>);

const TABLES: &[Table] = &[
    // One line for each table.
    ("crates/llvm/src/ir/debug_info/dwarf.generated.rs", dwarf::generate),
    ("crates/llvm/src/intrinsics/table.generated.rs", probe::intrinsics),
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
