//! Integer and float literals.

use num_bigint::BigInt;
use num_traits::Num;

use super::lexer::Kind;
use super::{Parsed, Parser};
use crate::fold::float;
use crate::ir::*;

/// Converting decimal digits is quadratic, so a literal is held to what still takes under a second.
const LONGEST_LITERAL: usize = 100_000;

impl Parser<'_> {
    pub(super) fn big_integer(&mut self) -> Parsed<BigInt> {
        if !matches!(self.token.kind, Kind::Natural | Kind::Negative | Kind::BigInt) {
            return Err(self.expected("an integer"));
        }
        let span = self.advance().span;
        let text = self.text(span);
        if text.len() > LONGEST_LITERAL {
            return Err(self.error(span, &format!("this integer is longer than the limit of {LONGEST_LITERAL} digits")));
        }
        let value = match text.split_once("0x") {
            None => text.parse().ok(),
            Some((sign, digits)) => BigInt::from_str_radix(digits, 16).ok().map(|value| {
                // The highest set bit of an `s0x` literal is its sign.
                if sign == "s" && value.bits() > 0 { &value - (BigInt::from(1) << value.bits()) } else { value }
            }),
        };
        value.ok_or_else(|| self.error(span, "this is not a hexadecimal integer"))
    }

    #[inline]
    pub(super) fn integer_constant(&mut self, ty: TypeId) -> Parsed<Value> {
        let token = self.token;
        let Some(bits) = self.module.types.int_bits(ty) else {
            return Err(self.type_error(token.span, "an integer cannot have the type {}", &[ty]));
        };
        let value = match token.kind {
            Kind::Natural => token.number,
            Kind::Negative if bits <= 64 => token.number.wrapping_neg(),
            _ => {
                let value = self.big_integer()?;
                return Ok(self.module.const_big(ty, &value));
            }
        };
        self.advance();
        Ok(self.module.intern_constant(ty, ConstKind::Int(value & low_bits(bits)), &[]))
    }

    pub(super) fn float_constant(&mut self, ty: TypeId) -> Parsed<Value> {
        let span = self.advance().span;
        let bits = self.module.types.float_kind(ty).and_then(|kind| float_bits(self.text(span), kind));
        let bits = bits.ok_or_else(|| {
            let message = self.module.message_with_types("the type {} cannot hold this number exactly", &[ty]);
            let nearest = self.module.types.float_kind(ty).zip(read_decimal(self.text(span)));
            let nearest =
                nearest.and_then(|(kind, value)| Some(self.module.const_float_bits(ty, float::from_f64(kind, value)?)));
            let error = lowgate_base::Diagnostic::error(span, message)
                .suggesting(nearest.map(|value| self.module.value_text(value)));
            self.report(error)
        })?;
        Ok(self.module.const_float_bits(ty, bits))
    }
}

/// The nearest `double`. The standard library finds it faster, with a table of 10 kB.
pub(crate) fn read_decimal(text: &str) -> Option<f64> {
    if lowgate_base::IS_SMALL { read_without_table(text) } else { text.parse().ok() }
}

fn read_without_table(text: &str) -> Option<f64> {
    use rustc_apfloat::{Float, ieee::Double};
    Some(f64::from_bits(text.parse::<Double>().ok()?.to_bits() as u64))
}

/// The bit pattern of a literal, if it is exactly a value of `kind`.
fn float_bits(text: &str, kind: FloatKind) -> Option<u128> {
    let Some(digits) = text.strip_prefix("0x") else {
        return narrow_exactly(read_decimal(text)?.to_bits(), kind);
    };
    let hex =
        |digits: &str| if digits.is_empty() { Some(0) } else { u64::from_str_radix(digits, 16).ok().map(u128::from) };
    let rest = &digits[1..];
    match (digits.as_bytes()[0], kind) {
        (b'H', FloatKind::Half) | (b'R', FloatKind::BFloat) => hex(rest).map(|bits| bits & 0xffff),
        (b'K', FloatKind::X86Fp80) => {
            let (high, low) = rest.split_at(rest.len().min(4));
            Some(hex(high)? << 64 | hex(low)?)
        }
        (b'L', FloatKind::Fp128) | (b'M', FloatKind::PpcFp128) => {
            let (low, high) = rest.split_at_checked(16).unwrap_or(("", rest));
            Some(hex(high)? << 64 | hex(low)?)
        }
        _ => narrow_exactly(hex(digits)? as u64, kind),
    }
}

fn narrow_exactly(double: u64, kind: FloatKind) -> Option<u128> {
    let (exponent_bits, fraction_bits) = match kind {
        FloatKind::Double => return Some(double.into()),
        FloatKind::Float => (8, 23),
        FloatKind::Half => (5, 10),
        FloatKind::BFloat => (8, 7),
        _ => return None,
    };
    let value = f64::from_bits(double);
    if value.is_nan() {
        // Converting would make a signalling NaN quiet.
        let dropped = 52 - fraction_bits;
        let bits = (double >> 63) << (exponent_bits + fraction_bits)
            | double >> dropped & low_bits(exponent_bits + fraction_bits);
        return (double & low_bits(dropped) == 0).then_some(bits.into());
    }
    if kind == FloatKind::Float {
        return (f64::from(value as f32) == value).then_some((value as f32).to_bits().into());
    }
    let bits = float::from_f64(kind, value)?;
    (float::narrow(FloatKind::Double, float::widen(kind, bits)?)? == double.into()).then_some(bits)
}

#[cfg(test)]
mod tests {
    proptest::proptest! {
        #[test]
        fn both_ways_read_the_same_decimal(text in r"[-+]?[0-9]{1,25}\.[0-9]{0,25}([eE][-+]?[0-9]{1,3})?") {
            assert_eq!(super::read_without_table(&text).map(f64::to_bits), text.parse().ok().map(f64::to_bits));
        }
    }
}
