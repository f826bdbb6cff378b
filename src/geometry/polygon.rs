//! Tests on polygons. A polygon is its corners in order; the last joins the first.

use super::exact::Reading;
use super::{Segment, Side, Vec2};

/// Where a point lies in relation to a polygon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// A ray from the point crosses an odd number of edges.
    Inside,
    /// The point is on an edge or a corner.
    Boundary,
    /// A ray from the point crosses an even number of edges.
    Outside,
}

/// Where `p` lies by the even-odd rule, for any polygon: concave, self-crossing or flat.
///
/// Exact in the way that [`side`](super::side) is. `None` if a coordinate is not finite.
pub fn locate(p: Vec2, corners: &[Vec2]) -> Option<Location> {
    let reading = reading(p, corners)?;
    let between = |c: f64, a: f64, b: f64| a.min(b) <= c && c <= a.max(b);
    let touches = |Segment { start: a, end: b }| {
        between(p.x, a.x, b.x) && between(p.y, a.y, b.y) && reading.side(p, a, b) == Side::On
    };
    Some(if edges(corners).any(touches) {
        Location::Boundary
    } else if crossed(p, corners, reading).count() % 2 == 1 {
        Location::Inside
    } else {
        Location::Outside
    })
}

/// How many times the polygon goes anticlockwise round `p`. `None` on the boundary.
///
/// Exact in the way that [`side`](super::side) is.
pub fn winding(p: Vec2, corners: &[Vec2]) -> Option<i32> {
    let turn = |edge: Segment| if edge.end.y > edge.start.y { 1 } else { -1 };
    let turns = crossed(p, corners, reading(p, corners)?).map(turn).sum();
    (locate(p, corners)? != Location::Boundary).then_some(turns)
}

/// Whether the polygon has an area, always turns the same way and goes round once.
///
/// Straight corners and repeated corners are allowed.
pub fn convex(corners: &[Vec2]) -> bool {
    let Some(reading) = Reading::of(corners.iter().copied()) else {
        return false;
    };
    let edges: Vec<Segment> = edges(corners).filter(|e| e.start != e.end).collect();
    let forward = |e: &Segment| (e.start.x, e.start.y) < (e.end.x, e.end.y);
    let mut left = false;
    let mut right = false;
    let mut reversals = 0;
    for (edge, next) in edges.iter().zip(edges.iter().cycle().skip(1)) {
        let reverses = forward(edge) != forward(next);
        reversals += usize::from(reverses);
        match reading.side(next.end, edge.start, edge.end) {
            Side::Left => left = true,
            Side::Right => right = true,
            Side::On if reverses => return false,
            Side::On => {}
        }
    }
    left != right && reversals == 2
}

pub(crate) fn edges(corners: &[Vec2]) -> impl Iterator<Item = Segment> {
    let ends = corners.iter().cycle().skip(1);
    corners.iter().zip(ends).map(|(&a, &b)| Segment::new(a, b))
}

/// Where a ray from `p` to the right crosses the edges, nearest first.
pub(crate) fn crossings(p: Vec2, corners: &[Vec2]) -> Option<Vec<Vec2>> {
    let meet = |e: Segment| {
        let x = e.start.x + (p.y - e.start.y) / e.vector().y * e.vector().x;
        Vec2::new(x, p.y)
    };
    let mut points: Vec<Vec2> = crossed(p, corners, reading(p, corners)?).map(meet).collect();
    points.sort_by(|a, b| a.x.total_cmp(&b.x));
    Some(points)
}

/// The corners of the region that is on the same side of every edge, or none if there is no such region.
pub(crate) fn kernel(corners: &[Vec2]) -> Vec<Vec2> {
    let size = corners.iter().fold(0.0, |size, c| c.largest().max(size));
    let square = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    let square = square.map(|(x, y)| Vec2::new(x, y) * size).to_vec();
    // The cross products at any point add up to twice the area, so they can only share its sign.
    let area: f64 = edges(corners).map(|e| e.start.cross(e.end)).sum();
    if area == 0.0 {
        return Vec::new();
    }
    edges(corners).fold(square, |region, e| clip(&region, e.start, e.vector() * area.signum()))
}

/// The part of a polygon that is not to the right of the line through `on`.
pub(crate) fn clip(corners: &[Vec2], on: Vec2, direction: Vec2) -> Vec<Vec2> {
    let mut kept = Vec::new();
    for edge in edges(corners) {
        let [from, to] = [edge.start, edge.end].map(|p| direction.cross(p - on));
        if from >= 0.0 {
            kept.push(edge.start);
        }
        if (from > 0.0 && to < 0.0) || (from < 0.0 && to > 0.0) {
            kept.push(edge.start + edge.vector() * (from / (from - to)));
        }
    }
    kept
}

fn reading(p: Vec2, corners: &[Vec2]) -> Option<Reading> {
    Reading::of(corners.iter().copied().chain([p]))
}

/// The edges that a ray from `p` to the right crosses. A corner on the ray counts as below it.
fn crossed(p: Vec2, corners: &[Vec2], reading: Reading) -> impl Iterator<Item = Segment> {
    edges(corners).filter(move |&Segment { start: a, end: b }| {
        let ahead = if b.y > a.y { Side::Left } else { Side::Right };
        (a.y > p.y) != (b.y > p.y) && reading.side(p, a, b) == ahead
    })
}
