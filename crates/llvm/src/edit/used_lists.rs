//! `@llvm.used` and `@llvm.compiler.used`.

use lowgate_base::IndexSet;

use crate::{CastOp, GlobalId, GlobalKind, Linkage, Module, TypeId, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UsedList {
    Linker,
    Compiler,
}

impl UsedList {
    fn name(self) -> &'static str {
        match self {
            UsedList::Linker => "llvm.used",
            UsedList::Compiler => "llvm.compiler.used",
        }
    }
}

impl Module {
    fn used_entries(&mut self, list: GlobalId) -> IndexSet<Value> {
        self.initializer(list).and_then(|array| self.const_members(array)).into_iter().flatten().collect()
    }

    fn set_used_entries(&mut self, list: GlobalId, entries: IndexSet<Value>) {
        let entries: Vec<Value> = entries.into_iter().collect();
        let ty = self.types.array(self.type_of(entries[0]), entries.len() as u64);
        let array = self.const_aggregate(ty, &entries);
        self.global_mut(list).value_type = ty;
        self.set_initializer(list, Some(array));
    }

    /// As in LLVM, the list is made anew, and so moves to the end of the variables.
    pub fn append_to_used(&mut self, list: UsedList, globals: &[GlobalId]) {
        let Some(&first) = globals.first() else { return };
        let old = self.find_global(list.name());
        let entries = old.map(|old| self.used_entries(old)).unwrap_or_default();
        let entries = entries
            .into_iter()
            .chain(globals.iter().map(|&global| global.into()))
            .map(|entry| self.const_cast(CastOp::AddrSpaceCast, entry, TypeId::PTR));
        let entries = entries.collect();
        old.into_iter().for_each(|old| self.erase_global(old));
        let new = self.create_global(GlobalKind::Variable, list.name(), TypeId::PTR, self.layout.global_space);
        self.derive_origin(new, old.unwrap_or(first));
        self.global_mut(new).props.section = self.symbols.intern("llvm.metadata");
        self.global_mut(new).set_linkage(Linkage::Appending);
        self.set_used_entries(new, entries);
    }

    /// Takes the globals that `remove` accepts out of both lists.
    pub fn remove_from_used(&mut self, remove: impl Fn(GlobalId) -> bool) {
        for list in [UsedList::Linker, UsedList::Compiler] {
            let Some(list) = self.find_global(list.name()) else { continue };
            let mut entries = self.used_entries(list);
            entries.retain(|&entry| !self.strip_pointer_casts(entry).as_global().is_some_and(&remove));
            if entries.is_empty() {
                self.erase_global(list);
            } else {
                self.global_mut(list).props.align = None;
                self.set_used_entries(list, entries);
            }
        }
    }
}
