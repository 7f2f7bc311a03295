//! Target triples, CPUs and their features, data layouts, and the gates that tie a pass to its targets.

mod address_space;
mod arch;
mod data_layout;
mod default_layout;
mod gate;
mod subtarget;
mod target;
mod triple;

pub use address_space::{amdgpu_space, nvptx_space};
pub use arch::Arch;
pub use data_layout::{Alignment, DataLayout, PointerLayout};
pub use gate::Gate;
pub use subtarget::{Generation, Subtarget};
pub use target::{KnownTarget, TARGETS, Target};
pub use triple::{Os, Triple};
