//! A scene's own functions, and the rules that it calls or has the reader write.

use std::sync::Arc;

use super::{MAX_STATEMENTS, SceneBuilder};
use crate::diagnostic::{Diagnostic, Span};
use crate::expr::{Name, RuleSource, Scope};
use crate::lesson::check::StatementResult;
use crate::lesson::check::clauses::StatementChecker;
use crate::lesson::model::Step;
use crate::lesson::rule::RuleUse;
use crate::lesson::rule_finder::RuleFinder;
use crate::syntax::Statement;

/// The scope that a figure starts with.
pub(super) fn empty_scope(finder: Option<&Arc<RuleFinder>>) -> Scope {
    finder.map_or_else(Scope::default, |finder| Scope::with_rules(finder.clone()))
}

pub(super) fn already_defined(name: &str, span: Span) -> Diagnostic {
    Diagnostic::new(span, format!("`{name}` is already defined")).hint("choose another name")
}

impl SceneBuilder<'_> {
    /// `name(a, b) = formula`
    pub(super) fn function(&mut self, statement: &Statement) -> StatementResult {
        self.current.statements += 1;
        let mut line = StatementChecker::new(self.source, statement, &self.scope, self.fixed);
        let (span, name) = (line.next_span(), Name::from(line.name()?));
        if self.scope.contains(&name) || self.scope.has_function(&name) {
            return Err(already_defined(&name, span));
        } else if self.current.scene.functions.len() == MAX_STATEMENTS {
            let diagnostic = Diagnostic::new(span, "this figure has 2,000 functions already, which is the limit");
            return Err(diagnostic.hint("start a `new figure`"));
        }
        let template = line.function_definition(name.clone()).map(Arc::new);
        self.scope.define_function(name, template.as_ref().ok().cloned());
        self.current.scene.functions.push(template?);
        Ok(Vec::new())
    }

    /// `write name`
    pub(super) fn write(&mut self, statement: &Statement, step: &mut Step) -> StatementResult {
        self.current.statements += 1;
        let mut line = StatementChecker::new(self.source, statement, &self.scope, self.fixed);
        line.expect("write")?;
        let (span, name) = (line.next_span(), line.name()?);
        line.finish()?;
        let error = |message: String, hint: &str| Diagnostic::new(span.clone(), message).hint(hint);
        let Some(finder) = &self.finder else {
            return Err(error("only a step can have `write`".into(), "move this line to a `scene` block"));
        };
        if name == "loop" || self.lines.iter().any(|lines| *lines.name == *name) {
            let earlier = self.lines_to_write.replace((name.into(), span.clone()));
            return earlier.map_or(Ok(Vec::new()), |_| {
                Err(error("this step has an editor already".into(), "give each `write` a step of its own"))
            });
        } else if finder.is_broken(name) {
            return Err(Diagnostic::follows_from_another(span));
        }
        let rule = finder.rule(name).ok_or_else(|| {
            let known = finder.own.iter().map(|rule| &**rule.name()).chain(self.lines.iter().map(|lines| &*lines.name));
            let hint = format!(
                "add a block that opens with ```rule {name}, or copy it here if another of your lessons has it"
            );
            Diagnostic::new(span.clone(), format!("there is no rule `{name}`")).suggest(name, known, hint)
        })?;
        let start = rule.start.as_ref().ok_or_else(|| {
            error(format!("the rule `{name}` has nothing for its editor to open with"), "give the rule a `start`")
        })?;
        if self.scope.contains(name) || self.scope.has_function(name) {
            return Err(error(format!("this figure's own `{name}` hides the rule"), "give one of them another name"));
        }
        self.record_rules();
        if let Some(rule_use) = self.current.scene.rules.iter_mut().find(|known| known.name == *rule.name()) {
            rule_use.start = Some(start.function.clone());
        }
        let stage = step.last_stage();
        step.stages[stage].writes = Some(rule);
        Ok(Vec::new())
    }

    /// Adds to the scene each rule that has been called since this was last done.
    pub(super) fn record_rules(&mut self) {
        for rule in self.finder.iter().flat_map(|finder| finder.take_used()) {
            let uses = &mut self.current.scene.rules;
            if !uses.iter().any(|known| known.name == *rule.name()) {
                uses.push(RuleUse { name: rule.name().clone(), start: None, first_stage: self.current.stage });
            }
            if !self.used_rules.iter().any(|known| known.name() == rule.name()) {
                self.used_rules.push(rule);
            }
        }
    }
}
