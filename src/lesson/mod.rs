//! Markdown and scene blocks to steps, and a step with its inputs to a figure, text and working.

mod board;
mod budget;
mod built_in;
mod charts;
mod check;
#[cfg(test)]
mod doc_tests;
mod evaluate;
#[cfg(test)]
mod goal_tests;
mod hidden;
mod impact;
mod inputs;
mod listing;
mod marks;
mod model;
mod question;
mod read;
mod symbols;
#[cfg(test)]
mod tests;
mod typed_value;
mod words;
mod workings;

pub use board::{Board, Tool};
pub use budget::Budget;
pub use built_in::{BLANK_BOARD, BUILT_IN, STARTER, course, id_of_file};
pub use evaluate::{Evaluation, GoalState, MAX_DURATION, Readout};
pub use inputs::{Control, Inputs, check_time};
pub use listing::Definition;
pub use model::Lesson;
pub use question::{ANSWER, Problem, QUESTION_FORMAT, Question, Reply, Verdict};
pub use read::{MAX_BYTES, Syntax, decode, highlight, plain_text};
pub use typed_value::read_amount;
