//! Numeric substitutions: `[[#%FORMAT,NAME:EXPRESSION]]`.

use lowgate_base::{HashMap, limits};

use crate::BLANKS;
use crate::pattern::split_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Format {
    /// `u`, `d`, `x` or `X`.
    letter: char,
    has_0x: bool,
    digits: usize,
}

impl Format {
    const UNSIGNED: Format = Format { letter: 'u', has_0x: false, digits: 0 };

    fn parse(text: &str) -> Option<Format> {
        let text = text.trim_matches(BLANKS).strip_prefix('%')?;
        let (has_0x, text) = text.strip_prefix('#').map_or((false, text), |rest| (true, rest));
        let precision = text.strip_suffix(['u', 'd', 'x', 'X']).unwrap_or(text);
        let letter = text[precision.len()..].chars().next().unwrap_or('u');
        let digits = if precision.is_empty() { 0 } else { precision.strip_prefix('.')?.parse::<u8>().ok()? };
        Some(Format { letter, has_0x, digits: digits.into() }).filter(|format| format.is_hex() || !has_0x)
    }

    fn is_hex(self) -> bool {
        matches!(self.letter, 'x' | 'X')
    }

    fn prefix(self) -> &'static str {
        if self.has_0x { "0x" } else { "" }
    }

    /// The expression that matches any number of this format.
    pub fn wildcard(self) -> String {
        let (sign, letters) = match self.letter {
            'd' => ("-?", ""),
            'x' => ("", "a-f"),
            'X' => ("", "A-F"),
            _ => ("", ""),
        };
        match (self.prefix(), self.digits) {
            (prefix, 0) => format!("{sign}{prefix}[0-9{letters}]+"),
            (prefix, digits) => format!("{sign}{prefix}([1-9{letters}][0-9{letters}]*)?[0-9{letters}]{{{digits}}}"),
        }
    }

    pub fn write(self, value: i128) -> Result<String, String> {
        if value < 0 && self.letter != 'd' {
            return Err(format!("{value} does not fit the format `%{}`", self.letter));
        }
        let (size, width) = (value.unsigned_abs(), self.digits);
        let digits = match self.letter {
            'x' => format!("{size:0width$x}"),
            'X' => format!("{size:0width$X}"),
            _ => format!("{size:0width$}"),
        };
        Ok([if value < 0 { "-" } else { "" }, self.prefix(), &digits].concat())
    }

    pub fn read(self, text: &str) -> Result<i128, String> {
        let digits = text.get(self.prefix().len()..).unwrap_or(text);
        i128::from_str_radix(digits, if self.is_hex() { 16 } else { 10 }).map_err(|_| TOO_LARGE.to_owned())
    }
}

/// The variables defined so far: each number with its format, and each string with none.
#[derive(Clone, Default)]
pub(crate) struct Declared(HashMap<String, Option<Format>>);

impl Declared {
    pub fn add(&mut self, name: &str, format: Option<Format>) -> Result<(), String> {
        match self.0.insert(name.to_owned(), format) {
            Some(earlier) if earlier != format => Err(format!("`{name}` was defined with another kind or format")),
            _ => Ok(()),
        }
    }
}

const TOO_LARGE: &str = "a number does not fit in 128 bits";

type Operator = fn(i128, i128) -> Option<i128>;

enum Term {
    Number(i128),
    Variable(String),
    Apply(Operator),
}

/// In postfix order.
pub(crate) struct Expression(Vec<Term>);

impl Expression {
    pub fn variables(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|term| if let Term::Variable(name) = term { Some(name.as_str()) } else { None })
    }

    pub fn value(&self, numbers: &HashMap<String, i128>) -> Result<i128, String> {
        let mut stack = Vec::new();
        for term in &self.0 {
            let value = match term {
                Term::Number(value) => *value,
                Term::Variable(name) => *numbers.get(name).ok_or_else(|| format!("`{name}` is not defined"))?,
                Term::Apply(operator) => {
                    let operands = stack.pop().zip(stack.pop());
                    operands.and_then(|(right, left)| operator(left, right)).ok_or("the expression overflows")?
                }
            };
            stack.push(value);
        }
        Ok(stack[0])
    }
}

pub(crate) struct Numeric {
    pub format: Format,
    pub defines: Option<String>,
    pub expression: Option<Expression>,
}

