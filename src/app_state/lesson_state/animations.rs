//! Playing a scene's `animate` values. Each starts again when the reader comes to a stage or changes an input.

use std::collections::BTreeMap;

use super::{LessonState, Values};
use crate::expr::Name;

/// What the animations are being played for. They start again when any of this changes.
#[derive(Default, PartialEq)]
struct Occasion {
    step: usize,
    stage: usize,
    values: Values,
}

#[derive(Default)]
pub(super) struct AnimationState {
    occasion: Occasion,
    /// The share that has been played of each animation whose condition holds.
    shares: BTreeMap<Name, f64>,
}

impl LessonState {
    /// The share that has been played of each of this stage's animations. With reduced motion, all have finished.
    pub(super) fn animation_shares(&self) -> BTreeMap<Name, f64> {
        let stage = self.sequence().steps[self.step].stages[self.stage.number].index;
        let known = self.sequence().scenes[self.scene()].known(stage);
        let animations = known.filter(|variable| variable.is_an_animation() && !self.display.reduces_motion);
        animations.map(|variable| (variable.name.clone(), self.share_of(&variable.name))).collect()
    }

    /// Whether an animation has started and has not finished.
    pub(super) fn has_a_running_animation(&self) -> bool {
        let shares = self.animation_shares();
        let is_unfinished = |(name, _): &(Name, f64)| shares.get(name).is_some_and(|&share| share < 1.0);
        !shares.is_empty() && !self.is_being_changed() && self.document().step.animations.iter().any(is_unfinished)
    }

    pub(super) fn advance_animations(&mut self, seconds: f64) {
        let mut shares = BTreeMap::new();
        if !self.is_being_changed() {
            for (name, length) in &self.document().step.animations {
                shares.insert(name.clone(), (self.share_of(name) + seconds / length).min(1.0));
            }
        }
        self.animations = AnimationState { occasion: self.occasion(), shares };
    }

    fn share_of(&self, name: &str) -> f64 {
        let share = self.animations.shares.get(name).filter(|_| self.animations.occasion == self.occasion());
        share.copied().unwrap_or(0.0)
    }

    fn occasion(&self) -> Occasion {
        Occasion { step: self.step, stage: self.stage.number, values: self.inputs.chosen(self.inputs_from()) }
    }

    /// Whether the reader is in the middle of a drag, or "Show me" is moving the inputs.
    fn is_being_changed(&self) -> bool {
        self.inputs.is_animating() || !self.inputs.is_settled(self.inputs_from())
    }
}
