//! A unit after a value, as books print it.
//!
//! ```text
//! unit  = power {["/" | "per" | "·" | "."] power}
//! power = word [superscript | "^" integer | "squared" | "cubed"]
//! ```
//!
//! `m`, `g`, `s`, `h`, `N` and `W` are also a physicist's names. [`Parser::reading`] is the one place that decides.

use super::{Parsed, Parser};
use crate::diagnostic::{Diagnostic, Span, quoted};
use crate::locale::Message;
use crate::syntax::lexer::{Dialect, lex};
use crate::syntax::{BuiltIn, Formula, FormulaKind, Role, Token, TokenKind, Vocabulary, WrittenUnit};
use crate::units::{NAMED_UNITS, Unit, units_of_word};

/// The most words that one unit may have.
const MAX_WORDS: usize = 8;
/// The highest power that a unit may be written with.
const MAX_POWER: f64 = 9.0;

/// A unit that the next tokens could be.
pub(super) struct UnitAhead {
    unit: Unit,
    tokens: usize,
    words: Vec<UnitWord>,
}

struct UnitWord {
    span: Span,
    /// Whether the word also stands for a value here.
    is_a_name: bool,
    has_a_power: bool,
    is_a_divisor: bool,
}

/// What some words that could be a unit are taken to be.
#[derive(PartialEq)]
enum Reading {
    Names,
    Unit,
    /// They are the unit, unless one of the names is a quantity of the same kind, or has no unit.
    LikelyUnit,
    Doubtful,
}

/// The unit that a whole text is, such as `m/s²`.
pub fn parse_unit(text: &str) -> Option<Unit> {
    struct NoWords;
    impl Vocabulary for NoWords {
        fn is_defined(&self, _: &str) -> bool {
            false
        }
        fn built_in(&self, _: &str) -> Option<BuiltIn> {
            None
        }
    }
    let parser = Parser::new(text, lex(text, 0..text.len()).tokens, &NoWords);
    let ahead = parser.unit_ahead(true)?;
    (parser.ahead(ahead.tokens).kind == TokenKind::End).then_some(ahead.unit)
}

