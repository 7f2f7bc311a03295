//! Turns the engine's byte spans into the lines, columns and UTF-16 offsets of a report.

use std::cell::OnceCell;

use lowgate_base::{Diagnostic, Severity, Span};
use lowgate_protocol as protocol;

/// Finds places in a source in logarithmic time, but for the walk along one line.
pub struct Lines<'a> {
    source: &'a str,
    /// For each line, its byte offset and its UTF-16 offset. Most reports need none.
    starts: OnceCell<Vec<(u32, u32)>>,
}

pub(crate) fn utf16_len(text: &str) -> u32 {
    (if text.is_ascii() { text.len() } else { text.encode_utf16().count() }) as u32
}

impl<'a> Lines<'a> {
    pub fn new(source: &'a str) -> Lines<'a> {
        Lines { source, starts: OnceCell::new() }
    }

    fn starts(&self) -> &[(u32, u32)] {
        self.starts.get_or_init(|| {
            let mut starts = vec![(0, 0)];
            let (mut start, mut units) = (0, 0);
            for newline in memchr::memchr_iter(b'\n', self.source.as_bytes()) {
                units += utf16_len(&self.source[start..=newline]);
                start = newline + 1;
                starts.push((start as u32, units));
            }
            starts
        })
    }

    /// The line, from 1, that holds the byte at `offset`.
    pub fn line(&self, offset: u32) -> u32 {
        self.starts().partition_point(|&(start, _)| start <= offset) as u32
    }

    /// The line that holds `offset`, the text of that line before it, and its UTF-16 offset.
    fn place(&self, offset: u32) -> (u32, &'a str, u32) {
        let line = self.line(offset);
        let (start, units) = self.starts()[line as usize - 1];
        let before = &self.source[start as usize..self.source.floor_char_boundary(offset as usize)];
        (line, before, units + utf16_len(before))
    }

    pub fn location(&self, span: Span) -> protocol::Location {
        let (line, before, from) = self.place(span.start);
        protocol::Location { line, column: before.chars().count() as u32 + 1, from, to: self.place(span.end).2 }
    }

    pub fn diagnostic(&self, diagnostic: &Diagnostic) -> protocol::Diagnostic {
        protocol::Diagnostic {
            severity: match diagnostic.severity {
                Severity::Remark => protocol::Severity::Remark,
                Severity::Note => protocol::Severity::Note,
                Severity::Warning => protocol::Severity::Warning,
                Severity::Error => protocol::Severity::Error,
            },
            message: diagnostic.message.clone(),
            help: diagnostic.help.clone(),
            location: (!diagnostic.span.is_none()).then(|| self.location(diagnostic.span)),
            fix: (diagnostic.fix.as_ref())
                .map(|fix| protocol::Fix { location: self.location(fix.span), replacement: fix.replacement.clone() }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn offsets_count_utf16_units_and_columns_count_characters() {
        let source = "; 😀\n; é x";
        let at = source.find('x').unwrap();
        let location = Lines::new(source).location(Span::new(at, at + 1));
        assert_eq!(location, protocol::Location { line: 2, column: 5, from: 9, to: 10 });
    }
}
