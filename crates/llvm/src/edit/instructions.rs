//! Making, placing, changing and erasing instructions and their debug records.

use lowgate_base::{Origin, Symbol};
use smallvec::SmallVec;

use crate::ir::*;

/// Where an instruction goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    /// Right above the instruction, below its debug records.
    Before(InstId),
    /// Above the instruction and its debug records.
    Ahead(InstId),
    End(BlockId),
}

impl Position {
    /// The instruction that follows this position.
    pub fn inst(self) -> Option<InstId> {
        if let Position::Before(inst) | Position::Ahead(inst) = self { Some(inst) } else { None }
    }
}

impl Module {
    pub fn start_of(&self, block: BlockId) -> Position {
        self.first_inst(block).map_or(Position::End(block), Position::Ahead)
    }

    pub fn after(&self, inst: InstId) -> Position {
        self.next_inst(inst).map_or(Position::End(self.block_of(inst)), Position::Ahead)
    }

    pub fn after_phis(&self, block: BlockId) -> Position {
        self.first_non_phi(block).map_or(Position::End(block), Position::Ahead)
    }

    /// The first place for an ordinary instruction: after the phis and any exception pad.
    pub fn first_insertion_point(&self, block: BlockId) -> Position {
        match self.first_non_phi(block) {
            Some(pad) if self[pad].op.is_pad() => self.after(pad),
            _ => self.after_phis(block),
        }
    }

    pub fn before_terminator(&self, block: BlockId) -> Position {
        self.terminator(block).map_or(Position::End(block), Position::Before)
    }

    pub fn block_at(&self, position: Position) -> BlockId {
        match position {
            Position::Before(inst) | Position::Ahead(inst) => self.block_of(inst),
            Position::End(block) => block,
        }
    }

    /// Records that the current step changed the value's line.
    pub(crate) fn touch(&mut self, value: Value) {
        self.changed = true;
        let origin = match value {
            Value::Inst(inst) => &mut self.insts[inst].origin,
            Value::Block(block) => &mut self.blocks[block].origin,
            Value::Global(global) => &mut self.globals[global].origin,
            Value::Arg(arg) => &mut self.globals[self.args[arg].function].origin,
            Value::Const(_) | Value::Metadata(_) => return,
        };
        if origin.made_by != self.step {
            origin.changed_by = self.step;
        }
    }

    pub fn inst_mut(&mut self, inst: InstId) -> &mut Inst {
        self.touch(inst.into());
        &mut self.insts[inst]
    }

    /// Makes an unnamed instruction that is in no block yet. [`Builder`](crate::Builder) is the usual way.
    pub fn create_inst(&mut self, op: Op, ty: TypeId, operands: &[Value]) -> InstId {
        let inst = self.insts.next_key();
        let start = self.next_use();
        self.insts.push(Inst {
            op,
            flags: Flags::NONE,
            ty,
            location: None.into(),
            attachments: AttachmentsId::NONE,
            origin: Origin::default().derived(self.step),
            name: Symbol::EMPTY,
            operands: Operands { start, len: operands.len() as u32 },
            first_use: None.into(),
            block: None.into(),
            previous: None.into(),
            next: None.into(),
            records: None.into(),
            growth: None.into(),
        });
        if operands.iter().any(|&operand| operand.as_const().is_some() && self.holds_global(operand)) {
            // Linking such a constant adds slots for its own operands, which must not come between these.
            self.relocate_operands(inst, operands, 0);
        } else {
            operands.iter().for_each(|&operand| self.push_use(inst, operand));
        }
        inst
    }

    /// An unnamed copy that is in no block yet, without the debug records.
    pub fn clone_inst(&mut self, inst: InstId) -> InstId {
        let operands: SmallVec<Value, 8> = self.operands(inst).into();
        self.clone_inst_with(inst, &operands)
    }

