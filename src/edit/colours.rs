//! Changing one mark's colour, and no other's.

use super::{EditableFigure, Edits};
use crate::diagnostic::Diagnostic;
use crate::expr::Expr;
use crate::lesson::Lesson;
use crate::lesson::mark_rule::{ColourRule, MarkRule};
use crate::syntax::{Clause, Statement};
use crate::text::Hue;

impl EditableFigure<'_> {
    /// The first mark of a variable recolours that variable, so its symbol and its numbers go on matching it.
    pub(super) fn recoloured(self, statement: usize, hue: Hue) -> Result<Lesson, Diagnostic> {
        let fixed = self.with_colours_written()?;
        let figure = EditableFigure { lesson: &fixed, ..self };
        let rule = &figure.scene().marks[statement];
        let subject = |rule: &MarkRule| rule.shape_rule.subject().and_then(Expr::name).cloned();
        let is_first = figure.scene().marks[..statement].iter().all(|earlier| subject(earlier) != subject(rule));
        let variable = subject(rule)
            .filter(|name| is_first && matches!(&rule.colour_rule, ColourRule::Like(like) if like == name));
        let edits = match variable.as_ref().and_then(|name| fixed.declaration(self.step, name)) {
            Some(declaration) => {
                let recoloured = (declaration.span.clone(), fixed.with_colour(declaration, hue));
                // With no clause of its own, a mark that has moved takes the colour of the one that it was.
                let clause = variable.filter(|_| !rule.starts_from.is_empty()).map(|name| format!("colour {name}"));
                [vec![recoloured], figure.with_clause(rule, &["colour"], &clause.unwrap_or_default())].concat()
            }
            None => figure.with_clause(rule, &["colour"], &format!("colour {hue}")),
        };
        fixed.edited(edits)
    }

    /// A colour that is left unsaid depends on which others are in use. This writes each of those out.
    pub fn with_colours_written(self) -> Result<Lesson, Diagnostic> {
        let mut edits = Edits::new();
        for statement in self.lesson.statements_of_figure(self.step).filter(|it| it.clause("colour").is_none()) {
            let hue = statement.declared_name(&self.lesson.source).and_then(|name| self.scene().variable(name)?.hue);
            edits.extend(hue.map(|hue| (statement.span.clone(), self.lesson.with_colour(statement, hue))));
        }
        for rule in &self.scene().marks {
            let is_unsaid = !self.has_clause(rule, "colour");
            if let (ColourRule::Hue(hue), true) = (&rule.colour_rule, is_unsaid && rule.starts_from.is_empty())
                && *hue != Hue::Black
            {
                edits.extend(self.with_clause(rule, &["colour"], &format!("colour {hue}")));
            }
        }
        self.lesson.edited(edits)
    }
}

impl Lesson {
    /// The text of a declaration, with this colour in place of its own.
    pub(super) fn with_colour(&self, declaration: &Statement, hue: Hue) -> String {
        let whole = &declaration.span;
        match declaration.clause("colour").map(Clause::value) {
            Some(old) => format!("{}{hue}{}", &self.source[whole.start..old.start], &self.source[old.end..whole.end]),
            None => format!("{} colour {hue}", self.text(whole)),
        }
    }
}
