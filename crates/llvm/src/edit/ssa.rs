//! Gives a variable that has a value in several blocks the phis that it needs, one use at a time.
//!
//! Which phis are made, and in what order, follows LLVM's `SSAUpdater`.

use lowgate_base::{ShortMap, ShortSet};
use smallvec::SmallVec;

use crate::ir::*;

/// Room for this many blocks spares most searches from growing their list.
const USUAL_BLOCKS: usize = 14;

type Few<T> = SmallVec<[T; 16]>;

pub struct SsaUpdater {
    ty: TypeId,
    name: Vec<u8>,
    /// The variable's value at the end of each block, where that is known.
    at_end: ShortMap<BlockId, Value>,
    /// The phis made so far.
    pub inserted: Vec<InstId>,
}

/// A phi that is there already gives the order, so that all phis of a block agree.
fn incoming_blocks(module: &Module, block: BlockId) -> SmallVec<[BlockId; 4]> {
    module.phis(block).next().map_or_else(|| module.predecessors(block).collect(), |phi| module.phi_blocks(phi).into())
}

impl SsaUpdater {
    pub fn new(ty: TypeId, name: impl Into<Vec<u8>>) -> SsaUpdater {
        SsaUpdater { ty, name: name.into(), at_end: ShortMap::default(), inserted: Vec::new() }
    }

    pub fn define(&mut self, block: BlockId, value: impl Into<Value>) {
        self.at_end.insert(block, value.into());
    }

    pub fn known_at_end(&self, block: BlockId) -> Option<Value> {
        self.at_end.get(block).copied()
    }

    pub fn value_at_end(&mut self, module: &mut Module, block: BlockId) -> Value {
        self.known_at_end(block).unwrap_or_else(|| Search::around(module, self, block).finish(module, self))
    }

    /// The value in a block above any definition there.
    pub fn value_at_start(&mut self, module: &mut Module, block: BlockId) -> Value {
        if self.known_at_end(block).is_none() {
            return self.value_at_end(module, block);
        }
        let entries: Vec<(Value, BlockId)> =
            incoming_blocks(module, block).into_iter().map(|from| (self.value_at_end(module, from), from)).collect();
        let Some(&(first, _)) = entries.first() else { return module.poison(self.ty) };
        if entries.iter().all(|entry| entry.0 == first) {
            return first;
        }
        let is_equal = |&phi: &InstId| module.incoming(phi).all(|(value, from)| self.known_at_end(from) == Some(value));
        // LLVM takes no phi for equal that has two entries for one block.
        let has_repeats = entries.iter().map(|entry| entry.1).collect::<ShortSet<_>>().keys().len() < entries.len();
        if let Some(phi) = module.phis(block).find(is_equal).filter(|_| !has_repeats) {
            return phi.into();
        }
        let phi = self.empty_phi(module, block, entries.len());
        entries.into_iter().for_each(|(value, from)| module.add_incoming(phi, value, from));
        if let Some(simpler) = module.simplify_inst(phi) {
            module.erase_inst(phi);
            return simpler;
        }
        module.inst_mut(phi).location =
            module.first_non_phi(block).and_then(|first| module[first].location.expand()).into();
        self.inserted.push(phi);
        phi.into()
    }

    /// Points a use at the value that reaches it, taking the use to come before any definition in its block.
    pub fn rewrite_use(&mut self, module: &mut Module, id: UseId) {
        let (Some(user), Some(block)) = (module.user(id).as_inst(), module.use_block(id)) else { return };
        let value =
            if module.is_phi(user) { self.value_at_end(module, block) } else { self.value_at_start(module, block) };
        module.set_use(id, value);
    }

    fn empty_phi(&self, module: &mut Module, block: BlockId, capacity: usize) -> InstId {
        module.build(module.start_of(block)).without_location().phi(self.ty, capacity, &self.name)
    }
}

/// A block between the one asked about and those where the value is known.
#[derive(Default)]
struct Site {
    value: Option<Value>,
    incoming: SmallVec<[usize; 4]>,
    /// Its place in a postorder from the known blocks; 0 if they do not reach it.
    rank: usize,
    dominator: Option<usize>,
    /// The site whose value, or phi, reaches its end.
    source: Option<usize>,
}

struct Search {
    blocks: ShortSet<BlockId>,
    /// One for each block, and last, a root above all known ones.
    sites: Vec<Site>,
    /// The reached sites with no known value, in postorder.
    open: Few<usize>,
}

impl Search {
    fn around(module: &Module, updater: &SsaUpdater, start: BlockId) -> Search {
        let blocks = ShortSet::default();
        let mut search = Search { blocks, sites: Vec::with_capacity(USUAL_BLOCKS), open: Few::new() };
        search.blocks.insert(start);
        search.sites.push(Site::default());
        let (mut pending, mut known) = (Few::from_slice(&[0]), Few::new());
        while let Some(site) = pending.pop() {
            for from in incoming_blocks(module, search.blocks.keys()[site]) {
                let (index, is_new) = search.blocks.insert_full(from);
                search.sites[site].incoming.push(index);
                if is_new {
                    let value = updater.known_at_end(from);
                    search.sites.push(Site { value, source: value.map(|_| index), ..Site::default() });
                    if value.is_some() { known.push(index) } else { pending.push(index) }
                }
            }
        }
        search.rank_from(module, known);
        search
    }

