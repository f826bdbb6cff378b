//! Decides which words of a side are units. A student's `m` may be a mass, an unknown, or metres.

use super::ledger::Ledger;
use super::spelling::is_maths;
use crate::syntax::{Token, TokenKind, parse_unit};

/// After a number, these are more often a physicist's names than grams, hours, tonnes and milligrams.
const USUALLY_NAMES: [&str; 4] = ["g", "h", "t", "mg"];

/// For each token, whether it is a word of a unit. A side that `is_a_result` is the last of its statement.
pub fn unit_words(tokens: &[Token], text: &str, is_a_result: bool, ledger: &Ledger) -> Vec<bool> {
    let word = |index: usize| tokens.get(index).filter(|it| it.kind == TokenKind::Word).map(|it| it.text(text));
    let could_be = |index: usize| word(index).is_some_and(|word| parse_unit(word).is_some() || word == "s2");
    let is = |index: usize, sign: &str| tokens.get(index).is_some_and(|token| token.is(sign));
    let has_a_power = |index: usize| {
        is(index + 1, "^") || tokens.get(index + 1).is_some_and(|it| matches!(it.kind, TokenKind::Superscript(_)))
    };
    let mut are_units = vec![false; tokens.len()];
    for index in (1..tokens.len()).filter(|&index| could_be(index)) {
        let (before, own) = (&tokens[index - 1], word(index).unwrap_or_default());
        let has_a_value = is_maths(own, ledger);
        // Only a unit goes on as `m/s` and `m s⁻¹` do.
        let goes_on = (is(index + 1, "/") && matches!(word(index + 2), Some("s" | "s2" | "h" | "min")))
            || (word(index + 1) == Some("s") && has_a_power(index + 1));
        let is_last =
            tokens[index + 1..].iter().all(|it| matches!(it.kind, TokenKind::End | TokenKind::Superscript(_)));
        let multiplies =
            word(index + 1).is_some() || is(index + 1, "(") || tokens.get(index + 1).is_some_and(Token::is_numeric);
        let is_spaced = before.span.end < tokens[index].span.start;
        are_units[index] = if are_units[index - 1] {
            !has_a_value || has_a_power(index) || goes_on
        } else if before.is("/") {
            index > 1 && are_units[index - 2]
        } else if !before.is_numeric() && !before.is(")") {
            false
        } else if goes_on {
            true
        } else if has_a_value
            && (USUALLY_NAMES.contains(&own) || multiplies || before.is(")") && ledger.is_a_vector(own))
        {
            false
        } else if own.chars().count() > 1 {
            true
        } else if is_spaced {
            (is_a_result && is_last) || !ledger.is_an_unknown(own, &[])
        } else {
            // The `s` of `225 − 19.6s` is a name, as the first term has no unit.
            let ends_a_number = |it: &Token| it.is_numeric() || matches!(it.kind, TokenKind::Superscript(_));
            let adds = |at: usize| (is(at, "+") || is(at, "-")) && ends_a_number(&tokens[at - 1]);
            let is_in_brackets =
                |at: usize| (0..at).filter(|&it| is(it, "(")).count() > (0..at).filter(|&it| is(it, ")")).count();
            let is_a_term = (1..index).any(|at| adds(at) && !is_in_brackets(at)) && !are_units.contains(&true);
            is_a_result && is_last && !is_a_term && !ledger.is_shown(own) && !ledger.is_an_unknown(own, &[])
        };
    }
    are_units
}
