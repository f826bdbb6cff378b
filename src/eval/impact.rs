//! Finding a step's impacts, and explaining the one that the time has stopped at.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::{Evaluation, Inputs, holds, repeat};
use crate::expr::{Env, Expr, Notation, Value, why_ball_stopped, without_rounding_error};
use crate::figure::{KeyEntry, Mark, Shape};
use crate::geometry::Vec2;
use crate::lesson::mark_rule::ShapeRule;
use crate::lesson::model::{Scene, Visibility};
use crate::lesson::{Lesson, StepSequence};
use crate::locale::{Locale, Message};
use crate::motion::{Ball, Impact, goes_into_wall};
use crate::text::Text;
use crate::units::Unit;

// The steps of `impact.md`.
const WALL_STEP: usize = 0;
const COLLISION_STEP: usize = 1;
const RULE_STEP: usize = 2;

/// The inputs of `impact.md` that are velocities.
const VELOCITIES: [&str; 4] = ["v", "u1", "u2", "r"];

/// A language, and the unit of the velocities if they have one.
type Variant = (usize, Option<String>);

/// The explanations that have been needed so far.
static EXPLANATIONS: Mutex<BTreeMap<Variant, Option<Arc<Lesson>>>> = Mutex::new(BTreeMap::new());

/// An impact of one of a figure's balls.
pub(super) struct DrawnImpact {
    impact: Impact,
    /// The ball's unit of length, and how much of it one square stands for.
    unit: Unit,
    scale: f64,
}

/// An explanation is itself a lesson, whose inputs are set from the impact.
fn explanation(locale: Locale, speed_unit: Option<String>) -> Option<Arc<Lesson>> {
    let read = |(_, speed_unit): &Variant| {
        let subscript = format!(r"\text{{{}}}", locale.say(Message::Arriving));
        let with_unit = |line: &str| match speed_unit {
            Some(unit) if VELOCITIES.iter().any(|name| line.starts_with(&format!("drag {name} "))) => {
                format!("{line} unit \"{unit}\"\n")
            }
            _ => format!("{line}\n"),
        };
        let source: String =
            include_str!("impact.md").replace(r"\text{in}", &subscript).lines().map(with_unit).collect();
        let mut lesson = Lesson::parse("impact", &source).ok()?;
        lesson.sequence.scenes.iter_mut().for_each(|scene| scene.explains_an_impact = true);
        Some(Arc::new(lesson))
    };
    let mut known = EXPLANATIONS.lock().unwrap_or_else(PoisonError::into_inner);
    known.entry((locale as usize, speed_unit)).or_insert_with_key(read).clone()
}

impl Scene {
    /// Visits the balls that a step draws, for as long as the count of operations allows. `visit` looks near `time`.
    pub fn visit_balls(&self, stage: usize, time: f64, env: &mut Env, mut visit: impl FnMut(&Ball)) {
        self.visit_balls_and_formulas(stage, time, env, |ball, _| visit(ball));
    }

    /// The impact that one of a stage's balls has at this time.
    pub(super) fn impact_at(&self, stage: usize, time: f64, env: &mut Env) -> Option<DrawnImpact> {
        let mut found = None;
        self.visit_balls_and_formulas(stage, time, env, |ball, formula| {
            let drawn = |impact| DrawnImpact { impact, unit: formula.unit.clone(), scale: formula.scale(&self.scales) };
            found = found.take().or_else(|| ball.impact_at(time).map(drawn));
        });
        found
    }

    fn visit_balls_and_formulas(&self, stage: usize, time: f64, env: &mut Env, mut visit: impl FnMut(&Ball, &Expr)) {
        for rule in self.marks.iter().filter(|rule| rule.visibility_at(stage) != Visibility::Hidden) {
            let ShapeRule::Ball(formula) = &rule.shape_rule else { continue };
            // The figure says why a ball is missing.
            let _ = repeat(&rule.each, env, |env| {
                if let (true, Value::Ball(ball)) = (holds(&rule.when, env), env.eval(formula)?) {
                    env.spend_on(&ball, time)?;
                    visit(&ball, formula);
                }
                Ok(())
            });
        }
    }

    /// The note that says why a rule has stopped one of the balls that a step draws, if one has by this time.
    pub(super) fn stopped_ball_note(&self, stage: usize, time: f64, env: &mut Env, locale: Locale) -> Option<Text> {
        let mut note = None;
        if env.has_a_bounce_rule() {
            self.visit_balls(stage, time, env, |ball| {
                note = note.take().or_else(|| why_ball_stopped(ball, time, locale));
            });
        }
        note.map(Text::words)
    }
}

