//! Chooses a question's numbers from a seed. A released question must keep the numbers that each seed gives it.

use crate::eval::{Budget, holds};
use crate::expr::{Env, Expr, Notation, Value};
use crate::figure::{Bounds, Shape, round_to};
use crate::geometry::Vec2;
use crate::lesson::QuestionPage;
use crate::lesson::model::Source;
use crate::lesson::question::{Domain, Question, Separation};
use crate::lesson::{AnswerMethod, Inputs};
use crate::marking::Problem;
use crate::marking::{Closeness, Reply, Standard};
use crate::random::Random;

/// How many sets of numbers are tried for one question.
const TRIES: usize = 1_000;

impl Separation {
    fn holds(self, mistake: &Value, answer: &Value, method: &AnswerMethod, standard: &Standard) -> bool {
        if self == Self::Relative {
            return standard.compare(&Reply::calculated(mistake.clone()), answer) == Closeness::Different;
        }
        let unit = if let AnswerMethod::Drawn(step) = *method { step * 0.500_001 } else { 0.0101 };
        let units = match (mistake, answer) {
            (Value::Vector(a), Value::Vector(b)) => (*a - *b).largest() / unit,
            (Value::Number(a), Value::Number(b)) => (a - b).abs() / unit,
            (Value::Angle(a), Value::Angle(b)) => ((a - b + 180.0).rem_euclid(360.0) - 180.0).abs() / 0.51,
            _ => return mistake != answer,
        };
        units >= 4.0
    }
}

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

impl Domain {
    fn choose(&self, random: &mut Random) -> Value {
        match self {
            Self::OneOf(list) => list[random.below(list.len())].clone(),
            Self::Between { low, high, step } => {
                let mut between = |a: f64, b: f64| {
                    round_to(a.min(b) + step * random.below(((b - a).abs() / step + 1.000_001) as usize) as f64, 1e-6)
                };
                match (low, high) {
                    (Value::Vector(low), Value::Vector(high)) => Value::Vector(low.zip(*high, between)),
                    (Value::Number(a) | Value::Angle(a), Value::Number(b) | Value::Angle(b)) => {
                        low.with_amount(between(*a, *b))
                    }
                    _ => low.clone(),
                }
            }
        }
    }
}

impl Question {
    /// The first numbers from this seed that make a fair question, or else what was most lately wrong.
    pub fn problem(&self, seed: u64, budget: &mut Budget) -> Result<Problem, NoProblem> {
        let standard = self.standard();
        let separation = *self.separation.get_or_init(|| self.find_separation(&standard));
        let mut random = Random::new(seed);
        let mut why = NoProblem::Requirements;
        for _ in 0..if self.picks.is_empty() { 1 } else { TRIES } {
            let given = self.choose_numbers(&mut random);
            let env = &mut self.values(&given);
            let allowed = self.requirements.iter().all(|test| env.holds(test));
            let problem = if allowed { self.fair(given, separation, &standard, env, budget) } else { Err(why) };
            budget.spend(env.spent() + 10 * self.picks.len());
            match problem {
                _ if !budget.is_left() => return Err(NoProblem::TooSlow),
                Ok(problem) => return Ok(problem),
                Err(unfair) => why = unfair,
            }
        }
        Err(why)
    }

    /// The same, for a worksheet or a homework that is being made, which must not take an answer that may be misread.
    ///
    /// A homework that has been set already is still asked as it was.
    pub fn problem_to_set(&self, seed: u64, budget: &mut Budget) -> Result<Problem, NoProblem> {
        let is_ambiguous = self.stage(QuestionPage::Asking).ambiguity.is_some();
        if is_ambiguous { Err(NoProblem::Ambiguous) } else { self.problem(seed, budget) }
    }

    fn choose_numbers(&self, random: &mut Random) -> Inputs {
        let values = self.picks.iter().map(|(name, pick)| (name.clone(), pick.choose(random))).collect();
        Inputs { values, ..Inputs::default() }
    }