impl Parser<'_> {
    pub(super) fn sees_unit_after(&self, value: &Formula) -> bool {
        self.unit_ahead(false).is_some_and(|ahead| self.reading(value, &ahead) != Reading::Names)
    }

    /// Takes the unit of the `value` that has just been parsed, if one comes next.
    pub(super) fn with_unit(&mut self, value: Formula) -> Formula {
        let Some(ahead) = self.unit_ahead(false) else { return value };
        let (reading, start) = (self.reading(&value, &ahead), self.position());
        if reading == Reading::Names {
            return value;
        }
        (0..ahead.tokens).for_each(|_| _ = self.advance_as(Role::Unit));
        let is_all_names = ahead.words.iter().all(|word| word.is_a_name);
        let in_doubt = if is_all_names { &ahead.words[..] } else { &ahead.words[ahead.words.len() - 1..] };
        let names = in_doubt.iter().filter(|_| reading != Reading::Unit).map(|word| word.span.clone()).collect();
        let is_doubtful = reading == Reading::Doubtful;
        let written = WrittenUnit { unit: ahead.unit, span: self.since(start), names, is_doubtful };
        self.formula_since(value.span.start, FormulaKind::Quantity(Box::new(value), Box::new(written)))
    }

    /// Takes a unit where nothing else can stand, and returns whether one came next.
    pub(super) fn eat_certain_unit(&mut self) -> bool {
        let tokens = self.unit_ahead(true).map_or(0, |ahead| ahead.tokens);
        (0..tokens).for_each(|_| _ = self.advance_as(Role::Unit));
        tokens > 0
    }

    /// Takes `in` and a unit after a `formula`, if they come next.
    #[inline(never)]
    pub(super) fn with_conversion(&mut self, formula: Formula) -> Parsed {
        if !self.sees("in") || self.sees_ahead(1, "terms") {
            return Ok(formula);
        }
        let keyword = self.waiting.pop();
        let (ahead, word) = (self.unit_ahead(true), self.peek().clone());
        self.waiting.extend(keyword);
        let Some(ahead) = ahead else {
            if self.dialect == Dialect::Code || word.kind != TokenKind::Word {
                return Ok(formula);
            }
            let text = word.text(self.source);
            let diagnostic = Diagnostic::new(word.span.clone(), Message::NotAUnit.with([("word", quoted(text))]));
            let known = NAMED_UNITS.iter().flat_map(|unit| unit.names.iter().copied());
            return Err(diagnostic.suggest(text, known, Message::HowToConvert).into());
        };
        self.eat("in");
        self.eat_certain_unit();
        Ok(self.formula_since(formula.span.start, FormulaKind::Conversion(Box::new(formula), ahead.unit)))
    }

    /// Decides whether the words `ahead` are the unit of the `value` before them, or names that multiply it.
    fn reading(&self, value: &Formula, ahead: &UnitAhead) -> Reading {
        let text = |word: &UnitWord| &self.source[word.span.clone()];
        let Some(last) = ahead.words.last() else { return Reading::Names };
        let follows_a_word = self.taken.last().is_some_and(|before| before.kind == TokenKind::Word);
        if self.sees_ending_keyword()
            || matches!(value.kind, FormulaKind::Text(_))
            || (follows_a_word && !self.sees_space())
        {
            return Reading::Names;
        } else if !ahead.words.iter().all(|word| word.is_a_name) {
            // Nobody means a distance by the `s` of `m/s`, but the `g` of `5 kg g` may well be gravity.
            let is_clear =
                !last.is_a_name || last.has_a_power || (last.is_a_divisor && ["s", "h"].contains(&text(last)));
            return if is_clear { Reading::Unit } else { Reading::Doubtful };
        }
        let value_tokens = || self.taken.iter().rev().take_while(|token| token.span.start >= value.span.start);
        let is_a_name = |token: &Token| token.role == Role::Name && self.has_a_value(token.text(self.source));
        if !self.uses_units() || value_tokens().any(is_a_name) {
            return Reading::Names;
        }
        let after = self.ahead(ahead.tokens);
        let goes_on = match after.kind {
            TokenKind::Symbol("*" | "/" | "·" | "×") => !self.ahead(ahead.tokens + 1).is_numeric(),
            TokenKind::Symbol("(" | "|" | "√" | ".") => true,
            TokenKind::Word => {
                self.is_name(after.text(self.source))
                    || self.built_in(after.text(self.source)) == Some(BuiltIn::FunctionWithoutBrackets)
            }
            _ => false,
        };
        if !self.sees_space() {
            // `2m` is algebra, unless it is all that a name is given, as in `h = 5m`.
            let is_given_to_a_name = self.taken.iter().rev().nth(1).is_some_and(|before| before.is("="));
            let is_alone = is_given_to_a_name && !goes_on && matches!(after.kind, TokenKind::End | TokenKind::Word);
            return if is_alone && self.next_text() != "mg" { Reading::Doubtful } else { Reading::Names };
        }
        // `2 g h` and `0.5 m v²` are algebra, though `10 N d` could well be a force times a distance.
        let is_before_a_name = ahead.words.len() > 1
            && ahead.words.iter().any(|word| ["g", "h"].contains(&text(word)) && !word.is_a_divisor)
            || (after.kind == TokenKind::Word && self.is_name(after.text(self.source)));
        if is_before_a_name && ahead.words.iter().all(|word| ["m", "g", "s", "h"].contains(&text(word))) {
            return Reading::Names;
        }
        let is_metres_or_seconds = ahead.words.iter().all(|word| ["m", "s"].contains(&text(word)));
        let is_a_multiple = ahead.words.len() == 1 && !last.has_a_power && self.defines_a_name_like(text(last));
        if is_metres_or_seconds && !goes_on && !is_a_multiple { Reading::LikelyUnit } else { Reading::Doubtful }
    }

    /// Whether a number has just been given to a name such as `M`, `m2` or `m_B`, where the `letter` is `m`.
    fn defines_a_name_like(&self, letter: &str) -> bool {
        let [.., name, equals, number] = &self.taken[..] else { return false };
        let rest = name.text(self.source).strip_prefix(|first: char| letter.eq_ignore_ascii_case(&first.to_string()));
        equals.is("=") && number.is_numeric() && rest.is_some_and(|rest| !rest.starts_with(char::is_lowercase))
    }

    /// Whether this statement or an earlier one has a unit.
    fn uses_units(&self) -> bool {
        self.vocabulary.uses_units() || self.taken.iter().any(|token| token.role == Role::Unit)
    }

    /// Whether a word that could be a unit also stands for a value here.
    fn has_a_value(&self, word: &str) -> bool {
        // A mass of milligrams is far rarer than a weight of `mg`.
        let is_a_weight = word == "mg" && self.joins_letters(word);
        !self.is_fixed && (self.is_name(word) || self.count_of_points(word).is_some() || is_a_weight)
    }

    /// The longest unit that the next tokens could be. Where it `is_certain` to be one, no word is a name.
    pub(super) fn unit_ahead(&self, is_certain: bool) -> Option<UnitAhead> {
        if self.peek().kind != TokenKind::Word {
            return None;
        }
        let (mut factors, mut words, mut at) = (Vec::new(), Vec::<UnitWord>::new(), 0);
        let mut has_negative_powers = false;
        while words.len() < MAX_WORDS {
            let is_first = words.is_empty();
            let is_a_divisor = !is_first && ["/", "per", "por"].iter().any(|sign| self.sees_ahead(at, sign));
            let is_joined = !is_first && ["·", "."].iter().any(|sign| self.sees_ahead(at, sign)) && self.touches(at);
            let place = at + usize::from(is_a_divisor || is_joined);
            let token = self.ahead(place);
            let (word, digit) = without_power_digit(token.text(self.source), is_a_divisor);
            // The dash of `5 km-2` is a minus sign, unlike that of `5 ms-2`.
            let may_have_a_dash =
                !is_a_divisor && (!is_first || units_of_word(word, -1).is_some_and(|it| it.len() > 1));
            let (power, power_tokens) = self.power_ahead(place + 1, may_have_a_dash).unwrap_or((digit, 0));
            let Some(units) = units_of_word(word, power).filter(|_| token.kind == TokenKind::Word) else { break };
            let is_a_name = !is_certain && self.has_a_value(token.text(self.source));
            let is_called =
                self.ahead(place + 1).is("(") && (["min", "sec"].contains(&word) || self.vocabulary.is_function(word));
            let is_beside = !(is_first || is_a_divisor || is_joined);
            // The `N` of `3 km N` is north, and it is not clear where the `m` of `J/kg m` belongs.
            let starts_something_else =
                is_beside && (["N", "W"].contains(&word) || words.iter().any(|it| it.is_a_divisor));
            let divides_by_a_name = is_a_name && self.ahead(at).is("/") && !(self.touches(at) && self.touches(place));
            if is_called || starts_something_else || divides_by_a_name || (!is_first && units[0].0.symbol == "rad") {
                break;
            }
            has_negative_powers |= power < 0;
            factors.extend(units.into_iter().map(|(unit, power)| (unit, if is_a_divisor { -power } else { power })));
            words.push(UnitWord { span: token.span.clone(), is_a_name, has_a_power: power != 1, is_a_divisor });
            at = place + 1 + power_tokens;
        }
        let is_an_angle = matches!(factors[..], [(unit, _)] if unit.symbol == "rad");
        // With a name `s`, `2 rad/s` is an angle over that name.
        let divides_an_angle = factors.first().is_some_and(|it| it.0.symbol == "rad")
            && words.iter().any(|it| it.is_a_name)
            && !self.uses_units();
        let mut unit = Unit::of(factors);
        unit.has_negative_powers = has_negative_powers;
        (!unit.is_plain() && !is_an_angle && !divides_an_angle).then_some(UnitAhead { unit, tokens: at, words })
    }

    /// Whether the token so far ahead has no space before it.
    pub(super) fn touches(&self, count: usize) -> bool {
        count > 0 && self.ahead(count - 1).span.end == self.ahead(count).span.start
    }

    /// The power that starts so far ahead, and how many tokens it takes. Text from a PDF has `m s-2` for `m s⁻²`.
    fn power_ahead(&self, at: usize, may_have_a_dash: bool) -> Option<(i32, usize)> {
        let kinds: [TokenKind; 5] = std::array::from_fn(|offset| self.ahead(at + offset).kind);
        let is_subtracted = || units_of_word(self.ahead(at + 2).text(self.source), 1).is_some();
        use TokenKind::{Number, Superscript, Symbol};
        let (power, tokens) = match kinds {
            [Superscript(power), ..] => (power, 1),
            [Symbol("^"), Number(power), ..] => (power, 2),
            [Symbol("^"), Symbol("-"), Number(power), ..] => (-power, 3),
            [Symbol("^"), Symbol("("), Symbol("-"), Number(power), Symbol(")")] => (-power, 5),
            [Symbol("-"), Number(power), ..]
                if may_have_a_dash && self.touches(at) && self.touches(at + 1) && !is_subtracted() =>
            {
                (-power, 2)
            }
            _ if self.sees_ahead(at, "squared") => (2.0, 1),
            _ if self.sees_ahead(at, "cubed") => (3.0, 1),
            _ => return None,
        };
        (power.fract() == 0.0 && (1.0..=MAX_POWER).contains(&power.abs())).then_some((power as i32, tokens))
    }
}

/// A word without the power that it ends in, and that power. Only a divisor has one, as in `m/s2`.
fn without_power_digit(word: &str, is_a_divisor: bool) -> (&str, i32) {
    let stripped = [('2', 2), ('3', 3)].into_iter().find_map(|(digit, power)| Some((word.strip_suffix(digit)?, power)));
    stripped.filter(|_| is_a_divisor).unwrap_or((word, 1))
}
