//! How far a side may be from the one before it, given the digits that were typed.

use super::amounts::{Amounts, size, sum};
use super::forms::is_a_value;
use super::ledger::Ledger;
use crate::expr::{Expr, Numeral};

/// A vector's component that is no more than this share of its length may be written as 0.
const NEGLIGIBLE: f64 = 0.005;

/// The allowance for each component of a `form`, which is said to equal the formula `before`, whose value is `truth`.
pub fn allowance(
    form: &Expr,
    value: Amounts,
    before: &Expr,
    truth: Amounts,
    is_approximate: bool,
    ledger: &mut Ledger,
) -> Amounts {
    if !is_a_value(form) {
        return sum(of_formula(form, before, ledger), ledger.effect_of_copies(form));
    }
    let last_digits = ledger.effect_of_numerals(form, &last_digit);
    [0, 1, 2].map(|axis| match (value[axis], is_approximate) {
        (0.0, false) if last_digits[axis] > 0.5 || last_digits[axis] == 0.0 => NEGLIGIBLE * size(truth),
        (typed, _) => of_number(typed, last_digits[axis], truth[axis], is_approximate),
    })
}

/// The allowance for a formula, some of whose numbers may be rounded.
///
/// A number that the question or the formula `before` has is exact. One of few digits is rounded only if it is the
/// rounding of such a number, so that the 3.3 of `1.8 − 3.3` cannot pass for 3.2.
pub fn of_formula(form: &Expr, before: &Expr, ledger: &mut Ledger) -> Amounts {
    let in_sight = ledger.sizes_in_sight(before);
    ledger.effect_of_numerals(form, &|numeral| {
        let half = last_digit(numeral) / 2.0;
        let nearest = in_sight.iter().map(|size| (size - numeral.value).abs()).fold(f64::MAX, f64::min);
        let is_one_digit = half > 0.1 && numeral.value < 10.0;
        let has_many_digits = half < 0.01 || (half < 0.1 && numeral.value >= 10.0);
        if nearest <= 1e-9 * numeral.value || is_one_digit {
            0.0
        } else if has_many_digits {
            // A number that is cut short is further from its value than one that is rounded.
            if nearest < 2.0 * half { nearest.max(half) } else { half }
        } else if nearest <= half * 1.000_001 {
            nearest
        } else {
            0.0
        }
    })
}

/// What one unit in a numeral's last digit is worth.
fn last_digit(numeral: &Numeral) -> f64 {
    let (digits, power) = numeral.text.split_once(['e', 'E']).unwrap_or((&numeral.text, "0"));
    let decimals = digits.split_once('.').map_or(0, |(_, decimals)| decimals.len().min(99));
    10_f64.powi(power.parse::<i32>().unwrap_or(0).saturating_sub(decimals as i32))
}

/// The allowance for a number that is `typed` as a result, and whose last digit is worth `unit`.
///
/// As in a final answer, the last of three digits may be off by one, unless the `truth` is exact at that precision.
fn of_number(typed: f64, unit: f64, truth: f64, is_approximate: bool) -> f64 {
    let is_multiple = |x: f64, unit: f64| (x / unit - (x / unit).round()).abs() < 1e-6;
    let mut unit = 10_f64.powf(unit.log10().round());
    if unit == 0.0 {
        return 0.0;
    }
    // The zeros that end a whole number may only fill places.
    let least_digits = if is_approximate || !is_multiple(truth, 1.0) { 10.0 } else { 100.0 };
    while unit >= 1.0 && is_multiple(typed, 10.0 * unit) && typed.abs() >= least_digits * 10.0 * unit {
        unit *= 10.0;
    }
    let digits = (typed / unit).abs().round();
    if digits < 10.0 && unit >= 1.0 && is_multiple(truth, 0.001) && !is_approximate {
        0.0
    } else if (digits >= 100.0 || (digits >= 10.0 && unit < 0.05)) && !is_multiple(truth, unit) {
        1.499 * unit
    } else {
        0.5 * unit
    }
}
