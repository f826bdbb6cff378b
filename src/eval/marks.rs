//! A scene's drawing statements to a figure.

use std::collections::HashMap;

use super::hidden::COVER;
use super::live_text::StepWriter;
use super::shapes::{number, point_or_origin, shapes};
use super::{Control, Times, holds, repeat};
use crate::expr::{Env, Expr, Limit, Name, Outcome, Undefined, Value, letter, name_tex};
use crate::figure::{
    Bounds, Bounds3, Constraint, DragRule, FLAT_AXES, Figure, Grip, Handle, Mark, Shape, Space, Style, Upcoming,
    Viewpoint,
};
use crate::geometry::{Vec2, Vec3, edges};
use crate::lesson::ANSWER;
use crate::lesson::live_text::{LiveText, Part};
use crate::lesson::mark_rule::{DefaultLabel, LineRule, MarkRule, ShapeRule, WayRound};
use crate::lesson::model::{Stage, ValueSource, Visibility};
use crate::locale::Message;
use crate::text::{Face, Maths, Text};
use std::f64::consts::FRAC_PI_2;

/// A figure has no more marks than this.
const MAX_MARKS: usize = 5_000;
/// A mark counts as this many operations.
const MARK: usize = 40;
/// For each dragged vector, the fixed end of its first arrow, and whether that is the tip.
type Anchors = HashMap<Name, (Vec3, bool)>;

/// For each input that a mark is `dragging`, that mark.
pub(super) type Steered = HashMap<Name, Mark>;

