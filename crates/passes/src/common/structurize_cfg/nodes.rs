//! A region as a graph of its own blocks and its inner regions, in the order in which they will run.

use lowgate_base::graph::{self, Adjacency, Ancestry, Graph};
use lowgate_base::{ShortMap, ShortSet};
use lowgate_llvm::analysis::{Region, Regions};
use lowgate_llvm::{BlockId, Module};

use super::Few;
use super::scope::Outlines;

pub(super) struct Node {
    pub(super) entry: BlockId,
    /// Where an inner region leads; `None` for a block.
    pub(super) inner_exit: Option<BlockId>,
    /// How many edges leave an inner region.
    pub(super) ways_out: usize,
}

pub(super) struct Nodes {
    /// In running order, then the `Flow` blocks that wiring adds.
    pub(super) all: Vec<Node>,
    /// How many come before the `Flow` blocks.
    pub(super) original_count: usize,
    pub(super) exit: BlockId,
    node_of: ShortMap<BlockId, usize>,
    /// Among the nodes that are wired.
    dominators: Ancestry,
}

/// A topological order in which each cycle is contiguous, with its entry first.
fn running_order(edges: &Adjacency) -> Few<u32> {
    let (mut order, mut pending) = (Few::new(), graph::strongly_connected_components(edges, 0));
    while let Some(component) = pending.pop() {
        if component.len() <= 2 {
            order.extend(component.into_iter().rev());
            continue;
        }
        // Without the edges back to its entry, a cycle falls into smaller parts.
        let members: ShortSet<u32> = component.into_iter().rev().collect();
        let mut inner = Adjacency::with_capacity(members.keys().len());
        for &member in members.keys() {
            inner.push(
                edges
                    .successors(member)
                    .iter()
                    .filter_map(|&next| members.place_of(next))
                    .filter(|&next| next != 0)
                    .map(|next| next as u32),
            );
        }
        let parts = graph::strongly_connected_components(&inner, 0);
        pending.extend(
            parts.into_iter().map(|part| part.into_iter().map(|index| members.keys()[index as usize]).collect()),
        );
    }
    order
}

impl Nodes {
    pub(super) fn new(module: &Module, regions: &Regions, region: &Region, outlines: &Outlines) -> Nodes {
        let inner_exits: ShortMap<BlockId, BlockId> =
            region.children.iter().map(|&child| (regions.all[child].entry, regions.all[child].exit)).collect();
        let (mut entries, mut edges) = (ShortSet::from_iter([region.entry]), Adjacency::with_capacity(7));
        while let Some(&entry) = entries.keys().get(edges.node_count()) {
            let inner_exit = inner_exits.get(entry).copied();
            let targets = inner_exit.into_iter().chain(module.successors(entry).filter(|_| inner_exit.is_none()));
            edges.push(
                targets.filter(|&target| target != region.exit).map(|target| entries.insert_full(target).0 as u32),
            );
        }
        let order = running_order(&edges);
        // A `Flow` block for each node is usual.
        let (all, node_of) = (Vec::with_capacity(2 * order.len()), ShortMap::default());
        let dominators = Ancestry::new(order.len());
        let mut nodes = Nodes { all, original_count: order.len(), exit: region.exit, node_of, dominators };
        for (rank, number) in order.into_iter().enumerate() {
            let entry = entries.keys()[number as usize];
            let inner_exit = inner_exits.get(entry).copied();
            let outline = inner_exit.map(|_| outlines.blocks(entry)).unwrap_or_default();
            let targets = outline.iter().flat_map(|&block| module.successors(block));
            let ways_out = targets.filter(|&target| Some(target) == inner_exit).count();
            nodes.all.push(Node { entry, inner_exit, ways_out });
            nodes.node_of.extend(outline.into_iter().chain([entry]).map(|block| (block, rank)));
        }
        nodes
    }

    /// The node that holds one of the region's own blocks, or one of an outline.
    pub(super) fn of(&self, block: BlockId) -> Option<usize> {
        self.node_of.get(block).copied()
    }

    pub(super) fn add_flow(&mut self, block: BlockId, dominator: usize) -> usize {
        let flow = self.all.len();
        self.node_of.insert(block, flow);
        self.all.push(Node { entry: block, inner_exit: None, ways_out: 0 });
        self.set_dominator(flow, dominator);
        flow
    }

    /// Makes `dominator` the immediate one of a `Flow` block or of the node that is being wired.
    pub(super) fn set_dominator(&mut self, node: usize, dominator: usize) {
        self.dominators.attach(node as u32, dominator as u32);
    }

    pub(super) fn dominates(&self, dominator: usize, node: usize) -> bool {
        self.dominators.is_at_or_above(dominator as u32, node as u32)
    }

    /// The blocks that are in no inner region.
    pub(super) fn own_blocks(&self) -> impl Iterator<Item = BlockId> + '_ {
        self.all.iter().filter(|node| node.inner_exit.is_none()).map(|node| node.entry)
    }
}
