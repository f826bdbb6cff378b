//! The working that gives a vector in terms of two others, as in OP = ⅓a + ⅓b.

use super::working::Form;
use super::{Calculation, Env, ExactValue, Expr, Name, Notation, Op, Outcome, Unary, Undefined, Value, typing};
use crate::locale::Message;

/// `name = formula`, and then the same as a sum of multiples of the two vectors of the `basis`.
pub fn in_terms_of(
    name: Option<&Name>,
    formula: &Expr,
    basis: &[Expr; 2],
    env: &mut Env,
    notation: Notation,
) -> Calculation {
    let mut calculation =
        Calculation::of_symbols(name.map(|name| Expr::named(name, formula.ty)).into_iter().chain([formula.clone()]));
    match sum(formula, basis, env, notation) {
        Ok(sum) => calculation.push(Form::of_numbers(!sum.is_rounded(), sum)),
        Err(why) => calculation.undefined = Some(why),
    }
    calculation
}

fn sum(vector: &Expr, [a, b]: &[Expr; 2], env: &mut Env, notation: Notation) -> Outcome<Expr> {
    let too_large = || Undefined::from(Message::ResultTooLarge);
    let [own_a, own_b] = [a, b].map(|base| base.converted_to(&vector.unit).unwrap_or_else(|| base.clone()));
    let formula = |text| Expr::from_formula(text, &[("v", vector), ("a", &own_a), ("b", &own_b)]).ok_or_else(too_large);
    if env.eval(&formula("cross(a, b)")?)? == Value::Number(0.0) {
        return Err(Message::ParallelBasis.into());
    }
    let mut sum: Option<Expr> = None;
    for (coefficient, base) in [(formula("cross(v, b) / cross(a, b)")?, a), (formula("cross(a, v) / cross(a, b)")?, b)]
    {
        let value = env.eval(&coefficient)?.number()?;
        if value == 0.0 {
            continue;
        }
        let size = size_of(&coefficient, value, env, notation).ok_or_else(too_large)?;
        // A force in terms of two directions has coefficients in newtons.
        let has_a_unit = (vector.unit.is_typed() || base.unit.is_typed()) && base.unit.ratio_to(&vector.unit).is_none();
        let size = if has_a_unit { size.followed_by(&vector.unit.times(&base.unit, -1)) } else { size };
        let is_one = size == Expr::number(1.0);
        let scaled = |size| typing::binary(Op::Multiply, size, base.clone());
        let term = |size| if is_one { Ok(base.clone()) } else { scaled(size) };
        let longer = match (sum.take(), value < 0.0) {
            (None, false) => term(size),
            (None, true) if is_one => typing::unary(Unary::Negate, base.clone()),
            (None, true) => typing::unary(Unary::Negate, size).and_then(scaled),
            (Some(first), is_negative) => term(size)
                .and_then(|second| typing::binary(if is_negative { Op::Subtract } else { Op::Add }, first, second)),
        };
        sum = longer.ok();
    }
    sum.or_else(|| Expr::from_formula("(0, 0)", &[])).ok_or_else(too_large)
}

/// Writes a coefficient without its sign. A proof needs a fraction or a surd, so one is used whatever the notation.
fn size_of(coefficient: &Expr, value: f64, env: &mut Env, notation: Notation) -> Option<Expr> {
    let exact = match env.exact(coefficient) {
        Some(ExactValue::Number(exact)) => exact.abs().filter(|size| size.is_short()),
        _ => None,
    };
    let Some(exact) = exact else { return notation.literal(&Value::Number(value.abs()), false) };
    match exact.fraction().filter(|fraction| !fraction.is_integer()) {
        Some(fraction) => {
            let [above, below] = [fraction.numer(), fraction.denom()].map(|&part| Expr::number(part as f64));
            typing::binary(Op::Divide, above, below).ok()
        }
        None => Some(exact.literal()),
    }
}