impl Numeric {
    /// Reads what follows the `#`. `line` is `@LINE`.
    pub fn parse(text: &str, line: usize, declared: &Declared) -> Result<Numeric, String> {
        let (explicit, text) = match text.split_once(',').filter(|(before, _)| !before.contains('(')) {
            Some((format, rest)) => {
                (Some(Format::parse(format).ok_or_else(|| format!("`{format}` is not a number format"))?), rest)
            }
            None => (None, text),
        };
        let (defines, text) = match text.split_once(':') {
            Some((name, rest)) => match split_name(name.trim_matches(BLANKS))? {
                (name, "") => (Some(name.to_owned()), rest),
                _ => return Err(format!("`{name}` is not a variable's name")),
            },
            None => (None, text),
        };
        let mut parser = Parser { rest: text, line, terms: Vec::new() };
        if parser.eat("==") || !parser.rest.is_empty() {
            parser.sum(0)?;
        }
        if !parser.rest.is_empty() {
            return Err(format!("`{}` does not belong in the expression", parser.rest));
        }
        let expression = (!parser.terms.is_empty()).then_some(Expression(parser.terms));
        let mut implied =
            expression.iter().flat_map(Expression::variables).filter_map(|name| declared.0.get(name)?.as_ref());
        let format = explicit.or_else(|| implied.next().copied()).unwrap_or(Format::UNSIGNED);
        if explicit.is_none() && implied.any(|&other| other != format) {
            return Err("the variables have different formats, so the expression needs its own".to_owned());
        }
        drop(implied);
        Ok(Numeric { format, defines, expression })
    }
}

struct Parser<'a> {
    rest: &'a str,
    line: usize,
    terms: Vec<Term>,
}

impl Parser<'_> {
    fn eat(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_start_matches(BLANKS);
        self.rest.strip_prefix(token).map(|rest| self.rest = rest.trim_start_matches(BLANKS)).is_some()
    }

    fn expect(&mut self, token: &str) -> Result<(), String> {
        self.eat(token).ok_or_else(|| format!("the expression lacks a `{token}`"))
    }

    fn sum(&mut self, depth: usize) -> Result<(), String> {
        if depth > limits::NESTING {
            return Err(format!("the expression nests deeper than the limit of {}", limits::NESTING));
        }
        self.operand(depth)?;
        loop {
            let operator: Operator = match () {
                () if self.eat("+") => i128::checked_add,
                () if self.eat("-") => i128::checked_sub,
                () => return Ok(()),
            };
            self.operand(depth)?;
            self.terms.push(Term::Apply(operator));
        }
    }

    fn operand(&mut self, depth: usize) -> Result<(), String> {
        if self.eat("(") {
            return self.sum(depth + 1).and_then(|()| self.expect(")"));
        }
        let term = match split_name(self.rest) {
            Ok((name, rest)) => {
                self.rest = rest;
                if self.eat("(") { self.call(name, depth + 1)? } else { Term::Variable(name.to_owned()) }
            }
            Err(_) if self.eat("@LINE") => Term::Number(self.line as i128),
            Err(_) => self.number()?,
        };
        self.terms.push(term);
        Ok(())
    }

    fn call(&mut self, name: &str, depth: usize) -> Result<Term, String> {
        self.sum(depth)?;
        self.expect(",")?;
        self.sum(depth)?;
        self.expect(")")?;
        Ok(Term::Apply(match name {
            "add" => i128::checked_add,
            "sub" => i128::checked_sub,
            "mul" => i128::checked_mul,
            "div" => i128::checked_div,
            "max" => |left, right| Some(left.max(right)),
            "min" => |left, right| Some(left.min(right)),
            _ => return Err(format!("`{name}` is not a function")),
        }))
    }

    fn number(&mut self) -> Result<Term, String> {
        let sign = if self.eat("-") { -1 } else { 1 };
        let bases = [("0x", 16), ("0X", 16), ("0b", 2), ("0o", 8)];
        let plain = if self.rest.starts_with('0') { 8 } else { 10 };
        let radix = bases.into_iter().find(|(prefix, _)| self.eat(prefix)).map_or(plain, |(_, radix)| radix);
        let (digits, rest) =
            self.rest.split_at(self.rest.find(|c: char| !c.is_digit(radix)).unwrap_or(self.rest.len()));
        if digits.is_empty() {
            return Err("the expression lacks an operand".to_owned());
        }
        self.rest = rest;
        Ok(Term::Number(sign * i128::from_str_radix(digits, radix).map_err(|_| TOO_LARGE)?))
    }
}
