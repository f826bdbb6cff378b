//! What needs a question's pages to be evaluated: choosing its numbers, its words, and checking that it is fair.

mod diagram;
mod numbers;
#[cfg(test)]
mod tests;
mod working;

pub use diagram::DiagramFeedback;

use super::Budget;
use super::live_text::StepWriter;
use crate::diagnostic::Diagnostic;
use crate::expr::{Env, Notation};
use crate::lesson::answer::Mistake;
use crate::lesson::{ANSWER, Inputs, Question, QuestionPage};
use crate::marking::{Grade, NoProblem, Problem, Reply};
use crate::text::Text;

/// How many seeds `check` tries.
const SEEDS: u64 = 200;

impl Question {
    /// The value of every name in the question, for the `given` numbers.
    fn values(&self, given: &Inputs) -> Env {
        self.pages.values(self.step_of(QuestionPage::Solution), given)
    }

    /// The right answer, with its exact form and its unit.
    pub fn answer_text(&self, problem: &Problem, notation: Notation) -> Text {
        if let Some(arrows) = self.diagram_in_words(problem, notation) {
            return arrows;
        }
        let (scene, stage) = (self.scene(), self.stage(QuestionPage::Solution).index);
        let env = &mut self.values(&problem.given);
        scene.add_exact_values(stage, env);
        let is_point = self.scene().variable(ANSWER).is_some_and(|drawn| drawn.point);
        let writer = StepWriter::new(scene, stage, self.answer_notation(problem, notation));
        notation.restyled(writer.answer_text(&self.answer.value, is_point, env))
    }

    /// The words of one question of this kind, as plain text.
    pub fn example(&self) -> String {
        let given = self.problem(0, &mut { Budget::BRIEF }).map(|problem| problem.given).unwrap_or_default();
        self.words_of_page(QuestionPage::Asking, &given, self.pages.question_notation(Notation::DEFAULT))
    }

    /// The words of the page that asks, or of one that explains, as plain text.
    pub fn words_of_page(&self, page: QuestionPage, given: &Inputs, notation: Notation) -> String {
        let prose = self.pages.evaluate(self.step_of(page), given, notation).prose;
        prose.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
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
