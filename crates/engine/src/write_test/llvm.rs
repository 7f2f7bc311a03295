//! Places the checks of LLVM IR: each function's at its top, the globals' above and the metadata's below.

use lowgate_base::HashMap;
use lowgate_protocol::Language::Llvm;

use super::patterns::{Check, Names, literal, name_len};

/// The name, if the line starts a definition, and the offset that follows its `(`.
fn defined(line: &str) -> Option<(&str, usize)> {
    let start = line.trim_start().starts_with("define ").then(|| line.find('@'))?? + 1;
    let end = start + name_len(&line[start..]);
    line[end..].starts_with('(').then(|| (&line[start..end], end + 1))
}

fn label(line: &str) -> Option<&str> {
    let (name, rest) = line.split_at(name_len(line));
    (!name.is_empty() && rest.starts_with(':')).then_some(name)
}

pub(super) fn interleaved(source: &str, output: &str, written: &dyn Fn(&[Check]) -> String) -> String {
    let mut lines: Vec<String> = source.lines().map(|line| format!("{line}\n")).collect();
    let openings = source.lines().enumerate().filter(|(_, line)| line.trim_end().ends_with('{'));
    let places: HashMap<&str, usize> = openings.filter_map(|(index, line)| Some((defined(line)?.0, index))).collect();
    let types = output.lines().filter_map(|line| Some(line.strip_prefix('%')?.split_once(" = type ")?.0));
    let mut names = Names::default();
    names.types = types.collect();
    let output: Vec<&str> = output.lines().collect();
    // Checks must stand in the output's order, so those that have no place of their own follow the last that had.
    let (mut above, mut below, mut last_place, mut rest) = (String::new(), String::new(), None, &output[..]);
    while let Some((line, after)) = rest.split_first() {
        rest = after;
        if let Some((name, split)) = defined(line) {
            let body;
            (body, rest) = rest.split_at(rest.iter().position(|&line| line == "}").unwrap_or(rest.len()));
            last_place = last_place.max(places.get(name).copied());
            let checks = written(&function(line.split_at(split), body, &mut names)) + ";\n";
            *last_place.map_or(&mut above, |place| &mut lines[place]) += &checks;
        } else if line.starts_with(['@', '!']) || line.starts_with("attributes #") {
            let checks = written(&[Check { suffix: "", pattern: names.pattern(line, Llvm) }]);
            *(if line.starts_with('@') { &mut above } else { &mut below }) += &checks;
        }
    }
    if above.is_empty() && below.is_empty() && last_place.is_none() {
        below = written(&[Check { suffix: "", pattern: "source_filename".to_owned() }]);
    }
    above + &lines.concat() + &below
}

fn function<'a>((head, tail): (&'a str, &'a str), body: &[&'a str], names: &mut Names<'a>) -> Vec<Check> {
    names.begin_function();
    names.labels = body.iter().filter_map(|line| label(line)).collect();
    let mut checks = vec![
        Check { suffix: "-LABEL", pattern: literal(head) },
        Check { suffix: "-SAME", pattern: names.pattern(tail, Llvm) },
    ];
    let mut follows = true;
    for line in body {
        let suffix = if std::mem::replace(&mut follows, !line.trim().is_empty()) { "-NEXT" } else { "" };
        match label(line) {
            Some(name) => checks.push(Check {
                suffix,
                pattern: names.local(name, "BB", if name.starts_with('"') { "\".*\"" } else { "[^ ]*" }) + ":",
            }),
            None if follows => checks.push(Check { suffix, pattern: names.pattern(line, Llvm) }),
            None => {}
        }
    }
    checks
}
