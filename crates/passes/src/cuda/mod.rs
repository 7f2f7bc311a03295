//! flang's passes for CUDA Fortran, on FIR.

use crate::Pass;

pub(crate) const PASSES: &[Pass] = &[
    // One line for each pass.
];
