//! The `answer` and `mistake` statements, which questions and predictions share.
//!
//! An [`AnswerKind`] is a way of answering, and `marking` has a standard for each. An [`AnswerMethod`] is the control
//! that the learner uses. Several kinds share one method, and the window and the worksheet know only the method.

use std::sync::Arc;

use super::diagram::Diagram;
use crate::diagnostic::Span;
use crate::expr::{Expr, Type, Value};

/// The word after `answer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum AnswerKind {
    Arrow,
    Arrows,
    Point,
    Number,
    Vector,
    Choice,
}

impl AnswerKind {
    /// How the rest of the statement is written.
    pub fn syntax(self) -> AnswerSyntax {
        match self {
            Self::Arrow => AnswerSyntax::DrawnArrow,
            Self::Arrows => AnswerSyntax::Diagram,
            Self::Point => AnswerSyntax::DrawnPoint,
            Self::Number => AnswerSyntax::TypedNumber,
            Self::Vector => AnswerSyntax::TypedVector,
            Self::Choice => AnswerSyntax::Choice,
        }
    }
}

/// What follows the kind in an `answer` statement. This decides the [`AnswerMethod`].
#[derive(Clone, Copy, PartialEq)]
pub enum AnswerSyntax {
    /// `v [from P] [step s]`
    DrawnArrow,
    /// `a, b, c [from P] [directions only]`
    Diagram,
    /// `P [step s]`
    DrawnPoint,
    /// A number or an angle.
    TypedNumber,
    /// A vector with two components or three.
    TypedVector,
    /// `word from [a, b]`
    Choice,
}

/// An `answer` statement.
#[derive(Debug)]
pub struct Answer {
    pub kind: AnswerKind,
    /// The formula of the right answer.
    pub value: Expr,
    pub method: AnswerMethod,
    /// How much of a drawn answer one square of the grid stands for.
    pub scale: f64,
    /// Whether this is a drawn answer with no `step` clause.
    pub has_usual_step: bool,
    /// Where a drawn arrow starts, if that is not the origin.
    pub tail: Option<Expr>,
}

impl Answer {
    /// Whether the answer is drawn as an arrow.
    pub fn is_an_arrow(&self) -> bool {
        self.kind.syntax() == AnswerSyntax::DrawnArrow
    }
}

/// The control with which the learner answers.
#[derive(Clone, Debug, PartialEq)]
pub enum AnswerMethod {
    /// A handle on the figure, which moves in steps of this size.
    Drawn(f64),
    /// Any number of arrows, which are drawn on the figure. The answer's value is the list of its arrows.
    Diagram(Arc<Diagram>),
    /// A text box for a value of this type.
    Typed(Type),
    /// A button for each of these words.
    Choice(Vec<Value>),
}

impl AnswerMethod {
    pub fn is_drawn(&self) -> bool {
        matches!(self, Self::Drawn(_) | Self::Diagram(_))
    }

    pub fn diagram(&self) -> Option<&Arc<Diagram>> {
        if let Self::Diagram(diagram) = self { Some(diagram) } else { None }
    }

    /// The size of the steps that a drawn answer's handle moves in.
    pub fn handle_step(&self) -> Option<f64> {
        if let Self::Drawn(step) = *self { Some(step) } else { None }
    }

    /// The type of the value, if it is typed in a text box.
    pub fn typed(&self) -> Option<Type> {
        if let Self::Typed(ty) = *self { Some(ty) } else { None }
    }

    /// The values to choose from. Only a choice has any.
    pub fn choices(&self) -> &[Value] {
        if let Self::Choice(choices) = self { choices } else { &[] }
    }

    /// The words to choose from, as the author wrote them.
    pub fn choice_words(&self) -> impl Iterator<Item = &str> {
        self.choices().iter().filter_map(|choice| if let Value::Word(word) = choice { Some(&**word) } else { None })
    }

    /// Whether a value could have been given with this control.
    pub fn admits(&self, value: &Value) -> bool {
        match self {
            Self::Drawn(_) => value.vector().is_ok(),
            Self::Diagram(_) => value.points().is_ok(),
            Self::Typed(_) => value.amount().is_ok() || value.point().is_ok(),
            Self::Choice(choices) => choices.contains(value),
        }
    }
}

/// A wrong answer that the author knows.
#[derive(Debug)]
pub struct Mistake {
    pub span: Span,
    pub value: Expr,
    /// For a diagram, the index of the wrong arrow in `value`, which is the whole diagram with this one mistake made.
    pub arrow: Option<usize>,
    /// The condition under which the mistake can be made.
    pub when: Option<Expr>,
}
