//! Which bits of an integer are the same on every run.

use super::Interval;
use crate::BinaryOp::{self, *};
use crate::{CastOp, Flags, InstId, Module, Op, Value, low_bits, sign_extend};

/// As deep as LLVM looks.
pub(super) const DEPTH: u32 = 6;
pub(super) const MOST_ENTRIES: usize = 32;

/// For a vector, what holds in every lane. Nothing is known of an integer wider than 64 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KnownBits {
    pub zeros: u64,
    pub ones: u64,
}

impl KnownBits {
    fn of(number: u64) -> KnownBits {
        KnownBits { zeros: !number, ones: number }
    }

    fn low_zeros(count: u32) -> KnownBits {
        KnownBits { zeros: low_bits(count.min(64)), ones: 0 }
    }

    /// The bits that all members share.
    pub(super) fn within(interval: Interval) -> KnownBits {
        let (least, greatest) = interval.bounds(false);
        let shared = !low_bits(((least ^ greatest) as u64).bit_width());
        KnownBits::of(least as u64).map(|known| if interval.is_empty() { 0 } else { known & shared })
    }

    fn at_most(bits: u32, greatest: u64) -> KnownBits {
        KnownBits::within(Interval::between(bits, 0, greatest.into()))
    }

    fn map(self, f: impl Fn(u64) -> u64) -> KnownBits {
        KnownBits { zeros: f(self.zeros), ones: f(self.ones) }
    }

    fn inverted(self) -> KnownBits {
        KnownBits { zeros: self.ones, ones: self.zeros }
    }

    fn shared_with(self, other: KnownBits) -> KnownBits {
        KnownBits { zeros: self.zeros & other.zeros, ones: self.ones & other.ones }
    }

    fn and_also(self, other: KnownBits) -> KnownBits {
        KnownBits { zeros: self.zeros | other.zeros, ones: self.ones | other.ones }
    }

    pub(crate) fn greatest(self, bits: u32) -> u64 {
        !self.zeros & low_bits(bits)
    }

    pub(crate) fn interval(self, bits: u32) -> Interval {
        Interval::between(bits, self.ones.into(), self.greatest(bits).into())
    }

    /// Whether the number is negative, if that is known.
    pub(crate) fn sign(self, bits: u32) -> Option<bool> {
        ((self.zeros | self.ones) >> (bits - 1) & 1 == 1).then_some(self.ones >> (bits - 1) & 1 == 1)
    }

    fn with_sign(self, bits: u32, is_negative: Option<bool>) -> KnownBits {
        let sign = |wanted| u64::from(self.sign(bits).is_none() && is_negative == Some(wanted)) << (bits - 1);
        self.and_also(KnownBits { zeros: sign(false), ones: sign(true) })
    }

    /// A bit of a sum is known where both operands are, and the least and the greatest sum carry alike.
    fn plus(self, other: KnownBits, carry: u64) -> KnownBits {
        let least = self.ones.wrapping_add(other.ones).wrapping_add(carry);
        let greatest = (!self.zeros).wrapping_add(!other.zeros).wrapping_add(carry);
        let known = (self.zeros | self.ones) & (other.zeros | other.ones) & !(least ^ greatest);
        KnownBits::of(least).map(|bits| bits & known)
    }

    fn times(self, other: KnownBits, bits: u32) -> KnownBits {
        let [(zeros, known), (other_zeros, other_known)] =
            [self, other].map(|side| (side.zeros.trailing_ones(), (side.zeros | side.ones).trailing_ones()));
        let low = low_bits((known + other_zeros).min(other_known + zeros).min(64));
        let greatest = self.greatest(bits).saturating_mul(other.greatest(bits));
        let product = KnownBits::of(self.ones.wrapping_mul(other.ones)).map(|known| known & low);
        product.and_also(KnownBits::at_most(bits, greatest))
    }

    fn shifted(self, op: BinaryOp, amounts: KnownBits, bits: u32) -> KnownBits {
        let by = |amount: u64| match op {
            Shl => self.map(|known| known << amount).and_also(KnownBits::low_zeros(amount as u32)),
            LShr => KnownBits { zeros: !(self.greatest(bits) >> amount), ones: self.ones >> amount },
            _ => self.map(|known| (sign_extend(known, bits) >> amount) as u64),
        };
        let candidates = amounts.ones..=amounts.greatest(bits).min(u64::from(bits) - 1);
        let possible = candidates.filter(|amount| amount & amounts.zeros == 0 && !amount & amounts.ones == 0);
        // LLVM takes a shift that is always poison for zero.
        possible.map(by).reduce(KnownBits::shared_with).unwrap_or(KnownBits::of(0))
    }

