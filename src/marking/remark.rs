//! What can be said of a wrong reply that is no known mistake. Each remark starts with what is right about it.

use super::{Closeness, Kind, Reply, Standard, has_direction_of, has_length_of};
use crate::expr::Value;
use crate::locale::Message;

/// A reply that is off by no more than this share of the answer is called close.
const CLOSE: f64 = 0.02;

impl Standard {
    pub fn remark(&self, reply: &Reply, truth: &Value) -> Message {
        let with_value = |value: Value| Reply { value, ..reply.clone() };
        let is_like = |value: Value| self.compare(&with_value(value), truth) < Closeness::Different;
        match (&reply.value, truth) {
            (Value::Vector(v), Value::Number(_) | Value::Angle(_)) if v.is_flat() => return Message::VectorForNumber,
            (Value::Number(x) | Value::Angle(x), _) if is_like(reply.value.with_amount(-x)) => {
                return Message::WrongSign;
            }
            (Value::Angle(given), Value::Angle(degrees)) if is_whole_turns(given - degrees) => {
                return Message::WholeTurns;
            }
            (Value::Vector(v), _) if is_like(Value::Vector(-*v)) => return Message::Backwards,
            _ => {}
        }
        let right_parts: Vec<bool> = match (self.0, &reply.value, truth) {
            (Kind::Drawn(hand), &Value::Vector(drawn), &Value::Vector(truth)) => {
                let (drawn, truth) = (drawn.xy(), truth.xy());
                if hand.is_an_arrow && has_direction_of(drawn, truth) && !has_length_of(drawn, truth) {
                    return if drawn.length() < truth.length() { Message::TooShort } else { Message::TooLong };
                }
                let is_right = [drawn.x - truth.x, drawn.y - truth.y].map(|miss| miss.abs() <= hand.step / 2.0);
                if hand.is_an_arrow && is_right == [false; 2] && has_length_of(drawn, truth) {
                    return Message::OnlyLengthIsRight;
                }
                is_right.into()
            }
            (Kind::Typed(digits), ..) => {
                digits.compare_components(reply, truth).into_iter().map(|part| part == Closeness::Right).collect()
            }
            _ => Vec::new(),
        };
        match right_parts[..] {
            [true, false] => Message::OnlyXIsRight,
            [false, true] => Message::OnlyYIsRight,
            [false, true, true] => Message::OnlyXIsWrong,
            [true, false, true] => Message::OnlyYIsWrong,
            [true, true, false] => Message::OnlyZIsWrong,
            _ if reply.value.matches(truth, CLOSE) => Message::NearlyRight,
            _ => Message::UnknownSlip,
        }
    }
}

/// Whether two angles with this difference, in degrees, point the same way to within a degree.
fn is_whole_turns(difference: f64) -> bool {
    let turns = (difference / 360.0).round();
    turns != 0.0 && (difference - 360.0 * turns).abs() < 1.0
}
