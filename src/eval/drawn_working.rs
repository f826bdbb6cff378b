//! Draws the lines of a student's working in a question's figure.

use crate::figure::{Bounds, Figure, Mark, Shape};
use crate::geometry::{Vec2, Vector};
use crate::lesson::DrawnLine;

/// The marks have this in place of a statement's number.
const WORKING_MARKS: usize = usize::MAX / 2 + 100;
/// The view grows on each side by at most this share of its size. A line that is further out runs off the figure.
const MOST_GROWTH: f64 = 1.0;
/// The room that is left beyond a line for its label, as a share of the view's size.
const MARGIN: f64 = 0.08;

pub(super) fn add_working_marks(lines: &[DrawnLine], figure: &mut Figure) {
    let (own_view, viewpoint) = (figure.view, figure.space.map(|space| space.viewpoint));
    for line in lines.iter().filter(|line| line.value.is_flat() || viewpoint.is_some()) {
        let shape = if line.is_point {
            Shape::Point(line.value)
        } else {
            Shape::Arrow { from: Vector::from(Vec2::ZERO), to: line.value }
        };
        let in_space = if viewpoint.is_some() { shape.points_in_space() } else { Vec::new() };
        let shape = shape.seen_from(viewpoint);
        if line.is_framed {
            figure.view = shape.points().into_iter().fold(figure.view, |view, point| holding(view, point, own_view));
        }
        let mark = Mark::new((WORKING_MARKS, line.index), shape, line.hue.into(), Some(line.label.clone()));
        figure.marks.push(Mark { in_space, style: line.style, ..mark });
    }
}

/// A `view` that has grown from the question's `own_view` to hold a point, or as much of the way to it as it may.
fn holding(view: Bounds, point: Vec2, own_view: Bounds) -> Bounds {
    let size = own_view.size().largest();
    let [growth, margin] = [MOST_GROWTH, MARGIN].map(|share| Vec2::new(size, size) * share);
    let largest = Bounds::new(own_view.min - growth, own_view.max + growth);
    if own_view.contains(point) {
        view
    } else {
        view.with(largest.clamp(point - margin)).with(largest.clamp(point + margin))
    }
}
