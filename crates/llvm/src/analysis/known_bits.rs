//! Which bits of an integer are the same on every run.

use crate::{BinaryOp, CastOp, MdKind, Module, Op, Value, low_bits};

/// As deep as LLVM looks.
const DEPTH: u32 = 6;
const MOST_ENTRIES: usize = 32;

/// For a vector, what holds in every lane. Nothing is known of an integer wider than 64 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KnownBits {
    pub zeros: u64,
    pub ones: u64,
}

impl KnownBits {
    fn map(self, f: impl Fn(u64) -> u64) -> KnownBits {
        KnownBits { zeros: f(self.zeros), ones: f(self.ones) }
    }

    fn shared_with(self, other: KnownBits) -> KnownBits {
        KnownBits { zeros: self.zeros & other.zeros, ones: self.ones & other.ones }
    }

    /// The bits that all numbers from `low` to `last` share.
    fn of_range(low: u64, last: u64) -> KnownBits {
        let shared = if low <= last { !low_bits(64 - (low ^ last).leading_zeros()) } else { 0 };
        KnownBits { zeros: !low & shared, ones: low & shared }
    }
}

impl Module {
    pub fn known_bits(&self, value: Value) -> KnownBits {
        self.known_bits_at(value, 0)
    }

    fn known_bits_at(&self, value: Value, depth: u32) -> KnownBits {
        let bits = self.types.int_bits(self.types.scalar(self.type_of(value))).filter(|&bits| bits <= 64);
        let known = bits.and_then(|bits| match self.int_value(self.splat_lane(value)) {
            Some(number) => Some(KnownBits { zeros: !number, ones: number }),
            None if depth < DEPTH => self.known_from_operands(value, bits, depth + 1),
            None => None,
        });
        known.unwrap_or_default().map(|known| known & low_bits(bits.unwrap_or(0)))
    }

    fn known_from_operands(&self, value: Value, bits: u32, depth: u32) -> Option<KnownBits> {
        let (op, operands) = self.operation(value)?;
        let of = |index: usize| self.known_bits_at(operands[index], depth);
        let amount = || self.int_value(self.splat_lane(operands[1])).filter(|&amount| amount < bits.into());
        let low_zeros = |count: u32| KnownBits { zeros: low_bits(count.min(64)), ones: 0 };
        Some(match op {
            Op::Binary(op @ (BinaryOp::And | BinaryOp::Or | BinaryOp::Add | BinaryOp::Sub | BinaryOp::Mul)) => {
                let (left, right) = (of(0), of(1));
                match op {
                    BinaryOp::And => KnownBits { zeros: left.zeros | right.zeros, ones: left.ones & right.ones },
                    BinaryOp::Or => KnownBits { zeros: left.zeros & right.zeros, ones: left.ones | right.ones },
                    BinaryOp::Mul => low_zeros(left.zeros.trailing_ones() + right.zeros.trailing_ones()),
                    _ => low_zeros((left.zeros & right.zeros).trailing_ones()),
                }
            }
            Op::Binary(BinaryOp::Shl) => {
                let (source, amount) = (of(0), amount()?);
                KnownBits { zeros: !(!source.zeros << amount), ones: source.ones << amount }
            }
            Op::Binary(BinaryOp::LShr) => {
                let (source, amount) = (of(0), amount()?);
                KnownBits { zeros: !((!source.zeros & low_bits(bits)) >> amount), ones: source.ones >> amount }
            }
            Op::Cast(CastOp::Trunc) | Op::ExtractElement => of(0),
            Op::Phi if operands.len() <= MOST_ENTRIES => {
                // One step into each entry, as LLVM goes, so that a loop ends the search.
                let entries = operands.iter().filter(|&&entry| entry != value);
                entries.map(|&entry| self.known_bits_at(entry, depth.max(DEPTH - 1))).reduce(KnownBits::shared_with)?
            }
            Op::Cast(CastOp::ZExt) => {
                let source = of(0);
                KnownBits {
                    zeros: source.zeros | !low_bits(self.types.scalar_bits(self.type_of(operands[0]))),
                    ..source
                }
            }
            Op::Cast(CastOp::SExt) => {
                of(0).map(|known| crate::sign_extend(known, self.types.scalar_bits(self.type_of(operands[0]))) as u64)
            }
            Op::Select => of(1).shared_with(of(2)),
            _ => self
                .stated_range(value.as_inst()?)
                .map(|(low, end)| KnownBits::of_range(low, end.wrapping_sub(1) & low_bits(bits)))?,
        })
    }

    /// The bounds of a call's `range` attribute, or of a `!range` with one interval.
    fn stated_range(&self, inst: crate::InstId) -> Option<(u64, u64)> {
        if let Some(crate::Attr::Range(low, end)) = self.call_attr(inst, crate::Place::Return, crate::AttrKind::Range) {
            return self.int_value(low.into()).zip(self.int_value(end.into()));
        }
        let range = self.attachment(inst, MdKind::RANGE).filter(|&range| self.tuple_len(range) == 2)?;
        self.md_int(self.tuple_operand(range, 0)).zip(self.md_int(self.tuple_operand(range, 1)))
    }
}
