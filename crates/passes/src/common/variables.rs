//! Keeps a function's source variables described while their memory is split or turned into values.

use lowgate_base::{HashMap, HashSet};
use lowgate_llvm::debug_info::Field;
use lowgate_llvm::debug_info::expression::{DEREF, EXTRACT_BITS_SEXT, EXTRACT_BITS_ZEXT, fragment, operations};
use lowgate_llvm::{
    GlobalId, InstId, MdKind, MdRef, Module, NodeId, NodeKind, Position, Record, RecordId, RecordKind, Value,
};

/// A variable, and the call that its function was inlined at.
pub(super) type Variable = (MdRef, Option<NodeId>);

/// The debug records of one function. A record does not know its place, so [`Variables::finish`] makes the edits that
/// need it, in one walk.
#[derive(Default)]
pub(super) struct Variables {
    live: HashSet<RecordId>,
    /// The `#dbg_assign` records with each `!DIAssignID`.
    markers: HashMap<NodeId, Vec<RecordId>>,
    /// The records that are to stand right above each record.
    above: HashMap<RecordId, Vec<RecordId>>,
}

pub(super) fn elements(module: &Module, expression: MdRef) -> Vec<u64> {
    expression.as_node().map(|node| module.expression_elements(node)).unwrap_or_default()
}

pub(super) fn variable_of(module: &Module, record: RecordId) -> Variable {
    let location = module[record].location.as_node();
    (module[record].variable, location.and_then(|location| module.field_node(location, Field::InlinedAt)))
}

pub(super) fn variable_bits(module: &Module, record: RecordId) -> Option<u64> {
    module.variable_bits(module[record].variable.as_node()?)
}

/// Whether the record says that its variable has no known value.
pub(super) fn is_kill(module: &Module, record: RecordId) -> bool {
    let values = module.record_values(record);
    values.iter().any(|&value| module.is_undef(value))
        || (values.is_empty() && elements(module, module[record].expression).is_empty())
}

impl Variables {
    pub(super) fn new(module: &Module, function: GlobalId) -> Variables {
        let mut variables = Variables::default();
        if module.has_records() {
            for &record in module.function_insts(function).flat_map(|inst| module.records(inst)) {
                variables.note(module, record);
            }
        }
        variables
    }

    pub(super) fn finish(self, module: &mut Module, function: GlobalId) {
        if !module.has_records() {
            return;
        }
        for inst in module.function_insts(function).filter(|&inst| !module.records(inst).is_empty()).collect::<Vec<_>>()
        {
            let (mut pending, mut kept) = (module.records(inst).to_vec(), Vec::new());
            while let Some(record) = pending.pop() {
                kept.extend(self.live.get(&record));
                pending.extend(self.above.get(&record).into_iter().flatten());
            }
            kept.reverse();
            module.set_records(inst, &kept);
        }
    }

    fn note(&mut self, module: &Module, record: RecordId) {
        self.live.insert(record);
        if let Some(id) = module[record].assign_id.as_node() {
            self.markers.entry(id).or_default().push(record);
        }
    }

    pub(super) fn insert(&mut self, module: &mut Module, record: Record, position: Position) -> RecordId {
        let record = module.insert_record(record, position);
        self.note(module, record);
        record
    }

    pub(super) fn insert_above(&mut self, module: &mut Module, record: Record, below: RecordId) {
        let record = module.new_record(record);
        self.note(module, record);
        self.above.entry(below).or_default().push(record);
    }

    pub(super) fn erase(&mut self, records: impl IntoIterator<Item = RecordId>) {
        records.into_iter().for_each(|record| _ = self.live.remove(&record));
    }

    /// The records that mention an alloca, newest first, without those of assignment tracking.
    pub(super) fn describing(&self, module: &mut Module, alloca: InstId) -> Vec<RecordId> {
        let records = module.records_of(alloca.into()).into_iter().rev();
        records.filter(|&record| self.live.contains(&record) && module[record].kind != RecordKind::Assign).collect()
    }

    /// The `#dbg_assign` records that are linked to an instruction, newest first.
    pub(super) fn markers(&self, module: &Module, inst: InstId) -> Vec<RecordId> {
        let linked = module.attachment(inst, MdKind::DI_ASSIGN_ID).and_then(|id| self.markers.get(&id));
        linked.into_iter().flatten().rev().copied().filter(|record| self.live.contains(record)).collect()
    }

