//! The outline of a text that `llvm-ir` has read.

use std::collections::HashMap;

use llvm_ir::instruction::{BinaryOp, UnaryOp, groups};

use llvm_ir::{Constant, Function, Instruction, Module, Name, Operand, Terminator, Type};

/// `None` if LLVM 19 or `llvm-ir` cannot read the text.
pub fn outline(text: &str) -> Option<Vec<String>> {
    // It panics on parts of the GPUs' layouts, on which the outline does not depend.
    let text: String = text.split_inclusive('\n').filter(|line| !line.starts_with("target datalayout")).collect();
    std::panic::set_hook(Box::new(|_| {}));
    let module = std::panic::catch_unwind(|| Module::from_ir_str(&text));
    drop(std::panic::take_hook());
    let module = module.ok()?.ok()?;
    Some(module.functions.iter().flat_map(|function| Outliner::new(&module, function).lines(function)).collect())
}

/// A type without its address spaces; a struct or a target's type is only called so.
pub fn plain_type(text: &str) -> String {
    if text.contains(['%', '{']) || text.to_lowercase().contains("target") {
        return "compound".into();
    }
    let mut parts = text.split(" addrspace(");
    let first = parts.next().unwrap_or_default();
    parts.fold(first.to_owned(), |text, part| text + part.split_once(')').map_or("", |(_, rest)| rest))
}

struct Outliner<'a> {
    module: &'a Module,
    locals: HashMap<&'a Name, usize>,
}

