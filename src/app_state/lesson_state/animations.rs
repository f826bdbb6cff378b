//! Playing a scene's `animate` values. Each starts again when the reader comes to a stage or changes an input.

use super::{LessonState, Values};
use crate::lesson::AnimationShares;

/// What the animations are being played for. They start again when any of this changes.
#[derive(PartialEq)]
struct Occasion {
    revision: u64,
    step: usize,
    stage: usize,
    values: Values,
}

/// How far the animations have got.
pub(super) struct PlayedAnimations {
    occasion: Occasion,
    shares: AnimationShares,
}

impl LessonState {
    /// The share that has been played of each of this stage's animations. With reduced motion, all have finished.
    pub(super) fn animation_shares(&self) -> AnimationShares {
        match &self.animations {
            _ if self.display.reduces_motion => AnimationShares::new(),
            Some(played) if played.occasion == self.occasion() => played.shares.clone(),
            _ => self.sequence().unplayed_animations(self.step, self.stage.number),
        }
    }

    pub(super) fn has_a_running_animation(&self) -> bool {
        !self.is_being_changed() && self.has_an_unfinished_animation()
    }

    /// Whether an animation is running, or will start as soon as the reader lets go.
    pub fn has_an_unfinished_animation(&self) -> bool {
        let shares = self.animation_shares();
        !shares.is_empty() && self.document().step.has_a_running_animation(&shares)
    }

    pub(super) fn advance_animations(&mut self, seconds: f64) {
        let shares = self.animation_shares();
        self.animations = (!shares.is_empty() && !self.is_being_changed()).then(|| PlayedAnimations {
            occasion: self.occasion(),
            shares: self.document().step.animations_after(&shares, seconds),
        });
    }

    fn occasion(&self) -> Occasion {
        let values = self.inputs.chosen(self.inputs_from());
        Occasion { revision: self.revision, step: self.step, stage: self.stage.number, values }
    }

    /// Whether the reader is in the middle of a drag, or "Show me" is moving the inputs.
    fn is_being_changed(&self) -> bool {
        self.inputs.is_animating() || !self.inputs.is_settled(self.inputs_from())
    }
}
