//! Makes ops, one after the other, at a place.

use std::ops::{Deref, DerefMut};

use lowgate_base::{Origin, Symbol};

use super::{Attr, AttrData, Block, Loc, Module, NewOp, Op, Place, Type, Value};
use crate::dialect::{self, Trait};

/// Also stands for its module.
pub struct Builder<'m> {
    module: &'m mut Module,
    pub place: Place,
    pub loc: Loc,
    pub origin: Origin,
}

impl<'m> Builder<'m> {
    /// What it makes takes its location and origin from `source`.
    pub fn new(module: &'m mut Module, place: Place, source: Op) -> Builder<'m> {
        Builder { place, loc: module.loc(source), origin: module.derived_origin(source), module }
    }

    pub fn before(module: &'m mut Module, op: Op) -> Builder<'m> {
        Builder::new(module, Place::Before(op), op)
    }

    /// A builder for the same source at another place.
    pub fn at(&mut self, place: Place) -> Builder<'_> {
        Builder { module: self.module, place, loc: self.loc, origin: self.origin }
    }

    /// Starts an op, which must be in the table.
    pub fn op(&mut self, name: &str) -> OpBuilder<'_> {
        let new = NewOp::new(dialect::op(name).expect("the op is in the table"));
        OpBuilder { builder: self.at(self.place), new }
    }

    /// An `arith.constant`.
    pub fn int(&mut self, value: impl Into<i128>, ty: Type) -> Value {
        self.op("arith.constant").int("value", value, ty).value(ty)
    }

    /// An `arith` op on two values of one type.
    pub fn binary(&mut self, name: &str, lhs: Value, rhs: Value) -> Value {
        let ty = self.type_of(lhs);
        self.op(name).operand("lhs", lhs).operand("rhs", rhs).value(ty)
    }

    /// A `fir.convert`, unless `value` has the type already.
    pub fn convert(&mut self, value: Value, ty: Type) -> Value {
        if self.type_of(value) == ty { value } else { self.op("fir.convert").operand("value", value).value(ty) }
    }

    /// The value at an address, or `value` itself if it is none.
    pub fn load_if_address(&mut self, value: Value) -> Value {
        match self.pointee(self.type_of(value)) {
            Some(ty) => self.op("fir.load").operand("memref", value).value(ty),
            None => value,
        }
    }

    pub fn store(&mut self, value: Value, address: Value) {
        self.op("fir.store").operand("value", value).operand("memref", address).build();
    }

    /// A `fir.alloca`, at the start of the function or of the loop whose iterations each need their own.
    pub fn temporary(&mut self, ty: Type) -> Value {
        let (address, mut place) = (self.ref_type(ty), self.place);
        let mut block = match place {
            Place::Before(op) => self.block_of(op),
            Place::End(block) => Some(block),
        };
        while let Some(region) = block.and_then(|block| self.region_of(block)) {
            place = self.start_of(self.blocks(region)[0]);
            let is_scope = |op: Op| {
                self.has_trait(op, Trait::Isolated) || matches!(self.name(op), "cuf.kernel" | "fir.do_concurrent")
            };
            block = self.region_owner(region).filter(|&owner| !is_scope(owner)).and_then(|owner| self.block_of(owner));
        }
        self.at(place).op("fir.alloca").ty("in_type", ty).value(address)
    }

    /// The address of the global `name`, which holds a `ty`.
    pub fn address_of(&mut self, name: Symbol, ty: Type) -> Value {
        let address = self.ref_type(ty);
        self.op("fir.address_of").symbol_ref("symbol", name).value(address)
    }

    /// An `llvm.call` without a result.
    pub fn llvm_call(&mut self, callee: Symbol, arguments: &[Value]) {
        let call = self.op("llvm.call").symbol_ref("callee", callee).operands("callee_operands", arguments);
        call.data("op_bundle_sizes", AttrData::DenseArray(Type::I32, Box::default())).build();
    }

    /// Gives the first region of `op` a block that takes `arguments`.
    pub fn add_entry_block(&mut self, op: Op, arguments: &[Type]) -> Block {
        let block = self.module.append_block(self.module.regions(op)[0], self.origin);
        arguments.iter().for_each(|&ty| _ = self.module.add_argument(block, ty, self.loc));
        block
    }
}

impl Deref for Builder<'_> {
    type Target = Module;

    fn deref(&self) -> &Module {
        self.module
    }
}

impl DerefMut for Builder<'_> {
    fn deref_mut(&mut self) -> &mut Module {
        self.module
    }
}

/// Operands and attributes go by their names in the op's table row.
#[must_use]
pub struct OpBuilder<'m> {
    builder: Builder<'m>,
    new: NewOp,
}

impl OpBuilder<'_> {
    pub fn operand(self, name: &str, value: Value) -> Self {
        self.operands(name, &[value])
    }

    pub fn operands(mut self, name: &str, values: &[Value]) -> Self {
        let group = self.new.def.operand_index(name).expect("the op has this operand");
        self.new.operands.extend(values.iter().map(|&value| (group, value)));
        self
    }

    pub fn attr(mut self, name: &str, attr: impl Into<Option<Attr>>) -> Self {
        let name = self.builder.symbols.intern(name);
        self.new.attrs.extend(attr.into().map(|attr| (name, attr)));
        self
    }

    pub fn data(mut self, name: &str, data: AttrData) -> Self {
        let attr = self.builder.intern_attr(data);
        self.attr(name, attr)
    }

    pub fn flag(self, name: &str, is_set: bool) -> Self {
        self.attr(name, is_set.then_some(Attr::UNIT))
    }

    pub fn int(mut self, name: &str, value: impl Into<i128>, ty: Type) -> Self {
        let attr = self.builder.int_attr(value, ty);
        self.attr(name, attr)
    }

    pub fn text(mut self, name: &str, text: impl AsRef<[u8]>) -> Self {
        let attr = self.builder.string_attr(text);
        self.attr(name, attr)
    }

    /// Names the symbol that the op defines.
    pub fn named(self, name: Symbol) -> Self {
        self.data("sym_name", AttrData::String(name, Type::NONE))
    }

    pub fn symbol_ref(self, name: &str, symbol: Symbol) -> Self {
        self.data(name, AttrData::SymbolRef(symbol, Box::default()))
    }

    pub fn ty(self, name: &str, ty: Type) -> Self {
        self.data(name, AttrData::Type(ty))
    }

    pub fn successor(mut self, block: Block) -> Self {
        self.new.successors.push(block);
        self
    }

    pub fn results(mut self, types: &[Type]) -> Self {
        self.new.results.extend_from_slice_copy(types);
        self
    }

    /// Inserts the op. Its regions are empty.
    pub fn build(self) -> Op {
        let OpBuilder { builder: Builder { module, place, loc, origin }, mut new } = self;
        new.regions.extend(new.def.regions.iter().map(|_| module.new_region()));
        let op = module.create(&mut new, loc, origin);
        module.move_to(op, place);
        op
    }

    /// Inserts the op, with one result of type `ty`.
    pub fn value(self, ty: Type) -> Value {
        // Results take the next free ids.
        let result = self.builder.values.next_key();
        self.results(&[ty]).build();
        result
    }
}
