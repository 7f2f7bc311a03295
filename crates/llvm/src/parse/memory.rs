//! `alloca`, loads, stores and atomics.

use lowgate_base::{Span, Symbol};

use super::instructions::Draft;
use super::{Parsed, Parser};
use crate::ir::*;

impl Parser<'_> {
    pub(super) fn alloca(&mut self, draft: &mut Draft) -> Parsed<(Op, TypeId)> {
        let (span, allocated) = (self.token.span, self.ty()?);
        self.require_types(
            self.module.is_sized(allocated),
            self.since(span),
            "{} has no size to allocate",
            &[allocated],
        )?;
        let mut more = self.continues(draft);
        let count = if more && !matches!(self.word(), "align" | "addrspace") {
            let (span, count) = (self.token.span, self.typed_value()?);
            self.require(
                self.module.types.is_int(self.module.type_of(count)),
                self.since(span),
                "the count must be an integer",
            )?;
            more = self.continues(draft);
            count
        } else {
            self.module.const_i32(1)
        };
        draft.operands.push(count);
        let mut align = None;
        if more && self.eat_word("align") {
            align = Some(self.alignment()?);
            more = self.continues(draft);
        }
        let space =
            if more { self.address_space()?.ok_or_else(|| self.expected("`align` or `addrspace`"))? } else { 0 };
        let align = align.unwrap_or_else(|| self.module.preferred_align(allocated));
        Ok((Op::Alloca { allocated, align }, self.module.types.ptr(space)))
    }

    fn ordering(&mut self) -> Parsed<Ordering> {
        self.expect_keyword("an ordering such as `monotonic` or `seq_cst`", Ordering::ALL, Ordering::keyword)
    }

    fn scope(&mut self) -> Parsed<Symbol> {
        if self.eat_word("syncscope") { self.parenthesized(Self::string_symbol) } else { Ok(Symbol::EMPTY) }
    }

    pub(super) fn memory_access(&mut self, op: Op, start: Span, draft: &mut Draft) -> Parsed<(Op, TypeId)> {
        use Ordering::*;
        if let Op::Fence { .. } = op {
            let (scope, ordering) = (self.scope()?, self.ordering()?);
            self.require(
                ordering > Monotonic,
                self.since(start),
                "a fence must be `acquire`, `release`, `acq_rel` or `seq_cst`",
            )?;
            return Ok((Op::Fence { ordering, scope }, TypeId::VOID));
        }
        let is_plain = matches!(op, Op::Load(_) | Op::Store(_));
        let (is_atomic, volatile) = (!is_plain || self.eat_word("atomic"), self.eat_word("volatile"));
        let rmw = match op {
            Op::AtomicRmw { .. } => {
                self.expect_keyword("an operation such as `add` or `xchg`", RmwOp::ALL, RmwOp::keyword)?
            }
            _ => RmwOp::Xchg,
        };
        let (pointer, ty) = self.accessed_operands(op, draft)?;
        let (scope, ordering) = if is_atomic { (self.scope()?, Some(self.ordering()?)) } else { (Symbol::EMPTY, None) };
        let failure = if let Op::CmpXchg { .. } = op { self.ordering()? } else { SeqCst };
        let mut align = None;
        while self.continues(draft) {
            self.expect_word("align")?;
            align = Some(self.alignment()?);
        }

        let (span, pointer) = (self.since(start), self.module.type_of(pointer));
        self.require_types(
            self.module.types.is_ptr(pointer),
            span,
            "the address must be a pointer, not {}",
            &[pointer],
        )?;
        self.require_types(self.module.is_sized(ty), span, "{} has no size, so it cannot be in memory", &[ty])?;
        self.require(align.is_some() || !(is_plain && is_atomic), span, "an atomic load or store needs `align`")?;
        let align = align.unwrap_or_else(|| {
            if is_plain { self.module.abi_align(ty) } else { Align::of(self.module.store_size(ty)) }
        });
        let access = Access { align, volatile, ordering, scope };
        let (is_ordered_well, op, result) = match op {
            Op::Load(_) => (!matches!(ordering, Some(Release | AcqRel)), Op::Load(access), ty),
            Op::Store(_) => (!matches!(ordering, Some(Acquire | AcqRel)), Op::Store(access), TypeId::VOID),
            Op::AtomicRmw { .. } => {
                self.check_rmw_type(rmw, ty, span)?;
                (ordering != Some(Unordered), Op::AtomicRmw { access, op: rmw }, ty)
            }
            _ => {
                self.expect_type(draft.operands[2], ty, span)?;
                let is_ordered_well = ordering != Some(Unordered) && matches!(failure, Monotonic | Acquire | SeqCst);
                (
                    is_ordered_well,
                    Op::CmpXchg { access, failure },
                    self.module.types.literal_struct(&[ty, TypeId::I1], false),
                )
            }
        };
        self.require(is_ordered_well, span, "this instruction cannot have that ordering")?;
        Ok((op, result))
    }

    /// Reads the operands, and gives the address and the type that lies there.
    #[inline]
    fn accessed_operands(&mut self, op: Op, draft: &mut Draft) -> Parsed<(Value, TypeId)> {
        if let Op::Load(_) = op {
            let ty = self.gep_source()?;
            return self.typed_values(1, draft).map(|()| (draft.operands[0], ty));
        }
        self.typed_values(if let Op::CmpXchg { .. } = op { 3 } else { 2 }, draft)?;
        let pointer = op.pointer_operand().unwrap_or(0);
        Ok((draft.operands[pointer], self.module.type_of(draft.operands[1 - pointer])))
    }

    fn check_rmw_type(&mut self, op: RmwOp, ty: TypeId, span: Span) -> Parsed<()> {
        let types = &self.module.types;
        let fits = match op {
            RmwOp::Xchg => types.is_int(ty) || types.is_float(ty) || types.is_ptr(ty),
            _ if op.is_float() => types.is_float_or_vector(ty) && !self.module.is_scalable(ty),
            _ => types.is_int(ty),
        };
        self.require_types(fits, span, "this atomic operation does not apply to {}", &[ty])
    }
}
