//! An author's text, which may have live values in it.

use crate::expr::{Expr, Name};
use crate::text::Face;
use crate::text::tex::escape;

#[derive(Clone, Debug, Default)]
pub struct LiveText(pub Vec<Part>);

#[derive(Clone, Debug)]
pub enum Part {
    Words(String, Face),
    /// `{{…}}`
    Live(Expr, Face),
    /// `$…$`
    Maths(Vec<Piece>),
    /// A name in backticks, which is written as its symbol.
    Symbol(Name),
}

#[derive(Clone, Debug)]
pub enum Piece {
    Tex(String),
    Live(Expr),
}

impl LiveText {
    pub fn words(words: &str) -> Self {
        Self((!words.is_empty()).then(|| Part::Words(words.into(), Face::default())).into_iter().collect())
    }

    /// The expression of each `{{…}}` in the text.
    pub fn live_values(&self) -> impl Iterator<Item = &Expr> {
        self.0.iter().flat_map(|part| match part {
            Part::Live(expr, _) => vec![expr],
            Part::Maths(pieces) => pieces
                .iter()
                .filter_map(|piece| if let Piece::Live(expr) = piece { Some(expr) } else { None })
                .collect(),
            Part::Words(..) | Part::Symbol(_) => Vec::new(),
        })
    }

    /// The text as TeX, if nothing in it is live.
    pub fn as_symbol(&self) -> Option<String> {
        let tex = |part: &Part| match part {
            Part::Words(words, _) => Some(format!(r"\text{{{}}}", escape(words))),
            Part::Maths(pieces) => match pieces.as_slice() {
                [Piece::Tex(tex)] => Some(tex.clone()),
                _ => None,
            },
            _ => None,
        };
        self.0.iter().map(tex).collect::<Option<String>>().filter(|tex| !tex.is_empty())
    }
}