    pub(super) fn erase_markers(&mut self, module: &Module, inst: InstId) {
        self.erase(self.markers(module, inst));
    }

    /// Says that the variable which `record` locates in memory takes the value that `store` writes.
    pub(super) fn describe_store(&mut self, module: &mut Module, record: RecordId, store: InstId) {
        let (value, expression) = (module.operand(store, 0), elements(module, module[record].expression));
        let is_known = expression == [DEREF] || (expression.first() != Some(&DEREF) && covers(module, value, record));
        let value = if is_known { value } else { module.poison(module.type_of(value)) };
        self.describe_value(module, record, value, &expression, Position::Before(store));
    }

    /// Says that the variables which `records` locate in memory take the value of a phi, unless that has been said.
    pub(super) fn describe_phi(&mut self, module: &mut Module, records: impl Iterator<Item = RecordId>, phi: InstId) {
        let key = |module: &Module, record: RecordId| (module[record].variable, module[record].expression);
        let mut known: HashSet<_> =
            module.records_of(phi.into()).into_iter().map(|record| key(module, record)).collect();
        for record in records {
            let position = module.first_insertion_point(module.block_of(phi));
            if covers(module, phi.into(), record) && position.inst().is_some() && known.insert(key(module, record)) {
                self.describe_value(module, record, phi.into(), &elements(module, module[record].expression), position);
            }
        }
    }

    /// Adds a `#dbg_value` in the scope of `like`, with no line.
    pub(super) fn describe_value(
        &mut self,
        module: &mut Module,
        like: RecordId,
        value: Value,
        expression: &[u64],
        position: Position,
    ) {
        let mut record = as_value_record(module[like]);
        (record.value, record.expression) = (module.md_ref(value), module.di_expression(expression).into());
        record.location = location_without_line(module, like);
        self.insert(module, record, position);
    }
}

/// The `!DIAssignID` of an instruction, which gets one if it has none.
pub(super) fn assign_id(module: &mut Module, inst: InstId) -> MdRef {
    let id = module
        .attachment(inst, MdKind::DI_ASSIGN_ID)
        .unwrap_or_else(|| module.di_node(NodeKind::AssignId, None, true, &[]));
    module.set_attachment(inst, MdKind::DI_ASSIGN_ID, Some(id));
    id.into()
}

/// The scope of a record, at line 0.
pub(super) fn location_without_line(module: &mut Module, record: RecordId) -> MdRef {
    let location = module[record].location;
    let scope = location.as_node().and_then(|location| module.field_node(location, Field::Scope));
    scope.map_or(location, |scope| module.di_location(0, 0, scope, variable_of(module, record).1).into())
}

pub(super) fn as_value_record(record: Record) -> Record {
    let null = MdRef::NULL;
    Record { kind: RecordKind::Value, assign_id: null, address: null, address_expression: null, ..record }
}

/// Whether a value is wide enough for all that the record describes.
fn covers(module: &Module, value: Value, record: RecordId) -> bool {
    let expression = elements(module, module[record].expression);
    let whole = variable_bits(module, record);
    // Extracted bits count only if they are extended as the type asks: `DW_ATE_signed`, `unsigned` or their `_char`.
    let ty = module[record].variable.as_node().and_then(|variable| module.field_node(variable, Field::Type));
    let encoding = ty.map(|ty| module.field_int(ty, Field::Encoding));
    let extracted = match operations(&expression).last() {
        Some(&[EXTRACT_BITS_SEXT, _, size]) if matches!(encoding, Some(5 | 6)) => Some(size),
        Some(&[EXTRACT_BITS_ZEXT, _, size]) if matches!(encoding, Some(7 | 8)) => Some(size),
        _ => fragment(&expression).map(|(_, size)| size),
    };
    let allocated = || {
        let alloca =
            module.record_values(record).first()?.as_inst().filter(|_| module[record].kind == RecordKind::Declare)?;
        module.alloca_size(alloca).map(|bytes| bytes.saturating_mul(8))
    };
    let needed = [extracted, whole].into_iter().flatten().min().or_else(allocated);
    needed.is_some_and(|bits| module.alloc_size(module.type_of(value)).saturating_mul(8) >= bits)
}
