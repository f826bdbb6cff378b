//! Finds the live values and the maths in prose and in quoted text.

/// Where the first `}}` after a `{{` is, and the last `{{` before it. In `{{{a}}}` the outer braces are TeX's.
///
/// A `{{` that is never closed has no end.
pub fn next_live(text: &str) -> Option<(usize, Option<usize>)> {
    let first = text.find("{{")?;
    let Some(close) = text[first..].find("}}").map(|length| first + length) else { return Some((first, None)) };
    // Braces in quotes belong to a word.
    let before_quotes = text[first..close].find(['"', '“']).map_or(close, |length| first + length);
    Some((text[..before_quotes].rfind("{{").unwrap_or(first), Some(close)))
}

pub fn starts_a_number(text: &str) -> bool {
    text.strip_prefix(['-', '−']).unwrap_or(text).starts_with(|c: char| c.is_ascii_digit()) || text.starts_with("{{")
}

/// Whether the text after a `$` makes that the sign of a price, as in "from $5 to $10", rather than the start of maths.
pub fn starts_a_price(rest: &str) -> bool {
    let Some((inside, after)) = rest.split_once('$') else { return starts_a_number(rest) };
    let next_opens = inside.ends_with(' ') && after.starts_with(|c: char| c.is_alphabetic() || c == '\\');
    starts_a_number(rest) && (starts_a_number(after) || next_opens)
}
