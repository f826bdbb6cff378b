//! Chooses a scale for each kind of quantity that a figure draws, once, when the lesson is read.

mod samples;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::Arc;

use super::{Budget, repeat};
use crate::expr::{Each, Expr, Type, Value};
use crate::figure::{Bounds, Bounds3, Shape};
use crate::lesson::answer::Answer;
use crate::lesson::model::{Scene, Stage, ValueSource, Visibility};
use crate::lesson::{AnswerMethod, Control, Question, StepSequence};
use crate::units::{Scale, ScaleSource, Unit};
pub(super) use samples::Sample;

/// The longest arrow takes up to this share of the view's shorter side, in a figure with no lengths and in one with some.
const REACH_ALONE: f64 = 0.5;
const REACH_AMONG_LENGTHS: f64 = 0.4;
/// In a long and narrow view, the longest arrow may take this share of the longer side.
const REACH_ALONG: f64 = 0.2;
/// A square stands for 1 unit if the longest arrow then has at least this share of its room.
const LEAST_AT_ONE: f64 = 0.25;
/// Room is left for a slider to make an arrow up to this many times as long as it opens.
const MOST_GROWTH: f64 = 2.0;
/// A scale is made larger by up to this many round numbers, to keep arrows inside a view that is stated.
const MOST_ENLARGEMENTS: usize = 2;

impl Question {
    /// Chooses the scales of the question's figure, which are the same for every seed.
    pub(super) fn fit_scales(&mut self, budget: &mut Budget) {
        let steps = 0..self.pages.steps.len();
        let samples = if self.pages.draws_typed_units(&steps) { self.samples(budget) } else { Vec::new() };
        self.pages.fit_scales(steps, &samples, false, budget);
        let scene = &self.pages.scenes[self.pages.steps[0].scene];
        self.answer.follow_scale(scene);
    }
}

impl Answer {
    fn follow_scale(&mut self, scene: &Scene) {
        if self.method.diagram().is_none() {
            self.scale = self.value.scale(&scene.scales);
        }
        if self.has_usual_step && self.value.unit.is_typed() {
            self.method = AnswerMethod::Drawn(Scale::handle_step(self.scale));
        }
    }
}

/// The answer to a stage's prediction, if it is one that is drawn.
pub(super) fn drawn_answer(stage: &Stage) -> Option<&Expr> {
    stage.prediction.as_ref().map(|it| &it.answer).filter(|it| it.method.is_drawn()).map(|it| &it.value)
}

impl StepSequence {
    /// Whether the figure of these steps draws a quantity whose unit is typed in a formula.
    pub(super) fn draws_typed_units(&self, steps: &Range<usize>) -> bool {
        self.quantities(steps).iter().any(|quantity| quantity.unit.is_typed())
    }

    /// Gives the figure of these steps its scales, and then brings all that depends on them into line.
    pub(super) fn fit_scales(&mut self, steps: Range<usize>, samples: &[Sample], is_board: bool, budget: &mut Budget) {
        let scene = self.steps[steps.start].scene;
        // With only `unit` clauses, a square is 1 of the first unit that is drawn, whichever was declared first.
        for unit in self.drawn_units(&steps, Unit::is_real) {
            if !unit.is_typed() && !self.scenes[scene].scales.is_stated(&unit) {
                Arc::make_mut(&mut self.scenes[scene].scales).set(&unit, 1.0, ScaleSource::Usual);
            }
        }
        let mut arrow_units: Vec<Unit> = Vec::new();
        for unit in self.drawn_units(&steps, Unit::is_typed) {
            let frames =
                |stage: &Stage| [&stage.view_unit, &stage.crop_unit].iter().any(|it| it.ratio_to(&unit).is_some());
            if self.scenes[scene].scales.is_stated(&unit) {
                continue;
            } else if (unit.kind().is_a_length() && !(is_board && self.scenes[scene].has_only_arrows_of(&unit)))
                || self.stages(&steps).any(frames)
            {
                self.choose(scene, &unit, 1.0);
            } else {
                // The figure is first measured with these arrows shrunk to nothing.
                self.choose(scene, &unit, f64::INFINITY);
                arrow_units.push(unit);
            }
        }
        self.convert_frames(&steps);
        if !arrow_units.is_empty() {
            let rooms = self.rooms(&steps, samples, is_board, budget);
            let amounts: Vec<f64> =
                arrow_units.iter().map(|unit| self.amount_for(unit, samples, &rooms, budget)).collect();
            arrow_units.iter().zip(amounts).for_each(|(unit, amount)| self.choose(scene, unit, amount));
            for unit in arrow_units.iter().filter(|_| !is_board) {
                self.keep_in_stated_view(scene, unit, samples, budget);
            }
        }
        let scene = &mut self.scenes[scene];
        scene.fit_handle_steps();
        let stages = self.steps[steps].iter_mut().flat_map(|step| &mut step.stages);
        stages.filter_map(|stage| stage.prediction.as_mut()).for_each(|it| it.answer.follow_scale(scene));
    }

