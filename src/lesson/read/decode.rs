//! A file's bytes to the text that its author saw.

use crate::fault::Fault;

/// The largest lesson file.
pub const MAX_BYTES: usize = 1 << 20;
/// Where Windows-1252 differs from Latin-1: the bytes from 0x80 to 0x9F. It leaves five unused.
const WINDOWS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Text in UTF-8, UTF-16 or Windows-1252, with plain line ends and no byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    if bytes.len() > MAX_BYTES {
        return Err("the file is over 1 MiB, which is the limit for a lesson".into());
    }
    let text = plain_text(&characters(bytes)?);
    if let Some((at, c)) = text.char_indices().find(|&(_, c)| c.is_control() && !c.is_whitespace()) {
        let (line, column) = Fault::new(at..at, "").place(&text);
        return Err(format!(
            "line {line}, column {column} has the control character U+{:04X}; save the lesson as plain text",
            u32::from(c)
        ));
    }
    Ok(text)
}

/// Text from any program, with the line ends and spaces that Markdown expects.
pub fn plain_text(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    text.split_inclusive('\n').map(plain_spaces).collect()
}

fn characters(bytes: &[u8]) -> Result<String, String> {
    let utf16 = |unit: fn([u8; 2]) -> u16| match bytes.as_chunks() {
        (pairs, []) => char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok(),
        _ => None,
    };
    let windows = |&byte: &u8| WINDOWS.chars().nth(usize::from(byte.wrapping_sub(0x80))).unwrap_or(byte.into());
    match (bytes, str::from_utf8(bytes)) {
        ([0xff, 0xfe, ..] | [1..0x80, 0, ..], _) => utf16(u16::from_le_bytes),
        ([0xfe, 0xff, ..] | [0, 1..0x80, ..], _) => utf16(u16::from_be_bytes),
        (_, Ok(text)) => Some(text.into()),
        // Some good UTF-8 beyond ASCII means that the file is damaged, rather than in another encoding.
        _ => bytes.utf8_chunks().all(|chunk| chunk.valid().is_ascii()).then(|| bytes.iter().map(windows).collect()),
    }
    .ok_or_else(|| "its text is cut off, or mixes encodings; save it again as UTF-8".into())
}

/// Markdown does not take a no-break space after a heading's or a list's marker, or on a blank line.
fn plain_spaces(line: &str) -> String {
    let is_marker = |c: char| c.is_whitespace() || c.is_ascii_digit() || "-*.".contains(c);
    let end =
        if line.starts_with(['#', '`', '~']) { line.len() } else { line.find(|c| !is_marker(c)).unwrap_or(line.len()) };
    line[..end].replace(['\u{a0}', '\u{202f}'], " ") + &line[end..]
}
