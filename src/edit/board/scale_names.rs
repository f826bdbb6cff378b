//! Names such as `speed_scale`, by which a board's definitions use the scales that its figure is drawn to.

use super::quantity::formula_text;
use super::{Board, BoardError};
use crate::diagnostic::Span;
use crate::expr::Expr;
use crate::lesson::Lesson;
use crate::lesson::model::Variable;
use crate::syntax::{Role, Statement, Vocabulary};
use crate::units::{Kind, Unit};

/// The word that a scale's name starts with, for each kind. The last is for any other kind.
const KINDS: [(Kind, &str); 6] = [
    (Kind::LENGTH, "length"),
    (Kind::SPEED, "speed"),
    (Kind::ACCELERATION, "acceleration"),
    (Kind::FORCE, "force"),
    (Kind::MOMENTUM, "momentum"),
    (Kind::NONE, OTHER_KIND),
];
const OTHER_KIND: &str = "quantity";

pub(super) fn is_a_scale_name(name: &str) -> bool {
    let word = name.strip_suffix("_scale").map(|start| start.trim_end_matches(|c: char| c.is_ascii_digit()));
    KINDS.iter().any(|(_, own)| word == Some(own))
}

/// Whether a statement names one of the board's scales. It is then not listed among the entries.
pub(super) fn names_a_scale(statement: &Statement, source: &str) -> bool {
    statement.keyword.is_none()
        && statement.declared_name(source).is_some_and(is_a_scale_name)
        && statement.tokens.iter().any(|token| token.role == Role::Unit)
}

impl<'a> Board<'a> {
    /// Gives each scale's name the `amount` of its unit, and removes those that nothing uses.
    pub(super) fn with_scale_names(self, amount: impl Fn(&Unit) -> f64) -> Result<Lesson, BoardError> {
        let source = &self.lesson.source;
        let edit = |(Variable { name, unit, .. }, statement): (&Variable, &Statement)| {
            if source.matches(&**name).count() > 1 {
                let unit = self.scene().scales.of_kind(unit).map_or(unit, |scale| &scale.unit);
                return (statement.span.clone(), format!("{name} = {} {unit}", amount(unit)));
            }
            let line_end = usize::from(source[statement.span.end..].starts_with('\n'));
            (statement.span.start..statement.span.end + line_end, String::new())
        };
        self.edited(self.scale_names().map(edit).collect())
    }

    /// The edit that names a scale, after the settings at the top of the board.
    pub(super) fn scale_name_addition(self, unit: &Unit, amount: f64) -> Option<(Span, String)> {
        let word = KINDS.iter().find(|(kind, _)| *kind == unit.kind()).map_or(OTHER_KIND, |(_, word)| word);
        let numbers = [String::new()].into_iter().chain((2..).map(|number: u32| number.to_string()));
        let name = numbers.map(|number| format!("{word}{number}_scale")).find(|name| !self.scene().is_defined(name))?;
        let (block, source) = (self.lesson.blocks_of_figure(self.step).next()?, &self.lesson.source);
        let is_at_the_top = |it: &&Statement| it.is_a_setting() || it.is(&["new"]) || names_a_scale(it, source);
        Some(match block.statements.iter().take_while(is_at_the_top).last() {
            Some(last) => {
                let end = source[last.span.end..].find('\n').map_or(source.len(), |length| last.span.end + length);
                (end..end, format!("\n{name} = {amount} {unit}"))
            }
            None => (block.span.start..block.span.start, format!("{name} = {amount} {unit}\n\n")),
        })
    }

    /// A formula for what one square stands for when `expr` is drawn. Returns `None` until that scale has a name.
    pub(super) fn formula_of_one_square(self, expr: &Expr) -> Option<String> {
        let (scales, unit) = (&self.scene().scales, &expr.unit);
        // A name with a `scale` clause may differ from the rest of its kind.
        if expr.scale(scales) != scales.of(unit) {
            let square = Expr::number(expr.scale(scales)).followed_by(unit);
            return Some(format!("({})", formula_text(&square, &self.scope())));
        }
        self.scale_names().find(|(it, _)| it.unit.ratio_to(unit).is_some()).map(|(it, _)| it.name.to_string())
    }

    /// Each name of a scale, with its statement.
    pub(super) fn scale_names(self) -> impl Iterator<Item = (&'a Variable, &'a Statement)> {
        let source = &self.lesson.source;
        let own = self.lesson.statements_of_figure(self.step).filter(|statement| names_a_scale(statement, source));
        own.filter_map(move |statement| Some((self.scene().variable(statement.declared_name(source)?)?, statement)))
    }
}
