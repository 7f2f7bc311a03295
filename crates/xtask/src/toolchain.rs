//! Finds, or fetches into the ignored `.toolchain` folder, what building the site needs besides Rust and Node.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{files_in, output, root, run};

pub const WASM: &str = "wasm32-unknown-unknown";
const MDBOOK: &str = "0.5";

fn is_on_path(program: &str) -> bool {
    Command::new(program).arg("--version").output().is_ok_and(|output| output.status.success())
}

/// Puts `folder` first on the PATH of `command`.
pub fn prepend_path(command: &mut Command, folder: PathBuf) -> Result<()> {
    let path = env::var_os("PATH").unwrap_or_default();
    command.env("PATH", env::join_paths([folder].into_iter().chain(env::split_paths(&path)))?);
    Ok(())
}

pub fn require_wasm_target() -> Result<()> {
    let libraries = output(Command::new("rustc").args(["--print", "target-libdir", "--target", WASM]))?;
    if !Path::new(libraries.trim()).exists() {
        run(Command::new("rustup").args(["target", "add", WASM]))
            .context(format!("the site needs Rust's target {WASM}"))?;
    }
    Ok(())
}

/// Cargo's arguments that keep the builder's home folder out of the panic messages of libraries.
pub fn without_home_paths() -> Result<[String; 2]> {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let mut folders = files_in(home.context("cargo has no home folder")?.join("registry/src")).unwrap_or_default();
    // The standard library is named by this path if its source is installed.
    let sysroot = output(Command::new("rustc").args(["--print", "sysroot"]))?;
    folders.push(Path::new(sysroot.trim()).join("lib/rustlib/src/rust"));
    let flags: Vec<String> =
        folders.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display())).collect();
    Ok(["--config".to_owned(), format!("target.{WASM}.rustflags={}", serde_json::to_string(&flags)?)])
}

pub fn mdbook() -> Result<PathBuf> {
    let prefix = root().join(".toolchain/mdbook");
    let program = prefix.join("bin/mdbook");
    let installed = Command::new("mdbook").arg("--version").output();
    if installed.is_ok_and(|output| output.stdout.starts_with(format!("mdbook v{MDBOOK}.").as_bytes())) {
        return Ok("mdbook".into());
    }
    if !program.exists() && is_on_path("micromamba") {
        run(Command::new("micromamba")
            .args(["create", "--yes", "--quiet", "-c", "conda-forge", "-p"])
            .arg(prefix)
            .arg(format!("mdbook={MDBOOK}")))?;
    } else if !program.exists() {
        run(Command::new("cargo")
            .args(["install", "mdbook", "--locked", "--debug", "--version", &format!("^{MDBOOK}"), "--root"])
            .arg(prefix))?;
    }
    Ok(program)
}

/// A program of the project's npm packages, which are installed if they are missing or older than their lock file.
pub fn npm_tool(name: &str) -> Result<Command> {
    let modified = |path: &str| Path::new(path).metadata().and_then(|file| file.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        run(Command::new("npm").args(["ci", "--no-audit", "--no-fund"]))
            .context("the site needs Node 26 or later, with npm")?;
    }
    Ok(Command::new(root().join("node_modules/.bin").join(name)))
}
