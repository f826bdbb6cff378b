//! What can be made from the marks that are selected on a board.

mod bodies;
mod from_places;
mod from_vectors;

use super::snap_points::{MarkFormulas, displacement};
use super::{Board, BoardError, SelectedMark, VECTOR_NAMES};
use crate::figure::{Figure, Picture};
use crate::geometry::Vec2;
use crate::lesson::Lesson;
use crate::locale::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Construction {
    Sum,
    Difference,
    Components,
    Projection,
    Reflection,
    Normal,
    /// An arrow that stays along a line.
    Parallel,
    Midpoint,
    Crossing,
    Angle,
    SlidingPoint,
    /// A box that rests on a line, and slides along it.
    Block,
    Wall,
    Ball,
    /// A flight under gravity, from a point or with an arrow's velocity.
    Projectile,
    Vector,
    Segment,
    Polygon,
    /// A dot and a letter on each end or corner.
    Letters,
    Picture(Picture),
}

impl Construction {
    /// Every construction, in the order of their buttons. One picture stands for all.
    #[rustfmt::skip]
    const ALL: [Self; 20] = [
        Self::Sum, Self::Difference, Self::Vector, Self::Segment, Self::Polygon, Self::Components, Self::Block,
        Self::Projectile, Self::Projection, Self::Reflection, Self::Normal, Self::Parallel, Self::Midpoint, Self::Crossing,
        Self::Angle, Self::SlidingPoint, Self::Wall, Self::Ball, Self::Letters, Self::Picture(Picture::Crate),
    ];

    /// What its button says.
    pub fn name(self) -> Message {
        match self {
            Self::Sum => Message::MakeSum,
            Self::Difference => Message::MakeDifference,
            Self::Components => Message::MakeComponents,
            Self::Projection => Message::MakeProjection,
            Self::Reflection => Message::MakeReflection,
            Self::Normal => Message::MakeNormal,
            Self::Parallel => Message::MakeParallel,
            Self::Midpoint => Message::MakeMidpoint,
            Self::Crossing => Message::MakeCrossing,
            Self::Angle => Message::MakeAngle,
            Self::SlidingPoint => Message::MakeSlidingPoint,
            Self::Block => Message::MakeBlock,
            Self::Wall => Message::MakeWall,
            Self::Ball => Message::MakeBall,
            Self::Vector => Message::MakeVector,
            Self::Segment => Message::MakeSegment,
            Self::Polygon => Message::MakePolygon,
            Self::Letters => Message::MakeLetters,
            Self::Picture(_) => Message::MakePicture,
            Self::Projectile => Message::MakeProjectile,
        }
    }
}

/// A place, as a formula and as it is now.
#[derive(Clone)]
struct Place {
    formula: String,
    now: Vec2,
}

/// An arrow, a segment, a line or a polygon's edge.
#[derive(Clone)]
struct StraightMark {
    from: Place,
    to: Place,
    /// The formula of the move from one end to the other.
    vector: String,
    is_arrow: bool,
    has_ends: bool,
    statement: usize,
}

impl StraightMark {
    fn now(&self) -> Vec2 {
        self.to.now - self.from.now
    }
}

/// The selected marks by kind, each in the order that they were clicked in.
#[derive(Default)]
struct Selection {
    points: Vec<Place>,
    straights: Vec<StraightMark>,
    /// The corners of a polygon that was clicked, on an edge or inside.
    corners: Vec<String>,
    count: usize,
}

/// Writes the entries for what is made.
struct EntryWriter<'a> {
    board: Board<'a>,
    selection: Selection,
}

impl<'a> Board<'a> {
    /// What can be made from these marks of the board's `figure`.
    pub fn constructions(self, picks: &[SelectedMark], figure: &Figure) -> Vec<Construction> {
        let Some(maker) = self.maker(picks, figure) else { return Vec::new() };
        Construction::ALL.into_iter().filter(|&offer| maker.entries(offer).is_some()).collect()
    }

