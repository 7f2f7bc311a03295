//! Passes for every target.

mod always_inline;
mod dce;
pub(crate) mod divergence;
mod expand_variadics;
mod fix_irreducible;
mod global_dce;
mod hub;
pub(crate) mod infer_address_spaces;
pub(crate) mod inline;
mod inst_order;
mod lcssa;
mod lower_switch;
mod mem2reg;
mod sroa;
pub(crate) mod structors;
pub(crate) mod structurize_cfg;
mod unify_loop_exits;
mod unreachable_block_elim;
mod variables;

use crate::Pass;

pub(crate) const PASSES: &[Pass] = &[
    // One line for each pass.
    expand_variadics::PASS,
    infer_address_spaces::PASS.large(),
    dce::PASS,
    global_dce::PASS.large(),
    always_inline::PASS,
    unreachable_block_elim::PASS,
    lower_switch::PASS,
    fix_irreducible::PASS,
    unify_loop_exits::PASS,
    structurize_cfg::PASS,
    lcssa::PASS,
    mem2reg::PASS.large(),
    sroa::PASS.large(),
    divergence::PASS,
];
