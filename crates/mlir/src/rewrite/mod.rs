//! MLIR's two rewrite drivers. Both do more than apply a pass's patterns, and that shows in the pass's output.

mod blocks;
mod conversion;
mod edges;
pub(crate) mod effects;
pub(crate) mod fold;
mod greedy;
mod merge;

pub use blocks::erase_unreachable;
pub use conversion::{Conversion, Legality};
pub use greedy::{Tidied, apply_greedily};
