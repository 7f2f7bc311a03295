//! PTX declares a function's local memory once, so allocas of a fixed size belong in the entry block.

use lowgate_llvm::{GlobalId, Module, Op};
use lowgate_target::Gate;

use crate::{Context, Optnone, Pass, PassResult};

pub const PASS: Pass = Pass::function(
    "alloca-hoisting",
    Gate::NVPTX,
    "Moves allocas of a constant size to the end of the entry block.",
    run,
)
.optnone(Optnone::NeverSkipped);

fn run(module: &mut Module, function: GlobalId, _: &mut Context) -> PassResult {
    let Some(entry) = module.entry_block(function) else { return Ok(()) };
    let later = module.blocks(function).skip(1).flat_map(|block| module.insts(block));
    let allocas = later
        .filter(|&inst| matches!(module[inst].op, Op::Alloca { .. }) && module.is_const_int(module.operand(inst, 0)));
    allocas
        .collect::<Vec<_>>()
        .into_iter()
        .for_each(|alloca| module.move_inst(alloca, module.before_terminator(entry)));
    Ok(())
}
