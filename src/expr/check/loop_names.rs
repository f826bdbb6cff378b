//! Finds and changes the names in a loop's text, which need not be a whole loop or have been checked.

use std::collections::HashSet;

use super::LoopScope;
use crate::diagnostic::Span;
use crate::expr::Name;
use crate::syntax::{self, Assignment, BodyLine, BodyLineKind, LoopLineKind, Role, Token};

/// Adds the span of each name that some lines give a whole new value, or bring in with a `for`.
fn find_assigned(lines: &[BodyLine], found: &mut Vec<Span>) {
    for line in lines {
        match &line.kind {
            BodyLineKind::Assignment(Assignment { name, parts, op: None, .. }) if parts.is_empty() => {
                found.push(name.clone());
            }
            BodyLineKind::If(_, yes, no) => [yes, no].into_iter().for_each(|branch| find_assigned(branch, found)),
            BodyLineKind::OfLoop(LoopLineKind::For { item, partner, body, .. }) => {
                found.extend([item].into_iter().chain(partner).cloned());
                find_assigned(body, found);
            }
            _ => {}
        }
    }
}

impl LoopScope {
    /// Each name and each function that the loop is given.
    pub fn names(&self) -> impl Iterator<Item = Name> {
        let scope = &self.scope;
        let kinds = scope.records.iter().map(|kind| &kind.name);
        scope.names().map(Name::from).chain(scope.functions.keys().chain(kinds).cloned())
    }

    fn name_tokens(&self, text: &str) -> impl Iterator<Item = Token> {
        syntax::parse_loop(text, &self.scope, &[]).whole.tokens.into_iter().filter(|token| token.role == Role::Name)
    }

    /// Each word of a text that stands for a value.
    pub fn words_in(&self, text: &str) -> impl Iterator<Item = Name> {
        self.name_tokens(text).map(|token| token.text(text).into())
    }

    /// Each name that a text gives a whole new value, or brings in with a `for`.
    pub fn assigned_names(&self, text: &str) -> Vec<Name> {
        let mut spans = Vec::new();
        find_assigned(&syntax::parse_loop(text, &self.scope, &[]).lines.unwrap_or_default(), &mut spans);
        spans.into_iter().map(|span| text[span].into()).collect()
    }

    /// Puts `my_` before each of a text's assigned names that `clashes`, as often as gives a name that is not `taken`.
    pub fn with_own_names_changed(&self, text: &str, clashes: impl Fn(&str) -> bool, taken: &HashSet<Name>) -> String {
        let (assigned, words): (_, HashSet<Name>) = (self.assigned_names(text), self.words_in(text).collect());
        let (mut changed, mut copied) = (String::new(), 0);
        for token in self.name_tokens(text) {
            let mut name = token.text(text).to_owned();
            if clashes(&name) && assigned.iter().any(|own| **own == name) {
                while taken.contains(&*name) || words.contains(&*name) {
                    name.insert_str(0, "my_");
                }
                changed += &text[copied..token.span.start];
                changed += &name;
                copied = token.span.end;
            }
        }
        changed + &text[copied..]
    }
}
