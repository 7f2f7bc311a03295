//! The notices that the libraries in the built site ask to be shipped with it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use serde_json::Value;

use crate::shell::{files_in, output};
use crate::toolchain::WASM;

pub fn of_the_site() -> Result<String> {
    // Many libraries share one text.
    let mut users: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for folder in crates()?.into_iter().chain(npm_packages()?) {
        let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        for file in files_in(&folder)?.into_iter().filter(|file| name(file).starts_with("LICENSE") && file.is_file()) {
            users.entry(fs::read_to_string(file)?).or_default().insert(name(&folder));
        }
    }
    let notices =
        users.into_iter().map(|(text, users)| format!("\n\n==== {}\n\n{text}", Vec::from_iter(users).join(", ")));
    Ok(format!("==== Lowgate\n\n{}{}", fs::read_to_string("LICENSE")?, notices.collect::<String>()))
}

/// The folders of the crates that are linked into the wasm modules.
fn crates() -> Result<Vec<PathBuf>> {
    let tree =
        ["tree", "--package=lowgate-wasm", "--package=lowgate-web", "--edges=normal,no-proc-macro", "--prefix=none"];
    let linked = output(Command::new("cargo").args(tree).args(["--target", WASM]))?;
    let metadata = output(Command::new("cargo").args(["metadata", "--format-version=1", "--filter-platform", WASM]))?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let folder = |package: &Value| {
        let id = format!("{} v{}", package["name"].as_str()?, package["version"].as_str()?);
        let folder = Path::new(package["manifest_path"].as_str()?).parent()?;
        linked.lines().any(|line| line.starts_with(&id)).then(|| folder.to_owned())
    };
    Ok(metadata["packages"].as_array().into_iter().flatten().filter_map(folder).collect())
}

/// The folders of the npm packages that are bundled: all but the development tools.
fn npm_packages() -> Result<Vec<PathBuf>> {
    let lock: Value = serde_json::from_str(&fs::read_to_string("package-lock.json")?)?;
    let packages = lock["packages"].as_object().into_iter().flatten();
    Ok(packages
        .filter(|(folder, package)| !folder.is_empty() && package["dev"] != true)
        .map(|(folder, _)| folder.into())
        .collect())
}
