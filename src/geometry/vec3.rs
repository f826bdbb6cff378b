use std::ops::{Add, Div, Mul, Neg, Sub};

use super::Vec2;

/// A vector in space, or the point that it reaches from the origin. The axes are right-handed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec3 {
    /// The first part across the floor.
    pub x: f64,
    /// The second part across the floor.
    pub y: f64,
    /// The part up from the floor.
    pub z: f64,
}

impl Vec3 {
    /// The vector with no length and no direction.
    pub const ZERO: Self = Self::new(0.0, 0.0, 0.0);

    /// The vector with these components.
    pub const fn new(x: f64, y: f64, z: f64) -> Self {
        Self { x, y, z }
    }

    /// √(x² + y² + z²), with no overflow or underflow on the way.
    pub fn length(self) -> f64 {
        self.x.hypot(self.y).hypot(self.z)
    }

    /// The vector of length 1 in the same direction.
    pub fn unit(self) -> Option<Self> {
        // Dividing by the largest component first keeps the length from overflowing.
        let shrunk = self / self.largest();
        shrunk.is_finite().then(|| shrunk / shrunk.length())
    }

    /// |a||b| cos θ: positive when the two point the same way.
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    /// The vector at right angles to both, by the right-hand rule, that is as long as their parallelogram's area.
    pub fn cross(self, other: Self) -> Self {
        Self::new(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )
    }

    /// The angle between two vectors, from 0 to π.
    pub fn angle(self, other: Self) -> Option<f64> {
        let (a, b) = (self.unit()?, other.unit()?);
        Some(a.cross(b).length().atan2(a.dot(b)))
    }

    /// The part of this vector that lies along `onto`, which may have any length but zero.
    pub fn project(self, onto: Self) -> Option<Self> {
        onto.unit().map(|n| n * self.dot(n))
    }

    /// Whether every component is finite.
    pub fn is_finite(self) -> bool {
        self.components().iter().all(|component| component.is_finite())
    }

    /// The point of the floor that is straight below or above this one.
    pub(crate) fn floor(self) -> Vec2 {
        Vec2::new(self.x, self.y)
    }

    pub(crate) fn components(self) -> [f64; 3] {
        [self.x, self.y, self.z]
    }

    /// The size of the largest component.
    pub(crate) fn largest(self) -> f64 {
        self.floor().largest().max(self.z.abs())
    }

    pub(crate) fn map(self, f: impl Fn(f64) -> f64) -> Self {
        Self::new(f(self.x), f(self.y), f(self.z))
    }

    /// The vector that `f` makes from each component and the matching one of `other`.
    pub(crate) fn zip(self, other: Self, mut f: impl FnMut(f64, f64) -> f64) -> Self {
        Self::new(f(self.x, other.x), f(self.y, other.y), f(self.z, other.z))
    }
}

/// A flat vector lies on the floor.
impl From<Vec2> for Vec3 {
    fn from(flat: Vec2) -> Self {
        Self::new(flat.x, flat.y, 0.0)
    }
}

impl Add for Vec3 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        self.zip(other, |a, b| a + b)
    }
}

impl Sub for Vec3 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Neg for Vec3 {
    type Output = Self;
    fn neg(self) -> Self {
        self.map(|c| -c)
    }
}

impl Mul<f64> for Vec3 {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        self.map(|c| c * factor)
    }
}

impl Div<f64> for Vec3 {
    type Output = Self;
    fn div(self, divisor: f64) -> Self {
        self.map(|c| c / divisor)
    }
}
