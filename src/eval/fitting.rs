//! What a lesson leaves unsaid about its figures: whether a step has one, its scales, and its view.

use super::Budget;
use super::scales::Sample;
use crate::diagnostic::Diagnostic;
use crate::figure::{Bounds, Bounds3, Figure, Handle, Space, Viewpoint};
use crate::geometry::{Vec2, Vec3};
use crate::lesson::mark_rule::MarkRule;
use crate::lesson::model::{Stage, Step, ValueSource, Variable, Visibility};
use crate::lesson::{Inputs, Lesson, StepSequence};

/// The usual view is kept for marks that are inside it and span at least this share of it.
const LEAST_SHARE: f64 = 1.0 / 12.0;
/// A fitted view leaves this share of the marks' size on each side, for labels and for dragging.
const MARGIN: f64 = 0.2;
/// A view leaves room for a slider to spread the marks up to this many times as wide and as high as they open.
const MOST_SPREAD: f64 = 2.0;
/// A view stays within a million.
const MAX_REACH: f64 = 5e5;

const USUAL_SPACE: Space = Space {
    bounds: Bounds3 { min: Vec3::new(-5.0, -5.0, -2.0), max: Vec3::new(5.0, 5.0, 5.0) },
    viewpoint: Viewpoint::USUAL,
};

impl Lesson {
    /// Reads a lesson and fits its figures, or returns every error in it in order.
    ///
    /// An ambiguity such as `cos(60)` is added to the lesson's `warnings`.
    pub fn parse(id: &str, source: &str) -> Result<Self, Vec<Diagnostic>> {
        let mut lesson = Self::read_unfitted(id, source)?;
        let (mut for_questions, mut for_scales) = (Budget::WHOLE, Budget::WHOLE);
        let mut first = 0;
        while first < lesson.steps.len() {
            let sequence = &mut lesson.sequence;
            let steps = sequence.steps_of_figure(first);
            first = steps.end;
            let has_units = sequence.draws_typed_units(&steps);
            let samples = sequence.samples(steps.clone().filter(|_| has_units), &mut for_scales);
            sequence.fit_scales(steps, &samples, lesson.board, &mut for_scales);
        }
        for question in lesson.questions.iter_mut().chain(lesson.examples.iter_mut().map(|it| &mut it.question)) {
            question.fit_scales(&mut for_scales);
            question.pages.fit_spaces();
            question.fit_view(&mut for_questions);
        }
        let sequence = &mut lesson.sequence;
        sequence.fit_spaces();
        for index in 0..sequence.steps.len() {
            sequence.steps[index].has_figure = lesson.board || sequence.shows_a_figure(&sequence.steps[index]);
        }
        // A board grows its own view.
        if !lesson.board {
            sequence.fit_views();
        }
        Ok(lesson)
    }
}

impl StepSequence {
    /// Gives each flat figure that states no view one that suits its marks.
    fn fit_views(&mut self) {
        let mut budget = Budget::BRIEF;
        let mut first = 0;
        while first < self.steps.len() {
            let steps = self.steps_of_figure(first);
            first = steps.end;
            let unstated = |step: usize| {
                let stages = self.steps[step].stages.iter().enumerate();
                stages
                    .filter(|(_, stage)| !stage.is_view_stated && stage.space.is_none())
                    .map(move |(stage, _)| (step, stage))
            };
            let places: Vec<(usize, usize)> =
                steps.clone().filter(|&step| self.steps[step].has_figure).flat_map(unstated).collect();
            // Nobody can tell the size of a figure in metres from its first moment, so it is tried as it plays.
            let view = if !places.is_empty() && self.draws_typed_units(&steps) {
                let samples = self.samples(steps, &mut budget);
                let is_placed = |sample: &&Sample| {
                    places.binary_search(&(sample.step, self.steps[sample.step].stage_number(&sample.inputs))).is_ok()
                };
                self.view_of_samples(&samples.iter().filter(is_placed).collect::<Vec<_>>(), &mut budget)
            } else {
                self.fitted_view(&places, &mut budget)
            };
            if let Some(view) = view {
                places.into_iter().for_each(|(step, stage)| self.steps[step].stages[stage].view = view);
            }
        }
    }

