//! Reads `RUN:` lines as lit does, and splits each into a pipeline. An error is the reason to skip the line.

use lowgate_base::Span;

use crate::language::span_of;

/// Holds a command that lit runs only where its feature `lowgate` is on.
pub(crate) const ONLY_HERE: (&str, &str) = ("%if lowgate %{", "%}");

/// Each `RUN:` line, with those that continue it. The last may still end in a backslash.
pub(super) fn run_lines(text: &str) -> Vec<(Span, String)> {
    let mut found: Vec<(Span, String)> = Vec::new();
    for line in text.lines().take_while(|line| !line.trim_end().ends_with(" END.")) {
        let Some(at) = line.find("RUN:") else { continue };
        let (span, command) = (span_of(text, &line[at..]), line[at + "RUN:".len()..].trim());
        match found.last_mut().filter(|(_, earlier)| earlier.ends_with('\\')) {
            Some((whole, earlier)) => {
                *whole = whole.to(span);
                earlier.truncate(earlier[..earlier.len() - 1].trim_end().len());
                earlier.extend([" ", command]);
            }
            None => found.push((span, command.to_owned())),
        }
    }
    found
}

/// One command of a pipeline.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Stage {
    pub words: Vec<String>,
    pub is_negated: bool,
    pub input: Option<String>,
    pub output: Sink,
    pub errors: Sink,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Sink {
    #[default]
    Pipe,
    Terminal,
    File(String),
}

/// `%s` and `%t` stay as they are: they are the names of the files here.
pub(super) fn pipeline(line: &str) -> Result<Vec<Stage>, String> {
    let inner = line.strip_circumfix(ONLY_HERE.0, ONLY_HERE.1);
    let mut tokens = tokens(inner.unwrap_or(line))?.into_iter();
    let fresh = || Stage { errors: Sink::Terminal, ..Stage::default() };
    let (mut stages, mut stage) = (Vec::new(), fresh());
    while let Some(token) = tokens.next() {
        let mut file = || tokens.next().ok_or_else(|| format!("`{token}` has no file")).and_then(word);
        match token {
            "|" => stages.push(std::mem::replace(&mut stage, fresh())),
            "<" => stage.input = Some(file()?),
            ">" => stage.output = Sink::File(file()?),
            "2>" => stage.errors = Sink::File(file()?),
            "2>&1" => stage.errors = stage.output.clone(),
            "not" if stage.words.is_empty() => stage.is_negated ^= true,
            "--crash" if stage.words.is_empty() => {}
            _ if OPERATORS.contains(&token) => {
                return Err(format!("Lowgate runs no shell, and does not have `{token}`"));
            }
            _ => stage.words.push(word(token)?),
        }
    }
    stages.push(stage);
    Ok(stages)
}

/// Longer ones first.
const OPERATORS: [&str; 11] = ["2>&1", "2>>", "2>", ">>", "||", "&&", "|", "<", ">", "&", ";"];

/// Operators, and words that still have their quotes.
fn tokens(line: &str) -> Result<Vec<&str>, String> {
    let (mut tokens, mut rest) = (Vec::new(), line.trim());
    while !rest.is_empty() {
        let (mut quote, mut is_escaped) = (None, false);
        let ends_word = |c: char| {
            match c {
                _ if std::mem::take(&mut is_escaped) => {}
                '\\' if quote != Some('\'') => is_escaped = true,
                '\'' | '"' if quote.is_none_or(|open| open == c) => quote = quote.xor(Some(c)),
                _ => return quote.is_none() && (c.is_whitespace() || "|<>&;".contains(c)),
            }
            false
        };
        let operator = OPERATORS.iter().find(|&operator| rest.starts_with(operator));
        let end = operator.map(|operator| operator.len()).or_else(|| rest.find(ends_word)).unwrap_or(rest.len());
        if is_escaped {
            return Err("the line is continued, and no `RUN:` line follows".to_owned());
        }
        tokens.push(&rest[..end]);
        rest = rest[end..].trim_start();
    }
    Ok(tokens)
}

fn word(token: &str) -> Result<String, String> {
    let word = shlex::split(token).ok_or("the line has a quote that is not closed")?.concat();
    let parts: Vec<&str> = word.split("%%").collect();
    match parts.iter().find(|part| part.starts_with("%if") || part.contains("%{") || part.contains("%S")) {
        Some(_) => Err(format!("Lowgate does not have lit's substitution in `{word}`")),
        None => Ok(parts.join("%")),
    }
}
