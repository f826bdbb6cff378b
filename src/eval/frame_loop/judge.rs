//! Judges a goal by running the loop with the goal's script, at three frame rates.

use std::sync::Arc;

use super::Parting;
use crate::expr::{Name, Value};
use crate::lesson::frame_loop::{Filling, LoopVersion, Script, Timing};
use crate::lesson::loop_cache::{ProgramKey, TestOutcome, TestResult};
use crate::lesson::model::{Goal, Scene};
use crate::lesson::{Inputs, StepSequence};
use crate::simulation::{Event, FrameRate, Playback, Recording, Stop};

/// The most operations that one script may take at one rate.
pub(super) const MAX_SCRIPT_WORK: usize = 50_000_000;

/// How one goal's script has gone.
#[derive(Clone, Debug)]
pub struct GoalResult {
    /// The goal's place among those of its step.
    pub goal: usize,
    /// The result at each of [`FrameRate::JUDGED`].
    pub results: Arc<[TestResult; 3]>,
    /// The inputs that play the script. They have the stage, and the reader's rules and lines, but no time or rate.
    pub inputs: Inputs,
}

impl GoalResult {
    pub fn is_met(&self) -> bool {
        self.first_failure().is_none()
    }

    /// The result to show for a goal that is not met, which is the one at the usual rate if that has failed.
    pub fn first_failure(&self) -> Option<&TestResult> {
        [1, 0, 2].into_iter().map(|index| &self.results[index]).find(|result| result.outcome != TestOutcome::Met)
    }
}

/// What the lines that a step is running are worth.
#[derive(Clone, Debug, Default)]
pub struct LinesJudgement {
    /// The result of each of the step's goals that has a script.
    pub goals: Vec<GoalResult>,
    /// Which of the block's mistakes the lines behave like.
    pub mistake: Option<usize>,
    /// The place in `goals` of one that is not met, and that goes differently at each rate, as when `dt` is forgotten.
    pub depends_on_rate: Option<usize>,
}

impl LinesJudgement {
    /// Whether there are goals with scripts, and all of them are met.
    pub fn is_right(&self) -> bool {
        !self.goals.is_empty() && self.goals.iter().all(GoalResult::is_met)
    }
}

impl Scene {
    /// The inputs that play a goal's script. Only the reader's rules and lines are taken from `inputs`.
    fn script_inputs(&self, goal: &Goal, script: &Script, stage: usize, inputs: &Inputs) -> Inputs {
        let opening =
            Inputs { rules: inputs.rules.clone(), lines: inputs.lines.clone(), ..Inputs::at_stage(goal.stage) };
        let mut recording = Recording::new(script.recording.seed);
        if !script.starts.is_empty() {
            let mut env = self.values_with(stage, &opening, None);
            for (name, formula) in &script.starts {
                let value =
                    env.eval(formula).ok().zip(self.variable(name)).map(|(value, variable)| value.cast(variable.ty));
                value.into_iter().for_each(|value| recording.push(0, Event::Set(Box::new((name.clone(), value)))));
            }
        }
        script.recording.entries().for_each(|(time, event)| recording.push(*time, event.clone()));
        Inputs { recording, ..opening }
    }

    pub(super) fn start_playback(
        &self,
        key: &ProgramKey,
        goal: Option<&Goal>,
        inputs: &Inputs,
        rate: FrameRate,
    ) -> Result<Playback, Stop> {
        let program = self.program(key, goal)?;
        let values = self.starting_inputs(&program, key.stage, inputs);
        Playback::start(program, &values, rate, inputs.recording.clone())
    }

