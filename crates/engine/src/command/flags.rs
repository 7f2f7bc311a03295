//! The flags that belong to no pass.

use lowgate_base::{Diagnostic, Span};
use lowgate_passes::{OptionKind, OptionPlace, PassOption};
use lowgate_protocol::Tool::{FirOpt, Lower, Opt};
use lowgate_protocol::{Command, Language, Tool};

use super::unknown;

pub struct Flag {
    pub name: &'static str,
    /// What its value is called. A switch has none.
    pub value: Option<&'static str>,
    pub tools: &'static [Tool],
    pub summary: &'static str,
}

const fn switch(name: &'static str, tools: &'static [Tool], summary: &'static str) -> Flag {
    Flag { name, value: None, tools, summary }
}

const fn valued(name: &'static str, value: &'static str, tools: &'static [Tool], summary: &'static str) -> Flag {
    Flag { name, value: Some(value), tools, summary }
}

const LLVM: &[Tool] = &[Lower, Opt];
const MLIR: &[Tool] = &[Lower, FirOpt];

pub const FLAGS: &[Flag] = &[
    valued("mtriple", "TRIPLE", LLVM, "Use this target triple instead of the module's"),
    valued("march", "ARCH", LLVM, "Replace the triple's architecture"),
    valued("mcpu", "CPU", LLVM, "The CPU of functions that name none"),
    valued("mattr", "FEATURES", LLVM, "Features to turn on or off, as in +ptx77,-xnack"),
    switch("hsail-64", LLVM, "The old spelling of -march=hsail64"),
    valued("data-layout", "LAYOUT", &[Opt], "Use this data layout instead of the module's"),
    switch("S", LLVM, "Print text, as Lowgate always does"),
    switch("O0", &[Lower], "Lower as llc -O0, as Lowgate always does"),
    switch("disable-output", LLVM, "Print no IR"),
    switch("disable-verify", &[Opt], "Do not verify the result of the passes"),
    switch("verify-each", &Tool::ALL, "Verify after every step, not only after the last"),
    valued(Command::SKIP, "PASS,…", &Tool::ALL, "Switch steps off; PASS:2 is the second use of a pass"),
    switch("steps", &Tool::ALL, "List each step's outcome and remarks on standard error"),
    switch("split-input-file", MLIR, "Treat each part between `// -----` lines as its own module"),
    switch("allow-unregistered-dialect", MLIR, "Carry unknown ops in generic form through, as Lowgate always does"),
    switch("mlir-print-op-generic", MLIR, "Print ops in the generic form"),
    switch("mlir-print-debuginfo", MLIR, "Print locations"),
];

fn pass_flags(tool: Tool) -> impl Iterator<Item = &'static PassOption> {
    let options = lowgate_passes::all().flat_map(|pass| pass.options);
    options.filter(move |option| option.place == OptionPlace::Flag && tool != FirOpt)
}

/// The kind of value that `tool` takes for the flag, if it takes the flag.
pub(super) fn kind_of(name: &str, tool: Tool) -> Option<OptionKind> {
    match FLAGS.iter().find(|flag| flag.name == name && flag.tools.contains(&tool)) {
        Some(Flag { value: None, .. }) => Some(OptionKind::Switch { default: false }),
        Some(_) => Some(OptionKind::Text),
        None => pass_flags(tool).find(|option| option.name == name).map(|option| option.kind),
    }
}

/// `lower` takes the flags of both IRs, and only the source tells which of them apply.
pub(crate) fn misplaced(command: &Command, language: Language) -> impl Iterator<Item = Diagnostic> {
    let (tool, name) = if language == Language::Llvm { (Opt, "LLVM IR") } else { (FirOpt, "FIR") };
    let flags = command.flags.iter().filter(move |flag| flag.name != "O0" && kind_of(&flag.name, tool).is_none());
    flags.map(move |flag| Diagnostic::warning(Span::NONE, format!("`-{}` does nothing to {name}", flag.name)))
}

pub(super) fn refusal(name: &str, tool: Tool) -> Diagnostic {
    let message = format!("Lowgate's `{}` does not have `-{name}`", tool.name());
    if lowgate_passes::find(name).is_some() {
        return super::usage(message).with_help(format!("to run that pass alone, write `-passes={name}`"));
    }
    let flags = FLAGS.iter().filter(|flag| flag.tools.contains(&tool)).map(|flag| flag.name);
    let known = flags.chain(pass_flags(tool).map(|option| option.name)).chain(["passes", "json"]);
    let passes = lowgate_passes::all().map(|pass| pass.name);
    unknown(message, name, known.chain(passes), "`lowgate help` lists the flags, and `lowgate passes` the passes")
}
