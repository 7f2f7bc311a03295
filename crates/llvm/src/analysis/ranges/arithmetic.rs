//! The results of an operation on intervals.

use super::Interval;
use crate::BinaryOp::{self, *};
use crate::analysis::KnownBits;
use crate::{CastOp, Flags, IntPredicate};

impl Interval {
    pub(super) fn cast(self, op: CastOp, bits: u32) -> Interval {
        match op {
            CastOp::Trunc => self.truncated(bits),
            CastOp::ZExt | CastOp::SExt if self.is_empty() => Interval::empty(bits),
            CastOp::ZExt | CastOp::SExt => {
                let (least, greatest) = self.bounds(op == CastOp::SExt);
                Interval::between(bits, least, greatest)
            }
            _ => Interval::full(bits),
        }
    }
}

/// A minimum or maximum, whose result stands in this relation to both.
pub(super) fn chosen(predicate: IntPredicate, a: Interval, b: Interval) -> Interval {
    let ((low, high), (other_low, other_high)) = (a.bounds(predicate.is_signed()), b.bounds(predicate.is_signed()));
    let pick = if matches!(predicate, IntPredicate::Ule | IntPredicate::Sle) { i128::min } else { i128::max };
    match a.is_empty() || b.is_empty() {
        true => Interval::empty(a.bits),
        false => Interval::between(a.bits, pick(low, other_low), pick(high, other_high)).meet(a.join(b)),
    }
}

