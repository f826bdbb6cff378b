//! The window. This is the only module that knows egui.
//!
//! Each frame, a panel reads the [`state`] and returns [`Action`]s. [`apply`] is the one place that carries them out.

mod action;
mod apply;
mod dialogs;
mod editor;
mod error;
mod figure_view;
#[cfg(not(target_arch = "wasm32"))]
pub mod headless;
mod keys;
#[cfg(any(test, target_arch = "wasm32"))]
mod mirror;
mod notebook;
mod panels;
mod platform;
mod presenter;
mod render;
mod state;
#[cfg(test)]
mod tests;
mod widgets;

pub use notebook::Start;
pub use platform::open;
#[cfg(not(target_arch = "wasm32"))]
pub use platform::{WindowError, show_start_error};
pub use state::OpenRequest;
