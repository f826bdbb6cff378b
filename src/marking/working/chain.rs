//! A chain of sides that are said to be equal, which may run over several lines. Each `=` is judged here.

use super::Slip;
use super::amounts::{Amounts, are_within, gap, size, sum};
use super::conversions::{Conversion, conversions};
use super::credit::{Credit, Method};
use super::equations::{Equation, solve_again};
use super::forms::{Form, is_a_value};
use super::ledger::{Entry, Estimate, Ledger, Origin, named};
use super::numerals::typed_numerals;
use super::rounding;
use super::slips::FailedStep;
use crate::expr::{Expr, Name, Node, Op, Type};

#[derive(Default)]
pub struct Chain {
    /// The names that the chain gives its value to.
    pub names: Vec<Name>,
    /// The sides that have unknowns, each with the index of its line.
    pub open: Vec<(Form, usize)>,
    /// The sides that have values, each with its unit as a multiple of the last one's.
    pub sides: Vec<(Form, f64)>,
    /// What the last of those sides comes to.
    pub estimate: Estimate,
    pub is_point: bool,
    /// Whether a side starts with `±`.
    pub has_either_sign: bool,
    /// Whether a side with unknowns comes before any known formula, as in `3s − 2t = 5` but not in `a·b = x₁x₂ + y₁y₂`.
    pub starts_open: bool,
}

/// How an `=` stands.
pub enum Step {
    Holds {
        conversion: Conversion,
        estimate: Estimate,
    },
    /// There is no conversion between sides of different kinds.
    Fails {
        conversion: Option<Conversion>,
        allowance: Amounts,
    },
}

/// Judges `before = after`.
pub fn step(before: (&Form, Estimate), after: (&Form, Estimate), is_approximate: bool, ledger: &mut Ledger) -> Step {
    let ((from, earlier), (to, later)) = ((&before.0.expr, before.1), (&after.0.expr, after.1));
    let conversions = conversions(from, to);
    let may_turn = [from.ty, to.ty].contains(&Type::ANGLE) && !matches!(from.node, Node::Binary(..));
    let mut first_allowance = None;
    for conversion in &conversions {
        let factor = conversion.factor;
        let earlier = earlier.times(factor);
        let credit = earlier.credit.and(later.credit);
        let mut agree = |truth: Amounts, value: Amounts| {
            let turns =
                if may_turn && factor == 1.0 { ((value[0] - truth[0]) / 360.0).round().clamp(-1.0, 1.0) } else { 0.0 };
            let truth = sum(truth, [360.0 * turns, 0.0, 0.0]);
            let mut allowance = sum(earlier.spread, later.spread);
            if !are_within(truth, value, allowance) {
                allowance = sum(allowance, rounding::allowance(to, later.value, from, truth, is_approximate, ledger));
                if is_a_value(from) {
                    let written = before.1.value;
                    let other = value.map(|x| x / factor);
                    let own = rounding::allowance(from, written, to, other, is_approximate, ledger);
                    // `5.83 = √34` is rounded on its left.
                    allowance = if is_a_value(to) { allowance } else { sum(allowance, own.map(|x| x * factor)) };
                }
                first_allowance.get_or_insert(allowance);
            }
            are_within(truth, value, allowance).then(|| sum(gap(truth, value), sum(earlier.spread, later.spread)))
        };
        let holds = |estimate| Step::Holds { conversion: conversion.clone(), estimate };
        let as_right = |spread| Estimate { spread, credit, ..Estimate::exactly(later.value) };
        let as_following =
            |spread, slip_line| Estimate { spread, corrected: earlier.corrected, slip_line, credit, ..later };
        if let Some(spread) = agree(earlier.value, later.value) {
            return holds(earlier.slip_line.map_or_else(|| as_right(spread), |line| as_following(spread, Some(line))));
        } else if earlier.slip_line.is_some()
            && let Some(spread) = agree(earlier.corrected, later.value)
        {
            // The student has gone back to the right value.
            return holds(as_right(spread));
        } else if later.slip_line.is_some()
            && !is_a_value(to)
            && let Some(spread) = agree(earlier.corrected, later.corrected)
        {
            // The second side has a slip's result in it as a number.
            return holds(as_following(spread, later.slip_line));
        }
    }
    Step::Fails { conversion: conversions.into_iter().next(), allowance: first_allowance.unwrap_or_default() }
}

impl Chain {
    pub fn last(&self) -> Option<&Form> {
        self.sides.last().map(|(form, _)| form)
    }

