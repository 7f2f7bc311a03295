//! The project's tasks: `cargo xtask TASK`.

mod shell;
mod tables;

use anyhow::{Result, bail};

const USAGE: &str = "\
usage: cargo xtask TASK

  tables [--check] [NAME]   Regenerate the tables of facts from LLVM 22's tools, or check that they are fresh";

fn main() -> Result<()> {
    std::env::set_current_dir(shell::root())?;
    let words: Vec<String> = std::env::args().skip(1).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    match words[..] {
        ["tables", ref rest @ ..] => tables::run(rest),
        _ => bail!("{USAGE}"),
    }
}
