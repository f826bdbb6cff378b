//! Lessons of the user's own: opening, editing, saving and keeping them.

pub mod board;
mod colouring;
pub mod dialogs;
mod document;
pub mod editor;
mod help;
mod shelf;
mod text_undo;

pub use document::Document;
pub use shelf::Shelf;
