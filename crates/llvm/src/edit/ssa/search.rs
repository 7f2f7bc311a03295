//! One search for a value: back to the blocks where it is known, then forwards to place the phis.

use lowgate_base::{IdMap, ShortSet};
use smallvec::SmallVec;

use super::existing::Candidates;
use super::{Foresee, Given, Shortcut, SsaUpdater, incoming_blocks};
use crate::ir::*;

/// Room for this many blocks spares most searches from growing their list.
const USUAL_BLOCKS: usize = 14;

type Few<T> = SmallVec<T, 16>;

/// A block between the one asked about and those where the value is known.
#[derive(Default)]
pub(super) struct Site {
    pub(super) value: Option<Value>,
    pub(super) incoming: SmallVec<usize, 4>,
    /// Its place in a postorder from the known blocks; 0 if they do not reach it.
    pub(super) rank: usize,
    dominator: Option<usize>,
    /// The site whose value, or phi, reaches its end.
    pub(super) source: Option<usize>,
    feeds_new_phi: bool,
}

pub(super) struct Search {
    pub(super) blocks: ShortSet<BlockId>,
    /// One for each block, and last, a root above all known ones.
    pub(super) sites: Vec<Site>,
    /// The reached sites with no known value, in postorder.
    pub(super) open: Few<usize>,
    /// For a site, those that took a shortcut to it.
    shortcuts: IdMap<usize, SmallVec<usize, 2>>,
}

impl Search {
    pub(super) fn around(
        module: &mut Module,
        start: BlockId,
        given: Given,
        shortcut: Shortcut,
        foresee: Foresee,
    ) -> Search {
        let blocks = ShortSet::default();
        let mut search =
            Search { blocks, sites: Vec::with_capacity(USUAL_BLOCKS), open: Few::new(), shortcuts: IdMap::default() };
        search.blocks.insert(start);
        search.sites.push(Site::default());
        let (mut pending, mut known) = (Few::from([0]), Few::new());
        while let Some(site) = pending.pop() {
            let block = search.blocks.keys()[site];
            // Known only from here on, so that the other sites keep the order of a full search.
            if site != 0
                && let Some(phi) = foresee(module, block)
            {
                (search.sites[site].value, search.sites[site].source) = (Some(phi), Some(site));
                known.push(site);
                continue;
            }
            let above = shortcut(block);
            for from in above.map_or_else(|| incoming_blocks(module, block), |above| SmallVec::from([above])) {
                let (index, is_new) = search.blocks.insert_full(from);
                if above.is_some() {
                    search.shortcuts.entry(index).or_default().push(site);
                }
                search.sites[site].incoming.push(index);
                if is_new {
                    let value = given(from);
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
            let successors = module.successors(self.blocks.keys()[site]).filter_map(|next| self.blocks.place_of(next));
            for next in successors.chain(self.shortcuts.get(&site).into_iter().flatten().copied()) {
                if self.sites[next].rank == 0 {
                    self.sites[next].rank = SEEN;
                    pending.push((next, false));
                }
            }
        }
        self.sites.push(Site { rank: count + 1, ..Site::default() });
    }

    pub(super) fn finish(mut self, module: &mut Module, updater: &mut SsaUpdater) -> Value {
        let poison = module.poison(updater.ty);
        self.find_dominators(updater, poison);
        self.find_sources();
        let mut candidates = Candidates::new(module, &self);
        let made: Few<Option<InstId>> = (0..self.open.len())
            .map(|index| self.give_value(module, updater, &mut candidates, self.open[index]))
            .collect();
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

    pub(super) fn reaching(&self, site: usize) -> Option<Value> {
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
    fn give_value(
        &mut self,
        module: &mut Module,
        updater: &mut SsaUpdater,
        candidates: &mut Candidates,
        site: usize,
    ) -> Option<InstId> {
        if self.sites[site].source != Some(site) {
            return None;
        }
        let (incoming, block) = (&self.sites[site].incoming, self.blocks.keys()[site]);
        // Round a loop, what is reused depends on where a search begins.
        let is_above = |source: usize| self.sites[source].rank > self.sites[site].rank;
        if !incoming.iter().all(|&from| self.sites[from].source.is_some_and(is_above)) {
            updater.reusable = None;
        }
        if let Some(only) =
            self.reaching(incoming[0]).filter(|&first| incoming.iter().all(|&from| self.reaching(from) == Some(first)))
        {
            // The next search will look for a phi here, and miss it unless it is there for other reused ones.
            if self.sites[site].value.is_none() || self.sites[site].feeds_new_phi {
                updater.reusable = None;
            }
            (self.sites[site].value, self.sites[site].source) = (Some(only), self.sites[incoming[0]].source);
            return None;
        }
        let capacity = incoming.len();
        if let Some(matched) = candidates.first_match(module, self, site) {
            matched.iter().for_each(|(site, &phi)| self.take_phi(updater, site, phi));
        }
        self.sites[site].value.is_none().then(|| {
            let phi = updater.empty_phi(module, block, capacity);
            self.take_phi(updater, site, phi);
            for index in 0..capacity {
                self.sites[self.sites[site].incoming[index]]
                    .source
                    .inspect(|&source| self.sites[source].feeds_new_phi = true);
            }
            phi
        })
    }

    fn take_phi(&mut self, updater: &mut SsaUpdater, site: usize, phi: InstId) {
        self.sites[site].value = Some(phi.into());
        updater.reusable.iter_mut().for_each(|phis| phis.push(phi));
    }
}
