//! A drawing statement whose vectors have three components, to the flat shape that is seen from a viewpoint.

use super::shapes::sweep_of;
use crate::expr::{Env, Expr, Outcome, Value, without_rounding_error};
use crate::figure::{Extent, Shape, Viewpoint};
use crate::geometry::{Vec2, Vec3};
use crate::lesson::mark_rule::{LineRule, ShapeRule};
use crate::locale::Message;

/// The side of the square that stands for an endless plane, unless its statement gives one.
const PLANE_SIZE: f64 = 6.0;

fn point(expr: &Expr, env: &mut Env) -> Outcome<Vec3> {
    Ok(env.eval(expr)?.point()?)
}

pub fn point_or_origin(expr: Option<&Expr>, env: &mut Env) -> Outcome<Vec3> {
    expr.map_or(Ok(Vec3::ZERO), |expr| point(expr, env))
}

fn ends(line_rule: &LineRule, env: &mut Env) -> Outcome<[Vec3; 2]> {
    Ok(match line_rule {
        LineRule::Between(from, to) => [point(from, env)?, point(to, env)?],
        LineRule::Along(from, way) => {
            let from = point(from, env)?;
            [from, from + point(way, env)?]
        }
        LineRule::Segment(segment) => {
            let segment = env.eval(segment)?.segment()?;
            [segment.start.into(), segment.end.into()]
        }
    })
}

fn size_or(expr: Option<&Expr>, usual: f64, env: &mut Env) -> Outcome<f64> {
    let size = expr.map_or(Ok(Value::Number(usual)), |size| env.eval(size))?.number()?;
    if size > 0.0 { Ok(size) } else { Err(Message::PictureSize.into()) }
}

/// Two unit vectors at right angles to a unit vector and to each other. The first is level.
fn across(normal: Vec3) -> [Vec3; 2] {
    let level = Vec3::new(0.0, 0.0, 1.0).cross(normal).unit().unwrap_or(Vec3::new(1.0, 0.0, 0.0));
    [level, normal.cross(level)]
}

/// The shape, and the points in space that its ends or corners stand for.
pub fn shape(shape_rule: &ShapeRule, viewpoint: Viewpoint, env: &mut Env) -> Outcome<(Shape, Vec<Vec3>)> {
    let seen = |point: Vec3| viewpoint.project(point);
    let all_seen = |points: &[Vec3]| points.iter().copied().map(seen).collect::<Vec<Vec2>>();
    let arrow = |[from, to]: [Vec3; 2]| (Shape::Arrow { from: seen(from), to: seen(to) }, vec![from, to]);
    Ok(match shape_rule {
        ShapeRule::Arrow { vector, anchor, to } => {
            let (vector, anchor) = (point(vector, env)?, point_or_origin(anchor.as_ref(), env)?);
            arrow(if *to { [anchor - vector, anchor] } else { [anchor, anchor + vector] })
        }
        ShapeRule::ArrowBetween(line_rule) => arrow(ends(line_rule, env)?),
        ShapeRule::Point(at) => point(at, env).map(|at| (Shape::Point(seen(at)), vec![at]))?,
        ShapeRule::Text(at) => (Shape::Text(seen(point(at, env)?)), Vec::new()),
        &ShapeRule::Line { ref line_rule, extent, wall } => match ends(line_rule, env)? {
            [from, to] if from == to && extent != Extent::Segment => return Err(Message::LineOfNoLength.into()),
            [from, to] => (Shape::Line { from: seen(from), to: seen(to), extent, wall }, vec![from, to]),
        },
        ShapeRule::Brace(line_rule) => {
            let [from, to] = ends(line_rule, env)?.map(seen);
            (Shape::Brace { from, to }, Vec::new())
        }
        // A sphere is a circle from every viewpoint.
        ShapeRule::Circle { centre, radius } => match env.eval(radius)?.number()? {
            radius if radius < 0.0 => return Err(Message::NegativeCircle.into()),
            radius => (Shape::Circle { centre: seen(point(centre, env)?), radius }, Vec::new()),
        },
        ShapeRule::Polygon { corners, .. } | ShapeRule::Region { corners, .. } => {
            let corners = env.eval(corners)?.items_as(Value::point)?;
            env.spend(corners.len() * 20)?;
            match shape_rule {
                ShapeRule::Region { .. } => {
                    (Shape::Region { rings: vec![all_seen(&corners)], winding: false }, corners)
                }
                _ => (Shape::Polygon(all_seen(&corners)), corners),
            }
        }
        ShapeRule::Plane { through, normal, size } => {
            let centre = point(through, env)?;
            let [level, uphill] = across(point(normal, env)?.unit().ok_or(Message::PlaneWithoutNormal)?);
            let half = size_or(size.as_ref(), PLANE_SIZE, env)? / 2.0;
            let corners =
                [level + uphill, uphill - level, -level - uphill, level - uphill].map(|way| centre + way * half);
            (Shape::Polygon(all_seen(&corners)), corners.into())
        }
        ShapeRule::Angle { from, to, at, way } => {
            let [from, to] = [point(from, env)?.unit(), point(to, env)?.unit()];
            let (from, to) = from.zip(to).ok_or(Message::ZeroMakesNoAngle)?;
            let size = without_rounding_error(from.angle(to).unwrap_or(0.0).to_degrees(), 180.0).to_radians();
            // Vectors along one line lie in many planes, and any will do.
            let sideways = from.cross(to).cross(from).unit().unwrap_or(across(from)[0]);
            let at = seen(point_or_origin(at.as_ref(), env)?);
            (Shape::Angle { at, start: 0.0, sweep: sweep_of(size, *way), axes: [from, sideways].map(seen) }, Vec::new())
        }
        ShapeRule::Picture { picture, at, facing, size } => {
            let facing = seen(point_or_origin(facing.as_ref(), env)?).unit().unwrap_or(Vec2::new(1.0, 0.0));
            let size = size_or(size.as_ref(), 1.0, env)?;
            (Shape::Picture { picture: *picture, at: seen(point(at, env)?), facing, size }, Vec::new())
        }
        // The parser gives no other mark a vector with three components.
        _ => return Err(Message::NoValue.into()),
    })
}
