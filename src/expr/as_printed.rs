//! Whether two forms of a working are equal as printed, decided with fractions.
//!
//! Binary arithmetic keeps about 16 digits, so it takes `sqrt(100000000^2 + 1^2)` to be `100000000`.

use num_bigint::BigInt;
use num_rational::Ratio;

use super::Op;
use super::ast::Unary;
use super::exact::MAX_PARTS;
use super::{Env, Expr, Name, Node, Numeral, Type, Value};

type Fraction = Ratio<BigInt>;

/// A square root is taken to this many decimals, which is past the square of the smallest number that can be written.
const ROOT_DECIMALS: u32 = 700;
/// A calculation is given up when a fraction needs more bits than this.
const MAX_BITS: u64 = 10_000;
/// A number that is this share of another has a square that binary arithmetic loses beside the other's.
const NEGLIGIBLE: f64 = 1e-7;

/// The components of each name that a formula may use.
type Names<'a> = &'a dyn Fn(&str) -> Option<Vec<Fraction>>;

impl Env {
    /// Records whether a name's formula is approximate. This comes before the name is given any new value.
    pub fn check_precision(&mut self, name: &Name, formula: &Expr) {
        if self.is_approximate(formula) {
            self.exact_values.approximate.insert(name.clone());
        } else {
            self.exact_values.approximate.remove(name);
        }
    }

    pub(super) fn uses_an_approximation(&self, expr: &Expr) -> bool {
        expr.names().iter().any(|name| self.exact_values.approximate.contains(name))
    }

    /// Whether binary arithmetic gives an expression a short value that is not its true one.
    pub(super) fn is_approximate(&mut self, expr: &Expr) -> bool {
        if self.uses_an_approximation(expr) {
            return true;
        }
        let is_measured = expr.ty == Type::NUMBER || expr.ty.is_vector();
        if !is_measured
            || self.exact_values.parts_done >= MAX_PARTS
            || expr.any_in_functions_too(&|part| part.ty.item == Type::BALL.item)
        {
            return false;
        }
        let sizes = self.sizes_in(expr);
        if !has_extreme_numbers(expr) && !sizes.iter().copied().any(is_extreme) {
            return false;
        }
        let Some(printed) = self.eval(expr).ok().and_then(|value| short_decimals(&value)) else { return false };
        self.exact_values.parts_done += expr.to_string().len();
        let smallest = sizes.iter().copied().fold(f64::INFINITY, f64::min);
        match components(expr, &|name| short_decimals(&self.get(name).ok()?)) {
            Some(truth) => !agree(&truth, &printed),
            // Fractions cannot decide a sine, say. Its digits may be lost only if it has a number that is negligible.
            None => smallest <= NEGLIGIBLE * sizes.iter().copied().fold(1.0, f64::max),
        }
    }

    /// The size of each number and each component that an expression uses, other than zeros and angles in degrees.
    fn sizes_in(&self, expr: &Expr) -> Vec<f64> {
        let numbers = match &expr.node {
            Node::Number(numeral) => vec![numeral.value],
            Node::Name(name) => self.get(name).ok().and_then(|value| numbers_of(&value)).unwrap_or_default(),
            Node::Unary(Unary::Degrees, _) => Vec::new(),
            _ => return expr.children().flat_map(|child| self.sizes_in(child)).collect(),
        };
        numbers.into_iter().map(f64::abs).filter(|&size| size > 0.0).collect()
    }
}

fn numbers_of(value: &Value) -> Option<Vec<f64>> {
    match value {
        Value::Number(x) => Some(vec![*x]),
        Value::Vector(v) => Some(v.components().collect()),
        _ => None,
    }
}

/// A value's components, if each is a decimal that is short enough to be printed with nothing lost.
fn short_decimals(value: &Value) -> Option<Vec<Fraction>> {
    let short = |x| decimal(&Some(Numeral::significant(x, 13)).filter(|numeral| numeral.exact)?.text);
    numbers_of(value)?.into_iter().map(short).collect()
}

fn is_extreme(x: f64) -> bool {
    x != 0.0 && !(1e-3..=1e3).contains(&x.abs())
}

/// Whether an expression has such large or small numbers that binary arithmetic may hide a difference.
pub fn has_extreme_numbers(expr: &Expr) -> bool {
    expr.any(&|part| match &part.node {
        Node::Number(numeral) => is_extreme(numeral.value),
        Node::Binary(Op::Power, sides) => sides[1] != Expr::number(2.0),
        _ => false,
    })
}

/// Whether two expressions are equal as printed. Returns `None` if either has more than arithmetic and square roots.
pub fn are_equal(left: &Expr, right: &Expr) -> Option<bool> {
    Some(agree(&components(left, &|_| None)?, &components(right, &|_| None)?))
}

fn agree(left: &[Fraction], right: &[Fraction]) -> bool {
    let forgiven = power_of_ten(ROOT_DECIMALS - 50).recip();
    left.iter().zip(right).all(|(a, b)| a == b || (a - b <= forgiven && b - a <= forgiven))
}

/// A number as one fraction, or a vector as one for each component.
fn components(expr: &Expr, names: Names<'_>) -> Option<Vec<Fraction>> {
    let of = |part: &Expr| components(part, names);
    let parts = match &expr.node {
        Node::Number(numeral) => vec![decimal(&numeral.text)?],
        Node::Name(name) => names(name)?,
        Node::BaseVector(base) => of(&base.written_out(expr.ty))?,
        Node::Given(_, value) => of(value)?,
        Node::Unit(..) => of(&expr.as_plain_arithmetic()?)?,
        Node::Vector(parts) => parts.iter().map(of).collect::<Option<Vec<_>>>()?.concat(),
        Node::Unary(Unary::Negate, inner) => of(inner)?.into_iter().map(|part| -part).collect(),
        Node::Unary(part, whole) => {
            let axis = [Unary::X, Unary::Y, Unary::Z].iter().position(|axis| axis == part)?;
            vec![of(whole)?.into_iter().nth(axis)?]
        }
        Node::Binary(op, sides) => arithmetic(*op, &of(&sides[0])?, &of(&sides[1])?)?,
        Node::Call(function, arguments) if function.name == "sqrt" => {
            vec![square_root(of(arguments.first()?.as_ref()?)?.first()?)?]
        }
        Node::Call(function, arguments) => {
            let formula = Expr::of_formula(function.formula?, function.params)?;
            let values = arguments.iter().flatten().map(of).collect::<Option<Vec<_>>>()?;
            components(&formula, &|name| {
                values.get(function.params.iter().position(|param| param.0 == name)?).cloned()
            })?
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
