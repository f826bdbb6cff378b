//! Whether a reply is right, and which mistake it is. Practice, homework, predictions and `vecbook mark` all use this.
//!
//! Each way of answering has a [`Standard`]. A typed number is judged by its digits, and a drawn arrow by its direction
//! and its length. Nothing is judged by an absolute distance, so a question about millinewtons is as fair as one about
//! kilometres. Marking is given values, and evaluates no figure.

mod choice;
mod diagram;
mod digits;
mod direction;
mod drawn;
mod fairness;
mod grading;
mod precision;
mod prediction;
mod problem;
mod remark;
mod reply;
mod rule;
mod sampler;
mod standard;
#[cfg(test)]
mod tests;
mod typed;
#[cfg(test)]
mod unit_tests;
mod unit_words;
mod units;
pub mod working;

pub use diagram::{DiagramStandard, MarkedDiagram, arrows_as_text};
pub use fairness::NoProblem;
pub use grading::{Grade, Marked, Ungraded};
pub use precision::Precision;
pub use prediction::GuessGrade;
pub use problem::Problem;
pub use reply::Reply;
pub use rule::{Attempt, Credit, Failure, Judgement};
pub use sampler::Sampler;
pub use standard::{Closeness, Standard};

use crate::expr::Notation;
use crate::figure::Bounds;
use crate::lesson::answer::{Answer, AnswerKind};
use crate::lesson::live_text::LiveText;
use crate::lesson::model::Scene;

/// The standard for an `answer` that is asked for in these `words`, on a figure with this `view`.
fn standard_for(
    answer: &Answer,
    words: &[&LiveText],
    scene: &Scene,
    view: Bounds,
    notation: Notation,
) -> Box<dyn Standard> {
    match answer.kind {
        AnswerKind::Arrow | AnswerKind::Point => Box::new(drawn::DrawnStandard::new(answer, view)),
        AnswerKind::Arrows => Box::new(DiagramStandard::new(answer)),
        AnswerKind::Number | AnswerKind::Vector => Box::new(typed::TypedStandard::new(answer, words, scene, notation)),
        AnswerKind::Choice => Box::new(choice::ChoiceStandard::new(answer, notation.locale)),
    }
}