    /// Like [`Module::clone_inst`], with other operands.
    pub fn clone_inst_with(&mut self, inst: InstId, operands: &[Value]) -> InstId {
        let Inst { op, ty, flags, location, attachments, origin, .. } = self[inst];
        let copy = self.create_inst(op, ty, operands);
        let data = &mut self.insts[copy];
        (data.flags, data.location, data.attachments, data.origin) =
            (flags, location, attachments, origin.derived(self.step));
        if self.is_phi(inst) {
            let blocks = self.phi_blocks(inst).to_vec();
            self.set_phi_blocks(copy, &blocks);
        }
        copy
    }

    /// Links an instruction into a block, before `next`, and nothing more.
    #[inline]
    pub(crate) fn link_inst(&mut self, inst: InstId, block: BlockId, next: Option<InstId>) {
        let after = match next {
            Some(next) => &mut self.insts[next].previous,
            None => &mut self.blocks[block].last,
        };
        let previous = std::mem::replace(after, inst.into());
        match previous.expand() {
            Some(previous) => self.insts[previous].next = inst.into(),
            None => self.blocks[block].first = inst.into(),
        }
        let data = &mut self.insts[inst];
        (data.block, data.previous, data.next) = (block.into(), previous, next.into());
    }

    pub(super) fn unlink_inst(&mut self, inst: InstId) {
        let (block, Inst { previous, next, .. }) = (self.block_of(inst), &self[inst]);
        let (previous, next) = (*previous, *next);
        match previous.expand() {
            Some(previous) => self.insts[previous].next = next,
            None => self.blocks[block].first = next,
        }
        match next.expand() {
            Some(next) => self.insts[next].previous = previous,
            None => self.blocks[block].last = previous,
        }
        self.insts[inst].block = None.into();
    }

    /// Places an instruction that is in no block.
    pub fn insert_inst(&mut self, inst: InstId, position: Position) {
        let block = self.block_at(position);
        self.link_inst(inst, block, position.inst());
        self.claim_name(inst.into());
        if !matches!(position, Position::Ahead(_)) && !self.is_phi(inst) {
            self.move_records(position, Position::Before(inst));
        }
        if self[inst].origin.span.is_none() {
            let neighbour = position.inst().or(self.previous_inst(inst));
            self.insts[inst].origin.span = neighbour.map_or_else(|| self[block].origin, |near| self[near].origin).span;
        }
        self.changed = true;
    }

    /// Takes an instruction out of its block. It keeps its operands; its debug records stay behind.
    pub fn remove_inst(&mut self, inst: InstId) {
        self.move_records(Position::Before(inst), self.after(inst));
        self.release_name(inst.into());
        self.unlink_inst(inst);
        self.changed = true;
    }

    pub fn move_inst(&mut self, inst: InstId, position: Position) {
        if position.inst() != Some(inst) {
            self.remove_inst(inst);
            self.insert_inst(inst, position);
            self.touch(inst.into());
        }
    }

    /// Erases an instruction. Whatever still uses it gets `poison`.
    pub fn erase_inst(&mut self, inst: InstId) {
        self.drop_operands(inst);
        if self.has_uses(inst) || self.is_used_by_metadata(inst) {
            let poison = self.poison(self[inst].ty);
            self.replace_all_uses(inst, poison);
        }
        if self.is_placed(inst) {
            self.remove_inst(inst);
        }
    }

    /// Replaces every use of an instruction, and erases it.
    pub fn replace_inst(&mut self, inst: InstId, with: impl Into<Value>) {
        self.replace_all_uses(inst, with);
        self.erase_inst(inst);
    }

    pub(super) fn drop_operands(&mut self, inst: InstId) {
        self.truncate_operands(inst, 0);
    }

    pub(super) fn truncate_operands(&mut self, inst: InstId, len: usize) {
        let old = self[inst].operands;
        (len..old.len as usize).for_each(|index| self.unlink_use(old.start.offset(index)));
        self.insts[inst].operands.len = len as u32;
        if let Some(growth) = self[inst].growth.expand() {
            self.growth[growth].blocks.truncate(len, &mut self.block_lists);
        }
    }

    pub fn set_operand(&mut self, inst: InstId, index: usize, value: impl Into<Value>) {
        assert!(index < self.operands(inst).len());
        self.set_use(self.operand_use(inst, index), value);
    }

