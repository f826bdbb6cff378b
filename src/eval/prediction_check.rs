//! Whether a prediction is fair to ask: it has an answer, a class has choices, and nothing in sight gives it away.

use super::hidden::HiddenAnswers;
use super::holds;
use super::live_text::StepWriter;
use super::prediction::is_same_place;
use crate::expr::{Expr, Notation, Value};
use crate::figure::Figure;
use crate::lesson::live_text::{LiveText, Part};
use crate::lesson::{Inputs, StepSequence};
use crate::text::Text;

/// Why a prediction cannot be asked as it is written.
#[derive(Debug, thiserror::Error)]
pub enum BadPrediction {
    #[error("this prediction's answer has no value as the step opens")]
    NoAnswer,
    #[error("this prediction's answer is not one of its choices")]
    NotAChoice,
    #[error("no `mistake` gives a different answer, so a class would have nothing to choose between")]
    OneChoice,
    #[error("this prediction's answer is in sight while it is asked, in {0}")]
    InSight(&'static str),
}

/// How a drawing statement would give an answer away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GiveAway {
    None,
    /// Its label, or a size that it is `showing`, tells the answer.
    InWords,
    /// It is drawn from the answer.
    InShape,
}

impl StepSequence {
    /// How each of the drawing statements of a stage's figure would give this `answer` away.
    pub fn give_aways(&self, step: usize, number: usize, answer: &Expr) -> Vec<GiveAway> {
        let (stage, scene) = (&self.steps[step].stages[number], &self.scenes[self.steps[step].scene]);
        let open = StepWriter::new(scene, stage.index, Notation::DEFAULT);
        let hidden = HiddenAnswers::of_prediction(open, answer);
        let [whole, covered] = [open, StepWriter { hidden: Some(&hidden), ..open }]
            .map(|writer| writer.figure(stage, None, super::Times::default(), &mut open.as_asked()));
        let words = |figure: &Figure, statement: usize| -> Vec<_> {
            let marks = figure.marks.iter().filter(|mark| mark.id.0 == statement);
            marks.map(|mark| (mark.ink, mark.label.as_ref().map(Text::to_string))).collect()
        };
        let how = |(statement, rule)| match hidden.hides_mark(rule) {
            true => GiveAway::InShape,
            false if words(&whole, statement) != words(&covered, statement) => GiveAway::InWords,
            false => GiveAway::None,
        };
        scene.marks.iter().enumerate().map(how).collect()
    }

    /// Whether a named value would give away the prediction that a stage asks for.
    pub fn gives_prediction_away(&self, step: usize, inputs: &Inputs) -> impl Fn(&str) -> bool {
        let stage = self.steps[step].stage(inputs);
        let scene = &self.scenes[self.steps[step].scene];
        let writer = StepWriter::new(scene, stage.index, Notation::DEFAULT);
        let hidden =
            stage.prediction.as_ref().map(|prediction| HiddenAnswers::of_prediction(writer, &prediction.answer.value));
        move |name| match (&hidden, scene.variable(name)) {
            (Some(hidden), Some(variable)) => hidden.covers_value(&variable.named(), None),
            _ => false,
        }
    }

    pub fn check_prediction(&self, step: usize, number: usize) -> Result<(), BadPrediction> {
        let stage = &self.steps[step].stages[number];
        let Some(prediction) = &stage.prediction else { return Ok(()) };
        let scene = &self.scenes[self.steps[step].scene];
        let open = StepWriter::new(scene, stage.index, Notation::DEFAULT);
        let env = &mut open.as_asked();
        let answer = env.eval(&prediction.answer.value).map_err(|_| BadPrediction::NoAnswer)?;
        let choices = prediction.choices(scene, env);
        if !choices.contains(&answer) {
            return Err(BadPrediction::NotAChoice);
        } else if choices.len() < 2 {
            return Err(BadPrediction::OneChoice);
        }

        let hidden = HiddenAnswers::of_prediction(open, &prediction.answer.value);
        let writer = StepWriter { hidden: Some(&hidden), ..open };
        let tells = |text: &LiveText| text.live_values().any(|value| writer.covers(value));
        let figure = open.figure(stage, None, super::Times::default(), env);
        let covered = writer.figure(stage, None, super::Times::default(), env);
        let appearance = |figure: &Figure| -> Vec<_> {
            figure.marks.iter().map(|mark| (mark.id, mark.ink, mark.label.as_ref().map(Text::to_string))).collect()
        };
        let is_drawn = prediction
            .shape(&answer, scene, env)
            .is_some_and(|shape| figure.marks.iter().any(|mark| is_same_place(&mark.shape, &shape)));
        // A choice may be written out in plain words, which use no value.
        let names_the_choice = |text: &LiveText| {
            match &answer {
            Value::Word(word) => text.0.iter().any(|part| matches!(part, Part::Words(words, _) if format!(" {} ", words.replace(['.', ',', ':', '!'], " ")).contains(&format!(" {word} ")))),
            _ => false,
        }
        };
        let verdict = stage.verdicts.iter().find(|(_, when)| holds(when, env));
        let worked = stage
            .works
            .iter()
            .any(|work| holds(&work.when, env) && hidden.covers_value(&work.formula, work.each.as_ref()));
        let places = [
            ("a mark", is_drawn || appearance(&figure) != appearance(&covered)),
            ("the working", worked),
            ("a chart", stage.charts.iter().flat_map(|chart| &chart.plots).any(|plot| writer.covers(&plot.height))),
            (
                "the verdict",
                verdict.is_some_and(|(text, when)| {
                    tells(text) || names_the_choice(text) || when.as_ref().is_some_and(|when| writer.covers(when))
                }),
            ),
            (
                "the text",
                tells(&prediction.question) || stage.prose.iter().flat_map(|paragraph| paragraph.texts()).any(tells),
            ),
        ];
        places
            .into_iter()
            .find(|(_, is_there)| *is_there)
            .map_or(Ok(()), |(place, _)| Err(BadPrediction::InSight(place)))
    }
}
