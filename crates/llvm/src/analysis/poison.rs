//! Which values cannot be `undef` or `poison`.

use smallvec::SmallVec;

use crate::ir::*;

const DEPTH: u32 = 6;
/// Bounds the search, which branches at each operand.
const MOST_OPERANDS: usize = 6;
/// How many instructions after a value are searched for one that would make its being poison undefined behaviour.
const SCAN_LIMIT: usize = 32;

impl Module {
    /// Whether a value is plainly not `poison`. It may be `undef`.
    pub fn is_never_poison(&self, value: Value) -> bool {
        self.is_defined_within(value, true, DEPTH)
    }

    /// Whether a value is plainly neither `undef` nor `poison`.
    pub(crate) fn is_never_undefined(&self, value: Value) -> bool {
        self.is_defined_within(value, false, DEPTH)
    }

    /// Whether a value is plainly not `undef`. It may be `poison`, so flags do not matter.
    pub(crate) fn is_never_undef(&self, value: Value) -> bool {
        self.lacks_undef_within(value, DEPTH / 2)
    }

    fn lacks_undef_within(&self, value: Value, depth: u32) -> bool {
        self.is_never_undefined(value)
            || match self.operation(value).filter(|_| depth > 0) {
                Some((Op::Binary(_) | Op::ICmp(_) | Op::Cast(_), operands)) => {
                    operands.iter().all(|&operand| self.lacks_undef_within(operand, depth - 1))
                }
                _ => false,
            }
    }

    /// Whether a branch that `has_run` accepts depends on the value, which so cannot have been poison.
    pub(crate) fn was_branched_on(&self, value: Value, has_run: impl Fn(InstId) -> bool) -> bool {
        let users = |value: Value| self.inst_users(value).take(SCAN_LIMIT);
        let tests = users(value).filter(|&user| self.spreading_operands(user).contains(&value));
        let mut branches = users(value).chain(tests.flat_map(|test| users(test.into())));
        !value.is_constant() && branches.any(|user| matches!(self[user].op, Op::Br | Op::Switch) && has_run(user))
    }

    fn is_defined_within(&self, value: Value, allows_undef: bool, depth: u32) -> bool {
        let is_defined = |&part: &Value| part == value || self.is_defined_within(part, allows_undef, depth - 1);
        let is_promised = || {
            let kinds = [AttrKind::NoUndef, AttrKind::Dereferenceable, AttrKind::DereferenceableOrNull];
            kinds.into_iter().any(|kind| self.value_attr(value, kind).is_some())
        };
        match value {
            _ if depth == 0 => false,
            Value::Arg(arg) => {
                let start = self.entry_block(self[arg].function()).and_then(|entry| self.first_inst(entry));
                is_promised() || self.poison_would_trap(value, start, allows_undef)
            }
            Value::Inst(inst) => {
                let operands = if self[inst].op.call().is_some() { self.call_args(inst) } else { self.operands(inst) };
                matches!(self[inst].op, Op::Freeze | Op::Alloca { .. })
                    || is_promised()
                    || [MdKind::NOUNDEF, MdKind::DEREFERENCEABLE]
                        .iter()
                        .any(|&kind| self.attachment(inst, kind).is_some())
                    || (self.makes_no_poison(inst)
                        && operands.len() <= MOST_OPERANDS
                        && operands.iter().all(is_defined))
                    || self.poison_would_trap(value, self.next_inst(inst), allows_undef)
            }
            _ if self.is_undef(value) => allows_undef && !self.is_poison(value),
            _ => {
                self.const_expr(value)
                    .is_none_or(|expr| expr.flags.is_empty() && expr.op != Op::Cast(CastOp::AddrSpaceCast))
                    && self.const_operands(value).iter().all(is_defined)
            }
        }
    }

    fn makes_no_poison(&self, inst: InstId) -> bool {
        let is_below = |index: usize, end: u32| {
            self.lane_value(self.operand(inst, index)).is_some_and(|number| number < end.into())
        };
        let lanes = || self.types.fixed_len(self.type_of(self.operand(inst, 0))).unwrap_or(0);
        let harmless = Flags::FAST.without(Flags::NNAN | Flags::NINF);
        self[inst].flags.without(harmless).is_empty()
            && match self[inst].op {
                Op::Binary(BinaryOp::Shl | BinaryOp::LShr | BinaryOp::AShr) => {
                    is_below(1, self.types.scalar_bits(self[inst].ty))
                }
                Op::Cast(op) => !matches!(op, CastOp::FpToSi | CastOp::FpToUi | CastOp::AddrSpaceCast),
                Op::Binary(_) | Op::FNeg | Op::ICmp(_) | Op::FCmp(_) | Op::Select | Op::Phi | Op::Gep { .. } => true,
                Op::ExtractValue(_) | Op::InsertValue(_) => true,
                Op::ExtractElement => is_below(1, lanes()),
                Op::InsertElement => is_below(2, lanes()),
                Op::ShuffleVector => self.is_well_defined(self.operand(inst, 2)),
                Op::Call(_) => self.call_attr(inst, Place::Function, AttrKind::NoCreateUndefOrPoison).is_some(),
                _ => false,
            }
    }

    /// The operands that make the result poison if they are.
    fn spreading_operands(&self, inst: InstId) -> &[Value] {
        match self[inst].op {
            Op::Binary(_) | Op::FNeg | Op::Cast(_) | Op::ICmp(_) | Op::FCmp(_) | Op::Gep { .. } => self.operands(inst),
            Op::Select => &self.operands(inst)[..1],
            _ => &[],
        }
    }

    /// Whether the code from `start` on is sure to branch on, divide by or access through something computed from `value`.
    fn poison_would_trap(&self, value: Value, start: Option<InstId>, spreads: bool) -> bool {
        let mut tainted: SmallVec<Value, 8> = SmallVec::from([value]);
        let following = |&inst: &InstId| {
            self.next_inst(inst).or_else(|| self.first_non_phi(self.single_successor(self.block_of(inst))?))
        };
        for inst in std::iter::successors(start, following).take(SCAN_LIMIT) {
            let (op, operands) = (self[inst].op, self.operands(inst));
            let needed = match op {
                Op::Br | Op::Switch => Some(0),
                Op::Ret => self
                    .function_of(inst)
                    .filter(|&owner| self.has_attr(owner, Place::Return, AttrKind::NoUndef))
                    .map(|_| 0),
                Op::Binary(op) if op.is_division() && !op.is_float() => Some(1),
                _ => op.pointer_operand(),
            };
            let is_passed_defined = |(index, argument): (usize, &Value)| {
                tainted.contains(argument) && self.call_attr(inst, Place::Param(index), AttrKind::NoUndef).is_some()
            };
            // A `ret` that is being inlined may lack the value that its new function returns.
            if needed.and_then(|index| operands.get(index)).is_some_and(|operand| tainted.contains(operand))
                || (op.call().is_some() && self.call_args(inst).iter().enumerate().any(is_passed_defined))
            {
                return true;
            }
            if self.may_throw(inst) || !self.will_return(inst) {
                return false;
            }
            if spreads && self.spreading_operands(inst).iter().any(|operand| tainted.contains(operand)) {
                tainted.push(inst.into());
            }
        }
        false
    }
}
