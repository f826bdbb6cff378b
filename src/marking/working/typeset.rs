//! A line of working as words and TeX.

use super::ledger::{Ledger, Origin};
use super::spelling::{HAT, PRIME};
use crate::expr::{Expr, Notation, Symbols, Tex, name_tex};
use crate::text::{Hue, Ink, Text};

/// A line as it is shown, whether or not it has been judged.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TypesetLine {
    pub pieces: Vec<LinePiece>,
    /// Why the line cannot be read, in the lesson's language. This says nothing of whether the line is true.
    pub unreadable: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LinePiece {
    /// Words such as "so", or a part that cannot be read, as it was typed.
    Words(String),
    /// `=`, or else `≈`.
    Sign { is_approximate: bool },
    /// The TeX of one side of an `=`.
    Form(String),
}

impl TypesetLine {
    /// The line as a text. The sign that is the piece `failing_sign` is shown as a red `≠`.
    pub fn text(&self, failing_sign: Option<usize>) -> Text {
        let piece = |(index, piece): (usize, &LinePiece)| match piece {
            LinePiece::Words(words) => Text::words(words),
            LinePiece::Sign { .. } if failing_sign == Some(index) => {
                Text::maths(Ink::from(Hue::Red).apply_to(r"\neq{}"))
            }
            LinePiece::Sign { is_approximate: true } => Text::maths(r"\approx{}"),
            LinePiece::Sign { is_approximate: false } => Text::maths("={}"),
            LinePiece::Form(tex) => Text::maths(tex),
        };
        // A long line breaks before a sign.
        let space = |own: &LinePiece| if let LinePiece::Sign { .. } = own { Text::words(" ") } else { Text::default() };
        self.pieces.iter().enumerate().fold(Text::default(), |text, own| text.then(space(own.1)).then(piece(own)))
    }
}

/// Writes the question's names as the question does, and the student's own with no colour.
pub(super) struct LineWriter<'a> {
    pub ledger: &'a Ledger,
    pub notation: Notation,
}

impl LineWriter<'_> {
    pub fn formula(&self, expr: &Expr) -> String {
        Tex { symbols: self, notation: self.notation, is_working: false, placeholder: None }.of(expr)
    }

    pub fn new_name(&self, name: &str, has_an_arrow: bool) -> String {
        let stem = name.trim_end_matches(PRIME);
        let primes = "'".repeat(name[stem.len()..].chars().count());
        let letter = stem.strip_suffix(HAT);
        let tex = name_tex(letter.unwrap_or(stem).trim_end_matches('_'));
        match letter {
            Some(_) => format!(r"\hat {{{tex}}}{primes}"),
            None if has_an_arrow && !tex.starts_with(r"\text") => format!(r"\vec {tex}{primes}"),
            None => tex + &primes,
        }
    }
}

impl Symbols for LineWriter<'_> {
    fn symbol(&self, name: &str) -> String {
        match self.ledger.entry(name).map(|entry| &entry.origin) {
            Some(Origin::Given(symbol)) => symbol.clone(),
            _ => self.new_name(name, self.ledger.is_a_vector(name) && !self.is_point(name)),
        }
    }

    fn in_ink(&self, _name: &str, tex: String) -> String {
        tex
    }

    fn is_point(&self, name: &str) -> bool {
        self.ledger.entry(name).is_some_and(|entry| entry.is_point)
    }
}
