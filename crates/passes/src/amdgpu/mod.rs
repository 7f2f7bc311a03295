//! Passes for AMD's GPUs, both R600 and GCN.

use crate::Pass;

pub(crate) const PASSES: &[Pass] = &[
    // One line for each pass.
];
