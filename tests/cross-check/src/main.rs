//! Has the `llvm-ir` crate and Lowgate each outline the project's inputs, before and after Lowgate prints them.
//!
//! An outline has a line for each function, block and instruction, with its opcode, type and operands.

mod ours;
mod theirs;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use lowgate_llvm::{PrintOptions, ReadOptions};

/// With fewer, too much was passed over for the check to mean anything.
const FEWEST_TEXTS: usize = 150;

fn inputs(path: PathBuf) -> Vec<PathBuf> {
    match path.read_dir() {
        // LLVM 19 and 22 upgrade old IR in different ways.
        _ if path.ends_with("upgrade") => Vec::new(),
        Ok(entries) => entries.flatten().flat_map(|entry| inputs(entry.path())).collect(),
        Err(_) => Some(path).filter(|path| path.extension().is_some_and(|end| end == "ll")).into_iter().collect(),
    }
}

fn main() -> ExitCode {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let (mut compared, mut unread, mut differing) = (0, 0, 0);
    for path in ["tests/filetests", "examples"].into_iter().flat_map(|folder| inputs(root.join(folder))) {
        let source = std::fs::read_to_string(&path).expect("inputs are UTF-8");
        let Ok((module, _)) = lowgate_llvm::read(&source, &ReadOptions::default()) else { continue };
        if lowgate_llvm::verify(&module).iter().any(|found| found.is_error()) {
            continue;
        }
        let (ours, printed) = (ours::outline(&module), lowgate_llvm::print(&module, &PrintOptions::default()).text);
        for (when, text) in [("as written", source), ("as printed", printed)] {
            let Some(theirs) = theirs::outline(&text) else {
                unread += 1;
                continue;
            };
            compared += 1;
            if let Some(at) = (0..ours.len().max(theirs.len())).find(|&at| ours.get(at) != theirs.get(at)) {
                differing += 1;
                println!("{}, {when}:\n  Lowgate: {:?}\n  llvm-ir: {:?}", path.display(), ours.get(at), theirs.get(at));
            }
        }
    }
    println!("{differing} of {compared} texts differ; `llvm-ir` cannot read {unread} more");
    if differing == 0 && compared >= FEWEST_TEXTS { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
