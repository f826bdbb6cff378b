//! The figure on its way from one stage to the next.

use super::live_text::StepWriter;
use super::present_and_end;
use crate::figure::Figure;
use crate::lesson::Inputs;
use crate::lesson::model::Step;

/// How long the figure takes to go from one stage to the next.
pub const TRANSITION_SECONDS: f64 = 0.9;

impl StepWriter<'_> {
    /// The figure between two stages, if the inputs ask for that. `own` is the figure of this writer's stage.
    pub fn moving_figure(self, step: &Step, inputs: &Inputs, own: &Figure) -> Option<Figure> {
        let place = inputs.transition?;
        let first = place.floor() as usize;
        let figure_of = |number: usize| {
            let stage = step.stages.get(number)?;
            if stage.index == self.stage {
                return Some(own.clone());
            }
            let writer = StepWriter { stage: stage.index, ..self };
            let env = &mut self.scene.values(stage.index, inputs);
            let mut figure = writer.figure(stage, present_and_end(inputs, self.scene.duration(stage, env)), env);
            writer.add_prediction_marks(step, number, inputs, &mut figure, env);
            Some(figure)
        };
        let starts_from = |statement: usize| self.scene.marks.get(statement).map_or(&[][..], |rule| &rule.starts_from);
        let (view, marks) = figure_of(first)?.moved_towards(figure_of(first + 1)?, place.fract(), starts_from);
        Some(Figure { view, marks, ..own.clone() })
    }
}
