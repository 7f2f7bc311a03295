//! A command line as data. The engine reads one; this writes one, so that controls can edit it.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tool {
    /// The target's pipeline, as in `llc -O0`.
    #[default]
    Lower,
    Opt,
    FirOpt,
}

impl Tool {
    pub const ALL: [Tool; 3] = [Tool::Lower, Tool::Opt, Tool::FirOpt];

    pub fn name(self) -> &'static str {
        match self {
            Tool::Lower => "lower",
            Tool::Opt => "opt",
            Tool::FirOpt => "fir-opt",
        }
    }

    pub fn named(name: &str) -> Option<Tool> {
        Tool::ALL.into_iter().find(|tool| tool.name() == name)
    }
}

/// A flag or a pass's parameter: `name`, or `name=value`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setting {
    pub name: String,
    pub value: Option<String>,
}

impl Setting {
    pub fn new(name: &str, value: Option<&str>) -> Setting {
        Setting { name: name.to_owned(), value: value.map(str::to_owned) }
    }

    /// Splits `text` at its first `=`.
    pub fn split(text: &str) -> Setting {
        text.split_once('=').map_or_else(|| Setting::new(text, None), |(name, value)| Setting::new(name, Some(value)))
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        self.value.iter().try_for_each(|value| write!(f, "={value}"))
    }
}

/// One place in a list of passes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PassUse {
    pub name: String,
    pub parameters: Vec<Setting>,
}

impl PassUse {
    pub fn new(name: &str) -> PassUse {
        PassUse { name: name.to_owned(), parameters: Vec::new() }
    }

    /// The name, and the parameters, if any, between `open` and `close`.
    pub(crate) fn spelt(&self, open: &str, separator: &str, close: &str) -> String {
        if self.parameters.is_empty() {
            return self.name.clone();
        }
        let parameters: Vec<String> = self.parameters.iter().map(Setting::to_string).collect();
        format!("{}{open}{}{close}", self.name, parameters.join(separator))
    }
}

/// What to do with a source: a command line without its files.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Command {
    pub tool: Tool,
    /// Every flag that names no pass, in the order given, without its dashes.
    pub flags: Vec<Setting>,
    /// The passes named. Without any, `lower` runs the target's pipeline.
    pub passes: Option<Vec<PassUse>>,
}

impl Command {
    /// The flag that switches steps off: a list of `PASS`, or `PASS:N` for its Nth use.
    pub const SKIP: &str = "skip";

    pub fn has(&self, name: &str) -> bool {
        self.flags.iter().any(|flag| flag.name == name && !matches!(flag.value.as_deref(), Some("false" | "0")))
    }

    /// Every value given for the flag.
    pub fn values<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.flags.iter().filter(move |flag| flag.name == name).filter_map(|flag| flag.value.as_deref())
    }

    pub fn value<'a>(&'a self, name: &'a str) -> Option<&'a str> {
        self.values(name).last()
    }

    /// Gives the flag one value, in its old place if it had one. An empty value removes it.
    pub fn set(&mut self, name: &str, value: &str) {
        let place = self.flags.iter().position(|flag| flag.name == name).unwrap_or(self.flags.len());
        self.flags.retain(|flag| flag.name != name);
        if !value.is_empty() {
            self.flags.insert(place, Setting::new(name, Some(value)));
        }
    }

    /// For each of `steps`, whether [`Command::SKIP`] switches it off.
    pub fn skipped(&self, steps: &[&str]) -> Vec<bool> {
        let entries: Vec<&str> = self.values(Command::SKIP).flat_map(|list| list.split(',')).collect();
        let is_listed = |index: usize| entries.contains(&steps[index]) || entries.contains(&&*nth_use(steps, index));
        (0..steps.len()).map(is_listed).collect()
    }

    /// Switches off those of `steps` that `skipped` marks, and no others.
    pub fn set_skipped(&mut self, steps: &[&str], skipped: &[bool]) {
        let entry = |index: usize| match steps.iter().filter(|&&name| name == steps[index]).count() {
            1 => steps[index].to_owned(),
            _ => nth_use(steps, index),
        };
        let entries: Vec<String> = (0..steps.len()).filter(|&index| skipped[index]).map(entry).collect();
        self.set(Command::SKIP, &entries.join(","));
    }

    /// The words of the command line, unquoted.
    pub fn words(&self) -> Vec<String> {
        let dashes = if self.tool == Tool::FirOpt { "--" } else { "-" };
        let mut words = vec![self.tool.name().to_owned()];
        words.extend(self.flags.iter().map(|flag| format!("{dashes}{flag}")));
        match &self.passes {
            Some(passes) if self.tool == Tool::FirOpt => {
                words.extend(passes.iter().map(|pass| format!("--{}", pass.spelt("=", " ", ""))));
            }
            Some(passes) if self.tool == Tool::Lower || !passes.is_empty() => {
                let passes: Vec<String> = passes.iter().map(|pass| pass.spelt("<", ";", ">")).collect();
                words.push(format!("-passes={}", passes.join(",")));
            }
            _ => {}
        }
        words
    }
}

fn nth_use(steps: &[&str], index: usize) -> String {
    format!("{}:{}", steps[index], steps[..=index].iter().filter(|&&name| name == steps[index]).count())
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&shell_words(&self.words()))
    }
}

/// Joins `words` so that a POSIX shell, or the engine, splits them back.
pub fn shell_words(words: &[impl AsRef<str>]) -> String {
    words.iter().map(|word| quoted(word.as_ref())).collect::<Vec<_>>().join(" ")
}

/// Quotes as people do: only where needed, and only the value of a flag.
fn quoted(word: &str) -> Cow<'_, str> {
    let is_plain = |text: &str| text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_=+,.:/@%".contains(&byte));
    if !word.is_empty() && is_plain(word) {
        return word.into();
    }
    let name_end = word.find('=').map(|at| at + 1).filter(|&end| word.starts_with('-') && is_plain(&word[..end]));
    let (name, value) = word.split_at(name_end.unwrap_or(0));
    format!("{name}'{}'", value.replace('\'', r"'\''")).into()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_repeated_pass_is_skipped_by_its_place() {
        let (steps, mut command) = (["dce", "sroa", "dce"], Command::default());
        command.set_skipped(&steps, &[false, true, true]);
        assert_eq!(command.to_string(), "lower -skip=sroa,dce:2");
        assert_eq!(command.skipped(&steps), [false, true, true]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn quoted_words_split_back(words in prop::collection::vec("[-a=' \"$`\\\\<>;#é\n]{0,8}", 0..5)) {
            prop_assert_eq!(shlex::split(&shell_words(&words)), Some(words));
        }
    }
}
