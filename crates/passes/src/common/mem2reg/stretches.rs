//! Stretches of control flow that are entered at one block and left at one other, which a search for a value can skip.
//!
//! Skipping anything else would change the phis: to LLVM, what one search has passed is a definition in the next.

use lowgate_base::HashMap;
use lowgate_base::graph::Graph;
use lowgate_llvm::BlockId;
use lowgate_llvm::analysis::Dominators;

/// A stretch that ends at a block. Blocks are given by number.
#[derive(Clone, Copy)]
struct Link {
    /// Where the shortest begins: the block itself if there is none.
    near: u32,
    /// Where a longer one begins. They are spaced so that any other is found in logarithmic time.
    far: u32,
    /// How many of the shortest follow each other up to here.
    count: u32,
}

pub(super) struct Stretches(Vec<Link>);

impl Stretches {
    /// There is a stretch from a block to one that it dominates if the same edges leave what each dominates.
    pub(super) fn new(dominators: &Dominators) -> Stretches {
        let (tree, nodes) = (&dominators.tree, 0..dominators.blocks.len() as u32);
        let mut preorder: Vec<u32> = nodes.clone().filter(|&node| tree.is_reachable(node)).collect();
        preorder.sort_unstable_by_key(|&node| tree.preorder_number(node));
        let exits = exits(dominators, &preorder);
        let mut links: Vec<Link> = nodes.map(|node| Link { near: node, far: node, count: 0 }).collect();
        let mut open = HashMap::<Exits, Vec<u32>>::default();
        for node in preorder {
            let alike = open.entry(exits[node as usize]).or_default();
            while alike.pop_if(|&mut other| !tree.dominates(other, node)).is_some() {}
            if let Some(&near) = alike.last() {
                let first = links[near as usize];
                let second = links[first.far as usize];
                let is_pair = first.count - second.count == second.count - links[second.far as usize].count;
                links[node as usize] =
                    Link { near, far: if is_pair { second.far } else { near }, count: first.count + 1 };
            }
            alike.push(node);
        }
        Stretches(links)
    }

    /// For a block, the start of the longest stretch that ends there and has none of `stops` after its start.
    pub(super) fn shortcuts<'a>(
        &'a self,
        dominators: &'a Dominators,
        stops: &[BlockId],
    ) -> impl Fn(BlockId) -> Option<BlockId> + use<'a> {
        let tree = &dominators.tree;
        let mut stops: Vec<u32> = stops.iter().map(|&block| tree.preorder_number(dominators.number(block))).collect();
        stops.sort_unstable();
        move |block| {
            let end = Some(dominators.number(block)).filter(|&node| tree.is_reachable(node))?;
            let stops_below = |node| {
                let below = tree.preorder_numbers_below(node);
                stops.partition_point(|&stop| stop < below.end) - stops.partition_point(|&stop| stop <= below.start)
            };
            let beyond = stops_below(end);
            let longer = |&node: &u32| {
                let Link { near, far, .. } = self.0[node as usize];
                [far, near].into_iter().find(|&start| start != node && stops_below(start) == beyond)
            };
            std::iter::successors(longer(&end), longer).last().map(|start| dominators.block(start))
        }
    }
}

/// The edges from what a block dominates to what it does not properly dominate: how many, and their targets' depths.
///
/// Up the tree, only the deepest targets drop out, and only shallower ones come in. So equal sums mean equal edges.
type Exits = [i64; 2];

fn exits(dominators: &Dominators, preorder: &[u32]) -> Vec<Exits> {
    let (tree, mut exits) = (&dominators.tree, vec![Exits::default(); dominators.blocks.len()]);
    let add = |sum: &mut Exits, [count, depths]: Exits| *sum = [sum[0] + count, sum[1] + depths];
    for from in 0..dominators.blocks.len() as u32 {
        for &to in dominators.edges.successors(from) {
            let Some(above) = tree.immediate_dominator(to) else { continue };
            if tree.is_reachable(from) {
                let depth = i64::from(tree.depth(to));
                add(&mut exits[from as usize], [1, depth]);
                add(&mut exits[above as usize], [-1, -depth]);
            } else {
                // This edge brings in poison, so no stretch may hold it.
                add(&mut exits[above as usize], [1, 0]);
            }
        }
    }
    for &node in preorder.iter().rev() {
        let own = exits[node as usize];
        tree.immediate_dominator(node).inspect(|&above| add(&mut exits[above as usize], own));
    }
    exits
}
