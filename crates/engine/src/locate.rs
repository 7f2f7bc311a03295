//! Turns the engine's byte spans into the lines, columns and UTF-16 offsets of a report.

use std::cell::OnceCell;

use lowgate_base::{Diagnostic, Severity, Span};
use lowgate_protocol as protocol;

/// A long line is counted in stretches of this many bytes.
const STRETCH: usize = 512;

/// Finds places in a source in logarithmic time.
pub struct Lines<'a> {
    source: &'a str,
    /// The start of each line, and of each stretch of one. Most reports need none.
    landmarks: OnceCell<Vec<Place>>,
}

#[derive(Clone, Copy)]
struct Place {
    offset: u32,
    /// The offset in UTF-16.
    units: u32,
    line: u32,
    column: u32,
}

pub(crate) fn utf16_len(text: &str) -> u32 {
    (if text.is_ascii() { text.len() } else { text.encode_utf16().count() }) as u32
}

impl<'a> Lines<'a> {
    pub fn new(source: &'a str) -> Lines<'a> {
        Lines { source, landmarks: OnceCell::new() }
    }

    /// Goes on from `from` along its line.
    fn advanced(&self, from: Place, offset: usize) -> Place {
        let passed = &self.source[from.offset as usize..self.source.floor_char_boundary(offset)];
        let (offset, units) = (from.offset + passed.len() as u32, from.units + utf16_len(passed));
        Place { offset, units, line: from.line, column: from.column + passed.chars().count() as u32 }
    }

    fn landmarks(&self) -> Vec<Place> {
        let mut last = Place { offset: 0, units: 0, line: 1, column: 1 };
        let mut landmarks = vec![last];
        for end in memchr::memchr_iter(b'\n', self.source.as_bytes()).chain([self.source.len()]) {
            while last.offset as usize + STRETCH < end {
                last = self.advanced(last, last.offset as usize + STRETCH);
                landmarks.push(last);
            }
            if let Some(rest) = self.source.get(last.offset as usize..=end) {
                last = Place {
                    offset: end as u32 + 1,
                    units: last.units + utf16_len(rest),
                    line: last.line + 1,
                    column: 1,
                };
                landmarks.push(last);
            }
        }
        landmarks
    }

    fn landmark_before(&self, offset: u32) -> Place {
        let landmarks = self.landmarks.get_or_init(|| self.landmarks());
        landmarks[landmarks.partition_point(|landmark| landmark.offset <= offset) - 1]
    }

    /// The line, from 1, that holds the byte at `offset`.
    pub fn line(&self, offset: u32) -> u32 {
        self.landmark_before(offset).line
    }

    pub fn location(&self, span: Span) -> protocol::Location {
        let [start, end] =
            [span.start, span.end].map(|offset| self.advanced(self.landmark_before(offset), offset as usize));
        protocol::Location { line: start.line, column: start.column, from: start.units, to: end.units }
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

    #[test]
    fn a_long_line_is_counted_like_a_short_one() {
        let source = format!("\n{}x\ny", "a😀".repeat(700));
        let (lines, at) = (Lines::new(&source), source.len() - 3);
        let expected = protocol::Location { line: 2, column: 1401, from: 2101, to: 2104 };
        assert_eq!((lines.location(Span::new(at, at + 3)), lines.line(at as u32 + 2)), (expected, 3));
    }
}
