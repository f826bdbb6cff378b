use super::{Function, function};
use crate::expr::tidy::tidy;
use crate::expr::{Outcome, Type, Value};
use crate::geometry::Vec2;

const NUMBER: Type = Type::NUMBER;
const X: &[(&str, Type)] = &[("x", NUMBER)];
const TWO: &[(&str, Type)] = &[("a", NUMBER), ("b", NUMBER)];
const ANGLE: &[(&str, Type)] = &[("angle", Type::ANGLE)];

pub const ALL: &[Function] = &[
    function("sqrt", X, NUMBER, "the square root", |a| match a.number(0) {
        x if x < 0.0 => Err("a negative number has no square root".into()),
        x => number(x.sqrt()),
    })
    .coded(["#1.sqrt()", "sqrt(@1)", "MathF.Sqrt(@1)", "math.sqrt(@1)"])
    .written(r"\sqrt{@1}"),
    function("abs", X, NUMBER, "the size of a number, without its sign", |a| number(a.number(0).abs()))
        .coded(["#1.abs()", "abs(@1)", "MathF.Abs(@1)", "abs(@1)"])
        .written(r"\left|@1\right|"),
    function("min", TWO, NUMBER, "the smaller of two numbers", |a| number(a.number(0).min(a.number(1)))).coded([
        "#1.min(@2)",
        "min(@1, @2)",
        "MathF.Min(@1, @2)",
        "min(@1, @2)",
    ]),
    function("max", TWO, NUMBER, "the larger of two numbers", |a| number(a.number(0).max(a.number(1)))).coded([
        "#1.max(@2)",
        "max(@1, @2)",
        "MathF.Max(@1, @2)",
        "max(@1, @2)",
    ]),
    function("clamp", &[("x", NUMBER), ("low", NUMBER), ("high", NUMBER)], NUMBER, "x, held from low to high", |a| {
        match [0, 1, 2].map(|i| a.number(i)) {
            [x, low, high] if low <= high => number(x.clamp(low, high)),
            _ => Err("the low end of the range is above the high end".into()),
        }
    })
    .coded(["#1.clamp(@2, @3)", "clamp(@1, @2, @3)", "Math.Clamp(@1, @2, @3)", "min(max(@1, @2), @3)"]),
    function("floor", X, NUMBER, "the whole number at or below x", |a| number(a.number(0).floor()))
        .coded(["#1.floor()", "floor(@1)", "MathF.Floor(@1)", "math.floor(@1)"])
        .written(r"\lfloor@1\rfloor"),
    function("degrees", ANGLE, NUMBER, "an angle's number of degrees", |a| number(a.value(0).degrees())).coded([
        "#1.to_degrees()",
        "(#1 * 180.0 / PI)",
        "(#1 * 180f / MathF.PI)",
        "(@1)",
    ]),
    function("radians", ANGLE, NUMBER, "an angle's number of radians", |a| number(a.number(0))).coded([
        "(@1)",
        "(@1)",
        "(@1)",
        "math.radians(@1)",
    ]),
    function("cos", ANGLE, NUMBER, "the cosine", |a| number(cos_sin(a.value(0)).x))
        .coded(["#1.cos()", "cos(@1)", "MathF.Cos(@1)", "math.cos(math.radians(@1))"])
        .written(r"\cos#1"),
    function("sin", ANGLE, NUMBER, "the sine", |a| number(cos_sin(a.value(0)).y))
        .coded(["#1.sin()", "sin(@1)", "MathF.Sin(@1)", "math.sin(math.radians(@1))"])
        .written(r"\sin#1"),
    function("tan", ANGLE, NUMBER, "the tangent", |a| match cos_sin(a.value(0)) {
        Vec2 { x: 0.0, .. } => Err("a right angle has no tangent".into()),
        Vec2 { x, y } => number(y / x),
    })
    .coded(["#1.tan()", "tan(@1)", "MathF.Tan(@1)", "math.tan(math.radians(@1))"])
    .written(r"\tan#1"),
    function("acos", X, Type::ANGLE, "the angle from 0° to 180° with that cosine", |a| match a.number(0) {
        x if x.abs() > 1.0 => Err("a cosine is never above 1 or below −1".into()),
        x => Ok(Value::Angle(tidy(x.acos().to_degrees(), 0.0))),
    })
    .coded(["#1.acos()", "acos(@1)", "MathF.Acos(@1)", "math.degrees(math.acos(@1))"])
    .written(r"\cos^{-1}#1"),
    function("atan", X, Type::ANGLE, "the angle between −90° and 90° with that tangent", |a| {
        Ok(Value::Angle(tidy(a.number(0).atan().to_degrees(), 0.0)))
    })
    .coded(["#1.atan()", "atan(@1)", "MathF.Atan(@1)", "math.degrees(math.atan(@1))"])
    .written(r"\tan^{-1}#1"),
    function("atan2", &[("y", NUMBER), ("x", NUMBER)], Type::ANGLE, "the heading of the vector (x, y)", |a| {
        let heading = Vec2::new(a.number(1), a.number(0)).heading().ok_or(super::NO_DIRECTION)?;
        Ok(Value::Angle(tidy(heading.to_degrees(), 0.0)))
    })
    .coded(["#1.atan2(@2)", "atan2(@1, @2)", "MathF.Atan2(@1, @2)", "math.degrees(math.atan2(@1, @2))"]),
];

fn number(x: f64) -> Outcome {
    Ok(Value::Number(tidy(x, 0.0)))
}

/// The unit vector at an angle, exact at every quarter turn.
pub(super) fn cos_sin(angle: &Value) -> Vec2 {
    let radians = match angle {
        Value::Angle(degrees) => (degrees % 360.0).to_radians(),
        _ => angle.number(),
    };
    Vec2::polar(1.0, radians).map(|c| tidy(c, radians.abs().min(100.0)))
}
