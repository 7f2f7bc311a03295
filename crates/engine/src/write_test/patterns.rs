//! Turns lines of output into check lines, with variables for the names that may change.

use lowgate_base::{HashMap, HashSet};
use lowgate_protocol::Language;

pub(super) struct Check {
    /// Such as `-NEXT`.
    pub suffix: &'static str,
    pub pattern: String,
}

impl Check {
    pub fn line(&self, comment: &str, prefix: &str) -> String {
        let width = if matches!(self.suffix, "-LABEL" | "-SAME") { 0 } else { "-NEXT: ".len() };
        format!("{comment} {prefix}{:width$} {}\n", format!("{}:", self.suffix), self.pattern)
    }
}

/// The variables that stand for names in the output.
#[derive(Default)]
pub(super) struct Names<'a> {
    /// Types look like values in LLVM IR, and stay as they are.
    pub types: HashSet<&'a str>,
    /// The present function's labels.
    pub labels: HashSet<&'a str>,
    locals: HashMap<&'a str, String>,
    globals: HashMap<&'a str, String>,
    taken: HashSet<String>,
}

fn is_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || "_.$-".contains(c)
}

/// The length of the string literal at the start of `text`.
fn quoted_len(text: &str) -> usize {
    text[1..].find('"').map_or(text.len(), |end| end + 2)
}

/// The length of the name at the start of `text`, which may be quoted.
pub(super) fn name_len(text: &str) -> usize {
    if text.starts_with('"') { quoted_len(text) } else { text.find(|c| !is_name(c)).unwrap_or(text.len()) }
}

pub(super) fn literal(text: &str) -> String {
    text.replace("{{", r"{{\{\{}}").replace("[[", r"{{\[\[}}").replace("{{{", r"{{\{}}{{")
}

impl<'a> Names<'a> {
    pub fn begin_function(&mut self) {
        self.locals.drain().for_each(|(_, variable)| _ = self.taken.remove(&variable));
    }

    fn fresh(&mut self, mut variable: String) -> String {
        while !self.taken.insert(variable.clone()) {
            // Names that differ only in their punctuation may be many.
            let suffix = if variable.ends_with("___") { self.taken.len().to_string() } else { "_".to_owned() };
            variable += &suffix;
        }
        variable
    }

    /// The definition of the variable for a local name where it is first seen, and after that its use.
    pub fn local(&mut self, name: &'a str, stem: &str, regex: &str) -> String {
        if let Some(variable) = self.locals.get(name) {
            return format!("[[{variable}]]");
        }
        let plain = name.trim_matches('"').replace(|c: char| !c.is_ascii_alphanumeric(), "_").to_ascii_uppercase();
        let stem = if plain.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') { "" } else { stem };
        let variable = self.fresh(format!("{stem}{plain}"));
        self.locals.insert(name, variable.clone());
        format!("[[{variable}:{regex}]]")
    }

    /// The same for `#1` or `!1`.
    fn numbered(&mut self, name: &'a str, stem: &str, regex: &str) -> String {
        if let Some(variable) = self.globals.get(name) {
            return format!("[[{variable}]]");
        }
        let variable = self.fresh(format!("{stem}{}", &name[1..]));
        self.globals.insert(name, variable.clone());
        format!("[[{variable}:{regex}]]")
    }

    pub fn pattern(&mut self, line: &'a str, language: Language) -> String {
        let (mut pattern, mut done, mut at) = (String::new(), 0, 0);
        let mut line_variables = LineVariables::default();
        while let Some(found) = line[at..].find(['"', '%', '#', '!']) {
            let (start, rest) = (at + found, &line[at + found..]);
            at = start + if rest.starts_with('"') { quoted_len(rest) } else { 1 + name_len(&rest[1..]) };
            let (word, name) = (&line[start..at], &line[start + 1..at]);
            let is_number = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_digit());
            let variable = match (language, word.as_bytes()[0]) {
                _ if name.is_empty() => continue,
                (Language::Mlir, b'%') => format!("%{}", self.local(name, "VAL_", "[^ ,:)]+")),
                (Language::Llvm, b'%') if self.labels.contains(name) => format!("%{}", self.local(name, "BB", ".*")),
                (Language::Llvm, b'%') if !self.types.contains(name) => self.local(name, "TMP", "%.*"),
                (Language::Llvm, b'#') if is_number => format!("#{}", self.numbered(word, "ATTR", "[0-9]+")),
                (Language::Llvm, b'!') if is_number => self.numbered(word, metadata_stem(&line[..start]), "![0-9]+"),
                _ => continue,
            };
            let variable = line_variables.within_reach(variable);
            pattern.extend([literal(&line[done..start]), variable]);
            done = at;
        }
        pattern + &literal(&line[done..])
    }

    /// A check for each line of FIR, or of a printing pass's text.
    pub fn of_lines(mut self, output: &'a str, language: Language) -> Vec<Check> {
        let (mut checks, mut follows) = (Vec::new(), false);
        let mut lines = output.lines();
        while let Some(line) = lines.next() {
            let code = line.trim_start();
            if code.is_empty() || code.starts_with("//") || code == "}" && !follows {
                follows = false;
                continue;
            }
            // `fir-opt` copies globals into the GPU module in an order that varies from run to run.
            if line.starts_with("    fir.global ") {
                checks.push(Check { suffix: "-DAG", pattern: literal(line) });
                follows = false;
                if line.ends_with('{') {
                    lines.find(|&line| line == "    }");
                }
                continue;
            }
            let (indent, mut rest) = (&line[..line.len() - code.len()], line);
            let mut suffix = if std::mem::replace(&mut follows, true) { "-NEXT" } else { "" };
            if language == Language::Llvm {
                checks.push(Check { suffix, pattern: literal(line.trim_end()) });
                continue;
            }
            if let Some(open) = code
                .find('(')
                .filter(|_| ["func.func ", "gpu.func ", "llvm.func "].iter().any(|op| code.starts_with(op)))
            {
                self.begin_function();
                checks.push(Check { suffix: "-LABEL", pattern: literal(&line[..=indent.len() + open]) });
                (suffix, rest) = ("-SAME", &code[open + 1..]);
            }
            let rest = if code.starts_with('^') { rest.split("  //").next().unwrap_or(rest) } else { rest };
            checks.push(Check { suffix, pattern: self.pattern(rest, language) });
        }
        checks
    }
}

/// The variables that one line has had so far.
#[derive(Default)]
struct LineVariables {
    count: usize,
    out_of_reach: HashSet<String>,
}

impl LineVariables {
    /// FileCheck can use again only the first nine variables that a line defines. Any text stands for a later one.
    fn within_reach(&mut self, variable: String) -> String {
        let Some((sigil, inner)) = variable.strip_suffix("]]").and_then(|open| open.split_once("[[")) else {
            return variable;
        };
        match inner.split_once(':') {
            Some((name, _)) if self.count >= 9 => _ = self.out_of_reach.insert(name.to_owned()),
            None if self.out_of_reach.contains(inner) => return format!("{sigil}{{{{.*}}}}"),
            _ => {}
        }
        self.count += 1;
        variable
    }
}

fn metadata_stem(before: &str) -> &'static str {
    let stems = [("!dbg ", "DBG"), ("!tbaa ", "TBAA"), ("!llvm.loop ", "LOOP"), ("!range ", "RNG"), ("!prof ", "PROF")];
    stems.into_iter().find(|(kind, _)| before.ends_with(kind)).map_or("META", |(_, stem)| stem)
}
