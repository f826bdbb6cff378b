use std::sync::Arc;

use super::vectors::vector_result;
use super::{Arguments, Function, function};
use crate::expr::{ItemType, Outcome, Type, Value, without_rounding_error};
use crate::geometry::Vec2;
use crate::motion::{Ball, Frames, Launch, State};

const NUMBER: Type = Type::NUMBER;
const VECTOR: Type = Type::VECTOR;
const BALL_AND_TIME: &[(&str, Type)] = &[("b", Type::BALL), ("t", NUMBER)];

pub const ALL: &[Function] = &[
    function(
        "ball",
        &[
            ("at", VECTOR),
            ("velocity", VECTOR),
            ("radius", NUMBER),
            ("gravity", VECTOR),
            ("bounce", NUMBER),
            ("walls", Type::many(ItemType::Segment)),
            ("rest", NUMBER),
            ("friction", NUMBER),
            ("start", NUMBER),
        ],
        Type::BALL,
        "a ball and its whole path",
        ball,
    )
    .requiring(1),
    function(
        "stepped",
        &[
            ("ball", Type::BALL),
            ("rate", NUMBER),
            ("push_out", Type::BOOLEAN),
            ("approaching", Type::BOOLEAN),
            ("average", Type::BOOLEAN),
            ("sweep", Type::BOOLEAN),
            ("settle", Type::BOOLEAN),
        ],
        Type::BALL,
        "the same ball moved frame by frame, with only the mends that are named",
        stepped,
    )
    .requiring(2),
    function("position", BALL_AND_TIME, VECTOR, "where a ball's centre is at a time", |a| {
        vector_result(state(a)?.position, a.value(0).ball()?.launch().at)
    }),
    function("velocity", BALL_AND_TIME, VECTOR, "a ball's velocity at a time", |a| {
        vector_result(state(a)?.velocity, a.value(0).ball()?.launch().gravity)
    }),
    function("bounces", BALL_AND_TIME, NUMBER, "how often a ball has bounced by a time", |a| {
        Ok(Value::Number(state(a)?.bounces.into()))
    }),
    function("rest_time", BALL_AND_TIME, NUMBER, "when a ball stops for good, or t if it is still moving then", |a| {
        Ok(Value::Number(without_rounding_error(a.value(0).ball()?.rest_time(a.number(1))?, 0.0)))
    }),
];

fn ball(a: &Arguments<'_>) -> Outcome {
    let number = |index| a.optional(index).map(Value::number);
    let vector = |index| a.optional(index).map_or(Vec2::ZERO, Value::vector);
    let mut launch = Launch::new(vector(0), number(2).unwrap_or(0.5));
    launch.velocity = vector(1);
    launch.gravity = vector(3);
    launch.bounce = number(4).unwrap_or(launch.bounce);
    launch.walls = a.value(5).items().iter().map(Value::segment).collect();
    launch.rest = number(6).unwrap_or(launch.rest);
    launch.friction = number(7).unwrap_or(launch.friction);
    launch.start = number(8).unwrap_or(launch.start);
    Ok(Value::Ball(Arc::new(Ball::new(launch)?)))
}

fn stepped(a: &Arguments<'_>) -> Outcome {
    let (mut launch, rate) = (a.value(0).ball()?.launch().clone(), a.number(1));
    if !(1.0..=1_000.0).contains(&rate) {
        return Err("a frame rate must be from 1 to 1,000".into());
    }
    let [push_out, approaching, average, sweep, settle] = [2, 3, 4, 5, 6].map(|index| a.value(index).is_true());
    launch.frames = Some(Frames { rate, push_out, approaching, average, sweep, settle });
    Ok(Value::Ball(Arc::new(Ball::new(launch)?)))
}

fn state(a: &Arguments<'_>) -> Outcome<State> {
    Ok(a.value(0).ball()?.at(a.number(1))?)
}
