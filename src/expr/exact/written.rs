//! A surd as a book writes it, over one denominator: 5√2, 7π/4 or (√6 + √2)/4.

use std::cmp::Reverse;
use std::fmt;

use num_integer::Integer;

use super::surd::{Factor, Fraction, Surd};
use crate::expr::Level;

/// A denominator that the terms share is taken out only up to this size.
const MAX_DENOMINATOR: i128 = 1_000_000;

#[derive(Clone, Copy, PartialEq)]
enum Script {
    Plain,
    Tex,
}

/// Text that an expression reads back.
impl fmt::Display for Surd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written(Script::Plain))
    }
}

impl Surd {
    /// A fraction has a slash, so that a line is no taller when it has one.
    pub fn tex(&self) -> String {
        self.written(Script::Tex)
    }

    /// Whether the number is short enough to tell a reader more than its decimal does.
    pub fn is_short(&self) -> bool {
        let is_short = |(factor, fraction): (&Factor, &Fraction)| {
            fraction.numer().abs() < 10_000 && *fraction.denom() < 1_000 && factor.radicand < 10_000
        };
        self.0.len() <= 3 && self.0.iter().all(is_short)
    }

    /// Whether the number is simple enough to put into a further sum. A decimal is easier to follow than 9√130/130.
    pub fn is_simple(&self) -> bool {
        self.0.iter().all(|(factor, fraction)| factor.radicand == 1 || *fraction.denom() <= 30)
    }

    /// Whether a teacher would write the number as it is, as with 5√2, √221 or 3√13/13, but not 49√3/10 or √610/10.
    pub fn is_tidy(&self) -> bool {
        let is_tidy = |(factor, fraction): (&Factor, &Fraction)| match (factor.radicand, *fraction.denom()) {
            (1, _) => true,
            (radicand, 1) => radicand < 1_000,
            (radicand, denominator) => radicand.max(denominator).max(fraction.numer().abs()) <= 30,
        };
        self.is_short() && self.0.len() <= 2 && self.0.iter().all(is_tidy)
    }

    pub(in crate::expr) fn level(&self) -> Level {
        let is_one_symbol = |(factor, fraction): (&Factor, &Fraction)| {
            *fraction == 1.into() && (factor.power_of_pi == 0 || (factor.power_of_pi, factor.radicand) == (1, 1))
        };
        match self.0.len() {
            1 if self.0.iter().all(is_one_symbol) => Level::Power,
            2.. if self.common_denominator() == 1 => Level::Sum,
            _ => Level::Product,
        }
    }

    pub(in crate::expr) fn starts_negative(&self) -> bool {
        self.0.values().all(|fraction| *fraction.numer() < 0)
    }

    /// The denominator to write under all the terms, or 1 if each is better written with its own.
    fn common_denominator(&self) -> i128 {
        let widen = |common: i128, (factor, fraction): (&Factor, &Fraction)| {
            Some(common.lcm(fraction.denom())).filter(|&wider| wider <= MAX_DENOMINATOR && factor.power_of_pi == 0)
        };
        self.0.iter().try_fold(1, widen).filter(|_| self.0.len() > 1).unwrap_or(1)
    }

    fn written(&self, script: Script) -> String {
        let denominator = self.common_denominator();
        let sign = if denominator > 1 && self.starts_negative() { -1 } else { 1 };
        let mut terms: Vec<(Factor, Fraction)> =
            self.0.iter().map(|(&factor, fraction)| (factor, fraction * denominator * sign)).collect();
        terms.sort_by_key(|(factor, fraction)| (*fraction.numer() < 0, factor.radicand > 1, Reverse(factor.radicand)));
        let mut sum = String::new();
        for (factor, fraction) in terms {
            sum += match (sum.is_empty(), *fraction.numer() < 0) {
                (true, false) => "",
                (true, true) => "-",
                (false, false) => " + ",
                (false, true) => " - ",
            };
            sum += &term(factor, fraction, script);
        }
        match (denominator, sign) {
            _ if sum.is_empty() => "0".into(),
            (1, _) => sum,
            (_, 1) => format!("({sum})/{denominator}"),
            _ => format!("-({sum})/{denominator}"),
        }
    }
}

/// One term, without its sign.
fn term(factor: Factor, fraction: Fraction, script: Script) -> String {
    let above = product(fraction.numer().abs(), factor.power_of_pi, factor.radicand, script);
    let below = product(*fraction.denom(), -factor.power_of_pi, 1, script);
    match (*fraction.denom(), factor.power_of_pi) {
        (1, 0..) => above,
        (2.., ..0) => format!("{above}/({below})"),
        _ => format!("{above}/{below}"),
    }
}

/// A whole number, times π if its power is positive, times a root.
fn product(whole: i128, power_of_pi: i32, radicand: i128, script: Script) -> String {
    let pi = if script == Script::Tex { r"{\pi}" } else { "π" };
    let mut factors = match power_of_pi {
        ..=0 => String::new(),
        1 => pi.into(),
        _ => format!("{pi}^{power_of_pi}"),
    };
    match (radicand, script) {
        (1, _) => {}
        (_, Script::Plain) => factors += &format!("√{radicand}"),
        (_, Script::Tex) => factors += &format!(r"\sqrt{{{radicand}}}"),
    }
    if whole == 1 && !factors.is_empty() { factors } else { format!("{whole}{factors}") }
}
