//! Finds the cases that lie just on each side of where a rule's result changes, such as from true to false.
//!
//! Cases that are drawn at random seldom do, so without these a version whose threshold is slightly off would pass.

use crate::expr::{Type, Value};
use crate::figure::round_to;
use crate::lesson::Rule;
use crate::lesson::rule::{GivenKind, TestCase};
use crate::marking::reply::components;

/// One close call is sought for this many of the other cases.
const CASES_PER_CLOSE_CALL: usize = 5;
/// Halving this often brings the two ends of any range to neighbouring values.
const HALVINGS: usize = 16;
/// The search for close calls takes no more operations than this.
const MAX_WORK: usize = 1_000_000;

impl Rule {
    /// Adds close calls to the `cases`, if the rule gives true or false, or a word.
    pub(super) fn with_close_calls(&self, mut cases: Vec<TestCase>) -> Vec<TestCase> {
        if ![Type::BOOLEAN, Type::WORD].contains(&self.signature.returns) {
            return cases;
        }
        // Each kind of case that the author has named gets close calls of its own, as it may be said to be right.
        let members = |(_, condition): &(_, _)| {
            cases.iter().filter(|case| self.names_at(&case.arguments, condition).holds(condition)).collect()
        };
        let groups: Vec<Vec<&TestCase>> =
            self.named_cases.iter().map(members).chain([cases.iter().collect()]).collect();
        let (mut close_calls, mut work) = (Vec::<TestCase>::new(), 0);
        for (index, group) in (0..cases.len()).flat_map(|index| groups.iter().map(move |group| (index, group))) {
            if close_calls.len() >= cases.len() / CASES_PER_CLOSE_CALL || work > MAX_WORK {
                break;
            }
            let Some(&from) = group.get(index) else { continue };
            let mut others = cases.iter().cycle().skip(index + 1).take(8);
            let pair = others.find_map(|towards| self.close_pair(from, towards, &mut work));
            close_calls.extend(pair.into_iter().flatten());
        }
        cases.extend(close_calls);
        cases
    }

    /// Moves one argument of a case `towards` another's until the result changes, and gives the cases on each side of that.
    fn close_pair(&self, from: &TestCase, towards: &TestCase, work: &mut usize) -> Option<[TestCase; 2]> {
        let mut moved = |index: usize, value: Value| {
            let mut arguments = from.arguments.clone();
            arguments[index] = value;
            self.case(arguments, work)
        };
        let can_slide = |index: &usize| !matches!(self.givens[*index].kind, GivenKind::UnitVector | GivenKind::Polygon);
        let (index, mut far) = (0..self.givens.len()).filter(can_slide).find_map(|index| {
            Some((index, moved(index, towards.arguments[index].clone()).filter(|far| far.expected != from.expected)?))
        })?;
        let (given, mut near) = (&self.givens[index], from.clone());
        for _ in 0..HALVINGS {
            let [a, b] = [&near, &far].map(|case| components(&case.arguments[index], false));
            // The values keep two decimals, so a counterexample prints as it is.
            let halfway = |((a, b), (low, high)): ((&f64, &f64), (f64, f64))| {
                round_to(a.midpoint(*b), given.round_step(high - low) / 100.0).clamp(low, high) + 0.0
            };
            let middle: Vec<f64> = a.iter().zip(&b).zip(given.ranges()).map(halfway).collect();
            let is_new = middle != a && middle != b;
            match is_new.then(|| moved(index, given.of_components(&middle))).flatten() {
                Some(case) if case.expected == near.expected => near = case,
                Some(case) => far = case,
                None => break,
            }
        }
        Some([near, far])
    }
}
