//! Finds phis that are there already and compute what a search is about to make.

use lowgate_base::{IdMap, ShortMap};
use smallvec::SmallVec;

use super::search::Search;
use crate::ir::*;

/// A phi for each of some sites.
type Matched = ShortMap<usize, InstId>;

/// For each site that needs a phi and whose block is crowded, the few phis there that may do.
pub(super) struct Candidates(IdMap<usize, Vec<InstId>>);

impl Candidates {
    pub(super) fn new(module: &mut Module, search: &Search) -> Candidates {
        let mut candidates = Candidates(IdMap::default());
        // From the definitions on, since a phi can only do if it takes one of them, or another candidate.
        for &site in search.open.iter().rev().filter(|&&site| search.sites[site].source == Some(site)) {
            let block = search.blocks.keys()[site];
            if !module.index_phis(block) {
                continue;
            }
            let ways = search.sites[site].incoming.iter().filter_map(|&from| {
                let source = search.sites[from].source?;
                let values: Vec<Value> = match (search.sites[source].value, candidates.0.get(&source)) {
                    (Some(value), _) => vec![value],
                    _ if search.sites[source].rank <= search.sites[site].rank => return None,
                    (None, Some(phis)) => phis.iter().map(|&phi| phi.into()).collect(),
                    (None, None) => module.phis(search.blocks.keys()[source]).map(Value::Inst).collect(),
                };
                Some(values.into_iter().map(|value| module.phis_taking(block, value)).collect::<Vec<_>>())
            });
            if let Some(fewest) = ways.min_by_key(|lists| lists.iter().map(|list| list.len()).sum::<usize>()) {
                candidates.0.insert(site, fewest.concat());
            }
        }
        candidates
    }

    /// The first phi in the site's block that computes the variable, with those that feed it.
    pub(super) fn first_match(&self, module: &Module, search: &Search, site: usize) -> Option<Matched> {
        let (block, matching) = (search.blocks.keys()[site], |phi| matching_phis(module, search, site, phi));
        if let Some(candidates) = self.0.get(&site) {
            let present = candidates.iter().filter(|&&phi| module[phi].block == block.into());
            let mut matches = present.filter_map(|&phi| Some((phi, matching(phi)?)));
            let (phi, matched) = matches.next()?;
            if matches.all(|other| other.0 == phi) {
                return Some(matched);
            }
        }
        module.phis(block).find_map(matching)
    }
}

/// If `phi` and those that feed it already compute the variable, the phi for each of their sites.
fn matching_phis(module: &Module, search: &Search, site: usize, phi: InstId) -> Option<Matched> {
    let (mut matched, mut pending) = (ShortMap::default(), SmallVec::<[_; 4]>::from_slice(&[(site, phi)]));
    while let Some((site, phi)) = pending.pop() {
        match matched.get(site) {
            Some(&earlier) if earlier == phi => continue,
            Some(_) => return None,
            None => {}
        }
        for (value, from) in module.incoming(phi) {
            let source = search.sites[search.blocks.place_of(from)?].source?;
            match search.sites[source].value {
                Some(wanted) if wanted == value => {}
                Some(_) => return None,
                None => pending.push((
                    source,
                    value.as_inst().filter(|&inner| {
                        module.is_phi(inner) && module.block_of(inner) == search.blocks.keys()[source]
                    })?,
                )),
            }
        }
        matched.insert(site, phi);
    }
    Some(matched)
}
