//! Which mark is under the pointer.

use std::f64::consts::TAU;

use kurbo::{Line, ParamCurveNearest, Point, Rect};

use super::{Transform, clip};
use crate::figure::{Extent, Figure, Mark, Shape};
use crate::geometry::{self, Location};

/// A line is hit from this many points away.
const REACH: f64 = 9.0;
/// An angle is hit this near to its corner.
const ANGLE_REACH: f64 = 48.0;

/// The mark that is nearest to a place on the page, with which of its edges that is if it is a polygon.
pub fn mark_at(figure: &Figure, transform: Transform, at: Point) -> Option<(&Mark, Option<usize>)> {
    let hits = figure.marks.iter().rev().filter_map(|mark| Some((mark, distance(mark, transform, at)?)));
    let nearest = hits.filter(|(_, (distance, _))| *distance <= REACH).min_by(|a, b| a.1.0.total_cmp(&b.1.0));
    nearest.map(|(mark, (_, edge))| (mark, edge))
}

/// A point counts as nearer than it is, so that it can be hit on a line. An area counts as barely in reach.
fn distance(mark: &Mark, transform: Transform, at: Point) -> Option<(f64, Option<usize>)> {
    let points: Vec<Point> = mark.shape.points().into_iter().map(|point| transform.page(point)).collect();
    let to_line = |line: Line| line.nearest(at, 0.0).distance_sq.sqrt();
    let to_path = |points: &[Point]| {
        let distances = points.array_windows().map(|&[from, to]| to_line(Line::new(from, to)));
        distances.enumerate().min_by(|a, b| a.1.total_cmp(&b.1))
    };
    let inside = |is_inside: bool, margin: f64| is_inside.then_some(REACH - margin);
    let holds = |corners: &[geometry::Vec2]| geometry::locate(transform.world(at), corners) == Some(Location::Inside);
    let distance = match mark.shape {
        Shape::Point(_) => points[0].distance(at) - REACH,
        Shape::Line { extent: extent @ (Extent::Line | Extent::Ray), .. } => {
            let start = if extent == Extent::Ray { 0.0 } else { f64::NEG_INFINITY };
            let near = Rect::from_center_size(at, (4.0 * REACH, 4.0 * REACH));
            to_line(clip::line_within(Line::new(points[0], points[1]), near, [start, f64::INFINITY])?) + 1.0
        }
        Shape::Arrow { .. } => to_path(&points)?.1 - 1.0,
        Shape::Brace { .. } => to_path(&points)?.1 / 2.5 + 2.0,
        Shape::Polygon(ref corners) => {
            let (edge, distance) = to_path(&[&points[..], points.get(..1)?].concat())?;
            if distance <= REACH - 1.0 {
                return Some((distance + 1.0, Some(edge)));
            }
            inside((mark.style.filled || mark.style.solid) && holds(corners), 0.1)?
        }
        Shape::Circle { centre, radius } => (transform.page(centre).distance(at) - radius * transform.scale).abs(),
        Shape::Ball { centre, radius, .. } => (transform.page(centre).distance(at) - radius * transform.scale).max(2.0),
        Shape::Picture { .. } => inside(Rect::from_points(points[0], points[1]).contains(at), 0.3)?,
        Shape::Angle { at: corner, start, sweep, .. } => {
            let turned = ((transform.world(at) - corner).heading()? - start) * sweep.signum();
            inside(points[0].distance(at) < ANGLE_REACH && turned.rem_euclid(TAU) <= sweep.abs(), 2.0)?
        }
        Shape::Region { ref rings, .. } => inside(holds(rings.first()?), 0.0)?,
        Shape::HalfPlane { .. } | Shape::Grid { .. } | Shape::Text(_) | Shape::Corner { .. } => return None,
        // Any other shape, such as a segment, a path or an arc, is the line through its points.
        _ => to_path(&points)?.1,
    };
    Some((distance, None))
}
