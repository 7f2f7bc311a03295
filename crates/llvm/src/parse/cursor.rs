//! Moving over tokens, and reporting those that do not fit.

use std::borrow::Cow;

use lowgate_base::{Diagnostic, Span, Symbol, limits, near_miss};

use super::lexer::{Fault, Kind, Token, unescape};
use super::{Failed, Parsed, Parser};
use crate::{Align, TypeId};

impl<'s> Parser<'s> {
    /// Moves on, giving the token that was current.
    #[inline]
    pub(super) fn advance(&mut self) -> Token {
        let token = self.token;
        self.previous_end = token.span.end;
        self.lexer.next_into(&mut self.token);
        token
    }

    pub(super) fn peek(&self) -> Token {
        self.lexer.clone().next()
    }

    #[inline]
    pub(super) fn text(&self, span: Span) -> &'s str {
        &self.source[span.range()]
    }

    /// From the start of `first` to the end of the last token taken.
    pub(super) fn since(&self, first: Span) -> Span {
        Span { start: first.start, end: self.previous_end.max(first.end) }
    }

    /// The current token if it is a word, otherwise the empty string.
    #[inline]
    pub(super) fn word(&self) -> &'s str {
        if self.token.kind == Kind::Word { self.text(self.token.span) } else { "" }
    }

    #[inline]
    pub(super) fn at(&self, punct: u8) -> bool {
        self.token.kind == Kind::Punct(punct)
    }

    #[inline]
    pub(super) fn eat_if(&mut self, matches: bool) -> bool {
        if matches {
            self.advance();
        }
        matches
    }

    #[inline]
    pub(super) fn eat(&mut self, punct: u8) -> bool {
        self.eat_if(self.at(punct))
    }

    #[inline]
    pub(super) fn eat_word(&mut self, word: &str) -> bool {
        self.eat_if(self.word() == word)
    }

    #[inline]
    pub(super) fn eat_keyword<T>(&mut self, lookup: fn(&str) -> Option<T>) -> Option<T> {
        let found = if self.token.kind == Kind::Word { lookup(self.word()) } else { None };
        self.eat_if(found.is_some());
        found
    }

    #[inline]
    pub(super) fn expect(&mut self, punct: u8) -> Parsed<()> {
        self.eat(punct).ok_or_else(|| self.expected_punct(punct))
    }

    #[cold]
    fn expected_punct(&mut self, punct: u8) -> Failed {
        self.expected(&format!("`{}`", char::from(punct)))
    }

    pub(super) fn expect_word(&mut self, word: &str) -> Parsed<()> {
        if self.eat_word(word) {
            Ok(())
        } else {
            Err(self.expected_one_of(&format!("`{word}`"), &mut [word].into_iter()))
        }
    }

    #[inline]
    pub(super) fn expect_kind(&mut self, kind: Kind, what: &str) -> Parsed<Token> {
        if self.token.kind == kind { Ok(self.advance()) } else { Err(self.expected(what)) }
    }

    pub(super) fn expect_keyword<T: Copy>(
        &mut self,
        what: &str,
        all: &[T],
        keyword: fn(T) -> &'static str,
    ) -> Parsed<T> {
        match all.iter().find(|&&candidate| keyword(candidate) == self.word()) {
            Some(&found) if self.eat_if(true) => Ok(found),
            _ => Err(self.expected_one_of(what, &mut all.iter().map(|&candidate| keyword(candidate)))),
        }
    }

    /// Parses `item, item, …` up to and with `close`.
    #[inline]
    pub(super) fn list(&mut self, close: u8, mut item: impl FnMut(&mut Self) -> Parsed<()>) -> Parsed<()> {
        if self.eat(close) {
            return Ok(());
        }
        loop {
            item(self)?;
            if !self.eat(b',') {
                return self.expect(close);
            }
        }
    }

    pub(super) fn parenthesized<T>(&mut self, inner: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.expect(b'(')?;
        let value = inner(self)?;
        self.expect(b')')?;
        Ok(value)
    }

    /// Runs a rule that may recurse, within the limit on nesting.
    #[inline]
    pub(super) fn nested<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == limits::NESTING {
            return Err(self.too_deep(self.token.span));
        }
        self.depth += 1;
        let result = rule(self);
        self.depth -= 1;
        result
    }

    #[cold]
    pub(super) fn too_deep(&mut self, span: Span) -> Failed {
        self.error(span, &format!("this is nested deeper than the limit of {} levels", limits::NESTING))
    }

    #[inline]
    pub(super) fn natural(&mut self, max: u64) -> Parsed<u64> {
        match self.token {
            Token { kind: Kind::Natural, number, .. } if number <= max => Ok(self.advance().number),
            _ => self.irregular_natural(max),
        }
    }

    fn irregular_natural(&mut self, max: u64) -> Parsed<u64> {
        let span = self.token.span;
        if !matches!(self.token.kind, Kind::Natural | Kind::BigInt) || self.text(span).starts_with(['-', 's']) {
            return Err(self.expected("an unsigned integer"));
        }
        let value = u64::try_from(self.big_integer()?).ok().filter(|&value| value <= max);
        value.ok_or_else(|| self.error(span, &format!("this number is too large; the limit is {max}")))
    }

    pub(super) fn u32(&mut self) -> Parsed<u32> {
        self.natural(u32::MAX.into()).map(|value| value as u32)
    }

    pub(super) fn signed(&mut self, min: i64, max: i64) -> Parsed<i64> {
        let span = self.token.span;
        let value = match self.token.kind {
            Kind::Natural => i64::try_from(self.advance().number).ok(),
            _ => i64::try_from(self.big_integer()?).ok(),
        };
        let in_range = value.filter(|value| (min..=max).contains(value));
        in_range.ok_or_else(|| self.error(span, &format!("this number must be from {min} to {max}")))
    }

    /// The number after `align`.
    #[inline]
    pub(super) fn alignment(&mut self) -> Parsed<Align> {
        let span = self.token.span;
        let bytes = self.natural(Align::MAX.bytes())?;
        self.require(bytes.is_power_of_two(), span, "an alignment must be a power of two")?;
        Ok(Align::of(bytes))
    }

    pub(super) fn string(&mut self) -> Parsed<Cow<'s, [u8]>> {
        let token = self.expect_kind(Kind::String, "a string")?;
        Ok(unescape(self.text(token.span)))
    }

    pub(super) fn string_symbol(&mut self) -> Parsed<Symbol> {
        let text = self.string()?;
        Ok(self.module.symbols.intern(text))
    }

    /// The name that a token holds, without its sigil or colon.
    #[inline]
    pub(super) fn name_of(&mut self, token: Token) -> Parsed<Symbol> {
        let text = self.text(token.span);
        let text = if token.kind == Kind::Label { &text[..text.len() - 1] } else { &text[1..] };
        if !text.starts_with('"') && token.kind != Kind::MetadataName {
            return Ok(self.module.symbols.intern(text));
        }
        let name = unescape(text);
        self.require(
            token.kind == Kind::MetadataName || !name.contains(&0),
            token.span,
            "a name cannot hold a NUL character",
        )?;
        Ok(self.module.symbols.intern(name))
    }

    #[cold]
    pub(super) fn report(&mut self, diagnostic: Diagnostic) -> Failed {
        self.errors.push(diagnostic);
        Failed
    }

    #[cold]
    pub(super) fn error(&mut self, span: Span, message: &str) -> Failed {
        self.report(Diagnostic::error(span, message))
    }

    #[inline]
    pub(super) fn require(&mut self, holds: bool, span: Span, message: &str) -> Parsed<()> {
        holds.ok_or_else(|| self.error(span, message))
    }

    /// Fails unless `holds`, with each `{}` in the message standing for one of the types.
    #[inline]
    pub(super) fn require_types(&mut self, holds: bool, span: Span, message: &str, types: &[TypeId]) -> Parsed<()> {
        holds.ok_or_else(|| self.type_error(span, message, types))
    }

    #[cold]
    pub(super) fn type_error(&mut self, span: Span, message: &str, types: &[TypeId]) -> Failed {
        let message = self.module.message_with_types(message, types);
        self.error(span, &message)
    }

    #[cold]
    pub(super) fn expected(&mut self, what: &str) -> Failed {
        self.expected_one_of(what, &mut std::iter::empty())
    }

    /// Reports the current token, suggesting the word that was likely meant.
    #[cold]
    pub(super) fn expected_one_of(&mut self, what: &str, words: &mut dyn Iterator<Item = &str>) -> Failed {
        let Token { kind, span, .. } = self.token;
        let found = self.excerpt(span);
        let diagnostic = match kind {
            Kind::End => {
                let end = self.previous_end as usize;
                Diagnostic::error(
                    Span::new(end.saturating_sub(1), end),
                    format!("expected {what}, but the input ends here"),
                )
            }
            Kind::Bad(Fault::OpenString) => Diagnostic::error(span, "this string has no closing quote"),
            Kind::Bad(Fault::OpenComment) => Diagnostic::error(span, "this comment has no closing `*/`"),
            Kind::Bad(Fault::HugeNumber) => Diagnostic::error(span, format!("the number in `{found}` is too large")),
            _ => Diagnostic::error(span, format!("expected {what}, found `{found}`"))
                .suggesting(near_miss(self.word(), words)),
        };
        self.report(diagnostic)
    }

    /// Source text, cut to a length that suits a message.
    pub(super) fn excerpt(&self, span: Span) -> String {
        const LONGEST: usize = 60;
        let text = self.text(span);
        let shown: String = text.chars().take(LONGEST).take_while(|&c| c != '\n').collect();
        let printable = shown.chars().map(|c| {
            if c.is_ascii_graphic() || c == ' ' || c.is_alphanumeric() {
                c.into()
            } else {
                c.escape_default().to_string()
            }
        });
        printable.chain((shown.len() < text.len()).then(|| "…".into())).collect()
    }

    /// Whether only blanks come before the current token on its line.
    pub(super) fn starts_line(&self) -> bool {
        self.source[..self.token.span.start as usize]
            .trim_end_matches([' ', '\t'])
            .bytes()
            .last()
            .is_none_or(|byte| byte == b'\n')
    }

    /// After an error in the construct that began at `start`, skips to a line on which `resumes` holds.
    pub(super) fn recover(&mut self, start: Span, resumes: fn(&Self) -> bool) {
        while self.token.kind != Kind::End
            && (self.errors.len() >= limits::ERRORS
                || self.token.span == start
                || !(self.starts_line() && resumes(self)))
        {
            self.advance();
        }
    }
}
