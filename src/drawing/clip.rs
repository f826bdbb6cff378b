//! Cutting shapes down to the page, so that a far-off point costs nothing to draw.

use kurbo::{Line, Point, Rect};

use crate::geometry::{self, Vec2};

/// The part of a line that is in a rectangle, for parameters within `range`.
pub fn line_within(line: Line, rect: Rect, mut range: [f64; 2]) -> Option<Line> {
    let way = line.p1 - line.p0;
    for (start, way, low, high) in [(line.p0.x, way.x, rect.x0, rect.x1), (line.p0.y, way.y, rect.y0, rect.y1)] {
        if way != 0.0 {
            let enter = (low - start) / way;
            let leave = (high - start) / way;
            range = [range[0].max(enter.min(leave)), range[1].min(enter.max(leave))];
        } else if start < low || start > high {
            return None;
        }
    }
    let [from, to] = range.map(|t| line.p0 + way * t);
    (range[0] <= range[1] && from.is_finite() && to.is_finite()).then(|| Line::new(from, to))
}

pub fn segment(line: Line, rect: Rect) -> Option<Line> {
    line_within(line, rect, [0.0, 1.0])
}

/// The stretches of a polyline that are in a rectangle.
pub fn polyline(points: &[Point], rect: Rect) -> Vec<Vec<Point>> {
    let mut stretches: Vec<Vec<Point>> = Vec::new();
    for piece in points.windows(2).filter_map(|pair| segment(Line::new(pair[0], pair[1]), rect)) {
        match stretches.last_mut() {
            _ if (piece.p1 - piece.p0).hypot2() < 1e-4 => {}
            Some(open) if open.last().is_some_and(|end| end.distance_squared(piece.p0) < 0.01) => open.push(piece.p1),
            _ => stretches.push(vec![piece.p0, piece.p1]),
        }
    }
    stretches
}

pub fn corners(rect: Rect) -> Vec<Point> {
    let Rect { x0, y0, x1, y1 } = rect;
    [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from).into()
}

/// The part of a polygon that is in a rectangle.
pub fn polygon(points: &[Point], rect: Rect) -> Vec<Point> {
    let plain = |points: &[Point]| points.iter().map(|p| Vec2::new(p.x, p.y)).collect::<Vec<_>>();
    let frame = plain(&corners(rect));
    let kept = geometry::edges(&frame).fold(plain(points), |kept, e| geometry::clip(&kept, e.start, e.vector()));
    kept.into_iter().filter(|p| p.is_finite()).map(|p| Point::new(p.x, p.y)).collect()
}
