//! The parts of the grammar that read what books and calculators write: `PQ`, `angle ABC`, `8cos27°`, `cos⁻¹`.
//!
//! A lesson's own names always come first, so none of these can change what a stored lesson means.

use super::{Parsed, Parser};
use crate::diagnostic::Span;
use crate::locale::Message;
use crate::syntax::characters::plain;
use crate::syntax::lexer::Dialect;
use crate::syntax::lexer::lex;
use crate::syntax::names::PROJECTION;
use crate::syntax::{BareValue, BuiltIn, FormulaKind, Role, Token, TokenKind, joined_points, plain_text};

/// A word is read as a product of no more letters than this.
const MAX_JOINED_LETTERS: usize = 3;

impl Parser<'_> {
    /// Whether a word with no meaning of its own has one as several things run together.
    pub(super) fn is_book_notation(&self, word: &str) -> bool {
        self.function_at_start(word).is_some()
            || self.count_of_points(word).is_some()
            || self.is_projection(word)
            || self.joins_letters(word)
    }

    /// Whether a word is a few names of one letter each that are run together, as in `mgh` and `u + at`.
    pub(super) fn joins_letters(&self, word: &str) -> bool {
        let letters: Vec<&str> = word.split_inclusive(|_| true).take(MAX_JOINED_LETTERS + 1).collect();
        // A longer word before a bracket may be the name of a rule.
        let most = if self.next_text() == word && self.ahead(1).is("(") { 2 } else { MAX_JOINED_LETTERS };
        self.dialect == Dialect::Book
            && (2..=most).contains(&letters.len())
            && letters.iter().all(|letter| self.is_defined(letter) && word.matches(letter).count() == 1)
    }

    /// Cuts the word that comes next into its letters.
    pub(super) fn split_letters(&mut self) {
        let (start, word) = (self.position(), self.next_text());
        self.waiting.pop();
        self.waiting.extend(word.char_indices().rev().map(|(at, letter)| Token {
            kind: TokenKind::Word,
            span: start + at..start + at + letter.len_utf8(),
            role: Role::Name,
        }));
    }

    /// Whether a name before this word multiplies it, as in `r cos θ` or `m g`, and in a rule, `g dt`.
    pub(super) fn may_follow_a_name(&self, word: &str) -> bool {
        let is_one_letter =
            || word.chars().count() == 1 && self.taken.last().is_some_and(|last| last.kind == TokenKind::Word);
        matches!(self.built_in(word), Some(BuiltIn::FunctionWithoutBrackets | BuiltIn::BaseVector))
            || (!self.is_defined(word) && self.function_at_start(word).is_some())
            || ((self.dialect == Dialect::Code || is_one_letter()) && self.is_name(word))
    }

    /// The length of the name of the function that a word such as `cos27` or `cosθ` starts with.
    fn function_at_start(&self, word: &str) -> Option<usize> {
        let length = word.find(|c: char| plain(c).is_ascii_digit() || ('α'..='ω').contains(&c))?;
        let name = plain_text(&word[..length]);
        // The digits of `log2` may be its base.
        let is_function = self.vocabulary.built_in(&name) == Some(BuiltIn::FunctionWithoutBrackets);
        (is_function && !name.eq_ignore_ascii_case("log")).then_some(length)
    }

    /// If the `word` that comes next is like `cos27`, this takes the function's name, and leaves the rest as tokens.
    pub(super) fn split_function(&mut self, word: &str) -> Option<Span> {
        let (span, after) = (self.peek().span.clone(), self.ahead(1).clone());
        let touches = after.span.start == span.end;
        // `sin2(x)` may mean a square.
        let length = self.function_at_start(word).filter(|_| !(touches && after.is("(")))?;
        // The decimals of `cos27.5` are a token of their own.
        let has_decimals = touches && matches!(after.kind, TokenKind::Number(_));
        let name = span.start..span.start + length;
        let rest = lex(self.source, name.end..if has_decimals { after.span.end } else { span.end }).tokens;
        self.waiting.truncate(self.waiting.len() - 1 - usize::from(has_decimals));
        self.waiting.extend(rest.into_iter().rev().skip(1));
        self.taken.push(Token { kind: TokenKind::Word, span: name.clone(), role: Role::Function });
        Some(name)
    }

    /// Whether a word is like `proj_v`, where `v` has a value.
    pub(super) fn is_projection(&self, word: &str) -> bool {
        word.strip_prefix(PROJECTION).is_some_and(|onto| {
            self.is_defined(onto)
                || self.vocabulary.built_in(onto) == Some(BuiltIn::BaseVector)
                || self.count_of_points(onto).is_some()
        })
    }

    /// How many names a word such as `PQ` joins, if each is defined or is the origin `O`.
    pub(super) fn count_of_points(&self, word: &str) -> Option<usize> {
        let count = |word: &str| {
            let points = joined_points(word)?;
            points.iter().all(|point| *point == "O" || self.is_defined(point)).then_some(points.len())
        };
        count(word).or_else(|| count(&crate::syntax::in_plain_letters(word)?))
    }

    /// Whether `ABC` or `(ABC)` comes next.
    pub(super) fn sees_three_points(&self) -> bool {
        let word = if self.sees("(") && self.ahead(2).is(")") { self.ahead(1) } else { self.peek() };
        word.kind == TokenKind::Word && self.count_of_points(word.text(self.source)) == Some(3)
    }

    /// Takes the `ABC` or the `(ABC)` of an angle at a corner.
    pub(super) fn corner(&mut self) -> Parsed<FormulaKind> {
        let has_brackets = self.eat("(");
        if self.count_of_points(self.next_text()) != Some(3) {
            return Err(self.found().expected(Message::ThreePoints).hint(Message::HowToWriteACorner).into());
        }
        let letters = self.advance();
        if has_brackets {
            self.expect(")")?;
        }
        Ok(FormulaKind::Corner(letters))
    }

    /// Takes `°`, or the raised zero that is typed for it after a number, as in `45⁰`.
    pub(super) fn eat_degree_sign(&mut self) -> bool {
        let follows_digits = self.taken.last().is_some_and(|last| matches!(last.kind, TokenKind::Number(_)));
        let is_degree_sign = self.sees("°") || (follows_digits && self.next_text() == "⁰");
        if is_degree_sign {
            self.advance();
        }
        is_degree_sign
    }

    /// Takes the minutes of an angle such as `30°15′`, if they come next.
    pub(super) fn minutes(&mut self) -> Option<f64> {
        let (TokenKind::Number(minutes), true) = (self.peek().kind, self.ahead(1).is("′")) else { return None };
        self.advance();
        self.advance();
        Some(minutes)
    }

    /// Takes the power of `cos²`, `cos^2`, `cos^-1` or `cos^(-1)`, if one comes next.
    pub(super) fn power_of_function(&mut self) -> Parsed<Option<f64>> {
        if let TokenKind::Superscript(power) = self.peek().kind {
            self.advance();
            return Ok(Some(power));
        } else if !self.eat("^") {
            return Ok(None);
        }
        let has_brackets = self.eat("(");
        let sign = if self.eat("-") { -1.0 } else { 1.0 };
        let TokenKind::Number(size) = self.peek().kind else {
            return Err(self.found().expected(Message::TypeNumber).hint(Message::HowToWriteAFunctionsPower).into());
        };
        self.advance();
        if has_brackets {
            self.expect(")")?;
        }
        Ok(Some(sign * size))
    }

    /// An argument with no brackets. It is one term, such as `27°`, `2θ`, `3pi/4` or the corner `ABC`.
    pub(super) fn bare_value(&mut self) -> Parsed {
        let (start, first_token) = (self.position(), self.taken.len());
        if self.sees_three_points() && !self.is_defined(self.next_text()) {
            let corner = self.corner()?;
            return Ok(self.formula_since(start, corner));
        }
        let first = self.nested(Self::negation)?;
        let word = self.next_text();
        let has_factor = self.follows_a_number()
            && self.peek().kind == TokenKind::Word
            && (self.is_defined(word) || self.built_in(word) == Some(BuiltIn::Pi))
            && !self.sees_end_of_formula();
        let factor = has_factor.then(|| self.nested(Self::negation)).transpose()?;
        let is_pi = |token: &Token| self.built_in(token.text(self.source)) == Some(BuiltIn::Pi);
        let has_divisor = self.sees("/")
            && matches!(self.ahead(1).kind, TokenKind::Number(_))
            && self.taken[first_token..].iter().any(is_pi);
        let divisor = (has_divisor && self.eat("/")).then(|| self.nested(Self::negation)).transpose()?;
        Ok(self.formula_since(start, FormulaKind::Bare(Box::new(BareValue { first, factor, divisor }))))
    }
}
