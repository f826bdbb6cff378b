//! How closely a hand can draw one of a diagram's arrows.

use crate::geometry::Vec2;
use crate::lesson::diagram::ArrowGrade;

/// An arrow may always be off by this many degrees, and by this share of its length.
///
/// The share is under the tenth by which a weight exceeds the normal force on a slope of 25°.
const DEGREES: f64 = 5.0;
const LENGTH: f64 = 0.07;
/// The tip of a short arrow may miss by this share of the longest arrow, as a hand is no steadier for it.
const REACH: f64 = 0.04;
/// No arrow may be off by more than these, however short it is.
pub const MOST_DEGREES: f64 = 10.0;
const MOST_LENGTH: f64 = 0.2;

#[derive(Clone, Copy)]
pub struct Hand {
    /// The length of the answer's longest arrow.
    pub longest: f64,
    pub directions_only: bool,
}

impl Hand {
    /// How a `drawn` arrow compares with the one that it was meant to be.
    pub fn grade(self, drawn: Vec2, truth: Vec2) -> ArrowGrade {
        match (self.has_direction_of(drawn, truth), self.has_length_of(drawn, truth)) {
            (true, true) => ArrowGrade::Right,
            (true, false) if drawn.length() < truth.length() => ArrowGrade::TooShort,
            (true, false) => ArrowGrade::TooLong,
            (false, _) if degrees_between(drawn, -truth) <= MOST_DEGREES => ArrowGrade::Backwards,
            (false, _) => ArrowGrade::WrongDirection,
        }
    }

    pub fn has_direction_of(self, drawn: Vec2, truth: Vec2) -> bool {
        let by_reach = self.reach_as_share_of(truth).atan().to_degrees().clamp(DEGREES, MOST_DEGREES);
        degrees_between(drawn, truth) <= 1e-3 + if self.directions_only { MOST_DEGREES } else { by_reach }
    }

    pub fn has_length_of(self, drawn: Vec2, truth: Vec2) -> bool {
        let share = self.reach_as_share_of(truth).clamp(LENGTH, MOST_LENGTH);
        self.directions_only || (drawn.length() - truth.length()).abs() <= share * truth.length()
    }

    fn reach_as_share_of(self, truth: Vec2) -> f64 {
        REACH * self.longest / truth.length()
    }
}

/// The angle between two vectors in degrees. A zero vector is as far from any direction as can be.
pub fn degrees_between(a: Vec2, b: Vec2) -> f64 {
    a.angle(b).map_or(180.0, f64::to_degrees)
}
