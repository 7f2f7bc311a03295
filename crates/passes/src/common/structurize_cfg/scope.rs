//! Dominance around a region that has just been rewired.
//!
//! A finished region is reduced to an outline, so that the regions around it need not walk its blocks again.

use std::cell::{Cell, OnceCell};

use lowgate_base::graph::{Adjacency, Graph};
use lowgate_base::{IdMap, ShortSet};
use lowgate_llvm::analysis::{Cfg, Dominators, Shortcuts};
use lowgate_llvm::edit::SsaUpdater;
use lowgate_llvm::{BlockId, InstId, Module, TypeId};
use smallvec::SmallVec;

use super::Few;
use super::nodes::Nodes;
use super::surroundings::{LEAST_BLOCKS_FOR_SHORTCUTS, Original};

/// What is left to see of the finished regions: their entries, the blocks that lead back there or out, and those
/// whose values are used outside.
#[derive(Default)]
pub(super) struct Outlines {
    /// For a block of an outline, those of the outline that it most nearly dominates.
    below: IdMap<BlockId, SmallVec<BlockId, 4>>,
    /// For a block that is left out, a block that dominates it.
    above: IdMap<BlockId, Cell<BlockId>>,
    /// For a `Flow` block, the entry of the region that it was made for.
    entries: IdMap<BlockId, BlockId>,
}

impl Outlines {
    /// The outline of the finished region that begins at `entry`.
    pub(super) fn blocks(&self, entry: BlockId) -> Few<BlockId> {
        let (mut blocks, mut next) = (Few::from([entry]), 0);
        while let Some(&block) = blocks.get(next) {
            blocks.extend_from_slice_copy(self.below(block));
            next += 1;
        }
        blocks
    }

    fn below(&self, block: BlockId) -> &[BlockId] {
        self.below.get(&block).map_or(&[], SmallVec::as_slice)
    }

    /// The block, or if it is left out, its nearest dominator that is not.
    fn stand_in(&self, block: BlockId) -> BlockId {
        let mut current = block;
        while let Some(link) = self.above.get(&current) {
            self.above.get(&link.get()).inspect(|higher| link.set(higher.get()));
            current = link.get();
        }
        current
    }

    /// Notes the `Flow` blocks of a region that is finished.
    pub(super) fn add_flows(&mut self, nodes: &Nodes) {
        self.entries.extend(nodes.all[nodes.original_count..].iter().map(|flow| (flow.entry, nodes.all[0].entry)));
    }

    /// Takes in a region, given its blocks, each after its dominator and with whether it stays in sight.
    pub(super) fn add(&mut self, blocks: Vec<(BlockId, Option<BlockId>, bool)>) {
        for (block, dominator, is_kept) in blocks {
            self.below.remove(&block);
            match dominator.map(|dominator| self.stand_in(dominator)) {
                Some(dominator) if is_kept => self.below.entry(dominator).or_default().push(block),
                Some(dominator) => _ = self.above.insert(block, Cell::new(dominator)),
                None => {}
            }
        }
    }
}

pub(super) struct Scope<'a> {
    /// Of the region's own blocks, the outlines of its inner regions and, last, its exit.
    pub(super) dominators: Dominators,
    predecessors: Adjacency,
    /// Of the whole function before the pass.
    pub(super) original: &'a Original,
    outlines: &'a Outlines,
    pub(super) nodes: &'a Nodes,
    shortcuts: OnceCell<Shortcuts>,
    pub(super) exit: BlockId,
}

impl<'a> Scope<'a> {
    pub(super) fn new(module: &Module, nodes: &'a Nodes, original: &'a Original, outlines: &'a Outlines) -> Scope<'a> {
        let successors = |block: BlockId| {
            let is_between_nodes = |&next: &BlockId| {
                next == nodes.exit || nodes.of(next).is_some_and(|node| nodes.all[node].entry == next)
            };
            let onward = outlines.below(block).iter().copied().chain(module.successors(block).filter(is_between_nodes));
            onward.filter(move |_| block != nodes.exit)
        };
        let (mut pending, mut blocks) = (Few::from([nodes.all[0].entry]), Vec::with_capacity(2 * nodes.all.len() + 1));
        let mut seen = ShortSet::from_iter([nodes.exit]);
        while let Some(block) = pending.pop() {
            if seen.insert(block) {
                blocks.push(block);
                pending.extend(successors(block).rev());
            }
        }
        blocks.push(nodes.exit);
        let dominators = Dominators::of(Cfg::with_edges(blocks, successors));
        Scope {
            predecessors: Adjacency::reverse_of(&dominators.edges),
            dominators,
            original,
            outlines,
            nodes,
            shortcuts: OnceCell::new(),
            exit: nodes.exit,
        }
    }

    /// The blocks in sight, in depth-first preorder and without the exit.
    pub(super) fn blocks(&self) -> &[BlockId] {
        &self.dominators.blocks[..self.dominators.blocks.len() - 1]
    }

    /// The predecessors in sight of a block in sight.
    pub(super) fn predecessors(&self, block: BlockId) -> impl Iterator<Item = BlockId> + '_ {
        self.predecessors.successors(self.dominators.number(block)).iter().map(|&from| self.dominators.block(from))
    }