    pub(super) fn combined(self, op: BinaryOp, flags: Flags, other: KnownBits, bits: u32) -> KnownBits {
        let (signs, greatest) = ([self.sign(bits), other.sign(bits)], self.greatest(bits));
        let unless_wrapping = |sign: Option<bool>| sign.filter(|_| flags.contains(Flags::NSW));
        let are_natural = signs == [Some(false); 2];
        match op {
            And => KnownBits { zeros: self.zeros | other.zeros, ones: self.ones & other.ones },
            Or => KnownBits { zeros: self.zeros & other.zeros, ones: self.ones | other.ones },
            Xor => KnownBits::of(self.ones ^ other.ones)
                .map(|known| known & (self.zeros | self.ones) & (other.zeros | other.ones)),
            Add => self.plus(other, 0).with_sign(bits, unless_wrapping(signs[0].filter(|_| signs[0] == signs[1]))),
            Sub => {
                let sign = signs[0].filter(|&sign| signs[1] == Some(!sign));
                let most = if flags.contains(Flags::NUW) { greatest.saturating_sub(other.ones) } else { u64::MAX };
                let difference = self.plus(other.inverted(), 1).and_also(KnownBits::at_most(bits, most));
                difference.with_sign(bits, unless_wrapping(sign))
            }
            Mul => {
                let sign = (signs[0].is_some() && signs[0] == signs[1]).then_some(false);
                self.times(other, bits).with_sign(bits, unless_wrapping(sign))
            }
            Shl | LShr | AShr => self.shifted(op, other, bits).with_sign(bits, unless_wrapping(signs[0])),
            UDiv | SDiv if op == UDiv || are_natural || greatest == 0 => {
                KnownBits::at_most(bits, greatest / other.ones.max(1))
            }
            URem | SRem => {
                let is_natural = op == URem || signs[0] == Some(false);
                let is_exact = other.ones == other.greatest(bits) && other.ones.is_power_of_two();
                let most = greatest.min(if is_exact { other.ones - 1 } else { other.greatest(bits) });
                let low = self.map(|known| known & low_bits(other.zeros.trailing_ones()));
                if is_natural { low.and_also(KnownBits::at_most(bits, most)) } else { low }
            }
            _ => KnownBits::default(),
        }
    }
}

impl Module {
    pub fn known_bits(&self, value: Value) -> KnownBits {
        self.known_bits_at(value, 0)
    }

    /// The width of an integer, or of a vector's lanes, if the analyses of numbers can hold it.
    pub(crate) fn narrow_bits(&self, value: Value) -> Option<u32> {
        self.types.int_bits(self.types.scalar(self.type_of(value))).filter(|&bits| bits <= 64)
    }

    /// A constant integer, or that in every lane of a vector.
    pub(crate) fn lane_value(&self, value: Value) -> Option<u64> {
        let is_zero = self.is_zero(value) && self.types.is_int_or_vector(self.type_of(value));
        self.int_value(self.splat_lane(value)).or(is_zero.then_some(0))
    }

    pub(super) fn known_bits_at(&self, value: Value, depth: u32) -> KnownBits {
        let Some(bits) = self.narrow_bits(value) else { return KnownBits::default() };
        let known = self.lane_value(value).map(KnownBits::of).unwrap_or_else(|| {
            let computed = (depth < DEPTH).then(|| self.known_from_operands(value, bits, depth + 1)).flatten();
            computed.unwrap_or_default().and_also(KnownBits::within(self.stated_interval(value, bits)))
        });
        // Only poison has bits that are both.
        Some(known.map(|known| known & low_bits(bits)))
            .filter(|known| known.zeros & known.ones == 0)
            .unwrap_or_default()
    }

    fn known_from_operands(&self, value: Value, bits: u32, depth: u32) -> Option<KnownBits> {
        let Some((op, operands)) = self.operation(value) else {
            let lanes = self.const_operands(value).iter().filter(|&&lane| !self.is_poison(lane));
            return lanes.map(|&lane| self.known_bits_at(lane, depth)).reduce(KnownBits::shared_with);
        };
        let of = |index: usize| self.known_bits_at(operands[index], depth);
        let source_bits = || self.types.scalar_bits(self.type_of(operands[0]));
        Some(match op {
            Op::Binary(op) => of(0).combined(op, self.flags_of(value), of(1), bits),
            Op::Cast(CastOp::Trunc) | Op::ExtractElement => of(0),
            Op::Cast(CastOp::ZExt) => {
                let natural = self.flags_of(value).contains(Flags::NNEG);
                of(0).and_also(KnownBits::at_most(bits, low_bits(source_bits() - u32::from(natural))))
            }
            Op::Cast(CastOp::SExt) => of(0).map(|known| sign_extend(known, source_bits()) as u64),
            Op::Cast(CastOp::PtrToInt) => {
                let (base, offset) = self.strip_constant_offsets(operands[0], Flags::NONE);
                let aligned = KnownBits::low_zeros(self.pointer_align(base).bytes().trailing_zeros());
                (self.type_of(base) == self.type_of(operands[0]))
                    .then(|| aligned.plus(KnownBits::of(offset as u64), 0))?
            }
            Op::Cast(CastOp::BitCast) if source_bits() == bits => {
                of(0).with_sign(bits, self.float_classes_at(operands[0], depth).sign())
            }
            Op::Select => of(1).shared_with(of(2)),
            Op::Freeze if self.is_never_poison(operands[0]) => of(0),
            Op::Phi if operands.len() <= MOST_ENTRIES => {
                let (phi, is_news) = (value.as_inst()?, |known: &KnownBits| *known != KnownBits::default());
                let recurring = self.known_of_recurrence(phi, bits, depth).filter(is_news);
                recurring.or_else(|| (depth < DEPTH).then(|| self.known_of_entries(phi, bits))?)?
            }
            Op::Call(_) => match self.intrinsic_name(value) {
                "ctpop" => KnownBits::at_most(bits, of(0).greatest(bits).count_ones().into()),
                "ctlz" | "cttz" => KnownBits::at_most(bits, u64::from(bits) - u64::from(self.is_one(operands[1]))),
                "umin" => {
                    let (a, b) = (of(0), of(1));
                    a.shared_with(b).and_also(KnownBits::at_most(bits, a.greatest(bits).min(b.greatest(bits))))
                }
                name @ ("umax" | "smin" | "smax") => {
                    let (a, b, sign) = (of(0), of(1), name != "smax");
                    a.shared_with(b).with_sign(bits, [a.sign(bits), b.sign(bits)].contains(&Some(sign)).then_some(sign))
                }
                "abs" => KnownBits::default().with_sign(bits, self.is_one(operands[1]).then_some(false)),
                "bswap" => of(0).map(|known| known.swap_bytes() >> (64 - bits)),
                "bitreverse" => of(0).map(|known| known.reverse_bits() >> (64 - bits)),
                _ => return None,
            },
            _ => return None,
        })
    }

