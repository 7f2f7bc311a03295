//! The nests of cycles and of natural loops in a function. Orders are LLVM's, because passes act in them.
//!
//! Nothing here lists the blocks of each cycle, which would take the square of a nest's depth.

mod find;

use std::ops::Range;

use lowgate_base::entity::{PrimaryMap, SecondaryMap};
use lowgate_base::{IdTable, IndexSet, id};
use smallvec::SmallVec;

use super::Dominators;
use crate::ir::*;

id!(pub CycleId, "cycle");

/// Some blocks of a cycle, in the order of [`Cycles::blocks`].
pub type SomeBlocks = SmallVec<BlockId, 4>;

#[derive(Clone, Default)]
pub struct Cycle {
    /// The blocks that can be entered from outside; the first is the header.
    pub entries: SomeBlocks,
    /// The blocks that branch out of it, those of nested cycles among them.
    pub exiting: SomeBlocks,
    pub parent: Option<CycleId>,
    pub children: SmallVec<CycleId, 4>,
    /// 1 for an outermost cycle.
    pub depth: u32,
    /// How many blocks it has, with those of nested cycles.
    size: u32,
    /// The places in a preorder of this cycle and those nested in it.
    places: Range<u32>,
}

impl Cycle {
    pub fn header(&self) -> BlockId {
        self.entries[0]
    }

    pub fn is_reducible(&self) -> bool {
        self.entries.len() == 1
    }
}

#[derive(Clone, Copy)]
struct Home {
    innermost: CycleId,
    /// The block's place in [`Cycles::order`].
    place: u32,
}

#[derive(Default)]
pub struct Cycles {
    cycles: PrimaryMap<CycleId, Cycle>,
    pub roots: Vec<CycleId>,
    /// The blocks that are in a cycle. Those of each cycle are in its order.
    order: Vec<BlockId>,
    homes: IdTable<BlockId, Home>,
}

impl std::ops::Index<CycleId> for Cycles {
    type Output = Cycle;

    fn index(&self, id: CycleId) -> &Cycle {
        &self.cycles[id]
    }
}

impl Cycles {
    /// Makes a new block count as part of a cycle, and of those around it. No list of blocks gains it.
    pub fn adopt(&mut self, id: CycleId, block: BlockId) {
        self.homes.insert(block, Home { innermost: id, place: u32::MAX });
    }

    pub fn iter(&self) -> impl Iterator<Item = (CycleId, &Cycle)> {
        self.cycles.iter()
    }

    /// Every cycle, each before those nested in it.
    pub fn preorder(&self) -> Vec<CycleId> {
        let (mut pending, mut order): (Vec<_>, _) = (self.roots.iter().rev().copied().collect(), Vec::new());
        while let Some(id) = pending.pop() {
            order.push(id);
            pending.extend(self[id].children.iter().rev());
        }
        order
    }

    /// With those of nested cycles, the header first.
    pub fn blocks(&self, id: CycleId) -> impl Iterator<Item = BlockId> + '_ {
        let from_header = &self.order[self.place(self[id].header()) as usize..];
        from_header.iter().copied().filter(move |&block| self.contains(id, block)).take(self[id].size as usize)
    }

    /// Sorts the blocks of a cycle as [`Cycles::blocks`] does.
    pub fn place(&self, block: BlockId) -> u32 {
        self.homes.get(block).expect("a block of a cycle").place
    }

    pub fn innermost(&self, block: BlockId) -> Option<CycleId> {
        self.homes.get(block).map(|home| home.innermost)
    }

    /// The cycle, then those around it.
    pub fn ancestors(&self, id: CycleId) -> impl Iterator<Item = CycleId> + '_ {
        std::iter::successors(Some(id), |&id| self[id].parent)
    }

    /// The cycles that hold a block, from the inside out.
    pub fn around(&self, block: BlockId) -> impl Iterator<Item = CycleId> + '_ {
        std::iter::successors(self.innermost(block), |&id| self[id].parent)
    }

    /// A cycle encloses itself.
    pub fn encloses(&self, outer: CycleId, inner: CycleId) -> bool {
        self[outer].places.contains(&self[inner].places.start)
    }

    pub fn contains(&self, id: CycleId, block: BlockId) -> bool {
        self.innermost(block).is_some_and(|inner| self.encloses(id, inner))
    }

    /// The blocks outside the cycle that it now branches to.
    pub fn exits(&self, module: &Module, id: CycleId) -> IndexSet<BlockId> {
        self.exit_edges(id, |block| module.successors(block)).collect()
    }

    /// The target of each edge that leaves the cycle.
    pub fn exit_edges<I>(
        &self,
        id: CycleId,
        successors: impl Fn(BlockId) -> I,
    ) -> impl DoubleEndedIterator<Item = BlockId>
    where
        I: DoubleEndedIterator<Item = BlockId>,
    {
        self[id].exiting.iter().flat_map(move |&block| successors(block)).filter(move |&next| !self.contains(id, next))
    }

    /// For each cycle, its blocks that define a value with a user outside it.
    pub fn escaping(&self, module: &Module) -> SecondaryMap<CycleId, SomeBlocks> {
        self.leading_out(|block| {
            module.insts(block).flat_map(|inst| module.inst_users(inst)).map(|user| module.block_of(user))
        })
    }

    /// For each cycle, its blocks for which `others` gives a block outside it.
    fn leading_out<I>(&self, others: impl Fn(BlockId) -> I) -> SecondaryMap<CycleId, SomeBlocks>
    where
        I: Iterator<Item = BlockId>,
    {
        let mut found: SecondaryMap<_, SomeBlocks> = SecondaryMap::new();
        for &block in &self.order {
            let mut around = self.around(block).peekable();
            for other in others(block).filter(|&other| other != block) {
                while let Some(left) = around.next_if(|&id| !self.contains(id, other)) {
                    found[left].push(block);
                }
            }
        }
        found
    }

    /// The dominators of a block from the nearest, the block itself among them. Of a loop that `skips` accepts, only
    /// the first one is given.
    pub fn dominators_of<'a>(
        &'a self,
        dominators: &'a Dominators,
        block: BlockId,
        skips: impl Fn(CycleId) -> bool + 'a,
    ) -> impl Iterator<Item = BlockId> + 'a {
        std::iter::successors(Some(block), move |&block| {
            let skipped = self.innermost(block).filter(|&id| skips(id));
            dominators.immediate_dominator(skipped.map_or(block, |id| self[id].header()))
        })
    }
}
