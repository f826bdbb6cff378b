//! Reading and writing TeX. Everything that reads it goes through the one [`Scanner`].

pub mod breaks;
mod inks;
mod parse;
mod plain;
mod scanner;

pub use inks::{digit_positions, replace_inks};
pub use parse::{TexError, parse_tex, starts_with_a_unit};
pub use plain::plain_maths;
pub use scanner::Scanner;

/// What makes `<=`, `>=`, `!=` or `==` of the `=` after it.
pub const PART_OF_A_COMPARISON: [char; 4] = ['<', '>', '!', '='];

/// Where a formula has an `=` that joins its sides. One in a subscript, as in `\sum_{i=1}`, does not.
pub fn equals_signs(tex: &str) -> Vec<usize> {
    let mut signs = Vec::new();
    // For each open group, this says whether it is a subscript or a superscript.
    let mut groups: Vec<bool> = Vec::new();
    for (at, token) in Scanner::new(tex).with_positions() {
        let before = &tex[..at];
        match token {
            "{" => groups.push(before.ends_with(['_', '^'])),
            "}" => groups.truncate(groups.len().saturating_sub(1)),
            "=" if !groups.contains(&true) && !before.ends_with(PART_OF_A_COMPARISON) => signs.push(at),
            _ => {}
        }
    }
    signs
}

/// Where a formula has a `%` that is meant as the per cent sign, though TeX would take it to start a comment.
///
/// A `%` stays a comment only in a formula of several lines, and where no number comes before it.
pub fn per_cent_signs(tex: &str) -> Vec<usize> {
    let has_lines = tex.trim().contains('\n');
    let follows_a_number = |at: usize| tex[..at].trim_end_matches('}').ends_with(|c: char| c.is_ascii_digit());
    let signs = Scanner::new(tex).with_positions().filter(|&(_, token)| token == "%");
    signs.map(|(at, _)| at).filter(|&at| !has_lines || follows_a_number(at)).collect()
}

/// Text that stays text inside `\text{…}`.
pub fn escape(text: &str) -> String {
    let mut tex = String::new();
    for c in text.chars() {
        match c {
            '\\' => tex += r"\textbackslash{}",
            '^' => tex += r"\textasciicircum{}",
            '~' => tex += r"\textasciitilde{}",
            '{' | '}' | '$' | '&' | '#' | '_' | '%' => tex.extend(['\\', c]),
            _ => tex.push(c),
        }
    }
    tex
}
