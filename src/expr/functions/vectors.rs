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
const SAME_DIRECTION_DEGREES: f64 = 2.0;

pub const ALL: &[Function] = &[
    function("length", ONE, NUMBER, "the length of a vector", |a| {
        Ok(Value::Number(without_rounding_error(a.vector(0)?.length(), 0.0)))
    })
    .with_notation(r"\left|@1\right|")
    .with_formula("sqrt(v.x^2 + v.y^2)"),
    function("unit", ONE, VECTOR, "the vector of length 1 in the same direction", |a| {
        Ok(Value::Vector(directed(a.vector(0)?.unit())?.map(|c| without_rounding_error(c, 0.0))))
    })
    .with_notation(r"\frac{@1}{\left|@1\right|}")
    .with_formula("v / length(v)"),
    function("perp", ONE, VECTOR, "the vector turned a quarter anticlockwise", |a| {
        Ok(Value::Vector(a.vector(0)?.perp() + Vec2::ZERO))
    })
    .with_notation(r"#1^{\perp}")
    .with_formula("(-v.y, v.x)"),
    function("dot", TWO, NUMBER, "the dot product", |a| {
        Ok(Value::Number(rounding_error::dot(a.vector(0)?, a.vector(1)?)))
    })
    .with_notation(r"#1\cdot#2")
    .with_formula("a.x*b.x + a.y*b.y"),
    function("cross", TWO, NUMBER, "the z component of the cross product", |a| {
        Ok(Value::Number(rounding_error::cross(a.vector(0)?, a.vector(1)?)))
    })
    .with_board_mark("shade [(0, 0), @1, #1 + #2, @2] colour grey")
    .with_notation(r"#1\times#2")
    .with_formula("a.x*b.y - a.y*b.x"),
    function("angle", TWO, Type::ANGLE, "the angle between two vectors, from 0° to 180°", |a| {
        let (u, v) = (a.vector(0)?, a.vector(1)?);
        let radians = directed(u.angle(v))?;
        let parallel = radians < 1.0 && rounding_error::cross(directed(u.unit())?, directed(v.unit())?) == 0.0;
        Ok(Value::Angle(if parallel { 0.0 } else { without_rounding_error(radians.to_degrees(), radians * 180.0) }))
    })
    .with_board_mark("angle from @1 to @2")
    .with_notation(r"\angle(@1,\,@2)"),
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
            Ok(Value::Vector(cos_sin(a.value(1)?)?.map(|c| without_rounding_error(c * length, 0.0))))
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

fn directed<T>(answer: Option<T>) -> Outcome<T> {
    answer.ok_or(Undefined::NoDirection)
}

pub(super) fn vector_result(result: Vec2, source: Vec2) -> Outcome {
    Ok(Value::Vector(rounding_error::vector(result, source.largest())))
}
