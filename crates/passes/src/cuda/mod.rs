//! flang's passes for CUDA Fortran, on FIR.

mod add_constructor;
mod allocation;
mod convert;
mod data_transfer;
mod device_func;
mod device_global;
mod function_rewrite;
mod gpu_to_llvm;
mod launch_attach_attr;
mod layout;
mod predefined_vars;
mod program;
mod runtime;
mod shared_memory;

use crate::Pass;

pub(crate) const PASSES: &[Pass] = &[
    // One line for each pass.
    predefined_vars::PASS,
    device_global::PASS,
    device_func::PASS,
    function_rewrite::PASS,
    shared_memory::PASS,
    allocation::PASS,
    convert::PASS,
    launch_attach_attr::PASS,
    add_constructor::PASS,
    gpu_to_llvm::PASS,
];
