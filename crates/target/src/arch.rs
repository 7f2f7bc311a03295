use std::fmt;

/// The architecture of a triple. Only those with something to do with GPUs are told apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Arch {
    R600,
    Amdgcn,
    Nvptx,
    Nvptx64,
    Hsail,
    Hsail64,
    Amdil,
    Amdil64,
    Spir,
    Spir64,
    Spirv,
    Spirv32,
    Spirv64,
    /// Any other that LLVM knows, by LLVM's name for it.
    Other(&'static str),
    #[default]
    Unknown,
}

const GPU_NAMES: [(&str, Arch); 13] = [
    ("r600", Arch::R600),
    ("amdgcn", Arch::Amdgcn),
    ("nvptx", Arch::Nvptx),
    ("nvptx64", Arch::Nvptx64),
    ("hsail", Arch::Hsail),
    ("hsail64", Arch::Hsail64),
    ("amdil", Arch::Amdil),
    ("amdil64", Arch::Amdil64),
    ("spir", Arch::Spir),
    ("spir64", Arch::Spir64),
    ("spirv", Arch::Spirv),
    ("spirv32", Arch::Spirv32),
    ("spirv64", Arch::Spirv64),
];

/// An architecture a line: its name, then its other spellings. A final `*` stands for any ending.
const OTHER_NAMES: &str = "\
x86_64 amd64 x86_64h
i386 i486 i586 i686 i786 i886 i986
aarch64 arm64 arm64e arm64ec aarch64_lfi
aarch64_be
aarch64_32 arm64_32
armeb xscaleeb armebv* thumbeb thumbebv*
arm xscale armv* thumb thumbv*
powerpc powerpcspe ppc ppc32
powerpcle ppcle ppc32le
powerpc64 ppu ppc64
powerpc64le ppc64le
mips mipseb mipsallegrex mipsisa32r6 mipsr6
mipsel mipsallegrexel mipsisa32r6el mipsr6el
mips64 mips64eb mipsn32 mipsisa64r6 mips64r6 mipsn32r6
mips64el mipsn32el mipsisa64r6el mips64r6el mipsn32r6el
s390x systemz
sparcv9 sparc64
bpfel bpf bpf_le
bpfeb bpf_be
dxil dxilv1.*
kalimba kalimba*";

const SINGLE_NAMES: &str = "arc avr csky hexagon lanai loongarch32 loongarch64 m68k msp430 renderscript32 \
renderscript64 riscv32 riscv32be riscv64 riscv64be shave sparc sparcel tce tcele ve wasm32 wasm64 xcore xtensa";

impl Arch {
    /// The old name of `hsail64`. Only the command line takes it: a triple would end its architecture at the dash.
    pub const HSAIL64_ALIAS: &str = "hsail-64";

    /// Reads the first component of a triple.
    pub fn parse(name: &str) -> Arch {
        let unversioned = match name.split_once("v1.") {
            Some(("spir", "5" | "6")) => "spirv",
            Some((base @ ("spirv32" | "spirv64"), "0" | "1" | "2" | "3" | "4" | "5" | "6")) => base,
            _ => name,
        };
        if let Some(&(_, arch)) = GPU_NAMES.iter().find(|(known, _)| *known == unversioned) {
            return arch;
        }
        let spells = |word: &str| word.strip_suffix('*').map_or(word == name, |start| name.starts_with(start));
        let line = OTHER_NAMES.lines().chain(SINGLE_NAMES.split(' ')).find(|line| line.split(' ').any(spells));
        line.and_then(|line| line.split(' ').next()).map_or(Arch::Unknown, Arch::Other)
    }

    /// Reads the value of `-march`, which also takes [`Arch::HSAIL64_ALIAS`] and the back ends' own names.
    pub fn from_command_line(name: &str) -> Arch {
        match name {
            Arch::HSAIL64_ALIAS => Arch::Hsail64,
            "x86-64" => Arch::parse("x86_64"),
            "x86" => Arch::parse("i386"),
            _ => Arch::parse(name),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Arch::Other(name) => name,
            _ => GPU_NAMES.iter().find(|(_, arch)| *arch == self).map_or("unknown", |(name, _)| name),
        }
    }

    pub fn is_amdgpu(self) -> bool {
        matches!(self, Arch::R600 | Arch::Amdgcn)
    }

    pub fn is_nvptx(self) -> bool {
        matches!(self, Arch::Nvptx | Arch::Nvptx64)
    }
}

impl fmt::Display for Arch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
