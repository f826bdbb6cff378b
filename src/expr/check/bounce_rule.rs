//! Checks the `rule:` of a ball, which is the name of a function and not a formula.

use std::sync::Arc;

use super::{Checked, Checker};
use crate::diagnostic::Diagnostic;
use crate::expr::{DefinedFunction, Expr, Node, Type};
use crate::syntax::{Formula, FormulaKind, Item};

/// The velocity before the impact, and the wall's normal.
const PARAMETER_TYPES: [Type; 2] = [Type::VECTOR; 2];
const HOW_TO_WRITE_ONE: &str = "define one, such as `flip(v, n) = v - 2 * dot(v, n) * n`, and write `rule: flip`";

impl<'a> Checker<'a> {
    /// Checks the arguments of a call of `ball`.
    #[inline(never)]
    pub(super) fn items_with_a_rule(&mut self, items: &'a [Item]) -> Checked<Vec<Expr>> {
        let source = self.source;
        let is_named = |item: &Item, name: &str| item.name.clone().is_some_and(|span| &source[span] == name);
        let mut values = Vec::with_capacity(items.len());
        for item in items {
            if !is_named(item, "rule") {
                values.push(self.formula(&item.value)?);
            } else if items.iter().any(|other| is_named(other, "bounce")) {
                let diagnostic =
                    Diagnostic::new(item.value.span.clone(), "a ball has `rule:` or `bounce:`, but not both");
                return Err(diagnostic.hint("remove `bounce:`, as the rule decides how much speed the ball keeps"));
            } else {
                values.push(Expr::new(Node::Function(self.bounce_rule(&item.value)?), Type::FUNCTION));
            }
            self.check_comma(item.value.span.end);
        }
        self.unclear_comma(items, false).map_or(Ok(values), Err)
    }

    /// Finds the rule or the scene's function that a `formula` names, which must take two vectors and give one.
    fn bounce_rule(&self, formula: &Formula) -> Checked<Arc<DefinedFunction>> {
        let (span, name) = (&formula.span, self.text(&formula.span));
        let error = |message: String| Diagnostic::new(span.clone(), message).hint(HOW_TO_WRITE_ONE);
        let wrong_types =
            || error(format!("`{name}` must take a flat velocity and a wall's normal, and give the velocity after"));
        if !matches!(formula.kind, FormulaKind::Word) || self.is_defined(name) {
            return Err(error("`rule:` needs the name of a rule or of one of the scene's functions".into()));
        }
        let is_a_broken_rule = self.scope.rules.as_ref().is_some_and(|rules| rules.is_broken(name));
        let function = match self.scope.functions.get(name) {
            Some(Some(template)) if template.parameter_count() != PARAMETER_TYPES.len() => return Err(wrong_types()),
            Some(Some(template)) => template.instance_at(&PARAMETER_TYPES, span, self.nesting)?,
            Some(None) => return Err(Diagnostic::follows_from_another(span.clone())),
            None if is_a_broken_rule => return Err(Diagnostic::follows_from_another(span.clone())),
            None => self.rule(name).ok_or_else(|| {
                let hint = format!("{HOW_TO_WRITE_ONE}; if another of your lessons has this rule, copy its block here");
                Diagnostic::new(span.clone(), format!("there is no rule or function `{name}`")).hint(hint)
            })?,
        };
        let has_right_types = function.params.iter().map(|param| param.1).eq(PARAMETER_TYPES);
        if has_right_types && function.returns == Type::VECTOR { Ok(function) } else { Err(wrong_types()) }
    }
}
