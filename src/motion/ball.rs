use std::sync::Arc;

use super::lone::LoneBall;
use super::{BounceRule, Error, Launch, Stop, Table};
use crate::geometry::Vec2;

/// Times that differ by less than this share are one instant.
pub(super) const INSTANT: f64 = 1e-12;

/// A ball's whole path, solved as far as it is asked for, in bounded memory.
#[derive(Debug)]
pub struct Ball(Path);

#[derive(Debug)]
enum Path {
    Lone(Box<LoneBall>),
    /// A ball on a table, and its index among that table's balls.
    OnTable(Arc<Table>, usize),
}

/// A ball at one instant. At an impact it is the state just after.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct State {
    /// Where the centre is.
    pub position: Vec2,
    /// How the centre is moving.
    pub velocity: Vec2,
    /// How many times the ball has bounced. A landing whose bounce is dropped does not count.
    pub bounces: u32,
}

/// A ball running into a wall or another ball.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Impact {
    pub time: f64,
    pub position: Vec2,
    pub arriving: Vec2,
    /// The unit normal, which points from what was hit to the ball.
    pub normal: Vec2,
    /// The restitution that was used, which is 0 if the bounce was `dropped`.
    pub bounce: f64,
    pub dropped: bool,
    /// Nothing else is hit in the same instant.
    pub alone: bool,
    pub other_ball: Option<OtherBall>,
    /// The velocity that the ball's rule gave, if the ball has a rule. The restitution then plays no part.
    pub rule_result: Option<Vec2>,
}

/// The ball that was hit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OtherBall {
    pub position: Vec2,
    pub arriving: Vec2,
    /// The mass of the other ball, and then this ball's.
    pub masses: [f64; 2],
}

/// Balls with the same launch, among the same others, have the same path.
impl PartialEq for Ball {
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Path::Lone(_), Path::Lone(_)) => self.launch() == other.launch(),
            (Path::OnTable(a, first), Path::OnTable(b, second)) => first == second && (Arc::ptr_eq(a, b) || a == b),
            _ => false,
        }
    }
}

impl Ball {
    /// The ball that a launch describes.
    ///
    /// # Errors
    /// If a value is out of range, or the ball starts inside a wall.
    pub fn new(launch: Launch) -> Result<Self, Error> {
        launch.check()?;
        Ok(Self(Path::Lone(Box::new(LoneBall::new(launch)))))
    }

    /// Balls that hit each other, each from its launch and its mass. `bounce` is the restitution between two of them.
    ///
    /// Where several touch at once, pairs bounce one at a time until none is closing. A ball that has had 20 impacts,
    /// each under 0.0001 seconds after the last, bounces with no loss until it has a longer pause. So a cluster that
    /// would collapse, with endless impacts in a finite time, spreads out again.
    ///
    /// # Errors
    /// If a value is out of range, if two balls overlap, or if one has gravity, friction, a radius of 0 or a later start.
    pub fn colliding(balls: Vec<(Launch, f64)>, bounce: f64) -> Result<Vec<Self>, Error> {
        let count = balls.len();
        let table = Arc::new(Table::new(balls, bounce)?);
        Ok((0..count).map(|number| Self(Path::OnTable(table.clone(), number))).collect())
    }

    /// What the ball was made from.
    pub fn launch(&self) -> &Launch {
        match &self.0 {
            Path::Lone(ball) => ball.launch(),
            Path::OnTable(table, number) => table.launch(*number),
        }
    }

    /// The ball at a time. The answer does not depend on what was asked before.
    ///
    /// # Errors
    /// If the time is before the launch or huge, or more than 250,000 impacts come before it.
    /// Among more than 80 walls, that limit is 20 million divided by their number. Balls that hit each other share a
    /// limit of 100,000 impacts, or of 20 million divided by the number of balls and walls.
    pub fn at(&self, time: f64) -> Result<State, Error> {
        match &self.0 {
            Path::Lone(ball) => ball.at(time),
            Path::OnTable(table, number) => table.at(*number, time),
        }
    }

    /// The balls that this one can hit, if there are any.
    pub(crate) fn table(&self) -> Option<&Arc<Table>> {
        if let Path::OnTable(table, _) = &self.0 { Some(table) } else { None }
    }

    /// How many impacts and other changes of motion must be solved to reach a time.
    pub(crate) fn events_until(&self, time: f64) -> usize {
        match &self.0 {
            Path::Lone(ball) => ball.events_until(time),
            Path::OnTable(table, _) => table.events_until(time),
        }
    }

    /// A ball with this one's launch, which bounces by a rule or else by its restitution.
    pub(crate) fn with_rule(&self, rule: Option<Arc<dyn BounceRule>>) -> Self {
        Self(Path::Lone(Box::new(LoneBall::new(Launch { rule, ..self.launch().clone() }))))
    }

    /// How many operations the ball's rule takes to reach a time.
    pub(crate) fn rule_operations_until(&self, time: f64) -> usize {
        match &self.0 {
            Path::Lone(ball) if ball.launch().rule.is_some() => ball.rule_operations_until(time),
            _ => 0,
        }
    }

    /// Why the ball's rule has stopped it, if that has happened by this time.
    pub(crate) fn stop(&self, time: f64) -> Option<Stop> {
        if let Path::Lone(ball) = &self.0 { ball.stop(time) } else { None }
    }

    /// The impact at this very time, if there is one.
    pub(crate) fn impact_at(&self, time: f64) -> Option<Impact> {
        match &self.0 {
            Path::Lone(ball) => ball.impact_at(time),
            Path::OnTable(table, number) => {
                table.first_impact(*number, time * (1.0 - INSTANT)..=time * (1.0 + INSTANT))
            }
        }
    }

    /// The first impact after `time`, if it comes by `limit`.
    pub(crate) fn impact_after(&self, time: f64, limit: f64) -> Option<Impact> {
        match &self.0 {
            Path::Lone(ball) => ball.impact_after(time, limit),
            Path::OnTable(table, number) => {
                table.first_impact(*number, (time * (1.0 + INSTANT)).next_up()..=limit * (1.0 + INSTANT))
            }
        }
    }

    pub(crate) fn impact_before(&self, time: f64) -> Option<Impact> {
        match &self.0 {
            Path::Lone(ball) => ball.impact_before(time),
            Path::OnTable(table, number) => table.last_impact_before(*number, time * (1.0 - INSTANT)),
        }
    }

    /// When the ball stops for good, or `limit` if it is still moving then.
    pub(crate) fn rest_time(&self, limit: f64) -> Result<f64, Error> {
        match &self.0 {
            Path::Lone(ball) => ball.rest_time(limit),
            Path::OnTable(..) if self.at(limit)?.velocity != Vec2::ZERO => Ok(limit),
            Path::OnTable(table, number) => {
                Ok(table.last_impact_before(*number, limit.next_up()).map_or(0.0, |impact| impact.time))
            }
        }
    }

    /// Points along the path up to a time, with one at each impact. A long path keeps its end.
    pub(crate) fn trace(&self, until: f64) -> Result<Vec<Vec2>, Error> {
        match &self.0 {
            Path::Lone(ball) => ball.trace(until),
            Path::OnTable(table, number) => table.trace(*number, until),
        }
    }
}
