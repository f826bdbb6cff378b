//! Going through a step's stages, and what the reader predicts on the way.

use std::collections::{HashMap, HashSet};

use super::LessonState;
use crate::app_state::SavedProgress;
use crate::eval::{EarlierStage, TRANSITION_SECONDS};
use crate::lesson::typed_value::WrittenValue;
use crate::lesson::{Guess, InputError, Inputs, Prediction};
use crate::progress::{Progress, ProgressChange};

#[derive(Clone, Default)]
pub struct StageState {
    /// The stage's number in its step, from 0.
    pub number: usize,
    /// Where the figure is, while it is on its way to this stage.
    pub(super) transition: Option<f64>,
    /// What has been typed for this stage's prediction, if that asks for a number.
    pub typed: String,
    /// The reader's guess at each prediction that they have come to, by its step and its stage.
    guesses: HashMap<(usize, usize), WrittenValue>,
    /// The predictions whose answers have been shown beside a guess.
    revealed: HashSet<(usize, usize)>,
    /// Whether the lesson's text has changed since it was opened. Its author may try one guess after another.
    is_being_written: bool,
}

impl StageState {
    /// The state at a stage of a lesson whose text has just been changed.
    pub(super) fn after_an_edit(number: usize) -> Self {
        Self { number, is_being_written: true, ..Self::default() }
    }
}

impl LessonState {
    /// What this stage asks for.
    pub fn prediction(&self) -> Option<&Prediction> {
        self.sequence().steps[self.step].stages[self.stage.number].prediction.as_ref()
    }

    /// The stages that stay above this one. They change only when the document does.
    pub fn earlier_stages(&self) -> Vec<EarlierStage> {
        let guess_at = |stage: usize| self.stage.guesses.get(&(self.step, stage));
        self.sequence().earlier_stages(self.step, &self.inputs(), self.notation(), self.revealed, guess_at)
    }

    /// The guess that this stage asks for or reveals.
    pub(super) fn guess(&self) -> Guess {
        // A teacher who is changing a question sees the choices that a class will.
        if self.display.is_for_a_class || (self.display.is_being_changed && self.prediction().is_some()) {
            return Guess::Class;
        }
        Guess::Reader(self.asking_stage().and_then(|stage| self.stage.guesses.get(&(self.step, stage))).cloned())
    }

    /// Whether this stage's prediction has been made and its answer seen, so that the guess cannot be changed.
    pub fn is_guess_final(&self) -> bool {
        !self.display.is_for_a_class && self.stage.revealed.contains(&(self.step, self.stage.number))
    }

    pub(super) fn set_guess(&mut self, guess: Option<WrittenValue>) {
        if self.is_guess_final() {
            return;
        }
        match guess {
            Some(guess) => self.stage.guesses.insert((self.step, self.stage.number), guess),
            None => self.stage.guesses.remove(&(self.step, self.stage.number)),
        };
    }

    pub(super) fn type_guess(&mut self, text: String) {
        if self.is_guess_final() {
            return;
        }
        self.stage.typed = text;
        self.set_guess(self.typed_guess().and_then(Result::ok));
    }

    /// What the typed text reads as, if there is any. A final guess stands, even if the lesson now asks for a unit.
    pub fn typed_guess(&self) -> Option<Result<WrittenValue, InputError>> {
        let text = Some(self.stage.typed.trim()).filter(|text| !text.is_empty() && !self.is_guess_final())?;
        self.prediction()?.read_guess(text, &self.sequence().scenes[self.scene()], self.notation())
    }

    /// Keeps a guess with the progress once its answer is shown, which makes the guess final.
    pub fn remember_guess(&self, progress: &mut SavedProgress) {
        let step = &self.sequence().steps[self.step];
        let Some((key, prediction)) = self.stage.number.checked_sub(1).and_then(|it| step.guess_key(it)) else {
            return;
        };
        let guess = self.stage.guesses.get(&(self.step, self.stage.number - 1));
        if let Some(guess) = guess.filter(|_| !self.display.is_for_a_class && !self.stage.is_being_written)
            && progress.get().guess(&self.lesson().key, &key, prediction) != Some(&guess.in_full())
        {
            progress.record(ProgressChange::Guess {
                lesson: self.lesson().key.clone(),
                step: key,
                prediction,
                guess: guess.in_full(),
            });
        }
    }

    /// Opens a stage of the present step. The figure moves there if it comes `from` the stage before or after.
    pub(super) fn open_stage(&mut self, number: usize, from: Option<usize>, progress: &Progress) {
        let subject = self.subject.clone();
        let step = &subject.sequence().steps[self.step];
        let number = number.min(step.last_stage());
        let from = from.filter(|from| from.abs_diff(number) == 1);
        // A reader who turns back in the middle of a movement sees it reversed from where it is.
        let is_near = |place: &f64| (place - number as f64).abs() <= 1.0;
        let start = from.map(|from| self.stage.transition.filter(is_near).unwrap_or(from as f64));
        self.stage.transition = start.filter(|_| !self.display.reduces_motion);
        self.stage.number = number;
        self.recall_guess(progress);
        self.stage.typed = match (self.guess(), self.prediction()) {
            (Guess::Reader(Some(guess)), Some(prediction)) if prediction.answer.method.typed().is_some() => {
                guess.in_full()
            }
            _ => String::new(),
        };
        if self.prediction().is_some() {
            // A prediction is about the numbers that its step opens on. Undo brings the reader's own back.
            self.take_unearned(Inputs::default());
            self.view.restore();
        } else if step.stages[number].plays {
            let is_coming_forward = from.is_some_and(|from| from < number);
            self.clock.seek(0.0);
            let waits = self.display.reduces_motion || step.stages[number].rewinds || self.is_endless_game();
            let starts = is_coming_forward && !waits;
            // The last stage is shown from its start, as it is where the reader takes over.
            let is_still = !starts && (is_coming_forward || number < step.last_stage());
            self.clock.seek(if is_still { self.sequence().still_time(self.step, &self.inputs()) } else { 0.0 });
            self.clock.playing = starts;
        }
        if step.pause.is_some() {
            self.go_to_pause();
        }
    }

    /// Moves the figure on towards this stage.
    pub(super) fn advance_transition(&mut self, seconds: f64) {
        let Some(place) = self.stage.transition else { return };
        let way = self.stage.number as f64 - place;
        let share = seconds / TRANSITION_SECONDS;
        self.stage.transition = (way.abs() > share).then_some(place + share.copysign(way));
    }

    /// The number of this stage if it asks for a prediction, or else of the one before if that does.
    fn asking_stage(&self) -> Option<usize> {
        self.sequence().steps[self.step].predictions().find(|&stage| (stage..=stage + 1).contains(&self.stage.number))
    }

    fn recall_guess(&mut self, progress: &Progress) {
        let step = &self.subject.sequence().steps[self.step];
        for stage in step.predictions() {
            let text = step.guess_key(stage).and_then(|(key, number)| progress.guess(&self.lesson().key, &key, number));
            let stored = text.and_then(|text| step.stages[stage].prediction.as_ref()?.stored_guess(text));
            if let Some(guess) = stored.filter(|_| !self.stage.is_being_written) {
                self.stage.revealed.insert((self.step, stage));
                self.stage.guesses.insert((self.step, stage), guess);
            }
        }
    }
}
