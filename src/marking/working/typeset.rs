//! A line of working as words and TeX.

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
                Text::maths(Ink::from(Hue::Red).apply_to(r"{}\neq{}"))
            }
            LinePiece::Sign { is_approximate: true } => Text::maths(r"{}\approx{}"),
            LinePiece::Sign { is_approximate: false } => Text::maths("{}={}"),
            LinePiece::Form(tex) => Text::maths(tex),
        };
        self.pieces.iter().enumerate().map(piece).fold(Text::default(), Text::then)
    }
}
