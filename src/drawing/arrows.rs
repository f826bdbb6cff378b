//! Arrows: heads that end on the tip, and widths that keep overlapping arrows apart.

use kurbo::{Line, Point};

const SHAFT: f64 = 3.2;
const HEAD_LENGTH: f64 = 17.0;
const HEAD_WIDTH: f64 = 13.0;

pub struct Arrow {
    pub shaft: Line,
    pub width: f64,
    /// The tip, then the two corners behind it.
    pub head: [Point; 3],
}

/// `weight` scales the shaft. The head keeps its size until it would take over half the arrow.
pub fn arrow(line: Line, weight: f64) -> Arrow {
    let way = (line.p1 - line.p0).normalize();
    let shrink = (line.length() * 0.55 / HEAD_LENGTH).min(1.0);
    let head = shrink * (0.6 + 0.4 * weight);
    let (base, wing) = (line.p1 - way * HEAD_LENGTH * head, way.turn_90() * HEAD_WIDTH * head / 2.0);
    Arrow {
        // The shaft runs a little way into the head, so that no seam shows.
        shaft: Line::new(line.p0, base + way * shrink),
        width: SHAFT * weight * shrink.max(0.5),
        head: [line.p1, base + wing, base - wing],
    }
}

/// A weight for each arrow, given from back to front. Where one lies along another, the one
/// behind is wider and the one in front is thinner.
pub fn weights(arrows: &[Line]) -> Vec<f64> {
    // Only a figure with few arrows can be read closely enough for this to matter.
    let few = &arrows[..arrows.len().min(64)];
    let weight = |(index, arrow): (usize, &Line)| {
        let behind = few.iter().take(index).any(|other| covered(*other, *arrow) > 0.0);
        let hidden = few.iter().skip(index + 1).any(|other| covered(*arrow, *other) > 0.7);
        if hidden {
            1.9
        } else if behind {
            0.85
        } else {
            1.0
        }
    };
    arrows.iter().enumerate().map(weight).collect()
}

/// The share of `under` that `over` lies along.
pub fn covered(under: Line, over: Line) -> f64 {
    let (way, length) = ((under.p1 - under.p0).normalize(), under.length());
    let ends = [over.p0, over.p1].map(|end| end - under.p0);
    if length < 1.0 || ends.iter().any(|end| way.cross(*end).abs() > 2.0) {
        return 0.0;
    }
    let [a, b] = ends.map(|end| way.dot(end).clamp(0.0, length));
    if (a - b).abs() > 3.0 { (a - b).abs() / length } else { 0.0 }
}
