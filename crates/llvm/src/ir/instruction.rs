//! Instructions and blocks, and how to look at them.

use lowgate_base::entity::packed_option::PackedOption;
use lowgate_base::entity::{EntityList, EntityRef};
use lowgate_base::{Origin, Symbol, id};

use super::*;

id!(pub InstId, "inst");
id!(pub BlockId, "block");

/// Where an instruction's operands lie.
#[derive(Clone, Copy)]
pub(crate) struct Operands {
    pub(crate) start: UseId,
    pub(crate) len: u32,
}

#[derive(Clone)]
pub struct Inst {
    pub op: Op,
    pub flags: Flags,
    pub ty: TypeId,
    /// Its `!dbg` attachment.
    pub location: PackedOption<NodeId>,
    /// Its other attachments.
    pub attachments: AttachmentsId,
    pub origin: Origin,
    pub(crate) name: Symbol,
    pub(crate) operands: Operands,
    pub(crate) first_use: PackedOption<UseId>,
    pub(crate) block: PackedOption<BlockId>,
    pub(crate) previous: PackedOption<InstId>,
    pub(crate) next: PackedOption<InstId>,
    /// The debug records that are printed above it.
    pub(crate) records: RecordList,
    pub(crate) growth: PackedOption<GrowthId>,
}

id!(pub(crate) GrowthId, "growth");

/// What only instructions with a changing number of operands need.
#[derive(Clone, Default)]
pub(crate) struct Growth {
    pub(crate) capacity: u32,
    /// A phi's incoming blocks. As in LLVM, they are not uses.
    pub(crate) blocks: EntityList<BlockId>,
}

#[derive(Clone)]
pub struct Block {
    pub origin: Origin,
    pub(crate) name: Symbol,
    pub(crate) function: GlobalId,
    pub(crate) first_use: PackedOption<UseId>,
    pub(crate) first: PackedOption<InstId>,
    pub(crate) last: PackedOption<InstId>,
    pub(crate) previous: PackedOption<BlockId>,
    pub(crate) next: PackedOption<BlockId>,
    /// Debug records that wait for an instruction, while the block has no terminator.
    pub(crate) trailing_records: RecordList,
    pub(crate) placed: bool,
}

impl Block {
    pub fn function(&self) -> GlobalId {
        self.function
    }

    /// False once it is erased.
    pub fn is_placed(&self) -> bool {
        self.placed
    }
}

impl Module {
    #[inline]
    pub fn operands(&self, inst: InstId) -> &[Value] {
        let Operands { start, len } = self[inst].operands;
        &self.uses.values[start.index()..start.index() + len as usize]
    }

    #[inline]
    pub fn operand(&self, inst: InstId, index: usize) -> Value {
        self.operands(inst)[index]
    }

    pub fn operand_use(&self, inst: InstId, index: usize) -> UseId {
        self[inst].operands.start.offset(index)
    }

    /// The operation and operands of an instruction or a constant expression.
    pub fn operation(&self, value: Value) -> Option<(Op, &[Value])> {
        match value {
            Value::Inst(inst) => Some((self[inst].op, self.operands(inst))),
            Value::Const(id) => match self[id].kind {
                ConstKind::Expr(ref expr) => Some((expr.op, &self[id].operands)),
                _ => None,
            },
            _ => None,
        }
    }

    /// The flags of an instruction or a constant expression.
    pub fn flags_of(&self, value: Value) -> Flags {
        match value {
            Value::Inst(inst) => self[inst].flags,
            _ => self.const_expr(value).map_or(Flags::NONE, |expr| expr.flags),
        }
    }

    /// # Panics
    /// If the instruction is in no block.
    #[inline]
    pub fn block_of(&self, inst: InstId) -> BlockId {
        self[inst].block.expect("the instruction is in no block")
    }

    /// False for an instruction that is erased, or not yet inserted.
    pub fn is_placed(&self, inst: InstId) -> bool {
        self[inst].block.is_some()
    }

