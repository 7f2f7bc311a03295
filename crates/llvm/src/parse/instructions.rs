//! The syntax of instructions, other than calls and memory accesses.

use lowgate_base::Symbol;

use super::lexer::Kind;
use super::{Parsed, Parser};
use crate::ir::*;

/// The parts of the instruction being read. One draft serves a whole function, to save allocations.
#[derive(Default)]
pub(super) struct Draft {
    pub(super) flags: Flags,
    pub(super) operands: Vec<Value>,
    pub(super) blocks: Vec<BlockId>,
    /// Whether the comma before its attachments is taken already.
    pub(super) took_comma: bool,
}

const SOME_ACCESS: Access = Access { align: Align::ONE, volatile: false, ordering: None, scope: Symbol::EMPTY };
const COMMON_OPCODES: [&str; 22] = [
    "ret",
    "br",
    "switch",
    "unreachable",
    "icmp",
    "fcmp",
    "alloca",
    "load",
    "store",
    "getelementptr",
    "fence",
    "cmpxchg",
    "atomicrmw",
    "phi",
    "call",
    "select",
    "extractelement",
    "insertelement",
    "shufflevector",
    "extractvalue",
    "insertvalue",
    "freeze",
];

/// The operation that a word begins. Its details are filled in as the instruction is read.
pub(super) fn opcode(word: &str) -> Option<Op> {
    let call = Call::new(TypeId::VOID);
    Some(match word {
        "load" => Op::Load(SOME_ACCESS),
        "store" => Op::Store(SOME_ACCESS),
        "call" | "tail" | "musttail" | "notail" => Op::Call(call),
        "br" => Op::Br,
        "getelementptr" => Op::Gep { source: TypeId::VOID },
        "ret" => Op::Ret,
        "icmp" => Op::ICmp(IntPredicate::Eq),
        "fcmp" => Op::FCmp(FloatPredicate::False),
        "alloca" => Op::Alloca { allocated: TypeId::VOID, align: Align::ONE },
        "phi" => Op::Phi,
        "select" => Op::Select,
        "extractelement" => Op::ExtractElement,
        "insertelement" => Op::InsertElement,
        "shufflevector" => Op::ShuffleVector,
        "extractvalue" => Op::ExtractValue(PathId::from_u32(0)),
        "insertvalue" => Op::InsertValue(PathId::from_u32(0)),
        "switch" => Op::Switch,
        "unreachable" => Op::Unreachable,
        "fneg" => Op::FNeg,
        "freeze" => Op::Freeze,
        "invoke" => Op::Invoke(call),
        "callbr" => Op::CallBr(call),
        "indirectbr" => Op::IndirectBr,
        "resume" => Op::Resume,
        "cleanupret" => Op::CleanupRet,
        "catchret" => Op::CatchRet,
        "catchswitch" => Op::CatchSwitch { has_unwind: false },
        "catchpad" => Op::CatchPad,
        "cleanuppad" => Op::CleanupPad,
        "landingpad" => Op::LandingPad { cleanup: false },
        "fence" => Op::Fence { ordering: Ordering::SeqCst, scope: Symbol::EMPTY },
        "cmpxchg" => Op::CmpXchg { access: SOME_ACCESS, failure: Ordering::SeqCst },
        "atomicrmw" => Op::AtomicRmw { access: SOME_ACCESS, op: RmwOp::Xchg },
        "va_arg" => Op::VaArg,
        _ => return BinaryOp::from_keyword(word).map(Op::Binary).or_else(|| CastOp::from_keyword(word).map(Op::Cast)),
    })
}

fn allowed_flags(op: Op) -> Flags {
    use {BinaryOp::*, CastOp::*};
    match op {
        Op::Binary(Add | Sub | Mul | Shl) | Op::Cast(Trunc) => Flags::NUW | Flags::NSW,
        Op::Binary(UDiv | SDiv | LShr | AShr) => Flags::EXACT,
        Op::Binary(Or) => Flags::DISJOINT,
        Op::Binary(op) if op.is_float() => Flags::FAST,
        Op::FNeg | Op::FCmp(_) | Op::Cast(FpTrunc | FpExt) | Op::Phi | Op::Select | Op::Call(_) => Flags::FAST,
        Op::Cast(ZExt | UiToFp) => Flags::NNEG,
        Op::ICmp(_) => Flags::SAMESIGN,
        Op::Gep { .. } => Flags::INBOUNDS | Flags::NUW,
        Op::CmpXchg { .. } => Flags::WEAK,
        Op::Alloca { .. } => Flags::INALLOCA | Flags::SWIFTERROR,
        _ => Flags::NONE,
    }
}

