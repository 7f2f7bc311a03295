//! The values that an integer can have at a place, from its definition and from the branches that lead there.

use lowgate_base::HashMap;
use num_bigint::BigInt;

use super::known_bits::DEPTH;
use super::{Interval, choosing_predicate};
use crate::ir::*;

/// How many definitions and blocks one query looks at.
const BUDGET: usize = 250;

struct Query<'m> {
    module: &'m Module,
    has_assumptions: bool,
    /// While an answer is being worked out it stands here as the full interval, so that a loop adds nothing.
    answers: HashMap<(Value, BlockId), Interval>,
}

impl Module {
    /// The least and greatest signed value that an integer can have where `user` is; as in LLVM, 0 and -1 if it has none.
    pub fn signed_range(&self, value: Value, user: InstId) -> (BigInt, BigInt) {
        let Some(bits) = self.narrow_bits(value) else {
            let half = BigInt::from(1) << (self.types.scalar_bits(self.type_of(value)) - 1);
            return self.big_value(value, true).map_or((-&half, half - 1), |only| (only.clone(), only));
        };
        let has_assumptions = self.find_function("llvm.assume").is_some();
        let mut query = Query { module: self, has_assumptions, answers: HashMap::default() };
        let found = self.known_bits(value).interval(bits).meet(query.in_block(value, self.block_of(user), bits));
        let (least, greatest) = if found.is_empty() { (0, -1) } else { found.bounds(true) };
        (least.into(), greatest.into())
    }
}

impl Query<'_> {
    fn in_block(&mut self, value: Value, block: BlockId, bits: u32) -> Interval {
        let (module, full) = (self.module, Interval::full(bits));
        if value.is_constant() || self.answers.len() >= BUDGET {
            return module.int_value(value).map_or(full, |number| Interval::only(bits, number));
        }
        if let Some(&known) = self.answers.get(&(value, block)) {
            return known;
        }
        self.answers.insert((value, block), full);
        let mut range = match value.as_inst() {
            Some(inst) if module.block_of(inst) == block => self.computed(inst, bits).unwrap_or(full),
            _ if module.previous_block(block).is_none() => full,
            _ => self.over_edges(block, bits, |from| (from != block).then_some(value)),
        };
        let tests = module.inst_users(value).take(if self.has_assumptions { BUDGET } else { 0 });
        for assumption in tests.flat_map(|test| module.inst_users(test)).take(BUDGET) {
            if module.block_of(assumption) == block && module.is_assumption(assumption) {
                range = range.meet(self.given(value, bits, (module.operand(assumption, 0), true), block, 0));
            }
        }
        range = range.meet(module.stated_interval(value, bits));
        self.answers.insert((value, block), range);
        range
    }

    fn over_edges(&mut self, block: BlockId, bits: u32, value_from: impl Fn(BlockId) -> Option<Value>) -> Interval {
        let (mut range, mut has_undef) = (Interval::empty(bits), false);
        for from in self.module.predecessors(block) {
            let Some(value) = value_from(from) else { continue };
            if self.module.is_undef(value) {
                has_undef = true;
                continue;
            }
            let allowed = self.on_edge(value, bits, from, block);
            range =
                range.join(if allowed.is_single() { allowed } else { allowed.meet(self.in_block(value, from, bits)) });
            if range.is_full() {
                break;
            }
        }
        if has_undef && !range.is_single() { Interval::full(bits) } else { range }
    }

    /// What taking an edge says about a value.
    fn on_edge(&mut self, value: Value, bits: u32, from: BlockId, to: BlockId) -> Interval {
        let module = self.module;
        let is_switch = |&last: &InstId| module[last].op == Op::Switch && module.operand(last, 0) == value;
        let switch = match (module.edge_condition(from, to), module.terminator(from).filter(is_switch)) {
            _ if value.is_constant() => return Interval::full(bits),
            (Some(condition), _) => return self.given(value, bits, condition, from, 0),
            (None, None) => return Interval::full(bits),
            (None, Some(switch)) => switch,
        };
        let is_default = module.operand(switch, 1) == to.into();
        let cases = module.switch_cases(switch).filter(|case| (case.1 == to) != is_default);
        let cases = cases.filter_map(|case| Some(Interval::only(bits, module.int_value(case.0)?)));
        match is_default {
            true => cases.fold(Interval::full(bits), |range, case| range.meet(case.complement())),
            false => cases.fold(Interval::empty(bits), Interval::join),
        }
    }

    /// What it says about a value that `condition` is `holds` in `block`.
    fn given(
        &mut self,
        value: Value,
        bits: u32,
        (condition, holds): (Value, bool),
        block: BlockId,
        depth: u32,
    ) -> Interval {
        let (module, full) = (self.module, Interval::full(bits));
        let mut inner = |condition, holds| self.given(value, bits, (condition, holds), block, depth + 1);
        match (module.operation(condition), module.negated(condition), module.connective(condition)) {
            _ if condition == value => Interval::only(1, holds.into()),
            _ if depth == DEPTH => full,
            (_, Some(negated), _) => inner(negated, !holds),
            (_, _, Some((is_and, [a, b]))) if is_and == holds => inner(a, holds).meet(inner(b, holds)),
            (_, _, Some((_, [a, b]))) => inner(a, holds).join(inner(b, holds)),
            (Some((Op::ICmp(predicate), &[left, right])), ..) => {
                let predicate = if holds { predicate } else { predicate.inverse() };
                let offset = |side| match module.operation(side) {
                    _ if side == value => Some(0),
                    Some((Op::Binary(BinaryOp::Add), &[base, offset])) if base == value => module.int_value(offset),
                    _ => None,
                };
                let (offset, predicate, bound) = match (offset(left), offset(right)) {
                    (Some(offset), _) => (offset, predicate, right),
                    (_, Some(offset)) => (offset, predicate.swapped(), left),
                    _ => return full,
                };
                self.in_block(bound, block, bits).allowing(predicate).plus(Interval::only(bits, offset).negated())
            }
            _ => full,
        }
    }

    fn computed(&mut self, inst: InstId, bits: u32) -> Option<Interval> {
        let (module, block, operands) = (self.module, self.module.block_of(inst), self.module.operands(inst));
        let mut of = |index: usize| Some(self.in_block(operands[index], block, module.narrow_bits(operands[index])?));
        match module[inst].op {
            _ if !operands.first().is_some_and(|&first| module.types.is_int(module.type_of(first))) => None,
            Op::Phi => Some(self.over_edges(block, bits, |from| module.incoming_value(inst, from))),
            Op::Select => {
                let arms = [1, 2].map(|arm| {
                    let mut narrowed = |value| {
                        self.in_block(value, block, bits).meet(self.given(
                            value,
                            bits,
                            (operands[0], arm == 1),
                            block,
                            0,
                        ))
                    };
                    // A clamp tests one value twice.
                    match module.operation(operands[arm]) {
                        Some((Op::Select, &[_, a, b])) => narrowed(operands[arm]).meet(narrowed(a).join(narrowed(b))),
                        _ => narrowed(operands[arm]),
                    }
                });
                Some(arms[0].join(arms[1]))
            }
            Op::Cast(CastOp::Trunc) => Some(of(0)?.truncated(bits)),
            Op::Cast(op @ (CastOp::ZExt | CastOp::SExt)) => {
                let (least, greatest) = of(0)?.bounds(op == CastOp::SExt);
                Some(Interval::between(bits, least, greatest))
            }
            Op::Binary(op) => binary(op, module[inst].flags, of(0)?, of(1)?),
            Op::Call(_) => match module.intrinsic_name(inst) {
                "ctpop" => Some(Interval::between(bits, 0, (128 - of(0)?.bounds(false).1.leading_zeros()).into())),
                name => match choosing_predicate(name) {
                    Some(predicate) => {
                        let (a, b) = (of(0)?, of(1)?);
                        Some(a.allowing(predicate).meet(b.allowing(predicate)).meet(a.join(b)))
                    }
                    None => module.limits(inst.into(), false),
                },
            },
            _ => None,
        }
    }
}

