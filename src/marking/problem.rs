//! A question with its numbers chosen, and the standard that its answers are held to.

use super::Standard;
use crate::expr::{Notation, Value};
use crate::lesson::QuestionPage;
use crate::lesson::live_text::LiveText;
use crate::lesson::{AnswerMethod, Inputs, Question};

/// A question with its numbers chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub given: Inputs,
    pub answer: Value,
    /// What the answer comes to when it is worked from the numbers that the question prints, if any is rounded.
    pub answer_as_printed: Option<Value>,
    /// What each mistake would give, where that is not the right answer.
    pub mistakes: Vec<Option<Value>>,
}

impl Question {
    /// What counts as a right answer.
    pub fn standard(&self) -> Standard {
        let view = self.stage(QuestionPage::Asking).view;
        let notation = self.pages.question_notation(Notation::DEFAULT);
        Standard::new(&self.answer, self.asking_words(), self.scene(), view, notation)
    }

    pub(super) fn asking_words(&self) -> impl Iterator<Item = &LiveText> {
        self.stage(QuestionPage::Asking).prose.iter().map(|paragraph| &paragraph.text)
    }

    /// The notation in which a problem's answer is printed, so that the printed answer is marked right.
    pub fn answer_notation(&self, problem: &Problem, notation: Notation) -> Notation {
        self.standard().notation_for(&problem.answer, notation)
    }

    /// The words to choose from, if it is answered by a choice, each with what it reads as in the lesson's language.
    pub fn choices(&self) -> Vec<(&str, String)> {
        let AnswerMethod::Choice(choices) = &self.answer.method else { return Vec::new() };
        let words =
            choices.iter().filter_map(|choice| if let Value::Word(word) = choice { Some(&**word) } else { None });
        words.map(|word| (word, self.pages.locale.word(word))).collect()
    }
}
