//! The words and the working of the stages that come before the present one in its step.
//!
//! They are written with the present stage's values, so they agree with the figure, and no figure is made for them.
//! A stage that asked for a prediction is the exception. It keeps the numbers that it was asked with.

use super::hidden::HiddenAnswers;
use super::live_text::StepWriter;
use super::restyle_working;
use crate::expr::{Env, Expr, Notation};
use crate::lesson::live_text::LiveText;
use crate::lesson::model::{Stage, Step, ValueSource, Variable, Work};
use crate::lesson::typed_value::WrittenValue;
use crate::lesson::{Inputs, Prediction, StepSequence};
use crate::locale::Message;
use crate::text::{Paragraph, Text, Working};

#[derive(Debug)]
pub struct EarlierStage {
    /// The stage's number in its step, from 0.
    pub number: usize,
    /// The stage's words, followed by the question and the outcome of any prediction that it asked for.
    pub prose: Vec<Paragraph>,
    pub workings: Vec<Working>,
}

impl StepSequence {
    /// The stages before the one that the `inputs` are at, but for those that have nothing to show.
    ///
    /// If `revealed` is given, answers are hidden. `guess_at` gives the reader's guess at the stage with a number.
    pub fn earlier_stages<'a>(
        &self,
        step: usize,
        inputs: &Inputs,
        notation: Notation,
        revealed: Option<usize>,
        guess_at: impl Fn(usize) -> Option<&'a WrittenValue>,
    ) -> Vec<EarlierStage> {
        let step = &self.steps[step];
        let (scene, present) = (&self.scenes[step.scene], step.stage_number(inputs));
        let numbers = 0..present;
        if numbers.is_empty() {
            return Vec::new();
        }
        let open = StepWriter::new(scene, step.stages[present].index, notation);
        let hidden = secrets(open, step, present, inputs, revealed);
        let writer = StepWriter { hidden: hidden.as_ref(), ..open };
        // While answers are hidden, each working waits to be revealed in its own stage.
        let works_of = |number: usize| -> Vec<&Work> {
            let works = step.stages[number].works.iter().filter(|_| revealed.is_none());
            works.filter(|work| stays(work, writer, &step.stages[number..=present])).collect()
        };
        let works: Vec<Vec<&Work>> = numbers.clone().map(works_of).collect();
        let has_working = works.iter().any(|works| !works.is_empty());
        let is_live = has_working || step.stages[numbers.clone()].iter().any(has_live_words);
        let env = &mut if is_live { scene.values(open.stage, inputs) } else { Env::default() };
        if has_working {
            prepare_for_working(open, env);
        }

        let mut stages = Vec::new();
        for (number, works) in numbers.zip(works) {
            let stage = &step.stages[number];
            // The next click of a build-up has all of this one's words.
            if stage.prediction.is_none() && step.stages[number + 1].click > 0 {
                continue;
            }
            let writer = StepWriter { stage: stage.index, ..writer };
            let mut earlier = match &stage.prediction {
                Some(prediction) => {
                    // The present stage has a card of its own for the outcome of the prediction just before it.
                    let has_outcome = number + 1 < present && !writer.covers(&prediction.answer.value);
                    let asked =
                        &mut scene.values(stage.index, &Inputs { rules: inputs.rules.clone(), ..Inputs::default() });
                    prepare_for_working(writer, asked);
                    let mut prose = writer.past_question(stage, prediction, asked);
                    let outcome =
                        has_outcome.then(|| writer.past_outcome(prediction, stage.view, guess_at(number), asked));
                    prose.extend(outcome.flatten().map(Paragraph::plain));
                    EarlierStage { number, prose, workings: Vec::new() }
                }
                None => EarlierStage {
                    number,
                    prose: writer.prose(stage, env),
                    workings: writer.workings(works, env, &mut |_, _| {}),
                },
            };
            if notation.restyles() {
                earlier.prose.iter_mut().flat_map(Paragraph::texts_mut).for_each(|text| notation.restyle(text));
                earlier.workings.iter_mut().for_each(|working| restyle_working(working, notation));
            }
            stages.push(earlier);
        }
        stages.retain(|stage| !stage.prose.is_empty() || !stage.workings.is_empty());
        stages
    }
}

