//! A drawing statement's expressions to shapes, whose points are flat or in space. A figure projects them afterwards.

use std::f64::consts::TAU;
use std::sync::Arc;

use super::frame_loop::trail_shapes;
use super::{Times, curve};
use crate::expr::{Env, Expr, Outcome, Value, without_rounding_error};
use crate::figure::{Bounds, Extent, FLAT_AXES, Shape};
use crate::geometry::{Vec2, Vec3, Vector};
use crate::lesson::mark_rule::{LineRule, ShapeRule, WayRound};
use crate::locale::Message;
use crate::motion::Ball;

/// A strobe keeps this many of its latest flashes.
const MAX_FLASHES: f64 = 200.0;
/// An angle or an arc goes round at most this many times.
const MAX_TURNS: f64 = 4.0;
/// The side of the square that stands for an endless plane, unless its statement gives one.
const PLANE_SIZE: f64 = 6.0;
/// Drawing a polygon's corner counts as this many operations.
const COST_OF_A_CORNER: usize = 20;

/// Evaluates a rule. A rule gives one shape, but a ball has none before its launch, and a strobe or a curve has many.
pub fn shapes(shape_rule: &ShapeRule, view: Bounds, time: Times, env: &mut Env) -> Outcome<Vec<Shape<Vector>>> {
    Ok(vec![match shape_rule {
        ShapeRule::Arrow { vector, anchor, to } => {
            let vector = point(vector, env)?;
            let anchor = point_or_origin(anchor.as_ref(), env)?;
            let (from, to) = if *to { (anchor - vector, anchor) } else { (anchor, anchor + vector) };
            Shape::Arrow { from, to }
        }
        ShapeRule::ArrowBetween(line_rule) => ends(line_rule, env).map(|(from, to)| Shape::Arrow { from, to })?,
        ShapeRule::Point(at) => Shape::Point(point(at, env)?),
        ShapeRule::Text(at) => Shape::Text(point(at, env)?),
        &ShapeRule::Line { ref line_rule, extent, wall } => match ends(line_rule, env)? {
            (from, to) if from == to && wall && from.is_flat() => return Err(Message::WallOfNoLength.into()),
            (from, to) if from == to && extent != Extent::Segment => return Err(Message::LineOfNoLength.into()),
            (from, to) => Shape::Line { from, to, extent, wall },
        },
        ShapeRule::Beside { line_rule, left } => match ends(line_rule, env)? {
            (from, to) if from == to => return Err(Message::LineOfNoLength.into()),
            (from, to) if *left => Shape::HalfPlane { from, to },
            (from, to) => Shape::HalfPlane { from: to, to: from },
        },
        ShapeRule::Circle { centre, radius } => match number(radius, env)? {
            radius if radius < 0.0 => return Err(Message::NegativeCircle.into()),
            radius => Shape::Circle { centre: point(centre, env)?, radius },
        },
        ShapeRule::Polygon { corners, .. } => Shape::Polygon(points(corners, env)?),
        ShapeRule::Region { corners, except, winding } => {
            let rings = [corners].into_iter().chain(except).map(|ring| points(ring, env));
            Shape::Region { rings: rings.collect::<Outcome<_>>()?, winding: *winding && !corners.ty.is_in_space() }
        }
        ShapeRule::Brace(line_rule) => ends(line_rule, env).map(|(from, to)| Shape::Brace { from, to })?,
        ShapeRule::Grid { first, second, at } => {
            let first = point(first, env)?;
            let second = second.as_ref().map_or(Ok(first.xy().perp().into()), |second| point(second, env))?;
            if first.cross(second).is_zero() {
                return Err(Message::FlatGrid.into());
            }
            Shape::Grid { at: point_or_origin(at.as_ref(), env)?, first, second }
        }
        ShapeRule::Picture { picture, at, facing, size } => {
            let size = size_or(size.as_ref(), 1.0, env)?;
            let (facing, at) = (point_or_origin(facing.as_ref(), env)?, point(at, env)?);
            // With no direction to face, a picture on the floor faces along the x axis.
            let facing = if facing.is_zero() && at.is_flat() { FLAT_AXES[0].into() } else { facing };
            Shape::Picture { picture: *picture, at, facing, size }
        }
        ShapeRule::Plane { through, normal, size } => {
            let centre = point(through, env)?;
            let [level, uphill] = across(point(normal, env)?.unit().ok_or(Message::PlaneWithoutNormal)?);
            let half = size_or(size.as_ref(), PLANE_SIZE, env)? / 2.0;
            let ways = [level + uphill, uphill - level, -level - uphill, level - uphill];
            Shape::Polygon(ways.map(|way| centre + way * half).into())
        }
        ShapeRule::Arc { centre, radius, from, to } => {
            let (centre, radius) = (point(centre, env)?, number(radius, env)?);
            if radius < 0.0 {
                return Err(Message::NegativeArc.into());
            }
            let start = number(from, env)?;
            Shape::Arc { centre, radius, start, sweep: within_turns(number(to, env)? - start)? }
        }
        ShapeRule::AngleBy { from, size, at } => {
            let start = point(from, env)?.xy().heading().ok_or(Message::ZeroMakesNoAngle)?;
            let sweep = within_turns(number(size, env)?)?;
            Shape::Angle { at: point_or_origin(at.as_ref(), env)?, start, sweep, axes: FLAT_AXES.map(Vector::from) }
        }
        ShapeRule::Angle { from, to, at, way } => {
            let arc = ShortArc::between(point(from, env)?, point(to, env)?).ok_or(Message::ZeroMakesNoAngle)?;
            let at = point_or_origin(at.as_ref(), env)?;
            Shape::Angle { at, start: arc.start, sweep: sweep_of(arc.sweep, *way), axes: arc.axes }
        }
        ShapeRule::Curve { height, range } => {
            // With no range, a curve goes well past the view, which may be panned.
            let mut ends = [view.min.x - view.size().x, view.max.x + view.size().x];
            for (end, stated) in ends.iter_mut().zip(range.iter().flatten()) {
                *end = number(stated, env)?;
            }
            return curve::paths(height, ends, env);
        }
        ShapeRule::StateTrail { state, form } => return trail_shapes(state, form, time, env),
        ShapeRule::Ball(ball) | ShapeRule::Trail { ball, .. } | ShapeRule::Strobe { ball, .. } => {
            let value = env.eval(ball)?;
            let time = match shape_rule {
                ShapeRule::Trail { seconds: Some(seconds), .. } => {
                    Times { end: env.without_scales(|env| number(seconds, env))?, ..time }
                }
                _ => time,
            };
            let Times { now, end, .. } = time;
            let is_whole_path = matches!(shape_rule, ShapeRule::Trail { whole: true, .. });
            env.spend_on(value.ball()?, if is_whole_path { end } else { now })?;
            return ball_shapes(shape_rule, value.ball()?, env.scale_of(ball), time, env);
        }
    }])
}

