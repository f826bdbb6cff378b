//! A lesson file's bytes to the source that the parser reads.

use crate::diagnostic::line_and_column;
use crate::text::{DecodeError, decode};

/// The largest lesson file.
pub const MAX_BYTES: usize = 1 << 20;

/// Why a file cannot be a lesson's source.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum SourceError {
    #[error("the file is over 1 MiB, which is the limit")]
    TooLarge,
    #[error("line {line}, column {column} has the control character U+{code:04X}; save it as plain text")]
    ControlCharacter { line: usize, column: usize, code: u32 },
    #[error(transparent)]
    Encoding(#[from] DecodeError),
}

/// Decodes a lesson file and gives it plain line ends. A file that is too large, or is not plain text, is refused.
pub fn read_source(bytes: &[u8]) -> Result<String, SourceError> {
    if bytes.len() > MAX_BYTES {
        return Err(SourceError::TooLarge);
    }
    let text = plain_text(&decode(bytes)?);
    if let Some((at, c)) = text.char_indices().find(|&(_, c)| c.is_control() && !c.is_whitespace()) {
        let (line, column) = line_and_column(&text, at);
        return Err(SourceError::ControlCharacter { line, column, code: c.into() });
    }
    Ok(text)
}

/// Text from any program, with the line ends and spaces that Markdown expects.
pub fn plain_text(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    text.split_inclusive('\n').map(plain_spaces).collect()
}

/// Markdown does not take a no-break space after a heading's or a list's marker, or on a blank line.
fn plain_spaces(line: &str) -> String {
    let is_marker = |c: char| c.is_whitespace() || c.is_ascii_digit() || "-*.".contains(c);
    let end =
        if line.starts_with(['#', '`', '~']) { line.len() } else { line.find(|c| !is_marker(c)).unwrap_or(line.len()) };
    line[..end].replace(['\u{a0}', '\u{202f}'], " ") + &line[end..]
}
