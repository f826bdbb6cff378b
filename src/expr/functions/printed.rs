//! Functions that only printed code calls, to solve a ball's path from the ball's plain values, or to copy a value.
//!
//! A lesson cannot name these functions. Each one's value is the figure's own answer, which its code must match.

use std::sync::Arc;

use super::arguments::Arguments;
use super::balls::{ball, collide};
use super::code::{Translations, term};
use super::definition::{Function, Required, UnitRule, function};
use super::vectors::vector_result;
use crate::expr::{Expr, ItemType, Node, Outcome, Type, Value};
use crate::geometry::Vec2;
use crate::motion::{Ball, Launch, State};

const NUMBER: Type = Type::NUMBER;
const NUMBERS: Type = Type::many(ItemType::Number);
const VECTOR: Type = Type::VECTOR;
const WALLS: Type = Type::many(ItemType::Segment);
/// Lessons have no type for a tuple, so a ball's state has the type of a ball, and a list as its value.
const TUPLE: Type = Type::BALL;
const FLIGHT: &[(&str, Type)] = &[
    ("position", VECTOR),
    ("velocity", VECTOR),
    ("gravity", VECTOR),
    ("radius", NUMBER),
    ("walls", WALLS),
    ("limit", NUMBER),
];

// The solvers are long and call one another, so each language has one file of them.
const RUST_SOLVERS: &str = include_str!("ball_solvers/rust.txt");
const GDSCRIPT_SOLVERS: &str = include_str!("ball_solvers/gdscript.txt");
const CSHARP_SOLVERS: &str = include_str!("ball_solvers/csharp.txt");
const PYTHON_SOLVERS: &str = include_str!("ball_solvers/python.txt");

