//! Diagnostics on standard error.

use std::io::{self, IsTerminal, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use lowgate_base::{Diagnostic, Severity};
use lowgate_engine::{Lines, Source};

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
    match quoted.filter(|_| !diagnostic.span.is_none()) {
        Some(Quoted { source, lines }) => {
            // Only the first line of the span is quoted: the span of a function is the whole function.
            let text = source.text;
            let at = text.floor_char_boundary(diagnostic.span.start as usize);
            let start = text[..at].rfind('\n').map_or(0, |newline| newline + 1);
            let line = text[start..].lines().next().unwrap_or("");
            let end = line.floor_char_boundary((diagnostic.span.end as usize).max(at) - start);
            let mark = AnnotationKind::Primary.span((at - start).min(end)..end).label(diagnostic.help.as_deref());
            let number = lines.line(at as u32) as usize;
            group = group.element(Snippet::source(line).line_start(number).path(source.name).annotation(mark));
        }
        None => group = group.elements(diagnostic.help.iter().map(|help| Level::HELP.message(help))),
    }
    let in_colour = io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let renderer = if in_colour { Renderer::styled() } else { Renderer::plain() };
    say(&(renderer.render(&[group]) + "\n"));
}

/// Writes to standard error. If that fails there is nowhere left to say so.
pub fn say(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}
