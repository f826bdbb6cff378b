//! Exact numbers: sums of terms, each of which is a fraction times a square root times a power of π.
//!
//! An operation gives nothing if its result is no such sum, or is too large to be worth holding.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::f64::consts::PI;

use num_integer::Integer;
use num_rational::Ratio;

pub type Fraction = Ratio<i128>;

/// The product of two fractions whose parts are no larger than this cannot overflow.
const MAX_PART: i128 = 1_000_000_000_000_000_000;
/// This keeps the search for square factors short.
const MAX_RADICAND: i128 = 1_000_000_000_000;
const MAX_TERMS: usize = 8;
const MAX_POWER_OF_PI: i32 = 4;

/// What a term's fraction is multiplied by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Factor {
    pub power_of_pi: i32,
    /// The number under the root, which has no square factor, and is 1 where there is no root.
    pub radicand: i128,
}

const PLAIN: Factor = Factor { power_of_pi: 0, radicand: 1 };

/// No term is zero, so two surds are equal exactly when their terms are.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Surd(pub(super) BTreeMap<Factor, Fraction>);

impl Surd {
    pub fn whole(number: i32) -> Self {
        Self::from_fraction(i128::from(number).into()).unwrap_or_default()
    }

    pub fn from_fraction(fraction: Fraction) -> Option<Self> {
        Self::default().plus_term(PLAIN, fraction)
    }

    pub fn pi() -> Self {
        Self([(Factor { power_of_pi: 1, ..PLAIN }, 1.into())].into())
    }

