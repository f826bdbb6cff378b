//! A drawing statement's expressions to shapes.

use std::f64::consts::TAU;
use std::sync::Arc;

use super::curve;
use crate::expr::{Env, Expr, Outcome, without_rounding_error};
use crate::figure::{Bounds, Extent, FLAT_AXES, Shape};
use crate::geometry::Vec2;
use crate::lesson::mark_rule::{LineRule, ShapeRule, WayRound};
use crate::locale::Message;
use crate::motion::Ball;

/// A strobe keeps this many of its latest flashes.
const MAX_FLASHES: f64 = 200.0;

/// An angle or an arc goes round at most this many times.
const MAX_TURNS: f64 = 4.0;

fn point(expr: &Expr, env: &mut Env) -> Outcome<Vec2> {
    Ok(env.eval(expr)?.vector()?)
}

pub fn point_or_origin(expr: Option<&Expr>, env: &mut Env) -> Outcome<Vec2> {
    expr.map_or(Ok(Vec2::ZERO), |expr| point(expr, env))
}

fn points(expr: &Expr, env: &mut Env) -> Outcome<Vec<Vec2>> {
    let points = env.eval(expr)?.points()?;
    env.spend(points.len() * 20).map(|()| points)
}

fn ends(line_rule: &LineRule, env: &mut Env) -> Outcome<(Vec2, Vec2)> {
    match line_rule {
        LineRule::Between(from, to) => Ok((point(from, env)?, point(to, env)?)),
        LineRule::Along(from, way) => point(from, env).and_then(|from| Ok((from, from + point(way, env)?))),
        LineRule::Segment(segment) => {
            let segment = env.eval(segment)?.segment()?;
            Ok((segment.start, segment.end))
        }
    }
}

/// The ends of a line that must point somewhere.
fn directed(line_rule: &LineRule, is_wall: bool, env: &mut Env) -> Outcome<(Vec2, Vec2)> {
    match ends(line_rule, env)? {
        (from, to) if from == to && is_wall => Err(Message::WallOfNoLength.into()),
        (from, to) if from == to => Err(Message::LineOfNoLength.into()),
        ends => Ok(ends),
    }
}

