//! Carrying out what a student does in a homework, and what a teacher does with its results.

use eframe::egui::Ui;

use crate::app::action::{ClassAction, DialogKind, HomeworkAction};
use crate::app::dialogs::SaveRow;
use crate::app::error::ActionError;
use crate::app::notebook::Notebook;
use crate::files;
use crate::files::LessonFile;
use crate::homework::ClassResults;
use crate::locale::Message;

impl Notebook {
    pub(super) fn apply_to_homework(&mut self, action: HomeworkAction) -> Result<(), ActionError> {
        let Some(homework) = &mut self.state.practice.homework else { return Ok(()) };
        match action {
            HomeworkAction::Start(name) => homework.start(&name)?,
            HomeworkAction::GoTo(page) => homework.go_to(page)?,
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
            ClassAction::AddResults(text) => state.add_results(state.locale().say(Message::PastedText), &text),
            ClassAction::ChooseFiles => {
                for path in self.platform.choose_files(ui.ctx()) {
                    state.add_results_file(LessonFile::read(&path));
                }
            }
            ClassAction::Present(mistake) => {
                state.show_mistake(&mistake)?;
                self.left_dialog = Some(DialogKind::ClassResults);
                self.start_presenting(ui);
            }
            ClassAction::Clear => state.class = ClassResults::default(),
        }
        Ok(())
    }
}
