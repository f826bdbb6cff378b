//! What a stage asks the reader to predict, and what the reader has guessed.

use super::answer::{Answer, Mistake};
use super::live_text::LiveText;
use super::typed_value::WrittenValue;
use crate::diagnostic::Span;

#[derive(Debug)]
pub struct Prediction {
    pub span: Span,
    pub question: LiveText,
    /// What guesses are stored under, if not the prediction's number in its step.
    ///
    /// A prediction that takes the place of another needs a name, or it would show the guesses at the old one.
    pub name: Option<String>,
    pub answer: Answer,
    /// The wrong answers that the author knows, each with what to say of it.
    pub mistakes: Vec<(Mistake, LiveText)>,
}

/// Who is predicting, and what they have said.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Guess {
    /// Nobody can answer, as on a slide, so the choices have letters.
    #[default]
    Absent,
    /// A class chooses a letter by a show of hands, and the letters stay when the answer is shown.
    Class,
    /// One reader, who may not have guessed.
    Reader(Option<WrittenValue>),
}