impl StepSequence {
    /// The time of the nearest impact after the present, up to `limit`, or else before the present.
    pub fn impact(&self, step: usize, inputs: &Inputs, limit: Option<f64>) -> Option<f64> {
        let scene = &self.scenes[self.steps[step].scene];
        let mut nearest = None::<f64>;
        scene.visit_balls(self.steps[step].stage(inputs).index, inputs.time, &mut self.values(step, inputs), |ball| {
            let impact = match limit {
                Some(limit) => ball.impact_after(inputs.time, nearest.unwrap_or(limit)),
                None => ball.impact_before(inputs.time).filter(|impact| nearest.is_none_or(|time| impact.time > time)),
            };
            nearest = impact.map(|impact| impact.time).or(nearest);
        });
        nearest.map(|time| without_rounding_error(time, 0.0))
    }
}

impl Evaluation {
    /// Adds the velocities, the normal and the working of an impact. `revealed` counts the step's own answers too.
    pub(super) fn explain(&mut self, drawn: &DrawnImpact, notation: Notation, revealed: Option<usize>) {
        let DrawnImpact { impact, ref unit, scale } = *drawn;
        let speed_unit =
            Some(unit).filter(|unit| unit.is_real() && unit.is_shown()).map(|it| it.times(&Unit::of_the_clock(), -1));
        let Some(lesson) = explanation(notation.locale, speed_unit.as_ref().map(Unit::to_string)) else { return };
        let revealed = revealed.map(|revealed| revealed.saturating_sub(self.workings.len()));
        let view = self.figure.view.size();
        let vector = |v: Vec2| Value::from(v.map(|c| without_rounding_error(c, v.largest())));
        let other_velocity = impact.other_ball.map(|other| other.arriving).or(impact.rule_result);
        let speed = impact.arriving.length().max(other_velocity.map_or(0.0, Vec2::length));
        // If the figure has a key to its speeds, these arrows must agree with it.
        let in_key = |entry: &KeyEntry| Some(entry.unit.ratio_to(speed_unit.as_ref()?)?.apply(entry.amount));
        let speed_of_a_square = self.figure.key.entries.iter().find_map(in_key);
        let squares = speed_of_a_square.map_or(0.28 * view.x.min(view.y).max(0.8 * view.y) / speed, f64::recip);
        let mut values = vec![("e", Value::Number(impact.bounce)), ("k", Value::Number(squares * scale))];
        values.extend(match impact.other_ball {
            None => vec![
                ("C", Value::from(impact.position)),
                ("v", vector(impact.arriving)),
                ("normal", vector(impact.normal)),
            ],
            Some(other) => vec![
                ("A", vector(impact.position)),
                ("B", vector(other.position)),
                ("u1", vector(impact.arriving)),
                ("u2", vector(other.arriving)),
                ("m1", Value::Number(other.masses[0])),
                ("m2", Value::Number(other.masses[1])),
            ],
        });
        // A rule's impact shows only its result, as any formula could differ from the rule or give its answer away.
        values.extend(impact.rule_result.map(|result| ("r", vector(result))));
        let step = match impact {
            Impact { rule_result: Some(_), .. } => RULE_STEP,
            Impact { other_ball: Some(_), .. } => COLLISION_STEP,
            _ => WALL_STEP,
        };
        let inputs = Inputs {
            values: values.into_iter().map(|(name, value)| (name.into(), value)).collect(),
            ..Inputs::default()
        };
        let explanation =
            lesson.evaluate_at(step, &inputs, Notation { shows_exact: false, ..notation }, true, revealed);
        let marks = explanation.figure.marks.into_iter().map(|mark| match mark.shape {
            Shape::Arrow { from, to } => Mark { shape: Shape::Arrow { from: from / scale, to: to / scale }, ..mark },
            _ => mark,
        });
        self.figure.add_flat_marks(marks.map(|mark| Mark { id: (usize::MAX - mark.id.0, 0), is_new: false, ..mark }));
        self.workings.extend(explanation.workings);
        let said = match impact {
            Impact { other_ball: Some(_), alone: true, .. } => Message::Collision,
            Impact { alone: false, .. } if impact.other_ball.is_some() => Message::DoubleCollision,
            Impact { alone: false, .. } => Message::DoubleImpact,
            Impact { rule_result: Some(result), arriving, normal, .. } if goes_into_wall(arriving, result, normal) => {
                Message::ImpactIntoWall
            }
            Impact { rule_result: Some(_), dropped: true, .. } => Message::LandingByRule,
            Impact { rule_result: Some(_), .. } => Message::ImpactByRule,
            Impact { dropped: true, .. } => Message::Landing,
            _ => Message::Impact,
        };
        if let Some(last) = self.workings.last_mut() {
            last.note = Some(Text::words(notation.locale.say(said)));
        }
    }
}
