//! Reads a file with the `llvm-ir` crate, as a baseline for the benchmark.

fn main() -> Result<(), String> {
    let path = std::env::args().nth(1).ok_or("usage: llvm-ir-read FILE")?;
    // Like the tools that it is compared with, it does not wait to free the module.
    llvm_ir::Module::from_ir_path(path).map(std::mem::forget)
}
