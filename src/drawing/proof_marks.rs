//! The marks of a geometry proof: angles, arcs, equal-length ticks, heads in mid-line, braces and a turned grid.

use std::f64::consts::{FRAC_PI_2, TAU};

use kurbo::{Affine, CubicBez, Line, ParamCurve, Point, Vec2};

use super::labels::Anchor;
use super::marks::{ASIDE, Canvas};
use super::{FillRule, arrows, clip, shapes};
use crate::figure::Mark;
use crate::geometry;

const ARC_RADIUS: f64 = 46.0;
/// Arcs at one corner differ in radius by at least this many points.
const ARC_GAP: f64 = 11.0;
/// The turns of an angle that goes round more than once are this many points apart.
const SPIRAL_GAP: f64 = 8.0;
/// A brace's tip stands this far from what it measures, and its ends a fifth as far.
pub(super) const BRACE_HEIGHT: f64 = 20.0;
/// A turned grid whose lines would be nearer than this shows every second, fifth or tenth.
const LEAST_GRID_GAP: f64 = 9.0;

/// The radius of an angle's arc, in points. A narrow angle needs a long arc to be seen.
fn usual_radius(sweep: f64) -> f64 {
    (ARC_RADIUS * 0.85 / sweep.abs()).clamp(ARC_RADIUS * 0.8, ARC_RADIUS * 1.8)
}

/// The furthest that an angle's arc can be from its corner, in points, if that many `others` share the corner.
pub(super) fn largest_radius(sweep: f64, others: usize) -> f64 {
    let spiral = if sweep.abs() > TAU { sweep.abs() / TAU * SPIRAL_GAP } else { 0.0 };
    usual_radius(sweep) + ARC_GAP * if others == 0 { 0.0 } else { others.min(8) as f64 + 1.0 } + spiral
}

