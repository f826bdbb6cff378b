//! Changing, checking and saving the text of a lesson of the user's own.

use std::path::Path;

use super::{OpenLesson, OpenLessons, OwnLesson, new_key, opening};
use crate::app_state::action::StepAction;
use crate::app_state::error::ActionError;
use crate::app_state::{Messages, OpenLessonId, SavedProgress, Topic, UndoHistory};
use crate::built_in::id_of_file;
use crate::document::all_diagnostics;
use crate::drawing::Camera;
use crate::edit::Board;
use crate::lesson::Lesson;
use crate::progress::ProgressChange;

/// Unsaved text is recorded at most this many seconds after it is typed. A browser tab may close without telling the program.
const RECORDING_DELAY: f64 = if cfg!(target_arch = "wasm32") { 0.0 } else { 0.5 };
/// The slower checks wait until the text has been still for this many seconds.
const CHECKING_DELAY: f64 = 0.6;

impl OpenLessons {
    /// Gives the current lesson a new text. A built-in one is copied first, and the copy becomes the current one.
    ///
    /// The copy starts with the reader's lines, so that its loops run as they did.
    pub fn edit(&mut self, text: String, progress: &mut SavedProgress) -> Result<(), ActionError> {
        if self.current().own.is_none() {
            self.check_room()?;
            let original = &self.current().state;
            let mut own = OwnLesson::new(
                new_key(&*self.host),
                self.own_id(&original.lesson().id),
                original.lesson().source.clone(),
            );
            let mut state = original.copy();
            state.replace_lesson(own.read().ok_or(ActionError::Unreadable)?);
            let lines = progress.get().lessons.get(&original.lesson().key).map(|record| record.lines.clone());
            for (name, written) in lines.unwrap_or_default() {
                progress.record(ProgressChange::LinesText {
                    lesson: state.lesson().key.clone(),
                    name,
                    before: None,
                    written,
                });
            }
            self.current = self.all.len();
            self.all.push(OpenLesson { state, own: Some(own) });
        }
        self.change_text(|own| own.text.now = text);
        Ok(())
    }

    /// Takes what has been typed in the editor, which has an undo of its own. Only on a board does Undo cover it too.
    pub fn type_text(&mut self, text: String, progress: &mut SavedProgress) -> Result<(), ActionError> {
        self.edit(text, progress)?;
        if let OpenLesson { state, own: Some(own) } = self.current_mut()
            && !state.lesson().board
        {
            own.text = UndoHistory::new(own.text.now.clone());
        }
        Ok(())
    }

    /// Makes the changes to the current lesson's text so far one undo.
    pub fn settle_text(&mut self) {
        if let Some(own) = &mut self.current_mut().own {
            own.text.settle();
        }
    }

    /// Changes the current lesson's text, and shows the result if it has no errors.
    pub fn change_text(&mut self, change: impl FnOnce(&mut OwnLesson)) {
        self.edited_at = self.host.now();
        let open = self.current_mut();
        if let Some(own) = &mut open.own {
            change(own);
            open.read_text_again();
        }
    }

    /// Gives an own lesson, which need not be the current one, a new text. The change is one undo.
    pub fn set_text_of(&mut self, lesson: OpenLessonId, text: String) -> Result<(), ActionError> {
        self.edited_at = self.host.now();
        let open = self.all.iter_mut().find(|open| open.state.id() == lesson).ok_or(ActionError::Unreadable)?;
        let own = open.own.as_mut().filter(|own| own.is_showing_its_text()).ok_or(ActionError::TextHasError)?;
        own.text.settle();
        own.text.now = text;
        own.text.settle();
        open.read_text_again();
        Ok(())
    }

    /// Takes a new version of the current board, with a view that shows all of it.
    pub fn change_board(&mut self, new: &Lesson) -> Result<(), ActionError> {
        let OpenLesson { state, own } = self.current_mut();
        if own.as_ref().is_some_and(|own| !own.is_showing_its_text()) {
            return Err(ActionError::TextHasError);
        }
        let updated = Board { lesson: new, step: state.step() }.with_bodies_updated();
        let fitted = Board { lesson: updated.as_ref().unwrap_or(new), step: state.step() }.fit_view()?;
        if fitted.view(state.step()) != state.lesson().view(state.step()) {
            state.apply(StepAction::MoveCamera(Camera::default()));
        }
        self.set_board_text(fitted.source);
        Ok(())
    }

