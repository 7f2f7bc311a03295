//! Passes for R600 alone.

mod image_types;

use crate::Pass;

pub(crate) const PASSES: &[Pass] = &[
    // One line for each pass.
    image_types::PASS,
];