    fn test(&self, key: &ProgramKey, goal: &Goal, script: &Script, inputs: &Inputs, rate: FrameRate) -> TestResult {
        let result = |outcome, frames, work| TestResult { rate, outcome, frames, work };
        let mut playback = match self.start_playback(key, Some(goal), inputs, rate) {
            Ok(playback) => playback,
            Err(stop) => return result(TestOutcome::Stopped(stop), 0, 0),
        };
        let last = rate.frames_by(script.seconds);
        let outcome = loop {
            if let Err(stop) = playback.advance() {
                break TestOutcome::Stopped(stop);
            } else if playback.work > MAX_SCRIPT_WORK {
                break TestOutcome::TooMuchWork;
            }
            let is_last = playback.frames() >= last;
            let holds = (is_last || script.timing != Timing::After) && playback.condition_holds();
            if is_last
                || (script.timing, holds) == (Timing::Within, true)
                || (script.timing, holds) == (Timing::Throughout, false)
            {
                break if holds { TestOutcome::Met } else { TestOutcome::NotMet };
            }
        };
        result(outcome, playback.frames(), playback.work)
    }
}

impl StepSequence {
    /// Judges one of a step's goals, if it has a script. The loop is the one that these inputs run, or else `version`.
    pub(super) fn run_script(
        &self,
        step: usize,
        number: usize,
        inputs: &Inputs,
        version: Option<Arc<LoopVersion>>,
    ) -> Option<GoalResult> {
        let goal = &self.steps[step].goals[number];
        let (script, (scene, stage)) =
            (goal.script.as_ref()?, self.scene_and_stage(step, &Inputs::at_stage(goal.stage)));
        let inputs = scene.script_inputs(goal, script, stage, inputs);
        let version = version.or_else(|| scene.running_version(stage, &inputs));
        let key = ProgramKey { goal: Some(goal.span.start), ..scene.program_key(stage, &inputs, version) };
        let test = || Arc::new(FrameRate::JUDGED.map(|rate| scene.test(&key, goal, script, &inputs, rate)));
        Some(GoalResult { goal: number, results: scene.loop_cache.tests.get_or_make(key.clone(), test), inputs })
    }

    /// Judges one of a step's goals by its script, if it has one, with the rules and the lines that the inputs have.
    pub fn judge_goal(&self, step: usize, goal: usize, inputs: &Inputs) -> Option<GoalResult> {
        self.run_script(step, goal, inputs, None)
    }

    /// Judges the lines that these inputs run by all of a step's scripts, and says what is wrong with them.
    pub fn judge_lines(&self, step: usize, inputs: &Inputs) -> LinesJudgement {
        let goals: Vec<GoalResult> =
            (0..self.steps[step].goals.len()).filter_map(|goal| self.judge_goal(step, goal, inputs)).collect();
        if goals.iter().all(GoalResult::is_met) {
            return LinesJudgement { goals, ..LinesJudgement::default() };
        }
        let depends_on_rate = goals.iter().position(|result| !result.is_met() && self.depends_on_rate(step, result));
        LinesJudgement { mistake: self.known_mistake(step, &goals), depends_on_rate, goals }
    }

    fn script_seconds(&self, step: usize, result: &GoalResult) -> f64 {
        self.steps[step].goals[result.goal].script.as_ref().map_or(0.0, |script| script.seconds)
    }

    /// The first of the open block's mistakes that the lines never part from, in any script.
    fn known_mistake(&self, step: usize, goals: &[GoalResult]) -> Option<usize> {
        let behaves_like = |mistake: usize, result: &GoalResult| {
            let (scene, stage) = self.scene_and_stage(step, &result.inputs);
            let stage_loop = scene.stage_loop(stage, &result.inputs.lines)?;
            let version = stage_loop
                .with(Some(Filling::Authors(stage_loop.open?.lines.as_ref()?.mistakes.get(mistake)?)))
                .ok()?;
            // A mistake such as dividing by 60 looks right at 60 frames a second.
            let inputs = Inputs { frame_rate: Some(FrameRate::JUDGED[0]), ..result.inputs.clone() };
            let parting = scene.parting(stage, &inputs, version, self.script_seconds(step, result), MAX_SCRIPT_WORK);
            Some(matches!(parting, Parting::None | Parting::BothStop(_)))
        };
        let (scene, stage) = self.scene_and_stage(step, &Inputs::default());
        let count = scene.lines_to_write(stage)?.mistakes.len();
        (0..count).find(|&mistake| goals.iter().all(|result| behaves_like(mistake, result) == Some(true)))
    }

