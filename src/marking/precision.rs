//! Finds the precision that a question's words ask for, such as "to the nearest degree" or "con dos decimales".

use super::units::symbol_of;
use crate::expr::{Notation, Rounding};

/// How an answer is to be rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    /// To the digit that stands for this power of ten.
    Place(i32),
    SignificantFigures(i32),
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

impl Precision {
    /// The last precision that some words state, for an answer that may have a `unit`.
    pub fn asked_by(words: &str, unit: Option<&str>) -> Option<Self> {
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

    fn at_start_of(words: &[&str], unit: Option<&str>) -> Option<Self> {
        match *words {
            ["to", "the", "nearest", name, ..] | ["to", "nearest", name, ..] => {
                place_named(name, unit).map(Self::Place)
            }
            ["al" | "la" | "número", name, "más", "cercano" | "cercana" | "próximo" | "próxima", ..] => {
                place_named(name, unit).map(Self::Place)
            }
            ["a", "la" | "las", name, ..] if name.contains("ésima") || name.starts_with("décima") => {
                place_named(name.trim_end_matches('s'), unit).map(Self::Place)
            }
            [count, "decimal" | "decimals" | "decimales" | "dp" | "d.p", ..]
            | [count, "cifra" | "cifras", "decimal" | "decimales", ..] => Some(Self::Place(-count_named(count)?)),
            [count, "significant" | "sig" | "sf" | "s.f", ..]
            | [count, "cifra" | "cifras", "significativa" | "significativas", ..] => {
                count_named(count).filter(|&figures| figures > 0).map(Self::SignificantFigures)
            }
            // Books also write 2dp and 3sf as one word.
            [word, ..] => {
                let (count, rest) = word.split_at(word.find(char::is_alphabetic).filter(|&digits| digits > 0)?);
                Self::at_start_of(&[count, rest], unit)
            }
            [] => None,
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

/// "To the nearest metre" says nothing of the digits of an answer that is in another unit.
fn place_named(word: &str, unit: Option<&str>) -> Option<i32> {
    let is_its_unit = symbol_of(word).is_some_and(|symbol| unit.is_none_or(|unit| symbol_of(unit) == Some(symbol)));
    let place = PLACES.iter().find(|(names, _)| names.contains(&word)).map(|&(_, place)| place);
    place.or((is_its_unit || unit.is_some_and(|unit| unit.to_lowercase() == word)).then_some(0))
}
