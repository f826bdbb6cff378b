//! Finds the units that a question's words name, as "How many newtons?" does.

use crate::syntax::parse_unit;
use crate::units::{NAMED_UNITS, Unit, named_unit, units_of_word};

/// The most words that a unit is looked for in, as in "metres per second squared".
const MAX_WORDS: usize = 5;
/// The units whose names mean a unit wherever they stand. Others, such as "foot" and "g", are often no unit at all.
const ALWAYS_UNITS: [&str; 14] =
    ["m", "cm", "mm", "km", "N", "s", "J", "kg", "px", "rad", "m/s", "m/s²", "km/h", "N m"];

/// A unit in a question's words.
pub struct Mention {
    pub unit: Unit,
    context: Context,
}

/// What comes before a unit.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Context {
    /// "How many newtons"
    HowMany,
    /// "in newtons", or "to the nearest newton"
    In,
    /// "5 newtons"
    Amount,
    Other,
}

impl Mention {
    /// Whether the words ask how many there are of this unit.
    pub fn is_counted(&self) -> bool {
        self.context == Context::HowMany
    }

    /// Whether the words say that an answer is to be in this unit.
    pub fn is_asked_for(&self) -> bool {
        matches!(self.context, Context::HowMany | Context::In)
    }
}

/// Each unit that some words name, in order. `_` stands for a live value.
pub fn mentions(words: &str) -> Vec<Mention> {
    let is_in_a_word = |c: char| c.is_alphanumeric() || "_/^-⁻·".contains(c);
    // The `s` of "ball's" is no second, and TeX may wrap a unit in a command.
    let words = words.replace("'s", "").replace("’s", "").replace(r"\text", "").replace(r"\mathrm", "");
    let mut found = Vec::new();
    for sentence in words.replace("^{", "^").split(['?', '!', ';']).flat_map(|part| part.split(". ")) {
        let words: Vec<&str> = sentence.split(|c| !is_in_a_word(c)).filter(|word| !word.is_empty()).collect();
        let mut at = 0;
        while at < words.len() {
            let Some((unit, length)) = unit_at_start(&words[at..]) else {
                at += 1;
                continue;
            };
            let context = context_after(&words[..at]);
            if context != Context::Other || is_always_a_unit(&unit) {
                found.push(Mention { unit, context });
            }
            at += length;
        }
    }
    found
}

/// Whether the name of a unit means that unit wherever it stands.
pub fn is_always_a_unit(unit: &Unit) -> bool {
    let mut with_a_slash = unit.clone();
    with_a_slash.has_negative_powers = false;
    ALWAYS_UNITS.contains(&with_a_slash.to_string().as_str())
}

/// The longest unit that some words start with, and how many words it takes.
pub fn unit_at_start(words: &[&str]) -> Option<(Unit, usize)> {
    let first = *words.first()?;
    let letters = first.split(|c: char| !c.is_alphabetic()).next()?;
    if named_unit(first).is_some_and(|unit| unit.symbol == "rad") && words.get(1) != Some(&"per") {
        // No formula has this unit, as an angle has a type of its own.
        return Some((Unit::label("rad"), 1));
    } else if units_of_word(letters, -1).or_else(|| units_of_word(letters, 1)).is_none() {
        let in_other_capitals = NAMED_UNITS.iter().find(|unit| unit.symbol.eq_ignore_ascii_case(first))?;
        return Some((Unit::of([(in_other_capitals, 1)]), 1));
    }
    (1..=words.len().min(MAX_WORDS)).rev().find_map(|length| Some((parse_unit(&words[..length].join(" "))?, length)))
}

fn context_after(before: &[&str]) -> Context {
    let is_an_amount = |word: &str| word == "_" || word.starts_with(|c: char| c.is_ascii_digit());
    // "To the nearest 10 N" asks for newtons too.
    let is_a_precision = before.iter().rev().take(3).find(|word| !is_an_amount(word)) == Some(&"nearest");
    match before.last().map(|word| word.to_lowercase()).as_deref() {
        Some("many" | "cuántos" | "cuántas") => Context::HowMany,
        Some("in" | "en") => Context::In,
        _ if is_a_precision => Context::In,
        Some(word) if is_an_amount(word) => Context::Amount,
        _ => Context::Other,
    }
}
