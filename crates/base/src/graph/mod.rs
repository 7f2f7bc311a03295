//! Graph algorithms over dense node indices. None of them recurses.

mod ancestry;
mod dominators;
mod forest;
mod traversal;

pub use ancestry::Ancestry;
pub use dominators::DominatorTree;
pub use forest::Forest;
pub use traversal::{
    Component, Visit, depth_first, postorder, preorder, reverse_postorder, strongly_connected_components,
};

/// A directed graph whose nodes are `0..node_count()`.
pub trait Graph {
    fn node_count(&self) -> usize;
    /// Traversals follow edges in this order. A node may be listed more than once.
    fn successors(&self, node: u32) -> &[u32];
}

/// A list of nodes for each node, all in one allocation.
#[derive(Clone, Debug, Default)]
pub struct Adjacency {
    ends: Vec<u32>,
    targets: Vec<u32>,
}

impl Adjacency {
    pub fn with_capacity(nodes: usize) -> Adjacency {
        Adjacency { ends: Vec::with_capacity(nodes), targets: Vec::with_capacity(2 * nodes) }
    }

    /// Adds the next node.
    pub fn push(&mut self, successors: impl IntoIterator<Item = u32>) {
        self.targets.extend(successors);
        self.ends.push(self.targets.len() as u32);
    }

    /// Groups `(from, to)` edges by their source, keeping their order.
    pub fn from_edges(node_count: usize, edges: impl Iterator<Item = (u32, u32)> + Clone) -> Adjacency {
        let mut ends = vec![0; node_count];
        edges.clone().for_each(|(from, _)| ends[from as usize] += 1);
        let mut total = 0;
        for end in &mut ends {
            total += std::mem::replace(end, total);
        }
        let mut targets = vec![0; total as usize];
        for (from, to) in edges {
            targets[ends[from as usize] as usize] = to;
            ends[from as usize] += 1;
        }
        Adjacency { ends, targets }
    }

    /// `graph` with every edge turned round.
    pub fn reverse_of(graph: &impl Graph) -> Adjacency {
        let nodes = 0..graph.node_count() as u32;
        let edges = nodes.flat_map(|from| graph.successors(from).iter().map(move |&to| (to, from)));
        Adjacency::from_edges(graph.node_count(), edges)
    }
}

impl Graph for Adjacency {
    fn node_count(&self) -> usize {
        self.ends.len()
    }

    #[inline]
    fn successors(&self, node: u32) -> &[u32] {
        let start = node.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.targets[start as usize..self.ends[node as usize] as usize]
    }
}

impl Graph for Vec<Vec<u32>> {
    fn node_count(&self) -> usize {
        self.len()
    }

    fn successors(&self, node: u32) -> &[u32] {
        &self[node as usize]
    }
}
