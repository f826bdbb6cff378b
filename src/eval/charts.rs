//! A step's `chart` and `plot` statements to curves.

use std::collections::HashSet;
use std::sync::{Arc, PoisonError};

use super::live_text::StepWriter;
use super::{Control, holds};
use crate::expr::{Env, Expr, Name, Type, Value};
use crate::figure::{Bounds, Chart, CursorInput, Curve};
use crate::geometry::Vec2;
use crate::lesson::chart_cache::{SampledFor, Samples};
use crate::lesson::model::{ChartRule, Plot, ValueSource, Variable};
use crate::locale::Message;
use crate::text::Text;
use crate::units::Unit;

/// A curve is worked out at this many even places, and on both sides of up to this many impacts.
const SAMPLES: u32 = 240;
const IMPACTS: usize = 100;

impl StepWriter<'_> {
    /// `duration` is how long the step plays for.
    pub fn chart(self, rule: &ChartRule, duration: f64, env: &mut Env) -> Option<Chart> {
        let across = self.scene.variable(&rule.across)?;
        let now = env.get(&across.name).unwrap_or(Value::Number(0.0).cast(across.ty));
        let degrees = across.ty == Type::ANGLE && !self.notation.radians;
        let unit = if across.ty == Type::ANGLE && !degrees { 1_f64.to_radians() } else { 1.0 };
        let (range, cursor_input) = match across.source {
            ValueSource::Clock(_) => ([0.0, duration.max(0.01)], Some(CursorInput::Time)),
            ValueSource::Input(Control::Slider { min, max, .. }, _) => {
                ([min, max], Some(CursorInput::Slider(across.name.clone(), 1.0 / unit)))
            }
            _ => ([0.0, 1.0], None),
        };
        let range = rule.range.unwrap_or(range);
        let plots: Vec<&Plot> = rule.plots.iter().filter(|plot| holds(&plot.when, env)).collect();
        let places = self.places(range, matches!(cursor_input, Some(CursorInput::Time)), &plots, env);
        let values = self.scene.known(self.stage).map(|variable| env.get(&variable.name)).collect();
        let rules = env.rule_versions().to_vec();
        let (history, work) = (env.history.as_ref().map(|history| history.revision()), env.spent() - env.loop_work);
        let sampled_for = SampledFor { values, rules, history, places, radians: self.notation.radians, work };
        let mut latest = rule.latest.lock().unwrap_or_else(PoisonError::into_inner);
        latest.take_if(|samples| samples.sampled_for != sampled_for);
        let samples = latest.get_or_insert_with(|| {
            let mut env = env.clone();
            let lines = self.sample(across, &now, &sampled_for.places, unit, &plots, &mut env);
            Samples { sampled_for, lines: lines.into_iter().map(Arc::from).collect(), count: env.count() }
        });
        env.catch_up(samples.count);
        let lines = samples.lines.clone();
        drop(latest);
        let mut curves: Vec<Curve> = plots.iter().zip(lines).map(|(plot, line)| self.curve(plot, line, env)).collect();
        let heights = curves.iter().flat_map(|curve| curve.pieces.iter().flatten()).map(|p| p.y.clamp(-1e12, 1e12));
        let [low, high] =
            rule.showing.unwrap_or_else(|| heights.fold([0.0, 0.0], |[low, high], y| [y.min(low), y.max(high)]));
        // The axes are fitted to a hidden curve too, so that they hold still when it is revealed.
        for (curve, _) in curves.iter_mut().zip(&plots).filter(|(_, plot)| self.covers(&plot.height)) {
            curve.pieces = Arc::from([]);
            curve.now = None;
        }
        let name = match &cursor_input {
            Some(CursorInput::Time) => Text::words(self.notation.locale.say(Message::TimeAxis)),
            _ if across.ty == Type::ANGLE => self.symbol(&across.name).then(Text::words(format!(
                " {}",
                self.notation.locale.say(if degrees { Message::InDegreesAxis } else { Message::InRadiansAxis })
            ))),
            _ => named_with(self.symbol(&across.name), Some(&across.unit).filter(|unit| unit.is_shown())),
        };
        let unnamed_unit =
            Some(&rule.unit).filter(|&unit| unit.is_typed() && rule.unit_in_title.as_ref() != Some(unit));
        let high = if high - low < 1e-6 { low + 1.0 } else { high };
        let bounds = Bounds::new(Vec2::new(range[0] * unit, low), Vec2::new(range[1] * unit, high));
        Some(Chart {
            notation: self.notation,
            title: named_with(self.write(&rule.title, env), unnamed_unit),
            across: name,
            degrees,
            bounds,
            cursor: now.amount().ok()? * unit,
            cursor_input,
            curves,
        })
    }

    /// Where to sample, in order. A velocity jumps at an impact, so each has a place just before it too.
    fn places(self, [from, to]: [f64; 2], timed: bool, plots: &[&Plot], env: &mut Env) -> Vec<f64> {
        let mut places: Vec<f64> =
            (0..=SAMPLES).map(|i| from + (to - from) * f64::from(i) / f64::from(SAMPLES)).collect();
        if timed && !plots.is_empty() {
            let most = places.len() + 2 * IMPACTS;
            self.scene.visit_balls(self.stage, from, env, |ball| {
                let mut since = from;
                while places.len() < most
                    && let Some(impact) = ball.impact_after(since, to)
                {
                    places.extend([impact.time * (1.0 - 1e-9), impact.time]);
                    since = impact.time;
                }
            });
            places.sort_by(f64::total_cmp);
        }
        places
    }

    /// Each plot's stretches. Only the names that lie between `across` and a plot are worked out again.
    fn sample(
        self,
        across: &Variable,
        now: &Value,
        places: &[f64],
        unit: f64,
        plots: &[&Plot],
        env: &mut Env,
    ) -> Vec<Vec<Vec<Vec2>>> {
        let mut changing = HashSet::from([&across.name]);
        let history = env.history.clone().filter(|_| matches!(across.source, ValueSource::Clock(_)));
        // A recording may change an input too.
        let is_played = |variable: &&Variable| history.is_some() && !matches!(variable.source, ValueSource::Formula(_));
        changing.extend(self.scene.known(self.stage).filter(is_played).map(|variable| &variable.name));
        let mut between: Vec<(&Variable, &Expr)> = Vec::new();
        for variable in self.scene.known(self.stage).filter(|variable| variable.name != across.name) {
            if let ValueSource::Formula(formula) = &variable.source
                && formula.names().iter().any(|name| changing.contains(name))
            {
                changing.insert(&variable.name);
                between.push((variable, formula));
            }
        }
        let mut wanted: HashSet<Name> = plots.iter().flat_map(|plot| plot.height.names()).collect();
        for (variable, formula) in between.iter().rev() {
            if wanted.contains(&variable.name) {
                wanted.extend(formula.names());
            }
        }
        between.retain(|(variable, _)| wanted.contains(&variable.name));
        let mut lines = vec![vec![Vec::new()]; plots.len()];
        for &place in places {
            env.define_input(&across.name, now.with_amount(place));
            history.iter().for_each(|history| history.define_at(place, env));
            for (variable, formula) in &between {
                let outcome = env.eval(formula);
                env.define(&variable.name, outcome);
            }
            for (plot, line) in plots.iter().zip(&mut lines) {
                match (self.height(plot, env), line.last_mut()) {
                    (Some(height), Some(piece)) => piece.push(Vec2::new(place * unit, height)),
                    (_, Some(piece)) if piece.is_empty() => {}
                    _ => line.push(Vec::new()),
                }
            }
        }
        lines
    }

    fn height(self, plot: &Plot, env: &mut Env) -> Option<f64> {
        let value = env.eval(&plot.height).ok()?;
        if self.notation.radians { value.number().ok() } else { value.amount().ok() }
    }

    fn curve(self, plot: &Plot, pieces: Arc<[Vec<Vec2>]>, env: &mut Env) -> Curve {
        let now = self.height(plot, env);
        let name = plot
            .label
            .as_ref()
            .map_or_else(|| Text::maths(self.tex(false).of(&plot.height)), |label| self.write(label, env));
        let value = now.map(|now| self.notation.number(now, false));
        let value = value.map_or(self.notation.locale.say(Message::Undefined).into(), |n| {
            if n.exact { format!("= {}", self.notation.display(&n)) } else { self.notation.display(&n) }
        });
        let is_covered = self.covers(&plot.height);
        let value = if is_covered { "= ?".into() } else { value };
        let unit = Some(&plot.height.unit).filter(|unit| unit.is_shown() && now.is_some() && !is_covered);
        Curve {
            ink: self.colour_rule(&plot.colour_rule, env).unwrap_or_default(),
            dash: plot.dash,
            name: name.to_string(),
            legend: name
                .then(Text::words(format!(" {value}{}", unit.map(|unit| format!(" {unit}")).unwrap_or_default()))),
            pieces,
            now,
        }
    }
}

/// The name of an axis, with any unit in brackets after it.
fn named_with(name: Text, unit: Option<&Unit>) -> Text {
    unit.into_iter().fold(name, |name, unit| name.then(Text::words(format!(" ({unit})"))))
}