pub(super) fn binary(op: BinaryOp, flags: Flags, a: Interval, b: Interval) -> Interval {
    let (bits, full, between) =
        (a.bits, Interval::full(a.bits), |least, greatest| Interval::between(a.bits, least, greatest));
    // For an operation that has its extremes where its operands have theirs.
    let by_corners = |signed: bool, apply: fn(i128, i128) -> i128| {
        let ((a, b), (c, d)) = (a.bounds(signed), b.bounds(signed && !matches!(op, Shl | AShr)));
        let corners = [apply(a, c), apply(a, d), apply(b, c), apply(b, d)];
        corners.into_iter().fold((i128::MAX, i128::MIN), |(low, high), corner| (low.min(corner), high.max(corner)))
    };
    let exactly = |signed, apply| {
        let (least, greatest) = by_corners(signed, apply);
        between(least, greatest)
    };
    let unless_wrapping = |range: Interval, apply| {
        let ways = [(Flags::NSW, true), (Flags::NUW, false)].into_iter().filter(|way| flags.contains(way.0));
        ways.fold(range, |range, (_, signed)| {
            let ((low, high), (floor, ceiling)) = (by_corners(signed, apply), full.bounds(signed));
            range.meet(between(low.max(floor), high.min(ceiling)))
        })
    };
    let shifted_left = |number: i128, by: i128| number.saturating_mul(1 << by.min(64));
    let ((least, greatest), (least_right, greatest_right)) = (a.bounds(false), b.bounds(false));
    let by_bits = || KnownBits::within(a).combined(op, flags, KnownBits::within(b), bits).interval(bits);
    match op {
        _ if a.is_empty() || b.is_empty() || (op.is_division() && greatest_right == 0) => Interval::empty(bits),
        Add => unless_wrapping(a.plus(b), i128::saturating_add),
        Sub => unless_wrapping(a.plus(b.negated()), i128::saturating_sub),
        Mul if b.is_single() && least_right == 1 => a,
        Mul => {
            let unsigned = greatest.checked_mul(greatest_right).map_or(full, |_| exactly(false, i128::saturating_mul));
            let product = std::cmp::min_by_key(exactly(true, i128::saturating_mul), unsigned, |range| range.len());
            unless_wrapping(product, i128::saturating_mul)
        }
        Shl if b.is_single() && least_right >= bits.into() => Interval::empty(bits),
        Shl if flags.contains(Flags::NSW) || flags.contains(Flags::NUW) => unless_wrapping(full, shifted_left),
        Shl if b.is_single() && (least ^ greatest) >> (i128::from(bits) - least_right) != 0 => {
            between(0, (1 << bits) - (1 << least_right))
        }
        Shl if b.is_single() => between(
            (least << least_right) as u64 as i128,
            ((least << least_right) as u64 as i128) + ((greatest - least) << least_right),
        ),
        Shl if shifted_left(greatest, greatest_right) >> bits == 0 => exactly(false, shifted_left),
        LShr | AShr => exactly(op == AShr, |number, by| number >> by.min(64)),
        UDiv => exactly(false, |number, by| number / by.max(1)),
        SDiv => {
            let ((low, high), (floor, ceiling)) = (a.bounds(true), full.bounds(true));
            let divisors = [(floor, -1), (1, ceiling)].into_iter().flat_map(|(least, greatest)| {
                let part = Some(b.meet(between(least, greatest))).filter(|part| !part.is_empty());
                let ends = part.map(|part| <[i128; 2]>::from(part.bounds(true)));
                ends.into_iter().flatten().map(move |end| end.clamp(least, greatest))
            });
            let quotients = divisors.flat_map(|by| [low / by, high / by]).map(|quotient| quotient.min(ceiling));
            let (least, greatest) =
                quotients.fold((i128::MAX, i128::MIN), |(low, high), found| (low.min(found), high.max(found)));
            between(least, greatest)
        }
        URem | SRem if a.is_single() && b.is_single() => exactly(op == SRem, |number, by| number % by),
        URem if greatest < least_right => a,
        URem => between(0, greatest.min(greatest_right - 1)),
        SRem => {
            let ((low, high), (first, last)) = (a.bounds(true), b.bounds(true));
            let (nearest, most) = (first.max(-last).max(1), first.abs().max(last.abs()) - 1);
            let is_kept = (low >= 0 || high < 0) && low.abs().max(high.abs()) < nearest;
            if is_kept { a } else { between(low.max(-most).min(0), high.min(most).max(0)) }
        }
        And => by_bits().meet(between(0, greatest.min(greatest_right))),
        Or => by_bits().meet(between(least.max(least_right), full.bounds(false).1)),
        Xor => {
            // Flipping bits that are all set subtracts them.
            let is_within = |part, whole| KnownBits::within(part).greatest(bits) & !KnownBits::within(whole).ones == 0;
            let differences = [(a, b), (b, a)].into_iter().filter(|&(part, whole)| is_within(part, whole));
            differences.fold(by_bits(), |range, (part, whole)| range.meet(whole.plus(part.negated())))
        }
        _ => full,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sign_extend;

    /// `None` is poison or undefined behaviour.
    fn evaluate(op: BinaryOp, flags: Flags, x: u64, y: u64) -> Option<u64> {
        let apply = |x: i64, y: i64| match op {
            Add => Some(x + y),
            Sub => Some(x - y),
            Mul => Some(x * y),
            Shl => (0..3).contains(&y).then(|| x << y),
            LShr | AShr => (0..3).contains(&y).then(|| x >> y),
            UDiv | SDiv => x.checked_div(y).filter(|&quotient| quotient != 4 || op == UDiv),
            URem | SRem => x.checked_rem(y),
            And => Some(x & y),
            Or => Some(x | y),
            _ => Some(x ^ y),
        };
        let (signed, unsigned) = (apply(sign_extend(x, 3), sign_extend(y, 3)), apply(x as i64, y as i64));
        let wraps = (flags == Flags::NSW && !(-4..4).contains(&signed?))
            || (flags == Flags::NUW && !(0..8).contains(&unsigned?));
        (if matches!(op, AShr | SDiv | SRem) { signed } else { unsigned })
            .filter(|_| !wraps)
            .map(|number| number as u64)
    }

    #[test]
    fn every_result_on_three_bits_is_in_the_interval() {
        let all = || (0..8).flat_map(|start| (1..=8).map(move |len| Interval::between(3, start, start + len - 1)));
        let plain = [Add, Sub, Mul, Shl, LShr, AShr, UDiv, SDiv, URem, SRem, And, Or, Xor].map(|op| (op, Flags::NONE));
        let flagged = [Add, Sub, Mul, Shl].into_iter().flat_map(|op| [(op, Flags::NSW), (op, Flags::NUW)]);
        for (op, flags) in plain.into_iter().chain(flagged) {
            for (a, b) in all().flat_map(|a| all().map(move |b| (a, b))) {
                let found = binary(op, flags, a, b);
                let pairs = (0..64).map(|both| (both / 8, both % 8)).filter(|&(x, y)| a.contains(x) && b.contains(y));
                let mut results = pairs.filter_map(|(x, y)| evaluate(op, flags, x, y));
                assert!(results.all(|result| found.contains(result)), "{op:?} {flags:?} {a:?} {b:?}: {found:?}");
            }
        }
    }
}
