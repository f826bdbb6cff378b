//! The kinds of shape that a figure can hold, with the properties of each and how it is seen from a viewpoint.
//!
//! Every `match` here names all the kinds, so a new one does not compile until it has its place in each. A new kind is
//! drawn as a line unless `drawing` has a rule for it, and fades between stages unless `transition` has one.

use std::f64::consts::TAU;

use super::{Bounds, Picture, Viewpoint};
use crate::geometry::{Vec2, Vec3, Vector};

/// The unit vectors along x and y in a flat figure.
pub const FLAT_AXES: [Vec2; 2] = [Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0)];

/// A circle or an arc on a tilted floor is drawn as this many straight pieces.
const CURVE_PIECES: u32 = 64;

/// A shape whose points are of type `P`.
///
/// A statement is evaluated to a `Shape<Vector>`, whose points are flat or in space. [`Shape::seen_from`] then projects
/// that to the plain `Shape` of the picture.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape<P = Vec2> {
    Arrow {
        from: P,
        to: P,
    },
    Point(P),
    /// A wall is hatched on its right, looking from `from` to `to`.
    Line {
        from: P,
        to: P,
        extent: Extent,
        wall: bool,
    },
    /// A circle round a flat point, or a sphere round a 3D one.
    Circle {
        centre: P,
        radius: f64,
    },
    /// A ball `bounces` if its path is exact and it has walls or other balls to hit.
    Ball {
        centre: P,
        radius: f64,
        bounces: bool,
    },
    Polygon(Vec<P>),
    /// A line through these points in turn.
    Path(Vec<P>),
    /// What lies in an odd number of the rings, or with `winding`, what they wind round.
    Region {
        rings: Vec<Vec<P>>,
        winding: bool,
    },
    /// Everything to the left, looking from `from` to `to`.
    HalfPlane {
        from: P,
        to: P,
    },
    /// An arc that starts at a heading and sweeps anticlockwise if positive, both in radians.
    Angle {
        at: P,
        start: f64,
        sweep: f64,
        /// Where the headings of 0° and 90° point. In a flat figure these are [`FLAT_AXES`].
        axes: [P; 2],
    },
    /// A part of a circle that starts at a heading and sweeps anticlockwise if positive, both in radians.
    Arc {
        centre: P,
        radius: f64,
        start: f64,
        sweep: f64,
    },
    /// A curly bracket on the left, looking from `from` to `to`.
    Brace {
        from: P,
        to: P,
    },
    /// The endless lines through `at` plus any whole number of `first` and of `second`.
    Grid {
        at: P,
        first: P,
        second: P,
    },
    /// A picture that fits in a square of this `size` round `at`.
    Picture {
        picture: Picture,
        at: P,
        facing: P,
        size: f64,
    },
    /// Only the label, centred here.
    Text(P),
    /// Only the label, beside a polygon's corner.
    Corner {
        at: P,
        outward: P,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Segment,
    Ray,
    Line,
}

/// How the rest of the program treats one kind of shape.
pub struct ShapeProperties {
    /// The shape's name in a description, and in the groups of an exported file.
    pub noun: &'static str,
    pub layer: Layer,
    pub framing: Framing,
    /// Whether a figure's description names the shape even when it has no label.
    pub is_described: bool,
}

/// The order in which shapes are drawn, from the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Area,
    Angle,
    Line,
    Picture,
    /// Arrows and balls move down to here when they are faint.
    Faint,
    Ball,
    Arrow,
    Point,
}

/// When a lesson's own view must hold the whole of a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    /// A board grows to hold the shape, and a question's numbers are chosen to keep it in view.
    Always,
    /// A board grows to hold the shape.
    OnBoard,
    /// The shape may run out of the view.
    Optional,
    /// The shape has no end, so no view can hold it.
    Endless,
}

impl Shape {
    /// Points whose box holds the shape. An endless shape has only the points that define it.
    ///
    /// A shape that `drawing` has no rule for is drawn, and is picked, as the line through these points.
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

    /// The box round the shape's points.
    pub fn bounds(&self) -> Option<Bounds> {
        Bounds::round(self.points())
    }

    pub fn properties(&self) -> ShapeProperties {
        let named = |noun, layer, framing| ShapeProperties { noun, layer, framing, is_described: false };
        let described = |noun, layer, framing| ShapeProperties { noun, layer, framing, is_described: true };
        match *self {
            Self::Arrow { .. } => described("arrow", Layer::Arrow, Framing::Always),
            Self::Point(_) => named("point", Layer::Point, Framing::Always),
            Self::Line { extent, wall, .. } => {
                let framing = if extent == Extent::Segment { Framing::Optional } else { Framing::Endless };
                described(if wall { "wall" } else { "line" }, Layer::Line, framing)
            }
            Self::Circle { .. } => described("circle", Layer::Line, Framing::OnBoard),
            Self::Ball { .. } => described("ball", Layer::Ball, Framing::Optional),
            Self::Polygon(_) => described("polygon", Layer::Line, Framing::Always),
            Self::Path(_) => named("path", Layer::Line, Framing::Optional),
            Self::Region { .. } => named("region", Layer::Area, Framing::Optional),
            Self::HalfPlane { .. } => named("region", Layer::Area, Framing::Endless),
            Self::Angle { .. } => named("angle", Layer::Angle, Framing::Optional),
            Self::Arc { .. } => named("arc", Layer::Line, Framing::Optional),
            Self::Brace { .. } => named("brace", Layer::Line, Framing::Optional),
            Self::Grid { .. } => named("grid", Layer::Area, Framing::Optional),
            Self::Picture { picture, .. } => described(picture.into(), Layer::Picture, Framing::Optional),
            Self::Text(_) | Self::Corner { .. } => named("text", Layer::Line, Framing::Optional),
        }
    }