    /// Whether the lines meet a goal at some rates only, or move something much further at one rate than ours do.
    fn depends_on_rate(&self, step: usize, result: &GoalResult) -> bool {
        let has = |outcome: TestOutcome| result.results.iter().any(|own| own.outcome == outcome);
        (has(TestOutcome::Met) && has(TestOutcome::NotMet)) || self.spreads_with_rate(step, result) == Some(true)
    }

    fn spreads_with_rate(&self, step: usize, result: &GoalResult) -> Option<bool> {
        let (inputs, (scene, stage)) = (&result.inputs, self.scene_and_stage(step, &result.inputs));
        let stage_loop = scene.stage_loop(stage, &inputs.lines)?;
        let [slow, _, fast] = FrameRate::JUDGED;
        let mut playbacks = Vec::new();
        for version in [stage_loop.version(), stage_loop.ours()] {
            for rate in [slow, fast] {
                playbacks.push((
                    rate,
                    scene
                        .start_playback(&scene.program_key(stage, inputs, version.clone()), None, inputs, rate)
                        .ok()?,
                ));
            }
        }
        let start = playbacks[0].1.values();
        // The first two frames show a forgotten `dt` even in a loop that soon puts the ball back.
        let mut opening = Vec::new();
        for (_, playback) in &mut playbacks {
            let mut next = || playback.advance().ok().map(|()| playback.values());
            opening.push([next()?, next()?]);
        }
        let ignores_dt = |(name, first): &(Name, Value)| {
            let value = |playback: usize, frame: usize| {
                opening[playback][frame].iter().find(|(own, _)| own == name).map_or(first, |it| &it.1)
            };
            let [ours_slow, ours_fast] = [2, 3].map(|playback| difference(first, value(playback, 0)));
            let keeps_changing = difference(first, value(0, 0)) > 0.0 && difference(value(0, 0), value(0, 1)) > 0.0;
            let is_alike = (0..2).all(|frame| difference(value(0, frame), value(1, frame)) == 0.0);
            keeps_changing && is_alike && ours_slow > 3.0 * ours_fast
        };
        if start.iter().any(ignores_dt) {
            return Some(true);
        }
        // A bounce comes a little sooner at one rate than at another, so a state must be apart twice running.
        let mut was_apart = vec![false; start.len()];
        for moment in 1..=(self.script_seconds(step, result) * FrameRate::SHARED_MOMENTS) as usize {
            let mut values = Vec::new();
            for (rate, playback) in &mut playbacks {
                while playback.frames() < rate.frames_by(moment as f64 / FrameRate::SHARED_MOMENTS) {
                    playback.advance().ok().filter(|()| playback.work <= MAX_SCRIPT_WORK)?;
                }
                values.push(playback.values());
            }
            for (index, (name, first)) in start.iter().enumerate() {
                let value =
                    |playback: usize| values[playback].iter().find(|(own, _)| own == name).map_or(first, |it| &it.1);
                let (yours, ours) = (difference(value(0), value(1)), difference(value(2), value(3)));
                let is_apart = yours > 0.25 * difference(first, value(1)) && yours > 5.0 * ours + 1e-6;
                if std::mem::replace(&mut was_apart[index], is_apart) && is_apart {
                    return Some(true);
                }
            }
        }
        Some(false)
    }
}

/// How far apart two values of one type are, by the part that differs most. A truth or a word that differs counts as 1.
pub(super) fn difference(a: &Value, b: &Value) -> f64 {
    let largest = |a: &[Value], b: &[Value]| {
        a.iter().zip(b).map(|(a, b)| difference(a, b)).fold(a.len().abs_diff(b.len()) as f64, f64::max)
    };
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => (a - b).abs(),
        (Value::Angle(a), Value::Angle(b)) => (a - b).abs().to_radians(),
        (Value::Vector(a), Value::Vector(b)) => (*a - *b).largest(),
        (Value::Segment(a), Value::Segment(b)) => (a.start - b.start).largest().max((a.end - b.end).largest()),
        (Value::Record(a), Value::Record(b)) => largest(&a.parts, &b.parts),
        (Value::List(a), Value::List(b)) => largest(a, b),
        _ => f64::from(a != b),
    }
}
