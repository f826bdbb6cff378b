//! What can be said of a wrong reply that is no known mistake. Each remark starts with what is right about it.

use super::units::UnitMatch;
use super::{Closeness, Reply, Standard};
use crate::expr::Value;
use crate::locale::{Message, Wording};
use crate::units::{Ratio, Unit};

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
    let otherwise = match (reply.written.unit.is_plain(), reply.value.matches(truth, CLOSE)) {
        (true, true) => Message::NearlyRight,
        (true, false) => Message::UnknownSlip,
        (false, true) => Message::RightUnitCloseValue,
        (false, false) => Message::RightUnitWrongValue,
    };
    standard.partly_right(reply, truth).unwrap_or(otherwise)
}

/// The remark for a reply whose unit is at fault, where the `truth` is in this `unit`.
pub fn about_the_unit(standard: &dyn Standard, reply: &Reply, truth: &Value, unit: &Unit) -> Option<Wording> {
    let has_the_digits = standard.is_roughly(&reply.without_its_unit(), truth)
        || standard.compare(&reply.without_its_unit(), truth) == Closeness::Right;
    let kinds = || [("found", Wording::from(&reply.written.unit)), ("wanted", Wording::from(unit))];
    match reply.unit_match {
        _ if reply.written.unit.is_plain() => None,
        UnitMatch::OtherKind if has_the_digits => Some(Message::RightNumberOtherKind.with(kinds())),
        UnitMatch::OtherKind => Some(Message::WrongNumberOtherKind.with(kinds())),
        UnitMatch::Fits(ratio) if has_the_digits && ratio != Ratio::ONE => {
            let message = if ratio.above < ratio.below { Message::UnitIsTooLarge } else { Message::UnitIsTooSmall };
            Some(message.with([("unit", reply.written.unit.to_string().into())]))
        }
        _ => None,
    }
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
