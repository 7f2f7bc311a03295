//! A CPU together with the features that are switched on or off for it.

use crate::{Arch, Os, Triple};

include!("cpus.generated.rs");

/// A name, and the indices of the features that it switches on, directly or not.
type Row = (&'static str, &'static [u16]);

/// Both lists are sorted by name.
#[derive(Debug)]
struct Tables {
    features: &'static [Row],
    cpus: &'static [Row],
}

fn position(rows: &[Row], name: &str) -> Option<usize> {
    rows.binary_search_by_key(&name, |row| row.0).ok()
}

impl Arch {
    fn tables(self) -> &'static Tables {
        match self {
            Arch::R600 => &R600,
            Arch::Amdgcn => &AMDGCN,
            Arch::Nvptx | Arch::Nvptx64 => &NVPTX,
            _ => &Tables { features: &[], cpus: &[] },
        }
    }

    /// The values of `-mcpu`. Only R600, GCN and NVPTX have any here.
    pub fn cpus(self) -> impl Iterator<Item = &'static str> {
        self.tables().cpus.iter().map(|row| row.0)
    }

    /// The names that `-mattr` takes.
    pub fn features(self) -> impl Iterator<Item = &'static str> {
        self.tables().features.iter().map(|row| row.0)
    }
}

impl Triple {
    /// The CPU that the back end assumes when it is told none.
    pub fn default_cpu(&self) -> &'static str {
        match self.arch() {
            Arch::R600 => "r600",
            Arch::Amdgcn if self.os() == Os::AmdHsa => "generic-hsa",
            Arch::Amdgcn => "generic",
            Arch::Nvptx | Arch::Nvptx64 => "sm_30",
            _ => "",
        }
    }
}

/// The generations of AMD's GPUs, oldest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Generation {
    R600,
    SouthernIslands,
    SeaIslands,
    VolcanicIslands,
    Gfx9,
    Gfx10,
    Gfx11,
    Gfx12,
}

#[derive(Clone, Debug)]
pub struct Subtarget {
    arch: Arch,

    cpu: Option<&'static Row>,
    enabled: Vec<bool>,
    generation: Generation,
    wavefront_size: u32,
    local_memory: u32,
}

impl Subtarget {
    /// As in LLVM, an unknown CPU has no features, and unknown features are passed over.
    pub fn new(triple: &Triple, cpu: &str, features: &str) -> Subtarget {
        let (arch, tables) = (triple.arch(), triple.arch().tables());
        let cpu = position(tables.cpus, if cpu.is_empty() { triple.default_cpu() } else { cpu });
        let cpu = cpu.map(|index| &tables.cpus[index]);
        let enabled = vec![false; tables.features.len()];
        let mut subtarget =
            Subtarget { arch, cpu, enabled, generation: Generation::R600, wavefront_size: 0, local_memory: 0 };
        cpu.iter().flat_map(|row| row.1).for_each(|&feature| subtarget.enabled[usize::from(feature)] = true);
        subtarget.set("promote-alloca", true);
        if arch == Arch::Amdgcn && features.contains("+wavefrontsize") {
            let sizes = ["wavefrontsize16", "wavefrontsize32", "wavefrontsize64"];
            sizes.iter().filter(|size| !features.contains(**size)).for_each(|size| subtarget.set(size, false));
        }
        for feature in features.split(',') {
            subtarget.set(feature.trim_start_matches(['+', '-']), !feature.starts_with('-'));
        }
        subtarget.generation = subtarget.newest_generation(triple.os());
        if subtarget.generation >= Generation::Gfx10 && !subtarget.has("wavefrontsize64") {
            subtarget.set("wavefrontsize32", true);
        }
        subtarget.wavefront_size = subtarget.highest("wavefrontsize").unwrap_or(64);
        let usual_memory = if arch == Arch::Amdgcn { 32768 } else { 0 };
        subtarget.local_memory = subtarget.highest("addressablelocalmemorysize").unwrap_or(usual_memory);
        subtarget
    }

    /// Switching a feature off also switches off those that imply it.
    fn set(&mut self, name: &str, on: bool) {
        let features = self.arch.tables().features;
        let Some(index) = position(features, name) else { return };
        self.enabled[index] = on;
        if on {
            features[index].1.iter().for_each(|&implied| self.enabled[usize::from(implied)] = true);
        } else {
            for (enabled, row) in self.enabled.iter_mut().zip(features) {
                *enabled &= !row.1.contains(&(index as u16));
            }
        }
    }

