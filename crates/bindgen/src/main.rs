//! Writes a wasm module's JavaScript bindings. It is apart from the xtask so that other tasks need not compile it.

mod order;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder, name] = &words[..] else { bail!("usage: lowgate-bindgen MODULE.wasm FOLDER NAME") };
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        // The engine starts afresh after a crash.
        .reset_state_function(name.starts_with("engine"))
        .generate(folder)?;
    let file = format!("{folder}/{name}_bg.wasm");
    Ok(std::fs::write(&file, order::for_compression(&std::fs::read(&file)?)?)?)
}
