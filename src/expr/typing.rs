//! Which types go together. A rule with no span leaves its error for the parser to place.

use super::ast::{BaseVector, Op, Unary};
use super::functions::Function;
use super::{Each, Expr, ItemType, Node, Type, functions};
use crate::diagnostic::{Diagnostic, Span, excerpt};

type Typed = Result<Expr, Diagnostic>;

const NUMBER: Type = Type::NUMBER;
const ANGLE: Type = Type::ANGLE;
const VECTOR: Type = Type::VECTOR;
const VECTOR3: Type = Type::VECTOR3;
const BOOLEAN: Type = Type::BOOLEAN;

const MIXED_COMPONENTS: &str =
    "give both the same number of components: write `(3, 4)` as `(3, 4, 0)`, or a flat `v` as `(v.x, v.y, 0)`";

/// Flat vectors get a third component if they are among vectors that have one.
fn match_components(exprs: &mut [&mut Expr]) {
    if exprs.iter().any(|expr| expr.ty.is_in_space()) {
        exprs.iter_mut().for_each(|expr| put_in_space(expr));
    }
}

fn put_in_space(expr: &mut Expr) {
    if let Some(raised) = expr.worked_in_space() {
        *expr = raised;
    }
}

const K_IS_A_VECTOR: &str = "`k` is the unit vector along the z axis, unless you define it on an earlier line";

fn is_k(expr: &Expr) -> bool {
    expr.node == Node::BaseVector(BaseVector::K)
}

fn refuse<T>(message: impl Into<String>, hint: impl Into<String>) -> Result<T, Diagnostic> {
    Err(Diagnostic::new(0..0, message).hint(hint))
}

