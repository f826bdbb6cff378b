//! Functions of segments and polygons.

use super::vectors::difference;
use super::vectors::vector_result;
use super::{Function, function};
use crate::expr::{ItemType, Outcome, Type, Value, rounding_error};
use crate::geometry;
use crate::geometry::{Location, Segment, Side, Vec2};
use crate::locale::Message;

const VECTOR: Type = Type::VECTOR;
const POINT_AND_LINE: &[(&str, Type)] = &[("p", VECTOR), ("a", VECTOR), ("b", VECTOR)];
const POLYGON: &[(&str, Type)] = &[("corners", Type::POINTS)];
const POINT_AND_POLYGON: &[(&str, Type)] = &[("p", VECTOR), ("corners", Type::POINTS)];

pub const ALL: &[Function] = &[
    function("segment", &[("a", VECTOR), ("b", VECTOR)], Type::SEGMENT, "the straight piece from a to b", |a| {
        Ok(Value::Segment(Segment::new(a.vector(0)?, a.vector(1)?)))
    }),
    function("closest", POINT_AND_LINE, VECTOR, "the point between a and b that is nearest to p", |a| {
        let (start, end) = (a.vector(1)?, a.vector(2)?);
        let closest = Segment::new(start, end).closest(a.vector(0)?);
        vector_result(closest, if (closest - end).length() < (closest - start).length() { end } else { start })
    }),
    function(
        "intersection",
        &[("a", VECTOR), ("b", VECTOR), ("c", VECTOR), ("d", VECTOR)],
        VECTOR,
        "where the endless line through a and b meets the one through c and d",
        |a| {
            let (start, other_start) = (a.vector(0)?, a.vector(2)?);
            let (way, other_way) = (difference(a.vector(1)?, start), difference(a.vector(3)?, other_start));
            if way == Vec2::ZERO || other_way == Vec2::ZERO {
                return Err(Message::PointsMakeNoLine.into());
            }
            match rounding_error::cross(way, other_way) {
                0.0 => Err(Message::ParallelLines.into()),
                turn => vector_result(
                    start + way * (rounding_error::cross(difference(other_start, start), other_way) / turn),
                    start,
                ),
            }
        },
    )
    .with_formula("a + cross(c - a, d - c) / cross(b - a, d - c) * (b - a)"),
    function("area", POLYGON, Type::NUMBER, "a polygon's area, which is never negative", |a| {
        let doubled =
            triangles(&a.points(0)?)?.iter().map(|triangle| triangle.doubled_area).fold(0.0, rounding_error::sum);
        Ok(Value::Number(doubled.abs() / 2.0))
    })
    .with_corners_formula(|corners| format!("abs({}) / 2", sum_over_triangles(corners, |cross, _| cross))),
    function("centroid", POLYGON, VECTOR, "the point on which a flat polygon would balance", |a| {
        let corners = a.points(0)?;
        let triangles = triangles(&corners)?;
        let whole = triangles.iter().map(|triangle| triangle.doubled_area).fold(0.0, rounding_error::sum);
        if whole == 0.0 {
            return Err(Message::NoCentroid.into());
        }
        let offset = triangles.iter().fold(Vec2::ZERO, |sum, triangle| sum + triangle.centre * triangle.doubled_area);
        vector_result(corners[0] + offset / whole, corners[0])
    })
    .with_corners_formula(|corners| match corners {
        [a, b, c] => format!("({a} + {b} + {c}) / 3"),
        _ => {
            let weighted = sum_over_triangles(corners, |cross, corners| format!("{cross} * ({corners})"));
            format!("({weighted}) / (3 * ({}))", sum_over_triangles(corners, |cross, _| cross))
        }
    }),
    function("side", POINT_AND_LINE, Type::WORD, "left, right or on, looking from a to b with y up", |a| {
        word(match geometry::side(a.vector(0)?, a.vector(1)?, a.vector(2)?) {
            Some(Side::Left) => "left",
            Some(Side::Right) => "right",
            Some(Side::On) => "on",
            None => return Err(Message::PointsMakeNoLine.into()),
        })
    }),
    function("locate", POINT_AND_POLYGON, Type::WORD, "inside, boundary or outside, by the even-odd rule", |a| {
        word(match geometry::locate(a.vector(0)?, &a.points(1)?).ok_or(Message::PointsTooFar)? {
            Location::Inside => "inside",
            Location::Boundary => "boundary",
            Location::Outside => "outside",
        })
    }),
    function("winding", POINT_AND_POLYGON, Type::NUMBER, "how often the polygon goes anticlockwise round p", |a| {
        let turns = geometry::winding(a.vector(0)?, &a.points(1)?);
        Ok(Value::Number(turns.ok_or(Message::NoWindingNumber)?.into()))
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
        |a| points(geometry::crossings(a.vector(0)?, &a.points(1)?).ok_or(Message::PointsTooFar)?),
    ),
    function("kernel", POLYGON, Type::POINTS, "the region that is on the same side of every edge", |a| {
        points(geometry::kernel(&a.points(0)?))
    }),
];

/// One of the triangles that fan out from a polygon's first corner.
struct Triangle {
    /// It is negative if the triangle goes clockwise.
    doubled_area: f64,
    /// From the first corner.
    centre: Vec2,
}

pub(super) fn refuse_crossing_edges(corners: &[Vec2]) -> Outcome<()> {
    let edges: Vec<Segment> = geometry::edges(corners).collect();
    let parts = |line: &Segment, other: &Segment| {
        let side = |end: Vec2| rounding_error::cross(line.vector(), difference(end, line.start));
        side(other.start) * side(other.end) < 0.0
    };
    for (index, edge) in edges.iter().enumerate() {
        if edges[..index].iter().any(|earlier| parts(edge, earlier) && parts(earlier, edge)) {
            return Err(Message::EdgesCross.into());
        }
    }
    Ok(())
}

fn triangles(corners: &[Vec2]) -> Outcome<Vec<Triangle>> {
    refuse_crossing_edges(corners)?;
    let triangle = |edge: Segment| {
        let [start, end] = [edge.start, edge.end].map(|corner| difference(corner, corners[0]));
        Triangle { doubled_area: rounding_error::cross(start, end), centre: (start + end) / 3.0 }
    };
    Ok(geometry::edges(corners).map(triangle).collect())
}

/// A formula with a term for each of those triangles, made from its cross product and from the sum of its corners.
pub(super) fn sum_over_triangles(corners: &[String], term: fn(String, String) -> String) -> String {
    let first = &corners[0];
    let terms = corners[1..]
        .array_windows()
        .map(|[b, c]| term(format!("cross({b} - {first}, {c} - {first})"), format!("{first} + {b} + {c}")));
    terms.collect::<Vec<_>>().join(" + ")
}

fn word(word: &str) -> Outcome {
    Ok(Value::Word(word.into()))
}

fn points(points: Vec<Vec2>) -> Outcome {
    Ok(Value::from_points(points.into_iter().map(|p| rounding_error::vector(p, 0.0))))
}
