//! Checks that a half-worked question can be finished, and that each of its gaps is marked.

use super::{HalfWorkedLine, example_seed};
use crate::diagnostic::Diagnostic;
use crate::eval::Budget;
use crate::expr::Notation;
use crate::lesson::Question;
use crate::marking::Problem;
use crate::marking::working::{CheckedWorking, LineVerdict, WorkingOutcome};

/// How many sets of numbers the lines are tried with, besides those of an example.
const SEEDS: u64 = 20;
/// Checking one line counts as this many operations.
const LINE: usize = 2_000;

impl Question {
    /// Fills every gap with its own formula's value, which must give a right working that ends with the answer.
    pub(in crate::eval) fn check_given_lines(&self, budget: &mut Budget) -> Option<Diagnostic> {
        let last = self.given_lines().last()?;
        let seeds = [example_seed()].into_iter().chain(0..if self.picks.is_empty() { 0 } else { SEEDS });
        let mut is_gap_marked: Vec<Vec<bool>> = Vec::new();
        for seed in seeds {
            let problem = self.problem(seed, budget).ok()?;
            let lines = self.half_worked_lines(&problem);
            let gaps: Vec<Vec<String>> = lines.iter().map(HalfWorkedLine::fillings).collect();
            if gaps.iter().all(Vec::is_empty) {
                let diagnostic = Diagnostic::new(last.span.clone(), "this working has no gap to fill");
                return Some(diagnostic.hint("put a formula in double square brackets, as in `[[dot(v, n)]]`"));
            }
            let checked = self.check_filled(&problem, &lines, &gaps, budget);
            if let Some(line) = checked.lines.iter().find(|line| line.verdict != LineVerdict::Right) {
                let text = lines[line.index].text(&gaps[line.index]);
                let message = format!("with its gaps filled, this line is not marked right: `{text}`");
                return Some(
                    Diagnostic::new(self.given_lines()[line.index].span.clone(), message).hint(line.message.clone()),
                );
            } else if checked.outcome != WorkingOutcome::Right {
                let diagnostic = Diagnostic::new(last.span.clone(), "this working does not end with the answer");
                return Some(diagnostic.hint("end its last line with the answer as a gap, and any unit that it needs"));
            }
            is_gap_marked.resize_with(lines.len(), Vec::new);
            for (index, marked) in is_gap_marked.iter_mut().enumerate() {
                marked.resize(gaps[index].len(), false);
                for (gap, is_marked) in marked.iter_mut().enumerate().filter(|(_, is_marked)| !**is_marked) {
                    let mut spoilt = gaps.clone();
                    spoilt[index][gap] = wrong_filling(&gaps[index][gap]);
                    let checked = self.check_filled(&problem, &lines, &spoilt, budget);
                    // The last line is marked as the answer. Any other must itself lose its tick.
                    let has_its_tick =
                        checked.lines.iter().any(|it| it.index == index && it.verdict == LineVerdict::Right);
                    *is_marked =
                        if index + 1 == lines.len() { checked.outcome != WorkingOutcome::Right } else { !has_its_tick };
                    if !budget.is_left() {
                        return None;
                    }
                }
            }
        }
        let unmarked = is_gap_marked.iter().position(|marked| marked.contains(&false))?;
        let diagnostic = Diagnostic::new(
            self.given_lines()[unmarked].span.clone(),
            "a wrong value in this line's gap is marked right",
        );
        Some(diagnostic.hint("say what it equals, as in `d = v·n = [[dot(v, n)]]`").warning())
    }

    fn check_filled(
        &self,
        problem: &Problem,
        lines: &[HalfWorkedLine],
        gaps: &[Vec<String>],
        budget: &mut Budget,
    ) -> CheckedWorking {
        budget.spend(LINE * lines.len());
        let texts: Vec<String> = lines.iter().zip(gaps).map(|(line, gaps)| line.text(gaps)).collect();
        self.check_working(problem, &texts.join("\n"), self.pages.question_notation(Notation::DEFAULT))
    }
}

/// Another value of the same type, which has a 7 in front of its first digit.
fn wrong_filling(filling: &str) -> String {
    let (start, digits) = filling.split_at(filling.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
    format!("{start}7{digits}")
}