    /// Adds a side that has a value. If its `=` fails, this returns the slip, where that can be named.
    pub fn push(
        &mut self,
        mut form: Form,
        estimate: Estimate,
        shows_method: bool,
        (line, is_approximate): (usize, bool),
        ledger: &mut Ledger,
    ) -> Result<(), Option<Slip>> {
        let with_method = |credit: Credit, method| Credit {
            method: if shows_method { credit.method.max(method) } else { credit.method },
            ..credit
        };
        let Some(last) = self.last() else {
            let spread = sum(estimate.spread, first_spread(&form, ledger));
            self.estimate = Estimate { spread, credit: with_method(estimate.credit, Method::Shown), ..estimate };
            self.sides.push((form, 1.0));
            return Ok(());
        };
        let (factor, outcome) = match step((last, self.estimate), (&form, estimate), is_approximate, ledger) {
            Step::Holds { conversion: Conversion { factor, unit }, estimate } => {
                form.expr.unit = unit;
                self.estimate = Estimate { credit: with_method(estimate.credit, Method::Shown), ..estimate };
                (factor, Ok(()))
            }
            Step::Fails { conversion: None, .. } => {
                let slip = Some(if last.expr.ty.is_vector() == form.expr.ty.is_vector() {
                    Slip::WrongUnit
                } else {
                    Slip::VectorForNumber
                });
                self.sides.clear();
                self.estimate = Estimate { slip_line: Some(line), ..Estimate::exactly(estimate.value) };
                (1.0, Err(slip))
            }
            Step::Fails { conversion: Some(Conversion { factor, unit }), allowance } => {
                form.expr.unit = unit;
                let earlier = self.estimate.times(factor);
                let values = [earlier.value, estimate.value];
                let slip = FailedStep { before: &last.expr, after: &form.expr, factor, values, allowance }.slip(ledger);
                let is_repaired = slip.is_some_and(|slip| slip <= Slip::Miscopied);
                let mut credit = with_method(earlier.credit, if is_repaired { Method::Repaired } else { Method::None });
                credit.has_a_false_zero |= !is_repaired && has_a_new_zero(&form.expr, &last.expr, ledger);
                self.estimate = Estimate { corrected: earlier.corrected, slip_line: Some(line), credit, ..estimate };
                (factor, Err(slip))
            }
        };
        self.sides.iter_mut().for_each(|(_, unit)| *unit /= factor);
        self.sides.push((form, 1.0));
        outcome
    }

    /// Enters the chain's result in the ledger, under its names and its formulas. Returns the equations that it sets up.
    pub fn close(self, ledger: &mut Ledger) -> Vec<Equation> {
        let Some(last) = self.last() else { return self.equations_between_open_sides() };
        let mut estimate = self.estimate;
        estimate.credit.has_a_false_zero |= estimate.slip_line.is_some() && size(estimate.value) == 0.0;
        self.update_unknown(estimate, ledger);
        for (form, unit) in self.sides.iter().filter(|(form, _)| !is_a_value(&form.expr) && form.expr.name().is_none())
        {
            ledger.record(&form.expr, estimate.times(*unit));
            record_root(&form.expr, estimate.times(*unit), ledger);
        }
        // A side such as `60` may leave out the degrees that an earlier one has.
        let (like, unit) = self
            .sides
            .iter()
            .rev()
            .find(|(form, _)| form.expr.ty == Type::ANGLE)
            .unwrap_or(&self.sides[self.sides.len() - 1]);
        let (like, estimate) = (&like.expr, estimate.times(*unit));
        let restated = self.sides.first().and_then(|(form, _)| form.expr.name()).filter(|_| self.sides.len() > 1);
        for name in self.names.iter().chain(restated) {
            let old = ledger.entry(name).filter(|_| restated == Some(name));
            let is_point = old.map_or(self.is_point, |old| old.is_point);
            let origin = match old.map(|old| &old.origin) {
                Some(given @ Origin::Given(_)) => given.clone(),
                _ if self.has_either_sign => Origin::Solved(vec![-estimate.value[0]]),
                _ if is_a_value(&last.expr) => Origin::Result,
                _ => Origin::Formula,
            };
            ledger.define(name, Entry { like: like.clone(), estimate, origin, is_point });
        }
        if estimate.slip_line.is_some() {
            ledger.carry_into_formulas();
        }
        let result = ledger.keep(like, estimate);
        let equation = |(form, line): &(Form, usize)| Equation {
            sides: [form.expr.clone(), result.clone()],
            unknowns: form.unknowns.clone(),
            line: *line,
        };
        self.open.iter().map(equation).collect()
    }

