//! One frame of the whole window.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use eframe::egui::{self, Ui};

use super::easel::Easel;
use super::export_dialog::ExportDialog;
use super::keeper::Keeper;
use super::layout::Layout;
use super::practice::Practice;
use super::present::Presenter;
use super::session::{Place, Session};
use super::stage::Stage;
use super::text_column::TextColumn;
use super::toast::Toast;
use super::worksheet_dialog::WorksheetDialog;
use super::{contents, keys, style, top_bar, widgets};
use crate::files::Store;
use crate::lesson::Lesson;
use crate::random::Random;

/// What a key or a button asks of the whole window.
#[derive(Clone, Copy)]
pub enum Command {
    Copy,
    Export,
    Present,
    ListKeys,
    NextQuestion,
    Worksheet,
    ClearProgress,
}

pub struct Notebook {
    pub session: Session,
    pub practice: Option<Practice>,
    pub command: Option<Command>,
    pub random: Random,
    keeper: Keeper,
    easel: Easel,
    stage: Stage,
    text: TextColumn,
    export: ExportDialog,
    worksheet: Option<WorksheetDialog>,
    presenter: Option<Presenter>,
    toast: Toast,
    keys_open: bool,
}

impl Notebook {
    pub fn new(ctx: &egui::Context, lessons: Vec<Lesson>, place: Option<Place>, store: Option<Store>) -> Self {
        let mut session = Session::new(lessons.into_iter().map(Arc::new).collect(), place.unwrap_or_default());
        let (keeper, easel) = (Keeper::open(store, &mut session, place.is_none()), Easel::default());
        style::install(ctx, easel.theme);
        ctx.set_zoom_factor(session.settings.zoom);
        let random = Random::new(RandomState::new().hash_one(0));
        let (practice, command, stage, text, export, worksheet, presenter, toast, keys_open) = Default::default();
        Self {
            session,
            practice,
            command,
            random,
            keeper,
            easel,
            stage,
            text,
            export,
            worksheet,
            presenter,
            toast,
            keys_open,
        }
    }

    pub fn frame(&mut self, ui: &mut Ui) {
        self.easel.begin(ui, self.session.settings.theme);
        let paused = self.export.is_open() || self.keys_open || self.worksheet.is_some();
        if !paused {
            self.read_keys(ui);
            self.session.tick(ui.input(|input| input.stable_dt).min(0.1).into());
        }
        self.obey(ui);
        if self.presenter.is_some() {
            self.presenter
                .take_if(|presenter| !presenter.show(ui, &mut self.stage, &mut self.session, &mut self.easel));
        } else {
            self.session.settings.zoom = ui.zoom_factor();
            self.panels(ui);
        }
        let Self { session, practice, easel, toast, .. } = self;
        self.worksheet.take_if(|dialog| !dialog.show(ui, session.lesson(), easel, toast));
        let active = practice.as_mut().map_or(&mut *session, |practice| &mut practice.work);
        self.export.show(ui, active, easel, toast);
        keys::list(ui, &mut self.keys_open);
        toast.show(ui);

        if !ui.input(|input| input.pointer.any_down()) {
            active.settle();
        }
        if easel.end()
            | active.has_changed()
            | session.has_changed()
            | (session.is_moving() && !paused)
            | self.command.is_some()
        {
            ui.request_repaint();
        }
        self.keeper.keep(session);
        Toast::notices(ui, &mut self.keeper.notices);
    }

    fn read_keys(&mut self, ui: &Ui) {
        self.presenter.take_if(|presenter| !presenter.keys(ui, &mut self.session));
        keys::turn_page(ui, &mut self.session);
        let (session, stage) =
            self.practice.as_mut().map_or((&mut self.session, &self.stage), |p| (&mut p.work, &p.stage));
        self.command = keys::read(ui, session, !stage.has_focus()).or(self.command);
    }

    fn obey(&mut self, ui: &Ui) {
        let mut question = None;
        let Self { session, practice, .. } = self;
        let active = practice.as_mut().map_or(&mut *session, |practice| &mut practice.work);
        match self.command.take() {
            Some(Command::Copy) => self.export.copy(ui, active, &mut self.easel, &mut self.toast),
            Some(Command::Export) => self.export.open(active),
            Some(Command::Present) if self.presenter.is_none() => {
                (self.presenter, session.drill) = (Some(Presenter::start(ui)), None);
            }
            Some(Command::ListKeys) => self.keys_open = true,
            Some(Command::NextQuestion) => {
                question = practice.as_ref().map(|practice| practice.next(session, &mut self.random));
            }
            Some(Command::Worksheet) => self.worksheet = Some(WorksheetDialog::new(session.lesson())),
            Some(Command::ClearProgress) => {
                session.clear_progress();
                self.text = TextColumn::default();
                self.toast.say(ui, "Progress is cleared.".into());
            }
            Some(Command::Present) | None => {}
        }
        practice
            .take_if(|practice| Some(practice.opened) != session.drill.map(|drill| (session.place().lesson, drill)));
        let opening = session
            .drill
            .filter(|_| practice.is_none())
            .map(|drill| Practice::new(session, drill, 0, &mut self.random));
        match opening.or(question) {
            Some(Ok(next)) => *practice = Some(next),
            Some(Err(why)) => {
                (*practice, session.drill) = (None, None);
                self.keeper.notices.push(why);
            }
            None => {}
        }
    }

    /// The stage comes first, so that everything else shows this frame's drag.
    fn panels(&mut self, ui: &mut Ui) {
        let Self { session, easel, practice, .. } = self;
        let layout = Layout::new(ui.max_rect());
        layout.paint(ui, easel.theme);
        if let Some(practice) = practice {
            practice.work.settings = session.settings;
            widgets::within(ui, "stage", layout.stage, |ui| practice.stage.show(ui, false, &mut practice.work, easel));
            self.command = widgets::within(ui, "text", layout.text, |ui| practice.column(ui, session, easel));
        } else {
            widgets::within(ui, "stage", layout.stage, |ui| self.stage.show(ui, false, session, easel));
            widgets::within(ui, "text", layout.text, |ui| self.text.show(ui, session, easel));
        }
        if let Some(rect) = layout.contents {
            widgets::within(ui, "contents", rect, |ui| contents::panel(ui, session));
        }
        let question = practice.as_mut().map(|practice| &mut practice.work);
        let command = widgets::within(ui, "top", layout.top, |ui| {
            top_bar::show(ui, session, question, layout.contents.is_none())
        });
        self.command = command.or(self.command);
    }
}

impl eframe::App for Notebook {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frame(ui);
    }
}