    /// Gives an instruction other operands, perhaps more or fewer. Not for phis.
    pub fn set_operands(&mut self, inst: InstId, operands: &[Value]) {
        self.drop_operands(inst);
        self.insts[inst].growth = None.into();
        self.relocate_operands(inst, operands, 0);
        self.touch(inst.into());
    }

    pub(super) fn relocate_operands(&mut self, inst: InstId, operands: &[Value], spare: usize) {
        let start = self.allocate_uses(inst.into(), operands, spare);
        self.insts[inst].operands = Operands { start, len: operands.len() as u32 };
        (0..operands.len()).for_each(|index| self.link_use(start.offset(index)));
    }

    /// Replaces each operand that is `from`.
    pub fn replace_operand(&mut self, inst: InstId, from: impl Into<Value>, to: impl Into<Value>) {
        let (from, to) = (from.into(), to.into());
        if from == to {
            return;
        }
        // A phi may have far more operands than the value has uses.
        if from.as_inst().is_some() && self.has_one_use(from) {
            let only = self.uses(from).find(|&id| self.user(id) == inst.into());
            return only.into_iter().for_each(|id| self.set_use(id, to));
        }
        for index in 0..self.operands(inst).len() {
            if self.operand(inst, index) == from {
                self.set_operand(inst, index, to);
            }
        }
    }

    /// Copies `!dbg` and the other attachments.
    pub fn copy_metadata(&mut self, to: InstId, from: InstId) {
        let Inst { location, attachments, .. } = self[from];
        let to = self.inst_mut(to);
        (to.location, to.attachments) = (location, attachments);
    }

    /// Copies the attachments of the given kinds.
    pub fn copy_attachments(&mut self, to: InstId, from: InstId, kinds: &[MdKind]) {
        if self[from].attachments == AttachmentsId::NONE {
            return;
        }
        for (kind, node) in self.attachments(from).to_vec() {
            if kinds.contains(&kind) {
                self.set_attachment(to, kind, Some(node));
            }
        }
    }

    fn record_list(&mut self, position: Position) -> &mut RecordList {
        match position {
            Position::Before(inst) | Position::Ahead(inst) => &mut self.insts[inst].records,
            Position::End(block) => &mut self.blocks[block].trailing_records,
        }
    }

    /// Moves the debug records above `from` to the front of those above `to`.
    #[inline]
    pub(super) fn move_records(&mut self, from: Position, to: Position) {
        let moved = std::mem::take(self.record_list(from));
        if moved.is_some() {
            self.prepend_records(moved, to);
        }
    }

    #[inline(never)]
    fn prepend_records(&mut self, moved: RecordList, to: Position) {
        let kept = *self.record_list(to);
        *self.record_list(to) = self.record_lists.joined(moved, kept);
    }

    /// Adds a debug record: first among those of an `Ahead` position, otherwise last.
    pub fn insert_record(&mut self, record: Record, position: Position) -> RecordId {
        let id = self.new_record(record);
        let list = *self.record_list(position);
        *self.record_list(position) = self.record_lists.with(list, id, matches!(position, Position::Ahead(_)));
        self.changed = true;
        id
    }

    /// A debug record that stands nowhere yet.
    pub fn new_record(&mut self, record: Record) -> RecordId {
        self.records.push(record)
    }

    pub fn record_mut(&mut self, record: RecordId) -> &mut Record {
        self.record_index.edited.push(record);
        self.changed = true;
        &mut self.records[record]
    }

    /// Keeps those debug records above an instruction that `keep` accepts.
    pub fn retain_records(&mut self, inst: InstId, mut keep: impl FnMut(&Module, RecordId) -> bool) {
        let kept: SmallVec<RecordId, 8> =
            self.records(inst).iter().copied().filter(|&record| keep(self, record)).collect();
        self.set_records(inst, &kept);
    }

    pub fn set_records(&mut self, inst: InstId, records: &[RecordId]) {
        if records != self.records(inst) {
            self.insts[inst].records = self.record_lists.refilled(self[inst].records, records);
            self.changed = true;
        }
    }
}
