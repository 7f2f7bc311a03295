//! Sets of neighbouring integers of up to 64 bits.

use crate::IntPredicate::{self, *};
use crate::{low_bits, sign_extend};

/// `len` numbers from `start` on, going round from the greatest to zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Interval {
    pub(crate) bits: u32,
    start: u64,
    len: u128,
}

impl Interval {
    pub(crate) fn full(bits: u32) -> Interval {
        Interval { bits, start: 0, len: 1 << bits }
    }

    pub(crate) fn empty(bits: u32) -> Interval {
        Interval { bits, start: 0, len: 0 }
    }

    pub(crate) fn only(bits: u32, number: u64) -> Interval {
        Interval::between(bits, number.into(), number.into())
    }

    /// The numbers from `least` to `greatest`, each cut to `bits`.
    pub(crate) fn between(bits: u32, least: i128, greatest: i128) -> Interval {
        match greatest.saturating_sub(least).saturating_add(1) {
            ..=0 => Interval::empty(bits),
            len if len >> bits != 0 => Interval::full(bits),
            len => Interval { bits, start: least as u64 & low_bits(bits), len: len as u128 },
        }
    }

    /// As `range` writes it: without `end`.
    pub(crate) fn until(bits: u32, start: u64, end: u64) -> Interval {
        Interval { bits, start, len: (end.wrapping_sub(start) & low_bits(bits)).into() }
    }

    pub(crate) fn len(self) -> u128 {
        self.len
    }

    pub(crate) fn is_empty(self) -> bool {
        self.len == 0
    }

    pub(crate) fn is_single(self) -> bool {
        self.len == 1
    }

    pub(crate) fn is_full(self) -> bool {
        self.len >> self.bits != 0
    }

    /// How many steps up from the start a number is.
    fn distance_to(self, number: u64) -> u128 {
        (number.wrapping_sub(self.start) & low_bits(self.bits)).into()
    }

    pub(crate) fn contains(self, number: u64) -> bool {
        self.distance_to(number) < self.len
    }

    pub(crate) fn includes(self, other: Interval) -> bool {
        other.is_empty() || self.is_full() || self.distance_to(other.start) + other.len <= self.len
    }

    /// The least and greatest member, of an interval that has some.
    pub(crate) fn bounds(self, signed: bool) -> (i128, i128) {
        let floor = if signed { -(1 << (self.bits - 1)) } else { 0 };
        let ceiling = floor + i128::from(low_bits(self.bits));
        let least = if signed { sign_extend(self.start, self.bits).into() } else { i128::from(self.start) };
        Some((least, least + self.len as i128 - 1)).filter(|bounds| bounds.1 <= ceiling).unwrap_or((floor, ceiling))
    }

    pub(crate) fn complement(self) -> Interval {
        let start = i128::from(self.start);
        Interval::between(self.bits, start + self.len as i128, start + i128::from(low_bits(self.bits)))
    }

    pub(crate) fn negated(self) -> Interval {
        let start = i128::from(self.start);
        Interval::between(self.bits, 1 - start - self.len as i128, -start)
    }

    pub(crate) fn plus(self, other: Interval) -> Interval {
        let start = i128::from(self.start) + i128::from(other.start);
        let len = if self.is_empty() || other.is_empty() { 0 } else { self.len + other.len - 1 };
        Interval::between(self.bits, start, start + len as i128 - 1)
    }

    /// The low `bits` of the members.
    pub(crate) fn truncated(self, bits: u32) -> Interval {
        Interval::between(bits, self.start.into(), i128::from(self.start) + self.len as i128 - 1)
    }

    /// The shortest interval that holds both.
    pub(crate) fn join(self, other: Interval) -> Interval {
        let from = |first: Interval, second: Interval| {
            let len = first.len.max(first.distance_to(second.start) + second.len);
            Interval::between(self.bits, first.start.into(), i128::from(first.start) + len as i128 - 1)
        };
        match () {
            () if self.is_empty() => other,
            () if other.is_empty() => self,
            () => std::cmp::min_by_key(from(self, other), from(other, self), |both| both.len),
        }
    }

    /// The shortest interval that holds what they share.
    pub(crate) fn meet(self, other: Interval) -> Interval {
        self.shared_from_start(other).join(other.shared_from_start(self))
    }

    /// Its first members, as far as `other` has them too.
    fn shared_from_start(self, other: Interval) -> Interval {
        let left = if other.is_full() { other.len } else { other.len.saturating_sub(other.distance_to(self.start)) };
        if self.is_full() { other } else { Interval { len: self.len.min(left), ..self } }
    }

    /// The numbers that stand in the relation to at least one member.
    pub(crate) fn allowing(self, predicate: IntPredicate) -> Interval {
        let ((least, greatest), (floor, ceiling)) =
            (self.bounds(predicate.is_signed()), Interval::full(self.bits).bounds(predicate.is_signed()));
        match predicate {
            _ if self.is_empty() => self,
            Eq => self,
            Ne if self.is_single() => self.complement(),
            Ne => Interval::full(self.bits),
            Ult | Slt => Interval::between(self.bits, floor, greatest - 1),
            Ule | Sle => Interval::between(self.bits, floor, greatest),
            Ugt | Sgt => Interval::between(self.bits, least + 1, ceiling),
            Uge | Sge => Interval::between(self.bits, least, ceiling),
        }
    }

    /// The outcome of comparing a member with one of `other`, if it is the same for all.
    pub(crate) fn compare(self, predicate: IntPredicate, other: Interval) -> Option<bool> {
        let never = |predicate| other.allowing(predicate).complement().includes(self);
        if never(predicate.inverse()) { Some(true) } else { never(predicate).then_some(false) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn operations_on_three_bits_agree_with_those_on_members() {
        let all = || (0..8).flat_map(|start| (0..=8).map(move |len| Interval::between(3, start, start + len - 1)));
        let members = |interval: Interval| (0..8).filter(move |&number| interval.contains(number));
        for (a, b) in all().flat_map(|a| all().map(move |b| (a, b))) {
            let shortest = |wanted: &dyn Fn(u64) -> bool| {
                all().filter(|c| (0..8).all(|number| !wanted(number) || c.contains(number))).map(|c| c.len).min()
            };
            assert_eq!(Some(a.join(b).len), shortest(&|number| a.contains(number) || b.contains(number)));
            assert_eq!(Some(a.meet(b).len), shortest(&|number| a.contains(number) && b.contains(number)));
            assert_eq!(a.includes(b), members(b).all(|number| a.contains(number)));
            for x in members(a) {
                assert!(a.join(b).contains(x) && !a.complement().contains(x));
                assert!(!b.contains(x) || a.meet(b).contains(x));
                for y in members(b) {
                    assert!(a.plus(b.negated()).contains(x.wrapping_sub(y)));
                    assert_ne!(a.compare(Slt, b), Some(sign_extend(x, 3) >= sign_extend(y, 3)));
                    assert_ne!(a.compare(Uge, b), Some(x < y));
                }
            }
        }
    }
}
