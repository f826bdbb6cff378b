//! Markdown and scene blocks to steps, and a step with its inputs to a figure, text and working.

mod board;
mod budget;
mod built_in;
mod check;
#[cfg(test)]
mod doc_tests;
mod editing;
mod error;
mod eval;
mod extract;
mod fitting;
mod frame_loop;
#[cfg(test)]
mod goal_tests;
mod inputs;
mod listing;
mod mark_rule;
mod marking;
mod model;
#[cfg(test)]
mod notation_tests;
mod parse;
mod practice;
mod prediction;
mod search;
#[cfg(test)]
mod space_tests;
#[cfg(test)]
mod speech_tests;
#[cfg(test)]
mod stage_tests;
#[cfg(test)]
mod tests;
mod typed_value;
mod units;

pub use board::{Board, BoardError, Example, Joint, Offer, Pick, Spot, Tool};
pub use budget::Budget;
use built_in::board_text;
pub use built_in::{BUILT_IN, STARTER, blank_board, built_in_lesson, course, id_of_file, read_built_in};
pub use editing::{EditableFigure, Label, MarkLook, Restyling};
pub use error::InputError;
pub use eval::{Asking, Evaluation, GUESS, GoalState, Guess, MAX_DURATION, Readout, Reveal, TRANSITION_SECONDS};
pub use frame_loop::Statement;
pub use inputs::{Control, Inputs, check_time};
pub use listing::Definition;
pub use mark_rule::Measure;
pub use marking::Reply;
pub use model::{Launcher, Lesson};
pub use parse::{DecodeError, MAX_BYTES, Syntax, decode, highlight, plain_text};
pub use practice::{ANSWER, Grade, Marked, NoProblem, Problem, Question, Request};
pub use prediction::{AnswerMethod, Prediction};
pub use search::SearchIndex;
pub use typed_value::read_amount;
