//! What checking a student's working finds.

use super::TypesetLine;
use crate::geometry::Vector;
use crate::locale::{Locale, Message};
use crate::units::Unit;

/// A student's working, with a verdict on each line and on the whole.
#[derive(Clone, Debug, PartialEq)]
pub struct CheckedWorking {
    /// One for each line that is not blank.
    pub lines: Vec<CheckedLine>,
    pub outcome: WorkingOutcome,
    /// The final answer as text for `Question::mark`, which alone decides whether it is right. It is empty if the
    /// working has come to no result.
    pub answer: String,
}

/// How a whole working stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkingOutcome {
    /// The answer is right, and no line is wrong.
    Right,
    /// The answer is right, although a line is wrong.
    RightDespiteALine,
    /// The answer is wrong, but the working would reach the right one if this many slips were put right. A wrong last
    /// unit and early rounding are slips that make no line wrong.
    RightMethod {
        slips: usize,
    },
    /// Every line is true, but the result is not the answer. `Question::mark` says which known mistake it is.
    WrongMethod,
    Wrong,
    /// The working has not come to an answer that can be graded.
    Unfinished,
}

/// One line of a working.
#[derive(Clone, Debug, PartialEq)]
pub struct CheckedLine {
    /// Which line of the text this is, from 0. Blank lines are counted.
    pub index: usize,
    pub typeset: TypesetLine,
    pub verdict: LineVerdict,
    /// What the student is told, in the lesson's language. It never holds a value that the student has not typed.
    pub message: String,
    /// The index in `typeset.pieces` of the first `=` that fails.
    pub failing_sign: Option<usize>,
    pub slip: Option<Slip>,
    /// What the line works out, as a formula in the question's names, or else as the student's name for it. This is the
    /// same for students who have different numbers.
    pub subject: Option<String>,
    /// The line's result as the student gave it, if that is a vector or a point.
    pub drawn: Option<DrawnValue>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum LineVerdict {
    Right,
    Wrong,
    /// The line is right, given an earlier slip.
    Follows,
    /// The line could not be read or could not be checked.
    Unread,
}

/// A vector or a point to draw in the question's figure.
#[derive(Clone, Debug, PartialEq)]
pub struct DrawnValue {
    pub value: Vector,
    pub unit: Unit,
    pub is_point: bool,
    /// The TeX of the name or the short formula that the student gave the value, or nothing.
    pub label: String,
}

/// A kind of slip that explains why an `=` fails. If several would, the first of them is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slip {
    Conversion,
    ForgottenRoot,
    Sign,
    SwappedComponents,
    SineForCosine,
    DegreesForRadians,
    RadiansForDegrees,
    UpsideDown,
    ForgottenSquare,
    Miscopied,
    DecimalPoint,
    Rounding,
    OneComponent,
    VectorForNumber,
    WrongUnit,
}

impl Slip {
    /// The sentence that names the slip.
    pub fn message(self) -> Message {
        match self {
            Self::Sign => Message::SlipSign,
            Self::ForgottenRoot => Message::SlipRoot,
            Self::ForgottenSquare => Message::SlipSquare,
            Self::SwappedComponents => Message::SlipSwapped,
            Self::DegreesForRadians => Message::SlipDegreesForRadians,
            Self::RadiansForDegrees => Message::SlipRadiansForDegrees,
            Self::SineForCosine => Message::SlipSineForCosine,
            Self::UpsideDown => Message::SlipUpsideDown,
            Self::Conversion => Message::SlipConversion,
            Self::WrongUnit => Message::SlipWrongUnit,
            Self::Miscopied => Message::SlipMiscopied,
            Self::DecimalPoint => Message::SlipDecimalPoint,
            Self::OneComponent => Message::SlipOneComponent,
            Self::Rounding => Message::SlipRounding,
            Self::VectorForNumber => Message::SlipVectorForNumber,
        }
    }
}

impl WorkingOutcome {
    /// What the student is told of the working, besides what is said of its answer.
    pub fn message(self) -> Option<Message> {
        match self {
            Self::Right | Self::Wrong => None,
            Self::RightDespiteALine => Some(Message::WorkingHasAWrongLine),
            Self::RightMethod { slips: 1 } => Some(Message::WorkingOneSlip),
            Self::RightMethod { .. } => Some(Message::WorkingSlips),
            Self::WrongMethod => Some(Message::WorkingWrongMethod),
            Self::Unfinished => Some(Message::WorkingUnfinished),
        }
    }
}

impl CheckedWorking {
    /// Whether a `remark` on the final answer is still worth making. The checked lines say more than "check your arithmetic".
    pub fn needs_remark(&self, remark: &str, locale: Locale) -> bool {
        remark != locale.say(Message::UnknownSlip)
            || (self.first_wrong_line().is_none() && self.outcome != WorkingOutcome::WrongMethod)
    }

    pub fn first_wrong_line(&self) -> Option<&CheckedLine> {
        self.lines.iter().find(|line| line.verdict == LineVerdict::Wrong)
    }
}
