//! The one place where actions are carried out.
//!
//! Each is carried out in the frame of its click, because a browser allows a copy or a file chooser only then.

mod homework;

use std::path::PathBuf;

use eframe::egui::Ui;

use super::action::{Action, DialogKind, Direction, LessonAction, PracticeAction, PresenterAction, StepAction};
use super::dialogs::{FileDialog, SaveRow};
use super::editor::Editor;
use super::error::ActionError;
use super::notebook::Notebook;
use super::panels::TextColumn;
use super::platform;
use super::presenter::Presenter;
use super::state::{OpenHomework, OwnLesson, Presentation, State, Topic};
use crate::export::one_page;
use crate::files;

use crate::built_in::{STARTER, blank_board};
use crate::lesson::plain_text;
use crate::locale::Message;

impl Notebook {
    /// Carries out each action in turn, with a notice for any that fails.
    pub(super) fn apply_all(&mut self, ui: &Ui, actions: Vec<Action>) {
        for action in actions {
            if !self.state.allows(&action) {
                continue;
            }
            // A notice about the last action would not be read if a drag or a move of the cursor took it away.
            if !matches!(
                action,
                Action::Step(_)
                    | Action::Lesson(LessonAction::ShowTextAt(_))
                    | Action::DismissNotice
                    | Action::CloseDialog
                    | Action::ChangeSettings(_)
            ) {
                self.state.messages.withdraw(Topic::LastAction);
            }
            if let Err(why) = self.apply(ui, action) {
                self.state.messages.notify(why.to_string());
            }
            self.state.reconcile();
            ui.request_repaint();
        }
    }

    fn apply(&mut self, ui: &Ui, action: Action) -> Result<(), ActionError> {
        let state = &mut self.state;
        match action {
            Action::Step(action) => self.apply_to_step(action)?,
            Action::Figure(action) => state.apply_to_figure(action)?,
            Action::Practice(action) => self.apply_to_practice(action)?,
            Action::Homework(action) => self.apply_to_homework(action)?,
            Action::Class(action) => self.apply_to_class(ui, action)?,
            Action::Presenter(action) => self.apply_to_presenter(ui, action)?,
            Action::Lesson(action) => self.apply_to_lesson(ui, action)?,
            Action::GoTo(place) => state.go_to(place),
            Action::GoToLesson(lesson) => state.go_to_lesson(lesson),
            Action::TurnPage(direction) => state.turn_page(direction)?,
            Action::ToggleBoard => state.toggle_board()?,
            Action::ToggleEditor => {
                self.editor = if self.editor.is_some() { None } else { Some(Editor::default()) };
                state.practice.preview(None);
            }
            Action::StartPresenting => self.start_presenting(ui),
            Action::Undo => self.undo(),
            Action::Redo => state.redo(),
            Action::ChangeSettings(settings) => {
                state.settings = settings;
                ui.set_zoom_factor(settings.zoom);
            }
            Action::ClearProgress => {
                state.clear_progress();
                state.messages.say(state.locale().say(Message::ProgressCleared).into());
                self.text_column = TextColumn::default();
            }
            Action::CopyFigure => self.copy_figure(ui)?,
            Action::CopyLink => self.copy_link(ui)?,
            Action::CopyText { text, message } => {
                state
                    .messages
                    .say_when_copied(platform::copy_text(ui.ctx(), &text), state.locale().say(message).into());
            }
            Action::SetSite(site) => state.progress.set_site(site),
            Action::OpenDialog(kind) => self.dialogs.open(kind, state),
            Action::CloseDialog => self.dialogs.close(),
            Action::Say(message) => state.messages.say(message),
            Action::Notify(notice) => state.messages.notify(notice),
            Action::DismissNotice => state.messages.dismiss_notice(),
        }
        Ok(())
    }

    fn apply_to_step(&mut self, action: StepAction) -> Result<(), ActionError> {
        let is_typed = matches!(action, StepAction::TypeInput(..));
        let lesson = self.state.active_mut();
        lesson.apply(action);
        // A board's view grows to show a typed value. While its text has an error, the value is only shown.
        if is_typed
            && let Some(Ok(board)) = lesson.board().map(|board| board.open_on(&lesson.inputs().values))
            && !self.state.lessons.current().own.as_ref().is_some_and(OwnLesson::has_error)
        {
            self.state.lessons.change_board(&board)?;
        }
        // The click or the key that has left the box may turn the page before this frame ends.
        if is_typed {
            self.state.end_gesture(false);
        }
        Ok(())
    }

    fn apply_to_practice(&mut self, action: PracticeAction) -> Result<(), ActionError> {
        let State { practice, progress, lessons, .. } = &mut self.state;
        let Some(question) = practice.question_mut() else { return Ok(()) };
        match action {
            PracticeAction::SetAnswer(text) => question.typed = text,
            PracticeAction::Check => question.check(progress),
            PracticeAction::ShowSolution => question.give_up(progress),
            PracticeAction::NextQuestion => {
                return match &mut practice.homework {
                    Some(homework) => homework.turn_page(Direction::Forward),
                    None => practice.ask_next(lessons, progress),
                };
            }
        }
        practice.homework.as_mut().map_or(Ok(()), OpenHomework::count_first_try)
    }

