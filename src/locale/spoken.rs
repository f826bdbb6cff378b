//! Text as a screen reader should say it. Most readers skip signs such as √, | and a hat, so each becomes words.

use super::{Locale, Message};
use crate::text::{Paragraph, ParagraphKind, Run, Text, Working, plain_maths};

pub trait Spoken {
    fn spoken(&self, locale: Locale) -> String;
}

impl Spoken for Text {
    fn spoken(&self, locale: Locale) -> String {
        let mut spoken = String::new();
        let mut follows_maths = false;
        for run in &self.0 {
            match run {
                Run::Words(words, _) => {
                    follows_maths &= words.trim().is_empty();
                    spoken += words;
                }
                Run::Maths(formula) => {
                    let said = locale.speak_after(&plain_maths(&formula.tex), follows_maths);
                    if follows_maths && !spoken.ends_with(char::is_whitespace) {
                        spoken.push(' ');
                    }
                    // A sentence may say "about" itself, in front of a value that is rounded.
                    let repeated = spoken.split_whitespace().next_back().filter(|_| !follows_maths);
                    let rest = repeated.and_then(|word| said.strip_prefix(word)?.strip_prefix(' '));
                    let is_roughly = repeated == Some(locale.say(Message::SayRoughly));
                    spoken += rest.filter(|_| is_roughly).unwrap_or(&said);
                    follows_maths = true;
                }
            }
        }
        spoken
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
        self.speak_after(formula, false)
    }

    /// Puts a formula into words. If it `has_left_side`, a sign at its start joins it to the formula before.
    fn speak_after(self, formula: &str, has_left_side: bool) -> String {
        let formula = &formula.replace("^(−1)", "⁻").replace("||", "| |");
        let formula = &formula.replace("………", &format!(" {} ", self.say(Message::SayGap)));
        let mut words = String::new();
        // For each open bracket, this says whether it holds a list, whose commas are enough to hear it by.
        let mut brackets = Vec::new();
        let mut open_bars = 0_usize;
        let mut follows_a_value = has_left_side;
        for (at, sign) in formula.char_indices() {
            let (touching, after) = (&formula[..at], formula[at + sign.len_utf8()..].trim_start());
            let before = touching.trim_end();
            let has_left_side = follows_a_value;
            if sign != ' ' {
                follows_a_value = sign.is_alphanumeric() || !"([⟨,;+−±·⋅×/=≈≠<>≤≥√^_→|‖".contains(sign);
            }
            let message = match sign {
                '(' => {
                    brackets.push(is_a_list(after));
                    (brackets.last() == Some(&false)).then_some(Message::SayOpenBracket)
                }
                ')' => (brackets.pop() == Some(false)).then_some(Message::SayCloseBracket),
                '|' | '‖' if open_bars > 0 && has_left_side => {
                    open_bars -= 1;
                    follows_a_value = true;
                    words = format!("{}, ", words.trim_end_matches([' ', ',']));
                    continue;
                }
                '|' | '‖' if after.contains(sign) => {
                    open_bars += 1;
                    Some(Message::SayMagnitude)
                }
                // The parts of a vector are said as "v parallel" and "v perp".
                '_' if after.starts_with(['∥', '⊥']) => continue,
                '∥' if touching.ends_with(' ') => Some(Message::SayParallelTo),
                '⊥' if touching.ends_with(' ') => Some(Message::SayPerpendicularTo),
                '≈' if !has_left_side => Some(Message::SayRoughly),
                '⁻' if before.ends_with(['s', 'n']) && before.rsplit(' ').next().is_some_and(|name| name.len() > 2) => {
                    Some(Message::SayInverse)
                }
                '⁻' => {
                    words.extend([" ", self.say(Message::SayPower), " ", self.say(Message::SayMinus), " 1 "]);
                    continue;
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
        '³' => Message::SayCubed,
        '⊥' => Message::SayPerp,
        '∥' => Message::SayParallel,
        '′' => Message::SayPrime,
        '±' => Message::SayPlusOrMinus,
        '→' => Message::SayTo,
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
            (r"x = \ldots\ldots\ldots + 1", "x equals gap plus 1"),
            (r"\vec v_\parallel + \vec v_{\perp}", "v parallel plus v perp"),
            (r"\vec a \parallel \vec b", "a is parallel to b"),
            (r"\vec a \perp \vec b^\perp", "a is perpendicular to b perp"),
            (r"\|\vec v_\parallel\|\,|\vec w|", "the magnitude of v parallel, the magnitude of w"),
            (r"||\vec a| - 1| = 2", "the magnitude of the magnitude of a, minus 1, equals 2"),
            (r"\cos^{-1}x \pm 2^{-1}", "cos inverse x plus or minus 2 to the power minus 1"),
        ] {
            assert_eq!(Text::maths(tex).spoken(Locale::English), said);
        }
        let rounded = || Text::maths(r"{\approx}\,3.16");
        for (before, said) in
            [("a is ", "a is about 3.16"), ("a is about ", "a is about 3.16"), ("Walk ", "Walk about 3.16")]
        {
            assert_eq!(Text::words(before).then(rounded()).spoken(Locale::English), said);
        }
        assert_eq!(Text::maths("a").then(Text::words(" ")).then(rounded()).spoken(Locale::English), "a is about 3.16");
        let mixed = Text::words("and/or ").then(Text::maths("a/b"));
        assert_eq!(mixed.spoken(Locale::Spanish), "and/or a entre b");
    }
}
