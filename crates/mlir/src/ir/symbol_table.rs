use lowgate_base::{HashMap, Symbol};

use super::{Block, Module, Op, Place};
use crate::dialect::Trait;

/// The named ops directly in a module or a GPU module, as of when it was made or last told.
pub struct SymbolTable {
    pub owner: Op,
    body: Option<Block>,
    ops: HashMap<Symbol, Op>,
}

impl SymbolTable {
    pub fn new(module: &Module, owner: Op) -> SymbolTable {
        let ops = module.children(owner).filter_map(|op| Some((module.symbol_name(op)?, op))).collect();
        SymbolTable { owner, body: module.entry_block(owner), ops }
    }

    pub fn get(&self, name: Symbol) -> Option<Op> {
        self.ops.get(&name).copied()
    }

    /// The symbol `name`, if it is an op of this kind.
    pub fn get_as(&self, module: &Module, name: Symbol, kind: &str) -> Option<Op> {
        self.get(name).filter(|&op| module.is(op, kind))
    }

    pub fn insert(&mut self, module: &Module, op: Op) {
        self.ops.extend(module.symbol_name(op).map(|name| (name, op)));
    }

    pub fn body(&self) -> Block {
        self.body.expect("a verified module has a body")
    }

    pub fn end(&self) -> Place {
        Place::End(self.body())
    }
}

impl Module {
    pub fn symbol_name(&self, op: Op) -> Option<Symbol> {
        self.string_of(op, "sym_name")
    }

    /// The module or GPU module in which references from `op` are looked up.
    pub fn nearest_symbol_table(&self, op: Op) -> Op {
        self.ancestors(op).find(|&ancestor| self.has_trait(ancestor, Trait::SymbolTable)).unwrap_or(self.root)
    }
}
