//! What a stage asks the reader to predict, and how an answer is given.

use crate::diagnostic::Span;
use crate::expr::{Expr, Type, Value};
use crate::lesson::live_text::LiveText;

#[derive(Debug)]
pub struct Prediction {
    pub span: Span,
    pub question: LiveText,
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
    Reader(Option<Value>),
}

/// An `answer` statement, of a question or of a prediction.
#[derive(Debug)]
pub struct Answer {
    pub value: Expr,
    pub method: AnswerMethod,
    pub unit: Option<String>,
    /// How much of a drawn answer one square of the grid stands for.
    pub scale: f64,
    /// Where a drawn arrow starts, if it is not the origin. A drawn point has `None`.
    pub tail: Option<Option<Expr>>,
}

/// How the learner answers.
#[derive(Clone, Debug, PartialEq)]
pub enum AnswerMethod {
    /// By moving an arrow's tip or a point, in these steps.
    Drawn(f64),
    Typed(Type),
    Choice(Vec<Value>),
}

#[derive(Debug)]
pub struct Mistake {
    pub span: Span,
    pub value: Expr,
    pub when: Option<Expr>,
}

impl AnswerMethod {
    /// Whether a value could have been given in this way.
    pub fn admits(&self, value: &Value) -> bool {
        match self {
            Self::Drawn(_) => value.vector().is_ok(),
            Self::Typed(_) => value.amount().is_ok() || value.point().is_ok(),
            Self::Choice(choices) => choices.contains(value),
        }
    }
}
