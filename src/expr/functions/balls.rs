//! Functions that make a ball, and that look up its path.
//!
//! These have no code of their own. `codegen` rewrites a look-up as a call of a function in `printed`.

use std::sync::Arc;

use super::arguments::Arguments;
use super::code::{LEFT_OUT, everywhere};
use super::definition::{Function, Required, UnitRule, function};
use super::vectors::vector_result;
use crate::expr::{ItemType, Outcome, Type, Undefined, Value, without_rounding_error};
use crate::geometry::Vec2;
use crate::locale::Message;
use crate::motion::{Ball, Error, Frames, Launch, State};

const NUMBER: Type = Type::NUMBER;
const VECTOR: Type = Type::VECTOR;
const BALL_AND_TIME: &[(&str, Type)] = &[("b", Type::BALL), ("t", NUMBER)];

pub const ALL: &[Function] = &[
    function(Required {
        name: "ball",
        params: &[
            ("at", VECTOR),
            ("velocity", VECTOR),
            ("radius", NUMBER),
            ("gravity", VECTOR),
            ("bounce", NUMBER),
            ("walls", Type::many(ItemType::Segment)),
            ("rest", NUMBER),
            ("friction", NUMBER),
            ("start", NUMBER),
            // The evaluator gives the ball its rule, as that needs the values of the scene's names.
            ("rule", Type::FUNCTION),
        ],
        returns: Type::BALL,
        unit: UnitRule::Ball,
        help: "a ball and its whole path",
        value: ball,
        code: everywhere(LEFT_OUT),
    })
    .requiring(1),
    function(Required {
        name: "stepped",
        params: &[
            ("ball", Type::BALL),
            ("rate", NUMBER),
            ("push_out", Type::BOOLEAN),
            ("approaching", Type::BOOLEAN),
            ("average", Type::BOOLEAN),
            ("sweep", Type::BOOLEAN),
            ("settle", Type::BOOLEAN),
        ],
        returns: Type::BALL,
        unit: UnitRule::Ball,
        help: "the same ball moved frame by frame, with only the fixes that are named",
        value: stepped,
        code: everywhere(LEFT_OUT),
    })
    .requiring(2),
    function(Required {
        name: "collide",
        params: &[("balls", Type::BALLS), ("masses", Type::many(ItemType::Number)), ("bounce", NUMBER)],
        returns: Type::BALLS,
        unit: UnitRule::Ball,
        help: "the same balls, which now hit each other",
        value: collide,
        code: everywhere(LEFT_OUT),
    })
    .requiring(1)
    .comparing_all_pairs(),
    function(Required {
        name: "position",
        params: BALL_AND_TIME,
        returns: VECTOR,
        unit: UnitRule::BallPosition,
        help: "where a ball's centre is at a time",
        value: |a| vector_result(state(a)?.position, a.value(0)?.ball()?.launch().at),
        code: everywhere(LEFT_OUT),
    }),
    function(Required {
        name: "velocity",
        params: BALL_AND_TIME,
        returns: VECTOR,
        unit: UnitRule::BallVelocity,
        help: "a ball's velocity at a time",
        value: |a| vector_result(state(a)?.velocity, a.value(0)?.ball()?.launch().gravity),
        code: everywhere(LEFT_OUT),
    }),
    function(Required {
        name: "bounces",
        params: BALL_AND_TIME,
        returns: NUMBER,
        unit: UnitRule::NoUnit,
        help: "how often a ball has bounced by a time",
        value: |a| Ok(Value::Number(state(a)?.bounces.into())),
        code: everywhere(LEFT_OUT),
    }),
    function(Required {
        name: "rest_time",
        params: BALL_AND_TIME,
        returns: NUMBER,
        unit: UnitRule::BallTime,
        help: "when a ball stops for good, or t if it is still moving then",
        value: |a| Ok(Value::Number(without_rounding_error(a.value(0)?.ball()?.rest_time(a.number(1)?)?, 0.0))),
        code: everywhere(LEFT_OUT),
    }),
];

pub(super) fn ball(a: &Arguments<'_>) -> Outcome {
    let mut launch = Launch::new(a.flat(0)?, a.or(2, Value::number, 0.5)?);
    launch.velocity = a.or(1, Value::vector, Vec2::ZERO)?;
    launch.gravity = a.or(3, Value::vector, Vec2::ZERO)?;
    launch.bounce = a.or(4, Value::number, launch.bounce)?;
    launch.walls = a.or(5, |walls| walls.items_as(Value::segment), Vec::new())?.into_iter().collect();
    launch.rest = a.or(6, Value::number, launch.rest)?;
    launch.friction = a.or(7, Value::number, launch.friction)?;
    launch.start = a.or(8, Value::number, launch.start)?;
    match Ball::new(launch.clone()) {
        Err(Error::InsideWall) if let Some(fit) = launch.nearest_fit() => {
            Err(Undefined::BallFitsAt(Value::from(fit).in_full()))
        }
        ball => Ok(Value::Ball(Arc::new(ball?))),
    }
}

pub(super) fn collide(a: &Arguments<'_>) -> Outcome {
    let launches = a.value(0)?.items_as(|ball| Ok(ball.ball()?.launch().clone()))?;
    let masses = a.or(1, |masses| masses.items_as(Value::number), vec![1.0; launches.len()])?;
    if masses.len() != launches.len() {
        return Err(Message::MassCount.into());
    }
    let bounce = a.or(2, Value::number, launches.iter().map(|launch| launch.bounce).fold(1.0, f64::min))?;
    let balls = Ball::colliding(launches.into_iter().zip(masses).collect(), bounce)?;
    Ok(Value::List(balls.into_iter().map(|ball| Value::Ball(Arc::new(ball))).collect()))
}

fn stepped(a: &Arguments<'_>) -> Outcome {
    if a.value(0)?.ball()?.table().is_some() {
        return Err(Error::NotForTable.into());
    }
    let mut launch = a.value(0)?.ball()?.launch().clone();
    let rate = a.number(1)?;
    if !(1.0..=1_000.0).contains(&rate) {
        return Err(Message::FrameRate.into());
    }
    let is_on = |index| a.or(index, Value::boolean, false);
    launch.frames = Some(Frames {
        rate,
        push_out: is_on(2)?,
        approaching: is_on(3)?,
        average: is_on(4)?,
        sweep: is_on(5)?,
        settle: is_on(6)?,
    });
    Ok(Value::Ball(Arc::new(Ball::new(launch)?)))
}

fn state(a: &Arguments<'_>) -> Outcome<State> {
    Ok(a.value(0)?.ball()?.at(a.number(1)?)?)
}
