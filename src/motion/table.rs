//! Balls that hit each other on a table with no gravity, solved from impact to impact.
//!
//! Each ball knows its next impact. The soonest of those is carried out, and the balls in it look ahead again.

use std::ops::RangeInclusive;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::ball::{INSTANT, Impact, OtherBall, State};
use super::contact::NOISE;
use super::launch::MAX_SIZE;
use super::leg::Solver;
use super::lone::{MAX_TESTS, MAX_TRACED};
use super::wall::Parabola;
use super::{Error, Launch};
use crate::geometry::Vec2;

/// Every impact is kept, so this bounds the memory too.
const MAX_IMPACTS: usize = 100_000;
/// A ball bounces with no loss once it has had this many impacts, each within [`QUICK`] seconds of the last.
const COLLAPSE: u32 = 20;
const QUICK: f64 = 1e-4;
const MASSES: RangeInclusive<f64> = 1e-6..=1e9;

#[derive(Debug)]
pub(crate) struct Table {
    /// Each ball's launch, with its walls prepared.
    balls: Vec<Solver>,
    masses: Vec<f64>,
    bounce: f64,
    solved: Mutex<Solved>,
}

#[derive(Debug, Default)]
struct Solved {
    /// Each ball's present straight run.
    runs: Vec<Run>,
    next: Vec<Next>,
    /// Each ball's impacts, in order, with the velocity that it left each with.
    impacts: Vec<Vec<(Impact, Vec2)>>,
    /// The time of every impact on the table, in order.
    times: Vec<f64>,
}

#[derive(Clone, Copy, Debug)]
struct Run {
    start: f64,
    position: Vec2,
    velocity: Vec2,
    radius: f64,
    /// How many quick impacts have come one after another.
    quick_impacts: u32,
}

/// What a ball will hit, unless something else happens first.
#[derive(Clone, Copy, Debug)]
struct Next {
    time: f64,
    target: Target,
}

#[derive(Clone, Copy, Debug)]
enum Target {
    Wall(usize),
    /// Another ball's index, and its count of impacts then. A ball with more since is no longer on its way here.
    Ball(usize, usize),
}

impl Run {
    fn at(&self, time: f64) -> Vec2 {
        self.position + self.velocity * (time - self.start)
    }

    fn is_collapsing(&self, time: f64) -> bool {
        self.quick_impacts >= COLLAPSE && time - self.start < QUICK
    }

    /// How long after `now` this ball meets another, if it does.
    fn meets(&self, other: &Self, now: f64) -> Option<f64> {
        let (apart, closing) = (self.at(now) - other.at(now), self.velocity - other.velocity);
        let reach = self.radius + other.radius;
        let discriminant = reach * reach * closing.dot(closing) - apart.cross(closing).powi(2);
        let approach = -apart.dot(closing);
        // Nearly every pair misses or is parting. One test for both is much quicker than two.
        if (if discriminant < approach { discriminant } else { approach }) <= 0.0 {
            return None;
        }
        // The root is the closing speed at the impact, times the reach. Less than this is rounding error.
        let least = NOISE * reach * self.velocity.largest().max(other.velocity.largest());
        let root = discriminant.sqrt();
        (root.min(approach) > least).then(|| (apart.dot(apart) - reach * reach).max(0.0) / (approach + root))
    }
}

impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        let is_same_launch = |(a, b): (&Solver, &Solver)| a.launch == b.launch;
        self.bounce == other.bounce
            && self.masses == other.masses
            && self.balls.iter().zip(&other.balls).all(is_same_launch)
    }
}

impl Table {
    pub(super) fn new(balls: Vec<(Launch, f64)>, bounce: f64) -> Result<Self, Error> {
        if !(0.0..=1.0).contains(&bounce) {
            return Err(Error::Bounce);
        }
        for (number, (launch, mass)) in balls.iter().enumerate() {
            launch.check()?;
            let overlaps = |(earlier, _): &(Launch, f64)| {
                let (apart, room) = (earlier.at - launch.at, earlier.radius + launch.radius - 1e-9);
                apart.dot(apart) < room * room
            };
            if launch.gravity != Vec2::ZERO {
                return Err(Error::GravityOnTable);
            } else if launch.rule.is_some() {
                return Err(Error::RuleOnTable);
            } else if launch.frames.is_some() || launch.start != 0.0 || launch.friction != 0.0 || launch.radius == 0.0 {
                return Err(Error::NotForTable);
            } else if !MASSES.contains(mass) {
                return Err(Error::Mass);
            } else if let Some(earlier) = balls[..number].iter().position(overlaps) {
                return Err(Error::Overlap { first: earlier + 1, second: number + 1 });
            }
        }
        let (balls, masses) = balls.into_iter().map(|(launch, mass)| (Solver::new(launch), mass)).unzip();
        Ok(Self { balls, masses, bounce, solved: Mutex::default() })
    }

