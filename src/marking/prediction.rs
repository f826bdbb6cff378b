//! Reads and grades a reader's guess, and finds the choices that a class is offered in its place.

use super::{Closeness, Reply, Standard, Ungraded, standard_for};
use crate::expr::{Env, Notation, Scope, Value, parse};
use crate::figure::Bounds;
use crate::geometry::Vec2;
use crate::lesson::live_text::LiveText;
use crate::lesson::model::Scene;
use crate::lesson::{AnswerMethod, InputError, Prediction};

/// A guess that is off by no more than this share of the answer is called close.
const CLOSE: f64 = 0.15;
/// The view for whatever must be the same in every view.
const NO_VIEW: Bounds = Bounds { min: Vec2::ZERO, max: Vec2::ZERO };

pub enum GuessGrade<'a> {
    Right,
    Wrong {
        /// The author's words for the known mistake that gives this guess.
        explanation: Option<&'a LiveText>,
        is_close: bool,
    },
}

impl Prediction {
    /// What counts as a right guess.
    pub fn standard(&self, scene: &Scene, view: Bounds, notation: Notation) -> Box<dyn Standard> {
        standard_for(&self.answer, &[&self.question], scene, view, notation)
    }

    /// Reads a typed guess. Returns `None` if the prediction is not one that is typed.
    pub fn read_guess(&self, text: &str, scene: &Scene, notation: Notation) -> Option<Result<Value, InputError>> {
        self.answer.method.typed()?;
        match self.standard(scene, NO_VIEW, notation).read(text, notation) {
            Ok(reply) => Some(Ok(reply.value)),
            Err(Ungraded::Unreadable(why)) => Some(Err(why)),
            Err(_) => None,
        }
    }

    /// Reads a guess from stored progress. Returns `None` if the author has since changed what is asked for.
    pub fn stored_guess(&self, text: &str) -> Option<Value> {
        let guess = Env::default().eval(&parse(text, 0..text.len(), &Scope::default()).ok()?).ok()?;
        self.answer.method.admits(&guess).then_some(guess)
    }

    /// Grades a guess at the `answer`. `env` has the values that the prediction was asked with.
    pub fn grade(&self, guess: &Reply, answer: &Value, standard: &dyn Standard, env: &mut Env) -> GuessGrade<'_> {
        let closeness = standard.compare(guess, answer);
        if closeness == Closeness::Right {
            return GuessGrade::Right;
        }
        let is_made = |mistake: &Value| {
            standard.compare(guess, mistake) == Closeness::Right
                || (closeness == Closeness::Different && standard.is_roughly(guess, mistake))
        };
        let explanation = self.mistakes.iter().find_map(|(mistake, explanation)| {
            let value = mistake.value_in(env)?;
            (!standard.accepts(&value, answer) && is_made(&value)).then_some(explanation)
        });
        let is_near = closeness != Closeness::Different || guess.value.matches(answer, CLOSE);
        GuessGrade::Wrong { explanation, is_close: explanation.is_none() && is_near }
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
