//! Compares two printed modules line by line and word by word.

use std::ops::Range;

use lowgate_base::HashMap;
use lowgate_protocol::Change;

use super::align::{Hunk, hunks, matches};
use super::numbering::{Numbering, Renaming, Word, hash};
use super::outline::{self, Line};

/// One of the two texts.
pub(super) struct Side<'a> {
    pub lines: Vec<Line<'a>>,
    pub numbering: Numbering<'a>,
}

impl Side<'_> {
    fn words(&self, index: usize) -> Vec<Word<'_>> {
        self.numbering.words(&self.lines[index].text).collect()
    }
}

pub(super) struct Diff<'a> {
    pub old: Side<'a>,
    pub new: Side<'a>,
    pub hunks: Vec<Hunk>,
    renaming: Renaming,
}

impl<'a> Diff<'a> {
    pub fn new(mut old: Side<'a>, new: Side<'a>) -> Diff<'a> {
        old.lines = in_order_of(old.lines, &new.lines);
        let keys = |side: &Side| side.lines.iter().map(|line| side.numbering.key(line)).collect::<Vec<_>>();
        let hunks = hunks(&keys(&old), &keys(&new));
        let mut diff = Diff { old, new, hunks, renaming: Renaming::default() };
        diff.find_changed_operands();
        diff
    }

    /// Adds the lines that looked the same without their numbers, but use another value than they did.
    fn find_changed_operands(&mut self) {
        let (old, new) = (&self.old, &self.new);
        let pairs: Vec<_> =
            matches(&self.hunks, old.lines.len()).filter(|&(_, to)| !new.lines[to].function.is_empty()).collect();
        let mut changed = Vec::new();
        for function in pairs.chunk_by(|a, b| new.lines[a.1].scope() == new.lines[b.1].scope()) {
            let ((first_old, first_new), (last_old, last_new)) = (function[0], function[function.len() - 1]);
            let is_whole = last_old - first_old + 1 == function.len() && last_new - first_new + 1 == function.len();
            if is_whole && function.iter().all(|&(from, to)| old.lines[from].text == new.lines[to].text) {
                continue;
            }
            let words: Vec<_> = function.iter().map(|&(from, to)| (old.words(from), new.words(to))).collect();
            for (&(_, to), (before, after)) in function.iter().zip(&words) {
                self.renaming.learn(&new.lines[to], before, after);
            }
            for (&(from, to), (before, after)) in function.iter().zip(&words) {
                if before.iter().zip(after).any(|(before, after)| self.renaming.differs(&new.lines[to], before, after))
                {
                    changed.push(Hunk { old: from..from + 1, new: to..to + 1 });
                }
            }
        }
        self.hunks.extend(changed);
        lowgate_base::sort_by_key(&mut self.hunks, |hunk| (hunk.old.start, hunk.new.start));
        self.hunks.dedup_by(|next, hunk| {
            let touches = hunk.old.end == next.old.start && hunk.new.end == next.new.start;
            if touches {
                (hunk.old.end, hunk.new.end) = (next.old.end, next.new.end);
            }
            touches
        });
    }

    pub fn change(&self) -> Change {
        let count = |length: fn(&Hunk) -> usize| self.hunks.iter().map(length).sum::<usize>() as u32;
        Change { added: count(|hunk| hunk.new.len()), removed: count(|hunk| hunk.old.len()) }
    }

    /// The lines of a hunk that are edits of each other, in order.
    pub fn edited_lines(&self, hunk: &Hunk) -> Vec<(usize, usize)> {
        /// How far ahead a line's counterpart is looked for.
        const REACH: usize = 24;
        if hunk.old.is_empty() || hunk.new.is_empty() {
            return Vec::new();
        }
        let candidates: Vec<Vec<u64>> = hunk.new.clone().map(|index| telling_words(&self.new.words(index))).collect();
        let mut next = 0;
        let pairs = hunk.old.clone().filter_map(|index| {
            let words = telling_words(&self.old.words(index));
            let scores = candidates.iter().enumerate().skip(next).take(REACH).rev();
            let (best, score) =
                scores.map(|(at, other)| (at, likeness(&words, other))).max_by_key(|&(_, score)| score)?;
            (score >= 50).then(|| {
                next = best + 1;
                (index, hunk.new.start + best)
            })
        });
        pairs.collect()
    }

    /// The byte ranges that differ between an old line and its edit, in each.
    pub fn changed_words(&self, from: usize, to: usize) -> [Vec<Range<usize>>; 2] {
        let (old, new) = (self.old.words(from), self.new.words(to));
        let keys = |words: &[Word]| words.iter().map(|word| word.key).collect::<Vec<_>>();
        let mut changed = hunks(&keys(&old), &keys(&new));
        let operands: Vec<Hunk> = matches(&changed, old.len())
            .filter(|&(before, after)| self.renaming.differs(&self.new.lines[to], &old[before], &new[after]))
            .map(|(before, after)| Hunk { old: before..before + 1, new: after..after + 1 })
            .collect();
        changed.extend(operands);
        let bytes =
            |words: &[Word]| Some(words.first()?.offset..words.last().map(|last| last.offset + last.text.len())?);
        [
            changed.iter().filter_map(|hunk| bytes(&old[hunk.old.clone()])).collect(),
            changed.iter().filter_map(|hunk| bytes(&new[hunk.new.clone()])).collect(),
        ]
    }
}

