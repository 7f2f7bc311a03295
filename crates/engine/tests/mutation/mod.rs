//! Random edits of a text.

use proptest::prelude::*;
use proptest::sample::Index;

#[derive(Clone, Copy, Debug)]
enum Edit {
    Delete,
    Insert,
    /// By a piece that starts alike, which often keeps the text valid.
    Replace,
}

/// Edits lines, or else words and punctuation, using pieces of the same text.
fn mutate(text: &str, (edit, by_line, place, other): (Edit, bool, Index, Index)) -> String {
    let is_word = |c: char| c.is_alphanumeric() || "%@!#^_.".contains(c);
    let words = text.split_inclusive(|c| !is_word(c)).flat_map(|piece| {
        let (word, rest) = piece.split_at(piece.trim_end_matches(|c| !is_word(c)).len());
        [word, rest].into_iter().filter(|part| !part.is_empty())
    });
    let mut pieces: Vec<&str> = if by_line { text.split_inclusive('\n').collect() } else { words.collect() };
    let places: Vec<usize> = (0..pieces.len()).filter(|&at| !pieces[at].trim().is_empty()).collect();
    let Some(&at) = places.get(place.index(places.len().max(1))) else { return String::new() };
    let class = |piece: &str| piece.chars().next().map(|first| if first.is_ascii_digit() { '0' } else { first });
    let alike: Vec<&str> = pieces.iter().copied().filter(|piece| class(piece) == class(pieces[at])).collect();
    match edit {
        Edit::Delete => _ = pieces.remove(at),
        Edit::Insert => pieces.insert(at, *other.get(&pieces)),
        Edit::Replace => pieces[at] = *other.get(&alike),
    }
    pieces.concat()
}

/// One of `seeds`, with up to two edits of its text.
pub fn mutants(seeds: Vec<(String, String)>) -> impl Strategy<Value = (String, String)> {
    let edit = prop_oneof![1 => Just(Edit::Delete), 1 => Just(Edit::Insert), 3 => Just(Edit::Replace)];
    let edits = prop::collection::vec((edit, any::<bool>(), any::<Index>(), any::<Index>()), 0..3);
    (prop::sample::select(seeds), edits).prop_map(|((command, source), edits)| {
        (command, edits.into_iter().fold(source, |text, edit| mutate(&text, edit)))
    })
}

/// The command and the input of each file test in `folder` with this extension, in a fixed order.
pub fn file_tests(folder: &str, extension: &str) -> Vec<(String, String)> {
    let mut pending = vec![std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/filetests").join(folder)];
    let mut tests = Vec::new();
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|found| found == extension) {
            let text = std::fs::read_to_string(path).unwrap();
            let (command, source) = text.split_once(" Command: ").unwrap().1.split_once('\n').unwrap();
            tests.push((command.to_owned(), source.to_owned()));
        }
    }
    tests.sort();
    tests
}
