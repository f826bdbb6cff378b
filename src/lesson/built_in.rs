//! The lessons that are compiled into the binary.

use super::{Lesson, plain_text};

/// What a new lesson, and a new board, start as.
pub const STARTER: &str = include_str!("starter.md");
pub const BLANK_BOARD: &str =
    "---\nformat: 1\nboard: true\n---\n\n# Board\n\n## Board\n\n```scene\nview (-7, -6) to (7, 6)\n```\n";

/// The name and text of each file in `lessons/`, in order. The build script lists them.
pub const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

/// The built-in lessons. A test sees that none has a fault.
pub fn course() -> Vec<Lesson> {
    BUILT_IN.iter().filter_map(|(name, text)| Lesson::parse(id_of_file(name), &plain_text(text)).ok()).collect()
}

/// A lesson's id is its file's name, without the extension or a leading number such as `07-`.
pub fn id_of_file(name: &str) -> &str {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    match stem.split_once('-') {
        Some((number, id)) if number.bytes().all(|b| b.is_ascii_digit()) && !id.is_empty() => id,
        _ => stem,
    }
}
