//! Units of measurement: what each is, how they multiply, and how one converts to another.
//!
//! A value is always held in its own unit. The unit belongs to the formula, and is known before anything is evaluated.

mod kind;
mod products;
mod scales;
mod table;

use std::fmt;
use std::sync::Arc;

pub use kind::Kind;
pub use scales::{Scale, ScaleSource, Scales};
pub use table::{NAMED_UNITS, NamedUnit, named_unit, units_of_word};

/// The unit of a value. The default is that of a plain number.
#[derive(Clone, Debug, Default)]
pub struct Unit {
    /// Never empty. No symbol comes twice, and no power is 0.
    factors: Option<Arc<[(Symbol, i32)]>>,
    pub origin: Origin,
    /// Whether the unit is written as `m s⁻¹`, and not as `m/s`.
    pub has_negative_powers: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Symbol {
    Named(&'static NamedUnit),
    /// Any other word after `unit`, which converts to nothing.
    Label(Arc<str>),
}

/// Where a unit has come from, which says how strictly it is checked. A later origin is stricter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// Nobody has written the unit, as with the seconds of the clock. It is not shown, and counts only beside another.
    #[default]
    Implied,
    /// A clause such as `unit "m"`. Plain numbers may stand beside such a value, and are taken to be in its unit.
    Stated,
    /// A formula such as `5 m`.
    Typed,
    /// A mark has added an arrow to a place, as in `P + W`. There is no unit, and each part is drawn to its own scale.
    Mixed,
}

/// What a value is multiplied by to convert it: a fraction in its lowest terms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ratio {
    pub above: f64,
    pub below: f64,
}

impl Ratio {
    pub const ONE: Self = Self { above: 1.0, below: 1.0 };

    pub fn apply(self, amount: f64) -> f64 {
        amount * self.above / self.below
    }

    fn times(self, [above, below]: [f64; 2], power: i32) -> Self {
        let [above, below] =
            if power < 0 { [below, above] } else { [above, below] }.map(|it| it.powi(power.saturating_abs()));
        let (above, below) = (self.above * above, self.below * below);
        let (mut divisor, mut rest) = (above, below);
        while rest > 0.0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Self { above: above / divisor, below: below / divisor }
    }
}

/// Two units are equal if they have the same symbols, wherever they have come from.
impl PartialEq for Unit {
    fn eq(&self, other: &Self) -> bool {
        self.factors().len() == other.factors().len() && self.factors().iter().all(|it| other.factors().contains(it))
    }
}

impl Unit {
    pub const PLAIN: Self = Self { factors: None, origin: Origin::Implied, has_negative_powers: false };
    pub const MIXED: Self = Self { factors: None, origin: Origin::Mixed, has_negative_powers: false };

