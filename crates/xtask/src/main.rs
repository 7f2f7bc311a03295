//! The project's tasks: `cargo xtask TASK`.

mod licenses;
mod manual;
mod package;
mod shell;
mod site;
mod tables;
mod toolchain;

use std::process::{Command, ExitCode};

use anyhow::{Result, bail};

use crate::shell::{files_in, run};
use crate::toolchain::npm_tool;

const USAGE: &str = "\
usage: cargo xtask TASK

  serve [--port PORT]       Build the site and serve it at http://127.0.0.1:8080/
  build                     Build the site into dist/
  test                      Run the Rust tests, and the browser tests in Chromium
  lint                      Run rustfmt, clippy, Biome and tsc; it needs a built site
  bench [PART…]             Measure the command line, the module and the page, beside LLVM's tools
  package                   Pack the site and the npm package into target/packages/
  tables [--check] [NAME]   Regenerate the tables of facts from LLVM 22's tools, or check that they are fresh

With --quick, the site is built in a fraction of the time, with a larger and slower engine.";

fn main() -> ExitCode {
    task().map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn task() -> Result<()> {
    std::env::set_current_dir(shell::root())?;
    let mut words: Vec<String> = std::env::args().skip(1).collect();
    let quick = words.extract_if(.., |word| word == "--quick").count() > 0;
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let build = || site::build(quick).and_then(|()| manual::build());
    match words[..] {
        ["build"] => build(),
        ["serve", ref rest @ ..] => build().and_then(|()| run(node(site::SERVER).args(["--root", "dist"]).args(rest))),
        ["test"] => cargo(&["test", "--workspace"]).and_then(|()| build()).and_then(|()| node_tests("tests/browser")),
        ["lint"] => lint(),
        ["bench", ref parts @ ..] => build().and_then(|()| bench(quick, parts)),
        ["package"] => build().and_then(|()| package::pack()),
        ["tables", ref rest @ ..] => tables::run(rest),
        _ => bail!("{USAGE}"),
    }
}

fn cargo(words: &[&str]) -> Result<()> {
    run(Command::new("cargo").args(words))
}

fn node(first: &str) -> Command {
    let mut node = Command::new("node");
    node.arg(first);
    node
}

fn node_tests(folder: &str) -> Result<()> {
    let files = files_in(folder)?.into_iter().filter(|path| path.to_string_lossy().ends_with(".test.js"));
    run(node("--test").env("MDBOOK", toolchain::mdbook()?).arg("--test-reporter=spec").args(files))
}

fn lint() -> Result<()> {
    cargo(&["fmt", "--all", "--check"])?;
    cargo(&["clippy", "--workspace", "--all-targets", "--", "--deny", "warnings"])?;
    run(npm_tool("biome")?.args(["ci", "--error-on-warnings"]))?;
    run(&mut npm_tool("tsc")?)?;
    run(npm_tool("tsc")?.args(["--project", "web/tsconfig.worker.json"]))
}

fn bench(quick: bool, parts: &[&str]) -> Result<()> {
    let lowgate = manual::cli(if quick { "quick" } else { "release" })?;
    run(node("bench/main.ts").env("LOWGATE", lowgate).env("LLVM_22_PREFIX", shell::llvm_prefix()).args(parts))
}
