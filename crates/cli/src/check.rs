//! `check`: runs what files say about themselves.

use crate::{Exit, Failure, files, markdown, terminal};

#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
}

pub fn check(words: &[String]) -> Exit {
    let (flags, paths): (Vec<&String>, Vec<&String>) = words.iter().partition(|word| word.starts_with("--"));
    if let Some(flag) = flags.iter().find(|&&flag| flag != "--rewrite") {
        return Err(Failure::usage(format!("`check` does not have `{flag}`")));
    }
    let mut tally = Tally::default();
    for path in paths {
        check_markdown(path, !flags.is_empty(), &mut tally)?;
    }
    files::print(&format!("{} passed, {} failed\n", tally.passed, tally.failed))?;
    Ok(match tally {
        Tally { failed: 1.., .. } => 1,
        Tally { passed: 0, .. } => 2,
        _ => 0,
    })
}

fn check_markdown(path: &str, rewrites: bool, tally: &mut Tally) -> Result<(), Failure> {
    let checked = markdown::check(path, &files::read(Some(path))?, rewrites);
    checked.failures.iter().for_each(|failure| terminal::say(failure));
    tally.failed += checked.failures.len();
    tally.passed += checked.examples - checked.failures.len();
    checked.rewritten.map_or(Ok(()), |text| files::write(Some(path), &text))
}
