use super::Vec2;

/// The straight piece between two points, which may be the same point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    /// Where it starts.
    pub start: Vec2,
    /// Where it ends.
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
        let along = self.vector().unit().map_or(0.0, |u| u.dot(p - self.start));
        self.start.toward(self.end, along.max(0.0))
    }
}
