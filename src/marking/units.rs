//! The unit of an answer: whether a reply must give it, and what the unit that a reply has comes to.

use super::unit_words::{Mention, mentions};
use crate::lesson::InputError;
use crate::units::{Ratio, Unit};

/// Which units a reply to one question may have.
#[derive(Clone, Debug)]
pub struct AnswerUnit {
    /// The unit that the answer's value is in.
    pub unit: Unit,
    /// The unit that a number alone is taken to be in. With none, a reply must have a unit.
    pub of_a_bare_number: Option<Unit>,
    others: OtherUnits,
    /// Whether the unit is only a guess from the question's words.
    is_a_guess: bool,
}

/// Which units besides the answer's own are marked. A reply with any other gets a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum OtherUnits {
    None,
    OfTheSameKind,
    All,
}

/// How the unit of a reply goes with that of the answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UnitMatch {
    /// The unit is of the right kind, or none is needed. The ratio converts from the answer's unit to the reply's.
    Fits(Ratio),
    Missing,
    OtherKind,
}

impl UnitMatch {
    pub const SAME: Self = Self::Fits(Ratio::ONE);
}

impl AnswerUnit {
    /// For an answer that has no unit at all.
    pub fn none() -> Self {
        Self::of_drawn(&Unit::PLAIN)
    }

    /// The units of a typed answer whose value is in this `unit`, and which is asked for in these `words`.
    pub fn of_typed(unit: &Unit, words: &str) -> Self {
        let mentions = mentions(words);
        if !unit.is_shown() {
            return Self::from_words(&mentions);
        }
        let mut asked = mentions.iter().filter(|it| it.is_asked_for() && it.unit.ratio_to(unit).is_some());
        Self {
            unit: unit.clone(),
            of_a_bare_number: if unit.is_typed() { asked.next_back().map(|it| &it.unit) } else { Some(unit) }.cloned(),
            others: if unit.is_real() { OtherUnits::All } else { OtherUnits::OfTheSameKind },
            is_a_guess: false,
        }
    }

    /// The units of an answer that is drawn, or typed in place of a drawing. A handle's numbers have no unit.
    pub fn of_drawn(unit: &Unit) -> Self {
        let unit = if unit.is_shown() { unit.clone() } else { Unit::PLAIN };
        Self { of_a_bare_number: Some(unit.clone()), unit, others: OtherUnits::OfTheSameKind, is_a_guess: false }
    }

    /// The unit of a plain number is a guess from the question's words, so no reply is wrong for having another kind.
    fn from_words(mentions: &[Mention]) -> Self {
        let Some(mention) = mentions.iter().rfind(|it| it.is_counted()).or(mentions.last()) else {
            return Self::none();
        };
        let unit = &mention.unit;
        let has_a_rival = mentions.iter().any(|other| other.unit != *unit && other.unit.ratio_to(unit).is_some());
        let others = if has_a_rival && !mention.is_asked_for() { OtherUnits::None } else { OtherUnits::OfTheSameKind };
        Self { unit: unit.clone(), of_a_bare_number: Some(unit.clone()), others, is_a_guess: true }
    }

    /// Compares the unit that a reply was `written` with, which is plain if it had none.
    pub fn compare(&self, written: &Unit) -> Result<UnitMatch, InputError> {
        let given = if written.is_plain() { self.of_a_bare_number.as_ref() } else { Some(written) };
        let Some(given) = given else { return Ok(UnitMatch::Missing) };
        match self.unit.ratio_to(given) {
            _ if self.unit.is_plain() && !given.is_plain() => Err(InputError::HasUnit),
            Some(ratio) if ratio == Ratio::ONE || self.others != OtherUnits::None => Ok(UnitMatch::Fits(ratio)),
            None if self.others == OtherUnits::All => Ok(UnitMatch::OtherKind),
            _ if self.is_a_guess => Err(InputError::HasUnit),
            _ => Err(InputError::OtherUnit { found: given.clone(), wanted: self.unit.clone() }),
        }
    }
}
