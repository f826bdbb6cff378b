//! What a picture means, in world units: marks, handles and charts. Nothing here knows a pixel.

mod background;
mod chart;
mod description;
mod handle;
mod key;
mod mark;
mod picture;
mod shape;
mod space;
mod track;
mod transition;
mod upcoming;

pub use background::Background;
pub use chart::{Chart, CursorInput, Curve};
pub use handle::{Constraint, DragRule, Grip, Handle, Snap, add_corner, round_to, turned};
pub use key::{AxisUnit, Key, KeyEntry, quantity_text};
pub use mark::{Dash, Mark, MarkId, Style, Weight};
pub use picture::Picture;
pub use shape::{Extent, FLAT_AXES, Framing, Layer, Shape};
pub use space::{Bounds3, Space, Viewpoint};
pub use track::Track;
pub use upcoming::Upcoming;

use crate::expr::Notation;
use crate::geometry::Vec2;
use crate::text::Text;

#[derive(Clone, Debug)]
pub struct Figure {
    /// What must be visible until the user pans or zooms.
    pub view: Bounds,
    pub y_down: bool,
    pub background: Background,
    /// The frame that an export is cut to.
    pub crop: Option<Bounds>,
    /// The box and the viewpoint of a figure in three dimensions, whose marks and handles have been projected.
    pub space: Option<Space>,
    /// How the numbers on the axes are written, and the language of the description.
    pub notation: Notation,
    /// Whether an answer is being asked for, so that a description must tell no more than the eye can read off the grid.
    pub withholds_answer: bool,
    pub key: Key,
    pub marks: Vec<Mark>,
    pub handles: Vec<Handle>,
    pub upcoming: Upcoming,
    pub charts: Vec<Chart>,
    /// Why some marks are missing.
    pub notes: Vec<Text>,
}

impl Figure {
    /// Adds marks that lie on the floor, if the figure is in space.
    pub fn add_flat_marks(&mut self, marks: impl IntoIterator<Item = Mark>) {
        let viewpoint = self.space.map(|space| space.viewpoint);
        self.marks.extend(marks.into_iter().map(|mark| Mark { shape: mark.shape.seen_from(viewpoint), ..mark }));
    }

    /// The box round the marks, and round those that a later click shows.
    pub fn extent(&self) -> Option<Bounds> {
        Bounds::round(self.marks.iter().chain(&self.upcoming.marks).flat_map(|mark| mark.shape.points()))
    }
}

/// An upright rectangle, which may be flat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: Vec2,
    pub max: Vec2,
}

impl Bounds {
    /// The rectangle with these opposite corners.
    pub fn new(a: Vec2, b: Vec2) -> Self {
        Self { min: Vec2::new(a.x.min(b.x), a.y.min(b.y)), max: Vec2::new(a.x.max(b.x), a.y.max(b.y)) }
    }

    /// The smallest rectangle that also holds `p`.
    pub fn with(self, p: Vec2) -> Self {
        Self { min: Self::new(self.min, p).min, max: Self::new(self.max, p).max }
    }

    /// The smallest rectangle that holds these points, if there are any.
    pub fn round(points: impl IntoIterator<Item = Vec2>) -> Option<Self> {
        points.into_iter().map(|point| Self::new(point, point)).reduce(Self::union)
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        self.with(other.min).with(other.max)
    }

    /// The rectangle with this much more on every side.
    pub fn inflated(self, margin: f64) -> Self {
        Self::new(self.min - Vec2::new(margin, margin), self.max + Vec2::new(margin, margin))
    }

    pub fn holds(self, other: Self) -> bool {
        self.contains(other.min) && self.contains(other.max)
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn centre(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// The point of the rectangle that is nearest to `p`.
    pub fn clamp(self, p: Vec2) -> Vec2 {
        Vec2::new(p.x.min(self.max.x).max(self.min.x), p.y.min(self.max.y).max(self.min.y))
    }

    pub fn contains(self, p: Vec2) -> bool {
        self.clamp(p) == p
    }
}
