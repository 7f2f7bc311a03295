//! Finds what a phi takes from a new edge, by a search back through the `Flow` blocks.
//!
//! LLVM searches anew for each phi, so each join in a chain of `else if`s walks past all that come before it. Here a
//! search stops where its outcome is certain: at a phi that it would find again, and above all of the phi's sources.

use lowgate_base::{HashMap, IdMap, IdSet, ShortMap, ShortSet};
use lowgate_llvm::edit::SsaUpdater;
use lowgate_llvm::{BlockId, InstId, Module, TypeId, Value};

use super::groups::Sources;
use super::{Few, Scope};

/// For a `Flow` block, its nearest dominator that is none, unless a loop begins between them.
type Tops = IdMap<BlockId, BlockId>;

/// What the searches for one group of phis share.
pub(super) struct Variable<'a> {
    is_below_constant: Box<dyn Fn(BlockId) -> bool + 'a>,
    /// The ranks of its sources, in order.
    ranks: Few<u32>,
    /// The phis that earlier searches ended with.
    found: IdMap<BlockId, InstId>,
}

impl<'a> Variable<'a> {
    pub(super) fn new(scope: &'a Scope, sources: &Sources) -> Variable<'a> {
        let constant = sources.iter().filter(|source| source.1.is_constant()).map(|source| source.0);
        let is_below_constant = Box::new(scope.dominators.dominated_by_any(constant.collect::<Few<_>>().into_iter()));
        let mut ranks: Few<_> = sources.keys().iter().filter_map(|&source| scope.rank(source)).collect();
        lowgate_base::sort_unstable(&mut ranks);
        Variable { is_below_constant, ranks, found: IdMap::default() }
    }

    /// The top of a `Flow` block, if there is no source from the one to the other.
    fn quiet_top(&self, scope: &Scope, tops: &Tops, flow: BlockId) -> Option<BlockId> {
        let top = *tops.get(&flow)?;
        let (first, last) = (scope.rank(top)?, scope.rank(flow)?);
        let next = self.ranks.get(self.ranks.partition_point(|&rank| rank < first));
        next.is_none_or(|&rank| rank > last).then_some(top)
    }

    /// Whether it is sure that no source reaches a block.
    fn is_void(&self, scope: &Scope, tops: &Tops, flow: BlockId) -> bool {
        self.quiet_top(scope, tops, flow).is_some_and(|top| !(self.is_below_constant)(top))
    }
}

pub(super) struct Carrier<'a> {
    scope: &'a Scope<'a>,
    flows: &'a ShortSet<BlockId>,
    /// Empty in a small region, where searches go all the way.
    tops: Tops,
    twins: Twins,
    /// Its sources are the old edges that brought `poison` to any phi.
    poisoned: Variable<'a>,
    pub(super) made: Few<InstId>,
}

