//! The parts of the window. Each reads the state, and returns the actions that the user asks for.

mod answer_buttons;
mod answer_controls;
pub mod board;
mod body_rows;
mod change_panel;
mod code_tab;
mod column;
pub mod contents;
mod figure_panel;
mod first_try;
mod footer;
pub mod formula_box;
mod game_bar;
mod homework;
mod layout;
pub mod messages;
pub mod practice_column;
mod prediction;
mod readout_cell;
mod readouts;
pub mod rule_question;
mod task_strip;
mod text_column;
mod time_bar;
mod top_bar;
mod verdict_card;

pub use change_panel::ChangePanel;
pub use figure_panel::FigurePanel;
pub use homework::HomeworkPages;
pub use layout::WindowLayout;
pub use text_column::TextColumn;
pub use top_bar::TopBar;
