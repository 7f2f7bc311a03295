//! Passes for AMD's GPUs, both R600 and GCN.

mod abi;
pub(crate) mod addressing;
mod always_inline;
mod annotate_control_flow;
mod annotate_uniform;
pub(crate) mod divergence;
mod export_kernel_runtime_handles;
mod lower_ctor_dtor;
mod lower_enqueued_block;
mod lower_kernel_arguments;
mod lower_kernel_attributes;
mod lower_module_lds;
mod occupancy;
mod printf_runtime_binding;
mod promote_alloca;
mod remove_incompatible_functions;
mod rewrite_undef_for_phi;
pub(crate) mod space_rules;
mod unify_divergent_exit_nodes;
mod unify_metadata;

pub(crate) use abi::is_named_barrier;

use crate::Pass;

pub(crate) const PASSES: &[Pass] = &[
    // One line for each pass.
    always_inline::PASS,
    export_kernel_runtime_handles::PASS,
    lower_ctor_dtor::PASS,
    lower_enqueued_block::PASS,
    lower_kernel_arguments::PASS,
    lower_kernel_attributes::PASS.large(),
    lower_module_lds::PASS,
    printf_runtime_binding::PASS,
    promote_alloca::PASS.large(),
    promote_alloca::TO_VECTOR.large(),
    remove_incompatible_functions::PASS,
    unify_metadata::PASS.large(),
    unify_divergent_exit_nodes::PASS,
    annotate_uniform::PASS,
    annotate_control_flow::PASS,
    rewrite_undef_for_phi::PASS,
];
