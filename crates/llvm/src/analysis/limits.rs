//! What an integer's own definition says of it: its limits, that it is not zero, and that it differs from another.

use super::Interval;
use super::known_bits::{DEPTH, MOST_ENTRIES};
use crate::BinaryOp::{self, *};
use crate::{Attr, AttrKind, CastOp, Flags, IntPredicate, MdKind, Module, Op, Value, sign_extend};

impl Module {
    /// From a `range` attribute or attachment.
    pub(crate) fn stated_interval(&self, value: Value, bits: u32) -> Interval {
        let attr = || match self.value_attr(value, AttrKind::Range)? {
            Attr::Range(start, end) => {
                Some(Interval::until(bits, self.int_value(start.into())?, self.int_value(end.into())?))
            }
            _ => None,
        };
        let attached = || {
            let node = self.attachment(value.as_inst()?, MdKind::RANGE)?;
            let bound = |index| self.md_int(self.tuple_operand(node, index));
            (0..self.tuple_len(node)).step_by(2).try_fold(Interval::empty(bits), |all, index| {
                Some(all.join(Interval::until(bits, bound(index)?, bound(index + 1)?)))
            })
        };
        attached().or_else(attr).unwrap_or(Interval::full(bits))
    }

    /// What the operation and its constant operands allow. `signed` settles a choice between two answers.
    pub(crate) fn limits(&self, value: Value, signed: bool) -> Option<Interval> {
        Some(self.limits_at(value, self.narrow_bits(value)?, signed, 0))
    }

    fn limits_at(&self, value: Value, bits: u32, signed: bool, depth: u32) -> Interval {
        let inner = |value| self.limits_at(value, bits, signed, depth + 1);
        let constant = |value| self.lane_value(value);
        let limits = match self.operation(value) {
            _ if depth == DEPTH => None,
            Some((Op::Binary(op), &[left, right])) => {
                let flags = self.flags_of(value);
                let flags = if signed && flags.contains(Flags::NSW) { flags.without(Flags::NUW) } else { flags };
                let by_right = constant(right).and_then(|right| limits_by_right(op, flags, bits, right));
                let bounds = by_right.or_else(|| limits_by_left(op, flags, bits, constant(left)?));
                bounds.map(|(least, greatest)| Interval::between(bits, least, greatest))
            }
            Some((Op::Select, &[condition, a, b])) => {
                // A minimum or maximum compares one arm with the other.
                let arm = |arm, other, holds: bool| match self.comparison_of(condition, arm) {
                    Some((predicate, bound)) if bound == other && constant(other).is_some() => {
                        inner(arm).meet(inner(other).allowing(if holds { predicate } else { predicate.inverse() }))
                    }
                    _ => inner(arm),
                };
                Some(arm(a, b, true).join(arm(b, a, false)))
            }
            Some((Op::Call(_), _)) => self.limits_of_call(value, bits),
            Some(_) => None,
            None => constant(value).map(|number| Interval::only(bits, number)).or_else(|| {
                let lanes = self.const_operands(value).iter().filter(|&&lane| !self.is_poison(lane));
                lanes.map(|&lane| inner(lane)).reduce(Interval::join)
            }),
        };
        limits.unwrap_or(Interval::full(bits)).meet(self.stated_interval(value, bits))
    }

    fn limits_of_call(&self, call: Value, bits: u32) -> Option<Interval> {
        let (name, args) = (self.intrinsic_name(call), self.call_args(call.as_inst()?));
        let beyond = |predicate| {
            Some(Interval::only(bits, args.iter().find_map(|&arg| self.lane_value(arg))?).allowing(predicate))
        };
        match name {
            "ctpop" => Some(Interval::between(bits, 0, bits.into())),
            "ctlz" | "cttz" => Some(Interval::between(bits, 0, i128::from(bits) - i128::from(self.is_one(args[1])))),
            "abs" => Some(Interval::between(bits, 0, (1 << (bits - 1)) - i128::from(self.is_one(args[1])))),
            "scmp" | "ucmp" => Some(Interval::between(bits, -1, 1)),
            "usub.sat" if self.lane_value(args[0]).is_some() => beyond(IntPredicate::Ule),
            "uadd.sat" => beyond(IntPredicate::Uge),
            _ => beyond(choosing_predicate(name)?),
        }
    }

    /// Reads an `icmp` of `value` as `value predicate other`.
    pub(crate) fn comparison_of(&self, condition: Value, value: Value) -> Option<(IntPredicate, Value)> {
        match self.operation(condition)? {
            (Op::ICmp(predicate), &[left, right]) if left == value => Some((predicate, right)),
            (Op::ICmp(predicate), &[left, right]) if right == value => Some((predicate.swapped(), left)),
            _ => None,
        }
    }

    /// Whether an integer is not zero, or a pointer not null.
    pub fn is_non_zero(&self, value: Value) -> bool {
        self.is_non_zero_at(value, 0)
    }

