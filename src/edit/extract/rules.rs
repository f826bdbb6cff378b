//! The rules that an extract or a board takes from a lesson.
//!
//! A rule's block holds its answer, its mistakes and its hints. So the block goes only where the rule is to be written.
//! Any other figure gets a function of its own, which is the version of the rule that the figure was running.

use std::cell::OnceCell;

use crate::diagnostic::Diagnostic;
use crate::edit::{EditableFigure, Edits};
use crate::expr::{Expr, LoopLine, Name, Node};
use crate::lesson::model::ValueSource;
use crate::lesson::rule::ReadersRules;
use crate::lesson::{Lesson, Rule};
use crate::locale::Message;
use crate::syntax::Vocabulary;

/// The statements of a rule that only its writer needs.
const FOR_THE_WRITER: &[&str] = &["start", "mistake", "hint", "case", "explain"];

impl Lesson {
    /// The whole block of one of the lesson's own rules, without its comments.
    pub(super) fn rule_block(&self, rule: &Rule) -> String {
        self.rule_block_without(rule, &[])
    }

    /// The block of one of the lesson's own rules, with only what a call of it needs.
    pub(super) fn rule_block_for_calls(&self, rule: &Rule) -> String {
        self.rule_block_without(rule, FOR_THE_WRITER)
    }

    fn rule_block_without(&self, rule: &Rule, keywords: &[&str]) -> String {
        let statements =
            rule.parts.iter().flat_map(|part| &part.statements).filter(|statement| !statement.is(keywords));
        let lines: String = statements.map(|it| self.text_of(it.span.clone(), Edits::new()) + "\n").collect();
        format!("\n```rule {}\n{lines}```\n", rule.name())
    }
}

impl EditableFigure<'_> {
    /// The statement that defines each rule among the `used` names as a function, in the version that the figure runs.
    ///
    /// A built-in rule needs none while it runs its own answer. Fails if a version is too long to be one formula.
    pub(in crate::edit) fn rules_as_functions(
        self,
        used: &[&str],
        readers: &ReadersRules,
    ) -> Result<Vec<String>, Diagnostic> {
        let scene = self.scene();
        let is_called = |name: &&Name| used.contains(&&***name) && !scene.is_function(name) && !scene.is_defined(name);
        let in_scene = |name: &Name| scene.rules.iter().find(|rule| rule.name == *name);
        // The reader's lines of a loop may call one of the lesson's rules that the scene itself does not.
        let others = self.lesson.own_rules().map(|own| own.name()).filter(|name| in_scene(name).is_none());
        let running = |name: &Name| {
            let own = self.lesson.own_rules().find(|own| own.name() == name);
            in_scene(name).and_then(|rule| rule.version(readers)).or_else(|| Some(own?.answer.function.clone()))
        };
        let too_long = || Diagnostic::new(0..0, Message::RuleTooLongToCopy);
        let called = scene.rules.iter().map(|rule| &rule.name).chain(others).filter(is_called);
        called
            .filter_map(running)
            .map(|it| it.as_statement(self.call_with_units(&it.name).as_ref()).ok_or_else(too_long))
            .collect()
    }

    /// A call of a rule that is given a quantity with a unit, from anywhere in the figure.
    fn call_with_units(self, rule: &Name) -> Option<Expr> {
        let (scene, no_lines) = (self.scene(), Default::default());
        let our_loop = scene.stage_loop(self.own_stage().index, &no_lines).and_then(|it| it.ours());
        let in_loop = our_loop.iter().flat_map(|version| version.body.all_lines()).flat_map(LoopLine::expressions);
        let formulas = scene.variables.iter().filter_map(|variable| match &variable.source {
            ValueSource::Formula(formula) | ValueSource::State(formula) => Some(formula),
            _ => None,
        });
        let drawn = scene.marks.iter().flat_map(|mark| mark.shape_rule.expressions().into_iter().chain(&mark.when));
        let worked = self.own_stage().works.iter().map(|work| &work.formula);
        let found = OnceCell::new();
        let keeps_the_call = |part: &Expr| {
            matches!(&part.node, Node::Apply(function, _) if function.name == *rule)
                && part.children().any(|argument| argument.unit.is_shown())
                && found.set(part.clone()).is_ok()
        };
        formulas.chain(drawn).chain(worked).chain(in_loop).find(|expr| expr.any_in_functions_too(&keeps_the_call))?;
        found.into_inner()
    }
}
