//! Whether two forms of a working are equal as printed, decided with fractions.
//!
//! Binary arithmetic keeps about 16 digits, so it takes `sqrt(100000000^2 + 1^2)` to be `100000000`.

use num_bigint::BigInt;
use num_rational::Ratio;

use super::ast::{Op, Unary};
use super::{Expr, Node};

type Fraction = Ratio<BigInt>;

/// A square root is taken to this many decimals, which is past the square of the smallest number that can be written.
const ROOT_DECIMALS: u32 = 700;
/// A calculation is given up when a fraction needs more bits than this.
const MAX_BITS: u64 = 10_000;

/// Whether an expression has such large or small numbers that binary arithmetic may hide a difference.
pub fn has_extreme_numbers(expr: &Expr) -> bool {
    expr.any(&|part| match &part.node {
        Node::Number(numeral) => numeral.value != 0.0 && !(1e-3..=1e3).contains(&numeral.value),
        Node::Binary(Op::Power, sides) => sides[1] != Expr::number(2.0),
        _ => false,
    })
}

/// There is no answer if either has more in it than arithmetic and square roots.
pub fn are_equal(left: &Expr, right: &Expr) -> Option<bool> {
    let left = components(left)?;
    let right = components(right)?;
    let forgiven = power_of_ten(ROOT_DECIMALS - 50).recip();
    Some(left.iter().zip(&right).all(|(a, b)| a - b <= forgiven && b - a <= forgiven))
}

/// A number as one fraction, or a vector as one for each component.
fn components(expr: &Expr) -> Option<Vec<Fraction>> {
    let parts = match &expr.node {
        Node::Number(numeral) => vec![decimal(&numeral.text)?],
        Node::Given(_, value) => components(value)?,
        Node::Vector(parts) => parts.iter().map(components).collect::<Option<Vec<_>>>()?.concat(),
        Node::Unary(Unary::Negate, inner) => components(inner)?.into_iter().map(|part| -part).collect(),
        Node::Binary(op, sides) => arithmetic(*op, &components(&sides[0])?, &components(&sides[1])?)?,
        Node::Call(function, arguments) if function.name == "sqrt" => {
            vec![square_root(components(arguments.first()?.as_ref()?)?.first()?)?]
        }
        _ => return None,
    };
    parts.iter().all(|part| bits(part) <= MAX_BITS).then_some(parts)
}

fn arithmetic(op: Op, left: &[Fraction], right: &[Fraction]) -> Option<Vec<Fraction>> {
    let zero = Fraction::default();
    Some(match (op, left, right) {
        (Op::Add, ..) => left.iter().zip(right).map(|(a, b)| a + b).collect(),
        (Op::Subtract, ..) => left.iter().zip(right).map(|(a, b)| a - b).collect(),
        (Op::Multiply, [factor], parts) | (Op::Multiply, parts, [factor]) => parts.iter().map(|p| p * factor).collect(),
        (Op::Divide, parts, [divisor]) if *divisor != zero => parts.iter().map(|part| part / divisor).collect(),
        (Op::Power, [base], [exponent]) if exponent.is_integer() && *base != zero => {
            let exponent = i16::try_from(exponent.numer()).ok()?;
            let is_small = bits(base) * u64::from(exponent.unsigned_abs()) <= MAX_BITS;
            vec![is_small.then(|| base.pow(exponent.into()))?]
        }
        (Op::Power, [_], [exponent]) if exponent.is_integer() && *exponent > zero => vec![zero],
        _ => return None,
    })
}

fn square_root(square: &Fraction) -> Option<Fraction> {
    if *square < Fraction::default() {
        return None;
    }
    let scale = power_of_ten(ROOT_DECIMALS).to_integer();
    let root = (square.numer() * square.denom() * &scale * &scale).sqrt();
    Some(Fraction::new(root, square.denom() * scale))
}

/// What a text such as `4.47` or `3e-200` means.
pub fn decimal(text: &str) -> Option<Fraction> {
    let (digits, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let (whole, decimals) = digits.split_once('.').unwrap_or((digits, ""));
    let exponent = exponent.parse::<i32>().ok()? - i32::try_from(decimals.len()).ok()?;
    let digits: BigInt = format!("{whole}{decimals}").parse().ok()?;
    Some(Fraction::from(digits) * power_of_ten(1).pow(exponent))
}

fn power_of_ten(exponent: u32) -> Fraction {
    BigInt::from(10).pow(exponent).into()
}

fn bits(fraction: &Fraction) -> u64 {
    fraction.numer().bits().max(fraction.denom().bits())
}
