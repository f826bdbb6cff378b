//! One type for everything that can be wrong with a lesson or an expression.

use std::fmt;
use std::ops::Range;

use crate::locale::{Locale, Message, Wording};

/// Bytes of the source text.
pub type Span = Range<usize>;

/// A place in some text, what is wrong there, and how to fix it.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub span: Span,
    pub cause: Cause,
    pub message: Wording,
    pub hint: Option<Wording>,
    pub severity: Severity,
    /// The texts that its author may have meant, with the likeliest first.
    pub corrections: Vec<Correction>,
}

/// Whether a diagnostic is an error or a warning. A warning does not stop a lesson from opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
}

/// A part of a text, and what to write in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Correction {
    start: usize,
    written: String,
    pub replacement: String,
}

impl Correction {
    /// Replaces the part in `text`, or gives `None` if the part is not there.
    ///
    /// A typed text is trimmed, bracketed or put into a statement before it is read, and its decimal commas become
    /// points. So the part is looked for as near as possible to where it was found, with either decimal mark.
    pub fn apply(&self, text: &str) -> Option<String> {
        let (searched, written) = (text.replace(',', "."), self.written.replace(',', "."));
        let (start, _) = searched.match_indices(&written).min_by_key(|(start, _)| start.abs_diff(self.start))?;
        Some([&text[..start], &self.replacement, &text[start + written.len()..]].concat())
    }
}

/// What code needs to know about an error. Only people read its message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A word or a sign that the statement needs is not there.
    MissingWord,
    /// A plain number stands where an angle is wanted, and is probably meant as degrees.
    LooksLikeDegrees,
    /// The text has a value, but probably not the one that its author meant.
    Ambiguous,
    /// The text is over a stated limit.
    OverLimit,
    /// The error only follows from one that has been reported already, so it is not shown.
    EarlierError,
    Other,
}

impl Diagnostic {
    pub fn new(span: Span, message: impl Into<Wording>) -> Self {
        Self {
            span,
            cause: Cause::Other,
            message: message.into(),
            hint: None,
            severity: Severity::Error,
            corrections: Vec::new(),
        }
    }

    pub fn follows_from_another(span: Span) -> Self {
        Self::new(span, "").because(Cause::EarlierError)
    }

    pub fn because(self, cause: Cause) -> Self {
        Self { cause, ..self }
    }

    pub fn hint(self, hint: impl Into<Wording>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    pub fn warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    /// Offers each of `replacements` in place of `source[span]`.
    pub fn offer(mut self, source: &str, span: Span, replacements: impl IntoIterator<Item = String>) -> Self {
        let correction =
            |replacement| Correction { start: span.start, written: source[span.clone()].into(), replacement };
        self.corrections.extend(replacements.into_iter().map(correction));
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub fn is_warning(&self) -> bool {
        self.severity == Severity::Warning
    }

    /// Whether this is an error in a text that can still be read, as `cos(60)` can.
    pub fn is_ambiguity(&self) -> bool {
        matches!(self.cause, Cause::LooksLikeDegrees | Cause::Ambiguous)
    }

    /// Whether a lesson that has this error cannot open. One with an ambiguity opens, so that no stored lesson is lost.
    pub fn is_fatal(&self) -> bool {
        self.is_error() && !self.is_ambiguity()
    }

    /// Hints at the known word that is nearest to `word`, or else with `otherwise`.
    pub fn suggest<'a>(
        self,
        word: &str,
        known: impl IntoIterator<Item = &'a str>,
        otherwise: impl Into<Wording>,
    ) -> Self {
        match nearest(word, known) {
            Some(near) => self.hint(Message::DidYouMean.with([("text", format!("`{near}`").into())])),
            None => self.hint(otherwise),
        }
    }

    /// The message and the hint as one sentence. What is said only to a lesson's author stays in English.
    pub fn in_language(&self, locale: Locale) -> String {
        match &self.hint {
            Some(hint) => format!("{}: {}", self.message.in_language(locale), hint.in_language(locale)),
            None => self.message.in_language(locale),
        }
    }

    /// The line and column where the error starts, both from 1.
    pub fn place(&self, source: &str) -> (usize, usize) {
        line_and_column(source, self.span.start)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_language(Locale::English))
    }
}

impl std::error::Error for Diagnostic {}

/// Where a byte of some text is. Both numbers count from 1.
pub fn line_and_column(source: &str, byte: usize) -> (usize, usize) {
    let before = &source[..source.floor_char_boundary(byte)];
    let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
    (before.matches('\n').count() + 1, before[line_start..].chars().count() + 1)
}

/// The known word that `word` is most likely a slip for.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let allowed = match word.chars().count() {
        0..=2 => 0,
        3..=5 => 1,
        6..=64 => 2,
        _ => return None,
    };
    let distances = known.into_iter().map(|k| (strsim::osa_distance(&word, &k.to_lowercase()), k));
    distances.filter(|&(distance, _)| distance <= allowed).min().map(|(_, k)| k)
}

/// A user's text, cut short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A user's text between backticks, to put into a message.
pub fn quoted(text: &str) -> Wording {
    format!("`{}`", excerpt(text)).into()
}
