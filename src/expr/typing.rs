//! Which types go together. A rule with no span leaves its fault for the parser to place.

use super::ast::{Op, Unary};
use super::functions::{self, Function};
use super::{Each, Expr, ItemType, Node, Type};
use crate::fault::excerpt;
use crate::fault::{Fault, Span};

type Typed = Result<Expr, Fault>;

const NUMBER: Type = Type::NUMBER;
const ANGLE: Type = Type::ANGLE;
const VECTOR: Type = Type::VECTOR;
const BOOLEAN: Type = Type::BOOLEAN;

fn refuse<T>(message: impl Into<String>, hint: impl Into<String>) -> Result<T, Fault> {
    Err(Fault::new(0..0, message).hint(hint))
}

pub fn require(expr: &Expr, wanted: Type, span: Span) -> Result<(), Fault> {
    if expr.ty.fits(wanted) {
        return Ok(());
    }
    let hint = match (wanted, expr.ty) {
        (NUMBER, VECTOR) => "take its `length(…)`, or its `.x` or `.y`",
        (NUMBER, ANGLE) => "use `degrees(…)` or `radians(…)` to say which number you mean",
        (NUMBER, _) => "a number looks like 2.5",
        (ANGLE, _) => "an angle looks like 30°",
        (VECTOR, _) => "a vector looks like (3, 4)",
        (BOOLEAN, _) => "compare two things, as in `length(v) > 1`",
        (Type::WORD, _) => "a word looks like left or \"some text\"",
        (Type::SEGMENT, _) => "make one with `segment(a, b)`",
        (Type::BALL, _) => "make one with `ball(at: (0, 5), …)`",
        _ => "a list goes in square brackets, as in [a, b, c]",
    };
    let hint = vector_for_list(expr).unwrap_or_else(|| hint.into());
    Err(Fault::new(span, format!("expected {wanted}, but this is {}", expr.ty)).hint(hint))
}

/// How to mend a list of numbers that was probably meant as a vector.
pub fn vector_for_list(expr: &Expr) -> Option<String> {
    match &expr.node {
        _ if expr.ty != Type::many(ItemType::Number) => None,
        Node::List(items) if let [x, y] = items.as_slice() => {
            let [x, y] = [x, y].map(|part| excerpt(&part.to_string()));
            Some(format!("`[{x}, {y}]` is a list; for a vector, write `({x}, {y})` or `[{x}; {y}]`"))
        }
        Node::Name(name) => {
            Some(format!("`{name}` is a list; for a vector, define it as `(3, 4)` or `[3; 4]`, and not as `[3, 4]`"))
        }
        _ => None,
    }
}

pub fn signed_number(value: f64) -> Typed {
    if value < 0.0 { unary(Unary::Negate, Expr::number(-value)) } else { Ok(Expr::number(value)) }
}

pub fn unary(op: Unary, inner: Expr) -> Typed {
    let (wanted, ty) = match op {
        Unary::Negate if matches!(inner.ty, ANGLE | VECTOR) => (inner.ty, inner.ty),
        Unary::Negate => (NUMBER, NUMBER),
        Unary::Not => (BOOLEAN, BOOLEAN),
        Unary::Degrees | Unary::Radians => (NUMBER, ANGLE),
        Unary::X | Unary::Y => (VECTOR, NUMBER),
        Unary::Start | Unary::End => (Type::SEGMENT, VECTOR),
    };
    require(&inner, wanted, 0..0)?;
    Ok(Expr::new(Node::Unary(op, Box::new(inner)), ty))
}

/// `·` and `×` are the dot and cross products of two vectors, and otherwise multiply.
pub fn product(sign: &str, left: Expr, right: Expr) -> Typed {
    match (sign, left.ty, right.ty) {
        ("·", VECTOR, VECTOR) | (".", ..) => call_named("dot", [left, right]),
        ("∠", ..) => call_named("polar", [left, right]),
        ("×", VECTOR, VECTOR) => call_named("cross", [left, right]),
        _ => binary(Op::Multiply, left, right),
    }
}

pub fn binary(op: Op, left: Expr, right: Expr) -> Typed {
    let (a, b) = (left.ty, right.ty);
    let scalars = a.fits(ANGLE) && b.fits(ANGLE);
    let ty = match (op, a, b) {
        (Op::Or | Op::And, BOOLEAN, BOOLEAN) => BOOLEAN,
        (Op::Equal | Op::Unequal, ..) if a.fits(b) || b.fits(a) => BOOLEAN,
        (Op::Less | Op::AtMost | Op::Greater | Op::AtLeast, ..) if scalars => BOOLEAN,
        (Op::Add | Op::Subtract, NUMBER, NUMBER) | (Op::Add | Op::Subtract, VECTOR, VECTOR) => a,
        (Op::Add | Op::Subtract, ..) if scalars => ANGLE,
        (Op::Multiply, NUMBER, ANGLE | VECTOR) => b,
        (Op::Multiply | Op::Divide, NUMBER | ANGLE | VECTOR, NUMBER) => a,
        (Op::Divide, ANGLE, ANGLE) | (Op::Power, NUMBER, NUMBER) => NUMBER,
        _ => return mismatch(op, &left, &right),
    };
    Ok(Expr::new(Node::Binary(op, Box::new([left, right])), ty))
}