    /// The product of some named units, each to a power.
    pub fn of(factors: impl IntoIterator<Item = (&'static NamedUnit, i32)>) -> Self {
        let typed = Self { origin: Origin::Typed, ..Self::PLAIN };
        typed.with_factors(factors.into_iter().map(|(unit, power)| (Symbol::Named(unit), power)))
    }

    /// The unit that has this symbol or name.
    pub fn named(word: &str) -> Self {
        Self::of(named_unit(word).map(|unit| (unit, 1)))
    }

    /// The seconds of the clock and of `dt`.
    pub fn of_the_clock() -> Self {
        Self::named("s").with_origin(Origin::Implied)
    }

    /// A word that is shown as a unit, and is no real one.
    pub fn label(text: &str) -> Self {
        Self { origin: Origin::Stated, ..Self::PLAIN }.with_factors([(Symbol::Label(text.into()), 1)])
    }

    /// The same unit with another origin.
    pub fn with_origin(&self, origin: Origin) -> Self {
        if self.factors.is_none() { self.clone() } else { Self { origin, ..self.clone() } }
    }

    /// Whether there is no unit at all.
    pub fn is_plain(&self) -> bool {
        self.factors.is_none() && !self.is_mixed()
    }

    pub fn is_mixed(&self) -> bool {
        self.origin == Origin::Mixed
    }

    /// Whether the unit has come from a formula such as `5 m`, so that a plain number cannot stand for it.
    pub fn is_typed(&self) -> bool {
        self.origin == Origin::Typed
    }

    /// Whether the unit is written after its value.
    pub fn is_shown(&self) -> bool {
        matches!(self.origin, Origin::Stated | Origin::Typed)
    }

    /// The unit as text, if it is one that is written after its value.
    pub fn shown(&self) -> Option<String> {
        self.is_shown().then(|| self.to_string())
    }

    /// The unit in words that no name of one letter can be taken for, such as `metre second^-1`.
    pub fn in_words(&self) -> String {
        let word = |(unit, power): (&NamedUnit, i32)| match power {
            1 => unit.names[0].to_owned(),
            _ => format!("{}^{power}", unit.names[0]),
        };
        self.named_factors().map(word).collect::<Vec<_>>().join(" ")
    }

    /// Whether there is a unit, and no part of it is a mere label.
    pub fn is_real(&self) -> bool {
        self.factors.is_some() && self.labels().next().is_none()
    }

    pub fn kind(&self) -> Kind {
        self.named_factors().fold(Kind::NONE, |kind, (unit, power)| kind.times(unit.kind, power))
    }

    /// What to multiply by to go from this unit to another. There is none between different kinds of quantity.
    pub fn ratio_to(&self, other: &Self) -> Option<Ratio> {
        let same_labels = self.labels().eq(other.labels());
        let ratio = other.named_factors().fold(self.size(), |ratio, (unit, power)| ratio.times(unit.size, -power));
        (same_labels && self.kind() == other.kind()).then_some(ratio)
    }

    /// The unit as a multiple of the SI unit of its kind.
    fn size(&self) -> Ratio {
        self.named_factors().fold(Ratio::ONE, |size, (unit, power)| size.times(unit.size, power))
    }

    fn factors(&self) -> &[(Symbol, i32)] {
        self.factors.as_deref().unwrap_or_default()
    }

    pub fn named_factors(&self) -> impl Iterator<Item = (&'static NamedUnit, i32)> {
        self.factors().iter().filter_map(|(symbol, power)| match symbol {
            Symbol::Named(unit) => Some((*unit, *power)),
            Symbol::Label(_) => None,
        })
    }

    fn labels(&self) -> impl Iterator<Item = &(Symbol, i32)> {
        self.factors().iter().filter(|(symbol, _)| matches!(symbol, Symbol::Label(_)))
    }

    /// A unit that is written as this one is, and has other factors. Equal symbols are gathered.
    fn with_factors(&self, factors: impl IntoIterator<Item = (Symbol, i32)>) -> Self {
        let mut gathered: Vec<(Symbol, i32)> = Vec::new();
        for (symbol, power) in factors {
            match gathered.iter_mut().find(|(known, _)| *known == symbol) {
                Some((_, known)) => *known = known.saturating_add(power),
                None => gathered.push((symbol, power)),
            }
        }
        gathered.retain(|&(_, power)| power != 0);
        // Books write N before kg, kg before m, and m before s.
        let place = |symbol: &Symbol| {
            let is_it = |kind| matches!(symbol, Symbol::Named(unit) if unit.kind == kind);
            [Kind::MASS, Kind::LENGTH, Kind::PIXELS, Kind::TIME].into_iter().position(is_it)
        };
        gathered.sort_by_key(|(symbol, power)| (*power < 0, place(symbol)));
        if gathered.is_empty() { Self::PLAIN } else { Self { factors: Some(gathered.into()), ..self.clone() } }
    }
}

/// Writes the unit as a book does, and as a formula reads it: `kg m/s`, `m s⁻²`.
impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let below = self.factors().iter().filter(|(_, power)| *power < 0).count();
        let has_a_slash = !self.has_negative_powers && below == 1 && self.factors().len() > 1;
        for (index, (symbol, power)) in self.factors().iter().enumerate() {
            let (joiner, power) = match index {
                _ if has_a_slash && *power < 0 => ("/", power.saturating_neg()),
                0 => ("", *power),
                _ => (" ", *power),
            };
            let symbol = match symbol {
                Symbol::Named(unit) => unit.symbol,
                Symbol::Label(label) => label,
            };
            let power = if power == 1 { String::new() } else { power.to_string().chars().map(raised).collect() };
            write!(f, "{joiner}{symbol}{power}")?;
        }
        Ok(())
    }
}

/// A digit or a minus sign as it is written in a power.
fn raised(character: char) -> char {
    character.to_digit(10).and_then(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize)).unwrap_or('⁻')
}
