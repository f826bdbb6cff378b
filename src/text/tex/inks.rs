//! Our one addition to TeX: `\ink{blue}{3}{\vec v}` is `\vec v` in blue, standing for variable 3.
//!
//! The variable may be left empty. Authors cannot write the command, as [`super::parse_tex`] does not know it.

use super::Scanner;
use crate::text::{Hue, Ink, VariableId};

const COMMAND: &str = r"\ink";

impl Ink {
    /// `tex` in this ink.
    pub fn apply_to(self, tex: &str) -> String {
        format!("{{{}{{{tex}}}}}", self.opening())
    }

    /// The command that puts the group after it in this ink.
    pub fn opening(self) -> String {
        let variable = self.variable.map(|variable| variable.to_string()).unwrap_or_default();
        format!("{COMMAND}{{{}}}{{{variable}}}", self.hue.word())
    }
}

/// The TeX with the opening of each `\ink` replaced. The part that is in the ink follows it as a group.
pub fn replace_inks(tex: &str, mut opening: impl FnMut(Ink) -> String) -> String {
    let mut replaced = String::new();
    let mut scanner = Scanner::new(tex);
    while let Some(token) = scanner.next() {
        if token == COMMAND {
            let hue = Hue::from_word(scanner.argument()).unwrap_or_default();
            replaced += &opening(Ink { hue, variable: VariableId::read(scanner.argument()) });
        } else {
            replaced += token;
        }
    }
    replaced
}

/// Where a formula has a digit that is no part of an ink's number.
pub fn digit_positions(tex: &str) -> Vec<usize> {
    let mut positions = Vec::new();
    let mut scanner = Scanner::new(tex);
    while let Some(token) = scanner.next() {
        if token == COMMAND {
            scanner.argument();
            scanner.argument();
        } else if token.starts_with(|c: char| c.is_ascii_digit()) {
            positions.push(scanner.position() - 1);
        }
    }
    positions
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ink_can_be_read_back_or_taken_out() {
        let outer = Ink::from(Hue::Red);
        let inner = Ink { hue: Hue::Custom([0xc0, 0x04, 0x80]), variable: Some(VariableId::Impact(3)) };
        let tex = outer.apply_to(&format!(r"2{}", inner.apply_to(r"\vec v")));
        let mut found = Vec::new();
        let plain = replace_inks(&tex, |ink| {
            found.push(ink);
            String::new()
        });
        assert_eq!((plain.as_str(), found), (r"{{2{{\vec v}}}}", vec![outer, inner]));
    }
}
