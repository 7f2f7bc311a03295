//! Finds an existing value that an operation must equal. These are the common rules of LLVM's `InstSimplify`.

mod arithmetic;
mod compare;
mod members;

use smallvec::SmallVec;

use crate::{Builder, CastOp, Flags, InstId, Module, Op, TypeId, Value};

impl Module {
    /// Without a dominator tree, only the entry block is known to dominate a phi.
    pub fn simplify_inst(&mut self, inst: InstId) -> Option<Value> {
        let (op, flags, ty) = (self[inst].op, self[inst].flags, self[inst].ty);
        let simpler = match op {
            Op::Phi => self.simplify_phi(inst, |module, definition| {
                module.previous_block(module.block_of(definition)).is_none() && !module[definition].op.is_terminator()
            }),
            Op::Call(_) => self.fold_inst(inst).or_else(|| self.simplify_call(inst)),
            _ if ty == TypeId::VOID => None,
            _ => self.simplify(op, flags, ty, &SmallVec::<[Value; 4]>::from_slice(self.operands(inst))),
        };
        // Only unreachable code can be its own simplification.
        simpler.map(|value| if value == inst.into() { self.poison(ty) } else { value })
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
        let may_stand_in = || is_available() && (!has_undef || self.is_never_poison(common));
        (defined.all(|value| value == common) && (!incoming().any(|value| self.is_undef(value)) || may_stand_in()))
            .then_some(common)
    }

    /// For any operation but a phi or a call.
    pub fn simplify(&mut self, op: Op, flags: Flags, ty: TypeId, operands: &[Value]) -> Option<Value> {
        if operands.iter().all(|operand| operand.is_constant())
            && let Some(constant) = self.fold_with_layout(op, flags, ty, operands)
        {
            return Some(constant);
        }
        match (op, operands) {
            (Op::Binary(op), &[left, right]) => self.simplify_binary(op, flags, left, right),
            (Op::FNeg, &[value]) => self.operands_if(value, Op::FNeg).map(|operands| operands[0]),
            (Op::ICmp(predicate), &[left, right]) => self.simplify_icmp(predicate, ty, left, right),
            (Op::FCmp(predicate), &[left, right]) => self.simplify_fcmp(predicate, flags, ty, left, right),
            (Op::Select, &[condition, if_true, if_false]) => self.simplify_select(condition, if_true, if_false),
            (Op::Cast(op), &[value]) => self.simplify_cast(op, value, ty),
            (Op::Gep { .. }, _) if operands.iter().any(|&operand| self.is_poison(operand)) => Some(self.poison(ty)),
            (Op::Gep { .. }, &[base, ..]) if self.is_undef(base) => Some(self.undef(ty)),
            (Op::Gep { source }, &[base, ref indices @ ..]) => {
                let stays = indices.iter().all(|&index| self.is_zero(index))
                    || (indices.len() == 1 && self.alloc_size(source) == 0);
                (stays && self.type_of(base) == ty).then_some(base)
            }
            (Op::Load(access), &[pointer]) if !access.volatile => self.fold_load(pointer, ty),
            (Op::Freeze, &[value]) => self.is_never_poison(value).then_some(value),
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

    fn simplify_select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Option<Value> {
        let is_boolean = self.type_of(condition) == self.type_of(if_true);
        let is_true = |arm| is_boolean && (arm == condition || self.is_one(arm));
        let is_false = |arm| is_boolean && (arm == condition || self.is_zero(arm));
        let may_replace =
            |undefined, other| self.is_poison(undefined) || (self.is_undef(undefined) && self.is_never_poison(other));
        let compares_arms = |predicate| {
            self.operands_if(condition, Op::ICmp(predicate)).is_some_and(|compared| {
                !self.types.is_ptr_or_vector(self.type_of(if_true))
                    && (compared == [if_true, if_false] || compared == [if_false, if_true])
            })
        };
        match () {
            () if self.is_poison(condition) => Some(self.poison(self.type_of(if_true))),
            () if self.is_undef(condition) => Some(if if_false.is_constant() { if_false } else { if_true }),
            () if self.is_one(condition) || if_true == if_false => Some(if_true),
            () if self.is_zero(condition) => Some(if_false),
            () if is_true(if_true) && is_false(if_false) => Some(condition),
            () if may_replace(if_true, if_false) || compares_arms(crate::IntPredicate::Eq) => Some(if_false),
            () => (may_replace(if_false, if_true) || compares_arms(crate::IntPredicate::Ne)).then_some(if_true),
        }
    }

    fn simplify_call(&self, call: InstId) -> Option<Value> {
        let name = self.intrinsic_name(call);
        match (name, self.call_args(call)) {
            (
                "fabs" | "floor" | "ceil" | "trunc" | "rint" | "nearbyint" | "round" | "roundeven" | "canonicalize"
                | "abs",
                &[value, ..],
            ) => (self.intrinsic_name(value) == name).then_some(value),
            ("bswap" | "bitreverse", &[Value::Inst(inner)]) => {
                (self.intrinsic_name(inner) == name).then(|| self.operand(inner, 0))
            }
            (
                "smin" | "smax" | "umin" | "umax" | "minnum" | "maxnum" | "minimum" | "maximum" | "copysign",
                &[left, right],
            ) if left == right => Some(left),
            ("umax" | "uadd.sat" | "sadd.sat", &[value, zero] | &[zero, value])
            | ("usub.sat" | "ssub.sat", &[value, zero])
                if self.is_zero(zero) =>
            {
                Some(value)
            }
            ("umin", &[_, zero] | &[zero, _]) if self.is_zero(zero) => Some(zero),
            ("fshl", &[value, _, zero]) | ("fshr", &[_, value, zero]) if self.is_zero(zero) => Some(value),
            ("ptrmask", &[pointer, mask]) if self.is_all_ones(mask) => Some(pointer),
            _ => None,
        }
    }
}

impl Builder<'_> {
    /// What an operation simplifies to, or else a new instruction.
    pub fn simplify_or_insert(&mut self, op: Op, ty: TypeId, operands: &[Value], name: impl AsRef<[u8]>) -> Value {
        self.simplify(op, Flags::NONE, ty, operands).unwrap_or_else(|| self.insert(op, ty, operands, name).into())
    }
}
