//! The key of a lesson of the user's own: what its progress and its record are kept under.

use std::path::Path;

use crate::random::hash;

const PREFIX: &str = "own-";

/// A key of the form `own-0123456789abcdef`.
pub fn key_from_number(number: u64) -> String {
    format!("{PREFIX}{number:016x}")
}

/// The key of whatever these words identify.
pub fn key_from_words(words: &[&str]) -> String {
    key_from_number(hash(words))
}

/// Whether some text has the form of a key, and so is safe in the name of a file.
pub fn is_key(text: &str) -> bool {
    text.strip_prefix(PREFIX).is_some_and(|digits| digits.len() == 16 && digits.bytes().all(|b| b.is_ascii_hexdigit()))
}

/// The key of the lesson that is first opened from a file on the disk.
pub fn key_of_path(path: &Path) -> String {
    key_from_words(&["path", &path.to_string_lossy()])
}
