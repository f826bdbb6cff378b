//! One stretch of a path, from an event to the next: a flight, a slide or a rest.

use super::Launch;
use super::contact::{Contact, Hit, NOISE, allowed, rebound};
use super::rule::RuleHistory;
use super::wall::{Parabola, Wall};
use crate::geometry::Vec2;

/// Sliding round a wall's end has no closed form. The ball slides this share of its radius along
/// the tangent, drops back, and repeats. That adds no energy and loses under 1% of the drop's.
const HOP: f64 = 0.004;
/// A ball rocking in a V stops when it would climb less than this share of its radius.
const SETTLED: f64 = 1e-7;
/// A point looks back along its path by this many times the gap that counts as touching.
const BEHIND: f64 = 1e4;

#[derive(Clone, Copy, Debug)]
pub(super) struct Leg {
    pub start: f64,
    /// Infinite if nothing ever happens again.
    pub duration: f64,
    pub path: Parabola,
    /// Friction brings the ball to a halt at the end.
    pub halts: bool,
    /// Bounces up to and including the start.
    pub bounces: u32,
    /// How many legs come before this one.
    pub index: usize,
    /// The impact at the start, if it is one that could be seen, and how many there have been.
    pub hit: Option<Hit>,
    pub hits: u32,
    /// Where the ball was just before the start. That tells which side of a wall a point is on.
    pub came_from: Vec2,
    pub rule_history: RuleHistory,
}

impl Leg {
    pub fn new(path: Parabola, duration: f64) -> Self {
        Self {
            start: 0.0,
            duration,
            path,
            halts: false,
            bounces: 0,
            index: 0,
            hit: None,
            hits: 0,
            came_from: path.position,
            rule_history: RuleHistory::default(),
        }
    }

    pub fn end(&self) -> f64 {
        self.start + self.duration
    }
}

/// A launch with its walls prepared.
#[derive(Debug)]
pub(super) struct Solver {
    pub launch: Launch,
    pub walls: Vec<Wall>,
    pub touching: f64,
}

impl Solver {
    pub fn new(launch: Launch) -> Self {
        let walls = launch.walls.iter().copied().map(Wall::new).collect();
        Self { touching: launch.touching(), walls, launch }
    }

    pub fn first(&self) -> Leg {
        match self.launch.frames {
            Some(frames) => self.frame(frames, None),
            None => {
                let Launch { at, velocity, start, .. } = self.launch;
                Leg { start, ..self.leg_from(at, velocity, at, RuleHistory::default()) }
            }
        }
    }

    /// The leg after one that ends.
    pub fn next(&self, leg: &Leg) -> Leg {
        if let Some(frames) = self.launch.frames {
            return self.frame(frames, Some(leg));
        }
        let end = leg.path.after(leg.duration);
        let moment = BEHIND * self.touching / end.velocity.length();
        let came_from =
            if leg.duration > 2.0 * moment { leg.path.after(leg.duration - moment).position } else { leg.came_from };
        let arriving = if leg.halts { Vec2::ZERO } else { end.velocity };
        let next = self.leg_from(end.position, arriving, came_from, leg.rule_history);
        let bounces = leg.bounces + next.bounces;
        let hits = leg.hits + next.hits;
        Leg { start: leg.end(), bounces, hits, index: leg.index + 1, ..next }
    }

    fn leg_from(&self, position: Vec2, arriving: Vec2, came_from: Vec2, mut rule_history: RuleHistory) -> Leg {
        let mut contacts = self.contacts(position, arriving, came_from);
        let mut entered =
            if rule_history.is_inside_a_wall { self.take_entered_walls(&mut contacts, position) } else { Vec::new() };
        let (mut velocity, bounces, hit) = match &self.launch.rule {
            Some(rule) => self.rebound_by_rule(&**rule, &mut contacts, &mut entered, arriving, &mut rule_history),
            None => rebound(&self.launch, &contacts, arriving),
        };
        rule_history.is_inside_a_wall = !entered.is_empty();
        // The hops round a wall's end are no impacts to a reader.
        let faintest = (2e-3 * self.launch.gravity.length() * self.launch.size()).max(4e-4 * arriving.dot(arriving));
        let hit = hit.filter(|hit| !hit.dropped || arriving.dot(hit.normal).powi(2) > faintest);
        if self.settles(&contacts, velocity) {
            velocity = Vec2::ZERO;
        }
        let flight = Parabola { position, velocity, acceleration: self.launch.gravity };
        let (path, support) = self.slide(&contacts, flight).unwrap_or((flight, f64::INFINITY));
        let slowing = -path.acceleration.dot(velocity);
        let rubs = self.launch.friction > 0.0 && path.acceleration != flight.acceleration;
        let halt = if rubs && slowing > 0.0 { velocity.dot(velocity) / slowing } else { f64::INFINITY };
        let check = if entered.is_empty() { f64::INFINITY } else { self.time_to_check_entered_walls(path) };
        let duration = self.next_impact(&contacts, &entered, path, support.min(halt).min(check));
        let hits = hit.is_some().into();
        let leg =
            Leg { halts: duration == halt, bounces, hit, hits, came_from, rule_history, ..Leg::new(path, duration) };
        if rule_history.stop.is_some() { leg.stopped() } else { leg }
    }

    fn contacts(&self, position: Vec2, arriving: Vec2, came_from: Vec2) -> Vec<Contact> {
        let reach = self.launch.radius + self.touching;
        let touch = |(wall, shape): (usize, &Wall)| {
            let offset = shape.offset(position);
            let normal = || {
                if self.launch.radius == 0.0 {
                    Some(self.side_of_point(shape, arriving, came_from))
                } else {
                    offset.unit()
                }
            };
            let normal = (offset.dot(offset) <= reach * reach).then(normal)??;
            Some(Contact { wall, normal })
        };
        let mut contacts: Vec<Contact> = self.walls.iter().enumerate().filter_map(touch).collect();
        if self.launch.radius == 0.0 {
            self.pass_walls_below(&mut contacts, position, arriving);
        }
        contacts
    }

