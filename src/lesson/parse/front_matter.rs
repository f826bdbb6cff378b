//! The lines between `---` and `---` at the top of a lesson.

use crate::fault::{Fault, Span};

/// The newest version of the lesson format.
const NUMBER_STYLE: u32 = 1;

/// Checks any `format:`. Gives the front matter's length, and whether it has `board: true`.
///
/// Other lines are the author's own.
pub fn read(source: &str, faults: &mut Vec<Fault>) -> (usize, bool) {
    let Some(span) = find(source) else { return (0, false) };
    let (mut at, mut board) = (span.start, false);
    for line in source[span.clone()].split_inclusive('\n') {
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
    (span.end, board)
}

/// With both of its rules. Two rules with a step between them are not front matter.
fn find(source: &str) -> Option<Span> {
    let start = source.len() - source.trim_start().len();
    let mut lines = source[start..].split_inclusive('\n');
    let mut end = start + lines.next().filter(|line| line.trim() == "---")?.len();
    let mut lines = lines.take_while(|line| !line.starts_with("## ")).inspect(|line| end += line.len());
    lines.any(|line| matches!(line.trim(), "---" | "...")).then_some(start..end)
}

fn check_format(version: &str, place: Span) -> Option<Fault> {
    match version.parse::<u32>() {
        Ok(1..=NUMBER_STYLE) => None,
        Ok(newer @ 1..) => {
            let message =
                format!("this lesson is in format {newer}, and this Vecbook reads up to format {NUMBER_STYLE}");
            Some(Fault::new(place, message).hint("open it with a newer Vecbook"))
        }
        _ => Some(Fault::new(place, "this is not a format version").hint(format!("write `format: {NUMBER_STYLE}`"))),
    }
}
