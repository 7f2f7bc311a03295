//! The values that an integer can have at a place, from its definition and from the branches that lead there.

use num_bigint::BigInt;

use crate::ir::*;

/// How many definitions and blocks one query looks at.
const BUDGET: u32 = 200;

/// Signed bounds, both included. It is empty if they cross.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Interval(i128, i128);

impl Interval {
    const EMPTY: Interval = Interval(i128::MAX, i128::MIN);

    fn full(bits: u32) -> Interval {
        Interval(-(1 << (bits - 1)), (1 << (bits - 1)) - 1)
    }

    /// What is left of it from `low` up to, but without, `end`, going round if need be.
    fn within(self, low: i128, end: i128, bits: u32) -> Interval {
        let signed = |value: i128| i128::from(sign_extend(value as u64, bits));
        let (low, high) = (signed(low), signed(end - 1));
        match low <= high {
            true => self.meet(Interval(low, high)),
            false => self.meet(Interval(low, i128::MAX)).join(self.meet(Interval(i128::MIN, high))),
        }
    }

    fn is_empty(self) -> bool {
        self.0 > self.1
    }

    fn meet(self, other: Interval) -> Interval {
        Interval(self.0.max(other.0), self.1.min(other.1))
    }

    fn join(self, other: Interval) -> Interval {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => Interval(self.0.min(other.0), self.1.max(other.1)),
        }
    }

    fn without(self, value: i128) -> Interval {
        Interval(self.0 + i128::from(self.0 == value), self.1 - i128::from(self.1 == value))
    }
}

struct Query<'m> {
    module: &'m Module,
    budget: u32,
    has_assumptions: bool,
    /// The blocks on the path being walked back, so that a loop adds nothing.
    path: Vec<BlockId>,
}

impl Module {
    /// The least and greatest signed value that an integer can have where `user` is; as in LLVM, 0 and -1 if it has none.
    pub fn signed_range(&self, value: Value, user: InstId) -> (BigInt, BigInt) {
        let bits = self.types.scalar_bits(self.type_of(value));
        let has_assumptions = self.find_function("llvm.assume").is_some();
        let mut query = Query { module: self, budget: BUDGET, has_assumptions, path: Vec::new() };
        let is_known = bits <= 64 && !self.is_undef(value);
        match is_known.then(|| query.in_block(value, self.block_of(user)).meet(query.by_bits(value))) {
            Some(found) if found.is_empty() => (0.into(), (-1).into()),
            Some(Interval(low, high)) => (low.into(), high.into()),
            None => {
                let half = BigInt::from(1) << (bits - 1);
                (-&half, half - 1)
            }
        }
    }
}

