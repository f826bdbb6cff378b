//! Finds the names that statements and prose use, from their syntax trees.

use super::EditableFigure;
use crate::diagnostic::Span;
use crate::syntax::{self, Block, BlockKind, Names, Statement, joined_points, parse_block};

impl<'a> EditableFigure<'a> {
    /// Parses statements that have been written for this figure.
    pub(super) fn parse(self, statements: &str) -> Block {
        parse_block(statements, 0..statements.len(), BlockKind::Scene, &mut Names::new(self.scene()))
    }

    /// The names that some statements which have been written for this figure declare or use.
    pub(super) fn names_in_text(self, statements: &str) -> Vec<&str> {
        let block = self.parse(statements);
        block.statements.iter().flat_map(|statement| self.names_of(statement, statements)).collect()
    }

    /// The names that one of the lesson's statements declares or uses.
    pub(super) fn names_in(self, statement: &Statement) -> Vec<&'a str> {
        self.names_of(statement, &self.lesson.source)
    }

    /// The names that a statement declares or uses. A function's parameters are no names of the figure's.
    fn names_of<'s>(self, statement: &Statement, source: &'s str) -> Vec<&'s str> {
        let (mut names, parameters) =
            (names_at(source, statement.name_spans(source, self.scene())), statement.parameters(source));
        names.retain(|name| !parameters.contains(name));
        names
    }

    /// The names in a formula.
    pub(super) fn names_in_formula(self, formula: &str) -> Vec<&str> {
        let statement = syntax::parse_formula(formula, 0..formula.len(), self.scene());
        names_at(formula, statement.name_spans(formula, self.scene()))
    }

    /// The names in the live values of some prose, and between its backticks.
    pub(super) fn names_in_prose(self, prose: &str) -> Vec<&str> {
        names_at(prose, syntax::names_in_prose(prose, 0..prose.len(), self.scene()))
    }
}

/// The word at each span, and the points that a word such as `PQ` joins.
fn names_at(source: &str, spans: impl IntoIterator<Item = Span>) -> Vec<&str> {
    let words = spans.into_iter().map(|span| &source[span]);
    words.flat_map(|word| [word].into_iter().chain(joined_points(word).unwrap_or_default())).collect()
}
