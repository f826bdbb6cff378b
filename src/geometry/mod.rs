//! Vectors in the plane and in space, and the tests built on them.
//!
//! The y axis points up and angles are radians, anticlockwise. A function returns `None` where
//! the mathematics has no answer, such as the direction of the zero vector.

mod exact;
mod polygon;
mod segment;
#[cfg(test)]
mod tests;
mod vec2;
mod vec3;
mod vector;

pub(crate) use exact::decimal_cross;
pub use exact::{Side, side};
pub use polygon::{Location, convex, locate, winding};
pub(crate) use polygon::{clip, crossings, edges, kernel};
pub use segment::Segment;
pub use vec2::Vec2;
pub use vec3::Vec3;
pub(crate) use vector::{Dimension, Vector};
