//! Diagnostics on standard error.

use std::io::{self, IsTerminal, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use lowgate_base::{Diagnostic, Severity, Span};
use lowgate_engine::{Lines, Source};
use lowgate_protocol::Location;

/// In bytes, on each side of the mark. The renderer shows less still, but takes time for all that it is given.
const MOST_QUOTED: usize = 500;
const LONGEST_MARK: usize = 20_000;

/// A source, ready to be quoted from many times.
pub struct Quoted<'a> {
    source: Source<'a>,
    lines: Lines<'a>,
}

impl<'a> Quoted<'a> {
    pub fn new(source: Source<'a>) -> Quoted<'a> {
        Quoted { source, lines: Lines::new(source.text) }
    }
}

pub fn show(diagnostic: &Diagnostic, quoted: Option<&Quoted>) {
    let level = match diagnostic.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Note => Level::NOTE,
        Severity::Remark => Level::INFO.with_name("remark"),
    };
    let mut group = Group::with_title(level.primary_title(&diagnostic.message));
    let mut places = [String::new(), String::new()];
    match quoted.filter(|_| !diagnostic.span.is_none()) {
        Some(Quoted { source, lines }) => {
            // Only the first line of the span is quoted: the span of a function is the whole function.
            let (text, span) = (source.text, diagnostic.span);
            let at = text.floor_char_boundary(span.start as usize);
            let last = (span.end as usize).clamp(at, at + LONGEST_MARK);
            let [from, to] =
                [at.saturating_sub(MOST_QUOTED), last + MOST_QUOTED].map(|end| text.floor_char_boundary(end));
            let start = text[from..at].rfind('\n').map_or(from, |newline| from + newline + 1);
            let line = text[start..to].lines().next().unwrap_or("");
            let end = line.floor_char_boundary((span.end as usize).max(at) - start);
            let mark = AnnotationKind::Primary.span((at - start).min(end)..end).label(diagnostic.help.as_deref());
            let Location { line: number, column, .. } = lines.location(Span::new(at, at));
            group = group.element(Snippet::source(line).line_start(number as usize).path(source.name).annotation(mark));
            // The renderer counts the column from the start of what is quoted.
            places = [text[start..at].chars().count() + 1, column as usize]
                .map(|column| format!("{}:{number}:{column}", source.name));
        }
        None => group = group.elements(diagnostic.help.iter().map(|help| Level::HELP.message(help))),
    }
    let in_colour = io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let renderer = if in_colour { Renderer::styled() } else { Renderer::plain() };
    say(&(renderer.render(&[group]).replacen(&places[0], &places[1], 1) + "\n"));
}

/// Writes to standard error. If that fails there is nowhere left to say so.
pub fn say(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}
