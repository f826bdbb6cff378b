//! The verdicts on the arrows of a question that asks for a diagram.

use super::AskedQuestion;
use crate::eval::DiagramFeedback;
use crate::geometry::Vec2;
use crate::lesson::ANSWER;
use crate::lesson::diagram::arrow_vectors;

impl AskedQuestion {
    /// What is said of the arrows, if they have been checked.
    pub fn diagram_feedback(&self) -> Option<DiagramFeedback> {
        let arrows = self.marked_arrows()?.into_iter().enumerate();
        self.question().diagram_feedback(&self.problem, arrows, self.pages.notation())
    }

    /// Has the figure show a verdict on each arrow, for as long as the arrows are those that were checked.
    pub(super) fn show_arrow_verdicts(&mut self) {
        let marked = self.marked_arrows().and_then(|arrows| self.question().mark_diagram(&self.problem, &arrows));
        self.pages.arrow_verdicts = marked.map(|marked| marked.arrows).unwrap_or_default();
    }

    /// The arrows that have been checked, or those of a known mistake that a class is being shown.
    fn marked_arrows(&self) -> Option<Vec<Vec2>> {
        match self.feedback() {
            Some(feedback) => feedback.outcome.as_ref().ok()?.reply.value.points().ok(),
            None => self.mistake_on_show().and_then(|_| Some(arrow_vectors(&self.pages.chosen_value(ANSWER)?))),
        }
    }
}
