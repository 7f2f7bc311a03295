//! The playground's questions about a run: the IR after a step, its diff, its graph, and where each line came from.

mod align;
mod diff;
mod filter;
mod graph;
mod listing;
mod numbering;
mod outline;
mod session;
mod tally;
mod token;

use std::rc::Rc;

use lowgate_base::{HashMap, Item, Printed};
use lowgate_protocol::{Answer, Language, Listing, Mode, Query, Report, View, counterpart};

use self::diff::{Diff, Side};
use self::listing::Layout;
use self::numbering::Numbering;
use self::outline::Line;
use self::session::Session;
pub use self::tally::tally;
use crate::run::usage_report;
use crate::{Invocation, Lines};

/// Told what is about to be done, and how many of how many parts are done.
pub type Progress<'a> = &'a dyn Fn(&str, usize, usize);

/// The IR at one step.
#[derive(Default)]
struct Snapshot {
    printed: Printed,
    /// Why each divergent instruction is so.
    divergent: HashMap<Item, String>,
}

impl Snapshot {
    fn divergence(&self, line: &Line) -> Option<&str> {
        self.divergent.get(&line.mark?.item).map(String::as_str)
    }

    fn side(&self, view: &View, language: Language) -> Side<'_> {
        let lines = filter::apply(outline::lines(&self.printed, language), view, language);
        Side { lines, numbering: Numbering::of(&self.printed, language) }
    }
}

/// A source, and the runs of it that were last asked about.
#[derive(Default)]
pub struct Study {
    source: Rc<str>,
    /// By command line: the first command's and the compared one's.
    sessions: Vec<(String, Session)>,
}

impl Study {
    pub fn new(source: &str) -> Study {
        Study { source: source.into(), sessions: Vec::new() }
    }

    /// Answers `query`, with no listing for a graph, two for texts side by side, and else one.
    pub fn answer(&mut self, query: &Query, progress: Progress) -> (Answer, Vec<Listing>) {
        let source = self.source.clone();
        let lines = Lines::new(&source);
        let commands: Vec<&String> = [&query.command].into_iter().chain(&query.compare).collect();
        self.sessions.retain(|(command, _)| commands.contains(&command));
        let runs: Vec<_> = commands.iter().map(|command| self.session(command, &lines, progress)).collect();
        let (mut sessions, mut reports) = (Vec::new(), Vec::new());
        for run in runs {
            match run {
                Ok(session) => {
                    reports.push(session.report.clone());
                    sessions.push(session);
                }
                Err(report) => reports.push(*report),
            }
        }
        let mut reports = reports.into_iter();
        let mut answer =
            Answer { report: reports.next().unwrap_or_default(), compared: reports.next(), ..Answer::default() };
        let mut listings = Vec::new();
        if sessions.len() == commands.len() {
            answer.shown = sessions.iter().all(Session::has_ir);
            answer.digest = sessions[0].digest.clone();
            if answer.shown {
                let snapshots = self.snapshots(&mut sessions, &query.view, progress);
                listings = show(&snapshots, query, &lines, &mut answer);
            }
            self.sessions = commands.into_iter().cloned().zip(sessions).collect();
        }
        (answer, listings)
    }

    /// Takes out the session for `command`, or makes it.
    fn session(&mut self, command: &str, lines: &Lines, progress: Progress) -> Result<Session, Box<Report>> {
        if let Some(index) = self.sessions.iter().position(|(kept, _)| kept == command) {
            return Ok(self.sessions.remove(index).1);
        }
        let invocation = Invocation::from_line(command).map_err(|error| usage_report(&error))?;
        Ok(Session::new(invocation.command, &self.source, lines, progress))
    }

    /// The one text that `view` shows, or the two that it sets against each other.
    fn snapshots(&self, sessions: &mut [Session], view: &View, progress: Progress) -> Vec<Rc<Snapshot>> {
        let step = view.step.map_or(usize::MAX, usize::from);
        match (sessions, view.mode) {
            ([first, ..], Mode::Graph) | ([first], Mode::Text) => vec![first.snapshot(step, progress)],
            ([first], _) if step == 0 => {
                let printed = Printed { text: self.source.to_string(), marks: Vec::new() };
                vec![Rc::new(Snapshot { printed, ..Snapshot::default() }), first.snapshot(0, progress)]
            }
            ([first], _) => {
                vec![first.snapshot(view.step.map_or(0, |_| step - 1), progress), first.snapshot(step, progress)]
            }
            ([first, second, ..], _) => {
                let same_pass = |index| counterpart(&first.report.steps, index, &second.report.steps);
                let other =
                    step.checked_sub(1).map_or(0, |index| same_pass(index).map_or(usize::MAX, |index| index + 1));
                vec![first.snapshot(step, progress), second.snapshot(other, progress)]
            }
            ([], _) => Vec::new(),
        }
    }
}

fn show(snapshots: &[Rc<Snapshot>], query: &Query, source: &Lines, answer: &mut Answer) -> Vec<Listing> {
    let (view, language) = (&query.view, answer.report.language);
    let Some(last) = snapshots.last() else { return Vec::new() };
    let lines = outline::lines(&last.printed, language);
    answer.functions =
        outline::functions(&lines).into_iter().map(|range| lines[range.start].qualified_function()).collect();
    if view.mode == Mode::Graph {
        let lines = filter::apply(lines, view, language);
        let functions = outline::functions(&lines);
        let named = functions.iter().find(|range| Some(lines[range.start].qualified_function()) == view.function);
        let function = named.or(functions.first()).map(|range| &lines[range.clone()]);
        answer.graph = function.map(|function| graph::of(function, last, language));
        return Vec::new();
    }
    let lines = filter::apply(lines, view, language);
    let [first, _] = snapshots else { return vec![listing::plain(&lines, last, source)] };
    let diff = Diff::new(first.side(view, language), Side { lines, numbering: Numbering::of(&last.printed, language) });
    answer.change = Some(diff.change());
    let layout =
        Layout { split: view.mode != Mode::Unified, unfolded: (view.mode != Mode::Text).then_some(&query.unfolded) };
    listing::of_diff(&diff, [first, last], source, &layout)
}