    fn is_non_zero_at(&self, value: Value, depth: u32) -> bool {
        let (inner, flags) = (|value| self.is_non_zero_at(value, depth + 1), self.flags_of(value));
        let is_exact = flags.contains(Flags::NUW) || flags.contains(Flags::NSW) || flags.contains(Flags::EXACT);
        let size = |value| self.size_in_bits(self.type_of(value));
        let sign = |value| self.known_bits_at(value, depth + 1).sign(self.narrow_bits(value)?);
        // The value is chosen only when `condition` is `holds`.
        let is_guarded = |value, condition, holds: bool| {
            self.comparison_of(condition, value).is_some_and(|(predicate, bound)| {
                let predicate = if holds { predicate } else { predicate.inverse() };
                let bound =
                    self.lane_value(bound).zip(self.narrow_bits(bound)).map(|(n, bits)| Interval::only(bits, n));
                predicate == IntPredicate::Ugt || bound.is_some_and(|bound| !bound.allowing(predicate).contains(0))
            }) || matches!(self.comparison_of(condition, value), Some((predicate, zero)) if self.is_zero(zero)
                && predicate == if holds { IntPredicate::Ne } else { IntPredicate::Eq })
        };
        let by_operands = || match self.operation(value) {
            Some((Op::Cast(CastOp::ZExt | CastOp::SExt), &[source])) => inner(source),
            Some((Op::Cast(CastOp::PtrToInt | CastOp::IntToPtr | CastOp::Trunc), &[source])) => {
                (is_exact || size(source) <= size(value)) && inner(source)
            }
            Some((Op::Gep { .. }, &[base, ..])) => {
                let stays =
                    flags.contains(Flags::NUW) || (flags.contains(Flags::INBOUNDS) && !self.may_be_at_null(value));
                stays && (inner(base) || self.constant_gep_offset(value).is_some_and(|offset| offset != 0))
            }
            Some((Op::Binary(op), &[a, b])) => match op {
                Sub | Xor => (self.is_zero(a) && inner(b)) || self.differ_at(a, b, depth + 1),
                Or => inner(a) || inner(b),
                Add => (flags.contains(Flags::NUW) || [a, b].map(sign) == [Some(false); 2]) && (inner(a) || inner(b)),
                Mul => {
                    let is_odd = |value| self.known_bits_at(value, depth + 1).ones & 1 == 1;
                    (is_exact || is_odd(a) || is_odd(b)) && inner(a) && inner(b)
                }
                Shl if self.known_bits_at(a, depth + 1).ones & 1 == 1 => true,
                LShr | AShr if sign(a) == Some(true) => true,
                _ => is_exact && inner(a),
            },
            Some((Op::Select, &[condition, a, b])) => {
                [(a, true), (b, false)].into_iter().all(|(arm, holds)| inner(arm) || is_guarded(arm, condition, holds))
            }
            Some((Op::Phi, entries)) if entries.len() <= MOST_ENTRIES => value.as_inst().is_some_and(|phi| {
                let is_entry_set = |(entry, from)| {
                    let guard = self.edge_condition(from, self.block_of(phi));
                    entry == value
                        || guard.is_some_and(|(condition, holds)| is_guarded(entry, condition, holds))
                        || self.is_non_zero_at(entry, (depth + 1).max(DEPTH - 1))
                };
                self.never_returns_to_zero(phi) || self.incoming(phi).all(is_entry_set)
            }),
            Some((Op::Call(_), operands)) => match self.intrinsic_name(value) {
                "abs" | "bswap" | "bitreverse" | "ctpop" => inner(operands[0]),
                "umax" | "uadd.sat" => inner(operands[0]) || inner(operands[1]),
                "umin" | "smin" | "smax" => inner(operands[0]) && inner(operands[1]),
                name => name == "vscale",
            },
            _ => false,
        };
        let is_plain = match self.narrow_bits(value) {
            Some(bits) => !self.stated_interval(value, bits).contains(0) || self.known_bits_at(value, depth).ones != 0,
            None => self.is_never_null_by_definition(value) || (self.is_const_int(value) && !self.is_zero(value)),
        };
        is_plain || (depth < DEPTH && by_operands())
    }

    fn never_returns_to_zero(&self, phi: crate::InstId) -> bool {
        let Some((op, flags, start, step)) = self.recurrence(phi) else { return false };
        let (start, step) = (self.signed_value(start).unwrap_or(0), self.signed_value(step));
        let has = |flag| flags.contains(flag);
        start != 0
            && match op {
                Add => has(Flags::NUW) || (has(Flags::NSW) && step.is_some_and(|step| (step < 0) == (start < 0))),
                Mul | Shl => (has(Flags::NUW) || has(Flags::NSW)) && (op == Shl || step.is_some_and(|step| step != 0)),
                _ => has(Flags::EXACT),
            }
    }

