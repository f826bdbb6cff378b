//! Sets a formula from another that differs from it only in its digits, as a live one does in a drag.
//!
//! The maths font's digits are all of one size, so such formulas have their glyphs in the same places.

use std::rc::Rc;

use super::typesetter::{Glyph, TypesetRun};
use super::{Mode, Outline, Typesetter};
use crate::text::tex::digit_positions;

/// Two decimal places are enough to number this many digits.
const MAX_DIGITS: usize = 100;

/// A formula that has been set, and for each of its glyphs, which of its digits that is.
pub(super) struct DigitTemplate {
    run: TypesetRun,
    digits: Vec<Option<usize>>,
}

impl Typesetter {
    /// Sets a formula by changing the digits of one that has been set.
    ///
    /// Returns `None` if a digit is anything but a glyph of the usual font, as in `\kern2em`.
    pub(super) fn maths_from_pattern(&mut self, tex: &str, mode: Mode) -> Option<TypesetRun> {
        let positions = digit_positions(tex);
        if !(1..=MAX_DIGITS).contains(&positions.len()) {
            return None;
        }
        let key = (mode, with_digits(tex, &positions, |_| 0));
        let pattern = match self.patterns.get(&key) {
            Some(known) => known.clone(),
            None => {
                let pattern = self.pattern(tex, &positions, mode).map(Rc::new);
                self.patterns.insert(key, pattern.clone());
                pattern
            }
        }?;
        let mut glyphs = pattern.run.glyphs.clone();
        for (glyph, digit) in glyphs.iter_mut().zip(&pattern.digits) {
            if let Some(digit) = digit {
                let character = char::from(tex.as_bytes()[positions[*digit]]);
                glyph.outline = self.digit(character)?;
                glyph.character = Some(character);
            }
        }
        Some(TypesetRun { glyphs, source: String::new(), ..pattern.run })
    }

    /// Glyphs do not come in the order of the TeX. So each digit is set as its own number, a decimal place at a time.
    fn pattern(&mut self, tex: &str, positions: &[usize], mode: Mode) -> Option<DigitTemplate> {
        let outlines: Vec<Rc<Outline>> = ('0'..='9').map(|digit| self.digit(digit)).collect::<Option<_>>()?;
        let value = |glyph: &Glyph| outlines.iter().position(|outline| Rc::ptr_eq(outline, &glyph.outline));
        let run = self.maths(&with_digits(tex, positions, |number| number % 10), mode)?;
        let mut digits: Vec<Option<usize>> = run.glyphs.iter().map(value).collect();
        if positions.len() > 10 {
            let tens = self.maths(&with_digits(tex, positions, |number| number / 10), mode)?;
            digits = digits.iter().zip(&tens.glyphs).map(|(units, tens)| Some(value(tens)? * 10 + (*units)?)).collect();
        }
        let mut found: Vec<usize> = digits.iter().flatten().copied().collect();
        found.sort_unstable();
        found.into_iter().eq(0..positions.len()).then_some(DigitTemplate { run, digits })
    }

    fn digit(&mut self, digit: char) -> Option<Rc<Outline>> {
        self.maths_glyph("Main-Regular", digit.into())
    }
}

/// The TeX with other digits in these positions. `digit` gives each from its number.
fn with_digits(tex: &str, positions: &[usize], digit: impl Fn(usize) -> usize) -> String {
    let mut changed = tex.to_owned();
    for (number, &at) in positions.iter().enumerate() {
        changed.replace_range(at..=at, &"0123456789"[digit(number)..=digit(number)]);
    }
    changed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_from_a_pattern_is_the_same_as_one_that_is_set_afresh() {
        let mut typesetter = Typesetter::default();
        let mut rng = fastrand::Rng::with_seed(1);
        for (shape, has_pattern) in [
            (r"\frac{#.##}{\sqrt{#^#+x_#}}", true),
            (r"{\ink{blue}{12}{\begin{pmatrix}-#.##\\#.##\end{pmatrix}}}\cdot(#.##,\,##)^\circ", true),
            (r"#\kern#em#", false),
            (r"\mathbf{#}+#", false),
        ] {
            for _ in 0..20 {
                let tex: String = shape.chars().map(|c| if c == '#' { rng.digit(10) } else { c }).collect();
                let quick = typesetter.maths_from_pattern(&tex, Mode::Display);
                assert_eq!(quick.is_some(), has_pattern, "{tex}");
                let afresh = typesetter.maths(&tex, Mode::Display);
                assert!(quick.is_none() || format!("{quick:?}") == format!("{afresh:?}"), "{tex}");
            }
        }
    }
}
