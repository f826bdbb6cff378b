//! What can be done while only a portion of the notebook, or a homework, is shown.

use super::{AppState, Place, PracticeKind};
use crate::app_state::action::{Action, DialogKind, LessonAction, StepAction};
use crate::link::{Link, Portion};

impl AppState {
    /// Whether the rest of the notebook is out of reach.
    pub fn is_limited(&self) -> bool {
        self.portion.is_some() || self.practice.homework.is_some()
    }

    pub fn allows(&self, action: &Action) -> bool {
        match action {
            Action::Step(_)
            | Action::Rule(_)
            | Action::Lines(_)
            | Action::Practice(_)
            | Action::Homework(_)
            | Action::TurnPage(_)
            | Action::NewPlay
            | Action::Undo
            | Action::Redo
            | Action::ChangeSettings(_)
            | Action::CopyText { .. }
            | Action::OpenDialog(DialogKind::Keys | DialogKind::Notation)
            | Action::CloseDialog
            | Action::Say(_)
            | Action::Notify(_)
            | Action::DismissNotice => true,
            _ if self.practice.homework.is_some() => false,
            Action::GoTo(place) => self.reaches(*place),
            Action::Route(_) => true,
            // A board's tools are its figure.
            Action::Figure(_)
            | Action::Lesson(
                LessonAction::ChangeBoard(_) | LessonAction::RemoveFromBoard(_) | LessonAction::ClearBoard,
            ) if self.is_on_board() => true,
            _ => self.portion.is_none(),
        }
    }

    /// Whether a place is in the portion that is shown. A whole lesson reaches the stops of its own routes too.
    pub(super) fn reaches(&self, place: Place) -> bool {
        let here = self.place();
        match self.portion {
            None => true,
            Some(Portion::Lesson) => {
                (Some(place.lesson) == self.shared_lesson && place.practice != Some(PracticeKind::Review))
                    || self.chosen_route().is_some_and(|route| route.stop_of(place).is_some())
            }
            Some(Portion::Step) => {
                (place.lesson, place.step) == (here.lesson, here.step)
                    && (place.practice == here.practice || matches!(place.practice, None | Some(PracticeKind::Example)))
            }
            Some(Portion::Figure) => place == here,
        }
    }

    /// Shows no more than a portion of the lesson that is open. A whole lesson goes to where it was left.
    pub fn limit_to(&mut self, portion: Portion) {
        if portion == Portion::Lesson && self.practice.homework.is_none() {
            self.go_to(self.place_left_in(self.place().lesson));
        }
        self.portion = Some(portion);
        self.shared_lesson = Some(self.place().lesson);
    }

    /// Shows the open lesson as its link's maker saw it: in their notation, and with the same answers hidden.
    pub(super) fn show_as_linked(&mut self, link: &Link) {
        if !link.notation.is_empty() {
            self.settings.notation = self.settings.notation.with(&link.notation_choices());
            // The reader has not chosen this notation, so it is not saved as theirs.
            self.progress.start_from(self.bookmark(), self.settings);
        }
        self.hidden_by_link = link.revealed.map(|_| self.place().lesson);
        if let Some(revealed) = link.revealed {
            self.hides_answers = true;
            self.reconcile();
            self.active_mut().apply(StepAction::Reveal(revealed));
        }
    }
}
