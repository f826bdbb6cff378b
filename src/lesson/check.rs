//! Faults that show only when a lesson is run.

use super::{Inputs, Lesson, Question};
use crate::expr::Format;
use crate::fault::Fault;

impl Lesson {
    /// Runs every step as it opens, every goal's solution, and every question with many seeds.
    pub fn check(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        for (index, step) in self.steps.iter().enumerate() {
            let opening = self.evaluate(index, &Inputs::default(), Format::default());
            if let Some((name, Err(why))) = opening.values.iter().find(|(_, value)| value.is_err()) {
                let message = format!("`{name}` has no value when this step opens: {}", why.0);
                let hint = "unless that is the point of the step, change the opening values";
                faults.push(Fault::new(step.heading.clone(), message).hint(hint).warning());
            }
            let scene = &self.scenes[step.scene];
            for (number, goal) in step.goals.iter().enumerate() {
                let fault = |message, hint| Fault::new(goal.span.clone(), message).hint(hint);
                let meets = |inputs| scene.values(index, &inputs).eval(&goal.when).is_ok_and(|v| v.is_true());
                if opening.goals[number].met {
                    let hint = "change the condition, or open the step on other values with `reset`";
                    faults.push(fault("this goal is already met when the step opens", hint));
                }
                if goal.solution.is_empty() {
                    let hint = "add one, such as `solution v = (3, 4)`";
                    faults.push(fault("this goal has no solution, so it has no \"Show me\"", hint).warning());
                } else if !self.solution(index, number).is_some_and(meets) {
                    let hint = "a solution starts from the step's opening values, so give every input that must change";
                    faults.push(fault("this goal's solution does not meet it", hint));
                }
            }
        }
        faults.extend(self.questions.iter().flat_map(Question::check));
        faults
    }
}
