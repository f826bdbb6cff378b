//! What a statement comes to: its result, its subject, and what is drawn for it.

use super::{Findings, Judge};
use crate::expr::{Expr, Node, Op, Value};
use crate::marking::working::DrawnValue;
use crate::marking::working::amounts::value_of;
use crate::marking::working::forms::{Form, is_a_value};
use crate::marking::working::ledger::{Estimate, Origin};
use crate::marking::working::typeset::LineWriter;

/// What a line has come to.
#[derive(Clone)]
pub struct LineResult {
    pub form: Form,
    pub estimate: Estimate,
    /// The index of the line.
    pub line: usize,
    /// Whether the value has been worked out, and not only stated.
    pub is_worked_out: bool,
}

impl Judge<'_> {
    /// Whether a formula is one of the question's names, or a component of one.
    pub(super) fn is_given(&self, expr: &Expr) -> bool {
        let entry = expr.whole().name().and_then(|name| self.ledger.entry(name));
        entry.is_some_and(|entry| matches!(entry.origin, Origin::Given(_)))
    }

    /// Notes what the statement that has just been judged comes to.
    pub(super) fn note_result(&mut self, line: usize, found: &mut Findings) {
        let (Some((first, _)), Some(last)) = (self.chain.sides.first(), self.chain.last()) else { return };
        let estimate = self.chain.estimate;
        found.slip_line = found.slip_line.or(estimate.slip_line);
        found.has_a_false_zero |= estimate.credit.has_a_false_zero;
        let writer = LineWriter { ledger: &self.ledger, notation: self.notation };
        let formula = self.chain.sides.iter().map(|(form, _)| form).find(|form| !form.expr.names().is_empty());
        let name = self.chain.names.first();
        if found.failure.is_none() || found.subject.is_none() {
            found.subject = formula.map(|form| form.expr.to_string()).or_else(|| name.map(ToString::to_string));
        }
        let is_given = self.chain.names.is_empty()
            && self.is_given(&first.expr)
            && last.expr.unit == first.expr.unit
            && estimate.slip_line.is_none();
        // Drawing a bare `a × b` would work the question for the student.
        let is_worked = is_a_value(&last.expr) || !self.givens.only_repeats(&last.expr, &writer.formula(&last.shown));
        if let Value::Vector(value) = value_of(estimate.value, last.expr.ty)
            && is_worked
            && !is_given
        {
            let is_point = self.chain.is_point || self.is_a_place(&first.expr);
            let short = formula.filter(|form| form.text.chars().count() <= 12).map(|form| writer.formula(&form.shown));
            let label = name.map(|name| writer.new_name(name, !is_point)).or(short).unwrap_or_default();
            found.drawn = Some(DrawnValue { value, unit: last.expr.unit.clone(), is_point, label });
        }
        // The 5 of `3s − 2t = 5` is no result.
        let is_a_sum_or_product = |(form, _): &(Form, usize)| matches!(form.expr.node, Node::Binary(..));
        let is_an_equation =
            self.chain.starts_open && self.chain.names.is_empty() && self.chain.open.iter().any(is_a_sum_or_product);
        if !is_given && !is_an_equation {
            let is_restated = |it: &LineResult| it.is_worked_out && it.estimate.value == estimate.value;
            let is_worked_out =
                self.chain.sides.len() > 1 || !is_a_value(&last.expr) || self.judged.results.iter().any(is_restated);
            self.judged.results.push(LineResult { form: last.clone(), estimate, line, is_worked_out });
        }
    }

    /// Whether a formula is a point, or a point that is moved by a vector.
    fn is_a_place(&self, expr: &Expr) -> bool {
        match &expr.node {
            Node::Name(name) => self.ledger.entry(name).is_some_and(|entry| entry.is_point),
            Node::Binary(Op::Add | Op::Subtract, sides) => self.is_a_place(&sides[0]) && !self.is_a_place(&sides[1]),
            _ => expr.calls("midpoint"),
        }
    }
}
