//! Solves the equations that a student sets up, so that the lines which follow from them can be checked.
//!
//! An equation such as `T sin 30° = 10` is taken on trust, as a name's formula is. Its solution then gives its
//! unknowns their values.

use super::amounts::{Amounts, amounts, are_within, size, value_of, zip};
use super::conversions::conversions;
use super::credit::{Credit, Method};
use super::ledger::{Entry, Estimate, Ledger, Origin};
use crate::expr::{Env, Expr, Name, Type};
use crate::units;

/// Linear equations are solved for up to this many unknowns.
const MAX_UNKNOWNS: usize = 3;
/// An equation is taken as a rounded multiple of the others if elimination leaves less than this share of it.
const LEAST_PIVOT: f64 = 0.01;

type Unknown = (Name, Type);

#[derive(Clone)]
pub struct Equation {
    pub sides: [Expr; 2],
    pub unknowns: Vec<Unknown>,
    /// The index of the line that has it.
    pub line: usize,
}

impl Equation {
    /// How far the two sides are apart, where the unknowns have these values.
    fn residual(&self, unknowns: &[Unknown], values: Amounts, env: &mut Env) -> Option<Amounts> {
        for ((name, ty), value) in unknowns.iter().zip(values) {
            env.define(name, Ok(value_of([value, 0.0, 0.0], *ty)));
        }
        let factor = conversions(&self.sides[0], &self.sides[1]).first()?.factor;
        let (left, right) = (env.eval(&self.sides[0]).ok()?, env.eval(&self.sides[1]).ok()?);
        Some(zip(amounts(&left), amounts(&right), |left, right| left * factor - right))
    }

    fn map(&self, change: impl FnMut(&Expr) -> Expr) -> Self {
        Self { sides: self.sides.each_ref().map(change), ..self.clone() }
    }
}

/// Gives a value to every unknown that the `waiting` equations now fix. Returns the lines whose equations did so.
pub fn solve_waiting(waiting: &mut Vec<Equation>, ledger: &mut Ledger) -> Vec<usize> {
    let mut lines = Vec::new();
    while let Some(used) = solve_one(waiting, ledger) {
        lines.extend(used);
    }
    lines
}

fn solve_one(waiting: &mut Vec<Equation>, ledger: &mut Ledger) -> Option<Vec<usize>> {
    // An unknown that has since become another kind of value was not what the equation took it for.
    let is_another_kind =
        |(name, ty): &Unknown| ledger.entry(name).is_some_and(|it| it.like.ty.is_vector() != ty.is_vector());
    waiting.retain(|equation| !equation.unknowns.iter().any(is_another_kind));
    let mut has_changed = vec![false; waiting.len()];
    for (equation, has_changed) in waiting.iter_mut().zip(&mut has_changed) {
        let before = equation.unknowns.len();
        equation.unknowns.retain(|(name, _)| !ledger.has_a_value(name));
        *has_changed = equation.unknowns.len() < before;
    }
    let newest = waiting.len().checked_sub(1)?;
    for index in (0..=newest).rev().filter(|&index| index == newest || has_changed[index]) {
        let unknowns = waiting[index].unknowns.clone();
        let is_among = |equation: &Equation| {
            !equation.unknowns.is_empty()
                && equation.unknowns.iter().all(|(name, _)| unknowns.iter().any(|it| it.0 == *name))
        };
        let system: Vec<Equation> = waiting.iter().filter(|equation| is_among(equation)).cloned().collect();
        if define_by_formula(&waiting[index], ledger) {
            return Some(vec![waiting.remove(index).line]);
        } else if let Some(lines) = define_by_solving(&system, &unknowns, ledger) {
            waiting.retain(|equation| !is_among(equation));
            return Some(lines);
        }
    }
    waiting.retain(|equation| !equation.unknowns.is_empty());
    None
}

/// Defines the `r` of `r = v − 2dn`, if that line came before the one that gave `d`.
fn define_by_formula(equation: &Equation, ledger: &mut Ledger) -> bool {
    let ([name, formula], [(unknown, _)]) = (&equation.sides, equation.unknowns.as_slice()) else { return false };
    let is_a_definition = name.name() == Some(unknown) && !formula.names().contains(unknown);
    let Some(estimate) = is_a_definition.then(|| ledger.estimate(formula).ok()).flatten() else { return false };
    let estimate = Estimate { credit: estimate.credit.and(SET_UP), ..estimate };
    ledger.define(unknown, Entry { like: formula.clone(), estimate, origin: Origin::Formula, is_point: false });
    true
}

