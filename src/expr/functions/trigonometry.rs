//! Functions of angles, and their inverses.

use super::code::{ARGUMENT, Translations, Trusted, operation, term};
use super::definition::{Function, Required, UnitRule, function};
use super::numbers::number_result;
use crate::expr::{ExactValue, Level, Outcome, Type, Undefined, Value, without_rounding_error};
use crate::geometry::Vec2;
use crate::locale::Message;

const NUMBER: Type = Type::NUMBER;
const X: &[(&str, Type)] = &[("x", NUMBER)];
const ANGLE: &[(&str, Type)] = &[("angle", Type::ANGLE)];

pub const ALL: &[Function] = &[
    function(Required {
        name: "degrees",
        params: ANGLE,
        returns: NUMBER,
        unit: UnitRule::NoUnit,
        help: "an angle's number of degrees",
        value: |a| number_result(a.value(0)?.degrees()?),
        code: Translations {
            rust: term("#1.to_degrees()"),
            gdscript: operation("#1 * 180.0 / PI", Level::Product),
            csharp: operation("#1 * 180f / MathF.PI", Level::Product),
            python: ARGUMENT,
        },
    })
    .with_exact_value(|a| a.value(0)?.degrees().map(ExactValue::Number)),
    function(Required {
        name: "radians",
        params: ANGLE,
        returns: NUMBER,
        unit: UnitRule::NoUnit,
        help: "an angle's number of radians",
        value: |a| number_result(a.number(0)?),
        code: Translations { rust: ARGUMENT, gdscript: ARGUMENT, csharp: ARGUMENT, python: term("math.radians(@1)") },
    })
    .with_exact_value(|a| a.value(0)?.radians().map(ExactValue::Number)),
    function(Required {
        name: "cos",
        params: ANGLE,
        returns: NUMBER,
        unit: UnitRule::Ratio,
        help: "the cosine",
        value: |a| number_result(cos_sin(a.value(0)?)?.x),
        code: Translations {
            rust: term("#1.cos()"),
            gdscript: term("cos(@1)"),
            csharp: term("MathF.Cos(@1)"),
            python: term("math.cos(math.radians(@1))"),
        },
    })
    .with_optional_brackets()
    .with_tex(r"\cos#1")
    .with_exact_value(|a| a.value(0)?.cosine_and_sine().map(|[cosine, _]| ExactValue::Number(cosine))),
    function(Required {
        name: "sin",
        params: ANGLE,
        returns: NUMBER,
        unit: UnitRule::Ratio,
        help: "the sine",
        value: |a| number_result(cos_sin(a.value(0)?)?.y),
        code: Translations {
            rust: term("#1.sin()"),
            gdscript: term("sin(@1)"),
            csharp: term("MathF.Sin(@1)"),
            python: term("math.sin(math.radians(@1))"),
        },
    })
    .with_other_names(&["sen"])
    .with_optional_brackets()
    .with_tex(r"\sin#1")
    .with_exact_value(|a| a.value(0)?.cosine_and_sine().map(|[_, sine]| ExactValue::Number(sine))),
    function(Required {
        name: "tan",
        params: ANGLE,
        returns: NUMBER,
        unit: UnitRule::Ratio,
        help: "the tangent",
        value: |a| match cos_sin(a.value(0)?)? {
            Vec2 { x: 0.0, .. } => Err(Message::NoTangent.into()),
            Vec2 { x, y } => number_result(y / x),
        },
        code: Translations {
            rust: term("#1.tan()"),
            gdscript: term("tan(@1)"),
            csharp: term("MathF.Tan(@1)"),
            python: term("math.tan(math.radians(@1))"),
        },
    })
    .with_optional_brackets()
    .with_tex(r"\tan#1")
    .with_unshown_formula("sin(angle) / cos(angle)"),
    function(Required {
        name: "acos",
        params: X,
        returns: Type::ANGLE,
        unit: UnitRule::OfPlainNumbers,
        help: "the angle from 0° to 180° with that cosine",
        value: |a| match a.number(0)? {
            x if x.abs() > 1.0 => Err(Message::CosineTooLarge.into()),
            x => angle_result(x.acos()),
        },
        code: Translations {
            rust: term("#1.acos()"),
            gdscript: term("acos(@1)"),
            csharp: term("MathF.Acos(@1)"),
            python: term("math.degrees(math.acos(@1))"),
        },
    })
    .with_other_names(&["arccos"])
    .with_optional_brackets()
    .with_tex(r"\cos^{-1}#1")
    .with_unshown_formula("atan2(sqrt(1 - x^2), x)")
    .with_guard("true", "acos(clamp(x, -1, 1))", Trusted::Literals),
    function(Required {
        name: "asin",
        params: X,
        returns: Type::ANGLE,
        unit: UnitRule::OfPlainNumbers,
        help: "the angle from −90° to 90° with that sine",
        value: |a| match a.number(0)? {
            x if x.abs() > 1.0 => Err(Message::SineTooLarge.into()),
            x => angle_result(x.asin()),
        },
        code: Translations {
            rust: term("#1.asin()"),
            gdscript: term("asin(@1)"),
            csharp: term("MathF.Asin(@1)"),
            python: term("math.degrees(math.asin(@1))"),
        },
    })
    .with_other_names(&["arcsin", "arcsen"])
    .with_optional_brackets()
    .with_tex(r"\sin^{-1}#1")
    .with_unshown_formula("atan2(x, sqrt(1 - x^2))")
    .with_guard("true", "asin(clamp(x, -1, 1))", Trusted::Literals),
    function(Required {
        name: "atan",
        params: X,
        returns: Type::ANGLE,
        unit: UnitRule::OfPlainNumbers,
        help: "the angle between −90° and 90° with that tangent",
        value: |a| angle_result(a.number(0)?.atan()),
        code: Translations {
            rust: term("#1.atan()"),
            gdscript: term("atan(@1)"),
            csharp: term("MathF.Atan(@1)"),
            python: term("math.degrees(math.atan(@1))"),
        },
    })
    .with_other_names(&["arctan"])
    .with_optional_brackets()
    .with_tex(r"\tan^{-1}#1")
    .with_unshown_formula("atan2(x, 1)"),
    function(Required {
        name: "atan2",
        params: &[("y", NUMBER), ("x", NUMBER)],
        returns: Type::ANGLE,
        unit: UnitRule::Compares,
        help: "the heading of the vector (x, y)",
        value: |a| angle_result(Vec2::new(a.number(1)?, a.number(0)?).heading().ok_or(Undefined::NoDirection)?),
        code: Translations {
            rust: term("#1.atan2(@2)"),
            gdscript: term("atan2(@1, @2)"),
            csharp: term("MathF.Atan2(@1, @2)"),
            python: term("math.degrees(math.atan2(@1, @2))"),
        },
    })
    .with_exact_value(|a| ExactValue::Vector(vec![a.number(1)?.clone(), a.number(0)?.clone()]).heading())
    .with_guard("atan2(y, x) = 180°", "if atan2(y, x) < -179.999° then 180° else atan2(y, x)", Trusted::Nothing),
];

/// Converts an angle that has been worked out in radians to degrees, without its rounding error.
fn angle_result(radians: f64) -> Outcome {
    Ok(Value::Angle(without_rounding_error(radians.to_degrees(), 0.0)))
}

/// The unit vector at an angle, exact at every quarter turn.
pub(super) fn cos_sin(angle: &Value) -> Outcome<Vec2> {
    let radians = match angle {
        Value::Angle(degrees) => (degrees % 360.0).to_radians(),
        _ => angle.number()?,
    };
    Ok(Vec2::polar(1.0, radians).map(|c| without_rounding_error(c, radians.abs().min(100.0))))
}
