//! The numbers that are typed in a formula: what their rounding does, and which are copies of earlier results.

use super::amounts::{Amounts, amounts, count, gap, is_an_amount, sum};
use super::ledger::{Entry, Estimate, Ledger, Origin, parts};
use crate::expr::{Expr, Node, Numeral, Op};

/// Which of a formula's numbers are taken to be copies of an earlier result that has a slip in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Copies {
    /// Those that equal such a result, and no number that is right.
    Certain,
    /// Of those that equal such a result: all, the first in each formula, or the last.
    All,
    First,
    Last,
    /// The certain ones, and any new number that is one step from such a result, as `10` is from `5`.
    OneStepOn,
    /// No number, as the line is known to be right.
    Never,
}

/// The steps that a student takes in their head, from a result and one of the question's numbers.
const MENTAL_STEPS: [fn(f64, f64) -> f64; 8] = [
    |result, _| 2.0 * result,
    |result, _| result / 2.0,
    |result, _| result * result,
    |result, given| result * given,
    |result, given| 2.0 * result * given,
    |result, given| result / given,
    |result, given| result + given,
    |result, given| result - given,
];

impl Ledger {
    /// How far a formula's value can move if each of its typed numbers moves by its `radius`.
    pub fn effect_of_numerals(&mut self, expr: &Expr, radius: &dyn Fn(&Numeral) -> f64) -> Amounts {
        let linked = self.with_results(expr);
        let Ok(centre) = self.own.eval(&linked) else { return [0.0; 3] };
        let mut effect = [0.0; 3];
        for (index, numeral) in typed_numerals(&linked).iter().enumerate().filter(|(_, it)| radius(it) > 0.0) {
            let mut moved = |way: f64| {
                let value = numeral.value + way * radius(numeral);
                self.own.eval(&with_numerals(&linked, &[(index, value)])).ok()
            };
            if let Some(moved) = moved(-1.0).or_else(|| moved(1.0)) {
                // The margin is for the formula's curvature.
                effect = sum(effect, gap(amounts(&moved), amounts(&centre)).map(|gap| gap * 1.02));
            }
        }
        effect
    }

    /// How far the rounding of the earlier results that a formula has as numbers can move its value.
    pub fn effect_of_copies(&mut self, expr: &Expr) -> Amounts {
        let rounded = |entry: &Entry| entry.estimate.value.into_iter().zip(entry.estimate.spread);
        let rounded: Vec<(f64, f64)> = self.entries().flat_map(rounded).filter(|&(_, spread)| spread > 0.0).collect();
        let spread_of = |numeral: &Numeral| rounded.iter().find(|(x, _)| x.abs() == numeral.value).map(|it| it.1);
        self.effect_of_numerals(expr, &|numeral| spread_of(numeral).unwrap_or(0.0))
    }

    /// The sizes of the numbers in every entry, and in every part of a formula.
    pub fn sizes_in_sight(&mut self, expr: &Expr) -> Vec<f64> {
        let mut sizes: Vec<f64> = self.entries().flat_map(|entry| entry.estimate.value).collect();
        for part in parts(&self.with_results(expr)).into_iter().filter(|part| is_an_amount(part.ty)) {
            sizes.extend(self.own.eval(part).iter().flat_map(amounts));
        }
        sizes.into_iter().map(f64::abs).collect()
    }

    /// Whether a number is a component of one of the question's values.
    pub fn is_given(&self, size: f64) -> bool {
        self.given_sizes().any(|given| given == size)
    }

    pub fn given_sizes(&self) -> impl Iterator<Item = f64> {
        let givens = self.entries().filter(|entry| matches!(entry.origin, Origin::Given(_) | Origin::Implied));
        givens.flat_map(|entry| entry.estimate.corrected.into_iter().take(count(entry.like.ty))).map(f64::abs)
    }

