//! Every change to a module goes through here, which keeps use lists and origins right.

use lowgate_base::entity::EntityRef;
use lowgate_base::{HashMap, Origin};
use smallvec::SmallVec;

use super::*;

/// An op that is about to be made.
pub(crate) struct NewOp {
    pub def: &'static OpDef,
    /// Each with its group.
    pub operands: SmallVec<(u8, Value), 8>,
    pub results: SmallVec<Type, 4>,
    pub attrs: SmallVec<NamedAttr, 8>,
    pub regions: SmallVec<Region, 4>,
    pub successors: SmallVec<Block, 4>,
}

impl NewOp {
    pub fn new(def: &'static OpDef) -> NewOp {
        let (operands, results, attrs, regions, successors) = Default::default();
        NewOp { def, operands, results, attrs, regions, successors }
    }
}

/// Where an op goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Before(Op),
    End(Block),
}

impl Module {
    pub fn start_of(&self, block: Block) -> Place {
        self.first_op(block).map_or(Place::End(block), Place::Before)
    }

    pub fn after(&self, op: Op) -> Place {
        self.next_op(op).map_or_else(|| Place::End(self.block_of(op).expect("the op is in a block")), Place::Before)
    }

    /// The origin of something that the current step makes from `op`.
    pub fn derived_origin(&self, op: Op) -> Origin {
        self.origin(op).derived(self.step)
    }

    fn touch(&mut self, op: Op) {
        self.ops[op].origin.changed_by = self.step;
        self.changed = true;
    }

    /// Makes an op that is in no block yet.
    pub(crate) fn create(&mut self, new: &mut NewOp, loc: Loc, origin: Origin) -> Op {
        let op = self.ops.next_key();
        if new.def.has_defaults {
            new.attrs.retain(|&(name, attr)| !new.def.is_implied(&self.symbols[name], &self.attrs[attr]));
        }
        if new.attrs.len() > 1 {
            self.sort_attrs(&mut new.attrs);
        }
        let results = Run { start: self.values.len() as u32, len: new.results.len() as u32 };
        for &ty in &new.results {
            self.new_value(ty, Owner::Op(op));
        }
        for &region in &new.regions {
            self.regions[region].owner = op.into();
        }
        let data = OpData {
            def: new.def,
            operands: self.add_operands(op, &mut new.operands),
            results,
            attrs: Run::append(&mut self.attr_pool, new.attrs.iter().copied()),
            regions: Run::append(&mut self.region_pool, new.regions.iter().copied()),
            successors: Run::append(&mut self.successor_pool, new.successors.iter().copied()),
            block: None.into(),
            previous: None.into(),
            next: None.into(),
            loc,
            origin,
        };
        self.ops.push(data)
    }

    pub(crate) fn sort_attrs(&self, attrs: &mut [NamedAttr]) {
        attrs.sort_by(|a, b| self.symbols[a.0].cmp(&self.symbols[b.0]));
    }

    fn add_operands(&mut self, user: Op, operands: &mut [(u8, Value)]) -> Run {
        if !operands.is_sorted_by_key(|operand| operand.0) {
            operands.sort_by_key(|operand| operand.0);
        }
        let run = Run::append(&mut self.operands, operands.iter().map(|operand| operand.1));
        for &(group, _) in &*operands {
            let operand = self.uses.push(UseData { user, previous: None.into(), next: None.into(), group });
            self.link(operand);
        }
        run
    }

    fn link(&mut self, operand: Use) {
        let value = self[operand];
        let next = std::mem::replace(&mut self.values[value].first_use, operand.into());
        (self.uses[operand].previous, self.uses[operand].next) = (None.into(), next);
        if let Some(next) = next.expand() {
            self.uses[next].previous = operand.into();
        }
    }

    fn unlink(&mut self, operand: Use) {
        let (value, UseData { previous, next, .. }) = (self[operand], self.uses[operand].clone());
        match previous.expand() {
            Some(previous) => self.uses[previous].next = next,
            None => self.values[value].first_use = next,
        }
        if let Some(next) = next.expand() {
            self.uses[next].previous = previous;
        }
    }

    pub(crate) fn new_value(&mut self, ty: Type, owner: Owner) -> Value {
        self.values.push(ValueData { ty, owner, first_use: None.into() })
    }

    pub(crate) fn set_type(&mut self, value: Value, ty: Type) {
        self.values[value].ty = ty;
    }

    pub fn new_region(&mut self) -> Region {
        self.regions.push(RegionData::default())
    }

    pub(crate) fn new_block(&mut self) -> Block {
        self.blocks.push(BlockData::default())
    }

    pub(crate) fn attach_block(&mut self, region: Region, block: Block, origin: Origin) {
        (self.blocks[block].region, self.blocks[block].origin) = (region.into(), origin);
        self.regions[region].blocks.push(block);
    }

