//! Arithmetic that gives the answers of pencil and paper.
//!
//! In binary, 0.1 + 0.2 is not 0.3 and a right angle's cosine is not 0. So a result that is within
//! rounding error of a short decimal becomes that decimal.

use crate::geometry::{Vec2, Vec3, Vector, decimal_cross};

/// The share of a calculation's size that counts as rounding error.
pub const ROUNDING: f64 = 1e-14;

/// `x` without its rounding error, given the size of the numbers that it was made from.
pub fn without_rounding_error(x: f64, size: f64) -> f64 {
    // Small numbers in a figure are mostly differences of larger ones, and carry their error.
    let size = if size > 1e-4 { size.max(1.0) } else { size };
    let short = (x * 1e9).round() / 1e9;
    let near = x.abs() < 1e6 && (x - short).abs() <= ROUNDING * size.max(x.abs());
    // Adding zero turns −0 into 0.
    (if near { short } else { x }) + 0.0
}

pub fn sum(a: f64, b: f64) -> f64 {
    without_rounding_error(a + b, a.abs().max(b.abs()))
}

/// Removes the rounding error from a vector that was worked out from others of about this size.
pub fn vector(v: Vector, size: f64) -> Vector {
    v.map(|c| without_rounding_error(c, size.max(v.largest())))
}

pub fn difference(a: Vector, b: Vector) -> Vector {
    a.zip(-b, sum)
}

pub fn dot(a: Vector, b: Vector) -> f64 {
    let in_plane = flat_cross(a.xy(), b.xy().perp());
    if a.is_flat() && b.is_flat() { in_plane } else { sum(in_plane, a.xyz().z * b.xyz().z) }
}

/// The cross product as a 3D vector. That of two flat vectors is along the z axis.
pub fn cross(a: Vector, b: Vector) -> Vector {
    let along = |axis| flat_cross(a.seen_along(axis), b.seen_along(axis));
    let (x, y) = if a.is_flat() && b.is_flat() { (0.0, 0.0) } else { (along(0), along(1)) };
    Vec3::new(x, y, along(2)).into()
}

/// The z component of the cross product.
pub fn flat_cross(a: Vec2, b: Vec2) -> f64 {
    decimal_cross(a, b).unwrap_or_else(|| sum(a.x * b.y, -a.y * b.x))
}
