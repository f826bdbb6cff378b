//! The window. This is the only module that knows egui.

mod atlas;
mod chart;
mod clock;
mod contents;
mod easel;
mod export_dialog;
mod field;
mod figure;
mod handles;
pub mod headless;
mod history;
mod keys;
mod layout;
mod paint;
mod pen;
mod pins;
mod present;
mod readouts;
mod session;
mod settings;
mod stage;
mod style;
#[cfg(test)]
mod tests;
mod text_column;
mod time_bar;
mod toast;
mod top_bar;
mod viewport;
mod widgets;

use eframe::egui::{self, Ui};

use crate::lesson::Lesson;
use easel::Easel;
use export_dialog::ExportDialog;
use layout::Layout;
use present::Presenter;
pub use session::Place;
use session::Session;
use stage::Stage;
use text_column::TextColumn;
use toast::Toast;

/// Runs the window until it is closed.
pub fn open(lessons: Vec<Lesson>, place: Place, present: bool) -> Result<(), String> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err("there is no display".into());
    }
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("vecbook")
        .with_inner_size([1440.0, 900.0])
        .with_min_inner_size([320.0, 320.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create = |creation: &eframe::CreationContext<'_>| {
        let command = present.then_some(Command::Present);
        Ok(Box::new(Notebook { command, ..Notebook::new(&creation.egui_ctx, lessons, place) }) as Box<dyn eframe::App>)
    };
    eframe::run_native("Vecbook", options, Box::new(create)).map_err(|error| error.to_string())
}

/// What a key or a button asks of the whole window.
#[derive(Clone, Copy)]
enum Command {
    Copy,
    Export,
    Present,
    ListKeys,
}

struct Notebook {
    session: Session,
    easel: Easel,
    stage: Stage,
    text: TextColumn,
    export: ExportDialog,
    toast: Toast,
    presenter: Option<Presenter>,
    keys_open: bool,
    command: Option<Command>,
}

impl Notebook {
    fn new(ctx: &egui::Context, lessons: Vec<Lesson>, place: Place) -> Self {
        let (session, easel) = (Session::new(lessons, place), Easel::default());
        style::install(ctx, easel.theme);
        let (stage, text, export, toast) = Default::default();
        Self { session, easel, stage, text, export, toast, presenter: None, keys_open: false, command: None }
    }

    fn frame(&mut self, ui: &mut Ui) {
        self.easel.begin(ui, self.session.settings.theme);
        if !self.export.is_open() && !self.keys_open {
            self.presenter.take_if(|presenter| !presenter.keys(ui, &mut self.session));
            self.command = keys::read(ui, &mut self.session, !self.stage.has_focus()).or(self.command);
            self.session.tick(ui.input(|input| input.stable_dt).min(0.1).into());
        }
        match self.command.take() {
            Some(Command::Copy) => self.export.copy(ui, &mut self.session, &mut self.easel, &mut self.toast),
            Some(Command::Export) => self.export.open(&mut self.session),
            Some(Command::Present) if self.presenter.is_none() => self.presenter = Some(Presenter::start(ui)),
            Some(Command::ListKeys) => self.keys_open = true,
            _ => {}
        }
        if self.presenter.is_some() {
            self.presenter
                .take_if(|presenter| !presenter.show(ui, &mut self.stage, &mut self.session, &mut self.easel));
        } else {
            self.notebook(ui);
        }
        self.export.show(ui, &mut self.session, &mut self.easel, &mut self.toast);
        keys::list(ui, &mut self.keys_open);
        self.toast.show(ui);

        if !ui.input(|input| input.pointer.any_down()) {
            self.session.settle();
        }
        let playing = self.session.is_moving() && !self.export.is_open() && !self.keys_open;
        if self.easel.end() | self.session.has_changed() | playing | self.command.is_some() {
            ui.request_repaint();
        }
    }

    /// The stage comes first, so that everything else shows this frame's drag.
    fn notebook(&mut self, ui: &mut Ui) {
        let Self { session, easel, stage, text, .. } = self;
        let layout = Layout::new(ui.max_rect());
        layout.paint(ui, easel.theme);
        widgets::within(ui, "stage", layout.stage, |ui| stage.show(ui, false, session, easel));
        widgets::within(ui, "text", layout.text, |ui| text.show(ui, session, easel));
        if let Some(rect) = layout.contents {
            widgets::within(ui, "contents", rect, |ui| contents::panel(ui, session));
        }
        self.command =
            widgets::within(ui, "top", layout.top, |ui| top_bar::show(ui, session, layout.contents.is_none()));
    }
}

impl eframe::App for Notebook {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frame(ui);
    }
}
