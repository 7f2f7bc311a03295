//! Removes the uniform phis that are undefined only for lanes which skipped their one value.
//!
//! Such a value lives in a scalar register, which the back end would otherwise think free on the undefined path.

use lowgate_llvm::analysis::Dominators;
use lowgate_llvm::{BlockId, GlobalId, InstId, Module, Value};
use lowgate_target::Gate;

use crate::common::divergence::uniformity_of;
use crate::support::quoted;
use crate::{Context, Pass, PassResult};

pub const PASS: Pass = Pass::function(
    "amdgpu-rewrite-undef-for-phi",
    Gate::AMDGPU,
    "Replaces a uniform phi of one value and `undef`, after a divergent branch, by that value.",
    run,
);

fn run(module: &mut Module, function: GlobalId, cx: &mut Context) -> PassResult {
    let phis = module.blocks(function).flat_map(|block| module.phis(block));
    let candidates: Vec<InstId> = phis.collect();
    if !candidates.iter().any(|&phi| module.operands(phi).iter().any(|&value| module.is_undef(value))) {
        return Ok(());
    }
    let dominators = cx.analyses.dominators(module, function);
    if candidates.iter().all(|&phi| only_value(module, &dominators, phi).is_none()) {
        return Ok(());
    }
    cx.analyses.keep_dominators();
    let uniformity = uniformity_of(module, function, &dominators, cx.target);
    let mut replaced = Vec::new();
    for phi in candidates.into_iter().filter(|&phi| !uniformity.is_divergent(phi)) {
        if let Some((value, _)) = only_value(module, &dominators, phi)
            .filter(|&(_, source)| uniformity.has_divergent_terminator(module, source))
        {
            remark!(
                cx,
                module.span(phi),
                "{} is uniform, so all lanes take {}",
                quoted(module, phi),
                quoted(module, value)
            );
            module.replace_all_uses(phi, value);
            replaced.push(phi);
        }
    }
    replaced.into_iter().for_each(|phi| module.erase_inst(phi));
    Ok(())
}

/// The phi's one defined value, with the block that it comes from, if that dominates the phi and its undefined entries.
fn only_value(module: &Module, dominators: &Dominators, phi: InstId) -> Option<(Value, BlockId)> {
    let block = module.block_of(phi);
    let mut defined = module.incoming(phi).filter(|&(value, _)| value != phi.into() && !module.is_undef(value));
    // The result of an `invoke` exists on one edge only.
    let (value, first) =
        defined.next().filter(|entry| entry.0.as_inst().is_none_or(|inst| !module[inst].op.is_terminator()))?;
    let source = defined.try_fold(first, |source, (other, from)| {
        (other == value).then(|| if dominators.dominates(from, source) { from } else { source })
    })?;
    let mut undefined = module
        .incoming(phi)
        .filter(|&(value, from)| module.is_undef(value) && !dominators.dominates(block, from))
        .peekable();
    (undefined.peek().is_some()
        && dominators.dominates(source, block)
        && undefined.all(|(_, from)| dominators.dominates(source, from)))
    .then_some((value, source))
}
