//! Naming values, with LLVM's suffixes for names that are taken.

use std::collections::hash_map::Entry;

use lowgate_base::{IdSet, Symbol};
use smallvec::SmallVec;

use crate::{GlobalId, InstId, Module, TypeId, Value};

/// LLVM cuts the names of arguments, blocks and instructions to this length.
const LONGEST_LOCAL_NAME: usize = 1024;

/// Room for the names that a pass adds to a function.
const SPARE_NAMES: usize = 12;

/// Most names that passes give are in no source, so they can be claimed without collecting a function's other names.
#[derive(Clone, Default)]
pub(crate) struct NewNames {
    /// The first symbol that was made after reading, once a step has begun.
    first: Option<Symbol>,
    /// Those in use, in the functions whose names are not collected.
    taken: IdSet<(GlobalId, Symbol)>,
}

impl Module {
    /// Says that the names of the source have all been read.
    pub(crate) fn close_source_names(&mut self) {
        self.new_names.first.get_or_insert(self.symbols.next_symbol());
    }

    /// For a function whose values come or go without claiming their names.
    pub(super) fn forget_local_names(&mut self, function: GlobalId) {
        let body = &mut self.globals[function].body;
        (body.names, body.has_unclaimed_names) = (None, true);
    }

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

    /// Gives an unnamed instruction the name of another in its function, with a number, as that one keeps it.
    pub fn name_after(&mut self, inst: InstId, holder: InstId) {
        if let Some(function) = self.function_of(holder).filter(|_| !self[holder].name.is_empty()) {
            self.insts[inst].name = self.claim_with_suffix(function, self[holder].name);
            self.touch(inst.into());
        }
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
        let name = SmallVec::<u8, 64>::from(&self[name]);
        self.set_name(from, b"");
        self.set_name(value, &name);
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
    #[inline]
    pub(super) fn release_name(&mut self, value: Value) {
        let name = self.name_symbol(value);
        if !name.is_empty() {
            self.release(value, name);
        }
    }

    fn release(&mut self, value: Value, name: Symbol) {
        let Some(function) = self.function_of(value) else {
            if value.as_global().is_some() {
                self.global_names.remove(&name);
            }
            return;
        };
        if let Some(names) = &mut self.globals[function].body.names {
            names.remove(&name);
        } else if self.is_new_name(name) {
            self.new_names.taken.remove(&(function, name));
        }
    }

    fn is_new_name(&self, name: Symbol) -> bool {
        self.new_names.first.is_some_and(|first| name >= first)
    }

    /// Reserves the value's name in the module or in its function, renaming it if that is taken.
    #[inline]
    pub(super) fn claim_name(&mut self, value: Value) {
        let wanted = self.name_symbol(value);
        if !wanted.is_empty() {
            self.claim(value, wanted);
        }
    }

    fn claim(&mut self, value: Value, wanted: Symbol) {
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
        let mut name = wanted;
        loop {
            if let Entry::Vacant(free) = self.global_names.entry(name) {
                free.insert(global);
                return name;
            }
            // PTX identifiers cannot hold a dot.
            let separator = if self.triple.starts_with("nvptx") { "" } else { "." };
            self.last_global_suffix += 1;
            name = self.with_suffix(wanted, separator, self.last_global_suffix);
        }
    }

    fn claim_local_name(&mut self, function: GlobalId, wanted: Symbol) -> Symbol {
        if self.take_local_name(function, wanted) { wanted } else { self.claim_with_suffix(function, wanted) }
    }

    fn claim_with_suffix(&mut self, function: GlobalId, taken: Symbol) -> Symbol {
        loop {
            self.globals[function].body.last_suffix += 1;
            let name = self.with_suffix(taken, "", self.function(function).last_suffix);
            if self.take_local_name(function, name) {
                return name;
            }
        }
    }

    /// Whether it was free.
    fn take_local_name(&mut self, function: GlobalId, name: Symbol) -> bool {
        if let Some(names) = &mut self.globals[function].body.names {
            return names.insert(name);
        }
        if self.is_new_name(name) && !self.function(function).has_unclaimed_names {
            return self.new_names.taken.insert((function, name));
        }
        let names = self.local_names(function);
        self.globals[function].body.names.insert(names).insert(name)
    }

    fn with_suffix(&mut self, name: Symbol, separator: &str, number: u32) -> Symbol {
        let mut digits = itoa::Buffer::new();
        let mut text = SmallVec::<u8, 64>::from(&self[name]);
        separator.bytes().chain(digits.format(number).bytes()).for_each(|byte| text.push(byte));
        self.symbols.intern(text)
    }

    fn local_names(&self, function: GlobalId) -> Box<IdSet<Symbol>> {
        let mut names = SmallVec::<Symbol, 256>::new();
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
