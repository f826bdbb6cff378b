//! Which types go together. A rule with no span leaves its error for the checker to place.

use super::Op;
use super::ast::Unary;
use super::functions::Function;
use super::type_errors::{mismatch, unknown_parameter, usage, wrong_type};
use super::{Each, Expr, ItemType, Node, Type, functions};
use crate::diagnostic::{Diagnostic, Span, quoted};
use crate::locale::{Message, Wording};

type Typed = Result<Expr, Diagnostic>;

const NUMBER: Type = Type::NUMBER;
const ANGLE: Type = Type::ANGLE;
const VECTOR: Type = Type::VECTOR;
const VECTOR3: Type = Type::VECTOR3;
const BOOLEAN: Type = Type::BOOLEAN;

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

fn refuse<T>(message: impl Into<Wording>, hint: Message) -> Result<T, Diagnostic> {
    Err(Diagnostic::new(0..0, message).hint(hint))
}

/// Fails unless an expression that is written at `span` will do where the `wanted` type is asked for.
pub fn require(expr: &Expr, wanted: Type, span: Span) -> Result<(), Diagnostic> {
    if expr.ty.fits(wanted) { Ok(()) } else { Err(wrong_type(expr, wanted, span)) }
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
            return refuse(Message::FlatVectorHasNoZ, Message::GiveAThirdComponent);
        }
        Unary::X | Unary::Y if inner.ty != VECTOR3 => (VECTOR, NUMBER),
        Unary::X | Unary::Y | Unary::Z => (VECTOR3, NUMBER),
        Unary::Start | Unary::End => (Type::SEGMENT, VECTOR),
    };
    require(&inner, wanted, 0..0)?;
    Ok(Expr::new(Node::Unary(op, Box::new(inner)), ty))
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
        _ => return Err(mismatch(op, &left, &right)),
    };
    Ok(Expr::new(Node::Binary(op, Box::new([left, right])), ty))
}

pub fn vector(items: Vec<Expr>) -> Typed {
    let ty = match items.len() {
        2 => VECTOR,
        3 => VECTOR3,
        count => {
            let message = Message::WrongCountOfComponents.with([("count", count.to_string().into())]);
            return refuse(message, Message::HowToWriteAVector);
        }
    };
    items.iter().try_for_each(|part| require(part, NUMBER, 0..0))?;
    Ok(Expr::new(Node::Vector(items), ty))
}

fn list_of(item: Type) -> Result<Type, Diagnostic> {
    if item.list {
        return refuse(Message::ListOfLists, Message::NameEachList);
    }
    Ok(Type::many(item.item))
}

pub fn list(mut items: Vec<Expr>) -> Typed {
    match_components(&mut items.iter_mut().collect::<Vec<_>>());
    let first = items.first().map_or(Type::one(ItemType::Any), |item| item.ty);
    if let Some(odd) = items.iter().find(|item| item.ty != first) {
        let message = Message::MixedList.with([("first", first.into()), ("other", odd.ty.into())]);
        let are_vectors = first.is_vector() && odd.ty.is_vector();
        return refuse(message, if are_vectors { Message::MixedComponents } else { Message::ItemsHaveOneType });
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
            let message = Message::BranchesDiffer.with([("yes", a.into()), ("no", b.into())]);
            return refuse(message, Message::BranchesHaveOneType);
        }
    };
    Ok(Expr::new(Node::If(Box::new([condition, yes, no])), ty))
}

pub struct Argument<'a> {
    pub name: Option<&'a str>,
    pub value: Expr,
    pub span: Span,
}

impl Argument<'_> {
    /// The type that a function wants for this argument, which is at `position` among the others.
    pub fn parameter(&self, function: &Function, position: usize) -> Option<Type> {
        let named = |name| function.params.iter().find(|param| param.0 == name);
        self.name.map_or(function.params.get(position), named).map(|param| param.1)
    }
}

pub fn call_named<const N: usize>(name: &str, values: [Expr; N]) -> Typed {
    let function = functions::find(name).ok_or_else(|| Diagnostic::new(0..0, Message::NoSuchFunction))?;
    call(function, values.map(|value| Argument { name: None, value, span: 0..0 }).into(), 0..0)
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
    let mut slots: Vec<Option<Expr>> = vec![None; params.len()];
    for (position, Argument { name: given, value, span }) in arguments.into_iter().enumerate() {
        let index = match given {
            None if position < params.len() => position,
            None => {
                let message = Message::OneValueTooMany.with([("function", quoted(name))]);
                return Err(Diagnostic::new(span, message).hint(usage(function)));
            }
            Some(given) => params
                .iter()
                .position(|param| param.0 == given)
                .ok_or_else(|| unknown_parameter(function, given, span.clone()))?,
        };
        require(&value, params[index].1, span.clone()).map_err(|diagnostic| match value.ty {
            NUMBER if params[index].1 == VECTOR => diagnostic.hint(Message::VectorNeedsItsOwnBrackets),
            _ => diagnostic,
        })?;
        if slots[index].replace(value).is_some() {
            let message = Message::GivenTwice.with([("parameter", quoted(params[index].0))]);
            return Err(Diagnostic::new(span, message).hint(usage(function)));
        }
    }
    if let Some(missing) = slots[..function.required].iter().position(Option::is_none) {
        let message =
            Message::NeedsAValueFor.with([("function", quoted(name)), ("parameter", quoted(params[missing].0))]);
        return Err(Diagnostic::new(span, message).hint(usage(function)));
    }
    let ty = match (function.returns.item, slots.first()) {
        (ItemType::Any, Some(Some(list))) => Type { item: list.ty.item, ..function.returns },
        _ => function.returns,
    };
    Ok(Expr::new(Node::Call(function, slots), ty))
}