    fn choose(&mut self, scene: usize, unit: &Unit, amount: f64) {
        Arc::make_mut(&mut self.scenes[scene].scales).set(unit, amount, ScaleSource::Chosen);
    }

    fn stages(&self, steps: &Range<usize>) -> impl Iterator<Item = &Stage> {
        self.steps[steps.clone()].iter().flat_map(|step| &step.stages)
    }

    /// All that the figure of these steps draws to scale.
    fn quantities(&self, steps: &Range<usize>) -> Vec<&Expr> {
        let scene = &self.scenes[self.steps[steps.start].scene];
        let marks = scene.marks.iter().flat_map(|mark| mark.shape_rule.quantities());
        let sizes = scene.marks.iter().filter_map(|mark| mark.text_size.as_ref());
        let answers = self.stages(steps).filter_map(drawn_answer);
        marks.chain(sizes).chain(answers).filter(|quantity| quantity.unit.is_shown()).collect()
    }

    /// A unit that `counts` for each kind: that of the view, or else of the first place, or else of the first size.
    fn drawn_units(&self, steps: &Range<usize>, counts: fn(&Unit) -> bool) -> Vec<Unit> {
        let mut quantities = self.quantities(steps);
        quantities.sort_by_key(|quantity| quantity.ty == Type::NUMBER);
        let frames = self.stages(steps).flat_map(|stage| [&stage.view_unit, &stage.crop_unit]);
        let mut units: Vec<Unit> = Vec::new();
        for unit in frames.chain(quantities.iter().map(|quantity| &quantity.unit)).filter(|unit| counts(unit)) {
            if units.iter().all(|known| known.ratio_to(unit).is_none()) {
                units.push(unit.clone());
            }
        }
        units
    }

    /// Converts each view and crop that is written with a unit to squares.
    fn convert_frames(&mut self, steps: &Range<usize>) {
        let scales = &self.scenes[self.steps[steps.start].scene].scales;
        let divided = |bounds: Bounds, scale: f64| Bounds::new(bounds.min / scale, bounds.max / scale);
        for stage in self.steps[steps.clone()].iter_mut().flat_map(|step| &mut step.stages) {
            let scale = scales.of(&stage.view_unit);
            stage.view = divided(stage.view, scale);
            if let Some(space) = &mut stage.space {
                space.bounds = Bounds3::new(space.bounds.min / scale, space.bounds.max / scale);
            }
            stage.crop = stage.crop.map(|crop| divided(crop, scales.of(&stage.crop_unit)));
        }
    }

    /// How many squares long an arrow may be in each sample, going by the view that the figure's other marks need.
    fn rooms(&self, steps: &Range<usize>, samples: &[Sample], is_board: bool, budget: &mut Budget) -> Vec<f64> {
        let has_lengths = self.quantities(steps).iter().any(|quantity| quantity.unit.kind().is_a_length());
        let is_fitted = |sample: &&Sample| is_board || !sample.stage(self).is_view_stated;
        let to_fit: Vec<&Sample> = samples.iter().filter(is_fitted).collect();
        let fitted = self.view_of_samples(&to_fit, budget);
        let room = |sample: &Sample| {
            let own = sample.stage(self).view;
            let view = match fitted.filter(|_| is_fitted(&sample)) {
                Some(fitted) if has_lengths && !is_board => fitted,
                Some(fitted) if fitted.size().largest() > own.size().largest() => fitted,
                _ => own,
            };
            let size = view.size();
            let share = if has_lengths { REACH_AMONG_LENGTHS } else { REACH_ALONE };
            (share * size.x.min(size.y)).max(REACH_ALONG * size.largest())
        };
        samples.iter().map(room).collect()
    }

    /// The smallest round scale at which each quantity of a unit's kind fits in its room.
    fn amount_for(&self, unit: &Unit, samples: &[Sample], rooms: &[f64], budget: &mut Budget) -> f64 {
        let (mut usual, mut extreme) = (0.0_f64, 0.0_f64);
        for (sample, room) in samples.iter().zip(rooms) {
            if budget.is_left() {
                let least = if sample.is_extreme { &mut extreme } else { &mut usual };
                *least = least.max(self.largest_of_kind(unit, sample, budget) / room);
            }
        }
        let least = if usual > 0.0 { extreme.clamp(usual, MOST_GROWTH * usual) } else { extreme };
        if least == 0.0 || (LEAST_AT_ONE..=1.0).contains(&least) {
            return 1.0;
        }
        Scale::round_amounts().find(|&amount| amount >= least * (1.0 - 1e-9)).unwrap_or(1e12)
    }

