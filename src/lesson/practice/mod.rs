//! Practice questions: making one from a seed, and judging an answer.

use std::sync::Arc;

use super::eval::holds;
use super::model::Source;
use super::prediction::Mistake;
use super::{AnswerMethod, Budget, Inputs, Lesson};
use crate::expr::{Env, Expr, Name, Notation, Value};
use crate::fault::{Fault, Span};
use crate::figure::Bounds;
use crate::figure::{Shape, round_to};
use crate::geometry::Vec2;
use crate::lesson::eval::live_text::StepWriter;
use crate::locale::Message;
use crate::random::Random;
use crate::text::Text;

/// The input that holds a drawn answer.
pub const ANSWER: &str = "your_answer";
/// How many sets of numbers are tried for one question, and how many seeds `check` tries.
const TRIES: usize = 1_000;
const SEEDS: u64 = 200;

/// One kind of question.
#[derive(Debug)]
pub struct Question {
    pub id: String,
    /// Its first step asks, each mistake has a step that explains it, and the last is the worked solution.
    pub pages: Arc<Lesson>,
    pub answer_method: AnswerMethod,
    pub unit: Option<String>,
    /// Its whole block, and the line that opens it.
    pub extent: Span,
    pub span: Span,
    pub(in crate::lesson) picks: Vec<(Name, Pick)>,
    pub(in crate::lesson) requirements: Vec<Expr>,
    pub(in crate::lesson) answer: Expr,
    pub(in crate::lesson) mistakes: Vec<Mistake>,
}

#[derive(Debug)]
pub(in crate::lesson) enum Pick {
    OneOf(Vec<Value>),
    Between { low: Value, high: Value, step: f64 },
}

/// A question with its numbers chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub given: Inputs,
    pub answer: Value,
    /// What the answer comes to when it is worked from the numbers that the question prints, if any is rounded.
    pub answer_as_printed: Option<Value>,
    /// What each mistake would give, where that is not the right answer.
    pub mistakes: Vec<Option<Value>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Grade {
    Right,
    /// With every known mistake that gives this answer, counted from 0.
    Wrong(Vec<usize>),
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
}

