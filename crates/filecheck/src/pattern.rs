//! The text of a directive: literal parts, `{{regexes}}` and `[[variables]]`.

use std::ops::Range;

use lowgate_base::HashMap;

use crate::Options;
use crate::ere::{self, Anchors};
use crate::numeric::{Declared, Numeric};
use crate::search::{Part, Search};

#[derive(Default)]
pub(crate) struct Variables {
    strings: HashMap<String, String>,
    numbers: HashMap<String, i128>,
    /// The names that have been defined since the last label, but for those that begin with `$`.
    locals: Vec<String>,
    /// Those that the command line defines.
    pub declared: Declared,
}

impl Variables {
    pub fn defined(defines: &[String]) -> Result<Variables, String> {
        let mut variables = Variables::default();
        for define in defines {
            let malformed = || format!("`-D{define}` is not of the form `-DNAME=VALUE`");
            let (name, value) = define.split_once('=').ok_or_else(malformed)?;
            if let Some(name) = name.strip_prefix('#') {
                let numeric = Numeric::parse(&format!("{name}:{value}"), 0, &variables.declared)?;
                let (name, expression) = numeric.defines.zip(numeric.expression).ok_or_else(malformed)?;
                variables.set_number(&name, expression.value(&variables.numbers)?);
                variables.declared.add(&name, Some(numeric.format))?;
            } else if split_name(name)?.1.is_empty() {
                variables.declared.add(name, None)?;
                variables.set_string(name, value);
            } else {
                return Err(malformed());
            }
        }
        Ok(variables)
    }

    pub fn forget_locals(&mut self) {
        for name in self.locals.drain(..) {
            self.strings.remove(&name);
            self.numbers.remove(&name);
        }
    }

    fn key(&mut self, name: &str) -> String {
        self.locals.extend((!name.starts_with('$')).then(|| name.to_owned()));
        name.to_owned()
    }

    fn set_string(&mut self, name: &str, value: &str) {
        let key = self.key(name);
        self.strings.insert(key, value.to_owned());
    }

    fn set_number(&mut self, name: &str, value: i128) {
        let key = self.key(name);
        self.numbers.insert(key, value);
    }
}

/// The variable's name at the start of `text`, and what follows it.
pub(crate) fn split_name(text: &str) -> Result<(&str, &str), String> {
    let name = text.trim_prefix('$');
    if !name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') {
        return Err(format!("`{text}` is not a variable's name"));
    }
    let rest = name.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    Ok(text.split_at(text.len() - rest.len()))
}

enum Piece {
    Text(String),
    Regex(String),
    Define {
        name: String,
        regex: String,
    },
    Use(String),
    /// The use of a variable that the piece with this index defines.
    Repeat(usize),
    Number(Numeric),
}

#[derive(Default)]
pub(crate) struct Pattern {
    pieces: Vec<Piece>,
}

impl Pattern {
    pub fn literal(text: &str) -> Pattern {
        Pattern { pieces: vec![Piece::Text(text.to_owned())] }
    }

    /// Adds the variables that it defines to `declared`.
    pub fn parse(mut text: &str, line: usize, declared: &mut Declared) -> Result<Pattern, String> {
        let mut pattern = Pattern::default();
        let opens_variable = |text: &[u8]| text.starts_with(b"[[") && !text.starts_with(b"[[[");
        while !text.is_empty() {
            let piece;
            (piece, text) = if let Some(rest) = text.strip_prefix("{{") {
                let (regex, rest) = rest.split_once("}}").ok_or("a `{{` is not closed")?;
                if regex.is_empty() {
                    return Err("a regex is empty".to_owned());
                }
                (Piece::Regex(validated(regex)?), rest)
            } else if opens_variable(text.as_bytes()) {
                let (block, rest) = split_variable(&text[2..]).ok_or("a `[[` is not closed")?;
                (pattern.variable(block, line, declared)?, rest)
            } else {
                let opens =
                    |at: &usize| text.as_bytes()[*at..].starts_with(b"{{") || opens_variable(&text.as_bytes()[*at..]);
                let (literal, rest) = text.split_at((1..text.len()).find(opens).unwrap_or(text.len()));
                (Piece::Text(literal.to_owned()), rest)
            };
            pattern.pieces.push(piece);
        }
        Ok(pattern)
    }

