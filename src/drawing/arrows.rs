//! Arrows: heads that end on the tip, and gaps between arrows that lie along one line.

use kurbo::{Line, Point, Vec2};

use super::{Colour, FillRule, Primitive};
use crate::expr::Name;

/// Between arrows that would lie on each other, in points.
const GAP: f64 = 11.0;
const SHAFT: f64 = 3.2;
const HEAD_LENGTH: f64 = 17.0;
const HEAD_WIDTH: f64 = 13.0;

/// An arrow in a drawing.
#[derive(Clone, Debug)]
pub struct Arrow {
    /// The name that the lesson calls this arrow by.
    pub name: Option<Name>,
    /// From the tail to the tip, which may be off the page.
    pub line: Line,
    /// The part of the shaft, and the corners of the head, that are on the page.
    pub shaft: Option<Line>,
    pub head: Option<[Point; 3]>,
    pub width: f64,
    pub dash: Option<[f64; 2]>,
    pub colour: Colour,
}

impl Arrow {
    /// The part that is on the page, as far as the tip.
    pub fn visible_line(&self) -> Line {
        let shaft = self.shaft.unwrap_or(self.line);
        Line::new(shaft.p0, self.head.map_or(shaft.p1, |[tip, ..]| tip))
    }

    pub fn primitives(&self) -> impl Iterator<Item = Primitive> {
        let Self { width, dash, colour, .. } = *self;
        let shaft = self.shaft.map(|line| Primitive::Stroke {
            points: vec![line.p0, line.p1],
            closed: false,
            width,
            dash,
            colour,
        });
        let head =
            self.head.map(|corners| Primitive::Fill { rings: vec![corners.into()], rule: FillRule::Convex, colour });
        shaft.into_iter().chain(head)
    }
}

/// Where the parts of an arrow go.
pub struct ArrowParts {
    pub shaft: Line,
    pub width: f64,
    /// The tip, then the two corners behind it.
    pub head: [Point; 3],
}

/// `weight` scales the shaft. The head keeps its size until it would take over half the arrow.
pub fn parts(line: Line, weight: f64) -> ArrowParts {
    let way = (line.p1 - line.p0).normalize();
    let shrink = (line.length() * 0.55 / HEAD_LENGTH).min(1.0);
    let head = shrink * (0.6 + 0.4 * weight);
    let base = line.p1 - way * HEAD_LENGTH * head;
    let wing = way.turn_90() * HEAD_WIDTH * head / 2.0;
    ArrowParts {
        // The shaft runs a little way into the head, so that no seam shows.
        shaft: Line::new(line.p0, base + way * shrink),
        width: SHAFT * weight * shrink.max(0.5),
        head: [line.p1, base + wing, base - wing],
    }
}

/// A head alone, with its tip at `tip`, as in the middle of a line or at the end of an arc.
pub fn small_head(tip: Point, way: Vec2) -> Vec<Point> {
    let base = tip - way * 11.0;
    vec![tip, base + way.turn_90() * 4.8, base - way.turn_90() * 4.8]
}

/// How far to move each arrow sideways, so that none lies on another. Those that come first stay where they are.
pub fn gaps(arrows: &[Line]) -> Vec<Vec2> {
    let mut placed: Vec<Line> = Vec::new();
    let mut gaps = vec![Vec2::ZERO; arrows.len()];
    // Only a figure with few arrows can be read closely enough for this to matter.
    for (&arrow, gap) in arrows.iter().zip(&mut gaps).take(64).filter(|(arrow, _)| arrow.length() > 1.5) {
        let way = (arrow.p1 - arrow.p0).normalize();
        // Opposite arrows agree on which side is the first to try.
        let side = way.turn_90() * if way.x < -1e-9 || (way.x.abs() <= 1e-9 && way.y > 0.0) { -1.0 } else { 1.0 };
        let mut candidates = [0.0, 1.0, -1.0, 2.0, -2.0].into_iter().map(|lane| side * lane * GAP);
        *gap =
            candidates.find(|&gap| placed.iter().all(|&other| covered(other, arrow + gap) == 0.0)).unwrap_or_default();
        placed.push(arrow + *gap);
    }
    gaps
}

/// The share of `under` that `over` lies along.
pub fn covered(under: Line, over: Line) -> f64 {
    let way = (under.p1 - under.p0).normalize();
    let length = under.length();
    let ends = [over.p0, over.p1].map(|end| end - under.p0);
    if length < 1.0 || ends.iter().any(|end| way.cross(*end).abs() > 2.0) {
        return 0.0;
    }
    let [a, b] = ends.map(|end| way.dot(end).clamp(0.0, length));
    if (a - b).abs() > 3.0 { (a - b).abs() / length } else { 0.0 }
}
