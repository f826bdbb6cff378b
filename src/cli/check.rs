//! `vecbook check`

use std::io::Write;
use std::path::Path;

use super::{Failure, report, select, tell};
use crate::document::all_diagnostics;

pub fn run(target: Option<&Path>, out: &mut impl Write) -> Result<(), Failure> {
    let files = select::files(target)?;
    let count = files.len();
    let mut errors = 0;
    let mut warnings = 0;
    for file in files {
        let Ok(file) = file.inspect_err(|why| tell(&format!("error: {why}\n\n"))) else {
            errors += 1;
            continue;
        };
        let diagnostics = file.parse().map_or_else(|diagnostics| diagnostics, |lesson| all_diagnostics(&lesson));
        warnings += diagnostics.iter().filter(|diagnostic| diagnostic.is_warning()).count();
        errors += diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count();
        tell(&report::all(&file, &diagnostics));
    }
    let counted = |n: usize, what: &str| format!("{n} {what}{}", if n == 1 { "" } else { "s" });
    let [count, diagnostics, warnings] =
        [counted(count, "lesson"), counted(errors, "error"), counted(warnings, "warning")];
    writeln!(out, "checked {count}: {diagnostics}, {warnings}")?;
    if errors == 0 { Ok(()) } else { Err(Failure::Reported) }
}
