//! How much of each kind of quantity one square of a figure's grid stands for. A square is 1 wide in the figure's coordinates.

use std::sync::Arc;

use super::{Ratio, Unit};

#[derive(Clone, Debug, Default)]
pub struct Scales {
    /// One scale for each kind of quantity, in the order that they came.
    pub kinds: Vec<Scale>,
    /// The names that have a `scale` clause. Each keeps that scale, whatever its kind has.
    of_names: Vec<(Arc<str>, f64)>,
}

/// One square stands for `amount` of the `unit`.
#[derive(Clone, Debug)]
pub struct Scale {
    pub unit: Unit,
    pub amount: f64,
    pub source: ScaleSource,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScaleSource {
    /// A square is 1 of the kind's first unit.
    Usual,
    /// The figure has chosen the scale to suit its marks.
    Chosen,
    /// A `scale` clause or statement has given it.
    Stated,
}

impl Scales {
    /// The scale of a unit's kind, if it has one.
    pub fn of_kind(&self, unit: &Unit) -> Option<&Scale> {
        self.kinds.iter().find(|scale| scale.unit.ratio_to(unit).is_some())
    }

    /// How much of a unit one square stands for.
    pub fn of(&self, unit: &Unit) -> f64 {
        let own = |scale: &Scale| Some(scale.unit.ratio_to(unit)?.apply(scale.amount));
        match self.kinds.iter().find_map(own) {
            _ if unit.is_plain() => 1.0,
            Some(amount) => amount,
            None if unit.is_real() => unit.in_si().ratio_to(unit).unwrap_or(Ratio::ONE).apply(1.0),
            None => 1.0,
        }
    }

    /// How much of a name's value one square stands for.
    pub fn of_name(&self, name: &str, unit: &Unit) -> f64 {
        self.of_names.iter().find(|(own, _)| **own == *name).map_or_else(|| self.of(unit), |(_, amount)| *amount)
    }

    pub fn is_stated(&self, unit: &Unit) -> bool {
        self.of_kind(unit).is_some_and(|scale| scale.source == ScaleSource::Stated)
    }

    /// Takes in a name and any scale that it states. The first name that states one gives it to its whole kind.
    pub fn declare(&mut self, name: &Arc<str>, unit: &Unit, stated: Option<f64>) {
        self.of_names.extend(stated.map(|amount| (name.clone(), amount)));
        match stated {
            Some(amount) if !self.is_stated(unit) => self.set(unit, amount, ScaleSource::Stated),
            None if unit.is_shown() && self.of_kind(unit).is_none() => self.set(unit, 1.0, ScaleSource::Usual),
            _ => {}
        }
    }

    /// Gives a unit's whole kind a scale, in place of any that it has.
    pub fn set(&mut self, unit: &Unit, amount: f64, source: ScaleSource) {
        let scale = Scale { unit: unit.clone(), amount, source };
        match self.kinds.iter_mut().find(|known| known.unit.ratio_to(unit).is_some()) {
            Some(known) => *known = scale,
            None => self.kinds.push(scale),
        }
    }
}

impl Scale {
    /// The `scale` statement that gives these scales, with no line ending. There is none for no scales.
    pub fn statement<'a>(scales: impl IntoIterator<Item = &'a Self>) -> Option<String> {
        let parts: Vec<String> = scales.into_iter().map(|scale| format!("{} {}", scale.amount, scale.unit)).collect();
        (!parts.is_empty()).then(|| format!("scale {}", parts.join(", ")))
    }

    /// The amounts that a chosen scale may have, from the smallest: 1, 2, 2.5 and 5 times each power of ten.
    pub fn round_amounts() -> impl DoubleEndedIterator<Item = f64> {
        // Parsing gives the number that prints shortest, which multiplying does not.
        let of_power = |power: i32| ["1", "2", "2.5", "5"].map(|digits| format!("{digits}e{power}").parse().ok());
        (-12..12).flat_map(of_power).flatten()
    }

    /// The step of a handle, where a square stands for this `amount`: half of it, or a round number just below.
    pub fn handle_step(amount: f64) -> f64 {
        let half = amount / 2.0;
        let has_one_digit = format!("{half:.0e}").parse() == Ok(half);
        let below = || Self::round_amounts().rfind(|&round| round <= half * (1.0 + 1e-9));
        if has_one_digit { half } else { below().unwrap_or(half) }
    }
}
