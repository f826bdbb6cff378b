//! The standard for a diagram: several arrows in any order, each judged as closely as a hand can draw it.

mod hand;
mod pairing;
#[cfg(test)]
mod tests;

pub use pairing::MarkedDiagram;

use super::units::AnswerUnit;
use super::{Closeness, Grade, NoProblem, Problem, Reply, Standard, Ungraded};
use crate::expr::{Notation, Numeral, Type, Value};
use crate::geometry::Vec2;
use crate::lesson::answer::Answer;
use crate::lesson::diagram::{MAX_ARROWS, arrow_vectors, longest};
use crate::lesson::typed_value::read_loosely;
use crate::lesson::{InputError, Question};
use pairing::KnownMistake;

/// An arrow that is shorter than this share of the longest is too short to draw beside it.
const SHORTEST: f64 = 0.1;
/// The components of a reply are written with this many significant figures, which is far more than a hand gives.
const WRITTEN_FIGURES: usize = 5;

pub struct DiagramStandard {
    unit: AnswerUnit,
    directions_only: bool,
}

impl DiagramStandard {
    pub fn new(answer: &Answer) -> Self {
        let directions_only = answer.method.diagram().is_some_and(|diagram| diagram.directions_only);
        Self { unit: AnswerUnit::of_drawn(&answer.value.unit), directions_only }
    }

    /// Reads one arrow from each line that is not blank. A list in square brackets is read too.
    pub fn read_lines(&self, text: &str, notation: Notation) -> Vec<Result<Vec2, InputError>> {
        if let Ok(list) = read_loosely(text.trim().trim_start_matches('≈'), Type::POINTS, &self.unit.unit) {
            return match list.in_unit(&self.unit.unit) {
                Ok(list) => arrow_vectors(&list).into_iter().map(Ok).collect(),
                Err(why) => vec![Err(why)],
            };
        }
        let read = |line: &str| match Reply::read(line, Type::VECTOR, &self.unit, notation)?.value.vector()? {
            arrow if arrow == Vec2::ZERO => Err(InputError::ArrowOfNoLength),
            arrow => Ok(arrow),
        };
        text.lines().filter(|line| !line.trim().is_empty()).map(read).collect()
    }
}

impl Standard for DiagramStandard {
    fn read(&self, text: &str, notation: Notation) -> Result<Reply, Ungraded> {
        let lines = self.read_lines(text, notation);
        if lines.is_empty() {
            return Err(Ungraded::NoArrows);
        } else if lines.len() > MAX_ARROWS {
            return Err(Ungraded::TooManyArrows);
        }
        let arrows = lines
            .into_iter()
            .enumerate()
            .map(|(index, line)| line.map_err(|why| Ungraded::UnreadableArrow(index, why)));
        Ok(Reply::calculated(Value::from_points(arrows.collect::<Result<Vec<Vec2>, _>>()?)))
    }

    fn compare(&self, reply: &Reply, truth: &Value) -> Closeness {
        let (drawn, truths) = (arrow_vectors(&reply.value), truth.points().unwrap_or_default());
        let marked = MarkedDiagram::new(&drawn, &truths, &[], self.directions_only);
        if marked.is_right() { Closeness::Right } else { Closeness::Different }
    }

    fn check_reachable(&self, answer: &Value) -> Result<(), NoProblem> {
        let arrows = arrow_vectors(answer);
        let least = SHORTEST * longest(arrows.iter().copied());
        if arrows.is_empty() {
            Err(NoProblem::NoArrows)
        } else if !self.directions_only && arrows.iter().any(|arrow| arrow.length() < least) {
            Err(NoProblem::TooShortToDraw)
        } else {
            Ok(())
        }
    }
}

impl Question {
    /// Finds what each of the `drawn` arrows is, and what is missing. Returns `None` unless the answer is a diagram.
    pub fn mark_diagram(&self, problem: &Problem, drawn: &[Vec2]) -> Option<MarkedDiagram> {
        let diagram = self.answer.method.diagram()?;
        let known = self.mistakes.iter().zip(&problem.mistakes).enumerate().filter_map(|(index, (mistake, value))| {
            let arrow = mistake.arrow?;
            Some(KnownMistake { index, arrow, vector: value.as_ref()?.items().ok()?.get(arrow)?.vector().ok()? })
        });
        let known: Vec<KnownMistake> = known.collect();
        Some(MarkedDiagram::new(drawn, &problem.answer.points().ok()?, &known, diagram.directions_only))
    }
}

impl MarkedDiagram {
    /// The grade of the whole diagram, with every known mistake that has been made in it.
    pub fn grade(&self) -> Grade {
        let of_arrows = self.arrows.iter().filter_map(|verdict| verdict.mistake);
        let mut mistakes: Vec<usize> = of_arrows.chain(self.missing.iter().filter_map(|it| it.mistake)).collect();
        mistakes.sort_unstable();
        mistakes.dedup();
        if self.is_right() { Grade::Right } else { Grade::Wrong(mistakes) }
    }
}

/// A list of arrows as the text of a reply, with one vector a line.
pub fn arrows_as_text(list: &Value) -> String {
    let line = |arrow: Vec2| {
        let [x, y] = [arrow.x, arrow.y].map(|component| {
            let component = if component.abs() < 1e-6 * arrow.length() { 0.0 } else { component };
            Numeral::written(Numeral::significant(component, WRITTEN_FIGURES).value).text
        });
        format!("({x}, {y})")
    };
    arrow_vectors(list).into_iter().map(line).collect::<Vec<_>>().join("\n")
}