pub static ALL: &[Function] = &[
    function(Required {
        name: "time_of_hit",
        params: FLIGHT,
        returns: NUMBER,
        unit: UnitRule::BallTime,
        help: "when a ball first runs into a wall, or else the limit",
        value: |a| Ok(Value::Number(first_hit(a)?.0)),
        code: Translations {
            rust: term("first_hit(@1, @2, @3, @4, &#5, @6).0").with_helpers(RUST_SOLVERS),
            gdscript: term("first_hit(@1, @2, @3, @4, @5, @6).time").with_helpers(GDSCRIPT_SOLVERS),
            csharp: term("FirstHit(@1, @2, @3, @4, @5, @6).Time").with_helpers(CSHARP_SOLVERS),
            python: term("first_hit(@1, @2, @3, @4, @5, @6)[0]").with_helpers(PYTHON_SOLVERS),
        },
    }),
    function(Required {
        name: "normal_of_hit",
        params: FLIGHT,
        returns: VECTOR,
        unit: UnitRule::NoUnit,
        help: "the normal where a ball first runs into a wall, or else zero",
        value: |a| Ok(Value::from(first_hit(a)?.1)),
        code: Translations {
            rust: term("first_hit(@1, @2, @3, @4, &#5, @6).1").with_helpers(RUST_SOLVERS),
            gdscript: term("first_hit(@1, @2, @3, @4, @5, @6).normal").with_helpers(GDSCRIPT_SOLVERS),
            csharp: term("FirstHit(@1, @2, @3, @4, @5, @6).Normal").with_helpers(CSHARP_SOLVERS),
            python: term("first_hit(@1, @2, @3, @4, @5, @6)[1]").with_helpers(PYTHON_SOLVERS),
        },
    }),
    function(Required {
        name: "bounce_ball",
        params: &[
            ("position", VECTOR),
            ("velocity", VECTOR),
            ("radius", NUMBER),
            ("bounce", NUMBER),
            ("walls", WALLS),
            ("time", NUMBER),
        ],
        returns: TUPLE,
        unit: UnitRule::Ball,
        help: "the state of a ball among walls, with no gravity",
        value: |a| state(&ball(&Arguments(&[&a.0[..3], &[None], &a.0[3..5]].concat()))?, a.number(5)?),
        code: Translations {
            rust: term("bounce_ball(@1, @2, @3, @4, &#5, @6)").with_helpers(RUST_SOLVERS),
            gdscript: term("bounce_ball(@1, @2, @3, @4, @5, @6)").with_helpers(GDSCRIPT_SOLVERS),
            csharp: term("BounceBall(@1, @2, @3, @4, @5, @6)").with_helpers(CSHARP_SOLVERS),
            python: term("bounce_ball(@1, @2, @3, @4, @5, @6)").with_helpers(PYTHON_SOLVERS),
        },
    }),
    function(Required {
        name: "drop_ball",
        params: &[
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
        returns: TUPLE,
        unit: UnitRule::Ball,
        help: "the state of a ball among walls, under gravity",
        value: |a| state(&ball(&Arguments(&a.0[..8]))?, a.number(8)?),
        code: Translations {
            rust: term("drop_ball(@1, @2, @3, @4, @5, &#6, @7, @8, @9)").with_helpers(RUST_SOLVERS),
            gdscript: term("drop_ball(@1, @2, @3, @4, @5, @6, @7, @8, @9)").with_helpers(GDSCRIPT_SOLVERS),
            csharp: term("DropBall(@1, @2, @3, @4, @5, @6, @7, @8, @9)").with_helpers(CSHARP_SOLVERS),
            python: term("drop_ball(@1, @2, @3, @4, @5, @6, @7, @8, @9)").with_helpers(PYTHON_SOLVERS),
        },
    }),
    function(Required {
        name: "collide_balls",
        params: &[
            ("starts", Type::POINTS),
            ("launches", Type::POINTS),
            ("radii", NUMBERS),
            ("masses", NUMBERS),
            ("bounce", NUMBER),
            ("walls", WALLS),
            ("wall_bounce", NUMBER),
            ("time", NUMBER),
        ],
        returns: Type::many(TUPLE.item),
        unit: UnitRule::Ball,
        help: "the state of each ball on a table",
        value: collide_balls,
        code: Translations {
            rust: term("collide_balls(&#1, &#2, &#3, &#4, @5, &#6, @7, @8)").with_helpers(RUST_SOLVERS),
            gdscript: term("collide_balls(@1, @2, @3, @4, @5, @6, @7, @8)").with_helpers(GDSCRIPT_SOLVERS),
            csharp: term("CollideBalls(@1, @2, @3, @4, @5, @6, @7, @8)").with_helpers(CSHARP_SOLVERS),
            python: term("collide_balls(@1, @2, @3, @4, @5, @6, @7, @8)").with_helpers(PYTHON_SOLVERS),
        },
    }),
    function(Required {
        name: "no_walls",
        params: &[],
        returns: WALLS,
        unit: UnitRule::NoUnit,
        help: "an empty list of walls",
        value: |_| Ok(Value::List([].into())),
        code: Translations {
            rust: term("[]"),
            gdscript: term("[]"),
            csharp: term("new (Vector2, Vector2)[0]"),
            python: term("[]"),
        },
    }),
    function(Required {
        name: "state_position",
        params: &[("state", TUPLE)],
        returns: VECTOR,
        unit: UnitRule::BallPosition,
        help: "the position in a state",
        value: |a| field(a, 0),
        code: Translations {
            rust: term("#1.0"),
            gdscript: term("#1.position"),
            csharp: term("#1.Position"),
            python: term("#1[0]"),
        },
    }),
    function(Required {
        name: "state_velocity",
        params: &[("state", TUPLE)],
        returns: VECTOR,
        unit: UnitRule::BallVelocity,
        help: "the velocity in a state",
        value: |a| field(a, 1),
        code: Translations {
            rust: term("#1.1"),
            gdscript: term("#1.velocity"),
            csharp: term("#1.Velocity"),
            python: term("#1[1]"),
        },
    }),
    function(Required {
        name: "state_bounces",
        params: &[("state", TUPLE)],
        returns: NUMBER,
        unit: UnitRule::NoUnit,
        help: "the number of bounces in a state",
        value: |a| field(a, 2),
        code: Translations {
            rust: term("#1.2"),
            gdscript: term("#1.bounces"),
            csharp: term("#1.Bounces"),
            python: term("#1[2]"),
        },
    }),
];

/// A vector or a record stands in this call, whatever its parameter says. Rust and C# copy those by themselves.
static COPY: Function = copying("copy", "#1.copy()");
static COPY_OF_LIST: Function = copying("copy_of_list", "#1.duplicate()");

const fn copying(name: &'static str, gdscript: &'static str) -> Function {
    function(Required {
        name,
        params: &[("value", Type::LIST)],
        returns: Type::LIST,
        unit: UnitRule::AsFirst,
        help: "a value that stays as it is when the original is changed",
        value: |a| Ok(a.value(0)?.clone()),
        code: Translations {
            rust: term("#1.to_vec()"),
            gdscript: term(gdscript),
            csharp: term("#1.ToArray()"),
            python: term("#1.copy()"),
        },
    })
}

impl Expr {
    /// A copy of a vector, a record or a list, for a language in which two names can share one. A list's items are shared.
    pub fn copied(self) -> Self {
        let ty = self.ty;
        Self::new(Node::Call(if ty.list { &COPY_OF_LIST } else { &COPY }, vec![Some(self)]), ty)
    }

    /// Calls one of the functions of printed code. Returns `None` if none has this name, or if an argument does not fit.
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

fn first_hit(a: &Arguments<'_>) -> Outcome<(f64, Vec2)> {
    let mut launch = Launch::new(a.flat(0)?, a.number(3)?);
    (launch.velocity, launch.gravity) = (a.flat(1)?, a.flat(2)?);
    launch.walls = a.value(4)?.items_as(Value::segment)?;
    let limit = a.number(5)?;
    Ok(launch.first_hit(limit).unwrap_or((limit, Vec2::ZERO)))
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