    fn variable(&self, block: &str, line: usize, declared: &mut Declared) -> Result<Piece, String> {
        let is_offset = |text: &str| {
            text.strip_prefix(['+', '-']).is_some_and(|digits| digits.bytes().all(|byte| byte.is_ascii_digit()))
        };
        let is_line = block.strip_prefix("@LINE").is_some_and(|rest| rest.is_empty() || is_offset(rest));
        if block.starts_with('@') && !is_line {
            return Err("`[[@LINE]]` takes only one offset, as in `[[@LINE+1]]`; write `[[#…]]` for more".to_owned());
        }
        if let Some(text) = block.strip_prefix('#').or(is_line.then_some(block)) {
            let numeric = Numeric::parse(text, line, declared)?;
            let defines = |piece: &Piece, name| matches!(piece, Piece::Number(earlier) if earlier.defines.as_deref() == Some(name));
            let used: Vec<&str> = numeric.expression.iter().flat_map(|expression| expression.variables()).collect();
            if let Some(name) = used.into_iter().find(|&name| self.pieces.iter().any(|piece| defines(piece, name))) {
                return Err(format!("the number `{name}` is used on the line that defines it"));
            }
            if let Some(name) = &numeric.defines {
                declared.add(name, Some(numeric.format))?;
            }
            return Ok(Piece::Number(numeric));
        }
        let (name, rest) = split_name(block)?;
        let defines = |piece: &Piece| matches!(piece, Piece::Define { name: defined, .. } if defined == name);
        match rest.strip_prefix(':') {
            Some(regex) => {
                declared.add(name, None)?;
                Ok(Piece::Define { name: name.to_owned(), regex: validated(regex)? })
            }
            None if !rest.is_empty() => Err(format!("`{block}` is not a variable's name")),
            None => {
                Ok(self.pieces.iter().rposition(defines).map_or_else(|| Piece::Use(name.to_owned()), Piece::Repeat))
            }
        }
    }

    /// Makes it match whole lines only.
    pub fn anchor(&mut self, options: &Options) {
        let blanks = if options.strict_whitespace { "" } else { " *" };
        for piece in &mut self.pieces {
            if let Piece::Repeat(index) = piece {
                *index += 1;
            }
        }
        self.pieces.insert(0, Piece::Regex(format!("^{blanks}")));
        self.pieces.push(Piece::Regex(format!("{blanks}$")));
    }

    pub fn has_variables(&self) -> bool {
        self.pieces.iter().any(|piece| {
            !matches!(piece, Piece::Text(_) | Piece::Regex(_) | Piece::Number(Numeric { expression: None, .. }))
        })
    }

    /// What to look for, given the variables' values.
    pub fn search(&self, variables: &Variables, ignore_case: bool) -> Result<Search, String> {
        let part = |piece: &Piece| {
            Ok(match piece {
                Piece::Text(text) => Part::Text(text.clone()),
                Piece::Regex(regex) | Piece::Define { regex, .. } => Part::Regex(regex.clone()),
                Piece::Use(name) => {
                    Part::Text(variables.strings.get(name).ok_or_else(|| format!("`{name}` is not defined"))?.clone())
                }
                Piece::Repeat(index) => Part::Repeat(*index),
                Piece::Number(Numeric { format, expression: None, .. }) => Part::Regex(format.wildcard()),
                Piece::Number(Numeric { format, expression: Some(expression), .. }) => {
                    Part::Text(format.write(expression.value(&variables.numbers)?)?)
                }
            })
        };
        Search::new(self.pieces.iter().map(part).collect::<Result<_, String>>()?, ignore_case)
    }

    /// Defines its variables from where each piece matched.
    pub fn bind(&self, text: &str, matched: &[Range<usize>], variables: &mut Variables) -> Result<(), String> {
        for (piece, range) in self.pieces.iter().zip(matched) {
            let value = &text[range.clone()];
            match piece {
                Piece::Define { name, .. } => variables.set_string(name, value),
                Piece::Number(Numeric { format, defines: Some(name), .. }) => {
                    variables.set_number(name, format.read(value)?);
                }
                _ => {}
            }
        }
        Ok(())
    }
}

fn validated(regex: &str) -> Result<String, String> {
    ere::compile(&ere::translate(regex, Anchors::BOTH)?, false).map(|_| regex.to_owned())
}

/// Splits at the `]]` that is outside the brackets of any regex.
fn split_variable(text: &str) -> Option<(&str, &str)> {
    let (bytes, mut at, mut depth) = (text.as_bytes(), 0, 0usize);
    loop {
        match bytes.get(at..)? {
            [b']', b']', ..] if depth == 0 => return Some((&text[..at], &text[at + 2..])),
            [b'\\', ..] => at += 1,
            [b'[', ..] => depth += 1,
            [b']', ..] => depth = depth.checked_sub(1)?,
            _ => {}
        }
        at += 1;
    }
}
