//! How a number is rounded for showing, and whether that lost anything.

use crate::expr::rounding_error::ROUNDING;

/// A number as it is printed.
#[derive(Clone, Debug, PartialEq)]
pub struct Numeral {
    /// Plain ASCII, such as `-4.40` or `3e-200`.
    pub text: String,
    /// What the text means.
    pub value: f64,
    /// Whether the text is exactly the number that the numeral was made from.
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
        Self::from_text(text, x)
    }

    /// `x` to so many significant figures.
    pub fn significant(x: f64, figures: usize) -> Self {
        let scientific = format!("{x:.*e}", figures - 1);
        let power = scientific.split_once('e').and_then(|(_, power)| power.parse::<i64>().ok()).unwrap_or(0);
        let decimals = usize::try_from(figures as i64 - 1 - power).unwrap_or(0);
        match scientific.parse::<f64>() {
            Ok(rounded) if is_plain(rounded) => Self::from_text(format!("{rounded:.decimals$}"), x),
            _ => Self::from_text(scientific, x),
        }
    }

    /// Pads the number to three digits before its point, as a bearing is written.
    pub fn with_three_digits(self) -> Self {
        let digits = self.text.split('.').next().map_or(0, str::len);
        Self { text: "0".repeat(3_usize.saturating_sub(digits)) + &self.text, ..self }
    }

    /// A text that `x` has been rounded to.
    fn from_text(text: String, x: f64) -> Self {
        // Rounding the very largest numbers up would overflow.
        let Some(value) = text.parse().ok().filter(|v: &f64| v.is_finite()) else {
            return Self::written(x);
        };
        if is_same_number(value, x) { Self::written(value) } else { Self { text, value, exact: false } }
    }

    /// Writes the number with a true minus sign, and `≈` in front if it was rounded.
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
