//! Looking into a loop: its scripts, a paused frame, and where it goes wrong.

use super::LessonState;
use crate::app_state::SavedProgress;
use crate::app_state::action::LinesAction;

impl LessonState {
    pub fn apply_to_lines(&mut self, action: LinesAction, progress: &mut SavedProgress) {
        match action {
            LinesAction::Edit(edit) => self.edit_lines(edit, progress),
            LinesAction::KeepLinked => self.keep_linked_lines(progress),
            LinesAction::DropLinked => self.drop_linked_lines(),
        }
    }
}
