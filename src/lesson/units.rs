//! Units and scales. A unit is only a label, so a formula has one only where it plainly keeps that of its parts.

use std::sync::Arc;

use super::model::{Scene, ValueSource};
use crate::expr::{Expr, Name, Node, Op, Type, Unary, UnitRule};

impl Scene {
    pub fn unit_of(&self, expr: &Expr) -> Option<&str> {
        let shared = |a: &Expr, b: &Expr| match (self.unit_of(a), self.unit_of(b)) {
            (unit, None) if b.is_literal() => unit,
            (None, unit) if a.is_literal() => unit,
            (unit, other) => unit.filter(|_| unit == other),
        };
        let is_ratio =
            |factor: &Expr| matches!(factor.node, Node::Call(function, _) if function.unit == UnitRule::Ratio);
        match &expr.node {
            Node::Name(name) => self.variable(name)?.unit.as_deref(),
            Node::Unary(Unary::Negate | Unary::X | Unary::Y | Unary::Z, inner) => self.unit_of(inner),
            Node::Vector(parts) => shared(&parts[0], &parts[1]),
            Node::Binary(Op::Add | Op::Subtract, sides) => shared(&sides[0], &sides[1]),
            Node::Binary(Op::Multiply | Op::Divide, sides) if is_ratio(&sides[1]) => self.unit_of(&sides[0]),
            Node::Binary(Op::Multiply, sides) if is_ratio(&sides[0]) => self.unit_of(&sides[1]),
            Node::If(parts) => shared(&parts[1], &parts[2]),
            Node::Call(function, arguments) if function.unit == UnitRule::AsFirst => {
                self.unit_of(arguments.first()?.as_ref()?)
            }
            _ => None,
        }
    }

    /// The scale of the first name with this unit that has one.
    pub fn scale_of_unit(&self, unit: &str) -> Option<f64> {
        let mut sharing = self.variables.iter().filter(|variable| variable.unit.as_deref() == Some(unit));
        sharing.find_map(|variable| self.scales.get(&variable.name).copied())
    }

    /// The scale that a formula is drawn to: that of its unit, or else the one that all its vectors have.
    pub fn scale_of(&self, formula: &Expr) -> Option<f64> {
        if self.scales.is_empty() {
            return None;
        } else if let Some(unit) = self.unit_of(formula) {
            return self.scale_of_unit(unit);
        }
        let is_vector = |name: &Name| self.variable(name).is_some_and(|variable| variable.ty.is_vector());
        let mut scales = formula.names().into_iter().filter(is_vector).map(|name| self.scales.get(&name).copied());
        let keeps_its_size = formula.ty.is_vector() && !formula.any(&|part| part.calls("unit"));
        let first = scales.next()?;
        first.filter(|_| keeps_its_size && scales.all(|scale| scale == first))
    }

    /// The unit and the scale of a name that is about to be declared, from what it states and from its formula.
    pub fn measure(
        &self,
        unit: Option<String>,
        scale: Option<f64>,
        source: &ValueSource,
    ) -> (Option<String>, Option<f64>) {
        match (unit, source) {
            (Some(unit), _) => {
                let scale = scale.or_else(|| self.scale_of_unit(&unit));
                (Some(unit), scale)
            }
            (None, ValueSource::Formula(formula)) => {
                (self.unit_of(formula).map(String::from), scale.or_else(|| self.scale_of(formula)))
            }
            (None, _) => (None, scale),
        }
    }

    /// Gives a scale to a name, and to each earlier one with its unit that has none.
    pub fn set_scale(&mut self, name: &Name, unit: Option<&str>, scale: f64) {
        let scales = Arc::make_mut(&mut self.scales);
        for earlier in self.variables.iter().filter(|earlier| {
            (earlier.ty == Type::NUMBER || earlier.ty.is_vector()) && unit.is_some() && earlier.unit.as_deref() == unit
        }) {
            scales.entry(earlier.name.clone()).or_insert(scale);
        }
        scales.insert(name.clone(), scale);
    }
}
