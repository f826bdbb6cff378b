//! Functions that only printed code calls. With them it solves a ball's path from the ball's plain values.
//!
//! A lesson cannot name them. Each gives the figure's own answer here, and has a helper of its name in each language.

use std::sync::Arc;

use super::balls::{ball, collide};
use super::vectors::vector_result;
use super::{Arguments, Function, function};
use crate::expr::{Expr, ItemType, Node, Outcome, Type, Value};
use crate::geometry::Vec2;
use crate::motion::{Ball, Launch, State};

const NUMBER: Type = Type::NUMBER;
const NUMBERS: Type = Type::many(ItemType::Number);
const VECTOR: Type = Type::VECTOR;
const WALLS: Type = Type::many(ItemType::Segment);
/// Lessons have no type for a tuple, so a ball's state or its hit has the type of a ball, and a list as its value.
const TUPLE: Type = Type::BALL;

static ALL: &[Function] = &[
    function(
        "first_hit",
        &[
            ("position", VECTOR),
            ("velocity", VECTOR),
            ("gravity", VECTOR),
            ("radius", NUMBER),
            ("walls", WALLS),
            ("limit", NUMBER),
        ],
        TUPLE,
        "when a ball first runs into a wall and the normal there, or else the limit and zero",
        first_hit,
    ),
    function(
        "bounce_ball",
        &[
            ("position", VECTOR),
            ("velocity", VECTOR),
            ("radius", NUMBER),
            ("bounce", NUMBER),
            ("walls", WALLS),
            ("time", NUMBER),
        ],
        TUPLE,
        "the state of a ball among walls, with no gravity",
        |a| state(&ball(&Arguments(&[&a.0[..3], &[None], &a.0[3..5]].concat()))?, a.number(5)?),
    ),
    function(
        "drop_ball",
        &[
            ("position", VECTOR),
            ("velocity", VECTOR),
            ("radius", NUMBER),
            ("gravity", VECTOR),
            ("bounce", NUMBER),
            ("walls", WALLS),
            ("rest", NUMBER),
            ("friction", NUMBER),
            ("time", NUMBER),
        ],
        TUPLE,
        "the state of a ball among walls, under gravity",
        |a| state(&ball(&Arguments(&a.0[..8]))?, a.number(8)?),
    ),
    function(
        "collide_balls",
        &[
            ("starts", Type::POINTS),
            ("launches", Type::POINTS),
            ("radii", NUMBERS),
            ("masses", NUMBERS),
            ("bounce", NUMBER),
            ("walls", WALLS),
            ("wall_bounce", NUMBER),
            ("time", NUMBER),
        ],
        Type::many(TUPLE.item),
        "the state of each ball on a table",
        collide_balls,
    ),
    function("no_walls", &[], WALLS, "an empty list of walls", |_| Ok(Value::List([].into()))),
    function("hit_time", &[("hit", TUPLE)], NUMBER, "the time of a hit", |a| field(a, 0)),
    function("hit_normal", &[("hit", TUPLE)], VECTOR, "the normal of a hit", |a| field(a, 1)),
    function("state_position", &[("state", TUPLE)], VECTOR, "the position in a state", |a| field(a, 0)),
    function("state_velocity", &[("state", TUPLE)], VECTOR, "the velocity in a state", |a| field(a, 1)),
    function("state_bounces", &[("state", TUPLE)], NUMBER, "the number of bounces in a state", |a| field(a, 2)),
];

impl Expr {
    /// Calls one of the functions of printed code. Returns `None` if it has no such name, or if an argument does not fit.
    pub fn printed_call(name: &str, arguments: impl IntoIterator<Item = Self>) -> Option<Self> {
        let function = ALL.iter().find(|function| function.name == name)?;
        let arguments = Vec::from_iter(arguments);
        let fit = arguments.len() == function.params.len()
            && arguments.iter().zip(function.params).all(|(argument, (_, ty))| argument.ty.fits(*ty));
        fit.then(|| Self::new(Node::Call(function, arguments.into_iter().map(Some).collect()), function.returns))
    }

    /// Replaces each item of a written list, or the body of an `each`. Returns `None` for any other expression.
    pub fn map_items(&self, mut replace: impl FnMut(&Self) -> Option<Self>) -> Option<Self> {
        let (node, item) = match &self.node {
            Node::List(items) => {
                let items: Vec<Self> = items.iter().map(replace).collect::<Option<_>>()?;
                let item = items.first()?.ty.item;
                (Node::List(items), item)
            }
            Node::Each(each, body) => {
                let body = replace(body)?;
                let item = body.ty.item;
                (Node::Each(each.clone(), Box::new(body)), item)
            }
            _ => return None,
        };
        Some(Self::new(node, Type::many(item)))
    }
}

fn first_hit(a: &Arguments<'_>) -> Outcome {
    let mut launch = Launch::new(a.vector(0)?, a.number(3)?);
    (launch.velocity, launch.gravity) = (a.vector(1)?, a.vector(2)?);
    launch.walls = a.value(4)?.items_as(Value::segment)?;
    let limit = a.number(5)?;
    let (time, normal) = launch.first_hit(limit).unwrap_or((limit, Vec2::ZERO));
    Ok(Value::List([Value::Number(time), Value::from(normal)].into()))
}

fn collide_balls(a: &Arguments<'_>) -> Outcome {
    let mut balls = Vec::new();
    for ((start, launch), radius) in a.value(0)?.items()?.iter().zip(a.value(1)?.items()?).zip(a.value(2)?.items()?) {
        let values = [Some(start), Some(launch), Some(radius), None, a.optional(6), a.optional(5)];
        balls.push(ball(&Arguments(&values.map(Option::<&Value>::cloned)))?);
    }
    let table = collide(&Arguments(&[Some(Value::List(balls.into())), a.0[3].clone(), a.0[4].clone()]))?;
    let time = a.number(7)?;
    Ok(Value::List(table.items()?.iter().map(|ball| state(ball, time)).collect::<Outcome<_>>()?))
}

/// The state ends with the ball and the time, so that the work of solving the path can be counted.
fn state(value: &Value, time: f64) -> Outcome {
    let ball = value.ball()?;
    let State { position, velocity, bounces } = ball.at(time)?;
    let (position, velocity) =
        (vector_result(position, ball.launch().at)?, vector_result(velocity, ball.launch().gravity)?);
    Ok(Value::List([position, velocity, Value::Number(bounces.into()), value.clone(), Value::Number(time)].into()))
}

/// The ball and the time that were solved for, if the value is a state or a list of states.
pub fn solved_path(value: &Value) -> Option<(&Arc<Ball>, f64)> {
    match value.items().ok()? {
        [.., Value::Ball(ball), Value::Number(time)] => Some((ball, *time)),
        items => solved_path(items.first()?),
    }
}

fn field(a: &Arguments<'_>, index: usize) -> Outcome {
    Ok(a.value(0)?.items()?[index].clone())
}
