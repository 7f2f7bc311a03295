//! Finds a pattern as POSIX would: the leftmost match, and of those the longest.
//!
//! `regex-lite` takes linear time, but prefers the first alternative and has no back-references. For the few patterns
//! where that matters, its match only tells where to look, and a search with a budget settles each part.

use std::cell::OnceCell;
use std::ops::Range;

use lowgate_base::HashSet;

use regex_lite::Regex;

use crate::ere::{self, Anchors};
use crate::input::{Clue, Input};

/// In bytes looked at, for one search.
const BUDGET: usize = 2_000_000;
const MOST_PARTS: usize = 1000;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    Text(String),
    /// In POSIX's syntax.
    Regex(String),
    /// What the part with this index matched.
    Repeat(usize),
}

impl Part {
    fn text(&self) -> Option<&str> {
        if let Part::Text(text) = self { Some(text) } else { None }
    }
}

/// Where each part matched.
pub(crate) type Match = Vec<Range<usize>>;

pub(crate) struct Search {
    pub parts: Vec<Part>,
    ignore_case: bool,
    /// With a group for each part. Plain text needs none.
    regex: Option<Regex>,
    /// For each part, the regex that matches it whole, by which of its ends are those of a line.
    exact: Vec<[OnceCell<Option<Regex>>; 4]>,
}

impl Search {
    pub fn new(parts: Vec<Part>, ignore_case: bool) -> Result<Search, String> {
        if parts.len() > MOST_PARTS {
            return Err(format!("the pattern has more than the limit of {MOST_PARTS} parts"));
        }
        let group = |part: &Part| match part {
            Part::Text(text) => Ok(format!("({})", regex_lite::escape(text))),
            Part::Regex(regex) => ere::translate(regex, Anchors::BOTH).map(|regex| format!("({regex})")),
            Part::Repeat(_) => Ok("(.*)".to_owned()),
        };
        let is_plain = !ignore_case && parts.iter().all(|part| matches!(part, Part::Text(_)));
        let compiled = || ere::compile(&parts.iter().map(group).collect::<Result<String, _>>()?, ignore_case);
        let regex = if is_plain { None } else { Some(compiled()?) };
        Ok(Search { exact: parts.iter().map(|_| Default::default()).collect(), parts, ignore_case, regex })
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().filter_map(Part::text)
    }

    /// Its fixed text, which is what a near miss is measured against.
    pub fn example(&self) -> String {
        self.texts().collect()
    }

    /// Whether all its matches are of one length.
    pub fn is_text(&self) -> bool {
        self.texts().count() == self.parts.len()
    }

    fn clue(&self, input: &Input) -> Option<Clue> {
        let mut clues = Vec::new();
        for run in self.parts.chunk_by(|a, b| a.text().and(b.text()).is_some()) {
            clues.extend(match run {
                [Part::Regex(regex)] => ere::clue(&mut regex.as_str(), input),
                _ => Some(vec![run.iter().filter_map(Part::text).collect()]),
            });
        }
        input.rarest(clues)
    }

    /// The match is counted from the start of `within`.
    pub fn find(&self, input: &Input, within: Range<usize>) -> Result<Option<Match>, String> {
        let text = &input.text[within.clone()];
        let next = |wanted: &str, from| Some(input.find(wanted, within.start + from..within.end)? - within.start);
        let line = |at| {
            let line = input.line_around(within.start + at);
            line.start.saturating_sub(within.start)..line.end.min(within.end) - within.start
        };
        let Some(regex) = &self.regex else {
            let place = |start| {
                let ranges = self.texts().scan(start, |at, part| Some(std::mem::replace(at, *at + part.len())..*at));
                ranges.collect()
            };
            return Ok(next(&self.example(), 0).map(place));
        };
        let spans_lines = self.parts.iter().any(|part| match part {
            Part::Text(text) => text.contains('\n'),
            Part::Regex(regex) => ere::may_span_lines(regex),
            Part::Repeat(_) => false,
        });
        // Each text of the clue, with where it was last found.
        let mut sightings: Option<Vec<_>> =
            self.clue(input).map(|clue| clue.into_iter().map(|text| (next(&text, 0), text)).collect());
        let (mut from, mut budget) = (0, BUDGET);
        while from <= text.len() {
            let mut end = text.len();
            if let Some(Part::Text(first)) = self.parts.first() {
                let Some(at) = next(first, from) else { break };
                from = at;
            }
            if let Some(sightings) = &mut sightings {
                for (at, text) in sightings.iter_mut().filter(|(at, _)| at.is_some_and(|at| at < from)) {
                    *at = next(text, from);
                }
                let Some(at) = sightings.iter().filter_map(|&(at, _)| at).min() else { break };
                if !spans_lines {
                    (from, end) = (from.max(line(at).start), line(at).end);
                }
            }
            let Some(groups) = regex.captures_at(&text[..end], from) else {
                from = end + 1;
                continue;
            };
            let rough: Match = groups.iter().skip(1).flatten().map(|group| group.range()).collect();
            if !self.needs_settling() {
                return Ok(Some(rough));
            }
            let (start, limit) = (rough[0].start, line(rough[rough.len() - 1].end).end);
            let (path, seen) = (Vec::new(), HashSet::default());
            let mut settling = Settling { search: self, text, limit, budget: &mut budget, path, seen, best: None };
            settling.spend(limit - start)?;
            settling.extend(start)?;
            if settling.best.is_some() {
                return Ok(settling.best);
            }
            from = start + text[start..].chars().next().map_or(1, char::len_utf8);
        }
        Ok(None)
    }

