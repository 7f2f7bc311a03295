//! `lower`, `opt` and `fir-opt`.

use lowgate_base::Severity;
use lowgate_engine::{Invocation, Run, Source};
use lowgate_protocol::Status;

use crate::terminal::{self, Quoted};
use crate::{Exit, files};

pub fn run(words: &[String]) -> Exit {
    let Invocation { command, input, output, json } = Invocation::from_words(words)?;
    let text = files::read(input.as_deref())?;
    let source = Source::new(files::display_name(input.as_deref()), &text);
    let run = lowgate_engine::run(&command, source);
    let code = run.status.exit_code();
    if json {
        let report = serde_json::to_string_pretty(&run.into_report(source)).expect("a report is always JSON");
        files::write(output.as_deref(), &(report + "\n"))?;
        return Ok(code);
    }
    explain(&run, source);
    if run.status == Status::Ok && !command.has("disable-output") {
        files::write(output.as_deref(), &run.output)?;
    }
    // The process is about to end, and freeing a large module takes a while.
    std::mem::forget(run);
    Ok(code)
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
