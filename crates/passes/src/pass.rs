//! What a pass declares, and what it is given when it runs.

use lowgate_base::{Diagnostic, Span};
use lowgate_llvm::GlobalId;
use lowgate_target::{Gate, Target};

use crate::analyses::Analyses;
use crate::{OptionKind, PassOption};

/// An error ends the run and keeps the steps before it.
pub type PassResult = Result<(), Diagnostic>;

#[derive(Clone, Copy)]
pub enum Run {
    Module(fn(&mut lowgate_llvm::Module, &mut Context) -> PassResult),
    /// Called for each function that has a body.
    Function(fn(&mut lowgate_llvm::Module, GlobalId, &mut Context) -> PassResult),
    Mlir(fn(&mut lowgate_mlir::Module, &mut Context) -> PassResult),
}

/// A pass, declared once for the command line, the playground and the manual.
///
/// ```
/// use lowgate_passes::{Context, Pass, PassOption, PassResult};
/// use lowgate_target::Gate;
///
/// const LIMIT: PassOption = PassOption::number("count-limit", 8, "The most that is worth a remark");
/// const PASS: Pass = Pass::module("count", Gate::Any, "Counts things.", run).options(&[LIMIT]);
///
/// fn run(_: &mut lowgate_llvm::Module, cx: &mut Context) -> PassResult {
///     cx.remark(Default::default(), format!("counted up to {}", cx.number(&LIMIT)));
///     Ok(())
/// }
/// ```
#[derive(Clone, Copy)]
pub struct Pass {
    pub name: &'static str,
    pub gate: Gate,
    /// One sentence.
    pub summary: &'static str,
    pub options: &'static [PassOption],
    /// Other names that LLVM's tools take for it.
    pub aliases: &'static [&'static str],
    pub optnone: Optnone,
    /// Whether LLVM 22 has dropped it, so that it follows LLVM 19.
    pub is_from_llvm_19: bool,
    /// Whether this build has its code.
    pub is_built_in: bool,
    pub run: Run,
}

/// Which tools leave `optnone` functions out of a function pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Optnone {
    SkippedByOpt,
    AlwaysSkipped,
    NeverSkipped,
}

impl Pass {
    const fn new(name: &'static str, gate: Gate, summary: &'static str, run: Run) -> Pass {
        // A build for one IR must not name the other's code, or the linker would keep it.
        let run = match run {
            Run::Mlir(_) if !cfg!(feature = "fir") => Run::Mlir(|_, _| unreachable!()),
            Run::Module(_) | Run::Function(_) if !cfg!(feature = "llvm") => Run::Module(|_, _| unreachable!()),
            run => run,
        };
        Pass {
            name,
            gate,
            summary,
            options: &[],
            aliases: &[],
            optnone: Optnone::SkippedByOpt,
            is_from_llvm_19: false,
            is_built_in: true,
            run,
        }
    }

    pub const fn module(
        name: &'static str,
        gate: Gate,
        summary: &'static str,
        run: fn(&mut lowgate_llvm::Module, &mut Context) -> PassResult,
    ) -> Pass {
        Pass::new(name, gate, summary, Run::Module(run))
    }

    /// `opt` skips it on `optnone` functions and `lower` does not, unless [`Pass::optnone`] says otherwise.
    pub const fn function(
        name: &'static str,
        gate: Gate,
        summary: &'static str,
        run: fn(&mut lowgate_llvm::Module, GlobalId, &mut Context) -> PassResult,
    ) -> Pass {
        Pass::new(name, gate, summary, Run::Function(run))
    }

    pub const fn mlir(
        name: &'static str,
        summary: &'static str,
        run: fn(&mut lowgate_mlir::Module, &mut Context) -> PassResult,
    ) -> Pass {
        Pass::new(name, Gate::Any, summary, Run::Mlir(run))
    }

    #[must_use]
    pub const fn options(self, options: &'static [PassOption]) -> Pass {
        Pass { options, ..self }
    }

    #[must_use]
    pub const fn aliases(self, aliases: &'static [&'static str]) -> Pass {
        Pass { aliases, ..self }
    }

    #[must_use]
    pub const fn optnone(self, optnone: Optnone) -> Pass {
        Pass { optnone, ..self }
    }

    /// For a pass that is in no pipeline, and which a first visit to the playground should not wait for.
    pub(crate) const fn large(self) -> Pass {
        match lowgate_base::IS_SMALL {
            true => Pass { is_built_in: false, run: Run::Module(|_, _| unreachable!()), ..self },
            false => self,
        }
    }

    pub fn skips_optnone(&self, mode: Mode) -> bool {
        self.optnone == Optnone::AlwaysSkipped || (self.optnone == Optnone::SkippedByOpt && mode == Mode::Opt)
    }
}

/// Which of LLVM's tools a pass stands in for. They give it different analyses and defaults.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// `opt` or `fir-opt`.
    Opt,
    /// `llc -O0`.
    Llc,
}

/// What a running pass may know besides the module, and where it reports.
pub struct Context<'a> {
    pub target: &'a Target,
    pub mode: Mode,
    /// Remarks and warnings.
    pub diagnostics: Vec<Diagnostic>,
    /// Text for standard error, from passes that only print.
    pub printout: String,
    pub(crate) analyses: Analyses,
    values: &'a [(&'static str, String)],
    keeps_remarks: bool,
}

impl<'a> Context<'a> {
    /// `values` pairs option names with values from [`OptionKind::normalize`].
    pub fn new(target: &'a Target, mode: Mode, values: &'a [(&'static str, String)]) -> Context<'a> {
        Context {
            target,
            mode,
            diagnostics: Vec::new(),
            printout: String::new(),
            analyses: Analyses::default(),
            values,
            keeps_remarks: true,
        }
    }

    /// For a run whose remarks nobody reads. Warnings are still kept.
    #[must_use]
    pub fn without_remarks(self) -> Context<'a> {
        Context { keeps_remarks: false, ..self }
    }

    /// If not, a pass can spare the work of explaining itself.
    pub fn keeps_remarks(&self) -> bool {
        lowgate_base::IS_SMALL || self.keeps_remarks
    }

    /// Says what the pass did or passed over, and why.
    pub fn remark(&mut self, span: Span, message: impl Into<String>) {
        if self.keeps_remarks() {
            self.diagnostics.push(Diagnostic::remark(span, message));
        }
    }

    pub fn warn(&mut self, span: Span, message: impl Into<String>) {
        self.diagnostics.push(Diagnostic::warning(span, message));
    }

    /// Every value that the command gives the option, in order.
    pub fn values(&self, option: &PassOption) -> impl Iterator<Item = &'a str> + use<'a> {
        let wanted = option.name;
        self.values.iter().filter(move |(name, _)| *name == wanted).map(|(_, value)| value.as_str())
    }

    pub fn is_given(&self, option: &PassOption) -> bool {
        self.values(option).next().is_some()
    }

    pub fn switch(&self, option: &PassOption) -> bool {
        self.values(option).last().map_or(option.kind == OptionKind::Switch { default: true }, |value| value == "true")
    }

    pub fn number(&self, option: &PassOption) -> u64 {
        let default = if let OptionKind::Number { default } = option.kind { default } else { 0 };
        self.values(option).last().and_then(|value| value.parse().ok()).unwrap_or(default)
    }

    /// The value of a text or a choice. A text that is not given is empty.
    pub fn text(&self, option: &PassOption) -> &'a str {
        let default = if let OptionKind::Choice(words) = option.kind { words[0] } else { "" };
        self.values(option).last().unwrap_or(default)
    }
}
