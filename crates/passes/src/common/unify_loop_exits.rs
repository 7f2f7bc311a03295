//! Makes each loop leave for one block only, where guards go on to the old exits.

use lowgate_llvm::analysis::{CycleId, Cycles, Dominators};
use lowgate_llvm::{BlockId, GlobalId, InstId, Module};
use lowgate_target::Gate;

use super::hub::Hub;
use crate::support::{keeps_convergence, listed, may_have_cycle};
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
    let dominators = cx.analyses.dominators(module, function);
    let loops = Cycles::loops(module, &dominators);
    let mut escaping = None;
    // Outer loops come first, so the guards of one are never part of a loop that is still to come.
    for id in loops.preorder() {
        let exits: Vec<BlockId> = loops.exits(module, id).into_iter().collect();
        if exits.len() < 2 {
            continue;
        }
        remark!(
            cx,
            module.span(loops[id].header()),
            "this loop leaves for {}, so guard blocks become its one exit",
            listed(module, &exits)
        );
        let escaping = escaping.get_or_insert_with(|| loops.escaping(module));
        let mut hub = Hub::default();
        loops[id].exiting.iter().try_for_each(|&from| hub.add(module, from, |block| !loops.contains(id, block)))?;
        let exit = hub.build(module, "loop.exit", cx.number(&MOST_BOOLEANS) as usize)[0];
        // The guards take in the conditions of branches, which so far may have stayed within an inner loop.
        for taken in module.phis(exit).flat_map(|phi| module.operands(phi)).filter_map(|value| value.as_inst()) {
            let home = module.block_of(taken);
            loops
                .around(home)
                .take_while(|&other| !loops.encloses(other, id))
                .for_each(|other| escaping[other].push(home));
        }
        let mut homes = std::mem::take(&mut escaping[id]);
        lowgate_base::sort_by_key(&mut homes, |&block| loops.place(block));
        homes.dedup();
        route_values(module, &dominators, &loops, id, &homes, exit);
    }
    keeps_convergence(module, function)
}

/// A value of the loop may no longer dominate its uses outside, so those take it from a phi in the new exit.
/// `homes` are the blocks that may define one.
fn route_values(
    module: &mut Module,
    dominators: &Dominators,
    loops: &Cycles,
    id: CycleId,
    homes: &[BlockId],
    exit: BlockId,
) {
    let exiting = &loops[id].exiting;
    for inst in homes.iter().flat_map(|&block| module.insts(block)).collect::<Vec<_>>() {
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
