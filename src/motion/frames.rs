//! A ball moved the way that a first game moves it: a frame at a time, looking for walls afterwards.

use super::Launch;
use super::leg::{Leg, Solver};
use super::wall::Parabola;
use crate::geometry::Vec2;

/// The frame rate, and which of the usual bugs have been fixed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Frames {
    pub rate: f64,
    /// Move a ball that overlaps a wall back out of it.
    pub push_out: bool,
    /// Bounce only a ball that is moving towards the wall.
    pub approaching: bool,
    /// Move by the frame's average velocity, not by the one that it starts with.
    pub average: bool,
    /// Look for walls along the whole of the frame's move, not only at its end.
    pub sweep: bool,
    /// Drop a bounce that is too small to matter.
    pub settle: bool,
}

impl Frames {
    /// A sweep follows this many impacts in one frame.
    pub const MAX_SWEEPS: usize = 8;
}

impl Launch {
    /// When the ball's free flight first runs into a wall, and the wall's normal there, if it does by `limit`.
    pub(crate) fn first_hit(self, limit: f64) -> Option<(f64, Vec2)> {
        let path = Parabola { position: self.at, velocity: self.velocity, acceleration: self.gravity };
        Solver::new(self).first_wall(path, limit)
    }
}

impl Solver {
    /// The frame after `leg`, or the first. A frame's leg holds the state that is drawn during it.
    pub(super) fn frame(&self, frames: Frames, before: Option<&Leg>) -> Leg {
        let launch = &self.launch;
        let path = Parabola { position: launch.at, velocity: launch.velocity, acceleration: launch.gravity };
        let mut leg = before.map_or(Leg::new(path, 0.0), |&leg| Leg { index: leg.index + 1, hit: None, ..leg });
        leg.start = launch.start + leg.index as f64 / frames.rate;
        leg.duration = 1.0 / frames.rate;
        if let Some(before) = before {
            self.advance(frames, &mut leg);
            self.look_for_walls(frames, before.path.position, &mut leg);
        }
        if leg.rule_history.stop.is_some() { leg.stopped() } else { leg }
    }

    fn advance(&self, frames: Frames, leg: &mut Leg) {
        let mut left = leg.duration;
        for sweep in 0..=Frames::MAX_SWEEPS {
            let acceleration = if frames.average { self.launch.gravity } else { Vec2::ZERO };
            let path = Parabola { acceleration, ..leg.path };
            let met = (frames.sweep && sweep < Frames::MAX_SWEEPS).then(|| self.first_wall(path, left)).flatten();
            let time = met.map_or(left, |(time, _)| time);
            leg.path.position = path.after(time).position;
            leg.path.velocity = leg.path.after(time).velocity;
            let Some((_, normal)) = met else { return };
            self.flip(frames, normal, leg);
            if leg.rule_history.stop.is_some() {
                return;
            }
            left -= time;
        }
    }

    /// When a move first runs into a wall, and the wall's normal there.
    fn first_wall(&self, path: Parabola, limit: f64) -> Option<(f64, Vec2)> {
        let radius = self.launch.radius;
        let meeting = |wall: &super::wall::Wall| {
            let ends = wall.meets_end(path, radius, self.touching, limit).into_iter();
            let touches = (wall.offset(path.position).length() <= radius).then_some(0.0);
            let times = ends.chain(wall.meets_face(path, radius, self.touching)).chain(touches);
            let met = times.filter_map(|time| Some((time, wall.offset(path.after(time).position).unit()?)));
            let runs_in = |&(time, normal): &(f64, Vec2)| path.after(time).velocity.dot(normal) < -1e-9;
            met.filter(runs_in).min_by(|a, b| a.0.total_cmp(&b.0))
        };
        self.walls.iter().filter_map(meeting).filter(|&(time, _)| time <= limit).min_by(|a, b| a.0.total_cmp(&b.0))
    }

    fn look_for_walls(&self, frames: Frames, came_from: Vec2, leg: &mut Leg) {
        for wall in &self.walls {
            let offset = wall.offset(leg.path.position);
            if offset.length() >= self.launch.radius - self.touching || leg.rule_history.stop.is_some() {
                continue;
            }
            // A centre that has gone past the wall is sent back the way that it came.
            let back = wall.offset(came_from);
            let normal = if offset.dot(back) > 0.0 { offset } else { back }.unit().unwrap_or(wall.direction.perp());
            if frames.push_out {
                leg.path.position = leg.path.position + normal * (self.launch.radius - offset.dot(normal));
            }
            if !frames.approaching || leg.path.velocity.dot(normal) < 0.0 {
                self.flip(frames, normal, leg);
            }
        }
    }

    fn flip(&self, frames: Frames, normal: Vec2, leg: &mut Leg) {
        let (launch, arriving) = (&self.launch, leg.path.velocity);
        let pull = (-launch.gravity.dot(normal)).max(0.0);
        // Gravity alone puts back a frame's worth of speed, so any bounce that small is dropped too.
        let frame = leg.duration;
        let is_dropped =
            |back: f64| frames.settle && (back * back <= 2.0 * pull * launch.rest || back.abs() <= pull * frame);
        let dropped;
        if let Some(rule) = &launch.rule {
            let Some(leaving) = leg.rule_history.apply(&**rule, arriving, normal) else { return };
            dropped = is_dropped(leaving.dot(normal));
            leg.path.velocity = if dropped { leaving - normal * leaving.dot(normal) } else { leaving };
        } else {
            dropped = is_dropped(-arriving.dot(normal) * launch.bounce);
            let bounce = if dropped { 0.0 } else { launch.bounce };
            leg.path.velocity = arriving - normal * (arriving.dot(normal) * (1.0 + bounce));
        }
        leg.bounces += u32::from(!dropped);
    }
}
