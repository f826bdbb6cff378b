//! The lines between `---` and `---` at the top of a lesson.

use crate::fault::{Fault, Span};

/// The newest version of the lesson format.
const FORMAT: u32 = 1;

/// Checks any `format:`, and says whether there is a `board: true`. Other lines are the author's own.
pub fn read(source: &str, span: Span, faults: &mut Vec<Fault>) -> bool {
    let (mut at, mut board) = (span.start, false);
    for line in source[span].split_inclusive('\n') {
        let place = at..at + line.trim_end().len();
        at += line.len();
        let Some((key, value)) = line.split_once(':') else { continue };
        let value = value.split('#').next().unwrap_or(value).trim().trim_matches(['"', '\'', '“', '”']);
        match key.trim_end().to_lowercase().as_str() {
            "board" => board = value.eq_ignore_ascii_case("true"),
            "format" => faults.extend(check_format(value, place)),
            _ => {}
        }
    }
    board
}

fn check_format(version: &str, place: Span) -> Option<Fault> {
    match version.parse::<u32>() {
        Ok(1..=FORMAT) => None,
        Ok(newer @ 1..) => {
            let message = format!("this lesson is in format {newer}, and this Vecbook reads up to format {FORMAT}");
            Some(Fault::new(place, message).hint("open it with a newer Vecbook"))
        }
        _ => Some(Fault::new(place, "this is not a format version").hint(format!("write `format: {FORMAT}`"))),
    }
}
