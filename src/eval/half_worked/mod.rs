//! Puts a problem's numbers into the lines of a half-worked question.

mod check;
mod line;
#[cfg(test)]
mod tests;
mod typed_tex;

pub use line::{HalfWorkedLine, HalfWorkedPiece};

use super::Budget;
use super::live_text::StepWriter;
use crate::expr::{Env, Expr, Notation, Rounding};
use crate::lesson::half_worked::{GivenLine, GivenPart};
use crate::lesson::model::{Scene, Stage};
use crate::lesson::{Lesson, Question, QuestionPage};
use crate::marking::Problem;
use crate::random::Random;
use crate::text::Working;
use line::bracketed;
use typed_tex::TypedTex;

/// The seed of every example, so that a class, its teacher and an export all have the same numbers.
pub fn example_seed() -> u64 {
    Random::new(1).seed()
}

impl Lesson {
    /// The example that follows a step, with its index and the numbers that it always has.
    pub fn example_with_numbers(&self, step: usize) -> Option<(usize, Problem)> {
        let index = self.example_after(step)?;
        Some((index, self.question(index).problem(example_seed(), &mut { Budget::BRIEF }).ok()?))
    }
}

impl Question {
    /// The lines of a half-worked question, with a problem's numbers. They are written with decimal points.
    pub fn half_worked_lines(&self, problem: &Problem) -> Vec<HalfWorkedLine> {
        if self.given_lines().is_empty() {
            return Vec::new();
        }
        let env = &mut self.pages.values(self.step_of(QuestionPage::Asking), &problem.given);
        write_lines(self.given_lines(), self.scene(), env)
    }
}

impl StepWriter<'_> {
    /// A stage's half-worked lines, as calculations that any output can print.
    pub(super) fn half_worked_calculations(self, stage: &Stage, env: &mut Env) -> Vec<Working> {
        let lines = write_lines(&stage.given_lines, self.scene, env);
        lines.iter().map(|line| line.calculation(stage.gives_an_answer)).collect()
    }
}

fn write_lines(lines: &[GivenLine], scene: &Scene, env: &mut Env) -> Vec<HalfWorkedLine> {
    let own_names: Vec<String> = lines.iter().filter_map(name_given_by).collect();
    let mut writer = LineWriter { tex: TypedTex { scene, own_names: &own_names }, is_side_rounded: false };
    lines.iter().map(|line| writer.write(line, env)).collect()
}

/// The word before a line's first `=`.
fn name_given_by(line: &GivenLine) -> Option<String> {
    let GivenPart::Typed(text) = line.parts.first()? else { return None };
    text.split_once(['=', '≈'])?.0.split_whitespace().next_back().map(String::from)
}

struct LineWriter<'a> {
    tex: TypedTex<'a>,
    /// Whether the side that is being written has a rounded value. A line that starts with `=` goes on from that side.
    is_side_rounded: bool,
}

impl LineWriter<'_> {
    fn write(&mut self, line: &GivenLine, env: &mut Env) -> HalfWorkedLine {
        let goes_on =
            matches!(line.parts.first(), Some(GivenPart::Typed(text)) if text.trim_start().starts_with(['=', '≈']));
        self.is_side_rounded &= goes_on;
        // `so_far` is the whole line until now, and `given` is the end of it that is in no piece yet.
        let (mut pieces, mut so_far, mut given) = (Vec::new(), String::new(), String::new());
        for (index, part) in line.parts.iter().enumerate() {
            let formula = match part {
                GivenPart::Live(formula) | GivenPart::Gap(formula) => formula,
                GivenPart::Typed(text) => {
                    so_far += text;
                    self.add_typed(text, &mut given, &mut pieces);
                    continue;
                }
            };
            let (value, is_rounded) = value_text(formula, env);
            let after = match line.parts.get(index + 1) {
                Some(GivenPart::Typed(text)) => text,
                Some(_) => "0",
                None => "",
            };
            let in_place = bracketed(&so_far, &value, after);
            so_far += &in_place;
            if is_rounded {
                self.note_rounding(&mut pieces);
            }
            if let GivenPart::Gap(_) = part {
                self.end_given(&mut given, &mut pieces);
                pieces.push(HalfWorkedPiece::Gap { filling: value, tex: self.tex.of(&in_place) });
            } else {
                given += &in_place;
            }
        }
        self.end_given(&mut given, &mut pieces);
        HalfWorkedLine(pieces)
    }

    fn add_typed(&mut self, text: &str, given: &mut String, pieces: &mut Vec<HalfWorkedPiece>) {
        for c in text.chars() {
            if c == '=' || c == '≈' {
                self.end_given(given, pieces);
                let follows_rounding = std::mem::take(&mut self.is_side_rounded);
                pieces.push(HalfWorkedPiece::Sign { is_approximate: c == '≈' || follows_rounding });
            } else {
                given.push(c);
            }
        }
    }

    /// Makes the signs on both sides of the present side `≈`.
    fn note_rounding(&mut self, pieces: &mut [HalfWorkedPiece]) {
        self.is_side_rounded = true;
        if let Some(sign) = pieces.iter_mut().rfind(|piece| matches!(piece, HalfWorkedPiece::Sign { .. })) {
            *sign = HalfWorkedPiece::Sign { is_approximate: true };
        }
    }

    fn end_given(&self, given: &mut String, pieces: &mut Vec<HalfWorkedPiece>) {
        if given.is_empty() {
            return;
        }
        let text = std::mem::take(given);
        // A sign beside a gap joins two terms, and TeX spaces it so only if it has something on each side.
        let start = if matches!(pieces.last(), Some(HalfWorkedPiece::Gap { .. })) { "{}" } else { "" };
        let tex = if text.trim().is_empty() { String::new() } else { format!("{start}{}{{}}", self.tex.of(&text)) };
        pieces.push(HalfWorkedPiece::Given { text, tex });
    }
}

/// A value as it is typed, and whether it has been rounded. It keeps enough digits to be worked on with.
fn value_text(formula: &Expr, env: &mut Env) -> (String, bool) {
    let literal = env.eval(formula).ok().and_then(|value| {
        let size = value.any_vector().map(|vector| vector.largest()).or(value.amount()).ok()?;
        let rounding = if size.abs() < 1.0 { Rounding::SignificantFigures(3) } else { Rounding::Decimals(3) };
        Notation { rounding, ..Notation::DEFAULT }.literal(&value, true)
    });
    literal.map_or(("?".into(), false), |literal| (literal.to_string().replace('-', "−"), literal.is_rounded()))
}
