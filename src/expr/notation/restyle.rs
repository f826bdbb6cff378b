//! Rewrites finished text, which has arrows and decimal points, in another notation.
//!
//! The author's own maths and the maths that Vecbook writes both pass through here, so they always match.

use super::{NameForm, Notation};
use crate::text::tex::{Scanner, starts_with_a_unit};
use crate::text::{Maths, Run, Text};

/// What follows one of these is copied as it is.
const VERBATIM: [&str; 5] = [r"\texttt", r"\color", r"\textcolor", r"\colorbox", r"\fcolorbox"];

/// The number after one of these words, as in "Section 2.3", is no decimal.
#[rustfmt::skip]
const NUMBERED: &[&str] = &[
    "chapter", "section", "lesson", "figure", "fig.", "table", "example", "exercise", "question", "problem",
    "theorem", "lemma", "corollary", "proposition", "definition", "equation", "eq.", "appendix", "version", "§",
    "capítulo", "sección", "lección", "figura", "tabla", "ejemplo", "ejercicio", "pregunta", "problema",
    "teorema", "lema", "corolario", "proposición", "definición", "ecuación", "apéndice", "versión",
];

impl Notation {
    /// Whether restyling would change anything.
    pub fn restyles(self) -> bool {
        self.decimal_comma || self.names != NameForm::Arrow
    }

    pub fn restyled(self, mut text: Text) -> Text {
        self.restyle(&mut text);
        text
    }

    pub fn restyle(self, text: &mut Text) {
        for run in &mut text.0 {
            match run {
                Run::Maths(formula) => self.restyle_formula(formula),
                Run::Words(_, face) if face.code || face.link || self.is_written_with_commas => {}
                Run::Words(words, _) => *words = self.with_decimal_mark(words),
            }
        }
    }

    pub fn restyle_formula(self, formula: &mut Maths) {
        for tex in [&mut formula.tex].into_iter().chain(&mut formula.room) {
            if self.names != NameForm::Arrow {
                *tex = self.with_names(tex);
            }
            if self.decimal_comma {
                *tex = self.with_commas(tex);
            }
        }
    }

    /// Words with this notation's decimal mark, and with `;` in a pair of numbers if that mark is a comma.
    pub fn with_decimal_mark(self, words: &str) -> String {
        if !self.decimal_comma {
            return words.into();
        }
        let is_pair = |bracket: &str| {
            let inside = bracket.strip_suffix(')').unwrap_or("not closed");
            inside.chars().all(|c| c.is_ascii_digit() || " ,.-−".contains(c))
        };
        let parts = words.split_inclusive(['(', ')']);
        let parted: String =
            parts.map(|part| if is_pair(part) { part.replace(", ", "; ") } else { part.into() }).collect();
        let mut restyled = String::new();
        for run in parted.split_inclusive(|c: char| !c.is_ascii_digit() && c != '.') {
            let word_before = restyled.trim_end().rsplit([' ', '(']).next().unwrap_or_default().to_lowercase();
            restyled += &if NUMBERED.contains(&word_before.as_str()) { run.into() } else { with_one_comma(run) };
        }
        restyled
    }

    fn with_names(self, tex: &str) -> String {
        let mut restyled = String::new();
        let mut scanner = Scanner::new(tex);
        while let Some(token) = scanner.next() {
            if token != r"\vec" && token != r"\hat" {
                restyled += token;
                continue;
            }
            let letter = scanner.argument();
            // Upright bold has only Latin letters.
            let bold = if letter.starts_with('\\') { r"\boldsymbol" } else { r"\mathbf" };
            restyled += &match (self.names, token) {
                (NameForm::Bold, r"\vec") => format!("{{{bold}{{{letter}}}}}"),
                (NameForm::Bold, _) => format!(r"{{\hat{{{bold}{{{letter}}}}}}}"),
                (_, r"\vec") => format!(r"{{\underline{{{letter}}}}}"),
                _ => format!(r"{{\underline{{\hat{{{letter}}}}}}}"),
            };
        }
        restyled
    }

    fn with_commas(self, tex: &str) -> String {
        let mut restyled = String::new();
        let mut scanner = Scanner::new(tex);
        let mut open_brackets = 0_usize;
        while let Some(token) = scanner.next() {
            let start = scanner.position() - token.len();
            let (before, after) = (&tex[..start], &tex[scanner.position()..]);
            let is_digit = |c: char| c.is_ascii_digit();
            let is_in_a_number = before.ends_with(is_digit) && after.starts_with(is_digit);
            match token {
                "(" | "[" | r"\langle" => open_brackets += 1,
                ")" | "]" | r"\rangle" => open_brackets = open_brackets.saturating_sub(1),
                _ if VERBATIM.contains(&token) => {
                    if scanner.eat("[") {
                        scanner.find(|&token| token == "]");
                    }
                    scanner.argument();
                }
                _ => {}
            }
            restyled += match token {
                "." if is_in_a_number && !starts_with_a_unit(after.trim_start_matches(is_digit)) => "{,}",
                "," if is_in_a_number && self.is_written_with_commas => "{,}",
                "," if open_brackets > 0 && !(before.ends_with('{') && after.starts_with('}')) => ";",
                _ => scanner.since(start),
            };
        }
        restyled
    }
}

/// A run of digits and points, and the character after it. One with two points, such as a date, is no decimal.
fn with_one_comma(run: &str) -> String {
    let digits = run.trim_end_matches(|c: char| !c.is_ascii_digit());
    let is_decimal = digits.matches('.').count() == 1 && !digits.starts_with('.');
    if is_decimal { run.replacen('.', ",", 1) } else { run.into() }
}
