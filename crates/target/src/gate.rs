use std::fmt;

use crate::{Arch, Target};

/// The targets that a pass or a step applies to. It displays in words: "r600 and amdgcn".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gate {
    Any,
    Arch(Arch),
    OneOf(&'static [Arch]),
}

impl Gate {
    pub const R600: Gate = Gate::Arch(Arch::R600);
    pub const AMDGCN: Gate = Gate::Arch(Arch::Amdgcn);
    pub const AMDGPU: Gate = Gate::OneOf(&[Arch::R600, Arch::Amdgcn]);
    pub const NVPTX: Gate = Gate::OneOf(&[Arch::Nvptx, Arch::Nvptx64]);
    pub const HSAIL: Gate = Gate::OneOf(&[Arch::Hsail, Arch::Hsail64]);

    pub fn allows(&self, target: &Target) -> bool {
        match self {
            Gate::Any => true,
            Gate::Arch(arch) => *arch == target.arch(),
            Gate::OneOf(archs) => archs.contains(&target.arch()),
        }
    }

    /// Why `target` is gated off, if it is.
    pub fn refusal(&self, target: &Target) -> Option<String> {
        (!self.allows(target)).then(|| match target.arch() {
            _ if target.triple.is_empty() => format!("runs only for {self}, and no target is set"),
            Arch::Unknown => format!("runs only for {self}, and the target is `{}`", target.triple),
            arch => format!("runs only for {self}, and the target is {arch}"),
        })
    }
}

impl fmt::Display for Gate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Gate::Any => f.write_str("any target"),
            Gate::Arch(arch) => arch.fmt(f),
            Gate::OneOf(archs) => archs.iter().enumerate().try_for_each(|(index, arch)| match index {
                0 => arch.fmt(f),
                _ if index + 1 == archs.len() => write!(f, " and {arch}"),
                _ => write!(f, ", {arch}"),
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Triple;

    #[test]
    fn a_closed_gate_says_why() {
        let target = Target::new(Triple::parse("amdgcn-amd-amdhsa"));
        assert_eq!(Gate::AMDGPU.refusal(&target), None);
        assert_eq!(Gate::NVPTX.refusal(&target).unwrap(), "runs only for nvptx and nvptx64, and the target is amdgcn");
    }
}
