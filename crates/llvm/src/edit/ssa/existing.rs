//! Finds phis that are there already and compute what a search is about to make.

use lowgate_base::{IdMap, IdSet, ShortMap};
use smallvec::SmallVec;

use super::search::Search;
use crate::ir::*;

/// A phi for each of some sites.
type Matched = ShortMap<usize, InstId>;

/// Phis that failed while those that they feed were tried. Without this, a chain would be walked for each of its sites.
type Misfits = IdSet<(u32, InstId)>;

#[derive(Default)]
pub(super) struct Candidates {
    /// For each site that needs a phi and whose block is crowded, the few phis there that may do.
    few: IdMap<usize, Vec<InstId>>,
    misfits: Misfits,
}

impl Candidates {
    pub(super) fn new(module: &mut Module, search: &Search) -> Candidates {
        let mut candidates = Candidates::default();
        // From the definitions on, since a phi can only do if it takes one of them, or another candidate.
        for &site in search.open.iter().rev().filter(|&&site| search.sites[site].source == Some(site)) {
            let block = search.blocks.keys()[site];
            if !module.index_phis(block) {
                continue;
            }
            let ways = search.sites[site].incoming.iter().filter_map(|&from| {
                let source = search.sites[from].source?;
                let values: Vec<Value> = match (search.sites[source].value, candidates.few.get(&source)) {
                    (Some(value), _) => vec![value],
                    _ if search.sites[source].rank <= search.sites[site].rank => return None,
                    (None, Some(phis)) => phis.iter().map(|&phi| phi.into()).collect(),
                    (None, None) => module.phis(search.blocks.keys()[source]).map(Value::Inst).collect(),
                };
                Some(values.into_iter().map(|value| module.phis_taking(block, value)).collect::<Vec<_>>())
            });
            if let Some(fewest) = ways.min_by_key(|lists| lists.iter().map(|list| list.len()).sum::<usize>()) {
                candidates.few.insert(site, fewest.concat());
            }
        }
        candidates
    }

    /// The first phi in the site's block that computes the variable, with those that feed it.
    pub(super) fn first_match(&mut self, module: &Module, search: &Search, site: usize) -> Option<Matched> {
        let block = search.blocks.keys()[site];
        let mut matching = |phi| matching_phis(module, search, &mut self.misfits, (site, phi));
        if let Some(candidates) = self.few.get(&site) {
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
fn matching_phis(module: &Module, search: &Search, misfits: &mut Misfits, start: (usize, InstId)) -> Option<Matched> {
    if misfits.contains(&(start.0 as u32, start.1)) {
        return None;
    }
    // Each comes with the place in `walked` of the phi that it feeds.
    let (mut pending, mut walked) = (SmallVec::<_, 4>::from([(start, None)]), SmallVec::<_, 8>::new());
    let mut matched = ShortMap::default();
    while let Some(((site, phi), fed)) = pending.pop() {
        match matched.get(site) {
            Some(&earlier) if earlier == phi => continue,
            Some(_) => return None,
            None => {}
        }
        let place = walked.len();
        walked.push((site, phi, fed));
        for (value, from) in module.incoming(phi) {
            let source = search.sites[search.blocks.place_of(from)?].source?;
            let is_phi_there =
                |&inner: &InstId| module.is_phi(inner) && module.block_of(inner) == search.blocks.keys()[source];
            let wanted = search.sites[source].value;
            if let (None, Some(inner)) = (wanted, value.as_inst().filter(is_phi_there)) {
                pending.push(((source, inner), Some(place)));
            } else if wanted != Some(value) {
                // A site that is settled before this one could still come to have the value that is missed.
                let mut limit = if wanted.is_some() { usize::MAX } else { search.sites[source].rank };
                for (site, phi, _) in std::iter::successors(walked.last(), |step| step.2.map(|fed| &walked[fed])) {
                    if search.sites[*site].rank < limit && *site != start.0 {
                        misfits.insert((*site as u32, *phi));
                        limit = search.sites[*site].rank;
                    }
                }
                return None;
            }
        }
        matched.insert(site, phi);
    }
    Some(matched)
}
