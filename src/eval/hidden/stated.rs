//! Finds a hidden result that an author has typed out as a number, as in "keep d at 7.5".
//!
//! An author types the results that a step opens on. So those are what is looked for, and a drag changes nothing.

use crate::diagnostic::Span;
use crate::expr::Value;
use crate::lesson::live_text::{LiveText, Part, Piece};

/// The sizes of the hidden results as the step opens.
#[derive(Default)]
pub struct StatedResults {
    hidden: Vec<f64>,
    /// The sizes that are in sight anyway, such as those of the inputs.
    shown: Vec<f64>,
}

impl StatedResults {
    pub(super) fn add_hidden(&mut self, result: &Value) {
        self.hidden.extend(result.amount().map(f64::abs));
    }

    pub(super) fn add_shown(&mut self, value: &Value) {
        self.shown.extend(value.amount().map(f64::abs));
        self.shown.extend(value.point().into_iter().flat_map(|point| point.components().map(f64::abs)));
    }

    /// Whether any number in a text is a hidden result.
    pub fn are_in(&self, text: &LiveText) -> bool {
        let is_in = |words: &str| numerals(words).any(|numeral| numeral.is_one_of(&self.hidden));
        text.0.iter().any(|part| match part {
            Part::Words(words, _) => is_in(words),
            Part::Maths(pieces) => pieces.iter().any(|piece| matches!(piece, Piece::Tex(tex) if is_in(tex))),
            Part::Live(..) | Part::Symbol(_) => false,
        })
    }

    /// Some words or TeX, with a `cover` in place of each hidden result.
    ///
    /// A number of one digit stays, as most such matches are chance, and so does one that is in sight anyway.
    pub fn covered(&self, words: &str, cover: &str) -> String {
        let is_secret = |numeral: &Numeral| {
            numeral.span.len() > 1 && numeral.is_one_of(&self.hidden) && !numeral.is_one_of(&self.shown)
        };
        let mut covered = words.to_owned();
        for numeral in numerals(words).filter(is_secret).collect::<Vec<_>>().into_iter().rev() {
            covered.replace_range(numeral.span, cover);
        }
        covered
    }
}

/// A number that is typed in some words.
struct Numeral {
    span: Span,
    value: f64,
    decimals: usize,
}

impl Numeral {
    /// A decimal may be a size that has been rounded. A whole number must be the size itself.
    fn is_one_of(&self, sizes: &[f64]) -> bool {
        let rounding = if self.decimals == 0 { 0.0 } else { 0.5 * 0.1_f64.powi(self.decimals as i32) };
        sizes.iter().any(|size| (size - self.value).abs() <= rounding + 1e-9 * size)
    }
}

/// The numbers that stand alone in some words or TeX, so not the 2 of `v2` or the 10 of `\kern10pt`.
fn numerals(words: &str) -> impl Iterator<Item = Numeral> {
    let digits_from = |start: usize| start + words[start..].bytes().take_while(u8::is_ascii_digit).count();
    let mut end = 0;
    let all = std::iter::from_fn(move || {
        let start = end + words[end..].find(|c: char| c.is_ascii_digit())?;
        let whole = digits_from(start);
        let mark = [".", "{,}", ","].into_iter().find(|mark| words[whole..].starts_with(mark));
        let fraction =
            mark.map(|mark| whole + mark.len()..digits_from(whole + mark.len())).filter(|digits| !digits.is_empty());
        end = fraction.as_ref().map_or(whole, |digits| digits.end);
        let decimals = fraction.map_or("", |digits| &words[digits]);
        let value = format!("{}.{decimals}", &words[start..whole]).parse().ok()?;
        Some(Numeral { span: start..end, value, decimals: decimals.len() })
    });
    all.filter(move |Numeral { span, .. }| {
        let is_a_length = ["pt", "em", "ex", "mu", "mm}", "cm}"].iter().any(|unit| words[span.end..].starts_with(unit));
        !is_a_length && !words[..span.start].ends_with(|c: char| c.is_ascii_alphabetic() || c == '#')
    })
}
