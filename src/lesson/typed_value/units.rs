//! The unit that a user types after a value, and its conversion to the unit that is wanted.

use super::{Typed, can_have_a_unit};
use crate::diagnostic::excerpt;
use crate::expr::{Type, Value, without_rounding_error};
use crate::lesson::InputError;
use crate::syntax::parse_unit;
use crate::units::{NAMED_UNITS, Origin, Ratio, Unit, named_unit, units_of_word};

/// No unit is looked for further than this many bytes from the end of a text.
const MAX_UNIT_BYTES: usize = 80;
/// Other capitals are tried only in a text of at most this many bytes, and in at most this many ways.
const MAX_RESPELT_BYTES: usize = 200;
const MAX_RESPELLINGS: usize = 32;

type Reader<'a> = &'a dyn Fn(&str) -> Result<Typed, InputError>;

impl Typed {
    /// The value in the `wanted` unit. One that was typed with no unit is taken to be in it already.
    pub fn in_unit(&self, wanted: &Unit) -> Result<Value, InputError> {
        if self.unit.is_plain() {
            return Ok(self.value.clone());
        } else if !wanted.is_shown() {
            return Err(InputError::HasUnit);
        }
        let other_unit = || InputError::OtherUnit { found: self.unit.clone(), wanted: wanted.clone() };
        converted(&self.value, self.unit.ratio_to(wanted).ok_or_else(other_unit)?).ok_or(InputError::TooLarge)
    }
}

/// Converts a number, a vector or a list of them. Returns `None` if the result is too large for a number.
pub fn converted(value: &Value, ratio: Ratio) -> Option<Value> {
    let convert = |amount: f64| without_rounding_error(ratio.apply(amount), 0.0);
    let is_finite = |amount: f64| ratio.apply(amount).is_finite();
    match value {
        _ if ratio == Ratio::ONE => Some(value.clone()),
        Value::Number(number) => is_finite(*number).then(|| Value::Number(convert(*number))),
        Value::Vector(vector) => vector.components().all(is_finite).then(|| Value::Vector(vector.map(convert))),
        Value::List(items) => items.iter().map(|item| converted(item, ratio)).collect::<Option<_>>().map(Value::List),
        _ => Some(value.clone()),
    }
}

/// Reads a value of the type `ty` that may have a unit, where `read` reads a formula.
///
/// The value keeps the unit that was typed. The `wanted` unit decides only what `20 n` and a label such as `tiles` mean.
pub(super) fn read_with_unit(text: &str, ty: Type, wanted: &Unit, read: Reader<'_>) -> Result<Typed, InputError> {
    let text = text.trim();
    let is_of_the_wanted_kind = |typed: &Typed| typed.unit.ratio_to(wanted).is_some();
    let as_typed = if can_have_a_unit(ty) { read_as_spelt(text, wanted, read) } else { read(text) };
    let is_settled = as_typed.as_ref().is_ok_and(|typed| typed.unit.is_plain() || is_of_the_wanted_kind(typed));
    if !is_settled && wanted.is_shown() {
        let respelt = respellings(text).into_iter().filter_map(|text| read_as_spelt(&text, wanted, read).ok());
        let mut fitting: Vec<Typed> = respelt.filter(is_of_the_wanted_kind).collect();
        // `mn` may be mN or MN, which is settled only if one of them is the wanted unit.
        if fitting.iter().any(|typed| typed.unit == *wanted) {
            fitting.retain(|typed| typed.unit == *wanted);
        }
        if let Some(typed) = fitting.pop().filter(|typed| fitting.iter().all(|other| other.unit == typed.unit)) {
            return Ok(typed);
        }
    }
    as_typed.map_err(|why| explained(why, text, ty, wanted, read))
}

/// A unit at the end of a text belongs to all that comes before it, so `3i + 4j N` and `3, 4 N` need no brackets.
fn read_as_spelt(text: &str, wanted: &Unit, read: Reader<'_>) -> Result<Typed, InputError> {
    let with_its_ending = |(value, ending): (&str, &str)| {
        let unit = parse_unit(ending).or_else(|| is_spelling_of(ending, wanted).then(|| wanted.clone()))?;
        match read(value) {
            Ok(typed) if typed.unit.is_plain() => Some(Ok(Typed { unit: unit.with_origin(Origin::Typed), ..typed })),
            Err(why @ InputError::UnclearComma(_)) => Some(Err(why)),
            _ => None,
        }
    };
    endings(text).find_map(with_its_ending).unwrap_or_else(|| read(text))
}

