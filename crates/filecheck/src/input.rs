//! The text that is checked. Once it has been searched many times over, it is indexed.

use std::borrow::Cow;
use std::cell::{Cell, OnceCell};
use std::hash::BuildHasher;
use std::ops::Range;

use lowgate_base::Hasher;
use lowgate_base::graph::{Adjacency, Graph};
use memchr::memmem;

/// Indexing takes about as long as so many searches of the whole text.
const SEARCHES_BEFORE_INDEX: u64 = 100;
/// Runs of 1, 2, 4, 8 and 16 bytes are indexed.
const WIDTHS: usize = 5;

/// Texts of which every match of a pattern holds one.
pub(crate) type Clue = Vec<String>;

pub(crate) struct Input<'a> {
    pub text: &'a str,
    ignore_case: bool,
    /// In lower case, if case is ignored.
    searched: Cow<'a, str>,
    newlines: Vec<usize>,
    bytes_passed: Cell<u64>,
    /// For each width, where the runs with each hash begin.
    runs: [OnceCell<Adjacency>; WIDTHS],
}

fn folded(text: &str, ignore_case: bool) -> Cow<'_, str> {
    if ignore_case { text.to_ascii_lowercase().into() } else { text.into() }
}

impl<'a> Input<'a> {
    pub fn new(text: &'a str, ignore_case: bool) -> Input<'a> {
        let (searched, newlines) = (folded(text, ignore_case), memchr::memchr_iter(b'\n', text.as_bytes()).collect());
        Input { text, ignore_case, searched, newlines, bytes_passed: Cell::new(0), runs: Default::default() }
    }

    /// Counted from 1.
    pub fn line(&self, offset: usize) -> u32 {
        self.newlines.partition_point(|&newline| newline < offset) as u32 + 1
    }

    /// Without its newline.
    pub fn line_around(&self, offset: usize) -> Range<usize> {
        let index = self.line(offset) as usize - 1;
        let start = index.checked_sub(1).map_or(0, |before| self.newlines[before] + 1);
        start..self.newlines.get(index).copied().unwrap_or(self.text.len())
    }

    fn is_indexed(&self) -> bool {
        self.bytes_passed.get() > SEARCHES_BEFORE_INDEX * self.text.len() as u64
    }

    /// The one that promises the fewest occurrences.
    pub fn rarest(&self, clues: Vec<Clue>) -> Option<Clue> {
        let clues = clues.into_iter().filter(|clue| !clue.iter().any(String::is_empty));
        let count = |text: &String| self.rarest_run(folded(text, self.ignore_case).as_bytes()).1.len();
        match self.is_indexed() {
            true => clues.min_by_key(|clue| clue.iter().map(count).sum::<usize>()),
            false => clues.max_by_key(|clue| clue.iter().map(String::len).min()),
        }
    }

    /// Where `wanted` first occurs.
    pub fn find(&self, wanted: &str, within: Range<usize>) -> Option<usize> {
        let wanted = folded(wanted, self.ignore_case);
        let (wanted, text) = (wanted.as_bytes(), &self.searched.as_bytes()[..within.end]);
        if wanted.is_empty() || !self.is_indexed() {
            let found = memmem::find(&text[within.start..], wanted);
            self.bytes_passed.update(|passed| passed + found.map_or(within.len(), |at| at + wanted.len()) as u64);
            return found.map(|at| within.start + at);
        }
        let (skipped, places) = self.rarest_run(wanted);
        let places = &places[places.partition_point(|&place| (place as usize) < within.start + skipped)..];
        let starts = places.iter().map(|&place| place as usize - skipped);
        starts.take_while(|&start| start < within.end).find(|&start| text[start..].starts_with(wanted))
    }

    /// An offset into `wanted`, and all places in the text at which its bytes from there on may stand.
    fn rarest_run(&self, wanted: &[u8]) -> (usize, &[u32]) {
        let (level, buckets) = ((wanted.len().ilog2() as usize).min(WIDTHS - 1), self.text.len() / 2 + 1);
        let bucket = |run: &[u8]| (((Hasher::default().hash_one(run) >> 32) * buckets as u64) >> 32) as u32;
        let index = self.runs[level].get_or_init(|| {
            Adjacency::from_edges(buckets, self.searched.as_bytes().windows(1 << level).map(bucket).zip(0..))
        });
        let runs = wanted.windows(1 << level).map(|run| index.successors(bucket(run)));
        runs.enumerate().min_by_key(|(_, places)| places.len()).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn the_index_finds_what_a_search_does(
            text in "[abB\n]{40,200}", part in (0..20usize, 0..20usize), tail in "b?", ends in (0..40usize, 0..20usize),
            ignore_case: bool,
        ) {
            let (wanted, input) = (text[part.0..][..part.1].to_owned() + &tail, Input::new(&text, ignore_case));
            let within = ends.0..(text.len() - ends.1).max(ends.0);
            let searched = input.find(&wanted, within.clone());
            input.bytes_passed.set(u64::MAX / 2);
            prop_assert_eq!(input.find(&wanted, within), searched);
        }
    }
}