    /// One step into each entry, as LLVM goes, so that a loop ends the search.
    fn known_of_entries(&self, phi: InstId, bits: u32) -> Option<KnownBits> {
        let (own, mut all) = (Value::Inst(phi), None::<KnownBits>);
        for (entry, from) in self.incoming(phi).filter(|entry| entry.0 != own) {
            // What only hands the phi back adds nothing.
            let other = |a, b| [(a, b), (b, a)].into_iter().find(|pair| pair.0 == own).map(|pair| pair.1);
            let entry = match self.operation(entry) {
                Some((Op::Select, &[_, a, b])) => other(a, b).unwrap_or(entry),
                _ => entry,
            };
            let (entry, from, to) = match (entry, self.operation(entry)) {
                (Value::Inst(inner), Some((Op::Phi, &[a, b]))) if let Some(entry) = other(a, b) => {
                    (entry, self.phi_blocks(inner)[usize::from(a == own)], self.block_of(inner))
                }
                _ => (entry, from, self.block_of(phi)),
            };
            if entry == own {
                continue;
            }
            let tested =
                self.edge_condition(from, to).filter(|_| !entry.is_constant()).and_then(|(condition, holds)| {
                    let (predicate, bound) = self.comparison_of(condition, entry)?;
                    Some(Interval::only(bits, self.int_value(bound)?).allowing(if holds {
                        predicate
                    } else {
                        predicate.inverse()
                    }))
                });
            let known = self.known_bits_at(entry, DEPTH - 1);
            let known = tested
                .filter(|_| known.ones != known.greatest(bits))
                .map_or(known, |tested| known.and_also(KnownBits::within(tested)));
            if known.zeros & known.ones != 0 {
                return None;
            }
            all = Some(all.map_or(known, |all| all.shared_with(known)));
        }
        all
    }

    /// A phi that starts at one value and is then combined with another on each trip: the operation, start and step.
    pub(super) fn recurrence(&self, phi: InstId) -> Option<(BinaryOp, Flags, Value, Value)> {
        let &[a, b] = self.operands(phi) else { return None };
        [(a, b), (b, a)].into_iter().find_map(|(start, next)| match self.operation(next)? {
            (Op::Binary(op), &[own, step]) if own == phi.into() => Some((op, self.flags_of(next), start, step)),
            (Op::Binary(op), &[step, own]) if own == phi.into() && op.is_commutative() => {
                Some((op, self.flags_of(next), start, step))
            }
            _ => None,
        })
    }

    fn known_of_recurrence(&self, phi: InstId, bits: u32, depth: u32) -> Option<KnownBits> {
        let (op, flags, start, step) = self.recurrence(phi)?;
        let [start, step] = [start, step].map(|value| self.known_bits_at(value, depth));
        let keeps_sign = |sign: &bool| match op {
            Add => step.sign(bits) == Some(*sign),
            Sub => step.sign(bits) == Some(!sign),
            _ => op == Mul && !sign && step.sign(bits) == Some(false),
        };
        let sign = start.sign(bits).filter(|sign| flags.contains(Flags::NSW) && keeps_sign(sign));
        match op {
            Add | Sub | And | Or | Mul => {
                Some(KnownBits::low_zeros((start.zeros & step.zeros).trailing_ones()).with_sign(bits, sign))
            }
            Shl => Some(KnownBits::low_zeros(start.zeros.trailing_ones())),
            AShr => Some(KnownBits::within(
                start.interval(bits).join(Interval::only(bits, if start.sign(bits)? { u64::MAX } else { 0 })),
            )),
            LShr | UDiv | URem => Some(KnownBits::at_most(bits, start.greatest(bits))),
            _ => None,
        }
    }
}
