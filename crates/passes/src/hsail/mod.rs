//! Passes for HSAIL.

use crate::Pass;

pub(crate) const PASSES: &[Pass] = &[
    // One line for each pass.
];
