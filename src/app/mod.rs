//! The window. This is the only module that knows egui.

mod atlas;
mod chart;
mod clock;
mod contents;
mod easel;
mod field;
mod figure;
mod handles;
mod history;
mod keys;
mod layout;
mod paint;
mod readouts;
mod session;
mod settings;
mod stage;
mod style;
#[cfg(test)]
mod tests;
mod text_column;
mod time_bar;
mod top_bar;
mod viewport;
mod widgets;

use eframe::egui::{self, Ui};

use crate::lesson::Lesson;
use easel::Easel;
use layout::Layout;
pub use session::Place;
use session::Session;
use stage::Stage;
use text_column::TextColumn;

/// Runs the window until it is closed.
pub fn open(lessons: Vec<Lesson>, place: Place) -> Result<(), String> {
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
        Ok(Box::new(Notebook::new(&creation.egui_ctx, lessons, place)) as Box<dyn eframe::App>)
    };
    eframe::run_native("Vecbook", options, Box::new(create)).map_err(|error| error.to_string())
}

struct Notebook {
    session: Session,
    easel: Easel,
    stage: Stage,
    text: TextColumn,
    keys_open: bool,
}

impl Notebook {
    fn new(ctx: &egui::Context, lessons: Vec<Lesson>, place: Place) -> Self {
        let easel = Easel::default();
        style::install(ctx, easel.theme);
        let (stage, text) = Default::default();
        Self { session: Session::new(lessons, place), easel, stage, text, keys_open: false }
    }

    /// The stage comes first, so that everything else shows this frame's drag.
    fn frame(&mut self, ui: &mut Ui) {
        let Self { session, easel, stage, text, keys_open } = self;
        keys::read(ui, session, keys_open, !stage.has_focus());
        session.tick(ui.input(|input| input.stable_dt).min(0.1).into());
        easel.begin(ui, session.settings.theme);

        let layout = Layout::new(ui.max_rect());
        layout.paint(ui, easel.theme);
        widgets::within(ui, "stage", layout.stage, |ui| stage.show(ui, session, easel));
        widgets::within(ui, "text", layout.text, |ui| text.show(ui, session, easel));
        if let Some(rect) = layout.contents {
            widgets::within(ui, "contents", rect, |ui| contents::panel(ui, session));
        }
        widgets::within(ui, "top", layout.top, |ui| top_bar::show(ui, session, layout.contents.is_none(), keys_open));
        keys::list(ui, keys_open);

        if !ui.input(|input| input.pointer.any_down()) {
            session.settle();
        }
        if easel.end() | session.needs_repaint() {
            ui.request_repaint();
        }
    }
}

impl eframe::App for Notebook {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frame(ui);
    }
}
