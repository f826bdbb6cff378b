//! Runs a scene's loop for some inputs.

mod arrows;
mod check;
mod finding;
mod judge;
mod parting;
mod paused_frame;
#[cfg(test)]
mod tests;
mod trails;
mod written;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::expr::{Env, History, LoopBody, Name, Outcome, Value};
use crate::geometry::Vector;
use crate::lesson::frame_loop::LoopVersion;
use crate::lesson::loop_cache::{ProgramKey, RunKey};
use crate::lesson::mark_rule::ShapeRule;
use crate::lesson::model::{Goal, Scene, ValueSource, Variable};
use crate::lesson::{Inputs, StepSequence};
use crate::locale::Message;
use crate::simulation::{
    Definition, FrameRate, MAX_FRAMES, Moment, Playback, Program, Recording, Run, Source, Stop, TracedLine, compile,
};

pub use finding::Finding;
pub use judge::{GoalResult, LinesJudgement};
pub use parting::Parting;
pub use paused_frame::{PausedFrame, stated};
pub(super) use trails::trail_shapes;

/// So many of the machine's operations take about as long as one of a formula's, and count as one in a budget.
const MACHINE_OPERATIONS_IN_ONE: usize = 32;
/// A time before this is looked up in a run of its own.
const OPENING_SECONDS: f64 = 0.5;
/// A trail has no more points than this.
const MAX_TRAIL_POINTS: usize = 2_000;

/// Where a stage's loop has got to.
#[derive(Clone, Debug)]
pub struct LoopStatus {
    pub rate: FrameRate,
    /// How many frames have run.
    pub frames: usize,
    pub stop: Option<Stop>,
    /// The loop that is running. A scene may have states and no loop.
    pub version: Option<Arc<LoopVersion>>,
}

/// A run, and the recording that it is to follow. Others may use the same run with another recording meanwhile.
#[derive(Debug)]
struct Play {
    run: Arc<Mutex<Run>>,
    recording: Recording,
}

impl Play {
    fn run(&self) -> Result<MutexGuard<'_, Run>, Stop> {
        let mut run = self.run.lock().unwrap_or_else(PoisonError::into_inner);
        run.follow(&self.recording).map(|()| run)
    }

    /// The states at a time, and the work that it took to find them.
    fn moment(&self, time: f64) -> Result<(Moment, usize), Stop> {
        let mut run = self.run()?;
        let (frames, before) = (run.rate().frames_by(time), run.work());
        let moment = run
            .moment(frames)
            .map_err(|why| Stop::new(if frames > MAX_FRAMES { MAX_FRAMES } else { run.frames_reached() }, 0, why))?;
        Ok((moment, run.work().saturating_sub(before) / MACHINE_OPERATIONS_IN_ONE))
    }
}

impl History for Play {
    fn revision(&self) -> u64 {
        self.run().map_or(u64::MAX, |run| run.revision())
    }

    fn define_at(&self, time: f64, env: &mut Env) {
        let Ok((moment, work)) = self.moment(time) else { return };
        env.loop_work += work;
        for (name, value) in moment.values {
            env.define(&name, moment.stop.as_ref().map_or(Ok(value), |stop| Err(stop.why.clone())));
        }
    }

    fn places(&self, state: &str, [from, to]: [f64; 2], every: Option<f64>) -> Outcome<Vec<Vector>> {
        let mut run = self.run().map_err(|stop| stop.why)?;
        let rate = run.rate();
        let [first, last] = [from, to].map(|time| rate.frames_by(time));
        let frames: Vec<usize> = match every {
            Some(gap) => {
                let [first, last] = [(from / gap - 1e-9).ceil(), (to / gap + 1e-9).floor()].map(|flash| flash as usize);
                (first..=last).map(|flash| rate.frames_by(flash as f64 * gap)).collect()
            }
            None => (first..last).step_by(last.saturating_sub(first) / MAX_TRAIL_POINTS + 1).chain([last]).collect(),
        };
        run.places(state, &frames)
    }
}

/// The states of a stage at the time that some inputs give.
pub(super) struct States {
    pub status: LoopStatus,
    /// The value of each state and of each input that they depend on, or why there are none.
    values: Outcome<Vec<(Name, Value)>>,
    history: Option<Arc<dyn History>>,
    work: usize,
}

