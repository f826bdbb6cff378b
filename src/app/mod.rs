//! The window. This is the only module that knows egui.
//!
//! Each frame, a panel reads the `AppState` and returns `Action`s. The state applies them, and [`effects`] does whatever
//! part of an action needs the window.

mod dialogs;
mod editor;
mod effects;
mod figure_view;
mod game;
#[cfg(not(target_arch = "wasm32"))]
pub mod headless;
mod host;
mod keys;
mod loop_editor;
#[cfg(any(test, target_arch = "wasm32"))]
mod mirror;
mod notebook;
mod panels;
mod platform;
mod presenter;
mod render;
mod rule_editor;
#[cfg(test)]
mod tests;
mod widgets;
mod working_editor;

pub use notebook::Start;
pub use platform::open;
#[cfg(not(target_arch = "wasm32"))]
pub use platform::{WindowError, show_start_error};
