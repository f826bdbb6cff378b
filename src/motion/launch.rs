use std::fmt;
use std::sync::Arc;

use super::{BounceRule, Frames};
use crate::geometry::{Segment, Vec2};

/// No coordinate, speed or time may be larger, so that the solver's fourth powers stay finite.
pub(super) const MAX_SIZE: f64 = 1e9;
const MIN_RADIUS: f64 = 1e-6;

/// Everything that decides a ball's path.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Launch {
    /// Where the centre starts.
    pub at: Vec2,
    /// The velocity at the launch.
    pub velocity: Vec2,
    /// The ball touches a wall when its centre is this far away. A ball of radius 0 is a point, which may start on a
    /// wall.
    pub radius: f64,
    /// The acceleration in free flight, in any direction.
    pub gravity: Vec2,
    /// The restitution, from 0 to 1: the share of the normal velocity that a bounce gives back.
    pub bounce: f64,
    /// The walls, which have no thickness and are solid from both sides.
    pub walls: Vec<Segment>,
    /// A bounce that gravity would end within this distance of the wall is dropped.
    pub rest: f64,
    /// The coefficient of friction while sliding, which has no effect on a bounce.
    pub friction: f64,
    /// The time of the launch.
    pub start: f64,
    /// Set for a ball that is stepped frame by frame, and so is not exact.
    pub(crate) frames: Option<Frames>,
    /// The function that decides each bounce, in place of the restitution.
    pub(crate) rule: Option<Arc<dyn BounceRule>>,
}

impl Launch {
    /// A still, perfectly bouncy ball in empty space, whose `rest` is a tenth of its height.
    pub fn new(at: Vec2, radius: f64) -> Self {
        Self {
            at,
            velocity: Vec2::ZERO,
            radius,
            gravity: Vec2::ZERO,
            bounce: 1.0,
            walls: Vec::new(),
            rest: radius / 5.0,
            friction: 0.0,
            start: 0.0,
            frames: None,
            rule: None,
        }
    }

    /// The length that small tolerances are shares of: the radius, unless the ball is a point.
    pub(super) fn size(&self) -> f64 {
        if self.radius == 0.0 { 0.1 } else { self.radius }
    }

    /// A place near the start where the ball would be clear of the walls, in hundredths.
    pub(crate) fn nearest_fit(&self) -> Option<Vec2> {
        let mut moved = Self { walls: self.walls.iter().take(64).copied().collect(), ..self.clone() };
        for _ in 0..8 {
            let nearest = |wall: &Segment| wall.closest(moved.at);
            let is_overlapped = |wall: &&Segment| (moved.at - nearest(wall)).length() < self.radius - self.touching();
            let Some(wall) = moved.walls.iter().find(is_overlapped) else { break };
            let normal = wall.vector().perp();
            // From the wall itself, the way out is against gravity.
            let upward = if normal.dot(self.gravity) > 0.0 { -normal } else { normal };
            let way = (moved.at - nearest(wall)).unit().or(upward.unit())?;
            let clear = (nearest(wall) + way * self.radius) * 100.0;
            let outward = |at: f64, way: f64| if way < 0.0 { (at + 1e-7).floor() } else { (at - 1e-7).ceil() };
            moved.at = Vec2::new(outward(clear.x, way.x), outward(clear.y, way.y)) / 100.0 + Vec2::ZERO;
        }
        Self { at: moved.at, ..self.clone() }.check().is_ok().then_some(moved.at)
    }

    /// The largest gap or overlap that counts as touching, which grows only where rounding error does.
    pub(super) fn touching(&self) -> f64 {
        let ends = self.walls.iter().flat_map(|w| [w.start, w.end]);
        ends.fold(1e-9, |gap, p| (p.largest() * 1e-14).max(gap))
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        let ends = self.walls.iter().flat_map(|w| [w.start, w.end]);
        let mut vectors = ends.chain([self.at, self.velocity, self.gravity]);
        let room = self.radius - self.touching();
        if !vectors.all(|v| v.is_finite() && v.largest() <= MAX_SIZE) || self.start > MAX_SIZE {
            Err(Error::TooLarge)
        } else if self.start.is_nan() || self.start < 0.0 {
            Err(Error::Start)
        } else if self.radius != 0.0 && !(MIN_RADIUS..=MAX_SIZE).contains(&self.radius) {
            Err(Error::Radius)
        } else if !(0.0..=1.0).contains(&self.bounce) {
            Err(Error::Bounce)
        } else if !(0.0..=MAX_SIZE).contains(&self.rest) {
            Err(Error::Rest)
        } else if !(0.0..=MAX_SIZE).contains(&self.friction) {
            Err(Error::Friction)
        } else if self.walls.iter().any(|w| (w.closest(self.at) - self.at).length() < room) {
            Err(Error::InsideWall)
        } else {
            Ok(())
        }
    }
}

/// Why a ball has no path, or no state at some time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The ball overlaps a wall at its launch.
    InsideWall,
    /// The radius is not 0, and is under 0.000001 or over 10⁹.
    Radius,
    /// The restitution is not from 0 to 1.
    Bounce,
    /// `rest` is negative or over 10⁹.
    Rest,
    /// The friction is negative or over 10⁹.
    Friction,
    /// A coordinate, speed or time is over 10⁹, or not a number.
    TooLarge,
    /// The time of the launch is negative.
    Start,
    /// The time is before the launch.
    BeforeLaunch,
    /// The path has more impacts before that time than the solver follows.
    TooManyImpacts,
    /// A ball that is to hit others has gravity.
    GravityOnTable,
    /// A ball that is to hit others is a point, has friction, starts after time 0, or is moved frame by frame.
    NotForTable,
    /// A mass is under 0.000001 or over 10⁹.
    Mass,
    /// Two balls that are to hit each other overlap at the start.
    Overlap {
        /// The number of one in their list, from 1.
        first: usize,
        /// The number of the other.
        second: usize,
    },
    /// Balls that hit each other have more impacts before that time than the solver follows.
    TooManyCollisions,
    /// A ball that is to hit others bounces by a lesson's rule.
    RuleOnTable,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::InsideWall => "the ball starts inside a wall",
            Self::Radius => "a ball's radius must be 0, or from 0.000001 to a billion",
            Self::Bounce => "a ball's bounce must be from 0 to 1",
            Self::Rest => "a ball's rest height must be from 0 to a billion",
            Self::Friction => "friction must be from 0 to a billion",
            Self::TooLarge => "a ball's positions, speeds and times must stay within a billion",
            Self::Start => "a ball cannot be launched before time 0",
            Self::BeforeLaunch => "the ball has not been launched by then",
            Self::GravityOnTable => "balls can hit each other only on a table with no gravity",
            Self::NotForTable => {
                "balls that hit each other must have a radius above 0 and no friction, start at time 0, and not be stepped"
            }
            Self::RuleOnTable => "balls that hit each other cannot bounce by a rule: give them a bounce from 0 to 1",
            Self::Mass => "a ball's mass must be from 0.000001 to a billion",
            Self::Overlap { first, second } => return write!(f, "balls {first} and {second} overlap at the start"),
            Self::TooManyCollisions => {
                "the balls have too many impacts before then: the limit is 100,000, or fewer among over 200 balls and walls"
            }
            Self::TooManyImpacts => {
                "the ball has too many impacts before then: the limit is 250,000, or fewer among over 80 walls"
            }
        })
    }
}

impl std::error::Error for Error {}
