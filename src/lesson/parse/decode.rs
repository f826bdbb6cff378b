//! A file's bytes to the text that its author saw.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_16BE, UTF_16LE};

use crate::diagnostic::line_and_column;

/// The largest lesson file.
pub const MAX_BYTES: usize = 1 << 20;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum DecodeError {
    #[error("the file is over 1 MiB, which is the limit")]
    TooLarge,
    #[error("line {line}, column {column} has the control character U+{code:04X}; save it as plain text")]
    ControlCharacter { line: usize, column: usize, code: u32 },
    #[error("its text is cut off, or mixes encodings; save it again as UTF-8")]
    Damaged,
}

/// Text in any common encoding, with plain line ends and no byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<String, DecodeError> {
    if bytes.len() > MAX_BYTES {
        return Err(DecodeError::TooLarge);
    }
    let text = plain_text(&characters(bytes)?);
    if let Some((at, c)) = text.char_indices().find(|&(_, c)| c.is_control() && !c.is_whitespace()) {
        let (line, column) = line_and_column(&text, at);
        return Err(DecodeError::ControlCharacter { line, column, code: c.into() });
    }
    Ok(text)
}

/// Text from any program, with the line ends and spaces that Markdown expects.
pub fn plain_text(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    text.split_inclusive('\n').map(plain_spaces).collect()
}

fn characters(bytes: &[u8]) -> Result<String, DecodeError> {
    let encoding = match bytes {
        // The detector does not know UTF-16 without a byte-order mark, which lessons may be in.
        [1..0x80, 0, ..] => UTF_16LE,
        [0, 1..0x80, ..] => UTF_16BE,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(None, Utf8Detection::Allow)
        }
    };
    let (text, used, is_damaged) = encoding.decode(bytes);
    if is_damaged || (used.is_single_byte() && is_mostly_utf8(bytes)) {
        return Err(DecodeError::Damaged);
    }
    Ok(text.into())
}

/// Such a file is damaged, and any other encoding would garble all of its letters to read the few that are bad.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let good = bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars()).filter(|c| !c.is_ascii()).count();
    let bad = bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count();
    good > bad
}

/// Markdown does not take a no-break space after a heading's or a list's marker, or on a blank line.
fn plain_spaces(line: &str) -> String {
    let is_marker = |c: char| c.is_whitespace() || c.is_ascii_digit() || "-*.".contains(c);
    let end =
        if line.starts_with(['#', '`', '~']) { line.len() } else { line.find(|c| !is_marker(c)).unwrap_or(line.len()) };
    line[..end].replace(['\u{a0}', '\u{202f}'], " ") + &line[end..]
}
