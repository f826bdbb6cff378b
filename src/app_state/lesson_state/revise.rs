//! Putting a new version of a lesson in place of the old, while keeping the reader's step, inputs and pinned labels.

use std::sync::Arc;

use super::inputs::InputState;
use super::{LessonState, StageState, Values};
use crate::app_state::UndoHistory;
use crate::lesson::Lesson;
use crate::text::Working;

impl LessonState {
    pub fn replace_lesson(&mut self, lesson: Lesson) {
        let document_before = self.revealed.map(|_| self.document());
        let old = std::mem::replace(&mut self.subject.lesson, Arc::new(lesson));
        self.revision += 1;
        self.inspection.comparison = None;
        let pause_before = &old.steps[self.step].pause;
        self.step = matching_step(&old, self.step, self.lesson());
        self.stage = StageState::after_an_edit(self.stage.number.min(self.lesson().steps[self.step].last_stage()));
        self.carry_inputs_over(&old);
        self.carry_pins_over(&old);
        let new = self.lesson().clone();
        self.carry_plays_over(&old, |step| matching_step(&old, step, &new));
        if *pause_before != new.steps[self.step].pause {
            self.go_to_pause();
        }
        if let Some(document) = document_before {
            self.hide_new_workings(&document.step.workings);
        }
        // Steps and goals may have new numbers now, and a goal that a change of text has met is not earned.
        self.helped.clear();
        self.withhold_credit();
    }

    /// Copies the reader's step, inputs and view, for a copy of the lesson.
    pub fn copy(&self) -> Self {
        let mut copy = Self::open(self.subject.clone(), self.inputs.given().clone());
        for (first, values) in self.inputs.all_chosen() {
            *copy.inputs.history(first) = UndoHistory::new(values.clone());
        }
        Self {
            step: self.step,
            stage: self.stage.clone(),
            clock: self.clock,
            plays: self.plays.clone(),
            view: self.view.clone(),
            rules: self.rules.clone(),
            lines: self.lines.clone(),
            ..copy
        }
    }

    /// Forgets every drag, pin and time.
    pub fn start_again(&mut self) {
        *self = Self { id: self.id, revision: self.revision + 1, ..Self::open(self.subject.clone(), Values::new()) };
    }

    fn carry_inputs_over(&mut self, old: &Lesson) {
        let mut inputs = InputState::new(self.inputs.given().clone());
        for (first, values) in self.inputs.all_chosen() {
            for old_step in old.steps_of_figure(first).filter(|&step| old.steps[step].inputs_from == first) {
                let new_step = matching_step(old, old_step, self.lesson());
                let history = inputs.history(self.lesson().steps[new_step].inputs_from);
                history.now.extend(values_that_still_fit(values, (old, old_step), (self.lesson(), new_step)));
                history.accept();
            }
        }
        self.inputs = inputs;
    }

    fn carry_pins_over(&mut self, old: &Lesson) {
        for (old_scene, pins) in std::mem::take(&mut self.view.pins) {
            let first_step = old.steps.partition_point(|step| step.scene < old_scene);
            let scene = self.lesson().steps[matching_step(old, first_step, self.lesson())].scene;
            for ((old_statement, mark), offset) in pins {
                if let Some(statement) = self.lesson().same_statement(scene, old, old_scene, old_statement) {
                    self.view.pin(scene, (statement, mark), Some(offset));
                }
            }
        }
    }

    /// Only the workings that have stayed where they were stay revealed, so a new formula on a board starts hidden.
    fn hide_new_workings(&mut self, before: &[Working]) {
        let document = self.document();
        let now = &document.step.workings;
        let subject = |working: &Working| working.forms.first().map(|form| form.terms.clone());
        let kept = before.iter().zip(now).take_while(|(old, new)| subject(old) == subject(new)).count();
        if kept != before.len() || kept != now.len() {
            self.revealed = self.revealed.map(|revealed| revealed.min(kept));
        }
    }
}

/// The step of the new version that has the same id, or else the same number.
fn matching_step(old: &Lesson, step: usize, new: &Lesson) -> usize {
    let same_id = new.steps.iter().position(|known| known.id == old.steps[step].id);
    same_id.unwrap_or(step.min(new.steps.len() - 1))
}

/// The values that still suit their inputs. An input whose author has given it a new opening value takes that.
fn values_that_still_fit(
    values: &Values,
    (old, old_step): (&Lesson, usize),
    (new, new_step): (&Lesson, usize),
) -> Values {
    let carried = new.inputs(new_step).filter_map(|input| {
        let value = values.get(input.name)?;
        let before = old.find_input(old_step, input.name).ok()?;
        if before.ty != input.ty || before.opening != input.opening {
            return None;
        }
        Some((input.name.clone(), input.control.fit(value.clone()).ok()?))
    });
    carried.collect()
}
