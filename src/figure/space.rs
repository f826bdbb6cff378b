//! A figure in three dimensions: where it is seen from, and how its points land on the flat picture.

use std::fmt;
use std::str::FromStr;

use super::Bounds;
use crate::geometry::{Vec2, Vec3};

/// Where a figure in space is seen from. Both angles are in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    /// How far the viewer has walked anticlockwise round the z axis, from where x points to the right.
    pub turn: f64,
    /// How high the viewer is above the floor, from −90 to 90.
    pub tilt: f64,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "a viewpoint is `top`, `front`, `side`, or a turn and a tilt in degrees such as `115,25`, with a tilt from -90 to 90"
)]
pub struct NotAViewpoint;

impl Viewpoint {
    /// The viewpoint that books draw from: x comes out to the left, y goes to the right, and z goes up.
    pub const USUAL: Self = Self { turn: 115.0, tilt: 25.0 };
    /// The viewpoint from which a flat figure is seen.
    pub const TOP: Self = Self { turn: 0.0, tilt: 90.0 };
    pub const FRONT: Self = Self { turn: 0.0, tilt: 0.0 };
    pub const SIDE: Self = Self { turn: 90.0, tilt: 0.0 };

    pub fn new(turn: f64, tilt: f64) -> Result<Self, NotAViewpoint> {
        let is_allowed = turn.is_finite() && (-90.0..=90.0).contains(&tilt);
        is_allowed.then(|| Self { turn: turn.rem_euclid(360.0), tilt }).ok_or(NotAViewpoint)
    }

    pub fn turned_by(self, turn: f64, tilt: f64) -> Self {
        Self::new(self.turn + turn, (self.tilt + tilt).clamp(-90.0, 90.0)).unwrap_or(self)
    }

    /// The viewpoint at this share of the short way to another.
    pub fn towards(self, other: Self, share: f64) -> Self {
        let turn = (other.turn - self.turn + 180.0).rem_euclid(360.0) - 180.0;
        self.turned_by(turn * share, (other.tilt - self.tilt) * share)
    }

    /// The unit vectors that point to the picture's right, and up it.
    fn picture_axes(self) -> [Vec3; 2] {
        let [turn, tilt] = [self.turn, self.tilt].map(|degrees| super::turned(1.0, degrees));
        [turn.into(), Vec3::new(-turn.y * tilt.y, turn.x * tilt.y, tilt.x)]
    }

    /// Where a point is in the picture. There is no perspective, so parallel lines stay parallel.
    pub fn project(self, point: Vec3) -> Vec2 {
        let [right, up] = self.picture_axes();
        Vec2::new(right.dot(point), up.dot(point))
    }

    /// The unit vector that points out of the picture, at the viewer.
    pub fn towards_viewer(self) -> Vec3 {
        let [right, up] = self.picture_axes();
        right.cross(up)
    }

    /// The unit vectors along x, y and z, as they are in the picture.
    pub fn axes(self) -> [Vec2; 3] {
        let [right, up] = self.picture_axes().map(Vec3::components);
        [0, 1, 2].map(|axis| Vec2::new(right[axis], up[axis]))
    }
}

impl fmt::Display for Viewpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.turn, self.tilt)
    }
}

impl FromStr for Viewpoint {
    type Err = NotAViewpoint;

    fn from_str(text: &str) -> Result<Self, NotAViewpoint> {
        let degrees = |text: &str| text.trim().trim_end_matches('°').parse().map_err(|_| NotAViewpoint);
        match text.trim().to_lowercase().as_str() {
            "top" => Ok(Self::TOP),
            "front" => Ok(Self::FRONT),
            "side" => Ok(Self::SIDE),
            angles => {
                let (turn, tilt) = angles.split_once(',').ok_or(NotAViewpoint)?;
                Self::new(degrees(turn)?, degrees(tilt)?)
            }
        }
    }
}

/// A box in space whose edges are along the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds3 {
    pub min: Vec3,
    pub max: Vec3,
}

impl Bounds3 {
    /// The box with these opposite corners.
    pub fn new(a: Vec3, b: Vec3) -> Self {
        Self { min: a.zip(b, f64::min), max: a.zip(b, f64::max) }
    }

    /// The smallest box that also holds a point.
    pub fn with(self, point: Vec3) -> Self {
        Self { min: self.min.zip(point, f64::min), max: self.max.zip(point, f64::max) }
    }

    pub fn size(self) -> Vec3 {
        self.max - self.min
    }

    /// The point of the box that is nearest to this one.
    pub fn clamp(self, point: Vec3) -> Vec3 {
        point.zip(self.max, f64::min).zip(self.min, f64::max)
    }
}

/// The part of space that a figure's floor and axes cover, and where it is seen from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    /// The box, which always holds the origin.
    pub bounds: Bounds3,
    pub viewpoint: Viewpoint,
}

impl Space {
    /// The flat view from a `chosen` viewpoint. The size suits the space's own viewpoint, so turning never zooms.
    pub fn view(self, chosen: Viewpoint) -> Bounds {
        let own = self.outline(self.viewpoint).size();
        let size = self.bounds.size();
        // From the top the whole floor is seen, and from the side the whole height.
        let needed = Vec2::new(own.x.max(size.x).max(size.y), own.y.max(size.y).max(size.z));
        // The margin is for the names of the axes.
        let half = needed / 2.0 + Vec2::new(0.04, 0.04) * needed.largest();
        let centre = self.outline(chosen).centre();
        Bounds::new(centre - half, centre + half)
    }

    /// The rectangle round the floor and the z axis.
    fn outline(self, viewpoint: Viewpoint) -> Bounds {
        let Bounds3 { min, max } = self.bounds;
        let corners =
            [(min.x, min.y), (min.x, max.y), (max.x, min.y), (max.x, max.y)].map(|(x, y)| Vec3::new(x, y, 0.0));
        let [bottom, top] = [min.z, max.z].map(|z| viewpoint.project(Vec3::new(0.0, 0.0, z)));
        corners.into_iter().map(|corner| viewpoint.project(corner)).fold(Bounds::new(bottom, top), Bounds::with)
    }
}
