//! `vecbook results`

use std::io::Write;
use std::path::PathBuf;

use super::{Failure, tell};
use crate::files::LessonFile;
use crate::homework::ClassResults;
use crate::locale::Locale;

/// Prints the table as CSV. Whatever does not count gets a warning, and the rest still does.
pub fn run(paths: &[PathBuf], out: &mut impl Write) -> Result<(), Failure> {
    let mut class = ClassResults::default();
    for path in paths {
        match LessonFile::read(path) {
            Ok(file) => class.add(&file.name, &file.source, Locale::English),
            Err(why) => tell(&format!("warning: {why}\n")),
        }
    }
    for refusal in class.refusals() {
        tell(&format!("warning: {}\n", refusal.sentence(Locale::English)));
    }
    if class.outline().is_none() {
        return Err(Failure::NoResults);
    }
    Ok(out.write_all(class.csv(Locale::English).as_bytes())?)
}
