//! The `lowgate` command.

mod check;
mod completions;
mod files;
mod help;
mod links;
mod markdown;
mod mdbook;
mod reproduce;
mod run;
mod terminal;

use std::process::ExitCode;

use lowgate_base::{Diagnostic, Span};
use lowgate_protocol::{Status, VERSION};

/// Why a subcommand stopped before it had a report to show.
pub struct Failure {
    status: Status,
    error: Diagnostic,
}

impl Failure {
    fn input(message: impl Into<String>) -> Failure {
        Failure { status: Status::BadInput, error: Diagnostic::error(Span::NONE, message) }
    }

    fn usage(message: impl Into<String>) -> Failure {
        Diagnostic::error(Span::NONE, message).into()
    }
}

impl From<Diagnostic> for Failure {
    fn from(error: Diagnostic) -> Failure {
        Failure { status: Status::BadUsage, error }
    }
}

/// A subcommand's exit code.
pub type Exit = Result<u8, Failure>;

fn main() -> ExitCode {
    let words = std::env::args_os().skip(1).map(|word| word.into_string());
    let words = words.collect::<Result<Vec<String>, _>>();
    let exit =
        words.map_err(|word| Failure::usage(format!("{word:?} is not UTF-8"))).and_then(|words| dispatch(&words));
    ExitCode::from(exit.unwrap_or_else(|failure| {
        terminal::show(&failure.error, None);
        failure.status.exit_code()
    }))
}

fn dispatch(words: &[String]) -> Exit {
    let Some((first, rest)) = words.split_first() else {
        eprint!("{}", help::overview());
        return Ok(Status::BadUsage.exit_code());
    };
    let is_help = |word: &String| matches!(word.as_str(), "-h" | "-help" | "--help");
    match first.as_str() {
        "help" => help::show(rest.first()),
        _ if is_help(first) => help::show(None),
        _ if rest.iter().any(is_help) => help::show(Some(first)),
        "--version" | "-version" | "-V" => files::print(&format!("lowgate {VERSION}\n")),
        "lower" | "opt" | "fir-opt" => run::run(words),
        "check" => check::check(rest),
        "reduce" => reproduce::reduce(rest),
        "write-test" => reproduce::write_test(rest),
        "mdbook" => mdbook::preprocess(rest),
        "completions" => completions::completions(rest),
        "link" => links::link(rest),
        "open" => links::open(rest),
        "passes" => help::passes(rest),
        "targets" => help::targets(),
        _ => Err(help::unknown(first)),
    }
}
