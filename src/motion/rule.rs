//! Bounces that a lesson's function decides, in place of a restitution.

use std::any::Any;
use std::fmt::Debug;
use std::panic::RefUnwindSafe;

use super::contact::{Contact, Hit, MAX_AT_ONCE, NOISE, allowed, hardest_hit, is_too_low};
use super::launch::MAX_SIZE;
use super::leg::{Leg, Solver};
use super::wall::{Parabola, Wall};
use crate::geometry::Vec2;

/// A ball is stopped once its rule has taken this many operations since the launch.
const MAX_OPERATIONS: usize = 500_000;

/// A function for a ball's velocity after an impact.
pub(crate) trait BounceRule: Any + Debug + Send + Sync + RefUnwindSafe {
    /// Gives the velocity after an impact, if there is one, and adds the work that this took to `operations`.
    ///
    /// The `normal` is a unit vector that points from the wall to the ball.
    fn velocity_after(&self, arriving: Vec2, normal: Vec2, operations: &mut usize) -> Option<Vec2>;

    /// Whether the other rule is known to give the same velocities.
    fn is_same_as(&self, other: &dyn BounceRule) -> bool;
}

impl PartialEq for dyn BounceRule {
    fn eq(&self, other: &Self) -> bool {
        self.is_same_as(other)
    }
}

/// Why a ball that bounces by a rule has been stopped for good.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stop {
    /// The rule has no value for these arguments.
    NoValue { arriving: Vec2, normal: Vec2 },
    /// The rule gave a velocity that is beyond the solver's range.
    TooFast,
    /// The rule has used up its count of operations.
    TooMuchWork,
}

/// What a ball's rule has done, from the launch up to and including the start of a leg.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct RuleHistory {
    pub operations: usize,
    /// Whether the rule has sent the ball into a wall, which the ball is not yet clear of.
    pub is_inside_a_wall: bool,
    pub stop: Option<Stop>,
}

impl RuleHistory {
    /// Runs the rule for one impact. Records why the ball stops if the rule gives no velocity that can be used.
    pub fn apply(&mut self, rule: &dyn BounceRule, arriving: Vec2, normal: Vec2) -> Option<Vec2> {
        let leaving = rule.velocity_after(arriving, normal, &mut self.operations);
        self.stop = match leaving {
            None => Some(Stop::NoValue { arriving, normal }),
            Some(leaving) if leaving.largest() > MAX_SIZE => Some(Stop::TooFast),
            Some(_) => (self.operations > MAX_OPERATIONS).then_some(Stop::TooMuchWork),
        };
        leaving.filter(|_| self.stop.is_none())
    }
}

/// Whether a rule's result still points into the wall, by more than rounding error.
pub(crate) fn goes_into_wall(arriving: Vec2, leaving: Vec2, normal: Vec2) -> bool {
    leaving.dot(normal) < -NOISE * arriving.largest().max(leaving.largest())
}

impl Solver {
    /// Moves the walls that the ball is already inside from the `contacts` to the list that is returned.
    pub(super) fn take_entered_walls(&self, contacts: &mut Vec<Contact>, position: Vec2) -> Vec<usize> {
        let overlaps = |wall: &Wall| wall.offset(position).length() < self.launch.radius - self.touching;
        let entered: Vec<usize> = (0..self.walls.len()).filter(|&wall| overlaps(&self.walls[wall])).collect();
        contacts.retain(|contact| entered.binary_search(&contact.wall).is_err());
        entered
    }

    /// Applies the rule until the ball runs into none of the `contacts`. Gives its velocity, its bounces and the first hit.
    ///
    /// A wall that the rule sends the ball into is moved from the `contacts` to the `entered` walls.
    pub(super) fn rebound_by_rule(
        &self,
        rule: &dyn BounceRule,
        contacts: &mut Vec<Contact>,
        entered: &mut Vec<usize>,
        mut velocity: Vec2,
        history: &mut RuleHistory,
    ) -> (Vec2, u32, Option<Hit>) {
        let (mut bounces, mut first) = (0, None);
        for _ in 0..MAX_AT_ONCE {
            let Some(normal) = hardest_hit(contacts, velocity) else { return (velocity, bounces, first) };
            let arriving = velocity;
            let leaving = history.apply(rule, arriving, normal);
            let mut dropped = false;
            velocity = leaving.unwrap_or(Vec2::ZERO);
            if goes_into_wall(arriving, velocity, normal) {
                // Two walls that meet in a straight line are one wall to the ball.
                let is_same_face = |contact: &mut Contact| contact.normal.dot(normal) > 1.0 - NOISE;
                entered.extend(contacts.extract_if(.., is_same_face).map(|contact| contact.wall));
            } else if leaving.is_some() {
                let back = velocity.dot(normal);
                dropped = back <= NOISE * arriving.largest() || is_too_low(&self.launch, back, normal);
                if dropped {
                    velocity = normal.perp() * velocity.dot(normal.perp());
                }
                bounces += u32::from(!dropped);
            }
            let hit = Hit { arriving, normal, dropped, alone: true, rule_result: leaving };
            first = Some(first.map_or(hit, |first| Hit { alone: false, ..first }));
        }
        (allowed(contacts, velocity).0, bounces, first)
    }

    /// How long a ball that is inside a wall moves before the solver checks whether it has come out.
    ///
    /// The ball moves no more than half its size in that time.
    pub(super) fn time_to_check_entered_walls(&self, path: Parabola) -> f64 {
        let (speed, distance) = (path.velocity.length(), self.launch.size() / 2.0);
        2.0 * distance / (speed + (speed * speed + 2.0 * path.acceleration.length() * distance).sqrt())
    }
}

impl Leg {
    /// Makes the ball stay for good where this leg starts.
    pub(super) fn stopped(self) -> Self {
        let path = Parabola { velocity: Vec2::ZERO, acceleration: Vec2::ZERO, ..self.path };
        Self { path, duration: f64::INFINITY, ..self }
    }
}