impl StepWriter<'_> {
    pub(super) fn prose(self, stage: &Stage, env: &mut Env) -> Vec<Paragraph> {
        stage.prose.iter().map(|paragraph| paragraph.map(|text| self.write(text, env))).collect()
    }

    /// The words of a stage that has asked for a prediction, and its question.
    fn past_question(self, stage: &Stage, prediction: &Prediction, asked: &mut Env) -> Vec<Paragraph> {
        let locale = self.notation.locale;
        let is_input = |variable: &Variable| matches!(variable.source, ValueSource::Input(..));
        let texts = stage.prose.iter().flat_map(Paragraph::texts).chain([&prediction.question]);
        let may_change = texts.flat_map(LiveText::live_values).any(|value| self.scene.depends_on(value, is_input));
        let caption = may_change.then(|| Text::words(locale.say(Message::WithOpeningNumbers)));
        let question = Text::bold(format!("{} ", locale.say(Message::YouWereAsked)));
        let question = Paragraph::plain(question.then(self.write(&prediction.question, asked)));
        caption.map(Paragraph::plain).into_iter().chain(self.prose(stage, asked)).chain([question]).collect()
    }
}

/// What the `present` stage keeps from its reader: its hidden answers, its prediction, or a goal's hidden target.
fn secrets(
    writer: StepWriter<'_>,
    step: &Step,
    present: usize,
    inputs: &Inputs,
    revealed: Option<usize>,
) -> Option<HiddenAnswers> {
    let stage = &step.stages[present];
    if let (Some(revealed), None) = (revealed, &stage.prediction) {
        return Some(HiddenAnswers::new(writer, stage, inputs, revealed));
    }
    let in_goals = step.goals.iter().filter(|goal| goal.stage == present).flat_map(|goal| goal.when.names());
    let targets = in_goals
        .filter_map(|name| writer.scene.variable(&name))
        .filter(|variable| matches!(variable.source, ValueSource::Formula(_)) && !variable.is_visible(stage.index));
    let predicted = stage.prediction.iter().map(|prediction| prediction.answer.value.clone());
    let answers: Vec<Expr> = targets.map(Variable::named).chain(predicted).collect();
    (!answers.is_empty()).then(|| HiddenAnswers::of_answers(writer, &answers))
}

/// Whether a working is still part of the argument. The `stages` go from the working's own to the present one.
///
/// It is not if it comes and goes, changes with the time, is worked again later, or is about something now hidden.
fn stays(work: &Work, writer: StepWriter<'_>, stages: &[Stage]) -> bool {
    let [own, later @ ..] = stages else { return false };
    let scene = writer.scene;
    let is_repeated = |again: &Work| again.formula == work.formula && again.basis == work.basis;
    let has_gone = |variable: &Variable| variable.is_visible(own.index) && !variable.is_visible(writer.stage);
    own.prediction.is_none()
        && work.when.is_none()
        && work.each.is_none()
        && !scene.moves(&work.formula)
        && !later.iter().flat_map(|stage| &stage.works).any(is_repeated)
        && !work.formula.names().iter().filter_map(|name| scene.variable(name)).any(has_gone)
        && !writer.covers(&work.formula)
}

fn has_live_words(stage: &Stage) -> bool {
    let mut texts = stage.prose.iter().flat_map(Paragraph::texts);
    stage.prediction.is_none() && texts.any(|text| text.live_values().next().is_some())
}

/// Adds the exact values, and what a working needs to choose between `=` and `≈`.
fn prepare_for_working(writer: StepWriter<'_>, env: &mut Env) {
    writer.scene.add_exact_values(writer.stage, env);
    writer.scene.check_precision(writer.stage, env);
}
