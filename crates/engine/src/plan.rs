//! Decides which steps a command has, before any of them runs.

use lowgate_base::{Diagnostic, Span};
use lowgate_passes::pipeline::{self, Condition, Stage};
use lowgate_passes::{Pass, Run};
use lowgate_protocol::{Command, Language, PassUse, Tool};
use lowgate_target::Target;

use crate::catalog::{gate_words, language_of};
use crate::command::{option_values, usage};

const MOST_STEPS: usize = 1000;

pub(crate) struct PlannedStep {
    pub pass: &'static Pass,
    pub used: PassUse,
    pub condition: Condition,
    pub values: Vec<(&'static str, String)>,
    pub switched_off: bool,
    /// Whether LLVM takes each function from the step before straight on to this one.
    pub continues_row: bool,
}

impl PlannedStep {
    pub fn gate_words(&self) -> String {
        match self.condition {
            Condition::Always => gate_words(self.pass),
            Condition::Target(gate) => gate.to_string(),
            Condition::HostCodeIsLlvm => "host code in the llvm dialect".to_owned(),
        }
    }
}

pub(crate) fn plan(command: &Command, language: Language, target: &Target) -> Result<Vec<PlannedStep>, Diagnostic> {
    let stages: &[Stage] = match (command.tool, language) {
        (Tool::Lower, Language::Llvm) => pipeline::for_arch(target.arch()),
        (Tool::Lower, Language::Mlir) => pipeline::CUDA_FORTRAN,
        _ => &[],
    };
    let uses = command.passes.clone().unwrap_or_else(|| {
        let written = stages.iter().filter(|stage| lowgate_passes::find(stage.pass).is_some());
        written.map(|stage| PassUse::new(stage.pass)).collect()
    });
    if uses.len() > MOST_STEPS {
        return Err(usage(format!("the command has more than the limit of {MOST_STEPS} steps")));
    }
    let names: Vec<&str> = uses.iter().map(|used| used.name.as_str()).collect();
    check_skips(command)?;
    let step = |(used, switched_off): (&PassUse, bool)| {
        let pass = lowgate_passes::find(&used.name)
            .ok_or_else(|| usage(format!("Lowgate does not have the pass `{}`", used.name)))?;
        if language_of(pass) != language {
            return Err(usage(format!("`{}` is a pass on the other IR, and cannot run on this source", pass.name)));
        }
        if !pass.is_built_in {
            return Err(usage(format!("this engine is built without `{}`", pass.name)));
        }
        let stage = stages.iter().find(|stage| stage.pass == pass.name);
        let condition = stage.map_or(Condition::Always, |stage| stage.condition);
        Ok(PlannedStep {
            pass,
            used: used.clone(),
            condition,
            values: option_values(pass, used, command)?,
            switched_off,
            continues_row: stage.is_none_or(|stage| !stage.follows_module_pass),
        })
    };
    let mut steps = uses.iter().zip(command.skipped(&names)).map(step).collect::<Result<Vec<_>, _>>()?;
    let is_per_function = |step: &PlannedStep| matches!(step.pass.run, Run::Function(_));
    // Among module passes, `opt` gives each function pass a walk of its own.
    let has_rows = command.tool == Tool::Lower || steps.iter().all(is_per_function);
    let mut follows_function_pass = false;
    for step in &mut steps {
        step.continues_row &= has_rows && follows_function_pass && is_per_function(step);
        follows_function_pass = is_per_function(step);
    }
    Ok(steps)
}

fn check_skips(command: &Command) -> Result<(), Diagnostic> {
    let entries = command.values(Command::SKIP).flat_map(|list| list.split(','));
    let mut names = entries.map(|entry| entry.split_once(':').map_or(entry, |(name, _)| name));
    match names.find(|&name| !lowgate_passes::all().any(|pass| pass.name == name)) {
        Some(name) => Err(usage(format!("`-skip` names `{name}`, which is not a pass"))),
        None => Ok(()),
    }
}

/// Tells a user of `lower` why it does nothing.
pub(crate) fn no_passes_note(target: &Target) -> Diagnostic {
    if target.triple.is_empty() {
        Diagnostic::note(Span::NONE, "the module names no target, so it is only verified and printed")
            .with_help("choose one, as in `-mtriple=amdgcn-amd-amdhsa`")
    } else {
        let message = format!("`{}` has no passes here, so the module is only verified and printed", target.triple);
        Diagnostic::note(Span::NONE, message)
    }
}
