//! Every change that the reader makes to a lesson's state.

use super::{DisplayOptions, Inspection, LessonState, Values};
use crate::app_state::action::{Direction, StepAction};
use crate::app_state::{Clock, SavedProgress, UndoHistory};
use crate::drawing::Camera;
use crate::eval::GUESS;
use crate::expr::{Name, Value};
use crate::figure::{Bounds, Viewpoint};
use crate::lesson::Inputs;
use crate::progress::Progress;

impl LessonState {
    pub fn apply(&mut self, action: StepAction) {
        if matches!(action, StepAction::SetInput(..) | StepAction::TypeInput(..) | StepAction::Reset) {
            self.rules.has_just_replaced = false;
        }
        // These come from the step's words, and every other action is meant for the figure that is showing.
        if matches!(
            action,
            StepAction::TypeGuess(_) | StepAction::ShowSolution(_) | StepAction::Reveal(_) | StepAction::LoadPlay(_)
        ) {
            self.close_failure();
        }
        if let Some(failure) = &mut self.failure {
            return failure.apply(action);
        } else if self.inspection.comparison.as_mut().is_some_and(|comparison| comparison.apply(&action)) {
            return;
        }
        match action {
            StepAction::SetInput(name, value) | StepAction::TypeInput(name, value) if *name == *GUESS => {
                self.set_guess(Some(value.into()));
            }
            StepAction::TypeGuess(text) => self.type_guess(text),
            StepAction::SetInput(name, value) | StepAction::TypeInput(name, value) => self.set_input(&name, value),
            StepAction::Aim(name, value) => self.aim(&name, value),
            StepAction::Fire => self.fire(),
            StepAction::PlayOrPause => self.play_or_pause(),
            StepAction::Pause => self.clock.playing = false,
            StepAction::Restart => self.clock.restart(),
            StepAction::Seek(time) => self.clock.seek(time),
            StepAction::SetSpeed(speed) => self.clock.speed = speed,
            StepAction::StopAtImpact(direction) => self.stop_at_impact(direction),
            StepAction::StepFrame(direction) => self.step_frame(direction),
            StepAction::Steer(steering) => self.player.steer(steering),
            StepAction::LoadPlay(inputs) => {
                let plays = inputs.playing;
                self.inputs.stop_animation();
                self.take_unearned(*inputs);
                self.clock.playing = plays;
            }
            StepAction::MoveCamera(camera) => self.view.camera = camera,
            StepAction::Fit => self.view.wants_fit = true,
            StepAction::SetFittedCamera(camera) => self.view.fit(camera),
            StepAction::Turn(viewpoint) => self.turn_to(viewpoint),
            StepAction::SetVisibleBounds(bounds) => self.view.set_visible(bounds),
            StepAction::PinLabel(mark, offset) => self.view.pin(self.scene(), mark, offset),
            StepAction::ShowSolution(goal) => match self.sequence().solution(self.step, goal) {
                Some(solution) if self.display.reduces_motion => self.take_unearned(solution),
                Some(solution) => self.inputs.start_animation(self.inputs(), solution),
                None => {}
            },
            StepAction::Reveal(count) => self.revealed = self.revealed.map(|_| count),
            StepAction::Reset => self.reset(),
        }
    }

    /// Changes how the lesson is shown. An answer that has been revealed stays revealed.
    pub fn set_display(&mut self, display: DisplayOptions) {
        if display.is_for_a_class != self.display.is_for_a_class {
            self.inspection = Inspection::default();
            self.close_failure();
            self.rules.has_just_replaced = false;
        } else if let Some(failure) = &mut self.failure {
            failure.state.set_display(DisplayOptions { hides_answers: false, ..display });
        }
        self.display = display;
        self.revealed = display.hides_answers.then(|| self.revealed.unwrap_or(0));
    }

    /// Goes to the start of a stage.
    pub fn go_to(&mut self, step: usize, stage: usize, progress: &Progress) {
        self.leave();
        if self.sequence().steps[step].scene != self.scene() {
            self.view.restore();
        }
        let from = (step == self.step && stage != self.stage.number).then_some(self.stage.number);
        self.step = step;
        self.revealed = self.revealed.map(|_| 0);
        if from.is_none() {
            self.clock = Clock::default();
        }
        self.open_stage(stage, from, progress);
        // Values carried over from another step must not answer this one's question.
        if self.met_goals().into_iter().any(|goal| !self.is_earned(step, goal, progress)) {
            self.take_unearned_values(Inputs::default());
        }
    }

    /// Goes to the start of a stage from another lesson.
    pub fn enter(&mut self, step: usize, stage: usize, progress: &Progress) {
        self.view.restore();
        self.stage.number = stage.min(self.sequence().steps[self.step].last_stage());
        self.go_to(step, stage, progress);
    }

    /// Stops all that is moving, as the step is about to go out of sight.
    pub fn leave(&mut self) {
        self.inspection = Inspection::default();
        self.close_failure();
        self.rules.has_just_replaced = false;
        if let Some(solution) = self.inputs.stop_animation() {
            self.take_unearned(solution);
        }
        // The drag that takes a question off the page of a mistake goes on, and stays one undo.
        if self.subject.question.is_none() {
            self.history().settle();
        }
        self.clock.playing = false;
        self.animations = None;
    }

