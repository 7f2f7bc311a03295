//! Carries values along the new edges.

use lowgate_base::{IdMap, ShortMap, ShortSet};
use lowgate_llvm::{BlockId, InstId, Module, UseId, Value};
use smallvec::SmallVec;

use super::Few;
use super::Scope;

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
        let shared = self.share_entries(module);
        let (mut affected, mut made) = (self.affected.clone(), Few::new());
        for (block, added, phis) in self.edited_phis() {
            let Some(first_entries) = phis.values().first() else { continue };
            let bystanders = bystanders(scope, flows, block, first_entries);
            for (phi, own) in phis.iter() {
                let (entries, poison) = (shared.entries_of(phi).unwrap_or(own), module.poison(module[phi].ty));
                let mut updater = scope.updater(module, module[phi].ty);
                updater.define(block, poison);
                entries.iter().for_each(|&(from, value)| updater.define(from, value));
                // A constant costs no register, so it may as well pass through.
                let sources = entries.iter().filter(|entry| entry.1.is_constant()).map(|entry| entry.0);
                let is_below_constant = scope.dominators.dominated_by_any(sources);
                for &bystander in &bystanders {
                    if !is_below_constant(bystander) && updater.known_at_end(bystander).is_none() {
                        updater.define(bystander, poison);
                    }
                }
                let values: ShortMap<BlockId, Value> = added
                    .iter()
                    .map(|&from| (from, updater.value_by_shortcuts(module, from, &|block| scope.shortcut(block))))
                    .collect();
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
                    groups.merge((phi, entries), (feeder, others.get(feeder).unwrap_or(&Entries::new())));
                }
            }
        }
        groups
    }
}

#[derive(Default)]
struct Groups {
    leaders: IdMap<InstId, InstId>,
    entries: IdMap<InstId, Entries>,
}

impl Groups {
    fn leader(&self, phi: InstId) -> InstId {
        std::iter::successors(Some(phi), |phi| self.leaders.get(phi).copied()).last().unwrap_or(phi)
    }

    fn entries_of(&self, phi: InstId) -> Option<&Entries> {
        self.entries.get(&self.leader(phi))
    }

    fn merge(&mut self, (a, own): (InstId, &Entries), (b, other): (InstId, &Entries)) {
        let mut merged: ShortMap<BlockId, Value> = self.entries_of(a).unwrap_or(own).iter().copied().collect();
        let agree = self
            .entries_of(b)
            .unwrap_or(other)
            .iter()
            .all(|&(from, value)| *merged.get_or_insert_with(from, || value) == value);
        let (a, b) = (self.leader(a), self.leader(b));
        if agree && a != b {
            self.leaders.insert(b, a);
            self.entries.insert(a, merged.iter().map(|(from, &value)| (from, value)).collect());
        }
    }
}

/// The blocks that now reach `block` through `Flow` blocks alone, and had no edge to it. What they bring is never used.
fn bystanders(scope: &Scope, flows: &ShortSet<BlockId>, block: BlockId, entries: &Entries) -> Few<BlockId> {
    let sources: ShortSet<BlockId> = entries.iter().map(|entry| entry.0).collect();
    let mut pending: Few<BlockId> = scope.predecessors(block).collect();
    let (mut seen, mut found) = (ShortSet::default(), Few::new());
    while let Some(from) = pending.pop() {
        match seen.insert(from) {
            true if flows.contains(from) => pending.extend(scope.predecessors(from)),
            true if !sources.contains(from) => found.push(from),
            _ => {}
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
    for (&used, place) in uses.iter().zip(places) {
        let value = updater.value_by_shortcuts(module, place, &|block| is_local.then(|| scope.shortcut(block))?);
        module.set_use(used, value);
    }
}
