//! Compares one typed number with the true one, digit by digit.
//!
//! A place is the power of ten that a digit stands for. The last digit of 35.2 is in place −1, and that of 2630 is in
//! place 0 or 1.

use super::Closeness;

/// Two numbers that differ by less than this share are the same but for the error of binary arithmetic.
const ARITHMETIC_ERROR: f64 = 1e-12;
/// A true value that needs more significant figures than this is taken to go on for ever.
const MOST_FIGURES: i32 = 10;

/// How a number in a reply was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberForm {
    /// A decimal, whose last significant digit is in one of these places. They differ if it ends in zeros.
    Decimal { finest: i32, coarsest: i32 },
    /// A formula of whole numbers, such as `5√2`, which claims to be exact.
    Exact,
    /// A formula with a decimal in it, such as `5 * 1.414`, which gives as many digits as a calculator does.
    Calculated,
}

/// Which roundings of a true value are accepted.
#[derive(Clone, Copy, Debug)]
pub struct Required {
    /// The last digit must be in this place or a finer one.
    pub place: i32,
    /// Whether the question states that place. An author who states it may have rounded the answer to it already.
    pub is_asked: bool,
}

impl NumberForm {
    /// The form of a decimal that was typed with this many digits, counted from the first that is not zero.
    pub fn of_decimal(value: f64, figures: usize, has_decimals: bool) -> Self {
        let first = first_place(value);
        let finest = first + 1 - figures.clamp(1, 99) as i32;
        // The zeros that end a whole number may only fill places, but 10 is not taken as 14 rounded.
        let coarsest = if has_decimals { finest } else { last_place(value).unwrap_or(finest).min(first - 1) };
        Self::Decimal { finest, coarsest: coarsest.max(finest) }
    }

    /// The form of a number whose typed text has not been kept, so that it may have ended in any number of zeros.
    pub fn of_value(value: f64) -> Self {
        let Some(last) = last_place(value) else { return Self::Calculated };
        let coarsest = last.min(0.max(first_place(value) - 1));
        Self::Decimal { finest: coarsest - MOST_FIGURES, coarsest }
    }
}

/// The place of a number's first significant digit, or 0 for zero.
pub fn first_place(x: f64) -> i32 {
    // Rounding first gives 0.9999999999999999 the place of 1.
    format!("{x:.11e}").split_once('e').and_then(|(_, power)| power.parse().ok()).unwrap_or(0)
}

/// The place of the last digit that is not zero, if the number is a short decimal.
fn last_place(x: f64) -> Option<i32> {
    let first = first_place(x);
    (first + 1 - MOST_FIGURES..=first).rev().find(|&place| is_equal(units(x, place), units(x, place).round()))
}

/// A number in units of a place.
fn units(x: f64, place: i32) -> f64 {
    if place < 0 { x * 10_f64.powi(-place) } else { x / 10_f64.powi(place) }
}

fn is_equal(a: f64, b: f64) -> bool {
    (a - b).abs() <= ARITHMETIC_ERROR * a.abs().max(b.abs())
}

/// How a `given` number compares with the `truth`.
pub fn compare(given: f64, form: NumberForm, truth: f64, required: Required) -> Closeness {
    let ends_at = if truth == 0.0 { Some(i32::MAX) } else { last_place(truth) };
    let is_exact_at = |place: i32| ends_at.is_some_and(|last| last >= place);
    let rounded = |x: f64, place: i32| units(x, place).round();
    // A true value that is half way between two roundings may go to either.
    let rounds_to_given = |place: i32| (rounded(given, place) - units(truth, place)).abs() <= 0.5 + 1e-9;
    let is_off_by_one = |place: i32| {
        let has_its_sign = given == 0.0 || (given < 0.0) == (truth < 0.0);
        (rounded(given, place) - units(truth, place)).abs() < 1.5 - 1e-9 && has_its_sign && !is_exact_at(place)
    };
    let agrees_at = |place: i32| rounds_to_given(place) || is_off_by_one(place);
    let place = required.place;

    // An answer with more digits than are required is never wrong if it would be right with fewer.
    let with_more_digits = |is_exact_there: bool| {
        let is_near = rounds_to_given(place) || (units(given, place) - units(truth, place)).abs() <= 0.5;
        if is_near && (required.is_asked || !is_exact_there) {
            Closeness::Right
        } else if agrees_at(place) {
            Closeness::Inexact
        } else {
            Closeness::Different
        }
    };
    match form {
        _ if is_equal(given, truth) => Closeness::Right,
        NumberForm::Exact if agrees_at(place) => Closeness::Inexact,
        NumberForm::Exact => Closeness::Different,
        NumberForm::Calculated => with_more_digits(is_exact_at(place)),
        NumberForm::Decimal { finest, coarsest } => {
            // A calculator shows 5.80 as 5.8.
            let is_the_rounding = coarsest > place && rounds_to_given(place);
            let is_cut_short = |place: i32| rounded(given, place) == units(truth, place).trunc();
            let is_a_rough_answer =
                |place: i32| rounds_to_given(place) || (first_place(given) > place && is_cut_short(place));
            if is_the_rounding || (finest..=coarsest.min(place)).any(agrees_at) {
                Closeness::Right
            } else if (finest.max(place + 1)..=coarsest).any(is_a_rough_answer) {
                Closeness::TooFewDigits
            } else if coarsest >= place || ends_at == Some(coarsest) {
                Closeness::Different
            } else {
                with_more_digits(is_exact_at(coarsest))
            }
        }
    }
}
