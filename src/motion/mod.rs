//! A ball's exact path among straight walls and other balls.
//!
//! Between events the acceleration is constant, so the path is a series of parabolas, solved from
//! one impact to the next. Nothing is stepped by frames, and any time can be asked for.
//!
//! ```
//! use vecbook::geometry::{Segment, Vec2};
//! use vecbook::motion::{Ball, Launch};
//!
//! let mut launch = Launch::new(Vec2::new(0.0, 5.5), 0.5);
//! launch.gravity = Vec2::new(0.0, -10.0);
//! launch.walls = vec![Segment::new(Vec2::new(-9.0, 0.0), Vec2::new(9.0, 0.0))];
//! let back_at_the_top = Ball::new(launch)?.at(2.0)?;
//! assert!((back_at_the_top.position.y - 5.5).abs() < 1e-9);
//! # Ok::<(), vecbook::motion::Error>(())
//! ```

mod ball;
mod contact;
mod frames;
mod launch;
mod leg;
mod lone;
mod roots;
mod rule;
mod table;
#[cfg(test)]
mod table_tests;
#[cfg(test)]
mod tests;
mod wall;

pub(crate) use ball::Impact;
pub use ball::{Ball, State};
pub(crate) use frames::Frames;
pub use launch::{Error, Launch};
pub(crate) use rule::{BounceRule, Stop, goes_into_wall};
pub(crate) use table::Table;
