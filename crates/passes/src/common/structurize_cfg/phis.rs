//! Carries values along the new edges.

use std::cell::LazyCell;

use lowgate_base::{ShortMap, ShortSet};
use lowgate_llvm::{BlockId, InstId, Module, UseId, Value};
use smallvec::SmallVec;

use super::Few;
use super::Scope;
use super::groups::Groups;

type Entries = SmallVec<[(BlockId, Value); 2]>;

/// What the phis of one block lost.
type Removed = ShortMap<InstId, Entries, 2>;

/// What phis lost and gained while edges were rewired.
#[derive(Default)]
pub(super) struct PhiEdits {
    removed: ShortMap<BlockId, Removed, 2>,
    /// For each block, its new predecessors. Their entries are `poison` for now.
    added: ShortMap<BlockId, Few<BlockId>, 8>,
    affected: Few<InstId>,
}

impl PhiEdits {
    pub(super) fn remove_edge(&mut self, module: &mut Module, from: BlockId, to: BlockId) {
        for phi in module.phis(to).collect::<Few<_>>() {
            let removed = self.removed.get_or_insert_with(to, Removed::default);
            while let Some(index) = module.incoming_index(phi, from) {
                self.affected.push(phi);
                removed.get_or_insert_with(phi, Entries::new).push((from, module.remove_incoming(phi, index)));
            }
        }
    }

    pub(super) fn add_edge(&mut self, module: &mut Module, from: BlockId, to: BlockId) {
        for phi in module.phis(to).collect::<Few<_>>() {
            let poison = module.poison(module[phi].ty);
            module.add_incoming(phi, poison, from);
        }
        self.added.get_or_insert_with(to, Few::new).push(from);
    }

    fn edited_phis(&self) -> impl Iterator<Item = (BlockId, &[BlockId], &Removed)> {
        self.added.iter().filter_map(|(block, added)| Some((block, &added[..], self.removed.get(block)?)))
    }

    /// Gives each new entry the value that the old edges brought. Returns every phi that was changed or made.
    pub(super) fn reconnect(&self, module: &mut Module, scope: &Scope, flows: &ShortSet<BlockId>) -> Few<InstId> {
        let (groups, mut below_constants) = (self.share_entries(module), ShortMap::<_, _>::default());
        let (mut affected, mut made) = (self.affected.clone(), Few::new());
        for (block, added, phis) in self.edited_phis() {
            let near = approaches(scope, flows, block);
            for (phi, own) in phis.iter() {
                let (leader, poison) = (groups.leader(phi), module.poison(module[phi].ty));
                let mut alone = None;
                let sources = groups.sources(leader).unwrap_or_else(|| alone.insert(own.iter().copied().collect()));
                // A constant costs no register, so it may as well pass through.
                let is_below_constant = &*below_constants.get_or_insert_with(leader, || {
                    let constant = sources.iter().filter(|source| source.1.is_constant()).map(|source| source.0);
                    scope.dominators.dominated_by_any(constant.collect::<Few<_>>().into_iter())
                });
                let given = |from: BlockId| {
                    let is_idle = || from == block || (near.contains(from) && !is_below_constant(from));
                    sources.get(from).copied().or_else(|| is_idle().then_some(poison))
                };
                let mut updater = scope.updater(module, module[phi].ty);
                let shortcut = |block| scope.shortcut(block, &|block| given(block).is_some());
                let values: ShortMap<BlockId, Value> =
                    added.iter().map(|&from| (from, updater.value_given(module, from, &given, &shortcut))).collect();
                // The new entries are at or near the end, of what may be a long list.
                let entries = module.phi_blocks(phi).iter().enumerate().rev();
                let new = entries.filter_map(|(index, &from)| Some((index, *values.get(from)?)));
                for (index, value) in new.take(added.len()).collect::<Few<_>>().into_iter().rev() {
                    module.set_operand(phi, index, value);
                }
                affected.push(phi);
                made.extend(updater.inserted);
            }
        }
        affected.extend(made);
        affected
    }

