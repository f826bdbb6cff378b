//! Carrying out what a student does in a homework, and what a teacher does with its results.

use eframe::egui::Ui;

use crate::app::action::{ClassAction, DialogKind, HomeworkAction};
use crate::app::dialogs::SaveRow;
use crate::app::error::ActionError;
use crate::app::notebook::Notebook;
use crate::app::state::OpenRequest;
use crate::files::{self, RawFile};
use crate::homework::Inbox;

impl Notebook {
    pub(super) fn apply_to_homework(&mut self, action: HomeworkAction) -> Result<(), ActionError> {
        let Some(homework) = &mut self.state.practice.homework else { return Ok(()) };
        match action {
            HomeworkAction::Start(name) => homework.start(&name)?,
            HomeworkAction::GoTo(page) => homework.go_to(page)?,
            HomeworkAction::SendToCourse => homework.send_to_course()?,
            HomeworkAction::SaveResult => {
                let result = &homework.result;
                let path = SaveRow::suggesting(&format!("{} {}", result.outline.title, result.name), "txt");
                let written = files::write_all(path.path(), false, &[(result.write() + "\n").into_bytes()])?;
                self.state.messages.say(files::say_written(&written, self.state.locale()));
            }
            HomeworkAction::Leave => {
                self.state.go_to(self.state.place());
                self.return_to_dialog();
            }
        }
        Ok(())
    }

    pub(super) fn return_to_dialog(&mut self) {
        if let Some(dialog) = self.left_dialog.take() {
            self.dialogs.open(dialog, &self.state);
        }
    }

    pub(super) fn apply_to_class(&mut self, ui: &Ui, action: ClassAction) -> Result<(), ActionError> {
        let state = &mut self.state;
        match action {
            ClassAction::Try(homework) => {
                self.editor = None;
                state.open_homework(homework)?;
                self.left_dialog = Some(DialogKind::Homework);
            }
            ClassAction::Refresh => {
                state.class.exchange_with_store(&mut state.messages).map_err(ActionError::KeepingClass)?;
            }
            ClassAction::Change(change) => state.change_class(change)?,
            ClassAction::AddResults(text) => state.add_pasted_results(&text)?,
            ClassAction::ChooseFiles => {
                let paths = self.platform.choose_files(ui.ctx());
                self.take_results(paths.into_iter().map(OpenRequest::Path).collect());
            }
            ClassAction::Show(outline) => state.class.chosen = Some(outline),
            ClassAction::ToggleNames => state.class.hides_names = !state.class.hides_names,
            ClassAction::DismissRefusals => (state.class.refusals, state.class.left_out) = (Vec::new(), 0),
            ClassAction::Present(mistake) => {
                state.show_mistake(&mistake)?;
                self.left_dialog = Some(DialogKind::ClassResults);
                self.start_presenting(ui);
            }
        }
        Ok(())
    }

    /// Adds the files that hold results to the class and shows it, and returns the other requests.
    ///
    /// A file holds results if the teacher is gathering them, or if it is no lesson and has one in it.
    pub(in crate::app) fn take_results(&mut self, requests: Vec<OpenRequest>) -> Vec<OpenRequest> {
        let is_gathering = self.dialogs.is_gathering_results();
        let (mut inbox, mut others, count) = (Inbox::default(), Vec::new(), requests.len());
        for request in requests {
            match request {
                OpenRequest::Upload(file) if is_gathering || file.as_ref().is_ok_and(RawFile::holds_results) => {
                    self.state.read_results(file, &mut inbox);
                }
                OpenRequest::Path(path)
                    if is_gathering || RawFile::read(&path).is_ok_and(|file| file.holds_results()) =>
                {
                    RawFile::read_each(&path, &mut |file| self.state.read_results(file, &mut inbox));
                }
                other => others.push(other),
            }
        }
        if others.len() < count {
            // A homework allows none of the teacher's actions.
            if self.state.practice.homework.is_some() {
                self.state.go_to(self.state.place());
            }
            if let Err(why) = self.state.add_to_class(inbox) {
                self.state.messages.notify(why.to_string());
            }
            self.dialogs.open(DialogKind::ClassResults, &self.state);
        }
        others
    }
}