    /// The size in this `unit` of the largest quantity of its kind that a sample draws, or would if a condition held.
    fn largest_of_kind(&self, unit: &Unit, sample: &Sample, budget: &mut Budget) -> f64 {
        let (scene, stage) = (&self.scenes[self.steps[sample.step].scene], sample.stage(self));
        let marks = scene.marks.iter().filter(|mark| mark.visibility_at(stage.index) != Visibility::Hidden);
        let drawn = marks.flat_map(|mark| mark.shape_rule.quantities().into_iter().map(|it| (&mark.each, it)));
        let alone: &Option<Each> = &None;
        let env = &mut self.values(sample.step, &sample.inputs);
        let mut largest = 0.0_f64;
        for (each, quantity) in drawn.chain(drawn_answer(stage).map(|answer| (alone, answer))) {
            let Some(ratio) = quantity.unit.ratio_to(unit) else { continue };
            // The figure says why a quantity has no value.
            let _ = repeat(each, env, |env| {
                largest = largest.max(env.eval(quantity).map_or(0.0, |value| ratio.apply(size(&value))));
                Ok(())
            });
        }
        budget.spend(env.spent());
        largest
    }

    /// Makes a scale a little larger, if arrows that start inside a stated view would otherwise end outside it.
    fn keep_in_stated_view(&mut self, scene: usize, unit: &Unit, samples: &[Sample], budget: &mut Budget) {
        let is_checked = |sample: &&Sample| {
            let stage = sample.stage(self);
            stage.is_view_stated && stage.space.is_none() && !sample.is_extreme && sample.inputs.time == 0.0
        };
        let samples: Vec<&Sample> = samples.iter().filter(is_checked).collect();
        let first = self.scenes[scene].scales.of(unit);
        for amount in Scale::round_amounts().skip_while(|&amount| amount < first).take(1 + MOST_ENLARGEMENTS) {
            self.choose(scene, unit, amount);
            if !samples.iter().any(|sample| budget.is_left() && self.has_a_stray_arrow(unit, sample, budget)) {
                return;
            }
        }
        self.choose(scene, unit, first);
    }

    fn has_a_stray_arrow(&self, unit: &Unit, sample: &Sample, budget: &mut Budget) -> bool {
        let rules = &self.scenes[self.steps[sample.step].scene].marks;
        let figure = sample.figure(self, budget);
        figure.marks.iter().any(|mark| {
            let Shape::Arrow { from, to } = mark.shape else { return false };
            let is_of_kind = rules[mark.id.0].shape_rule.quantities().iter().any(|it| it.unit.ratio_to(unit).is_some());
            is_of_kind && figure.view.contains(from) != figure.view.contains(to)
        })
    }
}

impl Scene {
    /// Whether the names of a unit's kind include an arrow, and no point, polygon or ball.
    fn has_only_arrows_of(&self, unit: &Unit) -> bool {
        let of_kind = self.variables.iter().filter(|it| it.ty != Type::NUMBER && it.unit.ratio_to(unit).is_some());
        let mut of_kind = of_kind.peekable();
        of_kind.peek().is_some() && of_kind.all(|it| it.ty.is_vector() && !it.point)
    }

    /// Gives each handle that has a real unit and states no step one of about half a square.
    fn fit_handle_steps(&mut self) {
        for name in &self.unstepped_inputs {
            let Some(variable) = self.by_name.get(name).map(|&index| &mut self.variables[index]) else { continue };
            let ValueSource::Input(control, _) = &mut variable.source else { continue };
            let has_a_fitted_scale = variable.unit.is_real() && !self.scales.is_stated(&variable.unit);
            let step = match control {
                _ if !variable.unit.is_typed() && !has_a_fitted_scale => continue,
                Control::Drag(drag_rule) | Control::Corners { drag_rule, .. } => &mut drag_rule.step,
                Control::DragInSpace { step, .. } => step,
                _ => continue,
            };
            *step = Scale::handle_step(self.scales.of_name(name, &variable.unit));
        }
    }
}

/// How far a number, a vector, or the furthest of some vectors is from zero.
fn size(value: &Value) -> f64 {
    match value {
        Value::Number(number) => number.abs(),
        Value::Vector(vector) if vector.is_flat() => vector.length(),
        // A figure in space has a box, which has room for a long arrow along its diagonal.
        Value::Vector(vector) => vector.largest(),
        Value::Segment(segment) => segment.start.length().max(segment.end.length()),
        Value::List(items) => items.iter().map(size).fold(0.0, f64::max),
        _ => 0.0,
    }
}
