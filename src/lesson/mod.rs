//! Markdown and scene blocks to steps, and a step with its inputs to a figure, text and working.

#[cfg(test)]
mod doc_tests;
mod error;
#[cfg(test)]
mod goal_tests;
pub mod inputs;
pub mod mark_rule;
pub mod model;
#[cfg(test)]
mod notation_tests;
pub mod parse;
pub mod prediction;
#[cfg(test)]
mod space_tests;
#[cfg(test)]
mod speech_tests;
#[cfg(test)]
mod stage_tests;
#[cfg(test)]
mod tests;
pub mod typed_value;
mod units;

pub use error::InputError;
pub use inputs::{Control, Inputs, check_time};
pub use mark_rule::Measure;
pub use model::{Launcher, Lesson};
pub use parse::{DecodeError, MAX_BYTES, Syntax, decode, highlight, plain_text};
pub use prediction::{AnswerMethod, Prediction};
pub use typed_value::read_amount;
