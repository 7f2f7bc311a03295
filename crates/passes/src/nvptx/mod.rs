//! Passes for NVIDIA's GPUs.

use crate::Pass;

pub(crate) const PASSES: &[Pass] = &[
    // One line for each pass.
];