impl Parser<'_> {
    #[inline]
    pub(super) fn flags(&mut self, op: Op) -> Flags {
        let (allowed, mut flags) = (allowed_flags(op), Flags::NONE);
        while let Some(flag) = Flags::from_keyword(self.word()).filter(|&flag| allowed.contains(flag)) {
            flags = flags | flag;
            self.advance();
        }
        flags
    }

    pub(super) fn instruction(&mut self, draft: &mut Draft) -> Parsed<(Op, TypeId)> {
        let (word, start) = (self.word(), self.token.span);
        let Some(op) = opcode(word) else {
            let others = BinaryOp::ALL.iter().map(|op| op.keyword()).chain(CastOp::ALL.iter().map(|op| op.keyword()));
            return Err(self.expected_one_of("an instruction", &mut COMMON_OPCODES.into_iter().chain(others)));
        };
        self.advance();
        let tail = TailKind::from_keyword(word);
        if tail.is_some() {
            self.expect_word("call")?;
        }
        draft.operands.clear();
        draft.took_comma = false;
        draft.flags = self.flags(op);
        let (op, ty) = match op {
            Op::Call(_) | Op::Invoke(_) | Op::CallBr(_) => self.call(op, tail, draft)?,
            Op::Alloca { .. } => self.alloca(draft)?,
            Op::Load(_) | Op::Store(_) | Op::CmpXchg { .. } | Op::AtomicRmw { .. } | Op::Fence { .. } => {
                self.memory_access(op, start, draft)?
            }
            Op::Phi => (op, self.phi(draft)?),
            Op::LandingPad { .. } | Op::CatchPad | Op::CleanupPad | Op::CatchSwitch { .. } => self.pad(op, draft)?,
            _ if op.is_terminator() => (op, self.terminator(op, draft).map(|()| TypeId::VOID)?),
            _ => {
                let (op, target) = self.computation(op, draft)?;
                (op, self.result_type(op, &draft.operands, target, self.since(start))?)
            }
        };
        if matches!(op, Op::Phi | Op::Select | Op::Call(_)) && !draft.flags.is_empty() {
            let takes_flags = self.module.types.takes_fast_math(ty);
            self.require_types(
                takes_flags,
                self.since(start),
                "fast-math flags do not apply to a result of type {}",
                &[ty],
            )?;
        }
        Ok((op, ty))
    }

    /// Takes a comma, and says whether more of the instruction follows it, rather than attachments.
    #[inline]
    pub(super) fn continues(&mut self, draft: &mut Draft) -> bool {
        let took = !draft.took_comma && self.eat(b',');
        draft.took_comma |= took && self.token.kind == Kind::MetadataName;
        took && !draft.took_comma
    }

    /// `count` typed values with commas between them.
    #[inline]
    pub(super) fn typed_values(&mut self, count: usize, draft: &mut Draft) -> Parsed<()> {
        for index in 0..count {
            if index > 0 {
                self.expect(b',')?;
            }
            draft.operands.push(self.typed_value()?);
        }
        Ok(())
    }

    /// Reads an operation whose type follows from its operands, or from the type that it names last.
    fn computation(&mut self, op: Op, draft: &mut Draft) -> Parsed<(Op, TypeId)> {
        let op = match op {
            Op::ICmp(_) => Op::ICmp(self.expect_keyword(
                "a predicate such as `eq` or `slt`",
                IntPredicate::ALL,
                IntPredicate::keyword,
            )?),
            Op::FCmp(_) => Op::FCmp(self.expect_keyword(
                "a predicate such as `oeq` or `ult`",
                FloatPredicate::ALL,
                FloatPredicate::keyword,
            )?),
            Op::Gep { .. } => Op::Gep { source: self.gep_source()? },
            _ => op,
        };
        let count = match op {
            Op::Select | Op::InsertElement | Op::ShuffleVector => 3,
            Op::ExtractElement | Op::InsertValue(_) => 2,
            _ => 1,
        };
        self.typed_values(count, draft)?;
        match op {
            Op::Binary(_) | Op::ICmp(_) | Op::FCmp(_) => {
                self.expect(b',')?;
                draft.operands.push(self.value(self.module.type_of(draft.operands[0]))?);
            }
            Op::Cast(_) => return self.expect_word("to").and_then(|()| Ok((op, self.ty()?))),
            Op::VaArg => return self.expect(b',').and_then(|()| Ok((op, self.ty()?))),
            Op::Gep { .. } => {
                while self.continues(draft) {
                    draft.operands.push(self.typed_value()?);
                }
            }
            Op::ExtractValue(_) => return Ok((Op::ExtractValue(self.path(draft)?), TypeId::VOID)),
            Op::InsertValue(_) => return Ok((Op::InsertValue(self.path(draft)?), TypeId::VOID)),
            _ => {}
        }
        Ok((op, TypeId::VOID))
    }

    /// The type that a `load` or `getelementptr` names first, and the comma after it.
    pub(super) fn gep_source(&mut self) -> Parsed<TypeId> {
        let ty = self.ty()?;
        if self.module.types.is_ptr(ty) && matches!(self.token.kind, Kind::Local | Kind::LocalNumber | Kind::Global) {
            let error = lowgate_base::Diagnostic::error(self.token.span, "expected `,` and the pointer's type");
            return Err(
                self.report(error.with_help("since LLVM 3.7 the accessed type comes first, as in `load i32, ptr %p`"))
            );
        }
        self.expect(b',').map(|()| ty)
    }

    fn path(&mut self, draft: &mut Draft) -> Parsed<PathId> {
        self.expect(b',')?;
        let mut path: smallvec::SmallVec<u32, 4> = [self.u32()?].into();
        while self.continues(draft) {
            path.push(self.u32()?);
        }
        Ok(self.module.intern_path(&path))
    }

    fn phi(&mut self, draft: &mut Draft) -> Parsed<TypeId> {
        let (span, ty) = (self.token.span, self.ty()?);
        self.require_types(self.module.types.is_first_class(ty), span, "a phi cannot have the type {}", &[ty])?;
        draft.blocks.clear();
        let mut more = self.at(b'[');
        while more {
            self.expect(b'[')?;
            draft.operands.push(self.value(ty)?);
            self.expect(b',')?;
            draft.blocks.push(self.block()?);
            self.expect(b']')?;
            more = self.continues(draft);
        }
        if draft.took_comma {
            // LLVM 22 loses the fast-math flags of a phi that has an attachment.
            draft.flags = Flags::NONE;
        }
        Ok(ty)
    }

    fn block(&mut self) -> Parsed<BlockId> {
        if !matches!(self.token.kind, Kind::Local | Kind::LocalNumber) {
            return Err(self.expected("a block such as `%name`"));
        }
        self.local(TypeId::LABEL)?.as_block().ok_or(super::Failed)
    }

    /// `label %name`
    pub(super) fn target(&mut self, draft: &mut Draft) -> Parsed<()> {
        self.expect_word("label")?;
        self.block().map(|block| draft.operands.push(block.into()))
    }

    /// `[label %a, label %b]`
    pub(super) fn targets(&mut self, draft: &mut Draft) -> Parsed<()> {
        self.expect(b'[')?;
        self.list(b']', |parser| parser.target(draft))
    }

    fn terminator(&mut self, op: Op, draft: &mut Draft) -> Parsed<()> {
        match op {
            Op::Ret => self.ret(draft),
            Op::Br if self.word() == "label" => self.target(draft),
            Op::Br => {
                self.first_operand(draft, "a branch needs an `i1` condition, not {}", |_, ty| ty == TypeId::I1)?;
                self.target(draft)?;
                self.expect(b',')?;
                self.target(draft)
            }
            Op::Switch => self.switch(draft),
            Op::IndirectBr => {
                self.first_operand(draft, "`indirectbr` needs a pointer, not {}", Types::is_ptr)?;
                self.targets(draft)
            }
            Op::Resume => self.typed_values(1, draft),
            Op::CleanupRet | Op::CatchRet => {
                self.expect_word("from")?;
                draft.operands.push(self.value(TypeId::TOKEN)?);
                if op == Op::CleanupRet {
                    self.unwind_target(draft).map(drop)
                } else {
                    self.expect_word("to").and_then(|()| self.target(draft))
                }
            }
            _ => Ok(()),
        }
    }

    /// A typed value and the comma after it.
    fn first_operand(&mut self, draft: &mut Draft, message: &str, fits: fn(&Types, TypeId) -> bool) -> Parsed<TypeId> {
        let (span, ty) = (self.token.span, self.ty()?);
        self.require_types(fits(&self.module.types, ty), span, message, &[ty])?;
        draft.operands.push(self.value(ty)?);
        self.expect(b',').map(|()| ty)
    }

    fn ret(&mut self, draft: &mut Draft) -> Parsed<()> {
        let (span, ty) = (self.token.span, self.type_or_void()?);
        let result = self.locals.function.map_or(ty, |function| self.module.signature(function).result);
        self.require_types(
            ty == result,
            self.since(span),
            "this returns {}, but the function returns {}",
            &[ty, result],
        )?;
        if ty != TypeId::VOID {
            draft.operands.push(self.value(ty)?);
        }
        Ok(())
    }

    fn switch(&mut self, draft: &mut Draft) -> Parsed<()> {
        let ty = self.first_operand(draft, "a switch needs an integer, not {}", Types::is_int)?;
        self.target(draft)?;
        self.expect(b'[')?;
        let mut seen = lowgate_base::HashSet::default();
        while !self.eat(b']') {
            let (start, value) = (self.token.span, self.typed_constant()?);
            let span = self.since(start);
            self.expect_type(value, ty, span)?;
            self.require(self.module.is_const_int(value), span, "a case must be a plain integer")?;
            self.require(seen.insert(value), span, "the switch has this case already")?;
            draft.operands.push(value);
            self.expect(b',')?;
            self.target(draft)?;
        }
        Ok(())
    }

    /// `unwind to caller` or `unwind label %name`; says whether it was a label.
    fn unwind_target(&mut self, draft: &mut Draft) -> Parsed<bool> {
        self.expect_word("unwind")?;
        if self.eat_word("to") { self.expect_word("caller").map(|()| false) } else { self.target(draft).map(|()| true) }
    }

    fn pad(&mut self, op: Op, draft: &mut Draft) -> Parsed<(Op, TypeId)> {
        if let Op::LandingPad { .. } = op {
            return self.landing_pad(draft);
        }
        self.expect_word("within")?;
        let is_local = matches!(self.token.kind, Kind::Local | Kind::LocalNumber);
        if !is_local && (op == Op::CatchPad || self.word() != "none") {
            return Err(self.expected("the enclosing pad"));
        }
        let parent = self.value(TypeId::TOKEN)?;
        if let Op::CatchSwitch { .. } = op {
            draft.operands.push(parent);
            let span = self.token.span;
            self.targets(draft)?;
            self.require(draft.operands.len() > 1, span, "a `catchswitch` needs a handler")?;
            let has_unwind = self.unwind_target(draft)?;
            draft.operands[1..].rotate_right(has_unwind.into());
            return Ok((Op::CatchSwitch { has_unwind }, TypeId::TOKEN));
        }
        self.expect(b'[')?;
        self.list(b']', |parser| parser.argument(false).map(|(value, _)| draft.operands.push(value)))?;
        draft.operands.push(parent);
        Ok((op, TypeId::TOKEN))
    }

    fn landing_pad(&mut self, draft: &mut Draft) -> Parsed<(Op, TypeId)> {
        let (ty, cleanup) = (self.ty()?, self.eat_word("cleanup"));
        while let word @ ("catch" | "filter") = self.word() {
            let (start, clause) = (self.advance().span, self.typed_constant()?);
            let is_array = matches!(self.module[self.module.type_of(clause)], Type::Array { .. });
            self.require(
                is_array == (word == "filter"),
                self.since(start),
                "a `filter` takes an array, and a `catch` does not",
            )?;
            draft.operands.push(clause);
        }
        Ok((Op::LandingPad { cleanup }, ty))
    }
}
