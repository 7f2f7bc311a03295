//! Finds the directives of a check file.

use std::rc::Rc;

use lowgate_base::{Diagnostic, HashSet, Span};

use crate::pattern::{Pattern, Variables};
use crate::{BLANKS, Options, canonical};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// `CHECK` is a count of one.
    Count(u32),
    Next,
    Same,
    Not,
    Dag,
    Label,
    Empty,
}

pub(crate) struct Directive {
    pub kind: Kind,
    /// Such as `CHECK-NEXT`.
    pub name: String,
    pub span: Span,
    pub pattern: Pattern,
}

/// A directive that moves the scan on, with the `-DAG` and `-NOT` lines above it.
pub(crate) struct Step {
    pub before: Vec<Rc<Directive>>,
    /// `None` is the end of the input.
    pub directive: Option<Directive>,
}

pub(crate) fn read(checks: &str, options: &Options, variables: &Variables) -> Result<Vec<Step>, Diagnostic> {
    let unplaced = |why: String| Diagnostic::error(Span::NONE, why);
    let prefixes = Prefixes::new(options).map_err(unplaced)?;
    let mut declared = variables.declared.clone();
    let mut implicit = Vec::new();
    for text in &options.implicit_nots {
        let pattern = Pattern::parse(text.trim_end_matches(BLANKS), 0, &mut declared).map_err(unplaced)?;
        let name = format!("--implicit-check-not={text}");
        implicit.push(Rc::new(Directive { kind: Kind::Not, name, span: Span::NONE, pattern }));
    }
    let (mut steps, mut before, mut used) = (Vec::new(), implicit.clone(), HashSet::default());
    let mut line_end = 0;
    for (index, line) in checks.split_inclusive('\n').enumerate() {
        line_end += line.len();
        let line_start = line_end - line.len();
        let line = line.trim_end_matches(['\n', '\r']);
        let Some((at, prefix, head)) = prefixes.first_in(line) else { continue };
        let span = Span::new(line_start + at, line_start + line.len());
        let placed = |why: String| Diagnostic::error(span, why);
        let Head { kind, is_literal, text } = head.map_err(placed)?;
        let name = line[at..line.len() - text.len() - 1].to_owned();
        used.insert(prefix);
        let keeps_blanks = options.strict_whitespace && options.match_full_lines;
        let text = canonical(if keeps_blanks { text } else { text.trim_matches(BLANKS) }, options);
        if text.is_empty() != (kind == Kind::Empty) {
            return Err(placed(format!(
                "`{name}:` {}",
                if text.is_empty() { "has no pattern" } else { "takes no pattern" }
            )));
        }
        let mut pattern = if is_literal {
            Pattern::literal(&text)
        } else {
            Pattern::parse(&text, index + 1, &mut declared).map_err(placed)?
        };
        // As in LLVM, a literal may always be a part of its line.
        if options.match_full_lines && kind != Kind::Not && !is_literal {
            pattern.anchor(options);
        }
        match kind {
            Kind::Label if pattern.has_variables() => return Err(placed(format!("`{name}:` cannot have variables"))),
            Kind::Next | Kind::Same | Kind::Empty if steps.is_empty() => {
                return Err(placed(format!("`{name}:` needs a `{prefix}:` line above it")));
            }
            Kind::Not | Kind::Dag => before.push(Rc::new(Directive { kind, name, span, pattern })),
            _ => {
                let before = std::mem::replace(&mut before, implicit.clone());
                steps.push(Step { before, directive: Some(Directive { kind, name, span, pattern }) });
            }
        }
    }
    let may_lack = if used.is_empty() {
        !implicit.is_empty() && options.prefixes.is_empty()
    } else {
        options.allow_unused_prefixes
    };
    if let Some(prefix) = prefixes.checks.iter().find(|&prefix| !may_lack && !used.contains(prefix)) {
        return Err(unplaced(format!("no line has the prefix `{prefix}:`")));
    }
    steps.push(Step { before, directive: None });
    Ok(steps)
}

struct Prefixes<'a> {
    checks: Vec<&'a str>,
    comments: Vec<&'a str>,
    /// `checks` in order, and their lengths, each once and the longest first.
    sorted: Vec<&'a str>,
    lengths: Vec<usize>,
}

