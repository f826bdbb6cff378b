//! What a learner has given as an answer, with the digits that they gave it to.

use super::digits::NumberForm;
use super::units::without_unit;
use crate::diagnostic::excerpt;
use crate::expr::{Notation, Rounding, Type, Value};
use crate::lesson::InputError;
use crate::lesson::typed_value::{Typed, has_unclear_comma, read_loosely, read_typed_amount};
use crate::units::Unit;

/// A learner's answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub value: Value,
    /// How each component was written. A number or an angle has one.
    pub(super) forms: Vec<NumberForm>,
    /// Whether the digits of an angle are those of its radians.
    pub(super) is_in_radians: bool,
}

impl Reply {
    /// A value that has been worked out with all its digits, such as that of a known mistake.
    pub fn calculated(value: Value) -> Self {
        Self { forms: vec![NumberForm::Calculated; 3], is_in_radians: false, value }
    }

    /// A value whose typed text has not been kept, such as a stored prediction.
    pub fn stored(value: Value, notation: Notation) -> Self {
        let forms = components(&value, notation.radians).into_iter().map(NumberForm::of_value).collect();
        Self { forms, is_in_radians: notation.radians, value }
    }

    /// Reads the answer to a question whose own answer has the type `ty`, and may have a `unit`.
    ///
    /// A vector is read in place of a number too, as giving one is a mistake to name.
    pub fn read(text: &str, ty: Type, unit: Option<&str>, notation: Notation) -> Result<Self, InputError> {
        let answer = without_names(text);
        let answer = unit.map_or(answer.as_str(), |unit| without_unit(&answer, unit));
        let text = answer;
        let vector = |ty: Type| read_loosely(text, ty, &Unit::PLAIN);
        let typed = if text.is_empty() {
            return Err(if ty.is_vector() { InputError::NoVector(ty) } else { InputError::Empty });
        } else if ty.is_vector() {
            vector(ty)?
        } else {
            let or_vector = |why: InputError| {
                let is_unclear = has_unclear_comma(text) || !why.corrections().is_empty();
                vector(Type::VECTOR).ok().filter(|_| !is_unclear).ok_or(why)
            };
            read_typed_amount(text, ty, &Unit::PLAIN, notation).or_else(or_vector)?
        };
        typed.in_unit(&Unit::PLAIN)?;
        // Minutes of arc are rounded, as decimals are.
        Ok(Self::of_typed(typed, text.contains(['\'', '′', '’'])))
    }

    /// The reply as short plain text, for a homework's result.
    pub fn for_the_teacher(&self, notation: Notation) -> String {
        // A teacher must see the digits that were wrong, which the usual rounding may drop.
        for_the_teacher(&self.value, Notation { rounding: Rounding::SignificantFigures(6), ..notation })
    }

    fn of_typed(Typed { value, numerals, .. }: Typed, is_rounded: bool) -> Self {
        let numeral_for = |x: f64| numerals.iter().find(|(size, _)| (size - x.abs()).abs() <= 1e-12 * size);
        let is_in_radians = matches!(value, Value::Angle(degrees) if numeral_for(degrees).is_none()
            && numeral_for(degrees.to_radians()).is_some());
        let has_a_decimal = numerals.iter().any(|(size, _)| size.fract() != 0.0);
        let form = |x: f64| match numeral_for(x) {
            Some((_, text)) => form_of_numeral(x, text),
            // The zero of a component that is left out, as in `3i`.
            None if x == 0.0 => NumberForm::Decimal { finest: 0, coarsest: 0 },
            None if has_a_decimal || is_rounded => NumberForm::Calculated,
            None => NumberForm::Exact,
        };
        Self { forms: components(&value, is_in_radians).into_iter().map(form).collect(), is_in_radians, value }
    }
}

pub(super) fn for_the_teacher(value: &Value, notation: Notation) -> String {
    if value.items().is_ok() {
        return super::arrows_as_text(value);
    }
    excerpt(value.as_typed(notation).trim_start_matches('≈').trim())
}

/// The numbers that a value is written with.
pub(super) fn components(value: &Value, is_in_radians: bool) -> Vec<f64> {
    match *value {
        Value::Angle(degrees) if is_in_radians => vec![degrees.to_radians()],
        Value::Number(x) | Value::Angle(x) => vec![x],
        Value::Vector(v) => v.components().collect(),
        _ => Vec::new(),
    }
}

fn form_of_numeral(value: f64, digits: &str) -> NumberForm {
    let mantissa = digits.split(['e', 'E']).next().unwrap_or_default();
    let decimals = mantissa.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    if value == 0.0 {
        let place = -(decimals.min(99) as i32);
        return NumberForm::Decimal { finest: place, coarsest: place };
    }
    let figures = mantissa.chars().filter(char::is_ascii_digit).skip_while(|&digit| digit == '0').count();
    NumberForm::of_decimal(value, figures, decimals > 0)
}

/// The answer alone, from a line such as `|v| = √34 ≈ 5.83` or `x = 3, y = 4`.
fn without_names(text: &str) -> String {
    const EQUALS: [char; 3] = ['=', '≈', '＝'];
    let text = text.trim();
    // A sentence may end in a full stop.
    let text = text.strip_suffix('.').filter(|rest| !rest.ends_with('.')).unwrap_or(text);
    let sides: Vec<&str> = text.split(EQUALS).map(str::trim).collect();
    let Some((last, before)) = sides.split_last() else { return String::new() };
    let component = |index: usize| {
        let rest = sides[index].strip_suffix(["x", "y", "z"].get(index)?)?.trim_end();
        Some(rest.trim_end_matches("and").trim_end_matches([',', ';', ' ']))
    };
    if let Some([opening @ ("" | "("), values @ ..]) =
        (0..before.len()).map(component).collect::<Option<Vec<_>>>().as_deref()
        && !values.is_empty()
    {
        return format!("({}; {last}{}", values.join("; "), if opening.is_empty() { ")" } else { "" });
    }
    // A comparison, or a choice of two answers, is left whole and so is refused.
    let is_hedged = |side: &&str| side.ends_with(['<', '>', '!']) || side.contains(" or ") || side.contains(" o ");
    if before.iter().any(is_hedged) { text.into() } else { (*last).into() }
}
