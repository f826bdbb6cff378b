//! Where a formula that is too large for its page can be broken.

use super::Scanner;

/// A formula with more rows than this is set in groups of half as many, so that it can go on to another page.
const MAX_ROWS: usize = 8;

/// The TeX, cut before each of these tokens that is outside every bracket and group.
fn cut_before<'a>(tex: &'a str, cuts: &[&str]) -> Vec<&'a str> {
    let (mut pieces, mut start, mut depth, mut before) = (Vec::new(), 0, 0, "=");
    for (at, token) in Scanner::new(tex).with_positions() {
        match token {
            "{" | r"\begin" | r"\left" => depth += 1,
            "}" | r"\end" | r"\right" => depth -= 1,
            // A sign just after another, or after an opening bracket, belongs to its number.
            _ if depth == 0
                && cuts.contains(&token)
                && !cuts.contains(&before)
                && !["^", "_", "("].contains(&before) =>
            {
                pieces.push(&tex[start..at]);
                start = at;
            }
            _ => {}
        }
        before = if token.trim().is_empty() { before } else { token };
    }
    pieces.push(&tex[start..]);
    pieces
}

/// The terms of a long formula, each after the first with the sign that comes before it.
pub fn terms(tex: &str) -> Vec<String> {
    let pieces = cut_before(tex, &["+", "-", "=", r"\approx", r"\Rightarrow", r"\implies"]).into_iter().enumerate();
    pieces.map(|(index, piece)| if index == 0 { piece.into() } else { format!("{{}}{piece}") }).collect()
}

/// The name of the environment and its rows, if that is all that a formula is.
fn environment(tex: &str) -> Option<(&'static str, Vec<&str>)> {
    ["aligned", "gathered"].into_iter().find_map(|name| {
        let closing = format!(r"\end{{{name}}}");
        let inside = tex.trim().strip_prefix(&format!(r"\begin{{{name}}}"))?.strip_suffix(&closing)?;
        (!inside.contains(&closing)).then(|| (name, cut_before(inside, &[r"\\"])))
    })
}

/// A formula that is one environment of many rows, as several with fewer. Any other is given as it is.
pub fn groups_of_rows(tex: &str) -> Vec<String> {
    let Some((name, rows)) = environment(tex).filter(|(_, rows)| rows.len() > MAX_ROWS) else {
        return vec![tex.into()];
    };
    let group =
        |rows: &[&str]| format!("\\begin{{{name}}}{}\n\\end{{{name}}}", rows.concat().trim_start_matches(r"\\"));
    rows.chunks(MAX_ROWS / 2).map(group).collect()
}

/// The rows of such an environment as formulas that are not aligned, so that each can be broken.
pub fn separate_rows(tex: &str) -> Vec<String> {
    let Some((_, rows)) = environment(tex) else { return vec![tex.into()] };
    let unaligned = |row: &str| {
        // A row's end may give the size of the gap below it, as in `\\[4pt]`.
        let row = row.strip_prefix(r"\\[").and_then(|rest| rest.split_once(']')).map_or(row, |(_, rest)| rest);
        let row = format!("{{}}{}", row.trim_start_matches(r"\\"));
        cut_before(&row, &["&"]).iter().map(|cell| cell.trim_start_matches('&')).collect::<String>()
    };
    rows.into_iter().map(unaligned).filter(|row| row.trim() != "{}").collect()
}
