//! The dialogs, of which at most one is open.

mod ask;
mod class_results;
mod contents;
mod export;
mod file;
mod game;
mod homework;
mod keys;
mod lesson_list;
mod notation;
mod route_end;
mod route_list;
mod save_row;
mod send_homework;
mod share;
mod site;
mod teach;
mod web_program;
mod worksheet;

use eframe::egui::Ui;

use super::render::Renderer;
use crate::app_state::action::{Action, DialogKind};
use crate::app_state::error::ActionError;
use crate::app_state::{AppState, OpenLessonId};
use ask::AskDialog;
use class_results::ClassResultsDialog;
use contents::ContentsDialog;
use export::ExportDialog;
pub use file::FileDialog;
use game::GameDialog;
pub use game::offer_game;
use homework::HomeworkDialog;
pub use save_row::SaveRow;
use share::ShareDialog;
use site::SiteDialog;
use teach::TeachDialog;
use worksheet::WorksheetDialog;

enum OpenDialog {
    Ask(AskDialog),
    ClassResults(Box<ClassResultsDialog>),
    Homework,
    Share(Box<ShareDialog>),
    Contents,
    Export,
    File(FileDialog),
    Game(GameDialog),
    Keys,
    Notation,
    RouteEnd,
    Site(SiteDialog),
    Teach(TeachDialog),
    Worksheet(WorksheetDialog),
}

#[derive(Default)]
pub struct Dialogs {
    open: Option<OpenDialog>,
    /// The Export dialog is kept while it is closed, because Copy figure uses its choices.
    pub export: ExportDialog,
    /// The Contents dialog is kept while it is closed, so that the lessons are indexed once.
    contents: ContentsDialog,
    /// The Homework dialog is kept, with its lesson, so that a homework can be tried and then sent.
    homework: Option<(OpenLessonId, HomeworkDialog)>,
}

impl Dialogs {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn is_gathering_results(&self) -> bool {
        matches!(self.open, Some(OpenDialog::ClassResults(_)))
    }

    pub fn open(&mut self, kind: DialogKind, state: &AppState) {
        self.open = Some(match kind {
            DialogKind::Export => {
                self.export.prepare(state);
                OpenDialog::Export
            }
            DialogKind::Contents => {
                self.contents.prepare(state.followed_route().map(|route| route.key));
                OpenDialog::Contents
            }
            DialogKind::Route => {
                self.contents.prepare(state.chosen_route().map(|route| route.key));
                OpenDialog::Contents
            }
            DialogKind::Ask(audience) => {
                // The lesson is about to have other questions than those that the Homework dialog has ticked.
                self.homework = None;
                OpenDialog::Ask(AskDialog::new(audience, state))
            }
            DialogKind::RouteEnd => OpenDialog::RouteEnd,
            DialogKind::Teach => OpenDialog::Teach(TeachDialog::new(state)),
            DialogKind::ClassResults if self.is_gathering_results() => return,
            DialogKind::ClassResults => OpenDialog::ClassResults(Box::default()),
            DialogKind::Homework => {
                let lesson = state.place().lesson;
                self.homework.take_if(|(opened_on, _)| *opened_on != lesson);
                self.homework.get_or_insert_with(|| (lesson, HomeworkDialog::new(state)));
                OpenDialog::Homework
            }
            DialogKind::Share => OpenDialog::Share(ShareDialog::new(state).into()),
            DialogKind::Game => OpenDialog::Game(GameDialog::new(state)),
            DialogKind::Keys => OpenDialog::Keys,
            DialogKind::Notation => OpenDialog::Notation,
            DialogKind::Site => OpenDialog::Site(SiteDialog::new(state.progress.site())),
            DialogKind::Worksheet => {
                OpenDialog::Worksheet(WorksheetDialog::new(state.lessons.current().state.lesson()))
            }
        });
    }

    pub fn open_file_dialog(&mut self, dialog: FileDialog) {
        self.open = Some(OpenDialog::File(dialog));
    }

    /// Shows why the lesson that was asked for in the Open dialog could not be opened.
    pub fn show_open_error(&mut self, why: &ActionError) {
        if let Some(OpenDialog::File(FileDialog::Open { problem, .. })) = &mut self.open {
            *problem = Some(why.to_string());
        }
    }

    pub fn close(&mut self) {
        self.open = None;
        self.export.cancel();
    }

    pub fn show(&mut self, ui: &Ui, state: &AppState, renderer: &mut Renderer) -> Vec<Action> {
        let current = state.lessons.current();
        let shown = match &mut self.open {
            None => return Vec::new(),
            Some(OpenDialog::Export) => self.export.show(ui, state, renderer),
            Some(OpenDialog::Ask(dialog)) => dialog.show(ui, state, renderer),
            Some(OpenDialog::File(dialog)) => dialog.show(ui, state.locale(), current.own.as_ref()),
            Some(OpenDialog::Contents) => self.contents.show(ui, state),
            Some(OpenDialog::ClassResults(dialog)) => dialog.show(ui, state, renderer),
            Some(OpenDialog::Homework) => self.homework.as_mut().and_then(|(_, dialog)| dialog.show(ui, state)),
            Some(OpenDialog::Share(dialog)) => dialog.show(ui, state, renderer),
            Some(OpenDialog::Game(dialog)) => dialog.show(ui, state),
            Some(OpenDialog::RouteEnd) => route_end::show(ui, state, renderer),
            Some(OpenDialog::Teach(dialog)) => dialog.show(ui, state, renderer),
            Some(OpenDialog::Keys) => keys::show(ui, state.locale()),
            Some(OpenDialog::Notation) => notation::show(ui, state, renderer),
            Some(OpenDialog::Site(dialog)) => dialog.show(ui, state.locale()),
            Some(OpenDialog::Worksheet(dialog)) => {
                dialog.show(ui, current.state.lesson(), state.settings.notation, renderer)
            }
        };
        // A dialog gives nothing once Escape or a click outside has shut it.
        shown.unwrap_or_else(|| vec![Action::CloseDialog])
    }
}
