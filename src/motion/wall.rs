//! When a ball on a parabola meets one wall: a face, or either end.

use super::contact::NOISE;
use super::roots::{falling_root, first_dip};
use crate::geometry::{Segment, Vec2};

/// Motion with constant acceleration, timed from its own start.
#[derive(Clone, Copy, Debug)]
pub(super) struct Parabola {
    pub position: Vec2,
    pub velocity: Vec2,
    pub acceleration: Vec2,
}

impl Parabola {
    pub fn after(self, t: f64) -> Self {
        Self {
            position: self.position + (self.velocity + self.acceleration * (t / 2.0)) * t,
            velocity: self.velocity + self.acceleration * t,
            ..self
        }
    }

    /// The distance past `origin` in a unit direction, as a quadratic in time, lowest power first.
    fn along(self, origin: Vec2, direction: Vec2) -> [f64; 3] {
        [self.position - origin, self.velocity, self.acceleration / 2.0].map(|v| v.dot(direction))
    }

    /// When the motion first goes more than `distance` in a unit direction.
    pub fn passes(self, distance: f64, direction: Vec2) -> f64 {
        let [_, b, a] = self.along(self.position, -direction);
        falling_root(distance.max(0.0), b, a).filter(|&t| t >= 0.0).unwrap_or(f64::INFINITY)
    }

    /// Whether the path stays at least `radius` to one side of a point until `limit`, measured either way along an axis.
    fn clears(self, point: Vec2, axis: Vec2, radius: f64, limit: f64) -> bool {
        let [c, b, a] = self.along(point, if (self.position - point).dot(axis) < 0.0 { -axis } else { axis });
        let lowest = if a > 0.0 { (-b / (2.0 * a)).clamp(0.0, limit) } else { limit };
        c > radius && ((a == 0.0 && b >= 0.0) || c + (b + a * lowest) * lowest > radius)
    }

    /// When the centre first comes within `radius` of a point, if it does by `limit`.
    fn meets_point(self, point: Vec2, radius: f64, graze: f64, limit: f64) -> Option<f64> {
        let p = self.position - point;
        let v = self.velocity;
        let a = self.acceleration / 2.0;
        let depth = 2.0 * radius * graze;
        let gap = p.dot(p) - radius * radius;
        if a == Vec2::ZERO {
            let hits = p.dot(v) < 0.0 && p.cross(v).powi(2) < (radius * radius - depth) * v.dot(v);
            return hits.then(|| falling_root(gap.max(0.0), 2.0 * p.dot(v), v.dot(v)))?;
        }
        // By this time the acceleration has carried the ball out of reach for good.
        let end = falling_root(p.length() + radius, v.length(), -a.length())?.min(limit * 2.0);
        let quartic = [gap, 2.0 * p.dot(v), v.dot(v) + 2.0 * p.dot(a), 2.0 * v.dot(a), a.dot(a)];
        let time = first_dip(quartic, end, depth)?;
        // The quartic loses digits on a long flight. One Newton step near the point restores them.
        let near = self.after(time);
        let offset = near.position - point;
        let step = (offset.length() - radius) / -(offset / radius).dot(near.velocity);
        Some(if step.abs() < time * 1e-6 { time + step } else { time })
    }
}

/// A segment with its direction and length worked out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wall {
    pub ends: [Vec2; 2],
    pub direction: Vec2,
    pub length: f64,
}

impl Wall {
    pub fn new(segment: Segment) -> Self {
        Self {
            ends: [segment.start, segment.end],
            direction: segment.vector().unit().unwrap_or(Vec2::new(1.0, 0.0)),
            length: segment.vector().length(),
        }
    }

    /// How far along the wall a point is, from its start.
    pub fn place(&self, p: Vec2) -> f64 {
        (p - self.ends[0]).dot(self.direction)
    }

    /// The way from the wall's nearest point to `p`.
    pub fn offset(&self, p: Vec2) -> Vec2 {
        let normal = self.direction.perp();
        match self.place(p) {
            place if place < 0.0 => p - self.ends[0],
            place if place > self.length => p - self.ends[1],
            _ => normal * (p - self.ends[0]).dot(normal),
        }
    }

    /// When the ball first touches either end, if it does by `limit`.
    pub fn meets_end(&self, path: Parabola, radius: f64, graze: f64, limit: f64) -> Option<f64> {
        // Most paths stay well to one side, which is far quicker to see than to solve for.
        let axes = [self.direction.perp(), self.direction];
        let near = self
            .ends
            .into_iter()
            .filter(|&end| !axes.iter().any(|&axis| path.clears(end, axis, radius - graze, limit)));
        near.filter_map(|end| path.meets_point(end, radius, graze, limit)).reduce(f64::min)
    }

    /// When a ball of no size first lands on the wall. If it is touching already, `side` is the normal on its side.
    pub fn meets_point_ball(&self, path: Parabola, side: Option<Vec2>, touching: f64) -> Option<f64> {
        let lands = |normal: Vec2| {
            let [height, b, a] = path.along(self.ends[0], normal);
            let time =
                falling_root(if side.is_some() { height.max(0.0) } else { height }, b, a).filter(|&t| t >= 0.0)?;
            let then = path.after(time);
            let (place, onward) = (self.place(then.position), then.velocity.dot(self.direction));
            let is_at_an_end = (place < touching && onward < 0.0) || (place > self.length - touching && onward > 0.0);
            // The wall is made a little longer, so that nothing slips out through a corner.
            let is_on_it = (-touching / 2.0..=self.length + touching / 2.0).contains(&place);
            let slides_off = is_at_an_end && side.is_some() && b <= NOISE * path.velocity.largest();
            (is_on_it && !slides_off).then_some(time)
        };
        let normal = self.direction.perp();
        side.map_or_else(|| [normal, -normal].into_iter().filter_map(lands).reduce(f64::min), lands)
    }

    /// When the ball first lands on either face.
    pub fn meets_face(&self, path: Parabola, radius: f64, touching: f64) -> Option<f64> {
        let lands = |normal: Vec2| {
            let [height, b, a] = path.along(self.ends[0], normal);
            let gap = height - radius;
            let gap = if gap > -2.0 * touching { gap.max(0.0) } else { gap };
            let time = falling_root(gap, b, a).filter(|&t| t >= 0.0)?;
            let then = path.after(time);
            let place = self.place(then.position);
            let onward = then.velocity.dot(self.direction);
            // A ball that is just leaving over an end is that end's business.
            let leaving = (place < touching && onward < 0.0) || (place > self.length - touching && onward > 0.0);
            ((0.0..=self.length).contains(&place) && !leaving).then_some(time)
        };
        let normal = self.direction.perp();
        [normal, -normal].into_iter().filter_map(lands).reduce(f64::min)
    }
}