fn binary(op: BinaryOp, flags: Flags, a: Interval, b: Interval) -> Option<Interval> {
    use BinaryOp::*;
    let (bits, between) = (a.bits, |least, greatest| Interval::between(a.bits, least, greatest));
    // For an operation that has its extremes where its operands have theirs.
    let by_corners = |signed: bool, apply: fn(i128, i128) -> i128| {
        let ((a, b), (c, d)) = (a.bounds(signed), b.bounds(signed && op != AShr));
        let corners = [apply(a, c), apply(a, d), apply(b, c), apply(b, d)];
        corners.into_iter().fold((i128::MAX, i128::MIN), |(low, high), corner| (low.min(corner), high.max(corner)))
    };
    let exactly = |signed, apply| Some(by_corners(signed, apply)).map(|(least, greatest)| between(least, greatest));
    let ((least, greatest), (least_right, greatest_right)) = (a.bounds(false), b.bounds(false));
    match op {
        _ if a.is_empty() || b.is_empty() => Some(Interval::empty(bits)),
        Add | Sub => {
            let apply = if op == Add { i128::saturating_add } else { i128::saturating_sub };
            let unwrapped = [(Flags::NSW, true), (Flags::NUW, false)].into_iter().filter(|way| flags.contains(way.0));
            Some(unwrapped.fold(a.plus(if op == Add { b } else { b.negated() }), |range, (_, signed)| {
                let ((low, high), (floor, ceiling)) = (by_corners(signed, apply), Interval::full(bits).bounds(signed));
                range.meet(between(low.max(floor), high.min(ceiling)))
            }))
        }
        Mul if greatest.checked_mul(greatest_right).is_none() => exactly(true, i128::saturating_mul),
        Mul => Some(exactly(false, i128::saturating_mul)?.meet(exactly(true, i128::saturating_mul)?)),
        Shl | LShr | AShr if greatest_right >= bits.into() => (op == LShr).then(|| between(0, greatest)),
        Shl if greatest << greatest_right >> bits == 0 => exactly(false, |number, by| number << by),
        LShr | AShr => exactly(op == AShr, |number, by| number >> by),
        UDiv => exactly(false, |number, by| number / by.max(1)),
        SDiv if b.bounds(true).0 > 0 => exactly(true, |number, by| number / by),
        URem if greatest < least_right => Some(a),
        URem => Some(between(0, greatest.min(greatest_right - 1))),
        SRem => {
            let ((low, high), (first, last)) = (a.bounds(true), b.bounds(true));
            let most = first.abs().max(last.abs()) - 1;
            Some(between(low.max(-most).min(0), high.min(most).max(0)))
        }
        And => Some(between(0, greatest.min(greatest_right))),
        Or | Xor => {
            let all = low_bits(128 - (greatest | greatest_right).leading_zeros()).into();
            Some(between(if op == Or { least.max(least_right) } else { 0 }, all))
        }
        _ => None,
    }
}