    /// Groups each phi with those that feed it, where their entries agree, so that they can share new phis.
    fn share_entries(&self, module: &Module) -> Groups {
        let mut groups = Groups::default();
        for (phi, entries) in self.edited_phis().flat_map(|(_, _, phis)| phis.iter()) {
            for feeder in entries.iter().filter_map(|entry| entry.1.as_inst()).filter(|&inst| module.is_phi(inst)) {
                if let Some(others) = self.removed.get(module.block_of(feeder)) {
                    groups.merge([(phi, entries), (feeder, others.get(feeder).map_or(&[], |entries| entries))]);
                }
            }
        }
        groups
    }
}

/// The blocks that now reach `block` through `Flow` blocks alone. What those bring that had no edge to it is never used.
fn approaches(scope: &Scope, flows: &ShortSet<BlockId>, block: BlockId) -> ShortSet<BlockId> {
    let mut pending: Few<BlockId> = scope.predecessors(block).collect();
    let (mut seen, mut found) = (ShortSet::default(), ShortSet::default());
    while let Some(from) = pending.pop() {
        if !flows.contains(from) {
            found.insert(from);
        } else if seen.insert(from) {
            pending.extend(scope.predecessors(from));
        }
    }
    found
}

/// Removes the phis that have one value. An `undef` counts as a value, which keeps live ranges short.
pub(super) fn simplify(module: &mut Module, scope: &Scope, phis: &[InstId]) {
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for &phi in phis {
            if !module.is_placed(phi) {
                continue;
            }
            let mut values =
                module.operands(phi).iter().copied().filter(|&value| value != phi.into() && !module.is_poison(value));
            let common = values.next();
            if !values.all(|value| Some(value) == common) {
                continue;
            }
            let block = module.block_of(phi);
            let is_available = |inst: InstId| {
                module.block_of(inst) != block
                    && scope.dominators.contains(block)
                    && scope.dominates(module.block_of(inst), block)
            };
            let has_poison = module.operands(phi).iter().any(|&value| module.is_poison(value));
            if !has_poison || common.and_then(Value::as_inst).is_none_or(is_available) {
                let value = common.unwrap_or_else(|| module.poison(module[phi].ty));
                module.replace_inst(phi, value);
                changed = true;
            }
        }
    }
}

/// Adds phis for the values that no longer dominate their uses.
pub(super) fn restore_dominance(module: &mut Module, scope: &Scope) {
    // An entry that dominates the exit still dominates all that it did.
    let owns_exit = scope.dominates(scope.blocks()[0], scope.exit);
    for &block in &scope.blocks()[usize::from(owns_exit)..] {
        let mut next = module.first_inst(block);
        while let Some(inst) = next {
            next = module.next_inst(inst);
            let is_cut_off = |&used: &UseId| {
                let (Some(user), Some(effective)) = (module.user(used).as_inst(), module.use_block(used)) else {
                    return false;
                };
                let place = module.block_of(user);
                let is_unreachable = || scope.original.contains(place) && !scope.original.is_reachable(place);
                place != block
                    && effective != block
                    && !scope.dominates(block, scope.in_sight(place))
                    && !is_unreachable()
            };
            let uses: Vec<UseId> = module.uses(inst).filter(is_cut_off).collect();
            if !uses.is_empty() {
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
    // Each block that one search has passed counts as a definition in the next, where LLVM then makes needless phis.
    let is_one_search = places.iter().all(|&place| place == places[0]);
    let common = |above, &place| scope.dominators.nearest_common_dominator(above, scope.in_sight(place));
    let top = LazyCell::new(|| places.iter().try_fold(home, common).filter(|_| is_local));
    let is_passed_once = |block| top.is_some_and(|top| scope.dominators.dominates(block, top));
    let shortcut = |block| match scope.contains(block) {
        true if is_one_search => scope.shortcut_for(home, block).or_else(|| scope.shortcut(block, &|at| at == home)),
        true => scope.shortcut_for(home, block).filter(|_| is_passed_once(block)),
        false if is_local => scope.shortcut(block, &|at| at == home),
        false => None,
    };
    for (&used, &place) in uses.iter().zip(&places) {
        let value = updater.value_by_shortcuts(module, place, &shortcut);
        module.set_use(used, value);
    }
}
