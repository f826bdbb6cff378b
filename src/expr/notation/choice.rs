//! The words for each choice of notation. Front matter, the command line and the saved settings all use them.

use std::fmt;
use std::str::FromStr;

use super::{NameForm, Notation, Rounding, VectorForm};
use crate::diagnostic::{excerpt, nearest};

/// Rounding may keep up to this many digits.
const MAX_DIGITS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotationChoice {
    Vectors(VectorForm),
    Names(NameForm),
    DecimalComma(bool),
    Bearings(bool),
    Radians(bool),
    Exact(bool),
    Rounding(Rounding),
}

const WORDS: [(&str, NotationChoice); 16] = [
    ("rows and columns", NotationChoice::Vectors(VectorForm::Mixed)),
    ("rows", NotationChoice::Vectors(VectorForm::Row)),
    ("columns", NotationChoice::Vectors(VectorForm::Column)),
    ("angle brackets", NotationChoice::Vectors(VectorForm::AngleBrackets)),
    ("i and j", NotationChoice::Vectors(VectorForm::BaseVectors)),
    ("arrows", NotationChoice::Names(NameForm::Arrow)),
    ("bold", NotationChoice::Names(NameForm::Bold)),
    ("underlined", NotationChoice::Names(NameForm::Underlined)),
    ("decimal point", NotationChoice::DecimalComma(false)),
    ("decimal comma", NotationChoice::DecimalComma(true)),
    ("angles", NotationChoice::Bearings(false)),
    ("bearings", NotationChoice::Bearings(true)),
    ("degrees", NotationChoice::Radians(false)),
    ("radians", NotationChoice::Radians(true)),
    ("exact", NotationChoice::Exact(true)),
    ("not exact", NotationChoice::Exact(false)),
];

#[derive(Debug, thiserror::Error)]
pub enum NotationError {
    #[error("`{written}` is not a notation: did you mean `{nearest}`?")]
    Misspelt { written: String, nearest: &'static str },
    #[error("`{0}` is not a notation: choose from {all}, 2 decimals and 3 significant figures", all = WORDS.map(|(word, _)| word).join(", "))]
    Unknown(String),
    #[error("rounding keeps from 1 to {MAX_DIGITS} digits, which is the limit")]
    Digits,
}

/// Capitals, hyphens for spaces and a missing `s` at the end make no difference.
impl FromStr for NotationChoice {
    type Err = NotationError;

    fn from_str(written: &str) -> Result<Self, NotationError> {
        let written = written.trim();
        let words = written.to_lowercase().replace('-', " ");
        let singular = words.trim_end_matches('s');
        if let Some((_, choice)) = WORDS.iter().find(|(known, _)| known.trim_end_matches('s') == singular) {
            return Ok(*choice);
        }
        let (count, kind) = singular.split_once(' ').unwrap_or_default();
        let rounding = match (count.parse(), kind) {
            (Ok(digits), "decimal" | "decimal place" | "dp" | "d.p.") => Rounding::Decimals(digits),
            (Ok(digits), "significant figure" | "sf" | "s.f.") => Rounding::SignificantFigures(digits),
            _ => {
                return Err(match nearest(&words, WORDS.map(|(word, _)| word)) {
                    Some(nearest) => NotationError::Misspelt { written: excerpt(written), nearest },
                    None => NotationError::Unknown(excerpt(written)),
                });
            }
        };
        if (1..=MAX_DIGITS).contains(&rounding.digits()) {
            Ok(Self::Rounding(rounding))
        } else {
            Err(NotationError::Digits)
        }
    }
}

impl fmt::Display for NotationChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rounding(Rounding::Decimals(digits)) => write!(f, "{digits} decimals"),
            Self::Rounding(Rounding::SignificantFigures(digits)) => write!(f, "{digits} significant figures"),
            _ => f.write_str(WORDS.iter().find(|(_, choice)| choice == self).map_or("", |(word, _)| word)),
        }
    }
}

impl Notation {
    /// This notation after each of these choices in turn.
    pub fn with(mut self, choices: &[NotationChoice]) -> Self {
        for &choice in choices {
            match choice {
                NotationChoice::Vectors(form) => self.vectors = form,
                NotationChoice::Names(form) => self.names = form,
                NotationChoice::DecimalComma(is_on) => self.decimal_comma = is_on,
                NotationChoice::Bearings(is_on) => self.bearings = is_on,
                NotationChoice::Radians(is_on) => self.radians = is_on,
                NotationChoice::Exact(is_on) => self.shows_exact = is_on,
                NotationChoice::Rounding(rounding) => self.rounding = rounding,
            }
        }
        self
    }

    /// The choices that make this notation from any other.
    pub fn choices(self) -> [NotationChoice; 7] {
        [
            NotationChoice::Vectors(self.vectors),
            NotationChoice::Names(self.names),
            NotationChoice::DecimalComma(self.decimal_comma),
            NotationChoice::Bearings(self.bearings),
            NotationChoice::Radians(self.radians),
            NotationChoice::Exact(self.shows_exact),
            NotationChoice::Rounding(self.rounding),
        ]
    }
}
