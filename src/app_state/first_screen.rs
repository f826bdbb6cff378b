//! When the first screen is shown in place of a lesson, and what puts it away.

use super::AppState;
use super::action::{Action, DeckAction, DialogKind, LessonAction, RouteAction};

impl AppState {
    /// Whether there is no saved place to open on.
    pub fn is_new_reader(&self) -> bool {
        let progress = self.progress.get();
        progress.place.is_none() && progress.route.is_none() && progress.lessons.is_empty()
    }

    /// Closes the first screen if an action needs the lesson that it covers. Says whether the action is to be carried out.
    pub(super) fn passes_first_screen(&mut self, action: &Action) -> bool {
        if !self.shows_first_screen {
            return true;
        }
        match action {
            // A key must not change or copy a step that is out of sight.
            Action::Step(_)
            | Action::Rule(_)
            | Action::Lines(_)
            | Action::Figure(_)
            | Action::NewPlay
            | Action::Undo
            | Action::Redo
            | Action::CopyFigure
            | Action::Deck(DeckAction::AddSlide)
            | Action::CopyLink => return false,
            Action::TurnPage(_) => {
                self.shows_first_screen = false;
                return false;
            }
            // From the first screen, Board never means "go back from the board".
            Action::ToggleBoard if self.is_on_board() => {
                self.shows_first_screen = false;
                return false;
            }
            Action::ShowFirstScreen
            | Action::Route(RouteAction::Leave)
            | Action::ChangeSettings(_)
            | Action::OpenDialog(DialogKind::Contents | DialogKind::Keys | DialogKind::Notation | DialogKind::Teach)
            | Action::Lesson(LessonAction::Choose | LessonAction::Open(_))
            | Action::CloseDialog
            | Action::Say(_)
            | Action::Notify(_)
            | Action::DismissNotice => {}
            _ => self.shows_first_screen = false,
        }
        true
    }

    /// A browser's Back may ask for the first screen during a presentation, which has no place for it.
    pub(super) fn show_first_screen(&mut self) {
        self.active_mut().leave();
        self.shows_first_screen = self.presentation.is_none();
    }
}
