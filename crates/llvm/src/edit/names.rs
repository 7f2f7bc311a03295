//! Naming values, with LLVM's suffixes for names that are taken.

use lowgate_base::{IdSet, Symbol};
use smallvec::SmallVec;

use crate::{GlobalId, Module, TypeId, Value};

/// LLVM cuts the names of arguments, blocks and instructions to this length.
const LONGEST_LOCAL_NAME: usize = 1024;

/// Room for the names that a pass adds to a function.
const SPARE_NAMES: usize = 12;

impl Module {
    /// Names a value, adding a number if the name is taken. The empty name makes it a numbered value.
    pub fn set_name(&mut self, value: impl Into<Value>, name: impl AsRef<[u8]>) {
        let (value, name) = (value.into(), name.as_ref());
        // Most values have no name, and comparing empty slices is slow on some processors.
        if !name.is_empty() || !self.name_symbol(value).is_empty() {
            self.rename(value, name);
        }
    }

    fn rename(&mut self, value: Value, name: &[u8]) {
        if self.name(value) == name || self.type_of(value) == TypeId::VOID {
            return;
        }
        self.release_name(value);
        let kept = if value.is_constant() { name.len() } else { name.len().min(LONGEST_LOCAL_NAME) };
        let name = self.symbols.intern(&name[..kept]);
        self.store_name(value, name);
        self.claim_name(value);
        self.touch(value);
    }

    /// Gives `value` the name of `from`, which is left without one.
    pub fn take_name(&mut self, value: impl Into<Value>, from: impl Into<Value>) {
        let from = from.into();
        let (value, name) = (value.into(), self.name_symbol(from));
        if let (Value::Global(global), Value::Global(_), false) = (value, from, name.is_empty() || value == from) {
            self.release_name(value);
            self.global_names.insert(name, global);
            self.store_name(from, Symbol::EMPTY);
            self.store_name(value, name);
            return [from, value].into_iter().for_each(|changed| self.touch(changed));
        }
        let name = SmallVec::<[u8; 64]>::from_slice(&self[name]);
        self.rename(from, b"");
        self.rename(value, &name);
    }

    pub(crate) fn store_name(&mut self, value: Value, name: Symbol) {
        match value {
            Value::Inst(inst) => self.insts[inst].name = name,
            Value::Arg(arg) => self.args[arg].name = name,
            Value::Block(block) => self.blocks[block].name = name,
            Value::Global(global) => self.globals[global].name = name,
            Value::Const(_) | Value::Metadata(_) => {}
        }
    }

    /// Frees the value's name for others.
    pub(super) fn release_name(&mut self, value: Value) {
        let name = self.name_symbol(value);
        if name.is_empty() {
            return;
        }
        if value.as_global().is_some() {
            self.global_names.remove(&name);
        } else if let Some(names) =
            self.function_of(value).and_then(|function| self.globals[function].body.names.as_mut())
        {
            names.remove(&name);
        }
    }

    /// Reserves the value's name in the module or in its function, renaming it if that is taken.
    pub(super) fn claim_name(&mut self, value: Value) {
        let wanted = self.name_symbol(value);
        if wanted.is_empty() {
            return;
        }
        let name = match (value, self.function_of(value)) {
            (Value::Global(global), _) => self.claim_global_name(global, wanted),
            (_, Some(function)) => {
                self.store_name(value, Symbol::EMPTY);
                self.claim_local_name(function, wanted)
            }
            (_, None) => wanted,
        };
        self.store_name(value, name);
    }

    fn claim_global_name(&mut self, global: GlobalId, wanted: Symbol) -> Symbol {
        // PTX identifiers cannot hold a dot.
        let separator = if self.triple.starts_with("nvptx") { "" } else { "." };
        let mut name = wanted;
        while self.global_names.contains_key(&name) {
            self.last_global_suffix += 1;
            name = self.with_suffix(wanted, separator, self.last_global_suffix);
        }
        self.global_names.insert(name, global);
        name
    }

    fn claim_local_name(&mut self, function: GlobalId, wanted: Symbol) -> Symbol {
        let mut names = self.globals[function].body.names.take().unwrap_or_else(|| self.local_names(function));
        let mut name = wanted;
        while !names.insert(name) {
            self.globals[function].body.last_suffix += 1;
            name = self.with_suffix(wanted, "", self.function(function).last_suffix);
        }
        self.globals[function].body.names = Some(names);
        name
    }

    fn with_suffix(&mut self, name: Symbol, separator: &str, number: u32) -> Symbol {
        let mut digits = itoa::Buffer::new();
        let mut text = SmallVec::<[u8; 64]>::from_slice(&self[name]);
        [separator, digits.format(number)].iter().for_each(|part| text.extend_from_slice(part.as_bytes()));
        self.symbols.intern(text)
    }

    fn local_names(&self, function: GlobalId) -> Box<IdSet<Symbol>> {
        let mut names = SmallVec::<[Symbol; 256]>::new();
        let mut note = |name: Symbol| {
            if !name.is_empty() {
                names.push(name);
            }
        };
        self.args(function).iter().for_each(|&arg| note(self[arg].name));
        for block in self.blocks(function) {
            note(self[block].name);
            self.insts(block).for_each(|inst| note(self[inst].name));
        }
        let mut set = IdSet::with_capacity_and_hasher(names.len() + SPARE_NAMES, Default::default());
        set.extend(names);
        Box::new(set)
    }
}
