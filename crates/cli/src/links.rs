//! `link` and `open`.

use lowgate_base::{Diagnostic, Span};
use lowgate_engine::{Invocation, Source};
use lowgate_protocol::link::{self, Shared};
use lowgate_protocol::{Status, VERSION};

use crate::{Exit, Failure, files, terminal};

/// Where `cargo xtask serve` and `lowgate-playground` serve the playground.
const LOCAL_PLAYGROUND: &str = "http://127.0.0.1:8080/";

/// Takes `NAME VALUE` or `NAME=VALUE` out of `words`.
pub fn take_value(words: &mut Vec<String>, name: &str) -> Result<Option<String>, Failure> {
    let Some(at) = words.iter().position(|word| word.split('=').next() == Some(name)) else { return Ok(None) };
    match words.remove(at).split_once('=') {
        Some((_, value)) => Ok(Some(value.to_owned())),
        None if at < words.len() => Ok(Some(words.remove(at))),
        None => Err(Failure::usage(format!("`{name}` needs a value"))),
    }
}

pub fn link(words: &[String]) -> Exit {
    let mut words = words.to_vec();
    let base = take_value(&mut words, "--base")?.or_else(|| std::env::var("LOWGATE_BASE").ok());
    let Invocation { command, input, output, json } = Invocation::from_words(&words)?;
    let source = files::read(input.as_deref())?.replace("\r\n", "\n");
    // The playground has no file name, and the name shows in the output.
    let run = lowgate_engine::run(&command, Source::new(Source::STDIN, &source));
    let digest = (run.status == Status::Ok).then(|| link::digest(&run.output));
    let shared =
        Shared { source, command: command.to_string(), version: Some(VERSION.into()), digest, ..Shared::default() };
    let link = shared.link(base.as_deref().unwrap_or(LOCAL_PLAYGROUND));
    if let Some(warning) = link::length_warning(&link) {
        terminal::show(
            &Diagnostic::warning(Span::NONE, warning).with_help("send the file and the command instead"),
            None,
        );
    }
    let text = if json { serde_json::json!({ "link": link }).to_string() } else { link };
    files::write(output.as_deref(), &(text + "\n")).map(|()| 0)
}

/// Prints the source, and the command on standard error, so that the source can be piped.
pub fn open(words: &[String]) -> Exit {
    let mut words = words.to_vec();
    let output = take_value(&mut words, "-o")?.filter(|name| name != "-");
    let json = words.extract_if(.., |word| word == "--json").count() > 0;
    let link = match &words[..] {
        [link] if link != "-" => link.clone(),
        [] | [_] => files::read(None)?,
        _ => return Err(Failure::usage("`open` takes one link")),
    };
    let shared = Shared::from_link(&link).map_err(|error| Failure::input(error.to_string()))?;
    if json {
        let text = serde_json::to_string_pretty(&shared).expect("a link's content is always JSON");
        return files::write(output.as_deref(), &(text + "\n")).map(|()| 0);
    }
    for command in [Some(&shared.command), shared.compare.as_ref()].into_iter().flatten() {
        // A link is someone else's text. What is shown to be copied into a shell is quoted afresh.
        match Invocation::from_line(command) {
            Ok(invocation) => terminal::say(&format!("lowgate {}\n", invocation.command)),
            Err(_) => terminal::say(&format!("# not a command of this release: {command:?}\n")),
        }
    }
    files::write(output.as_deref(), &shared.source).map(|()| 0)
}
