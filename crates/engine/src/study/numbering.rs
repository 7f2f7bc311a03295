//! Sees through the numbers that printers give to values, blocks and metadata, so that a diff shows only real change.

use std::hash::{BuildHasher, Hash, Hasher as _};

use lowgate_base::{HashMap, HashSet, Hasher, Printed};
use lowgate_protocol::Language;

use super::outline::Line;
use super::token::{is_numbered, tokens};

pub(super) fn hash(value: impl Hash) -> u64 {
    Hasher::default().hash_one(value)
}

/// A word of a line, as a diff compares it.
#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub offset: usize,
    pub text: &'a str,
    /// Equal for words that differ only by numbering.
    pub key: u64,
    /// Whether this is a value or a block whose name depends on its place.
    pub is_local: bool,
}

/// How one text is numbered.
pub(super) struct Numbering<'a> {
    language: Language,
    /// A digest of what each `!N`, `#N` and `#locN` stands for.
    contents: HashMap<&'a str, u64>,
}

fn is_table_entry(word: &str) -> bool {
    matches!(word.as_bytes()[0], b'!' | b'#')
        && (word == "#loc" || ["!", "#", "#loc"].iter().any(|prefix| is_numbered(word, prefix)))
}

impl<'a> Numbering<'a> {
    pub fn of(printed: &'a Printed, language: Language) -> Numbering<'a> {
        let definitions = printed.text.lines().map(|line| line.trim_prefix("attributes "));
        let contents = definitions.filter(|line| line.starts_with(['!', '#'])).filter_map(|line| {
            let mut words = tokens(line).map(|(_, word)| word);
            let name = words.next().filter(|name| is_table_entry(name))?;
            let mut hasher = Hasher::default().build_hasher();
            words.filter(|word| !is_table_entry(word)).for_each(|word| word.hash(&mut hasher));
            Some((name, hasher.finish()))
        });
        Numbering { language, contents: contents.collect() }
    }

    pub fn words<'t>(&self, text: &'t str) -> impl Iterator<Item = Word<'t>> {
        tokens(text).map(|(offset, word)| {
            let stem = self.local_stem(word, offset);
            let content = || is_table_entry(word).then(|| self.contents.get(word).copied())?;
            let key = stem.map(hash).or_else(content).unwrap_or_else(|| hash(word));
            Word { offset, text: word, key, is_local: stem.is_some() }
        })
    }

    /// What is left of a value's or block's name without its number, if the number can change.
    fn local_stem<'t>(&self, word: &'t str, offset: usize) -> Option<&'t str> {
        if offset > 0 && !word.starts_with(['%', '^']) {
            return None;
        }
        let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
        match (self.language, stem) {
            (Language::Llvm, "%" | "") => Some(stem),
            (Language::Mlir, "%" | "%arg" | "^bb") => Some(stem),
            // MLIR tells constants apart with a suffix, as in `%c0_i32_4`, and the first has none.
            (Language::Mlir, _) if word.starts_with('%') => Some(stem.strip_suffix('_').unwrap_or(word)),
            _ => None,
        }
    }

    /// Equal for lines of the same function that differ only by numbering or spacing.
    pub fn key(&self, line: &Line) -> u64 {
        let mut hasher = Hasher::default().build_hasher();
        line.scope().hash(&mut hasher);
        self.words(&line.text).for_each(|word| hasher.write_u64(word.key));
        hasher.finish()
    }
}

/// Which old names became which new ones, as the definitions on matching lines tell.
#[derive(Default)]
pub(super) struct Renaming {
    pairs: HashSet<(u64, u64)>,
    old: HashSet<u64>,
    new: HashSet<u64>,
}

fn identity(line: &Line, word: &Word) -> u64 {
    // A label is written `7:` where it is defined, and `%7` where it is used.
    hash((line.scope(), word.text.trim_start_matches('%')))
}

impl Renaming {
    /// Learns from two lines that are equal but for their numbers.
    pub fn learn(&mut self, line: &Line, old: &[Word], new: &[Word]) {
        let results = new.iter().take_while(|word| word.is_local || word.text == ",").count();
        let has_results = new.get(results).is_some_and(|word| matches!(word.text, "=" | ":"));
        let is_header = new.first().is_some_and(|word| word.text == "define" || word.text.starts_with('^'));
        let opens_region = line.text.ends_with('{');
        for (index, (old, new)) in old.iter().zip(new).enumerate().filter(|(_, (old, _))| old.is_local) {
            if has_results && index < results || is_header || opens_region && new.text.starts_with("%arg") {
                let pair = (identity(line, old), identity(line, new));
                self.pairs.insert(pair);
                self.old.insert(pair.0);
                self.new.insert(pair.1);
            }
        }
    }

    /// Whether `new` is known to name something else than `old` did.
    pub fn differs(&self, line: &Line, old: &Word, new: &Word) -> bool {
        old.is_local && {
            let pair = (identity(line, old), identity(line, new));
            !self.pairs.contains(&pair) && (self.old.contains(&pair.0) || self.new.contains(&pair.1))
        }
    }
}
