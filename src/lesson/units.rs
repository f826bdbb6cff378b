//! Units and scales. A unit is only a label, so a formula has one only where it plainly keeps that of its parts.

use std::cell::Cell;
use std::sync::Arc;

use super::model::{Scene, ValueSource};
use crate::expr::{DefinedFunction, Expr, Instruction, Name, Node, Op, Type, Unary, UnitRule};

/// The unit of a formula is looked for through no more calls than this, as each function may call another twice.
const MAX_CALLS: usize = 100;

/// Works out the unit of a formula, which may be in the body of a function.
struct UnitFinder<'a, 'c> {
    scene: &'a Scene,
    /// The unit of each of the function's parameters and of its own names.
    locals: Vec<(Name, Option<&'a str>)>,
    calls: &'c Cell<usize>,
}

impl<'a> UnitFinder<'a, '_> {
    fn unit_of(&self, expr: &Expr) -> Option<&'a str> {
        let shared = |a: &Expr, b: &Expr| match (self.unit_of(a), self.unit_of(b)) {
            (unit, None) if b.is_literal() => unit,
            (None, unit) if a.is_literal() => unit,
            (unit, other) => unit.filter(|_| unit == other),
        };
        let is_ratio =
            |factor: &Expr| matches!(factor.node, Node::Call(function, _) if function.unit == UnitRule::Ratio);
        match &expr.node {
            Node::Name(name) if let Some((_, unit)) = self.locals.iter().rfind(|local| local.0 == *name) => *unit,
            Node::Name(name) => self.scene.variable(name)?.unit.as_deref(),
            Node::Unary(Unary::Negate | Unary::X | Unary::Y | Unary::Z, inner) => self.unit_of(inner),
            Node::Vector(parts) => shared(&parts[0], &parts[1]),
            Node::Binary(Op::Add | Op::Subtract, sides) => shared(&sides[0], &sides[1]),
            Node::Binary(Op::Multiply | Op::Divide, sides) if is_ratio(&sides[1]) => self.unit_of(&sides[0]),
            Node::Binary(Op::Multiply, sides) if is_ratio(&sides[0]) => self.unit_of(&sides[1]),
            Node::If(parts) => shared(&parts[1], &parts[2]),
            Node::Call(function, arguments) if function.unit == UnitRule::AsFirst => {
                self.unit_of(arguments.first()?.as_ref()?)
            }
            Node::Apply(function, arguments) => self.unit_of_call(function, arguments),
            _ => None,
        }
    }

    fn unit_of_call(&self, function: &DefinedFunction, arguments: &[Expr]) -> Option<&'a str> {
        if self.calls.replace(self.calls.get() + 1) >= MAX_CALLS {
            return None;
        }
        let params =
            function.params.iter().zip(arguments).map(|((name, _), value)| (name.clone(), self.unit_of(value)));
        let mut inside = Self { locals: params.collect(), ..*self };
        for line in &function.body {
            match line {
                Instruction::Assign(name, value) => inside.locals.push((name.clone(), inside.unit_of(value))),
                Instruction::Return(value) => return inside.unit_of(value),
                Instruction::If(..) => break,
            }
        }
        None
    }
}

impl Scene {
    pub fn unit_of(&self, expr: &Expr) -> Option<&str> {
        UnitFinder { scene: self, locals: Vec::new(), calls: &Cell::new(0) }.unit_of(expr)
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
        let keeps_its_size = formula.ty.is_vector() && !formula.any_in_functions_too(&|part| part.calls("unit"));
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

#[cfg(test)]
mod tests {
    use crate::testing::scene;

    #[test]
    fn a_call_has_the_unit_and_the_scale_of_its_formula() {
        let lesson = scene(
            "drag F = (30, 40) unit \"N\" scale 10\ndrag G = (0, 10) unit \"N\"\n\
             both(a, b) = a + b\nway(a) = unit(a)\ntotal = both(F, G)\nalong = way(F)",
        );
        let scene = &lesson.scenes[0];
        let measure = |name: &str| (scene.variable(name).unwrap().unit.as_deref(), scene.scales.get(name).copied());
        assert_eq!([measure("total"), measure("along")], [(Some("N"), Some(10.0)), (None, None)]);
    }
}
