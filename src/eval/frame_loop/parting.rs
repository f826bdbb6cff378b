//! Finds the first frame in which the reader's loop parts from ours.

use std::sync::Arc;

use super::judge::difference;
use crate::expr::{Name, Value};
use crate::lesson::frame_loop::LoopVersion;
use crate::lesson::model::Scene;
use crate::lesson::{Inputs, StepSequence};
use crate::simulation::{FrameRate, Stop};

/// Two values are the same if they differ by less than this, and by less than this share of their size.
const TOLERANCE: f64 = 1e-6;
/// The most operations that the search takes for each loop.
const MAX_SEARCH_WORK: usize = 200_000_000;
/// Comparing one item of a list counts as this many operations.
const COST_OF_COMPARING: usize = 100;

/// What has come of running two loops side by side.
#[derive(Clone, Debug, PartialEq)]
pub enum Parting {
    /// The loops agree in every frame.
    None,
    /// After so many frames, a state first has another value than ours.
    Differs { frames: usize, name: Name, yours: Value, ours: Value },
    /// The reader's loop stops, and ours does not.
    Stops(Stop),
    /// Both loops stop in the same frame.
    BothStop(Stop),
    /// The loops agree for so many frames, after which the search has given up or our loop has stopped.
    Unknown { frames: usize },
}

impl Parting {
    /// The number of the frame to go to, from 1, if something has gone wrong.
    pub fn frame(&self) -> Option<usize> {
        match self {
            Self::Differs { frames, .. } => Some(*frames),
            Self::Stops(stop) | Self::BothStop(stop) => Some(stop.frames + 1),
            Self::None | Self::Unknown { .. } => None,
        }
    }
}

impl Scene {
    /// Plays the inputs' recording for so many seconds, through the loop that they run and through an `other`.
    pub(super) fn parting(
        &self,
        stage: usize,
        inputs: &Inputs,
        other: Arc<LoopVersion>,
        seconds: f64,
        operations: usize,
    ) -> Parting {
        let rate = self.rate(stage, inputs).unwrap_or(FrameRate::USUAL);
        let start = |version| self.start_playback(&self.program_key(stage, inputs, version), None, inputs, rate);
        let (mut yours, mut ours) = match (start(self.running_version(stage, inputs)), start(Some(other))) {
            (Ok(yours), Ok(ours)) => (yours, ours),
            (Err(stop), _) => return Parting::Stops(stop),
            (_, Err(_)) => return Parting::Unknown { frames: 0 },
        };
        for frames in 1..=rate.frames_by(seconds) {
            match (yours.advance(), ours.advance()) {
                (Err(stop), Ok(())) => return Parting::Stops(stop),
                (Err(stop), Err(_)) => return Parting::BothStop(stop),
                (_, Ok(())) if yours.work.max(ours.work) <= operations => {}
                _ => return Parting::Unknown { frames: frames - 1 },
            }
            let states = yours.values().into_iter().zip(ours.values());
            for ((name, own), (_, other)) in
                states.filter(|((name, _), _)| self.variable(name).is_some_and(|it| it.is_a_state()))
            {
                yours.work += COST_OF_COMPARING * (1 + own.inner_values());
                if difference(&own, &other) > TOLERANCE && !own.matches(&other, TOLERANCE) {
                    return Parting::Differs { frames, name, yours: own, ours: other };
                }
            }
        }
        Parting::None
    }
}

impl StepSequence {
    /// Plays the inputs' recording for so many seconds, and finds where the reader's loop first parts from ours or stops.
    pub fn first_parting(&self, step: usize, inputs: &Inputs, seconds: f64) -> Parting {
        let (scene, stage) = self.scene_and_stage(step, inputs);
        let ours = scene.stage_loop(stage, &inputs.lines).and_then(|stage_loop| stage_loop.ours());
        ours.map_or(Parting::None, |ours| scene.parting(stage, inputs, ours, seconds, MAX_SEARCH_WORK))
    }
}
