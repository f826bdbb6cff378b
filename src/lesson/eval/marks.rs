//! A scene's drawing statements to a figure.

use std::collections::HashMap;
use std::sync::Arc;

use super::hidden::COVER;
use super::live_text::StepWriter;
use super::{Control, holds, repeat};
use crate::expr::{Env, Expr, Limit, Name, Outcome, Undefined, Value, letter, name_tex, without_rounding_error};
use crate::figure::{Extent, Figure, Handle, Mark, Shape, Style};
use crate::geometry::{Vec2, edges};
use crate::lesson::ANSWER;
use crate::lesson::model::{LineRule, MarkRule, ShapeRule, Source, Step, Visibility};
use crate::motion::Ball;
use crate::text::Text;

/// A figure has no more marks than this.
const MAX_MARKS: usize = 5_000;
/// A mark counts as this many operations.
const MARK: usize = 40;
/// A strobe keeps this many of its latest flashes.
const MAX_FLASHES: f64 = 200.0;

/// For each dragged vector, the fixed end of its first arrow, and whether that is the tip.
type Anchors = HashMap<Name, (Vec2, bool)>;

impl StepWriter<'_> {
    /// `time` is the present, and the end of the step.
    pub fn figure(self, step: &Step, time: [f64; 2], env: &mut Env) -> Figure {
        let mut marks = Vec::new();
        let mut anchors = Anchors::new();
        let mut missing: Vec<(Undefined, Vec<&Name>)> = Vec::new();
        for (index, rule) in self.scene.marks.iter().enumerate() {
            let faint = match rule.visibility.at(self.step) {
                Some(Visibility::Hidden) | None => continue,
                Some(Visibility::Dimmed) => true,
                Some(_) => {
                    rule.style.faint
                        || matches!(rule.shape_rule, ShapeRule::Strobe { .. } | ShapeRule::Trail { whole: true, .. })
                }
            };
            let before = self.step.checked_sub(1).and_then(|step| rule.visibility.at(step));
            let is_new = before.is_none_or(|&v| v == Visibility::Hidden);
            let first = marks.len();
            let writer = StepWriter { each: rule.each.as_ref(), ..self };
            let is_secret = self.hidden.is_some_and(|hidden| hidden.hides_mark(rule));
            // One item that cannot be drawn does not take the others with it.
            let mut skipped = Ok(());
            let outcome = repeat(&rule.each, env, |env| {
                if !holds(&rule.when, env) {
                    return Ok(());
                } else if marks.len() >= MAX_MARKS {
                    return Err(env.over_limit(Limit::Marks));
                }
                if let Some((name, anchor)) = anchor(&rule.shape_rule, env) {
                    anchors.entry(name.clone()).or_insert(anchor);
                }
                if is_secret {
                    return Ok(());
                }
                env.spend(MARK)?;
                let ink = writer.colour_rule(&rule.colour_rule, env)?;
                let shapes = writer.shapes(rule, time, env).map_err(|why| skipped = Err(why));
                for (shape, label) in shapes.unwrap_or_default() {
                    let id = (index, marks.len() - first);
                    let style = Style { faint, ..rule.style };
                    marks.push(Mark { id, name: rule.name.clone(), shape, ink, style, label, is_new });
                }
                Ok(())
            });
            if let Err(why) = outcome.and(skipped) {
                let name = rule
                    .shape_rule
                    .subject()
                    .and_then(Expr::name)
                    .filter(|_| !matches!(rule.shape_rule, ShapeRule::Line { .. }));
                match missing.iter_mut().find(|(known, _)| *known == why) {
                    Some((_, names)) => names.extend(name.filter(|name| !names.contains(name))),
                    None => missing.push((why, name.into_iter().collect())),
                }
            }
        }
        Figure {
            view: step.view,
            y_down: step.y_down.is_some() && holds(&step.y_down, env),
            marks,
            handles: self.handles(&anchors, env),
            charts: step.charts.iter().filter_map(|chart| self.chart(chart, time[1], env)).collect(),
            notes: missing.iter().take(3).map(|(why, names)| self.note(why, names)).collect(),
        }
    }

    /// "There is no n̂ or r: …"
    fn note(self, why: &Undefined, names: &[&Name]) -> Text {
        let mut text = Text::words(if names.is_empty() { "Not drawn" } else { "There is no " });
        for (i, name) in names.iter().take(4).enumerate() {
            text = text.then(Text::words(if i == 0 { "" } else { " or " })).then(self.symbol(name));
        }
        text.then(Text::words(": ")).then(self.reason(why)).then(Text::words("."))
    }

    fn shapes(self, rule: &MarkRule, time: [f64; 2], env: &mut Env) -> Outcome<Vec<(Shape, Option<Text>)>> {
        let mut shapes = shapes(&rule.shape_rule, time, env)?;
        let Some(mut shape) = shapes.pop() else { return Ok(Vec::new()) };
        let has_secret_size = self.has_secret_size(&rule.shape_rule);
        if let (true, Shape::Angle { sweep, .. }) = (has_secret_size, &mut shape) {
            // The square of a right angle would tell its size, so it is drawn as an arc like any other.
            *sweep *= 1.0 - 1e-6;
        }
        let label = match (&rule.label, &rule.shape_rule, &shape) {
            (Some(label), ..) => Some(self.write_whole(label, env)?).filter(|text| !text.0.is_empty()),
            (None, ShapeRule::Arrow { vector: subject, .. } | ShapeRule::Point(subject), _) if rule.each.is_none() => {
                Some(Text::maths(self.tex(false).of(subject)))
            }
            (None, ..) if has_secret_size => Some(Text::maths(COVER)),
            (None, _, Shape::Angle { sweep, .. }) => {
                let size = self.number_style.literal(&Value::Angle(sweep.abs().to_degrees()), false);
                size.map(|size| Text::maths(self.tex(false).of(&size)))
            }
            _ => None,
        };
        let letters = match (&rule.shape_rule, &shape) {
            (ShapeRule::Polygon { lettered: true, .. }, Shape::Polygon(corners)) => letters(corners),
            _ => Vec::new(),
        };
        Ok(shapes.into_iter().map(|shape| (shape, None)).chain([(shape, label)]).chain(letters).collect())
    }

    fn has_secret_size(self, shape_rule: &ShapeRule) -> bool {
        let (Some(_), ShapeRule::Angle { from, to, .. }) = (self.hidden, shape_rule) else { return false };
        Expr::from_formula("angle(a, b)", &[("a", from), ("b", to)]).is_some_and(|size| self.covers(&size))
    }

    fn handles(self, anchors: &Anchors, env: &Env) -> Vec<Handle> {
        let mut handles = Vec::new();
        for quantity in &self.scene.quantities {
            let shown = quantity.visibility.at(self.step).is_some_and(|&v| v != Visibility::Hidden);
            let (true, Source::Input(control, _), Ok(value)) = (shown, &quantity.source, env.get(&quantity.name))
            else {
                continue;
            };
            let (anchor, on_tail) = anchors.get(&quantity.name).copied().unwrap_or_default();
            let input = &quantity.name;
            let ink = self.scene.ink(&quantity.name);
            let placed_by_click = **input == *ANSWER;
            let handle = |corner, value, drag_rule| Handle {
                input: input.clone(),
                corner,
                value,
                anchor,
                on_tail,
                placed_by_click,
                drag_rule,
                ink,
            };
            match *control {
                Control::Drag(drag_rule) => handles.extend(value.vector().map(|at| handle(None, at, drag_rule))),
                Control::Corners { drag_rule, .. } => {
                    let corners = value.points().into_iter().flatten();
                    handles.extend(corners.enumerate().map(|(i, p)| handle(Some(i), p, drag_rule)));
                }
                _ => {}
            }
        }
        handles
    }
}

