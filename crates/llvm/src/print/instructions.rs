//! Instructions.

use lowgate_base::Symbol;

use super::Printer;
use crate::ir::*;

/// What LLVM puts before the later lines of an `invoke`, `callbr` or `landingpad`.
const CONTINUATION: &str = "\n          ";

impl Printer<'_> {
    #[inline]
    pub(super) fn flags(&mut self, mut flags: Flags) {
        for &(keyword, flag) in Flags::KEYWORDS {
            if flags.is_empty() {
                break;
            }
            if flags.contains(flag) {
                self.out.word(keyword);
                flags = flags.without(flag);
            }
        }
    }

    pub(super) fn instruction(&mut self, id: InstId) {
        let module = self.module;
        let (inst, operands) = (&module[id], module.operands(id));
        if inst.ty != TypeId::VOID {
            self.value(id.into());
            self.out.put(" = ");
        }
        if let Op::Call(Call { tail: Some(tail), .. }) = inst.op {
            self.out.put_all(&[tail.keyword(), " "]);
        }
        self.out.put(inst.op.keyword());
        self.flags(inst.flags);
        match &inst.op {
            Op::Call(call) | Op::Invoke(call) | Op::CallBr(call) => self.call(id, call),
            Op::Load(access) | Op::Store(access) | Op::CmpXchg { access, .. } | Op::AtomicRmw { access, .. } => {
                self.access(inst, access, operands)
            }
            Op::Binary(_) => self.pair(operands),
            Op::ICmp(predicate) => self.comparison(predicate.keyword(), operands),
            Op::FCmp(predicate) => self.comparison(predicate.keyword(), operands),
            Op::Alloca { allocated, align } => self.alloca(id, *allocated, *align),
            Op::Phi => self.phi(id),
            Op::Switch => self.switch(id),
            Op::Fence { ordering, scope } => self.atomicity(*scope, *ordering),
            Op::Unreachable => {}
            Op::Ret if operands.is_empty() => self.out.put(" void"),
            Op::IndirectBr => {
                self.enclosed(" ", &operands[..1], ", ");
                self.enclosed("[", &operands[1..], "]");
            }
            Op::LandingPad { cleanup } => self.landing_pad(inst.ty, *cleanup, operands),
            Op::CatchPad | Op::CleanupPad | Op::CatchSwitch { .. } | Op::CatchRet | Op::CleanupRet => {
                self.funclet(inst.op, operands)
            }
            op => {
                self.out.put(" ");
                self.plain_operands(*op, inst.ty, operands);
                self.suffix(op, inst.ty);
            }
        }
        if let Some(location) = inst.location.expand() {
            self.out.put(", !dbg ");
            self.node(location);
        }
        self.attachments(inst.attachments, ", ");
        if operands.len() == 4 && matches!(inst.op, Op::Call(_)) {
            self.relocation_comment(id);
        }
    }

    #[inline]
    fn suffix(&mut self, op: &Op, ty: TypeId) {
        match op {
            Op::ExtractValue(path) | Op::InsertValue(path) => {
                for &index in &self.module[*path] {
                    self.out.put(", ");
                    self.out.number(index);
                }
            }
            Op::VaArg => {
                self.out.put(", ");
                self.ty(ty);
            }
            _ => {}
        }
    }

    /// Two operands that share a type.
    #[inline]
    fn pair(&mut self, operands: &[Value]) {
        self.out.put(" ");
        self.typed_value(operands[0]);
        self.out.put(", ");
        self.value(operands[1]);
    }

    fn comparison(&mut self, predicate: &str, operands: &[Value]) {
        self.out.word(predicate);
        self.pair(operands);
    }

    #[inline]
    fn align(&mut self, align: Align) {
        self.out.put(", align ");
        self.out.number(align.bytes());
    }

    fn alloca(&mut self, id: InstId, allocated: TypeId, align: Align) {
        let (module, count) = (self.module, self.module.operand(id, 0));
        self.out.put(" ");
        self.ty(allocated);
        if !module.is_one(count) || module.type_of(count) != TypeId::I32 {
            self.enclosed(", ", &[count], "");
        }
        self.align(align);
        if let Some(space @ 1..) = module.address_space_of(id) {
            self.out.put(",");
            self.address_space(space, true);
        }
    }

    fn access(&mut self, inst: &Inst, access: &Access, operands: &[Value]) {
        self.out.word_if(access.ordering.is_some() && matches!(inst.op, Op::Load(_) | Op::Store(_)), "atomic");
        self.out.word_if(access.volatile, "volatile");
        self.out.put(" ");
        match inst.op {
            Op::AtomicRmw { op, .. } => self.out.put_all(&[op.keyword(), " "]),
            Op::Load(_) => {
                self.ty(inst.ty);
                self.out.put(", ");
            }
            _ => {}
        }
        self.typed_values(operands);
        if let Some(ordering) = access.ordering {
            self.atomicity(access.scope, ordering);
        }
        if let Op::CmpXchg { failure, .. } = inst.op {
            self.out.word(failure.keyword());
        }
        self.align(access.align);
    }

    fn atomicity(&mut self, scope: Symbol, ordering: Ordering) {
        if !scope.is_empty() {
            self.out.put(" syncscope(");
            self.out.quoted(&self.module[scope]);
            self.out.put(")");
        }
        self.out.word(ordering.keyword());
    }

    fn phi(&mut self, id: InstId) {
        self.out.put(" ");
        self.ty(self.module[id].ty);
        self.out.put(" ");
        self.separated(self.module.incoming(id), |printer, (value, block)| {
            printer.out.put("[ ");
            printer.value(value);
            printer.out.put(", ");
            printer.value(block.into());
            printer.out.put(" ]");
        });
    }

    fn switch(&mut self, id: InstId) {
        let (head, cases) = self.module.operands(id).split_at(2);
        self.enclosed(" ", head, " [");
        cases.as_chunks::<2>().0.iter().for_each(|case| self.enclosed("\n    ", case, ""));
        self.out.put("\n  ]");
    }

    fn call(&mut self, id: InstId, call: &Call) {
        let module = self.module;
        let (signature, operands) = (module.types.signature(call.signature), module.operands(id));
        let callee = operands[operands.len() - 1];
        self.calling_convention(call.convention);
        self.attr_set(module.attr_set_at(call.attrs, Place::Return));
        if !matches!(module[id].op, Op::CallBr(_)) {
            self.address_space(module.address_space_of(callee).unwrap_or(0), module.layout().program_space != 0);
        }
        self.out.put(" ");
        self.ty(if signature.variadic { call.signature } else { signature.result });
        self.out.put(" ");
        self.value(callee);
        self.out.put("(");
        self.separated(module.call_args(id).iter().enumerate(), |printer, (index, &argument)| {
            printer.ty(module.type_of(argument));
            printer.attr_set(module.attr_set_at(call.attrs, Place::Param(index)));
            printer.out.put(" ");
            printer.value(argument);
        });
        if call.tail == Some(TailKind::MustTail)
            && module.function_of(id).is_some_and(|caller| module.signature(caller).variadic)
        {
            self.out.put(if operands.len() > 1 { ", ..." } else { "..." });
        }
        self.out.put(")");
        self.group_reference(call.attrs);
        if call.bundles != BundlesId::NONE {
            self.out.put(" [ ");
            self.separated(module.call_bundles(id), |printer, (tag, operands)| {
                printer.out.quoted(&module[tag]);
                printer.enclosed("(", operands, ")");
            });
            self.out.put(" ]");
        }
        if module[id].op.is_terminator() {
            self.call_targets(id);
        }
    }

    fn call_targets(&mut self, id: InstId) {
        let targets: Vec<Value> =
            self.module.operands(id).iter().copied().filter(|operand| operand.as_block().is_some()).collect();
        self.out.put(CONTINUATION);
        self.enclosed("to ", &targets[..1], " ");
        let (open, close) = if let Op::Invoke(_) = self.module[id].op { ("unwind ", "") } else { ("[", "]") };
        self.enclosed(open, &targets[1..], close);
    }

    /// Names the base and derived pointer of a `gc.relocate`.
    fn relocation_comment(&mut self, id: InstId) {
        let module = self.module;
        if !module
            .called_function(id)
            .is_some_and(|callee| module.name(callee).starts_with(b"llvm.experimental.gc.relocate"))
        {
            return;
        }
        let pointers = [1, 2].map(|index| module.relocated_pointer(id, index));
        if let [Some(base), Some(derived)] = pointers {
            self.out.put(" ; (");
            self.separated([base, derived], Self::value);
            self.out.put(")");
        }
    }

    fn landing_pad(&mut self, ty: TypeId, cleanup: bool, clauses: &[Value]) {
        self.out.put(" ");
        self.ty(ty);
        if cleanup {
            self.out.put_all(&[CONTINUATION, "cleanup"]);
        }
        for &clause in clauses {
            let is_filter = matches!(self.module[self.module.type_of(clause)], Type::Array { .. });
            self.out.put(CONTINUATION);
            self.enclosed(if is_filter { "filter " } else { "catch " }, &[clause], "");
        }
    }

    fn funclet(&mut self, op: Op, operands: &[Value]) {
        let is_pad = matches!(op, Op::CatchPad | Op::CleanupPad);
        let Some((&parent, rest)) = (if is_pad { operands.split_last() } else { operands.split_first() }) else {
            return;
        };
        self.out.put(if op.is_pad() { " within " } else { " from " });
        self.value(parent);
        let unwind = match op {
            Op::CatchRet => return self.enclosed(" to ", rest, ""),
            Op::CleanupRet => rest,
            Op::CatchSwitch { has_unwind } => {
                let (unwind, handlers) = rest.split_at(has_unwind.into());
                self.enclosed(" [", handlers, "]");
                unwind
            }
            _ => return self.enclosed(" [", rest, "]"),
        };
        self.enclosed(" unwind ", unwind, if unwind.is_empty() { "to caller" } else { "" });
    }
}
