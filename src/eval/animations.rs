//! How a scene's `animate` values rise, in the window and in a GIF.

use super::Evaluation;
use crate::expr::{Env, Name, Value};
use crate::lesson::model::{Scene, ValueSource, Variable};
use crate::lesson::{AnimationShares, StepSequence};

impl Scene {
    /// Each animation whose condition holds, with how many seconds it takes.
    pub(super) fn started_animations(&self, stage: usize, env: &mut Env) -> Vec<(Name, f64)> {
        let started = |variable: &Variable| {
            let (Some(seconds), ValueSource::Formula(end)) = (variable.animation_seconds, &variable.source) else {
                return None;
            };
            (env.eval(end) == Ok(Value::Number(1.0))).then(|| (variable.name.clone(), seconds))
        };
        self.known(stage).filter_map(started).collect()
    }
}

impl StepSequence {
    /// Each animation that a stage of a step knows, with none of it played.
    pub fn unplayed_animations(&self, step: usize, stage: usize) -> AnimationShares {
        let step = &self.steps[step];
        let known = self.scenes[step.scene].known(step.stages[stage].index);
        known.filter(|variable| variable.animation_seconds.is_some()).map(|it| (it.name.clone(), 0.0)).collect()
    }
}

impl Evaluation {
    /// What the `shares` that gave this evaluation are after some seconds. One whose condition fails goes back to 0.
    pub fn animations_after(&self, shares: &AnimationShares, seconds: f64) -> AnimationShares {
        let later = |name: &Name, share: f64| {
            let started = self.animations.iter().find(|(started, _)| started == name);
            started.map_or(0.0, |(_, length)| (share + seconds / length).min(1.0))
        };
        shares.iter().map(|(name, &share)| (name.clone(), later(name, share))).collect()
    }

    /// Whether an animation has started and has not finished, at the `shares` that gave this evaluation.
    pub fn has_a_running_animation(&self, shares: &AnimationShares) -> bool {
        self.animations.iter().any(|(name, _)| shares.get(name).is_some_and(|&share| share < 1.0))
    }
}
