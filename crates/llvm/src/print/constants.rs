//! Operands and constants.

use super::Printer;
use crate::ir::*;

impl Printer<'_> {
    #[inline]
    pub(super) fn typed_value(&mut self, value: Value) {
        self.ty(self.module.type_of(value));
        self.out.put(" ");
        self.value(value);
    }

    pub(super) fn typed_values(&mut self, values: &[Value]) {
        self.separated(values.iter().copied(), Self::typed_value);
    }

    pub(super) fn value(&mut self, value: Value) {
        let module = self.module;
        let (name, slot) = match value {
            Value::Inst(inst) => (module[inst].name, self.inst_slots[inst]),
            Value::Arg(arg) => (module[arg].name, self.arg_slots[arg]),
            Value::Block(block) => (module[block].name, self.block_slots[block]),
            Value::Global(global) => {
                return self.cached(global, |printer| &mut printer.global_texts, Self::global_name);
            }
            Value::Const(constant) => {
                return self.cached(constant, |printer| &mut printer.constant_texts, Self::constant);
            }
            Value::Metadata(stored) => return self.metadata(stored),
        };
        match slot.checked_sub(1) {
            Some(number) => {
                self.out.put("%");
                self.out.number(number);
            }
            None if name.is_empty() => self.out.put("<badref>"),
            None => self.out.name("%", &module[name]),
        }
    }

    fn global_name(&mut self, global: GlobalId) {
        let module = self.module;
        if !module[global].name.is_empty() {
            return self.out.name("@", module.name(global));
        }
        if self.global_numbers.is_empty() {
            self.global_numbers =
                module.all_globals().filter(|&global| module[global].name.is_empty()).zip(0..).collect();
        }
        self.out.put("@");
        self.out.number(self.global_numbers.get(&global).copied().unwrap_or(0) as u64);
    }

    fn constant(&mut self, constant: ConstId) {
        let module = self.module;
        let Constant { ty, kind, operands } = &module[constant];
        match kind {
            ConstKind::Int(bit) if *ty == TypeId::I1 => self.out.put(if *bit == 0 { "false" } else { "true" }),
            ConstKind::Int(_) | ConstKind::WideInt(_) => match module.signed_value(constant.into()) {
                Some(value) => self.out.signed(value),
                None => self.out.put(&module.big_value(constant.into(), true).unwrap_or_default().to_string()),
            },
            ConstKind::Float(bits) => self.float(module.types.float_kind(*ty).unwrap_or(FloatKind::Double), *bits),
            ConstKind::Zero => self.out.put(match module[*ty] {
                Type::Ptr(_) => "null",
                Type::Token => "none",
                _ => "zeroinitializer",
            }),
            ConstKind::Undef => self.out.put("undef"),
            ConstKind::Poison => self.out.put("poison"),
            ConstKind::Bytes(bytes) => {
                self.out.put("c");
                self.out.quoted(&module[*bytes]);
            }
            ConstKind::Aggregate => match module.types.struct_body(*ty) {
                Some(body) => self.braces(body.packed, operands, Self::typed_value),
                None if module.types.is_vector(*ty) => self.enclosed("<", operands, ">"),
                None => self.enclosed("[", operands, "]"),
            },
            ConstKind::Splat => self.splat(*ty, operands[0]),
            ConstKind::Expr(expr) => self.expression(expr, *ty, operands),
            ConstKind::BlockAddress => {
                module.function_of(operands[1]).inspect(|&function| self.number_locals(function));
                self.out.put("blockaddress(");
                self.separated(operands.iter().copied(), Self::value);
                self.out.put(")");
            }
            ConstKind::DsoLocalEquivalent | ConstKind::NoCfi => {
                self.out.put(if *kind == ConstKind::NoCfi { "no_cfi " } else { "dso_local_equivalent " });
                self.value(operands[0]);
            }
            ConstKind::PtrAuth => {
                let shown = operands.iter().rposition(|&operand| !module.is_zero(operand)).unwrap_or(0).max(1);
                self.enclosed("ptrauth (", &operands[..=shown], ")");
            }
            ConstKind::InlineAsm(asm) => self.inline_asm(asm),
        }
    }

    pub(super) fn enclosed(&mut self, open: &str, values: &[Value], close: &str) {
        self.out.put(open);
        self.typed_values(values);
        self.out.put(close);
    }

    fn splat(&mut self, ty: TypeId, lane: Value) {
        let module = self.module;
        let is_number = module.is_const_int(lane) || module.float_bits(lane).is_some();
        match module.types.vector_shape(ty) {
            Some((len, false)) if !is_number => self.enclosed("<", &vec![lane; len as usize], ">"),
            Some((len, true)) if !is_number => {
                let vector = module.type_text(ty);
                self.out.put_all(&["shufflevector (", &vector, " insertelement (", &vector, " poison, "]);
                self.typed_value(lane);
                self.out.put_all(&[
                    ", i64 0), ",
                    &vector,
                    " poison, <vscale x ",
                    &len.to_string(),
                    " x i32> zeroinitializer)",
                ]);
            }
            _ => self.enclosed("splat (", &[lane], ")"),
        }
    }

    fn expression(&mut self, expr: &Expr, ty: TypeId, operands: &[Value]) {
        self.out.put(expr.op.keyword());
        self.flags(expr.flags);
        if let Some((low, high)) = expr.in_range {
            self.out.put(&format!(" inrange({low}, {high})"));
        }
        self.out.put(" (");
        self.plain_operands(expr.op, ty, operands);
        self.out.put(")");
    }

    /// The operands of an operation that prints each with its type, as instructions and expressions share them.
    #[inline]
    pub(super) fn plain_operands(&mut self, op: Op, ty: TypeId, operands: &[Value]) {
        if let Op::Gep { source } = op {
            self.ty(source);
            self.out.put(", ");
        }
        if let (Op::ShuffleVector, [vectors @ .., mask]) = (op, operands) {
            self.typed_values(vectors);
            return self.mask(*mask);
        }
        self.typed_values(operands);
        if let Op::Cast(_) = op {
            self.out.put(" to ");
            self.ty(ty);
        }
    }

    /// A mask is never a splat, and its `undef` lanes are `poison`.
    fn mask(&mut self, mask: Value) {
        let module = self.module;
        self.out.put(", ");
        let is_as_written = module.const_kind(mask) == Some(&ConstKind::Aggregate)
            && module.const_operands(mask).iter().all(|&lane| module.const_kind(lane) != Some(&ConstKind::Undef));
        if is_as_written || module.is_zero(mask) {
            return self.typed_value(mask);
        }
        self.ty(module.type_of(mask));
        if module.const_operands(mask).iter().all(|&lane| module.is_undef(lane)) {
            return self.out.put(" poison");
        }
        self.out.put(" <");
        self.separated(module.mask_lanes(mask), |printer, lane| {
            printer.out.put("i32 ");
            match lane {
                Some(lane) => printer.out.number(lane),
                None => printer.out.put("poison"),
            }
        });
        self.out.put(">");
    }

    fn inline_asm(&mut self, asm: &InlineAsm) {
        self.out.put("asm");
        self.out.word_if(asm.side_effects, "sideeffect");
        self.out.word_if(asm.align_stack, "alignstack");
        self.out.word_if(asm.intel_dialect, "inteldialect");
        self.out.word_if(asm.unwinds, "unwind");
        self.out.put(" ");
        self.out.quoted(&self.module[asm.text]);
        self.out.put(", ");
        self.out.quoted(&self.module[asm.constraints]);
    }
}
