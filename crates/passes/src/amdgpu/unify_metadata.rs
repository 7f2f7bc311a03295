//! Merges the OpenCL metadata that linking several modules has repeated. LLVM 19 had this pass.

use lowgate_base::IndexSet;
use lowgate_llvm::{Metadata, Module};
use lowgate_target::Gate;

use crate::{Context, Pass, PassResult};

pub const PASS: Pass = Pass {
    is_from_llvm_19: true,
    ..Pass::module(
        "amdgpu-unify-metadata",
        Gate::AMDGPU,
        "Keeps one OpenCL version, and each extension, option and compiler name once, as LLVM 19 does.",
        run,
    )
};

const VERSIONS: [&str; 2] = ["opencl.spir.version", "opencl.ocl.version"];
const SETS: [&str; 4] =
    ["opencl.used.extensions", "opencl.used.optional.core.features", "opencl.compiler.options", "llvm.ident"];

fn run(module: &mut Module, _: &mut Context) -> PassResult {
    for name in VERSIONS {
        // The first is that of the kernel's own module; the others are its libraries'.
        if let Some(&[first, _, ..]) = module.named_metadata(name) {
            module.remove_named_metadata(name);
            module.named_metadata_mut(name).push(first);
        }
    }
    for name in SETS {
        let Some(nodes) = module.named_metadata(name).filter(|nodes| nodes.len() != 1) else { continue };
        let members: IndexSet<Metadata> = nodes.iter().flat_map(|&node| module.node_operands(node)).collect();
        let nodes = members.into_iter().map(|member| module.md_tuple(&[member])).collect();
        module.remove_named_metadata(name);
        *module.named_metadata_mut(name) = nodes;
    }
    Ok(())
}
