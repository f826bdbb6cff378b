//! Everything that is wrong with a lesson that can be read.

use std::collections::BTreeSet;

use crate::diagnostic::{Diagnostic, Span, excerpt};
use crate::lesson::Lesson;
use crate::text::Text;
use crate::typeset::Typesetter;

/// No more texts than this are reported as undrawable.
const MAX_UNDRAWABLE: usize = 20;

/// A lesson's warnings, the errors that running it shows, and the text that cannot be drawn, in order.
pub fn all_diagnostics(lesson: &Lesson) -> Vec<Diagnostic> {
    let mut typesetter = Typesetter::default();
    let mut reported = BTreeSet::new();
    let mut diagnostics = lesson.warnings.clone();
    typesetter.text(&Text::words(&lesson.title), 16.0, f64::INFINITY);
    let found = lesson.check(|heading, shown| {
        for text in shown.texts() {
            typesetter.text(&text, 16.0, f64::INFINITY);
        }
        for failure in std::mem::take(&mut typesetter.failures) {
            if reported.len() < MAX_UNDRAWABLE && reported.insert(failure.clone()) {
                diagnostics.push(warning(&lesson.source, &failure, heading));
            }
        }
    });
    diagnostics.extend(found);
    diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
    diagnostics
}

/// Warns of text that cannot be drawn. The warning is on that text if it can be found, or else on the step's heading.
fn warning(source: &str, failure: &str, heading: &Span) -> Diagnostic {
    let found = source[heading.start..].find(failure).map(|at| heading.start + at).or_else(|| source.find(failure));
    let span = found.map_or(heading.clone(), |at| at..at + failure.len());
    let what = match *failure.chars().collect::<Vec<_>>() {
        [c] => format!("the character `{c}` (U+{:04X})", u32::from(c)),
        _ => format!("`{}`", excerpt(failure)),
    };
    let hint = "the fonts have Latin, Greek and Cyrillic letters; write other signs as $maths$";
    Diagnostic::new(span, format!("{what} cannot be drawn")).hint(hint).warning()
}