impl Canvas<'_> {
    /// `tilt` lays the arc in its plane, in a figure in space.
    pub(super) fn angle(&mut self, mark: &Mark, at: Point, start: f64, sweep: f64, tilt: Affine) -> Option<Anchor> {
        if !self.overdraw().contains(at) {
            return None;
        }
        let is_square = (sweep.abs() - FRAC_PI_2).abs() < 1e-9 && !mark.style.arrowed && mark.style.ticks == 0;
        let (radius, mut edge) = if is_square {
            let [a, b] = [start, start + sweep].map(|angle| Vec2::from_angle(angle) * 15.0);
            (21.0, vec![at + a, at + a + b, at + b])
        } else {
            let radius = self.free_radius(at, sweep);
            let mut edge = shapes::arc(at, radius, start, sweep);
            // More than a whole turn is a spiral, so that every turn can be seen.
            let growth = if sweep.abs() > TAU { sweep.abs() / TAU * SPIRAL_GAP / edge.len() as f64 } else { 0.0 };
            for (index, point) in edge.iter_mut().enumerate() {
                *point += (*point - at) * (growth * index as f64 / radius);
            }
            (radius + growth * edge.len() as f64, edge)
        };
        let tilted = |offset: Vec2| (tilt * offset.to_point()).to_vec2();
        let mut wedge = Anchor::Wedge { at, radius, middle: start + sweep / 2.0, half: (sweep.abs() / 2.0).min(2.0) };
        if tilt != Affine::IDENTITY {
            edge.iter_mut().for_each(|point| *point = at + tilted(*point - at));
            let [first, middle] = [start, start + sweep / 2.0].map(|heading| tilted(Vec2::from_angle(heading)));
            let half = first.cross(middle).atan2(first.dot(middle)).abs().clamp(0.05, 2.0);
            wedge = Anchor::Wedge { at, radius: radius * middle.length(), middle: middle.angle(), half };
        }
        if sweep.abs() <= TAU {
            let sector: Vec<Point> = [at].into_iter().chain(edge.iter().copied()).collect();
            self.fill(mark, &[&sector], FillRule::EvenOdd, 0.13);
        }
        let strokes = self.obstacles.strokes.len();
        self.stroke(mark, &edge, 1.5);
        self.obstacles.strokes[strokes..].iter_mut().for_each(|(_, _, weight)| *weight = 0.2);
        self.decorate_curve(mark, &edge);
        Some(wedge)
    }

    /// A radius that no other arc at this corner has.
    fn free_radius(&mut self, corner: Point, sweep: f64) -> f64 {
        let mut radius = usual_radius(sweep);
        let here = self.arcs.iter().rev().take(8).filter(|(other, _)| other.distance(corner) < 1.0);
        let mut taken: Vec<f64> = here.map(|(_, radius)| *radius).collect();
        taken.sort_by(f64::total_cmp);
        for other in taken {
            if (radius - other).abs() < ARC_GAP {
                radius = other + ARC_GAP;
            }
        }
        self.arcs.push((corner, radius));
        radius
    }

    pub(super) fn arc(
        &mut self,
        mark: &Mark,
        centre: geometry::Vec2,
        radius: f64,
        start: f64,
        sweep: f64,
    ) -> Option<Anchor> {
        let at = self.transform.page(centre);
        let radius = (radius * self.transform.scale).min(1e9);
        let (start, sweep) = (start * self.transform.up, sweep * self.transform.up);
        let points = shapes::arc(at, radius, start, sweep);
        self.stroke(mark, &points, 2.6);
        self.decorate_curve(mark, &points);
        let towards = Vec2::from_angle(start + sweep / 2.0);
        (sweep != 0.0).then_some(Anchor::Around { at: at + towards * radius, radius: 3.0, towards })
    }

    /// The ticks in the middle of a curve, and the head at its end, if its mark has them.
    pub(super) fn decorate_curve(&mut self, mark: &Mark, points: &[Point]) {
        if points.len() < 3 {
            return;
        }
        self.ticks(mark, Line::new(points[(points.len() - 2) / 2], points[points.len().div_ceil(2)]));
        let tip = points[points.len() - 1];
        let behind = points.iter().rev().find(|point| point.distance(tip) > 9.0);
        if let Some(&behind) = behind.filter(|_| mark.style.arrowed && self.overdraw().contains(tip)) {
            self.drawing.push(shapes::convex(arrows::small_head(tip, (tip - behind).normalize()), self.colour(mark)));
        }
    }

    pub(super) fn ticks(&mut self, mark: &Mark, line: Line) {
        if mark.style.ticks == 0 || line.length() < 0.5 || !self.area.contains(line.midpoint()) {
            return;
        }
        let way = (line.p1 - line.p0).normalize();
        // A head in the middle leaves the ticks a place behind it.
        let middle = line.midpoint() - way * if mark.style.arrowed && line.length() > 60.0 { 18.0 } else { 0.0 };
        for tick in 0..mark.style.ticks {
            let at = middle + way * 5.0 * (f64::from(tick) - f64::from(mark.style.ticks - 1) / 2.0);
            self.drawing.push(shapes::line(at - way.turn_90() * 7.0, at + way.turn_90() * 7.0, 1.8, self.colour(mark)));
        }
        self.obstacles.discs.push((middle, 8.0));
    }

    pub(super) fn middle_head(&mut self, mark: &Mark, line: Line) {
        if mark.style.arrowed && line.length() > 12.0 && self.area.contains(line.midpoint()) {
            let way = (line.p1 - line.p0).normalize();
            let head = arrows::parts(Line::new(line.midpoint() - way * 40.0, line.midpoint() + way * 8.0), 0.85).head;
            self.drawing.push(shapes::convex(head.into(), self.colour(mark)));
            self.obstacles.discs.push((line.midpoint(), 8.0));
        }
    }

    pub(super) fn brace(&mut self, mark: &Mark, line: Line) -> Option<Anchor> {
        let length = Some(line.length()).filter(|&length| length > 2.0)?;
        let way = (line.p1 - line.p0) / length;
        let out = way.turn_90() * self.transform.up;
        let curl = (length / 4.0).min(9.0);
        // Each half curls away from its end, runs straight, and curls out to the tip.
        let half = |end: Point, way: Vec2| {
            let at = |along: f64, share: f64| end + way * along + out * BRACE_HEIGHT * share;
            let middle = length / 2.0;
            let curves = [
                CubicBez::new(at(0.0, 0.25), at(0.0, 0.55), at(curl / 3.0, 0.62), at(curl, 0.62)),
                CubicBez::new(at(middle - curl, 0.62), at(middle - curl / 3.0, 0.62), at(middle, 0.7), at(middle, 1.0)),
            ];
            curves
                .into_iter()
                .flat_map(|curve| (0..=4).map(move |piece| curve.eval(f64::from(piece) / 4.0)))
                .collect::<Vec<_>>()
        };
        self.stroke(mark, &half(line.p0, way), 1.6);
        self.stroke(mark, &half(line.p1, -way), 1.6);
        Some(Anchor::Around { at: line.midpoint() + out * BRACE_HEIGHT, radius: 1.0, towards: out })
    }

    pub(super) fn turned_grid(
        &mut self,
        mark: &Mark,
        at: geometry::Vec2,
        [first, second]: [geometry::Vec2; 2],
    ) -> Anchor {
        let origin = self.transform.page(at);
        let on_page = |vector: geometry::Vec2| Vec2::new(vector.x, vector.y * self.transform.up) * self.transform.scale;
        let (first, second) = (on_page(first), on_page(second));
        for (along, step) in [(first, second), (second, first)] {
            let way = along.normalize();
            let gap = way.cross(step);
            let Some(every) =
                [1.0, 2.0, 5.0, 10.0, 100.0].into_iter().find(|every| gap.abs() * every >= LEAST_GRID_GAP)
            else {
                continue;
            };
            let counts = clip::corners(self.area).into_iter().map(|corner| way.cross(corner - origin) / (gap * every));
            let (low, high) = counts.fold((f64::MAX, f64::MIN), |(low, high), count| (low.min(count), high.max(count)));
            for index in 0..=((high - low) as u32).min(1_000) {
                let count = low.ceil() + f64::from(index);
                let through = origin + step * count * every;
                if let Some(seen) = clip::line_within(
                    Line::new(through, through + way),
                    self.overdraw(),
                    [f64::NEG_INFINITY, f64::INFINITY],
                ) {
                    let colour = self.colour(mark).faded(if count == 0.0 { 0.6 } else { 0.28 });
                    self.drawing.push(shapes::line(seen.p0, seen.p1, 1.1, colour));
                }
            }
        }
        Anchor::Around { at: origin, radius: 4.0, towards: ASIDE }
    }
}
