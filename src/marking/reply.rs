//! What a learner has given as an answer, with the digits that they gave it to.

use super::digits::NumberForm;
use super::direction;
use super::units::{AnswerUnit, UnitMatch};
use crate::diagnostic::excerpt;
use crate::expr::{Notation, Rounding, Type, Value};
use crate::lesson::InputError;
use crate::lesson::answer::Mistake;
use crate::lesson::typed_value::{Typed, WrittenValue, converted, has_unclear_comma, read_loosely, read_typed_amount};
use crate::units::{Ratio, Unit};

/// A learner's answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    /// The value in the answer's unit, or as it was written if it cannot be converted to that.
    pub value: Value,
    pub(super) written: WrittenValue,
    pub(super) unit_match: UnitMatch,
    /// How each component was written. A number or an angle has one.
    pub(super) forms: Vec<NumberForm>,
    /// How the size and the direction were written, if a vector was given by those.
    pub(super) polar_forms: Option<[NumberForm; 2]>,
    /// Whether the digits of an angle are those of its radians.
    pub(super) is_in_radians: bool,
}

impl Reply {
    /// A value that has been worked out with all its digits, such as that of a known mistake.
    pub fn calculated(value: Value) -> Self {
        Self {
            written: value.clone().into(),
            value,
            unit_match: UnitMatch::SAME,
            forms: vec![NumberForm::Calculated; 3],
            polar_forms: None,
            is_in_radians: false,
        }
    }

    /// A value whose typed text has not been kept, such as a stored prediction. It is in the answer's unit.
    pub fn stored(value: Value, notation: Notation) -> Self {
        let forms = components(&value, notation.radians).into_iter().map(NumberForm::of_value).collect();
        Self { forms, is_in_radians: notation.radians, ..Self::calculated(value) }
    }

    /// A value whose digits have not been kept, but whose unit has.
    pub(super) fn of_written(
        written: &WrittenValue,
        unit: &AnswerUnit,
        notation: Notation,
    ) -> Result<Self, InputError> {
        let polar_forms = direction::parts(written, &written.value).map(|parts| parts.map(NumberForm::of_value));
        Self { written: written.clone(), polar_forms, ..Self::stored(written.value.clone(), notation) }.in_unit(unit)
    }

    /// Reads the answer to a question whose own answer has the type `ty`.
    ///
    /// A vector is read in place of a number too, as giving one is a mistake to name.
    pub(super) fn read(text: &str, ty: Type, unit: &AnswerUnit, notation: Notation) -> Result<Self, InputError> {
        let text = &without_names(text);
        let is_unclear = has_unclear_comma(text);
        let vector = |ty: Type| {
            // A size and a direction are not set apart by a comma, so theirs is a decimal comma.
            let may_have_decimal_commas = text.contains(',') && (notation.decimal_comma || !is_unclear);
            let with_points = may_have_decimal_commas.then(|| read_loosely(&text.replace(',', "."), ty, &unit.unit));
            let polar = with_points.filter(|typed| typed.as_ref().is_ok_and(|typed| typed.direction.is_some()));
            polar.filter(|_| !text.contains('(')).unwrap_or_else(|| read_loosely(text, ty, &unit.unit))
        };
        let typed = if text.is_empty() {
            return Err(if ty.is_vector() { InputError::NoVector(ty) } else { InputError::Empty });
        } else if ty.is_vector() {
            vector(ty)?
        } else {
            let or_vector = |why: InputError| {
                vector(Type::VECTOR).ok().filter(|_| !is_unclear && why.corrections().is_empty()).ok_or(why)
            };
            read_typed_amount(text, ty, &unit.unit, notation).or_else(or_vector)?
        };
        // Minutes of arc are rounded, as decimals are.
        Self::of_typed(&typed, text.contains(['\'', '′', '’'])).in_unit(unit)
    }

    /// The reply as short plain text in its own unit, for a homework's result.
    pub fn for_the_teacher(&self, notation: Notation) -> String {
        // A teacher must see the digits that were wrong, which the usual rounding may drop.
        for_the_teacher(&self.written, Notation { rounding: Rounding::SignificantFigures(6), ..notation })
    }

    /// What converts a value from the answer's unit to the one in which this reply's digits are counted.
    pub(super) fn ratio(&self) -> Ratio {
        if let UnitMatch::Fits(ratio) = self.unit_match { ratio } else { Ratio::ONE }
    }

    /// The `value` of a known mistake, as it is compared with this reply.
    ///
    /// A mistake of another kind than the answer is converted if the reply is of its kind, and else keeps its number.
    pub(super) fn comparable(&self, mistake: &Mistake, value: &Value) -> Value {
        let ratio = mistake.value.unit.ratio_to(&self.written.unit).filter(|_| self.unit_match == UnitMatch::OtherKind);
        ratio.and_then(|ratio| converted(value, ratio)).unwrap_or_else(|| value.clone())
    }

    /// The same digits, as if they had been written in the answer's unit.
    pub(super) fn without_its_unit(&self) -> Self {
        let written = WrittenValue { unit: Unit::PLAIN, ..self.written.clone() };
        Self { value: written.value.clone(), written, unit_match: UnitMatch::SAME, ..self.clone() }
    }

    fn in_unit(self, unit: &AnswerUnit) -> Result<Self, InputError> {
        let reply = Self { unit_match: unit.compare(&self.written.unit)?, ..self };
        let Ratio { above, below } = reply.ratio();
        let value = converted(&reply.value, Ratio { above: below, below: above }).ok_or(InputError::TooLarge)?;
        Ok(Self { value, ..reply })
    }

    fn of_typed(typed: &Typed, is_rounded: bool) -> Self {
        let (Typed { value, numerals, .. }, written) = (typed, WrittenValue::from(typed));
        let numeral_for = |x: f64| numerals.iter().find(|(size, _)| (size - x.abs()).abs() <= 1e-12 * size);
        let is_in_radians = matches!(*value, Value::Angle(degrees) if numeral_for(degrees).is_none()
            && numeral_for(degrees.to_radians()).is_some());
        let has_a_decimal = numerals.iter().any(|(size, _)| size.fract() != 0.0);
        let form = |x: f64| match numeral_for(x) {
            Some((_, text)) => form_of_numeral(x, text),
            // The zero of a component that is left out, as in `3i`.
            None if x == 0.0 => NumberForm::Decimal { finest: 0, coarsest: 0 },
            None if has_a_decimal || is_rounded => NumberForm::Calculated,
            None => NumberForm::Exact,
        };
        let polar_forms =
            direction::parts(&written, value).map(|[size, degrees]| [form(size), direction::form(degrees, numerals)]);
        let forms = components(value, is_in_radians).into_iter().map(form).collect();
        Self { value: value.clone(), written, unit_match: UnitMatch::SAME, forms, polar_forms, is_in_radians }
    }
}

pub(super) fn for_the_teacher(written: &WrittenValue, notation: Notation) -> String {
    if written.value.items().is_ok() {
        return super::arrows_as_text(&written.value);
    }
    // Only the number is cut short, so that the unit is never lost.
    written.text(|value| excerpt(value.as_typed(notation).trim_start_matches('≈').trim()))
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
