//! A question with its numbers chosen, and the standard that its answers are held to.

use super::reply::for_the_teacher;
use super::{Standard, standard_for};
use crate::expr::{Notation, Value};
use crate::lesson::live_text::LiveText;
use crate::lesson::typed_value::WrittenValue;
use crate::lesson::{Inputs, Question, QuestionPage};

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
    pub fn standard(&self) -> Box<dyn Standard> {
        let asking = self.stage(QuestionPage::Asking);
        let words: Vec<&LiveText> = asking.prose.iter().map(|paragraph| &paragraph.text).collect();
        let notation = self.pages.question_notation(Notation::DEFAULT);
        standard_for(&self.answer, &words, self.scene(), asking.view, notation)
    }

    /// The notation in which a problem's answer is printed, so that the printed answer is marked right.
    pub fn answer_notation(&self, problem: &Problem, notation: Notation) -> Notation {
        self.standard().notation_for(&problem.answer, notation)
    }

    /// The right answer as short plain text with its unit, for a homework's result.
    pub fn answer_for_the_teacher(&self, problem: &Problem, notation: Notation) -> String {
        let answer = WrittenValue { unit: self.answer.value.unit.clone(), ..problem.answer.clone().into() };
        for_the_teacher(&answer, self.answer_notation(problem, notation))
    }

    /// The words to choose from, in the lesson's language. Only a question that is answered by a choice has any.
    pub fn choices(&self) -> Vec<String> {
        self.answer.method.choice_words().map(|word| self.pages.locale.word(word)).collect()
    }
}
