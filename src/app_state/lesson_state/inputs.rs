//! The values that the reader has given a lesson's inputs, with their undo.

use std::collections::{BTreeMap, HashMap};

use crate::app_state::{UndoHistory, Undoable};
use crate::expr::{Name, Value};
use crate::lesson::{Inputs, StepSequence};

pub type Values = BTreeMap<Name, Value>;

/// How many seconds "Show me" takes.
const ANIMATION_SECONDS: f64 = 0.8;

/// The inputs on their way to a goal's solution.
struct SolutionAnimation {
    from: Inputs,
    to: Inputs,
    seconds: f64,
}

/// Steps share their inputs until a `reset` or a new figure. Each method takes the `first` of the steps that share them.
#[derive(Default)]
pub(super) struct InputState {
    histories: HashMap<usize, UndoHistory<Values>>,
    given: Values,
    animation: Option<SolutionAnimation>,
}

impl InputState {
    pub fn new(given: Values) -> Self {
        Self { given, ..Self::default() }
    }

    pub fn given(&self) -> &Values {
        &self.given
    }

    /// The values that differ from the opening ones.
    pub fn chosen(&self, first: usize) -> Values {
        self.histories.get(&first).map(|history| history.now.clone()).unwrap_or_default()
    }

    /// The chosen values and the given ones.
    pub fn values(&self, first: usize) -> Values {
        let mut values = self.chosen(first);
        values.extend(self.given.clone());
        values
    }

    /// The chosen values of every group of steps that has any, with its first step.
    pub fn all_chosen(&self) -> impl Iterator<Item = (usize, &Values)> {
        self.histories.iter().map(|(&first, history)| (first, &history.now))
    }

    pub fn history(&mut self, first: usize) -> &mut UndoHistory<Values> {
        self.histories.entry(first).or_default()
    }

    pub fn undoable(&self, first: usize) -> Undoable {
        self.histories.get(&first).map(UndoHistory::undoable).unwrap_or_default()
    }

    /// Whether every change has become an undo, so that no drag is going on.
    pub fn is_settled(&self, first: usize) -> bool {
        self.histories.get(&first).is_none_or(UndoHistory::is_settled)
    }

    pub fn is_animating(&self) -> bool {
        self.animation.is_some()
    }

    pub fn start_animation(&mut self, from: Inputs, to: Inputs) {
        self.animation = Some(SolutionAnimation { from, to, seconds: 0.0 });
    }

    /// Stops any animation, and gives the inputs that it was going to.
    pub fn stop_animation(&mut self) -> Option<Inputs> {
        self.animation.take().map(|animation| animation.to)
    }

    /// Moves any animation on by some seconds, and gives the inputs that it has reached.
    pub fn animate(&mut self, sequence: &StepSequence, step: usize, seconds: f64) -> Option<Inputs> {
        let animation = self.animation.as_mut()?;
        animation.seconds += seconds;
        let share = (animation.seconds / ANIMATION_SECONDS).min(1.0);
        let eased = share * share * (3.0 - 2.0 * share);
        let reached = sequence.between(step, &animation.from, &animation.to, eased);
        if share >= 1.0 {
            self.animation = None;
        }
        Some(reached)
    }
}
