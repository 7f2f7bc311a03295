//! Removes the blocks that the entry does not reach.

use lowgate_base::IdSet;
use lowgate_llvm::{BlockId, GlobalId, Module};
use lowgate_target::Gate;

use crate::support::{counted, is_one_block, quoted};
use crate::{Context, Pass, PassResult};

pub const PASS: Pass =
    Pass::function("unreachableblockelim", Gate::Any, "Removes the blocks that cannot be reached from the entry.", run);

fn run(module: &mut Module, function: GlobalId, cx: &mut Context) -> PassResult {
    if is_one_block(module, function) {
        return Ok(());
    }
    let mut pending: Vec<BlockId> = module.entry_block(function).into_iter().collect();
    let mut reached: IdSet<BlockId> = pending.iter().copied().collect();
    while let Some(block) = pending.pop() {
        pending.extend(module.successors(block).filter(|&next| reached.insert(next)));
    }
    let dead: Vec<BlockId> = module.blocks(function).filter(|block| !reached.contains(block)).collect();
    if let Some(&first) = dead.first() {
        remark!(
            cx,
            module.span(first),
            "nothing leads to {} of {}",
            counted(dead.len(), "block"),
            quoted(module, function)
        );
        module.erase_dead_blocks(&dead);
    }
    Ok(())
}