/// Whether a text names a unit that no formula can have, such as the label of `unit "tiles"`.
fn is_spelling_of(text: &str, unit: &Unit) -> bool {
    unit.shown().is_some_and(|shown| {
        text.to_lowercase() == shown.to_lowercase() || named_unit(text).is_some_and(|named| named.symbol == shown)
    })
}

/// Each way to cut a text into a value and what may be its unit, from the longest unit.
fn endings(text: &str) -> impl Iterator<Item = (&str, &str)> {
    // A unit starts after a digit, a space or a bracket, so the `m` of `cm` is not taken for metres.
    let may_end_a_value = |c: char| !c.is_ascii_alphabetic() && !"/µμ".contains(c);
    let starts = text.char_indices().filter(move |&(_, c)| may_end_a_value(c)).map(|(at, c)| at + c.len_utf8());
    let cuts = starts.filter(|&start| text.len() - start <= MAX_UNIT_BYTES).map(|start| text.split_at(start));
    cuts.filter(|(_, unit)| unit.starts_with(|c: char| !c.is_whitespace())).map(|(value, unit)| (value.trim(), unit))
}

/// The text with other capitals in each word that they would make a unit, as `20 N` is for `20 n`.
fn respellings(text: &str) -> Vec<String> {
    let mut texts = vec![String::new()];
    let mut rest = if text.len() <= MAX_RESPELT_BYTES { text } else { "" };
    while let Some(first) = rest.chars().next() {
        let length = rest.find(|c: char| c.is_alphabetic() != first.is_alphabetic()).unwrap_or(rest.len());
        let (word, after) = rest.split_at(length);
        let spellings = spellings_of(word);
        let longer = texts.iter().flat_map(|before| spellings.iter().map(move |word| format!("{before}{word}")));
        (texts, rest) = (longer.take(MAX_RESPELLINGS).collect(), after);
    }
    texts.retain(|other| other != text);
    texts
}

/// A word, and each unit that differs from it only in its capitals.
fn spellings_of(word: &str) -> Vec<String> {
    let small = word.to_lowercase();
    let symbols = NAMED_UNITS.iter().map(|unit| unit.symbol).filter(|symbol| symbol.eq_ignore_ascii_case(word));
    // Symbols that are run together have a capital only for the newton, as in `kNm`.
    let others = symbols.map(String::from).chain([small.replacen('n', "N", 1), small]);
    let mut spellings = vec![word.to_owned()];
    for other in others {
        if units_of_word(&other, -1).is_some() && !spellings.contains(&other) {
            spellings.push(other);
        }
    }
    spellings
}

/// The words that follow the longest unit at the start of a text, as "up the slope" does in `N up the slope`.
fn words_after_a_unit(text: &str) -> Option<&str> {
    let mut cuts = text.rmatch_indices(' ').map(|(at, _)| text.split_at(at));
    cuts.find(|(unit, _)| parse_unit(unit).is_some())
        .map(|(_, words)| words.trim())
        .filter(|_| parse_unit(text).is_none())
}

/// Says that the unit is at fault, if the value before it can be read.
fn explained(why: InputError, text: &str, ty: Type, wanted: &Unit, read: Reader<'_>) -> InputError {
    let is_like_a_unit = |ending: &str| {
        let has_a_number = ending.split_whitespace().any(|word| word.starts_with(|c: char| c.is_ascii_digit()));
        let is_a_part_of_a_unit = |c: char| c.is_alphanumeric() || " /^-⁻·.".contains(c);
        ending.starts_with(char::is_alphabetic) && ending.chars().all(is_a_part_of_a_unit) && !has_a_number
    };
    let follows_a_value =
        |(value, ending): &(&str, &str)| is_like_a_unit(ending) && read(value).is_ok_and(|typed| typed.unit.is_plain());
    // `3i` is a vector, and no number with a unit.
    let is_at_fault = why.corrections().is_empty() && !matches!(why, InputError::OtherType { .. });
    match endings(text).find(follows_a_value) {
        Some((_, ending)) if is_at_fault && let Some(words) = words_after_a_unit(ending) => {
            InputError::WordsAfterTheUnit(excerpt(words))
        }
        Some((_, ending)) if is_at_fault && wanted.is_shown() => {
            InputError::UnknownUnit { word: excerpt(ending), wanted: wanted.clone() }
        }
        Some((_, ending)) if (is_at_fault && !ty.is_vector()) || parse_unit(ending).is_some() => InputError::HasUnit,
        _ => why,
    }
}
