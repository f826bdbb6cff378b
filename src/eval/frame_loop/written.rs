//! Finds the lines that a lesson opens to its reader, and puts a reader's text in their place.

use std::sync::Arc;

use super::LinesJudgement;
use crate::diagnostic::Diagnostic;
use crate::eval::live_text::StepWriter;
use crate::expr::Notation;
use crate::lesson::frame_loop::{OpenLines, ReadersText};
use crate::lesson::live_text::LiveText;
use crate::lesson::{Inputs, StepSequence};
use crate::text::Text;

impl StepSequence {
    /// The lines that a step opens to the reader with `write`, if it opens any.
    pub fn lines_opened_by(&self, step: usize) -> Option<&Arc<OpenLines>> {
        let (scene, stage) = self.scene_and_stage(step, &Inputs::default());
        scene.lines_to_write(stage)
    }

    /// Each step that opens some lines to the reader, with those lines.
    pub fn all_open_lines(&self) -> impl Iterator<Item = (usize, &Arc<OpenLines>)> {
        (0..self.steps.len()).filter_map(|step| Some((step, self.lines_opened_by(step)?)))
    }

    /// The hints of a step's open lines, and then those of its goals that have scripts.
    pub fn hints_for_lines(&self, step: usize) -> impl Iterator<Item = &LiveText> {
        let of_lines = self.lines_opened_by(step).into_iter().flat_map(|open| &open.hints);
        let scripted = self.steps[step].goals.iter().filter(|goal| goal.script.is_some());
        of_lines.chain(scripted.filter_map(|goal| goal.hint.as_ref()))
    }

    /// Puts a reader's text for a step's open lines into the `inputs`, and says what is wrong with it.
    pub fn write_lines(&self, step: usize, text: &str, inputs: &mut Inputs) -> Result<LinesJudgement, Diagnostic> {
        self.take_lines(step, text, inputs).map(|()| self.judge_lines(step, inputs))
    }

    /// Puts a reader's text for a step's open lines into the `inputs`. Judging it stops at the first goal that it fails.
    ///
    /// A text that cannot be read changes nothing, and its error's span counts into that text.
    pub fn take_lines(&self, step: usize, text: &str, inputs: &mut Inputs) -> Result<(), Diagnostic> {
        let (scene, stage) = self.scene_and_stage(step, &Inputs::default());
        let (Some(open), Some(stage_loop)) = (scene.lines_to_write(stage), scene.stage_loop(stage, &inputs.lines))
        else {
            return Err(Diagnostic::new(0..0, "this step has no lines to write"));
        };
        stage_loop.attempt(text)?;
        inputs.lines.insert(open.name.clone(), ReadersText { text: text.into(), is_right: false });
        let goals = 0..self.steps[step].goals.len();
        let mut results = goals.filter_map(|goal| self.judge_goal(step, goal, inputs)).peekable();
        let is_right = results.peek().is_some() && results.all(|result| result.is_met());
        inputs.lines.insert(open.name.clone(), ReadersText { text: text.into(), is_right });
        Ok(())
    }

    /// One of a step's texts, such as the task of its lines, with the live values that the step opens with.
    pub fn opening_text(&self, step: usize, text: &LiveText, notation: Notation) -> Text {
        let inputs = Inputs::default();
        let (scene, stage) = self.scene_and_stage(step, &inputs);
        notation.restyled(StepWriter::new(scene, stage, notation).write(text, &mut scene.values(stage, &inputs)))
    }
}