    /// Each pass adds its own run of instructions, forwards or backwards, and a walk over a large function then
    /// follows all those runs at once. That is more than the processor's cache foresees by itself.
    #[inline]
    fn fetch_neighbours(&self, inst: InstId) {
        for distance in [-17, -16, 16, 17] {
            prefetch_index::prefetch_index(self.insts.as_values_slice(), inst.index().wrapping_add_signed(distance));
        }
    }

    pub fn next_inst(&self, inst: InstId) -> Option<InstId> {
        self.fetch_neighbours(inst);
        self[inst].next.expand()
    }

    pub fn previous_inst(&self, inst: InstId) -> Option<InstId> {
        self[inst].previous.expand()
    }

    pub fn first_inst(&self, block: BlockId) -> Option<InstId> {
        self[block].first.expand()
    }

    #[inline]
    pub fn insts(&self, block: BlockId) -> impl Iterator<Item = InstId> + Clone + '_ {
        std::iter::successors(self.first_inst(block), |&inst| self.next_inst(inst))
    }

    pub fn insts_reversed(&self, block: BlockId) -> impl Iterator<Item = InstId> + '_ {
        std::iter::successors(self[block].last.expand(), |&inst| self.previous_inst(inst))
    }

    pub fn function_insts(&self, function: GlobalId) -> impl Iterator<Item = InstId> + '_ {
        self.blocks(function).flat_map(|block| self.insts(block))
    }

    pub fn phis(&self, block: BlockId) -> impl Iterator<Item = InstId> + '_ {
        self.insts(block).take_while(|&inst| self.is_phi(inst))
    }

    #[inline]
    pub fn is_phi(&self, inst: InstId) -> bool {
        matches!(self[inst].op, Op::Phi)
    }

    pub fn first_non_phi(&self, block: BlockId) -> Option<InstId> {
        self.insts(block).find(|&inst| !self.is_phi(inst))
    }

    #[inline]
    pub fn terminator(&self, block: BlockId) -> Option<InstId> {
        self[block]
            .last
            .expand()
            .inspect(|&last| self.fetch_neighbours(last))
            .filter(|&last| self[last].op.is_terminator())
    }

    #[inline]
    pub fn blocks(&self, function: GlobalId) -> impl Iterator<Item = BlockId> + Clone + '_ {
        std::iter::successors(self.entry_block(function), |&block| self.next_block(block))
    }

    /// `None` for a declaration.
    pub fn entry_block(&self, function: GlobalId) -> Option<BlockId> {
        self.function(function).first.expand()
    }

    pub fn last_block(&self, function: GlobalId) -> Option<BlockId> {
        self.function(function).last.expand()
    }

    pub fn next_block(&self, block: BlockId) -> Option<BlockId> {
        self[block].next.expand()
    }

    pub fn previous_block(&self, block: BlockId) -> Option<BlockId> {
        self[block].previous.expand()
    }

    /// One entry per edge, in operand order.
    #[inline]
    pub fn successors(&self, block: BlockId) -> impl DoubleEndedIterator<Item = BlockId> + Clone + '_ {
        let operands = self.terminator(block).map_or(&[][..], |last| match self[last].op {
            Op::Invoke(_) | Op::CallBr(_) => &self.operands(last)[self.call_args(last).len()..],
            _ => self.operands(last),
        });
        operands.iter().filter_map(|operand| operand.as_block())
    }

    /// One entry per edge, in the order of the block's use list.
    #[inline]
    pub fn predecessors(&self, block: BlockId) -> impl Iterator<Item = BlockId> + Clone + '_ {
        self.inst_users(block)
            .filter(|&user| self[user].op.is_terminator())
            .filter_map(|user| self[user].block.expand())
    }

    /// The predecessor of a block that exactly one edge enters.
    pub fn single_predecessor(&self, block: BlockId) -> Option<BlockId> {
        let mut predecessors = self.predecessors(block);
        predecessors.next().filter(|_| predecessors.next().is_none())
    }

    /// The successor of a block that exactly one edge leaves.
    pub fn single_successor(&self, block: BlockId) -> Option<BlockId> {
        let mut successors = self.successors(block);
        successors.next().filter(|_| successors.next().is_none())
    }

    /// Whether a `blockaddress` in use names the block.
    pub fn has_address_taken(&self, block: BlockId) -> bool {
        self.users(block).any(Value::is_constant)
    }

    /// The condition and targets of a conditional `br`.
    pub fn conditional_branch(&self, inst: InstId) -> Option<(Value, BlockId, BlockId)> {
        match (self[inst].op, self.operands(inst)) {
            (Op::Br, &[condition, Value::Block(if_true), Value::Block(if_false)]) => {
                Some((condition, if_true, if_false))
            }
            _ => None,
        }
    }

    pub fn switch_cases(&self, switch: InstId) -> impl Iterator<Item = (Value, BlockId)> + '_ {
        self.operands(switch)[2..].as_chunks::<2>().0.iter().filter_map(|case| Some((case[0], case[1].as_block()?)))
    }

    /// The block that each operand of a phi comes from.
    #[inline]
    pub fn phi_blocks(&self, phi: InstId) -> &[BlockId] {
        self[phi].growth.map(|growth| self.growth[growth].blocks.as_slice(&self.block_lists)).unwrap_or_default()
    }

    pub fn incoming(&self, phi: InstId) -> impl DoubleEndedIterator<Item = (Value, BlockId)> + ExactSizeIterator + '_ {
        self.operands(phi).iter().copied().zip(self.phi_blocks(phi).iter().copied())
    }

    pub fn incoming_index(&self, phi: InstId, from: BlockId) -> Option<usize> {
        // Comparing a whole chunk, with no early exit, compiles to vector instructions.
        const CHUNK: usize = 64;
        let (chunks, _) = self.phi_blocks(phi).as_chunks::<CHUNK>();
        if !chunks.is_empty()
            && let Some(known) = self.indexed_entry(phi, from)
        {
            return known;
        }
        let lacks = |chunk: &&[BlockId; CHUNK]| chunk.iter().fold(true, |lacks, &block| lacks & (block != from));
        let skipped = chunks.iter().take_while(lacks).count() * CHUNK;
        self.phi_blocks(phi)[skipped..].iter().position(|&block| block == from).map(|index| skipped + index)
    }

    pub fn incoming_value(&self, phi: InstId, from: BlockId) -> Option<Value> {
        self.incoming_index(phi, from).map(|index| self.operand(phi, index))
    }

    /// Where an instruction's use takes effect: for a phi, in the incoming block.
    pub fn use_block(&self, id: UseId) -> Option<BlockId> {
        let user = self.user(id).as_inst()?;
        if self.is_phi(user) { Some(self.phi_blocks(user)[self.operand_index(id)]) } else { self[user].block.expand() }
    }

    /// What a `call`, `invoke` or `callbr` calls.
    #[inline]
    pub fn callee(&self, inst: InstId) -> Option<Value> {
        self[inst].op.call().and(self.operands(inst).last().copied())
    }

    /// The function that is called directly, with its own signature.
    #[inline]
    pub fn called_function(&self, inst: InstId) -> Option<GlobalId> {
        let call = self[inst].op.call()?;
        let callee = self.callee(inst)?.as_global()?;
        (self[callee].is_function() && self[callee].value_type == call.signature).then_some(callee)
    }

    /// Whether this use is what a call calls.
    pub fn is_callee_use(&self, id: UseId) -> bool {
        self.user(id).as_inst().is_some_and(|user| {
            self[user].op.call().is_some() && self.operand_index(id) + 1 == self.operands(user).len()
        })
    }

    /// A call's arguments; empty for any other instruction.
    #[inline]
    pub fn call_args(&self, inst: InstId) -> &[Value] {
        let operands = self.operands(inst);
        let (call, targets) = match &self[inst].op {
            Op::Call(call) => (call, 0),
            Op::Invoke(call) => (call, 2),
            Op::CallBr(call) => (call, operands.iter().rev().skip(1).map_while(|operand| operand.as_block()).count()),
            _ => return &[],
        };
        let bundled: u32 = self.bundles[call.bundles].iter().map(|bundle| bundle.len).sum();
        &operands[..(operands.len() - 1 - targets).saturating_sub(bundled as usize)]
    }

    /// A call's operand bundles: each tag with its operands.
    pub fn call_bundles(&self, inst: InstId) -> impl Iterator<Item = (Symbol, &[Value])> + '_ {
        let bundles = self[inst].op.call().map_or(BundlesId::NONE, |call| call.bundles);
        let mut rest = &self.operands(inst)[self.call_args(inst).len()..];
        self.bundles[bundles]
            .iter()
            .map(move |bundle| (bundle.tag, rest.split_off(..bundle.len as usize).unwrap_or(&[])))
    }

    pub fn intern_bundles(&mut self, bundles: &[Bundle]) -> BundlesId {
        self.bundles.intern_ref(bundles)
    }

    pub fn intern_path(&mut self, path: &[u32]) -> PathId {
        self.paths.intern_ref(path)
    }

    /// The address that a `load`, `store`, `cmpxchg` or `atomicrmw` accesses, and the type that it accesses.
    pub fn accessed(&self, inst: InstId) -> Option<(Value, TypeId)> {
        let pointer = self[inst].op.pointer_operand()?;
        let ty = self.operands(inst).get(1 - pointer).map_or(self[inst].ty, |&value| self.type_of(value));
        Some((self.operand(inst, pointer), ty))
    }

    /// The lanes of a `shufflevector` mask; `None` is poison.
    pub fn mask_lanes(&self, mask: Value) -> Vec<Option<u32>> {
        let (len, _) = self.types.vector_shape(self.type_of(mask)).unwrap_or_default();
        let lane = |index: usize| match self.const_kind(mask)? {
            ConstKind::Zero => Some(0),
            ConstKind::Splat => self.int_value(self.const_operands(mask)[0]),
            _ => self.int_value(*self.const_operands(mask).get(index)?),
        };
        (0..len as usize).map(|index| lane(index).map(|lane| lane as u32)).collect()
    }

    /// The instruction behind a token; for a `landingpad`, the `invoke` that unwinds to it.
    pub(crate) fn token_source(&self, token: Value) -> Option<InstId> {
        let inst = token.as_inst()?;
        if let Op::LandingPad { .. } = self[inst].op {
            self.terminator(self.single_predecessor(self.block_of(inst))?)
        } else {
            Some(inst)
        }
    }

    /// The pointer that argument `index` of a `gc.relocate` picks from its statepoint.
    pub(crate) fn relocated_pointer(&self, relocate: InstId, index: usize) -> Option<Value> {
        let statepoint = self.token_source(self.operand(relocate, 0))?;
        let live = self.call_bundles(statepoint).find(|&(tag, _)| &self[tag] == b"gc-live");
        let pointers = live.map_or(self.call_args(statepoint), |(_, pointers)| pointers);
        pointers.get(self.int_value(self.operand(relocate, index))? as usize).copied()
    }

    /// An `alloca` of a constant count in the entry block.
    pub fn is_static_alloca(&self, inst: InstId) -> bool {
        matches!(self[inst].op, Op::Alloca { .. })
            && self.int_value(self.operand(inst, 0)).is_some()
            && !self[inst].flags.contains(Flags::INALLOCA)
            && self[inst].block.expand().is_some_and(|block| self.previous_block(block).is_none())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_instruction_stays_small() {
        assert_eq!(size_of::<super::Inst>(), 84);
    }
}
