//! A symbol such as `v_\perp` or `v'` as the name that a lesson's text has for it, which is `v_perp` or `v_prime`.

use super::Board;
use crate::expr::GREEK;
use crate::syntax::Vocabulary;

/// What changes only how a symbol looks, and other ways to write a sign. They are replaced in this order.
#[rustfmt::skip]
const PLAINER: [(&str, &str); 19] = [
    (r"\vec ", ""), (r"\vec", ""), (r"\mathbf ", ""), (r"\mathbf", ""), (r"\boldsymbol", ""), (r"\mathrm", ""),
    (r"\text", ""), (r"\hat ", r"\hat"), (r"\Delta ", "Δ"), (r"\Delta", "Δ"), (r"^\prime", "'"), (r"^{\prime}", "'"),
    ("′", "'"), ("’", "'"), (r"\perp", "⊥"), ("⟂", "⊥"), (r"\parallel", "∥"), ("_⊥", "⊥"), ("_∥", "∥"),
];

impl Board<'_> {
    /// The text with a name in place of each symbol. A text that has words in quotes is left as it is.
    pub(super) fn with_names_for_symbols(self, text: &str) -> String {
        if text.contains(['"', '“', '”', '„', '«', '#']) {
            return text.into();
        }
        let text = PLAINER.iter().fold(text.to_owned(), |text, (old, new)| text.replace(old, new));
        let is_in_a_symbol = |c: char| c.is_alphanumeric() || r"_\{}'⊥∥".contains(c);
        let mut named = String::new();
        for piece in text.split_inclusive(|c| !is_in_a_symbol(c)) {
            let (term, after) = piece.split_at(piece.trim_end_matches(|c| !is_in_a_symbol(c)).len());
            let (number, symbol) = term.split_at(term.find(|c: char| !c.is_ascii_digit()).unwrap_or(term.len()));
            named += &format!("{number}{}{after}", self.name_for_symbol(symbol).as_deref().unwrap_or(symbol));
        }
        named
    }

    fn name_for_symbol(self, symbol: &str) -> Option<String> {
        let primes = "_prime".repeat(symbol.matches('\'').count());
        let mut name = symbol.replace(['{', '}', '\''], "");
        for (sign, word) in [('⊥', "_perp"), ('∥', "_parallel")] {
            name = name.strip_suffix(sign).map(|rest| format!("{}{word}", rest.trim_end_matches('_'))).unwrap_or(name);
        }
        name = name.strip_prefix(r"\hat").map(|letter| format!("{letter}_hat")).unwrap_or(name);
        name = GREEK.iter().fold(name, |name, (word, _)| name.replace(&format!(r"\{word}"), word));
        if !name.starts_with(char::is_alphabetic) || name.contains('\\') {
            return None;
        }
        // `θ` and `theta` look the same, so either stands for whichever the board has.
        name += &primes;
        let is_defined = |name: &String| self.scene().is_defined(name);
        let greek = GREEK.iter().flat_map(|(word, sign)| [name.replace(word, sign), name.replace(sign, word)]);
        // So do `t1` and `t_1`.
        let (letters, digits) = name.split_at(name.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let subscripts = ["", "_"].map(|mark| format!("{}{mark}{digits}", letters.trim_end_matches('_')));
        let mut others = greek.chain(subscripts.into_iter().filter(|_| !digits.is_empty()));
        let other = others.find(is_defined).filter(|_| !is_defined(&name));
        Some(other.unwrap_or(name))
    }
}

/// A text with its names as a person would type them.
pub fn as_typed(text: &str) -> String {
    text.replace("_prime", "'")
}
