//! Which marks a view must hold whole, and which may run off its edge, as a backdrop or a ball that has left does.

use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};

use super::Times;
use super::live_text::StepWriter;
use crate::expr::Notation;
use crate::figure::{Bounds, Figure, Framing, Handle, Mark, MarkId, Shape};
use crate::lesson::mark_rule::ShapeRule;
use crate::lesson::model::Scene;
use crate::lesson::{Inputs, StepSequence};

/// No view reaches further from the origin than this.
const MAX_REACH: f64 = 1e12;
/// A line or an area with no label is held if it goes no further out of the view than this many times the view's size.
const MOST_OVERHANG: f64 = 2.0;

impl StepSequence {
    /// The figure at the time and from the viewpoint of these inputs, without the cost of the step's text and charts.
    ///
    /// Also gives how many operations that took.
    pub fn figure_as_shown(&self, index: usize, inputs: &Inputs) -> (Figure, usize) {
        let step = &self.steps[index];
        let (scene, stage) = (&self.scenes[step.scene], step.stage(inputs));
        let env = &mut self.values(index, inputs);
        let writer = StepWriter::new(scene, stage.index, Notation::DEFAULT);
        let time = Times::of(inputs, scene.duration(stage, env));
        let mut figure = writer.figure(stage, inputs.viewpoint.filter(|_| stage.space.is_some()), time, env);
        writer.add_prediction_marks(step, step.stage_number(inputs), inputs, &mut figure, env);
        (figure, env.spent())
    }

    /// Says for each mark of a step's `figure` whether a view must hold the whole of it.
    ///
    /// `on_screen` is the part of the world that a window shows. Whatever is wholly in that is held too.
    pub fn marks_to_hold(&self, step: usize, inputs: &Inputs, figure: &Figure, on_screen: Option<Bounds>) -> Vec<bool> {
        let (scene, stage) = self.scene_and_stage(step, inputs);
        let (view, is_game) = (figure.view, scene.has_states(stage));
        let bounds_of = |mark: &Mark| {
            let is_endless = mark.shape.properties().framing == Framing::Endless
                || matches!(mark.shape, Shape::Grid { .. })
                || scene.is_endless_curve(mark.id.0, figure);
            let is_in_reach = |bounds: &Bounds| bounds.min.length().max(bounds.max.length()) <= MAX_REACH;
            mark.shape.bounds().filter(|bounds| !is_endless && is_in_reach(bounds))
        };
        // A statement that the author has let run out of the view, with the numbers that the stage opens on, is scenery.
        let scenery = LazyCell::new(|| -> HashSet<usize> {
            let (opening, _) = self.figure_as_shown(step, &Inputs { stage: inputs.stage, ..Inputs::default() });
            let runs_out = |mark: &&Mark| mark.shape.bounds().is_some_and(|bounds| !opening.view.holds(bounds));
            opening.finished().marks.iter().filter(runs_out).map(|mark| mark.id.0).collect()
        });
        let at_the_start = LazyCell::new(|| -> HashMap<MarkId, Shape> {
            let (start, _) = self.figure_as_shown(step, &Inputs { time: 0.0, ..inputs.clone() });
            start.finished().marks.iter().map(|mark| (mark.id, mark.shape.clone())).collect()
        });
        let is_held = |mark: &Mark, bounds: Bounds| {
            if view.holds(bounds) {
                true
            } else if is_game {
                matches!(mark.shape, Shape::Arrow { from, .. } if view.contains(from))
            } else if on_screen.is_some_and(|seen| seen.holds(bounds)) {
                true
            } else if inputs.time > 0.0 && at_the_start.get(&mark.id) != Some(&mark.shape) {
                stands_in(mark, bounds, view)
            } else {
                let is_repeated = scene.marks.get(mark.id.0).is_some_and(|rule| rule.each.is_some());
                !may_be_scenery(mark, is_repeated, view)
                    || (is_near(mark, bounds, view) && !scenery.contains(&mark.id.0))
            }
        };
        let marks: Vec<(&Mark, Option<Bounds>, bool)> = figure
            .marks
            .iter()
            .map(|mark| (mark, bounds_of(mark)))
            .map(|(mark, bounds)| (mark, bounds, bounds.is_some_and(|bounds| is_held(mark, bounds))))
            .collect();
        // The view grows for those marks and the handles, and then holds the whole of whatever stands in it. A slide
        // opens on its user's numbers, so this is what keeps the picture that those have moved from passing for scenery.
        let held = marks.iter().filter_map(|&(_, bounds, is_held)| bounds.filter(|_| is_held));
        let grown = figure.handles.iter().map(Handle::position).fold(held.fold(view, Bounds::union), Bounds::with);
        let beside = if grown == view { view } else { grown.inflated(grown.size().largest() / 4.0) };
        let is_reached = |mark: &Mark, bounds| {
            let room = if matches!(mark.shape, Shape::Picture { .. }) { beside } else { grown };
            !is_game && (grown.holds(bounds) || stands_in(mark, bounds, room))
        };
        marks.iter().map(|&(mark, bounds, is_held)| is_held || bounds.is_some_and(|it| is_reached(mark, it))).collect()
    }
}

impl Scene {
    /// Whether a statement draws a curve that has no range, or one that breaks and so may go off to any height.
    pub(super) fn is_endless_curve(&self, statement: usize, figure: &Figure) -> bool {
        match self.marks.get(statement).map(|rule| &rule.shape_rule) {
            Some(ShapeRule::Curve { range, .. }) => {
                range.is_none() || figure.marks.iter().any(|mark| mark.id == (statement, 1))
            }
            _ => false,
        }
    }
}

/// Whether a mark is of a kind that authors draw past the edge on purpose, such as the ground, a cliff or a ruler.
fn may_be_scenery(mark: &Mark, is_repeated: bool, view: Bounds) -> bool {
    match mark.shape {
        Shape::Line { from, to, wall, .. } => {
            wall || mark.label.is_none() || !(view.contains(from) || view.contains(to))
        }
        Shape::Circle { .. } => mark.style.filled || mark.style.solid,
        Shape::Polygon(ref corners) => {
            let is_upright = corners.windows(2).all(|edge| edge[0].x == edge[1].x || edge[0].y == edge[1].y);
            mark.style.solid || (mark.style.filled && is_upright)
        }
        Shape::Text(_) => is_repeated,
        Shape::Path(_) | Shape::Region { .. } | Shape::Picture { .. } => true,
        _ => false,
    }
}

/// Whether a mark that may be scenery is near enough to the view to be worth the room.
fn is_near(mark: &Mark, bounds: Bounds, view: Bounds) -> bool {
    mark.label.is_some()
        || matches!(mark.shape, Shape::Picture { .. })
        || view.inflated(MOST_OVERHANG * view.size().largest()).holds(bounds)
}

/// Whether a mark that reaches out of the view still has its place in it, as an arrow has whose tail is there.
fn stands_in(mark: &Mark, bounds: Bounds, view: Bounds) -> bool {
    match &mark.shape {
        Shape::Arrow { from, .. } => view.contains(*from),
        Shape::Path(points) => points.first().into_iter().chain(points.last()).all(|&end| view.contains(end)),
        Shape::Line { .. } | Shape::Region { .. } => false,
        _ => view.contains(bounds.centre()) && bounds.size().largest() < view.size().largest() / 2.0,
    }
}