pub fn number(expr: &Expr, env: &mut Env) -> Outcome<f64> {
    Ok(env.eval(expr)?.number()?)
}

/// Evaluates a size, which must be positive. A size that is not stated is the `usual` one.
fn size_or(expr: Option<&Expr>, usual: f64, env: &mut Env) -> Outcome<f64> {
    let size = expr.map_or(Ok(usual), |size| number(size, env))?;
    if size > 0.0 { Ok(size) } else { Err(Message::PictureSize.into()) }
}

fn point(expr: &Expr, env: &mut Env) -> Outcome<Vector> {
    Ok(env.eval(expr)?.any_vector()?)
}

pub fn point_or_origin(expr: Option<&Expr>, env: &mut Env) -> Outcome<Vector> {
    expr.map_or(Ok(Vector::ZERO), |expr| point(expr, env))
}

fn points(expr: &Expr, env: &mut Env) -> Outcome<Vec<Vector>> {
    let points = env.eval(expr)?.items_as(Value::any_vector)?;
    env.spend(points.len() * COST_OF_A_CORNER).map(|()| points)
}

fn ends(line_rule: &LineRule, env: &mut Env) -> Outcome<(Vector, Vector)> {
    match line_rule {
        LineRule::Between(from, to) => Ok((point(from, env)?, point(to, env)?)),
        LineRule::Along(from, way) => point(from, env).and_then(|from| Ok((from, from + point(way, env)?))),
        LineRule::Segment(segment) => {
            let segment = env.eval(segment)?.segment()?;
            Ok((segment.start.into(), segment.end.into()))
        }
    }
}

/// Two unit vectors at right angles to a unit vector and to each other. The first is level.
fn across(normal: Vector) -> [Vector; 2] {
    let [x, z] = [Vec3::new(1.0, 0.0, 0.0), Vec3::new(0.0, 0.0, 1.0)].map(Vector::from);
    let level = z.cross(normal).unit().unwrap_or(x);
    [level, normal.cross(level)]
}

/// The short way round from one vector to another, in radians from the first of two `axes` towards the second.
struct ShortArc {
    axes: [Vector; 2],
    start: f64,
    sweep: f64,
}

