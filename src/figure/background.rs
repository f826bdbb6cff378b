//! What is drawn behind a figure's marks.

use std::fmt;
use std::str::FromStr;

use crate::diagnostic::excerpt;

/// What is drawn behind the marks. A background is read from a list such as `grid, axes`, or from `none`, and displays
/// as that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Background {
    pub grid: bool,
    pub axes: bool,
    /// The numbers along the axes.
    pub numbers: bool,
}

impl Background {
    pub const ALL: Self = Self { grid: true, axes: true, numbers: true };
    pub const NONE: Self = Self { grid: false, axes: false, numbers: false };
}

#[derive(Debug, thiserror::Error)]
#[error("`{}` is no part of a background: choose from grid, axes and numbers, or write none", excerpt(.0))]
pub struct UnknownPart(String);

impl FromStr for Background {
    type Err = UnknownPart;

    fn from_str(list: &str) -> Result<Self, UnknownPart> {
        let mut background = Self::NONE;
        for word in list.split([',', ' ']).filter(|word| !word.is_empty()) {
            match word.to_lowercase().as_str() {
                "grid" => background.grid = true,
                "axes" => background.axes = true,
                "numbers" => background.numbers = true,
                "none" | "and" => {}
                _ => return Err(UnknownPart(word.into())),
            }
        }
        Ok(background)
    }
}

impl fmt::Display for Background {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [(self.grid, "grid"), (self.axes, "axes"), (self.numbers, "numbers")];
        let shown: Vec<&str> = parts.into_iter().filter(|(is_shown, _)| *is_shown).map(|(_, word)| word).collect();
        if shown.is_empty() { f.write_str("none") } else { f.write_str(&shown.join(", ")) }
    }
}
