//! The inputs at which a figure is tried, to find how large its marks get.

use crate::eval::live_text::StepWriter;
use crate::eval::{Budget, Times};
use crate::expr::{Name, Notation, Value};
use crate::figure::Figure;
use crate::lesson::model::{Stage, ValueSource};
use crate::lesson::{Control, Inputs, MAX_DURATION, Question, QuestionPage, StepSequence};
use crate::marking::Sampler;

/// A stage that plays is tried at the ends of this many equal times.
const TIMES: u32 = 8;
/// A stage that plays for ever, or that runs a loop, is tried for up to this many seconds.
const FIRST_SECONDS: f64 = 3.0;
/// A question is tried with up to this many sets of numbers, which are looked for among ten times as many.
const PROBLEMS: usize = 12;

pub struct Sample {
    pub step: usize,
    pub inputs: Inputs,
    /// Whether a slider has been moved to one of its ends.
    pub is_extreme: bool,
    /// Whether the time has run on in a stage that has no end, or that runs a loop. A view does not follow that.
    pub is_open_ended: bool,
}

impl Sample {
    fn of(step: usize, inputs: Inputs) -> Self {
        Self { step, inputs, is_extreme: false, is_open_ended: false }
    }

    pub fn stage<'a>(&self, sequence: &'a StepSequence) -> &'a Stage {
        sequence.steps[self.step].stage(&self.inputs)
    }

    /// The figure at the sample's time, with the whole of each `path`.
    pub fn figure(&self, sequence: &StepSequence, budget: &mut Budget) -> Figure {
        let (scene, stage) = (&sequence.scenes[sequence.steps[self.step].scene], self.stage(sequence));
        let env = &mut sequence.values(self.step, &self.inputs);
        let duration = scene.duration(stage, env).filter(|_| !scene.has_states(stage.index));
        let writer = StepWriter::new(scene, stage.index, Notation::DEFAULT);
        let figure = writer.figure(stage, None, Times::of(&self.inputs, duration), env);
        budget.spend(env.spent());
        figure
    }
}

impl StepSequence {
    /// Each stage of these steps as it opens, then as it plays, and then with its sliders at their ends.
    pub(in crate::eval) fn samples(&self, steps: impl Iterator<Item = usize>, budget: &mut Budget) -> Vec<Sample> {
        let stages_of = |step: usize| (0..self.steps[step].stages.len()).map(move |stage| (step, stage));
        let openings: Vec<Sample> =
            steps.flat_map(stages_of).map(|(step, stage)| Sample::of(step, Inputs::at_stage(stage))).collect();
        let (mut more, mut allowance) = (Vec::new(), Budget::FOR_SAMPLES);
        // A step's last stage has the most marks.
        for opening in openings.iter().rev() {
            more.extend(self.later_times(opening, TIMES, &mut allowance, budget));
        }
        for opening in openings.iter().rev() {
            for extreme in self.extremes(opening) {
                if !(allowance.is_left() && budget.is_left()) {
                    break;
                }
                more.extend(self.later_times(&extreme, 2, &mut allowance, budget));
                more.push(extreme);
            }
        }
        openings.into_iter().chain(more).collect()
    }

    /// The same inputs at `count` later times, if the stage plays.
    fn later_times(&self, start: &Sample, count: u32, allowance: &mut Budget, budget: &mut Budget) -> Vec<Sample> {
        /// Trying a mark counts as this many operations.
        const MARK: usize = 400;
        if !(allowance.is_left() && budget.is_left()) {
            return Vec::new();
        }
        let (scene, stage) = (&self.scenes[self.steps[start.step].scene], start.stage(self));
        let env = &mut self.values(start.step, &start.inputs);
        let seconds = scene.duration(stage, env).unwrap_or(0.0);
        let is_open_ended = seconds >= MAX_DURATION || scene.has_states(stage.index);
        let count = if seconds == 0.0 || (is_open_ended && start.is_extreme) { 0 } else { count };
        let end = if is_open_ended { seconds.min(FIRST_SECONDS) } else { seconds };
        budget.spend(env.spent());
        allowance.spend((1 + count as usize) * (env.spent() + MARK * scene.marks.len()));
        let at = |index: u32| {
            let inputs = Inputs { time: end * f64::from(index) / f64::from(count), ..start.inputs.clone() };
            Sample { inputs, is_open_ended, ..*start }
        };
        (1..=count).map(at).collect()
    }

    /// A stage with each of its sliders at each end, and with all of them at the top.
    fn extremes(&self, opening: &Sample) -> Vec<Sample> {
        let (scene, stage) = self.scene_and_stage(opening.step, &opening.inputs);
        let mut ends: Vec<(&Name, [Value; 2])> = Vec::new();
        for variable in scene.known(stage).filter(|variable| variable.is_visible(stage)) {
            if let ValueSource::Input(Control::Slider { min, max, .. }, values) = &variable.source {
                ends.extend(values.first().map(|it| (&variable.name, [*min, *max].map(|end| it.with_amount(end)))));
            }
        }
        let alone = ends.iter().flat_map(|(name, ends)| ends.clone().map(|end| [((*name).clone(), end)].into()));
        let together = ends.iter().map(|(name, [_, top])| ((*name).clone(), top.clone())).collect();
        let sample = |values| Sample {
            is_extreme: true,
            ..Sample::of(opening.step, Inputs { values, ..opening.inputs.clone() })
        };
        (ends.len() > 1).then_some(together).into_iter().chain(alone).map(sample).collect()
    }
}

impl Question {
    /// The question and its solution, for some numbers that depend on no seed.
    pub(in crate::eval) fn samples(&self, budget: &mut Budget) -> Vec<Sample> {
        let mut sampler = Sampler::new(0);
        let solution = self.step_of(QuestionPage::Solution);
        let tries = if self.picks.is_empty() { 1 } else { 10 * PROBLEMS };
        let tried: Vec<Inputs> = (0..tries).map(|_| sampler.pick_all(&self.picks)).collect();
        let is_allowed = |given: &&Inputs| {
            budget.is_left() && {
                let env = &mut self.pages.values(solution, given);
                let is_met = self.meets_requirements(env);
                budget.spend(env.spent());
                is_met
            }
        };
        let mut problems: Vec<&Inputs> = tried.iter().filter(is_allowed).take(PROBLEMS).collect();
        if problems.is_empty() {
            problems.extend(tried.iter().take(PROBLEMS));
        }
        let pages = [self.step_of(QuestionPage::Asking), solution];
        problems.into_iter().flat_map(|given| pages.map(|page| Sample::of(page, given.clone()))).collect()
    }
}