    pub fn noun(&self) -> &'static str {
        self.properties().noun
    }
}

impl Shape<Vector> {
    /// The ends or corners that get lines down to the floor, hide what is behind them, and are described in words.
    pub fn points_in_space(&self) -> Vec<Vec3> {
        let points = match self {
            Self::Arrow { from, to } | Self::Line { from, to, .. } => &[*from, *to],
            Self::Point(at) => std::slice::from_ref(at),
            Self::Polygon(corners) => corners,
            // A flat region may have holes, so only one in space counts as a face.
            Self::Region { rings, .. } => match rings.as_slice() {
                [corners] if corners.iter().all(|corner| !corner.is_flat()) => corners.as_slice(),
                _ => &[],
            },
            Self::Circle { .. }
            | Self::Ball { .. }
            | Self::Path(_)
            | Self::HalfPlane { .. }
            | Self::Angle { .. }
            | Self::Arc { .. }
            | Self::Brace { .. }
            | Self::Grid { .. }
            | Self::Picture { .. }
            | Self::Text(_)
            | Self::Corner { .. } => &[],
        };
        points.iter().map(|point| point.xyz()).collect()
    }
}

impl<P: Copy + Into<Vector>> Shape<P> {
    /// Projects the shape onto the picture. A flat point lies on the floor, and a flat figure has no viewpoint.
    pub fn seen_from(self, viewpoint: Option<Viewpoint>) -> Shape {
        let axes = viewpoint.map(Viewpoint::axes);
        let project = |point: Vector| match axes {
            Some([x, y, z]) => x * point.xyz().x + y * point.xyz().y + z * point.xyz().z,
            None => point.xy(),
        };
        let seen = |point: P| project(point.into());
        let all_seen = |points: Vec<P>| points.into_iter().map(seen).collect();
        let is_on_tilted_floor = |point: P| viewpoint.is_some() && point.into().is_flat();
        let curve = |centre: P, radius: f64, start: f64, sweep: f64| {
            let heading = |piece| start + sweep * f64::from(piece) / f64::from(CURVE_PIECES);
            (0..=CURVE_PIECES)
                .map(|piece| project(centre.into() + Vec2::polar(radius, heading(piece)).into()))
                .collect()
        };
        match self {
            Self::Arrow { from, to } => Shape::Arrow { from: seen(from), to: seen(to) },
            Self::Line { from, to, extent, wall } => Shape::Line { from: seen(from), to: seen(to), extent, wall },
            Self::Brace { from, to } => Shape::Brace { from: seen(from), to: seen(to) },
            // From below, left and right change places.
            Self::HalfPlane { from, to } if viewpoint.is_some_and(|viewpoint| viewpoint.tilt < 0.0) => {
                Shape::HalfPlane { from: seen(to), to: seen(from) }
            }
            Self::HalfPlane { from, to } => Shape::HalfPlane { from: seen(from), to: seen(to) },
            Self::Point(at) => Shape::Point(seen(at)),
            Self::Text(at) => Shape::Text(seen(at)),
            Self::Corner { at, outward } => Shape::Corner { at: seen(at), outward: seen(outward) },
            Self::Ball { centre, radius, bounces } => Shape::Ball { centre: seen(centre), radius, bounces },
            Self::Circle { centre, radius } if is_on_tilted_floor(centre) => {
                Shape::Polygon(curve(centre, radius, 0.0, TAU))
            }
            // A sphere is a circle from every viewpoint.
            Self::Circle { centre, radius } => Shape::Circle { centre: seen(centre), radius },
            Self::Arc { centre, radius, start, sweep } if is_on_tilted_floor(centre) => {
                Shape::Path(curve(centre, radius, start, sweep))
            }
            Self::Arc { centre, radius, start, sweep } => Shape::Arc { centre: seen(centre), radius, start, sweep },
            Self::Polygon(corners) => Shape::Polygon(all_seen(corners)),
            Self::Path(points) => Shape::Path(all_seen(points)),
            Self::Region { rings, winding } => {
                Shape::Region { rings: rings.into_iter().map(all_seen).collect(), winding }
            }
            Self::Angle { at, start, sweep, axes } => Shape::Angle { at: seen(at), start, sweep, axes: axes.map(seen) },
            Self::Grid { at, first, second } => Shape::Grid { at: seen(at), first: seen(first), second: seen(second) },
            Self::Picture { picture, at, facing, size } => {
                // A picture that faces the viewer, or has no direction to face, is drawn as from above or else facing right.
                let facing = seen(facing).unit().or(facing.into().xy().unit().filter(|_| at.into().is_flat()));
                Shape::Picture { picture, at: seen(at), facing: facing.unwrap_or(FLAT_AXES[0]), size }
            }
        }
    }
}
