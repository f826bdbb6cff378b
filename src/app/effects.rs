//! Hands each action to the state, and then carries out the [`Effect`] that is left for the window.
//!
//! An action is carried out in the frame of its click, because a browser allows a copy or a file chooser only then.

use std::path::PathBuf;

use eframe::egui::Ui;

use super::dialogs::{FileDialog, SaveRow};
use super::editor::Editor;
use super::notebook::Notebook;
use super::panels::TextColumn;
use super::platform;
use super::presenter::Presenter;
use crate::app_state::action::{Action, DialogKind, Direction, PresenterAction};
use crate::app_state::error::ActionError;
use crate::app_state::{Effect, OpenRequest, Presentation};
use crate::files::{self, RawFile};
use crate::homework::Inbox;
use crate::locale::Message;

impl Notebook {
    /// Carries out each action in turn, with a notice for any that fails.
    pub(super) fn apply_all(&mut self, ui: &Ui, actions: Vec<Action>) {
        for action in actions {
            if !self.state.allows(&action) {
                continue;
            }
            if let Err(why) = self.apply(ui, action) {
                self.state.messages.notify(why.to_string());
            }
            if std::mem::take(&mut self.state.has_just_finished_route) {
                self.dialogs.open(DialogKind::RouteEnd, &self.state);
            }
            self.state.reconcile();
            ui.request_repaint();
        }
    }

    fn apply(&mut self, ui: &Ui, action: Action) -> Result<(), ActionError> {
        let Some(effect) = self.state.apply(action)? else { return Ok(()) };
        match effect {
            Effect::OpenDialog(kind) => self.dialogs.open(kind, &self.state),
            Effect::CloseDialog => self.dialogs.close(),
            Effect::OpenEditor => self.editor = Some(Editor::default()),
            Effect::ToggleEditor => self.editor = self.editor.is_none().then(Editor::default),
            Effect::SetZoom(zoom) => ui.set_zoom_factor(zoom),
            Effect::ResetTextColumn => self.text_column = TextColumn::default(),

            Effect::StartPresenting => self.start_presenting(ui),
            Effect::Presenter(action) => self.apply_to_presenter(ui, action)?,
            Effect::UndoWhilePresenting => {
                if !self.presenter.as_mut().is_some_and(|presenter| presenter.pen.undo()) {
                    self.state.undo();
                }
            }

            Effect::CopyFigure => self.copy_figure(ui)?,
            Effect::CopyText { text, message } => {
                let message = self.state.locale().say(message).into();
                self.pending_copy = Some((platform::copy_text(ui.ctx(), &text), message));
            }

            Effect::ChooseLesson => {
                if !self.platform.upload(ui.ctx()) {
                    self.dialogs.open_file_dialog(FileDialog::Open { typed: String::new(), problem: None });
                }
            }
            Effect::Open(request) => {
                for request in self.take_results(vec![request]) {
                    match self.state.open_lesson(request) {
                        Ok(()) => self.dialogs.close(),
                        Err(why) => self.dialogs.show_open_error(&why),
                    }
                }
            }
            Effect::SaveLessonTo(path) => self.save_lesson_to(path),
            Effect::AskWhereToSave => {
                if let Some(own) = &self.state.lessons.current().own {
                    self.dialogs.open_file_dialog(FileDialog::save_as(own));
                }
            }
            Effect::AskToOverwrite => self.dialogs.open_file_dialog(FileDialog::Overwrite),
            Effect::AskToCloseUnsaved => self.dialogs.open_file_dialog(FileDialog::CloseUnsaved),

            Effect::TryHomework => {
                self.editor = None;
                self.left_dialog = Some(DialogKind::Homework);
            }
            Effect::PresentMistake => {
                self.left_dialog = Some(DialogKind::ClassResults);
                self.start_presenting(ui);
            }
            Effect::ReturnToDialog => self.return_to_dialog(),
            Effect::SaveResult => self.save_result()?,
            Effect::ChooseResultFiles => {
                let paths = self.platform.choose_files(ui.ctx());
                self.take_results(paths.into_iter().map(OpenRequest::Path).collect());
            }
        }
        Ok(())
    }

    pub(super) fn start_presenting(&mut self, ui: &Ui) {
        if self.presenter.is_none() {
            self.presenter = Some(Presenter::start(ui));
            self.state.rewind_finished_build_up();
            self.state.presentation = Some(Presentation::default());
        }
    }

