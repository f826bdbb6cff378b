//! Numbers, angles and vectors as plain components, so that one piece of code compares them all.

use crate::expr::{Type, Value};
use crate::geometry::Vector;

/// A number, an angle in degrees, or a vector's components. Those that a value lacks are zero.
pub type Amounts = [f64; 3];

pub fn amounts(value: &Value) -> Amounts {
    match *value {
        Value::Number(x) | Value::Angle(x) => [x, 0.0, 0.0],
        Value::Vector(v) => [v.xyz().x, v.xyz().y, v.xyz().z],
        _ => [0.0; 3],
    }
}

/// How many components a value of this type has.
pub fn count(ty: Type) -> usize {
    ty.dimension().map_or(1, |dimension| dimension.count())
}

/// The value of this type that has these components.
pub fn value_of(amounts: Amounts, ty: Type) -> Value {
    match Vector::from_components(&amounts[..count(ty)]) {
        Some(vector) => Value::Vector(vector),
        None if ty == Type::ANGLE => Value::Angle(amounts[0]),
        None => Value::Number(amounts[0]),
    }
}

pub fn size(amounts: Amounts) -> f64 {
    amounts.into_iter().fold(0.0, f64::hypot)
}

pub fn zip(a: Amounts, b: Amounts, combine: impl Fn(f64, f64) -> f64) -> Amounts {
    [0, 1, 2].map(|axis| combine(a[axis], b[axis]))
}

pub fn sum(a: Amounts, b: Amounts) -> Amounts {
    zip(a, b, |a, b| a + b)
}

pub fn gap(a: Amounts, b: Amounts) -> Amounts {
    zip(a, b, |a, b| (a - b).abs())
}

/// Whether each component of `a` is within its `allowance` of that of `b`.
pub fn are_within(a: Amounts, b: Amounts, allowance: Amounts) -> bool {
    let arithmetic_error = 1e-9 * size(a).max(size(b)) + 1e-14;
    gap(a, b).into_iter().zip(allowance).all(|(gap, allowed)| gap <= allowed + arithmetic_error)
}

/// Whether a type is one that a working can be about.
pub fn is_an_amount(ty: Type) -> bool {
    ty.is_vector() || ty.fits(Type::ANGLE)
}