impl Query<'_> {
    fn bits(&self, value: Value) -> u32 {
        self.module.types.int_bits(self.module.type_of(value)).filter(|&bits| bits <= 64).unwrap_or(0)
    }

    fn in_block(&mut self, value: Value, block: BlockId) -> Interval {
        let (module, bits) = (self.module, self.bits(value));
        if let Some(constant) = module.signed_value(value) {
            return Interval(constant.into(), constant.into());
        }
        if module.is_undef(value) {
            return Interval::EMPTY;
        }
        if bits == 0 || self.budget == 0 {
            return Interval::full(if bits == 0 { 127 } else { bits });
        }
        self.budget -= 1;
        let is_home =
            value.as_inst().map_or(module.previous_block(block).is_none(), |inst| module.block_of(inst) == block);
        let mut range = if is_home { self.by_definition(value, block) } else { self.over_edges(block, |_| value) };
        let tests = module.inst_users(value).take(if self.has_assumptions { BUDGET as usize } else { 0 });
        for assumption in tests.flat_map(|test| module.inst_users(test)).take(BUDGET as usize) {
            if module.block_of(assumption) == block && module.intrinsic_name(assumption) == "assume" {
                range = self.given(value, range, module.operand(assumption, 0), true);
            }
        }
        range.meet(Interval::full(bits))
    }

    fn over_edges(&mut self, block: BlockId, value_from: impl Fn(BlockId) -> Value) -> Interval {
        if self.path.contains(&block) {
            return Interval::full(127);
        }
        self.path.push(block);
        let range = self
            .module
            .predecessors(block)
            .fold(Interval::EMPTY, |range, from| range.join(self.on_edge(value_from(from), from, block)));
        self.path.pop();
        range
    }

    fn on_edge(&mut self, value: Value, from: BlockId, to: BlockId) -> Interval {
        let (module, range) = (self.module, self.in_block(value, from));
        let Some(terminator) = module.terminator(from) else { return range };
        if let Some((condition, if_true, if_false)) = module.conditional_branch(terminator) {
            return if if_true == if_false { range } else { self.given(value, range, condition, to == if_true) };
        }
        if module[terminator].op != Op::Switch || module.operand(terminator, 0) != value {
            return range;
        }
        let cases = module
            .switch_cases(terminator)
            .filter_map(|(case, target)| Some((i128::from(module.signed_value(case)?), target)));
        if module.operand(terminator, 1) != to.into() {
            return range.meet(
                cases
                    .filter(|case| case.1 == to)
                    .fold(Interval::EMPTY, |range, (case, _)| range.join(Interval(case, case))),
            );
        }
        let mut others: Vec<i128> = cases.filter(|case| case.1 != to).map(|case| case.0).collect();
        lowgate_base::sort_unstable(&mut others);
        others.iter().chain(others.iter().rev()).fold(range, |range, &case| range.without(case))
    }

    /// Narrows `range` by the knowledge that `condition` is `holds`.
    fn given(&mut self, value: Value, range: Interval, condition: Value, holds: bool) -> Interval {
        use IntPredicate::*;
        let (module, bits) = (self.module, self.bits(value));
        self.budget = self.budget.saturating_sub(1);
        let (predicate, left, right) = match module.operation(condition) {
            _ if self.budget == 0 || bits == 0 => return range,
            Some((Op::Binary(op @ (BinaryOp::And | BinaryOp::Or)), &[a, b])) if (op == BinaryOp::And) == holds => {
                let range = self.given(value, range, a, holds);
                return self.given(value, range, b, holds);
            }
            Some((Op::Binary(BinaryOp::And | BinaryOp::Or), &[a, b])) => {
                return self.given(value, range, a, holds).join(self.given(value, range, b, holds));
            }
            Some((Op::ICmp(predicate), &[left, right])) if left.is_constant() => (predicate.swapped(), right, left),
            Some((Op::ICmp(predicate), &[left, right])) => (predicate, left, right),
            _ => return range,
        };
        let offset = match module.operation(left) {
            _ if left == value => Some(0),
            Some((Op::Binary(BinaryOp::Add), &[base, offset])) if base == value => module.signed_value(offset),
            _ => None,
        };
        let (Some(offset), Some(bound)) = (offset.map(i128::from), module.signed_value(right).map(i128::from)) else {
            return range;
        };
        let least = Interval::full(bits).0;
        let (low, end) = match if holds { predicate } else { predicate.inverse() } {
            Ne => return range.without(bound - offset),
            Eq => (bound, bound + 1),
            Ult => (0, bound),
            Ule => (0, bound + 1),
            Ugt => (bound + 1, 0),
            Uge => (bound, 0),
            Slt => (least, bound),
            Sle => (least, bound + 1),
            Sgt => (bound + 1, least),
            Sge => (bound, least),
        };
        range.meet(Interval::full(bits)).within(low - offset, end - offset, bits)
    }

    fn by_bits(&self, value: Value) -> Interval {
        let (known, bits) = (self.module.known_bits(value), self.bits(value));
        let (sign, possible) = (1 << (bits - 1), !known.zeros & low_bits(bits));
        Interval(
            sign_extend(known.ones | (possible & sign), bits).into(),
            sign_extend(possible & (!sign | known.ones), bits).into(),
        )
    }

    fn by_definition(&mut self, value: Value, block: BlockId) -> Interval {
        let bits = self.bits(value);
        let computed = value
            .as_inst()
            .and_then(|inst| self.computed(inst, block))
            .filter(|computed| computed.meet(Interval::full(bits)) == *computed);
        [self.declared(value), computed].into_iter().flatten().fold(self.by_bits(value), Interval::meet)
    }

    /// From a `range` attribute or attachment.
    fn declared(&self, value: Value) -> Option<Interval> {
        let module = self.module;
        let between = |low, end| {
            Some(Interval::full(self.bits(value)).within(
                module.signed_value(low)?.into(),
                module.signed_value(end)?.into(),
                self.bits(value),
            ))
        };
        let attr = match value {
            Value::Arg(arg) => module.arg_attr(arg, AttrKind::Range),
            _ => module.call_attr(value.as_inst()?, Place::Return, AttrKind::Range),
        };
        if let Some(Attr::Range(low, end)) = attr {
            return between(low.into(), end.into());
        }
        let bounds: Vec<Value> = module
            .node_operands(module.attachment(value.as_inst()?, MdKind::RANGE)?)
            .filter_map(Metadata::as_value)
            .collect();
        bounds.chunks_exact(2).try_fold(Interval::EMPTY, |range, pair| Some(range.join(between(pair[0], pair[1])?)))
    }

    fn counts_up_from_zero(&self, phi: InstId) -> bool {
        let module = self.module;
        let is_natural = |value| module.signed_value(value).is_some_and(|value| value >= 0);
        let is_step = |value| {
            matches!(module.operation(value), Some((Op::Binary(BinaryOp::Add), &[from, by])) if from == phi.into() && is_natural(by))
                && module.flags_of(value).contains(Flags::NSW)
        };
        matches!(*module.operands(phi), [a, b] if (is_natural(a) && is_step(b)) || (is_natural(b) && is_step(a)))
    }

    /// The exact bounds of the result, which count only if they did not wrap.
    fn computed(&mut self, inst: InstId, block: BlockId) -> Option<Interval> {
        let (module, operands) = (self.module, self.module.operands(inst));
        match module[inst].op {
            Op::Phi if self.counts_up_from_zero(inst) => Some(Interval(0, Interval::full(self.bits(inst.into())).1)),
            Op::Call(_) if module.intrinsic_name(inst) == "ctpop" => {
                let Interval(low, high) = self.in_block(operands[0], block);
                Some(Interval(0, if low < 0 { self.bits(inst.into()) } else { 128 - high.leading_zeros() }.into()))
            }
            Op::Phi => Some(self.over_edges(block, |from| module.incoming_value(inst, from).unwrap_or(inst.into()))),
            Op::Select => {
                let mut arm = |index: usize| {
                    let mut narrowed = |value| {
                        let range = self.in_block(value, block);
                        self.given(value, range, operands[0], index == 1)
                    };
                    let whole = narrowed(operands[index]);
                    // A clamp tests one value twice.
                    match module.operation(operands[index]) {
                        Some((Op::Select, &[_, a, b])) => whole.meet(narrowed(a).join(narrowed(b))),
                        _ => whole,
                    }
                };
                Some(arm(1).join(arm(2)))
            }
            Op::Cast(CastOp::SExt | CastOp::Trunc) => Some(self.in_block(operands[0], block)),
            Op::Cast(CastOp::ZExt) => Some(self.in_block(operands[0], block)).filter(|range| range.0 >= 0),
            Op::Binary(op) => {
                let (a, b) = (self.in_block(operands[0], block), self.in_block(operands[1], block));
                match op {
                    _ if a.is_empty() || b.is_empty() => None,
                    BinaryOp::Add => Some(Interval(a.0 + b.0, a.1 + b.1)),
                    BinaryOp::Sub => Some(Interval(a.0 - b.1, a.1 - b.0)),
                    BinaryOp::URem if b.0 > 0 => Some(Interval(0, b.1 - 1)),
                    BinaryOp::SRem if b.0 > 0 => Some(Interval(if a.0 < 0 { 1 - b.1 } else { 0 }, b.1 - 1)),
                    BinaryOp::And if a.0.max(b.0) >= 0 => {
                        Some(Interval(0, [a, b].iter().filter(|side| side.0 >= 0).map(|side| side.1).min()?))
                    }
                    BinaryOp::Mul if a.0 >= 0 && b.0 >= 0 => Some(Interval(a.0 * b.0, a.1 * b.1)),
                    BinaryOp::UDiv | BinaryOp::SDiv if a.0 >= 0 && b.0 > 0 => Some(Interval(a.0 / b.1, a.1 / b.0)),
                    _ => None,
                }
            }
            _ => None,
        }
    }
}
