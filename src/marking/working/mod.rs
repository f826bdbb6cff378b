//! Checks a student's working, line by line.

mod checked;
mod typeset;

pub use checked::{CheckedLine, CheckedWorking, DrawnValue, LineVerdict, Slip, WorkingOutcome};
pub use typeset::{LinePiece, TypesetLine};

/// A working has at most this many lines that are not blank.
pub const MAX_LINES: usize = 40;

/// The line that a student who is stuck could write next.
#[derive(Clone, Debug, PartialEq)]
pub struct NextLine {
    /// The line as it would be typed.
    pub text: String,
    pub typeset: TypesetLine,
    /// Whether the line ends with the answer.
    pub gives_the_answer: bool,
}