    /// Whether two integers are never equal.
    pub(crate) fn differ(&self, a: Value, b: Value) -> bool {
        self.differ_at(a, b, 0)
    }

    fn differ_at(&self, a: Value, b: Value, depth: u32) -> bool {
        if a == b || depth >= DEPTH || self.type_of(a) != self.type_of(b) {
            return false;
        }
        let is_moved = |moved, from| match self.operation(moved) {
            Some((Op::Binary(Add | Xor), &[own, step] | &[step, own])) if own == from => {
                self.is_non_zero_at(step, depth + 1)
            }
            Some((Op::Select, &[_, x, y])) => self.differ_at(x, from, depth + 1) && self.differ_at(y, from, depth + 1),
            _ => false,
        };
        let conflict = || {
            let (a, b) = (self.known_bits_at(a, depth), self.known_bits_at(b, depth));
            a.zeros & b.ones != 0 || a.ones & b.zeros != 0
        };
        match (self.operation(a), self.operation(b)) {
            (Some((op, &[x])), Some((other, &[y])))
                if op == other && matches!(op, Op::Cast(CastOp::ZExt | CastOp::SExt)) =>
            {
                self.differ_at(x, y, depth + 1)
            }
            (Some((op, &[x, p] | &[p, x])), Some((other, &[y, q] | &[q, y])))
                if op == other && p == q && matches!(op, Op::Binary(Add | Xor)) =>
            {
                self.differ_at(x, y, depth + 1)
            }
            _ => is_moved(a, b) || is_moved(b, a) || conflict(),
        }
    }
}

/// How the result of a minimum or maximum compares with each of its arguments.
pub(crate) fn choosing_predicate(intrinsic: &str) -> Option<IntPredicate> {
    match intrinsic {
        "umin" => Some(IntPredicate::Ule),
        "umax" => Some(IntPredicate::Uge),
        "smin" => Some(IntPredicate::Sle),
        "smax" => Some(IntPredicate::Sge),
        _ => None,
    }
}

/// The least and greatest result of `x op constant`.
fn limits_by_right(op: BinaryOp, flags: Flags, bits: u32, constant: u64) -> Option<(i128, i128)> {
    let (unsigned, signed) = (i128::from(constant), i128::from(sign_extend(constant, bits)));
    let ((_, most), (floor, ceiling)) = (Interval::full(bits).bounds(false), Interval::full(bits).bounds(true));
    Some(match op {
        Shl | LShr | AShr if constant >= bits.into() => return None,
        Add if flags.contains(Flags::NUW) => (unsigned, most),
        Add if flags.contains(Flags::NSW) => (floor + signed.max(0), ceiling + signed.min(0)),
        And => (0, unsigned),
        Or => (unsigned, most),
        Shl => (0, most >> constant << constant),
        LShr => (0, most >> constant),
        AShr => (floor >> constant, ceiling >> constant),
        _ if constant == 0 => return None,
        UDiv => (0, most / unsigned),
        SDiv if signed < 0 => (ceiling / signed, (floor / signed).min(ceiling)),
        SDiv => (floor / signed, ceiling / signed),
        URem => (0, unsigned - 1),
        SRem => (1 - signed.abs(), signed.abs() - 1),
        _ => return None,
    })
}

/// The least and greatest result of `constant op x`.
fn limits_by_left(op: BinaryOp, flags: Flags, bits: u32, constant: u64) -> Option<(i128, i128)> {
    let (unsigned, signed) = (i128::from(constant), i128::from(sign_extend(constant, bits)));
    let (floor, ceiling) = Interval::full(bits).bounds(true);
    let furthest = if flags.contains(Flags::EXACT) { constant.trailing_zeros().min(bits - 1) } else { bits - 1 };
    let room = |number: i128| (number as u64).leading_zeros() + bits - 64;
    Some(match op {
        Sub if flags.contains(Flags::NUW) => (0, unsigned),
        Sub if flags.contains(Flags::NSW) => ((signed - ceiling).max(floor), (signed - floor).min(ceiling)),
        Shl if flags.contains(Flags::NUW) => (unsigned, unsigned << room(unsigned)),
        Shl if flags.contains(Flags::NSW) && signed < 0 => (signed << (room(!signed) - 1), signed),
        Shl if flags.contains(Flags::NSW) => (signed, signed << (room(signed) - 1)),
        Shl => (unsigned & 1, (1 << bits) - (1 << (bits - constant.count_ones()))),
        LShr => (unsigned >> furthest, unsigned),
        AShr => (signed.min(signed >> furthest), signed.max(signed >> furthest)),
        UDiv | URem => (0, unsigned),
        SDiv => (-signed.abs(), if signed == floor { floor / -2 } else { signed.abs() }),
        SRem => (signed.min(0), signed.max(0)),
        _ => return None,
    })
}
