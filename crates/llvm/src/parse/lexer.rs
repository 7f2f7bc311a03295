//! Splits the source into tokens, one at a time.

use std::borrow::Cow;

use lowgate_base::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    End,
    /// A keyword, or something that could be one.
    Word,
    /// `i32`; the number is the width.
    IntType,
    /// `name:` or `"name":`
    Label,
    /// `7:`
    NumberLabel,
    /// Decimal digits that fit 64 bits; the number is their value.
    Natural,
    /// A minus sign and such digits; the number is their magnitude.
    Negative,
    /// Any other integer: a longer one, or `u0x…` or `s0x…`.
    BigInt,
    Decimal,
    HexFloat,
    String,
    Local,
    LocalNumber,
    Global,
    GlobalNumber,
    Comdat,
    MetadataName,
    MetadataNumber,
    AttrGroup,
    /// `#dbg_value`
    Record,
    Summary,
    Ellipsis,
    /// One of `= , * ( ) [ ] { } < > | : !`.
    Punct(u8),
    Bad(Fault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Character,
    OpenString,
    OpenComment,
    HugeNumber,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) span: Span,
    pub(super) number: u64,
}

const NAME: u8 = 1;
const WORD: u8 = 2;
const SPACE: u8 = 4;

static CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0u8;
    while byte < 128 {
        classes[byte as usize] = match byte {
            b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' => NAME | WORD,
            b'-' | b'$' | b'.' => NAME,
            b' ' | b'\t' | b'\n' | b'\r' | 0 => SPACE,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

/// Whether a name can hold this byte without quotes.
#[inline]
pub(crate) fn is_name_byte(byte: u8) -> bool {
    CLASSES[byte as usize] & NAME != 0
}

#[derive(Clone, Copy)]
pub(super) struct Lexer<'s> {
    bytes: &'s [u8],
    pub(super) position: usize,
}

impl<'s> Lexer<'s> {
    pub(super) fn new(source: &'s str) -> Lexer<'s> {
        Lexer { bytes: source.as_bytes(), position: source.len() - source.trim_start_matches('\u{feff}').len() }
    }

    /// The byte at `at`; past the end, one that is in no class.
    #[inline(always)]
    fn byte(&self, at: usize) -> u8 {
        self.bytes.get(at).copied().unwrap_or(0xff)
    }

    #[inline(always)]
    fn skip(&self, mut at: usize, class: u8) -> usize {
        while CLASSES[self.byte(at) as usize] & class != 0 {
            at += 1;
        }
        at
    }

    fn skip_while(&self, at: usize, wanted: impl Fn(u8) -> bool) -> usize {
        at + self.bytes[at..].iter().take_while(|&&byte| wanted(byte)).count()
    }

    /// The end of a run of digits, and their value if it fits.
    #[inline(always)]
    fn digits(&self, start: usize) -> (usize, Option<u64>) {
        let (mut at, mut value) = (start, 0u64);
        while let digit @ 0..10 = self.byte(at).wrapping_sub(b'0') {
            value = value.wrapping_mul(10).wrapping_add(digit.into());
            at += 1;
        }
        (at, if at - start < 20 { Some(value) } else { self.long_digits(start, at) })
    }

    #[cold]
    fn long_digits(&self, start: usize, end: usize) -> Option<u64> {
        str::from_utf8(&self.bytes[start..end]).ok()?.parse().ok()
    }

    pub(super) fn next(&mut self) -> Token {
        let mut token = Token { kind: Kind::End, span: Span::NONE, number: 0 };
        self.next_into(&mut token);
        token
    }

    /// Writing the token where it is kept spares the processor a stall: copying it would read several stores at once.
    pub(super) fn next_into(&mut self, token: &mut Token) {
        loop {
            let start = self.skip(self.position, SPACE);
            let first = self.byte(start);
            let (kind, end, number) = match first {
                b'a'..=b'z' | b'A'..=b'Z' | b'_' => self.word(start),
                b'=' | b',' | b'*' | b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'<' | b'>' | b'|' | b':' => {
                    (Kind::Punct(first), start + 1, 0)
                }
                b'%' => self.name(start, Kind::Local, Kind::LocalNumber),
                b'@' => self.name(start, Kind::Global, Kind::GlobalNumber),
                b'0'..=b'9' | b'-' | b'+' => self.number(start),
                b'!' => self.metadata(start),
                b';' => {
                    self.position =
                        memchr::memchr2(b'\n', b'\r', &self.bytes[start..]).map_or(self.bytes.len(), |len| start + len);
                    continue;
                }
                b'/' if self.byte(start + 1) == b'*' => match memchr::memmem::find(&self.bytes[start + 2..], b"*/") {
                    Some(len) => {
                        self.position = start + len + 4;
                        continue;
                    }
                    None => (Kind::Bad(Fault::OpenComment), self.bytes.len(), 0),
                },
                _ => self.rare(start),
            };
            self.position = end;
            *token = Token { kind, span: Span::new(start, end), number };
            return;
        }
    }

    #[inline(always)]
    fn word(&self, start: usize) -> (Kind, usize, u64) {
        let first = self.byte(start);
        if first == b'i' && self.byte(start + 1).is_ascii_digit() {
            let (end, width) = self.digits(start + 1);
            return self.label_from(end).unwrap_or((Kind::IntType, end, width.unwrap_or(u64::MAX)));
        }
        let end = self.skip(start + 1, WORD);
        let is_hex = matches!(first, b'u' | b's') && self.bytes[start + 1..end].starts_with(b"0x");
        self.label_from(end).unwrap_or((if is_hex { Kind::BigInt } else { Kind::Word }, end, 0))
    }

    /// A label, if the name that goes on at `at` ends in a colon.
    #[inline(always)]
    fn label_from(&self, at: usize) -> Option<(Kind, usize, u64)> {
        let end = self.skip(at, NAME);
        (self.byte(end) == b':').then_some((Kind::Label, end + 1, 0))
    }

    #[inline(always)]
    fn name(&self, start: usize, named: Kind, numbered: Kind) -> (Kind, usize, u64) {
        match self.byte(start + 1) {
            b'0'..=b'9' => self.numbered(start + 1, numbered),
            b'"' => self.quoted(start + 1, named),
            byte if is_name_byte(byte) => (named, self.skip(start + 2, NAME), 0),
            _ => (Kind::Bad(Fault::Character), start + 1, 0),
        }
    }

    #[inline(always)]
    fn numbered(&self, start: usize, kind: Kind) -> (Kind, usize, u64) {
        match self.digits(start) {
            (end, Some(number)) if number <= u32::MAX.into() => (kind, end, number),
            (end, _) => (Kind::Bad(Fault::HugeNumber), end, 0),
        }
    }

    fn quoted(&self, quote: usize, kind: Kind) -> (Kind, usize, u64) {
        match memchr::memchr(b'"', &self.bytes[quote + 1..]) {
            Some(len) => (kind, quote + len + 2, 0),
            None => (Kind::Bad(Fault::OpenString), self.bytes.len(), 0),
        }
    }

    #[inline(always)]
    fn metadata(&self, start: usize) -> (Kind, usize, u64) {
        let in_name = |byte| is_name_byte(byte) || byte == b'\\';
        match self.byte(start + 1) {
            b'0'..=b'9' => self.numbered(start + 1, Kind::MetadataNumber),
            byte if in_name(byte) => (Kind::MetadataName, self.skip_while(start + 1, in_name), 0),
            _ => (Kind::Punct(b'!'), start + 1, 0),
        }
    }

    #[inline(always)]
    fn number(&self, start: usize) -> (Kind, usize, u64) {
        let sign = self.byte(start);
        let first_digit = start + usize::from(!sign.is_ascii_digit());
        let (end, value) = self.digits(first_digit);
        match (self.byte(end), value) {
            (b':', Some(value)) if first_digit == start && value <= u32::MAX.into() => {
                (Kind::NumberLabel, end + 1, value)
            }
            (next, _) if is_name_byte(next) || next == b':' || end == first_digit || sign == b'+' => {
                self.irregular_number(start, first_digit, end)
            }
            (_, Some(value)) => (if sign == b'-' { Kind::Negative } else { Kind::Natural }, end, value),
            (_, None) => (Kind::BigInt, end, 0),
        }
    }

    fn irregular_number(&self, start: usize, first_digit: usize, end: usize) -> (Kind, usize, u64) {
        if let Some(label) = self.label_from(start) {
            return label;
        }
        match &self.bytes[start..] {
            [b'0', b'x', rest @ ..] => {
                let digits = start + 2 + usize::from(matches!(rest.first(), Some(b'K' | b'L' | b'M' | b'H' | b'R')));
                let end = self.skip_while(digits, |byte| byte.is_ascii_hexdigit());
                (if end > digits { Kind::HexFloat } else { Kind::Bad(Fault::Character) }, end, 0)
            }
            _ if end > first_digit && self.byte(end) == b'.' => {
                let (mut end, _) = self.digits(end + 1);
                let exponent = end + 1 + usize::from(matches!(self.byte(end + 1), b'+' | b'-'));
                if matches!(self.byte(end), b'e' | b'E') && self.byte(exponent).is_ascii_digit() {
                    end = self.digits(exponent).0;
                }
                (Kind::Decimal, end, 0)
            }
            [b'0'..=b'9', ..] => {
                self.digits(start).1.map_or((Kind::BigInt, end, 0), |value| (Kind::Natural, end, value))
            }
            _ => (Kind::Bad(Fault::Character), start + 1, 0),
        }
    }

    fn rare(&self, start: usize) -> (Kind, usize, u64) {
        match &self.bytes[start.min(self.bytes.len())..] {
            [] => (Kind::End, self.bytes.len(), 0),
            [b'"', ..] => match self.quoted(start, Kind::String) {
                (Kind::String, end, _) if self.byte(end) == b':' => (Kind::Label, end + 1, 0),
                other => other,
            },
            [b'#', b'0'..=b'9', ..] => self.numbered(start + 1, Kind::AttrGroup),
            [b'#', ..] => (Kind::Record, self.skip(start + 1, WORD), 0),
            [b'^', b'0'..=b'9', ..] => self.numbered(start + 1, Kind::Summary),
            [b'.' | b'$', ..] if let Some(label) = self.label_from(start) => label,
            [b'.', b'.', b'.', ..] => (Kind::Ellipsis, start + 3, 0),
            [b'$', ..] => self.name(start, Kind::Comdat, Kind::Bad(Fault::Character)),
            _ => (Kind::Bad(Fault::Character), self.skip_while(start + 1, |byte| byte & 0xc0 == 0x80), 0),
        }
    }
}

/// The bytes that a name or string stands for: without quotes, and with `\\` and `\XX` decoded.
#[inline]
pub(super) fn unescape(text: &str) -> Cow<'_, [u8]> {
    let bytes = text.strip_circumfix('"', '"').unwrap_or(text).as_bytes();
    if memchr::memchr2(b'\\', b'\r', bytes).is_none() { Cow::Borrowed(bytes) } else { Cow::Owned(decode(bytes)) }
}

fn decode(mut rest: &[u8]) -> Vec<u8> {
    let hex = |digit: &u8| char::from(*digit).to_digit(16);
    let mut decoded = Vec::with_capacity(rest.len());
    loop {
        let (byte, len) = match rest {
            [] => return decoded,
            [b'\\', b'\\', ..] => (b'\\', 2),
            [b'\\', high, low, ..] if let (Some(high), Some(low)) = (hex(high), hex(low)) => {
                ((high << 4 | low) as u8, 3)
            }
            // A string that spans lines means the same however the file was saved.
            [b'\r', b'\n', ..] => (b'\n', 2),
            [byte, ..] => (*byte, 1),
        };
        decoded.push(byte);
        rest = &rest[len..];
    }
}
