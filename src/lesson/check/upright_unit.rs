//! Sets upright the unit that ends a label's maths, as in `$W = 49 N$`, where it cannot be a product of names.

use crate::expr::{Scope, unit_tex};
use crate::lesson::live_text::Piece;
use crate::syntax::{Vocabulary, parse_unit};

/// What may stand between a number and its unit, apart from spaces.
const SPACES: [&str; 4] = [r"\,", r"\;", r"\ ", "~"];
/// These are far likelier to be gravity, a weight, an energy and a time.
const LIKELIER_NAMES: [&str; 4] = ["g", "mg", "mgh", "t"];

/// Changes the last of a formula's pieces, if the formula ends with a number, a space and a unit.
pub fn set_unit_upright(pieces: &mut [Piece], scope: &Scope) {
    let [before @ .., Piece::Tex(tex)] = pieces else { return };
    let follows_a_value = matches!(before.last(), Some(Piece::Live(value)) if !value.unit.is_shown());
    let side = tex.rfind('=').map_or(0, |at| at + 1).max(tex.rfind(r"\approx").map_or(0, |at| at + r"\approx".len()));
    let is_in_a_number = |c: char| c.is_ascii_digit() || ".,-−() ".contains(c);
    let after_number = tex[side..].trim_start_matches(is_in_a_number);
    let value = &tex[..tex.len() - after_number.len()];
    let has_a_number = value[side..].contains(|c: char| c.is_ascii_digit()) || (side == 0 && follows_a_value);
    let written = SPACES
        .iter()
        .find_map(|space| after_number.strip_prefix(space))
        .or(value.ends_with(' ').then_some(after_number));
    let Some(written) = written.filter(|_| has_a_number) else { return };
    let written = SPACES.iter().fold(written.replace(['{', '}'], ""), |text, space| text.replace(space, " "));
    if let Some(unit) = parse_unit(&written).filter(|_| is_surely_a_unit(written.trim(), scope)) {
        *tex = format!(r"{}\,{}", value.trim_end(), unit_tex(&unit));
    }
}

fn is_surely_a_unit(written: &str, scope: &Scope) -> bool {
    let words = || written.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    if words().all(|word| scope.contains(word)) || words().any(|word| LIKELIER_NAMES.contains(&word)) {
        return false;
    }
    let is_one_letter = written.chars().filter(|c| c.is_alphabetic()).count() == 1;
    !is_one_letter || ["N", "J"].contains(&written) || (scope.uses_units() && written != "h")
}
