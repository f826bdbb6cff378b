//! Functions of vectors with three components. Each has the name of a flat function, and is chosen by its arguments.

use super::numbers::cos_sin;
use super::shapes::{refuse_crossing_edges, sum_over_triangles};
use super::vectors::{SAME_DIRECTION_DEGREES, directed};
use super::{Arguments, Function, Run, function, vectors};
use crate::expr::{Outcome, Type, Value, rounding_error, without_rounding_error};
use crate::geometry::{Vec2, Vec3};
use crate::locale::Message;

const NUMBER: Type = Type::NUMBER;
const VECTOR: Type = Type::VECTOR3;
const ONE: &[(&str, Type)] = &[("v", VECTOR)];
const TWO: &[(&str, Type)] = &[("a", VECTOR), ("b", VECTOR)];
const POLYGON: &[(&str, Type)] = &[("corners", Type::POINTS3)];

/// Points are in one plane if they are out of it by less than this share of their size.
const FLAT: f64 = 1e-9;

/// What `PQ` means.
pub static DISPLACEMENT: Function =
    function("displacement", &[("from", VECTOR), ("to", VECTOR)], VECTOR, "the move from one point to another", |a| {
        Ok(Value::from(difference(a.vector3(1)?, a.vector3(0)?)))
    })
    .with_formula("to - from");

/// A function with the help, the TeX, the formula and the board's mark of the flat one that has its name.
const fn like_flat(name: &str, params: &'static [(&'static str, Type)], returns: Type, run: Run) -> Function {
    let mut index = 0;
    while !vectors::ALL[index].name.eq_ignore_ascii_case(name) {
        index += 1;
    }
    Function { params, returns, run, ..vectors::ALL[index] }
}