    fn apply_to_presenter(&mut self, ui: &Ui, action: PresenterAction) -> Result<(), ActionError> {
        let Some(presenter) = &mut self.presenter else { return Ok(()) };
        let practice = &self.state.practice;
        let shows_solution = practice.question().is_some_and(|question| question.shows_solution())
            || practice.rule().is_some_and(|rule| rule.shows_solution());
        let has_explained_a_mistake = matches!(self.left_dialog, Some(DialogKind::ClassResults))
            && shows_solution
            && !self.state.active().hides_an_answer()
            && presenter.is_on_last_text_page();
        match action {
            PresenterAction::Click(_) if presenter.is_blank => presenter.is_blank = false,
            PresenterAction::Click(Direction::Forward) if has_explained_a_mistake => {
                self.apply_to_presenter(ui, PresenterAction::Stop)?;
            }
            PresenterAction::Click(direction) => {
                // A value that has been typed but not entered is taken when its box loses the keyboard.
                if ui.text_edit_focused() {
                    ui.memory_mut(|memory| memory.stop_text_input());
                }
                if !presenter.turn_text_page(direction) {
                    self.state.click(direction)?;
                }
            }
            PresenterAction::ToggleProse => presenter.shows_prose = !presenter.shows_prose,
            PresenterAction::ToggleHiddenAnswers => self.state.hides_answers = !self.state.hides_answers,
            PresenterAction::ToggleBlank => presenter.is_blank = !presenter.is_blank,
            PresenterAction::TogglePen => presenter.pen.is_on = !presenter.pen.is_on,
            PresenterAction::TogglePointerHighlight => presenter.highlights_pointer = !presenter.highlights_pointer,
            PresenterAction::Erase => presenter.pen.erase(),
            PresenterAction::Stop => {
                platform::fill_screen(ui, false);
                ui.set_zoom_factor(self.state.settings.zoom);
                self.presenter = None;
                self.state.presentation = None;
                let is_on_the_mistake = self.state.practice.pages().is_some();
                self.state.practice.presented_rule = None;
                self.left_dialog.take_if(|_| !is_on_the_mistake);
                self.return_to_dialog();
            }
        }
        Ok(())
    }

    fn return_to_dialog(&mut self) {
        if let Some(dialog) = self.left_dialog.take() {
            self.dialogs.open(dialog, &self.state);
        }
    }

    /// Saves the lesson. If that fails, Save As opens with the error.
    fn save_lesson_to(&mut self, path: PathBuf) {
        match self.state.lessons.save_to(&path, &mut self.state.progress) {
            Ok(()) => {
                self.dialogs.close();
                self.state.messages.say(files::say_written(&[path], self.state.locale()));
            }
            Err(why) => self.dialogs.open_file_dialog(FileDialog::SaveAs(SaveRow::at(&path).refused(why.to_string()))),
        }
    }

    /// Puts the step on the clipboard, with the choices that were last made in the Export dialog.
    fn copy_figure(&mut self, ui: &Ui) -> Result<(), ActionError> {
        let page = self.dialogs.export.page_to_copy(self.state.figure(), &mut self.renderer.typesetter);
        let page = page.map_err(ActionError::CopyingFigure)?;
        let [width, height] = page.pixels;
        let message =
            self.state.locale().say_with(Message::FigureCopied, [("size", format!("{width}×{height}").into())]);
        self.pending_copy = Some((platform::copy_image(ui.ctx(), &page), message));
        Ok(())
    }

    /// Tells the user whether a copy has worked, once the clipboard has answered.
    pub(super) fn report_copy(&mut self) {
        let Some((copying, message)) = self.pending_copy.take() else { return };
        match copying.outcome() {
            Some(Ok(())) => self.state.messages.say(message),
            Some(Err(why)) => self.state.messages.notify(format!("Nothing was copied: {why}.")),
            None => self.pending_copy = Some((copying, message)),
        }
    }

    fn save_result(&mut self) -> Result<(), ActionError> {
        let Some(homework) = &self.state.practice.homework else { return Ok(()) };
        let result = &homework.result;
        let path = SaveRow::suggesting(&format!("{} {}", result.outline.title, result.name), "txt");
        let written = files::write_all(path.path(), false, &[(result.write() + "\n").into_bytes()])?;
        self.state.messages.say(files::say_written(&written, self.state.locale()));
        Ok(())
    }

    /// Adds the files that hold results to the class and shows it, and returns the other requests.
    ///
    /// A file holds results if the teacher is gathering them, or if it is no lesson and has one in it.
    pub(super) fn take_results(&mut self, requests: Vec<OpenRequest>) -> Vec<OpenRequest> {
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
