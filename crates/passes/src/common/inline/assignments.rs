//! With assignment tracking, tells the debugger of the copy's writes to variables that the caller has lent it.

use lowgate_base::{HashMap, IndexMap};
use lowgate_llvm::debug_info::expression::FRAGMENT;
use lowgate_llvm::intrinsics::MemoryOp;
use lowgate_llvm::{Flags, InstId, MdKind, MdRef, Module, Op, Record, RecordId, TypeId, Value};

use super::Site;
use crate::common::variables::{assign_id, location_without_line, variable_bits, variable_of};

/// For each alloca that has been lent, a `#dbg_assign` of each of the caller's own variables in it.
#[derive(Default)]
pub(super) struct LentVariables(HashMap<InstId, Vec<RecordId>>);

impl LentVariables {
    pub(super) fn track_writes(&mut self, module: &mut Module, site: &Site) {
        let bases = module
            .call_args(site.call)
            .iter()
            .filter_map(|&arg| module.strip_constant_offsets(arg, Flags::NONE).0.as_inst());
        let is_tracked = |&base: &InstId| {
            matches!(module[base].op, Op::Alloca { .. }) && module.attachment(base, MdKind::DI_ASSIGN_ID).is_some()
        };
        let lent: Vec<InstId> = bases.filter(is_tracked).collect();
        if lent.is_empty() {
            return;
        }
        for inst in site.insts(module) {
            let Some((address, value, bits)) = written(module, inst) else { continue };
            let (Value::Inst(alloca), offset @ 0..) = module.strip_constant_offsets(address, Flags::NONE) else {
                continue;
            };
            if lent.contains(&alloca) {
                let start = (offset as u64).saturating_mul(8);
                for &marker in self.0.entry(alloca).or_insert_with(|| own_markers(module, alloca)).iter() {
                    describe(module, marker, inst, [address, value], start..start.saturating_add(bits));
                }
            }
        }
    }
}

fn own_markers(module: &mut Module, alloca: InstId) -> Vec<RecordId> {
    let id = module.attachment(alloca, MdKind::DI_ASSIGN_ID);
    let mut markers = IndexMap::<MdRef, RecordId>::default();
    for record in module.records_of(alloca.into()).into_iter().rev() {
        if let ((variable, None), true) = (variable_of(module, record), module[record].assign_id.as_node() == id) {
            markers.entry(variable).or_insert(record);
        }
    }
    markers.into_values().collect()
}

/// Where an instruction writes, what it writes as far as one value says it, and how many bits.
fn written(module: &mut Module, inst: InstId) -> Option<(Value, Value, u64)> {
    if let (Op::Store(_), &[value, address]) = (module[inst].op, module.operands(inst)) {
        let ty = module.type_of(value);
        return (!module.is_scalable(ty)).then(|| (address, value, module.size_in_bits(ty)));
    }
    let call = module.memory_call(inst)?;
    let value =
        if call.op == MemoryOp::Set && module.is_zero(call.source) { call.source } else { module.poison(TypeId::I1) };
    Some((call.destination, value, module.int_value(call.length)?.saturating_mul(8)))
}

fn describe(
    module: &mut Module,
    marker: RecordId,
    inst: InstId,
    [address, value]: [Value; 2],
    bits: std::ops::Range<u64>,
) {
    let (id, whole) = (assign_id(module, inst), variable_bits(module, marker));
    let bits = bits.start..bits.end.min(whole.unwrap_or(u64::MAX));
    if bits.is_empty() {
        return;
    }
    let fragment = [FRAGMENT, bits.start, bits.end - bits.start];
    let record = Record {
        value: module.md_ref(value),
        expression: module.di_expression(if Some(fragment[2]) == whole { &[] } else { &fragment }).into(),
        assign_id: id,
        address: module.md_ref(address),
        address_expression: module.di_expression(&[]).into(),
        location: location_without_line(module, marker),
        ..module[marker]
    };
    module.insert_record(record, module.after(inst));
}