/// Setting up an equation is a method.
const SET_UP: Credit = Credit { method: Method::Shown, has_a_false_zero: false };

/// Defines the unknowns as the system's solution, and returns the lines of the equations that hold for it.
fn define_by_solving(system: &[Equation], unknowns: &[Unknown], ledger: &mut Ledger) -> Option<Vec<usize>> {
    let system: Vec<Equation> = system.iter().map(|it| it.map(|side| ledger.with_results(side))).collect();
    let all = solutions(&system, unknowns, &mut ledger.own);
    let (&value, others) = all.split_first()?;
    let names: Vec<Name> = system.iter().flat_map(|equation| &equation.sides).flat_map(Expr::names).collect();
    let spread = ledger.effect_of_names(&names, value, &|env| nearest(solutions(&system, unknowns, env), value));
    let mut sources: Vec<Estimate> = ledger.estimates_of(&names).collect();
    let mut correct = |side: &Expr| {
        let (corrected, copied) = ledger.with_corrected_copies(side);
        sources.extend(copied);
        corrected
    };
    let corrected_system: Vec<Equation> = system.iter().map(|equation| equation.map(&mut correct)).collect();
    let slip_line = sources.iter().filter_map(|source| source.slip_line).min();
    let corrected =
        slip_line.and_then(|_| nearest(solutions(&corrected_system, unknowns, &mut ledger.corrected), value));
    let (corrected, credit) = (corrected.unwrap_or(value), Credit::of_all(&sources).and(SET_UP));

    let holds = |equation: &&Equation| {
        let mut size_at = |values| equation.residual(unknowns, values, &mut ledger.own).map(size);
        size_at(value).zip(size_at(value.map(|x| x * 1.01 + 0.01))).is_some_and(|(at, near)| at <= near)
    };
    let lines = system.iter().filter(holds).map(|equation| equation.line).collect();
    // The `T` of `2T = 6 kN` is 3 kN. The unit is not taken strictly, as the 2 may be a mass.
    let stated = system
        .last()
        .filter(|it| it.sides[0].unit.is_plain())
        .map(|it| it.sides[1].unit.with_origin(units::Origin::Stated));
    for (index, (name, ty)) in unknowns.iter().enumerate() {
        let [value, spread, corrected] = [value, spread, corrected].map(|all| [all[index], 0.0, 0.0]);
        let slip_line = slip_line.filter(|_| !are_within(value, corrected, [0.0; 3]));
        let estimate = Estimate { value, spread, corrected, slip_line, credit };
        let origin = Origin::Solved(others.iter().map(|other| other[index]).collect());
        let unit = stated.clone().filter(|unit| *ty == Type::NUMBER && *unit != unit.in_si()).unwrap_or_default();
        ledger
            .define(name, Entry { like: Expr::named(name, *ty).having_unit(unit), estimate, origin, is_point: false });
    }
    Some(lines)
}

/// The root of an equation in one unknown that is nearest to `old`, and its other roots.
pub fn solve_again(equation: &Equation, old: f64, env: &mut Env) -> Option<(f64, Vec<f64>)> {
    let all = solutions(std::slice::from_ref(equation), &equation.unknowns, env);
    let [root, ..] = nearest(all.clone(), [old, 0.0, 0.0])?;
    Some((root, all.into_iter().map(|other| other[0]).filter(|&other| other != root).collect()))
}

