//! No text panics the reader of FIR, and what is printed can be read.

#![no_main]

use lowgate_engine::protocol::Status;
use lowgate_engine::run_line;

libfuzzer_sys::fuzz_target!(|source: &str| {
    let printed = run_line("fir-opt", source);
    if printed.status == Status::Ok {
        let reread = run_line("fir-opt", &printed.output);
        assert_eq!(reread.status, Status::Ok, "{:?}", reread.diagnostics);
    }
});
