//! Where a pointer's address is given away.

use lowgate_base::IndexSet;

use crate::ir::*;

impl Module {
    /// The instructions through which others may come to access memory by way of a pointer.
    /// None if finding them means looking at more than `budget` uses.
    pub fn escapes(&self, root: Value, mut budget: usize) -> Option<Vec<InstId>> {
        const PROVENANCE: u8 = 0b1100;
        let (mut escapes, mut pointers, mut next) = (Vec::new(), IndexSet::from_iter([root]), 0);
        while let Some(&pointer) = pointers.get_index(next) {
            next += 1;
            for id in self.uses(pointer) {
                budget = budget.checked_sub(1)?;
                let (Value::Inst(user), index) = (self.user(id), self.operand_index(id)) else { continue };
                let (escapes_here, is_passed_on) = match self[user].op {
                    Op::Gep { .. } | Op::Cast(CastOp::BitCast | CastOp::AddrSpaceCast) | Op::Phi | Op::Select => {
                        (false, true)
                    }
                    Op::ICmp(_) | Op::Ret | Op::VaArg | Op::Cast(CastOp::PtrToAddr) => (false, false),
                    op if op.call().is_some() => {
                        let captures =
                            self.call_attr(user, Place::Param(index), AttrKind::Captures).and_then(Attr::as_int);
                        let captures = captures.map_or(Captures { other: 15, returned: 15 }, Captures::from_bits);
                        let is_harmless = self.is_callee_use(id)
                            || self.is_not_captured_by(user, index)
                            || (!self.has_side_effects(user) && self[user].ty == TypeId::VOID)
                            || (self.called_intrinsic(user).is_some() && self.returned_argument(user).is_some());
                        let is_volatile = self.memory_call(user).is_some_and(|call| call.volatile);
                        (
                            is_volatile || (!is_harmless && captures.other & PROVENANCE != 0),
                            captures.returned & PROVENANCE != 0,
                        )
                    }
                    op => (
                        op.pointer_operand() != Some(index) || op.access().is_some_and(|access| access.volatile),
                        false,
                    ),
                };
                escapes.extend(escapes_here.then_some(user));
                pointers.extend((is_passed_on && !escapes_here).then_some(Value::Inst(user)));
            }
        }
        Some(escapes)
    }
}
