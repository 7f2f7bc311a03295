//! `check`: runs what files say about themselves, in `RUN:` lines or in Markdown's examples.

use std::fmt::Write;
use std::path::Path;

use lowgate_engine::Source;
use lowgate_protocol::{RunLine, Verdict};

use crate::{Exit, Failure, files, markdown, terminal};

/// What is taken for a test in a folder.
const TEST_EXTENSIONS: [&str; 3] = ["ll", "mlir", "fir"];

#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
    skipped: usize,
    /// Each test file, with its lines.
    tests: Vec<serde_json::Value>,
}

pub fn check(words: &[String]) -> Exit {
    let (flags, paths): (Vec<&str>, Vec<&str>) =
        words.iter().map(String::as_str).partition(|word| word.starts_with("--"));
    if let Some(flag) = flags.iter().find(|flag| !["--rewrite", "--json"].contains(flag)) {
        return Err(Failure::usage(format!("`check` does not have `{flag}`")));
    }
    let mut tally = Tally::default();
    for path in listed(if paths.is_empty() { &["-"] } else { &paths })? {
        let checked = match path.as_str() {
            path if has_extension(path, &["md", "markdown"]) => {
                check_markdown(path, flags.contains(&"--rewrite"), &mut tally)
            }
            path => check_test(Some(path).filter(|&path| path != "-"), &mut tally),
        };
        if let Err(failure) = checked {
            terminal::show(&failure.error, None);
            tally.failed += 1;
        }
    }
    let Tally { passed, failed, skipped, tests } = tally;
    files::print(&match skipped {
        _ if flags.contains(&"--json") => {
            format!(
                "{:#}\n",
                serde_json::json!({ "passed": passed, "failed": failed, "skipped": skipped, "tests": tests })
            )
        }
        0 => format!("{passed} passed, {failed} failed\n"),
        _ => format!("{passed} passed, {failed} failed, {skipped} skipped\n"),
    })?;
    Ok(if failed > 0 {
        1
    } else if passed == 0 {
        2
    } else {
        0
    })
}

fn has_extension(path: &str, extensions: &[&str]) -> bool {
    Path::new(path).extension().is_some_and(|found| extensions.iter().any(|wanted| found.eq_ignore_ascii_case(wanted)))
}

/// The files named, with each folder's tests in its place. Links to folders are not followed inside one.
fn listed(paths: &[&str]) -> Result<Vec<String>, Failure> {
    let mut pending: Vec<String> = paths.iter().rev().map(|&path| path.to_owned()).collect();
    let mut found = Vec::new();
    while let Some(path) = pending.pop() {
        if !Path::new(&path).is_dir() {
            found.push(path);
            continue;
        }
        let entries = std::fs::read_dir(&path).and_then(Iterator::collect::<Result<Vec<_>, _>>);
        let start = pending.len();
        for entry in entries.map_err(|error| Failure::input(format!("cannot read {path}: {error}")))? {
            let inner = entry.path().to_string_lossy().into_owned();
            if entry.file_type().is_ok_and(|kind| kind.is_dir())
                || has_extension(&inner, &TEST_EXTENSIONS) && entry.path().is_file()
            {
                pending.push(inner);
            }
        }
        pending[start..].sort_by(|a, b| b.cmp(a));
    }
    Ok(found)
}

fn check_test(path: Option<&str>, tally: &mut Tally) -> Result<(), Failure> {
    let (name, text) = (files::display_name(path), files::read(path)?);
    let lines = lowgate_engine::check(Source::new(name, &text));
    if lines.is_empty() {
        terminal::say(&format!("{name}: skipped: it has no RUN line\n"));
        tally.skipped += 1;
    }
    for line in &lines {
        match line.verdict {
            Verdict::Passed => tally.passed += 1,
            Verdict::Failed => tally.failed += 1,
            Verdict::Skipped => tally.skipped += 1,
        }
        if line.verdict != Verdict::Passed {
            terminal::say(&explained(name, &text, line));
        }
    }
    tally.tests.push(serde_json::json!({ "file": name, "lines": lines }));
    Ok(())
}

fn explained(name: &str, source: &str, line: &RunLine) -> String {
    let mut text =
        format!("{name}:{}:{}: {}: {}\n", line.location.line, line.location.column, line.verdict.word(), line.text);
    text.extend(line.reason.iter().flat_map(|reason| reason.lines()).map(|reason| format!("  {reason}\n")));
    let source: Vec<&str> = source.lines().collect();
    for (check, failure) in line.checks.iter().filter_map(|check| Some((check, check.failure.as_ref()?))) {
        let at = check.location;
        let _ =
            writeln!(text, "{name}:{}:{}: error: {failure}\n  {}", at.line, at.column, source[at.line as usize - 1]);
        text.extend(
            check.output.iter().map(|(number, near)| format!("  nearest is line {number} of the output:\n  {near}\n")),
        );
    }
    text
}

fn check_markdown(path: &str, rewrites: bool, tally: &mut Tally) -> Result<(), Failure> {
    let checked = markdown::check(path, &files::read(Some(path))?, rewrites);
    checked.failures.iter().for_each(|failure| terminal::say(failure));
    tally.failed += checked.failures.len();
    tally.passed += checked.examples - checked.failures.len();
    checked.rewritten.map_or(Ok(()), |text| files::write(Some(path), &text))
}