    pub(super) fn launch(&self, ball: usize) -> &Launch {
        &self.balls[ball].launch
    }

    /// About how many balls and walls are tested after each impact.
    pub fn tests_in_an_impact(&self) -> usize {
        self.balls.len() + self.balls.iter().map(|ball| ball.walls.len()).max().unwrap_or(0)
    }

    pub(super) fn at(&self, ball: usize, time: f64) -> Result<State, Error> {
        // An impact that is due at this very time may be solved a rounding error late.
        let until = time * (1.0 + 1e-14);
        let solved = self.solved_until(until)?;
        let impacts = &solved.impacts[ball];
        let count = impacts.partition_point(|(impact, _)| impact.time <= until);
        let launch = self.launch(ball);
        let (start, position, velocity) = match impacts[..count].last() {
            Some((impact, leaving)) => (impact.time, impact.position, *leaving),
            None => (0.0, launch.at, launch.velocity),
        };
        Ok(State { position: position + velocity * (time - start).max(0.0), velocity, bounces: count as u32 })
    }

    pub(super) fn events_until(&self, time: f64) -> usize {
        match self.solved_until(time) {
            Ok(solved) => solved.times.partition_point(|&impact| impact <= time),
            Err(Error::TooManyCollisions) => self.max_impacts(),
            Err(_) => 0,
        }
    }

    pub(super) fn first_impact(&self, ball: usize, times: RangeInclusive<f64>) -> Option<Impact> {
        let first = |solved: &Solved| {
            let impacts = &solved.impacts[ball];
            let index = impacts.partition_point(|(impact, _)| impact.time < *times.start());
            let (impact, _) = impacts.get(index)?;
            let alone = impacts.get(index + 1).is_none_or(|(next, _)| next.time > impact.time * (1.0 + INSTANT));
            times.contains(&impact.time).then_some(Impact { alone, ..*impact })
        };
        let mut solved = self.solved_until(*times.start()).ok()?;
        while first(&solved).is_none() && self.solve_one(&mut solved, *times.end()).ok()? {}
        let time = first(&solved)?.time;
        drop(solved);
        first(&*self.solved_until(time * (1.0 + INSTANT)).ok()?)
    }

    pub(super) fn last_impact_before(&self, ball: usize, time: f64) -> Option<Impact> {
        let solved = self.solved_until(time).ok()?;
        let impacts = &solved.impacts[ball];
        Some(impacts[..impacts.partition_point(|(impact, _)| impact.time < time)].last()?.0)
    }

    pub(super) fn trace(&self, ball: usize, until: f64) -> Result<Vec<Vec2>, Error> {
        let State { position, bounces, .. } = self.at(ball, until)?;
        let solved = self.solved_until(until)?;
        let impacts = solved.impacts[ball][..bounces as usize].iter().map(|(impact, _)| impact.position);
        let points = [self.launch(ball).at].into_iter().chain(impacts).chain([position]);
        Ok(points.skip((bounces as usize).saturating_sub(MAX_TRACED)).collect())
    }

    fn max_impacts(&self) -> usize {
        MAX_IMPACTS.min(MAX_TESTS / self.tests_in_an_impact().max(1))
    }

