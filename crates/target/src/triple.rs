use std::fmt;

use crate::Arch;

/// The operating systems that change what a GPU back end does, or a default data layout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Os {
    AmdHsa,
    AmdPal,
    Mesa3d,
    Cuda,
    Nvcl,
    Vulkan,
    Linux,
    Darwin,
    Windows,
    Other,
    #[default]
    Unknown,
}

const VENDORS: &str = "apple pc scei sie fsl ibm img mti nvidia csr amd mesa suse oe intel meta";
const SYSTEMS: [(Os, &str); 10] = [
    (Os::AmdHsa, "amdhsa"),
    (Os::AmdPal, "amdpal"),
    (Os::Mesa3d, "mesa3d"),
    (Os::Cuda, "cuda"),
    (Os::Nvcl, "nvcl"),
    (Os::Vulkan, "vulkan"),
    (Os::Linux, "linux"),
    (Os::Darwin, "darwin ios macos tvos watchos bridgeos driverkit xros visionos"),
    (Os::Windows, "win32 windows cygwin msys mingw"),
    (
        Os::Other,
        "dragonfly freebsd fuchsia kfreebsd lv2 managarm netbsd openbsd solaris uefi zos haiku rtems aix ps4 ps5 \
         elfiamcu hermit hurd wasi emscripten shadermodel liteos serenity cheriotrtos",
    ),
];
const ENVIRONMENTS: &str = "eabi gnu code16 android musl msvc itanium cygnus coreclr simulator macabi pixel vertex \
geometry hull domain compute library raygeneration intersection anyhit closesthit miss callable mesh amplification \
rootsignature opencl ohos pauthtest llvm mlibc mtia";
const OBJECT_FORMATS: [&str; 7] = ["xcoff", "coff", "elf", "goff", "macho", "wasm", "spirv"];

fn starts_with_any(text: &str, words: &str) -> bool {
    words.split(' ').any(|word| text.starts_with(word))
}

fn object_format(component: &str) -> Option<&'static str> {
    OBJECT_FORMATS.into_iter().find(|format| component.ends_with(format))
}

impl Os {
    fn parse(name: &str) -> Os {
        SYSTEMS.iter().find(|(_, names)| starts_with_any(name, names)).map_or(Os::Unknown, |&(os, _)| os)
    }
}

/// A target triple, kept as it was written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Triple {
    text: String,
    arch: Arch,
    os: Os,
}

impl Triple {
    /// Reads components by position, as LLVM reads a module's triple: `amdgcn-amdhsa` has no OS.
    pub fn parse(text: &str) -> Triple {
        let component = |index| text.split('-').nth(index).unwrap_or("");
        Triple { text: text.to_owned(), arch: Arch::parse(component(0)), os: Os::parse(component(2)) }
    }