pub fn require(expr: &Expr, wanted: Type, span: Span) -> Result<(), Diagnostic> {
    if expr.ty.fits(wanted) {
        return Ok(());
    }
    let hint = match (wanted, expr.ty) {
        _ if is_k(expr) => K_IS_A_VECTOR,
        (VECTOR3, VECTOR) => MIXED_COMPONENTS,
        (VECTOR, VECTOR3) => "this works with two components only; for the part along the floor, write `(v.x, v.y)`",
        (VECTOR3, _) => "a 3D vector looks like (2, 3, 6)",
        (NUMBER, VECTOR | VECTOR3) => "take its `length(…)`, or its `.x` or `.y`",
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
    let wanted = if (wanted, expr.ty) == (VECTOR, VECTOR3) { "a flat vector".into() } else { wanted.to_string() };
    Err(Diagnostic::new(span, format!("expected {wanted}, but this is {}", expr.ty)).hint(hint))
}

/// How to fix a list of numbers that was probably meant as a vector.
pub fn vector_for_list(expr: &Expr) -> Option<String> {
    match &expr.node {
        _ if expr.ty != Type::many(ItemType::Number) => None,
        Node::List(items) if (2..=3).contains(&items.len()) => {
            let parts: Vec<String> = items.iter().map(|part| excerpt(&part.to_string())).collect();
            let (row, column) = (parts.join(", "), parts.join("; "));
            Some(format!("`[{row}]` is a list; for a vector, write `({row})` or `[{column}]`"))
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
        Unary::Negate if matches!(inner.ty, ANGLE | VECTOR | VECTOR3) => (inner.ty, inner.ty),
        Unary::Negate => (NUMBER, NUMBER),
        Unary::Not => (BOOLEAN, BOOLEAN),
        Unary::Degrees | Unary::Radians => (NUMBER, ANGLE),
        Unary::Z if inner.ty == VECTOR => {
            return refuse("a flat vector has no `.z`", "give it a third component, as in (3, 4, 0)");
        }
        Unary::X | Unary::Y if inner.ty != VECTOR3 => (VECTOR, NUMBER),
        Unary::X | Unary::Y | Unary::Z => (VECTOR3, NUMBER),
        Unary::Start | Unary::End => (Type::SEGMENT, VECTOR),
    };
    require(&inner, wanted, 0..0)?;
    Ok(Expr::new(Node::Unary(op, Box::new(inner)), ty))
}

/// `·` and `×` are the dot and cross products of two vectors, and otherwise multiply.
pub fn product(sign: &str, left: Expr, right: Expr) -> Typed {
    match (sign, left.ty.is_vector() && right.ty.is_vector()) {
        ("·", true) | (".", ..) => call_named("dot", [left, right]),
        ("∠", ..) => call_named("polar", [left, right]),
        ("×", true) => call_named("cross", [left, right]),
        _ => binary(Op::Multiply, left, right),
    }
}

pub fn binary(op: Op, mut left: Expr, mut right: Expr) -> Typed {
    if !matches!(op, Op::Multiply | Op::Divide | Op::Power) {
        match_components(&mut [&mut left, &mut right]);
    }
    // In a book, AB² is the square of a length.
    if op == Op::Power && left.ends().is_some() {
        left = call_named("length", [left])?;
    }
    let (a, b) = (left.ty, right.ty);
    let scalars = a.fits(ANGLE) && b.fits(ANGLE);
    let ty = match (op, a, b) {
        (Op::Or | Op::And, BOOLEAN, BOOLEAN) => BOOLEAN,
        (Op::Equal | Op::Unequal, ..) if a.fits(b) || b.fits(a) => BOOLEAN,
        (Op::Less | Op::AtMost | Op::Greater | Op::AtLeast, ..) if scalars => BOOLEAN,
        (Op::Add | Op::Subtract, NUMBER | VECTOR | VECTOR3, _) if a == b => a,
        (Op::Add | Op::Subtract, ..) if scalars => ANGLE,
        (Op::Multiply, NUMBER, ANGLE | VECTOR | VECTOR3) => b,
        (Op::Multiply | Op::Divide, NUMBER | ANGLE | VECTOR | VECTOR3, NUMBER) => a,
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
        _ if is_k(left) || is_k(right) => K_IS_A_VECTOR,
        (_, VECTOR, VECTOR3) | (_, VECTOR3, VECTOR) => MIXED_COMPONENTS,
        (Op::Multiply, VECTOR | VECTOR3, VECTOR | VECTOR3) => "use dot or cross, as in `dot(a, b)`",
        (Op::And | Op::Or, ..) => "each side must be true or false, as in `a > 0 and b > 0`",
        (Op::Multiply, ..) if left.name().is_some_and(|n| functions::find(n).is_some()) => {
            "your own name hides the function of that name, so choose another"
        }
        (Op::Equal | Op::Unequal, VECTOR, NUMBER) => {
            "compare it with a vector, such as (0, 0), or take its `length(…)`"
        }
        (_, VECTOR | VECTOR3, _) | (_, _, VECTOR | VECTOR3) => {
            "to get a number from a vector, take its `length(…)`, `.x` or `.y`"
        }
        (_, ANGLE, _) | (_, _, ANGLE) => "to get a number from an angle, use `degrees(…)` or `radians(…)`",
        _ => "arithmetic works on numbers, angles and vectors",
    };
    refuse(format!("{a} {verb} {b}"), vector_for_list(left).or(vector_for_list(right)).unwrap_or(hint.into()))
}

pub fn vector(items: Vec<Expr>) -> Typed {
    let ty = match items.len() {
        2 => VECTOR,
        3 => VECTOR3,
        count => {
            let message = format!("a vector has two numbers or three, but this has {count}");
            return refuse(
                message,
                "write (1.5, 2) or (2, 3, 6), with a point for a decimal; a list goes in square brackets",
            );
        }
    };
    items.iter().try_for_each(|part| require(part, NUMBER, 0..0))?;
    Ok(Expr::new(Node::Vector(items), ty))
}

fn list_of(item: Type) -> Result<Type, Diagnostic> {
    if item.list {
        return refuse("a list cannot hold lists", "give each list its own name");
    }
    Ok(Type::many(item.item))
}

pub fn list(mut items: Vec<Expr>) -> Typed {
    match_components(&mut items.iter_mut().collect::<Vec<_>>());
    let first = items.first().map_or(Type::one(ItemType::Any), |item| item.ty);
    if let Some(odd) = items.iter().find(|item| item.ty != first) {
        let message = format!("this list mixes {first} with {}", odd.ty);
        let are_vectors = first.is_vector() && odd.ty.is_vector();
        return refuse(message, if are_vectors { MIXED_COMPONENTS } else { "a list's items must all be of one type" });
    }
    Ok(Expr::new(Node::List(items), list_of(first)?))
}

pub fn each(each: Each, body: Expr) -> Typed {
    let ty = list_of(body.ty)?;
    Ok(Expr::new(Node::Each(Box::new(each), Box::new(body)), ty))
}

pub fn choice(condition: Expr, mut yes: Expr, mut no: Expr) -> Typed {
    match_components(&mut [&mut yes, &mut no]);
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
    /// Where the value starts, after any name.
    pub value_start: usize,
}

impl Argument<'_> {
    /// The type that a function wants for this argument, which is at `position` among the others.
    pub fn parameter(&self, function: &Function, position: usize) -> Option<Type> {
        let named = |name| function.params.iter().find(|param| param.0 == name);
        self.name.map_or(function.params.get(position), named).map(|param| param.1)
    }
}

pub fn call_named<const N: usize>(name: &str, values: [Expr; N]) -> Typed {
    let function = functions::find(name).ok_or(Diagnostic::new(0..0, "no such function"))?;
    call(function, values.map(|value| Argument { name: None, value, span: 0..0, value_start: 0 }).into(), 0..0)
}

pub fn call(function: &'static Function, mut arguments: Vec<Argument<'_>>, span: Span) -> Typed {
    // In every book, i × j is k.
    if function.name == "cross" && arguments.iter().all(|argument| matches!(argument.value.node, Node::BaseVector(_))) {
        arguments.iter_mut().for_each(|argument| argument.value.ty = VECTOR3);
    }
    let mut function = function;
    if let Some(in_space) = function.in_space() {
        let has_space = arguments.iter().any(|argument| argument.value.ty.is_in_space());
        let wants_a_vector = |(position, argument): &(usize, &mut Argument<'_>)| {
            argument.parameter(in_space, *position) == Some(VECTOR3)
        };
        let vectors: Vec<_> = arguments.iter_mut().enumerate().filter(wants_a_vector).collect();
        if has_space || vectors.iter().any(|(_, argument)| argument.value.is_flat_cross()) {
            vectors.into_iter().for_each(|(_, argument)| put_in_space(&mut argument.value));
            function = in_space;
        }
    }
    let (name, params) = (function.name, function.params);
    let usage = || format!("`{}` is {}", function.signature(), function.help);
    let mut slots: Vec<Option<Expr>> = vec![None; params.len()];
    for (position, Argument { name: given, value, span, .. }) in arguments.into_iter().enumerate() {
        let index = match given {
            None if position < params.len() => position,
            None => {
                let diagnostic = Diagnostic::new(span, format!("this is one value too many for `{name}`"));
                return Err(diagnostic.hint(usage()));
            }
            Some(given) => params.iter().position(|p| p.0 == given).ok_or_else(|| {
                let diagnostic = Diagnostic::new(span.clone(), format!("`{name}` has no `{given}:`"));
                if (name, given) == ("ball", "mass") {
                    return diagnostic
                        .hint("a mass matters only between balls, so write `collide([a, b], masses: [2, 1])`");
                }
                diagnostic.suggest(given, params.iter().map(|p| p.0), usage())
            })?,
        };
        require(&value, params[index].1, span.clone()).map_err(|diagnostic| match value.ty {
            NUMBER if params[index].1 == VECTOR => {
                diagnostic.hint("a vector needs brackets of its own, as in `length((3, 4))`")
            }
            _ => diagnostic,
        })?;
        if slots[index].replace(value).is_some() {
            return Err(Diagnostic::new(span, format!("`{}` is given twice", params[index].0)).hint(usage()));
        }
    }
    if let Some(missing) = slots[..function.required].iter().position(Option::is_none) {
        let message = format!("`{name}` needs a value for `{}`", params[missing].0);
        return Err(Diagnostic::new(span, message).hint(usage()));
    }
    let ty = match (function.returns.item, slots.first()) {
        (ItemType::Any, Some(Some(list))) => Type { item: list.ty.item, ..function.returns },
        _ => function.returns,
    };
    Ok(Expr::new(Node::Call(function, slots), ty))
}
