//! What `lower` runs: the IR passes of `llc -O0` for each target, and flang's for CUDA Fortran.

use lowgate_target::{Arch, Gate};

/// A step of a pipeline.
#[derive(Clone, Copy)]
pub struct Stage {
    pub pass: &'static str,
    pub condition: Condition,
    /// Whether `llc` has a module pass before it that is not written here.
    pub follows_module_pass: bool,
}

/// What a stage needs, besides its pass's own gate.
#[derive(Clone, Copy)]
pub enum Condition {
    Always,
    Target(Gate),
    /// The module's host functions have been converted to the `llvm` dialect.
    HostCodeIsLlvm,
}

const fn always(pass: &'static str) -> Stage {
    Stage { pass, condition: Condition::Always, follows_module_pass: false }
}

const fn amdgcn(pass: &'static str) -> Stage {
    Stage { condition: Condition::Target(Gate::Arch(Arch::Amdgcn)), ..always(pass) }
}

pub const AMDGPU: &[Stage] = &[
    amdgcn("amdgpu-remove-incompatible-functions"),
    always("amdgpu-printf-runtime-binding"),
    always("amdgpu-lower-ctor-dtor"),
    always("expand-variadics"),
    always("amdgpu-always-inline"),
    always("always-inline"),
    always("r600-opencl-image-type-lowering"),
    always("amdgpu-lower-enqueued-block"),
    always("amdgpu-export-kernel-runtime-handles"),
    always("amdgpu-lower-module-lds"),
    always("unreachableblockelim"),
    amdgcn("amdgpu-lower-kernel-arguments"),
    Stage { follows_module_pass: true, ..always("lower-switch") },
    always("unreachableblockelim"),
    amdgcn("amdgpu-unify-divergent-exit-nodes"),
    amdgcn("fix-irreducible"),
    amdgcn("unify-loop-exits"),
    always("structurizecfg"),
    amdgcn("amdgpu-annotate-uniform"),
    amdgcn("si-annotate-control-flow"),
    amdgcn("amdgpu-rewrite-undef-for-phi"),
    amdgcn("lcssa"),
];

pub const NVPTX: &[Stage] = &[
    always("nvvm-reflect"),
    always("nvptx-assign-valid-global-names"),
    always("generic-to-nvvm"),
    always("nvptx-lower-args"),
    always("expand-variadics"),
    always("nvptx-lower-ctor-dtor"),
    always("unreachableblockelim"),
    always("nvptx-lower-unreachable"),
    always("unreachableblockelim"),
    always("nvptx-lower-aggr-copies"),
    always("alloca-hoisting"),
];

pub const HSAIL: &[Stage] = &[always("hsail-always-inline"), always("always-inline"), always("lcssa")];

pub const CUDA_FORTRAN: &[Stage] = &[
    always("cuf-predefined-var-to-gpu"),
    always("cuf-device-global"),
    always("cuf-transform-device-func"),
    always("cuf-function-rewrite"),
    always("cuf-compute-shared-memory"),
    always("cuf-allocation-convert"),
    always("cuf-convert"),
    always("cuf-launch-attach-attr"),
    always("cuf-add-constructor"),
    Stage { condition: Condition::HostCodeIsLlvm, ..always("cuf-gpu-convert-to-llvm") },
];

/// The pipeline for LLVM IR. It is empty for a target that has no passes here.
pub fn for_arch(arch: Arch) -> &'static [Stage] {
    match arch {
        Arch::R600 | Arch::Amdgcn => AMDGPU,
        Arch::Nvptx | Arch::Nvptx64 => NVPTX,
        Arch::Hsail | Arch::Hsail64 => HSAIL,
        _ => &[],
    }
}
