//! What every way of answering must provide in order to be marked.

use super::reply::components;
use super::{NoProblem, Precision, Reply, Ungraded};
use crate::expr::{Notation, Value};
use crate::lesson::typed_value::WrittenValue;
use crate::locale::Message;

/// An answer needs this many significant figures, unless its question says otherwise.
pub const FIGURES: i32 = 3;

/// How a reply compares with a value. The variants are in order, from the nearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Closeness {
    Right,
    /// The reply is the value, rounded to fewer digits than are required.
    TooFewDigits,
    /// The reply would be right if it were rounded, but it claims digits or an exact form that are not the value's.
    Inexact,
    Different,
}

/// What counts as a right answer to one question or prediction.
pub trait Standard {
    /// Reads a reply from its text. A drawn reply is written as a vector, and a choice as its words.
    fn read(&self, text: &str, notation: Notation) -> Result<Reply, Ungraded>;

    /// The reply that a guess is, whose digits have not been kept.
    fn reply_to(&self, guess: &WrittenValue, notation: Notation) -> Reply {
        Reply::stored(guess.value.clone(), notation)
    }

    /// Compares the digits of a reply with the `truth`, which is the answer or the value of a known mistake.
    fn compare(&self, reply: &Reply, truth: &Value) -> Closeness;

    /// Whether a reply must have a unit. It need not where the question says which unit to use.
    fn needs_a_unit(&self) -> bool {
        false
    }

    /// Says what is right about a wrong reply, such as its direction or one of its components.
    fn partly_right(&self, _reply: &Reply, _truth: &Value) -> Option<Message> {
        None
    }

    /// Checks that a learner could give this answer. Numbers that fail the check are picked again.
    fn check_reachable(&self, _answer: &Value) -> Result<(), NoProblem> {
        Ok(())
    }

    /// The precision to ask for, when a reply has too few digits for the `truth`.
    fn precision(&self, _reply: &Reply, _truth: &Value) -> Precision {
        Precision::SignificantFigures(FIGURES)
    }

    /// The notation in which to print the `truth`, so that the printed answer is marked right.
    fn notation_for(&self, _truth: &Value, notation: Notation) -> Notation {
        notation
    }

    /// Whether a learner who computes `value`, and makes no other error, is marked right for the `truth`.
    fn accepts(&self, value: &Value, truth: &Value) -> bool {
        self.compare(&Reply::calculated(value.clone()), truth) == Closeness::Right
    }

    /// Whether a reply is a known `mistake` with too few digits. One digit alone could match it by chance.
    fn is_roughly(&self, reply: &Reply, mistake: &Value) -> bool {
        let has_two_digits = |x: &f64| x.abs() >= 10.0 || x.fract() != 0.0;
        self.compare(reply, mistake) < Closeness::Different
            && components(&reply.written.value, reply.is_in_radians).iter().any(has_two_digits)
    }
}
