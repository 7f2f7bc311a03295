//! Pointers as sums of a base and scaled indices, and whether two accesses from one base can overlap.

use lowgate_base::IndexMap;

use super::Interval;
use crate::ir::*;

/// How many offsets, casts and operations on an index are looked through.
const SEARCH_DEPTH: usize = 6;

/// An integer, and whether it is widened with its sign.
type Index = (Value, bool);

/// The variable part of an address.
pub(super) type Scales = Vec<(Index, i64)>;

/// A pointer as a base, a constant offset, and a scale for each variable index.
pub(super) struct Address {
    pub(super) base: Value,
    offset: i64,
    scales: IndexMap<Index, i64>,
    /// Whether no step from the base wraps as a signed number.
    is_exact: bool,
}

impl Module {
    pub(super) fn address(&self, pointer: Value) -> Address {
        let mut address = Address { base: pointer, offset: 0, scales: IndexMap::default(), is_exact: true };
        for _ in 0..SEARCH_DEPTH {
            address.base = self.strip_pointer_casts(address.base);
            let Some((Op::Gep { source }, [base, indices @ ..])) = self.operation(address.base) else { break };
            if self.is_scalable(source) {
                break;
            }
            address.is_exact &= self.flags_of(address.base).contains(Flags::NUSW);
            for step in self.gep_steps(source, indices) {
                match step {
                    GepStep::Field { offset } => address.offset = address.offset.wrapping_add_unsigned(offset),
                    GepStep::Scaled { index, stride } => self.add_index(&mut address, index, stride as i64),
                }
            }
            address.base = *base;
        }
        address
    }

    fn add_index(&self, address: &mut Address, mut index: Value, mut stride: i64) {
        let mut signed = true;
        let number =
            |value, signed| if signed { self.signed_value(value) } else { self.int_value(value).map(|n| n as i64) };
        for _ in 0..SEARCH_DEPTH {
            let flags = self.flags_of(index);
            let cannot_wrap =
                flags.contains(Flags::DISJOINT) || flags.contains(if signed { Flags::NSW } else { Flags::NUW });
            index = match self.operation(index) {
                Some((Op::Cast(CastOp::SExt), &[source])) if signed => source,
                Some((Op::Cast(CastOp::ZExt), &[source])) => {
                    signed &= flags.contains(Flags::NNEG);
                    source
                }
                Some((Op::Binary(op), &[inner, constant])) if cannot_wrap || self.narrow_bits(index) == Some(64) => {
                    match (op, number(constant, signed)) {
                        (BinaryOp::Or, _) if !cannot_wrap => break,
                        (BinaryOp::Add | BinaryOp::Or, Some(term)) => {
                            address.offset = address.offset.wrapping_add(term.wrapping_mul(stride))
                        }
                        (BinaryOp::Sub, Some(term)) => {
                            address.offset = address.offset.wrapping_sub(term.wrapping_mul(stride))
                        }
                        (BinaryOp::Mul, Some(factor)) => stride = stride.wrapping_mul(factor),
                        (BinaryOp::Shl, Some(shift @ 0..64)) => stride <<= shift,
                        _ => break,
                    }
                    address.is_exact &= cannot_wrap;
                    inner
                }
                _ => break,
            };
        }
        match number(index, signed) {
            Some(constant) => address.offset = address.offset.wrapping_add(constant.wrapping_mul(stride)),
            None => address.add_scale((index, signed), stride),
        }
    }

    /// Whether `size` bytes at `first` may overlap `other_size` bytes at `second`, which has the same base.
    pub(super) fn may_overlap(&self, (mut first, size): (Address, u64), (second, other_size): (Address, u64)) -> bool {
        let is_exact =
            first.is_exact && second.is_exact && !second.scales.keys().any(|index| first.scales.contains_key(index));
        second.scales.iter().for_each(|(&index, scale)| first.add_scale(index, scale.wrapping_neg()));
        first.scales.retain(|_, scale| *scale != 0);
        let offset = i128::from(first.offset.wrapping_sub(second.offset));
        // The variable parts move the addresses apart by a multiple of this. Wrapping leaves only its powers of two.
        let steps = first
            .scales
            .values()
            .map(|scale| if is_exact { scale.unsigned_abs() } else { 1 << scale.trailing_zeros() });
        let period = steps.reduce(common_divisor).map_or(1 << 64, i128::from);
        let distance = offset.rem_euclid(period);
        if distance >= other_size.into() && period - distance >= size.into() {
            return false;
        }
        let needed = offset.unsigned_abs() + u128::from(size.max(other_size));
        if self.least_distance(&first.scales).is_some_and(|distance| distance >= needed) {
            return false;
        }
        let moves = first.scales.iter().map(|(&index, &scale)| self.scaled_interval(index, scale, is_exact));
        let touched = moves.fold(Interval::between(64, offset, offset + i128::from(size) - 1), Interval::plus);
        !touched.meet(Interval::between(64, 0, i128::from(other_size) - 1)).is_empty()
    }

    /// How far apart `x + a` and `x + b` keep two addresses, even where the sums wrap.
    fn least_distance(&self, scales: &IndexMap<Index, i64>) -> Option<u128> {
        let ((&(a, signed), &scale), (&(b, other_signed), &other_scale)) = (scales.get_index(0)?, scales.get_index(1)?);
        let split = |index| match self.operation(index) {
            Some((Op::Binary(BinaryOp::Add), &[rest, term])) => {
                self.int_value(term).map_or((index, 0), |term| (rest, term))
            }
            _ => (index, 0),
        };
        let ((a, term), (b, other_term), bits) = (split(a), split(b), self.narrow_bits(a).filter(|&bits| bits <= 32)?);
        let steps = sign_extend(term.wrapping_sub(other_term), bits).unsigned_abs();
        (scales.len() == 2 && (a, signed, scale) == (b, other_signed, other_scale.wrapping_neg()))
            .then(|| u128::from(steps) * u128::from(scale.unsigned_abs()))
    }

    fn scaled_interval(&self, (index, signed): Index, scale: i64, is_exact: bool) -> Interval {
        let Some(limits) = self.limits(index, false) else { return Interval::full(64) };
        let (least, greatest) = limits.meet(self.known_bits(index).interval(limits.bits)).bounds(signed);
        let ends = [least, greatest].map(|end| end.saturating_mul(scale.into()));
        let [a, b] = if is_exact { ends.map(|end| end.clamp(i64::MIN.into(), i64::MAX.into())) } else { ends };
        Interval::between(64, a.min(b), a.max(b))
    }
}

impl Address {
    pub(super) fn scales(&self) -> Scales {
        self.scales.iter().map(|(&index, &scale)| (index, scale)).collect()
    }

    /// The constant offset, if it is far from wrapping round.
    pub(super) fn small_offset(&self) -> Option<i64> {
        (self.offset.unsigned_abs() < 1 << 62).then_some(self.offset)
    }

    fn add_scale(&mut self, index: Index, scale: i64) {
        let sum = self.scales.entry(index).or_default();
        *sum = sum.wrapping_add(scale);
    }
}

fn common_divisor(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}
