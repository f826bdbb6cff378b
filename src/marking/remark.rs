//! What can be said of a wrong reply that is no known mistake. Each remark starts with what is right about it.

use super::{Closeness, Reply, Standard};
use crate::expr::Value;
use crate::locale::Message;

/// A reply that is off by no more than this share of the answer is called close.
const CLOSE: f64 = 0.02;

pub fn remark(standard: &dyn Standard, reply: &Reply, truth: &Value) -> Message {
    let with_value = |value: Value| Reply { value, ..reply.clone() };
    let is_like = |value: Value| standard.compare(&with_value(value), truth) < Closeness::Different;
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
    let otherwise = if reply.value.matches(truth, CLOSE) { Message::NearlyRight } else { Message::UnknownSlip };
    standard.partly_right(reply, truth).unwrap_or(otherwise)
}

/// The remark for a vector that has just one wrong component.
pub fn about_components(is_right: &[bool]) -> Option<Message> {
    match is_right {
        [true, false] => Some(Message::OnlyXIsRight),
        [false, true] => Some(Message::OnlyYIsRight),
        [false, true, true] => Some(Message::OnlyXIsWrong),
        [true, false, true] => Some(Message::OnlyYIsWrong),
        [true, true, false] => Some(Message::OnlyZIsWrong),
        _ => None,
    }
}

/// Whether two angles with this difference, in degrees, point the same way to within a degree.
fn is_whole_turns(difference: f64) -> bool {
    let turns = (difference / 360.0).round();
    turns != 0.0 && (difference - 360.0 * turns).abs() < 1.0
}
