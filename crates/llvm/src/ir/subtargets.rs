//! The CPU and features that each function is compiled for.

use std::cell::RefCell;
use std::sync::Arc;

use lowgate_base::{HashMap, Symbol};
use lowgate_target::{Subtarget, Target};

use super::{Attr, GlobalId, Module, Place};

/// Those of the last target that was asked about, by a function's own CPU and features.
#[derive(Clone, Default)]
pub(crate) struct Subtargets {
    target: Target,
    known: HashMap<[Option<Symbol>; 2], Arc<Subtarget>>,
}

pub(crate) type SubtargetCache = RefCell<Subtargets>;

impl Module {
    /// A function's `"target-cpu"` and `"target-features"` override those of `target`, except for NVPTX.
    pub fn subtarget(&self, function: GlobalId, target: &Target) -> Arc<Subtarget> {
        let attrs = if target.arch().is_nvptx() { &[] } else { self.attrs(function, Place::Function) };
        let own = ["target-cpu", "target-features"].map(|key| self.string_symbol_in(attrs, key));
        let mut subtargets = self.subtargets.borrow_mut();
        if subtargets.target != *target {
            *subtargets = Subtargets { target: target.clone(), ..Subtargets::default() };
        }
        let new = || {
            let [cpu, features] = own.map(|name| str::from_utf8(&self[name?]).ok());
            Subtarget::new(&target.triple, cpu.unwrap_or(&target.cpu), features.unwrap_or(&target.features)).into()
        };
        subtargets.known.entry(own).or_insert_with(new).clone()
    }

    /// What `-mcpu` and `-mattr` do: a function keeps its own CPU, and gains the features after its own.
    pub fn set_default_target(&mut self, cpu: &str, features: &str) {
        let mut extended = HashMap::default();
        for function in self.functions().collect::<Vec<_>>() {
            if !cpu.is_empty() && self.string_attr(function, Place::Function, "target-cpu").is_none() {
                self.add_string_attr(function, Place::Function, "target-cpu", cpu);
            }
            if !features.is_empty() {
                let own = self.string_symbol_in(self.attrs(function, Place::Function), "target-features");
                let all = *extended.entry(own).or_insert_with(|| {
                    let own = &self[own.unwrap_or_default()];
                    let all = [own, if own.is_empty() { b"" } else { b"," }, features.as_bytes()].concat();
                    Attr::String(self.symbols.intern("target-features"), self.symbols.intern(all))
                });
                self.add_attr(function, Place::Function, all);
            }
        }
    }
}
