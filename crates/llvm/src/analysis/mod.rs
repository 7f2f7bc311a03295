//! Facts about a module that passes share.

mod call_graph;
mod cfg;
mod cycles;
mod frontier;
mod known_bits;
mod pointers;
mod regions;
pub mod uniformity;

pub use call_graph::{CallGraph, Reach};
pub use cfg::{Cfg, Dominators, PostDominators};
pub use cycles::{Cycle, CycleId, Cycles};
pub use known_bits::KnownBits;
pub use regions::{Region, Regions};
