//! A lesson's text to its model: steps, scenes and questions. Nothing here evaluates a step.

mod ambiguity;
pub mod answer;
pub mod chart_cache;
pub mod check;
pub mod diagram;
mod drawn_line;
pub mod drawn_quantities;
mod error;
pub mod frame_loop;
pub mod half_worked;
pub mod inputs;
pub mod live_text;
pub mod loop_cache;
pub mod mark_rule;
pub mod minutes;
pub mod model;
pub mod moved_step;
pub mod prediction;
pub mod question;
mod recording;
pub mod route;
pub mod rule;
pub mod rule_finder;
mod sequence;
mod spoilers;
pub mod stage_focus;
pub mod symbols;
pub mod typed_value;

pub use answer::AnswerMethod;
pub use check::{MAX_BYTES, SourceError, listed_moves, plain_text, read_source};
pub use drawn_line::DrawnLine;
pub use error::InputError;
pub use inputs::{AnimationShares, Control, FrameArrows, Inputs, MAX_DURATION, check_time, read_time};
pub use mark_rule::Measure;
pub use model::{Launcher, Lesson};
pub use prediction::{Guess, Prediction};
pub use question::{ANSWER, Question, QuestionPage};
pub use rule::Rule;
pub use sequence::StepSequence;
pub use typed_value::read_amount;

/// The highest number that `on click` may have.
pub const MAX_CLICKS: usize = 20;