    /// The CPU's name, if it is a known one.
    pub fn cpu(&self) -> Option<&'static str> {
        self.cpu.map(|row| row.0)
    }

    pub fn has(&self, feature: &str) -> bool {
        position(self.arch.tables().features, feature).is_some_and(|index| self.enabled[index])
    }

    /// Whether the hardware has the feature, whatever was switched on or off.
    pub fn cpu_has(&self, feature: &str) -> bool {
        let index = position(self.arch.tables().features, feature);
        self.cpu.zip(index).is_some_and(|(cpu, index)| cpu.1.contains(&(index as u16)))
    }

    /// The highest number among the enabled features that start with `prefix`.
    fn highest(&self, prefix: &str) -> Option<u32> {
        let features = self.arch.tables().features;
        let from_first = features.iter().zip(&self.enabled).skip(features.partition_point(|row| row.0 < prefix));
        let enabled = from_first.take_while(|(row, _)| row.0.starts_with(prefix)).filter(|(_, enabled)| **enabled);
        enabled.filter_map(|(row, _)| row.0.strip_prefix(prefix)?.trim_end_matches(['a', 'f']).parse().ok()).max()
    }

    pub fn generation(&self) -> Generation {
        self.generation
    }

    fn newest_generation(&self, os: Os) -> Generation {
        const NEWEST_FIRST: [(&str, Generation); 7] = [
            ("gfx12", Generation::Gfx12),
            ("gfx11", Generation::Gfx11),
            ("gfx10", Generation::Gfx10),
            ("gfx9", Generation::Gfx9),
            ("volcanic-islands", Generation::VolcanicIslands),
            ("sea-islands", Generation::SeaIslands),
            ("southern-islands", Generation::SouthernIslands),
        ];
        match NEWEST_FIRST.iter().find(|(feature, _)| self.has(feature)) {
            Some(&(_, generation)) => generation,
            None if self.arch != Arch::Amdgcn => Generation::R600,
            None if os == Os::AmdHsa => Generation::SeaIslands,
            None => Generation::SouthernIslands,
        }
    }

    pub fn wavefront_size(&self) -> u32 {
        self.wavefront_size
    }

    /// The bytes of LDS that one work-group can address.
    pub fn addressable_local_memory(&self) -> u32 {
        self.local_memory
    }

    /// 70 for `sm_70`.
    pub fn sm_version(&self) -> u32 {
        self.highest("sm_").unwrap_or(20)
    }

    /// 77 for PTX 7.7. Without a `ptx` feature it is the first version that knows the CPU.
    pub fn ptx_version(&self) -> u32 {
        const FIRST_PTX: [(u32, u32); 18] = [
            (121, 88),
            (120, 87),
            (110, 90),
            (103, 88),
            (100, 86),
            (89, 78),
            (88, 90),
            (87, 74),
            (86, 71),
            (80, 70),
            (75, 63),
            (72, 61),
            (70, 60),
            (60, 50),
            (53, 42),
            (52, 41),
            (32, 40),
            (0, 32),
        ];
        let first = || {
            let sm = self.sm_version();
            FIRST_PTX.iter().find(|row| row.0 <= sm).map(|row| row.1)
        };
        self.highest("ptx").or_else(first).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn features_follow_the_cpu_and_the_flags() {
        let gcn = |cpu, features| Subtarget::new(&Triple::parse("amdgcn-amd-amdhsa"), cpu, features);
        assert!(gcn("gfx900", "").has("dpp"));
        assert!(gcn("tahiti", "+dpp").has("dpp") && !gcn("tahiti", "+dpp").cpu_has("dpp"));
        assert_eq!(gcn("gfx1030", "").wavefront_size(), 32);
        assert_eq!(gcn("gfx1030", "+wavefrontsize64").wavefront_size(), 64);
        assert_eq!(gcn("", "").generation(), Generation::SeaIslands);
        let ptx = Subtarget::new(&Triple::parse("nvptx64"), "sm_90a", "+ptx80");
        assert_eq!((ptx.sm_version(), ptx.ptx_version()), (90, 80));
    }
}
