//! Attributes that hold numbers: integers, floats, `array<…>` and `dense<…>`.

use lowgate_base::Span;

use super::{Parsed, Parser, fail};
use crate::ir::{low_bits, sign_extend};
use crate::{Attr, AttrData, DYNAMIC, Sign, Type, TypeData};

/// A number whose type comes after it.
#[derive(Clone, Copy)]
enum Number {
    Int { magnitude: u128, negative: bool, is_hex: bool },
    Float(f64),
}

/// What stands between the brackets of `dense<…>`.
#[derive(Default)]
struct Elements {
    numbers: Vec<(Number, Span)>,
    strings: Vec<Vec<u8>>,
}

impl Parser<'_> {
    fn number(&mut self) -> Parsed<(Number, Span)> {
        let start = self.at;
        let boolean = [("false", 0), ("true", 1)].into_iter().find(|(word, _)| self.eat_text(word));
        if let Some((_, magnitude)) = boolean {
            return Ok((Number::Int { magnitude, negative: false, is_hex: false }, self.since(start)));
        }
        let negative = self.eat(b'-');
        let digits = |from| self.scan(from, |byte| byte.is_ascii_digit());
        let point = digits(self.at);
        if point == self.at || self.byte_at(point) != b'.' {
            let is_hex = self.rest().starts_with(b"0x");
            return Ok((Number::Int { magnitude: self.magnitude()?, negative, is_hex }, self.since(start)));
        }
        let mut end = digits(point + 1);
        let exponent = end + 1 + usize::from(matches!(self.byte_at(end + 1), b'+' | b'-'));
        if matches!(self.byte_at(end), b'e' | b'E') && self.byte_at(exponent).is_ascii_digit() {
            end = digits(exponent);
        }
        let value: f64 = self.take(end).parse().unwrap_or_default();
        Ok((Number::Float(if negative { -value } else { value }), self.since(start)))
    }

    fn bits_of(&self, (number, span): (Number, Span), ty: Type) -> Parsed<u128> {
        let name = || self.module.type_text(ty);
        match (number, &self.module[ty], self.module.int_width(ty)) {
            (Number::Float(value), TypeData::Float(kind), _) => Ok(kind.bits_of_f64(value)),
            (Number::Int { magnitude, negative: false, is_hex: true }, TypeData::Float(kind), _)
                if low_bits(magnitude as i128, kind.bits()) == magnitude =>
            {
                Ok(magnitude)
            }
            (Number::Int { .. }, TypeData::Float(_), _) => {
                fail(span, format!("an `{}` needs a decimal point, or its bits in hexadecimal", name()))
            }
            (Number::Int { magnitude, negative, .. }, data, Some(width)) => {
                let value = if negative { magnitude.wrapping_neg() } else { magnitude } as i128;
                let fits_signed = sign_extend(value, width) == value && (value < 0) == (negative && magnitude != 0);
                let fits_unsigned = !negative && low_bits(value, width) == magnitude && (width <= 128 || fits_signed);
                let fits = match data {
                    TypeData::Int(_, Sign::Signless) => fits_signed || fits_unsigned,
                    TypeData::Int(_, Sign::Unsigned) => fits_unsigned,
                    _ => fits_signed,
                };
                if fits {
                    Ok(low_bits(value, width))
                } else {
                    fail(span, format!("this number does not fit in `{}`", name()))
                }
            }
            _ => fail(span, format!("this number cannot be of type `{}`", name())),
        }
    }

    /// A number of the type `given`, or else of the type that follows it.
    pub fn number_attr(&mut self, given: Option<Type>) -> Parsed<Attr> {
        let number = self.number()?;
        let ty = match given {
            Some(ty) => ty,
            None if self.eat(b':') => self.ty()?,
            None if matches!(number.0, Number::Float(_)) => Type::F64,
            None => Type::I64,
        };
        let bits = self.bits_of(number, ty)?;
        Ok(match self.module.is_float(ty) {
            true => self.module.intern_attr(AttrData::Float(bits, ty)),
            false => self.module.int_attr(bits as i128, ty),
        })
    }

    /// The numbers of a dense array, separated by commas.
    pub fn dense_values(&mut self, element: Type) -> Parsed<Vec<i64>> {
        let width = self.module.int_width(element).unwrap_or(64);
        self.list(|p| {
            p.number().and_then(|number| p.bits_of(number, element)).map(|bits| sign_extend(bits as i128, width) as i64)
        })
    }

    /// What follows `array`.
    pub(super) fn dense_array(&mut self) -> Parsed<Attr> {
        self.angled(|p| {
            let (span, element) = (p.here(), p.ty()?);
            if p.module.scalar_width(element).is_none_or(|width| width > 64) {
                return fail(span, "a dense array holds integers or floats of at most 64 bits");
            }
            let values = if p.eat(b':') { p.dense_values(element)? } else { Vec::new() };
            Ok(p.module.dense_array(element, &values))
        })
    }

    /// Returns the shape that the brackets give.
    fn elements(&mut self, elements: &mut Elements) -> Parsed<Vec<i64>> {
        match self.peek() {
            b'"' => elements.strings.push(self.string()?.into_owned()),
            b'(' => elements.numbers.extend(self.bracketed(b"()", Self::number)?),
            b'[' => {
                let start = self.at;
                let rows = self.nested(|p| p.bracketed(b"[]", |p| p.elements(elements)))?;
                if rows.iter().any(|row| *row != rows[0]) {
                    return fail(self.since(start), "these rows differ in shape");
                }
                return Ok([rows.len() as i64]
                    .into_iter()
                    .chain(rows.into_iter().next().unwrap_or_default())
                    .collect());
            }
            _ => elements.numbers.push(self.number()?),
        }
        Ok(Vec::new())
    }

    /// What follows `dense`.
    pub(super) fn dense(&mut self) -> Parsed<Attr> {
        let (start, mut elements) = (self.at, Elements::default());
        let shape = self.angled(|p| if p.peek() == b'>' { Ok(Vec::new()) } else { p.elements(&mut elements) })?;
        self.expect(b':')?;
        let (type_span, ty) = (self.here(), self.ty()?);
        let span = self.since(start);
        let (count, element) = match &self.module[ty] {
            TypeData::Shaped(_, extents, ..) if !shape.is_empty() && **extents != *shape => {
                return fail(span, "the shape of these elements differs from that of their type");
            }
            TypeData::Shaped(_, extents, element, _) if !extents.contains(&DYNAMIC) => {
                (extents.iter().fold(1usize, |count, &extent| count.saturating_mul(extent as usize)), *element)
            }
            _ => return fail(type_span, "dense elements need a tensor or vector type of constant shape"),
        };
        let (scalar, parts) = if let TypeData::Complex(part) = self.module[element] { (part, 2) } else { (element, 1) };
        let Some(width) = self.module.scalar_width(scalar).filter(|&width| width <= 128) else {
            let strings = elements.strings.iter().map(|text| self.module.symbols.intern(text)).collect();
            let strings = splat_or_all(strings, 1, count).filter(|_| elements.numbers.is_empty());
            let data = strings.map(|strings| AttrData::DenseStrings(ty, strings));
            return data.map_or_else(
                || fail(span, "expected a string for each element"),
                |data| Ok(self.module.intern_attr(data)),
            );
        };
        let values = match &elements.strings[..] {
            [] => Some(elements.numbers.iter().map(|&number| self.bits_of(number, scalar)).collect::<Parsed<_>>()?),
            [hex] if elements.numbers.is_empty() => hex_values(hex, width, count),
            _ => None,
        };
        match values.and_then(|values| splat_or_all(values, parts, count)) {
            Some(values) => Ok(self.module.intern_attr(AttrData::Dense(ty, values))),
            None => fail(span, "expected one value, or one for each element of the type"),
        }
    }
}

