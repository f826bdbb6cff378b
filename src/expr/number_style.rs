//! How numbers are rounded for showing, and whether that lost anything.

use super::ast::Unary;
use super::rounding_error::ROUNDING;
use super::{Expr, Node, Type, Value, typing};

/// An input prints in full if it has no more decimals than this.
const INPUT_DECIMALS: usize = 6;

/// A number as it is printed.
#[derive(Clone, Debug, PartialEq)]
pub struct Numeral {
    /// Plain ASCII, such as `-4.40` or `3e-200`.
    pub text: String,
    /// What the text means.
    pub value: f64,
    /// Whether that is the number that it was made from.
    pub exact: bool,
}

impl Numeral {
    /// The shortest text that means exactly `value`.
    pub fn written(value: f64) -> Self {
        let text = if is_plain(value) { (value + 0.0).to_string() } else { format!("{value:e}") };
        Self { text, value, exact: true }
    }

    /// `x` to so many decimals, or to as many more as it takes to show two significant digits.
    pub fn rounded(x: f64, decimals: usize) -> Self {
        let text = if is_plain(x) {
            let zeros_after_the_point = if x == 0.0 { 0.0 } else { -x.abs().log10().floor() - 1.0 };
            let needed = if x.abs() < 1.0 { zeros_after_the_point as usize + 2 } else { 0 };
            format!("{x:.*}", decimals.max(needed))
        } else {
            format!("{x:.decimals$e}")
        };
        // Rounding the very largest numbers up would overflow.
        let Some(value) = text.parse().ok().filter(|v: &f64| v.is_finite()) else {
            return Self::written(x);
        };
        if is_same_number(value, x) { Self::written(value) } else { Self { text, value, exact: false } }
    }

    /// With a true minus sign, and `≈` in front if it was rounded.
    pub fn display(&self) -> String {
        format!("{}{}", if self.exact { "" } else { "≈ " }, self.text.replace('-', "−"))
    }
}

/// Whether a `decimal` differs from `x` by no more than binary arithmetic's own error.
fn is_same_number(decimal: f64, x: f64) -> bool {
    if x.abs() < 1e4 {
        return (decimal - x).abs() <= ROUNDING * x.abs();
    }
    // A large number has few binary digits left for its decimals. With many digits, it cannot be told from its rounding.
    let significant_digits = format!("{:e}", decimal.abs()).find('e').unwrap_or(0).saturating_sub(1);
    let is_whole = x.fract() == 0.0 && x.abs() < 1e14;
    (is_whole || significant_digits <= 13) && (decimal - x).abs() <= 4.0 * f64::EPSILON * x.abs()
}

fn is_plain(x: f64) -> bool {
    x == 0.0 || (1e-6..1e12).contains(&x.abs())
}

/// The reader's choice of decimals and of angle unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NumberStyle {
    pub decimals: usize,
    pub radians: bool,
}

impl Default for NumberStyle {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl NumberStyle {
    pub const DEFAULT: Self = Self { decimals: 2, radians: false };

    pub fn number(self, x: f64, input: bool) -> Numeral {
        let full = input.then(|| Numeral::rounded(x, INPUT_DECIMALS.max(self.decimals)));
        full.filter(|full| full.exact).unwrap_or_else(|| Numeral::rounded(x, self.decimals))
    }

    /// An angle's number in the reader's unit. Degrees are large, so they take a decimal less.
    pub fn angle(self, degrees: f64, input: bool) -> Numeral {
        if self.radians {
            return self.number(degrees.to_radians(), input);
        }
        Self { decimals: self.decimals.saturating_sub(1).max(1), ..self }.number(degrees, input)
    }

    /// What follows an angle's number.
    pub fn angle_unit(self) -> &'static str {
        if self.radians { " rad" } else { "°" }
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
            Value::Vector(v) => typing::vector(vec![number(v.x)?, number(v.y)?]).ok(),
            Value::Boolean(truth) => Some(Expr::truth(*truth)),
            Value::Word(word) => Some(Expr::new(Node::Word(word.clone()), Type::WORD)),
            Value::Segment(s) => {
                let end = |p| self.literal(&Value::Vector(p), input);
                typing::call_named("segment", [end(s.start)?, end(s.end)?]).ok()
            }
            Value::List(items) => {
                typing::list(items.iter().map(|i| self.literal(i, input)).collect::<Option<_>>()?).ok()
            }
            Value::Ball(_) => None,
        }
    }
}

impl Expr {
    /// Whether any number in it has been rounded.
    pub fn is_rounded(&self) -> bool {
        self.any(&|part| matches!(&part.node, Node::Number(numeral) if !numeral.exact))
    }
}

impl Value {
    /// The value as a reader would write it, with `≈` in front if it is rounded.
    pub fn spoken(&self, number_style: NumberStyle) -> String {
        match (self, number_style.literal(self, false)) {
            (Self::Word(word), _) => word.to_string(),
            (_, Some(literal)) => {
                format!("{}{literal}", if literal.is_rounded() { "≈ " } else { "" }).replace('-', "−")
            }
            (_, None) => "a ball".into(),
        }
    }
}
