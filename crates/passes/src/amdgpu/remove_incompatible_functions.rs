//! Deletes functions that ask for features which their CPU lacks. Device libraries hold such functions for other GPUs.

use std::sync::Arc;

use lowgate_base::{HashMap, IndexMap};
use lowgate_llvm::Module;
use lowgate_target::{Gate, Generation, Subtarget};

use crate::support::quoted;
use crate::{Context, Pass, PassResult};

pub const PASS: Pass = Pass::module(
    "amdgpu-remove-incompatible-functions",
    Gate::AMDGCN,
    "Deletes functions whose `\"target-features\"` their CPU does not have.",
    run,
);

const CHECKED: &str = "gfx11-insts gfx10-insts gfx9-insts gfx8-insts dpp 16-bit-insts dot1-insts dot2-insts dot3-insts \
dot4-insts dot5-insts dot6-insts dot7-insts dot8-insts extended-image-insts s-memrealtime s-memtime-inst gws";

fn run(module: &mut Module, cx: &mut Context) -> PassResult {
    let mut verdicts = HashMap::default();
    let mut incompatible = IndexMap::default();
    for function in module.definitions() {
        let subtarget = module.subtarget(function, cx.target);
        let verdict = verdicts.entry(Arc::as_ptr(&subtarget)).or_insert_with(|| missing_feature(&subtarget));
        incompatible.extend(verdict.map(|missing| (function, missing)));
    }
    let functions: Vec<_> = incompatible.keys().copied().collect();
    module.replace_globals(&functions, &mut |module, function| {
        let (cpu, feature) = incompatible[&function];
        remark!(
            cx,
            module.span(function),
            "{} is removed: it needs +{feature}, which {cpu} does not have",
            quoted(module, function)
        );
        let null = module.const_zero(module[function].ty);
        module.replace_all_uses(function, null);
        module.erase_global(function);
        Some(null)
    });
    Ok(())
}

/// The CPU, and the first feature that is asked of it in vain.
fn missing_feature(subtarget: &Subtarget) -> Option<(&'static str, &'static str)> {
    let cpu = subtarget.cpu().filter(|cpu| !cpu.starts_with("generic"))?;
    let missing = CHECKED.split(' ').find(|feature| subtarget.has(feature) && !subtarget.cpu_has(feature));
    let lacks_wave32 = subtarget.generation() < Generation::Gfx10 && subtarget.has("wavefrontsize32");
    Some((cpu, missing.or(lacks_wave32.then_some("wavefrontsize32"))?))
}
