//! One run: parse, verify, each step in turn, print.

use lowgate_base::{Diagnostic, Printed, Severity, Span, limits};
use lowgate_passes::pipeline::Condition;
use lowgate_passes::{Context, Mode, Turn};
use lowgate_protocol::{self as protocol, Command, Language, Outcome, PassUse, Report, Status, TargetName, Tool};
use lowgate_target::Target;

use crate::ir::{self, Ir};
use crate::plan::{self, PlannedStep};
use crate::{Invocation, Lines, language, target};

/// A text and the name of its file. The name shows in the output, as it does in LLVM's.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub name: &'a str,
    pub text: &'a str,
    /// Called every few megabytes while LLVM IR is read.
    pub on_progress: &'a dyn Fn(),
}

impl<'a> Source<'a> {
    /// The name of a source that comes from no file.
    pub const STDIN: &'static str = "<stdin>";

    pub fn new(name: &'a str, text: &'a str) -> Source<'a> {
        Source { name, text, on_progress: &|| {} }
    }
}

#[derive(Clone, Debug)]
pub struct StepRecord {
    pub pass: PassUse,
    pub gate: String,
    pub outcome: Outcome,
    /// Why the step was gated off, or failed.
    pub reason: Option<String>,
    pub remarks: Vec<Diagnostic>,
}

/// A run, finished or under way. Its spans are bytes of the source.
#[derive(Default)]
pub struct Run {
    pub command: Command,
    pub status: Status,
    pub language: Language,
    pub target: Target,
    /// What goes to standard output. It is empty unless the run went well.
    pub output: String,
    /// What printing passes write to standard error.
    pub printout: String,
    pub diagnostics: Vec<Diagnostic>,
    pub steps: Vec<StepRecord>,
    pub(crate) ir: Option<Box<dyn Ir>>,
    plan: Vec<PlannedStep>,
    /// How many steps have been taken.
    pub(crate) position: usize,
    verifies_each: bool,
    drops_remarks: bool,
}

/// Runs `command` on `source`.
pub fn run(command: &Command, source: Source) -> Run {
    let mut run = Run::unprinted(command, source);
    run.output = run.printed_output().unwrap_or_default();
    run
}

/// Runs a command line on a text, as the JavaScript module and examples in docs do.
pub fn run_line(line: &str, text: &str) -> Report {
    match Invocation::from_line(line) {
        Ok(invocation) => {
            let source = Source::new(invocation.input.as_deref().unwrap_or(Source::STDIN), text);
            run(&invocation.command, source).into_report(source)
        }
        Err(error) => usage_report(&error),
    }
}

pub(crate) fn usage_report(error: &Diagnostic) -> Report {
    Report { status: Status::BadUsage, diagnostics: vec![Lines::new("").diagnostic(error)], ..Report::default() }
}

impl Run {
    /// Does all of [`run`] but the printing, which no longer needs the source.
    pub fn unprinted(command: &Command, source: Source) -> Run {
        Run::checked(command, source, false, None)
    }

    /// What goes to standard output, if anything does.
    pub fn printed_output(&self) -> Option<String> {
        self.has_output().then(|| self.print(false).text)
    }

    /// Hands the same to `sink` piece by piece, which takes less time and memory. Does nothing if there is no output.
    pub fn write_output(&self, sink: &mut dyn FnMut(&[u8])) {
        self.ir.iter().filter(|_| self.has_output()).for_each(|ir| ir.write(&self.command, sink));
    }

    pub fn has_output(&self) -> bool {
        self.status == Status::Ok && !self.command.has("disable-output")
    }

    /// Reads and verifies the source, and plans the steps.
    pub(crate) fn start(command: &Command, source: Source) -> Run {
        let verifies_each = command.has("verify-each");
        let mut run = Run { command: command.clone(), verifies_each, ..Run::default() };
        if let Err((status, errors)) = run.read(source) {
            run.status = status;
            run.diagnostics.extend(errors);
        }
        run
    }

