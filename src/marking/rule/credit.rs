//! Finds what a wrong version of a rule does get right, so that this can be said first.

use super::{MAX_WORK, Trial, run, size};
use crate::expr::{DefinedFunction, Env, Type, Value};
use crate::lesson::Rule;
use crate::lesson::rule::GivenKind;
use crate::marking::reply::components;

/// A version earns credit for a kind of case only if it has passed this many of them, and failed none.
const FEWEST_CASES: usize = 4;
/// This many more cases of that kind are then tried, as a version can pass a few by chance.
const MORE_CASES: usize = 40;

/// Whether an argument is of some kind.
type ArgumentTest<'a> = &'a dyn Fn(&Value) -> bool;

/// What is right about a wrong version. Each number is the index of one of the rule's arguments, unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Credit {
    /// The version fails only when this argument is zero.
    AllButZero(usize),
    /// The version fails only when these two arguments are equal.
    AllButEqual(usize, usize),
    /// The version passes every case of the author's `case` that has this index.
    NamedCase(usize),
    /// The result is always the opposite of the right one.
    Opposite,
    Direction,
    WhenVertical(usize),
    WhenHorizontal(usize),
    WhenZero(usize),
    WhenOne(usize),
    WhenUnit(usize),
    WhenPositive(usize),
    Length,
    Sign,
    /// The version passes this many cases, which have nothing plain in common.
    SomeCases(usize),
}

