//! `lower`, `opt` and `fir-opt`.

use std::mem::ManuallyDrop;
use std::time::Instant;

use lowgate_base::Severity;
use lowgate_engine::{Invocation, Run, Source, StepRecord};

use crate::terminal::{self, Quoted};
use crate::{Exit, files};

/// The engine has no clock, so this flag is the command line's own.
pub const TIME_PASSES: &str = "time-passes";

pub fn run(words: &[String]) -> Exit {
    let mut words = words.to_vec();
    let is_timed =
        words.extract_if(.., |word| word.starts_with('-') && word.trim_start_matches('-') == TIME_PASSES).count() > 0;
    let Invocation { command, input, output, json } = Invocation::from_words(&words)?;
    let file = files::Input::open(input.as_deref())?;
    let text = file.text()?;
    let source = Source { name: file.name, text: &text, on_progress: &|| file.release() };
    let mut ends = Vec::new();
    let stopwatch: &mut dyn FnMut(&Run) = &mut |_| ends.push(Instant::now());
    let mut run = match (json || command.has("steps"), is_timed) {
        (true, true) => Run::through(&command, source, stopwatch),
        (true, false) => Run::unprinted(&command, source),
        (false, _) => Run::without_remarks(&command, source, is_timed.then_some(stopwatch)),
    };
    if is_timed {
        terminal::say(&times(&run, &ends));
    }
    if json {
        run.output = run.printed_output().unwrap_or_default();
        let report = run.into_report(source);
        let text = serde_json::to_string_pretty(&report).expect("a report is always JSON");
        return files::write(output.as_deref(), &(text + "\n")).map(|()| report.status.exit_code());
    }
    // The process is about to end, and freeing a large module takes a while.
    let run = ManuallyDrop::new(run);
    explain(&run, source);
    // The output may replace the input's file.
    drop(text);
    drop(file);
    if run.has_output() {
        files::write_pieces(output.as_deref(), |sink| run.write_output(sink))?;
    }
    Ok(run.status.exit_code())
}

/// `ends` has the time at which the source was read, and that at which each step ended.
fn times(run: &Run, ends: &[Instant]) -> String {
    let line = |(step, span): (&StepRecord, &[Instant])| {
        let milliseconds = (span[1] - span[0]).as_secs_f64() * 1000.0;
        format!("{milliseconds:>10.3} ms  {} ({})\n", step.pass.name, step.outcome.words())
    };
    run.steps.iter().zip(ends.windows(2)).map(line).collect()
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
