//! The errors in an author's loop that show only when it is run.

use super::{GoalResult, MACHINE_OPERATIONS_IN_ONE};
use crate::diagnostic::{Diagnostic, Span};
use crate::eval::Budget;
use crate::lesson::frame_loop::{Code, Filling};
use crate::lesson::loop_cache::TestOutcome;
use crate::lesson::{Inputs, StepSequence};
use crate::locale::Locale;

/// A loop is run for this many seconds with no input, to see that it does not stop.
const TRIED_SECONDS: f64 = 2.0;

impl StepSequence {
    /// Checks that a step's loop runs, that its answer meets every script, and that its start and its mistakes do not.
    pub(in crate::eval) fn check_loop(&self, step: usize, budget: &mut Budget) -> Vec<Diagnostic> {
        let (inputs, own) = (Inputs::default(), &self.steps[step]);
        let (scene, stage) = self.scene_and_stage(step, &inputs);
        let Some(stage_loop) = scene.stage_loop(stage, &inputs.lines) else { return Vec::new() };
        let error = |span: &Span, message: String, hint: &str| Diagnostic::new(span.clone(), message).hint(hint);
        let mut diagnostics = Vec::new();
        if let Ok(play) = scene.play(scene.program_key(stage, &inputs, stage_loop.ours()), &inputs)
            && let Ok((moment, work)) = play.moment(TRIED_SECONDS)
        {
            budget.spend(work);
            let hint = "unless that is the point of the step, change the loop or the starting values";
            diagnostics
                .extend(moment.stop.map(|stop| error(&own.heading, stop.sentence(Locale::English), hint).warning()));
        }
        let block = stage_loop.open.and_then(|open| open.lines.as_ref());
        let mut failures = |code: Option<&Code>| -> Vec<GoalResult> {
            let version = code.and_then(|code| stage_loop.with(Some(Filling::Authors(code))).ok());
            let goals = (0..own.goals.len()).filter(|_| budget.is_left());
            let mut results: Vec<GoalResult> =
                goals.filter_map(|goal| self.run_script(step, goal, &inputs, version.clone())).collect();
            budget.spend(
                results.iter().flat_map(|it| it.results.iter()).map(|it| it.work / MACHINE_OPERATIONS_IN_ONE).sum(),
            );
            results.retain(|result| !result.is_met());
            results
        };
        let Some(block) = block else { return diagnostics };
        if own.goals.iter().all(|goal| goal.script.is_none()) {
            let hint = "give the step a goal such as `goal \"…\" when P.x > 1 after 2 seconds`";
            diagnostics.push(error(&own.heading, format!("nothing judges the lines `{}`", block.name), hint));
            return diagnostics;
        }
        for result in failures(Some(&block.answer)) {
            let Some(failure) = result.first_failure() else { continue };
            let how = match &failure.outcome {
                TestOutcome::Stopped(stop) => stop.sentence(Locale::English),
                TestOutcome::TooMuchWork => "It takes more than 50,000,000 operations, which is the limit.".into(),
                _ => format!("The condition is false after frame {}.", failure.frames),
            };
            let message =
                format!("the answer does not meet this goal at {} frames a second. {how}", failure.rate.per_second());
            diagnostics.push(Diagnostic::new(own.goals[result.goal].span.clone(), message));
        }
        let wrong_versions =
            [("start", &block.start)].into_iter().chain(block.mistakes.iter().map(|code| ("mistake", code)));
        let right: Vec<_> = wrong_versions.filter(|(_, code)| failures(Some(code)).is_empty()).collect();
        diagnostics.extend(right.into_iter().filter(|_| budget.is_left()).map(|(what, code)| {
            let span = if code.text.is_empty() {
                block.heading.clone()
            } else {
                code.start..code.start + code.text.trim_end().len()
            };
            error(&span, format!("this {what} meets every goal of its step"), "add a goal that it fails")
        }));
        diagnostics
    }
}