    pub fn append_block(&mut self, region: Region, origin: Origin) -> Block {
        let block = self.new_block();
        self.attach_block(region, block, origin);
        block
    }

    pub fn add_argument(&mut self, block: Block, ty: Type, loc: Loc) -> Value {
        let value = self.new_value(ty, Owner::Block(block));
        self.blocks[block].arguments.push(value);
        self.blocks[block].argument_locs.push(loc);
        value
    }

    /// Nothing that stays may use the others.
    pub fn retain_arguments(&mut self, block: Block, kept: &[bool]) {
        let (data, mut flags) = (&mut self.blocks[block], kept.iter().copied().cycle());
        data.arguments.retain(|_| flags.next() == Some(true));
        data.argument_locs.retain(|_| flags.next() == Some(true));
        self.changed = true;
    }

    /// Replaces the location of every op and block argument.
    pub(crate) fn map_locs(&mut self, mut map: impl FnMut(&mut Module, Loc) -> Loc) {
        for op in self.ops.keys() {
            self.ops[op].loc = map(self, self.ops[op].loc);
        }
        for block in self.blocks.keys() {
            for index in 0..self.blocks[block].argument_locs.len() {
                self.blocks[block].argument_locs[index] = map(self, self.blocks[block].argument_locs[index]);
            }
        }
    }

    pub fn set_argument_locs(&mut self, block: Block, loc: Loc) {
        self.blocks[block].argument_locs.fill(loc);
    }

    pub(crate) fn set_loc(&mut self, op: Op, loc: Loc) {
        self.changed |= std::mem::replace(&mut self.ops[op].loc, loc) != loc;
    }

    /// Puts `op` at `place`, taking it from where it was.
    pub fn move_to(&mut self, op: Op, place: Place) {
        let (block, next) = match place {
            Place::Before(next) if next == op => return,
            Place::Before(next) => (self.block_of(next).expect("the place is in a block"), Some(next)),
            Place::End(block) => (block, None),
        };
        if self.block_of(op) == Some(block) && self.next_op(op) == next {
            return;
        }
        self.detach(op);
        let previous = match next {
            Some(next) => std::mem::replace(&mut self.ops[next].previous, op.into()),
            None => std::mem::replace(&mut self.blocks[block].last, op.into()),
        };
        match previous.expand() {
            Some(previous) => self.ops[previous].next = op.into(),
            None => self.blocks[block].first = op.into(),
        }
        let data = &mut self.ops[op];
        (data.block, data.previous, data.next) = (block.into(), previous, next.into());
        self.changed = true;
    }

    pub(crate) fn detach(&mut self, op: Op) {
        let data = &mut self.ops[op];
        let Some(block) = data.block.take() else { return };
        let (previous, next) = (data.previous.take(), data.next.take());
        match previous {
            Some(previous) => self.ops[previous].next = next.into(),
            None => self.blocks[block].first = next.into(),
        }
        match next {
            Some(next) => self.ops[next].previous = previous.into(),
            None => self.blocks[block].last = previous.into(),
        }
        self.changed = true;
    }

    /// Removes `op` and all that is in it. Nothing that stays may use its results.
    pub fn erase(&mut self, op: Op) {
        for index in 0..self.regions(op).len() {
            self.retain_blocks(self.regions(op)[index], |_| false);
        }
        self.operand_uses(op).for_each(|operand| self.unlink(operand));
        self.ops[op].operands.len = 0;
        self.detach(op);
    }

    /// Erases the blocks that `keep` rejects.
    pub fn retain_blocks(&mut self, region: Region, keep: impl Fn(Block) -> bool) {
        let (kept, erased): (Vec<Block>, Vec<Block>) = self.blocks(region).iter().partition(|&&block| keep(block));
        self.regions[region].blocks = kept;
        for block in erased {
            while let Some(op) = self.last_op(block) {
                self.erase(op);
            }
            self.blocks[block].region = None.into();
        }
    }

    pub fn set_use(&mut self, operand: Use, value: Value) {
        self.unlink(operand);
        self.operands[operand.index()] = value;
        self.link(operand);
        self.touch(self.user(operand));
    }

    pub fn replace_uses(&mut self, old: Value, new: Value) {
        while let Some(operand) = self.values[old].first_use.expand().filter(|_| old != new) {
            self.set_use(operand, new);
        }
    }

    /// Erases `op`, with `values` in place of its results.
    pub fn replace(&mut self, op: Op, values: &[Value]) {
        self.results(op).zip(values).for_each(|(old, &new)| self.replace_uses(old, new));
        self.erase(op);
    }

    pub(crate) fn grouped_operands(&self, op: Op) -> SmallVec<(u8, Value), 8> {
        self.operand_uses(op).map(|operand| (self.group_of(operand), self[operand])).collect()
    }

    pub(crate) fn set_operands(&mut self, op: Op, operands: &mut [(u8, Value)]) {
        self.operand_uses(op).for_each(|operand| self.unlink(operand));
        self.ops[op].operands = self.add_operands(op, operands);
        self.touch(op);
    }

