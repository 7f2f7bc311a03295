//! Carries values along the new edges.

use lowgate_base::{ShortMap, ShortSet};
use lowgate_llvm::{BlockId, InstId, Module, Value};
use smallvec::SmallVec;

use super::Few;
use super::Scope;
use super::carry::{Carrier, Variable};
use super::groups::Groups;

type Entries = SmallVec<(BlockId, Value), 2>;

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

    fn edited_phis(&self) -> impl Iterator<Item = (&[BlockId], &Removed)> {
        self.added.iter().filter_map(|(block, added)| Some((&added[..], self.removed.get(block)?)))
    }

    /// Gives each new entry the value that the old edges brought. Returns every phi that was changed or made.
    pub(super) fn reconnect(&self, module: &mut Module, scope: &Scope, flows: &ShortSet<BlockId>) -> Few<InstId> {
        let (groups, mut variables) = (self.share_entries(module), ShortMap::<_, _, 2>::default());
        let entries = self.removed.values().iter().flat_map(Removed::values).flatten();
        let poisoned = entries.copied().filter(|entry| module.is_poison(entry.1)).collect();
        let (mut affected, mut carrier) = (self.affected.clone(), Carrier::new(module, scope, flows, &poisoned));
        for (added, phis) in self.edited_phis() {
            for (phi, own) in phis.iter() {
                let (leader, mut alone) = (groups.leader(phi), None);
                let sources = groups.sources(leader).unwrap_or_else(|| alone.insert(own.iter().copied().collect()));
                let variable = variables.get_or_insert_with(leader, || Variable::new(scope, sources));
                carrier.fill(module, phi, added, sources, variable);
                affected.push(phi);
            }
        }
        affected.extend(carrier.made);
        affected
    }

    /// Groups each phi with those that feed it, where their entries agree, so that they can share new phis.
    fn share_entries(&self, module: &Module) -> Groups {
        let mut groups = Groups::default();
        for (phi, entries) in self.edited_phis().flat_map(|(_, phis)| phis.iter()) {
            for feeder in entries.iter().filter_map(|entry| entry.1.as_inst()).filter(|&inst| module.is_phi(inst)) {
                if let Some(others) = self.removed.get(module.block_of(feeder)) {
                    groups.merge([(phi, entries), (feeder, others.get(feeder).map_or(&[], |entries| entries))]);
                }
            }
        }
        groups
    }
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