fn anchor<'a>(shape_rule: &'a ShapeRule, env: &mut Env) -> Option<(&'a Name, (Vec2, bool))> {
    let (vector, anchor, to) = match shape_rule {
        ShapeRule::Arrow { vector, anchor, to } => (vector, anchor.as_ref(), *to),
        ShapeRule::Line { line_rule: LineRule::Along(point, vector), .. } => (vector, Some(point), false),
        _ => return None,
    };
    Some((vector.name()?, (point_or_origin(anchor, env).ok()?, to)))
}

fn point(expr: &Expr, env: &mut Env) -> Outcome<Vec2> {
    Ok(env.eval(expr)?.vector()?)
}

fn point_or_origin(expr: Option<&Expr>, env: &mut Env) -> Outcome<Vec2> {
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
        (from, to) if from == to && is_wall => Err("a wall of no length has no direction".into()),
        (from, to) if from == to => Err("a line of no length has no direction".into()),
        ends => Ok(ends),
    }
}

/// A rule gives one shape, except that a ball has none before its launch and a strobe has many.
fn shapes(shape_rule: &ShapeRule, time: [f64; 2], env: &mut Env) -> Outcome<Vec<Shape>> {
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
            radius if radius < 0.0 => return Err("a circle's radius cannot be negative".into()),
            radius => Shape::Circle { centre: point(centre, env)?, radius },
        },
        ShapeRule::Polygon { corners, .. } => Shape::Polygon(points(corners, env)?),
        ShapeRule::Region { corners, except, winding } => {
            let rings = [corners].into_iter().chain(except).map(|ring| points(ring, env));
            Shape::Region { rings: rings.collect::<Outcome<_>>()?, winding: *winding }
        }
        ShapeRule::Angle { from, to, at } => {
            let from = point(from, env)?;
            let to = point(to, env)?;
            let (start, size) = from.heading().zip(from.angle(to)).ok_or("the zero vector makes no angle")?;
            let size = without_rounding_error(size.to_degrees(), 180.0).to_radians();
            let sweep = if from.cross(to) < 0.0 { -size } else { size };
            Shape::Angle { at: point_or_origin(at.as_ref(), env)?, start, sweep }
        }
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
    let bounces = launch.frames.is_none() && !launch.walls.is_empty();
    let at = |time| Ok(Shape::Ball { centre: ball.at(time)?.position, radius: launch.radius, bounces });
    match shape_rule {
        ShapeRule::Trail { whole, .. } if *whole || now >= launch.start => {
            let points = ball.trace(if *whole { end.max(launch.start) } else { now })?;
            env.spend(points.len()).map(|()| vec![Shape::Path(points)])
        }
        _ if now < launch.start => Ok(Vec::new()),
        ShapeRule::Strobe { every, .. } => {
            let every = Some(env.eval(every)?.number()?).filter(|&gap| gap >= 1e-3);
            let every = every.ok_or("a strobe's flashes must be at least 0.001 seconds apart")?;
            let last = ((now - launch.start) / every + 1e-9).floor();
            let flashes = (0..=last.min(MAX_FLASHES) as u32).rev().map(|back| last - f64::from(back));
            let times = flashes.map(|flash| launch.start + flash * every);
            times.map(|time| env.spend_on(ball, time).and_then(|()| at(time))).collect()
        }
        _ => Ok(vec![at(now)?]),
    }
}

/// A letter for each corner, on the side away from the edges that meet there.
fn letters(corners: &[Vec2]) -> Vec<(Shape, Option<Text>)> {
    let arriving = edges(corners).last().into_iter().chain(edges(corners));
    let corners = arriving.zip(edges(corners)).enumerate().map(|(index, (before, after))| {
        let [before_way, after_way] = [before, after].map(|edge| edge.vector().unit().unwrap_or_default());
        let shape = Shape::Corner { at: after.start, outward: before_way - after_way };
        (shape, Some(Text::maths(name_tex(&letter(index)))))
    });
    corners.collect()
}