impl States {
    pub fn value(&self, name: &str) -> Outcome {
        let values = self.values.as_ref().map_err(Clone::clone)?;
        Ok(values.iter().find(|(own, _)| **own == *name).ok_or(Message::NoValue)?.1.clone())
    }

    pub fn give_history_to(&self, env: &mut Env) {
        env.history.clone_from(&self.history);
        env.loop_work += self.work;
    }
}

impl Scene {
    pub fn has_states(&self, stage: usize) -> bool {
        self.known(stage).any(Variable::is_a_state)
    }

    /// The rate at which a stage's loop runs.
    pub fn rate(&self, stage: usize, inputs: &Inputs) -> Outcome<FrameRate> {
        let Some(formula) = self.frame_rate.at(stage).filter(|_| inputs.frame_rate.is_none()) else {
            return Ok(inputs.frame_rate.unwrap_or(FrameRate::USUAL));
        };
        let mut env = if formula.is_literal() { Env::default() } else { self.values_with(stage, inputs, None) };
        Ok(FrameRate::new(env.eval(formula)?.number()?).ok_or(Message::FrameRateOutOfRange)?)
    }

    /// The rate that the inputs put in the place of the stage's own, if this input is the one that `frames` names.
    ///
    /// The input then shows that rate, so that a mark such as `strobe P every 1 / rate` stays true.
    pub(super) fn imposed_rate(&self, stage: usize, inputs: &Inputs, input: &Name) -> Option<FrameRate> {
        inputs.frame_rate.filter(|_| self.frame_rate.at(stage).and_then(|formula| formula.name()) == Some(input))
    }

    /// What the program of a stage depends on, if it runs this `version` of the loop.
    fn program_key(&self, stage: usize, inputs: &Inputs, version: Option<Arc<LoopVersion>>) -> ProgramKey {
        let rules = self.rules.iter().filter_map(|rule| rule.version(&inputs.rules)).collect();
        ProgramKey { version, rules, stage, goal: None, is_traced: false }
    }

    fn running_version(&self, stage: usize, inputs: &Inputs) -> Option<Arc<LoopVersion>> {
        self.stage_loop(stage, &inputs.lines)?.version()
    }

    /// Compiles a loop, with the condition of the key's `goal`.
    fn program(&self, key: &ProgramKey, goal: Option<&Goal>) -> Result<Arc<Program>, Stop> {
        self.loop_cache.programs.get_or_make(key.clone(), || {
            let names: Vec<_> =
                self.known(key.stage).map(|variable| (&variable.name, variable.ty, definition(variable))).collect();
            let no_lines = LoopBody::default();
            let body = key.version.as_ref().map_or(&no_lines, |version| &version.body);
            let condition = goal.map(|goal| &goal.when);
            compile(Source {
                names: &names,
                records: &self.records,
                rules: &key.rules,
                body,
                condition,
                is_traced: key.is_traced,
            })
            .map(Arc::new)
        })
    }

    /// The value that each of a program's inputs has as the play starts.
    fn starting_inputs(&self, program: &Program, stage: usize, inputs: &Inputs) -> Vec<Value> {
        let opening = |name: &Name| match &self.variable(name)?.source {
            ValueSource::Input(_, opening) => opening.at(stage),
            _ => None,
        };
        program.inputs().filter_map(|name| inputs.values.get(name).or_else(|| opening(name)).cloned()).collect()
    }

    fn play(&self, key: ProgramKey, inputs: &Inputs) -> Result<Play, Stop> {
        let (program, recording) = (self.program(&key, None)?, inputs.recording.clone());
        let rate = self.rate(key.stage, inputs).map_err(|why| Stop::new(0, 0, why))?;
        let values = self.starting_inputs(&program, key.stage, inputs);
        let key = RunKey { program: key, inputs: values.clone(), rate, seed: recording.seed };
        // The run starts with no events, so that whether it can start depends only on its key.
        let runs = if inputs.time < OPENING_SECONDS { &self.loop_cache.opening_runs } else { &self.loop_cache.runs };
        let run = runs.get_or_make(key, || {
            let trail = |shape_rule: &ShapeRule| match shape_rule {
                ShapeRule::StateTrail { state, .. } => state.name().cloned(),
                _ => None,
            };
            let trails: Vec<Name> = self.marks.iter().filter_map(|mark| trail(&mark.shape_rule)).collect();
            Run::new(program, values, rate, Recording::new(recording.seed), &trails)
                .map(|run| Arc::new(Mutex::new(run)))
        })?;
        Ok(Play { run, recording })
    }