    fn has_repeat(&self) -> bool {
        self.parts.iter().any(|part| matches!(part, Part::Repeat(_)))
    }

    fn needs_settling(&self) -> bool {
        self.has_repeat()
            || self.parts.iter().any(|part| matches!(part, Part::Regex(regex) if regex.contains(['|', '?'])))
    }
}

/// Tries the ways to match from one place, each part at its longest first.
struct Settling<'a> {
    search: &'a Search,
    text: &'a str,
    limit: usize,
    budget: &'a mut usize,
    path: Match,
    seen: HashSet<(usize, usize)>,
    best: Option<Match>,
}

impl Settling<'_> {
    fn spend(&mut self, bytes: usize) -> Result<(), String> {
        *self.budget = self.budget.checked_sub(bytes + 1).ok_or("the pattern can match in too many ways to try")?;
        Ok(())
    }

    fn best_end(&self) -> Option<usize> {
        Some(self.best.as_ref()?.last()?.end)
    }

    fn has_at(&self, at: usize, wanted: &str) -> bool {
        let found = self.text.get(at..at + wanted.len());
        found.is_some_and(|found| found == wanted || self.search.ignore_case && found.eq_ignore_ascii_case(wanted))
    }

    fn extend(&mut self, at: usize) -> Result<(), String> {
        let (search, text, index) = (self.search, self.text, self.path.len());
        if !search.has_repeat() && !self.seen.insert((index, at)) {
            return Ok(());
        }
        let wanted = match search.parts.get(index) {
            None => {
                if Some(at) > self.best_end() {
                    self.best = Some(self.path.clone());
                }
                return Ok(());
            }
            Some(Part::Text(wanted)) => wanted,
            Some(Part::Repeat(earlier)) => &text[self.path[*earlier].clone()],
            Some(Part::Regex(regex)) => return self.extend_by_regex(regex, at),
        };
        if self.has_at(at, wanted) { self.take(at..at + wanted.len()) } else { Ok(()) }
    }

    fn take(&mut self, range: Range<usize>) -> Result<(), String> {
        self.path.push(range.clone());
        self.extend(range.end)?;
        self.path.pop();
        Ok(())
    }

    fn extend_by_regex(&mut self, regex: &str, at: usize) -> Result<(), String> {
        let (search, text, index) = (self.search, self.text, self.path.len());
        let next = search.parts.get(index + 1).and_then(Part::text).unwrap_or_default();
        self.spend(self.limit.saturating_sub(at))?;
        for end in (at..=self.limit).rev() {
            if self.best_end() == Some(self.limit) {
                break;
            }
            if !self.has_at(end, next) {
                continue;
            }
            self.spend(end - at)?;
            let anchors = Anchors {
                start: at == 0 || text[..at].ends_with('\n'),
                end: text.as_bytes().get(end).is_none_or(|&next| next == b'\n'),
            };
            let whole =
                search.exact[index][usize::from(anchors.start) * 2 + usize::from(anchors.end)].get_or_init(|| {
                    ere::compile(&format!(r"\A{}\z", ere::translate(regex, anchors).ok()?), search.ignore_case).ok()
                });
            if whole.as_ref().is_some_and(|whole| whole.is_match(&text[at..end])) {
                self.take(at..end)?;
            }
        }
        Ok(())
    }
}
