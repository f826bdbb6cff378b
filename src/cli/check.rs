//! `vecbook check`

use std::io::Write;
use std::path::Path;

use super::{Failure, report, select, tell};
use crate::document::all_faults;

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
        let faults = file.parse().map_or_else(|faults| faults, |lesson| all_faults(&lesson));
        warnings += faults.iter().filter(|fault| fault.warning).count();
        errors += faults.iter().filter(|fault| !fault.warning).count();
        tell(&report::all(&file, &faults));
    }
    let counted = |n: usize, what: &str| format!("{n} {what}{}", if n == 1 { "" } else { "s" });
    let [count, faults, warnings] = [counted(count, "lesson"), counted(errors, "error"), counted(warnings, "warning")];
    writeln!(out, "checked {count}: {faults}, {warnings}")?;
    if errors == 0 { Ok(()) } else { Err(Failure::Reported) }
}
