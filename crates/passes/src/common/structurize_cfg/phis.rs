//! Carries values along the new edges.

use lowgate_base::{ShortMap, ShortSet};
use lowgate_llvm::{BlockId, InstId, Module, Value};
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
