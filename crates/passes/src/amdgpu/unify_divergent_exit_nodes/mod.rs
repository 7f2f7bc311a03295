//! Gives a function one exit if lanes may take different ones, because structured code can only have one.

mod tidy;

use lowgate_base::HashSet;
use lowgate_llvm::analysis::uniformity::Uniformity;
use lowgate_llvm::analysis::{Dominators, PostDominators};
use lowgate_llvm::{BlockId, GlobalId, InstId, Module, Op, Position, TypeId};
use lowgate_target::Gate;

use crate::common::divergence::judge_of;
use crate::support::{counted, follows_musttail_call, is_one_block, quoted};
use crate::{Context, Pass, PassResult};

pub const PASS: Pass = Pass::function(
    "amdgpu-unify-divergent-exit-nodes",
    Gate::AMDGPU,
    "Merges a function's exits into one if lanes may take different ones, and gives endless loops an exit.",
    run,
);

fn run(module: &mut Module, function: GlobalId, cx: &mut Context) -> PassResult {
    if is_one_block(module, function) {
        return Ok(());
    }
    let dominators = cx.analyses.dominators(module, function);
    let roots = PostDominators::roots(&dominators);
    let exits: Vec<InstId> = roots.into_iter().filter_map(|root| module.terminator(dominators.block(root))).collect();
    let is_endless = |module: &Module, exit: InstId| module.successors(module.block_of(exit)).next().is_some();
    if matches!(exits[..], [only] if !is_endless(module, only)) {
        return Ok(());
    }
    let divergent = divergent_branch_above(module, function, &dominators, &exits, cx);
    let (mut returns, mut dead_ends, mut dummy) = (Vec::new(), Vec::new(), None);
    for &exit in &exits {
        let must_follow_call = follows_musttail_call(module, exit)
            || module.previous_inst(exit).is_some_and(|call| module.intrinsic_name(call) == "experimental.deoptimize");
        match module[exit].op {
            Op::Ret if divergent.is_some() && !must_follow_call => returns.push(exit),
            Op::Unreachable if divergent.is_some() => dead_ends.push(exit),
            // LLVM also takes a `resume`, and an `indirectbr` with no targets, for a way that never ends.
            op if matches!(op, Op::Resume | Op::IndirectBr) || is_endless(module, exit) => {
                cx.remark(
                    module.span(exit),
                    "this loop has no way out, so it gets an edge to a return that is never taken",
                );
                let target = *dummy.get_or_insert_with(|| {
                    let block = module.create_block(function, "DummyReturnBlock", None);
                    returns.push(return_poison(module, block));
                    block
                });
                add_untaken_edge(module, exit, target);
            }
            _ => {}
        }
    }
    match divergent {
        Some(branch) if exits.len() > 1 && returns.len() + dead_ends.len() > 1 => remark!(
            cx,
            module.span(branch),
            "this branch is divergent, so the {} of {} become one",
            counted(exits.len(), "exit"),
            quoted(module, function)
        ),
        None if dummy.is_none() => remark!(
            cx,
            module.span(function),
            "all lanes take the same exit of {}, so its exits stay apart",
            quoted(module, function)
        ),
        _ => {}
    }
    if let Some(dead_end) = merge_dead_ends(module, function, &dead_ends).filter(|_| !returns.is_empty()) {
        let block = module.block_of(dead_end);
        module.build_before(dead_end).without_location().intrinsic("amdgcn.unreachable", &[], &[], "");
        module.erase_inst(dead_end);
        returns.push(return_poison(module, block));
    }
    if returns.len() > 1 {
        merge_returns(module, function, &returns);
    }
    Ok(())
}

fn divergent_branch_above(
    module: &Module,
    function: GlobalId,
    dominators: &Dominators,
    exits: &[InstId],
    cx: &Context,
) -> Option<InstId> {
    let uniformity = Uniformity::of_data(module, function, dominators, judge_of(module, function, cx.target)?);
    let mut pending: Vec<BlockId> = exits.iter().flat_map(|&exit| module.predecessors(module.block_of(exit))).collect();
    let mut seen = HashSet::default();
    while let Some(block) = pending.pop() {
        if uniformity.has_divergent_terminator(module, block) {
            return module.terminator(block);
        }
        pending.extend(module.predecessors(block).filter(|&from| seen.insert(from)));
    }
    None
}

fn return_poison(module: &mut Module, block: BlockId) -> InstId {
    let result = module.signature(module[block].function()).result;
    let value = (result != TypeId::VOID).then(|| module.poison(result));
    module.build(Position::End(block)).ret(value)
}

fn add_untaken_edge(module: &mut Module, terminator: InstId, target: BlockId) {
    let block = module.block_of(terminator);
    if module.operands(terminator).len() > 1 || module[terminator].op != Op::Br {
        module.split_block(terminator, "TransitionBlock");
    }
    let (Some(branch), Some(onward)) = (module.terminator(block), module.single_successor(block)) else { return };
    let always = module.const_bool(true);
    module.build_before(branch).without_location().cond_br(always, onward, target);
    module.erase_inst(branch);
}

fn redirect(module: &mut Module, exit: InstId, target: BlockId) {
    module.build_before(exit).without_location().br(target);
    module.erase_inst(exit);
}

/// The one `unreachable` that is left.
fn merge_dead_ends(module: &mut Module, function: GlobalId, dead_ends: &[InstId]) -> Option<InstId> {
    if dead_ends.len() < 2 {
        return dead_ends.first().copied();
    }
    let unified = module.create_block(function, "UnifiedUnreachableBlock", None);
    dead_ends.iter().for_each(|&exit| redirect(module, exit, unified));
    Some(module.build(Position::End(unified)).unreachable())
}

fn merge_returns(module: &mut Module, function: GlobalId, returns: &[InstId]) {
    let (unified, result) =
        (module.create_block(function, "UnifiedReturnBlock", None), module.signature(function).result);
    let mut builder = module.build(Position::End(unified)).derived_from(returns[0]);
    let phi = (result != TypeId::VOID).then(|| builder.phi(result, returns.len(), "UnifiedRetVal"));
    builder.ret(phi.map(Into::into));
    let blocks: Vec<BlockId> = returns.iter().map(|&exit| module.block_of(exit)).collect();
    for (&exit, &block) in returns.iter().zip(&blocks) {
        phi.inspect(|&phi| module.add_incoming(phi, module.operand(exit, 0), block));
        redirect(module, exit, unified);
    }
    let is_empty = |block| module.first_non_phi(block) == module.terminator(block);
    let empty: Vec<BlockId> = blocks.iter().copied().filter(|&block| is_empty(block)).collect();
    blocks.into_iter().for_each(|block| tidy::former_return(module, block));
    // Whenever LLVM bypasses a block, a phi with both `undef` and `poison` keeps only `undef`.
    if let Some(phi) = phi.filter(|&phi| module.is_placed(phi) && empty.iter().any(|&block| !module[block].is_placed()))
    {
        let (undef, poison) = (module.undef(result), module.poison(result));
        if module.operands(phi).contains(&undef) {
            module.replace_operand(phi, poison, undef);
        }
    }
}
