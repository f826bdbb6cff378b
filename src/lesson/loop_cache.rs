//! What a scene keeps of running its loop. Keeping it saves time, and changes no result.

use std::sync::{Arc, Mutex};

use super::frame_loop::{LoopVersion, Recent};
use crate::expr::{DefinedFunction, Value};
use crate::simulation::{FrameRate, Program, Run, Stop};

#[derive(Debug, Default)]
pub struct LoopCache {
    pub programs: Recent<ProgramKey, Result<Arc<Program>, Stop>, 32>,
    /// A run may hold many megabytes, so few are kept. Three frame rates side by side take three.
    pub runs: Recent<RunKey, Result<Arc<Mutex<Run>>, Stop>, 5>,
    /// The runs for times near the start. A step's opening values, and the trial inputs of its hidden answers, are worked
    /// out while it is being played, and must not take the place of that long run.
    pub opening_runs: Recent<RunKey, Result<Arc<Mutex<Run>>, Stop>, 5>,
    /// How a goal's script has gone at each frame rate.
    pub tests: Recent<ProgramKey, Arc<[TestResult; 3]>, 32>,
}

/// Everything that a program depends on.
#[derive(Clone, Debug)]
pub struct ProgramKey {
    pub version: Option<Arc<LoopVersion>>,
    pub rules: Vec<Arc<DefinedFunction>>,
    pub stage: usize,
    /// Where the goal is written whose condition is compiled too, if one is.
    pub goal: Option<usize>,
    pub is_traced: bool,
}

impl PartialEq for ProgramKey {
    fn eq(&self, other: &Self) -> bool {
        let version = |key: &Self| key.version.as_ref().map(Arc::as_ptr);
        (version(self), &self.rules, self.stage, self.goal, self.is_traced)
            == (version(other), &other.rules, other.stage, other.goal, other.is_traced)
    }
}

/// Everything that a run depends on, but for the events of its recording.
#[derive(Debug, PartialEq)]
pub struct RunKey {
    pub program: ProgramKey,
    pub inputs: Vec<Value>,
    pub rate: FrameRate,
    pub seed: u64,
}

/// How a goal's script has gone at one frame rate.
#[derive(Clone, Debug)]
pub struct TestResult {
    pub rate: FrameRate,
    pub outcome: TestOutcome,
    /// How many frames had run when the outcome was settled.
    pub frames: usize,
    /// How many of the machine's operations that took.
    pub work: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TestOutcome {
    Met,
    NotMet,
    Stopped(Stop),
    /// The loop does too much in each frame to be run to the end of the script.
    TooMuchWork,
}
