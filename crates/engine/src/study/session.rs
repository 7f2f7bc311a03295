//! A finished run that can show its IR after any step.
//!
//! It keeps no copies of the module. Runs are deterministic, so an earlier step is reached by running again.

use std::rc::Rc;

use lowgate_base::{Diagnostic, Span};
use lowgate_protocol::{Command, Outcome, Report, Status, link};

use super::{Progress, Snapshot};
use crate::{Lines, Run, Source};

/// Enough to walk back and forth between neighbouring diffs.
const KEPT_SNAPSHOTS: usize = 4;

pub(super) struct Session {
    pub report: Report,
    pub digest: String,
    command: Command,
    source: Rc<str>,
    /// A run that stands at some step.
    cursor: Run,
    /// By step, the most recently used last.
    snapshots: Vec<(usize, Rc<Snapshot>)>,
}

fn announce(run: &Run, progress: Progress) {
    if let Some(next) = run.steps.get(run.position) {
        progress(&next.pass.name, run.position + 1, run.steps.len() + 1);
    }
}

/// Keeps the errors, and as many other diagnostics as anyone reads in a page.
fn abridge(diagnostics: &mut Vec<Diagnostic>) {
    const KEPT: usize = 100;
    let (all, mut others) = (diagnostics.len(), 0..);
    diagnostics.retain(|found| found.is_error() || others.next() < Some(KEPT));
    if diagnostics.len() < all {
        let note = Diagnostic::note(Span::NONE, format!("and {} more", all - diagnostics.len()));
        diagnostics.push(note.with_help("`lowgate` in a terminal lists them all, with `-steps`"));
    }
}

impl Session {
    pub fn new(command: Command, source: &Rc<str>, lines: &Lines, progress: Progress) -> Session {
        progress("reading", 0, 1);
        let mut cursor = Run::through(&command, Source::new(Source::STDIN, source), &mut |run| announce(run, progress));
        cursor.steps.iter_mut().for_each(|step| abridge(&mut step.remarks));
        abridge(&mut cursor.diagnostics);
        let report = cursor.report(lines);
        let source = source.clone();
        let mut session = Session { report, digest: String::new(), command, source, cursor, snapshots: Vec::new() };
        if session.report.status == Status::Ok {
            progress("printing", 1, 1);
            session.digest = link::digest(&session.snapshot(usize::MAX, progress).printed.text);
        }
        session
    }

    pub fn has_ir(&self) -> bool {
        matches!(self.report.status, Status::Ok | Status::StepFailed)
    }

    fn restart(&mut self) {
        // Dropped first, so that two modules never stand side by side.
        self.cursor = Run::default();
        self.cursor = Run::start(&self.command, Source::new(Source::STDIN, &self.source));
    }

    /// The IR after `step`, or after the last one that went well.
    pub fn snapshot(&mut self, step: usize, progress: Progress) -> Rc<Snapshot> {
        let steps = &self.report.steps[..step.min(self.report.steps.len())];
        let step = steps.iter().rposition(|step| step.outcome == Outcome::Changed).map_or(0, |index| index + 1);
        let snapshot = match self.snapshots.iter().position(|&(kept, _)| kept == step) {
            Some(index) => self.snapshots.remove(index).1,
            None => Rc::new(self.take_snapshot(step, progress)),
        };
        self.snapshots.push((step, snapshot.clone()));
        self.snapshots.drain(..self.snapshots.len().saturating_sub(KEPT_SNAPSHOTS));
        snapshot
    }

    fn take_snapshot(&mut self, step: usize, progress: Progress) -> Snapshot {
        let later = self.cursor.steps.iter().skip(step);
        if later.into_iter().any(|step| matches!(step.outcome, Outcome::Changed | Outcome::Failed)) {
            progress("reading", 0, 1);
            self.restart();
        }
        while self.cursor.position < step {
            announce(&self.cursor, progress);
            self.cursor.advance_by(1);
        }
        let divergent = self.cursor.ir.as_ref().map(|ir| ir.divergence(&self.cursor.target)).unwrap_or_default();
        Snapshot { printed: self.cursor.print(true), divergent }
    }
}
