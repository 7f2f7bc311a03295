//! A function's control-flow graph and dominator trees, as they were when these were made.

use lowgate_base::IdTable;
use lowgate_base::graph::{self, Adjacency, DominatorTree, Graph};
use smallvec::SmallVec;

use crate::ir::*;

/// The blocks of a function, numbered in their order, with the edges between them. The entry is 0.
pub struct Cfg {
    pub blocks: Vec<BlockId>,
    numbers: IdTable<BlockId, u32>,
    pub edges: Adjacency,
}

impl Cfg {
    pub fn new(module: &Module, function: GlobalId) -> Cfg {
        Cfg::with_edges(module.blocks(function).collect(), |block| module.successors(block))
    }

    /// A graph that is entered at the first of `blocks`. Edges that leave them are left out.
    pub fn with_edges<I: Iterator<Item = BlockId>>(blocks: Vec<BlockId>, successors: impl Fn(BlockId) -> I) -> Cfg {
        let mut numbers = IdTable::with_room_for(&blocks);
        blocks.iter().zip(0..).for_each(|(&block, number)| numbers.insert(block, number));
        let mut edges = Adjacency::with_capacity(blocks.len());
        for &block in &blocks {
            edges.push(successors(block).filter_map(|successor| numbers.get(successor)));
        }
        Cfg { blocks, numbers, edges }
    }

    /// # Panics
    /// If the block was not in the function.
    pub fn number(&self, block: BlockId) -> u32 {
        self.numbers.get(block).expect("a block of the function")
    }

    pub fn contains(&self, block: BlockId) -> bool {
        self.numbers.get(block).is_some()
    }

    pub fn block(&self, number: u32) -> BlockId {
        self.blocks[number as usize]
    }

    /// Quicker than asking the module, whose blocks and branches lie far apart in memory.
    pub fn successors(&self, block: BlockId) -> impl DoubleEndedIterator<Item = BlockId> + '_ {
        self.edges.successors(self.number(block)).iter().map(|&number| self.block(number))
    }

    /// For each block, by number, whether an edge that `is_back` accepts leads to it.
    pub(super) fn headers(&self, is_back: impl Fn(u32, u32) -> bool) -> Vec<bool> {
        let mut headers = vec![false; self.blocks.len()];
        for from in 0..self.blocks.len() as u32 {
            self.edges.successors(from).iter().for_each(|&to| headers[to as usize] |= is_back(from, to));
        }
        headers
    }

    /// False for most functions without a cycle: those whose blocks all branch downwards.
    pub(super) fn has_backward_edge(&self) -> bool {
        (0..self.blocks.len() as u32).any(|node| self.edges.successors(node).iter().any(|&next| next <= node))
    }

    /// The reachable blocks, each before its successors except along back edges.
    pub fn reverse_postorder(&self) -> Vec<BlockId> {
        graph::reverse_postorder(&self.edges, 0).into_iter().map(|number| self.block(number)).collect()
    }
}

/// Dereferences to its [`Cfg`].
pub struct Dominators {
    cfg: Cfg,
    pub tree: DominatorTree,
}

impl std::ops::Deref for Dominators {
    type Target = Cfg;

    fn deref(&self) -> &Cfg {
        &self.cfg
    }
}

impl Dominators {
    pub fn new(module: &Module, function: GlobalId) -> Dominators {
        Dominators::of(Cfg::new(module, function))
    }

    pub fn of(cfg: Cfg) -> Dominators {
        Dominators { tree: DominatorTree::new(&cfg.edges, 0), cfg }
    }

    pub fn is_reachable(&self, block: BlockId) -> bool {
        self.numbers.get(block).is_some_and(|number| self.tree.is_reachable(number))
    }

    /// A block dominates itself, and every block dominates an unreachable one.
    pub fn dominates(&self, dominator: BlockId, block: BlockId) -> bool {
        self.tree.dominates(self.number(dominator), self.number(block))
    }

    pub fn properly_dominates(&self, dominator: BlockId, block: BlockId) -> bool {
        dominator != block && self.dominates(dominator, block)
    }

    pub fn immediate_dominator(&self, block: BlockId) -> Option<BlockId> {
        self.tree.immediate_dominator(self.number(block)).map(|number| self.block(number))
    }

