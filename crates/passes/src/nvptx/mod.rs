//! Passes for NVIDIA's GPUs.

mod alloca_hoisting;
mod assign_valid_global_names;
mod atomic_lower;
pub(crate) mod divergence;
mod generic_to_nvvm;
mod intr_range;
mod lower_aggr_copies;
mod lower_alloca;
mod lower_args;
mod lower_ctor_dtor;
mod lower_unreachable;
mod reflect;
pub(crate) mod space_rules;

use lowgate_llvm::{Flags, InstId, Module, Op};

use crate::Pass;

pub(crate) const PASSES: &[Pass] = &[
    // One line for each pass.
    alloca_hoisting::PASS,
    assign_valid_global_names::PASS,
    atomic_lower::PASS,
    generic_to_nvvm::PASS,
    intr_range::PASS.large(),
    lower_aggr_copies::PASS,
    lower_alloca::PASS.large(),
    lower_args::PASS,
    lower_args::COPY_BYVAL_ARGS,
    lower_ctor_dtor::PASS,
    lower_unreachable::PASS,
    reflect::PASS,
];

/// A `swifterror` slot may only be loaded from, stored to and passed on.
fn is_castable_alloca(module: &Module, inst: InstId) -> bool {
    matches!(module[inst].op, Op::Alloca { .. }) && !module[inst].flags.contains(Flags::SWIFTERROR)
}
