//! Text as a screen reader should say it. Most readers skip signs such as √, | and a hat, so each becomes words.

use super::{Locale, Message};
use crate::text::{Paragraph, ParagraphKind, Run, Text, Working, plain_maths};

pub trait Spoken {
    fn spoken(&self, locale: Locale) -> String;
}

impl Spoken for Text {
    fn spoken(&self, locale: Locale) -> String {
        let say = |run: &Run| match run {
            Run::Words(words, _) => words.clone(),
            Run::Maths(formula) => locale.speak(&plain_maths(&formula.tex)),
        };
        self.0.iter().map(say).collect()
    }
}

impl Spoken for Paragraph {
    fn spoken(&self, locale: Locale) -> String {
        let ParagraphKind::Table(table) = &self.kind else { return self.text.spoken(locale) };
        let line = |row: &Vec<Text>| row.iter().map(|cell| cell.spoken(locale)).collect::<Vec<_>>().join("; ") + ".\n";
        table.rows.iter().map(line).collect()
    }
}

impl Spoken for Working {
    fn spoken(&self, locale: Locale) -> String {
        let note = self.note.as_ref().map_or(String::new(), |note| format!(". {}", note.spoken(locale)));
        locale.speak(&plain_maths(&self.tex().concat())) + &note
    }
}

impl Locale {
    /// A formula that is written as plain text, in words.
    pub fn speak(self, formula: &str) -> String {
        let mut words = String::new();
        // For each open bracket, this says whether it holds a list, whose commas are enough to hear it by.
        let mut brackets = Vec::new();
        let mut is_between_bars = false;
        for (at, sign) in formula.char_indices() {
            let (before, after) = (formula[..at].trim_end(), formula[at + sign.len_utf8()..].trim_start());
            let message = match sign {
                '(' => {
                    brackets.push(is_a_list(after));
                    (brackets.last() == Some(&false)).then_some(Message::SayOpenBracket)
                }
                ')' => (brackets.pop() == Some(false)).then_some(Message::SayCloseBracket),
                '|' | '‖' | '∥' | '∣' => {
                    is_between_bars = !is_between_bars;
                    if !is_between_bars {
                        words = format!("{}, ", words.trim_end());
                        continue;
                    }
                    Some(Message::SayMagnitude)
                }
                '·' | '⋅' | '×' if !joins_vectors(before, after) => Some(Message::SayTimes),
                _ => name_of(sign),
            };
            match message {
                Some(message) => words.extend([" ", self.say(message), " "]),
                None => words.push(sign),
            }
        }
        let words = words.split_whitespace().collect::<Vec<_>>().join(" ").replace("( ", "(").replace(" ,", ",");
        words.trim_end_matches(',').into()
    }
}

fn name_of(sign: char) -> Option<Message> {
    Some(match sign {
        '+' => Message::SayPlus,
        '−' => Message::SayMinus,
        '·' | '⋅' => Message::SayDot,
        '×' => Message::SayCross,
        '/' => Message::SayOver,
        '=' => Message::SayEquals,
        '≈' => Message::SayAbout,
        '≠' => Message::SayUnequal,
        '<' => Message::SayLess,
        '>' => Message::SayGreater,
        '≤' => Message::SayAtMost,
        '≥' => Message::SayAtLeast,
        '√' => Message::SayRoot,
        '²' => Message::SaySquared,
        '^' => Message::SayPower,
        '_' => Message::SaySub,
        '\u{302}' => Message::SayHat,
        '⊥' => Message::SayPerp,
        '∠' => Message::SayAngle,
        '?' => Message::HiddenAnswer,
        _ => return None,
    })
}

/// Whether the bracket that has just opened has a comma or a semicolon between its own items.
fn is_a_list(inside: &str) -> bool {
    let mut depth = 0;
    for (at, c) in inside.char_indices() {
        match c {
            '(' => depth += 1,
            ')' if depth == 0 => return false,
            ')' => depth -= 1,
            ',' | ';' if depth == 0 && inside[at + 1..].starts_with(' ') => return true,
            _ => {}
        }
    }
    false
}

/// Whether a product is of two vectors, going by what stands on each side of its sign.
fn joins_vectors(before: &str, after: &str) -> bool {
    let is_a_number = |text: &str| text.trim_start_matches('−').starts_with(|c: char| c.is_ascii_digit() || c == '√');
    let number_follows =
        is_a_number(after) || after.strip_prefix('(').is_some_and(|rest| is_a_number(rest) && !is_a_list(rest));
    let last_word = before.rsplit(' ').next().unwrap_or_default();
    let follows_a_number = is_a_number(last_word) && last_word.ends_with(|c: char| c.is_ascii_digit());
    !number_follows && !follows_a_number
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sign_of_a_formula_is_said() {
        for (tex, said) in [
            (r"\vec v - 2(\vec v\cdot\hat n)\hat n", "v minus 2 open bracket v dot n hat close bracket n hat"),
            (r"|\vec v| = \sqrt{25}", "the magnitude of v, equals the square root of 25"),
            (r"v_x^2 \approx \frac{1}{3}", "v sub x squared is about 1 over 3"),
            (r"(3, -4)\times(1, 2)", "(3, minus 4) cross (1, 2)"),
            (r"(-3)\cdot(-4)", "open bracket minus 3 close bracket times open bracket minus 4 close bracket"),
            (r"2\times\vec a", "2 times a"),
        ] {
            assert_eq!(Text::maths(tex).spoken(Locale::English), said);
        }
        let mixed = Text::words("and/or ").then(Text::maths("a/b"));
        assert_eq!(mixed.spoken(Locale::Spanish), "and/or a entre b");
    }
}
