//! Marks on their way from one figure to another: they slide, turn, grow and shear, or else fade.

use std::collections::HashMap;

use super::{Bounds, Figure, Mark, MarkId, Shape};
use crate::geometry::Vec2;

impl Figure {
    /// The view and the marks when this `share` of the way has been gone to the `next` figure.
    ///
    /// `starts_from` gives the statements whose marks a new statement's marks start from, in order.
    pub fn moved_towards<'a>(
        self,
        next: Self,
        share: f64,
        starts_from: impl Fn(usize) -> &'a [usize],
    ) -> (Bounds, Vec<Mark>) {
        let before: HashMap<MarkId, &Mark> = self.marks.iter().map(|mark| (mark.id, mark)).collect();
        let mut leaving = before.clone();
        for mark in &next.marks {
            leaving.remove(&mark.id);
        }
        let mut marks = Vec::new();
        for mark in next.marks {
            let (statement, number) = mark.id;
            let origin = || {
                let origins = starts_from(statement).iter();
                let mut origins = origins
                    .flat_map(|&origin| (0..).map(move |number| (origin, number)).map_while(|id| before.get(&id)));
                origins.nth(number)
            };
            marks.push(match before.get(&mark.id).or_else(origin) {
                Some(&old) if let Some(shape) = old.shape.moved_towards(&mark.shape, share) => {
                    let is_copy = old.id != mark.id && leaving.remove(&old.id).is_none();
                    let presence = if is_copy { (4.0 * share).min(1.0) } else { 1.0 };
                    let nearer = if share < 0.5 && !is_copy { old.clone() } else { mark.clone() };
                    // A mark that is on its way is at no place in space.
                    let in_space = if old.shape == mark.shape { mark.in_space } else { Vec::new() };
                    Mark { id: mark.id, shape, in_space, presence, is_new: false, ..nearer }
                }
                _ => Mark { presence: share, is_new: false, ..mark },
            });
        }
        // What leaves is gone by half way, so that its label is not read with the new ones.
        let fading = self.marks.iter().filter(|mark| share < 0.5 && leaving.contains_key(&mark.id));
        marks.extend(fading.map(|mark| Mark { presence: 1.0 - 2.0 * share, is_new: false, ..mark.clone() }));
        (Bounds::new(slide(self.view.min, next.view.min, share), slide(self.view.max, next.view.max, share)), marks)
    }
}

