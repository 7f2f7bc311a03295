//! What each target's numbered address spaces mean.

use crate::Arch;

pub mod amdgpu_space {
    pub const FLAT: u32 = 0;
    pub const GLOBAL: u32 = 1;
    pub const REGION: u32 = 2;
    pub const LOCAL: u32 = 3;
    pub const CONSTANT: u32 = 4;
    pub const PRIVATE: u32 = 5;
    pub const CONSTANT_32BIT: u32 = 6;
    pub const BUFFER_FAT_POINTER: u32 = 7;
    pub const BUFFER_RESOURCE: u32 = 8;
    pub const BUFFER_STRIDED_POINTER: u32 = 9;
}

pub mod nvptx_space {
    pub const GENERIC: u32 = 0;
    pub const GLOBAL: u32 = 1;
    pub const SHARED: u32 = 3;
    pub const CONST: u32 = 4;
    pub const LOCAL: u32 = 5;
    pub const TENSOR: u32 = 6;
    pub const SHARED_CLUSTER: u32 = 7;
    pub const PARAM: u32 = 101;
}

type Names = &'static [(u32, &'static str)];

const AMDGCN: Names = &[
    (0, "flat"),
    (1, "global"),
    (2, "region (GDS)"),
    (3, "local (LDS)"),
    (4, "constant"),
    (5, "private (scratch)"),
    (6, "32-bit constant"),
    (7, "buffer fat pointer"),
    (8, "buffer resource"),
    (9, "buffer strided pointer"),
    (128, "streamout registers"),
];
const R600: Names = &[
    (0, "flat"),
    (1, "global"),
    (2, "region (GDS)"),
    (3, "local (LDS)"),
    (4, "constant"),
    (5, "private"),
    (6, "direct parameter"),
    (7, "indirect parameter"),
];
const NVPTX: Names = &[
    (0, "generic"),
    (1, "global"),
    (3, "shared"),
    (4, "constant"),
    (5, "local"),
    (6, "tensor memory"),
    (7, "shared cluster"),
    (101, "parameter"),
];
const HSAIL: Names = &[
    (0, "private"),
    (1, "global"),
    (2, "readonly"),
    (3, "group"),
    (4, "flat"),
    (5, "region"),
    (6, "spill"),
    (7, "kernarg"),
    (8, "arg"),
];
const SPIR: Names = &[(0, "private"), (1, "global"), (2, "constant"), (3, "local"), (4, "generic")];
const SPIRV: Names = &[
    (0, "Function"),
    (1, "CrossWorkgroup"),
    (2, "UniformConstant"),
    (3, "Workgroup"),
    (4, "Generic"),
    (7, "Input"),
    (8, "Output"),
    (10, "Private"),
    (11, "StorageBuffer"),
    (12, "Uniform"),
];

impl Arch {
    /// The address spaces that have a name here, by number.
    pub fn address_spaces(self) -> &'static [(u32, &'static str)] {
        match self {
            Arch::Amdgcn => AMDGCN,
            Arch::R600 => R600,
            Arch::Nvptx | Arch::Nvptx64 => NVPTX,
            Arch::Hsail | Arch::Hsail64 => HSAIL,
            Arch::Spir | Arch::Spir64 => SPIR,
            Arch::Spirv | Arch::Spirv32 | Arch::Spirv64 => SPIRV,
            Arch::Amdil | Arch::Amdil64 | Arch::Other(_) | Arch::Unknown => &[],
        }
    }

    pub fn address_space_name(self, space: u32) -> Option<&'static str> {
        self.address_spaces().iter().find(|(number, _)| *number == space).map(|&(_, name)| name)
    }
}
