//! Passes for HSAIL.

mod always_inline;

use crate::Pass;

pub(crate) const PASSES: &[Pass] = &[
    // One line for each pass.
    always_inline::PASS,
];
