//! One type for everything that can be wrong with a lesson or an expression.

use std::ops::Range;

/// Bytes of the source text.
pub type Span = Range<usize>;

/// A place in some text, what is wrong there, and how to mend it.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub span: Span,
    /// Empty for a fault that only follows from one already reported.
    pub message: String,
    pub hint: Option<String>,
    /// A warning does not stop the lesson from opening.
    pub warning: bool,
}

impl Fault {
    pub fn new(span: Span, message: impl Into<String>) -> Self {
        Self { span, message: message.into(), hint: None, warning: false }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    pub fn warning(self) -> Self {
        Self { warning: true, ..self }
    }

    /// Hints at the known word that is nearest to `word`, or else with `otherwise`.
    pub fn suggest<'a>(
        self,
        word: &str,
        known: impl IntoIterator<Item = &'a str>,
        otherwise: impl Into<String>,
    ) -> Self {
        match nearest(word, known) {
            Some(near) => self.hint(format!("did you mean `{near}`?")),
            None => self.hint(otherwise),
        }
    }

    /// The line and column where the fault starts, both from 1.
    pub fn place(&self, source: &str) -> (usize, usize) {
        let before = &source[..source.floor_char_boundary(self.span.start)];
        let line_start = before.rfind('\n').map_or(0, |i| i + 1);
        (before.matches('\n').count() + 1, before[line_start..].chars().count() + 1)
    }

    /// The cause and the hint as one sentence.
    pub fn sentence(&self) -> String {
        match &self.hint {
            Some(hint) => format!("{}: {hint}", self.message),
            None => self.message.clone(),
        }
    }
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
