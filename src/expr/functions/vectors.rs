use super::numbers::cos_sin;
use super::{Function, function};
use crate::expr::tidy::{self, tidy};
use crate::expr::{Outcome, Type, Value};
use crate::geometry::Vec2;

const NUMBER: Type = Type::NUMBER;
const VECTOR: Type = Type::VECTOR;
const ONE: &[(&str, Type)] = &[("v", VECTOR)];
const TWO: &[(&str, Type)] = &[("a", VECTOR), ("b", VECTOR)];

pub const NO_DIRECTION: &str = "the zero vector has no direction";
/// Directions this many degrees apart are the same to a hand that drags.
const HAND: f64 = 2.0;

pub const ALL: &[Function] = &[
    function("length", ONE, NUMBER, "the length of a vector", |a| Ok(Value::Number(tidy(a.vector(0).length(), 0.0))))
        .written(r"\left|@1\right|")
        .meaning("sqrt(v.x^2 + v.y^2)"),
    function("unit", ONE, VECTOR, "the vector of length 1 in the same direction", |a| {
        Ok(Value::Vector(directed(a.vector(0).unit())?.map(|c| tidy(c, 0.0))))
    })
    .written(r"\frac{@1}{\left|@1\right|}")
    .meaning("v / length(v)"),
    function("perp", ONE, VECTOR, "the vector turned a quarter anticlockwise", |a| {
        Ok(Value::Vector(a.vector(0).perp() + Vec2::ZERO))
    })
    .written(r"#1^{\perp}")
    .meaning("(-v.y, v.x)"),
    function("dot", TWO, NUMBER, "the dot product", |a| Ok(Value::Number(tidy::dot(a.vector(0), a.vector(1)))))
        .written(r"#1\cdot#2")
        .meaning("a.x*b.x + a.y*b.y"),
    function("cross", TWO, NUMBER, "the z component of the cross product", |a| {
        Ok(Value::Number(tidy::cross(a.vector(0), a.vector(1))))
    })
    .written(r"#1\times#2")
    .meaning("a.x*b.y - a.y*b.x"),
    function("angle", TWO, Type::ANGLE, "the angle between two vectors, from 0° to 180°", |a| {
        let (u, v) = (a.vector(0), a.vector(1));
        let radians = directed(u.angle(v))?;
        let parallel = radians < 1.0 && tidy::cross(directed(u.unit())?, directed(v.unit())?) == 0.0;
        Ok(Value::Angle(if parallel { 0.0 } else { tidy(radians.to_degrees(), radians * 180.0) }))
    })
    .written(r"\angle(@1,\,@2)"),
    function("heading", ONE, Type::ANGLE, "the angle from the x axis, above −180° and up to 180°", |a| {
        Ok(Value::Angle(tidy(directed(a.vector(0).heading())?.to_degrees(), 0.0)))
    }),
    function(
        "polar",
        &[("length", NUMBER), ("angle", Type::ANGLE)],
        VECTOR,
        "the vector with that length at that angle",
        |a| Ok(Value::Vector(cos_sin(a.value(1)).map(|c| tidy(c * a.number(0), 0.0)))),
    )
    .meaning("(length*cos(angle), length*sin(angle))"),
    function("project", &[("v", VECTOR), ("onto", VECTOR)], VECTOR, "the part of v along another vector", |a| {
        made_from(directed(a.vector(0).project(a.vector(1)))?, a.vector(0))
    })
    .meaning("dot(v, onto) / dot(onto, onto) * onto"),
    function(
        "reflect",
        &[("v", VECTOR), ("normal", VECTOR)],
        VECTOR,
        "v after a bounce off a wall with that normal, of any length",
        |a| made_from(directed(a.vector(0).reflect(a.vector(1)))?, a.vector(0)),
    )
    .meaning("v - 2*(dot(v, normal) / dot(normal, normal))*normal"),
    function(
        "toward",
        &[("from", VECTOR), ("to", VECTOR), ("distance", NUMBER)],
        VECTOR,
        "the point that far along the way, and never past the end",
        |a| made_from(a.vector(0).toward(a.vector(1), a.number(2)), a.vector(0)),
    ),
    function("same_direction", TWO, Type::BOOLEAN, "whether two vectors are within 2° of each other", |a| {
        Ok(Value::Boolean(directed(a.vector(0).angle(a.vector(1)))?.to_degrees() <= HAND))
    }),
];

fn directed<T>(answer: Option<T>) -> Outcome<T> {
    answer.ok_or_else(|| NO_DIRECTION.into())
}

pub(super) fn made_from(result: Vec2, source: Vec2) -> Outcome {
    Ok(Value::Vector(tidy::vector(result, source.largest())))
}
