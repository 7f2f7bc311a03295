//! Whether an input shows the symptom.

use lowgate_base::{Diagnostic, Span};
use lowgate_protocol::{Command, Language, Outcome, Status, Symptom};

use crate::command::{unknown, usage};
use crate::{Invocation, Run, Source};

pub(super) struct Test {
    command: Command,
    symptom: Symptom,
    /// The command of [`Symptom::DiffersFrom`].
    other: Option<Command>,
    file_name: String,
    /// How each command ends on the original. A cut must not trade one symptom for a failure.
    statuses: Vec<Status>,
}

impl Test {
    pub fn new(command: &Command, symptom: &Symptom, source: Source) -> Result<(Test, Language), Diagnostic> {
        let other = match symptom {
            Symptom::DiffersFrom(line) => Some(Invocation::from_line(line)?.command),
            Symptom::OutputHas(text) | Symptom::DiagnosticHas(text) if text.is_empty() => {
                return Err(usage("the symptom's text is empty"));
            }
            _ => None,
        };
        let (command, symptom, file_name) = (command.clone(), symptom.clone(), source.name.to_owned());
        let mut test = Test { command, symptom, other, file_name, statuses: Vec::new() };
        let runs = test.runs(source.text);
        let refused = runs.iter().filter(|run| matches!(run.status, Status::BadInput | Status::BadUsage));
        if let Some(error) = refused.flat_map(|run| &run.diagnostics).find(|found| found.is_error()) {
            return Err(error.clone());
        }
        if !test.shown_by(&runs) {
            return Err(test.absence(&runs[0]));
        }
        test.statuses = runs.iter().map(|run| run.status).collect();
        Ok((test, runs[0].language))
    }

    pub fn holds(&self, text: &str) -> bool {
        let runs = self.runs(text);
        runs.iter().map(|run| run.status).eq(self.statuses.iter().copied()) && self.shown_by(&runs)
    }

    fn runs(&self, text: &str) -> Vec<Run> {
        let commands = [&self.command].into_iter().chain(&self.other);
        commands.map(|command| Run::unprinted(command, Source::new(&self.file_name, text))).collect()
    }

    fn shown_by(&self, runs: &[Run]) -> bool {
        let output = |run: &Run| run.printed_output().unwrap_or_default() + &run.printout;
        let run = &runs[0];
        match &self.symptom {
            Symptom::OutputHas(text) => output(run).contains(text),
            Symptom::DiagnosticHas(text) => {
                let remarks = run.steps.iter().flat_map(|step| &step.remarks);
                run.diagnostics.iter().chain(remarks).any(|found| found.message.contains(text))
            }
            Symptom::ChangedBy(name) => {
                run.steps.iter().any(|step| step.pass.name == *name && step.outcome == Outcome::Changed)
            }
            Symptom::DiffersFrom(_) => code(&output(run)).ne(code(&output(&runs[1]))),
        }
    }

    fn absence(&self, run: &Run) -> Diagnostic {
        let steps = || run.steps.iter().map(|step| step.pass.name.as_str());
        let what = match &self.symptom {
            Symptom::ChangedBy(name) if !steps().any(|step| step == name) => {
                return unknown(format!("`{name}` is not a step of the command"), name, steps(), "`-steps` lists them");
            }
            Symptom::OutputHas(text) => format!("the output does not have `{text}`"),
            Symptom::DiagnosticHas(text) => format!("no diagnostic has `{text}`"),
            Symptom::ChangedBy(name) => format!("`{name}` changes nothing"),
            Symptom::DiffersFrom(_) => "the two commands print the same code".to_owned(),
        };
        Diagnostic::error(Span::NONE, format!("the input does not show the symptom: {what}"))
    }
}

/// The words of an output, without what only repeats the command's target: any input would differ in that.
fn code(output: &str) -> impl Iterator<Item = &str> {
    let lines = output.lines().filter(|line| !line.starts_with("target "));
    let inner = |line| str::split_once(line, " = {").filter(|(head, _)| head.starts_with("attributes #"));
    let words = lines
        .map(move |line| inner(line).map_or(line, |(_, set)| set.trim_end_matches('}')))
        .flat_map(str::split_whitespace);
    let is_group = |word: &str| word.strip_prefix('#').is_some_and(|number| number.parse::<u32>().is_ok());
    words.filter(move |word| {
        !is_group(word) && !word.starts_with("\"target-cpu\"=") && !word.starts_with("\"target-features\"=")
    })
}
