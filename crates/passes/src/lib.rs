//! The passes, in a folder for each gate, and the pipelines made of them.
//!
//! To add a pass, write a file that declares a `const` [`Pass`], and list it in its folder's `mod.rs`.

/// Leaves a remark, given as for `format!`. Its arguments are evaluated only if someone will read it.
macro_rules! remark {
    ($cx:expr, $span:expr, $($message:tt)*) => {
        if $cx.keeps_remarks() {
            $cx.remark($span, format!($($message)*))
        }
    };
}

mod analyses;
mod missing_steps;
mod option;
mod pass;
pub mod pipeline;
mod support;
mod turns;

mod amdgpu;
mod common;
mod cuda;
mod hsail;
mod nvptx;
mod r600;

pub use common::divergence::explain_divergence;
pub use missing_steps::missing_steps;
pub use option::{OptionKind, OptionPlace, PassOption};
pub use pass::{Context, Mode, Optnone, Pass, PassResult, Run};
pub use turns::{Turn, take_turns};

/// Every pass, folder by folder.
pub fn all() -> impl Iterator<Item = &'static Pass> {
    [common::PASSES, amdgpu::PASSES, r600::PASSES, hsail::PASSES, nvptx::PASSES, cuda::PASSES].into_iter().flatten()
}

/// The pass with this name or alias.
pub fn find(name: &str) -> Option<&'static Pass> {
    all().find(|pass| pass.name == name || pass.aliases.contains(&name))
}
