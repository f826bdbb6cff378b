//! Functions of segments and polygons.

use super::vectors::vector_result;
use super::{Function, function};
use crate::expr::{ItemType, Outcome, Type, Value, rounding_error};
use crate::geometry;
use crate::geometry::{Location, Segment, Side, Vec2};

const VECTOR: Type = Type::VECTOR;
const POINT_AND_LINE: &[(&str, Type)] = &[("p", VECTOR), ("a", VECTOR), ("b", VECTOR)];
const POLYGON: &[(&str, Type)] = &[("corners", Type::POINTS)];
const POINT_AND_POLYGON: &[(&str, Type)] = &[("p", VECTOR), ("corners", Type::POINTS)];
const TOO_LARGE: &str = "the points are too far away to hold";

pub const ALL: &[Function] = &[
    function("segment", &[("a", VECTOR), ("b", VECTOR)], Type::SEGMENT, "the straight piece from a to b", |a| {
        Ok(Value::Segment(Segment::new(a.vector(0)?, a.vector(1)?)))
    }),
    function("closest", POINT_AND_LINE, VECTOR, "the point between a and b that is nearest to p", |a| {
        vector_result(Segment::new(a.vector(1)?, a.vector(2)?).closest(a.vector(0)?), a.vector(1)?)
    }),
    function("side", POINT_AND_LINE, Type::WORD, "left, right or on, looking from a to b with y up", |a| {
        word(match geometry::side(a.vector(0)?, a.vector(1)?, a.vector(2)?) {
            Some(Side::Left) => "left",
            Some(Side::Right) => "right",
            Some(Side::On) => "on",
            None => return Err("two points in the same place make no line".into()),
        })
    }),
    function("locate", POINT_AND_POLYGON, Type::WORD, "inside, boundary or outside, by the even-odd rule", |a| {
        word(match geometry::locate(a.vector(0)?, &a.points(1)?).ok_or(TOO_LARGE)? {
            Location::Inside => "inside",
            Location::Boundary => "boundary",
            Location::Outside => "outside",
        })
    }),
    function("winding", POINT_AND_POLYGON, Type::NUMBER, "how often the polygon goes anticlockwise round p", |a| {
        let turns = geometry::winding(a.vector(0)?, &a.points(1)?);
        Ok(Value::Number(turns.ok_or("a point on the boundary has no winding number")?.into()))
    }),
    function("convex", POLYGON, Type::BOOLEAN, "whether a polygon has no dent and goes round once", |a| {
        Ok(Value::Boolean(geometry::convex(&a.points(0)?)))
    }),
    function("edges", POLYGON, Type::many(ItemType::Segment), "a polygon's edges, the last back to the start", |a| {
        Ok(Value::List(geometry::edges(&a.points(0)?).map(Value::Segment).collect()))
    }),
    function(
        "crossings",
        POINT_AND_POLYGON,
        Type::POINTS,
        "where a ray from p to the right crosses the edges, nearest first; a corner on the ray counts as below it",
        |a| points(geometry::crossings(a.vector(0)?, &a.points(1)?).ok_or(TOO_LARGE)?),
    ),
    function("kernel", POLYGON, Type::POINTS, "the region that is on the same side of every edge", |a| {
        points(geometry::kernel(&a.points(0)?))
    }),
];

fn word(word: &str) -> Outcome {
    Ok(Value::Word(word.into()))
}

fn points(points: Vec<Vec2>) -> Outcome {
    Ok(Value::from_points(points.into_iter().map(|p| rounding_error::vector(p, 0.0))))
}