fn is_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

impl<'a> Prefixes<'a> {
    fn new(options: &'a Options) -> Result<Prefixes<'a>, String> {
        let or = |given: &'a [String], default: &[&'a str]| {
            if given.is_empty() { default.to_vec() } else { given.iter().map(String::as_str).collect() }
        };
        let (checks, comments) = (or(&options.prefixes, &["CHECK"]), or(&options.comment_prefixes, &["COM", "RUN"]));
        let mut seen = HashSet::default();
        for prefix in checks.iter().chain(&comments) {
            if prefix.is_empty() || !prefix.chars().all(is_word) {
                return Err(format!("`{prefix}` is not a prefix: use letters, digits, `-` and `_`"));
            }
            if !seen.insert(*prefix) {
                return Err(format!("the prefix `{prefix}` is given twice"));
            }
        }
        let (mut sorted, mut lengths) = (checks.clone(), checks.iter().map(|prefix| prefix.len()).collect::<Vec<_>>());
        sorted.sort_unstable();
        lengths.sort_unstable_by(|a, b| b.cmp(a));
        lengths.dedup();
        Ok(Prefixes { checks, comments, sorted, lengths })
    }

    /// The line's directive, with its offset and prefix, unless a comment comes first.
    fn first_in<'l>(&self, line: &'l str) -> Option<(usize, &'a str, Result<Head<'l>, String>)> {
        let word_starts = line.char_indices().filter(|&(at, c)| is_word(c) && !line[..at].ends_with(is_word));
        for (at, _) in word_starts {
            let after = |prefix: &str| line[at..].strip_prefix(prefix);
            if self.comments.iter().any(|prefix| after(prefix).is_some_and(|rest| rest.starts_with(':'))) {
                return None;
            }
            let head = |&len: &usize| {
                let prefix = self.sorted[self.sorted.binary_search(&line.get(at..at + len)?).ok()?];
                Some((at, prefix, Head::read(&line[at + len..])?))
            };
            if let Some(found) = self.lengths.iter().find_map(head) {
                return Some(found);
            }
        }
        None
    }
}

/// What follows a prefix.
struct Head<'a> {
    kind: Kind,
    is_literal: bool,
    text: &'a str,
}

impl<'a> Head<'a> {
    fn read(rest: &'a str) -> Option<Result<Head<'a>, String>> {
        let (suffix, rest) = rest.split_at(rest.find(|c| !is_word(c)).unwrap_or(rest.len()));
        let kind = match suffix.get(1..) {
            None => Ok(Kind::Count(1)),
            Some(_) if !suffix.starts_with(['-', '_']) => return None,
            Some("NEXT") => Ok(Kind::Next),
            Some("SAME") => Ok(Kind::Same),
            Some("NOT") => Ok(Kind::Not),
            Some("DAG") => Ok(Kind::Dag),
            Some("LABEL") => Ok(Kind::Label),
            Some("EMPTY") => Ok(Kind::Empty),
            Some(other)
                if matches!(
                    other.strip_prefix("NOT-").or(other.strip_suffix("-NOT")),
                    Some("DAG" | "NEXT" | "SAME" | "EMPTY")
                ) =>
            {
                Err("`-NOT` does not combine with another suffix".to_owned())
            }
            Some(other) => match other.strip_prefix("COUNT-")?.parse() {
                Ok(count @ 1..) if rest.starts_with([':', '{']) => Ok(Kind::Count(count)),
                _ => return Some(Err("`-COUNT-` takes a number from 1 up, and then a colon".to_owned())),
            },
        };
        let modified = rest.strip_prefix('{').and_then(|rest| rest.split_once("}:"));
        let literal = modified.filter(|(list, _)| list.split(',').all(|modifier| modifier.trim() == "LITERAL"));
        let text = literal.map(|(_, text)| text).or(rest.strip_prefix(':'))?;
        if let Some(name) = suffix.strip_prefix('_') {
            return Some(Err(format!("misspelled directive: write `-{name}`")));
        }
        Some(kind.map(|kind| Head { kind, is_literal: literal.is_some(), text }))
    }
}
