//! Functions of numbers and angles.

use super::{Function, function};
use crate::expr::rounding_error::without_rounding_error;
use crate::expr::{Outcome, Type, Undefined, Value};
use crate::geometry::Vec2;
use crate::locale::Message;

const NUMBER: Type = Type::NUMBER;
const X: &[(&str, Type)] = &[("x", NUMBER)];
const TWO: &[(&str, Type)] = &[("a", NUMBER), ("b", NUMBER)];
const ANGLE: &[(&str, Type)] = &[("angle", Type::ANGLE)];

pub const ALL: &[Function] = &[
    function("sqrt", X, NUMBER, "the square root", |a| match a.number(0)? {
        x if x < 0.0 => Err(Message::NegativeRoot.into()),
        x => number(x.sqrt()),
    })
    .with_tex(r"\sqrt{@1}")
    .with_optional_brackets(),
    function("abs", X, NUMBER, "the size of a number, without its sign", |a| number(a.number(0)?.abs()))
        .with_tex(r"\left|@1\right|"),
    function("min", TWO, NUMBER, "the smaller of two numbers", |a| number(a.number(0)?.min(a.number(1)?))),
    function("max", TWO, NUMBER, "the larger of two numbers", |a| number(a.number(0)?.max(a.number(1)?))),
    function("clamp", &[("x", NUMBER), ("low", NUMBER), ("high", NUMBER)], NUMBER, "x, held from low to high", |a| {
        match [a.number(0)?, a.number(1)?, a.number(2)?] {
            [x, low, high] if low <= high => number(x.clamp(low, high)),
            _ => Err(Message::EmptyRange.into()),
        }
    }),
    function("floor", X, NUMBER, "the whole number at or below x", |a| number(a.number(0)?.floor()))
        .with_tex(r"\lfloor@1\rfloor"),
    function("round", X, NUMBER, "the nearest whole number, with a half going away from zero", |a| {
        number(a.number(0)?.round())
    }),
    function("ln", X, NUMBER, "the natural logarithm", |a| match a.number(0)? {
        x if x <= 0.0 => Err(Message::NoLogarithm.into()),
        x => number(x.ln()),
    })
    .with_tex(r"\ln#1")
    .with_optional_brackets(),
    function("log", X, NUMBER, "the logarithm to base 10", |a| match a.number(0)? {
        x if x <= 0.0 => Err(Message::NoLogarithm.into()),
        x => number(x.log10()),
    })
    .with_tex(r"\log_{10}#1")
    .with_optional_brackets(),
    function("exp", X, NUMBER, "e to the power of x", |a| number(a.number(0)?.exp())).with_tex(r"\mathrm{e}^{@1}"),
    function("degrees", ANGLE, NUMBER, "an angle's number of degrees", |a| number(a.value(0)?.degrees()?)),
    function("radians", ANGLE, NUMBER, "an angle's number of radians", |a| number(a.number(0)?)),
    function("cos", ANGLE, NUMBER, "the cosine", |a| number(cos_sin(a.value(0)?)?.x))
        .with_tex(r"\cos#1")
        .with_optional_brackets(),
    function("sin", ANGLE, NUMBER, "the sine", |a| number(cos_sin(a.value(0)?)?.y))
        .with_tex(r"\sin#1")
        .with_optional_brackets(),
    function("tan", ANGLE, NUMBER, "the tangent", |a| match cos_sin(a.value(0)?)? {
        Vec2 { x: 0.0, .. } => Err(Message::NoTangent.into()),
        Vec2 { x, y } => number(y / x),
    })
    .with_tex(r"\tan#1")
    .with_optional_brackets(),
    function("acos", X, Type::ANGLE, "the angle from 0° to 180° with that cosine", |a| match a.number(0)? {
        x if x.abs() > 1.0 => Err(Message::CosineTooLarge.into()),
        x => Ok(Value::Angle(without_rounding_error(x.acos().to_degrees(), 0.0))),
    })
    .with_tex(r"\cos^{-1}#1")
    .with_optional_brackets(),
    function("asin", X, Type::ANGLE, "the angle from −90° to 90° with that sine", |a| match a.number(0)? {
        x if x.abs() > 1.0 => Err(Message::SineTooLarge.into()),
        x => Ok(Value::Angle(without_rounding_error(x.asin().to_degrees(), 0.0))),
    })
    .with_tex(r"\sin^{-1}#1")
    .with_optional_brackets(),
    function("atan", X, Type::ANGLE, "the angle between −90° and 90° with that tangent", |a| {
        Ok(Value::Angle(without_rounding_error(a.number(0)?.atan().to_degrees(), 0.0)))
    })
    .with_tex(r"\tan^{-1}#1")
    .with_optional_brackets(),
    function("atan2", &[("y", NUMBER), ("x", NUMBER)], Type::ANGLE, "the heading of the vector (x, y)", |a| {
        let heading = Vec2::new(a.number(1)?, a.number(0)?).heading().ok_or(Undefined::NoDirection)?;
        Ok(Value::Angle(without_rounding_error(heading.to_degrees(), 0.0)))
    }),
];

fn number(x: f64) -> Outcome {
    Ok(Value::Number(without_rounding_error(x, 0.0)))
}

/// The unit vector at an angle, exact at every quarter turn.
pub(super) fn cos_sin(angle: &Value) -> Outcome<Vec2> {
    let radians = match angle {
        Value::Angle(degrees) => (degrees % 360.0).to_radians(),
        _ => angle.number()?,
    };
    Ok(Vec2::polar(1.0, radians).map(|c| without_rounding_error(c, radians.abs().min(100.0))))
}
