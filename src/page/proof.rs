//! Everything that is wrong with a lesson that can be read.

use std::collections::BTreeSet;

use crate::drawing::Typesetter;
use crate::expr::Format;
use crate::fault::{Fault, excerpt};
use crate::figure::Text;
use crate::lesson::{Inputs, Lesson};

/// No more texts than this are reported as undrawable.
const MAX_UNDRAWABLE: usize = 20;

/// Its warnings, the faults that running it shows, and the text that cannot be drawn, in order.
pub fn proof(lesson: &Lesson) -> Vec<Fault> {
    let mut faults = [lesson.warnings.clone(), lesson.check(), undrawable(lesson)].concat();
    faults.sort_by_key(|fault| fault.span.start);
    faults
}

fn undrawable(lesson: &Lesson) -> Vec<Fault> {
    let (mut typesetter, mut reported, mut faults) = (Typesetter::default(), BTreeSet::new(), Vec::new());
    typesetter.text(&Text::words(&lesson.title), 16.0, f64::INFINITY);
    let parts = [lesson].into_iter().chain(lesson.questions.iter().map(|question| &*question.pages));
    for (part, step) in parts.flat_map(|part| (0..part.steps.len()).map(move |step| (part, step))) {
        for text in part.evaluate(step, &Inputs::default(), Format::default()).texts() {
            typesetter.text(&text, 16.0, f64::INFINITY);
        }
        for failure in std::mem::take(&mut typesetter.failures) {
            if faults.len() < MAX_UNDRAWABLE && reported.insert(failure.clone()) {
                faults.push(warning(&lesson.source, &failure, &part.steps[step].heading));
            }
        }
    }
    faults
}

/// It is placed on the text itself if that can be found, and otherwise on its step's heading.
fn warning(source: &str, failure: &str, heading: &std::ops::Range<usize>) -> Fault {
    let found = source[heading.start..].find(failure).map(|at| heading.start + at).or_else(|| source.find(failure));
    let span = found.map_or(heading.clone(), |at| at..at + failure.len());
    let what = match *failure.chars().collect::<Vec<_>>() {
        [c] => format!("the character `{c}` (U+{:04X})", u32::from(c)),
        _ => format!("`{}`", excerpt(failure)),
    };
    let hint = "the fonts have Latin, Greek and Cyrillic letters; write other signs as $maths$";
    Fault::new(span, format!("{what} cannot be drawn")).hint(hint).warning()
}
