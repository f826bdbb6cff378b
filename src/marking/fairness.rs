//! Whether some picked numbers make a fair problem.
//!
//! A released question must keep the numbers that each seed gives it, so what passes here must never change.

use super::{Closeness, Problem, Reply, Standard};
use crate::expr::{Env, Expr, Notation, Value};
use crate::lesson::answer::Mistake;
use crate::lesson::model::ValueSource;
use crate::lesson::question::Separation;
use crate::lesson::{Inputs, Question, QuestionPage};

/// Why no numbers could be found that make a fair question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoProblem {
    #[error("its `require` lines never hold")]
    Requirements,
    #[error("its answer has no value")]
    NoAnswer,
    #[error("its answer is between the handle's steps")]
    BetweenSteps,
    #[error("its answer is where the handle starts")]
    AtTheStart,
    #[error("its answer is not one of the choices")]
    NotAChoice,
    #[error("all the arrows of its answer are zero")]
    NoArrows,
    #[error("an arrow of its answer is under a tenth as long as the longest, which is too short to draw")]
    TooShortToDraw,
    #[error("no mistake gives a clearly different answer")]
    NoClearMistake,
    #[error("its marks do not all fit the view")]
    OutOfView,
    #[error("it takes too many operations, and has reached the limit")]
    TooSlow,
    #[error(
        "one of its formulas can be read in more than one way, so fix the error that the editor or `vecbook check` shows"
    )]
    Ambiguous,
}

impl Mistake {
    /// The value that the mistake gives, if it has one and can be made with these values.
    pub(super) fn value_in(&self, env: &mut Env) -> Option<Value> {
        env.eval(&self.value).ok().filter(|_| self.when.as_ref().is_none_or(|when| env.holds(when)))
    }
}

impl Question {
    /// Whether the `require` lines hold for the values in `env`.
    pub fn meets_requirements(&self, env: &mut Env) -> bool {
        self.requirements.iter().all(|requirement| env.holds(requirement))
    }

    /// Whether the values in `env` are allowed, and put some mistake the fixed separation away from the answer.
    pub fn meets_fixed_separation(&self, standard: &dyn Standard, env: &mut Env) -> bool {
        let answer = env.eval(&self.answer.value).ok().filter(|_| self.meets_requirements(env));
        let mistakes = self.values_of_mistakes(env);
        answer.is_some_and(|answer| self.has_a_clear_mistake(&mistakes, &answer, Separation::Fixed, standard))
    }

    /// Makes the problem for the `given` numbers, whose values are in `env`, or says why it would be unfair.
    ///
    /// `fits_the_view` is slow, so it is called only for numbers that pass every other check.
    pub fn fair_problem(
        &self,
        given: &Inputs,
        separation: Separation,
        standard: &dyn Standard,
        env: &mut Env,
        fits_the_view: impl FnOnce() -> bool,
    ) -> Result<Problem, NoProblem> {
        let answer = env.eval(&self.answer.value).map_err(|_| NoProblem::NoAnswer)?;
        let mistakes = self.values_of_mistakes(env);
        standard.check_reachable(&answer)?;
        if !self.has_a_clear_mistake(&mistakes, &answer, separation, standard) {
            return Err(NoProblem::NoClearMistake);
        }
        if !fits_the_view() {
            return Err(NoProblem::OutOfView);
        }
        let mistakes =
            mistakes.into_iter().map(|wrong| wrong.filter(|wrong| !standard.accepts(wrong, &answer))).collect();
        Ok(Problem { answer_as_printed: self.answer_as_printed(env), given: given.clone(), answer, mistakes })
    }

    fn values_of_mistakes(&self, env: &mut Env) -> Vec<Option<Value>> {
        self.mistakes.iter().map(|mistake| mistake.value_in(env)).collect()
    }

    fn has_a_clear_mistake(
        &self,
        mistakes: &[Option<Value>],
        answer: &Value,
        separation: Separation,
        standard: &dyn Standard,
    ) -> bool {
        // A half-worked question need have no mistake.
        mistakes.is_empty()
            || mistakes.iter().flatten().any(|mistake| match separation {
                _ if self.answer.method.diagram().is_some() => !standard.accepts(mistake, answer),
                Separation::Fixed => are_a_fixed_distance_apart(mistake, answer, self.answer.method.handle_step()),
                Separation::Relative => {
                    standard.compare(&Reply::calculated(mistake.clone()), answer) == Closeness::Different
                }
            })
    }

    /// The answer as it is worked from the numbers that the question prints, if any of those is rounded.
    fn answer_as_printed(&self, env: &mut Env) -> Option<Value> {
        let stated = self.stage(QuestionPage::Asking).prose.iter().flat_map(|paragraph| paragraph.text.live_values());
        let rounded: Vec<(&Expr, Expr)> = stated
            .filter_map(|expr| {
                let is_picked = expr.whole().name().is_some_and(|name| env.is_input(name));
                let printed =
                    self.pages.question_notation(Notation::DEFAULT).literal(&env.eval(expr).ok()?, is_picked)?;
                printed.is_rounded().then_some((expr, printed))
            })
            .collect();
        if rounded.is_empty() {
            return None;
        }
        let printed_for = |part: &Expr| rounded.iter().find(|(expr, _)| *expr == part).map(|pair| pair.1.clone());
        let mut redone = env.clone();
        for variable in &self.scene().variables {
            let named = variable.named();
            let formula = match (printed_for(&named), &variable.source) {
                (Some(printed), _) => printed,
                (None, ValueSource::Formula(formula)) => formula.replace(&printed_for),
                _ => continue,
            };
            let outcome = redone.eval(&formula);
            redone.define(&variable.name, outcome);
        }
        let answer = redone.eval(&self.answer.value.replace(&printed_for)).ok();
        env.catch_up(redone.count());
        answer
    }
}

/// Whether two values are as far apart as [`Separation::Fixed`] asks.
fn are_a_fixed_distance_apart(mistake: &Value, answer: &Value, handle_step: Option<f64>) -> bool {
    let unit = handle_step.map_or(0.0101, |step| step * 0.500_001);
    let units = match (mistake, answer) {
        (Value::Vector(a), Value::Vector(b)) => (*a - *b).largest() / unit,
        (Value::Number(a), Value::Number(b)) => (a - b).abs() / unit,
        (Value::Angle(a), Value::Angle(b)) => ((a - b + 180.0).rem_euclid(360.0) - 180.0).abs() / 0.51,
        _ => return mistake != answer,
    };
    units >= 4.0
}
