//! Passes for every target.

pub(crate) mod infer_address_spaces;
mod dce;
mod global_dce;
pub(crate) mod structors;
pub(crate) mod inline;
mod always_inline;

use crate::Pass;

pub(crate) const PASSES: &[Pass] = &[
    // One line for each pass.
    infer_address_spaces::PASS,
    dce::PASS,
    global_dce::PASS,
    always_inline::PASS,
];
