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
        .coded(["#1.length()", "#1.length()", "#1.Length()", "#1.length()"])
        .written(r"\left|@1\right|")
        .meaning("sqrt(v.x^2 + v.y^2)"),
    function("unit", ONE, VECTOR, "the vector of length 1 in the same direction", |a| {
        Ok(Value::Vector(directed(a.vector(0).unit())?.map(|c| tidy(c, 0.0))))
    })
    .coded(["#1.normalize()", "#1.normalized()", "Vector2.Normalize(@1)", "#1.normalize()"])
    .written(r"\frac{@1}{\left|@1\right|}")
    .meaning("v / length(v)"),
    function("perp", ONE, VECTOR, "the vector turned a quarter anticlockwise", |a| {
        Ok(Value::Vector(a.vector(0).perp() + Vec2::ZERO))
    })
    .coded(["#1.perp()", "Vector2(-#1.y, #1.x)", "new Vector2(-#1.Y, #1.X)", "#1.rotate(90)"])
    .written(r"#1^{\perp}")
    .meaning("(-v.y, v.x)"),
    function("dot", TWO, NUMBER, "the dot product", |a| Ok(Value::Number(tidy::dot(a.vector(0), a.vector(1)))))
        .coded(["#1.dot(@2)", "#1.dot(@2)", "Vector2.Dot(@1, @2)", "#1.dot(@2)"])
        .written(r"#1\cdot#2")
        .meaning("a.x*b.x + a.y*b.y"),
    function("cross", TWO, NUMBER, "the z component of the cross product", |a| {
        Ok(Value::Number(tidy::cross(a.vector(0), a.vector(1))))
    })
    .coded(["#1.perp_dot(@2)", "#1.cross(@2)", "Cross(@1, @2)", "#1.cross(@2)"])
    .sketched("shade [(0, 0), @1, #1 + #2, @2] colour grey")
    .written(r"#1\times#2")
    .meaning("a.x*b.y - a.y*b.x"),
    function("angle", TWO, Type::ANGLE, "the angle between two vectors, from 0° to 180°", |a| {
        let (u, v) = (a.vector(0), a.vector(1));
        let radians = directed(u.angle(v))?;
        let parallel = radians < 1.0 && tidy::cross(directed(u.unit())?, directed(v.unit())?) == 0.0;
        Ok(Value::Angle(if parallel { 0.0 } else { tidy(radians.to_degrees(), radians * 180.0) }))
    })
    .coded([
        "#1.angle_to(@2).abs()",
        "abs(#1.angle_to(@2))",
        "MathF.Atan2(MathF.Abs(Cross(@1, @2)), Vector2.Dot(@1, @2))",
        "abs((#1.angle_to(@2) + 180) % 360 - 180)",
    ])
    .sketched("angle from @1 to @2")
    .written(r"\angle(@1,\,@2)"),
    function("heading", ONE, Type::ANGLE, "the angle from the x axis, above −180° and up to 180°", |a| {
        Ok(Value::Angle(tidy(directed(a.vector(0).heading())?.to_degrees(), 0.0)))
    })
    .coded(["#1.to_angle()", "#1.angle()", "MathF.Atan2(#1.Y, #1.X)", "#1.as_polar()[1]"]),
    function(
        "polar",
        &[("length", NUMBER), ("angle", Type::ANGLE)],
        VECTOR,
        "the vector with that length at that angle",
        |a| Ok(Value::Vector(cos_sin(a.value(1)).map(|c| tidy(c * a.number(0), 0.0)))),
    )
    .coded([
        "(#1 * Vec2::from_angle(@2))",
        "Vector2(@1, 0.0).rotated(@2)",
        "(#1 * new Vector2(MathF.Cos(@2), MathF.Sin(@2)))",
        "Vector2(@1, 0).rotate(@2)",
    ])
    .meaning("(length*cos(angle), length*sin(angle))"),
    function("project", &[("v", VECTOR), ("onto", VECTOR)], VECTOR, "the part of v along another vector", |a| {
        made_from(directed(a.vector(0).project(a.vector(1)))?, a.vector(0))
    })
    .coded([
        "#1.project_onto(@2)",
        "#1.project(@2)",
        "(Vector2.Dot(@1, @2) / #2.LengthSquared() * #2)",
        "#1.project(@2)",
    ])
    .sketched("segment @1 to project(@1, @2) dashed colour grey")
    .meaning("dot(v, onto) / dot(onto, onto) * onto"),
    function(
        "reflect",
        &[("v", VECTOR), ("normal", VECTOR)],
        VECTOR,
        "v after a bounce off a wall with that normal, of any length",
        |a| made_from(directed(a.vector(0).reflect(a.vector(1)))?, a.vector(0)),
    )
    .coded([
        "#1.reflect(#2.normalize())",
        "#1.bounce(#2.normalized())",
        "Vector2.Reflect(@1, Vector2.Normalize(@2))",
        "#1.reflect(#2.normalize())",
    ])
    .sketched("wall (0, 0) along -perp(@2) faint")
    .meaning("v - 2*(dot(v, normal) / dot(normal, normal))*normal"),
    function(
        "toward",
        &[("from", VECTOR), ("to", VECTOR), ("distance", NUMBER)],
        VECTOR,
        "the point that far along the way, and never past the end",
        |a| made_from(a.vector(0).toward(a.vector(1), a.number(2)), a.vector(0)),
    )
    .coded(["#1.move_towards(@2, @3)", "#1.move_toward(@2, @3)", "Toward(@1, @2, @3)", "toward(@1, @2, @3)"]),
    function("same_direction", TWO, Type::BOOLEAN, "whether two vectors are within 2° of each other", |a| {
        Ok(Value::Boolean(directed(a.vector(0).angle(a.vector(1)))?.to_degrees() <= HAND))
    })
    .coded([
        "(#1.angle_to(@2).abs() <= 2.0_f32.to_radians())",
        "(abs(#1.angle_to(@2)) <= 2.0 * PI / 180.0)",
        "(MathF.Atan2(MathF.Abs(Cross(@1, @2)), Vector2.Dot(@1, @2)) <= 2f * MathF.PI / 180f)",
        "(abs((#1.angle_to(@2) + 180) % 360 - 180) <= 2)",
    ]),
];

fn directed<T>(answer: Option<T>) -> Outcome<T> {
    answer.ok_or_else(|| NO_DIRECTION.into())
}

pub(super) fn made_from(result: Vec2, source: Vec2) -> Outcome {
    Ok(Value::Vector(tidy::vector(result, source.largest())))
}