    /// Adds a construction to the board. The board stays as it was if the selection does not allow that one.
    pub fn make(self, offer: Construction, picks: &[SelectedMark], figure: &Figure) -> Result<Lesson, BoardError> {
        let mut named = self.with_named_tails(picks.iter().map(|pick| pick.statement), figure)?;
        if let (Construction::Projectile, [pick]) = (offer, picks)
            && matches!(self.formulas_of(*pick, figure), Some(MarkFormulas::Arrow { .. }))
        {
            named = Board { lesson: &named, ..self }.with_launch_arrow(pick.statement)?;
        }
        let board = Board { lesson: &named, ..self };
        let Some(entries) = board.maker(picks, figure).and_then(|maker| maker.entries(offer)) else {
            return self.edited(Vec::new());
        };
        let made = board.append(&entries)?;
        let board = Board { lesson: &made, ..self };
        match (offer, board.bodies().last()) {
            (Construction::Wall | Construction::Ball, _) => board.with_balls_among_walls(),
            (Construction::Projectile, Some(projectile)) => board.with_scale_for(projectile),
            _ => Ok(made),
        }
    }

    fn maker(self, picks: &[SelectedMark], figure: &Figure) -> Option<EntryWriter<'a>> {
        let mut selection = Selection { count: picks.len(), ..Selection::default() };
        for &pick in picks {
            let mark = figure.marks.iter().find(|mark| mark.id == (pick.statement, 0) && figure.space.is_none())?;
            let mark_formulas = self.formulas_of(pick, figure)?;
            let points = mark.shape.points();
            let now = points.iter().cycle().skip(pick.edge.unwrap_or(0));
            let places: Vec<Place> =
                mark_formulas.points().into_iter().zip(now).map(|(formula, &now)| Place { formula, now }).collect();
            if let Some(MarkFormulas::Polygon(corners)) = self.formulas_of(SelectedMark { edge: None, ..pick }, figure)
            {
                selection.corners = corners;
            }
            let (vector, is_arrow, has_ends) = match mark_formulas {
                MarkFormulas::Arrow { vector, .. } => (vector, true, true),
                MarkFormulas::Line { from, to, has_ends } => (displacement(&from, &to), false, has_ends),
                MarkFormulas::Point(_) => {
                    selection.points.extend(places);
                    continue;
                }
                MarkFormulas::Polygon(_) => continue,
            };
            let [from, to] = <[Place; 2]>::try_from(places).ok().filter(|[from, to]| from.now != to.now)?;
            selection.straights.push(StraightMark { from, to, vector, is_arrow, has_ends, statement: pick.statement });
        }
        Some(EntryWriter { board: self, selection })
    }
}

impl EntryWriter<'_> {
    /// Writes a construction's entries, or returns `None` if it cannot be made from the selection.
    fn entries(&self, offer: Construction) -> Option<String> {
        let Selection { points, straights, count, .. } = &self.selection;
        if offer == Construction::Letters {
            return self.letters().filter(|_| *count == 1);
        } else if points.len() + straights.len() < *count {
            return None;
        }
        let ends = straights.iter().flat_map(|straight| [&straight.from, &straight.to]);
        let is_scaled = ends.chain(points).any(|place| self.board.is_scaled(&place.formula));
        let of_vectors = match (points.as_slice(), straights.as_slice()) {
            ([], [arrow]) if offer == Construction::Projectile && arrow.is_arrow => self.projectile_with(arrow),
            ([], [first]) => self.of_one_vector(offer, first),
            ([], [first, second]) => self.of_two_vectors(offer, first, second),
            _ => None,
        };
        of_vectors.or_else(|| match (points.as_slice(), straights.as_slice()) {
            _ if is_scaled => None,
            ([], [line]) => self.on_a_line(offer, line),
            ([], [first, second]) => self.crossing(first, second).filter(|_| offer == Construction::Crossing),
            ([point], [line]) => self.of_a_point_and_a_line(offer, point, line),
            (points, []) => self.of_points(offer, points),
            _ => None,
        })
    }

    fn vector_name(&self, skip: usize) -> String {
        self.board.unused(VECTOR_NAMES).nth(skip).unwrap_or_default()
    }
}
