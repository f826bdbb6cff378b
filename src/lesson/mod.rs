//! Markdown and scene blocks to steps, and a step with its inputs to a figure, text and working.

mod built_in;
mod charts;
mod check;
mod conceal;
mod evaluate;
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
mod words;

pub use built_in::{BUILT_IN, id_of_file};
pub use evaluate::{Evaluation, GoalState, MAX_DURATION, Readout};
pub use inputs::{Control, Inputs, read_amount};
pub use listing::Definition;
pub use model::Lesson;
pub use question::{ANSWER, Problem, Question, Reply, Verdict};
pub use read::{MAX_BYTES, decode};