    fn solved_until(&self, time: f64) -> Result<MutexGuard<'_, Solved>, Error> {
        if time < 0.0 {
            return Err(Error::BeforeLaunch);
        } else if time.is_nan() || time > MAX_SIZE {
            return Err(Error::TooLarge);
        }
        let mut solved = self.solved.lock().unwrap_or_else(PoisonError::into_inner);
        if solved.runs.is_empty() {
            let run = |Solver { launch, .. }: &Solver| Run {
                start: 0.0,
                position: launch.at,
                velocity: launch.velocity,
                radius: launch.radius,
                quick_impacts: 0,
            };
            solved.runs = self.balls.iter().map(run).collect();
            solved.impacts = vec![Vec::new(); self.balls.len()];
            solved.next = (0..self.balls.len()).map(|ball| self.look_ahead(&solved, ball, 0.0)).collect();
        }
        if solved.times.last().is_none_or(|&latest| latest <= time) {
            while self.solve_one(&mut solved, time)? {}
        }
        Ok(solved)
    }

    /// Carries out the soonest thing that a ball expects, and says whether there was one by `limit`.
    fn solve_one(&self, solved: &mut Solved, limit: f64) -> Result<bool, Error> {
        // Of several at one time, the earliest ball in the list goes first.
        let mut soonest = (0, f64::INFINITY);
        for (ball, next) in solved.next.iter().enumerate() {
            if next.time < soonest.1 {
                soonest = (ball, next.time);
            }
        }
        let (ball, time) = soonest;
        if time > limit {
            return Ok(false);
        }
        match solved.next[ball].target {
            Target::Ball(other, impacts) if solved.impacts[other].len() != impacts => {}
            _ if solved.times.len() >= self.max_impacts() => return Err(Error::TooManyCollisions),
            Target::Wall(wall) => self.hit_wall(solved, ball, wall, time),
            Target::Ball(other, _) => {
                self.hit_ball(solved, [ball.min(other), ball.max(other)], time);
                solved.next[other] = self.look_ahead(solved, other, time);
            }
        }
        solved.next[ball] = self.look_ahead(solved, ball, time);
        Ok(true)
    }

    fn look_ahead(&self, solved: &Solved, ball: usize, now: f64) -> Next {
        let run = solved.runs[ball];
        let mut soonest = Next { time: f64::INFINITY, target: Target::Wall(0) };
        for (other, other_run) in solved.runs.iter().enumerate() {
            if let Some(wait) = run.meets(other_run, now).filter(|wait| now + wait < soonest.time) {
                soonest = Next { time: now + wait, target: Target::Ball(other, solved.impacts[other].len()) };
            }
        }
        let Solver { walls, touching, .. } = &self.balls[ball];
        let path = Parabola { position: run.at(now), velocity: run.velocity, acceleration: Vec2::ZERO };
        for (index, wall) in walls.iter().enumerate() {
            let on_face = wall.meets_face(path, run.radius, *touching);
            let on_end = wall.meets_end(
                path,
                run.radius,
                touching / 4.0,
                (soonest.time - now).min(on_face.unwrap_or(f64::INFINITY)),
            );
            let runs_in = |&wait: &f64| {
                wall.offset(path.after(wait).position).dot(run.velocity) < -NOISE * run.radius * run.velocity.largest()
            };
            for wait in on_face.into_iter().chain(on_end).filter(runs_in) {
                if now + wait < soonest.time {
                    soonest = Next { time: now + wait, target: Target::Wall(index) };
                }
            }
        }
        soonest
    }

    fn hit_wall(&self, solved: &mut Solved, ball: usize, wall: usize, time: f64) {
        let run = solved.runs[ball];
        let (position, arriving) = (run.at(time), run.velocity);
        let normal = self.balls[ball].walls[wall].offset(position).unit().unwrap_or_default();
        let bounce = if run.is_collapsing(time) { 1.0 } else { self.launch(ball).bounce };
        let impact = Impact {
            time,
            position,
            arriving,
            normal,
            bounce,
            dropped: false,
            alone: true,
            other_ball: None,
            rule_result: None,
        };
        // Keeping the part along the wall, and adding the bounce to it, leaves no rounding error pointing into the wall.
        let leaving = normal.perp() * arriving.dot(normal.perp()) - normal * (bounce * arriving.dot(normal));
        solved.record(ball, impact, leaving);
        solved.times.push(time);
    }

    fn hit_ball(&self, solved: &mut Solved, pair: [usize; 2], time: f64) {
        let runs = pair.map(|ball| solved.runs[ball]);
        let masses = pair.map(|ball| self.masses[ball]);
        let bounce = if runs.iter().any(|run| run.is_collapsing(time)) { 1.0 } else { self.bounce };
        for (own, other) in [(0, 1), (1, 0)] {
            let (position, arriving) = (runs[own].at(time), runs[own].velocity);
            let hit = OtherBall {
                position: runs[other].at(time),
                arriving: runs[other].velocity,
                masses: [masses[own], masses[other]],
            };
            let normal = (position - hit.position).unit().unwrap_or_default();
            let share = masses[other] / (masses[own] + masses[other]);
            let leaving = arriving - normal * ((1.0 + bounce) * share * (arriving - hit.arriving).dot(normal));
            let impact = Impact {
                time,
                position,
                arriving,
                normal,
                bounce,
                dropped: false,
                alone: true,
                other_ball: Some(hit),
                rule_result: None,
            };
            solved.record(pair[own], impact, leaving);
        }
        solved.times.push(time);
    }
}

impl Solved {
    fn record(&mut self, ball: usize, impact: Impact, leaving: Vec2) {
        let run = &mut self.runs[ball];
        let quick_impacts = if impact.time - run.start < QUICK { run.quick_impacts + 1 } else { 0 };
        *run = Run { start: impact.time, position: impact.position, velocity: leaving, quick_impacts, ..*run };
        self.impacts[ball].push((impact, leaving));
    }
}
