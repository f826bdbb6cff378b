//! `vecbook check`

use std::io::Write;
use std::path::Path;

use super::{Failure, select, tell};
use crate::drawing::Typesetter;
use crate::expr::Format;
use crate::fault::Fault;
use crate::lesson::{Inputs, Lesson};

pub fn run(target: Option<&Path>, out: &mut impl Write) -> Result<(), Failure> {
    let files = select::files(target)?;
    let (count, mut errors, mut warnings) = (files.len(), 0, 0);
    let mut typesetter = Typesetter::default();
    for file in files {
        let Ok(file) = file.inspect_err(|why| tell(&format!("error: {why}\n\n"))) else {
            errors += 1;
            continue;
        };
        let mut faults = file.parse().map_or_else(
            |faults| faults,
            |lesson| [lesson.warnings.clone(), lesson.check(), undrawable(&lesson, &mut typesetter)].concat(),
        );
        faults.sort_by_key(|fault| fault.span.start);
        warnings += faults.iter().filter(|fault| fault.warning).count();
        errors += faults.iter().filter(|fault| !fault.warning).count();
        tell(&file.report(&faults));
    }
    let counted = |n: usize, what: &str| format!("{n} {what}{}", if n == 1 { "" } else { "s" });
    let [count, faults, warnings] = [counted(count, "lesson"), counted(errors, "error"), counted(warnings, "warning")];
    writeln!(out, "checked {count}: {faults}, {warnings}")?;
    if errors == 0 { Ok(()) } else { Err(Failure::Reported) }
}

/// A warning for each step with characters or maths that cannot be drawn.
fn undrawable(lesson: &Lesson, typesetter: &mut Typesetter) -> Vec<Fault> {
    let warning = |step: usize| {
        for text in lesson.evaluate(step, &Inputs::default(), Format::default()).texts() {
            typesetter.text(&text, 16.0, f64::INFINITY);
        }
        let failures: Vec<String> = std::mem::take(&mut typesetter.failures).into_iter().take(10).collect();
        let hint = "the fonts have Latin, Greek and Cyrillic letters; write other signs as $maths$";
        let message = format!("this step has text that cannot be drawn: {}", failures.join(" "));
        (!failures.is_empty()).then(|| lesson.warn_of(step, message, hint))
    };
    (0..lesson.steps.len()).filter_map(warning).collect()
}
