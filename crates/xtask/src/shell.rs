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

pub fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot start {:?}", command.get_program()))?;
    ensure!(status.success(), "{:?} failed", command.get_program());
    Ok(())
}

/// What is directly in `folder`, sorted.
pub fn files_in(folder: impl AsRef<Path>) -> Result<Vec<PathBuf>> {
    let entries = folder.as_ref().read_dir().with_context(|| format!("cannot list {}", folder.as_ref().display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// Makes `folder` exist and be empty.
pub fn fresh_folder(folder: impl AsRef<Path>) -> Result<()> {
    if folder.as_ref().exists() {
        std::fs::remove_dir_all(&folder)?;
    }
    Ok(std::fs::create_dir_all(folder)?)
}

pub fn copy_folder(from: impl AsRef<Path>, to: impl AsRef<Path>) -> Result<()> {
    std::fs::create_dir_all(&to)?;
    for path in files_in(from)? {
        let copy = to.as_ref().join(path.file_name().unwrap_or_default());
        if path.is_dir() {
            copy_folder(path, copy)?;
        } else {
            std::fs::copy(path, copy)?;
        }
    }
    Ok(())
}