    /// A point that slides along one wall passes over another that only hangs below it, as at the edge of a table top.
    fn pass_walls_below(&self, contacts: &mut [Contact], position: Vec2, velocity: Vec2) {
        let is_slid_along = |contact: &&Contact| {
            velocity.dot(contact.normal).abs() <= NOISE * velocity.largest()
                && self.launch.gravity.dot(contact.normal) < 0.0
        };
        let Some(&floor) = contacts.iter().find(is_slid_along) else { return };
        for contact in
            contacts.iter_mut().filter(|contact| velocity.dot(contact.normal) < 0.0 && contact.wall != floor.wall)
        {
            if self.walls[contact.wall].ends.iter().all(|&end| (end - position).dot(floor.normal) <= self.touching) {
                contact.normal = -contact.normal;
            }
        }
    }

    /// The normal on the side of a wall that a point is on when it touches it.
    ///
    /// That is the side that it came from. One that starts on the wall is on top of it, or else on the side that it leaves by.
    fn side_of_point(&self, wall: &Wall, velocity: Vec2, came_from: Vec2) -> Vec2 {
        let normal = wall.direction.perp();
        let before = (came_from - wall.ends[0]).dot(normal);
        let upward = -self.launch.gravity.dot(normal);
        let side = if before.abs() > self.touching / 100.0 {
            before
        } else if upward.abs() > NOISE * self.launch.gravity.largest() {
            upward
        } else {
            velocity.dot(normal)
        };
        normal * side.signum()
    }

    /// Whether the ball is held by two walls and too slow to climb either.
    fn settles(&self, contacts: &[Contact], velocity: Vec2) -> bool {
        let gravity = self.launch.gravity;
        let climb = -velocity.unit().unwrap_or_default().dot(gravity);
        contacts.len() > 1
            && velocity.dot(velocity) < 2.0 * climb * SETTLED * self.launch.size()
            && allowed(contacts, gravity).0 == Vec2::ZERO
    }

    /// The motion while walls bear the ball, and how long they do. `None` if it flies free.
    fn slide(&self, contacts: &[Contact], flight: Parabola) -> Option<(Parabola, f64)> {
        let Launch { gravity, friction, radius, .. } = self.launch;
        let velocity = flight.velocity;
        let speed = flight.velocity.length();
        let rests = |c: &&Contact| velocity.dot(c.normal) <= NOISE * speed;
        let resting: Vec<Contact> = contacts.iter().filter(rests).copied().collect();
        let (downhill, normal) = allowed(&resting, gravity);
        let Some(normal) = normal else {
            let held = Parabola { acceleration: Vec2::ZERO, ..flight };
            return (downhill != gravity).then_some((held, f64::INFINITY));
        };
        let load = -gravity.dot(normal);
        let rub = match velocity.unit() {
            Some(forward) => forward * (friction * load),
            None => Vec2::ZERO.toward(downhill, friction * load),
        };
        let path = Parabola { acceleration: downhill - rub, ..flight };
        let bearing = resting.iter().filter(|c| c.normal.dot(normal) > 1.0 - NOISE);
        let on_face = bearing.map(|c| self.time_on_face(c.wall, path)).fold(0.0, f64::max);
        if on_face > 0.0 {
            return Some((path, on_face));
        }
        // On a wall's end, the ball stays while gravity can bend its path round the corner.
        let hop = [1.0, -1.0].map(|way| path.passes(HOP * radius, normal.perp() * way));
        (load > 0.999 * speed * speed / radius).then_some((path, hop[0].min(hop[1])))
    }

    /// How long a slide stays over a wall's face: 0 if it is on an end, or just leaving.
    fn time_on_face(&self, wall: usize, path: Parabola) -> f64 {
        let wall = &self.walls[wall];
        let place = wall.place(path.position);
        let leaves = |room: f64, way: Vec2| match room {
            room if room < -self.touching => 0.0,
            room if room < self.touching => path.passes(0.0, way),
            room => path.passes(room, way),
        };
        leaves(place, -wall.direction).min(leaves(wall.length - place, wall.direction))
    }

    /// How long it is until the ball hits a wall that it has not `entered`, or else `limit`.
    fn next_impact(&self, contacts: &[Contact], entered: &[usize], path: Parabola, limit: f64) -> f64 {
        let radius = self.launch.radius;
        // A ball that neither moves nor is pulled towards a wall it touches can never hit that wall.
        let clear = |c: &Contact| {
            path.velocity.dot(c.normal) >= -2.0 * NOISE * path.velocity.largest()
                && path.acceleration.dot(c.normal)
                    >= -2.0 * NOISE * self.launch.gravity.largest().max(path.acceleration.largest())
        };
        let walls = self.walls.iter().enumerate();
        let walls = walls.filter(|&(i, _)| !entered.contains(&i) && !contacts.iter().any(|c| c.wall == i && clear(c)));
        if radius == 0.0 {
            let side =
                |index: usize| contacts.iter().find(|contact| contact.wall == index).map(|contact| contact.normal);
            return walls
                .filter_map(|(index, wall)| wall.meets_point_ball(path, side(index), self.touching))
                .fold(limit, f64::min);
        }
        let faces = walls.clone().filter_map(|(_, w)| w.meets_face(path, radius, self.touching));
        walls.fold(faces.fold(limit, f64::min), |first, (_, wall)| {
            wall.meets_end(path, radius, self.touching / 4.0, first).map_or(first, |time| time.min(first))
        })
    }
}
