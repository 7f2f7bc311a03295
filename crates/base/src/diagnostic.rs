use crate::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// What a pass did or passed over, and why. Shown with its step.
    Remark,
    Note,
    Warning,
    Error,
}

/// An edit to the source that mends what a diagnostic reports.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub span: Span,
    pub replacement: String,
}

/// Says what is wrong, where, and what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    /// [`Span::NONE`] when it is about no one place.
    pub span: Span,
    pub message: String,
    pub help: Option<String>,
    pub fix: Option<Box<Fix>>,
}

impl Diagnostic {
    pub fn new(severity: Severity, span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic { severity, span, message: message.into(), help: None, fix: None }
    }

    pub fn error(span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(Severity::Error, span, message)
    }

    pub fn warning(span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(Severity::Warning, span, message)
    }

    pub fn note(span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(Severity::Note, span, message)
    }

    pub fn remark(span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(Severity::Remark, span, message)
    }

    #[must_use]
    pub fn with_help(mut self, help: impl Into<String>) -> Diagnostic {
        self.help = Some(help.into());
        self
    }

    #[must_use]
    pub fn with_fix(mut self, span: Span, replacement: impl Into<String>) -> Diagnostic {
        self.fix = Some(Box::new(Fix { span, replacement: replacement.into() }));
        self
    }

    /// Offers `replacement`, if there is one, for the text that the diagnostic points at.
    #[must_use]
    pub fn suggesting(self, replacement: Option<impl AsRef<str>>) -> Diagnostic {
        let Some(replacement) = replacement else { return self };
        let (span, replacement) = (self.span, replacement.as_ref());
        self.with_help(format!("did you mean `{replacement}`?")).with_fix(span, replacement)
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// The candidate that `word` is most likely a misspelling of.
pub fn near_miss<S: AsRef<str>>(word: &str, candidates: impl IntoIterator<Item = S>) -> Option<S> {
    // Edit distance is quadratic, and nobody types a name this long.
    const LONGEST_TYPED_NAME: usize = 200;
    if word.len() > LONGEST_TYPED_NAME {
        return None;
    }
    let tolerance = (word.len() / 3).clamp(1, 3);
    candidates
        .into_iter()
        .filter(|candidate| candidate.as_ref().len().abs_diff(word.len()) <= tolerance)
        .map(|candidate| (strsim::osa_distance(word, candidate.as_ref()), candidate))
        .filter(|(distance, _)| (1..=tolerance).contains(distance))
        .min_by(|a, b| (a.0, a.1.as_ref()).cmp(&(b.0, b.1.as_ref())))
        .map(|(_, candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::near_miss;

    #[test]
    fn suggests_only_close_words() {
        assert_eq!(near_miss("laod", ["store", "load", "alloca"]), Some("load"));
        assert_eq!(near_miss("fence", ["store", "load"]), None);
    }
}
