//! Formulas that convert the units of `unit` clauses by hand, as in `a + b / 100`. Converting them again would be wrong.

use crate::expr::{Expr, Node, Op};
use crate::units::{Kind, Unit};

/// A speed in m/s is multiplied by this to give it in km/h.
const KILOMETRES_AN_HOUR: f64 = 3.6;
/// A factor may be rounded by this share, as 1.6 is for the kilometres in a mile.
const ROUNDING: f64 = 0.01;

/// The factor with which a formula that has no typed unit converts one of its units, if it has such a factor.
pub(super) fn conversion_factor(formula: &Expr) -> Option<&Expr> {
    if formula.any(&|part| part.unit.is_typed()) {
        return None;
    }
    let mut units = Vec::new();
    add_units_of_names(formula, &mut units);
    let ratios: Vec<f64> = units.iter().flat_map(|unit| ratios_from(unit, &units)).filter(|&it| it != 1.0).collect();
    if ratios.is_empty() {
        return None;
    }
    // A half is often taken into the factor, as in `m * v^2 / 2000`.
    let converts = |factor: &&Expr| {
        let Some(factor) = factor.fixed_number().map(at_least_one) else { return false };
        ratios.iter().any(|ratio| [1.0, 2.0].iter().any(|times| (factor / (ratio * times) - 1.0).abs() < ROUNDING))
    };
    let is_a_product = |part: &Expr| matches!(part.node, Node::Binary(Op::Multiply | Op::Divide, _));
    let product = formula.find(&|part| is_a_product(part) && part.children().any(|side| converts(&side)))?;
    product.children().find(converts)
}

fn add_units_of_names(expr: &Expr, units: &mut Vec<Unit>) {
    if expr.name().is_some() && expr.unit.is_real() && !units.contains(&expr.unit) {
        units.push(expr.unit.clone());
    }
    expr.children().for_each(|part| add_units_of_names(part, units));
}

/// The ratios that convert a unit, or a part of it, to SI or to one of the `others`. Each is at least 1.
fn ratios_from(unit: &Unit, others: &[Unit]) -> Vec<f64> {
    let parts = unit.named_factors().map(|(part, _)| Unit::of([(part, 1)])).chain([unit.clone()]);
    let to_si = parts.filter_map(|part| part.ratio_to(&part.in_si()));
    let ratios = to_si.chain(others.iter().filter_map(|other| unit.ratio_to(other)));
    let of_a_speed = (unit.kind() == Kind::SPEED).then_some(KILOMETRES_AN_HOUR);
    ratios.map(|ratio| at_least_one(ratio.apply(1.0))).chain(of_a_speed).collect()
}

/// A factor or its reciprocal, as multiplying by one is dividing by the other.
fn at_least_one(factor: f64) -> f64 {
    factor.abs().max(factor.abs().recip())
}
