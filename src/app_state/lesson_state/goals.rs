//! Which goals the reader has earned. A goal that was met for them, as by "Show me" or a link, earns nothing.

use std::collections::HashMap;
use std::rc::Rc;

use super::{LessonState, Values};
use crate::app_state::SavedProgress;
use crate::document::Document;
use crate::eval::GoalState;
use crate::lesson::Lesson;
use crate::locale::{Locale, Message};
use crate::progress::{Progress, ProgressChange};

/// Each goal that was met for the reader, by its step and its index, with the values that met it.
pub(super) type HelpedGoals = HashMap<(usize, usize), Values>;

/// How much of a lesson has been done.
#[derive(Default)]
pub struct Score {
    /// Whether each goal and each rule has been earned, in the order of the steps.
    pub goals: Vec<bool>,
    /// Whether each question has been answered rightly at a first try.
    pub questions: Vec<bool>,
}

impl Score {
    /// Says how many goals and kinds of question have been done. Returns `None` if none has.
    pub fn in_words(&self, locale: Locale) -> Option<String> {
        let tally = |tasks: &[bool]| {
            let done = tasks.iter().filter(|&&is_done| is_done).count();
            locale.say_with(Message::PartOfWhole, [("part", done.into()), ("whole", tasks.len().into())]).into()
        };
        (self.goals.contains(&true) || self.questions.contains(&true)).then(|| {
            locale.say_with(Message::Score, [("goals", tally(&self.goals)), ("questions", tally(&self.questions))])
        })
    }
}

impl LessonState {
    /// Whether a goal has been earned. One whose author has changed its condition since then has not.
    pub fn is_earned(&self, step: usize, goal: usize, progress: &Progress) -> bool {
        let key = &self.lesson().key;
        let step = &self.sequence().steps[step];
        let is_unchanged = |condition: &String| *condition == step.goals[goal].condition();
        let is_met_under =
            |id: &str| progress.has_met(key, id, goal) && progress.condition(key, id, goal).is_none_or(is_unchanged);
        is_met_under(&step.id) || self.lesson().old_ids_of(&step.id).any(is_met_under)
    }

    /// Whether one of this step's goals was met for the reader.
    pub fn is_helped(&self, goal: usize) -> bool {
        match self.lines_draft().filter(|_| self.has_script(goal)) {
            Some(lines) => !self.is_readers_own(&lines),
            None => self.helped.contains_key(&(self.step, goal)),
        }
    }

    /// Whether each of a step's goals has been earned, and then each rule that the step has the reader write.
    pub fn earned_in_step(&self, index: usize, progress: &Progress) -> Vec<bool> {
        let step = &self.sequence().steps[index];
        let mut rules: Vec<String> =
            step.stages.iter().filter_map(|stage| Some(stage.writes.as_ref()?.key())).collect();
        rules.dedup();
        let goals = (0..step.goals.len()).map(|goal| self.is_earned(index, goal, progress));
        goals.chain(rules.iter().map(|rule| progress.has_written(&self.lesson().key, rule))).collect()
    }

    pub fn score(&self, progress: &Progress) -> Score {
        let mut score = Score::default();
        for step in 0..self.sequence().steps.len() {
            score.goals.extend(self.earned_in_step(step, progress));
        }
        for question in &self.lesson().questions {
            score.questions.push(progress.tally(&self.lesson().key, &question.id).right > 0);
        }
        score
    }

    /// The goals of this stage that the inputs meet, even while the answers that would show it are hidden.
    pub(super) fn met_goals(&self) -> Vec<usize> {
        let document = match self.revealed {
            _ if self.sequence().steps[self.step].goals.is_empty() => return Vec::new(),
            None => self.document(),
            Some(_) => Rc::new(Document::new(self.sequence(), self.step, &self.inputs(), self.notation(), None)),
        };
        document.step.own_goals().iter().filter(|goal| goal.met).map(|goal| goal.index).collect()
    }

    /// Notes that the present values were not the reader's doing, so that the goals which they meet earn nothing.
    pub(super) fn withhold_credit(&mut self) {
        for goal in self.met_goals() {
            self.helped.insert((self.step, goal), self.inputs.chosen(self.inputs_from()));
        }
    }

    /// Whether a goal of this stage gets its tick. It waits until the figure has shown what comes of the reader's try.
    pub fn is_ticked(&self, goal: &GoalState) -> bool {
        self.is_met(goal) && !self.has_an_unfinished_animation()
    }

    /// A goal that has a script is not met until the start has been changed.
    fn is_met(&self, goal: &GoalState) -> bool {
        goal.met && !(self.has_script(goal.index) && self.lines_draft().is_some_and(|lines| lines.is_at_start()))
    }

    /// Whether a goal of this stage is shown as done.
    pub fn is_done(&self, goal: &GoalState) -> bool {
        self.is_ticked(goal) && self.deserves_credit(goal)
    }

    /// The goals that have scripts deserve credit only when one text meets them all.
    fn deserves_credit(&self, goal: &GoalState) -> bool {
        let meets_every_script = || match self.lines_draft() {
            Some(lines) => lines.is_right(),
            None => self.document().step.own_goals().iter().all(|other| other.met || !self.has_script(other.index)),
        };
        self.is_met(goal) && (!self.has_script(goal.index) || meets_every_script())
    }

    fn has_script(&self, goal: usize) -> bool {
        self.sequence().steps[self.step].goals[goal].script.is_some()
    }

    /// Records each goal that the reader has met alone.
    pub(super) fn give_credit(&mut self, progress: &mut SavedProgress) {
        let document = self.document();
        for state @ &GoalState { index: goal, met, .. } in document.step.own_goals() {
            if !met {
                self.end_help_if_left(goal);
            } else if self.is_met_by_loaded_play(goal) {
                self.helped.insert((self.step, goal), Values::new());
            } else if self.deserves_credit(state)
                && !self.is_helped(goal)
                && !self.is_earned(self.step, goal, progress.get())
            {
                let Lesson { id, key, .. } = &**self.lesson();
                let step = &self.sequence().steps[self.step];
                // A built-in goal keeps its meaning from release to release, though its condition may be fixed.
                let condition = (key != id).then(|| step.goals[goal].condition());
                progress.record(ProgressChange::Goal { lesson: key.clone(), step: step.id.clone(), goal, condition });
            }
        }
    }

    /// Whether a goal goes by what is being played, and that is a link's or a script's recording.
    fn is_met_by_loaded_play(&self, goal: usize) -> bool {
        self.play().is_some_and(|play| play.is_loaded) && !self.has_script(goal)
    }

    /// An unmet goal can be earned again once the values that were given have been changed.
    ///
    /// Replaying a shown solution therefore earns nothing. Where only a time was given, leaving that time is enough.
    fn end_help_if_left(&mut self, goal: usize) {
        let Some(given) = self.helped.get(&(self.step, goal)) else { return };
        let has_left = given.is_empty() || *given != self.inputs.chosen(self.inputs_from());
        if has_left && !self.met_goals().contains(&goal) {
            self.helped.remove(&(self.step, goal));
        }
    }
}
