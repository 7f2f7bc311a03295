//! Passes for every target.

mod always_inline;
mod dce;
mod expand_variadics;
mod global_dce;
pub(crate) mod infer_address_spaces;
pub(crate) mod inline;
pub(crate) mod structors;

use crate::Pass;

pub(crate) const PASSES: &[Pass] = &[
    // One line for each pass.
    expand_variadics::PASS,
    infer_address_spaces::PASS,
    dce::PASS,
    global_dce::PASS,
    always_inline::PASS,
];
