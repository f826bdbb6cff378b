//! Which units two equal sides can be in. On paper, a side in the middle of a line often leaves its unit out.

use std::f64::consts::PI;

use super::forms::is_a_value;
use crate::expr::{Expr, Node, Op, Type};
use crate::units::{Origin, Unit};

/// The units, other than SI's, that a calculation such as `0.05 × 100` may be converting to.
const USUAL_UNITS: [&str; 8] = ["cm", "mm", "km", "g", "kN", "kJ", "min", "h"];

/// One way of taking the second of two sides.
#[derive(Clone, Debug)]
pub struct Conversion {
    /// What the first side's amounts are multiplied by to give the second's.
    pub factor: f64,
    /// The unit that the second side is then in.
    pub unit: Unit,
}

/// The ways in which two sides may be equal, with the likeliest first. There are none if they cannot be.
///
/// A plain number beside an angle may be its degrees or its radians, and one beside a quantity may be in that
/// quantity's unit or in SI.
pub fn conversions(from: &Expr, to: &Expr) -> Vec<Conversion> {
    let as_written = |factor| Conversion { factor, unit: to.unit.clone() };
    let taken_in = |unit: Unit| {
        let factor = from.unit.ratio_to(&unit)?.apply(1.0);
        Some(Conversion { factor, unit: unit.with_origin(from.unit.origin) })
    };
    let in_si = |unit: &Unit| unit.ratio_to(&unit.in_si()).map_or(1.0, |ratio| ratio.apply(1.0));
    let mut conversions = match (from.ty, to.ty) {
        (Type::ANGLE, Type::NUMBER) => vec![as_written(1.0), as_written(PI / 180.0)],
        (Type::NUMBER, Type::ANGLE) => vec![as_written(1.0), as_written(180.0 / PI)],
        (a, b) if a.is_vector() != b.is_vector() => Vec::new(),
        _ if let Some(ratio) = from.unit.ratio_to(&to.unit) => vec![as_written(ratio.apply(1.0))],
        _ if from.unit.is_typed() && to.unit.is_typed() => Vec::new(),
        _ if from.unit.is_plain() || to.unit.is_typed() => {
            vec![as_written(1.0), as_written(in_si(&from.unit) / in_si(&to.unit))]
        }
        _ => {
            let per_hour = Unit::named("km").times(&Unit::named("h"), -1);
            let others = USUAL_UNITS.into_iter().map(Unit::named).chain([per_hour]).filter(|_| !is_a_value(to));
            [from.unit.clone(), from.unit.in_si()].into_iter().chain(others).filter_map(taken_in).collect()
        }
    };
    conversions.dedup_by(|a, b| a.factor == b.factor);
    conversions
}

/// Makes a formula's unit one that need not be taken strictly, if a factor may have left its own unit out.
///
/// The `5 × g` of `mg = 5 × g = 49 N` is not meant as an acceleration.
pub fn with_doubt_about_its_unit(expr: Expr) -> Expr {
    fn has_a_plain_factor(expr: &Expr) -> bool {
        match &expr.node {
            Node::Number(_) | Node::Name(_) => expr.unit.is_plain() && expr.ty != Type::ANGLE,
            Node::Binary(Op::Power, sides) => has_a_plain_factor(&sides[0]),
            _ => expr.ty != Type::ANGLE && !is_a_quantity(expr) && expr.children().any(has_a_plain_factor),
        }
    }
    let is_in_doubt = expr.unit.is_typed() && has_a_plain_factor(&expr);
    let unit = if is_in_doubt { expr.unit.with_origin(Origin::Stated) } else { expr.unit.clone() };
    expr.having_unit(unit)
}

/// Whether an expression is a value with its unit written after it.
pub fn is_a_quantity(expr: &Expr) -> bool {
    matches!(expr.node, Node::Unit(crate::expr::UnitUse::Attached, _))
}
