//! Facts about a module that passes share.

mod call_graph;
mod pointers;

pub use call_graph::{CallGraph, Reach};
