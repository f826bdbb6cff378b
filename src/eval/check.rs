//! Errors that show only when a lesson is run.

use super::{BadPrediction, Budget, Evaluation};
use crate::diagnostic::{Diagnostic, Span};
use crate::expr::Notation;
use crate::lesson::model::{Goal, Variable};
use crate::lesson::{Inputs, Lesson, QuestionPage};

impl Lesson {
    /// Runs every stage as it opens, every goal's solution, and every question with many seeds.
    ///
    /// `visit` sees each stage, and each page of a question, with its heading.
    pub fn check(&self, mut visit: impl FnMut(&Span, &Evaluation)) -> Vec<Diagnostic> {
        let (mut diagnostics, mut budget) = (Vec::new(), Budget::WHOLE);
        let stages =
            self.steps.iter().enumerate().flat_map(|(index, step)| {
                (0..step.stages.len()).map(move |stage| (&self.sequence, index, stage, None))
            });
        let pages = self.questions_and_examples().flat_map(|question| {
            (0..question.pages.steps.len()).map(move |page| (&question.pages, page, 0, Some(question)))
        });
        for (part, index, stage, question) in stages.chain(pages) {
            let heading = &part.steps[index].heading;
            if let Some(opening) =
                budget.evaluate(part, index, &Inputs::at_stage(stage), self.notation(Notation::DEFAULT))
            {
                visit(heading, &opening);
                match question {
                    None => self.check_stage(index, stage, &opening, &mut budget, &mut diagnostics),
                    Some(question) if question.page_at(index) == QuestionPage::Asking => {
                        diagnostics.extend(question.check(&mut budget));
                        diagnostics.extend(question.check_given_lines(&mut budget));
                    }
                    Some(_) => {}
                }
            }
            if !budget.is_left() {
                let diagnostic =
                    Diagnostic::new(heading.clone(), "checking stopped here, at its limit of 20,000,000 operations");
                diagnostics
                    .push(diagnostic.hint("use shorter lists, or split the lesson into several files").warning());
                break;
            }
        }
        diagnostics.extend(self.own_rules().flat_map(|rule| rule.check()));
        // Each stage of a step finds the errors of the names that it knows.
        diagnostics.dedup_by(|a, b| a.span == b.span && a.message == b.message);
        diagnostics
    }

    fn check_stage(
        &self,
        index: usize,
        stage: usize,
        opening: &Evaluation,
        budget: &mut Budget,
        diagnostics: &mut Vec<Diagnostic>,
    ) {
        let step = &self.steps[index];
        if let Some(limit) = &opening.reached_limit {
            let diagnostic = Diagnostic::new(step.heading.clone(), format!("this step cannot be shown whole: {limit}"));
            diagnostics.push(diagnostic.hint("make it smaller, or split it into several steps"));
        } else if let Some((name, Err(why))) = opening.values.iter().find(|(_, value)| value.is_err()) {
            let message = format!("`{name}` has no value when this step opens: {why}");
            let hint = "unless that is the point of the step, change the opening values";
            diagnostics.push(Diagnostic::new(step.heading.clone(), message).hint(hint).warning());
        } else if self.deck {
            // A slide opens as its figure was when it was added, which may be undefined or held still on purpose.
        } else if let Some(note) = opening
            .figure
            .notes
            .iter()
            .find(|&note| Some(note) != step.stages[stage].ambiguity_note(self.locale).as_ref())
        {
            let diagnostic = Diagnostic::new(step.heading.clone(), format!("this step opens with the note “{note}”"));
            diagnostics
                .push(diagnostic.hint("unless that is the point of the step, change the opening values").warning());
        } else if opening.duration == Some(0.0) {
            let diagnostic = Diagnostic::new(step.heading.clone(), "this step plays for no time when it opens");
            diagnostics.push(diagnostic.hint("give `play` a number of seconds above 0").warning());
        }
        if let Some(prediction) = &step.stages[stage].prediction {
            budget.spend(8 * opening.work);
            if let Err(why) = self.check_prediction(index, stage) {
                let hint = match why {
                    BadPrediction::InSight(_) => "move what shows it to the next stage, or `hide` it in this one",
                    _ => "change its `answer` or `mistake` lines",
                };
                diagnostics.push(Diagnostic::new(prediction.span.clone(), why.to_string()).hint(hint));
            }
        }
        if stage == step.last_stage() {
            diagnostics.extend(self.check_loop(index, budget));
        }
        let scene = &self.scenes[step.scene];
        // The goals on some open lines have been checked together, and some of them may be met from the start.
        let has_open_block = scene.lines_to_write(step.last_index()).is_some_and(|open| open.lines.is_some());
        let is_checked_here = |goal: &Goal| goal.stage == stage && !(has_open_block && goal.script.is_some());
        for (number, goal) in step.goals.iter().enumerate().filter(|(_, goal)| is_checked_here(goal)) {
            let diagnostic = |message, hint| Diagnostic::new(goal.span.clone(), message).hint(hint);
            if opening.goals[number].met {
                let hint = "change the condition, or open the step on other values with `reset`";
                diagnostics.push(diagnostic("this goal is already met when the step opens", hint));
            }
            let mut fails = |inputs| {
                budget.evaluate(self, index, &inputs, Notation::default()).is_some_and(|s| !s.goals[number].met)
            };
            if goal.solution.is_empty() && scene.depends_on(&goal.when, Variable::is_a_state) {
                // The reader meets this goal by playing, or by changing the loop.
            } else if goal.solution.is_empty() {
                let hint = "add one, such as `solution v = (3, 4)`";
                diagnostics.push(diagnostic("this goal has no solution, so it has no \"Show me\"", hint).warning());
            } else if self.solution(index, number).is_none_or(&mut fails) {
                let hint = "a solution starts from the step's opening values, so give every input that must change";
                diagnostics.push(diagnostic("this goal's solution does not meet it", hint));
            }
            // Finding the solution works out the step's values too.
            budget.spend(opening.work);
            if !budget.is_left() {
                return;
            }
        }
    }
}