/// A rule gives one shape, except that a ball has none before its launch and a strobe or a curve may have many.
pub fn shapes(shape_rule: &ShapeRule, view: Bounds, time: [f64; 2], env: &mut Env) -> Outcome<Vec<Shape>> {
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
        &ShapeRule::Line { ref line_rule, extent, wall } => {
            let (from, to) = match (extent, wall) {
                (Extent::Segment, false) => ends(line_rule, env)?,
                _ => directed(line_rule, wall, env)?,
            };
            Shape::Line { from, to, extent, wall }
        }
        ShapeRule::Beside { line_rule, left } => {
            let (from, to) = directed(line_rule, false, env)?;
            if *left { Shape::HalfPlane { from, to } } else { Shape::HalfPlane { from: to, to: from } }
        }
        ShapeRule::Circle { centre, radius } => match env.eval(radius)?.number()? {
            radius if radius < 0.0 => return Err(Message::NegativeCircle.into()),
            radius => Shape::Circle { centre: point(centre, env)?, radius },
        },
        ShapeRule::Polygon { corners, .. } => Shape::Polygon(points(corners, env)?),
        ShapeRule::Region { corners, except, winding } => {
            let rings = [corners].into_iter().chain(except).map(|ring| points(ring, env));
            Shape::Region { rings: rings.collect::<Outcome<_>>()?, winding: *winding }
        }
        ShapeRule::Brace(line_rule) => ends(line_rule, env).map(|(from, to)| Shape::Brace { from, to })?,
        ShapeRule::Grid { first, second, at } => {
            let first = point(first, env)?;
            let second = second.as_ref().map_or(Ok(first.perp()), |second| point(second, env))?;
            if first.cross(second) == 0.0 {
                return Err(Message::FlatGrid.into());
            }
            Shape::Grid { at: point_or_origin(at.as_ref(), env)?, first, second }
        }
        ShapeRule::Picture { picture, at, facing, size } => {
            let size = match size {
                Some(size) => env.eval(size)?.number()?,
                None => 1.0,
            };
            if size <= 0.0 {
                return Err(Message::PictureSize.into());
            }
            // With no direction to face, it faces to the right.
            let facing = point_or_origin(facing.as_ref(), env)?.unit().unwrap_or(Vec2::new(1.0, 0.0));
            Shape::Picture { picture: *picture, at: point(at, env)?, facing, size }
        }
        ShapeRule::Arc { centre, radius, from, to } => {
            let centre = point(centre, env)?;
            let radius = env.eval(radius)?.number()?;
            if radius < 0.0 {
                return Err(Message::NegativeArc.into());
            }
            let start = env.eval(from)?.number()?;
            let sweep = within_turns(env.eval(to)?.number()? - start)?;
            Shape::Arc { centre, radius, start, sweep }
        }
        ShapeRule::AngleBy { from, size, at } => {
            let start = point(from, env)?.heading().ok_or(Message::ZeroMakesNoAngle)?;
            let sweep = within_turns(env.eval(size)?.number()?)?;
            Shape::Angle { at: point_or_origin(at.as_ref(), env)?, start, sweep, axes: FLAT_AXES }
        }
        ShapeRule::Angle { from, to, at, way } => {
            let from = point(from, env)?;
            let to = point(to, env)?;
            let (start, size) = from.heading().zip(from.angle(to)).ok_or(Message::ZeroMakesNoAngle)?;
            let size = without_rounding_error(size.to_degrees(), 180.0).to_radians();
            let short = if from.cross(to) < 0.0 { -size } else { size };
            Shape::Angle {
                at: point_or_origin(at.as_ref(), env)?,
                start,
                sweep: sweep_of(short, *way),
                axes: FLAT_AXES,
            }
        }
        ShapeRule::Curve { height, range } => {
            // With no range, it goes well past the view, which may be panned.
            let mut ends = [view.min.x - view.size().x, view.max.x + view.size().x];
            for (end, stated) in ends.iter_mut().zip(range.iter().flatten()) {
                *end = env.eval(stated)?.number()?;
            }
            return curve::paths(height, ends, env);
        }
        // A plane is always in space.
        ShapeRule::Plane { .. } => return Ok(Vec::new()),
        ShapeRule::Ball(ball) | ShapeRule::Trail { ball, .. } | ShapeRule::Strobe { ball, .. } => {
            let value = env.eval(ball)?;
            let [now, end] = time;
            let is_whole_path = matches!(shape_rule, ShapeRule::Trail { whole: true, .. });
            env.spend_on(value.ball()?, if is_whole_path { end } else { now })?;
            return ball_shapes(shape_rule, value.ball()?, time, env);
        }
    }])
}

fn ball_shapes(shape_rule: &ShapeRule, ball: &Arc<Ball>, [now, end]: [f64; 2], env: &mut Env) -> Outcome<Vec<Shape>> {
    let launch = ball.launch();
    let bounces = launch.frames.is_none() && (!launch.walls.is_empty() || ball.table().is_some());
    let at = |time| Ok(Shape::Ball { centre: ball.at(time)?.position, radius: launch.radius, bounces });
    match shape_rule {
        ShapeRule::Trail { whole, .. } if *whole || now >= launch.start => {
            let points = ball.trace(if *whole { end.max(launch.start) } else { now })?;
            env.spend(points.len()).map(|()| vec![Shape::Path(points)])
        }
        _ if now < launch.start => Ok(Vec::new()),
        ShapeRule::Strobe { every, .. } => {
            let every = Some(env.eval(every)?.number()?).filter(|&gap| gap >= 1e-3);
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
pub fn sweep_of(short: f64, way: WayRound) -> f64 {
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
