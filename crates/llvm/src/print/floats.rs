//! Float constants.

use num_bigint::BigUint;

use super::Printer;
use crate::ir::*;

impl Printer<'_> {
    pub(super) fn float(&mut self, kind: FloatKind, [low, high]: [u64; 2]) {
        let (prefix, parts): (_, &[(u64, u32)]) = match kind {
            FloatKind::Float => return self.double(widened(low as u32)),
            FloatKind::Double => return self.double(low),
            FloatKind::Half => ("0xH", &[(low, 4)]),
            FloatKind::BFloat => ("0xR", &[(low, 4)]),
            FloatKind::X86Fp80 => ("0xK", &[(high, 4), (low, 16)]),
            FloatKind::Fp128 => ("0xL", &[(low, 16), (high, 16)]),
            FloatKind::PpcFp128 => ("0xM", &[(low, 16), (high, 16)]),
        };
        self.out.put(prefix);
        parts.iter().for_each(|&(bits, digits)| self.out.hex(bits, digits));
    }

    fn double(&mut self, bits: u64) {
        if let Some(decimal) = exact_decimal(f64::from_bits(bits)) {
            return self.out.put(&decimal);
        }
        self.out.put("0x");
        self.out.hex(bits, bits.bit_width().div_ceil(4));
    }
}

/// The bits of the equal double. A NaN keeps its payload, signalling or not.
fn widened(bits: u32) -> u64 {
    let value = f32::from_bits(bits);
    if value.is_nan() {
        u64::from(bits >> 31) << 63 | 0x7ff << 52 | u64::from(bits & 0x7f_ffff) << 29
    } else {
        f64::from(value).to_bits()
    }
}

/// The six-digit form, if LLVM would print it.
fn exact_decimal(value: f64) -> Option<String> {
    let rounded = format!("{value:.5e}");
    if !value.is_finite() || crate::parse::read_decimal(&rounded) != Some(value) {
        return None;
    }
    let (mantissa, exponent) = rounded.split_once('e')?;
    let exponent: i32 = exponent.parse().ok()?;
    let wanted = mantissa.trim_start_matches('-').replace('.', "");
    let found = leading_digits(value);
    // With no seventh digit to round by, LLVM truncates; so 0.7 becomes 6.99999e-01 and is printed in hex.
    (found.len() > 6 || wanted.trim_end_matches('0') == found.trim_end_matches('0'))
        .then(|| format!("{mantissa}0e{exponent:+03}"))
}

/// The six or more digits that LLVM keeps of the exact decimal expansion before it rounds.
fn leading_digits(value: f64) -> String {
    let (mantissa, exponent, _) = num_traits::Float::integer_decode(value);
    if mantissa == 0 {
        return "0".into();
    }
    let exponent = i32::from(exponent) + mantissa.trailing_zeros() as i32;
    let odd = BigUint::from(mantissa >> mantissa.trailing_zeros());
    let digits = if exponent >= 0 { odd << exponent } else { odd * BigUint::from(5u8).pow(exponent.unsigned_abs()) };
    let dropped = digits.bits().saturating_sub(20) * 59 / 196;
    (digits / BigUint::from(10u8).pow(dropped as u32)).to_string()
}
