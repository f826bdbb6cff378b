//! Growing a board's view, so that all that has been typed can be seen.

use super::{Board, BoardError};
use crate::diagnostic::Span;
use crate::expr::Notation;
use crate::figure::{Bounds, Figure, Framing, Handle, Mark, Shape};
use crate::geometry::Vec2;
use crate::lesson::mark_rule::ShapeRule;
use crate::lesson::{Inputs, Lesson};
use crate::syntax::Statement;

/// The comment on the `view` statement that the board keeps for itself.
const COMMENT: &str = "# The board has grown its view to show everything.";
/// A view must stay within a million, so a point that is further out than this is left outside.
const MAX_REACH: f64 = 5e5;

impl Board<'_> {
    /// Gives the board its scales, and the smallest view that holds both its own view and every end, corner and handle.
    pub fn fit_view(self) -> Result<Lesson, BoardError> {
        let scaled = self.with_scales_fitted()?;
        let plain = Board { lesson: scaled.as_ref().unwrap_or(self.lesson), ..self }.without_grown_view()?;
        let figure = plain.evaluate(self.step, &Inputs::default(), Notation::DEFAULT).figure;
        let shapes = figure.marks.iter().map(|mark| &mark.shape);
        let bounded = shapes.filter(|shape| matches!(shape.properties().framing, Framing::Always | Framing::OnBoard));
        let points = bounded.flat_map(Shape::points).chain(figure.handles.iter().map(Handle::position));
        let points = points.chain(self.points_of_flights(&figure));
        let needed = points.filter(|point| point.largest() <= MAX_REACH).fold(figure.view, Bounds::with);
        // A figure in space fits its own box.
        if needed == figure.view || figure.space.is_some() {
            return Ok(plain);
        }
        // The margin leaves room for labels.
        let margin = Vec2::new(1.0, 1.0) * (needed.size().largest() * 0.06);
        let min = (needed.min - margin).map(f64::floor);
        let max = (needed.max + margin).map(f64::ceil);
        let statement = format!("\nview ({}, {}) to ({}, {}) {COMMENT}\n", min.x, min.y, max.x, max.y);
        Board { lesson: &plain, ..self }.append(&statement)
    }

    /// Fits the view again if a drag has sent a body's flight or an arrow out of it. Returns `None` if none has left it.
    pub fn with_bodies_in_view(self) -> Option<Lesson> {
        let figure = self.bodies().first().map(|_| self.opening_figure())?;
        let arrows = figure.marks.iter().filter(|mark| matches!(mark.shape, Shape::Arrow { .. }));
        let is_dragged = |point: &Vec2| figure.handles.iter().any(|handle| handle.position() == *point);
        let ends = arrows.flat_map(|mark| mark.shape.points()).filter(|point| !is_dragged(point));
        let is_in_view = ends.chain(self.points_of_flights(&figure)).all(|point| figure.view.contains(point));
        if is_in_view { None } else { self.fit_view().ok() }
    }

    /// The points of each ball's path that has an end of its own. Any other path may go on for ever.
    fn points_of_flights(self, figure: &Figure) -> impl Iterator<Item = Vec2> {
        let has_an_end = move |mark: &&Mark| {
            let rule = self.scene().marks.get(mark.id.0);
            rule.is_some_and(|rule| matches!(rule.shape_rule, ShapeRule::Trail { seconds: Some(_), .. }))
        };
        figure.marks.iter().filter(has_an_end).flat_map(|mark| mark.shape.points())
    }

    pub(super) fn without_grown_view(self) -> Result<Lesson, BoardError> {
        self.without_own("view", COMMENT)
    }

    /// Removes the statements with this keyword that the board has written for itself, which have this comment.
    pub(super) fn without_own(self, keyword: &str, own_comment: &str) -> Result<Lesson, BoardError> {
        let comments = self.lesson.steps[self.step].blocks.iter().flat_map(|block| {
            let own = block.comments.iter().filter(|comment| self.lesson.text(comment).trim_end() == own_comment);
            own.filter_map(|comment| Some((block.statements.iter().rfind(|it| it.span.end <= comment.start)?, comment)))
        });
        let removal = |(statement, comment): (&Statement, &Span)| {
            let has_a_blank_line = self.lesson.source[..statement.span.start].ends_with("\n\n");
            let has_a_line_end = comment.end < self.lesson.source.len();
            let start = statement.span.start - usize::from(has_a_blank_line);
            (start..comment.end + usize::from(has_a_line_end), String::new())
        };
        self.edited(comments.filter(|(statement, _)| statement.is(&[keyword])).map(removal).collect())
    }
}
