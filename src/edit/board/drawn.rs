//! What is drawn on a board with the pointer, and moving an arrow by its shaft.

use super::snap_points::{MarkFormulas, ORIGIN, displacement};
use super::{Board, BoardError, POINT_NAMES, SelectedMark, SnapPoint, Tool, VECTOR_NAMES, entry};
use crate::edit::written;
use crate::expr::without_rounding_error;
use crate::figure::Figure;
use crate::geometry::Vec2;
use crate::lesson::Lesson;

/// Points that are drawn take these names, in turn.
const LETTERS: &str = "ABCDEFGHKLPQRSTUVW";

/// Where the pointer has put one end of something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Endpoint {
    Free(Vec2),
    On(SnapPoint),
}

impl Endpoint {
    pub fn at(self) -> Vec2 {
        match self {
            Self::Free(at) | Self::On(SnapPoint { at, .. }) => at,
        }
    }

    fn statement(self) -> Option<usize> {
        if let Self::On(snap_point) = self { Some(snap_point.statement) } else { None }
    }
}

pub(super) fn line_entry(tool: Tool, from: &str, to: &str) -> String {
    let (word, joining) = if tool == Tool::Line { ("line", "through") } else { ("segment", "to") };
    let name = if from.len() + to.len() <= 4 { format!("{word} {from}{to}") } else { word.into() };
    entry(&name, &format!("{word} {from} {joining} {to}"))
}

impl Board<'_> {
    /// Adds what a tool has drawn through these spots. Whatever starts or ends on a snap point of the `figure` stays attached.
    pub fn draw(self, tool: Tool, spots: &[Endpoint], figure: &Figure) -> Result<Lesson, BoardError> {
        let named = self.with_named_tails(spots.iter().filter_map(|spot| spot.statement()), figure)?;
        let board = Board { lesson: &named, ..self };
        if let (Tool::Vector, &[tail, tip]) = (tool, spots) {
            return board.append(&board.arrow_entry(tail, tip, figure));
        }
        // Each free spot becomes a handle, which has a name but no mark.
        let mut letters = board.point_names();
        let mut entries = String::new();
        let mut places = Vec::new();
        for &spot in spots {
            let is_origin = spot.at() == Vec2::ZERO && board.scene().variable("O").is_none();
            places.push(board.formula_of(spot, figure).unwrap_or_else(|| {
                let name = if is_origin { "O".into() } else { letters.next().unwrap_or_default() };
                entries += &entry(&format!("point {name}"), &format!("drag {name} = {}", written(spot.at())));
                name
            }));
        }
        entries += &match (tool, places.as_slice()) {
            (Tool::Point, [name]) if !entries.is_empty() => format!("point {name}\n"),
            (Tool::Point, [name]) if board.scene().variable(name).is_some_and(|variable| variable.point) => {
                entry(&format!("letter {name}"), &format!("point {name}"))
            }
            (Tool::Point, [place]) => {
                let name = letters.next().unwrap_or_default();
                entry(&format!("point {name}"), &format!("{name} = {place}\npoint {name}"))
            }
            (Tool::Segment | Tool::Line, [from, to]) => line_entry(tool, from, to),
            _ => polygon_entry(&places),
        };
        board.append(&entries)
    }

    /// A polygon whose corners are lettered by their order has A, B and C already.
    pub(super) fn point_names(self) -> impl Iterator<Item = String> {
        self.unused(if self.lettered_polygon().is_some() { POINT_NAMES } else { LETTERS })
    }

    fn formula_of(self, spot: Endpoint, figure: &Figure) -> Option<String> {
        let Endpoint::On(SnapPoint { statement, index, .. }) = spot else { return None };
        self.formulas_of(SelectedMark { statement, edge: None }, figure)?.points().into_iter().nth(index)
    }

    fn arrow_entry(self, tail: Endpoint, tip: Endpoint, figure: &Figure) -> String {
        let (name, colour) = (self.unused(VECTOR_NAMES).next().unwrap_or_default(), self.colour(0));
        let vector = written((tip.at() - tail.at()).map(|part| without_rounding_error(part, 100.0)));
        let title = format!("vector {name}");
        match (self.formula_of(tail, figure), self.formula_of(tip, figure)) {
            (Some(from), Some(to)) => match displacement(&from, &to) {
                letters if letters == format!("{from}{to}") => {
                    entry(&format!("vector {letters}"), &format!("arrow {letters} colour {colour}"))
                }
                formula => entry(&title, &format!("{name} = {formula} colour {colour}\narrow {name} from {from}")),
            },
            (None, Some(to)) if tail.at() == Vec2::ZERO => {
                entry(&title, &format!("{name} = {to} colour {colour}\narrow {name}"))
            }
            (None, Some(to)) => entry(&title, &format!("drag {name} = {vector} colour {colour}\narrow {name} to {to}")),
            (from, None) => {
                let from = from.unwrap_or_else(|| written(tail.at()));
                let start = if from == ORIGIN { String::new() } else { format!(" from {from}") };
                entry(&title, &format!("drag {name} = {vector} colour {colour}\narrow {name}{start}"))
            }
        }
    }

    /// Whether a statement draws an arrow that can be moved by its shaft.
    pub fn is_movable(self, statement: usize, figure: &Figure) -> bool {
        let is_arrow = matches!(
            self.formulas_of(SelectedMark { statement, edge: None }, figure),
            Some(MarkFormulas::Arrow { .. })
        );
        is_arrow && figure.space.is_none() && self.entry_of(statement).is_some()
    }

    /// Puts an arrow's tail on a spot. It is not attached to a snap point that follows the arrow itself.
    pub fn move_arrow(self, statement: usize, tail: Endpoint, figure: &Figure) -> Result<Lesson, BoardError> {
        let own = self.with_named_tail(statement, figure, true)?;
        let named = Board { lesson: &own, ..self }.with_named_tails(tail.statement(), figure)?;
        let board = Board { lesson: &named, ..self };
        let name = Self::tail_name(&board.scene().marks[statement]).ok_or(BoardError::InUse)?;
        let definition = &named.declaration(self.step, name).ok_or(BoardError::InUse)?.span;
        let edit = |place: &str| vec![(definition.clone(), format!("{name} = {place}"))];
        let attached = board.formula_of(tail, figure).and_then(|place| board.edited_in_order(edit(&place)).ok());
        attached.map_or_else(|| board.edited(edit(&written(tail.at()))), Ok)
    }
}

pub(super) fn polygon_entry(corners: &[String]) -> String {
    let letters = corners.concat();
    let name = if letters.len() <= 2 * corners.len() { format!("polygon {letters}") } else { "polygon".into() };
    entry(&name, &format!("polygon [{}] filled", corners.join(", ")))
}
