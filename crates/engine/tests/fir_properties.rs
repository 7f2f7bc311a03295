//! Properties of FIR that has been mutated at random, from a fixed seed. `PROPTEST_CASES` makes the search longer.

use std::path::Path;

use lowgate_engine::protocol::Status;
use lowgate_engine::run_line;
use lowgate_passes::pipeline::CUDA_FORTRAN;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

/// The inputs of the CUDA Fortran file tests, each with its command.
fn seeds() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/filetests/cuda");
    let entries = |folder: &Path| folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect::<Vec<_>>();
    let mut paths: Vec<_> = entries(&root).iter().flat_map(|folder| entries(folder)).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "mlir"));
    paths.sort();
    let split = |text: String| {
        let (header, source) = text.split_once('\n').unwrap();
        (header.strip_prefix("// Command: ").unwrap().to_owned(), source.to_owned())
    };
    paths.iter().map(|path| split(std::fs::read_to_string(path).unwrap())).collect()
}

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

fn mutants() -> impl Strategy<Value = (String, String)> {
    let edit = prop_oneof![1 => Just(Edit::Delete), 1 => Just(Edit::Insert), 3 => Just(Edit::Replace)];
    let edits = prop::collection::vec((edit, any::<bool>(), any::<Index>(), any::<Index>()), 0..3);
    let generic = |(command, source): &(String, String)| {
        (command.clone(), run_line("fir-opt --mlir-print-op-generic", source).output)
    };
    let mut seeds = seeds();
    seeds.extend(seeds.iter().map(generic).filter(|seed| !seed.1.is_empty()).collect::<Vec<_>>());
    (prop::sample::select(seeds), edits).prop_map(|((command, source), edits)| {
        (command, edits.into_iter().fold(source, |text, edit| mutate(&text, edit)))
    })
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Config::default() })]

    #[test]
    fn printing_is_a_fixed_point((_, source) in mutants()) {
        for command in ["fir-opt", "fir-opt --mlir-print-op-generic"] {
            let first = run_line(command, &source);
            if first.status == Status::Ok {
                let second = run_line(command, &first.output);
                prop_assert_eq!(&second.output, &first.output, "{:?}", second.diagnostics);
            }
        }
    }

    #[test]
    fn passes_give_valid_output_or_an_error((command, source) in mutants()) {
        let flags = CUDA_FORTRAN.iter().take_while(|stage| !stage.pass.ends_with("llvm")).map(|stage| format!(" --{}", stage.pass));
        for command in [&command, &flags.fold("fir-opt".to_owned(), |line, flag| line + &flag)] {
            let report = run_line(command, &source);
            if report.status == Status::Ok {
                let reread = run_line("fir-opt", &report.output);
                prop_assert_eq!(reread.status, Status::Ok, "{}: {:?}", command, reread.diagnostics);
            } else {
                prop_assert!(report.diagnostics.iter().any(|error| error.location.is_some()), "{:?}", report.diagnostics);
            }
        }
    }
}
