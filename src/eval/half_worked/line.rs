//! A half-worked line with its numbers put in, and the text that it makes with what is typed in its gaps.

use crate::text::{Maths, Working, WrittenForm};

/// What stands in a line's text for a gap that is empty.
const BLANK: &str = "___";
const BLANK_TEX: &str = r"\ldots\ldots\ldots ";

#[derive(Clone, Debug, PartialEq)]
pub struct HalfWorkedLine(pub Vec<HalfWorkedPiece>);

#[derive(Clone, Debug, PartialEq)]
pub enum HalfWorkedPiece {
    Given {
        text: String,
        tex: String,
    },
    /// `=`, or `≈` if there is a rounded value beside it.
    Sign {
        is_approximate: bool,
    },
    /// A gap, with a text that fills it and the TeX of that.
    Gap {
        filling: String,
        tex: String,
    },
}

impl HalfWorkedPiece {
    /// The piece as it is typed, if it is not a gap.
    fn text(&self) -> Option<&str> {
        match self {
            Self::Given { text, .. } => Some(text),
            Self::Sign { is_approximate } => Some(if *is_approximate { "≈" } else { "=" }),
            Self::Gap { .. } => None,
        }
    }
}

impl HalfWorkedLine {
    /// The right text for each gap.
    pub fn fillings(&self) -> Vec<String> {
        let filling = |piece: &HalfWorkedPiece| match piece {
            HalfWorkedPiece::Gap { filling, .. } => Some(filling.clone()),
            _ => None,
        };
        self.0.iter().filter_map(filling).collect()
    }

    /// The line as a student would have typed it, with these texts in its gaps.
    pub fn text(&self, gaps: &[String]) -> String {
        let (mut text, mut gaps) = (String::new(), gaps.iter().map(|gap| gap.trim()));
        for (index, piece) in self.0.iter().enumerate() {
            match piece.text() {
                Some(given) => text += given,
                None => {
                    let after = self.0.get(index + 1).map_or("", |next| next.text().unwrap_or(BLANK));
                    let gap = gaps.next().filter(|gap| !gap.is_empty());
                    text += &gap.map_or(BLANK.into(), |gap| bracketed(&text, gap, after));
                }
            }
        }
        text
    }

    /// What was in the gaps that [`Self::text`] was given. Returns `None` for the text of some other line.
    pub fn gaps_in(&self, mut text: &str) -> Option<Vec<String>> {
        let mut gaps = Vec::new();
        for (index, piece) in self.0.iter().enumerate() {
            if let Some(given) = piece.text() {
                text = text.strip_prefix(given)?;
                continue;
            }
            let following: String = self.0[index + 1..].iter().map_while(HalfWorkedPiece::text).collect();
            let is_last = self.0[index + 1..].iter().all(|piece| piece.text().is_some());
            let end = if is_last {
                text.strip_suffix(&following)?.len()
            } else {
                let mut ends =
                    text.char_indices().skip(1).map(|(at, _)| at).filter(|&at| text[at..].starts_with(&following));
                let first = ends.clone().next()?;
                ends.find(|&at| text[..at].matches('(').count() == text[..at].matches(')').count()).unwrap_or(first)
            };
            gaps.push(if &text[..end] == BLANK { String::new() } else { text[..end].into() });
            text = &text[end..];
        }
        text.is_empty().then_some(gaps)
    }

    /// The line as a calculation to print, with a dotted line in each gap unless it `is_filled`.
    pub(in crate::eval) fn calculation(&self, is_filled: bool) -> Working {
        let form =
            |is_equal| WrittenForm { is_equal, live: true, terms: vec![Maths { tex: String::new(), room: None }] };
        let mut forms = vec![form(true)];
        for piece in &self.0 {
            let tex = match piece {
                HalfWorkedPiece::Sign { is_approximate } => {
                    forms.push(form(!is_approximate));
                    continue;
                }
                HalfWorkedPiece::Gap { .. } if !is_filled => BLANK_TEX,
                HalfWorkedPiece::Given { tex, .. } | HalfWorkedPiece::Gap { tex, .. } => tex,
            };
            forms.last_mut().into_iter().for_each(|form| form.terms[0].tex += tex);
        }
        let plain = self.text(&if is_filled { self.fillings() } else { Vec::new() });
        Working { forms, note: None, plain }
    }
}

/// A value's text, in brackets if it would be misread between the texts `before` and `after` it.
pub(super) fn bracketed(before: &str, value: &str, after: &str) -> String {
    let (last, next) = (before.trim_end().chars().next_back(), after.trim_start().chars().next());
    let starts_a_side = last.is_none_or(|last| "=≈(,;".contains(last));
    let has_a_unit = after.starts_with(' ') && next.is_some_and(char::is_alphabetic);
    let ends_a_side = next.is_none_or(|next| "=≈),;".contains(next));
    let size = value.strip_prefix(['-', '−']).unwrap_or(value);
    let is_a_number = size.chars().all(|c| c.is_ascii_digit() || ".°".contains(c));
    let runs_on = last.is_some_and(|last| last.is_ascii_digit() || last == ')')
        || before.ends_with(char::is_alphabetic)
        || next.is_some_and(|next| next.is_ascii_digit() || next == '_');
    let is_clear = if !is_a_number {
        is_in_brackets(value) || (starts_a_side && (ends_a_side || (has_a_unit && !value.contains(['+', '-', '−']))))
    } else if size == value {
        !runs_on
    } else {
        starts_a_side && !runs_on && !next.is_some_and(|next| "^²³".contains(next))
    };
    if is_clear { value.into() } else { format!("({value})") }
}

/// Whether a text is all in one pair of brackets, as a vector is.
fn is_in_brackets(text: &str) -> bool {
    let mut depth = 0;
    let close = text.char_indices().find(|&(_, c)| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    });
    text.starts_with('(') && close.is_some_and(|(at, _)| at + 1 == text.len())
}
