//! The one reader of command lines, for the terminal, the playground, links, docs and `RUN:` lines.

mod flags;
mod pass_list;

use lowgate_base::{Diagnostic, Span, near_miss};
use lowgate_protocol::{Command, Setting, Tool};

pub(crate) use flags::misplaced;
pub use flags::{FLAGS, Flag};
pub(crate) use pass_list::option_values;

/// A command with its files.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Invocation {
    pub command: Command,
    /// `None` is standard input.
    pub input: Option<String>,
    /// `None` is standard output.
    pub output: Option<String>,
    /// Whether to print the report instead of the output.
    pub json: bool,
}

pub(crate) fn usage(message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(Span::NONE, message)
}

/// A usage error that offers the one of `candidates` that `word` is close to, or else `help`.
pub(crate) fn unknown<'a>(
    message: String,
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
    help: &str,
) -> Diagnostic {
    let help = near_miss(word, candidates).map_or_else(|| help.to_owned(), |near| format!("did you mean `{near}`?"));
    usage(message).with_help(help)
}

impl Invocation {
    /// Reads a line as a shell would split it. It may start with `lowgate`.
    pub fn from_line(line: &str) -> Result<Invocation, Diagnostic> {
        let words = shlex::split(line).ok_or_else(|| usage("the command has a quote that is not closed"))?;
        Invocation::from_words(words.trim_prefix(&["lowgate".to_owned()]))
    }

    /// Reads the words of a command, of which the first is `lower`, `opt` or `fir-opt`.
    pub fn from_words(words: &[String]) -> Result<Invocation, Diagnostic> {
        const HELP: &str = "a command starts with `lower`, `opt` or `fir-opt`";
        let (first, rest) = words.split_first().ok_or_else(|| usage("the command is empty").with_help(HELP))?;
        let tool = Tool::named(first)
            .ok_or_else(|| unknown(format!("`{first}` is not a command"), first, Tool::ALL.map(Tool::name), HELP))?;
        let mut invocation = Invocation { command: Command { tool, ..Command::default() }, ..Invocation::default() };
        let mut words = rest.iter().map(String::as_str);
        let mut inputs = Vec::new();
        while let Some(word) = words.next() {
            match word.strip_prefix("--").or_else(|| word.strip_prefix('-')) {
                Some("") if word == "--" => inputs.extend(words.by_ref()),
                None | Some("") => inputs.push(word),
                Some(flag) => invocation.read_flag(Setting::split(flag), &mut words)?,
            }
        }
        if let [first, second, ..] = inputs[..] {
            return Err(usage(format!("`{}` reads one file, but got `{first}` and `{second}`", tool.name())));
        }
        invocation.input = inputs.pop().filter(|&name| name != "-").map(str::to_owned);
        Ok(invocation)
    }

    fn read_flag<'a>(&mut self, mut flag: Setting, rest: &mut impl Iterator<Item = &'a str>) -> Result<(), Diagnostic> {
        let tool = self.command.tool;
        let name = flag.name.clone();
        let mut value = |flag: &Setting| {
            let value = flag.value.clone().or_else(|| rest.next().map(str::to_owned));
            value.ok_or_else(|| usage(format!("`-{name}` needs a value")))
        };
        let passes = match name.as_str() {
            "json" => {
                self.json = true;
                return Ok(());
            }
            "o" => {
                self.output = Some(value(&flag)?).filter(|name| name != "-");
                return Ok(());
            }
            "passes" | "p" if tool != Tool::FirOpt => pass_list::read_llvm(&value(&flag)?, tool)?,
            "pass-pipeline" if tool == Tool::FirOpt => pass_list::read_mlir(&value(&flag)?)?,
            _ => match flags::kind_of(&name, tool) {
                Some(kind) => {
                    if !matches!(kind, lowgate_passes::OptionKind::Switch { .. }) {
                        flag.value = Some(value(&flag)?);
                    }
                    pass_list::normalized(kind, &flag)?;
                    self.command.flags.push(flag);
                    return Ok(());
                }
                None if tool != Tool::Lower && lowgate_passes::find(&name).is_some() => {
                    vec![pass_list::read_use(&name, flag.value.as_deref().unwrap_or(""), tool)?]
                }
                None => return Err(flags::refusal(&name, tool)),
            },
        };
        self.command.passes.get_or_insert_default().extend(passes);
        Ok(())
    }
}
