use std::ops::{Add, Div, Mul, Neg, Sub};

/// A vector in the plane, or the point that it reaches from the origin.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec2 {
    /// The part across, to the right.
    pub x: f64,
    /// The part up.
    pub y: f64,
}

impl Vec2 {
    /// The vector with no length and no direction.
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// The vector with these components.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The vector with this length, at this angle from the x axis.
    pub fn polar(length: f64, angle: f64) -> Self {
        Self::new(angle.cos(), angle.sin()) * length
    }

    /// √(x² + y²), with no overflow or underflow on the way.
    pub fn length(self) -> f64 {
        self.x.hypot(self.y)
    }

    /// The vector of length 1 in the same direction.
    pub fn unit(self) -> Option<Self> {
        let length = self.length();
        if length.is_normal() {
            return Some(self / length);
        }
        // The length overflowed or lost digits, but the ratio of the components is intact.
        let largest = self.largest();
        (largest > 0.0 && self.is_finite()).then(|| self / largest / (self / largest).length())
    }

    /// The vector turned a quarter anticlockwise: `v.dot(v.perp())` is 0.
    pub fn perp(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// |a||b| cos θ: positive when the two point the same way.
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// |a||b| sin θ: positive when `other` points to the left of `self`.
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    /// The angle between two vectors, from 0 to π.
    pub fn angle(self, other: Self) -> Option<f64> {
        let (a, b) = (self.unit()?, other.unit()?);
        // Unlike acos, atan2 keeps its digits near 0 and π.
        Some(a.cross(b).abs().atan2(a.dot(b)))
    }

    /// The angle from the x axis, above −π and up to π.
    pub fn heading(self) -> Option<f64> {
        let angle = self.y.atan2(self.x);
        (self != Self::ZERO).then(|| if angle <= -std::f64::consts::PI { -angle } else { angle })
    }

    /// The part of this vector that lies along `onto`, which may have any length but zero.
    pub fn project(self, onto: Self) -> Option<Self> {
        onto.unit().map(|n| n * self.dot(n))
    }

    /// v − 2(v·n̂)n̂: this vector after a bounce off a wall with that normal.
    ///
    /// The length is kept, and `normal` may point to either side and have any length but zero.
    pub fn reflect(self, normal: Self) -> Option<Self> {
        self.project(normal).map(|part| self - part * 2.0)
    }

    /// The point `distance` from here on the way to `target`, and never past it.
    pub fn toward(self, target: Self, distance: f64) -> Self {
        let way = target - self;
        match way.unit() {
            Some(direction) if distance < way.length() => self + direction * distance,
            _ => target,
        }
    }

    /// Whether both components are finite.
    pub fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite()
    }

    /// The size of the larger component.
    pub(crate) fn largest(self) -> f64 {
        self.x.abs().max(self.y.abs())
    }

    pub(crate) fn map(self, f: impl Fn(f64) -> f64) -> Self {
        Self::new(f(self.x), f(self.y))
    }
}

impl Add for Vec2 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Neg for Vec2 {
    type Output = Self;
    fn neg(self) -> Self {
        self.map(|c| -c)
    }
}

impl Mul<f64> for Vec2 {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        self.map(|c| c * factor)
    }
}

impl Div<f64> for Vec2 {
    type Output = Self;
    fn div(self, divisor: f64) -> Self {
        self.map(|c| c / divisor)
    }
}
