//! Making, moving, splitting and erasing blocks.

use lowgate_base::{IndexSet, Origin, ShortSet, Symbol};

use super::Position;
use crate::ir::*;

const WIDE_PHI: usize = 32;

impl Module {
    /// A block of `function` that is not in its list yet.
    pub(crate) fn new_block(&mut self, function: GlobalId, origin: Origin) -> BlockId {
        self.blocks.push(Block {
            origin,
            name: Symbol::EMPTY,
            function,
            first_use: None.into(),
            first: None.into(),
            last: None.into(),
            previous: None.into(),
            next: None.into(),
            trailing_records: None.into(),
            placed: false,
        })
    }

    /// Adds an empty block before `next`, or at the end of the function.
    pub fn create_block(&mut self, function: GlobalId, name: impl AsRef<[u8]>, next: Option<BlockId>) -> BlockId {
        let neighbour = next.or(self.last_block(function)).map_or(Value::Global(function), Value::Block);
        let block = self.new_block(function, self.origin(neighbour).derived(self.step));
        self.link_block(block, next);
        self.set_name(block, name);
        block
    }

    pub(crate) fn link_block(&mut self, block: BlockId, next: Option<BlockId>) {
        let function = &mut self.globals[self.blocks[block].function].body;
        let after = match next {
            Some(next) => &mut self.blocks[next].previous,
            None => &mut function.last,
        };
        let previous = std::mem::replace(after, block.into());
        match previous.expand() {
            Some(previous) => self.blocks[previous].next = block.into(),
            None => function.first = block.into(),
        }
        let data = &mut self.blocks[block];
        (data.previous, data.next, data.placed) = (previous, next.into(), true);
        self.changed = true;
    }

    fn unlink_block(&mut self, block: BlockId) {
        let Block { previous, next, function, .. } = self[block];
        let function = &mut self.globals[function].body;
        match previous.expand() {
            Some(previous) => self.blocks[previous].next = next,
            None => function.first = next,
        }
        match next.expand() {
            Some(next) => self.blocks[next].previous = previous,
            None => function.last = previous,
        }
        self.blocks[block].placed = false;
        self.changed = true;
    }

    /// Moves a block before `next`, or to the end of its function.
    pub fn move_block(&mut self, block: BlockId, next: Option<BlockId>) {
        if next != Some(block) && next != self.next_block(block) {
            self.unlink_block(block);
            self.link_block(block, next);
        }
    }

    /// Moves `first` and all that follows it in its block, with their debug records, to a position in the same function.
    pub fn splice_from(&mut self, first: InstId, position: Position) {
        let (target, mut current) = (self.block_at(position), Some(first));
        while let Some(inst) = current {
            current = self.next_inst(inst);
            self.unlink_inst(inst);
            self.link_inst(inst, target, position.inst());
        }
        if !matches!(position, Position::Ahead(_)) {
            self.move_records(position, Position::Before(first));
        }
        self.changed = true;
    }

    /// Moves `at` and all that follows into a new block right below, and branches to it.
    pub fn split_block(&mut self, at: InstId, name: impl AsRef<[u8]>) -> BlockId {
        let head = self.block_of(at);
        let tail = self.create_block(self[head].function, name, self.next_block(head));
        self.blocks[tail].origin.span = self.span(at);
        self.move_records(Position::Before(at), Position::End(head));
        self.splice_from(at, Position::End(tail));
        let location = self[at].location;
        self.build(Position::End(head)).with_location(location).br(tail);
        self.replace_successors_phi_block(tail, head, tail);
        tail
    }

