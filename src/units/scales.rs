//! How much of each kind of quantity one square of a figure's grid stands for.

use std::sync::Arc;

use super::{Ratio, Unit};

#[derive(Clone, Debug, Default)]
pub struct Scales {
    /// One scale for each kind of quantity, in the order that they came.
    pub kinds: Vec<Scale>,
    /// The names that state another scale than their kind has.
    exceptions: Vec<(Arc<str>, f64)>,
}

/// One square stands for `amount` of the `unit`.
#[derive(Clone, Debug)]
pub struct Scale {
    pub unit: Unit,
    pub amount: f64,
    /// Whether a `scale` clause has given the amount.
    pub is_stated: bool,
}

impl Scales {
    /// How much of a unit one square stands for.
    pub fn of(&self, unit: &Unit) -> f64 {
        let own = |scale: &Scale| Some(scale.unit.ratio_to(unit)?.apply(scale.amount));
        match self.kinds.iter().find_map(own) {
            Some(amount) => amount,
            None if unit.is_real() => unit.in_si().ratio_to(unit).unwrap_or(Ratio::ONE).apply(1.0),
            None => 1.0,
        }
    }

    /// How much of a name's value one square stands for.
    pub fn of_name(&self, name: &str, unit: &Unit) -> f64 {
        self.exceptions.iter().find(|(own, _)| **own == *name).map_or_else(|| self.of(unit), |(_, amount)| *amount)
    }

    /// Takes in a name and any scale that it states. Until one is stated, a square is 1 of the kind's first unit.
    pub fn declare(&mut self, name: &Arc<str>, unit: &Unit, stated: Option<f64>) {
        let scale = Scale { unit: unit.clone(), amount: stated.unwrap_or(1.0), is_stated: stated.is_some() };
        match self.kinds.iter_mut().find(|known| known.unit.ratio_to(unit).is_some()) {
            None if unit.is_shown() || scale.is_stated => self.kinds.push(scale),
            Some(known) if scale.is_stated && known.is_stated => self.exceptions.push((name.clone(), scale.amount)),
            Some(known) if scale.is_stated => *known = scale,
            _ => {}
        }
    }
}
