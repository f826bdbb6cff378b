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

/// A formula that is one environment of many rows, as several with fewer. Any other is given as it is.
pub fn groups_of_rows(tex: &str) -> Vec<String> {
    for name in ["aligned", "gathered"] {
        let (opening, closing) = (format!(r"\begin{{{name}}}"), format!(r"\end{{{name}}}"));
        let inside = tex.trim().strip_prefix(&opening).and_then(|rest| rest.strip_suffix(&closing));
        let rows = inside
            .filter(|inside| !inside.contains(&closing))
            .map_or(Vec::new(), |inside| cut_before(inside, &[r"\\"]));
        if rows.len() > MAX_ROWS {
            let group = |rows: &[&str]| format!("{opening}{}\n{closing}", rows.concat().trim_start_matches(r"\\"));
            return rows.chunks(MAX_ROWS / 2).map(group).collect();
        }
    }
    vec![tex.into()]
}