    /// Puts the corrected value in place of each number that is copied from a slip's result, and gives those results.
    pub fn with_corrected_copies(&self, expr: &Expr) -> (Expr, Vec<Estimate>) {
        let components = || self.entries().flat_map(|it| (0..count(it.like.ty)).map(|axis| (&it.estimate, axis)));
        let is_off = |(it, axis): &(&Estimate, usize)| {
            it.slip_line.is_some() && (it.value[*axis] - it.corrected[*axis]).abs() > it.spread[*axis] + 1e-12
        };
        let mut copies = Vec::new();
        let may_have_copies =
            self.copies != Copies::Never && self.entries().any(|entry| entry.estimate.slip_line.is_some());
        for (index, numeral) in may_have_copies.then(|| typed_numerals(expr)).into_iter().flatten().enumerate() {
            let equal = || components().filter(|(it, axis)| it.value[*axis].abs() == numeral.value);
            // A 1 or a 2 is more likely part of a formula.
            if self.copies == Copies::OneStepOn && equal().next().is_none() && ![1.0, 2.0].contains(&numeral.value) {
                let made = |(source, axis): (&Estimate, usize)| {
                    Some(((index, self.corrected_step(&numeral, source.value[axis], source.corrected[axis])?), *source))
                };
                copies.extend(components().filter(is_off).find_map(made));
            }
            let Some((source, axis)) = equal().filter(is_off).max_by_key(|(it, _)| it.slip_line) else { continue };
            // A slip of sign leaves the size right.
            let is_right = |(it, axis): (&Estimate, usize)| it.slip_line.is_none() && it.value[axis] != 0.0;
            if !matches!(self.copies, Copies::Certain | Copies::OneStepOn) || !equal().any(is_right) {
                copies.push(((index, source.corrected[axis] * source.value[axis].signum()), *source));
            }
        }
        let chosen = match self.copies {
            Copies::Certain | Copies::All | Copies::OneStepOn => &copies[..],
            Copies::Never => &[],
            Copies::First => &copies[..copies.len().min(1)],
            Copies::Last => &copies[copies.len().saturating_sub(1)..],
        };
        let (changes, sources): (Vec<_>, Vec<_>) = chosen.iter().copied().unzip();
        (with_numerals(expr, &changes), sources)
    }

    /// What a numeral would be with no slip, if it is exactly one mental step from a slip's `result`.
    fn corrected_step(&self, numeral: &Numeral, result: f64, corrected: f64) -> Option<f64> {
        let givens: Vec<f64> = self.given_sizes().filter(|&given| given != 0.0).collect();
        let mut steps = MENTAL_STEPS.iter().flat_map(|step| givens.iter().map(move |&given| (step, given)));
        steps.find_map(|(step, given)| {
            let made = step(result, given);
            ((made.abs() - numeral.value).abs() < 1e-9 * numeral.value).then(|| step(corrected, given) * made.signum())
        })
    }
}

/// The numbers that were typed in a formula, from left to right. A whole power is no amount, so it is left out.
pub fn typed_numerals(expr: &Expr) -> Vec<Numeral> {
    let mut numerals = Vec::new();
    visit_numerals(&mut expr.clone(), &mut |numeral| numerals.push(numeral.clone()));
    numerals
}

/// A formula with new values for some of its [`typed_numerals`], each of which is given by its index.
pub fn with_numerals(expr: &Expr, changes: &[(usize, f64)]) -> Expr {
    let (mut changed, mut index) = (expr.clone(), 0);
    visit_numerals(&mut changed, &mut |numeral| {
        numeral.value = changes.iter().find(|change| change.0 == index).map_or(numeral.value, |change| change.1);
        index += 1;
    });
    changed
}

fn visit_numerals(expr: &mut Expr, visit: &mut dyn FnMut(&mut Numeral)) {
    match &mut expr.node {
        Node::Number(numeral) if !numeral.exact => visit(numeral),
        Node::Binary(Op::Power, sides) => visit_numerals(&mut sides[0], visit),
        Node::Binary(_, sides) => sides.iter_mut().for_each(|side| visit_numerals(side, visit)),
        Node::Unary(_, inner) | Node::Unit(_, inner) => visit_numerals(inner, visit),
        Node::Vector(items) => items.iter_mut().for_each(|item| visit_numerals(item, visit)),
        Node::Call(_, arguments) => arguments.iter_mut().flatten().for_each(|it| visit_numerals(it, visit)),
        _ => {}
    }
}
