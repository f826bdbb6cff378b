//! The standard for a drawn arrow or point, which is judged as closely as a hand can draw it.

use super::remark::about_components;
use super::units::AnswerUnit;
use super::{Closeness, NoProblem, Reply, Standard, Ungraded};
use crate::expr::{Notation, Type, Value};
use crate::figure::{Bounds, round_to};
use crate::geometry::Vec2;
use crate::lesson::answer::Answer;
use crate::locale::Message;

/// A hand draws an arrow to within this many degrees of its direction, and this share of its length.
const HAND_DEGREES: f64 = 3.0;
const HAND_LENGTH: f64 = 0.05;
/// A hand puts a handle within this share of the view from where it aims.
const HAND_REACH: f64 = 1.0 / 80.0;

pub struct DrawnStandard {
    /// The size of the handle's steps.
    step: f64,
    /// How far each component of a handle may be from where it was aimed, in the answer's own unit.
    reach: f64,
    is_an_arrow: bool,
    unit: AnswerUnit,
}

impl DrawnStandard {
    pub fn new(answer: &Answer, view: Bounds) -> Self {
        let step = answer.method.handle_step().unwrap_or_default();
        let reach = (view.size().largest() * HAND_REACH * answer.scale).max(step / 2.0);
        Self { step, reach, is_an_arrow: answer.is_an_arrow(), unit: AnswerUnit::of_drawn(&answer.value.unit) }
    }

    fn is_near_enough(&self, drawn: Vec2, truth: Vec2) -> bool {
        let miss = (drawn - truth).largest();
        let is_on_a_step = (drawn / self.step).map(|steps| steps - steps.round()).largest() < 1e-6;
        let is_the_nearest_step = is_on_a_step && miss <= self.step * 0.500_001;
        let has_its_shape = !self.is_an_arrow || (has_direction_of(drawn, truth) && has_length_of(drawn, truth));
        is_the_nearest_step || (miss <= self.reach && has_its_shape)
    }
}

impl Standard for DrawnStandard {
    fn read(&self, text: &str, notation: Notation) -> Result<Reply, Ungraded> {
        if text.is_empty() {
            return Err(Ungraded::NotDrawn);
        }
        let reply = Reply::read(text, Type::VECTOR, &self.unit, notation).map_err(Ungraded::Unreadable)?;
        // The handle starts at zero, which is never the answer.
        if reply.value == Value::from(Vec2::ZERO) { Err(Ungraded::NotDrawn) } else { Ok(reply) }
    }

    fn compare(&self, reply: &Reply, truth: &Value) -> Closeness {
        match (reply.value.vector(), truth.vector()) {
            (Ok(drawn), Ok(truth)) if drawn == truth || self.is_near_enough(drawn, truth) => Closeness::Right,
            _ => Closeness::Different,
        }
    }

    fn partly_right(&self, reply: &Reply, truth: &Value) -> Option<Message> {
        let (drawn, truth) = (reply.value.vector().ok()?, truth.vector().ok()?);
        if self.is_an_arrow && has_direction_of(drawn, truth) && !has_length_of(drawn, truth) {
            return Some(if drawn.length() < truth.length() { Message::TooShort } else { Message::TooLong });
        }
        let is_right = [drawn.x - truth.x, drawn.y - truth.y].map(|miss| miss.abs() <= self.step / 2.0);
        if self.is_an_arrow && is_right == [false; 2] && has_length_of(drawn, truth) {
            return Some(Message::OnlyLengthIsRight);
        }
        about_components(&is_right)
    }

    fn check_reachable(&self, answer: &Value) -> Result<(), NoProblem> {
        match answer.vector() {
            Ok(answer) if answer.map(|c| round_to(c, self.step)) != answer => Err(NoProblem::BetweenSteps),
            Ok(answer) if answer == Vec2::ZERO => Err(NoProblem::AtTheStart),
            _ => Ok(()),
        }
    }
}

fn has_direction_of(drawn: Vec2, truth: Vec2) -> bool {
    drawn != Vec2::ZERO && drawn.cross(truth).atan2(drawn.dot(truth)).abs() <= HAND_DEGREES.to_radians()
}

fn has_length_of(drawn: Vec2, truth: Vec2) -> bool {
    (drawn.length() - truth.length()).abs() <= HAND_LENGTH * truth.length()
}
