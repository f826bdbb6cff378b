//! A student's working for a question: checking it, and offering its next line.

use crate::expr::Notation;
use crate::lesson::Question;
use crate::marking::Problem;
use crate::marking::working::{self, CheckedWorking, Givens, NextLine};

impl Question {
    /// Whether the answer is typed, so that a student can show their working.
    pub fn takes_working(&self) -> bool {
        self.answer.method.typed().is_some()
    }

    /// Checks each line of a working, and the whole.
    pub fn check_working(&self, problem: &Problem, text: &str, notation: Notation) -> CheckedWorking {
        let mut givens = Givens::of(self, &mut self.values(&problem.given));
        givens.right_lines = self.half_worked_lines(problem).iter().map(|line| line.text(&line.fillings())).collect();
        working::check(self, problem, &givens, text, notation)
    }

    /// The next line of the question's own method, after the working so far. There is none once that is right.
    pub fn next_line(&self, problem: &Problem, text: &str, notation: Notation) -> Option<NextLine> {
        let env = &mut self.values(&problem.given);
        working::next_line(self, problem, &Givens::of(self, env), env, text, notation)
    }
}
