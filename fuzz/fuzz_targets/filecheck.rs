//! No check file panics FileCheck. It is held against what follows its first blank line, or else against itself.

#![no_main]

use lowgate_filecheck::{Options, check};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (checks, input) = text.split_once("\n\n").unwrap_or((text, text));
    let options = Options { match_full_lines: text.len().is_multiple_of(4), ..Options::default() };
    for finding in check(checks, input, &options).unwrap_or_default() {
        assert!(finding.line.is_none_or(|line| line as usize <= input.split('\n').count()), "{finding:?}");
    }
});
