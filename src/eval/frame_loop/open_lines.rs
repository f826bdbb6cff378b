//! What a step says of the lines that it opens to the reader.

use std::sync::Arc;

use crate::lesson::StepSequence;
use crate::lesson::frame_loop::OpenLines;
use crate::lesson::live_text::LiveText;

impl StepSequence {
    /// The lines that any stage of a step opens to the reader.
    pub fn open_lines(&self, step: usize) -> Option<&Arc<OpenLines>> {
        self.scenes[self.steps[step].scene].lines_to_write(self.steps[step].last_index())
    }

    /// The hints of a step's open lines, and then those of its goals that have scripts.
    pub fn hints_for_lines(&self, step: usize) -> impl Iterator<Item = &LiveText> {
        let of_goals = self.steps[step].goals.iter().filter(|goal| goal.script.is_some());
        let of_lines = self.open_lines(step).into_iter().flat_map(|open| &open.hints);
        of_lines.chain(of_goals.filter_map(|goal| goal.hint.as_ref()))
    }
}