    pub(super) fn start_presenting(&mut self, ui: &Ui) {
        if self.presenter.is_none() {
            self.presenter = Some(Presenter::start(ui));
            self.state.presentation = Some(Presentation::default());
        }
    }

    fn apply_to_presenter(&mut self, ui: &Ui, action: PresenterAction) -> Result<(), ActionError> {
        let Some(presenter) = &mut self.presenter else { return Ok(()) };
        let has_explained_a_mistake = matches!(self.left_dialog, Some(DialogKind::ClassResults))
            && self.state.practice.question().is_some_and(|question| question.shows_solution())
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
                let is_on_the_mistake = self.state.practice.question().is_some();
                self.left_dialog.take_if(|_| !is_on_the_mistake);
                self.return_to_dialog();
            }
        }
        Ok(())
    }

    fn undo(&mut self) {
        if !self.presenter.as_mut().is_some_and(|presenter| presenter.pen.undo()) {
            self.state.undo();
        }
    }

    fn apply_to_lesson(&mut self, ui: &Ui, action: LessonAction) -> Result<(), ActionError> {
        let state = &mut self.state;
        let own = state.lessons.current().own.as_ref();
        match (action, own) {
            (LessonAction::New, _) => {
                let lesson = state.lessons.start("my-lesson", plain_text(STARTER))?;
                state.go_to_lesson(lesson);
                self.editor = Some(Editor::default());
            }
            (LessonAction::NewBoard, _) => state.start_board(blank_board(state.locale()))?,
            (LessonAction::Choose, _) => {
                if !self.platform.upload(ui.ctx()) {
                    self.dialogs.open_file_dialog(FileDialog::Open { typed: String::new(), problem: None });
                }
            }
            (LessonAction::Open(request), _) => {
                for request in self.take_results(vec![request]) {
                    match self.state.open_lesson(request) {
                        Ok(()) => self.dialogs.close(),
                        Err(why) => self.dialogs.show_open_error(&why),
                    }
                }
            }
            (LessonAction::Edit(text), _) => state.lessons.type_text(text)?,
            // While the text has an error, its bytes are not those of the lesson that is showing.
            (LessonAction::ShowTextAt(_), Some(own)) if own.has_error() => {}
            (LessonAction::ShowTextAt(byte), _) => state.show_text_at(byte),
            (LessonAction::ChangeBoard(board), _) => state.lessons.change_board(&board)?,
            (LessonAction::RemoveFromBoard(entry), _) => {
                if let Some(board) = state.active().board() {
                    let smaller = board.remove(entry)?;
                    state.lessons.change_board(&smaller)?;
                }
            }
            (LessonAction::ClearBoard, _) => {
                if let Some(board) = state.active().board() {
                    let empty = board.clear()?;
                    state.lessons.change_board(&empty)?;
                }
            }
            (LessonAction::Save | LessonAction::SaveAs, None) => {
                state.messages.say(state.locale().say(Message::BuiltInIsNotSaved).into());
            }
            (LessonAction::Save, Some(own)) => match own.path.clone() {
                None => self.dialogs.open_file_dialog(FileDialog::save_as(own)),
                Some(_) if own.would_overwrite() => self.dialogs.open_file_dialog(FileDialog::Overwrite),
                Some(path) => self.save_lesson_to(path),
            },
            (LessonAction::SaveAs, Some(own)) => self.dialogs.open_file_dialog(FileDialog::save_as(own)),
            (LessonAction::SaveTo(path), _) => self.save_lesson_to(path),
            (LessonAction::Revert, _) => state.lessons.change_text(OwnLesson::revert),
            (LessonAction::Close, Some(own)) if own.is_unsaved() => {
                self.dialogs.open_file_dialog(FileDialog::CloseUnsaved);
            }
            (LessonAction::Close | LessonAction::CloseWithoutSaving, _) => state.close_lesson(),
        }
        Ok(())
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
        let lesson = self.state.active();
        let request = lesson.own_page_request();
        let options = self.dialogs.export_options(lesson);
        let page = one_page(lesson.sequence(), &request, &options, &mut self.renderer.typesetter);
        let page = page.map_err(ActionError::CopyingFigure)?;
        let [width, height] = page.pixels;
        let message =
            self.state.locale().say_with(Message::FigureCopied, [("size", format!("{width}×{height}").into())]);
        self.state.messages.say_when_copied(platform::copy_image(ui.ctx(), &page), message);
        Ok(())
    }

    /// Copies a link, or first asks where the site is.
    fn copy_link(&mut self, ui: &Ui) -> Result<(), ActionError> {
        let state = &mut self.state;
        let Some(site) = state.site() else {
            self.dialogs.open(DialogKind::Site, state);
            return Ok(());
        };
        if state.lessons.current().own.as_ref().is_some_and(OwnLesson::has_error) {
            return Err(ActionError::SharedLessonHasError);
        }
        let fragment = state.fragment().map_err(ActionError::MakingLink)?;
        let copying = platform::copy_text(ui.ctx(), &(site + &fragment));
        state.messages.say_when_copied(copying, state.locale().say(Message::LinkCopied).into());
        Ok(())
    }
}
