//! Simplifying `and`, `or` and `xor`.

use crate::BinaryOp::{self, *};
use crate::{Module, Value, low_bits};

/// How many operations deep each operand of a formula is read, and how many unknowns it may then have.
const FORMULA_DEPTH: u32 = 3;
const UNKNOWNS: [u8; 2] = [0b1100, 0b1010];
const ALWAYS: u8 = 0b1111;

/// The parts of a formula over two unknowns, each with its truth table.
#[derive(Default)]
struct Formula {
    unknowns: usize,
    parts: smallvec::SmallVec<(Value, u8), 8>,
}

impl Formula {
    fn read(&mut self, module: &Module, value: Value, depth: u32) -> Option<u8> {
        if let Some(known) = self.parts.iter().find(|part| part.0 == value) {
            return Some(known.1);
        }
        let table = match module.operation(value) {
            _ if module.is_all_ones(value) => return Some(ALWAYS),
            _ if module.is_undef(value) => return None,
            Some((crate::Op::Binary(op @ (And | Or | Xor)), &[a, b])) if depth > 0 => {
                combine(op, self.read(module, a, depth - 1)?, self.read(module, b, depth - 1)?)
            }
            _ => {
                self.unknowns += 1;
                *UNKNOWNS.get(self.unknowns - 1)?
            }
        };
        self.parts.push((value, table));
        Some(table)
    }
}

fn combine(op: BinaryOp, a: u8, b: u8) -> u8 {
    match op {
        And => a & b,
        Or => a | b,
        _ => a ^ b,
    }
}

impl Module {
    pub(super) fn are_complements(&self, left: Value, right: Value) -> bool {
        self.negated(left) == Some(right) || self.negated(right) == Some(left)
    }

    pub(super) fn simplify_logic(&mut self, op: BinaryOp, left: Value, right: Value) -> Option<Value> {
        let ty = self.type_of(left);
        match op {
            And if self.is_undef(right) || self.is_zero(right) => Some(self.const_zero(ty)),
            Or if self.is_undef(right) || self.is_all_ones(right) => Some(self.const_int(ty, -1)),
            _ => (0..=FORMULA_DEPTH)
                .find_map(|depth| self.simplify_formula(op, left, right, depth))
                .or_else(|| (op == And).then(|| self.simplify_mask(left, right))?)
                .or_else(|| (op != Xor).then(|| self.simplify_conditions(op == And, left, right))?),
        }
    }

    /// Finds a constant, or a part of the operands, with the same truth table as the whole.
    fn simplify_formula(&mut self, op: BinaryOp, left: Value, right: Value, depth: u32) -> Option<Value> {
        let mut formula = Formula::default();
        match combine(op, formula.read(self, left, depth)?, formula.read(self, right, depth)?) {
            0 => Some(self.const_zero(self.type_of(left))),
            ALWAYS => Some(self.const_int(self.type_of(left), -1)),
            table => formula.parts.iter().rfind(|part| part.1 == table).map(|part| part.0),
        }
    }

    fn simplify_mask(&self, value: Value, mask: Value) -> Option<Value> {
        let (mask, bits) = (self.lane_value(mask)?, self.narrow_bits(value)?);
        let amount = |op| self.lane_value(self.binary_operands(value, op)?[1]).filter(|&amount| amount < bits.into());
        let kept = amount(Shl).map(|by| low_bits(bits) >> by << by).or(amount(LShr).map(|by| low_bits(bits) >> by));
        if kept.is_some_and(|kept| kept & !mask == 0) {
            return Some(value);
        }
        let (high, amount, low) = self.packed_halves(value)?;
        let spread = |part| low_bits(self.known_bits(part).greatest(bits).bit_width());
        let (low_bits, high_bits) =
            (spread(low), spread(self.binary_operands(high, Shl)?[0]) << amount & low_bits(bits));
        let only = |wanted: u64, other: u64| wanted & !mask == 0 && other & mask == 0;
        if only(low_bits, high_bits) { Some(low) } else { only(high_bits, low_bits).then_some(high) }
    }

    /// Where one condition decides the other, one of them or a constant will do.
    fn simplify_conditions(&mut self, is_and: bool, left: Value, right: Value) -> Option<Value> {
        let ty = (self.narrow_bits(left) == Some(1)).then_some(self.type_of(left))?;
        [(left, right), (right, left)].into_iter().find_map(|(first, second)| {
            let agrees = self.implied(first, is_and, second)? == is_and;
            Some(if agrees { first } else { self.const_uint(ty, (!is_and).into()) })
        })
    }
}
