//! What a name means, where the rest of its statement decides that.
//!
//! A first side such as `v` or `2x` may say something about a known name, or take that name for something new.

use super::Judge;
use crate::expr::{Expr, Node, Op};
use crate::marking::working::amounts::{amounts, is_an_amount, sum};
use crate::marking::working::chain::{Step, first_spread, solved_names, step};
use crate::marking::working::forms::{Content, Form, ReadSide, is_a_value};
use crate::marking::working::ledger::{Entry, Estimate, Ledger, Origin};
use crate::marking::working::statements::Statement;

impl Judge<'_> {
    /// Beside a number, the `AB` of `AB = 5` and the `v` of `v cos θ` are lengths, as they are in a book.
    pub(super) fn read_vectors_as_lengths(&mut self, sides: &mut [ReadSide], statement: &Statement<'_>) {
        let is_a_number = |side: &ReadSide| matches!(&side.content, Content::Formula(it) if !it.expr.ty.is_vector() && it.unknowns.is_empty());
        if !sides.iter().any(is_a_number) && self.chain.last().is_none_or(|last| last.expr.ty.is_vector()) {
            return;
        }
        for (side, typed) in sides.iter_mut().zip(&statement.sides) {
            let Content::Formula(Form { expr, .. }) = &mut side.content else { continue };
            let is_resolved = expr.any(&|part| part.calls("sin") || part.calls("cos"))
                && !expr.any(&|part| {
                    part.ty.is_vector() && !matches!(part.node, Node::Name(_) | Node::Binary(Op::Multiply, _))
                });
            if expr.ends().is_some() && typed.sign.is_none() {
                self.chain.names.push(expr.to_string().into());
            } else if !is_resolved {
                continue;
            }
            if let Some(length) = expr.ty.is_vector().then(|| as_length(expr)).flatten() {
                *expr = length;
            }
        }
    }

    /// Decides whether a statement's first side says something about a known name, or takes that name for a new use.
    pub(super) fn settle_first_side(&mut self, sides: &mut Vec<ReadSide>, statement: &Statement<'_>) {
        let [ReadSide { content: Content::Formula(first), .. }, rest @ ..] = sides.as_slice() else { return };
        if statement.sides[0].sign.is_some() || rest.is_empty() || !first.unknowns.is_empty() {
            return;
        }
        let mut forms =
            rest.iter().filter_map(|it| if let Content::Formula(form) = &it.content { Some(form) } else { None });
        let next = forms.find(|form| form.unknowns.is_empty() && is_an_amount(form.expr.ty));
        let mut names = first.expr.names();
        names.dedup();
        if next.is_some_and(|next| self.holds_for_some_root(first, next)) {
            let is_a_new_use = first.expr.name().is_some_and(|name| !self.ledger.is_shown(name));
            if !is_a_new_use {
                return;
            }
        }
        let [name] = names.as_slice() else { return };
        let value = next.and_then(|next| self.ledger.value_of(&next.expr)).map(|value| amounts(&value));
        let Some(entry) = self.ledger.entry(name) else { return };
        if first.expr.name().is_none() {
            // In `2x = 6`, an `x` that the question never names is the student's unknown.
            if entry.origin == Origin::Implied && next.is_some_and(|next| !next.expr.names().contains(name)) {
                self.ledger.forget(name);
                *sides = self.read(statement);
            }
            return;
        }
        let is_new = next.is_some_and(|next| {
            let is_restated = is_a_value(&next.expr) && self.latest_names.contains(name);
            // A student who copies the question writes a value. A calculation, or its result, is something new.
            let is_worked = !is_a_value(&next.expr) || self.judged.results.last().map(|it| it.estimate.value) == value;
            // `g = −9.8` chooses which way is positive, for a quantity that was given as a size.
            let [given, ..] = entry.estimate.value;
            let is_a_size = entry.like.unit.is_typed() && !entry.like.ty.is_vector() && given > 0.0;
            next.expr.names().contains(name)
                || (is_a_size && matches!(entry.origin, Origin::Given(_)) && value == Some([-given, 0.0, 0.0]))
                || (matches!(entry.origin, Origin::Given(_)) && is_worked)
                || next.expr.ty.is_vector() != first.expr.ty.is_vector()
                || (entry.origin == Origin::Result && !is_restated)
        });
        if is_new || entry.origin == Origin::Implied {
            let name = name.clone();
            if next.is_none() {
                self.ledger.forget(&name);
            }
            sides[0].content = Content::Name(name);
        }
    }

    /// Whether two sides are equal. If they are so only for another root of an earlier equation, that root is taken.
    fn holds_for_some_root(&mut self, first: &Form, next: &Form) -> bool {
        let holds = |ledger: &mut Ledger| {
            let (Ok(before), Ok(after)) = (ledger.estimate(&first.expr), ledger.estimate(&next.expr)) else {
                return false;
            };
            let before = Estimate { spread: sum(before.spread, first_spread(first, ledger)), ..before };
            matches!(step((first, before), (next, after), true, ledger), Step::Holds { .. })
        };
        let solved = solved_names(&first.expr, &self.ledger);
        if first.expr.name().is_none()
            && solved.is_empty()
            && first.expr.names().iter().all(|it| self.ledger.is_shown(it))
        {
            return true;
        }
        if holds(&mut self.ledger) {
            return true;
        }
        let Some((name, entry)) = solved.first().and_then(|name| Some((name, self.ledger.entry(name)?.clone()))) else {
            return false;
        };
        let Origin::Solved(roots) = &entry.origin else { return false };
        for &root in roots {
            let value = [root, 0.0, 0.0];
            let corrected = if entry.estimate.slip_line.is_some() { entry.estimate.corrected } else { value };
            self.ledger
                .define(name, Entry { estimate: Estimate { value, corrected, ..entry.estimate }, ..entry.clone() });
            if holds(&mut self.ledger) {
                return true;
            }
        }
        self.ledger.define(name, entry);
        false
    }
}

/// A multiple of a vector, with the vector's length in its place.
fn as_length(expr: &Expr) -> Option<Expr> {
    match &expr.node {
        _ if !expr.ty.is_vector() => Some(expr.clone()),
        Node::Binary(Op::Multiply, sides) => {
            Expr::from_formula("a * b", &[("a", &as_length(&sides[0])?), ("b", &as_length(&sides[1])?)])
        }
        _ => Expr::from_formula("length(v)", &[("v", expr)]),
    }
}
