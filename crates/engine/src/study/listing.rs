//! Lays lines and diffs out as the rows that the page shows.

use std::ops::Range;

use lowgate_base::HashMap;
use lowgate_protocol::{Listing, Row, RowKind};

use super::Snapshot;
use super::align::Hunk;
use super::diff::Diff;
use super::outline::Line;
use crate::Lines;
use crate::locate::utf16_len;

/// Unchanged lines kept around each change.
const CONTEXT: usize = 3;

/// A longer listing has no marks of divergence: unpacking their reasons would hold up typing.
const MOST_EXPLAINED_ROWS: usize = 20_000;

/// Gathers the rows of one pane.
struct Pane<'a> {
    listing: Listing,
    source: &'a Lines<'a>,
}

impl<'a> Pane<'a> {
    fn new(source: &'a Lines<'a>) -> Pane<'a> {
        Pane { listing: Listing::default(), source }
    }

    fn finished(mut self) -> Listing {
        if self.listing.rows.len() > MOST_EXPLAINED_ROWS {
            self.listing.divergent.clear();
        }
        self.listing
    }

    fn push(&mut self, text: &str, row: Row) {
        self.listing.text.push_str(text);
        self.listing.text.push('\n');
        self.listing.rows.push(row);
    }

    fn line(&mut self, line: &Line, snapshot: &Snapshot, kind: RowKind, words: &[Range<usize>]) {
        let index = self.listing.rows.len() as u32;
        let column = |offset| utf16_len(&line.text[..offset]);
        self.listing.words.extend(words.iter().map(|word| [index, column(word.start), column(word.end)]));
        self.listing.divergent.extend(snapshot.divergence(line).map(|why| (index, why.to_owned())));
        let origin = line.mark.map(|mark| mark.origin).unwrap_or_default();
        let source_line = if origin.span.is_none() { 0 } else { self.source.line(origin.span.start) };
        self.push(
            &line.text,
            Row { kind, line: line.number, source_line, made_by: origin.made_by, changed_by: origin.changed_by },
        );
    }
}

pub(super) fn plain(lines: &[Line], snapshot: &Snapshot, source: &Lines) -> Listing {
    let mut pane = Pane::new(source);
    pane.listing.text.reserve(lines.iter().map(|line| line.text.len() + 1).sum());
    lines.iter().for_each(|line| pane.line(line, snapshot, RowKind::Same, &[]));
    pane.finished()
}

pub(super) struct Layout<'a> {
    pub split: bool,
    /// The stretches to leave unfolded, or `None` for all.
    pub unfolded: Option<&'a [u32]>,
}

/// One listing for a unified diff, and two level ones for a split diff.
pub(super) fn of_diff(diff: &Diff, snapshots: [&Snapshot; 2], source: &Lines, layout: &Layout) -> Vec<Listing> {
    let panes = (0..=usize::from(layout.split)).map(|_| Pane::new(source)).collect();
    let mut writer = Writer { diff, snapshots, layout, panes };
    let (mut old, mut new) = (0, 0);
    for hunk in &diff.hunks {
        writer.unchanged(old, new..hunk.new.start, CONTEXT);
        writer.hunk(hunk);
        (old, new) = (hunk.old.end, hunk.new.end);
    }
    writer.unchanged(old, new..diff.new.lines.len(), 0);
    writer.panes.into_iter().map(Pane::finished).collect()
}

struct Writer<'a> {
    diff: &'a Diff<'a>,
    snapshots: [&'a Snapshot; 2],
    layout: &'a Layout<'a>,
    panes: Vec<Pane<'a>>,
}

impl Writer<'_> {
    fn old(&mut self, index: usize, kind: RowKind, words: &[Range<usize>]) {
        self.panes[0].line(&self.diff.old.lines[index], self.snapshots[0], kind, words);
    }

    fn new_line(&mut self, index: usize, kind: RowKind, words: &[Range<usize>]) {
        self.panes[usize::from(self.layout.split)].line(&self.diff.new.lines[index], self.snapshots[1], kind, words);
    }

    /// Writes the unchanged stretch `new`, which starts at `old` in the old text, keeping `tail` lines at its end.
    fn unchanged(&mut self, old: usize, new: Range<usize>, tail: usize) {
        let head = if self.panes.iter().all(|pane| pane.listing.rows.is_empty()) { 0 } else { CONTEXT };
        let hidden = new.start + head..new.end.saturating_sub(tail);
        let lines = &self.diff.new.lines;
        let folds = hidden.len() > CONTEXT
            && self.layout.unfolded.is_some_and(|open| !open.contains(&lines[hidden.start].number));
        for (from, to) in (old..).zip(new) {
            if folds && to == hidden.start {
                let function = lines.get(hidden.end).filter(|line| !line.function.is_empty());
                let place = function.map(|line| format!(" · @{}", line.function)).unwrap_or_default();
                let row = Row { kind: RowKind::Fold, line: lines[to].number, ..Row::default() };
                self.panes
                    .iter_mut()
                    .for_each(|pane| pane.push(&format!("{} unchanged lines{place}", hidden.len()), row));
            } else if !folds || !hidden.contains(&to) {
                if self.layout.split {
                    self.old(from, RowKind::Same, &[]);
                }
                self.new_line(to, RowKind::Same, &[]);
            }
        }
    }

    fn hunk(&mut self, hunk: &Hunk) {
        let edits = self.diff.edited_lines(hunk);
        let mut words: [HashMap<usize, Vec<Range<usize>>>; 2] = Default::default();
        for &(from, to) in &edits {
            let [removed, added] = self.diff.changed_words(from, to);
            words[0].insert(from, removed);
            words[1].insert(to, added);
        }
        // A split diff is levelled before each edited line, so that it stands beside its edit.
        let stops = edits.into_iter().filter(|_| self.layout.split).chain([(hunk.old.end, hunk.new.end)]);
        let (mut old, mut new) = (hunk.old.start, hunk.new.start);
        for (old_stop, new_stop) in stops {
            (old..old_stop).for_each(|at| self.old(at, RowKind::Removed, words[0].get(&at).map_or(&[], Vec::as_slice)));
            (new..new_stop)
                .for_each(|at| self.new_line(at, RowKind::Added, words[1].get(&at).map_or(&[], Vec::as_slice)));
            (old, new) = (old_stop, new_stop);
            let height = self.panes.iter().map(|pane| pane.listing.rows.len()).max().unwrap_or(0);
            for pane in &mut self.panes {
                (pane.listing.rows.len()..height)
                    .for_each(|_| pane.push("", Row { kind: RowKind::Filler, ..Row::default() }));
            }
        }
    }
}
