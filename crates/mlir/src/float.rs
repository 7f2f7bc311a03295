//! Floating-point values, held as their bits.

use std::cmp::Ordering;

use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert, Round, Status};

use crate::FloatKind;

/// Evaluates `$body` with `$F` as the type for `$kind`.
macro_rules! with_kind {
    ($kind:expr, $F:ident => $body:expr) => {
        with_kind!(@arms $kind, $F, $body, F16 Half, BF16 BFloat, F32 Single, F64 Double, F80 X87DoubleExtended, F128 Quad)
    };
    (@arms $kind:expr, $F:ident, $body:expr, $($variant:ident $ty:ident),*) => {
        match $kind {
            $(FloatKind::$variant => {
                type $F = $ty;
                $body
            })*
        }
    };
}

impl FloatKind {
    /// Every kind fits in the widest one.
    fn widen(self, bits: u128) -> Quad {
        with_kind!(self, F => F::from_bits(bits).convert(&mut false).value)
    }

    /// The nearest value, and whether it is exact.
    fn narrow(self, value: Quad) -> (u128, bool) {
        let mut loses = false;
        let bits = with_kind!(self, F => FloatConvert::<F>::convert(value, &mut loses).value.to_bits());
        (bits, !loses)
    }

    pub(crate) fn convert(self, bits: u128, to: FloatKind) -> (u128, bool) {
        to.narrow(self.widen(bits))
    }

    pub(crate) fn bits_of_f64(self, value: f64) -> u128 {
        FloatKind::F64.convert(value.to_bits().into(), self).0
    }

    pub(crate) fn bits_of_decimal(self, text: &str) -> Option<u128> {
        with_kind!(self, F => text.parse::<F>().ok().map(F::to_bits))
    }

    pub(crate) fn bits_of_int(self, value: i128) -> u128 {
        self.narrow(Quad::from_i128(value).value).0
    }

    /// Rounded towards zero; `None` if it is not a number of `width` bits.
    pub(crate) fn to_int(self, bits: u128, width: u32, signed: bool) -> Option<i128> {
        let (value, width) = (self.widen(bits), width.clamp(1, 128) as usize);
        let result = match signed {
            true => value.to_i128_r(width, Round::TowardZero, &mut false),
            false => value.to_u128_r(width, Round::TowardZero, &mut false).map(|value| value as i128),
        };
        (!result.status.contains(Status::INVALID_OP)).then_some(result.value)
    }

    pub(crate) fn to_f64(self, bits: u128) -> f64 {
        f64::from_bits(self.convert(bits, FloatKind::F64).0 as u64)
    }

    pub(crate) fn sign_bit(self) -> u128 {
        1 << (self.bits() - 1)
    }

    /// `None` if either is not a number.
    pub(crate) fn compare(self, lhs: u128, rhs: u128) -> Option<Ordering> {
        self.widen(lhs).partial_cmp(&self.widen(rhs))
    }

    /// `operator` is one of `+-*/%`.
    pub(crate) fn apply(self, lhs: u128, operator: char, rhs: u128) -> u128 {
        with_kind!(self, F => {
            let (lhs, rhs) = (F::from_bits(lhs), F::from_bits(rhs));
            let result = match operator {
                '+' => lhs + rhs,
                '-' => lhs - rhs,
                '*' => lhs * rhs,
                '/' => lhs / rhs,
                _ => lhs % rhs,
            };
            result.value.to_bits()
        })
    }

    /// As MLIR prints it: with six digits if they read back the same, else with all, else as bits.
    pub(crate) fn text(self, bits: u128) -> String {
        let short = || with_kind!(self, F => format!("{:#padding$.6}", F::from_bits(bits), padding = 0));
        let long = || Some(with_kind!(self, F => F::from_bits(bits).to_string())).filter(|text| text.contains('.'));
        let decimal = || Some(short()).filter(|text| self.bits_of_decimal(text) == Some(bits)).or_else(long);
        self.widen(bits).is_finite().then(decimal).flatten().unwrap_or_else(|| format!("0x{bits:X}"))
    }
}

#[cfg(test)]
mod tests {
    use crate::FloatKind::{F32, F64};

    #[test]
    fn prints_the_shortest_form_that_reads_back() {
        assert_eq!(F32.text(F32.bits_of_f64(2.5)), "2.500000e+00");
        assert_eq!(F32.text(F32.bits_of_f64(std::f64::consts::PI)), "3.14159274");
        assert_eq!(F64.text(F64.bits_of_f64(-0.0)), "-0.000000e+00");
        assert_eq!(F32.text(F32.bits_of_f64(f64::INFINITY)), "0x7F800000");
    }
}
