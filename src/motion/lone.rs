//! The path of a ball that meets only walls.

use std::sync::{Mutex, PoisonError};

use super::ball::{INSTANT, Impact, State};
use super::contact::Hit;
use super::launch::MAX_SIZE;
use super::leg::{Leg, Solver};
use super::{Error, Launch, Stop};
use crate::geometry::Vec2;

/// How many impacts and other changes of motion are followed from the launch.
const MAX_EVENTS: usize = 250_000;
/// Each event tests every wall, so among many walls this is reached first.
pub(super) const MAX_TESTS: usize = 20_000_000;
/// A trace keeps this many of its latest impacts.
pub(super) const MAX_TRACED: usize = 2_000;
const MAX_CHECKPOINTS: usize = 32;

#[derive(Debug)]
pub(super) struct LoneBall {
    solver: Solver,
    solved: Mutex<Solved>,
}

/// Every `stride`th leg, and the leg that was last asked for.
#[derive(Debug)]
struct Solved {
    checkpoints: Vec<Leg>,
    stride: usize,
    latest: Leg,
}

impl LoneBall {
    pub fn new(launch: Launch) -> Self {
        let solver = Solver::new(launch);
        let first = solver.first();
        let solved = Solved { checkpoints: vec![first], stride: 4, latest: first };
        Self { solver, solved: Mutex::new(solved) }
    }

    pub fn launch(&self) -> &Launch {
        &self.solver.launch
    }

    pub fn at(&self, time: f64) -> Result<State, Error> {
        let leg = self.leg_at(time)?;
        let now = leg.path.after(if self.launch().frames.is_some() { 0.0 } else { (time - leg.start).max(0.0) });
        Ok(State { position: now.position, velocity: now.velocity, bounces: leg.bounces })
    }

    pub fn events_until(&self, time: f64) -> usize {
        match self.leg_at(time) {
            Ok(leg) => leg.index,
            Err(Error::TooManyImpacts) => self.max_events(),
            Err(_) => 0,
        }
    }

    /// How many operations the ball's rule takes to reach a time, or to reach the limit on events.
    pub fn rule_operations_until(&self, time: f64) -> usize {
        let leg = match self.leg_at(time) {
            Err(Error::TooManyImpacts) => self.advance(|leg| leg.index <= self.max_events()),
            leg => leg,
        };
        leg.map_or(0, |leg| leg.rule_history.operations)
    }

    pub fn stop(&self, time: f64) -> Option<Stop> {
        self.leg_at(time).ok()?.rule_history.stop
    }

    fn max_events(&self) -> usize {
        MAX_EVENTS.min(MAX_TESTS / self.launch().walls.len().max(1))
    }

    pub fn impact_at(&self, time: f64) -> Option<Impact> {
        self.impact(self.leg_at(time * (1.0 + INSTANT)).ok()?.hits, time * (1.0 + INSTANT))
            .filter(|impact| impact.time >= time * (1.0 - INSTANT))
    }

    pub fn impact_after(&self, time: f64, limit: f64) -> Option<Impact> {
        let so_far = self.leg_at(time * (1.0 + INSTANT)).map_or(0, |leg| leg.hits);
        self.impact(so_far + 1, limit * (1.0 + INSTANT)).filter(|impact| impact.time > time)
    }

    pub fn impact_before(&self, time: f64) -> Option<Impact> {
        self.impact(self.leg_at(time * (1.0 - INSTANT)).ok()?.hits, time).filter(|impact| impact.time < time)
    }

    /// The impact with this number from 1, if it comes by `limit`.
    fn impact(&self, number: u32, limit: f64) -> Option<Impact> {
        if number == 0 || self.launch().frames.is_some() {
            return None;
        }
        let leg = self.advance(|leg| leg.hits < number && leg.start <= limit).ok()?;
        let hit = leg.hit.filter(|_| leg.hits == number && leg.start <= limit)?;
        let Hit { arriving, normal, dropped, alone, rule_result } = hit;
        // A rule that has stopped the ball leaves no bounce to explain.
        if self.launch().rule.is_some() && rule_result.is_none() {
            return None;
        }
        let bounce = if dropped { 0.0 } else { self.launch().bounce };
        Some(Impact {
            time: leg.start,
            position: leg.path.position,
            arriving,
            normal,
            bounce,
            dropped,
            alone,
            other_ball: None,
            rule_result,
        })
    }

    pub fn rest_time(&self, limit: f64) -> Result<f64, Error> {
        let Leg { path, start, .. } = self.leg_at(limit)?;
        let still = path.velocity == Vec2::ZERO && path.acceleration == Vec2::ZERO;
        Ok(if still { start } else { limit })
    }

    pub fn trace(&self, until: f64) -> Result<Vec<Vec2>, Error> {
        let last = self.leg_at(until)?;
        let mut leg = self.advance(|leg| leg.index + MAX_TRACED <= last.index)?;
        let mut points = vec![leg.path.position];
        loop {
            let duration = leg.duration.min(until - leg.start).max(0.0);
            // A chord of time t strays a t²/8 from its parabola.
            let sag = leg.path.acceleration.length() * duration * duration / 8.0;
            let pieces = (sag / (self.launch().size() * 0.005)).sqrt().ceil().clamp(1.0, 96.0);
            let times = (1..=pieces as u32).map(|i| duration * f64::from(i) / pieces);
            match self.launch().frames {
                Some(_) => points.push(leg.path.position),
                None => points.extend(times.map(|t| leg.path.after(t).position)),
            }
            if leg.index >= last.index {
                return Ok(points);
            }
            leg = self.solver.next(&leg);
        }
    }

    fn leg_at(&self, time: f64) -> Result<Leg, Error> {
        if time < self.launch().start {
            Err(Error::BeforeLaunch)
        } else if time <= MAX_SIZE {
            // An impact that is due at this very time may be solved a rounding error late.
            self.advance(|leg| leg.start <= time * (1.0 + 1e-14))
        } else {
            Err(Error::TooLarge)
        }
    }

    /// The last leg that has begun, or the first leg if none has. A leg that is not yet solved is
    /// judged by its own start and index, and by the impacts before it.
    fn advance(&self, begun: impl Fn(&Leg) -> bool) -> Result<Leg, Error> {
        let mut solved = self.solved.lock().unwrap_or_else(PoisonError::into_inner);
        let due = |leg: &Leg| {
            let mut next = *leg;
            next.start = leg.end();
            next.index = leg.index + 1;
            leg.duration.is_finite() && begun(&next)
        };
        // Most frames find a ball on the same leg as the frame before, and need no search.
        if begun(&solved.latest) && !due(&solved.latest) {
            return Ok(solved.latest);
        }
        let known = solved.checkpoints.partition_point(&begun);
        let mut leg = solved.checkpoints[known.saturating_sub(1)];
        if solved.latest.index > leg.index && begun(&solved.latest) {
            leg = solved.latest;
        }
        while due(&leg) && leg.index < self.max_events() {
            leg = self.solver.next(&leg);
            solved.remember(leg);
        }
        solved.latest = leg;
        if due(&leg) { Err(Error::TooManyImpacts) } else { Ok(leg) }
    }
}

impl Solved {
    fn remember(&mut self, leg: Leg) {
        if leg.index == self.checkpoints.len() * self.stride {
            self.checkpoints.push(leg);
        }
        if self.checkpoints.len() > MAX_CHECKPOINTS {
            self.stride *= 2;
            self.checkpoints.retain(|leg| leg.index % self.stride == 0);
        }
    }
}