    /// Moves components to their places and fills the gaps, as LLVM does with `-mtriple`.
    pub fn normalize(text: &str) -> Triple {
        if text.is_empty() {
            return Triple::default();
        }
        let mut parts = placed_components(text);
        if parts.len() > 3 && parts[1] == "none" && parts[2].is_empty() {
            parts.swap(1, 2);
        }
        parts.iter_mut().filter(|part| part.is_empty()).for_each(|part| *part = "unknown");
        if parts.get(2).is_some_and(|os| Os::parse(os) == Os::Windows) {
            normalize_windows(&mut parts);
        }
        if parts.len() > 3 && parts[1] == "suse" && parts[3] == "gnueabi" {
            parts[3] = "gnueabihf";
        }
        Triple::parse(&parts.join("-").replace("-androideabi", "-android"))
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn arch(&self) -> Arch {
        self.arch
    }

    pub fn os(&self) -> Os {
        self.os
    }

    /// Architecture, vendor, OS and environment are components 0 to 3. One that is missing is empty.
    pub fn component(&self, index: usize) -> &str {
        self.text.splitn(4, '-').nth(index).unwrap_or("")
    }

    /// This triple with another architecture, as `-march` makes it.
    #[must_use]
    pub fn with_arch(&self, arch: Arch) -> Triple {
        let text = self.hsail64_fix().unwrap_or_else(|| self.text.clone());
        Triple::parse(&format!("{arch}{}", text.find('-').map_or("", |dash| &text[dash..])))
    }

    /// If this triple starts with `hsail-64`, and so silently means 32-bit `hsail`: the triple that was meant.
    pub fn hsail64_fix(&self) -> Option<String> {
        let rest = self.text.strip_prefix(Arch::HSAIL64_ALIAS)?;
        (rest.is_empty() || rest.starts_with('-')).then(|| format!("hsail64{rest}"))
    }
}

impl fmt::Display for Triple {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

fn fits(place: usize, component: &str) -> bool {
    match place {
        0 => Arch::parse(component) != Arch::Unknown,
        1 => VENDORS.split(' ').any(|vendor| vendor == component),
        2 => Os::parse(component) != Os::Unknown,
        3 => starts_with_any(component, ENVIRONMENTS) || object_format(component).is_some(),
        _ => false,
    }
}

/// Puts each recognised component in its place. The others keep their order and make way.
fn placed_components(text: &str) -> Vec<&str> {
    let mut parts: Vec<&str> = text.split('-').collect();
    let mut settled: [bool; 4] = std::array::from_fn(|place| parts.get(place).is_some_and(|part| fits(place, part)));
    for place in 0..settled.len() {
        let is_free = |index: &usize| settled.get(*index) != Some(&true);
        let found = (0..parts.len()).filter(is_free).find(|&index| fits(place, parts[index]));
        let Some(found) = found.filter(|_| !settled[place]) else { continue };
        if place < found {
            let moved = std::mem::take(&mut parts[found]);
            shift_right(&mut parts, moved, (place..).filter(is_free));
        }
        for start in (found..place).filter(is_free) {
            shift_right(&mut parts, "", (start..).filter(is_free));
        }
        settled[place] = true;
    }
    parts
}

/// Inserts `part` at the first of `slots`, pushing components along them up to the first gap.
fn shift_right<'a>(parts: &mut Vec<&'a str>, mut part: &'a str, slots: impl Iterator<Item = usize>) {
    for slot in slots {
        let Some(occupant) = parts.get_mut(slot) else { return parts.push(part) };
        part = std::mem::replace(occupant, part);
        if part.is_empty() {
            return;
        }
    }
}

fn normalize_windows(parts: &mut Vec<&str>) {
    let format = parts[3..].iter().find_map(|part| object_format(part)).filter(|&format| format != "coff");
    let environment = if parts[2].starts_with("mingw") {
        Some("gnu")
    } else if starts_with_any(parts[2], "cygwin msys") {
        Some("cygnus")
    } else {
        parts.get(3).copied().filter(|part| starts_with_any(part, ENVIRONMENTS))
    };
    parts.truncate(2);
    parts.push("windows");
    parts.extend(environment.or(format.is_none().then_some("msvc")));
    parts.extend(format);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn normalizes_as_opt_does() {
        for (written, normal) in [
            ("amdgcn", "amdgcn"),
            ("amdgcn--", "amdgcn-unknown-unknown"),
            ("amdgcn-amdhsa", "amdgcn-unknown-amdhsa"),
            ("nvptx64-cuda-nvidia", "nvptx64-nvidia-cuda"),
            ("x86_64-linux-gnu", "x86_64-unknown-linux-gnu"),
            ("thumbv7m-none-eabi", "thumbv7m-unknown-none-eabi"),
            ("thumbv7-windows", "thumbv7-unknown-windows-msvc"),
            ("i686-mingw32", "i686-unknown-windows-gnu"),
        ] {
            assert_eq!(Triple::normalize(written).as_str(), normal);
        }
    }

    #[test]
    fn hsail_64_is_no_architecture_in_a_triple() {
        let triple = Triple::parse("hsail-64-pc-amdopencl");
        assert_eq!(triple.arch(), Arch::Hsail);
        assert_eq!(triple.hsail64_fix().as_deref(), Some("hsail64-pc-amdopencl"));
        assert_eq!(Triple::parse("hsail-640").hsail64_fix(), None);
        assert_eq!(Arch::from_command_line("hsail-64"), Arch::Hsail64);
    }
}
