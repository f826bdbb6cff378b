//! Finds the precision that a question's words ask for, such as "to the nearest degree" or "con dos decimales".

use super::unit_words::{is_always_a_unit, unit_at_start};
use crate::expr::{Notation, Rounding};
use crate::units::{Ratio, Unit};

/// How an answer is to be rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    /// To the digit that stands for this power of ten.
    Place(i32),
    SignificantFigures(i32),
}

/// A precision that a question's words ask for.
#[derive(Clone, Debug, PartialEq)]
pub struct AskedPrecision {
    pub precision: Precision,
    /// The unit that the words name with it, as "to the nearest cm" does. Otherwise it is that of the answer.
    pub unit: Option<Unit>,
}

#[rustfmt::skip]
const COUNTS: [&[&str]; 7] = [
    &["zero", "no", "cero", "sin"], &["one", "un", "una"], &["two", "dos"], &["three", "tres"], &["four", "cuatro"],
    &["five", "cinco"], &["six", "seis"],
];

/// The words that can follow "to the nearest", each with its place.
#[rustfmt::skip]
const PLACES: [(&[&str], i32); 7] = [
    (&["whole", "integer", "unit", "degree", "entero", "unidad", "grado"], 0),
    (&["tenth", "décima", "0.1"], -1), (&["hundredth", "centésima", "0.01"], -2), (&["thousandth", "milésima", "0.001"], -3),
    (&["ten", "decena", "10"], 1), (&["hundred", "centena", "100"], 2), (&["thousand", "millar", "1000"], 3),
];

/// After one of these, a precision is that of the question's own numbers, as in "the masses are given to 2 s.f.".
#[rustfmt::skip]
const DESCRIBES_THE_DATA: [[&[&str]; 2]; 2] = [
    [&["is", "are", "was", "were", "been"], &["given", "measured", "quoted", "known", "recorded", "stated"]],
    [&["se", "están", "está"], &["dan", "miden", "dados", "dadas", "dado", "dada", "medidos", "medidas"]],
];

impl AskedPrecision {
    /// The last precision that some words state, for an answer that is in this `unit`.
    pub fn find(words: &str, unit: &Unit) -> Option<Self> {
        let words = words.to_lowercase();
        let words = words.split(|c: char| !c.is_alphanumeric() && !"./".contains(c)).map(|word| word.trim_matches('.'));
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let describes_the_data = |start: usize| {
            let mut pairs = words[start.saturating_sub(4)..start].array_windows();
            pairs.any(|[verb, participle]| {
                DESCRIBES_THE_DATA
                    .iter()
                    .any(|[verbs, participles]| verbs.contains(verb) && participles.contains(participle))
            })
        };
        (0..words.len())
            .rev()
            .filter(|&start| !describes_the_data(start))
            .find_map(|start| Self::at_start_of(&words[start..], unit))
    }

    fn at_start_of(words: &[&str], unit: &Unit) -> Option<Self> {
        let precision = match *words {
            ["to", "the", "nearest", ref rest @ ..] | ["to", "nearest", ref rest @ ..] => {
                return Self::nearest(rest, unit);
            }
            ["al" | "la" | "número", name, "más", "cercano" | "cercana" | "próximo" | "próxima", ..] => {
                return Self::nearest(&[name], unit);
            }
            ["a", "la" | "las", name, ..] if name.contains("ésima") || name.starts_with("décima") => {
                return Self::nearest(&[name.trim_end_matches('s')], unit);
            }
            [count, "decimal" | "decimals" | "decimales" | "dp" | "d.p", ..]
            | [count, "cifra" | "cifras", "decimal" | "decimales", ..] => Precision::Place(-count_named(count)?),
            [count, "significant" | "sig" | "sf" | "s.f", ..]
            | [count, "cifra" | "cifras", "significativa" | "significativas", ..] => {
                Precision::SignificantFigures(count_named(count).filter(|&figures| figures > 0)?)
            }
            // Books also write 2dp and 3sf as one word.
            [word, ..] => {
                let (count, rest) = word.split_at(word.find(char::is_alphabetic).filter(|&digits| digits > 0)?);
                return Self::at_start_of(&[count, rest], unit);
            }
            [] => return None,
        };
        Some(Self { precision, unit: None })
    }

    /// The precision that the words after "to the nearest" name, for an answer that is in this `unit`.
    fn nearest(words: &[&str], unit: &Unit) -> Option<Self> {
        let (name, rest) = words.split_first()?;
        let place = PLACES.iter().find(|(names, _)| names.contains(name)).map(|&(_, place)| place);
        let named = unit_at_start(if place.is_some() { rest } else { words }).map(|(named, _)| named);
        if let Some(named) = named.filter(|named| unit.is_typed() && named.ratio_to(unit).is_some()) {
            return Some(Self { precision: Precision::Place(place.unwrap_or(0)), unit: Some(named) });
        }
        // A precision helps to choose a question's numbers, so a released question must find the one that it always has.
        let is_its_unit = unit_at_start(&[name])
            .is_some_and(|(named, _)| is_always_a_unit(&named) && (!unit.is_shown() || named == *unit));
        let is_its_label = unit.shown().is_some_and(|unit| unit.to_lowercase() == *name);
        Some(Self { precision: Precision::Place(place.or((is_its_unit || is_its_label).then_some(0))?), unit: None })
    }
}

impl Precision {
    /// About the same precision, for a value that has been converted by a `ratio`. A tenth of a newton is 0.0001 kN.
    pub fn converted(self, ratio: Ratio) -> Self {
        match self {
            Self::Place(place) => {
                let powers_of_ten = (ratio.apply(1.0).log10() * (1.0 + 1e-9)).clamp(-99.0, 99.0);
                Self::Place(place + powers_of_ten.trunc() as i32)
            }
            Self::SignificantFigures(_) => self,
        }
    }

    /// The place of the last digit of a number whose first significant digit is in the place `first`.
    pub fn place(self, first: i32) -> i32 {
        match self {
            Self::Place(place) => place,
            Self::SignificantFigures(figures) => first + 1 - figures,
        }
    }

    /// The precision with which a notation prints a number, or an angle in degrees.
    pub fn printed_by(notation: Notation, is_in_degrees: bool) -> Self {
        match notation.rounding {
            Rounding::Decimals(decimals @ 2..) if is_in_degrees => Self::Place(1 - decimals as i32),
            Rounding::Decimals(decimals) => Self::Place(-(decimals as i32)),
            Rounding::SignificantFigures(figures) => Self::SignificantFigures(figures as i32),
        }
    }
}

fn count_named(word: &str) -> Option<i32> {
    let spelt = COUNTS.iter().position(|names| names.contains(&word));
    spelt.or_else(|| word.parse().ok()).filter(|&count| count <= 10).map(|count| count as i32)
}
