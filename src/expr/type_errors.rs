//! What is said when the types in a formula do not go together.

use super::ast::BaseVector;
use super::{Expr, Function, ItemType, Node, Op, Type, functions};
use crate::diagnostic::{Diagnostic, Span, excerpt, quoted};
use crate::locale::{Message, Wording};

const NUMBER: Type = Type::NUMBER;
const ANGLE: Type = Type::ANGLE;
const VECTOR: Type = Type::VECTOR;
const VECTOR3: Type = Type::VECTOR3;

/// A type as it reads in a sentence: "a vector", "a list of segments".
impl From<Type> for Wording {
    fn from(ty: Type) -> Self {
        let (one, list) = match ty.item {
            ItemType::Number => (Message::TypeNumber, Message::TypeListOfNumbers),
            ItemType::Angle => (Message::TypeAngle, Message::TypeListOfAngles),
            ItemType::Vector(_) if ty.is_in_space() => (Message::TypeVectorInSpace, Message::TypeListOfVectorsInSpace),
            ItemType::Vector(_) => (Message::TypeVector, Message::TypeListOfVectors),
            ItemType::Boolean => (Message::TypeBoolean, Message::TypeListOfBooleans),
            ItemType::Word => (Message::TypeWord, Message::TypeListOfWords),
            ItemType::Segment => (Message::TypeSegment, Message::TypeListOfSegments),
            ItemType::Ball => (Message::TypeBall, Message::TypeListOfBalls),
            ItemType::Record(_) => (Message::TypeRecord, Message::TypeListOfRecords),
            ItemType::Function => (Message::TypeFunction, Message::TypeList),
            ItemType::Any => (Message::AValue, Message::TypeList),
        };
        if ty.list { list.into() } else { one.into() }
    }
}

fn is_k(expr: &Expr) -> bool {
    expr.node == Node::BaseVector(BaseVector::K)
}

/// The error of an expression, written at `span`, that is not of the `wanted` type.
pub(super) fn wrong_type(expr: &Expr, wanted: Type, span: Span) -> Diagnostic {
    let make_one = |call: &str| Message::MakeOneWith.with([("call", quoted(call))]);
    let hint = match (wanted, expr.ty) {
        _ if let Some(hint) = vector_for_list(expr) => hint,
        _ if is_k(expr) => Message::KIsAVector.into(),
        (VECTOR3, VECTOR) => Message::MixedComponents.into(),
        (VECTOR, VECTOR3) => Message::TwoComponentsOnly.into(),
        (VECTOR3, _) => Message::LikeAVectorInSpace.into(),
        (NUMBER, VECTOR | VECTOR3) => Message::TakeLengthOrComponent.into(),
        (NUMBER, ANGLE) => Message::SayDegreesOrRadians.into(),
        (NUMBER, _) => Message::LikeANumber.into(),
        (ANGLE, _) => Message::LikeAnAngle.into(),
        (VECTOR, _) => Message::LikeAVector.into(),
        (Type::BOOLEAN, _) => Message::LikeAComparison.into(),
        (Type::WORD, _) => Message::LikeAWord.into(),
        (Type::SEGMENT, _) => make_one("segment(a, b)"),
        _ if matches!(wanted.item, ItemType::Record(_)) => Message::UseTheSameKindOfRecord.into(),
        (Type::BALL, _) => make_one("ball(at: (0, 5), …)"),
        _ if (wanted.item, expr.ty) == (ItemType::Number, Type::many(ItemType::Angle)) => {
            Message::SayDegreesOrRadians.into()
        }
        _ => Message::LikeAList.into(),
    };
    let wanted = if (wanted, expr.ty) == (VECTOR, VECTOR3) { Message::TypeFlatVector.into() } else { wanted.into() };
    Diagnostic::new(span, Message::ExpectedAnotherType.with([("wanted", wanted), ("found", expr.ty.into())])).hint(hint)
}

