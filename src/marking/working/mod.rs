//! Checks a student's working, line by line.
//!
//! A line is cut into `statements`, whose sides are respelt and read as `forms`. The sides that are said to be equal
//! make a `chain`, and its result goes into the `ledger`. That holds each value twice: as the student has it, which
//! carries a slip forward, and with the slips put right, which shows whether the method reaches the answer.

mod amounts;
mod chain;
mod checked;
mod conversions;
mod credit;
mod equations;
mod forms;
mod givens;
mod ledger;
mod lines;
mod next_line;
mod numerals;
mod outcome;
mod rounding;
mod shorthand;
mod slips;
mod spelling;
mod statements;
#[cfg(test)]
mod tests;
mod typeset;
mod unit_words;

pub use checked::{CheckedLine, CheckedWorking, DrawnValue, LineVerdict, Slip, WorkingOutcome};
pub use givens::Givens;
pub use next_line::next_line;
pub use outcome::check;
pub use typeset::{LinePiece, TypesetLine};

/// A working has at most this many lines that are not blank.
pub const MAX_LINES: usize = 40;
/// A line has at most this many characters.
pub const MAX_LINE_LENGTH: usize = 200;

/// The line that a student who is stuck could write next.
#[derive(Clone, Debug, PartialEq)]
pub struct NextLine {
    /// The line as it would be typed.
    pub text: String,
    pub typeset: TypesetLine,
    /// Whether the line ends with the answer.
    pub gives_the_answer: bool,
}
