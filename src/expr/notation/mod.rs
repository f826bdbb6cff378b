//! How numbers and vectors are written. The reader chooses, unless a lesson states its own.

mod choice;
mod numeral;
mod restyle;

pub use choice::NotationChoice;
pub use numeral::Numeral;

use super::{Expr, Node, Type, Unary, Value, typing};
use crate::locale::Locale;

/// An input prints in full if it has no more decimals than this.
const INPUT_DECIMALS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notation {
    pub rounding: Rounding,
    pub radians: bool,
    /// A result such as √2/2 is shown before its decimal.
    pub shows_exact: bool,
    /// An exact form that nobody would write by hand, such as 11√221/221, is left out.
    pub omits_untidy_surds: bool,
    pub vectors: VectorForm,
    pub names: NameForm,
    pub decimal_comma: bool,
    /// The author has typed decimal commas already, so the numbers in the lesson's own words are left alone.
    pub is_written_with_commas: bool,
    /// A vector's direction is given clockwise from north.
    pub bearings: bool,
    /// The language of words such as "left".
    pub locale: Locale,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rounding {
    Decimals(usize),
    SignificantFigures(usize),
}

/// How a vector's components are written. A point is always a row in text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VectorForm {
    /// A row in text, and a column in working.
    Mixed,
    Row,
    Column,
    AngleBrackets,
    /// 3i + 4j
    BaseVectors,
}

/// How a vector's name is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameForm {
    Arrow,
    Bold,
    Underlined,
}

impl Rounding {
    pub fn digits(self) -> usize {
        let (Self::Decimals(digits) | Self::SignificantFigures(digits)) = self;
        digits
    }

    /// Changes the number of digits, and keeps the kind of rounding.
    pub fn with_digits(self, digits: usize) -> Self {
        match self {
            Self::Decimals(_) => Self::Decimals(digits),
            Self::SignificantFigures(_) => Self::SignificantFigures(digits),
        }
    }
}

impl Default for Notation {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl Notation {
    pub const DEFAULT: Self = Self {
        rounding: Rounding::Decimals(2),
        radians: false,
        shows_exact: false,
        omits_untidy_surds: false,
        vectors: VectorForm::Mixed,
        names: NameForm::Arrow,
        decimal_comma: false,
        is_written_with_commas: false,
        bearings: false,
        locale: Locale::English,
    };

    /// What a reader sees until they choose otherwise: the default, with the exact answers that are tidy.
    pub const USUAL: Self = Self { shows_exact: true, omits_untidy_surds: true, ..Self::DEFAULT };

    /// The default notation, with this number of decimals.
    pub const fn with_decimals(decimals: usize) -> Self {
        Self { rounding: Rounding::Decimals(decimals), ..Self::DEFAULT }
    }

    pub fn number(self, x: f64, input: bool) -> Numeral {
        let full = input.then(|| Numeral::rounded(x, INPUT_DECIMALS.max(self.rounding.digits())));
        full.filter(|full| full.exact).unwrap_or_else(|| match self.rounding {
            Rounding::Decimals(decimals) => Numeral::rounded(x, decimals),
            Rounding::SignificantFigures(figures) => Numeral::significant(x, figures),
        })
    }

    /// An angle's number in the reader's unit. Degrees are large, so they take a decimal less.
    pub fn angle(self, degrees: f64, input: bool) -> Numeral {
        match self.rounding {
            _ if self.radians => self.number(degrees.to_radians(), input),
            Rounding::Decimals(decimals @ 2..) => Self::with_decimals(decimals - 1).number(degrees, input),
            _ => self.number(degrees, input),
        }
    }

    /// A bearing's number, which is always in degrees.
    pub fn bearing(self, degrees: f64, input: bool) -> Numeral {
        // Its three digits are always given, and a whole turn is north again.
        let rounding = match self.rounding {
            Rounding::SignificantFigures(figures) => Rounding::Decimals(figures.saturating_sub(3)),
            decimals => decimals,
        };
        let numeral = Self { radians: false, rounding, ..self }.angle(degrees, input);
        if numeral.value == 360.0 && !numeral.exact {
            Numeral { exact: false, ..Numeral::written(0.0) }
        } else {
            numeral
        }
        .with_three_digits()
    }

    /// What follows an angle's number.
    pub fn angle_unit(self) -> &'static str {
        if self.radians { " rad" } else { "°" }
    }

    /// A number as plain text, with `≈` in front if it was rounded.
    pub fn display(self, numeral: &Numeral) -> String {
        self.with_decimal_mark(&numeral.display())
    }

    /// The expression that shows a bearing, such as 060°.
    pub fn bearing_literal(self, value: &Value) -> Option<Expr> {
        let number = Expr::new(Node::Number(self.bearing(value.degrees().ok()?, false)), Type::NUMBER);
        typing::unary(Unary::Degrees, number).ok()
    }

    /// The expression that shows a value. A ball has none.
    pub fn literal(self, value: &Value, input: bool) -> Option<Expr> {
        let signed = |numeral: Numeral, unit: Option<Unary>| {
            let text = numeral.text.trim_start_matches('-').to_owned();
            let size = Numeral { text, value: numeral.value.abs(), ..numeral };
            let negate = (numeral.value < 0.0).then_some(Unary::Negate);
            let mut ops = unit.into_iter().chain(negate);
            ops.try_fold(Expr::new(Node::Number(size), Type::NUMBER), |e, op| typing::unary(op, e).ok())
        };
        let number = |x| signed(self.number(x, input), None);
        let unit = if self.radians { Unary::Radians } else { Unary::Degrees };
        match value {
            Value::Number(x) => number(*x),
            Value::Angle(degrees) => signed(self.angle(*degrees, input), Some(unit)),
            Value::Vector(v) => typing::vector(v.components().map(number).collect::<Option<_>>()?).ok(),
            Value::Boolean(truth) => Some(Expr::truth(*truth)),
            Value::Word(word) => Some(Expr::new(Node::Word(word.clone()), Type::WORD)),
            Value::Segment(s) => {
                let end = |p| self.literal(&Value::from(p), input);
                typing::call_named("segment", [end(s.start)?, end(s.end)?]).ok()
            }
            Value::List(items) => {
                typing::list(items.iter().map(|i| self.literal(i, input)).collect::<Option<_>>()?).ok()
            }
            Value::Record(record) => Some(
                record.kind.make(record.parts.iter().map(|part| self.literal(part, input)).collect::<Option<_>>()?),
            ),
            Value::Ball(_) => None,
        }
    }
}

impl Expr {
    /// Whether any number in the expression has been rounded.
    pub fn is_rounded(&self) -> bool {
        self.any(&|part| matches!(&part.node, Node::Number(numeral) if !numeral.exact))
    }
}

impl Value {
    /// The value as a reader would type it, with `≈` in front if it is rounded.
    pub fn as_typed(&self, notation: Notation) -> String {
        match (self, notation.literal(self, false)) {
            (Self::Word(word), _) => word.to_string(),
            (_, Some(literal)) => {
                format!("{}{literal}", if literal.is_rounded() { "≈ " } else { "" }).replace('-', "−")
            }
            (_, None) => "a ball".into(),
        }
    }
}
