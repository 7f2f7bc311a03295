//! Makes each loop leave for one block only, where guards go on to the old exits.

use lowgate_llvm::analysis::{CycleId, Cycles, Dominators};
use lowgate_llvm::{BlockId, GlobalId, InstId, Module};
use lowgate_target::Gate;

use super::hub::Hub;
use crate::support::{listed, may_have_cycle};
use crate::{Context, Pass, PassOption, PassResult};

const MOST_BOOLEANS: PassOption = PassOption::number(
    "max-booleans-in-control-flow-hub",
    32,
    "With more exits than this, one number rather than a flag each says which was taken",
);

pub const PASS: Pass = Pass::function(
    "unify-loop-exits",
    Gate::Any,
    "Gives each loop a single exit block, which branches on to the old ones.",
    run,
)
.options(&[MOST_BOOLEANS]);

fn run(module: &mut Module, function: GlobalId, cx: &mut Context) -> PassResult {
    if !may_have_cycle(module, function) {
        return Ok(());
    }
    let dominators = Dominators::new(module, function);
    let loops = Cycles::loops(module, &dominators);
    // Outer loops come first, so the guards of one are never part of a loop that is still to come.
    for id in loops.preorder() {
        let exits: Vec<BlockId> = loops.exits(module, id).into_iter().collect();
        if exits.len() < 2 {
            continue;
        }
        cx.remark(
            module.span(loops[id].header()),
            format!("this loop leaves for {}, so guard blocks become its one exit", listed(module, &exits)),
        );
        let is_outside = |block| !loops.contains(id, block);
        let exiting: Vec<BlockId> =
            loops[id].blocks.iter().copied().filter(|&block| module.successors(block).any(is_outside)).collect();
        let mut hub = Hub::default();
        exiting.iter().try_for_each(|&from| hub.add(module, from, is_outside))?;
        let guards = hub.build(module, "loop.exit", cx.number(&MOST_BOOLEANS) as usize);
        route_values(module, &dominators, &loops, id, &exiting, guards[0]);
    }
    Ok(())
}

/// A value of the loop may no longer dominate its uses outside, so those take it from a phi in the new exit.
fn route_values(
    module: &mut Module,
    dominators: &Dominators,
    loops: &Cycles,
    id: CycleId,
    exiting: &[BlockId],
    exit: BlockId,
) {
    for inst in loops[id].blocks.iter().flat_map(|&block| module.insts(block)).collect::<Vec<_>>() {
        let is_outside = |&user: &InstId| module.block_of(user) != exit && !loops.contains(id, module.block_of(user));
        let users: Vec<InstId> = module.inst_users(inst).filter(is_outside).collect();
        if users.is_empty() {
            continue;
        }
        let (ty, name) = (module[inst].ty, module.name_with("", inst, ".moved"));
        let phi =
            module.build(module.start_of(exit)).without_location().derived_from(inst).phi(ty, exiting.len(), name);
        for &from in exiting {
            let value = if dominators.dominates(module.block_of(inst), from) { inst.into() } else { module.poison(ty) };
            module.add_incoming(phi, value, from);
        }
        users.into_iter().for_each(|user| module.replace_operand(user, inst, phi));
    }
}
