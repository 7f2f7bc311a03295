//! Printed IR as lines and functions. Both printers lay text out so regularly that views need no more.

use std::borrow::Cow;
use std::ops::Range;

use lowgate_base::{Mark, Printed};
use lowgate_protocol::Language;

use super::token::{indentation, tokens};

#[derive(Clone)]
pub(super) struct Line<'a> {
    pub text: Cow<'a, str>,
    /// Its place in the full text, from 1.
    pub number: u32,
    pub mark: Option<&'a Mark>,
    /// The function that it is part of. It is empty outside functions.
    pub function: &'a str,
    /// The `gpu.module` that its function is in, or empty.
    pub container: &'a str,
}

impl Line<'_> {
    /// A name that tells a device function from the host function that it was copied from.
    pub fn qualified_function(&self) -> String {
        if self.container.is_empty() {
            self.function.to_owned()
        } else {
            format!("{}::{}", self.container, self.function)
        }
    }

    /// Whether a filter for the function `name` keeps this line. It keeps both host and device copies.
    pub fn is_in(&self, name: &str) -> bool {
        let is_tail = |container: &str| container.is_empty() || container.ends_with("::");
        !self.function.is_empty() && name.strip_suffix(self.function).is_some_and(is_tail)
    }

    pub fn scope(&self) -> (&str, &str) {
        (self.container, self.function)
    }
}

pub(super) fn lines(printed: &Printed, language: Language) -> Vec<Line<'_>> {
    let mut marks = printed.marks.iter().peekable();
    let mut end = 0;
    let (mut function, mut container) = (Scope::default(), Scope::default());
    let lines = printed.text.split_inclusive('\n').zip(1..).map(|(text, number)| {
        end += text.len() as u32;
        let mark = std::iter::from_fn(|| marks.next_if(|mark| mark.offset < end)).reduce(|first, _| first);
        let text = text.trim_end_matches(['\n', '\r']);
        let function = function.name_at(text, |op| match language {
            Language::Llvm => op == "define",
            Language::Mlir => matches!(op, "func.func" | "gpu.func" | "llvm.func"),
        });
        let container =
            if function.is_empty() { container.name_at(text, |op| op == "gpu.module") } else { container.name };
        Line { text: text.into(), number, mark, function, container: if function.is_empty() { "" } else { container } }
    });
    lines.collect()
}

/// Follows one kind of named, braced construct down the text.
#[derive(Default)]
struct Scope<'a> {
    name: &'a str,
    indentation: usize,
}

impl<'a> Scope<'a> {
    /// The name of the construct that `line` is part of, counting its first and last lines.
    fn name_at(&mut self, line: &'a str, opens: impl Fn(&str) -> bool) -> &'a str {
        if self.name.is_empty() {
            if line.ends_with('{') && tokens(line).next().is_some_and(|(_, op)| opens(op.trim_matches('"'))) {
                *self = Scope { name: symbol(line).unwrap_or(""), indentation: indentation(line) };
            }
        } else if line.as_bytes().get(self.indentation) == Some(&b'}') && indentation(line) == self.indentation {
            return std::mem::take(&mut self.name);
        }
        self.name
    }
}

pub(super) fn symbol(header: &str) -> Option<&str> {
    let words = || tokens(header).map(|(_, word)| word);
    let generic = words().skip_while(|&word| word != "sym_name").nth(2);
    generic.or_else(|| words().find_map(|word| word.strip_prefix('@'))).map(|name| name.trim_matches('"'))
}

/// The stretch of `lines` that each function takes.
pub(super) fn functions(lines: &[Line]) -> Vec<Range<usize>> {
    let mut end = 0;
    let stretches = lines.chunk_by(|a, b| a.scope() == b.scope()).map(|chunk| {
        end += chunk.len();
        end - chunk.len()..end
    });
    stretches.filter(|range| !lines[range.start].function.is_empty()).collect()
}
