//! The data model: ops hold regions, regions hold blocks, blocks hold ops.

mod attrs;
mod build;
mod edit;
mod symbol_table;
mod types;

use std::ops::{Index, Range};

pub use attrs::{Attr, AttrData, Loc, Location, NamedAttr, Piece};
pub(crate) use attrs::{low_bits, sign_extend};
pub use build::{Builder, OpBuilder};
pub(crate) use edit::NewOp;
pub use edit::Place;
use lowgate_base::entity::packed_option::PackedOption;
use lowgate_base::entity::{EntityRef, PrimaryMap};
use lowgate_base::{HashMap, Interner, Origin, Span, Symbol, Symbols, id};
pub use symbol_table::SymbolTable;
pub use types::{Container, DYNAMIC, FloatKind, Record, Sign, Type, TypeData};

use crate::dialect::{OpDef, Trait};

id!(pub Op, "op");
id!(pub Value, "value");
id!(pub Block, "block");
id!(pub Region, "region");
id!(
    /// One operand of one op.
    pub Use, "use"
);

/// A run of entries in one of the module's pools.
#[derive(Clone, Copy, Default)]
struct Run {
    start: u32,
    len: u32,
}

impl Run {
    fn append<T>(pool: &mut Vec<T>, items: impl IntoIterator<Item = T>) -> Run {
        let start = pool.len();
        pool.extend(items);
        Run { start: start as u32, len: (pool.len() - start) as u32 }
    }

    fn range(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }
}

#[derive(Clone)]
struct OpData {
    def: &'static OpDef,
    operands: Run,
    results: Run,
    attrs: Run,
    regions: Run,
    successors: Run,
    block: PackedOption<Block>,
    previous: PackedOption<Op>,
    next: PackedOption<Op>,
    loc: Loc,
    origin: Origin,
}

/// What defines a value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Op(Op),
    Block(Block),
    /// The parser has only seen it used.
    Pending,
}

#[derive(Clone)]
struct ValueData {
    ty: Type,
    owner: Owner,
    first_use: PackedOption<Use>,
}

/// Each value links its uses, newest first, as MLIR does. Several passes act in that order.
#[derive(Clone)]
struct UseData {
    user: Op,
    previous: PackedOption<Use>,
    next: PackedOption<Use>,
    /// Which of the op's declared operands this is, or is part of.
    group: u8,
}

#[derive(Clone, Default)]
struct BlockData {
    arguments: Vec<Value>,
    argument_locs: Vec<Loc>,
    first: PackedOption<Op>,
    last: PackedOption<Op>,
    region: PackedOption<Region>,
    origin: Origin,
}

#[derive(Clone, Default)]
struct RegionData {
    blocks: Vec<Block>,
    owner: PackedOption<Op>,
}

/// What an op that is in no table has besides the usual.
#[derive(Clone, Copy)]
pub(crate) struct Foreign {
    pub name: Symbol,
    pub properties: Option<Attr>,
}

/// A `builtin.module` with everything in it.
#[derive(Clone)]
pub struct Module {
    pub symbols: Symbols,
    types: Interner<Type, TypeData>,
    pub(crate) records: HashMap<Type, Record>,
    attrs: Interner<Attr, AttrData>,
    ops: PrimaryMap<Op, OpData>,
    values: PrimaryMap<Value, ValueData>,
    blocks: PrimaryMap<Block, BlockData>,
    regions: PrimaryMap<Region, RegionData>,
    /// The value of each [`Use`].
    operands: Vec<Value>,
    uses: PrimaryMap<Use, UseData>,
    attr_pool: Vec<NamedAttr>,
    region_pool: Vec<Region>,
    successor_pool: Vec<Block>,
    pub(crate) foreign: HashMap<Op, Foreign>,
    pub(crate) root: Op,
    pub(crate) file_name: Symbol,
    line_starts: Vec<u32>,
    step: u16,
    changed: bool,
}

