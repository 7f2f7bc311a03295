//! `lower`, `opt` and `fir-opt`.

use std::mem::ManuallyDrop;

use lowgate_base::Severity;
use lowgate_engine::{Invocation, Run, Source};

use crate::terminal::{self, Quoted};
use crate::{Exit, files};

pub fn run(words: &[String]) -> Exit {
    let Invocation { command, input, output, json } = Invocation::from_words(words)?;
    let file = files::Input::open(input.as_deref())?;
    let text = file.text()?;
    let source = Source { name: file.name, text: &text, on_progress: &|| file.release() };
    if json {
        let report = lowgate_engine::run(&command, source).into_report(source);
        let text = serde_json::to_string_pretty(&report).expect("a report is always JSON");
        return files::write(output.as_deref(), &(text + "\n")).map(|()| report.status.exit_code());
    }
    // The process is about to end, and freeing a large module takes a while.
    let run = ManuallyDrop::new(Run::unprinted(&command, source));
    explain(&run, source);
    // The output may replace the input's file.
    drop(text);
    drop(file);
    if run.has_output() {
        files::write_pieces(output.as_deref(), |sink| run.write_output(sink))?;
    }
    Ok(run.status.exit_code())
}

fn explain(run: &Run, source: Source) {
    terminal::say(&run.printout);
    let lists_steps = run.command.has("steps");
    if !lists_steps && run.diagnostics.is_empty() {
        return;
    }
    let quoted = Quoted::new(source);
    for step in run.steps.iter().filter(|_| lists_steps) {
        let reason = step.reason.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default();
        terminal::say(&format!("{:<38} {}{reason}\n", step.pass.name, step.outcome.words()));
        let remarks = step.remarks.iter().filter(|remark| remark.severity == Severity::Remark);
        remarks.for_each(|remark| terminal::show(remark, Some(&quoted)));
    }
    run.diagnostics.iter().for_each(|diagnostic| terminal::show(diagnostic, Some(&quoted)));
}