/// One element of `parts` scalars if all are equal, or else `count` of them.
fn splat_or_all<T: Copy + PartialEq>(mut values: Vec<T>, parts: usize, count: usize) -> Option<Box<[T]>> {
    if values.len() != parts && values.len() != count.saturating_mul(parts) {
        return None;
    }
    if values.chunks(parts).all(|element| element == &values[..parts]) {
        values.truncate(parts);
    }
    Some(values.into())
}

/// The little-endian values in `0x…`. Booleans are packed.
fn hex_values(text: &[u8], width: u32, count: usize) -> Option<Vec<u128>> {
    let byte =
        |pair: &[u8]| u8::from_str_radix(std::str::from_utf8(pair).ok().filter(|pair| pair.len() == 2)?, 16).ok();
    let bytes: Vec<u8> = text.strip_prefix(b"0x")?.chunks(2).map(byte).collect::<Option<_>>()?;
    if width == 1 {
        return Some(
            bytes.iter().flat_map(|byte| (0..8).map(move |bit| u128::from(byte >> bit & 1))).take(count).collect(),
        );
    }
    let size = width.div_ceil(8).max(1) as usize;
    let value = |chunk: &[u8]| low_bits(chunk.iter().rfold(0, |value, &byte| value << 8 | i128::from(byte)), width);
    bytes.len().is_multiple_of(size).then(|| bytes.chunks(size).map(value).collect())
}
