//! Builds the static site into `dist/`.
//!
//! All of a release's files are in `assets/DIGEST/`, and the few at the root point there. So a cache can never mix two
//! releases, and the site works from any path.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, anyhow};
use lowgate_protocol::Example;

use crate::licenses;
use crate::shell::{files_in, fresh_folder, run};
use crate::toolchain::{WASM, npm_tool, require_wasm_target, without_home_paths};

/// The server of `cargo xtask serve` and of the npm package.
pub const SERVER: &str = "web/js/node/playground.ts";
const STAGE: &str = "dist/assets/stage";

/// A quick build takes a fraction of the time, and gives a larger and slower engine.
pub fn build(quick: bool) -> Result<()> {
    let profile = |optimized| if quick { "wasm-quick" } else { optimized };
    wasm("engine", "lowgate-wasm", "small", profile("wasm-small"))?;
    wasm("engine-full", "lowgate-wasm", "full", profile("release"))?;
    wasm("app", "lowgate-web", "", profile("wasm-small"))?;
    fresh_folder("dist")?;
    let assets = assets()?;
    fs::write("dist/index.html", fs::read_to_string("index.html")?.replace("\"assets/", &format!("\"{assets}")))?;
    fs::write("dist/licenses.txt", licenses::of_the_site()?)?;
    // Node reads `lowgate.js` as a module only if it is told to.
    fs::write("dist/package.json", "{ \"type\": \"module\" }\n")?;
    let names =
        files_in(format!("dist/{assets}"))?.into_iter().filter_map(|path| Some(path.file_name()?.to_str()?.to_owned()));
    let offline: Vec<String> = names.map(|name| format!("{assets}{name}")).chain(["index.html".to_owned()]).collect();
    let defines = [
        format!("--define:ASSETS=\"{assets}\""),
        format!("--define:ENGINE_WASM=\"./{assets}engine_bg.wasm\""),
        format!("--define:FULL_ENGINE_WASM=\"./{assets}engine-full_bg.wasm\""),
        format!("--define:ENGINE_WORKER=\"./{assets}worker.js\""),
        format!("--define:EDITOR_MODULE=\"./{assets}editor.js\""),
        format!("--define:SITE_FILES={}", serde_json::to_string(&offline)?),
    ];
    let entries = ["lowgate=web/js/lowgate.ts", "lowgate-example=web/js/element/example.ts"];
    run(bundle("dist")?.args(&defines).arg(format!("--external:./{assets}editor.js")).args(entries))?;
    run(bundle("dist")?.args(&defines).args(["--format=iife", "web/js/service-worker.ts"]))
}

fn wasm(name: &str, package: &str, features: &str, profile: &str) -> Result<()> {
    // The two engines are one package, so each has a folder of its own.
    let folder = format!("target/wasm/{name}");
    let build = ["rustc", "--lib", "--target", WASM, "--target-dir", &folder, "--profile", profile];
    let choice = ["--package", package, "--no-default-features", "--features", features];
    // Each of these passes makes more variables, which in wasm only makes the code longer.
    let for_size = ["--", "-Cllvm-args=-disable-lsr -disable-machine-licm -disable-machine-cse"];
    let for_size = for_size.into_iter().filter(|_| profile == "wasm-small");
    require_wasm_target()?;
    run(Command::new("cargo").args(build).args(without_home_paths()?).args(choice).args(for_size))?;
    let module = PathBuf::from(format!("{folder}/{WASM}/{profile}/{}.wasm", package.replace('-', "_")));
    let stamp = format!("{profile} {:?}", module.metadata()?.modified()?);
    let stamp_file = format!("web/generated/{name}.stamp");
    if fs::read_to_string(&stamp_file).ok().as_ref() != Some(&stamp) {
        let bindgen = ["run", "--quiet", "--package", "lowgate-bindgen", "--"];
        run(Command::new("cargo").args(bindgen).arg(module).args(["web/generated", name]))?;
        fs::write(stamp_file, stamp)?;
    }
    Ok(())
}

pub fn bundle(folder: &str) -> Result<Command> {
    let mut esbuild = npm_tool("esbuild")?;
    esbuild.args(["--bundle", "--minify", "--format=esm", "--log-level=warning", "--loader:.css=text"]);
    // wasm-bindgen names a module once for each function that is imported from it.
    esbuild.arg("--log-override:duplicate-object-key=silent");
    esbuild.arg(format!("--outdir={folder}"));
    Ok(esbuild)
}

/// Builds the release's folder, and returns its path from the site's root.
fn assets() -> Result<String> {
    let lazy = ["page=web/js/page/main.ts", "editor=web/js/text/editor.ts", "--splitting"];
    run(bundle(STAGE)?.args(lazy))?;
    run(bundle(STAGE)?.args(["worker=web/js/engine/worker.ts", "layout-worker=web/js/graph/layout-worker.ts"]))?;
    run(bundle(STAGE)?.args(["--loader:.css=css", "web/styles/page.css"]))?;
    let stage = Path::new(STAGE);
    for file in [
        "web/generated/engine_bg.wasm",
        "web/generated/engine-full_bg.wasm",
        "web/generated/app_bg.wasm",
        "web/icon.svg",
    ]
    .map(Path::new)
    {
        fs::copy(file, stage.join(file.file_name().unwrap_or_default()))?;
    }
    fs::write(stage.join("examples.json"), serde_json::to_string(&examples()?)?)?;
    let mut digest = DefaultHasher::new();
    for file in files_in(stage)?.into_iter().chain(["index.html".into()]) {
        fs::read(file)?.hash(&mut digest);
    }
    let folder = format!("assets/{:016x}/", digest.finish());
    fs::rename(stage, format!("dist/{folder}"))?;
    Ok(folder)
}

pub fn examples() -> Result<Vec<Example>> {
    let files = files_in("examples")?.into_iter().filter(|path| !path.ends_with("README.md"));
    files
        .map(|path| Example::parse(&fs::read_to_string(&path)?).map_err(|error| anyhow!("{}: {error}", path.display())))
        .collect()
}
