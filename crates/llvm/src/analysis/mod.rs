//! Facts about a module that passes share.

mod addresses;
mod alias;
mod call_graph;
mod cfg;
mod clobbers;
mod cycles;
mod escapes;
mod float_classes;
mod frontier;
mod implication;
mod interval;
mod known_bits;
mod limits;
mod pointers;
mod poison;
mod ranges;
mod regions;
mod rivals;
mod shortcuts;
mod speculation;
pub mod uniformity;

pub use alias::AliasRules;
pub use call_graph::{CallGraph, Reach};
pub use cfg::{Cfg, Dominators, PostDominators};
pub use clobbers::Clobbers;
pub use cycles::{Cycle, CycleId, Cycles, SomeBlocks};
pub(crate) use implication::{Comparison, follows_from};
pub(crate) use interval::Interval;
pub use known_bits::KnownBits;
pub(crate) use limits::choosing_predicate;
pub use ranges::Ranges;
pub use regions::{Region, Regions};
pub use shortcuts::Shortcuts;
