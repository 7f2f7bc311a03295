//! POSIX extended regular expressions, as LLVM reads them, in the syntax of `regex-lite`.

use std::fmt::Write;

use regex_lite::{Regex, RegexBuilder};

use crate::input::{Clue, Input};

/// A class of no character.
const NEVER: &str = r"[^\s\S]";
/// POSIX's `RE_DUP_MAX`.
const MOST_REPEATS: u32 = 255;
const LARGEST_PROGRAM: usize = 1 << 22;

/// Whether `^` and `$` can match: the ends of a slice need not be those of a line.
#[derive(Clone, Copy)]
pub(crate) struct Anchors {
    pub start: bool,
    pub end: bool,
}

impl Anchors {
    pub const BOTH: Anchors = Anchors { start: true, end: true };
}

pub(crate) fn compile(source: &str, ignore_case: bool) -> Result<Regex, String> {
    let regex =
        RegexBuilder::new(source).multi_line(true).case_insensitive(ignore_case).size_limit(LARGEST_PROGRAM).build();
    regex.map_err(|error| format!("invalid regex: {error}"))
}

/// The result is one group, and captures nothing.
pub(crate) fn translate(ere: &str, anchors: Anchors) -> Result<String, String> {
    let invalid = |why: &str| format!("invalid regex `{ere}`: {why}");
    let (mut out, mut rest) = ("(?:".to_owned(), ere);
    let (mut depth, mut can_repeat) = (0usize, false);
    let empty = || invalid("an alternative is empty; write `()` for that");
    if ere.starts_with('|') {
        return Err(empty());
    }
    while let Some(c) = take(&mut rest) {
        let is_bound = c == '{' && rest.starts_with(|c: char| c.is_ascii_digit());
        let repeats = is_bound || "*+?".contains(c);
        match c {
            _ if repeats && !can_repeat => return Err(invalid("there is nothing to repeat")),
            '(' if rest.starts_with('|') => return Err(empty()),
            '|' if rest.is_empty() || rest.starts_with(['|', ')']) => return Err(empty()),
            '{' if is_bound => {
                let (bound, after) = rest.split_once('}').ok_or_else(|| invalid("a `{` is not closed"))?;
                if bound.split(',').any(|count| count.parse().is_ok_and(|count: u32| count > MOST_REPEATS)) {
                    return Err(invalid(&format!("a count of repeats is at most {MOST_REPEATS}")));
                }
                out.extend(["{", bound, "}"]);
                rest = after;
            }
            '(' => {
                depth += 1;
                out += "(?:";
            }
            ')' => {
                depth = depth.checked_sub(1).ok_or_else(|| invalid("a `)` closes nothing"))?;
                out.push(c);
            }
            '^' if !anchors.start => out += NEVER,
            '$' if !anchors.end => out += NEVER,
            '*' | '+' | '?' | '|' | '.' | '^' | '$' => out.push(c),
            '[' => class(&mut rest, &mut out).map_err(invalid)?,
            '\\' => match take(&mut rest).ok_or_else(|| invalid("it ends in a backslash"))? {
                '1'..='9' => return Err(invalid("Lowgate has no numbered back-references; use a variable")),
                escaped => literal(escaped, &mut out),
            },
            _ => literal(c, &mut out),
        }
        can_repeat = !repeats && !"(|^".contains(c);
    }
    if depth > 0 { Err(invalid("a `(` is not closed")) } else { Ok(out + ")") }
}

fn take(rest: &mut &str) -> Option<char> {
    let c = rest.chars().next()?;
    *rest = &rest[c.len_utf8()..];
    Some(c)
}

fn literal(c: char, out: &mut String) {
    let _ = if c.is_alphanumeric() { write!(out, "{c}") } else { write!(out, "\\x{{{:x}}}", c as u32) };
}

/// In POSIX's brackets a backslash is itself, and so is a first `]`. In LLVM's, a negation leaves out the newline.
fn class(rest: &mut &str, out: &mut String) -> Result<(), &'static str> {
    const NAMES: &str = "alnum alpha blank cntrl digit graph lower print punct space upper xdigit";
    let member = |rest: &mut &str| match rest.starts_with("[.") || rest.starts_with("[=") {
        true => Err("Lowgate has no `[.x.]` or `[=x=]`; write the character itself"),
        false => take(rest).ok_or("a `[` is not closed"),
    };
    out.push('[');
    if let Some(after) = rest.strip_prefix('^') {
        *out += r"^\n";
        *rest = after;
    }
    let first = out.len();
    loop {
        if let Some(named) = rest.strip_prefix("[:") {
            let (name, after) = named.split_once(":]").ok_or("a `[:` is not closed")?;
            match name {
                "<" | ">" => return Err("Lowgate has no word boundaries"),
                _ if NAMES.split(' ').any(|known| known == name) => out.extend(["[:", name, ":]"]),
                _ => return Err("no class of characters has that name"),
            }
            *rest = after;
            continue;
        }
        match member(rest)? {
            ']' if out.len() > first => break,
            '-' if out.len() > first && !rest.starts_with(']') => {
                return Err("a `-` must be first, last or in a range");
            }
            c => literal(c, out),
        }
        if let Some(after) = rest.strip_prefix('-').filter(|after| !after.starts_with(']')) {
            *rest = after;
            out.push('-');
            literal(member(rest)?, out);
        }
    }
    out.push(']');
    Ok(())
}

/// False only if no match of `ere` can hold a newline.
pub(crate) fn may_span_lines(ere: &str) -> bool {
    ["[:space:]", "[:cntrl:]", "\n", "\t-"].iter().any(|part| ere.contains(part))
}

/// The best clue to a valid `ere`, which is read up to its end or to the `)` of the group that it is in.
pub(crate) fn clue(ere: &mut &str, input: &Input) -> Option<Clue> {
    let mut any = clue_to_branch(ere, input);
    while let Some(rest) = ere.strip_prefix('|') {
        *ere = rest;
        any = any.zip(clue_to_branch(ere, input)).map(|(mut any, other)| {
            any.extend(other);
            any
        });
    }
    any
}

fn clue_to_branch(ere: &mut &str, input: &Input) -> Option<Clue> {
    let (mut clues, mut text) = (Vec::new(), String::new());
    while !ere.starts_with(['|', ')'])
        && let Some(c) = take(ere)
    {
        match c {
            '(' => {
                let inner = clue(ere, input);
                take(ere);
                clues.extend(inner.filter(|_| !ere.starts_with(['*', '?', '{'])));
            }
            '[' => _ = class(ere, &mut String::new()),
            '*' | '?' => _ = text.pop(),
            '{' if ere.starts_with(|c: char| c.is_ascii_digit()) => {
                text.pop();
                *ere = ere.split_once('}').unwrap_or_default().1;
            }
            '+' | '.' | '^' | '$' => {}
            _ => {
                text.extend(if c == '\\' { take(ere) } else { Some(c) });
                continue;
            }
        }
        clues.push(vec![std::mem::take(&mut text)]);
    }
    clues.push(vec![text]);
    input.rarest(clues)
}