    /// Sets the operand that the op's table row calls `name`.
    pub fn set_group(&mut self, op: Op, name: &str, values: &[Value]) {
        let group = self.def(op).operand_index(name).expect("the op has this operand");
        let mut operands = self.grouped_operands(op);
        operands.retain(|operand| operand.0 != group);
        operands.extend(values.iter().map(|&value| (group, value)));
        self.set_operands(op, &mut operands);
    }

    pub(crate) fn set_successor(&mut self, op: Op, index: usize, block: Block) {
        self.successor_pool[self.ops[op].successors.range()][index] = block;
        self.touch(op);
    }

    pub fn set_attr(&mut self, op: Op, name: &str, attr: Attr) {
        if self.attr(op, name) == Some(attr) {
            return;
        }
        let name = self.symbols.intern(name);
        let others = self.attrs(op).iter().copied().filter(|entry| entry.0 != name);
        let mut attrs: Vec<NamedAttr> = others.chain([(name, attr)]).collect();
        self.sort_attrs(&mut attrs);
        self.ops[op].attrs = Run::append(&mut self.attr_pool, attrs);
        self.touch(op);
    }

    pub fn remove_attr(&mut self, op: Op, name: &str) {
        let name = self.symbols.get(name);
        self.retain_attrs(op, |other| Some(other) != name);
    }

    pub fn retain_attrs(&mut self, op: Op, keep: impl Fn(lowgate_base::Symbol) -> bool) {
        let attrs: Vec<NamedAttr> = self.attrs(op).iter().copied().filter(|entry| keep(entry.0)).collect();
        self.ops[op].attrs = Run::append(&mut self.attr_pool, attrs);
        self.touch(op);
    }

    /// Copies `op`, and all that is in it, to `place`.
    pub fn clone_op(&mut self, op: Op, place: Place) -> Op {
        let mut copier = Copier::default();
        let copy = copier.op(self, op);
        copier.finish(self);
        self.move_to(copy, place);
        copy
    }

    /// Appends copies of the blocks of `from` to `to`.
    pub fn clone_region(&mut self, from: Region, to: Region) {
        let mut copier = Copier::default();
        copier.region(self, from, to);
        copier.finish(self);
    }

    /// Moves the blocks of `from` to `to`, which has none.
    pub fn move_region(&mut self, from: Region, to: Region) {
        for block in std::mem::take(&mut self.regions[from].blocks) {
            self.attach_block(to, block, self.block_origin(block));
        }
        self.changed = true;
    }
}

#[derive(Default)]
struct Copier {
    values: HashMap<Value, Value>,
    blocks: HashMap<Block, Block>,
    /// Each original with its copy. Operands come last, as a use may be written before its definition.
    ops: Vec<(Op, Op)>,
}

impl Copier {
    fn op(&mut self, module: &mut Module, op: Op) -> Op {
        let mut new = NewOp::new(module.def(op));
        new.results.extend(module.results(op).map(|result| module.type_of(result)));
        new.attrs.extend_from_slice_copy(module.attrs(op));
        new.successors.extend(module.successors(op).iter().map(|block| *self.blocks.get(block).unwrap_or(block)));
        let position = self.ops.len();
        self.ops.push((op, op));
        for index in 0..module.regions(op).len() {
            new.regions.push(module.new_region());
            self.region(module, module.regions(op)[index], new.regions[index]);
        }
        let copy = module.create(&mut new, module.loc(op), module.derived_origin(op));
        self.ops[position].1 = copy;
        self.values.extend(module.results(op).zip(module.results(copy)));
        if let Some(&foreign) = module.foreign.get(&op) {
            module.foreign.insert(copy, foreign);
        }
        copy
    }

    fn region(&mut self, module: &mut Module, from: Region, to: Region) {
        let blocks = module.blocks(from).to_vec();
        for &block in &blocks {
            let copy = module.append_block(to, module.block_origin(block).derived(module.step));
            self.blocks.insert(block, copy);
            for index in 0..module.arguments(block).len() {
                let (argument, loc) = (module.arguments(block)[index], module.argument_locs(block)[index]);
                self.values.insert(argument, module.add_argument(copy, module.type_of(argument), loc));
            }
        }
        for block in blocks {
            let mut next = module.first_op(block);
            while let Some(op) = next {
                let copy = self.op(module, op);
                module.move_to(copy, Place::End(self.blocks[&block]));
                next = module.next_op(op);
            }
        }
    }

    fn finish(self, module: &mut Module) {
        for (op, copy) in self.ops {
            let mut operands = module.grouped_operands(op);
            operands.iter_mut().for_each(|(_, value)| *value = *self.values.get(value).unwrap_or(value));
            module.ops[copy].operands = module.add_operands(copy, &mut operands);
        }
    }
}
