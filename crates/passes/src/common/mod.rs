//! Passes for every target.

use crate::Pass;

pub(crate) const PASSES: &[Pass] = &[
    // One line for each pass.
];