    fn rank_from(&mut self, module: &Module, known: Few<usize>) {
        const SEEN: usize = usize::MAX;
        let (root, mut count) = (self.sites.len(), 0);
        known.iter().for_each(|&site| (self.sites[site].dominator, self.sites[site].rank) = (Some(root), SEEN));
        let mut pending: Few<(usize, bool)> = known.into_iter().rev().map(|site| (site, false)).collect();
        while let Some((site, is_leaving)) = pending.pop() {
            if is_leaving {
                count += 1;
                self.sites[site].rank = count;
                self.open.extend(self.sites[site].value.is_none().then_some(site));
                continue;
            }
            pending.push((site, true));
            for next in module.successors(self.blocks.keys()[site]).filter_map(|next| self.blocks.place_of(next)) {
                if self.sites[next].rank == 0 {
                    self.sites[next].rank = SEEN;
                    pending.push((next, false));
                }
            }
        }
        self.sites.push(Site { rank: count + 1, ..Site::default() });
    }

    fn finish(mut self, module: &mut Module, updater: &mut SsaUpdater) -> Value {
        let poison = module.poison(updater.ty);
        self.find_dominators(updater, poison);
        self.find_sources();
        let made: Few<Option<InstId>> =
            (0..self.open.len()).map(|index| self.give_value(module, updater, self.open[index])).collect();
        for (&site, phi) in self.open.iter().zip(made).rev() {
            updater.define(self.blocks.keys()[site], self.reaching(site).unwrap_or(poison));
            if let Some(phi) = phi {
                self.sites[site].incoming.iter().for_each(|&from| {
                    module.add_incoming(phi, self.reaching(from).unwrap_or(poison), self.blocks.keys()[from])
                });
                updater.inserted.push(phi);
            }
        }
        *updater.at_end.get_or_insert_with(self.blocks.keys()[0], || poison)
    }

    fn reaching(&self, site: usize) -> Option<Value> {
        self.sites[self.sites[site].source?].value
    }

    fn find_dominators(&mut self, updater: &mut SsaUpdater, poison: Value) {
        let root = self.sites.len() - 1;
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for &site in self.open.iter().rev() {
                let mut common = None;
                for index in 0..self.sites[site].incoming.len() {
                    let from = self.sites[site].incoming[index];
                    if self.sites[from].rank == 0 {
                        // No definition reaches it, so it defines the variable as poison.
                        updater.define(self.blocks.keys()[from], poison);
                        self.sites[from] = Site {
                            value: Some(poison),
                            source: Some(from),
                            rank: self.sites[root].rank,
                            ..Site::default()
                        };
                        self.sites[root].rank += 1;
                    }
                    common = Some(common.map_or(from, |common| self.meet(common, from)));
                }
                changed |= std::mem::replace(&mut self.sites[site].dominator, common) != common;
            }
        }
    }

    fn meet(&self, mut a: usize, mut b: usize) -> usize {
        while a != b {
            let (lower, other) = if self.sites[a].rank < self.sites[b].rank { (&mut a, b) } else { (&mut b, a) };
            let Some(above) = self.sites[*lower].dominator else { return other };
            *lower = above;
        }
        a
    }

    fn find_sources(&mut self) {
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for &site in self.open.iter().rev() {
                let (sites, dominator) = (&self.sites, self.sites[site].dominator);
                let defines_below_dominator = |&from: &usize| {
                    let above = std::iter::successors(Some(from), |&site| sites[site].dominator);
                    above.take_while(|&site| Some(site) != dominator).any(|site| sites[site].source == Some(site))
                };
                let needs_phi =
                    sites[site].source == Some(site) || sites[site].incoming.iter().any(defines_below_dominator);
                let source =
                    if needs_phi { Some(site) } else { dominator.and_then(|dominator| sites[dominator].source) };
                changed |= std::mem::replace(&mut self.sites[site].source, source) != source;
            }
        }
    }

    /// Settles the value of a site where definitions meet. Gives the phi, still empty, if it takes a new one.
    fn give_value(&mut self, module: &mut Module, updater: &SsaUpdater, site: usize) -> Option<InstId> {
        if self.sites[site].source != Some(site) {
            return None;
        }
        let (incoming, block) = (&self.sites[site].incoming, self.blocks.keys()[site]);
        if let Some(only) =
            self.reaching(incoming[0]).filter(|&first| incoming.iter().all(|&from| self.reaching(from) == Some(first)))
        {
            (self.sites[site].value, self.sites[site].source) = (Some(only), self.sites[incoming[0]].source);
            return None;
        }
        let capacity = incoming.len();
        if let Some(matched) = module.phis(block).find_map(|phi| self.matching_phis(module, site, phi)) {
            matched.iter().for_each(|(site, &phi)| self.sites[site].value = Some(phi.into()));
        }
        self.sites[site].value.is_none().then(|| {
            let phi = updater.empty_phi(module, block, capacity);
            self.sites[site].value = Some(phi.into());
            phi
        })
    }

    /// If `phi` and those that feed it already compute the variable, the phi for each of their sites.
    fn matching_phis(&self, module: &Module, site: usize, phi: InstId) -> Option<ShortMap<usize, InstId>> {
        let (mut matched, mut pending) = (ShortMap::default(), SmallVec::<[_; 4]>::from_slice(&[(site, phi)]));
        while let Some((site, phi)) = pending.pop() {
            match matched.get(site) {
                Some(&earlier) if earlier == phi => continue,
                Some(_) => return None,
                None => {}
            }
            for (value, from) in module.incoming(phi) {
                let source = self.sites[self.blocks.place_of(from)?].source?;
                match self.sites[source].value {
                    Some(wanted) if wanted == value => {}
                    Some(_) => return None,
                    None => pending.push((
                        source,
                        value.as_inst().filter(|&inner| {
                            module.is_phi(inner) && module.block_of(inner) == self.blocks.keys()[source]
                        })?,
                    )),
                }
            }
            matched.insert(site, phi);
        }
        Some(matched)
    }
}
