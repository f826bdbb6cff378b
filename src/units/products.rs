//! The unit of a product, a quotient or a power, as a person would choose it.

use super::table::LENGTHS_IN_AN_HOUR;
use super::{Kind, NamedUnit, Origin, Ratio, Symbol, Unit, named_unit};

/// The SI units of mass, length, time and pixels, in the order of a [`Kind`]'s powers.
const BASE_UNITS: [&str; 4] = ["kg", "m", "s", "px"];
/// The kinds whose SI unit is known by its own name.
const NAMED_KINDS: [(Kind, &str); 4] =
    [(Kind::FORCE, "N"), (Kind::ENERGY, "J"), (Kind::POWER, "W"), (Kind::PRESSURE, "Pa")];

impl Unit {
    /// The unit of this times `other` to a `power` of 1 or −1. Nothing is converted, so the result may be `km min/h`.
    pub fn times(&self, other: &Self, power: i32) -> Self {
        if other.is_plain() || self.is_mixed() {
            return self.clone();
        } else if (self.is_plain() && power == 1) || other.is_mixed() {
            return other.clone();
        }
        let [left, right] = [self, other].map(Self::spelt_out);
        let factors = right.factors().iter().map(|(symbol, own)| (symbol.clone(), own.saturating_mul(power)));
        let has_negative_powers = self.has_negative_powers || other.has_negative_powers;
        let written = Self { origin: self.origin.max(other.origin), has_negative_powers, ..Self::PLAIN };
        // A radian is a ratio, so rad/s times m is m/s.
        let is_a_ratio = |symbol: &Symbol| matches!(symbol, Symbol::Named(unit) if unit.kind == Kind::NONE);
        let factors = left.factors().iter().cloned().chain(factors).filter(|(symbol, _)| !is_a_ratio(symbol));
        written.with_factors(factors).simplified()
    }

    /// This unit to a `power`, if each of its own powers then stays whole.
    pub fn to_the(&self, power: f64) -> Option<Self> {
        if power == 1.0 || self.factors.is_none() {
            return Some(self.clone());
        }
        let raise = |(symbol, own): &(Symbol, i32)| {
            let product = f64::from(*own) * power;
            let is_whole = (product - product.round()).abs() < 1e-9 && product.abs() < 100.0;
            is_whole.then(|| (symbol.clone(), product.round() as i32))
        };
        let factors = self.spelt_out().factors().iter().map(raise).collect::<Option<Vec<_>>>()?;
        Some(self.with_factors(factors).simplified())
    }

    /// The units to convert two factors to, so that their product has the unit that a person would choose.
    ///
    /// That is the unit of the parts where they agree, N, J, W or Pa where the result is one of those, and otherwise SI.
    pub fn for_a_product(&self, other: &Self, power: i32) -> [Self; 2] {
        let as_they_are = || [self.clone(), other.clone()];
        if !self.is_real() || !other.is_real() {
            return as_they_are();
        } else if self.kind() == other.kind() && !(power == 1 && self.has_a_derived_unit()) {
            return [self.clone(), self.with_origin(other.origin)];
        }
        let (kind, sides) = (self.kind().times(other.kind(), power), [self, other].map(Self::spelt_out));
        let in_si = || [self.in_si(), other.in_si()];
        if sides.iter().any(Self::has_a_derived_unit) || NAMED_KINDS.iter().any(|(named, _)| *named == kind) {
            return in_si();
        }
        let all: Vec<&NamedUnit> = sides.iter().flat_map(Self::named_factors).map(|(unit, _)| unit).collect();
        let disagree = |kind| all.iter().any(|a| all.iter().any(|b| a.kind == kind && b.kind == kind && a != b));
        if disagree(Kind::MASS) || disagree(Kind::LENGTH) {
            return in_si();
        } else if !disagree(Kind::TIME) {
            return as_they_are();
        }
        // A time that cancels is given in the other factor's unit of time, as 30 min is 0.5 h beside km/h.
        let time_of =
            |side: &Self| Self::of(side.named_factors().find(|it| it.0.kind == Kind::TIME).map(|it| (it.0, 1)));
        match [self, other].map(|side| side.kind() == Kind::TIME) {
            _ if kind.0[2] != 0 => in_si(),
            [true, false] => [time_of(&sides[1]).with_origin(self.origin), other.clone()],
            [false, true] => [self.clone(), time_of(&sides[0]).with_origin(other.origin)],
            _ => in_si(),
        }
    }

    /// The SI unit of the same kind. A unit that is SI already stays as it is written, and so does a label.
    pub fn in_si(&self) -> Self {
        if !self.is_real() || self.named_factors().all(|(unit, _)| unit.size == [1.0, 1.0]) {
            return self.clone();
        }
        self.in_base_units().simplified()
    }

    /// The SI unit of the same kind, made of kg, m and s alone.
    pub fn in_base_units(&self) -> Self {
        let bases = BASE_UNITS.into_iter().filter_map(named_unit).map(Symbol::Named).zip(self.kind().0);
        self.with_factors(bases.chain(self.labels().cloned()))
    }

    /// The unit of a cross product, where J is written as N m, since a turning effect is no energy.
    pub fn as_a_moment(&self) -> Self {
        if *self != Self::named("J") {
            return self.clone();
        }
        self.with_factors(["N", "m"].into_iter().filter_map(named_unit).map(|unit| (Symbol::Named(unit), 1)))
    }

    /// Whether any part of the unit is made of others, as N is.
    fn has_a_derived_unit(&self) -> bool {
        self.spelt_out().named_factors().any(|(unit, _)| !unit.kind.is_a_base())
    }

    /// The same unit, with mph written as mi/h.
    fn spelt_out(&self) -> Self {
        let parts = |(symbol, power): &(Symbol, i32)| {
            let is_it = |speed| matches!(symbol, Symbol::Named(unit) if unit.symbol == speed);
            match LENGTHS_IN_AN_HOUR.iter().find(|(speed, _)| is_it(*speed)) {
                Some((_, length)) => [(*length, *power), ("h", power.saturating_neg())]
                    .into_iter()
                    .filter_map(|(word, power)| Some((Symbol::Named(named_unit(word)?), power)))
                    .collect(),
                None => vec![(symbol.clone(), *power)],
            }
        };
        self.with_factors(self.factors().iter().flat_map(parts))
    }

    /// The same unit, with mi/h written as mph again.
    fn with_its_speed_named(self) -> Self {
        let mut speeds = LENGTHS_IN_AN_HOUR.iter().map(|(speed, _)| Self::named(speed));
        speeds.find(|speed| speed.spelt_out() == self).map(|speed| speed.with_origin(self.origin)).unwrap_or(self)
    }

    /// The simplest way to write the same unit.
    fn simplified(self) -> Self {
        if self.is_plain() {
            return self;
        } else if !self.is_real() {
            // Nobody has said what the product of two labels is called.
            return self.with_origin(Origin::Implied);
        } else if self.size() != Ratio::ONE {
            return self.with_its_speed_named();
        } else if let Some((_, symbol)) = NAMED_KINDS.iter().find(|(kind, _)| *kind == self.kind()) {
            return self.with_factors(Self::named(symbol).factors().iter().cloned());
        }
        // N/kg becomes m/s², but N/m and N s stay.
        let bases = self.in_base_units();
        let (own, other) = (self.factors().len(), bases.factors().len());
        if other < own || (other == own && self.kind().0[0] == 0) { bases } else { self }
    }
}
