//! What a figure says about its scales.

use super::Figure;
use crate::expr::{Notation, unit_tex, without_rounding_error};
use crate::text::Text;
use crate::units::Unit;

/// A key has no more entries than this.
const MAX_ENTRIES: usize = 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Key {
    pub axes: AxisUnit,
    /// One entry for each scale that the figure's marks are drawn to.
    pub entries: Vec<KeyEntry>,
}

/// What the numbers on a figure's axes count.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum AxisUnit {
    #[default]
    Squares,
    /// This much of a unit to each square.
    Of(f64, Unit),
    /// The figure has only arrows of several kinds, so any numbers would be wrong for some of them.
    Nothing,
}

/// A length of 1 in the figure stands for `amount` of the `unit`.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyEntry {
    pub amount: f64,
    pub unit: Unit,
    /// The symbol of the one name that has this scale, if the rest of its kind has another.
    pub only_for: Option<Text>,
}

impl Figure {
    /// The entries of the key that are drawn. Numbered axes make plain the scale of lengths, and a scale of 1 in their own unit.
    pub fn key_to_draw(&self) -> impl DoubleEndedIterator<Item = &KeyEntry> {
        self.key.entries.iter().filter(|entry| {
            let is_on_the_axes =
                self.background.numbers && self.key.axes == AxisUnit::Of(entry.amount, entry.unit.clone());
            !(is_on_the_axes && (entry.amount == 1.0 || entry.is_a_length()))
        })
    }
}

impl Key {
    /// What a coordinate is multiplied by to give its number on the axes.
    pub fn axis_factor(&self) -> f64 {
        if let AxisUnit::Of(amount, _) = self.axes { amount } else { 1.0 }
    }

    /// Adds an entry, unless there is one for the same scale.
    pub fn add(&mut self, entry: KeyEntry) {
        let is_the_same = |known: &KeyEntry| {
            known
                .unit
                .ratio_to(&entry.unit)
                .is_some_and(|it| (it.apply(known.amount) / entry.amount - 1.0).abs() < 1e-9)
        };
        if self.entries.len() < MAX_ENTRIES && !self.entries.iter().any(is_the_same) {
            self.entries.push(entry);
        }
    }
}

impl KeyEntry {
    pub fn is_a_length(&self) -> bool {
        self.unit.is_real() && self.unit.kind().is_a_length()
    }

    /// What a `length` in the figure stands for, as in "10 N".
    pub fn text(&self, length: f64, notation: Notation) -> Text {
        let amount = quantity_text(length * self.amount, &self.unit, notation);
        self.only_for
            .iter()
            .fold(amount, |text, name| text.then(Text::words(" (")).then(name.clone()).then(Text::words(")")))
    }
}

/// A round amount and its unit, as on an axis.
pub fn quantity_text(amount: f64, unit: &Unit, notation: Notation) -> Text {
    let amount = without_rounding_error(amount, 0.0);
    let scientific = format!("{amount:e}");
    let (digits, power) = match scientific.split_once('e') {
        Some((digits, power)) if !(1e-4..1e6).contains(&amount.abs()) => {
            (digits.into(), format!(r"{{\times}}10^{{{power}}}"))
        }
        _ => (amount.to_string(), String::new()),
    };
    let digits = Text::words(notation.with_decimal_mark(&digits.replace('-', "−")));
    let unit_text = unit.to_string();
    if power.is_empty() && unit_text.is_ascii() {
        digits.then(Text::words(format!("\u{a0}{unit_text}")))
    } else {
        digits.then(Text::maths(format!(r"{power}\,{}", unit_tex(unit))))
    }
}
