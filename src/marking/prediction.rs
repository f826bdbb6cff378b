//! Reads and grades a reader's guess, and finds the choices that a class is offered in its place.

use super::remark::about_the_unit;
use super::units::UnitMatch;
use super::{Closeness, Reply, Standard, Ungraded, standard_for};
use crate::expr::{Env, Notation, Value};
use crate::figure::Bounds;
use crate::geometry::Vec2;
use crate::lesson::live_text::LiveText;
use crate::lesson::model::Scene;
use crate::lesson::typed_value::WrittenValue;
use crate::lesson::{AnswerMethod, InputError, Prediction};
use crate::locale::Wording;

/// A guess that is off by no more than this share of the answer is called close.
const CLOSE: f64 = 0.15;
/// The view for whatever must be the same in every view.
const NO_VIEW: Bounds = Bounds { min: Vec2::ZERO, max: Vec2::ZERO };

pub enum GuessGrade<'a> {
    Right,
    Wrong {
        /// The author's words for the known mistake that gives this guess.
        explanation: Option<&'a LiveText>,
        /// What is wrong with the guess's unit, if it is no known mistake.
        about_the_unit: Option<Wording>,
        is_close: bool,
    },
}

impl Prediction {
    /// What counts as a right guess.
    pub fn standard(&self, scene: &Scene, view: Bounds, notation: Notation) -> Box<dyn Standard> {
        standard_for(&self.answer, &[&self.question], scene, view, notation)
    }

    /// Whether a typed guess must have a unit.
    pub fn needs_a_unit(&self, scene: &Scene, notation: Notation) -> bool {
        self.standard(scene, NO_VIEW, notation).needs_a_unit()
    }

    /// Reads a typed guess. Returns `None` if the prediction is not one that is typed.
    pub fn read_guess(
        &self,
        text: &str,
        scene: &Scene,
        notation: Notation,
    ) -> Option<Result<WrittenValue, InputError>> {
        self.answer.method.typed()?;
        match self.standard(scene, NO_VIEW, notation).read(text, notation) {
            Ok(reply) if reply.unit_match == UnitMatch::Missing => Some(Err(InputError::NoUnit)),
            Ok(reply) => Some(Ok(reply.written)),
            Err(Ungraded::Unreadable(why)) => Some(Err(why)),
            Err(_) => None,
        }
    }

    /// Reads a guess from stored progress. Returns `None` if the author has since changed what is asked for.
    pub fn stored_guess(&self, text: &str) -> Option<WrittenValue> {
        let guess = WrittenValue::parse(text)?;
        self.answer.method.admits(&guess.value).then_some(guess)
    }

    /// Grades a guess at the `answer`. `env` has the values that the prediction was asked with.
    pub fn grade(&self, guess: &Reply, answer: &Value, standard: &dyn Standard, env: &mut Env) -> GuessGrade<'_> {
        let closeness = standard.compare(guess, answer);
        let is_of_another_kind = guess.unit_match == UnitMatch::OtherKind;
        if closeness == Closeness::Right && !is_of_another_kind {
            return GuessGrade::Right;
        }
        let is_made = |mistake: &Value| {
            standard.compare(guess, mistake) == Closeness::Right
                || (closeness == Closeness::Different && standard.is_roughly(guess, mistake))
        };
        let explanation = self.mistakes.iter().find_map(|(mistake, explanation)| {
            let value = mistake.value_in(env)?;
            (!standard.accepts(&value, answer) && is_made(&guess.comparable(mistake, &value))).then_some(explanation)
        });
        let is_near = closeness != Closeness::Different || guess.value.matches(answer, CLOSE);
        let about_the_unit =
            about_the_unit(standard, guess, answer, &self.answer.value.unit).filter(|_| explanation.is_none());
        let is_close = is_near && explanation.is_none() && about_the_unit.is_none();
        GuessGrade::Wrong { explanation, about_the_unit, is_close }
    }

    /// What a class chooses from, in an order that says nothing of which is right.
    pub fn choices(&self, scene: &Scene, env: &mut Env) -> Vec<Value> {
        if let AnswerMethod::Choice(words) = &self.answer.method {
            return words.clone();
        }
        // The choices and their letters are the same in every view and every notation.
        let standard = self.standard(scene, NO_VIEW, Notation::DEFAULT);
        let mut choices = Vec::from_iter(env.eval(&self.answer.value));
        for value in self.mistakes.iter().filter_map(|(mistake, _)| mistake.value_in(env)) {
            if value.point().is_ok() == self.answer.value.ty.is_vector()
                && choices.iter().all(|known| !standard.accepts(&value, known))
            {
                choices.push(value);
            }
        }
        let order =
            |value: &Value| value.point().map(|v| v.x + 1e-3 * v.y + 1e-6 * v.z).or(value.amount()).unwrap_or_default();
        choices.sort_by(|a, b| order(a).total_cmp(&order(b)));
        choices
    }
}
