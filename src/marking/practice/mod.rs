//! Practice questions: a question, and the problem that a seed makes of it.

mod grading;
mod numbers;

use std::sync::{Arc, OnceLock};

pub use grading::{Grade, Marked, Request};
pub use numbers::NoProblem;
pub use numbers::Pick;

use super::{Reply, Standard};
use crate::diagnostic::{Diagnostic, Span};
use crate::eval::Budget;
use crate::eval::live_text::{LiveText, StepWriter};
use crate::expr::{Expr, Name, Notation, Value};
use crate::lesson::prediction::{Answer, Mistake};
use crate::lesson::{AnswerMethod, Inputs, Lesson};
use crate::text::Text;
use numbers::Separation;

/// The input that holds a drawn answer.
pub const ANSWER: &str = "your_answer";
/// How many seeds `check` tries.
const SEEDS: u64 = 200;

/// One kind of question.
#[derive(Debug)]
pub struct Question {
    pub id: String,
    /// Its first step asks, each mistake has a step that explains it, and the last is the worked solution.
    pub pages: Arc<Lesson>,
    pub answer: Answer,
    /// Its whole block, and the line that opens it.
    pub extent: Span,
    pub span: Span,
    /// The insides of its block. A block in a quotation has a part for each line.
    pub parts: Vec<Span>,
    pub picks: Vec<(Name, Pick)>,
    pub requirements: Vec<Expr>,
    pub mistakes: Vec<Mistake>,
    /// How far a mistake must be from the answer. This is worked out when numbers are first chosen.
    pub separation: OnceLock<Separation>,
}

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
    pub fn solution_page(&self) -> usize {
        self.pages.steps.len() - 1
    }

    /// What counts as a right answer.
    fn standard(&self) -> Standard {
        let view = self.pages.steps[0].stages[0].view;
        let notation = self.pages.question_notation(Notation::DEFAULT);
        Standard::new(&self.answer, self.asking_words(), &self.pages.scenes[0], view, notation)
    }

    fn asking_words(&self) -> impl Iterator<Item = &LiveText> {
        self.pages.steps[0].stages[0].prose.iter().map(|paragraph| &paragraph.text)
    }

    /// The notation in which a problem's answer is printed, so that the printed answer is marked right.
    pub fn answer_notation(&self, problem: &Problem, notation: Notation) -> Notation {
        self.standard().notation_for(&problem.answer, notation)
    }

    /// The right answer, with its exact form and its unit.
    pub fn answer_text(&self, problem: &Problem, notation: Notation) -> Text {
        let (scene, page) = (&self.pages.scenes[0], self.solution_page());
        let env = &mut scene.values(page, &problem.given);
        scene.add_exact_values(page, env);
        let is_point = self.pages.scenes[0].quantity(ANSWER).is_some_and(|drawn| drawn.point);
        let writer = StepWriter::new(scene, page, self.answer_notation(problem, notation));
        notation.restyled(writer.answer_text(&self.answer.value, is_point, env))
    }

    /// The words of one question of this kind, as plain text.
    pub fn example(&self) -> String {
        let given = self.problem(0, &mut { Budget::BRIEF }).map(|problem| problem.given).unwrap_or_default();
        self.words_of_page(0, &given, self.pages.question_notation(Notation::DEFAULT))
    }

    /// The words of the page that asks, or of one that explains, as plain text.
    pub fn words_of_page(&self, page: usize, given: &Inputs, notation: Notation) -> String {
        let prose = self.pages.evaluate(page, given, notation).prose;
        prose.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
    }

    /// The words to choose from, if it is answered by a choice, each with what it reads as in the lesson's language.
    pub fn choices(&self) -> Vec<(&str, String)> {
        let AnswerMethod::Choice(choices) = &self.answer.method else { return Vec::new() };
        let words =
            choices.iter().filter_map(|choice| if let Value::Word(word) = choice { Some(&**word) } else { None });
        words.map(|word| (word, self.pages.locale.word(word))).collect()
    }

    /// Every seed must give a fair question, and each mistake must be told apart by one of them.
    pub fn check(&self, budget: &mut Budget) -> Vec<Diagnostic> {
        let mut told_apart = vec![false; self.mistakes.len()];
        for seed in 0..SEEDS {
            let problem = match self.problem(seed, budget) {
                Err(NoProblem::TooSlow) => return Vec::new(),
                Ok(problem) => problem,
                Err(why) => {
                    let diagnostic =
                        Diagnostic::new(self.span.clone(), format!("no fair question can be found: {why}"));
                    return vec![
                        diagnostic.hint("change the ranges of its `pick` lines, its `require` lines or its `view`"),
                    ];
                }
            };
            for (index, wrong) in problem.mistakes.iter().enumerate() {
                let grade = wrong.clone().and_then(|wrong| self.grade(&problem, &Reply::calculated(wrong)).ok());
                told_apart[index] |= grade == Some(Grade::Wrong(vec![index]));
            }
        }
        let diagnostic = |(mistake, _): (&Mistake, _)| {
            let diagnostic = Diagnostic::new(
                mistake.span.clone(),
                "no question tells this mistake apart from the answer and the other mistakes",
            );
            diagnostic.hint("pick numbers for which it gives something of its own")
        };
        self.mistakes.iter().zip(told_apart).filter(|(_, apart)| !apart).map(diagnostic).collect()
    }
}
