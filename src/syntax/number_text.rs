//! Reads one number as people type it: `2.5`, `120.`, `2.5e3`, `2.5 × 10³`, `2.5x10^3` or `12,500.5`.

use super::characters::{lowered, plain};

/// The forms that a number may take where it stands.
#[derive(Clone, Copy)]
pub struct Forms {
    /// Whether commas may set off thousands. In brackets, they separate items.
    pub thousands: bool,
    /// The signs that may join the number to a power of ten.
    pub times_signs: &'static [char],
}

pub const TIMES_SIGNS: &[char] = &['×', 'x', 'X', '*', '·', '⋅', '∙', '✕', '⨯'];

impl Forms {
    pub const ALL: Self = Self { thousands: true, times_signs: TIMES_SIGNS };
}

/// The number that `text` starts with, in ASCII as `2.50e3`, and how many bytes of `text` it takes.
pub fn read(text: &str, forms: Forms) -> Option<(String, usize)> {
    let mut cursor = Unread(text);
    let mut number = cursor.digits();
    if forms.thousands && (1..=3).contains(&number.len()) && !number.starts_with('0') {
        number.extend(cursor.attempt(Unread::thousands));
    }
    let has_whole_part = !number.is_empty();
    number.extend(cursor.attempt(|cursor| cursor.decimals(has_whole_part)));
    if number.is_empty() {
        return None;
    }
    let exponent =
        cursor.attempt(Unread::exponent).or_else(|| cursor.attempt(|cursor| cursor.power_of_ten(forms.times_signs)));
    number.extend(exponent.map(|exponent| format!("e{exponent}")));
    Some((number, text.len() - cursor.0.len()))
}

/// The text that is still to be read.
#[derive(Clone, Copy)]
struct Unread<'a>(&'a str);

impl Unread<'_> {
    /// Runs a rule, and goes back if it finds nothing.
    fn attempt(&mut self, rule: impl FnOnce(&mut Self) -> Option<String>) -> Option<String> {
        let mut ahead = *self;
        rule(&mut ahead).inspect(|_| *self = ahead)
    }

    /// Reads the next character if `meaning` gives it one.
    fn next(&mut self, meaning: impl Fn(char) -> Option<char>) -> Option<char> {
        let mut rest = self.0.chars();
        meaning(plain(rest.next()?)).inspect(|_| self.0 = rest.as_str())
    }

    fn one_of(&mut self, wanted: &[char]) -> Option<char> {
        self.next(|c| wanted.contains(&c).then_some(c))
    }

    fn sees(self, test: impl Fn(char) -> bool) -> bool {
        self.0.starts_with(|c| test(plain(c)))
    }

    fn skip_spaces(&mut self) {
        self.0 = self.0.trim_start_matches(|c: char| c.is_whitespace() && c != '\n');
    }

    fn digits(&mut self) -> String {
        std::iter::from_fn(|| self.next(|c| c.is_ascii_digit().then_some(c))).collect()
    }

    /// The groups of `2,634.2` or `1,000,000`. One group with no point after it could be decimals, so it is left.
    fn thousands(&mut self) -> Option<String> {
        let mut groups = String::new();
        while self.one_of(&[',']).is_some() {
            groups += &Some(self.digits()).filter(|group| group.len() == 3)?;
        }
        (groups.len() > 3 || (groups.len() == 3 && self.sees(|c| c == '.'))).then_some(groups)
    }

    /// A point and its decimals. A whole number may end with a bare point, to show that its zeros are significant.
    fn decimals(&mut self, has_whole_part: bool) -> Option<String> {
        self.one_of(&['.'])?;
        let decimals = self.digits();
        let may_be_bare = has_whole_part && !self.sees(|c| c.is_alphabetic() || c == '.' || c == '(');
        (!decimals.is_empty() || may_be_bare).then(|| format!(".{decimals}"))
    }

    fn integer(&mut self) -> Option<String> {
        let sign = self.one_of(&['+', '-']);
        let digits = Some(self.digits()).filter(|digits| !digits.is_empty())?;
        Some(sign.into_iter().chain(digits.chars()).collect())
    }

    fn exponent(&mut self) -> Option<String> {
        self.one_of(&['e', 'E'])?;
        self.integer()
    }

    /// The exponent of `× 10^3`, `× 10^(-3)` or `× 10⁻³`.
    fn power_of_ten(&mut self, times_signs: &[char]) -> Option<String> {
        self.skip_spaces();
        self.one_of(times_signs)?;
        self.skip_spaces();
        Some(self.digits()).filter(|base| base == "10")?;
        let exponent = self.attempt(Self::raised_integer).or_else(|| self.integer_after_caret())?;
        // The power goes on in `10^2.5` and `10^2^3`, so it is no exponent of this number.
        let mut rest = *self;
        let has_decimals = rest.decimals(false).is_some();
        rest = *self;
        rest.skip_spaces();
        (!has_decimals && !rest.sees(|c| c == '^' || lowered(c).is_some())).then_some(exponent)
    }

    fn raised_integer(&mut self) -> Option<String> {
        let exponent: String = std::iter::from_fn(|| self.next(lowered)).collect();
        exponent.parse::<i32>().is_ok().then_some(exponent)
    }

    fn integer_after_caret(&mut self) -> Option<String> {
        self.skip_spaces();
        self.one_of(&['^'])?;
        self.skip_spaces();
        let bracket = self.one_of(&['(', '{']);
        let exponent = self.integer()?;
        if let Some(open) = bracket {
            self.one_of(&[if open == '(' { ')' } else { '}' }])?;
        }
        Some(exponent)
    }
}
