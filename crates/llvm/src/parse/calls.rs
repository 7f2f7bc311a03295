//! `call`, `invoke` and `callbr`.

use smallvec::SmallVec;

use super::instructions::Draft;
use super::lexer::Kind;
use super::{Parsed, Parser};
use crate::ir::*;

impl Parser<'_> {
    pub(super) fn call(&mut self, op: Op, tail: Option<TailKind>, draft: &mut Draft) -> Parsed<(Op, TypeId)> {
        let convention = self.calling_convention()?;
        let result_attrs = self.value_attrs(Place::Return)?;
        let space = self.address_space()?.unwrap_or(self.module.layout().program_space);
        let (type_span, ty) = (self.token.span, self.type_or_void()?);
        let (callee_span, pointer) = (self.token.span, self.module.types.ptr(space));
        let callee = if self.word() == "asm" { self.inline_asm()? } else { self.value(pointer)? };

        let mut param_attrs: SmallVec<AttrSetId, 8> = SmallVec::new();
        self.arguments(tail, draft, &mut param_attrs)?;
        let signature = if let Type::Function(_) = self.module[ty] {
            self.module
                .check_arguments(ty, &draft.operands)
                .map_err(|fault| self.error(self.since(callee_span), &fault))?;
            ty
        } else {
            let params: SmallVec<TypeId, 8> =
                draft.operands.iter().map(|&argument| self.module.type_of(argument)).collect();
            self.signature(ty, type_span, &params, false)?
        };
        if let Some(&asm) = self.module.inline_asm_of(callee) {
            let fault = self.module.asm_fault(asm, signature);
            fault.map_or(Ok(()), |fault| Err(self.error(self.since(callee_span), fault)))?;
        }

        self.groups.unclaimed.clear();
        let attrs = self.function_attrs(false)?;
        let attrs = if attrs.is_empty() { AttrSetId::EMPTY } else { self.module.attr_set(&attrs) };
        let attrs = self.module.attr_list(attrs, result_attrs, &param_attrs);
        let call = Call { signature, attrs, bundles: self.bundles(draft)?, convention, tail };
        let op = match op {
            Op::Call(_) => Op::Call(call),
            _ => self.call_targets(op, call, draft)?,
        };
        draft.operands.push(callee);
        Ok((op, self.module.types.signature(signature).result))
    }

    fn call_targets(&mut self, op: Op, call: Call, draft: &mut Draft) -> Parsed<Op> {
        self.expect_word("to")?;
        self.target(draft)?;
        if let Op::CallBr(_) = op {
            return self.targets(draft).map(|()| Op::CallBr(call));
        }
        self.expect_word("unwind")?;
        self.target(draft).map(|()| Op::Invoke(call))
    }

    #[inline]
    pub(super) fn argument(&mut self, with_attrs: bool) -> Parsed<(Value, AttrSetId)> {
        let (span, ty) = (self.token.span, self.ty()?);
        if ty == TypeId::METADATA {
            return Ok((self.metadata(true)?.into(), AttrSetId::EMPTY));
        }
        self.require(ty != TypeId::LABEL, span, "a label cannot be an argument")?;
        let attrs = if with_attrs { self.value_attrs(Place::Param(0))? } else { AttrSetId::EMPTY };
        Ok((self.value(ty)?, attrs))
    }

    fn arguments(
        &mut self,
        tail: Option<TailKind>,
        draft: &mut Draft,
        attrs: &mut SmallVec<AttrSetId, 8>,
    ) -> Parsed<()> {
        let (start, mut forwards) = (self.token.span, false);
        self.expect(b'(')?;
        self.list(b')', |parser| {
            parser.require(!forwards, parser.token.span, "`...` must come last")?;
            forwards = parser.eat_if(parser.token.kind == Kind::Ellipsis);
            if !forwards {
                let (value, set) = parser.argument(true)?;
                draft.operands.push(value);
                attrs.push(set);
            }
            Ok(())
        })?;
        let must_forward = tail == Some(TailKind::MustTail)
            && self.locals.function.is_some_and(|function| self.module.signature(function).variadic);
        self.require(
            forwards == must_forward,
            self.since(start),
            "the arguments end in `...` exactly when a variadic function makes a `musttail` call",
        )
    }

    fn bundles(&mut self, draft: &mut Draft) -> Parsed<BundlesId> {
        let start = self.token.span;
        if !self.eat(b'[') {
            return Ok(BundlesId::NONE);
        }
        let mut bundles = Vec::new();
        self.list(b']', |parser| {
            let (tag, before) = (parser.string_symbol()?, draft.operands.len());
            parser.expect(b'(')?;
            parser.list(b')', |parser| parser.argument(false).map(|(value, _)| draft.operands.push(value)))?;
            bundles.push(Bundle { tag, len: (draft.operands.len() - before) as u32 });
            Ok(())
        })?;
        self.require(!bundles.is_empty(), self.since(start), "a list of operand bundles cannot be empty")?;
        Ok(self.module.intern_bundles(&bundles))
    }
}
