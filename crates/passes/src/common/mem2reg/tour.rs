//! The order in which LLVM's depth-first renaming takes the edges. It decides the order of each phi's entries.

use lowgate_base::IndexMap;
use lowgate_base::graph::{Adjacency, Graph};
use lowgate_llvm::BlockId;
use lowgate_llvm::analysis::Cfg;

/// All the edges from one block to another. The first leads from the entry to itself.
pub(super) struct Step {
    pub from: BlockId,
    pub to: BlockId,
    pub edges: usize,
    /// The steps up to this time go on from this one.
    pub end: u32,
}

pub(super) struct Tour {
    /// By time.
    pub steps: Vec<Step>,
    arrivals: Adjacency,
}

impl Tour {
    pub fn new(cfg: &Cfg) -> Tour {
        let (mut steps, mut arrivals) = (Vec::<Step>::new(), Vec::new());
        let (mut visited, mut path) = (vec![false; cfg.blocks.len()], Vec::<usize>::new());
        let mut pending = vec![(0, 0, 1, 0)];
        while let Some((from, to, count, depth)) = pending.pop() {
            let time = steps.len() as u32;
            path.drain(depth..).for_each(|left| steps[left].end = time);
            path.push(steps.len());
            steps.push(Step { from: cfg.block(from), to: cfg.block(to), edges: count, end: u32::MAX });
            arrivals.push((to, time));
            if !std::mem::replace(&mut visited[to as usize], true) {
                let mut edges = IndexMap::<u32, usize>::default();
                cfg.edges.successors(to).iter().rev().for_each(|&next| *edges.entry(next).or_default() += 1);
                pending.extend(edges.into_iter().map(|(next, count)| (to, next, count, path.len())));
            }
        }
        Tour { steps, arrivals: Adjacency::from_edges(visited.len(), arrivals.iter().copied()) }
    }

    /// The times of the steps to a block, in order.
    pub fn arrivals(&self, cfg: &Cfg, block: BlockId) -> &[u32] {
        self.arrivals.successors(cfg.number(block))
    }
}
