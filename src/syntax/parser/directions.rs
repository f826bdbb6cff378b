//! A direction after a size, as in `4 m/s on bearing 230°`, `10 km N30°E` and `3 km north`.

use super::{Parsed, Parser};
use crate::syntax::{Direction, Formula, FormulaKind, Role, TokenKind, plain_text};

/// Each point of the compass: its bearing, its letters, and its names in English and Spanish.
#[rustfmt::skip]
const COMPASS: [(f64, &str, [&str; 2]); 8] = [
    (0.0, "N", ["north", "norte"]), (45.0, "NE", ["northeast", "noreste"]),
    (90.0, "E", ["east", "este"]), (135.0, "SE", ["southeast", "sureste"]),
    (180.0, "S", ["south", "sur"]), (225.0, "SW", ["southwest", "suroeste"]),
    (270.0, "W", ["west", "oeste"]), (315.0, "NW", ["northwest", "noroeste"]),
];

/// The words that may come before a bearing, with the longer phrases first.
#[rustfmt::skip]
const BEFORE_A_BEARING: [&[&str]; 6] = [
    &["on", "a", "bearing", "of"], &["at", "a", "bearing", "of"], &["on", "a", "bearing"], &["on", "bearing"],
    &["bearing"], &["rumbo"],
];

impl Parser<'_> {
    pub(super) fn sees_direction(&self) -> bool {
        self.peek().kind == TokenKind::Word
            && (self.words_before_a_bearing().is_some() || self.compass_ahead().is_some())
    }

    /// Takes the direction of the `size` that has just been parsed, if one comes next.
    pub(super) fn with_direction(&mut self, size: Formula) -> Parsed {
        if !self.sees_direction() {
            return Ok(size);
        }
        let compass = self.compass_ahead();
        for _ in 0..compass.map(|(_, tokens)| tokens).or(self.words_before_a_bearing()).unwrap_or(0) {
            self.advance_as(Role::Keyword);
        }
        let direction = match compass {
            Some((bearing, _)) => Direction::Compass(bearing),
            None => Direction::Bearing(Box::new(self.nested(Self::negation)?)),
        };
        Ok(self.formula_since(size.span.start, FormulaKind::Directed(Box::new(size), direction)))
    }

    /// How many words such as `on bearing` come next. `2 bearing(v)` is a product, and so is a word that is a name.
    fn words_before_a_bearing(&self) -> Option<usize> {
        let comes_next = |words: &&&[&str]| words.iter().enumerate().all(|(index, word)| self.sees_ahead(index, word));
        let count = BEFORE_A_BEARING.iter().find(comes_next)?.len();
        let is_a_factor = count == 1 && (self.ahead(1).is("(") || self.is_name(self.next_text()));
        (!is_a_factor).then_some(count)
    }

    /// The bearing that the next tokens name, and how many they are.
    fn compass_ahead(&self) -> Option<(f64, usize)> {
        let first = usize::from(self.sees("due"));
        let text = |count: usize| self.ahead(first + count).text(self.source);
        let named =
            |word: &str| COMPASS.iter().find(|point| point.2.iter().any(|name| name.eq_ignore_ascii_case(word)));
        let has_a_hyphen = self.ahead(first + 1).is("-") && self.touches(first + 1) && self.touches(first + 2);
        let second = 1 + usize::from(has_a_hyphen);
        let follows_a_unit = self.taken.last().is_some_and(|last| last.role == Role::Unit);
        let (bearing, tokens) = if let Some(quadrant) = self.quadrant_bearing().filter(|_| follows_a_unit) {
            return Some(quadrant);
        } else if self.is_name(text(0)) || self.count_of_points(text(0)).is_some() {
            return None;
        } else if let Some(point) = named(&[text(0), text(second)].concat()).filter(|_| !text(second).is_empty()) {
            (point.0, second + 1)
        } else {
            (named(text(0)).or(COMPASS.iter().find(|point| follows_a_unit && point.1 == text(0)))?.0, 1)
        };
        Some((bearing, first + tokens))
    }

    /// The bearing of a direction such as `N30°E` or `S 12.5° W` that comes next, and how many tokens it takes.
    fn quadrant_bearing(&self) -> Option<(f64, usize)> {
        let sign = (1..=3).find(|&count| self.ahead(count).is("°"))?;
        let before = plain_text(&self.source[self.position()..self.ahead(sign).span.start]);
        let (from, degrees) = before.split_at_checked(1)?;
        let degrees = degrees.trim().parse::<f64>().ok().filter(|degrees| (0.0..=90.0).contains(degrees))?;
        let bearing = match (from, self.ahead(sign + 1).text(self.source)) {
            ("N", "E") => degrees,
            ("S", "E") => 180.0 - degrees,
            ("S", "W") => 180.0 + degrees,
            ("N", "W") => 360.0 - degrees,
            _ => return None,
        };
        Some((bearing, sign + 2))
    }
}
