//! Changing one mark's colour, and no other's.

use super::{EditableFigure, Edits, declared_name, with_clause};
use crate::diagnostic::{Diagnostic, Span};
use crate::expr::{Expr, Parser, Scope};
use crate::lesson::Lesson;
use crate::lesson::mark_rule::{ColourRule, MarkRule};
use crate::text::Hue;

impl EditableFigure<'_> {
    /// The first mark of a quantity recolours that quantity, so its symbol and its numbers go on matching it.
    pub(super) fn recoloured(self, statement: usize, hue: Hue) -> Result<Lesson, Diagnostic> {
        let fixed = self.with_colours_written()?;
        let figure = EditableFigure { lesson: &fixed, ..self };
        let rule = &figure.scene().marks[statement];
        let subject = |rule: &MarkRule| rule.shape_rule.subject().and_then(Expr::name).cloned();
        let is_first = figure.scene().marks[..statement].iter().all(|earlier| subject(earlier) != subject(rule));
        let quantity = subject(rule)
            .filter(|name| is_first && matches!(&rule.colour_rule, ColourRule::Like(like) if like == name));
        let declares_it = |span: &Span| quantity.is_some() && declared_name(&fixed.source[span.clone()]) == quantity;
        let edits = match fixed.statements_of_figure(self.step).into_iter().find(declares_it) {
            Some(span) => {
                let declaration = with_colour(&fixed.source[span.clone()], hue);
                // With no clause of its own, a mark that has moved takes the colour of the one that it was.
                let clause = quantity.filter(|_| !rule.starts_from.is_empty()).map(|name| format!("colour {name}"));
                [vec![(span, declaration)], with_clause(rule, &["colour"], &clause.unwrap_or_default())].concat()
            }
            None => with_clause(rule, &["colour"], &format!("colour {hue}")),
        };
        fixed.edited(edits)
    }

    /// A colour that is left unsaid depends on which others are in use. This writes each of those out.
    pub fn with_colours_written(self) -> Result<Lesson, Diagnostic> {
        let mut edits = Edits::new();
        for span in self.lesson.statements_of_figure(self.step) {
            let text = &self.lesson.source[span.clone()];
            let hue = declared_name(text).and_then(|name| self.scene().quantity(&name)?.hue);
            edits.extend(hue.filter(|_| colour_word(text).is_none()).map(|hue| (span, with_colour(text, hue))));
        }
        for rule in &self.scene().marks {
            let is_unsaid = rule.additions.clauses.iter().all(|(word, _)| *word != "colour");
            if let (ColourRule::Hue(hue), true) = (&rule.colour_rule, is_unsaid && rule.starts_from.is_empty())
                && *hue != Hue::Black
            {
                edits.extend(with_clause(rule, &["colour"], &format!("colour {hue}")));
            }
        }
        self.lesson.edited(edits)
    }
}

/// Where the word after a declaration's `colour` is.
fn colour_word(declaration: &str) -> Option<Span> {
    let scope = Scope::default();
    let mut line = Parser::new(declaration, 0..declaration.len(), &scope);
    line.advance();
    while !line.at_end() {
        if line.eat("colour") || line.eat("color") {
            let start = line.position();
            line.advance();
            return Some(start..line.since(start).end);
        }
        line.advance();
    }
    None
}

/// A declaration with this colour in place of its own.
pub fn with_colour(declaration: &str, hue: Hue) -> String {
    match colour_word(declaration) {
        Some(word) => format!("{}{hue}{}", &declaration[..word.start], &declaration[word.end..]),
        None => format!("{declaration} colour {hue}"),
    }
}
