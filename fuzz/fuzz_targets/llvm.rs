//! No text panics the reader of LLVM IR, what is printed can be read, and no pipeline leaves invalid IR.

#![no_main]

use lowgate_engine::protocol::Status;
use lowgate_engine::run_line;

libfuzzer_sys::fuzz_target!(|source: &str| {
    let printed = run_line("opt -S", source);
    if printed.status == Status::Ok {
        let reread = run_line("opt -S", &printed.output);
        assert_eq!(reread.status, Status::Ok, "{:?}", reread.diagnostics);
        for triple in ["amdgcn-amd-amdhsa", "r600", "nvptx64"] {
            let errors = run_line(&format!("lower -mtriple={triple}"), source).diagnostics;
            assert!(errors.iter().all(|error| !error.message.contains("left invalid IR")), "{errors:?}");
        }
    }
});
