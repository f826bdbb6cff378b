//! Which goals the reader has earned. A goal that was met for them, as by "Show me" or a link, earns nothing.

use std::rc::Rc;

use super::{Place, Session};
use crate::lesson::{Evaluation, Lesson};
use crate::progress::Change;

impl Session {
    /// The step as its goals judge it, with no answer hidden.
    fn uncovered(&mut self) -> Rc<Evaluation> {
        if self.revealed.is_none() {
            return self.shown();
        }
        let inputs = self.inputs();
        Rc::new(self.lesson().evaluate(self.place.step, &inputs, self.settings.format))
    }

    /// The goals of this step that the inputs meet, but that have not been earned before.
    pub(super) fn newly_met_goals(&mut self) -> Vec<usize> {
        if self.lesson().steps[self.place.step].goals.is_empty() {
            return Vec::new();
        }
        let goals = &self.uncovered().goals;
        (0..goals.len()).filter(|&goal| goals[goal].met && !self.is_solved(self.place, goal)).collect()
    }

    /// Notes that the present values were not the reader's doing, so that the goals which they meet earn nothing.
    pub(super) fn withhold_credit(&mut self) {
        for goal in self.newly_met_goals() {
            let values = self.history().now.clone();
            self.helped.insert((self.place, goal), values);
        }
    }

    /// Records each goal that the reader has met alone.
    pub(super) fn give_credit(&mut self) {
        let (shown, place) = (self.shown(), self.place);
        for (goal, state) in shown.goals.iter().enumerate() {
            if !state.met {
                self.end_help_if_left(goal);
            } else if !self.is_helped(goal) && !self.is_solved(place, goal) {
                let Lesson { id, key, steps, .. } = self.lesson();
                let step = &steps[place.step];
                // A built-in goal keeps its meaning from release to release, though its condition may be mended.
                let condition = (key != id).then(|| step.goals[goal].condition());
                self.record(Change::Goal { lesson: key.clone(), step: step.id.clone(), goal, condition });
            }
        }
    }

    /// An unmet goal can be earned again once the values that were given have been changed.
    ///
    /// So it earns nothing to play a shown solution again. Where only a time was given, leaving that time is enough.
    fn end_help_if_left(&mut self, goal: usize) {
        let Some(given) = self.helped.get(&(self.place, goal)).cloned() else { return };
        if (given.is_empty() || given != self.history().now) && !self.uncovered().goals[goal].met {
            self.helped.remove(&(self.place, goal));
        }
    }

    /// Whether one of this step's goals was met for the reader.
    pub fn is_helped(&self, goal: usize) -> bool {
        self.helped.contains_key(&(self.place, goal))
    }

    /// Whether a goal has been earned. One whose author has changed its condition since then has not.
    pub fn is_solved(&self, place: Place, goal: usize) -> bool {
        let Lesson { key, steps, .. } = &*self.lessons[place.lesson];
        let step = &steps[place.step];
        self.progress.has_met(key, &step.id, goal)
            && self.progress.condition(key, &step.id, goal).is_none_or(|met| *met == step.goals[goal].condition())
    }

    /// Whether each of a lesson's goals has been met, then whether each kind of question has been answered rightly.
    pub fn score(&self, lesson: usize) -> [Vec<bool>; 2] {
        let Lesson { key, steps, questions, .. } = &*self.lessons[lesson];
        let goals = (0..steps.len()).flat_map(|step| {
            (0..steps[step].goals.len()).map(move |goal| self.is_solved(Place { lesson, step }, goal))
        });
        [goals.collect(), questions.iter().map(|question| self.progress.tally(key, &question.id).right > 0).collect()]
    }
}