impl StepWriter<'_> {
    /// The figure without its charts.
    ///
    /// A `viewpoint` takes the place of the stage's own, even if that is flat.
    pub fn figure(self, stage: &Stage, viewpoint: Option<Viewpoint>, time: Times, env: &mut Env) -> Figure {
        // Each stage of a build-up is laid out as the finished figure is, so that nothing moves as marks appear.
        let finished = StepWriter { stage: self.stage + stage.clicks_to_finish, ..self };
        let floor = Bounds3::new(stage.view.min.into(), stage.view.max.into());
        let space = viewpoint
            .map(|viewpoint| Space { bounds: stage.space.map_or(floor, |own| own.bounds), viewpoint })
            .or(stage.space);
        let viewpoint = space.map(|space| space.viewpoint);
        let view = stage.space.zip(viewpoint).map_or(stage.view, |(own, viewpoint)| own.view(viewpoint));
        let mut marks = Vec::new();
        let mut anchors = Anchors::new();
        let mut steered = Steered::new();
        let mut north_lines = Vec::new();
        let mut missing: Vec<(Undefined, Vec<&Name>)> = Vec::new();
        for (index, rule) in self.scene.marks.iter().enumerate() {
            let faint = match rule.visibility_at(finished.stage) {
                Visibility::Hidden => continue,
                Visibility::Dimmed => true,
                Visibility::Shown => rule.style.faint || rule.shape_rule.properties().is_always_faint,
            };
            let is_new =
                self.stage.checked_sub(1).is_none_or(|before| rule.visibility_at(before) == Visibility::Hidden);
            let first = marks.len();
            let writer = StepWriter { each: rule.each.as_ref(), hides_sizes: stage.hides_sizes, ..self };
            let is_secret = self.hidden.is_some_and(|hidden| hidden.hides_mark(rule));
            // One item that cannot be drawn does not take the others with it.
            let mut skipped = Ok(());
            let outcome = repeat(&rule.each, env, |env| {
                if !holds(&rule.when, env) {
                    return Ok(());
                } else if marks.len() >= MAX_MARKS {
                    return Err(env.over_limit(Limit::Marks));
                }
                if let Some((name, anchor)) = env.with_scales(&self.scene.scales, |env| anchor(&rule.shape_rule, env)) {
                    anchors.entry(name.clone()).or_insert(anchor);
                }
                if is_secret || rule.clauses.is_hidden {
                    return Ok(());
                }
                let (opacity, text_size) =
                    match env.with_scales(&self.scene.scales, |env| opacity_and_text_size(rule, env)) {
                        Ok((0.0, _)) => return Ok(()),
                        Ok(both) => both,
                        Err(why) => {
                            skipped = Err(why);
                            return Ok(());
                        }
                    };
                env.spend(MARK)?;
                let ink = writer.colour_rule(&rule.colour_rule, env)?;
                let shapes = env.with_scales(&self.scene.scales, |env| {
                    seen_shapes(&rule.shape_rule, stage.view, viewpoint, time, env)
                });
                let labelled =
                    shapes.and_then(|(shapes, in_space)| Ok((writer.labelled(rule, shapes, env)?, in_space)));
                let (shapes, mut in_space) = labelled.map_err(|why| skipped = Err(why)).unwrap_or_default();
                let own = marks.len();
                for (shape, label) in shapes {
                    let id = (index, marks.len() - first);
                    let style = Style { faint, ..rule.style };
                    let in_space = std::mem::take(&mut in_space);
                    marks.push(Mark {
                        id,
                        name: rule.name.clone(),
                        shape,
                        in_space,
                        ink,
                        style,
                        label,
                        is_new,
                        presence: 1.0,
                        opacity,
                        text_size,
                    });
                }
                if let Some(mark) = marks.get_mut(own).filter(|_| !rule.clauses.measures.is_empty()) {
                    let size = stage.view.size().largest();
                    let more =
                        writer.show_measures(rule, mark, viewpoint.is_none().then_some(size), &mut north_lines, env);
                    for mark in more {
                        marks.push(Mark { id: (index, marks.len() - first), opacity, ..mark });
                    }
                }
                if let Some((name, mark)) =
                    rule.clauses.dragged.as_ref().zip(marks.get(own)).filter(|_| viewpoint.is_none())
                {
                    steered.insert(name.clone(), mark.clone());
                }
                Ok(())
            });
            if let Err(why) = outcome.and(skipped)
                && rule.visibility_at(self.stage) != Visibility::Hidden
            {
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
        // A drag could answer a prediction.
        let mut handles =
            if stage.prediction.is_some() { Vec::new() } else { finished.handles(&anchors, viewpoint, env) };
        for handle in &mut handles {
            if let Some(mark) = steered.get(&handle.input) {
                put_on_mark(handle, mark);
            }
        }
        if stage.prediction.is_none() {
            handles.extend(finished.slider_handles(&steered, env));
        }
        let is_waiting = |statement: usize| self.scene.marks[statement].visibility_at(self.stage) == Visibility::Hidden;
        let is_withheld = |name: &Name| {
            stage.clicks_to_finish > 0 && self.scene.variable(name).is_some_and(|it| !it.is_visible(self.stage))
        };
        let upcoming = Upcoming {
            marks: marks.extract_if(.., |mark| is_waiting(mark.id.0)).collect(),
            handles: handles.extract_if(.., |handle| is_withheld(&handle.input)).collect(),
        };
        Figure {
            view,
            space,
            background: stage.background,
            crop: stage.crop,
            notation: self.notation,
            withholds_answer: stage.prediction.is_some() || stage.hides_sizes,
            y_down: space.is_none() && stage.y_down.is_some() && holds(&stage.y_down, env),
            key: finished.key(stage),
            marks,
            handles,
            upcoming,
            charts: Vec::new(),
            notes: missing.iter().take(3).map(|(why, names)| self.note(why, names)).collect(),
        }
    }

    /// "There is no n̂ or r: …"
    fn note(self, why: &Undefined, names: &[&Name]) -> Text {
        let locale = self.notation.locale;
        let or = || Text::words(format!(" {} ", locale.say(Message::Or)));
        match names.iter().take(4).map(|name| self.symbol(name)).reduce(|names, name| names.then(or()).then(name)) {
            Some(names) => locale.text_with(Message::ThereIsNo, [("names", names), ("why", self.reason(why))]),
            None => locale.text_with(Message::NotDrawnBecause, [("why", self.reason(why))]),
        }
    }

    fn labelled(self, rule: &MarkRule, mut shapes: Vec<Shape>, env: &mut Env) -> Outcome<Vec<(Shape, Option<Text>)>> {
        let Some(mut shape) = shapes.pop() else { return Ok(Vec::new()) };
        let default_label = rule.shape_rule.properties().label;
        let has_secret_size = self.hidden.is_some() && default_label.size().is_some_and(|size| self.covers(&size));
        if let (true, Shape::Angle { sweep, .. }) = (has_secret_size, &mut shape) {
            // The square of a right angle would tell its size, so it is drawn as an arc like any other.
            *sweep *= 1.0 - 1e-6;
        }
        let label = match &rule.label {
            Some(label) => Some(self.write_whole(label, env)?).filter(|text| !text.0.is_empty()),
            None if has_secret_size => Some(Text::maths(COVER)),
            None => self.default_label(default_label, &shape, env)?,
        };
        let letters = match (&rule.shape_rule, &shape) {
            (ShapeRule::Polygon { lettered: true, .. }, Shape::Polygon(corners)) => letters(corners),
            _ => Vec::new(),
        };
        Ok(shapes.into_iter().map(|shape| (shape, None)).chain([(shape, label)]).chain(letters).collect())
    }

    fn default_label(self, label: DefaultLabel<'_>, shape: &Shape, env: &mut Env) -> Outcome<Option<Text>> {
        let (start, sweep) = if let Shape::Angle { start, sweep, .. } = *shape { (start, sweep) } else { (0.0, 0.0) };
        Ok(match label {
            DefaultLabel::None => None,
            // The marks of an `each` would all have the same symbol.
            DefaultLabel::Vector(_) | DefaultLabel::Point(_) if self.each.is_some() => None,
            DefaultLabel::Vector(vector) => Some(self.arrow_label(vector, env)?),
            DefaultLabel::Point(at) => Some(Text::maths(self.tex(false).of_points().of(at))),
            // An angle that goes clockwise from north is a bearing.
            DefaultLabel::AngleBetween { way: WayRound::Clockwise, .. }
                if self.notation.bearings && start == FRAC_PI_2 =>
            {
                let bearing = self.notation.bearing_literal(&Value::Angle(sweep.abs().to_degrees()));
                bearing.map(|bearing| Text::maths(self.tex(false).of(&bearing)))
            }
            DefaultLabel::AngleBetween { .. } => self.measure(&Value::Angle(sweep.abs().to_degrees())),
            DefaultLabel::SignedAngle(_) => self.measure(&Value::Angle(sweep.to_degrees())),
            DefaultLabel::Length(_) => {
                let Some(length) = label.size() else { return Ok(None) };
                let tex = self.notation.literal(&env.eval(&length)?, false).map(|literal| self.tex(false).of(&literal));
                tex.map(|tex| Text::maths(self.with_unit(Maths { tex, room: None }, &length).tex))
            }
        })
    }

    /// The vector's symbol, and then its length if it has a unit.
    fn arrow_label(self, vector: &Expr, env: &mut Env) -> Outcome<Text> {
        let symbol = Text::maths(self.tex(false).of(vector));
        // A vector that is written out with its unit is its own label.
        let is_written_out = vector.unit.is_typed() && vector.names().is_empty();
        let unit = vector.unit.shown().filter(|_| !self.hides_sizes && !is_written_out);
        let Some(length) = unit.and_then(|_| Expr::from_formula("length(v)", &[("v", vector)])) else {
            return Ok(symbol);
        };
        let size = self.write_whole(&LiveText(vec![Part::Live(length, Face::default())]), env)?;
        Ok(symbol.then(Text::words(" (")).then(size).then(Text::words(")")))
    }

    /// An angle as a label.
    fn measure(self, size: &Value) -> Option<Text> {
        Some(Text::maths(self.tex(false).of(&self.notation.literal(size, false)?)))
    }

    fn handles(self, anchors: &Anchors, viewpoint: Option<Viewpoint>, env: &Env) -> Vec<Handle> {
        let mut handles = Vec::new();
        for variable in &self.scene.variables {
            let shown = variable.is_visible(self.stage) && !variable.is_typed;
            let (true, ValueSource::Input(control, _), Ok(value)) = (shown, &variable.source, env.get(&variable.name))
            else {
                continue;
            };
            let (anchor, on_tail) = anchors.get(&variable.name).copied().unwrap_or_default();
            let input = &variable.name;
            let ink = self.scene.ink(&variable.name);
            let placed_by_click = **input == *ANSWER;
            let flat = |corner, value, drag_rule| Handle {
                input: input.clone(),
                corner,
                value,
                anchor: anchor.floor(),
                on_tail,
                scale: self.scene.scale_of(variable),
                placed_by_click,
                drag_rule,
                ink,
                grip: Grip::Flat,
                track: None,
                axes: FLAT_AXES,
            };
            let handle = |corner, value, drag_rule| match viewpoint {
                Some(viewpoint) => flat(corner, value, drag_rule).on_floor(anchor, viewpoint),
                None => flat(corner, value, drag_rule),
            };
            match *control {
                Control::DragInSpace { step, within }
                    if let (Ok(vector), Some(viewpoint)) = (value.vector3(), viewpoint) =>
                {
                    let constraint = within.map_or(Constraint::Free, |within| {
                        Constraint::Within(Bounds::new(within.min.floor(), within.max.floor()))
                    });
                    handles.extend(
                        flat(None, vector.floor(), DragRule { constraint, step }).in_space(vector, anchor, viewpoint),
                    );
                }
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

/// Evaluates a mark's `opacity`, which is kept from 0 to 1, and its text's `size`, which must be positive.
fn opacity_and_text_size(rule: &MarkRule, env: &mut Env) -> Outcome<(f64, Option<f64>)> {
    let opacity = rule
        .opacity
        .as_ref()
        .map_or(Ok(1.0), |opacity| env.without_scales(|env| number(opacity, env)))?
        .clamp(0.0, 1.0);
    match rule.text_size.as_ref().map(|size| number(size, env)).transpose()? {
        Some(size) if size <= 0.0 && opacity > 0.0 => Err(Message::TextSizeNotPositive.into()),
        size => Ok((opacity, size)),
    }
}

fn put_on_mark(handle: &mut Handle, mark: &Mark) {
    let (anchor, end) = match mark.shape {
        Shape::Arrow { from, to } => (from, to),
        Shape::Point(at) => (Vec2::ZERO, at),
        _ => return,
    };
    *handle = Handle { anchor, value: (end - anchor) * handle.scale, on_tail: false, ink: mark.ink, ..handle.clone() };
}

/// Evaluates a statement's shapes and projects them. Also gives the points in space that the first stands for.
fn seen_shapes(
    shape_rule: &ShapeRule,
    view: Bounds,
    viewpoint: Option<Viewpoint>,
    time: Times,
    env: &mut Env,
) -> Outcome<(Vec<Shape>, Vec<Vec3>)> {
    let shapes = shapes(shape_rule, view, time, env)?;
    let in_space = shapes.first().filter(|_| viewpoint.is_some()).map(Shape::points_in_space).unwrap_or_default();
    Ok((shapes.into_iter().map(|shape| shape.seen_from(viewpoint)).collect(), in_space))
}

fn anchor<'a>(shape_rule: &'a ShapeRule, env: &mut Env) -> Option<(&'a Name, (Vec3, bool))> {
    let (vector, anchor, to) = match shape_rule {
        ShapeRule::Arrow { vector, anchor, to } => (vector, anchor.as_ref(), *to),
        ShapeRule::Line { line_rule: LineRule::Along(point, vector), .. } => (vector, Some(point), false),
        _ => return None,
    };
    Some((vector.name()?, (point_or_origin(anchor, env).ok()?.xyz(), to)))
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
