//! The data layout that a triple implies.

use crate::{Arch, Os, Triple};

const VECTORS: &str = "v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024";
const MIXED_POINTERS: &str = "p270:32:32-p271:32:32-p272:64:64";

impl Triple {
    /// The layout that `opt` infers for a module that has none. It knows none for HSAIL and AMD IL.
    pub fn default_data_layout(&self) -> Option<String> {
        let spirv = |start: &str, end: &str| format!("{start}-i64:64-{VECTORS}-{end}");
        Some(match self.arch() {
            Arch::R600 => format!("e-m:e-p:32:32-i64:64-{VECTORS}-v2048:2048-n32:64-S32-A5-G1"),
            Arch::Amdgcn => format!(
                "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-\
                 p8:128:128:128:48-p9:192:256:256:32-i64:64-{VECTORS}-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
            ),
            Arch::Nvptx => "e-p:32:32-p6:32:32-p7:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64".into(),
            Arch::Nvptx64 => "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64".into(),
            Arch::Spirv => spirv("e", "n8:16:32:64-G10"),
            Arch::Spirv32 => spirv("e-p:32:32", "n8:16:32:64-G1"),
            Arch::Spir | Arch::Spir64 | Arch::Spirv64 => match (self.component(1), self.os()) {
                ("amd", Os::AmdHsa) => spirv("e", "n32:64-S32-G1-P4-A0"),
                ("intel", _) => spirv("e", "n8:16:32:64-G1-P9-A0"),
                _ => spirv("e", "n8:16:32:64-G1"),
            },
            Arch::Other(name) => return self.cpu_layout(name),
            Arch::Hsail | Arch::Hsail64 | Arch::Amdil | Arch::Amdil64 | Arch::Unknown => return None,
        })
    }

    /// The layout that the target's back end compiles with, which `lower` imposes as `llc` does.
    pub fn back_end_data_layout(&self) -> Option<String> {
        let pointers = match self.arch() {
            Arch::Hsail => "",
            Arch::Hsail64 => "-p1:64:64-p2:64:64-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:64:64-p8:32:32-p9:64:64",
            _ => return self.default_data_layout(),
        };
        Some(format!("e-p:32:32{pointers}-i64:64-{VECTORS}-v2048:2048-n32:64"))
    }

