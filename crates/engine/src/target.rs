//! Chooses the target of a run on LLVM IR, from the command and from the module's own triple.

use lowgate_base::{Diagnostic, Severity, Span};
use lowgate_protocol::{Command, Tool};
use lowgate_target::{Arch, TARGETS, Target, Triple};

use crate::command::unknown;
use crate::language::span_of;

pub(crate) struct Choice {
    pub target: Target,
    /// Whether the command sets the triple, so that the module's is to be replaced.
    pub overrides: bool,
}

/// Adds notes and warnings to `diagnostics`. An error without a span is about the command.
pub(crate) fn choose(command: &Command, text: &str, diagnostics: &mut Vec<Diagnostic>) -> Result<Choice, Diagnostic> {
    let flag = command.value("mtriple").filter(|triple| !triple.is_empty());
    let written = if flag.is_some() { None } else { module_triple(text) };
    let mut triple = flag.map_or_else(|| Triple::parse(written.unwrap_or("")), Triple::normalize);
    let arch = command.value("march").or(command.has(Arch::HSAIL64_ALIAS).then_some(Arch::HSAIL64_ALIAS));
    if let Some(name) = arch {
        triple = triple.with_arch(named_arch(name, diagnostics)?);
    } else if let Some(meant) = Triple::parse(flag.or(written).unwrap_or("")).hsail64_fix() {
        let severity = if command.tool == Tool::Lower { Severity::Error } else { Severity::Warning };
        let diagnostic = old_hsail_name(severity, written.map(|written| span_of(text, written)), &meant);
        if diagnostic.is_error() {
            return Err(diagnostic);
        }
        diagnostics.push(diagnostic);
    }
    let cpu = command.value("mcpu").unwrap_or_default().to_owned();
    let arch_has_cpus = triple.arch().cpus().next().is_some();
    if arch_has_cpus && !cpu.is_empty() && !triple.arch().cpus().any(|known| known == cpu) {
        let message = format!("`{cpu}` is not a CPU of {}, so it has no features", triple.arch());
        let warning = unknown(message, &cpu, triple.arch().cpus(), "`lowgate targets` lists the CPUs");
        diagnostics.push(Diagnostic { severity: Severity::Warning, ..warning });
    }
    let features = command.values("mattr").flat_map(|list| list.split(',')).filter(|feature| !feature.is_empty());
    let with_sign = |feature: &str| [if feature.starts_with(['+', '-']) { "" } else { "+" }, feature].concat();
    let features = features.map(with_sign).collect::<Vec<_>>().join(",").to_ascii_lowercase();
    Ok(Choice { target: Target { triple, cpu, features }, overrides: flag.is_some() || arch.is_some() })
}

fn named_arch(name: &str, diagnostics: &mut Vec<Diagnostic>) -> Result<Arch, Diagnostic> {
    if name == Arch::HSAIL64_ALIAS {
        diagnostics.push(Diagnostic::note(Span::NONE, "`hsail-64` is the old name of `hsail64`"));
    }
    match Arch::from_command_line(name) {
        Arch::Unknown => {
            let names = TARGETS.iter().map(|target| target.arch.name());
            let help = "`lowgate targets` lists them; `-mtriple` takes any other";
            Err(unknown(format!("`{name}` is not a GPU architecture"), name, names, help))
        }
        arch => Ok(arch),
    }
}

fn old_hsail_name(severity: Severity, triple: Option<Span>, meant: &str) -> Diagnostic {
    let message = "`hsail-64` is not an architecture; this triple would select 32-bit `hsail`";
    let Some(triple) = triple else {
        return Diagnostic::new(severity, Span::NONE, message).with_help(format!("write `-mtriple={meant}`"));
    };
    let span = Span { start: triple.start, end: triple.start + Arch::HSAIL64_ALIAS.len() as u32 };
    Diagnostic::new(severity, span, message).with_help("write `hsail64`").with_fix(span, "hsail64")
}

/// The text of the module's `target triple`. It is needed before parsing, since it decides the data layout.
fn module_triple(text: &str) -> Option<&str> {
    memchr::memmem::find_iter(text.as_bytes(), "triple").find_map(|at| {
        let before = text[..at].trim_end_matches([' ', '\t']).strip_suffix("target")?.trim_end_matches([' ', '\t']);
        let value = text[at + "triple".len()..].trim_start().strip_prefix('=')?.trim_start().strip_prefix('"')?;
        (before.is_empty() || before.ends_with('\n')).then(|| value.split('"').next())?
    })
}
