use crate::{Arch, Triple};

/// What a run compiles for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Target {
    pub triple: Triple,
    /// The value of `-mcpu`, or empty.
    pub cpu: String,
    /// The value of `-mattr`, such as `+wavefrontsize64,-xnack`, or empty.
    pub features: String,
}

impl Target {
    pub fn new(triple: Triple) -> Target {
        Target { triple, ..Target::default() }
    }

    pub fn arch(&self) -> Arch {
        self.triple.arch()
    }
}

/// A target to offer in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KnownTarget {
    pub arch: Arch,
    /// Its usual triple.
    pub triple: &'static str,
    pub summary: &'static str,
}

const fn known(arch: Arch, triple: &'static str, summary: &'static str) -> KnownTarget {
    KnownTarget { arch, triple, summary }
}

pub const TARGETS: &[KnownTarget] = &[
    known(Arch::R600, "r600", "AMD Radeon HD 2000 to 6000"),
    known(Arch::Amdgcn, "amdgcn-amd-amdhsa", "AMD GCN, RDNA and CDNA"),
    known(Arch::Nvptx, "nvptx-nvidia-cuda", "NVIDIA PTX, 32-bit"),
    known(Arch::Nvptx64, "nvptx64-nvidia-cuda", "NVIDIA PTX, 64-bit"),
    known(Arch::Hsail, "hsail", "HSAIL, small machine model"),
    known(Arch::Hsail64, "hsail64", "HSAIL, large machine model"),
    known(Arch::Amdil, "amdil", "AMD IL, 32-bit"),
    known(Arch::Amdil64, "amdil64", "AMD IL, 64-bit"),
    known(Arch::Spir, "spir", "SPIR, 32-bit"),
    known(Arch::Spir64, "spir64", "SPIR, 64-bit"),
    known(Arch::Spirv, "spirv", "SPIR-V, logical addressing"),
    known(Arch::Spirv32, "spirv32", "SPIR-V, 32-bit"),
    known(Arch::Spirv64, "spirv64", "SPIR-V, 64-bit"),
];
