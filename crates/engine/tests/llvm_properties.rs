//! Properties of LLVM IR that has been mutated at random, from a fixed seed. `PROPTEST_CASES` makes the search longer.

mod mutation;

use lowgate_engine::protocol::{Report, Status};
use lowgate_engine::run_line;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

fn mutants() -> impl Strategy<Value = (String, String)> {
    mutation::mutants(mutation::file_tests("", "ll"))
}

fn is_refused_with_a_place(report: &Report) -> bool {
    report.status != Status::Ok && report.diagnostics.iter().any(|error| error.location.is_some())
}

/// Without `; preds =`, whose order is that of the uses in the text that was read.
fn without_comments(ir: &str) -> Vec<&str> {
    ir.lines().map(|line| line.split("; preds =").next().unwrap_or(line)).collect()
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..Config::default() })]

    #[test]
    fn printing_is_a_fixed_point((_, source) in mutants()) {
        // As in LLVM, a first reading may leave declarations that only a second one upgrades or removes.
        let first = run_line("opt -S", &source);
        if first.status == Status::Ok {
            let second = run_line("opt -S", &first.output);
            prop_assert_eq!(second.status, Status::Ok, "{:?}", second.diagnostics);
            let third = run_line("opt -S", &second.output);
            prop_assert_eq!(without_comments(&third.output), without_comments(&second.output));
            let bodies = |ir| without_comments(ir).into_iter().filter(|line| line.starts_with("  ")).count();
            prop_assert_eq!(bodies(&second.output), bodies(&first.output));
        }
    }

    #[test]
    fn a_cut_text_is_read_or_refused_with_a_place((_, source) in mutants(), end: Index) {
        let cut = &source[..source.floor_char_boundary(end.index(source.len() + 1))];
        let report = run_line("opt -S", cut);
        prop_assert!(report.status == Status::Ok || is_refused_with_a_place(&report), "{:?}", report.diagnostics);
    }

    #[test]
    fn passes_give_valid_output_or_an_error((command, source) in mutants()) {
        let report = run_line(&format!("{command} -verify-each"), &source);
        prop_assert!(report.diagnostics.iter().all(|error| !error.message.contains("left invalid IR")), "{:?}", report.diagnostics);
        if report.status == Status::Ok {
            let reread = run_line("opt -S", &report.output);
            prop_assert_eq!(reread.status, Status::Ok, "{:?}", reread.diagnostics);
        }
    }
}
