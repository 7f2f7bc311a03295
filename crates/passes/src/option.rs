//! The options that a pass declares. It reads their values from its [`Context`](crate::Context).

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionPlace {
    /// A word of the command line, as in `-amdgpu-function-calls=false`.
    Flag,
    /// Written with the pass, as in `sroa<preserve-cfg>` or `--cuf-convert=allocation-conversion=false`.
    Parameter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionKind {
    Switch {
        default: bool,
    },
    Number {
        default: u64,
    },
    /// Any text. It may be given several times.
    Text,
    /// One of these words. The first is the default.
    Choice(&'static [&'static str]),
}

#[derive(Clone, Copy, Debug)]
pub struct PassOption {
    pub name: &'static str,
    pub summary: &'static str,
    pub place: OptionPlace,
    pub kind: OptionKind,
}

impl PassOption {
    const fn flag(name: &'static str, kind: OptionKind, summary: &'static str) -> PassOption {
        PassOption { name, summary, place: OptionPlace::Flag, kind }
    }

    pub const fn switch(name: &'static str, default: bool, summary: &'static str) -> PassOption {
        PassOption::flag(name, OptionKind::Switch { default }, summary)
    }

    pub const fn number(name: &'static str, default: u64, summary: &'static str) -> PassOption {
        PassOption::flag(name, OptionKind::Number { default }, summary)
    }

    pub const fn text(name: &'static str, summary: &'static str) -> PassOption {
        PassOption::flag(name, OptionKind::Text, summary)
    }

    /// The first of `words` is the default.
    pub const fn choice(name: &'static str, words: &'static [&'static str], summary: &'static str) -> PassOption {
        PassOption::flag(name, OptionKind::Choice(words), summary)
    }

    /// Makes this a parameter of the pass, where the constructors make flags.
    #[must_use]
    pub const fn parameter(self) -> PassOption {
        PassOption { place: OptionPlace::Parameter, ..self }
    }
}

impl OptionKind {
    /// The one spelling of `value` that a pass sees, or what was expected instead.
    pub fn normalize(self, value: Option<&str>) -> Result<String, String> {
        match (self, value) {
            (OptionKind::Switch { .. }, None | Some("" | "1" | "true" | "True" | "TRUE")) => Ok("true".into()),
            (OptionKind::Switch { .. }, Some("0" | "false" | "False" | "FALSE")) => Ok("false".into()),
            (OptionKind::Switch { .. }, _) => Err("`true` or `false`".into()),
            (OptionKind::Number { .. }, _) => {
                let number = value.and_then(|text| match text.strip_prefix("0x") {
                    Some(digits) => u64::from_str_radix(digits, 16).ok(),
                    None => text.parse().ok(),
                });
                number.map(|number| number.to_string()).ok_or_else(|| "a whole number".into())
            }
            (OptionKind::Text, _) => value.map(str::to_owned).ok_or_else(|| "a value".into()),
            (OptionKind::Choice(words), Some(word)) if words.contains(&word) => Ok(word.into()),
            (OptionKind::Choice(words), _) => Err(format!("one of {}", words.join(", "))),
        }
    }
}