    /// Writes the values that have been dragged on the current board into its text, so that they are saved with it.
    pub(in crate::app_state) fn write_drags_into_board(&mut self) {
        let OpenLesson { state, own: Some(own) } = self.current_mut() else { return };
        let Some(board) = state.board().filter(|_| own.is_showing_its_text()) else { return };
        let values = state.inputs().values;
        if values == own.written_values {
            return;
        }
        let new = board.open_on(&values).ok().filter(|_| !values.is_empty());
        own.written_values = values;
        if let Some(new) = new {
            let rescaled = Board { lesson: &new, ..board }.with_scales_kept(board).ok().flatten();
            let new = rescaled.unwrap_or(new);
            let new = Board { lesson: &new, ..board }.with_bodies_updated().unwrap_or(new);
            let new = Board { lesson: &new, ..board }.with_bodies_in_view().unwrap_or(new);
            self.set_board_text(new.source);
        }
    }

    /// Each new text of a board is one undo.
    fn set_board_text(&mut self, text: String) {
        if text != self.current().state.lesson().source {
            self.change_text(|own| {
                own.text.settle();
                own.text.now = text;
                own.text.settle();
            });
        }
    }

    /// Saves the current lesson. Under a second name it is still this lesson, and the first file is left as a copy.
    pub fn save_to(&mut self, path: &Path, progress: &mut SavedProgress) -> Result<(), ActionError> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let id = self.own_id(id_of_file(&name));
        let open = &mut self.all[self.current];
        let own = open.own.as_mut().ok_or(ActionError::BuiltIn)?;
        let file_before = (own.path.clone(), own.file_name.clone());
        let key_before = own.has_file().then(|| opening::key_of_file(own.path.as_deref(), &own.name(), own.saved()));
        own.save_to(path)?;
        let file_key = opening::key_of_file(own.path.as_deref(), &name, &own.text.now);
        if file_before != (own.path.clone(), own.file_name.clone()) {
            own.id = id;
            // The first file keeps the progress so far, and none that is made from now on.
            if let Some(file) = key_before {
                let copy = new_key(&*self.host);
                progress.record(ProgressChange::Copy { from: own.key.clone(), to: copy.clone() });
                progress.record(ProgressChange::SavedAs { file, lesson: copy });
            }
            open.read_text_again();
        }
        let key = &open.state.lesson().key;
        if progress.get().saved_as.get(&file_key).unwrap_or(&file_key) != key {
            progress.record(ProgressChange::SavedAs { file: file_key, lesson: key.clone() });
        }
        self.watch_files();
        Ok(())
    }

    /// Reloads the files that have been saved elsewhere.
    pub fn reload_changed_files(&mut self) {
        for path in self.watcher.changed() {
            for open in &mut self.all {
                if open.own.as_mut().is_some_and(|own| own.path.as_ref() == Some(&path) && own.reload()) {
                    open.read_text_again();
                    self.edited_at = self.host.now();
                }
            }
        }
    }

    /// Runs the slower checks of the current lesson, and writes the records, once each has waited long enough.
    pub fn do_delayed_work(&mut self, progress: &mut SavedProgress, messages: &mut Messages) {
        if self.unsaved_file().is_none() {
            messages.withdraw(Topic::RestoredText);
        }
        let needs_checking = self.current().own.as_ref().is_some_and(|own| !own.is_fully_checked);
        if needs_checking
            && self.has_come(self.edited_at + CHECKING_DELAY)
            && let OpenLesson { state, own: Some(own) } = self.current_mut()
        {
            own.diagnostics = all_diagnostics(state.lesson());
            own.is_fully_checked = true;
            self.host.request_frame_within(0.0);
        }
        if self.own_lessons().any(|own| own.needs_recording) && self.has_come(self.recorded_at + RECORDING_DELAY) {
            self.recorded_at = self.host.now();
            self.write_records(progress, messages);
        }
    }

    /// Whether a time has come. If it has not, a frame is asked for then.
    fn has_come(&self, time: f64) -> bool {
        let seconds_left = time - self.host.now();
        if seconds_left > 0.0 {
            self.host.request_frame_within(seconds_left);
        }
        seconds_left <= 0.0
    }
}
