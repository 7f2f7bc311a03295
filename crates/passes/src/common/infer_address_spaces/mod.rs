//! Finds the generic pointers that can only point into one address space, and accesses memory through that space.
//!
//! The address expressions that reach accesses are collected, a space is inferred for each by data flow, each is then
//! copied into its space, and the uses move to the copies.

mod copy;
mod explain;
mod infer;
mod replace;
pub(crate) mod rules;

use lowgate_llvm::{GlobalId, Module};
use lowgate_target::Gate;

use self::infer::Inference;
use self::rules::{SpaceRules, SpirvRules};
use crate::{Context, Pass, PassOption, PassResult};

const ZERO_IS_FLAT: PassOption = PassOption::switch(
    "assume-default-is-flat-addrspace",
    false,
    "Take address space 0 for the generic one, whatever the target",
);

pub const PASS: Pass = Pass::function(
    "infer-address-spaces",
    Gate::Any,
    "Replaces generic pointers by pointers into the address space they come from.",
    run,
)
.options(&[ZERO_IS_FLAT])
.optnone(crate::Optnone::AlwaysSkipped);

fn run(module: &mut Module, function: GlobalId, cx: &mut Context) -> PassResult {
    let rules: &dyn SpaceRules = match cx.target.arch() {
        arch if arch.is_amdgpu() => &crate::amdgpu::space_rules::AmdgpuRules,
        arch if arch.is_nvptx() => &crate::nvptx::space_rules::NvptxRules::new(cx.target),
        _ => &SpirvRules,
    };
    let Some(flat) = cx.switch(&ZERO_IS_FLAT).then_some(0).or(rules.flat_space(module, function, cx.target)) else {
        return Ok(());
    };
    let inference = Inference::new(module, function, rules, flat);
    if cx.keeps_remarks() {
        explain::generic_pointers(module, function, &inference, cx);
    }
    let copies = copy::copy_into_spaces(module, &inference);
    replace::replace_uses(module, function, &inference, &copies);
    Ok(())
}
