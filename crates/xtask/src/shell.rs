//! Running other programs.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// The checkout. Tasks run with it as their working directory.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this crate is in crates/")
}

/// Where LLVM 22 is installed.
pub fn llvm_prefix() -> PathBuf {
    std::env::var_os("LLVM_22_PREFIX").map_or_else(|| "/usr/lib/llvm-22".into(), PathBuf::from)
}

pub fn llvm_tool(name: &str) -> Command {
    Command::new(llvm_prefix().join("bin").join(name))
}

/// What `command` writes to standard output.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}
