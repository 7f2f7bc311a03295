//! Mends the uses that the new edges have cut off from their values.

use std::cell::LazyCell;

use lowgate_base::ShortSet;
use lowgate_llvm::{BlockId, InstId, Module, UseId};

use super::{Few, Scope};

/// Adds phis for the values that no longer dominate their uses.
pub(super) fn restore(module: &mut Module, scope: &Scope) {
    let owns_exit = scope.dominates(scope.blocks()[0], scope.exit);
    for (index, &block) in scope.blocks().iter().enumerate() {
        let mut next = module.first_inst(block);
        while let Some(inst) = next {
            next = module.next_inst(inst);
            let mut is_needed = false;
            let is_cut_off = |&used: &UseId| {
                let Some(user) = module.user(used).as_inst() else { return false };
                let place = module.block_of(user);
                if place == block || module.use_block(used) == Some(block) {
                    return false;
                }
                let is_unreachable = || scope.original.contains(place) && !scope.original.is_reachable(place);
                if !scope.dominates(block, scope.in_sight(place)) && !is_unreachable() {
                    // An entry that dominates the exit still reaches all that it did.
                    is_needed |= !(owns_exit && index == 0);
                    return true;
                }
                module.is_phi(user) && scope.is_beyond_reach(place)
            };
            let uses: Few<UseId> = module.uses(inst).filter(is_cut_off).collect();
            // LLVM also looks anew for the value of a phi's entry that has it. A second search can make needless phis.
            if is_needed || uses.len() > 1 {
                carry(module, scope, inst, &uses);
            }
        }
    }
}

fn carry(module: &mut Module, scope: &Scope, inst: InstId, uses: &[UseId]) {
    let (home, mut updater) = (module.block_of(inst), scope.updater(module, module[inst].ty));
    let places: Few<BlockId> = uses.iter().filter_map(|&used| module.use_block(used)).collect();
    let is_local = places.iter().all(|&place| scope.contains(place));
    updater.define(home, inst);
    // A phi's entry counts as cut off even where the value reaches it, perhaps from the far end of a long loop.
    if let [place] = places[..]
        && is_local
        && scope.original.is_all_reachable()
        && scope.dominates(home, scope.in_sight(place))
    {
        updater.define(place, inst);
    }
    // What one search has passed counts as a definition in the next, so only what no other can meet may be skipped.
    let is_one_search = places.iter().all(|&place| place == places[0]);
    let common = |above, &place| scope.dominators.nearest_common_dominator(above, scope.in_sight(place));
    let top = LazyCell::new(|| places.iter().try_fold(home, common).filter(|_| is_local));
    let node_of = |block| scope.nodes.of(scope.in_sight(block));
    let starts = LazyCell::new(|| places.iter().map(|&place| node_of(place)).collect::<ShortSet<_>>());
    let shortcut = |block| {
        let past_region = || scope.shortcut(block, &|other| other == home);
        if !scope.contains(block) {
            return is_local.then(past_region)?;
        }
        let is_aside = |_: &_| is_one_search || top.is_some_and(|top| !scope.dominators.properly_dominates(top, block));
        let is_apart = |_: &_| is_one_search || !starts.contains(node_of(block));
        scope.shortcut_for(home, block).filter(is_aside).or_else(|| past_region().filter(is_apart))
    };
    for (&used, &place) in uses.iter().zip(&places) {
        let value = updater.value_by_shortcuts(module, place, &shortcut);
        module.set_use(used, value);
    }
}
