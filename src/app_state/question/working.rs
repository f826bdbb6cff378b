//! What an asked question does with the student's working.

use super::AskedQuestion;
use crate::app_state::{PracticeKind, SavedProgress, WorkingEdit};
use crate::locale::Message;
use crate::marking::Grade;
use crate::marking::working::{LineVerdict, WorkingOutcome};

impl AskedQuestion {
    /// Whether lines get verdicts and are drawn, and help is offered. A homework's wait until it has had its first try.
    pub fn judges_working(&self) -> bool {
        self.kind != PracticeKind::Homework || self.was_tried
    }

    /// Opens the question on a working that was handed in. The progress does not keep it.
    pub fn show_working(&mut self, text: &str) {
        self.working.set_text(text);
        (self.was_tried, self.has_handed_in_working) = (true, true);
        self.check_working();
    }

    pub fn edit_working(&mut self, edit: WorkingEdit, progress: &mut SavedProgress) {
        let changes_text = matches!(edit, WorkingEdit::Type { .. } | WorkingEdit::FillGap { .. });
        self.working.apply(edit);
        self.drop_stale_feedback();
        if changes_text {
            self.remember(progress);
        }
    }

    /// Writes the next line, and says whether there was one. For a learner who has not tried yet, it counts as a miss.
    pub fn give_next_line(&mut self, progress: &mut SavedProgress) -> bool {
        let (lesson, notation) = (self.lesson.clone(), self.notation());
        if !self.judges_working() || !self.working.add_next_line(lesson.question(self.index), &self.problem, notation) {
            return false;
        }
        if self.pages.is_for_a_class() {
            self.was_tried = true;
        }
        self.record_first_try(false, progress);
        self.drop_stale_feedback();
        self.remember(progress);
        true
    }

    /// What is said of the whole working, once the answer has been checked.
    pub fn remark_on_working(&self) -> Option<Message> {
        let marked = self.feedback.as_ref()?.outcome.as_ref().ok().filter(|_| !self.working.is_empty())?;
        let checked = self.working.checked();
        let is_half_worked = self.working.is_half_worked();
        let ends_wrongly = checked.lines.last().is_some_and(|line| line.verdict == LineVerdict::Wrong);
        match (&marked.grade, checked.outcome) {
            (Grade::Right, _) if checked.first_wrong_line().is_some() => Some(Message::WorkingHasAWrongLine),
            (Grade::Right, WorkingOutcome::Right) if !is_half_worked => Some(Message::WorkingIsRightToo),
            (Grade::Right, _) | (_, WorkingOutcome::Unfinished) => None,
            (_, WorkingOutcome::Right | WorkingOutcome::RightDespiteALine) => Some(Message::WorkingHasTheAnswer),
            // The method was given, so it is praised only if the student has carried it through to the end.
            (_, WorkingOutcome::RightMethod { .. }) if is_half_worked && ends_wrongly => None,
            (_, outcome) => outcome.message(),
        }
    }

    /// Whether the student has been told where a wrong answer comes from: a line, or the method.
    pub fn working_shows_the_error(&self) -> bool {
        self.remark_on_working().is_some() || self.working.checked().first_wrong_line().is_some()
    }

    /// Why Check has found no answer, if the working was to give it.
    pub fn lack_in_working(&self) -> Option<Message> {
        if !self.answer_to_check().trim().is_empty() {
            return None;
        } else if self.working.first_unfilled_line().is_some() {
            return Some(Message::FillEveryGap);
        }
        (!self.working.is_empty()).then_some(Message::WorkingUnfinished)
    }

    /// What has been typed or chosen, or else the working's result.
    pub(super) fn answer_to_check(&self) -> &str {
        if self.typed.trim().is_empty() { &self.working.checked().answer } else { &self.typed }
    }

    /// Brings the working's verdicts, and its arrows in the figure, up to date.
    pub(super) fn check_working(&mut self) {
        let (question, notation) = (self.lesson.question(self.index), self.notation());
        self.working.check(question, &self.problem, notation);
        let is_in_sight = self.working.is_open() || self.students_who_slipped.is_some();
        let is_drawn = is_in_sight && self.judges_working() && !self.shows_solution;
        self.pages.draw_working(if is_drawn { self.working.drawn_lines(question, &self.problem) } else { Vec::new() });
    }
}