    /// Has the effect of [`Module::split_block`], but moves the shorter part, so the new block may be either.
    /// Gives the upper and the lower block.
    pub fn split_block_cheaply(&mut self, at: InstId, name: impl AsRef<[u8]>) -> (BlockId, BlockId) {
        let old = self.block_of(at);
        let (mut up, mut down) = (Some(at), Some(at));
        while let (Some(above), Some(below)) = (up, down) {
            (up, down) = (self.previous_inst(above), self.next_inst(below));
        }
        // Moving the lower part also means a search of the successors' phis.
        let widest =
            || self.successors(old).filter_map(|next| self.phis(next).next()).map(|phi| self.operands(phi).len()).max();
        let above = std::iter::successors(up, |&inst| self.previous_inst(inst));
        let is_upper_cheaper =
            down.is_some() || widest().is_some_and(|width| width > WIDE_PHI && above.take(width).count() < width);
        if !is_upper_cheaper || self.has_address_taken(old) {
            return (old, self.split_block(at, name));
        }
        let head = self.new_block(self[old].function, self[old].origin);
        self.link_block(head, Some(old));
        self.take_name(head, old);
        self.set_name(old, name);
        self.blocks[old].origin = Origin { span: self.span(at), ..self[old].origin.derived(self.step) };
        // From the last to the first, which keeps their order.
        self.uses(old).collect::<Vec<_>>().into_iter().rev().for_each(|edge| self.set_use(edge, head));
        while let Some(inst) = self.first_inst(old).filter(|&inst| inst != at) {
            self.unlink_inst(inst);
            self.link_inst(inst, head, None);
        }
        self.move_records(Position::Before(at), Position::End(head));
        let location = self[at].location;
        self.build(Position::End(head)).with_location(location).br(old);
        (head, old)
    }

    /// Makes the phis of all successors of `block` name `new` wherever they name `old`.
    pub fn replace_successors_phi_block(&mut self, block: BlockId, old: BlockId, new: BlockId) {
        let with_phis = self.successors(block).filter(|&successor| self.phis(successor).next().is_some());
        for &successor in with_phis.collect::<ShortSet<_>>().keys() {
            self.replace_phi_block(successor, old, new);
        }
    }

    /// Erases blocks that only each other can reach. The phis of their successors are the caller's to update.
    pub fn erase_blocks(&mut self, blocks: &[BlockId]) {
        let insts: Vec<InstId> = blocks.iter().flat_map(|&block| self.insts(block)).collect();
        for &inst in &insts {
            self.drop_operands(inst);
            self.insts[inst].records = None.into();
        }
        insts.into_iter().for_each(|inst| self.erase_inst(inst));
        let addresses: Vec<Value> =
            blocks.iter().flat_map(|&block| self.users(block)).filter(|user| user.is_constant()).collect();
        self.make_dangling(&addresses);
        for &block in blocks {
            self.release_name(block.into());
            self.unlink_block(block);
        }
    }

    /// Replaces the addresses of blocks that go by LLVM's stand-in. A table of them is rebuilt once, and not for each.
    fn make_dangling(&mut self, addresses: &[Value]) {
        let Some(&first) = addresses.first() else { return };
        let one = self.const_i32(1);
        let dangling = self.const_cast(CastOp::IntToPtr, one, self.type_of(first));
        let gone: IndexSet<Value> = addresses.iter().copied().collect();
        let users: IndexSet<Value> = addresses.iter().flat_map(|&address| self.users(address)).collect();
        for table in users.into_iter().filter(|user| user.as_const().is_some()) {
            let replaced = |&entry: &Value| if gone.contains(&entry) { dangling } else { entry };
            let entries: Vec<Value> = self.const_operands(table).iter().map(replaced).collect();
            let rebuilt = self.rebuild_constant(table, &entries);
            self.replace_all_uses(table, rebuilt);
        }
        addresses.iter().for_each(|&address| self.replace_all_uses(address, dangling));
    }

    /// Gives the body of `from` to the declaration `to`. Uses of the arguments are the caller's to replace.
    pub fn move_body(&mut self, from: GlobalId, to: GlobalId) {
        self.forget_local_names(from);
        while let Some(block) = self.entry_block(from) {
            self.unlink_block(block);
            self.blocks[block].function = to;
            self.link_block(block, None);
        }
        let args: ShortSet<Symbol> =
            self.args(to).iter().map(|&arg| self[arg].name).filter(|name| !name.is_empty()).collect();
        let is_taken = |block: BlockId| {
            args.contains(self[block].name) || self.insts(block).any(|inst| args.contains(self[inst].name))
        };
        if !self.blocks(to).any(is_taken) {
            return self.forget_local_names(to);
        }
        self.globals[to].body.names = Some(Box::new(args.keys().iter().copied().collect()));
        for block in self.blocks(to).collect::<Vec<_>>() {
            self.claim_name(block.into());
            self.insts(block).collect::<Vec<_>>().into_iter().for_each(|inst| self.claim_name(inst.into()));
        }
    }
}