    /// Whether a block in sight has several blocks before it.
    pub(super) fn is_join(&self, block: BlockId) -> bool {
        let mut predecessors = self.predecessors(block);
        predecessors.next().is_some_and(|first| predecessors.any(|from| from != first))
    }

    /// A number for the block's node, which grows in the order in which the nodes run.
    pub(super) fn rank(&self, block: BlockId) -> Option<u32> {
        self.nodes.of(block).map(|node| self.dominators.number(self.nodes.all[node].entry))
    }

    /// Whether searches in the region have shortcuts, and enough to gain by them.
    pub(super) fn is_large(&self) -> bool {
        self.blocks().len() >= LEAST_BLOCKS_FOR_SHORTCUTS && self.original.has_shortcuts()
    }

    /// The block in sight that stands for a block of the region. Any other block has the exit.
    pub(super) fn in_sight(&self, block: BlockId) -> BlockId {
        Some(self.outlines.stand_in(block)).filter(|&block| self.dominators.contains(block)).unwrap_or(self.exit)
    }

    pub(super) fn contains(&self, block: BlockId) -> bool {
        self.in_sight(block) != self.exit
    }

    /// Whether `definition`, a block anywhere in the function, dominates `block`, which is in sight.
    pub(super) fn dominates(&self, definition: BlockId, block: BlockId) -> bool {
        let entry = self.dominators.block(0);
        let originally = |block| self.original.contains(definition) && self.original.dominates(definition, block);
        match self.dominators.contains(definition) {
            true => {
                self.dominators.dominates(definition, block)
                    && (block != self.exit || definition == block || self.original.dominates(entry, block))
            }
            false => originally(if block == self.exit { block } else { entry }),
        }
    }

    /// Whether a block is outside the region, and can be reached without passing through it.
    pub(super) fn is_beyond_reach(&self, block: BlockId) -> bool {
        let original = self.outlines.entries.get(&block).copied().unwrap_or(block);
        !self.contains(block) && !self.original.dominates(self.exit, original)
    }

    /// An updater for a value that is `poison` before the region.
    pub(super) fn updater(&self, module: &mut Module, ty: TypeId) -> SsaUpdater {
        let mut updater = SsaUpdater::new(ty, "");
        updater.define(self.original.ceiling(self.dominators.block(0)), module.poison(ty));
        updater
    }

    /// For [`SsaUpdater::value_by_shortcuts`], if that is asked only about blocks of the region.
    pub(super) fn shortcut(&self, block: BlockId, is_definition: &dyn Fn(BlockId) -> bool) -> Option<BlockId> {
        if !self.original.has_shortcuts() {
            return None;
        }
        match self.in_sight(block) {
            outside if outside == self.exit => self.original.shortcut(block, self.dominators.block(0), self.exit),
            inside => self.past_inner_region(inside, is_definition).filter(|&entry| entry != block),
        }
    }

    /// The entry of the block's inner region, if nothing is defined below that.
    fn past_inner_region(&self, block: BlockId, is_definition: &dyn Fn(BlockId) -> bool) -> Option<BlockId> {
        let node = Some(&self.nodes.all[self.nodes.of(block)?]).filter(|node| node.inner_exit.is_some())?;
        (!self.outlines.blocks(node.entry)[1..].iter().any(|&block| is_definition(block))).then_some(node.entry)
    }

    /// The same for a value that only `home` defines, and a block in sight.
    pub(super) fn shortcut_for(&self, home: BlockId, block: BlockId) -> Option<BlockId> {
        // An outline does not show the loops of its region.
        let is_shown = self.dominators.contains(block) && self.nodes.of(block) != self.nodes.of(home);
        if !self.is_large() || !is_shown || block == self.exit {
            return None;
        }
        let shortcuts = self.shortcuts.get_or_init(|| Shortcuts::new(&self.dominators));
        shortcuts.above(&self.dominators, block, [self.dominators.block(0), home, home])
    }

    /// What [`Outlines::add`] takes.
    pub(super) fn outline(&self, module: &Module) -> Vec<(BlockId, Option<BlockId>, bool)> {
        let entry = self.dominators.block(0);
        let is_kept = |block: BlockId| {
            // Inverting a negation uses its operand, wherever that is done.
            let escapes = |user: InstId| {
                let is_outside = |user: InstId| !self.contains(module.block_of(user));
                module.block_of(user) != block
                    && (is_outside(user)
                        || (module.negated(user.into()).is_some() && module.inst_users(user).any(is_outside)))
            };
            module.successors(block).any(|next| next == entry || next == self.exit)
                || module.insts(block).any(|inst| module.inst_users(inst).any(escapes))
        };
        self.blocks().iter().map(|&block| (block, self.dominators.immediate_dominator(block), is_kept(block))).collect()
    }
}
