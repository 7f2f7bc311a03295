//! With the module flag `Virtual Function Elim`, a function in a virtual table stays only if some call may reach it.

use std::collections::hash_map::Entry;

use lowgate_base::{HashMap, HashSet};
use lowgate_llvm::{BinaryOp, CastOp, ConstKind, GlobalId, MdKind, Metadata, Module, Op, Type, Value};

use crate::support::calls_of;

/// The `!vcall_visibility` of a table whose calls are all in this module.
const TRANSLATION_UNIT: u64 = 2;
/// That of a table whose calls are all in the linked program.
const LINKAGE_UNIT: u64 = 1;

/// A class, and an offset into its tables if that is constant.
type Slot = (Metadata, Option<u64>);

#[derive(Default)]
pub(super) struct VirtualCalls {
    /// The tables whose every use is known. Being in one does not keep a function.
    pub closed_tables: HashSet<GlobalId>,
    /// The slots that each function calls through.
    slots: HashMap<GlobalId, Vec<Slot>>,
    /// What is in a slot, in all tables.
    callees: HashMap<Slot, Vec<Value>>,
}

impl VirtualCalls {
    pub fn find(module: &Module, is_linked: bool) -> VirtualCalls {
        let mut calls = VirtualCalls::default();
        if module.module_flag("Virtual Function Elim").and_then(|flag| module.md_int(flag)).is_none_or(|flag| flag == 0)
        {
            return calls;
        }
        let mut tables: HashMap<Metadata, Vec<(GlobalId, u64)>> = HashMap::default();
        for table in module.variables().filter(|&variable| !module[variable].is_declaration()) {
            let visibility = module
                .attachment(table, MdKind::VCALL_VISIBILITY)
                .and_then(|node| module.md_int(module.tuple_operand(node, 0)));
            for &(_, node) in module.attachments(table).iter().filter(|attachment| attachment.0 == MdKind::TYPE) {
                let offset = module.md_int(module.tuple_operand(node, 0)).unwrap_or(0);
                tables.entry(module.tuple_operand(node, 1)).or_default().push((table, offset));
                calls.closed_tables.extend(
                    (visibility == Some(TRANSLATION_UNIT) || (is_linked && visibility == Some(LINKAGE_UNIT)))
                        .then_some(table),
                );
            }
        }
        let loaders =
            ["llvm.type.checked.load", "llvm.type.checked.load.relative"].map(|name| module.find_function(name));
        for load in loaders.into_iter().flatten().flat_map(|loader| calls_of(module, loader)) {
            let (&[_, offset, Value::Metadata(class)], Some(caller)) =
                (module.call_args(load), module.function_of(load))
            else {
                continue;
            };
            let slot @ (class, offset) = (module.metadata(class), module.int_value(offset));
            calls.slots.entry(caller).or_default().push(slot);
            let Entry::Vacant(callees) = calls.callees.entry(slot) else { continue };
            let callees = callees.insert(Vec::new());
            for &(table, start) in tables.get(&class).into_iter().flatten() {
                let slot = offset.zip(module.initializer(table));
                let callee =
                    slot.and_then(|(offset, contents)| pointer_at(module, contents, start.wrapping_add(offset), table));
                match callee.map(|callee| module.strip_pointer_casts(callee)) {
                    Some(Value::Global(callee)) if module[callee].is_function() => callees.push(callee.into()),
                    _ => _ = calls.closed_tables.remove(&table),
                }
            }
        }
        calls
    }

    /// What a function may call through a table, but for the slots that were taken before.
    pub fn take_callees(&mut self, function: GlobalId) -> Vec<Value> {
        let slots = self.slots.get(&function).into_iter().flatten();
        slots.filter_map(|slot| self.callees.remove(slot)).flatten().collect()
    }
}

/// The pointer at an offset into a table, which may be stored as its distance from the table.
fn pointer_at(module: &Module, constant: Value, offset: u64, table: GlobalId) -> Option<Value> {
    let (ty, operands) = (module.type_of(constant), module.const_operands(constant));
    match (module.const_kind(constant), module.operation(constant).map(|operation| operation.0)) {
        (Some(ConstKind::DsoLocalEquivalent), _) | (_, Some(Op::Cast(CastOp::Trunc | CastOp::PtrToInt))) => {
            pointer_at(module, operands[0], offset, table)
        }
        _ if module.types.is_ptr(ty) => (offset == 0).then_some(constant),
        (Some(ConstKind::Aggregate), _) if offset < module.alloc_size(ty) => {
            let (index, start) = match module[ty] {
                Type::Array { element, .. } => {
                    (offset / module.alloc_size(element), offset - offset % module.alloc_size(element))
                }
                _ => {
                    let index = module.struct_layout(ty).field_at(offset);
                    (index as u64, *module.struct_layout(ty).offsets.get(index)?)
                }
            };
            pointer_at(module, *operands.get(index as usize)?, offset - start, table)
        }
        (_, Some(Op::Binary(BinaryOp::Sub)))
            if module.underlying_object(pointer_at(module, operands[1], 0, table)?) == table.into() =>
        {
            pointer_at(module, operands[0], offset, table)
        }
        _ => None,
    }
}

/// Empties the slots of live tables that hold a dead function.
pub(super) fn clear_slots(module: &mut Module, function: GlobalId) {
    let is_distance = |&user: &Value| matches!(module.operation(user), Some((Op::Binary(BinaryOp::Sub), _)));
    let addresses = module.users(function).flat_map(|user| std::iter::once(user).chain(module.users(user)));
    for distance in addresses.flat_map(|address| module.users(address)).filter(is_distance).collect::<Vec<_>>() {
        let zero = module.const_zero(module.type_of(distance));
        module.replace_uses_if(distance, zero, |_, _| true);
    }
    let null = module.const_zero(module[function].ty);
    module.replace_uses_if(function, null, |_, _| true);
}
