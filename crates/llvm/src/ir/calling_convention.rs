//! Calling conventions, by LLVM's numbers.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CallingConv(pub u16);

macro_rules! conventions {
    ($($number:literal $keyword:literal $($name:ident)?,)*) => {
        impl CallingConv {
            $($(pub const $name: CallingConv = CallingConv($number);)?)*

            pub fn keyword(self) -> Option<&'static str> {
                match self.0 {
                    $($number => Some($keyword),)*
                    _ => None,
                }
            }

            pub fn from_keyword(word: &str) -> Option<CallingConv> {
                match word {
                    $($keyword => Some(CallingConv($number)),)*
                    _ => None,
                }
            }
        }
    };
}

conventions! {
    0 "ccc" C, 8 "fastcc" FAST, 9 "coldcc" COLD, 10 "ghccc", 13 "anyregcc", 14 "preserve_mostcc", 15 "preserve_allcc",
    16 "swiftcc", 17 "cxx_fast_tlscc", 18 "tailcc" TAIL, 19 "cfguard_checkcc", 20 "swifttailcc" SWIFT_TAIL,
    21 "preserve_nonecc", 64 "x86_stdcallcc", 65 "x86_fastcallcc", 66 "arm_apcscc", 67 "arm_aapcscc",
    68 "arm_aapcs_vfpcc", 69 "msp430_intrcc", 70 "x86_thiscallcc", 71 "ptx_kernel" PTX_KERNEL,
    72 "ptx_device" PTX_DEVICE, 75 "spir_func" SPIR_FUNC, 76 "spir_kernel" SPIR_KERNEL,
    77 "intel_ocl_bicc" INTEL_OCL_BI, 78 "x86_64_sysvcc", 79 "win64cc", 80 "x86_vectorcallcc", 81 "hhvmcc",
    82 "hhvm_ccc", 83 "x86_intrcc" X86_INTR, 84 "avr_intrcc", 85 "avr_signalcc", 87 "amdgpu_vs" AMDGPU_VS,
    88 "amdgpu_gs" AMDGPU_GS, 89 "amdgpu_ps" AMDGPU_PS, 90 "amdgpu_cs" AMDGPU_CS, 91 "amdgpu_kernel" AMDGPU_KERNEL,
    92 "x86_regcallcc", 93 "amdgpu_hs" AMDGPU_HS, 95 "amdgpu_ls" AMDGPU_LS, 96 "amdgpu_es" AMDGPU_ES,
    97 "aarch64_vector_pcs", 98 "aarch64_sve_vector_pcs", 100 "amdgpu_gfx" AMDGPU_GFX,
    102 "aarch64_sme_preservemost_from_x0", 103 "aarch64_sme_preservemost_from_x2",
    104 "amdgpu_cs_chain" AMDGPU_CS_CHAIN, 105 "amdgpu_cs_chain_preserve" AMDGPU_CS_CHAIN_PRESERVE, 106 "m68k_rtdcc",
    107 "graalcc", 110 "riscv_vector_cc", 111 "aarch64_sme_preservemost_from_x1",
    124 "amdgpu_gfx_whole_wave" AMDGPU_GFX_WHOLE_WAVE, 125 "cheriot_compartmentcallcc",
    126 "cheriot_compartmentcalleecc", 127 "cheriot_librarycallcc",
}

impl CallingConv {
    pub const MAX: u16 = 1023;
    /// `riscv_vls_cc(32)` to `riscv_vls_cc(65536)`.
    pub(crate) const RISCV_VLS: std::ops::RangeInclusive<u16> = 112..=123;

    /// `amdgpu_kernel` or `spir_kernel`: what the AMDGPU back end takes for a compute kernel.
    pub fn is_amdgpu_kernel(self) -> bool {
        matches!(self, CallingConv::AMDGPU_KERNEL | CallingConv::SPIR_KERNEL)
    }

    /// A graphics stage that the hardware starts.
    pub fn is_amdgpu_stage(self) -> bool {
        use CallingConv as C;
        matches!(
            self,
            C::AMDGPU_VS | C::AMDGPU_GS | C::AMDGPU_PS | C::AMDGPU_CS | C::AMDGPU_HS | C::AMDGPU_LS | C::AMDGPU_ES
        )
    }

    pub fn is_amdgpu_chain(self) -> bool {
        matches!(self, CallingConv::AMDGPU_CS_CHAIN | CallingConv::AMDGPU_CS_CHAIN_PRESERVE)
    }

    /// A kernel or a graphics stage.
    pub fn is_amdgpu_entry(self) -> bool {
        self.is_amdgpu_kernel() || self.is_amdgpu_stage()
    }

    pub fn is_amdgpu_shader(self) -> bool {
        self.is_amdgpu_stage() || self.is_amdgpu_chain()
    }
}
