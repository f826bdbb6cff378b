//! The window. This is the only module that knows egui.

mod atlas;
mod chart;
mod clock;
mod code_tab;
mod contents;
mod easel;
mod export_dialog;
mod field;
mod figure;
mod footer;
mod handles;
pub mod headless;
mod history;
mod keeper;
mod keys;
mod layout;
mod notebook;
mod paint;
mod pen;
mod pins;
mod practice;
mod present;
mod readouts;
mod save_row;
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
mod worksheet_dialog;

use eframe::egui;

use crate::files::Store;
use crate::lesson::Lesson;
use notebook::{Command, Notebook};
pub use session::Place;

/// Runs the window until it is closed. With no `place`, it opens where it was left.
pub fn open(lessons: Vec<Lesson>, place: Option<Place>, present: bool) -> Result<(), String> {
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
        let mut notebook = Notebook::new(&creation.egui_ctx, lessons, place, Store::usual());
        notebook.command = present.then_some(Command::Present);
        Ok(Box::new(notebook) as Box<dyn eframe::App>)
    };
    eframe::run_native("Vecbook", options, Box::new(create)).map_err(|error| error.to_string())
}
