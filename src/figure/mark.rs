use super::Picture;
use crate::expr::Name;
use crate::geometry::{Vec2, Vec3};
use crate::text::{Ink, Text};

/// One thing drawn in a figure.
#[derive(Clone, Debug)]
pub struct Mark {
    pub id: MarkId,
    /// The name that its lesson calls it by, if it has one.
    pub name: Option<Name>,
    pub shape: Shape,
    /// The points in space that its ends or its corners stand for. A flat mark has none.
    pub in_space: Vec<Vec3>,
    pub ink: Ink,
    pub style: Style,
    pub label: Option<Text>,
    /// It first appears in this step.
    pub is_new: bool,
    /// It is 1, except while the mark fades in or out between two stages.
    pub presence: f64,
}

impl Mark {
    /// A plain mark that no statement has drawn.
    pub fn new(id: MarkId, shape: Shape, ink: Ink, label: Option<Text>) -> Self {
        Self {
            id,
            name: None,
            shape,
            in_space: Vec::new(),
            ink,
            style: Style::default(),
            label,
            is_new: false,
            presence: 1.0,
        }
    }
}

/// The unit vectors along x and y in a flat figure.
pub const FLAT_AXES: [Vec2; 2] = [Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0)];

/// Stays the same during a drag: the statement that made the mark, and which of its marks this is.
pub type MarkId = (usize, usize);

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Arrow {
        from: Vec2,
        to: Vec2,
    },
    Point(Vec2),
    /// A wall is hatched on its right, looking from `from` to `to`.
    Line {
        from: Vec2,
        to: Vec2,
        extent: Extent,
        wall: bool,
    },
    Circle {
        centre: Vec2,
        radius: f64,
    },
    /// It `bounces` if it is exact and has walls or other balls to hit.
    Ball {
        centre: Vec2,
        radius: f64,
        bounces: bool,
    },
    Polygon(Vec<Vec2>),
    /// A line through these points in turn.
    Path(Vec<Vec2>),
    /// What lies in an odd number of the rings, or with `winding`, what they wind round.
    Region {
        rings: Vec<Vec<Vec2>>,
        winding: bool,
    },
    /// Everything to the left, looking from `from` to `to`.
    HalfPlane {
        from: Vec2,
        to: Vec2,
    },
    /// An arc that starts at a heading and sweeps anticlockwise if positive, both in radians.
    Angle {
        at: Vec2,
        start: f64,
        sweep: f64,
        /// Where the headings of 0° and 90° point in the picture. They differ from [`FLAT_AXES`] in space.
        axes: [Vec2; 2],
    },
    /// A part of a circle. Its angles are as those of [`Self::Angle`].
    Arc {
        centre: Vec2,
        radius: f64,
        start: f64,
        sweep: f64,
    },
    /// A curly bracket on the left, looking from `from` to `to`.
    Brace {
        from: Vec2,
        to: Vec2,
    },
    /// The endless lines through `at` plus any whole number of `first` and of `second`.
    Grid {
        at: Vec2,
        first: Vec2,
        second: Vec2,
    },
    /// It fits in a square of this `size` round `at`.
    Picture {
        picture: Picture,
        at: Vec2,
        facing: Vec2,
        size: f64,
    },
    /// Only the label, centred here.
    Text(Vec2),
    /// Only the label, beside a polygon's corner.
    Corner {
        at: Vec2,
        outward: Vec2,
    },
}

impl Shape {
    /// Points whose box holds the shape. An endless one has only the points that define it.
    pub fn points(&self) -> Vec<Vec2> {
        match *self {
            Self::Arrow { from, to }
            | Self::Line { from, to, .. }
            | Self::HalfPlane { from, to }
            | Self::Brace { from, to } => vec![from, to],
            Self::Arc { centre, radius, start, sweep } => {
                (0..=16).map(|piece| centre + Vec2::polar(radius, start + sweep * f64::from(piece) / 16.0)).collect()
            }
            Self::Picture { at, size, .. } => vec![at - Vec2::new(size, size) / 2.0, at + Vec2::new(size, size) / 2.0],
            Self::Point(at)
            | Self::Text(at)
            | Self::Angle { at, .. }
            | Self::Corner { at, .. }
            | Self::Grid { at, .. } => vec![at],
            Self::Circle { centre, radius } | Self::Ball { centre, radius, .. } => {
                vec![centre - Vec2::new(radius, radius), centre + Vec2::new(radius, radius)]
            }
            Self::Polygon(ref points) | Self::Path(ref points) => points.clone(),
            Self::Region { ref rings, .. } => rings.concat(),
        }
    }

    pub fn noun(&self) -> &'static str {
        match self {
            Self::Arrow { .. } => "arrow",
            Self::Point(_) => "point",
            Self::Line { wall: true, .. } => "wall",
            Self::Line { .. } => "line",
            Self::Circle { .. } => "circle",
            Self::Ball { .. } => "ball",
            Self::Polygon(_) => "polygon",
            Self::Path(_) => "path",
            Self::Region { .. } | Self::HalfPlane { .. } => "region",
            Self::Angle { .. } => "angle",
            Self::Arc { .. } => "arc",
            Self::Brace { .. } => "brace",
            Self::Grid { .. } => "grid",
            Self::Picture { picture, .. } => picture.into(),
            Self::Text(_) | Self::Corner { .. } => "text",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Segment,
    Ray,
    Line,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub dash: Dash,
    pub weight: Weight,
    pub faint: bool,
    pub filled: bool,
    /// How many short strokes cross its middle, to show that it is equal to others with as many.
    pub ticks: u8,
    /// It has an arrowhead in its middle, or if it is an angle or an arc, at its end.
    pub arrowed: bool,
    /// Where its label has been put by hand, in points to the right of and below the mark's middle.
    pub pin: Option<[i16; 2]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dash {
    #[default]
    Solid,
    Dashed,
    Dotted,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Weight {
    Thin,
    #[default]
    Normal,
    Thick,
}

impl Weight {
    /// How many times its usual width a line is.
    pub fn factor(self) -> f64 {
        match self {
            Self::Thin => 0.55,
            Self::Normal => 1.0,
            Self::Thick => 1.6,
        }
    }
}
