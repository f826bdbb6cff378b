//! A scene's drawing statements to a figure.

use std::collections::HashMap;

use super::hidden::COVER;
use super::live_text::StepWriter;
use super::live_text::{LiveText, Part};
use super::shapes::{point_or_origin, shapes};
use super::{Control, holds, repeat};
use crate::expr::{Env, Expr, Limit, Name, Outcome, Undefined, Value, letter, name_tex};
use crate::figure::{Figure, Handle, Mark, Shape, Style};
use crate::geometry::{Vec2, edges};
use crate::lesson::ANSWER;
use crate::lesson::model::WayRound;
use crate::lesson::model::{LineRule, MarkRule, ShapeRule, Source, Stage, Visibility};
use crate::locale::Message;
use crate::text::Text;
use crate::text::{Face, Formula};
use std::f64::consts::FRAC_PI_2;

/// A figure has no more marks than this.
const MAX_MARKS: usize = 5_000;
/// A mark counts as this many operations.
const MARK: usize = 40;
/// For each dragged vector, the fixed end of its first arrow, and whether that is the tip.
type Anchors = HashMap<Name, (Vec2, bool)>;

impl StepWriter<'_> {
    /// `time` is the present, and the end of the step.
    pub fn figure(self, stage: &Stage, time: [f64; 2], env: &mut Env) -> Figure {
        let mut marks = Vec::new();
        let mut anchors = Anchors::new();
        let mut missing: Vec<(Undefined, Vec<&Name>)> = Vec::new();
        for (index, rule) in self.scene.marks.iter().enumerate() {
            let faint = match rule.visibility_at(self.stage) {
                Visibility::Hidden => continue,
                Visibility::Dimmed => true,
                Visibility::Shown => {
                    rule.style.faint
                        || matches!(rule.shape_rule, ShapeRule::Strobe { .. } | ShapeRule::Trail { whole: true, .. })
                }
            };
            let is_new =
                self.stage.checked_sub(1).is_none_or(|before| rule.visibility_at(before) == Visibility::Hidden);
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
                if let Some((name, anchor)) = env.to_scale(&self.scene.scales, |env| anchor(&rule.shape_rule, env)) {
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
                    marks.push(Mark { id, name: rule.name.clone(), shape, ink, style, label, is_new, presence: 1.0 });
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
            view: stage.view,
            notation: self.notation,
            y_down: stage.y_down.is_some() && holds(&stage.y_down, env),
            marks,
            // A drag could answer a prediction.
            handles: if stage.prediction.is_some() { Vec::new() } else { self.handles(&anchors, env) },
            charts: stage.charts.iter().filter_map(|chart| self.chart(chart, time[1], env)).collect(),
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

    fn shapes(self, rule: &MarkRule, time: [f64; 2], env: &mut Env) -> Outcome<Vec<(Shape, Option<Text>)>> {
        let mut shapes = env.to_scale(&self.scene.scales, |env| shapes(&rule.shape_rule, time, env))?;
        let Some(mut shape) = shapes.pop() else { return Ok(Vec::new()) };
        let has_secret_size = self.has_secret_size(&rule.shape_rule);
        if let (true, Shape::Angle { sweep, .. }) = (has_secret_size, &mut shape) {
            // The square of a right angle would tell its size, so it is drawn as an arc like any other.
            *sweep *= 1.0 - 1e-6;
        }
        let label = match (&rule.label, &rule.shape_rule, &shape) {
            (Some(label), ..) => Some(self.write_whole(label, env)?).filter(|text| !text.0.is_empty()),
            (None, ShapeRule::Arrow { vector, .. }, _) if rule.each.is_none() => Some(self.arrow_label(vector, env)?),
            (None, ShapeRule::Point(at), _) if rule.each.is_none() => {
                Some(Text::maths(self.tex(false).of_points().of(at)))
            }
            (None, ..) if has_secret_size => Some(Text::maths(COVER)),
            // An angle that goes clockwise from north is a bearing.
            (None, ShapeRule::Angle { way: WayRound::Clockwise, .. }, &Shape::Angle { start, sweep, .. })
                if self.notation.bearings && start == FRAC_PI_2 =>
            {
                let bearing = self.notation.bearing_literal(&Value::Angle(sweep.abs().to_degrees()));
                bearing.map(|bearing| Text::maths(self.tex(false).of(&bearing)))
            }
            (None, ShapeRule::AngleBy { .. }, Shape::Angle { sweep, .. }) => {
                self.measure(&Value::Angle(sweep.to_degrees()))
            }
            (None, _, Shape::Angle { sweep, .. }) => self.measure(&Value::Angle(sweep.abs().to_degrees())),
            (None, ShapeRule::Brace(_), _) => match size_of(&rule.shape_rule) {
                Some(length) => {
                    let length_text =
                        self.notation.literal(&env.eval(&length)?, false).map(|literal| self.tex(false).of(&literal));
                    length_text.map(|tex| Text::maths(self.with_unit(Formula { tex, room: None }, &length).tex))
                }
                None => None,
            },
            _ => None,
        };
        let letters = match (&rule.shape_rule, &shape) {
            (ShapeRule::Polygon { lettered: true, .. }, Shape::Polygon(corners)) => letters(corners),
            _ => Vec::new(),
        };
        Ok(shapes.into_iter().map(|shape| (shape, None)).chain([(shape, label)]).chain(letters).collect())
    }

    /// Its symbol, and then its size if it has a unit.
    fn arrow_label(self, vector: &Expr, env: &mut Env) -> Outcome<Text> {
        let symbol = Text::maths(self.tex(false).of(vector));
        let Some(length) = self.scene.unit_of(vector).and_then(|_| Expr::from_formula("length(v)", &[("v", vector)]))
        else {
            return Ok(symbol);
        };
        let size = self.write_whole(&LiveText(vec![Part::Live(length, Face::default())]), env)?;
        Ok(symbol.then(Text::words(" (")).then(size).then(Text::words(")")))
    }

    /// An angle as a label.
    fn measure(self, size: &Value) -> Option<Text> {
        Some(Text::maths(self.tex(false).of(&self.notation.literal(size, false)?)))
    }

    /// Whether the size that a mark would be labelled with is a hidden answer.
    fn has_secret_size(self, shape_rule: &ShapeRule) -> bool {
        self.hidden.is_some() && size_of(shape_rule).is_some_and(|size| self.covers(&size))
    }

    fn handles(self, anchors: &Anchors, env: &Env) -> Vec<Handle> {
        let mut handles = Vec::new();
        for quantity in &self.scene.quantities {
            let shown = quantity.is_visible(self.stage);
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
                scale: self.scene.scales.get(input).copied().unwrap_or(1.0),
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

/// The size that a mark is labelled with, if it has no label of its own.
fn size_of(shape_rule: &ShapeRule) -> Option<Expr> {
    match shape_rule {
        ShapeRule::Angle { from, to, .. } => Expr::from_formula("angle(a, b)", &[("a", from), ("b", to)]),
        ShapeRule::AngleBy { size, .. } => Some(size.clone()),
        ShapeRule::Brace(LineRule::Between(from, to)) => Expr::from_formula("length(b - a)", &[("a", from), ("b", to)]),
        ShapeRule::Brace(LineRule::Along(_, way)) => Expr::from_formula("length(a)", &[("a", way)]),
        ShapeRule::Brace(LineRule::Segment(segment)) => {
            Expr::from_formula("length(a.end - a.start)", &[("a", segment)])
        }
        _ => None,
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
