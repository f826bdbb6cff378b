//! Functions of vectors.

use super::numbers::cos_sin;
use super::{Function, function};
use crate::expr::rounding_error::without_rounding_error;
use crate::expr::{Outcome, Type, Undefined, Value, rounding_error};
use crate::geometry::Vec2;

const NUMBER: Type = Type::NUMBER;
const VECTOR: Type = Type::VECTOR;
const ONE: &[(&str, Type)] = &[("v", VECTOR)];
const TWO: &[(&str, Type)] = &[("a", VECTOR), ("b", VECTOR)];

/// Directions that are this many degrees apart count as the same, as a drag is no more exact than that.
pub(super) const SAME_DIRECTION_DEGREES: f64 = 2.0;

/// What `PQ` means. It is not among the others, so no text can call it by its name.
pub static DISPLACEMENT: Function =
    function("displacement", &[("from", VECTOR), ("to", VECTOR)], VECTOR, "the move from one point to another", |a| {
        Ok(Value::from(difference(a.vector(1)?, a.vector(0)?)))
    })
    .with_formula("to - from");

pub const ALL: &[Function] = &[
    function("length", ONE, NUMBER, "the length of a vector", |a| {
        Ok(Value::Number(without_rounding_error(a.vector(0)?.length(), 0.0)))
    })
    .with_tex(r"\left|@1\right|")
    .with_formula("sqrt(v.x^2 + v.y^2)"),
    function("unit", ONE, VECTOR, "the vector of length 1 in the same direction", |a| {
        Ok(Value::from(directed(a.vector(0)?.unit())?.map(|c| without_rounding_error(c, 0.0))))
    })
    .with_tex(r"\frac{@1}{\left|@1\right|}")
    .with_formula("v / length(v)"),
    function("perp", ONE, VECTOR, "the vector turned a quarter anticlockwise", |a| {
        Ok(Value::from(a.vector(0)?.perp() + Vec2::ZERO))
    })
    .with_tex(r"#1^{\perp}")
    .with_formula("(-v.y, v.x)"),
    function("dot", TWO, NUMBER, "the dot product", |a| {
        Ok(Value::Number(rounding_error::dot(a.vector(0)?, a.vector(1)?)))
    })
    .with_tex(r"#1\cdot#2")
    .with_formula("a.x*b.x + a.y*b.y"),
    function("cross", TWO, NUMBER, "the z component of the cross product", |a| {
        Ok(Value::Number(rounding_error::cross(a.vector(0)?, a.vector(1)?)))
    })
    .with_board_mark("shade [(0, 0), @1, #1 + #2, @2] colour grey")
    .with_tex(r"#1\times#2")
    .with_formula("a.x*b.y - a.y*b.x"),
    function("angle", TWO, Type::ANGLE, "the angle between two vectors, from 0° to 180°", |a| {
        Ok(Value::Angle(angle_between(a.vector(0)?, a.vector(1)?)?))
    })
    .with_board_mark("angle from @1 to @2")
    .with_tex(r"\angle(@1,\,@2)"),
    function(
        "signed_angle",
        TWO,
        Type::ANGLE,
        "the turn from a to b, which is positive if it is anticlockwise: above −180° and up to 180°",
        |a| {
            let (u, v) = (a.vector(0)?, a.vector(1)?);
            let size = angle_between(u, v)?;
            let is_clockwise = rounding_error::cross(directed(u.unit())?, directed(v.unit())?) < 0.0;
            Ok(Value::Angle(if is_clockwise && size < 180.0 { 0.0 - size } else { size }))
        },
    )
    .with_board_mark("angle from @1 by signed_angle(@1, @2)")
    .with_formula("atan2(cross(a, b), dot(a, b))"),
    function(
        "bearing",
        ONE,
        Type::ANGLE,
        "the angle clockwise from north, which is the y axis: from 0° up to 360°",
        |a| {
            let v = a.vector(0)?;
            let degrees = without_rounding_error(directed(Vec2::new(v.y, v.x).heading())?.to_degrees(), 0.0);
            Ok(Value::Angle(rounding_error::sum(degrees, if degrees < 0.0 { 360.0 } else { 0.0 }) % 360.0))
        },
    )
    .with_board_mark("angle from (0, 1) to @1 clockwise")
    .with_formula("if v.x < 0 and v.y >= 0 then 450° - heading(v) else 90° - heading(v)"),
    function(
        "rotate",
        &[("v", VECTOR), ("angle", Type::ANGLE)],
        VECTOR,
        "the vector turned anticlockwise by that angle",
        |a| {
            let (v, turn) = (a.vector(0)?, cos_sin(a.value(1)?)?);
            vector_result(v * turn.x + v.perp() * turn.y, v)
        },
    )
    .with_board_mark("angle from @1 by @2")
    .with_formula("(v.x*cos(angle) - v.y*sin(angle), v.x*sin(angle) + v.y*cos(angle))"),
    function("distance", TWO, NUMBER, "how far apart two points are", |a| {
        Ok(Value::Number(without_rounding_error(difference(a.vector(1)?, a.vector(0)?).length(), 0.0)))
    })
    .with_board_mark("segment @1 to @2 dashed colour grey")
    .with_formula("sqrt((b.x - a.x)^2 + (b.y - a.y)^2)"),
    function("midpoint", TWO, VECTOR, "the point half way between two others", |a| {
        vector_result(a.vector(0)? / 2.0 + a.vector(1)? / 2.0, a.vector(0)?)
    })
    .with_formula("(a + b) / 2"),
    function(
        "lerp",
        &[("a", VECTOR), ("b", VECTOR), ("t", NUMBER)],
        VECTOR,
        "the point that is the share t of the way from a to b, and past b if t is over 1",
        |a| {
            let start = a.vector(0)?;
            vector_result(start + difference(a.vector(1)?, start) * a.number(2)?, start)
        },
    )
    .with_formula("a + t*(b - a)"),
    function("heading", ONE, Type::ANGLE, "the angle from the x axis, above −180° and up to 180°", |a| {
        Ok(Value::Angle(without_rounding_error(directed(a.vector(0)?.heading())?.to_degrees(), 0.0)))
    }),
    function(
        "polar",
        &[("length", NUMBER), ("angle", Type::ANGLE)],
        VECTOR,
        "the vector with that length at that angle",
        |a| {
            let length = a.number(0)?;
            Ok(Value::from(cos_sin(a.value(1)?)?.map(|c| without_rounding_error(c * length, 0.0))))
        },
    )
    .with_formula("(length*cos(angle), length*sin(angle))"),
    function("project", &[("v", VECTOR), ("onto", VECTOR)], VECTOR, "the part of v along another vector", |a| {
        vector_result(directed(a.vector(0)?.project(a.vector(1)?))?, a.vector(0)?)
    })
    .with_board_mark("segment @1 to project(@1, @2) dashed colour grey")
    .with_formula("dot(v, onto) / dot(onto, onto) * onto"),
    function(
        "reflect",
        &[("v", VECTOR), ("normal", VECTOR)],
        VECTOR,
        "v after a bounce off a wall with that normal, of any length",
        |a| vector_result(directed(a.vector(0)?.reflect(a.vector(1)?))?, a.vector(0)?),
    )
    .with_board_mark("wall (0, 0) along -perp(@2) faint")
    .with_formula("v - 2*(dot(v, normal) / dot(normal, normal))*normal"),
    function(
        "toward",
        &[("from", VECTOR), ("to", VECTOR), ("distance", NUMBER)],
        VECTOR,
        "the point that far along the way, and never past the end",
        |a| vector_result(a.vector(0)?.toward(a.vector(1)?, a.number(2)?), a.vector(0)?),
    ),
    function("same_direction", TWO, Type::BOOLEAN, "whether two vectors are within 2° of each other", |a| {
        Ok(Value::Boolean(directed(a.vector(0)?.angle(a.vector(1)?))?.to_degrees() <= SAME_DIRECTION_DEGREES))
    }),
];

/// In degrees.
fn angle_between(u: Vec2, v: Vec2) -> Outcome<f64> {
    let radians = directed(u.angle(v))?;
    let parallel = radians < 1.0 && rounding_error::cross(directed(u.unit())?, directed(v.unit())?) == 0.0;
    Ok(if parallel { 0.0 } else { without_rounding_error(radians.to_degrees(), radians * 180.0) })
}

pub(super) fn difference(a: Vec2, b: Vec2) -> Vec2 {
    Vec2::new(rounding_error::sum(a.x, -b.x), rounding_error::sum(a.y, -b.y))
}

pub(super) fn directed<T>(answer: Option<T>) -> Outcome<T> {
    answer.ok_or(Undefined::NoDirection)
}

pub(super) fn vector_result(result: Vec2, source: Vec2) -> Outcome {
    Ok(Value::from(rounding_error::vector(result, source.largest())))
}