impl<'a> Outliner<'a> {
    fn new(module: &'a Module, function: &'a Function) -> Outliner<'a> {
        let body = function.basic_blocks.iter().flat_map(|block| {
            let last = match &block.term {
                Terminator::Invoke(invoke) if module.type_of(invoke) == module.types.void() => None,
                terminator => terminator.try_get_result(),
            };
            [&block.name].into_iter().chain(block.instrs.iter().filter_map(Instruction::try_get_result)).chain(last)
        });
        let names = function.parameters.iter().map(|parameter| &parameter.name).chain(body);
        Outliner { module, locals: names.zip(0..).collect() }
    }

    fn type_text(&self, typed: &impl llvm_ir::types::Typed) -> String {
        plain_type(&self.module.type_of(typed).to_string())
    }

    /// `llvm-ir` gives a `getelementptr` the type of its base, though a vector of indices makes it a vector.
    fn result_text(&self, inst: &Instruction) -> String {
        let indices = if let Instruction::GetElementPtr(gep) = inst { &gep.indices[..] } else { &[] };
        let vector = indices.iter().find_map(|index| match *self.module.type_of(index) {
            Type::VectorType { num_elements, scalable, .. } => {
                Some(self.module.types.vector_of(self.module.types.pointer(), num_elements, scalable))
            }
            _ => None,
        });
        self.type_text(&vector.unwrap_or_else(|| self.module.type_of(inst)))
    }

    fn label(&self, name: &Name) -> String {
        format!("label {}", self.locals[name])
    }

    fn constant(&self, constant: &Constant) -> String {
        match constant {
            Constant::GlobalReference { name: Name::Name(name), .. } => format!("@{name}"),
            Constant::Int { bits: bits @ ..=64, value } => format!("i{bits} {value}"),
            _ => format!("{} constant", self.type_text(constant)),
        }
    }

    fn operand(&self, operand: &Operand) -> String {
        match operand {
            Operand::LocalOperand { name, ty } => format!("{} %{}", self.type_text(ty), self.locals[name]),
            Operand::ConstantOperand(constant) => self.constant(constant),
            Operand::MetadataOperand => "metadata constant".into(),
        }
    }

    fn lines(&self, function: &Function) -> Vec<String> {
        let args =
            function.parameters.iter().map(|arg| format!("{} %{}", self.type_text(&arg.ty), self.locals[&arg.name]));
        let result = self.type_text(&function.return_type);
        let mut lines = vec![format!("{result} {} {:?}", function.name, args.collect::<Vec<_>>())];
        for block in &function.basic_blocks {
            lines.push(self.label(&block.name));
            for inst in &block.instrs {
                lines.push(format!("{} {} {:?}", keyword(inst), self.result_text(inst), self.operands(inst)));
            }
            let last = &block.term;
            lines.push(format!("{} {} {:?}", keyword(last), self.type_text(last), self.terminator_operands(last)));
        }
        lines
    }

    /// `callee` is `None` for inline assembly.
    fn call<'b>(&self, args: impl Iterator<Item = &'b Operand>, callee: Option<&Operand>) -> Vec<String> {
        let callee = callee.map_or("ptr constant".into(), |callee| self.operand(callee));
        if callee.starts_with("@llvm.") {
            return Vec::new();
        }
        args.map(|arg| self.operand(arg)).chain([callee]).collect()
    }

    fn operands(&self, inst: &Instruction) -> Vec<String> {
        let all = |operands: &[&Operand]| operands.iter().map(|operand| self.operand(operand)).collect::<Vec<_>>();
        if let Ok(binary) = groups::BinaryOp::try_from(inst.clone()) {
            return all(&[binary.get_operand0(), binary.get_operand1()]);
        }
        if let Ok(unary) = groups::UnaryOp::try_from(inst.clone()) {
            return all(&[unary.get_operand()]);
        }
        match inst {
            Instruction::ExtractElement(it) => all(&[&it.vector, &it.index]),
            Instruction::InsertElement(it) => all(&[&it.vector, &it.element, &it.index]),
            Instruction::ShuffleVector(it) => {
                [all(&[&it.operand0, &it.operand1]), vec![self.constant(&it.mask)]].concat()
            }
            Instruction::ExtractValue(it) => all(&[&it.aggregate]),
            Instruction::InsertValue(it) => all(&[&it.aggregate, &it.element]),
            Instruction::Alloca(it) => all(&[&it.num_elements]),
            Instruction::Load(it) => all(&[&it.address]),
            Instruction::Store(it) => all(&[&it.value, &it.address]),
            Instruction::CmpXchg(it) => all(&[&it.address, &it.expected, &it.replacement]),
            Instruction::AtomicRMW(it) => all(&[&it.address, &it.value]),
            Instruction::GetElementPtr(it) => all(&[&it.address].into_iter().chain(&it.indices).collect::<Vec<_>>()),
            Instruction::ICmp(it) => all(&[&it.operand0, &it.operand1]),
            Instruction::FCmp(it) => all(&[&it.operand0, &it.operand1]),
            Instruction::Select(it) => all(&[&it.condition, &it.true_value, &it.false_value]),
            Instruction::VAArg(it) => all(&[&it.arg_list]),
            Instruction::Phi(it) => {
                it.incoming_values.iter().flat_map(|(value, from)| [self.operand(value), self.label(from)]).collect()
            }
            Instruction::Call(it) => self.call(it.arguments.iter().map(|arg| &arg.0), it.function.as_ref().right()),
            _ => Vec::new(),
        }
    }

    fn terminator_operands(&self, terminator: &Terminator) -> Vec<String> {
        match terminator {
            Terminator::Ret(it) => it.return_operand.iter().map(|value| self.operand(value)).collect(),
            Terminator::Br(it) => vec![self.label(&it.dest)],
            Terminator::CondBr(it) => {
                vec![self.operand(&it.condition), self.label(&it.true_dest), self.label(&it.false_dest)]
            }
            Terminator::Switch(it) => {
                let cases = it.dests.iter().flat_map(|(value, target)| [self.constant(value), self.label(target)]);
                [self.operand(&it.operand), self.label(&it.default_dest)].into_iter().chain(cases).collect()
            }
            Terminator::IndirectBr(it) => [self.operand(&it.operand)]
                .into_iter()
                .chain(it.possible_dests.iter().map(|target| self.label(target)))
                .collect(),
            Terminator::Invoke(it) => self.call(it.arguments.iter().map(|arg| &arg.0), it.function.as_ref().right()),
            Terminator::Resume(it) => vec![self.operand(&it.operand)],
            _ => Vec::new(),
        }
    }
}

/// The opcode, from the name of the enum's variant.
fn keyword(inst: &impl std::fmt::Debug) -> String {
    let variant = format!("{inst:?}").split('(').next().unwrap_or_default().to_lowercase();
    variant.replace("condbr", "br").replace("vaarg", "va_arg")
}