impl Module {
    /// A module with no ops yet, whose [`Loc::Source`] locations point into `source`.
    pub(crate) fn for_source(source: &str, file_name: &str) -> Module {
        let newlines = memchr::memchr_iter(b'\n', source.as_bytes());
        let line_starts: Vec<u32> = std::iter::once(0).chain(newlines.map(|at| at as u32 + 1)).collect();
        // Most lines hold one op, and none is shorter than this.
        let ops = line_starts.len().min(source.len() / 16);
        let mut symbols = Symbols::default();
        let mut module = Module {
            file_name: symbols.intern(file_name),
            symbols,
            types: Interner::default(),
            records: HashMap::default(),
            attrs: Interner::default(),
            ops: PrimaryMap::with_capacity(ops),
            values: PrimaryMap::with_capacity(ops),
            blocks: PrimaryMap::new(),
            regions: PrimaryMap::new(),
            operands: Vec::with_capacity(2 * ops),
            uses: PrimaryMap::with_capacity(2 * ops),
            attr_pool: Vec::with_capacity(ops),
            region_pool: Vec::new(),
            successor_pool: Vec::new(),
            foreign: HashMap::default(),
            root: Op::new(0),
            line_starts,
            step: 0,
            changed: false,
        };
        for data in Type::PREDEFINED {
            module.ty(data);
        }
        for data in Attr::PREDEFINED {
            module.intern_attr(data);
        }
        module
    }

    /// Later edits are stamped with `step`, and [`Module::changed`] starts afresh.
    pub fn begin_step(&mut self, step: u16) {
        self.step = step;
        self.changed = false;
    }

    pub fn changed(&self) -> bool {
        self.changed
    }

    pub fn root(&self) -> Op {
        self.root
    }

    /// Whether some op of the module belongs to `dialect`.
    pub fn uses_dialect(&self, dialect: &str) -> bool {
        self.walk(self.root).into_iter().any(|op| self.def(op).dialect == dialect)
    }

    /// Whether the host's functions have been converted to the `llvm` dialect.
    pub fn host_code_is_llvm(&self) -> bool {
        let is_defined = |op: Op| self.entry_block(op).is_some();
        let is_constructor =
            |op: Op| self.symbol_name(op).is_some_and(|name| &self[name] == b"__cudaFortranConstructor");
        let defined = || self.children(self.root).filter(|&op| is_defined(op) && !is_constructor(op));
        defined().any(|op| self.is(op, "llvm.func")) && !defined().any(|op| self.is(op, "func.func"))
    }

    pub(crate) fn op_count(&self) -> usize {
        self.ops.len()
    }

    pub(crate) fn value_count(&self) -> usize {
        self.values.len()
    }

    pub(crate) fn block_count(&self) -> usize {
        self.blocks.len()
    }

    pub(crate) fn all_attrs(&self) -> impl Iterator<Item = &AttrData> {
        self.attrs.iter().map(|(_, data)| data)
    }

    /// The attributes that any op has or has had.
    pub(crate) fn all_op_attrs(&self) -> &[NamedAttr] {
        &self.attr_pool
    }

