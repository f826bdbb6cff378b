//! Writes out the signs and the brackets that are left to the reader on paper, as in `3x0.6`, `v²/2g` and `cos 40 × 20`.

use super::ledger::Ledger;
use super::spelling::is_a_letter;
use crate::syntax::parse_unit;

const RATIOS: [&str; 4] = ["sin", "cos", "tan", "sen"];
/// A smaller number after `sin` may be only a factor of the angle, as in `sin 2 × 30°`.
const LEAST_ANGLE: f64 = 5.0;

/// One side of an `=`, as it was typed, with its shorthand written out.
pub fn written_out(typed: &str, ledger: &Ledger) -> String {
    with_angles_bracketed(&with_divisors_bracketed(&with_times_signs(&with_root_signs(typed), ledger)))
}

/// Writes `root 40` as `√40`.
fn with_root_signs(text: &str) -> String {
    ["square root of ", "square root ", "root "].into_iter().fold(text.into(), |text: String, words| {
        let is_a_sign = |before: &str, after: &str| {
            !before.ends_with(char::is_alphabetic)
                && !before.ends_with("cube ")
                && after.starts_with(|c: char| c.is_ascii_digit() || c == '(')
        };
        let mut written = String::new();
        let mut copied = 0;
        for (at, _) in text.match_indices(words).filter(|&(at, _)| is_a_sign(&text[..at], &text[at + words.len()..])) {
            written += &text[copied..at];
            written.push('√');
            copied = at + words.len();
        }
        written + &text[copied..]
    })
}

/// Writes `×` for each letter `x` that stands between two factors, as in `3x0.6`, `-1 x -5` and `0.83 x v`.
fn with_times_signs(text: &str, ledger: &Ledger) -> String {
    let mut written = String::new();
    for (at, c) in text.char_indices() {
        let is_a_sign = c == 'x' && is_between_factors(&written, &text[at + 1..], ledger);
        written.push(if is_a_sign { '×' } else { c });
    }
    written
}

fn is_between_factors(before: &str, after: &str, ledger: &Ledger) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    if !before.trim_end().ends_with(|c| is_digit(c) || matches!(c, ')' | '°' | '²')) {
        return false;
    } else if let (true, Some(next)) = (before.ends_with(' '), after.strip_prefix(' ')) {
        // The `x` of `2 x - 5` is a name.
        let is_a_number = next.strip_prefix(['-', '−']).unwrap_or(next).starts_with(is_digit);
        let is_a_name = next.split(' ').next().is_some_and(is_a_letter);
        return is_a_number || (is_a_name && !ledger.has_a_value("x"));
    }
    // The digits of `x1x2` are subscripts.
    let stem = before.trim_end_matches(is_digit);
    let is_in_a_name = stem.ends_with(|c: char| c.is_alphabetic() || c == '_') && !ends_with_a_ratio(stem);
    let digits = after.split(|c| !is_digit(c)).next().unwrap_or_default();
    !digits.is_empty() && !is_in_a_name && !ledger.has_a_value(&format!("x{digits}"))
}

fn ends_with_a_ratio(text: &str) -> bool {
    RATIOS.iter().any(|ratio| text.ends_with(ratio))
}

/// Writes `v²/2g` as `v²/(2g)`. A fraction of two numbers is left alone, as `1/2g` may be half of `g`.
fn with_divisors_bracketed(text: &str) -> String {
    let mut parts = text.split('/');
    let mut written = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let stem = written.trim_end().trim_end_matches(|c: char| c.is_ascii_digit());
        let follows_a_number = stem.len() < written.trim_end().len() && !stem.ends_with('^');
        let digits = part.len() - part.trim_start_matches(|c: char| c.is_ascii_digit()).len();
        let (divisor, rest) = part.split_at(part.find([' ', ')']).unwrap_or(part.len()));
        let is_one_product = digits > 0
            && is_a_letter(&divisor[digits..])
            && !rest.trim_start().starts_with(|c: char| c.is_alphanumeric() || c == '(');
        written +=
            &if is_one_product && !follows_a_number { format!("/({divisor}){rest}") } else { format!("/{part}") };
    }
    written
}

/// Writes `cos 40 × 20` as `cos(40) × 20`. A side with `π` is left alone, as it may be converting the angle.
fn with_angles_bracketed(text: &str) -> String {
    if text.contains('π') || text.contains("pi") {
        return text.into();
    }
    let (mut written, mut rest) = (String::new(), text);
    while let Some(c) = rest.chars().next() {
        written.push(c);
        rest = &rest[c.len_utf8()..];
        if !ends_with_a_ratio(&written) {
            continue;
        }
        let spaced = rest.trim_start();
        let after = spaced.trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, '.' | '°' | 'θ'));
        let angle = &spaced[..spaced.len() - after.len()];
        let is_whole = angle == "θ" || angle.trim_end_matches('°').parse().is_ok_and(|size: f64| size >= LEAST_ANGLE);
        if is_whole && after.trim_start().starts_with(['×', '*']) {
            written += &format!("({angle})");
            rest = after;
        }
    }
    written
}

/// A side such as `19.6s` as its number and its letters, either of which may be empty.
fn number_and_letters(side: &str) -> (&str, &str) {
    side.split_at(side.len() - side.trim_start_matches(|c: char| c.is_ascii_digit() || "-−.".contains(c)).len())
}

/// Whether two sides are like `225 = 19.6s`, whose letter is an unknown and no unit.
pub fn is_an_equation(first: &str, last: &str) -> bool {
    let ((number, rest), (factor, letter)) = (number_and_letters(first), number_and_letters(last));
    !number.is_empty() && rest.is_empty() && !factor.is_empty() && is_a_letter(letter)
}

/// Parts the unit from the number in the first side of `30g = 0.03 kg`, where the `last` side shows that it is one.
pub fn with_unit_apart(side: &str, last: &str) -> String {
    let ((number, letter), (result, unit)) = (number_and_letters(side), number_and_letters(last));
    let is_converted = || parse_unit(letter)?.ratio_to(&parse_unit(unit.trim())?);
    if !number.is_empty() && !result.is_empty() && is_a_letter(letter) && letter != unit && is_converted().is_some() {
        format!("{number} {letter}")
    } else {
        side.into()
    }
}

/// Whether a line is all letters, as `v² = u² + 2as` is, but for its subscripts, its powers, its twos and its halves.
pub fn is_a_general_formula(line: &str) -> bool {
    let line = line.replace("1/2", "½").replace("0.5", "½");
    let is_an_amount = |(at, c): (usize, char)| {
        let is_attached = line[..at].ends_with(|c: char| c.is_alphabetic() || matches!(c, '_' | '^'));
        let is_a_factor = c == '2' && line[at + 1..].trim_start().starts_with(|c: char| c.is_alphabetic() || c == '(');
        c.is_ascii_digit() && !is_attached && !is_a_factor
    };
    line.contains('=') && !line.char_indices().any(is_an_amount)
}
