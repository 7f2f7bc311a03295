//! Simplifying `select`, and operations on a value that a `select` or phi chooses.

use smallvec::SmallVec;

use super::Query;
use crate::{BinaryOp, Flags, InstId, IntPredicate, Module, Op, TypeId, Value};

/// A phi with more entries is not looked through, so that its users do not each pay for all of them.
const MOST_ENTRIES: usize = 64;

impl Module {
    pub(super) fn simplify_select(
        &mut self,
        [condition, if_true, if_false]: [Value; 3],
        query: Query,
    ) -> Option<Value> {
        let may_replace =
            |undefined, other| self.is_poison(undefined) || (self.is_undef(undefined) && self.is_never_poison(other));
        match () {
            () if self.is_poison(condition) => Some(self.poison(self.type_of(if_true))),
            () if self.is_undef(condition) => Some(if if_false.is_constant() { if_false } else { if_true }),
            () if self.is_one(condition) || if_true == if_false => Some(if_true),
            () if self.is_zero(condition) || may_replace(if_true, if_false) => Some(if_false),
            () if may_replace(if_false, if_true) => Some(if_true),
            () => self
                .simplify_boolean_select(condition, if_true, if_false)
                .or_else(|| self.simplify_equal_arms(condition, if_true, if_false, query))
                .or_else(|| {
                    let (guard, holds) = query.guard(self)?;
                    self.implied(guard, holds, condition).map(|holds| if holds { if_true } else { if_false })
                }),
        }
    }

    fn simplify_boolean_select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Option<Value> {
        let ty = Some(self.type_of(condition)).filter(|&ty| ty == self.type_of(if_true))?;
        // What an arm is whenever it is chosen.
        let value = |arm, is_set: bool| match self.lane_value(arm) {
            _ if arm == condition => Some(is_set),
            None if self.negated(condition) == Some(arm) => Some(!is_set),
            None => {
                let decides = self.connective(arm).filter(|&(is_and, _)| is_and != is_set);
                decides.filter(|(_, parts)| parts.contains(&condition)).map(|_| is_set)
            }
            number => number.map(|number| number == 1),
        };
        match (value(if_true, true)?, value(if_false, false)?) {
            (true, false) => Some(condition),
            (false, true) => self.negated(condition),
            (both, _) => Some(self.const_uint(ty, both.into())),
        }
    }

    /// Under `a == b`, the arm for that case may be the other arm with one of them in place of the other.
    fn simplify_equal_arms(
        &mut self,
        condition: Value,
        if_true: Value,
        if_false: Value,
        query: Query,
    ) -> Option<Value> {
        let (a, b, if_equal, otherwise) = match self.operation(condition)? {
            (Op::ICmp(IntPredicate::Eq), &[a, b]) => (a, b, if_true, if_false),
            (Op::ICmp(IntPredicate::Ne), &[a, b]) => (a, b, if_false, if_true),
            _ => return None,
        };
        [(a, b), (b, a)].into_iter().find_map(|(from, to)| {
            // Equal addresses need not point into the same object.
            let is_plain =
                self.types.is_int(self.type_of(from)) || (self.is_zero(to) && !self.types.is_vector(self.type_of(to)));
            if from.is_constant() || !is_plain {
                return None;
            }
            let exact = self.substituted(otherwise, (from, to), true, query).unwrap_or(otherwise);
            (exact == self.substituted(if_equal, (from, to), false, query).unwrap_or(if_equal)).then_some(otherwise)
        })
    }

    /// What `value` simplifies to with `to` in place of `from`. If `is_exact`, poison must stay poison.
    fn substituted(&mut self, value: Value, (from, to): (Value, Value), is_exact: bool, query: Query) -> Option<Value> {
        if value == from {
            return Some(to);
        }
        let (inst, query) = (value.as_inst()?, query.deeper()?);
        let (op, flags, ty) = (self[inst].op, self[inst].flags, self[inst].ty);
        if !matches!(op, Op::Binary(_) | Op::Cast(_) | Op::ICmp(_) | Op::Select | Op::Gep { .. }) {
            return None;
        }
        let mut operands = SmallVec::<Value, 4>::from(self.operands(inst));
        for operand in &mut operands {
            *operand = self.substituted(*operand, (from, to), is_exact, query).unwrap_or(*operand);
        }
        if operands[..] == *self.operands(inst) || operands.iter().any(|&operand| self.is_undef(operand)) {
            return None;
        }
        match (op, &operands[..]) {
            _ if !is_exact => self.simplify_within(op, flags, ty, &operands, query),
            (Op::Binary(op), _) if op.is_float() => None,
            (Op::Binary(op), &[rest, unit]) if self.is_right_identity(op, unit) => Some(rest),
            (Op::Binary(op), &[unit, rest]) if op.is_commutative() && self.is_right_identity(op, unit) => Some(rest),
            (Op::Binary(BinaryOp::And | BinaryOp::Or), &[a, b]) if a == b && flags.is_empty() => Some(a),
            (Op::Binary(BinaryOp::Sub | BinaryOp::Xor), &[a, b]) if [a, b] == [to; 2] => Some(self.const_zero(ty)),
            _ => flags.is_empty().then(|| self.fold(op, flags, ty, &operands))?,
        }
    }

    /// Simplifies an operation on a `select` or phi whose every choice gives the same result.
    pub(super) fn simplify_each_choice(
        &mut self,
        op: Op,
        ty: TypeId,
        operands: [Value; 2],
        query: Query,
    ) -> Option<Value> {
        let query = query.deeper()?;
        let find = |module: &Module, wanted: Op| {
            (0..2).find_map(|side| Some((side, operands[side].as_inst().filter(|&inst| module[inst].op == wanted)?)))
        };
        let with = |module: &mut Module, side: usize, choice, query| {
            let mut operands = operands;
            operands[side] = choice;
            module.simplify_within(op, Flags::NONE, ty, &operands, query)
        };
        if let Some((side, select)) = find(self, Op::Select) {
            let arms = [1, 2].map(|arm| self.operand(select, arm));
            if let [Some(a), Some(b)] = arms.map(|arm| with(self, side, arm, query))
                && let Some(result) = self.chosen_result(select, op, [a, b])
            {
                return Some(result);
            }
        }
        let (side, phi) = find(self, Op::Phi).filter(|&(_, phi)| self.operands(phi).len() <= MOST_ENTRIES)?;
        if !operands[1 - side].as_inst().is_none_or(|other| self.is_in_entry(other)) {
            return None;
        }
        let mut common = None;
        for (entry, from) in self.incoming(phi).filter(|entry| entry.0 != phi.into()).collect::<Vec<_>>() {
            let result = with(self, side, entry, Query { at: self.terminator(from), ..query })?;
            common = Some(common.is_none_or(|common| common == result).then_some(result)?);
        }
        common
    }

    /// The value that stands for a choice between `results` by the condition of `select`.
    fn chosen_result(&self, select: InstId, op: Op, results: [Value; 2]) -> Option<Value> {
        let (condition, [a, b]) = (self.operand(select, 0), results);
        let is_boolean = self.type_of(condition) == self.type_of(a) && !matches!(op, Op::Binary(_));
        match () {
            () if a == b || self.is_undef(b) => Some(a),
            () if self.is_undef(a) => Some(b),
            () if self.operands(select)[1..] == results => Some(select.into()),
            () if is_boolean && self.is_one(a) && self.is_zero(b) => Some(condition),
            () => (is_boolean && self.is_zero(a) && self.is_one(b)).then(|| self.negated(condition))?,
        }
    }
}