fn nearest(solutions: Vec<Amounts>, to: Amounts) -> Option<Amounts> {
    let distance = |solution: &Amounts| size(zip(*solution, to, |a, b| a - b));
    solutions.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// The one solution of linear equations, or the roots of another equation that has one unknown.
fn solutions(system: &[Equation], unknowns: &[Unknown], env: &mut Env) -> Vec<Amounts> {
    if !(1..=MAX_UNKNOWNS).contains(&unknowns.len()) || unknowns.iter().any(|(_, ty)| ty.is_vector()) {
        return Vec::new();
    }
    let rows: Option<Vec<_>> = system.iter().map(|equation| linear_rows(equation, unknowns, env)).collect();
    match (rows, system.last(), unknowns) {
        (Some(rows), ..) => eliminate(rows.concat(), unknowns.len()).into_iter().collect(),
        (None, Some(equation), [(_, ty)]) if !equation.sides[0].ty.is_vector() => {
            let residual = &mut |x| Some(equation.residual(unknowns, [x, 0.0, 0.0], env)?[0]);
            roots(residual, *ty == Type::ANGLE).into_iter().map(|root| [root, 0.0, 0.0]).collect()
        }
        _ => Vec::new(),
    }
}

/// For each component of a linear equation, the unknowns' coefficients and then the constant.
fn linear_rows(equation: &Equation, unknowns: &[Unknown], env: &mut Env) -> Option<Vec<(Amounts, f64)>> {
    let constant = equation.residual(unknowns, [0.0; 3], env)?;
    let mut rows = constant.map(|constant| ([0.0; 3], constant));
    for index in 0..unknowns.len() {
        let at_one = equation.residual(unknowns, [0, 1, 2].map(|other| f64::from(other == index)), env)?;
        rows.iter_mut().zip(at_one).for_each(|(row, at_one)| row.0[index] = at_one - row.1);
    }
    let is_linear_at = |probe: Amounts| {
        let predicted = rows.map(|(row, constant)| constant + zip(row, probe, |a, x| a * x).iter().sum::<f64>());
        equation.residual(unknowns, probe, env).is_some_and(|residual| are_within(residual, predicted, [1e-9; 3]))
    };
    [[2.3, -1.7, 0.9], [-41.9, 13.1, 7.7]].into_iter().all(is_linear_at).then(|| rows.into())
}

/// Gauss-Jordan elimination. The earliest equations that fix the unknowns are the ones that count.
fn eliminate(rows: Vec<(Amounts, f64)>, unknowns: usize) -> Option<Amounts> {
    let mut pivots: Vec<(usize, Amounts, f64)> = Vec::new();
    for (mut row, mut constant) in rows {
        let whole = size(row);
        for (column, pivot, pivot_constant) in &pivots {
            let share = row[*column];
            (row, constant) = (zip(row, *pivot, |own, pivot| own - share * pivot), constant - share * pivot_constant);
        }
        let column = (0..unknowns).max_by(|&a, &b| row[a].abs().total_cmp(&row[b].abs()))?;
        let leading = row[column];
        if leading.abs() > LEAST_PIVOT * whole {
            let (row, constant) = (row.map(|x| x / leading), constant / leading);
            for (_, pivot, pivot_constant) in &mut pivots {
                let share = pivot[column];
                (*pivot, *pivot_constant) =
                    (zip(*pivot, row, |own, row| own - share * row), *pivot_constant - share * constant);
            }
            pivots.push((column, row, constant));
        }
    }
    let mut solution = [0.0; 3];
    pivots.iter().for_each(|&(column, _, constant)| solution[column] = 0.0 - constant);
    (pivots.len() == unknowns && solution.iter().all(|x| x.is_finite())).then_some(solution)
}

/// The places where a function changes sign through zero, with the smallest that is not negative first.
fn roots(function: &mut dyn FnMut(f64) -> Option<f64>, is_an_angle: bool) -> Vec<f64> {
    let places: Vec<f64> = if is_an_angle {
        (-36..=72).map(|step| f64::from(step) * 5.0).collect()
    } else {
        let sizes = || (-24..=48).map(|step| 10_f64.powf(f64::from(step) / 12.0)).chain([1e6, 1e9]);
        sizes().rev().map(|size| -size).chain([0.0]).chain(sizes()).collect()
    };
    let heights: Vec<(f64, Option<f64>)> = places.into_iter().map(|x| (x, function(x))).collect();
    let mut roots = Vec::new();
    for pair in heights.windows(2) {
        let [(mut low, Some(at_low)), (mut high, Some(at_high))] = *pair else { continue };
        if at_low == 0.0 {
            roots.push(low);
        } else if at_low * at_high < 0.0 {
            for _ in 0..48 {
                let middle = low.midpoint(high);
                *(if function(middle).is_some_and(|at| at * at_low > 0.0) { &mut low } else { &mut high }) = middle;
            }
            // The tangent changes sign at its poles too.
            roots.extend(function(high).filter(|at| at.abs() < 1e-6 * (at_high - at_low).abs()).map(|_| high));
        }
    }
    roots.sort_by(|a, b| (*a < 0.0).cmp(&(*b < 0.0)).then(a.abs().total_cmp(&b.abs())));
    // An identity holds everywhere, and fixes nothing.
    if roots.len() > 8 { Vec::new() } else { roots }
}
