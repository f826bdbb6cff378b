//! The window. This is the only module that knows egui.

mod arrival;
mod atlas;
mod chart;
mod clicker;
mod clipboard;
mod clock;
mod code_tab;
mod command;
mod contents;
mod easel;
mod export_dialog;
mod field;
mod figure;
mod footer;
mod handles;
#[cfg(not(target_arch = "wasm32"))]
pub mod headless;
mod history;
mod host;
mod keeper;
mod keys;
mod layout;
mod notebook;
mod own;
mod paint;
mod pen;
mod pins;
mod practice;
mod present;
mod readouts;
mod save_row;
mod session;
mod settings;
mod share;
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

pub use arrival::Arrival;
use command::Command;
pub use host::open;
pub use notebook::Start;