impl ShortArc {
    /// Returns `None` if either vector is zero.
    fn between(from: Vector, to: Vector) -> Option<Self> {
        let size = without_rounding_error(from.angle(to)?.to_degrees(), 180.0).to_radians();
        if from.is_flat() {
            let sweep = if from.xy().cross(to.xy()) < 0.0 { -size } else { size };
            return Some(Self { axes: FLAT_AXES.map(Vector::from), start: from.xy().heading()?, sweep });
        }
        // Space has no anticlockwise, so the arc is measured in the vectors' own plane. Parallel ones may take any.
        let (from, to) = (from.unit()?, to.unit()?);
        let sideways = from.cross(to).cross(from).unit().unwrap_or(across(from)[0]);
        Some(Self { axes: [from, sideways], start: 0.0, sweep: size })
    }
}

/// One square stands for `scale` of the ball's unit of length.
fn ball_shapes(
    shape_rule: &ShapeRule,
    ball: &Arc<Ball>,
    scale: f64,
    Times { now, end, .. }: Times,
    env: &mut Env,
) -> Outcome<Vec<Shape<Vector>>> {
    let launch = ball.launch();
    let bounces = launch.frames.is_none() && (!launch.walls.is_empty() || ball.table().is_some());
    let drawn = |place: Vec2| Vector::from(place / scale);
    let at = |time| Ok(Shape::Ball { centre: drawn(ball.at(time)?.position), radius: launch.radius / scale, bounces });
    match shape_rule {
        ShapeRule::Trail { whole, .. } if *whole || now >= launch.start => {
            let points = ball.trace(if *whole { end.max(launch.start) } else { now })?;
            env.spend(points.len()).map(|()| vec![Shape::Path(points.into_iter().map(drawn).collect())])
        }
        _ if now < launch.start => Ok(Vec::new()),
        ShapeRule::Strobe { every, .. } => {
            let every = Some(number(every, env)?).filter(|&gap| gap >= 1e-3);
            let every = every.ok_or(Message::StrobeTooFast)?;
            let last = ((now - launch.start) / every + 1e-9).floor();
            let flashes = (0..=last.min(MAX_FLASHES) as u32).rev().map(|back| last - f64::from(back));
            let times = flashes.map(|flash| launch.start + flash * every);
            times.map(|time| env.spend_on(ball, time).and_then(|()| at(time))).collect()
        }
        _ => Ok(vec![at(now)?]),
    }
}

/// How far an angle's arc goes, given how far the `short` way round is.
fn sweep_of(short: f64, way: WayRound) -> f64 {
    match way {
        WayRound::Long => short - TAU.copysign(short),
        WayRound::Anticlockwise if short < 0.0 => short + TAU,
        WayRound::Clockwise if short > 0.0 => short - TAU,
        _ => short,
    }
}

fn within_turns(sweep: f64) -> Outcome<f64> {
    if sweep.abs() <= MAX_TURNS * TAU { Ok(sweep) } else { Err(Message::TooManyTurns.into()) }
}

#[cfg(test)]
mod tests {
    use crate::expr::Notation;
    use crate::figure::{Mark, Shape};
    use crate::geometry::Vec2;
    use crate::lesson::Inputs;
    use crate::testing::{assert_near, scene};

    fn first_mark(statements: &str) -> Mark {
        scene(statements).evaluate(0, &Inputs::default(), Notation::DEFAULT).figure.marks.remove(0)
    }

    /// The mark of a statement about three points, in a figure in space. `z` is written after each point's y.
    fn seen_in_space(statement: &str, z: &str) -> Mark {
        first_mark(&format!("A = (1, 2{z})\nB = (4, -1{z})\nC = (-2, 3{z})\n{statement}\npoint (0, 0, 1)"))
    }

    #[test]
    fn a_flat_mark_is_seen_where_the_same_mark_at_height_zero_is() {
        for statement in
            ["arrow A from B", "arrow A to B", "point A", "ray A along B", "polygon [A, B, C]", "brace A to B"]
        {
            let (flat, raised) = (seen_in_space(statement, ""), seen_in_space(statement, ", 0"));
            assert_eq!((flat.shape, flat.in_space), (raised.shape, raised.in_space), "{statement}");
        }
    }

    #[test]
    fn a_circle_on_the_floor_is_foreshortened_and_a_sphere_is_not() {
        let Shape::Circle { centre, radius: 2.0 } = seen_in_space("circle A radius 2", ", 0").shape else { panic!() };
        let outline = seen_in_space("circle A radius 2", "").shape.points();
        let reach = outline.iter().fold(Vec2::ZERO, |reach, &point| {
            Vec2::new(reach.x.max(point.x - centre.x), reach.y.max(point.y - centre.y))
        });
        // The usual viewpoint is 25° above the floor.
        assert_near(reach, Vec2::new(2.0, 2.0 * 25_f64.to_radians().sin()), 0.01);
    }
}