/// The keys of all words but punctuation, sorted.
fn telling_words(words: &[Word]) -> Vec<u64> {
    let is_telling = |word: &&Word| word.text.len() > 1 || word.text.as_bytes()[0].is_ascii_alphanumeric();
    let mut keys: Vec<u64> = words.iter().filter(is_telling).map(|word| word.key).collect();
    lowgate_base::sort_unstable(&mut keys);
    keys.dedup();
    keys
}

/// The share of words that two sorted sets have in common, in percent.
fn likeness(old: &[u64], new: &[u64]) -> usize {
    200 * old.iter().filter(|key| new.binary_search(key).is_ok()).count() / (old.len() + new.len()).max(1)
}

/// Puts the functions of `old` in the order that they have in `new`. A pass that changes a signature makes a new
/// function at the module's end, and that move would hide the change.
fn in_order_of<'a>(old: Vec<Line<'a>>, new: &[Line]) -> Vec<Line<'a>> {
    let places: HashMap<_, usize> = units(new).map(|(name, range)| (name, range.start)).collect();
    let mut moved: Vec<_> = units(&old).filter_map(|(name, range)| Some((*places.get(&name)?, range))).collect();
    let slots = moved.clone();
    lowgate_base::sort_by_key(&mut moved, |&(place, _)| place);
    if moved == slots {
        return old;
    }
    let (mut lines, mut at) = (Vec::with_capacity(old.len()), 0);
    for ((_, slot), (_, function)) in slots.into_iter().zip(moved) {
        lines.extend_from_slice(&old[at..slot.start]);
        lines.extend_from_slice(&old[function]);
        at = slot.end;
    }
    lines.extend_from_slice(&old[at..]);
    lines
}

/// Each function, defined or declared, with the comment above it, under a digest of its name.
fn units<'a>(lines: &'a [Line]) -> impl Iterator<Item = (u64, Range<usize>)> + 'a {
    let mut end = 0;
    lines.chunk_by(|a, b| !a.function.is_empty() && a.scope() == b.scope()).filter_map(move |chunk| {
        let start = end;
        end += chunk.len();
        let name = match chunk[0].scope() {
            (_, "") => ("", outline::symbol(chunk[0].text.strip_prefix("declare ")?)?),
            scope => scope,
        };
        let has_comment = start > 0 && lines[start - 1].text.starts_with("; Function Attrs");
        Some((hash(name), start - usize::from(has_comment)..end))
    })
}

#[cfg(test)]
mod tests {
    use lowgate_base::Printed;
    use lowgate_protocol::Language;

    use super::*;

    /// The removed and the added lines.
    fn differences(old: &str, new: &str, language: Language) -> Vec<String> {
        let [old, new] = [old, new].map(|text| Printed { text: text.to_owned(), marks: Vec::new() });
        let side =
            |printed| Side { lines: outline::lines(printed, language), numbering: Numbering::of(printed, language) };
        let diff = Diff::new(side(&old), side(&new));
        let signed =
            |sign, lines: &[Line]| lines.iter().map(|line| format!("{sign}{}", line.text.trim())).collect::<Vec<_>>();
        let hunk = |hunk: &Hunk| {
            [signed('-', &diff.old.lines[hunk.old.clone()]), signed('+', &diff.new.lines[hunk.new.clone()])]
        };
        diff.hunks.iter().flat_map(hunk).flatten().collect()
    }

    #[test]
    fn renumbering_is_no_change_but_another_operand_is() {
        let old = "define i32 @f(i32 %0) {\n  %2 = mul i32 %0, 1\n  %3 = add i32 %2, 4, !a !1\n  ret i32 %3\n}\n!0 = !{i8 0}\n!1 = !{i8 1}";
        let new = "define i32 @f(i32 %0) {\n  %2 = add i32 %0, 4, !a !0\n  ret i32 %2\n}\n!0 = !{i8 1}";
        let expected =
            ["-%2 = mul i32 %0, 1", "-%3 = add i32 %2, 4, !a !1", "+%2 = add i32 %0, 4, !a !0", "-!0 = !{i8 0}"];
        assert_eq!(differences(old, new, Language::Llvm), expected);
    }

    #[test]
    fn swapped_operands_are_a_change() {
        let text = |operands| format!("define i32 @f(i32 %0, i32 %1) {{\n  %3 = sub i32 {operands}\n}}");
        assert_eq!(differences(&text("%0, %1"), &text("%1, %0"), Language::Llvm).len(), 2);
    }

    #[test]
    fn a_moved_function_shows_only_its_edit() {
        let (f, g) = ("define void @f() {\n  ret void\n}\n", "; Function Attrs: cold\ndeclare void @g()\n");
        let found = differences(&format!("{f}{g}"), &format!("{g}{}", f.replace("()", "(i8 %a)")), Language::Llvm);
        assert_eq!(found, ["-define void @f() {", "+define void @f(i8 %a) {"]);
    }

    #[test]
    fn mlir_constants_keep_their_identity_without_their_suffix() {
        let old = "func.func @f() {\n  %0 = a.x\n  %c1_i32_0 = arith.constant 1 : i32\n  %1 = a.y %c1_i32_0\n}";
        let new = "func.func @f() {\n  %c1_i32 = arith.constant 1 : i32\n  %0 = a.y %c1_i32\n}";
        assert_eq!(differences(old, new, Language::Mlir), ["-%0 = a.x"]);
    }
}
