//! Arrows: heads that end on the tip, and widths that keep overlapping arrows apart.

use kurbo::{Line, ParamCurve, Point};

use super::{Colour, FillRule, Primitive};
use crate::expr::Name;

const SHAFT: f64 = 3.2;
const HEAD_LENGTH: f64 = 17.0;
const HEAD_WIDTH: f64 = 13.0;

/// An arrow in a drawing.
#[derive(Clone, Debug)]
pub struct Arrow {
    /// The name that its lesson calls it by, if it has one.
    #[cfg_attr(not(test), expect(dead_code, reason = "it is for formats that have arrows of their own"))]
    pub name: Option<Name>,
    /// From the tail to the tip, which may be off the page.
    #[cfg_attr(not(test), expect(dead_code, reason = "it is for formats that have arrows of their own"))]
    pub line: Line,
    /// The part of the shaft, and the corners of the head, that are on the page.
    pub shaft: Option<Line>,
    pub head: Option<[Point; 3]>,
    pub width: f64,
    pub dash: Option<[f64; 2]>,
    pub colour: Colour,
}

impl Arrow {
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

/// One of some arrows that are given from back to front: its weight, and the end of it that is left
/// in sight if others lie on it. The one behind is wider and the one in front is thinner.
pub fn among(arrows: &[Line], index: usize) -> (f64, Option<Line>) {
    // Only a figure with few arrows can be read closely enough for this to matter.
    let few = &arrows[..arrows.len().min(64)];
    let arrow = arrows[index];
    let behind = few.iter().take(index).any(|other| covered(*other, arrow) > 0.0);
    let over = || few.iter().skip(index + 1);
    let hidden = over().map(|other| covered(arrow, *other)).fold(0.0, f64::max);
    let from_tail = over().filter(|other| other.p0.distance(arrow.p0) < 1.0).map(|other| covered(arrow, *other));
    let exposed =
        from_tail.reduce(f64::max).filter(|&share| share < 0.9).map(|share| Line::new(arrow.eval(share), arrow.p1));
    let weight = match hidden {
        0.7.. => 1.9,
        0.35.. => 1.5,
        _ if behind => 0.85,
        _ => 1.0,
    };
    (weight, exposed)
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
