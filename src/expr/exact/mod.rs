//! Exact answers, such as √2/2 and 7π/4. Each is worked out from its formula, and never recognised from a decimal.

mod angles;
mod eval;
mod surd;
#[cfg(test)]
mod tests;
mod written;

pub(super) use eval::{ExactValues, MAX_PARTS};
pub use surd::Surd;

use super::{Expr, Node, Notation, Numeral, Type, Unary, Value, as_printed, typing};
use crate::geometry::Vector;

/// An input with more decimals than this has been rounded from something else.
const MAX_INPUT_DECIMALS: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum ExactValue {
    Number(Surd),
    /// In degrees.
    Angle(Surd),
    /// An angle whose cosine and sine are exact though its size is not, as in a 3-4-5 triangle.
    Direction([Surd; 2]),
    /// The two or three components.
    Vector(Vec<Surd>),
    List(Vec<ExactValue>),
}

impl Surd {
    /// The decimal as it is written, unless it has been rounded.
    fn of_numeral(numeral: &Numeral) -> Option<Self> {
        if numeral.exact
            && numeral.text.len() < 10
            && let Ok(whole) = numeral.text.parse()
        {
            return Some(Self::whole(whole));
        }
        // A number with more digits than floating point holds is not the one that was typed.
        let digits = numeral.text.split('e').next()?.trim_matches(['-', '0', '.']).len();
        let decimal = as_printed::decimal(&numeral.text).filter(|_| numeral.exact && digits <= 15)?;
        Self::from_fraction(surd::Fraction::new(decimal.numer().try_into().ok()?, decimal.denom().try_into().ok()?))
    }

    /// The expression that shows this number.
    pub fn literal(&self) -> Expr {
        let whole = self.is_whole().then(|| Notation::DEFAULT.literal(&Value::Number(self.to_f64()), true)).flatten();
        whole
            .filter(|_| self.to_f64().abs() < 1e12)
            .unwrap_or_else(|| Expr::new(Node::Surd(self.clone()), Type::NUMBER))
    }
}

impl ExactValue {
    /// An input is the decimal that it prints as, since its handle moves in such steps.
    pub fn of_input(value: &Value) -> Option<Self> {
        let decimal = |x: f64| Surd::of_numeral(&Numeral::rounded(x, MAX_INPUT_DECIMALS));
        Some(match value {
            Value::Number(x) => Self::Number(decimal(*x)?),
            Value::Angle(degrees) => Self::Angle(decimal(*degrees)?),
            Value::Vector(v) => Self::Vector(v.components().map(decimal).collect::<Option<_>>()?),
            Value::List(items) => Self::List(items.iter().map(Self::of_input).collect::<Option<_>>()?),
            _ => return None,
        })
    }

    /// The expression that shows this value, with any angle in the notation's unit.
    pub fn literal(&self, notation: Notation) -> Option<Expr> {
        match self {
            Self::Number(number) => Some(number.literal()),
            Self::Angle(_) if notation.radians => typing::unary(Unary::Radians, self.radians()?.literal()).ok(),
            Self::Angle(degrees) => typing::unary(Unary::Degrees, degrees.literal()).ok(),
            Self::Direction(_) => None,
            Self::Vector(parts) => typing::vector(parts.iter().map(Surd::literal).collect()).ok(),
            Self::List(items) => {
                typing::list(items.iter().map(|item| item.literal(notation)).collect::<Option<_>>()?).ok()
            }
        }
    }

    /// The expression that shows this value, if the notation shows exact answers and the value is short and not whole.
    pub fn short_literal(&self, notation: Notation) -> Option<Expr> {
        let literal = self.literal(notation).filter(|_| notation.shows_exact)?;
        let is_shown = if notation.omits_untidy_surds { Surd::is_tidy } else { Surd::is_short };
        let is_long = literal.any(&|part| matches!(&part.node, Node::Surd(surd) if !is_shown(surd)));
        (!is_long && literal.any(&|part| matches!(part.node, Node::Surd(_)))).then_some(literal)
    }

    /// A vector's components. Anything else has none.
    fn components(&self) -> &[Surd] {
        match self {
            Self::Vector(parts) => parts,
            _ => &[],
        }
    }

    /// One of a vector's components, counted from 0.
    pub fn component(&self, index: usize) -> Option<Self> {
        self.components().get(index).cloned().map(Self::Number)
    }

    pub fn length(&self) -> Option<Self> {
        let square = self.components().iter().try_fold(Surd::default(), |sum, part| sum.plus(&part.times(part)?))?;
        square.square_root().map(Self::Number)
    }

    /// The angle from the x axis to a flat vector.
    pub fn heading(&self) -> Option<Self> {
        if let [x, y] = self.components() { angles::heading(x, y) } else { None }
    }

    /// A number, or an angle in radians.
    pub(super) fn radians(&self) -> Option<Surd> {
        match self {
            Self::Number(number) => Some(number.clone()),
            Self::Angle(degrees) => degrees.times(&Surd::pi())?.divided_by(&Surd::whole(180)),
            _ => None,
        }
    }

    /// An angle, or a number of radians, in degrees.
    pub(super) fn degrees(&self) -> Option<Surd> {
        match self {
            Self::Angle(degrees) => Some(degrees.clone()),
            Self::Number(radians) => radians.times(&Surd::whole(180))?.divided_by(&Surd::pi()),
            _ => None,
        }
    }

    pub(super) fn cosine_and_sine(&self) -> Option<[Surd; 2]> {
        if let Self::Direction(known) = self { Some(known.clone()) } else { angles::cosine_and_sine(&self.degrees()?) }
    }

    /// A number, an angle or a vector with each of its components changed.
    fn map(&self, change: impl Fn(&Surd) -> Option<Surd>) -> Option<Self> {
        Some(match self {
            Self::Number(number) => Self::Number(change(number)?),
            Self::Angle(degrees) => Self::Angle(change(degrees)?),
            Self::Vector(parts) => Self::Vector(parts.iter().map(change).collect::<Option<_>>()?),
            Self::Direction(_) | Self::List(_) => return None,
        })
    }

    fn is_near(&self, value: &Value) -> bool {
        let approximate = match (self, value) {
            (Self::List(exact), Value::List(items)) => return exact.iter().zip(&**items).all(|(a, b)| a.is_near(b)),
            (Self::Number(number), _) => Value::Number(number.to_f64()),
            (Self::Angle(degrees), _) => Value::Angle(degrees.to_f64()),
            (Self::Vector(parts), _) => {
                let components: Vec<f64> = parts.iter().map(Surd::to_f64).collect();
                let Some(vector) = Vector::from_components(&components) else { return false };
                Value::Vector(vector)
            }
            _ => return false,
        };
        approximate.matches(value, 1e-9)
    }
}