    /// Lets some real time pass.
    pub fn tick(&mut self, seconds: f64) {
        if let Some(failure) = &mut self.failure {
            return failure.state.tick(seconds);
        } else if let Some(comparison) = &mut self.inspection.comparison {
            return comparison.tick(seconds);
        }
        // A stage starts to play once its figure is in place.
        if self.stage.transition.is_some() && !self.inputs.is_animating() {
            return self.advance_transition(seconds);
        }
        self.stage.transition = None;
        self.advance_animations(seconds);
        match self.inputs.animate(self.subject.sequence(), self.step, seconds) {
            Some(reached) => self.take_unearned(reached),
            None if self.has_states() => self.tick_loop(seconds),
            None => self.clock.tick(seconds, self.document().step.duration.unwrap_or(0.0)),
        }
    }

    /// Takes inputs that are not the reader's own doing, as from a link or from "Show me". They earn no goal.
    pub fn take_unearned(&mut self, inputs: Inputs) {
        self.load_recording(&inputs);
        self.take_unearned_values(inputs);
    }

    fn take_unearned_values(&mut self, inputs: Inputs) {
        self.history().now = inputs.values;
        self.clock.seek(inputs.time);
        self.withhold_credit();
    }

    pub fn undo(&mut self) {
        if let Some(failure) = &mut self.failure {
            return failure.state.undo();
        } else if self.prediction().is_some() {
            return;
        }
        self.inputs.stop_animation();
        let before = self.history().now.clone();
        self.history().undo();
        self.record_changes_since(&before);
        self.withhold_credit();
    }

    pub fn redo(&mut self) {
        if let Some(failure) = &mut self.failure {
            return failure.state.redo();
        } else if self.prediction().is_some() {
            return;
        }
        self.inputs.stop_animation();
        let before = self.history().now.clone();
        self.history().redo();
        self.record_changes_since(&before);
        self.withhold_credit();
    }

    /// Makes the changes so far one undo, and records the goals that they have met.
    pub fn end_gesture(&mut self, progress: &mut SavedProgress) {
        if let Some(failure) = &mut self.failure {
            failure.state.end_gesture(progress);
            failure.keep_all_in_view();
        }
        if !self.inputs.is_animating() {
            self.history().settle();
            self.give_credit(progress);
            self.give_credit_for_rule(progress);
        }
    }

    fn rewinds(&self) -> bool {
        self.sequence().steps[self.step].stages[self.stage.number].rewinds
    }

    pub(super) fn history(&mut self) -> &mut UndoHistory<Values> {
        self.inputs.history(self.inputs_from())
    }

    /// Gives an input the allowed value that is nearest to `value`.
    fn set_input(&mut self, name: &str, value: Value) {
        self.inputs.stop_animation();
        let Ok(input) = self.subject.sequence().find_input(self.step, name) else { return };
        let Ok(value) = input.control.fit(value) else { return };
        let name = input.name.clone();
        if self.value(&name).as_ref() == Some(&value) {
            return;
        }
        if !self.record_input(&name, self.chosen_value(&name), &value) && self.rewinds() {
            self.clock.seek(0.0);
        }
        self.choose_value(name, value);
    }

    pub(super) fn choose_value(&mut self, name: Name, value: Value) {
        let is_opening_value = self.sequence().find_input(self.step, &name).is_ok_and(|input| *input.opening == value);
        if is_opening_value {
            self.history().now.remove(&name);
        } else {
            self.history().now.insert(name, value);
        }
    }

    pub fn turn_to(&mut self, viewpoint: Option<Viewpoint>) {
        self.view.turned = self.own_space().zip(viewpoint).map(|(own, chosen)| [own.viewpoint, chosen]);
    }

    /// Shows the part of the world that a picture was zoomed to, or with none, the lesson's own view.
    pub fn zoom_to(&mut self, seen: Option<Bounds>) {
        (self.view.camera, self.view.visible) = (Camera::default(), None);
        self.view.picture = seen.map(|seen| (seen, None));
    }

    fn aim(&mut self, name: &str, value: Value) {
        if !self.inputs.is_animating() {
            self.history().settle();
            self.set_input(name, value);
            self.history().accept();
        }
    }

    fn fire(&mut self) {
        let Some((name, _)) = self.launcher() else { return };
        let Some(balls) = self.sequence().fire(self.step, &self.inputs()) else { return };
        self.set_input(&name.clone(), balls);
        self.clock.playing = true;
    }

    /// Pauses at the next or the previous impact, or at the end or the start if there is none.
    fn stop_at_impact(&mut self, direction: Direction) {
        let Some(duration) = self.document().step.duration else { return };
        let end = (direction == Direction::Forward).then(|| self.clock.reach(duration));
        let impact = self.sequence().impact(self.step, &self.inputs(), end);
        self.clock.seek(impact.or(end).unwrap_or(0.0));
    }

    fn reset(&mut self) {
        if self.prediction().is_some() {
            self.type_guess(String::new());
        }
        self.inputs.stop_animation();
        self.history().now.clear();
        self.go_to_pause();
        self.view.camera = Camera::default();
        self.view.turned = None;
        self.view.pins.remove(&self.scene());
    }
}
