//! The outline of a module that Lowgate has read.

use std::collections::HashMap;

use lowgate_llvm::{InstId, Module, Op, TypeId, Value};

pub fn outline(module: &Module) -> Vec<String> {
    let mut lines = Vec::new();
    for function in module.definitions() {
        let args = module.args(function).iter().map(|&arg| Value::from(arg));
        let body = module.blocks(function).flat_map(|block| {
            let results = module.insts(block).filter(|&inst| module[inst].ty != TypeId::VOID).map(Value::from);
            [block.into()].into_iter().chain(results)
        });
        let locals: HashMap<Value, usize> = args.clone().chain(body).zip(0..).collect();
        let operand = |value: Value| match (locals.get(&value), value) {
            (Some(number), Value::Block(_)) => format!("label {number}"),
            (Some(number), _) => format!("{} %{number}", type_text(module, module.type_of(value))),
            (None, Value::Global(_)) if !module.name(value).is_empty() => {
                format!("@{}", String::from_utf8_lossy(module.name(value)))
            }
            (None, _) => constant(module, value),
        };
        let (name, result) = (String::from_utf8_lossy(module.name(function)), module.signature(function).result);
        lines.push(format!("{} {name} {:?}", type_text(module, result), args.map(operand).collect::<Vec<_>>()));
        for block in module.blocks(function) {
            lines.push(operand(block.into()));
            for inst in module.insts(block) {
                let operands: Vec<String> = operands(module, inst).into_iter().map(operand).collect();
                lines.push(format!(
                    "{} {} {operands:?}",
                    module[inst].op.keyword(),
                    type_text(module, module[inst].ty)
                ));
            }
        }
    }
    lines
}

/// Those that `llvm-ir` keeps, and that do not depend on the release.
fn operands(module: &Module, inst: InstId) -> Vec<Value> {
    match module[inst].op {
        Op::Phi => module.incoming(inst).flat_map(|(value, from)| [value, from.into()]).collect(),
        Op::Call(_) if module.callee(inst).is_some_and(|callee| module.name(callee).starts_with(b"llvm.")) => {
            Vec::new()
        }
        Op::Call(_) | Op::Invoke(_) => module.call_args(inst).iter().copied().chain(module.callee(inst)).collect(),
        Op::LandingPad { .. } | Op::CatchPad | Op::CleanupPad | Op::CatchSwitch { .. } | Op::CallBr(_) => Vec::new(),
        Op::CleanupRet | Op::CatchRet => Vec::new(),
        _ => module.operands(inst).to_vec(),
    }
}

fn constant(module: &Module, value: Value) -> String {
    let ty = module.type_of(value);
    match module.int_value(value).filter(|_| module.types.int_bits(ty).is_some_and(|bits| bits <= 64)) {
        Some(number) => format!("{} {number}", type_text(module, ty)),
        None => format!("{} constant", type_text(module, ty)),
    }
}

/// `llvm-ir` does not show address spaces in types, nor the names of structs as they were written.
fn type_text(module: &Module, ty: TypeId) -> String {
    crate::theirs::plain_type(&module.type_text(ty))
}
