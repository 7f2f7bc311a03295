//! Phis that feed each other, and agree on what each old edge brings, so that they can share new phis.

use lowgate_base::{IdMap, ShortMap};
use lowgate_llvm::{BlockId, InstId, Value};

pub(super) type Sources = ShortMap<BlockId, Value>;

#[derive(Default)]
pub(super) struct Groups {
    /// For a phi that has joined a group, one nearer to its leader.
    leaders: IdMap<InstId, InstId>,
    /// For each leader.
    sources: IdMap<InstId, Sources>,
}

impl Groups {
    pub(super) fn leader(&self, phi: InstId) -> InstId {
        std::iter::successors(Some(phi), |phi| self.leaders.get(phi).copied()).last().unwrap_or(phi)
    }

    /// `None` for a phi that has met no other.
    pub(super) fn sources(&self, leader: InstId) -> Option<&Sources> {
        self.sources.get(&leader)
    }

    /// Joins the groups of two phis, each given with the entries that it lost, unless they disagree.
    pub(super) fn merge(&mut self, phis: [(InstId, &[(BlockId, Value)]); 2]) {
        let [a, b] = phis.map(|(phi, own)| {
            let leader = self.leader(phi);
            (self.sources.entry(leader).or_insert_with(|| own.iter().copied().collect()).keys().len(), leader)
        });
        let (small, large) = (a.min(b).1, a.max(b).1);
        let agrees = |(from, value)| self.sources[&large].get(from).is_none_or(|other| other == value);
        if small != large && self.sources[&small].iter().all(agrees) {
            let joining = self.sources.remove(&small).unwrap_or_default();
            self.sources.entry(large).or_default().extend(joining.iter().map(|(from, &value)| (from, value)));
            self.leaders.insert(small, large);
        }
    }
}