pub const ALL: &[Function] = &[
    like_flat("length", ONE, NUMBER, |a| Ok(length(a.vector3(0)?))).with_formula("sqrt(v.x^2 + v.y^2 + v.z^2)"),
    like_flat("unit", ONE, VECTOR, |a| result(directed(a.vector3(0)?.unit())?, Vec3::ZERO)),
    like_flat("dot", TWO, NUMBER, |a| Ok(Value::Number(dot(a.vector3(0)?, a.vector3(1)?))))
        .with_formula("a.x*b.x + a.y*b.y + a.z*b.z"),
    function("cross", TWO, VECTOR, "the cross product, which is at right angles to both", |a| {
        Ok(Value::from(cross(a.vector3(0)?, a.vector3(1)?)))
    })
    .with_board_mark("polygon [(0, 0, 0), @1, #1 + #2, @2] filled colour grey")
    .with_tex(r"#1\times#2")
    .with_formula("(a.y*b.z - a.z*b.y, a.z*b.x - a.x*b.z, a.x*b.y - a.y*b.x)"),
    like_flat("angle", TWO, Type::ANGLE, |a| Ok(Value::Angle(degrees_between(a)?))),
    like_flat("same_direction", TWO, Type::BOOLEAN, |a| {
        Ok(Value::Boolean(degrees_between(a)? <= SAME_DIRECTION_DEGREES))
    }),
    like_flat("distance", TWO, NUMBER, |a| Ok(length(difference(a.vector3(1)?, a.vector3(0)?))))
        .with_formula("sqrt((b.x - a.x)^2 + (b.y - a.y)^2 + (b.z - a.z)^2)"),
    like_flat("midpoint", TWO, VECTOR, |a| result(a.vector3(0)? / 2.0 + a.vector3(1)? / 2.0, a.vector3(0)?)),
    like_flat("lerp", &[("a", VECTOR), ("b", VECTOR), ("t", NUMBER)], VECTOR, |a| {
        let start = a.vector3(0)?;
        result(start + difference(a.vector3(1)?, start) * a.number(2)?, start)
    }),
    like_flat("project", &[("v", VECTOR), ("onto", VECTOR)], VECTOR, |a| {
        result(directed(a.vector3(0)?.project(a.vector3(1)?))?, a.vector3(0)?)
    }),
    function(
        "reflect",
        &[("v", VECTOR), ("normal", VECTOR)],
        VECTOR,
        "v after a bounce off a plane with that normal, of any length",
        |a| {
            let v = a.vector3(0)?;
            result(v - directed(v.project(a.vector3(1)?))? * 2.0, v)
        },
    )
    .with_board_mark("plane (0, 0, 0) normal @2 colour grey")
    .with_formula("v - 2*(dot(v, normal) / dot(normal, normal))*normal"),
    function(
        "rotate",
        &[("v", VECTOR), ("angle", Type::ANGLE), ("axis", VECTOR)],
        VECTOR,
        "the vector turned round an axis, the way that your fingers curl when your right thumb is along it",
        |a| {
            let (v, turn, axis) = (a.vector3(0)?, cos_sin(a.value(1)?)?, directed(a.vector3(2)?.unit())?);
            result(v * turn.x + axis.cross(v) * turn.y + axis * (axis.dot(v) * (1.0 - turn.x)), v)
        },
    )
    .with_formula("cos(angle)*v + sin(angle)*cross(unit(axis), v) + (1 - cos(angle))*project(v, axis)"),
    like_flat("toward", &[("from", VECTOR), ("to", VECTOR), ("distance", NUMBER)], VECTOR, |a| {
        let (start, end, distance) = (a.vector3(0)?, a.vector3(1)?, a.number(2)?);
        let direction = (end - start).unit().filter(|_| distance < (end - start).length());
        result(direction.map_or(end, |direction| start + direction * distance), start)
    }),
    function(
        "closest",
        &[("p", VECTOR), ("a", VECTOR), ("b", VECTOR)],
        VECTOR,
        "the point between a and b that is nearest to p",
        |a| {
            let (point, start, end) = (a.vector3(0)?, a.vector3(1)?, a.vector3(2)?);
            // Measuring from the nearer end keeps the digits that a far end would swamp.
            let (start, end) =
                if (point - end).length() < (point - start).length() { (end, start) } else { (start, end) };
            let direction = (end - start).unit().unwrap_or_default();
            result(start + direction * direction.dot(point - start).max(0.0).min((end - start).length()), start)
        },
    ),
    function(
        "intersection",
        &[("a", VECTOR), ("b", VECTOR), ("c", VECTOR), ("d", VECTOR)],
        VECTOR,
        "where the endless line through a and b meets the one through c and d",
        intersection,
    )
    .with_formula("a + dot(cross(c - a, d - c), cross(b - a, d - c)) / length(cross(b - a, d - c))^2 * (b - a)"),
    function("area", POLYGON, NUMBER, "the area of a polygon that lies in one plane", |a| {
        Ok(length(Fan::new(&a.value(0)?.items_as(Value::vector3)?)?.doubled_area / 2.0))
    })
    .with_corners_formula(|corners| format!("length({}) / 2", sum_over_triangles(corners, |cross, _| cross))),
    function("centroid", POLYGON, VECTOR, "the point on which a polygon that lies in one plane would balance", |a| {
        let corners = a.value(0)?.items_as(Value::vector3)?;
        let fan = Fan::new(&corners)?;
        let normal = fan.doubled_area.unit().ok_or(Message::NoCentroid)?;
        let weighted = fan.triangles.iter().fold(Vec3::ZERO, |sum, &[b, c]| sum + (b + c) * b.cross(c).dot(normal));
        result(corners[0] + weighted / (3.0 * fan.doubled_area.length()), corners[0])
    })
    .with_corners_formula(|corners| match corners {
        [a, b, c] => format!("({a} + {b} + {c}) / 3"),
        _ => {
            let whole = sum_over_triangles(corners, |cross, _| cross);
            let weighted = sum_over_triangles(corners, |cross, sum| format!("dot({cross}, N) * ({sum})"));
            format!("({weighted}) / (3 * length(N)^2)").replace("N)", &format!("{whole})"))
        }
    }),
];