/// How to fix a list of numbers that was probably meant as a vector.
pub fn vector_for_list(expr: &Expr) -> Option<Wording> {
    match &expr.node {
        _ if expr.ty != Type::many(ItemType::Number) => None,
        Node::List(items) if (2..=3).contains(&items.len()) => {
            let parts: Vec<String> = items.iter().map(|part| excerpt(&part.to_string())).collect();
            let (row, column) = (parts.join(", "), parts.join("; "));
            Some(Message::ListForAVector.with([
                ("list", format!("`[{row}]`").into()),
                ("row", format!("`({row})`").into()),
                ("column", format!("`[{column}]`").into()),
            ]))
        }
        Node::Name(name) => Some(Message::NamedListForAVector.with([("name", quoted(name))])),
        _ => None,
    }
}

/// The error of an operator that cannot take these two sides. The checker gives the error its span.
pub(super) fn mismatch(op: Op, left: &Expr, right: &Expr) -> Diagnostic {
    let message = match op {
        Op::Add => Message::ThisPlusThat,
        Op::Subtract => Message::ThisMinusThat,
        Op::Multiply => Message::ThisTimesThat,
        Op::Divide => Message::ThisOverThat,
        Op::Power => Message::ThisToThePowerOfThat,
        Op::And => Message::ThisAndThat,
        Op::Or => Message::ThisOrThat,
        _ => Message::ThisComparedWithThat,
    };
    let hint = match (op, left.ty, right.ty) {
        _ if is_k(left) || is_k(right) => Message::KIsAVector,
        (Op::Multiply, Type { list: true, .. }, Type { list: true, .. }) => Message::UseItem,
        (_, Type { item: ItemType::Record(_), list: false }, _)
        | (_, _, Type { item: ItemType::Record(_), list: false }) => Message::TakeAPart,
        (_, VECTOR, VECTOR3) | (_, VECTOR3, VECTOR) => Message::MixedComponents,
        (Op::Multiply, VECTOR | VECTOR3, VECTOR | VECTOR3) => Message::UseDotOrCross,
        (Op::And | Op::Or, ..) => Message::EachSideIsACondition,
        (Op::Multiply, ..) if left.name().is_some_and(|name| functions::find(name).is_some()) => {
            Message::NameHidesAFunction
        }
        (Op::Equal | Op::Unequal, VECTOR, NUMBER) => Message::CompareWithAVector,
        (Op::Add | Op::Subtract, VECTOR | VECTOR3, NUMBER) | (Op::Add | Op::Subtract, NUMBER, VECTOR | VECTOR3) => {
            Message::VectorAndNumber
        }
        (_, VECTOR | VECTOR3, _) | (_, _, VECTOR | VECTOR3) => Message::NumberFromAVector,
        (_, ANGLE, _) | (_, _, ANGLE) => Message::NumberFromAnAngle,
        _ => Message::WhatArithmeticTakes,
    };
    Diagnostic::new(0..0, message.with([("left", left.ty.into()), ("right", right.ty.into())]))
        .hint(vector_for_list(left).or(vector_for_list(right)).unwrap_or(hint.into()))
}

/// The hint that says how a function is called.
pub(super) fn usage(function: &Function) -> Wording {
    let signature = format!("`{}`", function.signature());
    Message::FunctionUsage.with([("signature", signature.into()), ("help", function.help.into())])
}

/// The error of an argument, written at `span`, whose `name` is none of the function's parameters.
pub(super) fn unknown_parameter(function: &Function, name: &str, span: Span) -> Diagnostic {
    let values = [("function", quoted(function.name)), ("parameter", quoted(&format!("{name}:")))];
    let diagnostic = Diagnostic::new(span, Message::NoSuchParameter.with(values));
    if (function.name, name) == ("ball", "mass") {
        return diagnostic.hint(Message::MassNeedsCollide);
    }
    diagnostic.suggest(name, function.params.iter().map(|param| param.0), usage(function))
}