fn mismatch(op: Op, left: &Expr, right: &Expr) -> Typed {
    let (a, b) = (left.ty, right.ty);
    let verb = match op {
        Op::Add => "plus",
        Op::Subtract => "minus",
        Op::Multiply => "times",
        Op::Divide => "divided by",
        Op::Power => "to the power of",
        Op::And | Op::Or => op.symbols().0,
        _ => "compared with",
    };
    let hint = match (op, a, b) {
        (Op::Multiply, VECTOR, VECTOR) => "use dot or cross, as in `dot(a, b)`",
        (Op::And | Op::Or, ..) => "each side must be true or false, as in `a > 0 and b > 0`",
        (Op::Multiply, ..) if left.name().is_some_and(|n| functions::find(n).is_some()) => {
            "your own name hides the function of that name, so choose another"
        }
        (Op::Equal | Op::Unequal, VECTOR, NUMBER) => {
            "compare it with a vector, such as (0, 0), or take its `length(…)`"
        }
        (_, VECTOR, _) | (_, _, VECTOR) => "to get a number from a vector, take its `length(…)`, `.x` or `.y`",
        (_, ANGLE, _) | (_, _, ANGLE) => "to get a number from an angle, use `degrees(…)` or `radians(…)`",
        _ => "arithmetic works on numbers, angles and vectors",
    };
    refuse(format!("{a} {verb} {b}"), vector_for_list(left).or(vector_for_list(right)).unwrap_or(hint.into()))
}

pub fn vector(items: Vec<Expr>) -> Typed {
    let count = items.len();
    let Ok(pair) = <[Expr; 2]>::try_from(items) else {
        let message = format!("a vector has two numbers, but this has {count}");
        let hint = "vectors here are flat, as in (1.5, 2), with a point for a decimal; a list goes in square brackets";
        return refuse(message, hint);
    };
    pair.iter().try_for_each(|part| require(part, NUMBER, 0..0))?;
    Ok(Expr::new(Node::Vector(Box::new(pair)), VECTOR))
}

fn list_of(item: Type) -> Result<Type, Fault> {
    if item.list {
        return refuse("a list cannot hold lists", "give each list its own name");
    }
    Ok(Type::many(item.item))
}

pub fn list(items: Vec<Expr>) -> Typed {
    let first = items.first().map_or(Type::one(ItemType::Any), |item| item.ty);
    if let Some(odd) = items.iter().find(|item| item.ty != first) {
        let message = format!("this list mixes {first} with {}", odd.ty);
        return refuse(message, "a list's items must all be of one type");
    }
    Ok(Expr::new(Node::List(items), list_of(first)?))
}

pub fn each(each: Each, body: Expr) -> Typed {
    let ty = list_of(body.ty)?;
    Ok(Expr::new(Node::Each(Box::new(each), Box::new(body)), ty))
}

pub fn choice(condition: Expr, yes: Expr, no: Expr) -> Typed {
    let ty = match (yes.ty, no.ty) {
        (a, b) if b.fits(a) && a != Type::LIST => a,
        (a, b) if a.fits(b) => b,
        (a, b) => {
            return refuse(format!("`then` gives {a}, but `else` gives {b}"), "both must give one type");
        }
    };
    Ok(Expr::new(Node::If(Box::new([condition, yes, no])), ty))
}

pub struct Argument<'a> {
    pub name: Option<&'a str>,
    pub value: Expr,
    pub span: Span,
}

pub fn call_named<const N: usize>(name: &str, values: [Expr; N]) -> Typed {
    let function = functions::find(name).ok_or(Fault::new(0..0, "no such function"))?;
    call(function, values.map(|value| Argument { name: None, value, span: 0..0 }).into(), 0..0)
}

pub fn call(function: &'static Function, arguments: Vec<Argument<'_>>, span: Span) -> Typed {
    let (name, params) = (function.name, function.params);
    let usage = || format!("`{}` is {}", function.signature(), function.help);
    let mut slots: Vec<Option<Expr>> = vec![None; params.len()];
    for (position, Argument { name: given, value, span }) in arguments.into_iter().enumerate() {
        let index = match given {
            None if position < params.len() => position,
            None => {
                let fault = Fault::new(span, format!("this is one value too many for `{name}`"));
                return Err(fault.hint(usage()));
            }
            Some(given) => params.iter().position(|p| p.0 == given).ok_or_else(|| {
                let fault = Fault::new(span.clone(), format!("`{name}` has no `{given}:`"));
                fault.suggest(given, params.iter().map(|p| p.0), usage())
            })?,
        };
        require(&value, params[index].1, span.clone()).map_err(|fault| match value.ty {
            NUMBER if params[index].1 == VECTOR => {
                fault.hint("a vector needs brackets of its own, as in `length((3, 4))`")
            }
            _ => fault,
        })?;
        if slots[index].replace(value).is_some() {
            return Err(Fault::new(span, format!("`{}` is given twice", params[index].0)).hint(usage()));
        }
    }
    if let Some(missing) = slots[..function.required].iter().position(Option::is_none) {
        let message = format!("`{name}` needs a value for `{}`", params[missing].0);
        return Err(Fault::new(span, message).hint(usage()));
    }
    let ty = match (function.returns.item, slots.first()) {
        (ItemType::Any, Some(Some(list))) => Type { item: list.ty.item, ..function.returns },
        _ => function.returns,
    };
    Ok(Expr::new(Node::Call(function, slots), ty))
}