    pub(crate) fn def(&self, op: Op) -> &'static OpDef {
        self.ops[op].def
    }

    /// Such as `fir.load`. Empty for an op that is in no table.
    pub fn name(&self, op: Op) -> &'static str {
        self.def(op).name
    }

    pub fn is(&self, op: Op, name: &str) -> bool {
        self.name(op) == name
    }

    pub(crate) fn has_trait(&self, op: Op, property: Trait) -> bool {
        self.def(op).has(property)
    }

    pub fn is_terminator(&self, op: Op) -> bool {
        self.has_trait(op, Trait::Terminator)
    }

    pub fn loc(&self, op: Op) -> Loc {
        self.ops[op].loc
    }

    pub fn origin(&self, op: Op) -> Origin {
        self.ops[op].origin
    }

    pub fn span(&self, op: Op) -> Span {
        self.origin(op).span
    }

    /// Sorted by name.
    pub fn attrs(&self, op: Op) -> &[NamedAttr] {
        &self.attr_pool[self.ops[op].attrs.range()]
    }

    pub fn operands(&self, op: Op) -> &[Value] {
        &self.operands[self.ops[op].operands.range()]
    }

    pub fn operand_uses(&self, op: Op) -> impl DoubleEndedIterator<Item = Use> + use<> {
        self.ops[op].operands.range().map(Use::new)
    }

    #[inline]
    fn group_range(&self, op: Op, group: u8) -> Range<usize> {
        let uses = &self.uses.values().as_slice()[self.ops[op].operands.range()];
        let start = uses.partition_point(|data| data.group < group);
        start..start + uses[start..].partition_point(|data| data.group == group)
    }

    pub(crate) fn group_at(&self, op: Op, group: u8) -> &[Value] {
        &self.operands(op)[self.group_range(op, group)]
    }

    /// The values of the operand that the op's table row calls `name`.
    pub fn group(&self, op: Op, name: &str) -> &[Value] {
        self.def(op).operand_index(name).map_or(&[], |group| self.group_at(op, group))
    }

    pub fn operand(&self, op: Op, name: &str) -> Option<Value> {
        self.group(op, name).first().copied()
    }

    pub(crate) fn group_of(&self, operand: Use) -> u8 {
        self.uses[operand].group
    }

    pub fn results(&self, op: Op) -> impl DoubleEndedIterator<Item = Value> + ExactSizeIterator + Clone + use<> {
        self.ops[op].results.range().map(Value::new)
    }

    /// The first result of an op that has one.
    pub fn result(&self, op: Op) -> Value {
        self.results(op).next().expect("the op has a result")
    }

    pub fn result_type(&self, op: Op) -> Type {
        self.type_of(self.result(op))
    }

    pub fn successors(&self, op: Op) -> &[Block] {
        &self.successor_pool[self.ops[op].successors.range()]
    }

    /// The group of the operands that `op` passes to its successor number `index`. If several successors share the
    /// group, also the attribute that has their sizes, and this one's position there.
    pub(crate) fn successor_group(&self, op: Op, index: usize) -> (u8, Option<(&'static str, usize)>) {
        let def = self.def(op);
        match (def.dialect, def.operands.len(), index) {
            ("fir", ..) => (2, Some(("target_operand_offsets", index))),
            (_, _, 1..) if def.name.ends_with(".switch") => (2, Some(("case_operand_segments", index - 1))),
            (_, 1, _) => (0, None),
            _ => (1 + index as u8, None),
        }
    }

    /// For each successor of `op`, where among the operands are those that it is passed.
    pub fn successor_operands(&self, op: Op) -> Vec<Range<usize>> {
        let mut next = 0;
        let range = |index| {
            let (group, shared) = self.successor_group(op, index);
            let Range { mut start, mut end } = self.group_range(op, group);
            if let Some((sizes, position)) = shared {
                let size = self.dense_array_of(op, sizes).get(position).map_or(0, |&size| size as usize);
                start = start.max(next);
                end = end.min(start.saturating_add(size));
            }
            next = end;
            start..end
        };
        (0..self.successors(op).len()).map(range).collect()
    }

    /// Each successor of `op`, with the values that it is passed.
    pub(crate) fn branches(&self, op: Op) -> impl Iterator<Item = (Block, &[Value])> {
        let passed = self.successor_operands(op).into_iter().map(move |range| &self.operands(op)[range]);
        self.successors(op).iter().copied().zip(passed)
    }

    pub fn regions(&self, op: Op) -> &[Region] {
        &self.region_pool[self.ops[op].regions.range()]
    }

    pub fn blocks(&self, region: Region) -> &[Block] {
        &self.regions[region].blocks
    }

    /// The first block of the first region.
    pub fn entry_block(&self, op: Op) -> Option<Block> {
        self.blocks(*self.regions(op).first()?).first().copied()
    }

    pub fn arguments(&self, block: Block) -> &[Value] {
        &self.blocks[block].arguments
    }

    /// Arguments are in the order in which they were made.
    pub(crate) fn argument_position(&self, block: Block, argument: Value) -> usize {
        self.arguments(block).partition_point(|&other| other < argument)
    }

    pub(crate) fn argument_locs(&self, block: Block) -> &[Loc] {
        &self.blocks[block].argument_locs
    }

    pub(crate) fn block_origin(&self, block: Block) -> Origin {
        self.blocks[block].origin
    }

    pub fn first_op(&self, block: Block) -> Option<Op> {
        self.blocks[block].first.expand()
    }

    pub fn last_op(&self, block: Block) -> Option<Op> {
        self.blocks[block].last.expand()
    }

    pub fn next_op(&self, op: Op) -> Option<Op> {
        self.ops[op].next.expand()
    }

    pub fn previous_op(&self, op: Op) -> Option<Op> {
        self.ops[op].previous.expand()
    }

    pub fn ops(&self, block: Block) -> impl Iterator<Item = Op> + '_ {
        std::iter::successors(self.first_op(block), |&op| self.next_op(op))
    }

    /// The ops directly in the regions of `op`.
    pub fn children(&self, op: Op) -> impl Iterator<Item = Op> + '_ {
        self.regions(op).iter().flat_map(|&region| self.blocks(region)).flat_map(|&block| self.ops(block))
    }

    /// `None` once the op is erased.
    pub fn block_of(&self, op: Op) -> Option<Block> {
        self.ops[op].block.expand()
    }

    pub fn region_of(&self, block: Block) -> Option<Region> {
        self.blocks[block].region.expand()
    }

    pub fn region_owner(&self, region: Region) -> Option<Op> {
        self.regions[region].owner.expand()
    }

    pub fn parent(&self, op: Op) -> Option<Op> {
        self.region_owner(self.region_of(self.block_of(op)?)?)
    }

    /// From the parent outwards.
    pub fn ancestors(&self, op: Op) -> impl Iterator<Item = Op> + '_ {
        std::iter::successors(self.parent(op), |&op| self.parent(op))
    }

    pub fn enclosing(&self, op: Op, name: &str) -> Option<Op> {
        self.ancestors(op).find(|&ancestor| self.is(ancestor, name))
    }

    /// Calls `visit` on `op` and everything in it, inner ops first, as MLIR's walks do.
    pub fn for_each(&self, op: Op, visit: &mut dyn FnMut(Op)) {
        if self.ops[op].regions.len > 0 {
            self.children(op).for_each(|child| self.for_each(child, visit));
        }
        visit(op);
    }

    /// The ops that [`Module::for_each`] visits.
    pub fn walk(&self, op: Op) -> Vec<Op> {
        let mut ops = Vec::new();
        self.for_each(op, &mut |op| ops.push(op));
        ops
    }

    /// The ops of [`Module::walk`] that are called `name`.
    pub fn find_all(&self, op: Op, name: &str) -> Vec<Op> {
        let mut ops = Vec::new();
        self.for_each(op, &mut |op| ops.extend(self.is(op, name).then_some(op)));
        ops
    }

    pub fn type_of(&self, value: Value) -> Type {
        self.values[value].ty
    }

    pub fn types_of(&self, values: &[Value]) -> Vec<Type> {
        values.iter().map(|&value| self.type_of(value)).collect()
    }

    pub fn owner(&self, value: Value) -> Owner {
        self.values[value].owner
    }

    pub fn definition(&self, value: Value) -> Option<Op> {
        if let Owner::Op(op) = self.owner(value) { Some(op) } else { None }
    }

    /// The op that defines `value`, if it is called `name`.
    pub fn defined_by(&self, value: Value, name: &str) -> Option<Op> {
        self.definition(value).filter(|&op| self.is(op, name))
    }

    /// The attribute of the constant op that defines `value`.
    pub fn constant(&self, value: Value) -> Option<Attr> {
        let op = self.definition(value).filter(|&op| self.has_trait(op, Trait::Constant))?;
        self.attr(op, "value")
    }

    pub fn int_constant(&self, value: Value) -> Option<i128> {
        self.as_int(self.constant(value)?)
    }

    pub fn uses(&self, value: Value) -> impl Iterator<Item = Use> + '_ {
        std::iter::successors(self.values[value].first_use.expand(), |&operand| self.uses[operand].next.expand())
    }

    pub fn user(&self, operand: Use) -> Op {
        self.uses[operand].user
    }

    /// An op comes once for each of its uses.
    pub fn users(&self, value: Value) -> impl Iterator<Item = Op> + '_ {
        self.uses(value).map(|operand| self.user(operand))
    }

    pub fn is_used(&self, value: Value) -> bool {
        self.values[value].first_use.is_some()
    }

    pub fn has_used_result(&self, op: Op) -> bool {
        self.results(op).any(|result| self.is_used(result))
    }
}

impl Index<Type> for Module {
    type Output = TypeData;

    fn index(&self, ty: Type) -> &TypeData {
        &self.types[ty]
    }
}

impl Index<Attr> for Module {
    type Output = AttrData;

    fn index(&self, attr: Attr) -> &AttrData {
        &self.attrs[attr]
    }
}

impl Index<Symbol> for Module {
    type Output = [u8];

    fn index(&self, symbol: Symbol) -> &[u8] {
        &self.symbols[symbol]
    }
}

impl Index<Use> for Module {
    type Output = Value;

    fn index(&self, operand: Use) -> &Value {
        &self.operands[operand.index()]
    }
}