impl<'a> Carrier<'a> {
    pub(super) fn new(
        module: &Module,
        scope: &'a Scope,
        flows: &'a ShortSet<BlockId>,
        poisoned: &Sources,
    ) -> Carrier<'a> {
        let (mut tops, mut twins) = (IdMap::default(), Twins::default());
        for &flow in scope.blocks().iter().filter(|&&block| scope.is_large() && flows.contains(block)) {
            twins.watched.insert(flow);
            module.phis(flow).for_each(|phi| twins.note(module, phi));
            let begins_loop = scope.predecessors(flow).any(|from| scope.dominators.dominates(flow, from));
            let above = scope.dominators.immediate_dominator(flow).filter(|_| !begins_loop);
            let top =
                above.and_then(|above| if flows.contains(above) { tops.get(&above).copied() } else { Some(above) });
            top.map(|top| tops.insert(flow, top));
        }
        Carrier { scope, flows, tops, twins, poisoned: Variable::new(scope, poisoned), made: Few::new() }
    }

    /// Gives `phi` a value for each of its new predecessors.
    pub(super) fn fill(
        &mut self,
        module: &mut Module,
        phi: InstId,
        added: &[BlockId],
        sources: &Sources,
        variable: &mut Variable,
    ) {
        let Carrier { scope, flows, tops, twins, poisoned, made } = self;
        let (home, ty, made_before) = (module.block_of(phi), module[phi].ty, made.len());
        let poison = module.poison(ty);
        // What a block brings that had no edge to the phi is never used. A constant costs no register, so it may as
        // well pass through.
        let given = |from: BlockId| {
            let is_idle =
                || !flows.contains(from) && scope.dominators.contains(from) && !(variable.is_below_constant)(from);
            sources.get(from).copied().or_else(|| (from == home || is_idle()).then_some(poison))
        };
        let shortcut = |block| {
            let top = variable.quiet_top(scope, tops, block).filter(|&top| (variable.is_below_constant)(top));
            top.or_else(|| scope.shortcut(block, &|block| given(block).is_some()))
        };
        let mut foresee = |module: &mut Module, block: BlockId| {
            // A second search by one updater would count all that the first has passed as definitions.
            if let Some(&phi) = variable.found.get(&block).filter(|phi| added.len() == 1 && twins.unique.contains(phi))
            {
                return Some(phi.into());
            }
            // Where `poison` meets itself twice in a row, LLVM makes a phi that only a source of `poison` can reuse. It
            // goes in the end, but till then those that it feeds are not reused either. One stands for all above it.
            let is_join = |block| flows.contains(block) && scope.is_join(block);
            let is_void = |flow| variable.is_void(scope, tops, flow) && poisoned.is_void(scope, tops, flow);
            if !(module.successors(block).any(is_void) && is_join(block) && scope.predecessors(block).any(is_join)) {
                return None;
            }
            let predecessors: Few<BlockId> = module.predecessors(block).collect();
            let void = module.build(module.start_of(block)).without_location().phi(ty, predecessors.len(), "");
            predecessors.into_iter().for_each(|from| module.add_incoming(void, poison, from));
            made.push(void);
            Some(void.into())
        };
        let mut updater = SsaUpdater::new(ty, "");
        let mut search = |from| updater.value_foreseeing(module, from, &given, &shortcut, &mut foresee);
        let values: ShortMap<BlockId, Value> = added.iter().map(|&from| (from, search(from))).collect();
        // The new entries are at or near the end, of what may be a long list.
        let entries = module.phi_blocks(phi).iter().enumerate().rev();
        let new = entries.filter_map(|(index, &from)| Some((index, *values.get(from)?)));
        for (index, value) in new.take(added.len()).collect::<Few<_>>().into_iter().rev() {
            module.set_operand(phi, index, value);
        }
        let has_voids = made.len() > made_before;
        made.extend(updater.inserted);
        if tops.is_empty() {
            return;
        }
        made[made_before..].iter().for_each(|&phi| twins.note(module, phi));
        if home != scope.exit {
            twins.watched.insert(home);
            twins.note(module, phi);
        }
        if let (Some(phis), &[Value::Inst(last)], false) = (updater.reusable, values.values(), has_voids)
            && self.will_be_found_again(module, last, &phis)
        {
            phis.iter().for_each(|&phi| _ = self.twins.unique.insert(phi));
            variable.found.insert(module.block_of(last), last);
        }
    }

    /// Whether any search that comes to the block of `last` will take it, and `phis` that feed it, and do no more.
    fn will_be_found_again(&self, module: &Module, last: InstId, phis: &[InstId]) -> bool {
        let is_sure = |&phi: &InstId| {
            let block = module.block_of(phi);
            // An old phi can be a source's value too. Whether the two then count as equal depends on the order of a
            // search, if that can meet the phi other than by way of `last`.
            let is_exposed = || !self.flows.contains(block) && self.scope.dominates(block, module.block_of(last));
            self.twins.watched.contains(&block) && !self.twins.all.contains(&phi) && !is_exposed()
        };
        let has_choice = || module.operands(last).iter().any(|&value| value != module.operand(last, 0));
        phis.contains(&last) && has_choice() && phis.iter().all(is_sure)
    }
}

/// Phis with equal entries. A search could take either, so it has to see them.
#[derive(Default)]
struct Twins {
    /// The blocks whose phis are all noted.
    watched: IdSet<BlockId>,
    first_with: HashMap<(TypeId, Vec<(Value, BlockId)>), InstId>,
    all: IdSet<InstId>,
    /// Phis that have no twin, and are fed by none that has.
    unique: IdSet<InstId>,
}

impl Twins {
    fn note(&mut self, module: &Module, phi: InstId) {
        let first = *self.first_with.entry((module[phi].ty, module.incoming(phi).collect())).or_insert(phi);
        if first != phi {
            self.all.insert(first);
            self.all.insert(phi);
            if self.unique.contains(&first) {
                self.unique = IdSet::default();
            }
        }
    }
}
