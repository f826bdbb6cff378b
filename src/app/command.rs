//! What a key or a button asks of the whole window, and doing it.

use eframe::egui::Ui;

use super::notebook::{Dialog, Notebook};
use super::own::Document;
use super::own::dialogs::FileDialog;
use super::own::editor::Editor;
use super::present::Presenter;
use super::session::Place;
use super::share::{self, SiteDialog};
use super::text_column::TextColumn;
use super::toast::Topic;
use super::worksheet_dialog::WorksheetDialog;
use crate::lesson::{BLANK_BOARD, STARTER, plain_text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Undo,
    Redo,
    Reset,
    Copy,
    Export,
    CopyLink,
    SetSite,
    Present,
    NextSlide,
    PreviousSlide,
    ListKeys,
    NextQuestion,
    Worksheet,
    ClearProgress,
    NewLesson,
    NewBoard,
    /// Goes to the latest board, or back from it.
    Board,
    /// Opens the editor, or shuts it.
    Edit,
    Open,
    Save,
    SaveAs,
    Close,
}

impl Notebook {
    /// Carries a command out, and gives a notice if it fails.
    pub(super) fn obey(&mut self, ui: &Ui, command: Command) {
        self.toast.withdraw(Topic::LastAction);
        if let Err(why) = self.carry_out(ui, command) {
            self.toast.notify(why);
        }
        ui.request_repaint();
    }

    fn carry_out(&mut self, ui: &Ui, command: Command) -> Result<(), String> {
        let Self { session, practice, shelf, toast, .. } = self;
        let on_board = session.lesson().board && practice.is_none();
        let active = practice.as_mut().map_or(&mut *session, |practice| &mut practice.work);
        match command {
            Command::Undo if on_board => shelf.change(session, |document| document.text.undo()),
            Command::Redo if on_board => shelf.change(session, |document| document.text.redo()),
            Command::Undo => active.undo(),
            Command::Redo => active.redo(),
            Command::Reset => active.reset(),
            Command::Copy => self.export.copy(ui, active, &mut self.easel, toast),
            Command::Export => self.export.open(active),
            Command::CopyLink => self.dialog = share::copy(ui, session, shelf, toast).map(Dialog::Site),
            Command::SetSite => self.dialog = Some(Dialog::Site(SiteDialog::new(session))),
            Command::Present => _ = self.presenter.get_or_insert_with(|| Presenter::start(ui)),
            Command::NextSlide => self.next_slide()?,
            Command::PreviousSlide => self.previous_slide(),
            Command::ListKeys => self.dialog = Some(Dialog::Keys),
            Command::NextQuestion => {
                *practice = practice.as_ref().map(|practice| practice.next(session, &mut self.random)).transpose()?;
            }
            Command::Worksheet => self.dialog = Some(Dialog::Worksheet(WorksheetDialog::new(session.lesson()))),
            Command::ClearProgress => {
                session.clear_progress();
                (*practice, self.last_practice) = (None, None);
                self.text = TextColumn::default();
                toast.say(ui, "Progress is cleared.".into());
            }
            Command::NewLesson => {
                let lesson = shelf.start("my-lesson", plain_text(STARTER), session)?;
                session.go(Place { lesson, step: 0 });
                self.editor = Some(Editor::default());
            }
            Command::NewBoard | Command::Board => self.board(command == Command::NewBoard)?,
            Command::Edit => self.editor = self.editor.is_none().then(Editor::default),
            Command::Open if self.host.upload(ui.ctx()) => {}
            Command::Open => self.dialog = Some(Dialog::File(FileDialog::Open { typed: String::new(), problem: None })),
            Command::Save | Command::SaveAs if shelf.current(session).is_none() => {
                toast.say(ui, "This lesson is built in. Edit it to make a copy, and save that.".into());
            }
            Command::Save => self.dialog = FileDialog::save(ui, shelf, session, toast).map(Dialog::File),
            Command::SaveAs => self.dialog = shelf.current(session).map(FileDialog::save_as).map(Dialog::File),
            Command::Close if shelf.current(session).is_some_and(Document::is_unsaved) => {
                self.dialog = Some(Dialog::File(FileDialog::CloseUnsaved));
            }
            Command::Close => shelf.close(session),
        }
        Ok(())
    }

    fn board(&mut self, new: bool) -> Result<(), String> {
        let session = &mut self.session;
        match session.lessons.iter().rposition(|lesson| lesson.board) {
            Some(_) if !new && session.lesson().board => session.leave_board(),
            Some(lesson) if !new => session.go_to_board(lesson),
            _ => {
                let lesson = self.shelf.start("board", BLANK_BOARD.into(), session)?;
                session.go_to_board(lesson);
            }
        }
        Ok(())
    }

    /// Whether there is something to undo, and something to redo.
    pub(super) fn undoable(&mut self) -> [bool; 2] {
        match (&mut self.practice, self.shelf.current(&self.session)) {
            (Some(practice), _) => practice.work.history().undoable(),
            (None, Some(document)) if self.session.lesson().board => document.text.undoable(),
            _ => self.session.history().undoable(),
        }
    }
}
