//! Reads the text a token at a time. Between calls, the cursor rests on the next token.

use std::borrow::Cow;
use std::fmt::Display;

use lowgate_base::{Diagnostic, Span, Symbol, limits};

use super::{Parsed, Parser};

const fn word_bytes() -> [bool; 256] {
    let (mut table, mut byte) = ([false; 256], 0);
    while byte < 128u8 {
        table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.');
        byte += 1;
    }
    table
}

#[inline]
pub(crate) fn is_word_byte(byte: u8) -> bool {
    static TABLE: [bool; 256] = word_bytes();
    TABLE[byte as usize]
}

#[inline]
pub(crate) fn starts_word(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == b'_'
}

#[cold]
pub(crate) fn fail<T>(span: Span, message: impl Into<String>) -> Parsed<T> {
    Err(Box::new(Diagnostic::error(span, message)))
}

impl<'s> Parser<'s> {
    #[inline]
    pub(super) fn byte_at(&self, at: usize) -> u8 {
        self.text.as_bytes().get(at).copied().unwrap_or(0)
    }

    /// The first byte of the next token; 0 at the end.
    #[inline]
    pub fn peek(&self) -> u8 {
        self.byte_at(self.at)
    }

    pub(super) fn rest(&self) -> &'s [u8] {
        &self.text.as_bytes()[self.at..]
    }

    /// Ends the current token at `end`, and skips the blanks and comments after it.
    #[inline]
    pub(super) fn advance_to(&mut self, end: usize) {
        (self.token_end, self.at) = (end, end);
        loop {
            match self.peek() {
                b' ' | b'\n' | b'\t' | b'\r' => self.at += 1,
                b'/' if self.byte_at(self.at + 1) == b'/' => self.skip_line(),
                _ => return,
            }
        }
    }

    #[cold]
    fn skip_line(&mut self) {
        self.at += memchr::memchr2(b'\n', b'\r', self.rest()).unwrap_or(self.rest().len());
    }

    #[inline]
    pub(super) fn scan(&self, from: usize, accept: impl Fn(u8) -> bool) -> usize {
        let bytes = self.text.as_bytes().get(from..).unwrap_or_default();
        from + bytes.iter().position(|&byte| !accept(byte)).unwrap_or(bytes.len())
    }

    #[inline]
    pub(super) fn take(&mut self, end: usize) -> &'s str {
        let token = &self.text[self.at..end];
        self.advance_to(end);
        token
    }

    /// From `start` to the end of the last token read.
    pub fn since(&self, start: usize) -> Span {
        Span::new(start, self.token_end.max(start))
    }

    /// The next token, roughly.
    pub fn here(&self) -> Span {
        let first = self.text[self.at..].chars().next().map_or(0, char::len_utf8);
        let is_name = is_word_byte(self.peek()) || b"%^#!@".contains(&self.peek());
        Span::new(self.at, if is_name { self.scan(self.at + 1, is_word_byte) } else { self.at + first })
    }

    /// An error at the next token, or at the end of the line before if the token starts a new one.
    #[cold]
    pub fn expected<T>(&self, what: impl Display) -> Parsed<T> {
        let after_last = Span::new(self.token_end.saturating_sub(1), self.token_end);
        if self.at == self.text.len() {
            return fail(after_last, format!("expected {what}, but the text ends here"));
        }
        let on_new_line = self.token_end > 0 && self.text[self.token_end..self.at].contains('\n');
        let found: String = self.text[self.here().range()].chars().take(60).collect();
        fail(if on_new_line { after_last } else { self.here() }, format!("expected {what}, but found `{found}`"))
    }

    #[inline]
    pub fn eat(&mut self, punctuation: u8) -> bool {
        let found = self.peek() == punctuation;
        if found {
            self.advance_to(self.at + 1);
        }
        found
    }

    #[inline]
    pub fn expect(&mut self, punctuation: u8) -> Parsed {
        if self.eat(punctuation) { Ok(()) } else { self.expected(format_args!("`{}`", punctuation as char)) }
    }

    /// Reads a keyword or punctuation.
    #[inline]
    pub fn eat_text(&mut self, text: &str) -> bool {
        let (first, end) = (text.as_bytes()[0], self.at + text.len());
        let found = self.peek() == first
            && self.rest().starts_with(text.as_bytes())
            && !(starts_word(first) && is_word_byte(self.byte_at(end)));
        if found {
            self.advance_to(end);
        }
        found
    }

    pub fn expect_text(&mut self, text: &str) -> Parsed {
        if self.eat_text(text) { Ok(()) } else { self.expected(format_args!("`{text}`")) }
    }

    /// The next token if it is a bare word, or else nothing.
    #[inline]
    pub fn peek_word(&self) -> &'s str {
        if starts_word(self.peek()) { &self.text[self.at..self.scan(self.at, is_word_byte)] } else { "" }
    }

    #[inline]
    pub fn word(&mut self, what: &str) -> Parsed<&'s str> {
        match self.peek_word() {
            "" => self.expected(what),
            word => Ok(self.take(self.at + word.len())),
        }
    }

    /// A name with its `%`, `^`, `#` or `!`.
    #[inline]
    pub(super) fn sigil_name(&mut self, sigil: u8, what: &str) -> Parsed<&'s str> {
        let end = match self.byte_at(self.at + 1) {
            b'0'..=b'9' => self.scan(self.at + 1, |byte| byte.is_ascii_digit()),
            _ => self.scan(self.at + 1, |byte| is_word_byte(byte) || byte == b'-'),
        };
        if self.peek() == sigil && end > self.at + 1 { Ok(self.take(end)) } else { self.expected(what) }
    }

    /// A decimal or hexadecimal number without a sign.
    pub(super) fn magnitude(&mut self) -> Parsed<u128> {
        let is_hex = self.rest().starts_with(b"0x") && self.byte_at(self.at + 2).is_ascii_hexdigit();
        let (start, digits, radix) = if is_hex { (self.at, self.at + 2, 16) } else { (self.at, self.at, 10) };
        let end = self.scan(digits, |byte| (byte as char).is_digit(radix));
        if end == digits {
            return self.expected("a number");
        }
        self.advance_to(end);
        let value = u128::from_str_radix(&self.text[digits..end], radix);
        value.or_else(|_| fail(self.since(start), "integers of more than 128 bits are not supported"))
    }

    pub fn integer<T: TryFrom<i128>>(&mut self) -> Parsed<T> {
        let (start, negative) = (self.at, self.eat(b'-'));
        let value = i128::try_from(self.magnitude()?).ok().map(|value| if negative { -value } else { value });
        value
            .and_then(|value| T::try_from(value).ok())
            .map_or_else(|| fail(self.since(start), "this number is out of range"), Ok)
    }

    /// Where the string that starts at `start` ends.
    pub(super) fn string_end(&self, start: usize) -> Parsed<usize> {
        let mut at = start + 1;
        loop {
            let rest = self.text.as_bytes().get(at..).unwrap_or_default();
            at += memchr::memchr3(b'"', b'\\', b'\n', rest).unwrap_or(rest.len());
            match self.byte_at(at) {
                b'"' => return Ok(at + 1),
                b'\\' => at += 2,
                _ => return fail(Span::new(start, at.min(self.text.len())), "this string has no closing `\"`"),
            }
        }
    }

    pub fn string(&mut self) -> Parsed<Cow<'s, [u8]>> {
        if self.peek() != b'"' {
            return self.expected("a string");
        }
        let (start, end) = (self.at, self.string_end(self.at)?);
        self.advance_to(end);
        let mut rest = &self.text.as_bytes()[start + 1..end - 1];
        let mut bytes = Vec::new();
        while let Some(backslash) = memchr::memchr(b'\\', rest) {
            let digit = |byte: u8| (byte as char).to_digit(16).unwrap_or_default() as u8;
            let (byte, length) = match rest[backslash + 1..] {
                [byte @ (b'"' | b'\\'), ..] => (byte, 2),
                [b'n', ..] => (b'\n', 2),
                [b't', ..] => (b'\t', 2),
                [high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => {
                    (digit(high) << 4 | digit(low), 3)
                }
                _ => return fail(self.since(start), "unknown escape in this string; write a byte as `\\0A`"),
            };
            bytes.extend_from_slice(&rest[..backslash]);
            bytes.push(byte);
            rest = &rest[backslash + length..];
        }
        Ok(if bytes.is_empty() { Cow::Borrowed(rest) } else { Cow::Owned([&bytes, rest].concat()) })
    }

    pub fn word_or_string(&mut self, what: &str) -> Parsed<Symbol> {
        let text = if self.peek() == b'"' { self.string()? } else { Cow::Borrowed(self.word(what)?.as_bytes()) };
        Ok(self.module.symbols.intern(text))
    }

    /// `@name`
    pub fn symbol(&mut self) -> Parsed<Symbol> {
        if self.peek() != b'@' {
            return self.expected("a name that starts with `@`");
        }
        self.at += 1;
        self.token_end = self.at;
        self.word_or_string("a name after `@`")
    }

    /// One or more items, separated by commas.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(b',') {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Any number of items between a pair of brackets.
    pub fn bracketed<T>(
        &mut self,
        [open, close]: &[u8; 2],
        item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        self.expect(*open)?;
        let items = if self.peek() == *close { Vec::new() } else { self.list(item)? };
        self.expect(*close)?;
        Ok(items)
    }

    /// Where the `<…>` that starts at `open` ends, if it is all on one line.
    pub(super) fn angle_end(&self, open: usize) -> Option<usize> {
        let (bytes, mut depth) = (&self.text.as_bytes()[open..], 0usize);
        for offset in memchr::memchr3_iter(b'<', b'>', b'\n', bytes) {
            match bytes[offset] {
                b'<' => depth += 1,
                b'>' if offset > 0 && bytes[offset - 1] == b'-' => {}
                b'>' if depth > 1 => depth -= 1,
                b'>' => return Some(open + offset + 1),
                _ => break,
            }
        }
        None
    }

    /// Notes that the syntax reaches `extra` levels below the current one.
    pub(super) fn reach(&mut self, extra: usize) -> Parsed {
        self.deepest = self.deepest.max(self.depth + extra);
        if self.depth + extra > limits::NESTING {
            return fail(
                self.here(),
                format!("types, attributes and regions may nest at most {} deep", limits::NESTING),
            );
        }
        Ok(())
    }

    pub(super) fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.reach(1)?;
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }
}