    /// The number as a fraction, if it has no root and no π.
    pub fn fraction(&self) -> Option<Fraction> {
        self.0.keys().all(|factor| *factor == PLAIN).then(|| self.0.get(&PLAIN).copied().unwrap_or_default())
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_whole(&self) -> bool {
        self.fraction().is_some_and(|fraction| fraction.is_integer())
    }

    pub fn to_f64(&self) -> f64 {
        self.term_values().sum::<f64>() + 0.0
    }

    fn term_values(&self) -> impl Iterator<Item = f64> {
        self.0.iter().map(|(factor, fraction)| {
            let root = (factor.radicand as f64).sqrt();
            *fraction.numer() as f64 / *fraction.denom() as f64 * root * PI.powi(factor.power_of_pi)
        })
    }

    /// Compares the number with zero. Returns `None` if its terms so nearly cancel that rounding could decide.
    pub fn sign(&self) -> Option<Ordering> {
        let size: f64 = self.term_values().map(f64::abs).sum();
        let value = self.to_f64();
        value.partial_cmp(&0.0).filter(|_| value.abs() >= 1e-12 * size)
    }

    fn plus_term(mut self, factor: Factor, fraction: Fraction) -> Option<Self> {
        let sum = bounded(self.0.remove(&factor).unwrap_or_default() + bounded(fraction)?)?;
        if sum != Fraction::default() {
            self.0.insert(factor, sum);
        }
        let fits = factor.radicand <= MAX_RADICAND && factor.power_of_pi.abs() <= MAX_POWER_OF_PI;
        (fits && self.0.len() <= MAX_TERMS).then_some(self)
    }

    pub fn negated(&self) -> Self {
        Self(self.0.iter().map(|(&factor, fraction)| (factor, -fraction)).collect())
    }

    pub fn plus(&self, other: &Self) -> Option<Self> {
        other.0.iter().try_fold(self.clone(), |sum, (&factor, &fraction)| sum.plus_term(factor, fraction))
    }

    pub fn minus(&self, other: &Self) -> Option<Self> {
        self.plus(&other.negated())
    }

    pub fn times(&self, other: &Self) -> Option<Self> {
        let mut product = Self::default();
        for (a, a_fraction) in &self.0 {
            for (b, b_fraction) in &other.0 {
                // What the two roots have in common comes out from under the root, as in √6 × √2 = 2√3.
                let common = a.radicand.gcd(&b.radicand);
                let radicand = (a.radicand / common) * (b.radicand / common);
                let factor = Factor { power_of_pi: a.power_of_pi + b.power_of_pi, radicand };
                product = product.plus_term(factor, bounded(a_fraction * b_fraction)? * common)?;
            }
        }
        Some(product)
    }

    /// The roots are taken out of the divisor one at a time, by multiplying above and below by its conjugate.
    pub fn divided_by(&self, divisor: &Self) -> Option<Self> {
        let (mut above, mut below) = (self.clone(), divisor.clone());
        for _ in 0..MAX_TERMS {
            let Some(root) = below.root_to_remove() else { break };
            let flip = |(&factor, &fraction): (&Factor, &Fraction)| {
                (factor, if factor.radicand % root == 0 { -fraction } else { fraction })
            };
            let conjugate = Self(below.0.iter().map(flip).collect());
            above = above.times(&conjugate)?;
            below = below.times(&conjugate)?;
        }
        let (factor, fraction) = below.only_term().filter(|(factor, _)| factor.radicand == 1)?;
        above.times(&Self([(Factor { power_of_pi: -factor.power_of_pi, ..PLAIN }, fraction.recip())].into()))
    }

    /// A number that divides some of the radicands, and has no factor in common with the rest.
    fn root_to_remove(&self) -> Option<i128> {
        let radicands = self.0.keys().map(|factor| factor.radicand).filter(|&radicand| radicand > 1);
        radicands.reduce(|root, radicand| Some(root.gcd(&radicand)).filter(|&common| common > 1).unwrap_or(root))
    }

    fn only_term(&self) -> Option<(Factor, Fraction)> {
        self.0.first_key_value().filter(|_| self.0.len() == 1).map(|(&factor, &fraction)| (factor, fraction))
    }

    /// The exponent is a whole number or a half, from −64 to 64.
    pub fn to_the_power(&self, exponent: Fraction) -> Option<Self> {
        let base = match exponent.denom() {
            1 => self.clone(),
            2 => self.square_root()?,
            _ => return None,
        };
        let count = Some(exponent.numer().abs()).filter(|&count| count <= 64)?;
        let power = (0..count).try_fold(Self::whole(1), |power, _| power.times(&base))?;
        if *exponent.numer() < 0 { Self::whole(1).divided_by(&power) } else { Some(power) }
    }

    pub fn square_root(&self) -> Option<Self> {
        if self.sign()? != Ordering::Greater {
            return self.is_zero().then(Self::default);
        }
        let Some((factor, fraction)) = self.only_term() else { return self.root_of_two_terms() };
        if factor.radicand != 1 || factor.power_of_pi % 2 != 0 {
            return None;
        }
        // √(a/b) is √a × √b / b.
        let above = root_of_whole(*fraction.numer())?;
        let below = root_of_whole(*fraction.denom())?;
        let rest = Factor { power_of_pi: factor.power_of_pi / 2, ..PLAIN };
        above.times(&below)?.times(&Self([(rest, Fraction::new(1, *fraction.denom()))].into()))
    }

    /// √(a ± b√c) is √((a + d)/2) ± √((a − d)/2), where d is √(a² − b²c). That is a surd only if d is a fraction.
    fn root_of_two_terms(&self) -> Option<Self> {
        let a = Self::from_fraction(*self.0.get(&PLAIN).filter(|_| self.0.len() == 2)?)?;
        let rest = self.minus(&a)?;
        let square = Self::from_fraction(a.times(&a)?.minus(&rest.times(&rest)?)?.fraction()?)?;
        let d = Self::from_fraction(square.square_root()?.fraction()?)?;
        let root_of_half = |sum: Option<Self>| sum?.divided_by(&Self::whole(2))?.square_root();
        let (larger, smaller) = (root_of_half(a.plus(&d))?, root_of_half(a.minus(&d))?);
        if rest.sign()? == Ordering::Less { larger.minus(&smaller) } else { larger.plus(&smaller) }
    }

    pub fn abs(&self) -> Option<Self> {
        Some(if self.sign()? == Ordering::Less { self.negated() } else { self.clone() })
    }

    pub fn floor(&self) -> Option<Self> {
        if let Some(fraction) = self.fraction() {
            return Self::from_fraction(fraction.floor());
        }
        let floor = Self::from_fraction((self.to_f64().floor() as i128).into())?;
        let rest = self.minus(&floor)?;
        let is_between = rest.sign()? == Ordering::Greater && rest.minus(&Self::whole(1))?.sign()? == Ordering::Less;
        is_between.then_some(floor)
    }
}

fn bounded(fraction: Fraction) -> Option<Fraction> {
    ((-MAX_PART..=MAX_PART).contains(fraction.numer()) && *fraction.denom() <= MAX_PART).then_some(fraction)
}

/// The square root of a positive whole number, with its square factors taken out.
fn root_of_whole(number: i128) -> Option<Surd> {
    let is_square = |number: u64| number.isqrt().pow(2) == number;
    let mut rest = u64::try_from(number).ok().filter(|&whole| number <= MAX_RADICAND || is_square(whole))?;
    let (mut outside, mut radicand) = (1, 1);
    let mut divisor = 2;
    // Once no factor up to its cube root is left, the rest has at most two, so it is a square or has no square factor.
    while divisor * divisor * divisor <= rest && !is_square(rest) {
        while rest % (divisor * divisor) == 0 {
            rest /= divisor * divisor;
            outside *= divisor;
        }
        if rest % divisor == 0 {
            rest /= divisor;
            radicand *= divisor;
        }
        divisor += 1;
    }
    if is_square(rest) {
        outside *= rest.isqrt();
    } else {
        radicand *= rest;
    }
    Surd::default().plus_term(Factor { radicand: radicand.into(), ..PLAIN }, i128::from(outside).into())
}
