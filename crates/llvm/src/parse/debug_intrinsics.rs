//! Turns the `llvm.dbg.*` calls of LLVM 18 and before into debug records.

use lowgate_base::Diagnostic;

use crate::Position;
use crate::debug_info::expression;
use crate::ir::*;

pub(super) fn convert(module: &mut Module) -> Result<(), Diagnostic> {
    let had_records = module.has_records();
    for name in ["value", "declare", "assign", "label", "addr"] {
        let Some(function) = module.find_global(format!("llvm.dbg.{name}")) else { continue };
        let calls: Vec<InstId> = module
            .uses(function)
            .filter(|&id| module.is_callee_use(id))
            .filter_map(|id| module.user(id).as_inst())
            .collect();
        if let (Some(&call), true) = (calls.iter().min(), had_records) {
            return Err(Diagnostic::error(
                module.span(call),
                "a module cannot have both `llvm.dbg.*` calls and `#dbg_*` records",
            ));
        }
        // In the order of the uses, like LLVM: passes take a value's records by their age.
        for call in calls {
            if let Some(record) = record_for(module, name, call) {
                module.insert_record(record, Position::Before(call));
            }
            module.erase_inst(call);
        }
        if !module.has_uses(function) {
            module.erase_global(function);
        }
    }
    Ok(())
}

fn record_for(module: &mut Module, name: &str, call: InstId) -> Option<Record> {
    let mut arguments = module.call_args(call).to_vec();
    // The oldest form has an offset, and LLVM drops the call unless that is 0.
    if name == "value" && arguments.len() == 4 && !module.is_zero(arguments.remove(1)) {
        return None;
    }
    let mut operands: Vec<MdRef> =
        arguments.iter().map(|argument| argument.as_metadata().unwrap_or(MdRef::NULL)).collect();
    if let ("addr", [_, _, stored]) = (name, &mut operands[..]) {
        let elements = expression::appended(&module.expression_elements(stored.as_node()?), &[expression::DEREF]);
        *stored = module.di_expression(&elements).into();
    }
    // A missing operand makes a record that the verifier rejects, as in LLVM.
    operands.resize(
        match name {
            "label" => 1,
            "assign" => 6,
            _ => 3,
        },
        MdRef::NULL,
    );
    operands.push(module[call].location.map(MdRef::from).unwrap_or(MdRef::NULL));
    let kind = RecordKind::from_keyword(&format!("dbg_{name}")).unwrap_or(RecordKind::Value);
    Record::from_operands(kind, &operands, module.span(call))
}
