//! Facts about a module that passes share.

mod call_graph;
mod known_bits;
mod pointers;

pub use call_graph::{CallGraph, Reach};
pub use known_bits::KnownBits;
mod cfg;

pub use cfg::{Cfg, Dominators, PostDominators};
