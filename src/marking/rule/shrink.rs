//! Finds the simplest arguments on which a version of a rule still fails plainly.

use super::{MAX_WORK, Trial, distance, run, size};
use crate::expr::{DefinedFunction, Env, Outcome, Value};
use crate::figure::round_to;
use crate::geometry::Vector;
use crate::lesson::Rule;
use crate::lesson::rule::{Given, GivenKind, TestCase};
use crate::marking::reply::components;

/// A failure is plain if the two results differ by this share of the larger.
const PLAIN: f64 = 0.25;
/// Each argument is simplified this many times, as a change to one can allow a change to another.
const ROUNDS: usize = 3;
/// A vector that is shorter than this is hard to see and to drag, and so are two points that are closer.
const SHORTEST_TO_SEE: f64 = 2.0;

/// How poor an example of a failure is. The fields are compared in order, and less is better.
#[derive(PartialEq, PartialOrd)]
struct Badness {
    is_subtle: bool,
    /// How many of the arguments and results are zero, missing or on another, so that the figure would show less.
    coincidences: usize,
    complexity: f64,
}

impl Rule {
    /// The best example of a failure among the `trials`, made simpler, and what the version gives for it.
    pub(super) fn counterexample(
        &self,
        version: &DefinedFunction,
        trials: &[Trial<'_>],
    ) -> Option<(TestCase, Outcome)> {
        let failures = trials.iter().filter(|trial| !trial.passes);
        let rated = failures.map(|trial| (self.badness(trial.case, &trial.result), trial));
        let (mut least, first) = rated.reduce(|best, next| if next.0 < best.0 { next } else { best })?;
        let mut best = (first.case.clone(), first.result.clone());
        let (env, mut work) = (&mut Env::with_limit(MAX_WORK), 0);
        for (index, given) in self.givens.iter().enumerate().cycle().take(ROUNDS * self.givens.len()) {
            for simpler in given.simpler_than(&best.0.arguments[index]) {
                let mut arguments = best.0.arguments.clone();
                arguments[index] = simpler;
                if work < MAX_WORK
                    && let Some(case) = self.case(arguments, &mut work)
                    && let Some(result) = run(env, version, &case).filter(|result| !case.is_met_by(result))
                    && let badness = self.badness(&case, &result)
                    && badness < least
                {
                    (least, best) = (badness, (case, result));
                }
            }
        }
        Some(best)
    }

    fn badness(&self, case: &TestCase, result: &Outcome) -> Badness {
        let is_subtle = result
            .as_ref()
            .is_ok_and(|value| distance(value, &case.expected) < PLAIN * size(value).max(size(&case.expected)));
        let vectors: Vec<Vector> = case.arguments.iter().flat_map(Value::any_vector).collect();
        let lies_on_an_earlier = |(index, vector): &(usize, &Vector)| {
            vectors[..*index].iter().any(|earlier| earlier.cross(**vector).length() < 1e-9)
        };
        let results = [&case.expected].into_iter().chain(result).filter(|value| value.any_vector().is_ok());
        let zeros = case.arguments.iter().chain(results).filter(|value| size(value) == 0.0).count();
        let of_arguments = self.givens.iter().zip(&case.arguments).map(|(given, value)| given.complexity(value));
        // Results that print exactly are easier to check by hand.
        let of_results = [&case.expected].into_iter().chain(result).flat_map(|value| components(value, false));
        let repeats_an_argument = case.expected.any_vector().is_ok_and(|expected| vectors.contains(&expected));
        Badness {
            is_subtle,
            coincidences: zeros
                + vectors.iter().enumerate().filter(lies_on_an_earlier).count()
                + usize::from(repeats_an_argument)
                + usize::from(result.is_err()),
            complexity: of_arguments.sum::<f64>()
                + of_results.map(|number| 2.0 * decimals(number)).sum::<f64>()
                + 10.0 * self.crowded_points(case) as f64,
        }
    }

    /// How many of a case's points are too close to an earlier one for their labels and handles.
    fn crowded_points(&self, case: &TestCase) -> usize {
        let given_points = self.givens.iter().zip(&case.arguments).filter(|(given, _)| given.kind == GivenKind::Point);
        let points: Vec<&Value> = given_points.map(|(_, point)| point).collect();
        let is_crowded =
            |&index: &usize| points[..index].iter().any(|earlier| distance(earlier, points[index]) < SHORTEST_TO_SEE);
        (0..points.len()).filter(is_crowded).count()
    }
}

/// How many decimals a number has, up to three.
fn decimals(number: f64) -> f64 {
    let is_round = |places: &i32| (round_to(number, 10_f64.powi(-places)) - number).abs() < 1e-9;
    (0..3).find(is_round).unwrap_or(3).into()
}

impl Given {
    /// How hard a value of this argument is to read and to see.
    fn complexity(&self, value: &Value) -> f64 {
        if let Ok(corners) = value.items() {
            return corners
                .iter()
                .map(|corner| 20.0 + components(corner, false).into_iter().map(decimals).sum::<f64>())
                .sum();
        }
        let of_component = |(component, (low, high)): (f64, (f64, f64))| {
            let steps = component.abs() / self.round_step(high - low);
            4.0 * decimals(component) + 0.3 * steps.min(20.0) + if component < 0.0 { 0.2 } else { 0.0 }
        };
        let is_hard_to_see = matches!(self.kind, GivenKind::Vector | GivenKind::Point) && size(value) < SHORTEST_TO_SEE;
        let digits: f64 = components(value, false).into_iter().zip(self.ranges()).map(of_component).sum();
        digits + if is_hard_to_see { 10.0 } else { 0.0 }
    }

    /// The values to try in place of this one.
    fn simpler_than(&self, value: &Value) -> Vec<Value> {
        if let Ok(corners) = value.items() {
            let without = |index: usize| Value::List([&corners[..index], &corners[index + 1..]].concat().into());
            let rounded =
                corners.iter().flat_map(Value::any_vector).map(|it| Value::Vector(it.map(|c| c.round() + 0.0)));
            return (0..corners.len())
                .filter(|_| corners.len() > 3)
                .map(without)
                .chain([Value::List(rounded.collect())])
                .collect();
        }
        let own = components(value, false);
        let mut candidates: Vec<Vec<f64>> = Vec::new();
        if self.kind == GivenKind::UnitVector {
            for (a, b) in [(0.0, 1.0), (1.0, 0.0), (0.6, 0.8), (0.8, 0.6)] {
                let signed = [[a, b], [0.0 - a, b], [a, 0.0 - b], [0.0 - a, 0.0 - b]];
                candidates.extend(signed.map(|flat| flat.into_iter().chain([0.0]).take(own.len()).collect()));
            }
        }
        let steps: Vec<f64> = self.ranges().into_iter().map(|(low, high)| self.round_step(high - low)).collect();
        candidates.push(own.iter().zip(&steps).map(|(&component, &step)| round_to(component, step) + 0.0).collect());
        for (axis, &step) in steps.iter().enumerate() {
            let replaced = |new: f64| [&own[..axis], &[round_to(new, step) + 0.0], &own[axis + 1..]].concat();
            candidates.extend((-5..=6).map(|multiple| replaced(f64::from(multiple) * step)));
            candidates.push(replaced(own[axis] / 2.0));
        }
        candidates.iter().map(|components| self.of_components(components)).filter(|value| self.admits(value)).collect()
    }
}
