//! Which values cannot be `undef` or `poison`.

use smallvec::{SmallVec, smallvec};

use crate::ir::*;

const DEPTH: u32 = 6;
/// How many instructions after a value are searched for one that would make its being poison undefined behaviour.
const SCAN_LIMIT: usize = 32;

impl Module {
    /// Whether a value is plainly neither `undef` nor `poison`.
    pub fn is_never_poison(&self, value: Value) -> bool {
        self.is_defined_within(value, DEPTH)
    }

    fn is_defined_within(&self, value: Value, depth: u32) -> bool {
        match value {
            _ if depth == 0 => false,
            Value::Arg(arg) => {
                let start = self.entry_block(self[arg].function()).and_then(|entry| self.first_inst(entry));
                self.arg_attr(arg, AttrKind::NoUndef).is_some() || self.poison_would_trap(value, start)
            }
            Value::Inst(inst) => {
                let is_defined = |&operand: &Value| operand == value || self.is_defined_within(operand, depth - 1);
                matches!(self[inst].op, Op::Freeze | Op::Alloca { .. })
                    || self.call_attr(inst, Place::Return, AttrKind::NoUndef).is_some()
                    || self.attachment(inst, MdKind::NOUNDEF).is_some()
                    || (self.makes_no_poison(inst)
                        && self.operands(inst).len() <= 4
                        && self.operands(inst).iter().all(is_defined))
                    || self.poison_would_trap(value, self.next_inst(inst))
            }
            _ => self.is_well_defined(value),
        }
    }

    fn makes_no_poison(&self, inst: InstId) -> bool {
        let is_short =
            |amount| self.int_value(amount).is_some_and(|amount| amount < self.types.scalar_bits(self[inst].ty).into());
        self[inst].flags.is_empty()
            && match self[inst].op {
                Op::Binary(BinaryOp::Shl | BinaryOp::LShr | BinaryOp::AShr) => is_short(self.operand(inst, 1)),
                Op::Cast(op) => !matches!(op, CastOp::FpToSi | CastOp::FpToUi),
                Op::Binary(_) | Op::FNeg | Op::ICmp(_) | Op::FCmp(_) | Op::Select | Op::Phi | Op::Gep { .. } => true,
                Op::ExtractValue(_) | Op::InsertValue(_) => true,
                _ => false,
            }
    }

    /// Whether the code from `start` on is sure to branch on, divide by or access through something computed from `value`.
    fn poison_would_trap(&self, value: Value, start: Option<InstId>) -> bool {
        let mut tainted: SmallVec<[Value; 8]> = smallvec![value];
        let following = |&inst: &InstId| {
            self.next_inst(inst).or_else(|| self.first_non_phi(self.single_successor(self.block_of(inst))?))
        };
        for inst in std::iter::successors(start, following).take(SCAN_LIMIT) {
            let (op, operands) = (self[inst].op, self.operands(inst));
            let needed = match op {
                Op::Br | Op::Switch => Some(0),
                Op::Binary(op) if op.is_division() && !op.is_float() => Some(1),
                _ => op.pointer_operand(),
            };
            let is_passed_defined = |(index, argument): (usize, &Value)| {
                tainted.contains(argument) && self.call_attr(inst, Place::Param(index), AttrKind::NoUndef).is_some()
            };
            if needed.is_some_and(|index| tainted.contains(&operands[index]))
                || (op.call().is_some() && self.call_args(inst).iter().enumerate().any(is_passed_defined))
            {
                return true;
            }
            if self.may_throw(inst) || !self.will_return(inst) {
                return false;
            }
            let spreading = match op {
                Op::Binary(_) | Op::FNeg | Op::Cast(_) | Op::ICmp(_) | Op::FCmp(_) | Op::Gep { .. } => operands,
                Op::Select => &operands[..1],
                _ => &[],
            };
            if spreading.iter().any(|operand| tainted.contains(operand)) {
                tainted.push(inst.into());
            }
        }
        false
    }
}