/// The triangles that fan out from a polygon's first corner.
struct Fan {
    /// The two edges of each that start at that corner.
    triangles: Vec<[Vec3; 2]>,
    /// It is along the polygon's normal.
    doubled_area: Vec3,
}

impl Fan {
    fn new(corners: &[Vec3]) -> Outcome<Self> {
        let edges: Vec<Vec3> = corners.iter().map(|&corner| difference(corner, corners[0])).collect();
        let triangles: Vec<[Vec3; 2]> = edges.array_windows().copied().collect();
        let areas = || triangles.iter().map(|&[b, c]| cross(b, c));
        // The largest triangle gives the plane most surely.
        if let Some(normal) = areas().max_by(|a, b| a.length().total_cmp(&b.length())).and_then(Vec3::unit) {
            if edges.iter().any(|edge| edge.dot(normal).abs() > FLAT * edge.length()) {
                return Err(Message::NotInOnePlane.into());
            }
            // Seen along the axis that is nearest to the normal, edges cross just where they do in their plane.
            let axis = normal.components().iter().position(|part| part.abs() == normal.largest()).unwrap_or(2);
            let seen: Vec<_> = edges.iter().map(|&edge| shadows(edge)[axis]).collect();
            refuse_crossing_edges(&seen)?;
        }
        let doubled_area = areas().fold(Vec3::ZERO, |sum, area| sum.zip(area, rounding_error::sum));
        Ok(Self { triangles, doubled_area })
    }
}

fn intersection(a: &Arguments<'_>) -> Outcome {
    let (start, other_start) = (a.vector3(0)?, a.vector3(2)?);
    let (way, other_way) = (difference(a.vector3(1)?, start), difference(a.vector3(3)?, other_start));
    if way == Vec3::ZERO || other_way == Vec3::ZERO {
        return Err(Message::PointsMakeNoLine.into());
    }
    let turn = cross(way, other_way);
    let normal = turn.unit().ok_or(Message::ParallelLines)?;
    let gap = difference(other_start, start);
    if gap.dot(normal).abs() > FLAT * gap.length() {
        return Err(Message::SkewLines.into());
    }
    result(start + way * (gap.cross(other_way).dot(normal) / turn.length()), start)
}

fn degrees_between(a: &Arguments<'_>) -> Outcome<f64> {
    let (u, v) = (a.vector3(0)?, a.vector3(1)?);
    let radians = directed(u.angle(v))?;
    let is_parallel = radians < 1.0 && cross(directed(u.unit())?, directed(v.unit())?) == Vec3::ZERO;
    Ok(if is_parallel { 0.0 } else { without_rounding_error(radians.to_degrees(), radians * 180.0) })
}

fn length(v: Vec3) -> Value {
    Value::Number(without_rounding_error(v.length(), 0.0))
}

fn dot(a: Vec3, b: Vec3) -> f64 {
    rounding_error::sum(rounding_error::dot(a.floor(), b.floor()), a.z * b.z)
}

/// Each component is the flat cross product of the two shadows on one plane.
fn cross(a: Vec3, b: Vec3) -> Vec3 {
    let [a, b] = [a, b].map(shadows);
    let [x, y, z] = [0, 1, 2].map(|axis| rounding_error::cross(a[axis], b[axis]));
    Vec3::new(x, y, z)
}

/// A vector as it is seen from along the x axis, the y axis and the z axis.
fn shadows(v: Vec3) -> [Vec2; 3] {
    [Vec2::new(v.y, v.z), Vec2::new(v.z, v.x), v.floor()]
}

fn difference(a: Vec3, b: Vec3) -> Vec3 {
    a.zip(-b, rounding_error::sum)
}

/// A vector that was worked out from a `source` of about its size.
fn result(v: Vec3, source: Vec3) -> Outcome {
    Ok(Value::from(v.map(|component| without_rounding_error(component, source.largest().max(v.largest())))))
}
