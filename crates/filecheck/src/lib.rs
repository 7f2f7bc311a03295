//! LLVM's FileCheck, with a result for each check line.
//!
//! ```
//! use lowgate_filecheck::{Options, check};
//!
//! let checks = "CHECK: [[X:%.*]] = add\nCHECK-NEXT: ret [[X]]";
//! let findings = check(checks, "%a = add\nret %a\n", &Options::default()).unwrap();
//! assert!(findings.iter().all(|finding| finding.failure.is_none()));
//! ```

mod directive;
mod ere;
mod input;
mod numeric;
mod options;
mod pattern;
mod scan;
mod search;

use std::borrow::Cow;

use lowgate_base::{Diagnostic, Span};
pub use options::Options;

/// What became of one check line. A line that was never reached has none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The directive in the check file. An `--implicit-check-not` has no place.
    pub span: Span,
    pub failure: Option<String>,
    /// The line of the input, from 1, that matched, or else that came nearest.
    pub line: Option<u32>,
}

/// Holds `input` against the directives in `checks`. The errors are those on which FileCheck exits with 2.
pub fn check(checks: &str, input: &str, options: &Options) -> Result<Vec<Finding>, Diagnostic> {
    let variables = pattern::Variables::defined(&options.defines).map_err(|why| Diagnostic::error(Span::NONE, why))?;
    let steps = directive::read(checks, options, &variables)?;
    if input.is_empty() && !options.allow_empty {
        return Err(Diagnostic::error(Span::NONE, "the text to check is empty").with_help("`--allow-empty` allows it"));
    }
    Ok(scan::scan(&steps, &canonical(input, options), variables, options))
}

/// Drops the carriage returns of line ends and, unless whitespace is strict, makes each run of blanks one space.
fn canonical<'a>(text: &'a str, options: &Options) -> Cow<'a, str> {
    let mut text = if text.contains('\r') { Cow::Owned(text.replace("\r\n", "\n")) } else { Cow::Borrowed(text) };
    if !options.strict_whitespace {
        let mut follows_blank = false;
        let single = text.chars().filter_map(|c| {
            let is_blank = BLANKS.contains(&c);
            let repeats = std::mem::replace(&mut follows_blank, is_blank);
            if is_blank { (!repeats).then_some(' ') } else { Some(c) }
        });
        text = Cow::Owned(single.collect());
    }
    text
}

const BLANKS: [char; 2] = [' ', '\t'];