    fn mangling(&self) -> &'static str {
        match self.os() {
            _ if self.as_str().ends_with("-elf") => "m:e",
            _ if self.as_str().ends_with("macho") => "m:o",
            Os::Darwin => "m:o",
            Os::Windows if self.arch() == Arch::Other("i386") => "m:x",
            Os::Windows => "m:w",
            _ if self.component(2).starts_with("uefi") => "m:w",
            _ if self.component(2).starts_with("aix") => "m:a",
            _ if self.component(2).starts_with("zos") => "m:l",
            _ => "m:e",
        }
    }

    fn cpu_layout(&self, arch: &str) -> Option<String> {
        const BIG_ENDIAN: &str = "aarch64_be armeb powerpc powerpc64 mips mips64 s390x sparc sparcv9 bpfeb";
        let endian = if BIG_ENDIAN.split(' ').any(|name| name == arch) { 'E' } else { 'e' };
        let mangling = self.mangling();
        let rest = match arch {
            "x86_64" | "i386" => &self.x86_layout(arch == "x86_64"),
            "aarch64" | "aarch64_be" | "aarch64_32" => &self.aarch64_layout(arch == "aarch64_32"),
            "powerpc" | "powerpcle" | "powerpc64" | "powerpc64le" => &self.powerpc_layout(arch),
            "arm" | "armeb" => self.arm_layout(),
            "riscv32" | "loongarch32" => "p:32:32-i64:64-n32-S128",
            "riscv64" | "loongarch64" | "bpfel" | "bpfeb" => "p:64:64-i64:64-i128:128-n32:64-S128",
            "s390x" if mangling == "m:l" => "p1:32:32-i1:8:16-i8:8:16-i64:64-f128:64-v128:64-a:8:16-n32:64",
            "s390x" => "i1:8:16-i8:8:16-i64:64-f128:64-v128:64-a:8:16-n32:64",
            "wasm32" | "wasm64" => {
                let quad = if self.component(2).starts_with("emscripten") { "-f128:64" } else { "" };
                &format!("p:{0}:{0}-p10:8:8-p20:8:8-i64:64-i128:128{quad}-n32:64-S128-ni:1:10:20", &arch[4..])
            }
            "mips" | "mipsel" => return Some(format!("{endian}-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64")),
            "mips64" | "mips64el" => "i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128",
            "sparc" | "sparcel" => "p:32:32-i64:64-i128:128-f128:64-n32-S64",
            "sparcv9" => "i64:64-i128:128-n32:64-S128",
            "msp430" => "p:16:16-i32:16-i64:16-f32:16-f64:16-a:8-n8:16-S16",
            "avr" => return Some("e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8".into()),
            "hexagon" => {
                "p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-\
                 v512:512:512-v1024:1024:1024-v2048:2048:2048"
            }
            "dxil" => {
                "p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-\
                 v192:64:64"
            }
            _ => return None,
        };
        Some(format!("{endian}-{mangling}-{rest}"))
    }

    fn x86_layout(&self, is_64_bit: bool) -> String {
        let pointer = if is_64_bit && !self.component(3).ends_with("x32") { "" } else { "p:32:32-" };
        let is_msvc = matches!(self.component(3), "" | "msvc") && !self.component(2).starts_with("mingw");
        let rest = match self.os() {
            _ if is_64_bit => "i64:64-i128:128-f80:128-n8:16:32:64-S128",
            Os::Windows if is_msvc => "i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32",
            Os::Windows => "i64:64-i128:128-f80:32-n8:16:32-a:0:32-S32",
            Os::Darwin => "i128:128-f64:32:64-f80:128-n8:16:32-S128",
            _ => "i128:128-f64:32:64-f80:32-n8:16:32-S128",
        };
        format!("{pointer}{MIXED_POINTERS}-{rest}")
    }

    fn aarch64_layout(&self, is_32_bit: bool) -> String {
        let pointer = if is_32_bit { "p:32:32-" } else { "" };
        let small = match self.mangling() {
            "m:o" => "",
            "m:w" => "-p:64:64-i32:32",
            _ => "-i8:8:32-i16:16:32",
        };
        format!("{pointer}{MIXED_POINTERS}{small}-i64:64-i128:128-n32:64-S128-Fn32")
    }

    fn arm_layout(&self) -> &'static str {
        let is_microcontroller = self.component(0).ends_with('m') && self.component(0).contains('v');
        if self.component(0).ends_with("v7k") {
            "p:32:32-Fi8-i64:64-a:0:32-n32-S128"
        } else if self.os() == Os::Darwin && !is_microcontroller {
            "p:32:32-Fi8-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32"
        } else {
            "p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
        }
    }

    fn powerpc_layout(&self, arch: &str) -> String {
        let is_aix = self.mangling() == "m:a";
        let doubles = if is_aix { "-f64:32:64" } else { "" };
        if !arch.contains("64") {
            return format!("p:32:32-{}-i64:64-n32{doubles}", if is_aix { "Fi32" } else { "Fn32" });
        }
        let functions = if arch == "powerpc64" { "Fi64" } else { "Fn32" };
        let wide = if is_aix || self.os() == Os::Linux { "-S128-v256:256:256-v512:512:512" } else { "" };
        format!("{functions}-i64:64-i128:128-n32:64{doubles}{wide}")
    }
}

#[cfg(test)]
mod tests {
    use crate::{DataLayout, TARGETS, Triple};

    #[test]
    fn every_default_layout_is_valid() {
        let cpus = ["x86_64-pc-linux", "i686-pc-win32", "arm64-apple-ios", "armv7", "ppc64le", "wasm32", "hexagon"];
        for triple in TARGETS.iter().map(|target| target.triple).chain(cpus).filter(|name| !name.starts_with("amdil")) {
            DataLayout::parse(&Triple::parse(triple).back_end_data_layout().unwrap()).unwrap();
        }
    }

    #[test]
    fn only_the_back_end_knows_the_hsail_layout() {
        let triple = Triple::parse("hsail64");
        assert_eq!(triple.default_data_layout(), None);
        assert_eq!(DataLayout::parse(&triple.back_end_data_layout().unwrap()).unwrap().pointer(1).bits, 64);
    }
}
