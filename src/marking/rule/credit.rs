//! Finds what a wrong version of a rule does get right, so that this can be said first.

use super::{Trial, size};
use crate::expr::Value;
use crate::lesson::Rule;
use crate::lesson::rule::GivenKind;
use crate::marking::reply::components;

/// A version earns credit for a kind of case only if it has passed this many of them, and failed none.
const FEWEST_CASES: usize = 4;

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
    pub(super) fn credit(&self, trials: &[Trial<'_>]) -> Option<Credit> {
        let passed = trials.iter().filter(|trial| trial.passes).count();
        let arguments = 0..self.givens.len();
        let fails_only =
            |test: &dyn Fn(&[Value]) -> bool| trials.iter().all(|it| it.passes || test(&it.case.arguments));
        let passes_all = |test: &dyn Fn(&[Value]) -> bool| {
            let mut own = trials.iter().filter(|trial| test(&trial.case.arguments));
            own.clone().all(|trial| trial.passes) && own.nth(FEWEST_CASES - 1).is_some()
        };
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
        let is_passed = |(_, condition): &(_, _)| passes_all(&|all| self.names_at(all).holds(condition));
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
        for (index, given) in self.givens.iter().enumerate() {
            let is_an_arrow = matches!(given.kind, GivenKind::Vector | GivenKind::UnitVector) && !given.is_in_space();
            let along = |axis: usize, value: &Value| components(value, false)[1 - axis] == 0.0 && size(value) > 0.0;
            let kinds: [(Credit, bool, &dyn Fn(&Value) -> bool); 6] = [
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
            // A few cases pass by chance, as when every argument is zero.
            (passed * 5 >= trials.len()).then_some(Credit::SomeCases(passed))
        }
    }
}

/// A number, an angle or a vector, multiplied by a factor.
fn scaled(value: &Value, factor: f64) -> Value {
    match value {
        Value::Vector(vector) => Value::Vector(vector.map(|component| component * factor)),
        _ => value.amount().map_or_else(|_| value.clone(), |amount| value.with_amount(amount * factor)),
    }
}