impl Shape {
    /// The shape at this share of the way to another, if one can become the other.
    fn moved_towards(&self, next: &Self, share: f64) -> Option<Self> {
        let mix = |a: f64, b: f64| a + (b - a) * share;
        let ends = |from: Vec2, to: Vec2, next_from: Vec2, next_to: Vec2| {
            let start = slide(from, next_from, share);
            (start, start + turn(to - from, next_to - next_from, share))
        };
        Some(match (self, next) {
            _ if self == next => next.clone(),
            (&(Self::Arrow { from: a, to: b } | Self::Line { from: a, to: b, .. }), &Self::Arrow { from, to }) => {
                let (from, to) = ends(a, b, from, to);
                Self::Arrow { from, to }
            }
            (
                &(Self::Arrow { from: a, to: b } | Self::Line { from: a, to: b, .. }),
                &Self::Line { from, to, extent, wall },
            ) => {
                let (from, to) = ends(a, b, from, to);
                Self::Line { from, to, extent, wall }
            }
            (&Self::Brace { from: a, to: b }, &Self::Brace { from, to }) => {
                let (from, to) = ends(a, b, from, to);
                Self::Brace { from, to }
            }
            (&Self::HalfPlane { from: a, to: b }, &Self::HalfPlane { from, to }) => {
                let (from, to) = ends(a, b, from, to);
                Self::HalfPlane { from, to }
            }
            (&Self::Point(a), &Self::Point(b)) => Self::Point(slide(a, b, share)),
            (&Self::Text(a), &Self::Text(b)) => Self::Text(slide(a, b, share)),
            (&Self::Corner { at: a, .. }, &Self::Corner { at, outward }) => {
                Self::Corner { at: slide(a, at, share), outward }
            }
            (&Self::Point(a), &Self::Circle { centre, radius }) => {
                Self::Circle { centre: slide(a, centre, share), radius: mix(0.0, radius) }
            }
            (&Self::Circle { centre: a, radius: r }, &Self::Circle { centre, radius }) => {
                Self::Circle { centre: slide(a, centre, share), radius: mix(r, radius) }
            }
            (&Self::Angle { at: a, start: b, sweep: c, axes: before }, &Self::Angle { at, start, sweep, axes }) => {
                let heading = turn(Vec2::polar(1.0, b), Vec2::polar(1.0, start), share).heading().unwrap_or(start);
                Self::Angle {
                    at: slide(a, at, share),
                    start: heading,
                    sweep: mix(c, sweep),
                    axes: [0, 1].map(|axis| slide(before[axis], axes[axis], share)),
                }
            }
            (&Self::Grid { at: a, first: b, second: c }, &Self::Grid { at, first, second }) => {
                Self::Grid { at: slide(a, at, share), first: turn(b, first, share), second: turn(c, second, share) }
            }
            (&Self::Picture { at: a, facing: b, size: c, .. }, &Self::Picture { picture, at, facing, size }) => {
                Self::Picture { picture, at: slide(a, at, share), facing: turn(b, facing, share), size: mix(c, size) }
            }
            (Self::Polygon(a), Self::Polygon(b)) => Self::Polygon(moved_corners(a, b, share)?),
            (Self::Path(a), Self::Path(b)) => Self::Path(moved_corners(a, b, share)?),
            (&Self::Arc { centre: a, radius: b, start: c, sweep: d }, &Self::Arc { centre, radius, start, sweep }) => {
                Self::Arc {
                    centre: slide(a, centre, share),
                    radius: mix(b, radius),
                    start: mix(c, start),
                    sweep: mix(d, sweep),
                }
            }
            // A straight piece bends, with its points evenly spread.
            (&Self::Line { from, to, .. }, Self::Arc { .. }) => {
                let points = next.points();
                let straight = |index: usize| slide(from, to, index as f64 / (points.len() - 1) as f64);
                Self::Path(
                    points.iter().enumerate().map(|(index, &point)| slide(straight(index), point, share)).collect(),
                )
            }
            (Self::Region { rings: a, .. }, Self::Region { rings, winding }) if a.len() == rings.len() => {
                let rings = a.iter().zip(rings).map(|(a, b)| moved_corners(a, b, share));
                Self::Region { rings: rings.collect::<Option<_>>()?, winding: *winding }
            }
            _ => return None,
        })
    }
}

fn slide(from: Vec2, to: Vec2, share: f64) -> Vec2 {
    from * (1.0 - share) + to * share
}

/// A vector turns the short way round as it changes length. One that reverses shrinks through zero instead.
fn turn(from: Vec2, to: Vec2, share: f64) -> Vec2 {
    match (from.heading(), from.angle(to)) {
        (Some(start), Some(angle)) if angle < std::f64::consts::PI - 1e-6 => {
            let length = from.length() * (1.0 - share) + to.length() * share;
            Vec2::polar(length, start + angle.copysign(from.cross(to)) * share)
        }
        _ => slide(from, to, share),
    }
}

/// A shape that only turns and changes size keeps its form on the way. Otherwise each corner goes straight, as in a shear.
fn moved_corners(from: &[Vec2], to: &[Vec2], share: f64) -> Option<Vec<Vec2>> {
    if from.len() != to.len() {
        return None;
    }
    let straight = || from.iter().zip(to).map(|(&a, &b)| slide(a, b, share)).collect();
    let (&[a, b, ..], &[c, d, ..]) = (from, to) else { return Some(straight()) };
    // Each corner is so much along the first edge, and so much to its left.
    let placed = |start: Vec2, edge: Vec2| {
        let first = (b - a) / (b - a).dot(b - a);
        from.iter().map(move |&corner| start + edge * first.dot(corner - a) + edge.perp() * first.cross(corner - a))
    };
    let keeps_form = placed(c, d - c).zip(to).all(|(corner, &end)| (corner - end).length() < 1e-6);
    Some(if keeps_form { placed(slide(a, c, share), turn(b - a, d - c, share)).collect() } else { straight() })
}
