//! The figure on its way from one stage to the next.

use super::Times;
use super::live_text::StepWriter;
use crate::figure::{Figure, Viewpoint};
use crate::lesson::Inputs;
use crate::lesson::model::Step;

/// How long the figure takes to go from one stage to the next.
pub const TRANSITION_SECONDS: f64 = 0.9;

/// The share of its way that the figure has gone at a `place` between two stages. The movement starts and ends gently.
pub fn transition_share(place: f64) -> f64 {
    place.fract().powi(2) * (3.0 - 2.0 * place.fract())
}

impl StepWriter<'_> {
    /// The figure between two stages, if the inputs ask for that. `own` is the figure of this writer's stage.
    pub fn moving_figure(self, step: &Step, inputs: &Inputs, own: &Figure) -> Option<Figure> {
        let place = inputs.transition?;
        let first = place.floor() as usize;
        let share = transition_share(place);
        let stages = [step.stages.get(first)?, step.stages.get(first + 1)?];
        // A flat figure is seen from the top, so it can tilt into space.
        let [from, to] =
            stages.map(|stage| stage.space.map_or(Viewpoint::TOP, |space| inputs.viewpoint.unwrap_or(space.viewpoint)));
        let viewpoint = stages.iter().any(|stage| stage.space.is_some()).then(|| from.towards(to, share));
        let figure_of = |number: usize| {
            let stage = step.stages.get(number)?;
            if stage.index == self.stage && viewpoint == own.space.map(|space| space.viewpoint) {
                return Some(own.clone());
            }
            let writer = StepWriter { stage: stage.index, ..self };
            let env = &mut self.scene.values(stage.index, inputs);
            let mut figure = writer.figure(stage, viewpoint, Times::of(inputs, self.scene.duration(stage, env)), env);
            writer.add_prediction_marks(step, number, inputs, &mut figure, env);
            Some(figure)
        };
        let starts_from = |statement: usize| self.scene.marks.get(statement).map_or(&[][..], |rule| &rule.starts_from);
        let [before, after] = [figure_of(first)?, figure_of(first + 1)?];
        let space = if stages[1].space.is_some() { after.space } else { before.space };
        let handles = if stages[0].index == self.stage { &before } else { &after }.handles.clone();
        let upcoming = after.upcoming.clone();
        let (view, marks) = before.moved_towards(after, share, starts_from);
        Some(Figure { view, space, marks, handles, upcoming, ..own.clone() })
    }
}
