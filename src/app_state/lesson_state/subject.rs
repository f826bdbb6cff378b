//! What a [`LessonState`](super::LessonState) shows.

use std::sync::Arc;

use crate::lesson::{Lesson, Question, StepSequence};

/// A lesson's own steps, or the pages of one of its questions.
#[derive(Clone)]
pub struct Subject {
    pub lesson: Arc<Lesson>,
    /// The index of the question, if one is shown.
    pub(super) question: Option<usize>,
}

impl Subject {
    pub fn question(&self) -> Option<&Question> {
        self.question.map(|index| &self.lesson.questions[index])
    }

    pub fn sequence(&self) -> &StepSequence {
        self.question().map_or(&self.lesson.sequence, |question| &question.pages)
    }
}
