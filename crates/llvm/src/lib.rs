//! LLVM 22's textual IR: the data model, and reading, verifying, editing and printing it.

mod ir;

pub mod analysis;
pub mod edit;
pub mod fold;
pub mod intrinsics;
mod parse;
mod print;
mod upgrade;
mod verify;

pub use edit::{Builder, Position};
pub use ir::*;
pub use parse::{ReadOptions, read, read_with_progress};
pub use print::{PrintOptions, Printer, print, print_in_pieces};
pub use verify::{convergence_fault, is_sound_tbaa_tag, verify};
