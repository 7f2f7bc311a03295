//! The editing API. It keeps use lists, unique names, debug records and origins right, and notes each change.

mod assumptions;
mod blocks;
mod builder;
mod clone;
mod dead_code;
mod declaration_order;
mod edges;
mod entry_index;
mod expand;
mod globals;
mod instructions;
mod locations;
mod names;
mod phis;
mod replace;
mod salvage;
mod scopes;
mod ssa;
mod terminators;
mod used_lists;

pub use builder::Builder;
pub use clone::{NodeCloner, ValueMap};
pub(crate) use declaration_order::DeclarationOrder;
pub(crate) use entry_index::EntryIndex;
pub use instructions::Position;
pub(crate) use names::NewNames;
pub(crate) use salvage::RecordIndex;
pub(crate) use ssa::PhiIndex;
pub use ssa::SsaUpdater;
pub use used_lists::UsedList;
