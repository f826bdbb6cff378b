//! Colours by meaning. A theme turns them into real ones.

use std::fmt;
use std::str::FromStr;

use strum::{EnumIter, IntoEnumIterator};

/// A colour as a lesson gives it. It displays as it is written after `colour`, and `iter` gives those that have names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumIter)]
pub enum Hue {
    /// The colour of text, which is near white in the dark theme.
    #[default]
    Black,
    Grey,
    Blue,
    Purple,
    Green,
    Orange,
    Red,
    Teal,
    /// Any other colour, as its red, green and blue in the light theme.
    #[strum(disabled)]
    Custom([u8; 3]),
}

impl Hue {
    /// The order in which arrows take colours of their own.
    pub const AUTOMATIC: [Self; 6] = [Self::Blue, Self::Purple, Self::Green, Self::Orange, Self::Teal, Self::Red];

    /// The word for a colour that has one, and otherwise "custom".
    pub fn name(self) -> &'static str {
        match self {
            Self::Black => "black",
            Self::Grey => "grey",
            Self::Blue => "blue",
            Self::Purple => "purple",
            Self::Green => "green",
            Self::Orange => "orange",
            Self::Red => "red",
            Self::Teal => "teal",
            Self::Custom(_) => "custom",
        }
    }

    /// The colour's name, or else its six hexadecimal digits.
    pub fn word(self) -> String {
        match self {
            Self::Custom([red, green, blue]) => format!("{red:02x}{green:02x}{blue:02x}"),
            _ => self.name().into(),
        }
    }

    /// Reads what [`Self::word`] has written.
    pub fn from_word(word: &str) -> Option<Self> {
        Self::from_digits(word).or_else(|| word.parse().ok())
    }

    fn from_digits(digits: &str) -> Option<Self> {
        let is_hexadecimal = digits.len() == 6 && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
        let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok().filter(|_| is_hexadecimal)?.to_be_bytes();
        Some(Self::Custom([red, green, blue]))
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct UnknownHue;

/// Reads a colour's name, or `#` and six hexadecimal digits.
impl FromStr for Hue {
    type Err = UnknownHue;

    fn from_str(text: &str) -> Result<Self, UnknownHue> {
        match text.strip_prefix('#') {
            Some(digits) => Self::from_digits(digits),
            None if text == "gray" => Some(Self::Grey),
            None => Self::iter().find(|hue| hue.name() == text),
        }
        .ok_or(UnknownHue)
    }
}

impl fmt::Display for Hue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Custom(_) => write!(f, "\"#{}\"", self.word()),
            _ => f.write_str(self.name()),
        }
    }
}

/// Which named value a mark, a symbol or a number stands for. Pointing at one use highlights the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum VariableId {
    /// One of the figure's own variables, numbered in the order of their definitions.
    Figure(usize),
    /// A variable from the explanation of an impact, which is added to a figure.
    Impact(usize),
}

impl VariableId {
    /// Reads what `Display` has written.
    pub(super) fn read(text: &str) -> Option<Self> {
        match text.strip_prefix("impact") {
            Some(number) => number.parse().ok().map(Self::Impact),
            None => text.parse().ok().map(Self::Figure),
        }
    }
}

impl fmt::Display for VariableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Figure(number) => write!(f, "{number}"),
            Self::Impact(number) => write!(f, "impact{number}"),
        }
    }
}

/// A hue, and the variable that is shown in it if there is one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ink {
    pub hue: Hue,
    pub variable: Option<VariableId>,
}

impl From<Hue> for Ink {
    fn from(hue: Hue) -> Self {
        Self { hue, variable: None }
    }
}
