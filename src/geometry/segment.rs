use super::Vec2;

/// The straight piece between two points, which may be the same point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    /// The point where the segment starts.
    pub start: Vec2,
    /// The point where the segment ends.
    pub end: Vec2,
}

impl Segment {
    /// The segment from `start` to `end`.
    pub const fn new(start: Vec2, end: Vec2) -> Self {
        Self { start, end }
    }

    /// The move from the start to the end.
    pub fn vector(self) -> Vec2 {
        self.end - self.start
    }

    /// The point of the segment that is nearest to `p`.
    pub fn closest(self, p: Vec2) -> Vec2 {
        // Measuring from the nearer end keeps the digits that a far end would swamp.
        let is_nearer_the_end = (p - self.end).length() < (p - self.start).length();
        let (near, far) = if is_nearer_the_end { (self.end, self.start) } else { (self.start, self.end) };
        let along = (far - near).unit().map_or(0.0, |u| u.dot(p - near));
        near.toward(far, along.max(0.0))
    }
}
