//! An alloca with the source variables that live in it, which go on to live in its values.

use lowgate_base::HashSet;
use lowgate_llvm::debug_info::expression::{DEREF, fragment};
use lowgate_llvm::{InstId, Module, Position, RecordId, RecordKind};

use super::Promoter;
use crate::common::variables::{Variables, as_value_record, elements, variable_of};

pub(super) struct Slot {
    pub(super) alloca: InstId,
    declares: Vec<RecordId>,
    /// `#dbg_value` records that read through the alloca's address.
    readers: Vec<RecordId>,
    /// One `#dbg_assign` for each variable or fragment.
    assigned: Vec<RecordId>,
}

impl Slot {
    pub(super) fn new(module: &mut Module, variables: &Variables, alloca: InstId) -> Slot {
        let (declares, mut readers): (_, Vec<_>) = variables
            .describing(module, alloca)
            .into_iter()
            .partition(|&record| module[record].kind == RecordKind::Declare);
        readers.retain(|&record| elements(module, module[record].expression).first() == Some(&DEREF));
        let (mut assigned, mut seen) = (variables.markers(module, alloca), HashSet::default());
        assigned.retain(|&marker| {
            seen.insert((variable_of(module, marker), fragment(&elements(module, module[marker].expression))))
        });
        Slot { alloca, declares, readers, assigned }
    }
}

impl Promoter<'_> {
    pub(super) fn describe_only_store(&mut self, slot: &Slot, store: InstId) {
        for &record in &slot.readers {
            let (value, expression) = (
                self.relays.resolve(self.module.operand(store, 0)),
                elements(self.module, self.module[record].expression),
            );
            self.variables.describe_value(self.module, record, value, &expression[1..], Position::Before(store));
        }
    }

    pub(super) fn erase_store(&mut self, slot: &Slot, store: InstId) {
        let value = self.relays.resolve(self.module.operand(store, 0));
        self.module.set_operand(store, 0, value);
        let markers = if slot.assigned.is_empty() { Vec::new() } else { self.variables.markers(self.module, store) };
        for &marker in &markers {
            let record = as_value_record(self.module[marker]);
            self.variables.insert_above(self.module, record, marker);
        }
        for &record in slot.assigned.iter().chain(&slot.declares) {
            let is_described = self.module[record].kind == RecordKind::Assign
                && markers.iter().any(|&marker| variable_of(self.module, marker) == variable_of(self.module, record));
            if !is_described {
                self.variables.describe_store(self.module, record, store);
            }
        }
        self.spent_markers.extend(markers);
        self.module.erase_inst(store);
    }

    pub(super) fn describe_phi(&mut self, slot: &Slot, phi: InstId) {
        self.variables.describe_phi(self.module, slot.assigned.iter().chain(&slot.declares).copied(), phi);
    }

    pub(super) fn erase(&mut self, slot: &Slot) {
        self.variables.erase_markers(self.module, slot.alloca);
        self.variables.erase(slot.declares.iter().chain(&slot.readers).copied());
        self.module.erase_inst(slot.alloca);
    }
}
