//! Passes for R600 alone.

use crate::Pass;

pub(crate) const PASSES: &[Pass] = &[
    // One line for each pass.
];
