//! Colours by meaning. A theme turns them into real ones.

use std::fmt;

use strum::{Display, EnumIter, EnumString, IntoStaticStr, VariantNames};

/// A colour that a lesson can name.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumIter, EnumString, IntoStaticStr, VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Hue {
    /// The colour of text, which is near white in the dark theme.
    #[default]
    Black,
    #[strum(to_string = "grey", serialize = "gray")]
    Grey,
    Blue,
    Purple,
    Green,
    Orange,
    Red,
    Teal,
}

impl Hue {
    /// The order in which arrows take colours of their own.
    pub const AUTOMATIC: [Self; 6] = [Self::Blue, Self::Purple, Self::Green, Self::Orange, Self::Teal, Self::Red];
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