    fn equations_between_open_sides(&self) -> Vec<Equation> {
        let Some((first, line)) = self.open.first() else { return Vec::new() };
        let names =
            self.names.iter().map(|name| (named(name, &first.expr), vec![(name.clone(), first.expr.ty)], *line));
        let others = self.open[1..].iter().map(|(form, line)| (form.expr.clone(), form.unknowns.clone(), *line));
        let equation = |(side, mut unknowns, line): (Expr, Vec<(Name, Type)>, usize)| {
            unknowns.retain(|(name, _)| first.unknowns.iter().all(|other| other.0 != *name));
            unknowns.extend(first.unknowns.iter().cloned());
            Equation { sides: [side, first.expr.clone()], unknowns, line }
        };
        names.chain(others).map(equation).collect()
    }

    /// Solves a line such as `2x = 8` again, so that its slip or its rounding is carried into `x`.
    fn update_unknown(&self, estimate: Estimate, ledger: &mut Ledger) {
        let [(first, _), .., (last, _)] = self.sides.as_slice() else { return };
        let mut unknowns = solved_names(&first.expr, ledger);
        unknowns.extend(solved_names(&last.expr, ledger).into_iter().filter(|it| !first.expr.names().contains(it)));
        let [name] = unknowns.as_slice() else {
            // One wrong equation does not say which of its unknowns has changed.
            return unknowns.iter().filter(|_| estimate.slip_line.is_some()).for_each(|name| ledger.forget(name));
        };
        let Some(mut entry) = ledger.entry(name).cloned().filter(|_| first.expr.name() != Some(name)) else { return };
        let sides = [first.expr.clone(), last.expr.clone()];
        let equation = Equation { sides, unknowns: vec![(name.clone(), entry.like.ty)], line: 0 };
        let old = entry.estimate;
        if let Some((root, others)) = solve_again(&equation, old.value[0], &mut ledger.own) {
            let value = [root, 0.0, 0.0];
            let credit = old.credit.and(estimate.credit);
            entry.estimate = match estimate.slip_line {
                Some(line) => Estimate { value, slip_line: Some(line), credit, ..old },
                None => {
                    Estimate { spread: sum(old.spread, gap(value, old.corrected)), credit, ..Estimate::exactly(value) }
                }
            };
            entry.origin = Origin::Solved(others);
        }
        ledger.define(name, entry);
    }
}

/// The names in a formula that are the unknowns of an earlier equation.
pub fn solved_names(expr: &Expr, ledger: &Ledger) -> Vec<Name> {
    let mut names = expr.names();
    names.retain(|name| ledger.entry(name).is_some_and(|entry| matches!(entry.origin, Origin::Solved(_))));
    names.sort();
    names.dedup();
    names
}

/// The rounding in a chain's first side: that of the results which it has as numbers, or of an equation's coefficients.
pub fn first_spread(form: &Form, ledger: &mut Ledger) -> Amounts {
    let of_copies = ledger.effect_of_copies(&form.expr);
    if solved_names(&form.expr, ledger).is_empty() {
        return of_copies;
    }
    sum(of_copies, rounding::of_formula(&form.expr, &Expr::number(0.0), ledger))
}

/// A result for `|v|²` is also one for `|v|`.
fn record_root(square: &Expr, estimate: Estimate, ledger: &mut Ledger) {
    let Node::Binary(Op::Power, sides) = &square.node else { return };
    let is_a_square = matches!(&sides[1].node, Node::Number(power) if power.value == 2.0);
    if is_a_square && sides[0].calls("length") && estimate.value[0] > 0.0 {
        let [value, corrected] = [estimate.value, estimate.corrected].map(|square| square.map(f64::sqrt));
        let spread = [estimate.spread[0] / (2.0 * value[0]), 0.0, 0.0];
        ledger.record(&sides[0], Estimate { value, spread, corrected, ..estimate });
    }
}

/// Whether a calculation has a 0 that is neither in the side before it nor in the question.
fn has_a_new_zero(after: &Expr, before: &Expr, ledger: &Ledger) -> bool {
    let has_a_zero = |expr: &Expr| typed_numerals(expr).iter().any(|numeral| numeral.value == 0.0);
    !is_a_value(after) && has_a_zero(after) && !has_a_zero(before) && !ledger.is_given(0.0)
}
