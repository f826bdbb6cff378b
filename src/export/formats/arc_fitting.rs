//! Finds the arcs and the straight lines in a row of points, for formats whose shapes a person will edit.

use std::f64::consts::TAU;

use kurbo::{Circle, Line, ParamCurveNearest, Point};

/// An arc has at least this many chords, and none of them is further from it than this many points.
const FEWEST_CHORDS: usize = 3;
const MAX_GAP: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PathSegment {
    LineTo(Point),
    /// An arc of a circle, with angles in radians that go clockwise on the page.
    Arc {
        circle: Circle,
        start: f64,
        sweep: f64,
    },
}

/// The segments that go on from the first point.
pub fn fit_segments(points: &[Point]) -> Vec<PathSegment> {
    let mut segments = Vec::new();
    let mut rest = points;
    while rest.len() > 1 {
        let (segment, chords) = arc_at_start(rest).unwrap_or_else(|| line_at_start(rest));
        segments.push(segment);
        rest = &rest[chords..];
    }
    segments
}

/// The circle that some points go all the way round, if they do. They are `closed` if the last joins the first.
pub fn whole_circle(points: &[Point], closed: bool) -> Option<Circle> {
    let (PathSegment::Arc { circle, sweep, .. }, chords) = arc_at_start(points)? else { return None };
    let last_chord = if closed { sweep.abs() / chords as f64 } else { 0.0 };
    (chords + 1 == points.len() && sweep.abs() + last_chord > TAU - 1e-6).then_some(circle)
}

/// Finds the arc that the points start with, and how many chords it spans.
///
/// An arc's chords are all of one length, and each turns from the last by the same angle.
fn arc_at_start(points: &[Point]) -> Option<(PathSegment, usize)> {
    let bend = |[a, b, c]: &[Point; 3]| ((*c - *b).length(), (*b - *a).cross(*c - *b).atan2((*b - *a).dot(*c - *b)));
    let (_, turn) = bend(points.first_chunk()?);
    let first = points[1] - points[0];
    let is_alike = |corner: &&[Point; 3]| {
        let (length, own_turn) = bend(corner);
        (length - first.length()).abs() < 1e-6 && (own_turn - turn).abs() < 1e-6
    };
    let chords = 1 + points.array_windows().take_while(is_alike).count();
    let radius = first.length() / 2.0 / (turn / 2.0).sin();
    let gap = radius.abs() * (1.0 - (turn / 2.0).cos());
    if chords < FEWEST_CHORDS || turn.abs() < 1e-3 || gap > MAX_GAP || first.length() < 1e-6 {
        return None;
    }
    let centre = points[0].midpoint(points[1]) + first.normalize().turn_90() * radius * (turn / 2.0).cos();
    let start = (points[0] - centre).atan2();
    Some((PathSegment::Arc { circle: Circle::new(centre, radius.abs()), start, sweep: turn * chords as f64 }, chords))
}

/// Finds the line that the points start with, and how many chords it spans. Points that make no visible bend are skipped.
fn line_at_start(points: &[Point]) -> (PathSegment, usize) {
    let passes_over = |end: usize| {
        let line = Line::new(points[0], points[end]);
        points[1..end].iter().all(|&point| line.nearest(point, 0.0).distance_sq < (MAX_GAP / 2.0).powi(2))
    };
    let end = (1..points.len().min(64)).take_while(|&end| passes_over(end)).last().unwrap_or(1);
    (PathSegment::LineTo(points[end]), end)
}

#[cfg(test)]
mod tests {
    use kurbo::Vec2;

    use super::*;

    #[test]
    fn a_wedge_is_a_line_and_an_arc_and_a_hexagon_is_no_circle() {
        let centre = Point::new(5.0, 7.0);
        let round =
            |count: u32, step: f64| (0..count).map(move |i| centre + Vec2::from_angle(step * f64::from(i)) * 30.0);
        let wedge: Vec<Point> = [centre].into_iter().chain(round(11, -0.1)).collect();
        let [PathSegment::LineTo(rim), PathSegment::Arc { circle, start, sweep }] = fit_segments(&wedge)[..] else {
            panic!()
        };
        assert_eq!(rim, Point::new(35.0, 7.0));
        assert!(
            circle.center.distance(centre) + (circle.radius - 30.0).abs() + start.abs() + (sweep + 1.0).abs() < 1e-9
        );
        assert!(whole_circle(&Vec::from_iter(round(60, TAU / 60.0)), true).is_some());
        assert!(whole_circle(&Vec::from_iter(round(6, TAU / 6.0)), true).is_none());
    }
}
