//! Definitions that add an arrow with a unit to a place, as the tail of an arrow that starts on another's tip does.
//!
//! A mark may add the two, since it draws each to its own scale. A definition has true values, so the board writes the
//! scale out: `b_tail = a_tail + a/speed_scale`.

use super::scale_names::is_a_scale_name;
use super::snap_points::term;
use super::{Board, BoardError};
use crate::diagnostic::Span;
use crate::edit::{Edits, with_edits};
use crate::expr::{Expr, Node, Op, Type, TypedLine};
use crate::lesson::Lesson;
use crate::lesson::model::ValueSource;
use crate::lesson::symbols::is_point;
use crate::syntax::parse_formula;
use crate::units::Unit;

/// One change rewrites no more definitions than this.
const MAX_REWRITTEN: usize = 200;

/// A change that has been refused, with the line that it left unreadable.
pub(super) struct Refusal {
    pub error: BoardError,
    pub line: String,
}

impl From<Box<Refusal>> for BoardError {
    fn from(refusal: Box<Refusal>) -> Self {
        refusal.error
    }
}

impl Board<'_> {
    /// Applies edits, and rewrites each definition of a place whose units then do not go together.
    pub(super) fn edited_with_places(self, edits: Edits) -> Result<Lesson, Box<Refusal>> {
        let (mut source, mut rewritten) = (with_edits(&self.lesson.source, edits), 0);
        loop {
            let error = match self.lesson.edited(vec![(0..self.lesson.source.len(), source.clone())]) {
                Ok(lesson) => return Ok(lesson),
                Err(error) => error,
            };
            let at = source.floor_char_boundary(error.span.start);
            let start = source[..at].rfind('\n').map_or(0, |newline| newline + 1);
            let line = source[start..].lines().next().unwrap_or_default();
            let above = Lesson::parse(&self.lesson.id, &format!("{}```\n", &source[..start])).ok();
            let above = above.filter(|above| above.steps.len() > self.step && rewritten < MAX_REWRITTEN);
            match above.and_then(|above| Board { lesson: &above, ..self }.rewriting(line, start, self)) {
                Some(edit) => source = with_edits(&source, vec![edit]),
                None => return Err(Box::new(Refusal { error: error.into(), line: line.into() })),
            }
            rewritten += 1;
        }
    }

    /// The next edit that a `line` needs, where this board is all that comes before the line's `start`.
    ///
    /// `whole` is the board before any edit. Returns `None` if the line defines no place, or no edit would help it.
    fn rewriting(self, line: &str, start: usize, whole: Board<'_>) -> Option<(Span, String)> {
        let block = self.figure().parse(line);
        let (name, span) = block.statements.first().filter(|it| it.keyword.is_none())?.assignments(line).next()?;
        let written = &line[span.clone()];
        let formula =
            self.scale_names().fold(written.to_owned(), |it, (by, _)| it.replace(&format!("/{}", by.name), ""));
        let mut unitless = self.scope();
        self.scene().variables.iter().for_each(|variable| unitless.set_unit(&variable.name, Unit::PLAIN));
        let expr = TypedLine::read(&formula, &unitless).ok().filter(|line| line.expr.ty == Type::VECTOR)?.expr;
        if !name.ends_with("_tail") && !expr.names().iter().any(|name| self.is_a_place(name)) {
            return None;
        }
        let as_arrows = self.as_a_sum_of_arrows(&expr).filter(|_| !name.ends_with("_tail"));
        let is_an_arrow = whole.scene().variable(name).map_or(!is_point(name), |variable| !variable.point);
        let new = match as_arrows.filter(|_| is_an_arrow).map_or_else(|| self.in_squares(&formula), Ok) {
            Ok(new) => new,
            Err(unnamed) => return self.scale_name_addition(&unnamed, whole.scene().scales.of(&unnamed)),
        };
        (new != written).then(|| (start + span.start..start + span.end, new))
    }

    fn is_a_place(self, name: &str) -> bool {
        let is_a_point = self.scene().variable(name).is_some_and(|it| it.point && it.ty.is_vector());
        is_a_point || name.ends_with("_tail") || name.ends_with("_handle")
    }

    /// Divides each vector in a formula that has a unit by its scale. Fails with a unit whose scale has no name yet.
    fn in_squares(self, formula: &str) -> Result<String, Unit> {
        let (scope, mut edits) = (self.scope(), Edits::new());
        for span in parse_formula(formula, 0..formula.len(), &scope).name_spans(formula, &scope) {
            let word = &formula[span.clone()];
            if let Ok(TypedLine { expr, .. }) = TypedLine::read(word, &scope)
                && expr.unit.is_typed()
                && expr.ty.is_vector()
            {
                let square = self.formula_of_one_square(&expr).ok_or(expr.unit)?;
                let needs_brackets = formula[span.end..].starts_with(['.', '^']);
                edits.push((
                    span,
                    if needs_brackets { format!("({word}/{square})") } else { format!("{word}/{square}") },
                ));
            }
        }
        Ok(with_edits(formula, edits))
    }

    /// Writes the move between two places as the arrows that lead from one to the other, if some do.
    ///
    /// So an arrow that is drawn from the tail of `a` to the tip of `b` becomes `a + b`, which has their unit.
    fn as_a_sum_of_arrows(self, expr: &Expr) -> Option<String> {
        let mut terms = Vec::new();
        self.gather_terms(expr, true, &mut terms);
        if terms.iter().any(|(term, _)| term.names().iter().any(|name| self.is_a_place(name)) || term.is_literal()) {
            return None;
        }
        terms.sort_by_key(|(_, is_added)| !is_added);
        let signed = terms.iter().enumerate().map(|(index, (expr, is_added))| {
            let signs = if index == 0 { ["-", ""] } else { [" - ", " + "] };
            format!("{}{}", signs[usize::from(*is_added)], term(&expr.to_string()))
        });
        Some(signed.collect::<String>()).filter(|sum| !sum.is_empty())
    }

    /// Adds the terms of a sum, with each named place written out, and each with whether it is added. Opposites cancel.
    fn gather_terms(self, expr: &Expr, is_added: bool, terms: &mut Vec<(Expr, bool)>) {
        let place = expr.name().filter(|name| self.is_a_place(name)).and_then(|name| self.scene().variable(name));
        match (&expr.node, place.map(|variable| &variable.source)) {
            (_, Some(ValueSource::Formula(formula))) if terms.len() < MAX_REWRITTEN && !formula.is_literal() => {
                self.gather_terms(formula, is_added, terms);
            }
            (Node::Binary(op @ (Op::Add | Op::Subtract), sides), _) => {
                self.gather_terms(&sides[0], is_added, terms);
                self.gather_terms(&sides[1], is_added == (*op == Op::Add), terms);
            }
            (Node::Binary(Op::Divide, sides), _) if is_a_scale_name(&sides[1].to_string()) => {
                self.gather_terms(&sides[0], is_added, terms);
            }
            _ => {
                // Two tails that are written out are the same place if their numbers are.
                let expr = match place.map(|variable| &variable.source) {
                    Some(ValueSource::Formula(formula)) if formula.is_literal() => formula,
                    _ => expr,
                };
                let text = expr.to_string();
                match terms.iter().position(|(other, sign)| *sign != is_added && other.to_string() == text) {
                    Some(opposite) => _ = terms.remove(opposite),
                    None => terms.push((expr.clone(), is_added)),
                }
            }
        }
    }
}