impl Pick {
    fn choose(&self, random: &mut Random) -> Value {
        match self {
            Self::OneOf(list) => list[random.below(list.len())].clone(),
            Self::Between { low, high, step } => {
                let mut between = |a: f64, b: f64| {
                    round_to(a.min(b) + step * random.below(((b - a).abs() / step + 1.000_001) as usize) as f64, 1e-6)
                };
                match (low, high) {
                    (Value::Vector(low), Value::Vector(high)) => {
                        Value::Vector(Vec2::new(between(low.x, high.x), between(low.y, high.y)))
                    }
                    (Value::Vector3(low), Value::Vector3(high)) => Value::Vector3(low.zip(*high, between)),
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
    pub fn solution_page(&self) -> usize {
        self.pages.steps.len() - 1
    }

    /// The first numbers from this seed that make a fair question, or else what was most lately wrong.
    pub fn problem(&self, seed: u64, budget: &mut Budget) -> Result<Problem, NoProblem> {
        let mut random = Random::new(seed);
        let mut why = NoProblem::Requirements;
        for _ in 0..if self.picks.is_empty() { 1 } else { TRIES } {
            let values = self.picks.iter().map(|(name, pick)| (name.clone(), pick.choose(&mut random))).collect();
            let given = Inputs { values, ..Inputs::default() };
            let env = &mut self.pages.scenes[0].values(self.solution_page(), &given);
            let allowed = self.requirements.iter().all(|test| env.holds(test));
            let problem = if allowed { self.fair(given, env, budget) } else { Err(why) };
            budget.spend(env.spent() + 10 * self.picks.len());
            match problem {
                _ if !budget.is_left() => return Err(NoProblem::TooSlow),
                Ok(problem) => return Ok(problem),
                Err(unfair) => why = unfair,
            }
        }
        Err(why)
    }

    /// Gives a question that states no view one that holds its marks, if the usual view is too small for them.
    pub(in crate::lesson) fn fit_view(&mut self, budget: &mut Budget) {
        if self.pages.steps[0].stages[0].is_view_stated || self.problem(0, budget) != Err(NoProblem::OutOfView) {
            return;
        }
        let mut random = Random::new(0);
        let mut view = Bounds::new(Vec2::ZERO, Vec2::ZERO);
        for page in [0, self.solution_page()].repeat(20) {
            let values = self.picks.iter().map(|(name, pick)| (name.clone(), pick.choose(&mut random))).collect();
            let given = Inputs { values, ..Inputs::default() };
            if let Some(marks) = budget.is_left().then(|| self.pages.figure(page, &given, budget).extent()).flatten() {
                view = view.with(marks.min).with(marks.max);
            }
        }
        let margin = Vec2::new(0.15, 0.15) * view.size().largest();
        if let Some(pages) = Arc::get_mut(&mut self.pages).filter(|_| (0.01..1e5).contains(&margin.x)) {
            pages
                .steps
                .iter_mut()
                .for_each(|page| page.stages[0].view = Bounds::new(view.min - margin, view.max + margin));
        }
    }

    fn fair(&self, given: Inputs, env: &mut Env, budget: &mut Budget) -> Result<Problem, NoProblem> {
        let answer = env.eval(&self.answer).map_err(|_| NoProblem::NoAnswer)?;
        let mut wrong = |mistake: &Mistake| env.eval(&mistake.value).ok().filter(|_| holds(&mistake.when, env));
        let mistakes: Vec<_> = self
            .mistakes
            .iter()
            .map(|m| wrong(m).filter(|value| self.answer_method.distance(value, &answer) > 1.0))
            .collect();
        let mut in_view = |step| {
            let figure = self.pages.figure(step, &given, budget);
            let pinned = figure
                .marks
                .iter()
                .filter(|mark| matches!(mark.shape, Shape::Arrow { .. } | Shape::Point(_) | Shape::Polygon(_)));
            figure.notes.is_empty()
                && pinned.flat_map(|mark| mark.shape.points()).all(|point| figure.view.contains(point))
        };
        match (&self.answer_method, &answer) {
            (AnswerMethod::Drawn(step), Value::Vector(v)) if v.map(|c| round_to(c, *step)) != *v => {
                return Err(NoProblem::BetweenSteps);
            }
            (AnswerMethod::Drawn(_), Value::Vector(v)) if *v == Vec2::ZERO => return Err(NoProblem::AtTheStart),
            (AnswerMethod::Choice(choices), _) if !choices.contains(&answer) => return Err(NoProblem::NotAChoice),
            _ => {}
        }
        if !mistakes.iter().flatten().any(|wrong| self.answer_method.distance(wrong, &answer) >= 4.0) {
            return Err(NoProblem::NoClearMistake);
        }
        if !in_view(0) || !in_view(self.solution_page()) {
            return Err(NoProblem::OutOfView);
        }
        Ok(Problem { answer_as_printed: self.answer_as_printed(env), given, answer, mistakes })
    }

    fn answer_as_printed(&self, env: &mut Env) -> Option<Value> {
        let stated = self.pages.steps[0].stages[0].prose.iter().flat_map(|paragraph| paragraph.text.live_values());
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
        for quantity in &self.pages.scenes[0].quantities {
            let named = Expr::named(&quantity.name, quantity.ty);
            let formula = match (printed_for(&named), &quantity.source) {
                (Some(printed), _) => printed,
                (None, Source::Formula(formula)) => formula.replace(&printed_for),
                _ => continue,
            };
            let outcome = redone.eval(&formula);
            redone.define(&quantity.name, outcome);
        }
        let answer = redone.eval(&self.answer.replace(&printed_for)).ok();
        env.catch_up(redone.count());
        answer
    }

    pub fn judge(&self, problem: &Problem, answer: &Value) -> Grade {
        let is_near = |value: &Value| self.answer_method.distance(value, answer) <= 1.0;
        // A lesson that states its rounding takes an answer that is rounded so.
        let rounded = self.pages.question_notation(Notation::DEFAULT).literal(&problem.answer, false);
        let is_as_rounded = rounded
            .is_some_and(|rounded| Env::default().eval(&rounded).is_ok_and(|rounded| rounded.matches(answer, 1e-9)));
        if is_as_rounded || is_near(&problem.answer) || problem.answer_as_printed.as_ref().is_some_and(is_near) {
            return Grade::Right;
        }
        let matching = problem.mistakes.iter().enumerate().filter(|(_, wrong)| wrong.as_ref().is_some_and(is_near));
        Grade::Wrong(matching.map(|(index, _)| index).collect())
    }

    /// The right answer, with its exact form and its unit.
    pub fn answer_text(&self, problem: &Problem, notation: Notation) -> Text {
        let (scene, page) = (&self.pages.scenes[0], self.solution_page());
        let env = &mut scene.values(page, &problem.given);
        scene.add_exact_values(page, env);
        let is_point = self.pages.scenes[0].quantity(ANSWER).is_some_and(|drawn| drawn.point);
        notation.restyled(StepWriter::new(scene, page, notation).answer_text(&self.answer, is_point, env))
    }

    /// The words of one question of this kind, as plain text.
    pub fn example(&self) -> String {
        let given = self.problem(0, &mut { Budget::BRIEF }).map(|problem| problem.given).unwrap_or_default();
        let prose = self.pages.evaluate(0, &given, self.pages.question_notation(Notation::DEFAULT)).prose;
        prose.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
    }

    /// The words to choose from, if it is answered by a choice, each with what it reads as in the lesson's language.
    pub fn choices(&self) -> Vec<(&str, String)> {
        let AnswerMethod::Choice(choices) = &self.answer_method else { return Vec::new() };
        let words =
            choices.iter().filter_map(|choice| if let Value::Word(word) = choice { Some(&**word) } else { None });
        words.map(|word| (word, self.pages.locale.word(word))).collect()
    }

    /// What can be said of a wrong answer that is no known mistake.
    pub fn remark(&self, problem: &Problem, answer: &Value) -> Message {
        let is_same = |a: &Value, b: &Value| self.answer_method.distance(a, b) <= 1.0;
        let has_usual_rounding = self.pages.question_notation(Notation::DEFAULT).rounding == Notation::DEFAULT.rounding;
        let is_same_part =
            |a: f64, b: f64| is_same(&Value::Vector(Vec2::new(a, 0.0)), &Value::Vector(Vec2::new(b, 0.0)));
        match (answer, &problem.answer) {
            (Value::Vector(a), Value::Vector(b)) if is_same_part(a.x, b.x) => Message::OnlyXIsRight,
            (Value::Vector(a), Value::Vector(b)) if is_same_part(a.y, b.y) => Message::OnlyYIsRight,
            (Value::Vector3(a), Value::Vector3(b)) if is_same(&Value::Vector3(-*a), &Value::Vector3(*b)) => {
                Message::WrongSign
            }
            (Value::Vector(_), Value::Number(_) | Value::Angle(_)) => Message::VectorForNumber,
            (Value::Number(amount) | Value::Angle(amount), right) if is_same(&answer.with_amount(-amount), right) => {
                Message::WrongSign
            }
            (Value::Number(a), Value::Number(b)) if *a == round_to(*b, 0.1) && has_usual_rounding => {
                Message::GiveTwoDecimals
            }
            (Value::Number(a), Value::Number(b)) if *a == round_to(*b, 0.1) || (b.abs() > 10.0 && *a == b.round()) => {
                Message::GiveMoreDigits
            }
            (Value::Number(a), Value::Number(b)) if (a - b).abs() < 0.06 => Message::NearlyRight,
            _ => Message::UnknownSlip,
        }
    }

    /// Every seed must give a fair question, and each mistake must be told apart by one of them.
    pub(in crate::lesson) fn check(&self, budget: &mut Budget) -> Vec<Fault> {
        let mut told_apart = vec![false; self.mistakes.len()];
        for seed in 0..SEEDS {
            let problem = match self.problem(seed, budget) {
                Err(NoProblem::TooSlow) => return Vec::new(),
                Ok(problem) => problem,
                Err(why) => {
                    let fault = Fault::new(self.span.clone(), format!("no fair question can be found: {why}"));
                    return vec![
                        fault.hint("change the ranges of its `pick` lines, its `require` lines or its `view`"),
                    ];
                }
            };
            for (index, wrong) in problem.mistakes.iter().enumerate() {
                told_apart[index] |=
                    wrong.as_ref().is_some_and(|wrong| self.judge(&problem, wrong) == Grade::Wrong(vec![index]));
            }
        }
        let fault = |(mistake, _): (&Mistake, _)| {
            let fault = Fault::new(
                mistake.span.clone(),
                "no question tells this mistake apart from the answer and the other mistakes",
            );
            fault.hint("pick numbers for which it gives something of its own")
        };
        self.mistakes.iter().zip(told_apart).filter(|(_, apart)| !apart).map(fault).collect()
    }
}
