//! The vector of the expression language, which has two components or three.

use std::ops::{Add, Div, Mul, Neg, Sub};

use super::{Vec2, Vec3};

/// How many components a vector has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Dimension {
    Two = 2,
    Three = 3,
}

impl Dimension {
    /// The number of components.
    pub fn count(self) -> usize {
        self as usize
    }
}

/// A vector in the plane or in space.
///
/// A flat vector lies on the floor, where z is 0. Arithmetic on a flat vector and a 3D one gives a 3D one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vector {
    xyz: Vec3,
    dimension: Dimension,
}

impl Vector {
    /// The flat zero vector.
    pub const ZERO: Self = Self { xyz: Vec3::ZERO, dimension: Dimension::Two };

    /// Makes a vector from its components. Returns `None` unless there are two or three.
    pub fn from_components(components: &[f64]) -> Option<Self> {
        match *components {
            [x, y] => Some(Vec2::new(x, y).into()),
            [x, y, z] => Some(Vec3::new(x, y, z).into()),
            _ => None,
        }
    }

    pub fn dimension(self) -> Dimension {
        self.dimension
    }

    pub fn is_flat(self) -> bool {
        self.dimension == Dimension::Two
    }

    /// The vector's two or three components, from x on.
    pub fn components(self) -> impl Iterator<Item = f64> {
        self.xyz.components().into_iter().take(self.dimension.count())
    }

    /// The x and y components, which are the whole of a flat vector.
    pub fn xy(self) -> Vec2 {
        self.xyz.floor()
    }

    /// The vector in space. A flat vector's z is 0.
    pub fn xyz(self) -> Vec3 {
        self.xyz
    }

    /// The component along an axis, where x is 0, y is 1 and z is 2.
    pub fn component(self, axis: usize) -> f64 {
        self.xyz.components()[axis]
    }

    /// The axis with the largest component. A tie goes to the later axis, so the zero vector's is z.
    pub fn main_axis(self) -> usize {
        (0..3).max_by(|&a, &b| self.component(a).abs().total_cmp(&self.component(b).abs())).unwrap_or(2)
    }

    /// The other two components, as they are seen from the positive end of an axis. Along z they are x and y.
    pub fn seen_along(self, axis: usize) -> Vec2 {
        Vec2::new(self.component((axis + 1) % 3), self.component((axis + 2) % 3))
    }

    pub fn length(self) -> f64 {
        self.xyz.length()
    }

    /// The size of the largest component.
    pub fn largest(self) -> f64 {
        self.xyz.largest()
    }

    pub fn is_zero(self) -> bool {
        self.xyz == Vec3::ZERO
    }

    pub fn is_finite(self) -> bool {
        self.xyz.is_finite()
    }

    /// The vector of length 1 in the same direction, or `None` for the zero vector.
    pub fn unit(self) -> Option<Self> {
        // The public types round differently in the last digit, and a lesson's values agree with each.
        match self.dimension {
            Dimension::Two => self.xy().unit().map(Self::from),
            Dimension::Three => self.xyz.unit().map(Self::from),
        }
    }

    pub fn dot(self, other: Self) -> f64 {
        self.xyz.dot(other.xyz)
    }

    /// The cross product. That of two flat vectors is along the z axis.
    pub fn cross(self, other: Self) -> Self {
        self.xyz.cross(other.xyz).into()
    }

    /// The angle between two vectors in radians, from 0 to π, or `None` if either is zero.
    pub fn angle(self, other: Self) -> Option<f64> {
        let (a, b) = (self.unit()?, other.unit()?);
        // Unlike acos, atan2 keeps its digits near 0 and π.
        Some(a.cross(b).length().atan2(a.dot(b)))
    }

    /// The part of this vector that lies along `onto`, or `None` if `onto` is zero.
    pub fn project(self, onto: Self) -> Option<Self> {
        onto.unit().map(|direction| direction * self.dot(direction))
    }

    /// The point `distance` from here on the way to `target`, and never past it.
    pub fn toward(self, target: Self, distance: f64) -> Self {
        let way = target - self;
        match way.unit() {
            Some(direction) if distance < way.length() => self + direction * distance,
            _ => target,
        }
    }

    /// The point between `start` and `end` that is nearest to this one.
    pub fn closest_between(self, start: Self, end: Self) -> Self {
        // Measuring from the nearer end keeps the digits that a far end would swamp.
        let (near, far) = if (self - end).length() < (self - start).length() { (end, start) } else { (start, end) };
        let along = (far - near).unit().map_or(0.0, |direction| direction.dot(self - near));
        near.toward(far, along.max(0.0))
    }

    /// Changes each component, in order from x.
    pub fn map(self, mut change: impl FnMut(f64) -> f64) -> Self {
        self.zip(self, |component, _| change(component))
    }

    /// Combines each component with the matching one of `other`, in order from x.
    pub fn zip(self, other: Self, mut combine: impl FnMut(f64, f64) -> f64) -> Self {
        let dimension = self.dimension.max(other.dimension);
        let (a, b) = (self.xyz, other.xyz);
        let (x, y) = (combine(a.x, b.x), combine(a.y, b.y));
        let z = if dimension == Dimension::Three { combine(a.z, b.z) } else { 0.0 };
        Self { xyz: Vec3::new(x, y, z), dimension }
    }
}

impl From<Vec2> for Vector {
    fn from(flat: Vec2) -> Self {
        Self { xyz: flat.into(), dimension: Dimension::Two }
    }
}

impl From<Vec3> for Vector {
    fn from(xyz: Vec3) -> Self {
        Self { xyz, dimension: Dimension::Three }
    }
}

impl Add for Vector {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        self.zip(other, |a, b| a + b)
    }
}

impl Sub for Vector {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a - b)
    }
}

impl Neg for Vector {
    type Output = Self;
    fn neg(self) -> Self {
        self.map(|component| -component)
    }
}

impl Mul<f64> for Vector {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        self.map(|component| component * factor)
    }
}

impl Div<f64> for Vector {
    type Output = Self;
    fn div(self, divisor: f64) -> Self {
        self.map(|component| component / divisor)
    }
}