    /// Puts in space each stage that shows a vector with three components and has been given no box.
    ///
    /// The stages of one figure share a box, which grows in fives, so that a board's holds still as things are dragged.
    fn fit_spaces(&mut self) {
        let mut budget = Budget::BRIEF;
        for scene in 0..self.scenes.len() {
            let steps = self.steps.partition_point(|step| step.scene < scene)
                ..self.steps.partition_point(|step| step.scene <= scene);
            let stages = steps.flat_map(|step| (0..self.steps[step].stages.len()).map(move |stage| (step, stage)));
            let in_space: Vec<&MarkRule> =
                self.scenes[scene].marks.iter().filter(|mark| mark.shape_rule.is_in_space()).collect();
            let is_dragged =
                |variable: &&Variable| variable.ty.is_in_space() && matches!(variable.source, ValueSource::Input(..));
            let dragged: Vec<&Variable> = self.scenes[scene].variables.iter().filter(is_dragged).collect();
            let needs_a_box = |&(step, stage): &(usize, usize)| {
                let Stage { index, space, .. } = self.steps[step].stages[stage];
                let has_mark = in_space.iter().any(|mark| mark.visibility_at(index) != Visibility::Hidden);
                space.is_none() && (has_mark || dragged.iter().any(|variable| variable.is_visible(index)))
            };
            let places: Vec<(usize, usize)> = stages.filter(needs_a_box).collect();
            let mut bounds = USUAL_SPACE.bounds;
            for &(step, stage) in &places {
                self.steps[step].stages[stage].space = Some(USUAL_SPACE);
                if budget.is_left() {
                    let marks = self.figure(step, &Inputs::at_stage(stage), &mut budget).marks;
                    let points =
                        marks.into_iter().flat_map(|mark| mark.in_space).filter(|point| point.largest() <= MAX_REACH);
                    // A point that is out over the floor is seen higher or lower than it is, so the z axis must reach that far.
                    let on_the_z_axis = |point: Vec3| {
                        Vec3::new(0.0, 0.0, Viewpoint::USUAL.project(point).y / Viewpoint::USUAL.axes()[2].y)
                    };
                    bounds = points.flat_map(|point| [point, on_the_z_axis(point)]).fold(bounds, Bounds3::with);
                }
            }
            let outward =
                |end: f64, usual: f64| if end == usual { end } else { (end.abs() / 5.0).ceil().copysign(end) * 5.0 };
            let bounds = Bounds3::new(
                bounds.min.zip(USUAL_SPACE.bounds.min, outward),
                bounds.max.zip(USUAL_SPACE.bounds.max, outward),
            );
            for (step, stage) in places {
                self.steps[step].stages[stage].space = Some(Space { bounds, ..USUAL_SPACE });
            }
        }
    }

    fn shows_a_figure(&self, step: &Step) -> bool {
        let scene = &self.scenes[step.scene];
        step.stages.iter().any(|stage| {
            let has_mark = scene.marks.iter().any(|mark| mark.visibility_at(stage.index) != Visibility::Hidden);
            let has_readout =
                scene.known(stage.index).filter(|variable| variable.is_visible(stage.index)).any(|variable| {
                    !matches!(variable.source, ValueSource::Formula(_))
                        || variable.readout.at(stage.index) == Some(&true)
                });
            // A view with nothing in it is a grid to draw on.
            let is_blank_grid = stage.is_view_stated && !step.blocks.is_empty() && scene.marks.is_empty();
            let is_drawn_on = stage.prediction.as_ref().is_some_and(|prediction| prediction.answer.method.is_drawn());
            has_mark
                || has_readout
                || is_blank_grid
                || is_drawn_on
                || !stage.charts.is_empty()
                || !stage.verdicts.is_empty()
        })
    }

    /// One view for all these stages as they open, so that the figure holds still. There is none if the usual one suits.
    fn fitted_view(&self, places: &[(usize, usize)], budget: &mut Budget) -> Option<Bounds> {
        let &(step, stage) = places.first()?;
        let usual = self.steps[step].stages[stage].view;
        let extents = places.iter().filter_map(|&(step, stage)| {
            let figure = budget.is_left().then(|| self.figure(step, &Inputs::at_stage(stage), budget))?;
            self.extent_to_frame(step, &figure)
        });
        view_round(extents.reduce(Bounds::union)?, usual)
    }

    /// One view for all these samples. There is none if their own suits.
    pub(super) fn view_of_samples(&self, samples: &[&Sample], budget: &mut Budget) -> Option<Bounds> {
        let mut extents = |is_extreme: bool| -> Vec<Bounds> {
            let own = samples.iter().filter(|sample| sample.is_extreme == is_extreme && !sample.is_open_ended);
            let extent = |sample: &&Sample| {
                self.extent_to_frame(sample.step, &budget.is_left().then(|| sample.figure(self, budget))?)
            };
            own.filter_map(extent).collect()
        };
        let opening = extents(false).into_iter().reduce(Bounds::union)?;
        let most = opening.size().map(|side| MOST_SPREAD * side.max(opening.size().largest() / 4.0));
        let is_small_enough = |both: &Bounds| both.size().x <= most.x && both.size().y <= most.y;
        let with_room = |all: Bounds, more: Bounds| Some(all.union(more)).filter(is_small_enough).unwrap_or(all);
        view_round(extents(true).into_iter().fold(opening, with_room), samples.first()?.stage(self).view)
    }

    /// The box round the marks and handles of a step's figure that its view should hold.
    fn extent_to_frame(&self, step: usize, figure: &Figure) -> Option<Bounds> {
        let is_endless = |statement| self.scenes[self.steps[step].scene].is_endless_curve(statement, figure);
        let marks = figure.marks.iter().filter(|mark| !is_endless(mark.id.0)).flat_map(|mark| mark.shape.points());
        let points = marks.chain(figure.handles.iter().map(Handle::position));
        Bounds::round(points.filter(|point| point.largest() <= MAX_REACH))
    }
}

/// The view for marks of this `extent`. There is none if the `usual` one suits.
fn view_round(extent: Bounds, usual: Bounds) -> Option<Bounds> {
    let span = extent.size().largest();
    let is_inside = usual.contains(extent.min) && usual.contains(extent.max);
    if is_inside && (span == 0.0 || span >= LEAST_SHARE * usual.size().largest()) {
        return None;
    }
    let margin = if span == 0.0 { usual.size() / 2.0 } else { Vec2::new(1.0, 1.0) * (MARGIN * span).max(0.005) };
    Some(Bounds::new(extent.min - margin, extent.max + margin))
}