    fn running_play(&self, stage: usize, inputs: &Inputs) -> Result<Play, Stop> {
        self.play(self.program_key(stage, inputs, self.running_version(stage, inputs)), inputs)
    }

    /// Runs the loop to the time that the inputs give. Returns `None` if the stage has no states.
    pub(super) fn states(&self, stage: usize, inputs: &Inputs) -> Option<States> {
        if !self.has_states(stage) {
            return None;
        }
        let (version, rate) =
            (self.running_version(stage, inputs), self.rate(stage, inputs).unwrap_or(FrameRate::USUAL));
        let play = self.play(self.program_key(stage, inputs, version.clone()), inputs);
        Some(match play.and_then(|play| Ok((play.moment(inputs.time)?, play))) {
            Ok(((Moment { frames, values, stop }, work), play)) => States {
                status: LoopStatus { rate, frames, stop, version },
                values: Ok(values),
                history: Some(Arc::new(play)),
                work,
            },
            Err(stop) => States {
                values: Err(stop.why.clone()),
                status: LoopStatus { rate, frames: stop.frames, stop: Some(stop), version },
                history: None,
                work: 0,
            },
        })
    }
}

fn definition(variable: &Variable) -> Definition<'_> {
    match &variable.source {
        ValueSource::Formula(formula) if variable.moves => Definition::MovingFormula(formula),
        ValueSource::Formula(formula) => Definition::Formula(formula),
        ValueSource::State(start) => Definition::State(start),
        ValueSource::Clock(_) => Definition::Time,
        ValueSource::Input(..) | ValueSource::Picked(_) => Definition::Input,
    }
}

impl StepSequence {
    /// A step's scene, and the place among all the lesson's stages of the one that the inputs ask for.
    pub fn scene_and_stage(&self, step: usize, inputs: &Inputs) -> (&Scene, usize) {
        (&self.scenes[self.steps[step].scene], self.steps[step].stage(inputs).index)
    }

    /// Runs a step's loop towards the inputs' time, for about so many of the machine's operations.
    ///
    /// Returns the time that it has got to, if that is short. A window shows that time meanwhile, and so never freezes.
    pub fn catch_up(&self, step: usize, inputs: &Inputs, operations: usize) -> Option<f64> {
        let (scene, stage) = self.scene_and_stage(step, inputs);
        let play = scene.has_states(stage).then(|| scene.running_play(stage, inputs))?.ok()?;
        let mut run = play.run().ok()?;
        let rate = run.rate();
        (!run.catch_up(rate.frames_by(inputs.time), operations)).then(|| rate.time_after(run.frames_reached()))
    }

    /// What each line did in the frame that has just run, or in the one that failed. There is none before the first.
    pub fn trace(&self, step: usize, inputs: &Inputs) -> Option<Arc<[TracedLine]>> {
        let (scene, stage) = self.scene_and_stage(step, inputs);
        let key = scene.program_key(stage, inputs, Some(scene.running_version(stage, inputs)?));
        let play = scene.play(key.clone(), inputs).ok()?;
        let mut run = play.run().ok()?;
        let frames = run.rate().frames_by(inputs.time);
        run.trace(frames, || scene.program(&ProgramKey { is_traced: true, ..key }, None).ok())
    }

    /// A step's loop before its first frame, to be run apart from the figure's own run.
    pub fn playback(&self, step: usize, inputs: &Inputs) -> Result<Playback, Stop> {
        let (scene, stage) = self.scene_and_stage(step, inputs);
        let rate = scene.rate(stage, inputs).map_err(|why| Stop::new(0, 0, why))?;
        scene.start_playback(
            &scene.program_key(stage, inputs, scene.running_version(stage, inputs)),
            None,
            inputs,
            rate,
        )
    }

    /// Whether a change to this input can be a part of a recording. The states depend on it, and the frame rate does not.
    pub fn is_recordable(&self, step: usize, inputs: &Inputs, name: &str) -> bool {
        let (scene, stage) = self.scene_and_stage(step, inputs);
        let key = scene.program_key(stage, inputs, scene.running_version(stage, inputs));
        let sets_the_rate = scene
            .frame_rate
            .at(stage)
            .is_some_and(|rate| !rate.is_literal() && scene.depends_on(rate, |it| *it.name == *name));
        !sets_the_rate && scene.program(&key, None).is_ok_and(|program| program.inputs().any(|input| **input == *name))
    }
}
