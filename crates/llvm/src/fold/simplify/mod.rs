//! Finds an existing value that an operation must equal. These are the common rules of LLVM's `InstSimplify`.

mod arithmetic;
mod calls;
mod choices;
mod compare;
mod floats;
mod logic;
mod members;

use smallvec::SmallVec;

use crate::analysis::Comparison;
use crate::{Builder, CastOp, Flags, InstId, Module, Op, TypeId, Value};

/// As many operations as LLVM imagines on the way to one answer.
const DEPTH: u32 = 3;

/// Where an operation is, and how many more may be tried in its place.
#[derive(Clone, Copy)]
struct Query {
    at: Option<InstId>,
    depth: u32,
}

impl Query {
    fn deeper(self) -> Option<Query> {
        Some(Query { depth: self.depth.checked_sub(1)?, ..self })
    }

    fn is_outermost(self) -> bool {
        self.depth == DEPTH
    }

    /// A condition with the value that it is known to have here.
    fn guard(self, module: &Module) -> Option<(Value, bool)> {
        module.guard_of(self.at?)
    }
}

impl Module {
    pub fn simplify_inst(&mut self, inst: InstId) -> Option<Value> {
        let (op, flags, ty) = (self[inst].op, self[inst].flags, self[inst].ty);
        let query = Query { at: Some(inst), depth: DEPTH };
        let simpler = match op {
            Op::Phi => self.simplify_phi(inst, Module::is_in_entry),
            Op::Call(_) => self.fold_inst(inst).or_else(|| self.simplify_call(inst, query)),
            _ if ty == TypeId::VOID => None,
            _ => self.simplify_within(op, flags, ty, &SmallVec::<Value, 4>::from(self.operands(inst)), query),
        };
        // Only unreachable code can be its own simplification.
        simpler.map(|value| if value == inst.into() { self.poison(ty) } else { value })
    }

    /// Without a dominator tree, only the entry block is known to dominate a phi.
    fn is_in_entry(&self, definition: InstId) -> bool {
        self.previous_block(self.block_of(definition)).is_none() && !self[definition].op.is_terminator()
    }

    /// The one value that a phi has where it is not undefined. `dominates` says whether an instruction dominates it.
    pub fn simplify_phi(&mut self, phi: InstId, dominates: impl Fn(&Module, InstId) -> bool) -> Option<Value> {
        let incoming = || self.operands(phi).iter().copied().filter(|&value| value != phi.into());
        let mut defined = incoming().filter(|&value| !self.is_undef(value));
        let has_undef = incoming().any(|value| self.is_undef(value) && !self.is_poison(value));
        let Some(common) = defined.next() else {
            return Some(if has_undef { self.undef(self[phi].ty) } else { self.poison(self[phi].ty) });
        };
        let is_available = || common.as_inst().is_none_or(|definition| dominates(self, definition));
        let is_safe = || self.is_never_poison(common) || self.was_branched_on(common, |branch| dominates(self, branch));
        let may_stand_in = || is_available() && (!has_undef || is_safe());
        (defined.all(|value| value == common) && (!incoming().any(|value| self.is_undef(value)) || may_stand_in()))
            .then_some(common)
    }

    /// For any operation but a phi or a call.
    fn simplify_within(&mut self, op: Op, flags: Flags, ty: TypeId, operands: &[Value], query: Query) -> Option<Value> {
        if operands.iter().all(|operand| operand.is_constant())
            && let Some(constant) = self.fold_with_layout(op, flags, ty, operands)
        {
            return Some(constant);
        }
        match (op, operands) {
            (Op::Binary(op), &[left, right]) => self.simplify_binary(op, flags, [left, right], query),
            (Op::FNeg, &[value]) => self.float_negated(value),
            (Op::ICmp(predicate), &[left, right]) => self.simplify_icmp(Comparison(predicate, left, right), ty, query),
            (Op::FCmp(predicate), &[left, right]) => self.simplify_fcmp(predicate, flags, ty, [left, right], query),
            (Op::Select, &[condition, if_true, if_false]) => {
                self.simplify_select([condition, if_true, if_false], query)
            }
            (Op::Cast(op), &[value]) => self.simplify_cast(op, value, ty),
            (Op::Gep { .. }, _) if operands.iter().any(|&operand| self.is_poison(operand)) => Some(self.poison(ty)),
            (Op::Gep { .. }, &[base, ..]) if self.is_undef(base) => Some(self.undef(ty)),
            (Op::Gep { source }, &[base, ref indices @ ..]) => {
                let stays = indices.iter().all(|&index| self.is_zero(index))
                    || (indices.len() == 1 && self.alloc_size(source) == 0);
                (stays && self.type_of(base) == ty).then_some(base)
            }
            (Op::Load(access), &[pointer]) if !access.volatile => self.fold_load(pointer, ty),
            (Op::Freeze, &[value]) => self.is_never_undefined(value).then_some(value),
            _ => self.simplify_members(op, ty, operands),
        }
    }

    /// The operands of a value that is made by `op`.
    fn operands_if(&self, value: Value, op: Op) -> Option<&[Value]> {
        self.operation(value).filter(|operation| operation.0 == op).map(|operation| operation.1)
    }

    fn simplify_cast(&self, op: CastOp, value: Value, ty: TypeId) -> Option<Value> {
        use CastOp::*;
        if self.type_of(value) == ty {
            return Some(value);
        }
        let (Op::Cast(first), &[source]) = self.operation(value)? else { return None };
        let undoes = match (first, op) {
            (ZExt | SExt, Trunc) | (FpExt, FpTrunc) | (BitCast, BitCast) | (AddrSpaceCast, AddrSpaceCast) => true,
            (PtrToInt, IntToPtr) | (IntToPtr, PtrToInt) => {
                self.size_in_bits(self.type_of(value)) >= self.size_in_bits(ty)
            }
            _ => false,
        };
        (undoes && self.type_of(source) == ty).then_some(source)
    }
}

impl Builder<'_> {
    /// What an operation simplifies to, or else a new instruction.
    pub fn simplify_or_insert(&mut self, op: Op, ty: TypeId, operands: &[Value], name: impl AsRef<[u8]>) -> Value {
        self.simplify_within(op, Flags::NONE, ty, operands, Query { at: None, depth: DEPTH })
            .unwrap_or_else(|| self.insert(op, ty, operands, name).into())
    }
}
