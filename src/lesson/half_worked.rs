//! The `working` statements of a half-worked question, and the examples that come between a lesson's steps.

use super::live_text::LiveText;
use super::{Lesson, Question, QuestionPage};
use crate::diagnostic::Span;
use crate::expr::Expr;
use crate::locale::Message;

/// A `working` statement: one line as a student would type it, with live values and gaps.
#[derive(Clone, Debug)]
pub struct GivenLine {
    pub span: Span,
    pub parts: Vec<GivenPart>,
}

#[derive(Clone, Debug)]
pub enum GivenPart {
    Typed(String),
    /// `{{…}}`
    Live(Expr),
    /// `[[…]]`, with the formula of a value that fills it.
    Gap(Expr),
}

/// An `example` block: a half-worked question that follows a step. It is not scored, and is no part of the practice.
#[derive(Debug)]
pub struct Example {
    /// The index of the step that it follows.
    pub step: usize,
    pub question: Question,
}

impl Example {
    /// Titles the question as an example.
    pub fn new(step: usize, mut question: Question) -> Self {
        let (title, asking) =
            (question.pages.locale.say(Message::HalfWorkedExample), question.step_of(QuestionPage::Asking));
        let page = &mut question.pages.steps[asking];
        (page.title, page.typeset_title) = (title.into(), LiveText::words(title));
        Self { step, question }
    }
}

impl Question {
    /// The lines of a half-worked question. Any other question has none.
    pub fn given_lines(&self) -> &[GivenLine] {
        &self.stage(QuestionPage::Asking).given_lines
    }
}

impl Lesson {
    /// The practice questions, and then the examples.
    pub fn questions_and_examples(&self) -> impl Iterator<Item = &Question> {
        self.questions.iter().chain(self.examples.iter().map(|example| &example.question))
    }

    /// The question that has this index in [`Self::questions_and_examples`].
    pub fn question(&self, index: usize) -> &Question {
        self.questions.get(index).unwrap_or_else(|| &self.examples[index - self.questions.len()].question)
    }

    /// The index in [`Self::questions_and_examples`] of the example that follows a step, if one does.
    pub fn example_after(&self, step: usize) -> Option<usize> {
        Some(self.questions.len() + self.examples.iter().position(|example| example.step == step)?)
    }
}
