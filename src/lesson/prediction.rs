//! What a stage asks the reader to predict, and how an answer is given and compared.

use super::eval::live_text::LiveText;
use super::typed_value::{Typed, has_unclear_comma, read_loosely};
use super::{InputError, read_amount};
use crate::expr::Notation;
use crate::expr::{Expr, Type, Value};
use crate::fault::Span;

/// A typed answer may be off by this much, which forgives cutting it short at two decimals.
const TYPED: f64 = 0.0101;
const TYPED_DEGREES: f64 = 0.51;

#[derive(Debug)]
pub struct Prediction {
    pub(super) span: Span,
    pub(super) question: LiveText,
    pub answer: Answer,
    /// The wrong answers that the author knows, each with what to say of it.
    pub(super) mistakes: Vec<(Mistake, LiveText)>,
}

/// An `answer` statement, of a question or of a prediction.
#[derive(Debug)]
pub struct Answer {
    pub(super) value: Expr,
    pub method: AnswerMethod,
    pub unit: Option<String>,
    /// How much of a drawn answer one square of the grid stands for.
    pub(super) scale: f64,
    /// Where a drawn arrow starts, if it is not the origin. A drawn point has `None`.
    pub(super) tail: Option<Option<Expr>>,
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
pub(in crate::lesson) struct Mistake {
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

    /// How far apart two answers are, where up to 1 counts as the same.
    pub(super) fn distance(&self, a: &Value, b: &Value) -> f64 {
        let slack = if let AnswerMethod::Drawn(step) = *self { step * 0.500_001 } else { TYPED };
        match (a, b) {
            (Value::Vector(a), Value::Vector(b)) => (*a - *b).largest() / slack,
            (Value::Vector3(a), Value::Vector3(b)) => (*a - *b).largest() / slack,
            (Value::Number(a), Value::Number(b)) => (a - b).abs() / slack,
            (Value::Angle(a), Value::Angle(b)) => ((a - b + 180.0).rem_euclid(360.0) - 180.0).abs() / TYPED_DEGREES,
            _ if a == b => 0.0,
            _ => f64::INFINITY,
        }
    }

    /// A typed answer. A vector is read too, as giving one in place of a number is a mistake to name.
    pub fn read(&self, text: &str, unit: Option<&str>, notation: Notation) -> Result<Value, InputError> {
        let ty = if let AnswerMethod::Typed(ty) = *self { ty } else { Type::NUMBER };
        if ty.is_vector() {
            let text = unit.and_then(|unit| text.trim().strip_suffix(unit)).unwrap_or(text);
            let typed = read_loosely(text, ty)?;
            return typed.warning.map_or(Ok(typed.value), |doubt| Err(doubt.into()));
        }
        read_amount(text, ty, unit, notation).or_else(|why| match read_loosely(text, Type::VECTOR) {
            Ok(Typed { value, warning: None }) if !has_unclear_comma(text) => Ok(value),
            _ => Err(why),
        })
    }
}