    fn read(&mut self, source: Source) -> Result<(), (Status, Vec<Diagnostic>)> {
        let refuse =
            |error: Diagnostic| (if error.span.is_none() { Status::BadUsage } else { Status::BadInput }, vec![error]);
        if source.text.len() > limits::SOURCE_BYTES {
            let message = format!("the source is longer than the limit of {} MiB", limits::SOURCE_BYTES >> 20);
            return Err((Status::BadInput, vec![Diagnostic::error(Span::NONE, message)]));
        }
        let command = &self.command;
        self.language = language::detect(source.text, command.tool).map_err(refuse)?;
        self.diagnostics.extend(crate::command::misplaced(command, self.language));
        let mut overrides_triple = false;
        if self.language == Language::Llvm {
            let choice = target::choose(command, source.text, &mut self.diagnostics).map_err(refuse)?;
            (self.target, overrides_triple) = (choice.target, choice.overrides);
        }
        self.plan = plan::plan(command, self.language, &self.target).map_err(refuse)?;
        self.steps = self.plan.iter().map(pending).collect();
        let ir = match self.language {
            _ if !ir::is_built_in(self.language) => {
                Err(vec![Diagnostic::error(Span::NONE, "this engine is built for the other IR")])
            }
            Language::Llvm => {
                let follows_llvm_19 = !self.plan.is_empty() && self.plan.iter().all(|step| step.pass.is_from_llvm_19);
                ir::llvm::read(command, source, &self.target, overrides_triple, follows_llvm_19, &mut self.diagnostics)
            }
            Language::Mlir => ir::mlir::read(command, source, &mut self.diagnostics),
        };
        self.ir = Some(ir.map_err(|errors| (Status::BadInput, errors))?);
        if command.tool == Tool::Lower && command.passes.is_none() && self.plan.is_empty() {
            self.diagnostics.push(plan::no_passes_note(&self.target));
        }
        Ok(())
    }

    /// Takes every step. `watch` sees the run once it has read the source, and after each step.
    pub fn through(command: &Command, source: Source, watch: &mut dyn FnMut(&Run)) -> Run {
        Run::checked(command, source, false, Some(watch))
    }

    /// Like [`Run::through`] or [`Run::unprinted`], but sooner done, as its steps leave no remarks.
    pub fn without_remarks(command: &Command, source: Source, watch: Option<&mut dyn FnMut(&Run)>) -> Run {
        Run::checked(command, source, true, watch)
    }

    fn checked(command: &Command, source: Source, drops_remarks: bool, watch: Option<&mut dyn FnMut(&Run)>) -> Run {
        let mut run = Run { drops_remarks, ..Run::start(command, source) };
        let last_row = match watch.is_some() || run.verifies_each {
            true => run.plan.len(),
            false => run.plan.iter().rposition(|step| !step.continues_row).unwrap_or(0),
        };
        let unwatched = &mut |_: &Run| {};
        let watch = watch.map_or(unwatched as &mut dyn FnMut(&Run), |watch| watch);
        run.advance_to(last_row, watch);
        // An earlier row would leave the uses of globals in another order than its steps do one by one.
        let row = if run.status == Status::Ok { run.plan.len() - last_row } else { 0 };
        run.advance_by(row);
        let is_broken = run.is_broken();
        if is_broken || (row > 1 && run.status != Status::Ok) {
            // Only a run that went wrong is worth finding the step at fault.
            run = Run { verifies_each: is_broken, drops_remarks, ..Run::start(command, source) };
            run.advance_to(run.plan.len(), watch);
        }
        run
    }

    fn advance_to(&mut self, end: usize, watch: &mut dyn FnMut(&Run)) {
        watch(self);
        while self.status == Status::Ok && self.position < end {
            self.advance_by(1);
            watch(self);
        }
    }

    fn is_broken(&self) -> bool {
        let is_unverified = self.status == Status::Ok && !self.verifies_each && !self.command.has("disable-verify");
        is_unverified
            && self.steps.iter().any(|step| step.outcome == Outcome::Changed)
            && self.ir.iter().any(|ir| ir.fault().is_some())
    }

