//! Facts about a module that passes share.

mod alias;
mod call_graph;
mod cfg;
mod clobbers;
mod cycles;
mod escapes;
mod frontier;
mod known_bits;
mod pointers;
mod poison;
mod ranges;
mod regions;
mod speculation;
pub mod uniformity;

pub use alias::AliasRules;
pub use call_graph::{CallGraph, Reach};
pub use cfg::{Cfg, Dominators, PostDominators};
pub use clobbers::Clobbers;
pub use cycles::{Cycle, CycleId, Cycles, SomeBlocks};
pub use known_bits::KnownBits;
pub use regions::{Region, Regions};
