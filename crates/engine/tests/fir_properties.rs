//! Properties of FIR that has been mutated at random, from a fixed seed. `PROPTEST_CASES` makes the search longer.

mod mutation;

use lowgate_engine::protocol::Status;
use lowgate_engine::run_line;
use lowgate_passes::pipeline::CUDA_FORTRAN;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn mutants() -> impl Strategy<Value = (String, String)> {
    let generic = |(command, source): &(String, String)| {
        (command.clone(), run_line("fir-opt --mlir-print-op-generic", source).output)
    };
    let mut seeds = mutation::file_tests("cuda", "mlir");
    seeds.extend(seeds.iter().map(generic).filter(|seed| !seed.1.is_empty()).collect::<Vec<_>>());
    mutation::mutants(seeds)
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