impl Rule {
    /// The most telling thing that is right about a version, from its `trials`.
    pub(super) fn credit(&self, version: &DefinedFunction, trials: &[Trial<'_>]) -> Option<Credit> {
        let arguments = 0..self.givens.len();
        let fails_only =
            |test: &dyn Fn(&[Value]) -> bool| trials.iter().all(|it| it.passes || test(&it.case.arguments));
        let passes_all = |test: &dyn Fn(&[Value]) -> bool| self.passes_all(version, trials, test);
        // A case whose right result is zero has no direction or sign to get right.
        let always = |test: &dyn Fn(&Trial<'_>, &Value) -> bool| {
            let mut sized = trials.iter().filter(|trial| size(&trial.case.expected) > 0.0).peekable();
            sized.peek().is_some() && sized.all(|trial| trial.result.as_ref().is_ok_and(|value| test(trial, value)))
        };

        let mut pairs = arguments.clone().flat_map(|second| (0..second).map(move |first| (first, second)));
        if let Some(index) = arguments.clone().find(|&index| fails_only(&|all| size(&all[index]) == 0.0)) {
            return Some(Credit::AllButZero(index));
        } else if let Some((first, second)) =
            pairs.find(|&(first, second)| fails_only(&|all| all[first] == all[second]))
        {
            return Some(Credit::AllButEqual(first, second));
        }
        let is_passed = |(_, condition): &(_, _)| passes_all(&|all| self.names_at(all, condition).holds(condition));
        if let Some(index) = self.named_cases.iter().position(is_passed) {
            return Some(Credit::NamedCase(index));
        } else if always(&|trial, value| trial.case.agree(&scaled(value, -1.0), &trial.case.expected)) {
            return Some(Credit::Opposite);
        }
        let is_vector = self.signature.returns.is_vector();
        let has_right_direction = always(&|trial, value| {
            size(value) > 0.0
                && trial.case.agree(&scaled(value, size(&trial.case.expected) / size(value)), &trial.case.expected)
        });
        if has_right_direction && is_vector {
            return Some(Credit::Direction);
        }
        // A version that picks one of a few results is too often right by chance for a kind of case that was guessed.
        let has_few_results = [Type::BOOLEAN, Type::WORD].contains(&self.signature.returns);
        for (index, given) in self.givens.iter().enumerate().filter(|_| !has_few_results) {
            let is_an_arrow = matches!(given.kind, GivenKind::Vector | GivenKind::UnitVector) && !given.is_in_space();
            let along = |axis: usize, value: &Value| components(value, false)[1 - axis] == 0.0 && size(value) > 0.0;
            let kinds: [(Credit, bool, ArgumentTest<'_>); 6] = [
                (Credit::WhenVertical(index), is_an_arrow, &|value| along(1, value)),
                (Credit::WhenHorizontal(index), is_an_arrow, &|value| along(0, value)),
                (Credit::WhenUnit(index), given.kind == GivenKind::Vector, &|value| (size(value) - 1.0).abs() < 1e-9),
                (Credit::WhenOne(index), given.kind == GivenKind::Number, &|value| *value == Value::Number(1.0)),
                (Credit::WhenZero(index), given.kind == GivenKind::Point, &|value| size(value) == 0.0),
                (Credit::WhenPositive(index), given.kind != GivenKind::Polygon, &|value| {
                    components(value, false).iter().all(|&component| component >= 0.0)
                }),
            ];
            if let Some((credit, ..)) =
                kinds.iter().find(|(_, applies, test)| *applies && passes_all(&|all| test(&all[index])))
            {
                return Some(*credit);
            }
        }
        let has_right_length = |trial: &Trial<'_>, value: &Value| {
            trial.case.agree(&Value::Number(size(value)), &Value::Number(size(&trial.case.expected)))
        };
        if is_vector && always(&has_right_length) {
            Some(Credit::Length)
        } else if has_right_direction {
            Some(Credit::Sign)
        } else {
            some_cases(trials)
        }
    }

    /// Whether a version is right in every case of one kind, which is all the arguments that meet the `test`.
    fn passes_all(&self, version: &DefinedFunction, trials: &[Trial<'_>], test: &dyn Fn(&[Value]) -> bool) -> bool {
        let failures: Vec<&Trial<'_>> = trials.iter().filter(|trial| !trial.passes).collect();
        if failures.iter().any(|trial| test(&trial.case.arguments)) {
            return false;
        }
        let members: Vec<&Trial<'_>> = trials.iter().filter(|it| it.passes && test(&it.case.arguments)).collect();
        // The likeliest cases to fail are a mixture of one that does and one that is of this kind.
        let pairs = failures.iter().zip(members.iter().cycle());
        let mixtures = pairs.flat_map(|(failure, member)| mixtures(&failure.case.arguments, &member.case.arguments));
        let (env, mut work) = (&mut Env::with_limit(MAX_WORK), 0);
        let cases = mixtures.take(10 * MORE_CASES).filter(|it| test(it)).filter_map(|it| self.case(it, &mut work));
        members.len() >= FEWEST_CASES
            && cases.take(MORE_CASES).all(|case| run(env, version, &case).is_some_and(|it| case.is_met_by(&it)))
    }
}

/// Each list of arguments that is one of these two, but for one argument that is taken from the other.
fn mixtures<'a>(first: &'a [Value], second: &'a [Value]) -> impl Iterator<Item = Vec<Value>> + 'a {
    let mixture = |most: &[Value], other: &[Value], index: usize| {
        let mut arguments = most.to_vec();
        arguments[index] = other[index].clone();
        arguments
    };
    (0..first.len()).flat_map(move |index| [mixture(first, second, index), mixture(second, first, index)])
}

/// Credit for the number of cases that a version passes, if that is well above what giving one fixed result would pass.
fn some_cases(trials: &[Trial<'_>]) -> Option<Credit> {
    let count_like = |trial: &Trial<'_>| trials.iter().filter(|it| it.case.expected == trial.case.expected).count();
    // A result that is common is sure to be among the first few.
    let by_chance = trials.iter().take(10).map(count_like).max()?;
    let passed = trials.iter().filter(|trial| trial.passes).count();
    (passed >= by_chance + (trials.len() - by_chance) / 4).then_some(Credit::SomeCases(passed))
}

/// A number, an angle or a vector, multiplied by a factor.
fn scaled(value: &Value, factor: f64) -> Value {
    match value {
        Value::Vector(vector) => Value::Vector(vector.map(|component| component * factor)),
        _ => value.amount().map_or_else(|_| value.clone(), |amount| value.with_amount(amount * factor)),
    }
}