    pub fn children(&self, block: BlockId) -> impl DoubleEndedIterator<Item = BlockId> + '_ {
        self.tree.children(self.number(block)).iter().map(|&number| self.block(number))
    }

    pub fn nearest_common_dominator(&self, a: BlockId, b: BlockId) -> Option<BlockId> {
        self.tree.nearest_common_dominator(self.number(a), self.number(b)).map(|number| self.block(number))
    }

    /// Tells of a block whether it properly dominates one of `blocks` that is reachable, in logarithmic time.
    pub fn properly_dominating_any(&self, blocks: impl Iterator<Item = BlockId>) -> impl Fn(BlockId) -> bool + '_ {
        let mut numbers: SmallVec<u32, 8> = blocks.map(|block| self.tree.preorder_number(self.number(block))).collect();
        lowgate_base::sort_unstable(&mut numbers);
        move |block| {
            let below = self.numbers_below(block);
            numbers.get(numbers.partition_point(|&number| number <= below.start)).is_some_and(|&next| next < below.end)
        }
    }

    /// Tells of a reachable block whether one of `blocks` dominates it, in logarithmic time. Strangers dominate none.
    pub fn dominated_by_any(&self, blocks: impl Iterator<Item = BlockId>) -> impl Fn(BlockId) -> bool + '_ {
        let below = blocks.filter(|&block| self.is_reachable(block)).map(|block| self.numbers_below(block));
        let mut ranges: SmallVec<(u32, u32), 8> = below.map(|range| (range.start, range.end)).collect();
        lowgate_base::sort_unstable(&mut ranges);
        ranges.dedup_by(|inner, outer| inner.0 < outer.1);
        move |block| {
            let number = self.numbers_below(block).start;
            ranges[..ranges.partition_point(|range| range.0 <= number)].last().is_some_and(|range| number < range.1)
        }
    }

    fn numbers_below(&self, block: BlockId) -> std::ops::Range<u32> {
        self.tree.preorder_numbers_below(self.number(block))
    }

    /// Whether every path to `block` takes the edge from `from` to `to`.
    pub fn edge_dominates(&self, module: &Module, (from, to): (BlockId, BlockId), block: BlockId) -> bool {
        self.dominates(to, block)
            && module.predecessors(to).filter(|&other| other == from || !self.dominates(to, other)).count() == 1
    }

    /// Whether an instruction's result is available when `block` is entered.
    pub fn defines_before(&self, module: &Module, inst: InstId, block: BlockId) -> bool {
        let home = module.block_of(inst);
        match module[inst].op {
            _ if !self.is_reachable(block) => true,
            Op::Invoke(_) => {
                module.successors(home).next().is_some_and(|normal| self.edge_dominates(module, (home, normal), block))
            }
            _ => self.properly_dominates(home, block),
        }
    }
}

/// The post-dominator tree. Its root is a node of its own, after all blocks, that follows every exit.
pub struct PostDominators {
    tree: DominatorTree,
}

impl PostDominators {
    pub fn new(cfg: &Cfg) -> PostDominators {
        let count = cfg.blocks.len() as u32;
        let reversed = Adjacency::reverse_of(&cfg.edges);
        let roots = exit_roots(&cfg.edges, &reversed);
        let mut graph = Adjacency::with_capacity(count as usize + 1);
        (0..count).for_each(|node| graph.push(reversed.successors(node).iter().copied()));
        graph.push(roots.iter().copied());
        PostDominators { tree: DominatorTree::new(&graph, count) }
    }

    /// The blocks with no successors, then one block of each loop that has no way out.
    pub fn roots(cfg: &Cfg) -> Vec<u32> {
        exit_roots(&cfg.edges, &Adjacency::reverse_of(&cfg.edges))
    }

    /// `None` if only the end of the function follows on every path.
    pub fn immediate(&self, node: u32) -> Option<u32> {
        self.tree.immediate_dominator(node).filter(|&parent| parent != self.tree.root())
    }
}

/// Marks and lists what `start` reaches that is not marked yet, taking the last of a node's successors first.
fn flood(start: u32, marked: &mut [bool], mut successors: impl FnMut(u32, &mut Vec<u32>)) -> Vec<u32> {
    let (mut pending, mut found) = (vec![start], Vec::new());
    while let Some(node) = pending.pop() {
        if !std::mem::replace(&mut marked[node as usize], true) {
            found.push(node);
            successors(node, &mut pending);
        }
    }
    found
}

fn exit_roots(edges: &Adjacency, reversed: &Adjacency) -> Vec<u32> {
    let nodes = 0..edges.node_count() as u32;
    let mut covered = vec![false; edges.node_count()];
    let cover =
        |root, covered: &mut [bool]| flood(root, covered, |node, pending| pending.extend(reversed.successors(node)));
    let mut roots: Vec<u32> = nodes.clone().filter(|&node| edges.successors(node).is_empty()).collect();
    roots.iter().for_each(|&root| drop(cover(root, &mut covered)));
    let exits = roots.len();
    // LLVM picks the block that a depth-first walk of the endless part enters last.
    let in_block_order = |node, pending: &mut Vec<u32>| {
        let first = pending.len();
        pending.extend(edges.successors(node));
        lowgate_base::sort_unstable(&mut pending[first..]);
    };
    for node in nodes {
        let walked = flood(node, &mut covered, in_block_order);
        if let Some(&furthest) = walked.last() {
            walked.iter().for_each(|&node| covered[node as usize] = false);
            cover(furthest, &mut covered);
            roots.push(furthest);
        }
    }
    let mut is_root = vec![false; edges.node_count()];
    roots.iter().for_each(|&root| is_root[root as usize] = true);
    let mut index = exits;
    covered.fill(false);
    while let Some(&root) = roots.get(index) {
        let reached = flood(root, &mut covered, |node, pending| pending.extend(edges.successors(node)));
        reached.iter().for_each(|&node| covered[node as usize] = false);
        if reached[1..].iter().any(|&node| is_root[node as usize]) {
            is_root[roots.swap_remove(index) as usize] = false;
        } else {
            index += 1;
        }
    }
    roots
}
