//! The direction of a vector that is typed as a size and a direction, as in `5 km/h on bearing 230°`.

use super::Closeness;
use super::digits::{NumberForm, Required, compare};
use crate::expr::Value;
use crate::lesson::typed_value::WrittenValue;

/// A direction may be given to the nearest degree.
const NEAREST_DEGREE: Required = Required { place: 0, is_asked: false };

/// The size and the direction of a `vector`, if a reply was `written` with those, and measured as that reply's are.
pub fn parts(written: &WrittenValue, vector: &Value) -> Option<[f64; 2]> {
    written.direction?.parts_of(vector.vector().ok()?)
}

/// How a direction of so many `degrees` was written, from the `numerals` of the whole vector.
pub fn form(degrees: f64, numerals: &[(f64, String)]) -> NumberForm {
    let is_a_compass_point =
        |degrees: f64, spacing: f64| (degrees - spacing * (degrees / spacing).round()).abs() < 1e-9;
    // The number in `S30°W` is counted from a point of the compass, either way round.
    let gives_it =
        |(number, _): &&(f64, String)| [-number, *number].iter().any(|it| is_a_compass_point(degrees + it, 90.0));
    let decimals = match numerals.last().filter(|_| numerals.len() > 1).filter(gives_it) {
        Some((_, digits)) => digits.split_once('.').map_or(0, |(_, decimals)| decimals.len().min(99) as i32),
        None if is_a_compass_point(degrees, 45.0) => 0,
        None => return NumberForm::Calculated,
    };
    NumberForm::Decimal { finest: -decimals, coarsest: -decimals }
}

/// How a `given` direction compares with the `truth`. Both are in degrees, and whole turns make no difference.
pub fn compare_directions(given: f64, form: NumberForm, truth: f64) -> Closeness {
    // A turn is added to both, so that a direction near north has no sign to get wrong.
    let given = given + 720.0;
    compare(given, form, truth + 360.0 * ((given - truth) / 360.0).round(), NEAREST_DEGREE)
}
