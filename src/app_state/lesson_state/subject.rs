//! What a [`LessonState`](super::LessonState) shows.

use std::sync::Arc;

use crate::lesson::{Lesson, Question, Rule, StepSequence};

/// A lesson's own steps, the pages of one of its questions, or the figure of one of its rules.
#[derive(Clone)]
pub struct Subject {
    pub lesson: Arc<Lesson>,
    /// The index of the question, if one is shown.
    pub(super) question: Option<usize>,
    /// The rule, if its own figure is shown.
    pub(super) rule: Option<Arc<Rule>>,
}

impl Subject {
    pub fn question(&self) -> Option<&Question> {
        self.question.map(|index| self.lesson.question(index))
    }

    pub fn sequence(&self) -> &StepSequence {
        match (&self.rule, self.question()) {
            (Some(rule), _) => &rule.figure,
            (None, Some(question)) => &question.pages,
            (None, None) => &self.lesson.sequence,
        }
    }
}
