//! Counts what each step did to the text.

use lowgate_base::{HashSet, Printed};
use lowgate_protocol::{Change, Outcome, Tally};

use super::diff::{Diff, Side};
use super::numbering::Numbering;
use super::outline;
use crate::{Invocation, Lines, Run, Source};

/// Runs `command` on `source`, printing after each step. A command or a source that is wrong gives no counts.
pub fn tally(command: &str, source: &str) -> Tally {
    let mut tally = Tally::default();
    let Ok(Invocation { command, .. }) = Invocation::from_line(command) else { return tally };
    let lines = Lines::new(source);
    let traced = |printed: &Printed| -> HashSet<u32> {
        let spans = printed.marks.iter().map(|mark| mark.origin.span).filter(|span| !span.is_none());
        spans.map(|span| lines.line(span.start)).collect()
    };
    let mut before = Printed::default();
    Run::through(&command, Source::new(Source::STDIN, source), &mut |run| match run.position.checked_sub(1) {
        None => (tally, before) = (Tally::default(), run.print(true)),
        Some(index) if run.steps[index].outcome == Outcome::Changed => {
            let after = run.print(true);
            let side = |printed| Side {
                lines: outline::lines(printed, run.language),
                numbering: Numbering::of(printed, run.language),
            };
            tally.changes.push(Diff::new(side(&before), side(&after)).change());
            tally.removals.extend(traced(&before).difference(&traced(&after)).map(|&line| (line, run.position as u16)));
            before = after;
        }
        Some(_) => tally.changes.push(Change::default()),
    });
    tally
}