    /// Takes the next step, or the next several of one row together. Then a failure counts as the last one's.
    pub(crate) fn advance_by(&mut self, count: usize) {
        let (Some(ir), Some(steps)) = (&mut self.ir, self.plan.get(self.position..self.position + count)) else {
            return;
        };
        let mode = if self.command.tool == Tool::Lower { Mode::Llc } else { Mode::Opt };
        let mut turns = Vec::new();
        for (index, step) in (self.position..).zip(steps) {
            if !step.continues_row {
                ir.begin_row();
            }
            let record = &mut self.steps[index];
            record.reason = refusal(step, ir.as_ref(), &self.target);
            record.outcome = if step.switched_off { Outcome::SwitchedOff } else { Outcome::GatedOff };
            if !step.switched_off && record.reason.is_none() {
                let cx = Context::new(&self.target, mode, &step.values);
                let cx = if self.drops_remarks { cx.without_remarks() } else { cx };
                turns.push(Turn { pass: step.pass, step: index as u16 + 1, cx, has_changed: false });
            }
        }
        let mut result = if turns.is_empty() { Ok(()) } else { ir.apply(&mut turns) };
        if let (Ok(()), [Turn { has_changed: true, pass, .. }], true) = (&result, &turns[..], self.verifies_each) {
            result = ir.fault().map_or(Ok(()), |fault| Err(blamed(fault, pass.name)));
        }
        let mut turns = turns.into_iter();
        for (record, step) in self.steps[self.position..].iter_mut().zip(steps).filter(|(_, step)| !step.switched_off) {
            if let Some(reason) = &record.reason {
                let warning = || Diagnostic::warning(Span::NONE, format!("`{}` {reason}", step.pass.name));
                self.diagnostics.extend((self.command.tool != Tool::Lower).then(warning));
            } else if let Some(Turn { cx, has_changed, .. }) = turns.next() {
                self.printout.push_str(&cx.printout);
                let warnings = cx.diagnostics.iter().filter(|found| found.severity > Severity::Remark);
                self.diagnostics.extend(warnings.cloned());
                record.remarks = cx.diagnostics;
                record.outcome = if has_changed { Outcome::Changed } else { Outcome::Unchanged };
            }
        }
        self.position += count;
        if let Err(error) = result {
            let record = &mut self.steps[self.position - 1];
            (record.outcome, record.reason) = (Outcome::Failed, Some(error.message.clone()));
            self.diagnostics.push(error);
            self.status = Status::StepFailed;
        }
    }

    /// The IR as it now stands.
    pub(crate) fn print(&self, marks: bool) -> Printed {
        self.ir.as_ref().map(|ir| ir.print(&self.command, marks)).unwrap_or_default()
    }

    /// The report, with its places as lines and columns of `source`.
    pub fn into_report(mut self, source: Source) -> Report {
        Report { output: std::mem::take(&mut self.output), ..self.report(&Lines::new(source.text)) }
    }

    /// The report without the output.
    pub(crate) fn report(&self, lines: &Lines) -> Report {
        let located = |diagnostics: &[Diagnostic]| diagnostics.iter().map(|found| lines.diagnostic(found)).collect();
        let step = |step: &StepRecord| protocol::Step {
            pass: step.pass.clone(),
            gate: step.gate.clone(),
            is_per_function: lowgate_passes::find(&step.pass.name)
                .is_some_and(|pass| matches!(pass.run, lowgate_passes::Run::Function(_))),
            outcome: step.outcome,
            reason: step.reason.clone(),
            remarks: located(&step.remarks),
        };
        Report {
            status: self.status,
            language: self.language,
            command: Some(self.command.clone()),
            target: (!self.target.triple.is_empty()).then(|| TargetName {
                triple: self.target.triple.to_string(),
                arch: self.target.arch().name().to_owned(),
                cpu: self.target.cpu.clone(),
            }),
            output: String::new(),
            printout: self.printout.clone(),
            diagnostics: located(&self.diagnostics),
            steps: self.steps.iter().map(step).collect(),
        }
    }
}

fn pending(step: &PlannedStep) -> StepRecord {
    let (pass, gate) = (step.used.clone(), step.gate_words());
    StepRecord { pass, gate, outcome: Outcome::NotReached, reason: None, remarks: Vec::new() }
}

/// Why the step's gates keep it from running, if they do.
fn refusal(step: &PlannedStep, ir: &dyn Ir, target: &Target) -> Option<String> {
    let narrower = match step.condition {
        Condition::Always => None,
        Condition::Target(gate) => gate.refusal(target),
        Condition::HostCodeIsLlvm => (!ir.host_code_is_llvm())
            .then(|| "runs only once host code is in the llvm dialect, and this is still FIR".to_owned()),
    };
    narrower.or_else(|| step.pass.gate.refusal(target))
}

fn blamed(fault: Diagnostic, pass: &str) -> Diagnostic {
    Diagnostic::error(fault.span, format!("`{pass}` left invalid IR: {}", fault.message))
        .with_help("this is a fault in Lowgate; `lowgate link` makes a reproducer to report")
}
