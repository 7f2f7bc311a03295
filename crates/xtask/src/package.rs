//! Packs the built site: as an archive for any static host, and as an npm package.

use std::fs;
use std::process::Command;

use anyhow::Result;
use lowgate_protocol::VERSION;
use serde_json::json;

use crate::shell::{copy_folder, fresh_folder, run};
use crate::site::{SERVER, bundle};
use crate::toolchain::npm_tool;

const PACKAGES: &str = "target/packages";
const STAGE: &str = "target/npm";

pub fn pack() -> Result<()> {
    fresh_folder(PACKAGES)?;
    run(Command::new("tar").args(["-czf", &format!("{PACKAGES}/lowgate-site-{VERSION}.tar.gz"), "-C", "dist", "."]))?;
    fresh_folder(STAGE)?;
    copy_folder("dist", format!("{STAGE}/dist"))?;
    // Node runs no TypeScript from inside `node_modules`.
    run(bundle(STAGE)?.args(["--platform=node", SERVER]))?;
    fs::copy("LICENSE", format!("{STAGE}/LICENSE"))?;
    fs::copy("docs/javascript.md", format!("{STAGE}/README.md"))?;
    types()?;
    let manifest = json!({
        "name": "lowgate",
        "version": VERSION,
        "description": "Runs GPU compilers' passes on LLVM IR and FIR, in browsers and in Node",
        "keywords": ["llvm", "mlir", "gpu", "compiler", "playground"],
        "license": env!("CARGO_PKG_LICENSE"),
        "type": "module",
        "types": "./dist/lowgate.d.ts",
        "exports": { ".": "./dist/lowgate.js", "./element": "./dist/lowgate-example.js", "./dist/*": "./dist/*" },
        "bin": { "lowgate-playground": "playground.js" },
        "engines": { "node": ">=26" },
    });
    fs::write(format!("{STAGE}/package.json"), format!("{manifest:#}\n"))?;
    run(Command::new("npm").current_dir(STAGE).args(["pack", "--silent", "--pack-destination", "../packages"]))
}

/// The module's declarations and the report's, as one file.
fn types() -> Result<()> {
    let folder = "target/types";
    let emit = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--rootDir", ".", "--outDir", folder];
    run(npm_tool("tsc")?.args(emit))?;
    let module = fs::read_to_string(format!("{folder}/web/js/lowgate.d.ts"))?;
    let own = module.lines().filter(|line| !line.contains("./engine/report")).flat_map(|line| [line, "\n"]);
    let report = fs::read_to_string(format!("{folder}/web/js/engine/report.d.ts"))?;
    Ok(fs::write(format!("{STAGE}/dist/lowgate.d.ts"), own.collect::<String>() + &report)?)
}
