//! Operands: names, literals, aggregates and constant expressions.

use lowgate_base::{Diagnostic, Span};
use smallvec::SmallVec;

use super::lexer::Kind;
use super::{Failed, Parsed, Parser};
use crate::ir::*;

const VALUE_WORDS: [&str; 10] =
    ["true", "false", "null", "undef", "poison", "zeroinitializer", "none", "splat", "getelementptr", "addrspacecast"];

impl Parser<'_> {
    /// A type and a value of it.
    #[inline]
    pub(super) fn typed_value(&mut self) -> Parsed<Value> {
        let ty = self.ty()?;
        self.value(ty)
    }

    pub(super) fn typed_constant(&mut self) -> Parsed<Value> {
        let ty = self.ty()?;
        self.constant(ty)
    }

    #[inline]
    pub(super) fn value(&mut self, ty: TypeId) -> Parsed<Value> {
        if matches!(self.token.kind, Kind::Local | Kind::LocalNumber) { self.local(ty) } else { self.constant(ty) }
    }

    pub(super) fn constant(&mut self, ty: TypeId) -> Parsed<Value> {
        let start = self.token.span;
        let value = match self.token.kind {
            Kind::Natural | Kind::Negative | Kind::BigInt => return self.integer_constant(ty),
            Kind::Decimal | Kind::HexFloat => return self.float_constant(ty),
            Kind::Global | Kind::GlobalNumber => return self.global(ty).map(Value::Global),
            Kind::Local | Kind::LocalNumber => {
                return Err(self.error(start, "a local value cannot be used here; this must be a constant"));
            }
            Kind::Word => self.word_constant(ty)?,
            _ => self.nested(|parser| parser.aggregate(ty))?,
        };
        self.expect_type(value, ty, self.since(start))
    }

    #[inline]
    pub(super) fn expect_type(&mut self, value: Value, expected: TypeId, span: Span) -> Parsed<Value> {
        let actual = self.module.type_of(value);
        if actual == expected { Ok(value) } else { Err(self.mismatch(span, actual, expected)) }
    }

    #[cold]
    pub(super) fn mismatch(&mut self, span: Span, actual: TypeId, expected: TypeId) -> Failed {
        let types = self.module.message_with_types("has the type {}, but {} is expected here", &[actual, expected]);
        self.error(span, &format!("`{}` {types}", self.excerpt(span)))
    }

    fn word_constant(&mut self, ty: TypeId) -> Parsed<Value> {
        let (word, span) = (self.word(), self.token.span);
        let has_values = self.module.types.is_first_class(ty) && ty != TypeId::LABEL;
        let (kind, fits) = match word {
            "true" | "false" => {
                self.advance();
                return Ok(self.module.const_bool(word == "true"));
            }
            "undef" => (ConstKind::Undef, has_values),
            "poison" => (ConstKind::Poison, has_values),
            "null" => (ConstKind::Zero, self.module.types.is_ptr(ty)),
            "none" => (ConstKind::Zero, ty == TypeId::TOKEN),
            "zeroinitializer" => match &self.module[ty] {
                Type::Target(target) => (ConstKind::Zero, self.module.target_type_info(target).has_zero),
                _ => (ConstKind::Zero, has_values && ty != TypeId::METADATA && ty != TypeId::X86_AMX),
            },
            "c" => {
                self.advance();
                let bytes = self.string()?;
                return Ok(self.module.const_bytes(&bytes));
            }
            _ => return self.nested(|parser| parser.compound_constant(ty)),
        };
        if !fits {
            return Err(self.type_error(span, &format!("`{word}` cannot have the type {{}}"), &[ty]));
        }
        self.advance();
        Ok(if kind == ConstKind::Zero {
            self.module.const_zero(ty)
        } else {
            self.module.intern_constant(ty, kind, &[])
        })
    }

    fn aggregate(&mut self, ty: TypeId) -> Parsed<Value> {
        let start = self.token.span;
        let packed = self.open_struct();
        let (close, fits) = match packed {
            Some(packed) => (b'}', self.module.types.struct_body(ty).is_some_and(|body| body.packed == packed)),
            None if self.eat(b'[') => (b']', matches!(self.module[ty], Type::Array { .. })),
            None if self.eat(b'<') => (b'>', self.module.types.fixed_len(ty).is_some()),
            None => return Err(self.expected("a value")),
        };
        self.require_types(fits, self.since(start), "a constant of type {} does not begin like this", &[ty])?;
        let mut members: SmallVec<Value, 16> = SmallVec::new();
        self.list(close, |parser| {
            let (span, member) = (parser.token.span, parser.typed_constant()?);
            if let Some(expected) = parser.module.types.member(ty, members.len() as u64) {
                parser.expect_type(member, expected, parser.since(span))?;
            }
            members.push(member);
            Ok(())
        })?;
        if packed == Some(true) {
            self.expect(b'>')?;
        }
        if self.module.types.member_count(ty) != Some(members.len() as u64) {
            return Err(self.type_error(
                start,
                &format!("this constant has {} members, which does not fit {{}}", members.len()),
                &[ty],
            ));
        }
        // LLVM reads `[]` as a value with nothing in it to define.
        Ok(if members.is_empty() && close == b']' {
            self.module.poison(ty)
        } else {
            self.module.const_aggregate(ty, &members)
        })
    }

    fn compound_constant(&mut self, ty: TypeId) -> Parsed<Value> {
        let start = self.token.span;
        match self.word() {
            "splat" => {
                self.advance();
                let lane = self.parenthesized(Self::typed_constant)?;
                self.require_types(self.module.types.is_vector(ty), start, "a splat cannot have the type {}", &[ty])?;
                self.expect_type(lane, self.module.types.scalar(ty), self.since(start))?;
                Ok(self.module.const_splat(ty, lane))
            }
            "blockaddress" => self.block_address(ty),
            word @ ("dso_local_equivalent" | "no_cfi") => {
                self.advance();
                let global = self.global(ty)?;
                let kind = if word == "no_cfi" { ConstKind::NoCfi } else { ConstKind::DsoLocalEquivalent };
                if kind == ConstKind::DsoLocalEquivalent {
                    self.must_be_functions.push((global, self.since(start)));
                }
                Ok(self.module.intern_constant(ty, kind, &[global.into()]))
            }
            "ptrauth" => self.signed_pointer(),
            "asm" => Err(self.error(start, "inline assembly can only be called")),
            _ => self.constant_expression(),
        }
    }

    fn constant_operands(&mut self) -> Parsed<Vec<Value>> {
        let mut operands = Vec::new();
        self.list(b')', |parser| parser.typed_constant().map(|operand| operands.push(operand)))?;
        Ok(operands)
    }

    fn signed_pointer(&mut self) -> Parsed<Value> {
        let start = self.advance().span;
        self.expect(b'(')?;
        let mut operands = self.constant_operands()?;
        let given = operands.len();
        let defaults = [TypeId::I64, TypeId::PTR, TypeId::PTR].map(|ty| self.module.const_zero(ty));
        operands.extend(defaults.iter().skip(given.saturating_sub(2)));
        let module = &self.module;
        let is_pointer = |value| module.types.is_ptr(module.type_of(value));
        let is_int = |value, ty| module.is_const_int(value) && module.type_of(value) == ty;
        let fits = given >= 2
            && matches!(operands[..], [pointer, key, discriminator, address, symbol]
                if is_int(key, TypeId::I32) && is_int(discriminator, TypeId::I64) && [pointer, address, symbol].into_iter().all(is_pointer));
        self.require(
            fits,
            self.since(start),
            "`ptrauth` takes a pointer and an `i32` key, then perhaps an `i64` discriminator and two more pointers",
        )?;
        Ok(self.module.intern_constant(self.module.type_of(operands[0]), ConstKind::PtrAuth, &operands))
    }

    /// An expression, which brings its own type.
    pub(super) fn constant_expression(&mut self) -> Parsed<Value> {
        let (word, start) = (self.word(), self.token.span);
        let op = match word {
            "getelementptr" => Op::Gep { source: TypeId::I8 },
            "extractelement" => Op::ExtractElement,
            "insertelement" => Op::InsertElement,
            "shufflevector" => Op::ShuffleVector,
            "icmp" | "fcmp" | "select" | "fneg" | "extractvalue" | "insertvalue" => Op::Select,
            _ => (CastOp::from_keyword(word).map(Op::Cast).or(BinaryOp::from_keyword(word).map(Op::Binary)))
                .ok_or_else(|| self.expected_one_of("a value", &mut VALUE_WORDS.into_iter()))?,
        };
        if !self.module.has_expression(op) {
            let error = Diagnostic::error(start, format!("`{word}` is no longer a constant expression in LLVM 22"));
            return Err(self.report(error.with_help("compute the value with an instruction")));
        }
        self.advance();
        let flags = if matches!(op, Op::Cast(_)) { Flags::NONE } else { self.flags(op) };
        let in_range = if word == "getelementptr" { self.in_range()? } else { None };
        self.expect(b'(')?;
        let (op, operands, target) = match op {
            Op::Cast(_) => {
                let value = self.typed_constant()?;
                self.expect_word("to")?;
                let target = self.ty()?;
                self.expect(b')')?;
                (op, vec![value], target)
            }
            Op::Gep { .. } => (Op::Gep { source: self.gep_source()? }, self.constant_operands()?, TypeId::VOID),
            _ => (op, self.constant_operands()?, TypeId::VOID),
        };
        let ty = self.result_type(op, &operands, target, self.since(start))?;
        self.require(
            self.module.has_expression(op),
            start,
            "a constant `getelementptr` cannot step over a scalable type",
        )?;
        Ok(self.module.const_expression(Expr { op, flags, in_range }, ty, &operands))
    }

    #[inline]
    pub(super) fn result_type(&mut self, op: Op, operands: &[Value], target: TypeId, span: Span) -> Parsed<TypeId> {
        self.module.check_operands(op, operands, target).map_err(|fault| self.error(span, &fault))?;
        Ok(self.module.result_type(op, operands, target))
    }

    fn in_range(&mut self) -> Parsed<Option<(i64, i64)>> {
        let start = self.token.span;
        if !self.eat_word("inrange") {
            return Ok(None);
        }
        let (low, high) = self.bounds()?;
        self.require(low < high, self.since(start), "the end of `inrange` must be above its start")?;
        Ok(Some((low, high)))
    }

    /// `(low, high)`
    pub(super) fn bounds(&mut self) -> Parsed<(i64, i64)> {
        self.parenthesized(|parser| {
            let low = parser.signed(i64::MIN, i64::MAX)?;
            parser.expect(b',')?;
            Ok((low, parser.signed(i64::MIN, i64::MAX)?))
        })
    }

    /// `asm [keywords] "text", "constraints"`
    pub(super) fn inline_asm(&mut self) -> Parsed<Value> {
        self.advance();
        let [side_effects, align_stack, intel_dialect, unwinds] =
            ["sideeffect", "alignstack", "inteldialect", "unwind"].map(|word| self.eat_word(word));
        let text = self.string_symbol()?;
        self.expect(b',')?;
        let constraints = self.string_symbol()?;
        Ok(self.module.const_inline_asm(InlineAsm {
            text,
            constraints,
            side_effects,
            align_stack,
            intel_dialect,
            unwinds,
        }))
    }
}
