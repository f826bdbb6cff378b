//! Changes to the arguments of a ball's `ball(…)`.

use super::{Body, BodyKind};
use crate::diagnostic::Span;
use crate::edit::board::{Board, BoardError};
use crate::expr::{Expr, Node};
use crate::lesson::Lesson;
use crate::lesson::mark_rule::{LineRule, ShapeRule};

impl<'a> Board<'a> {
    /// Makes each ball that the board's tools made bounce off all of the board's walls.
    pub(in crate::edit::board) fn with_balls_among_walls(self) -> Result<Lesson, BoardError> {
        let walls =
            self.scene().marks.iter().filter(|rule| rule.each.is_none()).filter_map(|rule| match &rule.shape_rule {
                ShapeRule::Line { line_rule: LineRule::Between(from, to), wall: true, .. } => {
                    Some(format!("segment({from}, {to})"))
                }
                _ => None,
            });
        let walls = walls.collect::<Vec<_>>().join(", ");
        let balls = self.bodies().into_iter().filter(|it| it.kind == BodyKind::Ball && it.name.starts_with("ball"));
        let edits = balls.filter_map(|ball| self.edit_to_argument(&ball, "walls", Some(&format!("[{walls}]"))));
        self.edited_in_order(edits.filter(|_| !walls.is_empty()).collect())
    }

    pub(super) fn with_gravity(self, ball: &Body) -> Result<Lesson, BoardError> {
        let (g, gravity_entry) = self.gravity();
        // With the new entry above the ball's, no mark changes its number.
        let own_entry = self.entry_declaring(&ball.name).and_then(|index| self.entries().into_iter().nth(index));
        let start = own_entry.ok_or(BoardError::InUse)?.span.start;
        let above = if gravity_entry.is_empty() { gravity_entry } else { format!("{}\n", gravity_entry.trim_start()) };
        let lesson = self.edited(vec![(start..start, above)])?;
        Board { lesson: &lesson, ..self }.with_argument(ball, "gravity", Some(&format!("{g} * (0, -1)")))
    }

    pub(super) fn argument(self, ball: &Body, parameter: &str) -> Option<&'a Expr> {
        let Node::Call(function, arguments) = &self.formula(&ball.name)?.node else { return None };
        function.params.iter().zip(arguments).find(|(param, _)| param.0 == parameter)?.1.as_ref()
    }

    /// Gives a ball's parameter this formula, or with none, its default.
    pub(super) fn with_argument(
        self,
        ball: &Body,
        parameter: &str,
        formula: Option<&str>,
    ) -> Result<Lesson, BoardError> {
        self.edited_in_order(Vec::from_iter(self.edit_to_argument(ball, parameter, formula)))
    }

    /// Returns the edit that writes a ball's arguments again. The others stay as they were typed.
    fn edit_to_argument(self, ball: &Body, parameter: &str, formula: Option<&str>) -> Option<(Span, String)> {
        let (mut depth, mut separators) = (0, Vec::new());
        for token in &self.lesson.declaration(self.step, &ball.name)?.tokens {
            let (opens, closes) = (token.is("(") || token.is("["), token.is(")") || token.is("]"));
            depth += i32::from(opens);
            if depth == 1 && (opens || closes || token.is(",")) {
                separators.push(&token.span);
            }
            depth -= i32::from(closes);
            if closes && depth == 0 {
                break;
            }
        }
        let written =
            separators.windows(2).map(|ends| self.lesson.source[ends[0].end..ends[1].start].trim().to_owned());
        let others = written.filter(|text| text.split_once(':').is_none_or(|(name, _)| name.trim() != parameter));
        let arguments: Vec<String> = others.chain(formula.map(|formula| format!("{parameter}: {formula}"))).collect();
        Some((separators.first()?.end..separators.last()?.start, arguments.join(", ")))
    }
}
