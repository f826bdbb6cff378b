//! The smallest parts of a formula: numbers, words, calls and whatever is in brackets.
//!
//! ```text
//! atom  = number [fraction] | fraction | text | word | ("angle" | "∠") points | "proj_v" negation | "√" suffixed
//!       | function {power of it} ("(" [name ":"] choice {"," …} ")" | bare)
//!       | "(" choice {"," …} ")" | "<" sum {"," …} ">" | "[" choice {"," …} "]" | "|" sum "|"
//! ```
//!
//! A `;` may stand for each `,`.

use super::{Parsed, Parser};
use crate::diagnostic::{Cause, Diagnostic, Span, quoted};
use crate::locale::Message;
use crate::syntax::{
    Arguments, Bracket, BuiltIn, Call, FormulaKind, Item, MAX_ITEMS, Prefix, Role, TokenKind, is_reserved, plain_text,
};

impl Parser<'_> {
    pub(super) fn atom(&mut self) -> Parsed {
        let start = self.position();
        if let Some(kind) = self.library_vector()? {
            return Ok(self.formula_since(start, kind));
        }
        let text = self.next_text();
        let kind = match self.peek().kind {
            TokenKind::Number(_) | TokenKind::Fraction(..) => self.number(),
            TokenKind::Text => {
                let inside = self.peek().inside_quotes(self.source);
                self.advance();
                FormulaKind::Text(inside)
            }
            TokenKind::Word if !is_reserved(text) => self.word(text)?,
            TokenKind::Word if self.sees("if") || self.sees("each") => {
                let hint = Message::PutTheWholeInBrackets.with([("word", quoted(text))]);
                return Err(self.found().expected(Message::AValue).hint(hint).into());
            }
            TokenKind::Symbol("∠") => {
                self.advance();
                self.corner()?
            }
            TokenKind::Symbol(open @ ("(" | "<" | "⟨" | "[" | "|" | "√")) => {
                self.advance();
                self.bracketed(|parser| parser.group(open))?
            }
            _ => return Err(self.found().expected(Message::AValue).into()),
        };
        Ok(self.formula_since(start, kind))
    }

    /// Takes a number, a fraction, or a mixed number such as `1½`.
    fn number(&mut self) -> FormulaKind {
        let mut whole = None;
        if let TokenKind::Number(value) = self.peek().kind {
            self.advance();
            whole = Some(value);
        }
        match self.peek().kind {
            TokenKind::Fraction(above, below) if whole.is_none_or(|whole| whole.fract() == 0.0) => {
                self.advance();
                FormulaKind::Fraction { whole, above, below }
            }
            _ => FormulaKind::Number(whole.unwrap_or_default()),
        }
    }

    /// What follows an opening bracket, a bar or a root sign.
    pub(super) fn group(&mut self, open: &str) -> Parsed<FormulaKind> {
        let (bracket, close, rule): (_, _, fn(&mut Self) -> Parsed) = match open {
            "√" => return Ok(FormulaKind::Prefixed(Prefix::Root, Box::new(self.suffixed()?))),
            "|" => {
                self.is_in_bars = true;
                let inner = self.sum()?;
                self.expect("|")?;
                return Ok(FormulaKind::Bars(Box::new(inner)));
            }
            "(" => (Bracket::Round, ")", Self::choice),
            "[" => (Bracket::Square, "]", Self::choice),
            "<" => (Bracket::Angle, ">", Self::sum),
            _ => (Bracket::Angle, "⟩", Self::sum),
        };
        let items = self.items(close, |parser| Ok(Item { name: None, value: rule(parser)? }))?;
        Ok(FormulaKind::Brackets(bracket, items))
    }

    /// Items with commas or semicolons between them, and then the closing bracket.
    pub(super) fn items(&mut self, close: &str, item: impl Fn(&mut Self) -> Parsed<Item>) -> Parsed<Vec<Item>> {
        let mut items = Vec::new();
        let mut separator = None;
        let mut decimal_comma = None;
        while !self.eat(close) {
            if items.len() == MAX_ITEMS {
                let diagnostic = Diagnostic::new(self.peek().span.clone(), Message::ListTooLong);
                return Err(diagnostic.because(Cause::OverLimit).hint(Message::UseFewer).into());
            }
            items.push(item(self)?);
            if self.sees(close) {
                continue;
            }
            let Some(found) = [",", ";"].into_iter().find(|sign| self.sees(sign)) else {
                return Err(self.found().expected(quoted(close)).into());
            };
            decimal_comma = decimal_comma.or_else(|| self.found().comma_in_a_number().map(Box::new));
            if *separator.get_or_insert(found) != found {
                let diagnostic = Diagnostic::new(self.peek().span.clone(), Message::MixedSeparators);
                return Err(decimal_comma.unwrap_or(diagnostic.hint(Message::ThereAreNoMatrices).into()));
            }
            self.advance();
        }
        Ok(items)
    }

    /// What starts with the `word` that comes next.
    #[inline(never)]
    fn word(&mut self, word: &str) -> Parsed<FormulaKind> {
        let built_in = self.built_in(word);
        if let Some(function @ (BuiltIn::Function | BuiltIn::FunctionWithoutBrackets)) = built_in {
            let name = self.advance_as(Role::Function);
            return self.call(name, function == BuiltIn::FunctionWithoutBrackets);
        } else if self.sees_call_of_a_lessons_function(word, built_in) {
            let name = self.advance();
            return self.call(name, false);
        } else if built_in.is_none() && !self.is_name(word) {
            if let Some(name) = self.split_function(word) {
                return self.call(name, true);
            } else if self.is_projection(word) {
                let name = self.advance_as(Role::Projection);
                return Ok(FormulaKind::Projection(name, Box::new(self.nested(Self::negation)?)));
            } else if self.count_of_points(word).is_none() && self.joins_letters(word) {
                self.split_letters();
            } else if self.count_of_points(word).is_none() {
                let span = self.peek().span.clone();
                self.unknown_word.get_or_insert(span);
            }
        }
        self.advance();
        Ok(FormulaKind::Word)
    }

    /// Whether the `word` that comes next is called, and can only be a function of the lesson's or a rule.
    fn sees_call_of_a_lessons_function(&self, word: &str, built_in: Option<BuiltIn>) -> bool {
        let has_no_other_use = || match built_in {
            // A word such as `inside` or `red` cannot be multiplied.
            Some(meaning) => meaning == BuiltIn::Constant,
            None => !self.is_book_notation(word),
        };
        self.ahead(1).is("(") && !self.is_name(word) && (self.vocabulary.is_function(word) || has_no_other_use())
    }

    /// What follows the `function`'s name. A name that nothing follows is left for the checker to refuse.
    fn call(&mut self, function: Span, may_omit_brackets: bool) -> Parsed<FormulaKind> {
        if self.sees_three_points() && plain_text(&self.source[function.clone()]).eq_ignore_ascii_case("angle") {
            return self.corner();
        }
        let mut powers = Vec::new();
        while may_omit_brackets
            && powers.len() < super::MAX_NESTING
            && let Some(power) = self.power_of_function()?
        {
            powers.push(power);
        }
        let arguments = if self.eat("(") {
            Arguments::Bracketed(self.bracketed(|parser| parser.items(")", Self::argument))?)
        } else if may_omit_brackets && !(self.at_end() && powers.is_empty()) {
            if self.at_end() {
                self.unknown_word.get_or_insert(function.clone());
            }
            Arguments::Bare(self.bare_value()?)
        } else {
            self.unknown_word.get_or_insert(function);
            return Ok(FormulaKind::Word);
        };
        Ok(FormulaKind::Call(Box::new(Call { function, powers, arguments })))
    }

    pub(super) fn argument(&mut self) -> Parsed<Item> {
        let mut name = None;
        // Python writes `Marble(at=P)` for our `Marble(at: P)`.
        let names_a_part =
            || self.loop_breaks.is_some() && self.ahead(1).is("=") && self.vocabulary.is_part(self.next_text());
        if self.peek().kind == TokenKind::Word && (self.ahead(1).is(":") || names_a_part()) {
            name = Some(self.advance_as(Role::Other));
            self.advance();
        }
        Ok(Item { name, value: self.choice()? })
    }
}