    /// The fixed separation is used wherever some numbers can meet it.
    fn find_separation(&self, standard: &Standard) -> Separation {
        let (mut random, mut budget) = (Random::new(0), Budget::BRIEF);
        for _ in 0..if self.picks.is_empty() { 1 } else { TRIES } {
            let env = &mut self.values(&self.choose_numbers(&mut random));
            let answer =
                env.eval(&self.answer.value).ok().filter(|_| self.requirements.iter().all(|test| env.holds(test)));
            let mistakes = self.values_of_mistakes(env);
            let is_apart = |wrong| {
                answer
                    .as_ref()
                    .is_some_and(|answer| Separation::Fixed.holds(wrong, answer, &self.answer.method, standard))
            };
            budget.spend(env.spent() + 10 * self.picks.len());
            if mistakes.iter().flatten().any(is_apart) || !budget.is_left() {
                return Separation::Fixed;
            }
        }
        Separation::Relative
    }

    /// What each mistake gives, if it applies.
    fn values_of_mistakes(&self, env: &mut Env) -> Vec<Option<Value>> {
        self.mistakes
            .iter()
            .map(|mistake| env.eval(&mistake.value).ok().filter(|_| holds(&mistake.when, env)))
            .collect()
    }

    /// Gives a question that states no view one that holds its marks, if the usual view is too small for them.
    pub fn fit_view(&mut self, budget: &mut Budget) {
        if self.stage(QuestionPage::Asking).is_view_stated || self.problem(0, budget) != Err(NoProblem::OutOfView) {
            return;
        }
        let mut random = Random::new(0);
        let mut view = Bounds::new(Vec2::ZERO, Vec2::ZERO);
        for page in [QuestionPage::Asking, QuestionPage::Solution].map(|page| self.step_of(page)).repeat(20) {
            let given = self.choose_numbers(&mut random);
            if let Some(marks) = budget.is_left().then(|| self.pages.figure(page, &given, budget).extent()).flatten() {
                view = view.with(marks.min).with(marks.max);
            }
        }
        let margin = Vec2::new(0.15, 0.15) * view.size().largest();
        if (0.01..1e5).contains(&margin.x) {
            for page in &mut self.pages.steps {
                page.stages[0].view = Bounds::new(view.min - margin, view.max + margin);
            }
        }
    }

    fn fair(
        &self,
        given: Inputs,
        separation: Separation,
        standard: &Standard,
        env: &mut Env,
        budget: &mut Budget,
    ) -> Result<Problem, NoProblem> {
        let answer = env.eval(&self.answer.value).map_err(|_| NoProblem::NoAnswer)?;
        let mistakes = self.values_of_mistakes(env);
        let mut in_view = |page| {
            let figure = self.pages.figure(self.step_of(page), &given, budget);
            let pinned = figure
                .marks
                .iter()
                .filter(|mark| matches!(mark.shape, Shape::Arrow { .. } | Shape::Point(_) | Shape::Polygon(_)));
            figure.notes.is_empty()
                && pinned.flat_map(|mark| mark.shape.points()).all(|point| figure.view.contains(point))
        };
        match (&self.answer.method, &answer) {
            (AnswerMethod::Drawn(step), Value::Vector(v)) if v.map(|c| round_to(c, *step)) != *v => {
                return Err(NoProblem::BetweenSteps);
            }
            (AnswerMethod::Drawn(_), Value::Vector(v)) if v.is_zero() => return Err(NoProblem::AtTheStart),
            (AnswerMethod::Choice(choices), _) if !choices.contains(&answer) => return Err(NoProblem::NotAChoice),
            _ => {}
        }
        if !mistakes.iter().flatten().any(|wrong| separation.holds(wrong, &answer, &self.answer.method, standard)) {
            return Err(NoProblem::NoClearMistake);
        }
        if !in_view(QuestionPage::Asking) || !in_view(QuestionPage::Solution) {
            return Err(NoProblem::OutOfView);
        }
        let mistakes =
            mistakes.into_iter().map(|wrong| wrong.filter(|wrong| !standard.accepts(wrong, &answer))).collect();
        Ok(Problem { answer_as_printed: self.answer_as_printed(env), given, answer, mistakes })
    }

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
        for quantity in &self.scene().quantities {
            let named = Expr::named(&quantity.name, quantity.ty);
            let formula = match (printed_for(&named), &quantity.source) {
                (Some(printed), _) => printed,
                (None, Source::Formula(formula)) => formula.replace(&printed_for),
                _ => continue,
            };
            let outcome = redone.eval(&formula);
            redone.define(&quantity.name, outcome);
        }
        let answer = redone.eval(&self.answer.value.replace(&printed_for)).ok();
        env.catch_up(redone.count());
        answer
    }
}
