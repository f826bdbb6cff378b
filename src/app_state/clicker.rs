//! What a clicker's two buttons do while presenting. They must be enough to teach a whole lesson.

use super::{AppState, AskedRule, LessonState, Place, PracticeKind, RuleEdit};
use crate::app_state::action::{Direction, StepAction};
use crate::app_state::error::ActionError;
use crate::document::Document;
use crate::eval::Readout;
use crate::expr::Value;
use crate::lesson::Control;

#[derive(Default)]
pub struct Presentation {
    /// The question that Back has just left. Going on from the step before it returns there.
    left_question: Option<Place>,
}

impl AppState {
    pub fn click(&mut self, direction: Direction) -> Result<(), ActionError> {
        if self.active().failure_figure().is_some() {
            self.active_mut().close_failure();
            return Ok(());
        }
        if let Some(rule) = self.practice.rule_mut() {
            click_on_rule(rule, direction);
            return Ok(());
        }
        match (direction, self.practice.question().is_some()) {
            (Direction::Forward, false) => self.forward_from_step(),
            (Direction::Forward, true) => self.forward_from_question()?,
            (Direction::Back, false) => self.turn_slide(direction),
            (Direction::Back, true) => self.back_from_question(),
        }
        Ok(())
    }

    /// Plays a step that moves, switches on its working, reveals each hidden answer, and then goes on.
    fn forward_from_step(&mut self) {
        let lesson = self.active_mut();
        if start_motion(lesson) || switch_on_working(lesson) || reveal_an_answer(lesson) {
            return;
        }
        let here = self.place();
        let left_question = self.presentation.as_mut().and_then(|presentation| presentation.left_question.take());
        match left_question.filter(|question| question.with_practice(None) == here) {
            Some(question) => self.go_to(question),
            None => self.turn_slide(Direction::Forward),
        }
    }

    /// Fills any gaps a line at a time, shows the solution, and then the next question. The next lesson comes after one of each question.
    fn forward_from_question(&mut self) -> Result<(), ActionError> {
        let Some(question) = self.practice.question_mut() else { return Ok(()) };
        if reveal_an_answer(&mut question.pages) {
            return Ok(());
        }
        if question.working.is_half_worked()
            && !question.shows_solution()
            && question.give_next_line(&mut self.progress)
        {
            return Ok(());
        }
        if question.kind == PracticeKind::Example {
            self.turn_slide(Direction::Forward);
            return Ok(());
        }
        if !question.shows_solution() {
            question.set_solution_shown(true, &mut self.progress);
            return Ok(());
        }
        let ends_a_round = question.ends_a_round();
        self.practice.ask_next(&self.lessons, &mut self.progress)?;
        if ends_a_round {
            self.turn_slide(Direction::Forward);
        }
        Ok(())
    }

    /// Goes from a solution to its question, and from a question to the step before it.
    fn back_from_question(&mut self) {
        let here = self.place();
        if let Some(question) = self.practice.question_mut().filter(|question| question.shows_solution()) {
            question.set_solution_shown(false, &mut self.progress);
        } else if self.followed_route().is_some() {
            self.turn_slide(Direction::Back);
        } else if let Some(presentation) = &mut self.presentation {
            presentation.left_question = Some(here);
            self.go_to(here.with_practice(None));
        }
    }

    fn turn_slide(&mut self, direction: Direction) {
        self.turn_to(self.slide(direction), direction);
    }
}

/// Goes from a wrong rule to the answer, and back.
fn click_on_rule(rule: &mut AskedRule, direction: Direction) {
    if direction == Direction::Forward {
        rule.edit(RuleEdit::ShowAnswer);
    } else if rule.shows_solution() {
        rule.edit(if rule.draft().can_restore() { RuleEdit::Restore } else { RuleEdit::StartAgain });
        rule.check();
    }
}

/// Plays the step, or fires its launcher, if it moves and has not been played. Says whether it did.
fn start_motion(lesson: &mut LessonState) -> bool {
    let moves = lesson.document().step.duration.is_some_and(|seconds| seconds > 0.0);
    if !moves || !lesson.clock().is_unstarted() {
        return false;
    }
    lesson.apply(StepAction::Fire);
    lesson.apply(StepAction::Restart);
    true
}

/// Turns on a switch such as "Show the answer", without which the step has no working. Says whether there was one.
fn switch_on_working(state: &mut LessonState) -> bool {
    let document = state.document();
    let has_working_with = |switch: &&Readout| {
        let mut inputs = state.inputs();
        inputs.values.insert(switch.name.clone(), Value::Boolean(true));
        !Document::new(state.sequence(), state.step(), &inputs, state.notation(), None).step.workings.is_empty()
    };
    let is_off =
        |readout: &&Readout| readout.control == Some(Control::Switch) && readout.value == Ok(Value::Boolean(false));
    let switch = document
        .step
        .readouts
        .iter()
        .filter(|_| document.step.workings.is_empty())
        .filter(is_off)
        .find(has_working_with);
    let Some(switch) = switch else { return false };
    state.apply(StepAction::SetInput(switch.name.clone(), Value::Boolean(true)));
    true
}

/// Says whether there was an answer left to reveal.
pub(super) fn reveal_an_answer(lesson: &mut LessonState) -> bool {
    let answers = lesson.document().step.answers();
    let Some(revealed) = lesson.revealed().filter(|&revealed| revealed < answers) else { return false };
    lesson.apply(StepAction::Reveal(revealed + 1));
    true
}
