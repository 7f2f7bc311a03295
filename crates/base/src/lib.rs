//! What both IRs share: spans, origins, diagnostics, interning and graph algorithms.

mod diagnostic;
pub mod graph;
mod id_hash;
mod id_table;
mod intern;
pub mod limits;
mod origin;
mod short_map;
mod sort;
mod span;

pub use diagnostic::{Diagnostic, Fix, Severity, near_miss};
pub use id_hash::{IdMap, IdSet};
pub use id_table::IdTable;
pub use intern::{Interner, Recent, Symbol, Symbols};
pub use origin::{Item, Mark, Origin, Printed};
pub use short_map::{ShortMap, ShortSet};
pub use sort::{sort_by, sort_by_key, sort_unstable};
pub use span::Span;

/// Whether this build puts the size of its code before speed, as the engine does that a browser downloads first.
pub const IS_SMALL: bool = cfg!(feature = "small");

/// One fixed seed, so that no output can depend on the run.
pub type Hasher = foldhash::fast::FixedState;
pub type HashMap<K, V> = std::collections::HashMap<K, V, Hasher>;
pub type HashSet<K> = std::collections::HashSet<K, Hasher>;
/// A map that iterates in insertion order.
pub type IndexMap<K, V> = indexmap::IndexMap<K, V, Hasher>;
/// A set that iterates in insertion order.
pub type IndexSet<K> = indexmap::IndexSet<K, Hasher>;

pub use cranelift_entity as entity;

/// Declares a typed 32-bit id, usable as the key of the maps in [`entity`].
#[macro_export]
macro_rules! id {
    ($(#[$meta:meta])* $vis:vis $name:ident, $prefix:literal) => {
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis struct $name(u32);
        $crate::entity::entity_impl!($name, $prefix);
    };
}
