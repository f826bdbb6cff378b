//! Arithmetic that gives the answers of pencil and paper.
//!
//! In binary, 0.1 + 0.2 is not 0.3 and a right angle's cosine is not 0. So a result that is within
//! rounding error of a short decimal becomes that decimal.

use crate::geometry::{Vec2, decimal_cross};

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

/// A vector that was worked out from others of about this size.
pub fn vector(v: Vec2, size: f64) -> Vec2 {
    v.map(|c| without_rounding_error(c, size.max(v.largest())))
}

pub fn dot(a: Vec2, b: Vec2) -> f64 {
    cross(a, b.perp())
}

pub fn cross(a: Vec2, b: Vec2) -> f64 {
    decimal_cross(a, b).unwrap_or_else(|| sum(a.x * b.y, -a.y * b.x))
}
