//! Tokens to a tree. This file reads the tokens one at a time, and the files beside it have the grammar.

mod atoms;
mod blocks;
mod body;
mod book_notation;
mod code_notation;
mod directions;
mod loop_lines;
mod operators;
mod statements;
mod units;

pub use blocks::{parse_block, parse_lines_block};
pub use body::{parse_body, parse_loop};
pub use statements::{parse_definition_or_formula, parse_formula};
pub use units::parse_unit;

use super::cursor::{missing_word, name_in};
use super::keywords::StatementForm;
use super::lexer::Dialect;
use super::{
    BuiltIn, Formula, FormulaKind, Found, Role, Token, TokenKind, Vocabulary, in_plain_letters, without_accent,
};
use crate::diagnostic::{Cause, Diagnostic, Span};
use crate::locale::Message;

/// How deep brackets may nest. This bounds every recursion over a formula.
const MAX_NESTING: usize = 64;

type Parsed<T = Formula> = Result<T, Box<Diagnostic>>;

/// The keywords that may follow the formula that is being parsed.
#[derive(Clone, Copy)]
enum Followers {
    /// The one word that must come next.
    Word(&'static str),
    /// The clauses of a statement, after so many of them.
    Clauses { form: &'static StatementForm, passed: usize },
}

struct Parser<'a> {
    source: &'a str,
    vocabulary: &'a dyn Vocabulary,
    dialect: Dialect,
    /// In a loop, the places where one author's lines end and another's start. No line goes on past one of them.
    loop_breaks: Option<&'a [usize]>,
    /// The tokens that have been taken.
    taken: Vec<Token>,
    /// The tokens that are left, from last to first. The first of these is the end, which is never taken.
    waiting: Vec<Token>,
    /// The names that `each` and `curve` have brought in.
    locals: Vec<&'a str>,
    /// This is `None` inside brackets, and where no clause can follow.
    followers: Option<Followers>,
    /// Whether the formula is worked out when the lesson is read, and so can use no name.
    is_fixed: bool,
    nesting: usize,
    is_in_bars: bool,
    /// The first word of the formula that stands for a value and has none.
    unknown_word: Option<Span>,
}

impl<'a> Parser<'a> {
    fn new(source: &'a str, mut tokens: Vec<Token>, vocabulary: &'a dyn Vocabulary) -> Self {
        tokens.reverse();
        Self {
            source,
            vocabulary,
            dialect: Dialect::Book,
            loop_breaks: None,
            taken: Vec::with_capacity(tokens.len()),
            waiting: tokens,
            locals: Vec::new(),
            followers: None,
            is_fixed: false,
            nesting: 0,
            is_in_bars: false,
            unknown_word: None,
        }
    }

    fn peek(&self) -> &Token {
        self.ahead(0)
    }

    fn ahead(&self, count: usize) -> &Token {
        &self.waiting[self.waiting.len().saturating_sub(count + 1)]
    }

    fn next_text(&self) -> &'a str {
        self.peek().text(self.source)
    }

    fn at_end(&self) -> bool {
        self.waiting.len() == 1
    }

    /// Takes the next token, and returns its span.
    fn advance(&mut self) -> Span {
        let span = self.peek().span.clone();
        if !self.at_end() {
            self.taken.extend(self.waiting.pop());
        }
        span
    }

    fn advance_as(&mut self, role: Role) -> Span {
        if let [_, .., next] = self.waiting.as_mut_slice() {
            next.role = role;
        }
        self.advance()
    }

    /// Whether the token so far ahead is this sign, or this word in any case.
    fn sees_ahead(&self, count: usize, text: &str) -> bool {
        let token = self.ahead(count);
        token.is(text) || (token.kind == TokenKind::Word && token.text(self.source).eq_ignore_ascii_case(text))
    }

    fn sees(&self, text: &str) -> bool {
        self.sees_ahead(0, text)
    }

    /// Takes this sign or keyword if it comes next, and returns whether it did.
    fn eat(&mut self, text: &str) -> bool {
        let is_next = self.sees(text);
        if is_next {
            self.advance_as(if self.peek().kind == TokenKind::Word { Role::Keyword } else { Role::Other });
        }
        is_next
    }

    fn expect(&mut self, text: &str) -> Parsed<()> {
        if self.eat(text) { Ok(()) } else { Err(missing_word(self.found(), text).into()) }
    }

    /// Takes a name that is local to the statement.
    fn local_name(&mut self) -> Parsed<Span> {
        name_in(self.found())?;
        Ok(self.advance())
    }

    fn found(&self) -> Found<'_> {
        let after = (!self.at_end()).then(|| self.ahead(1));
        Found { source: self.source, before: self.taken.last(), token: self.peek(), after }
    }

    fn position(&self) -> usize {
        self.peek().span.start
    }

    /// The span from `start` to the end of the last token that has been taken.
    fn since(&self, start: usize) -> Span {
        start..self.taken.last().map_or(start, |last| last.span.end.max(start))
    }

    fn formula_since(&self, start: usize, kind: FormulaKind) -> Formula {
        Formula { kind, span: self.since(start) }
    }

    /// Whether there is a space between the last token that has been taken and the next.
    fn sees_space(&self) -> bool {
        self.taken.last().is_some_and(|last| last.span.end < self.position())
    }

    /// Whether the last token that has been taken is a number or a fraction.
    fn follows_a_number(&self) -> bool {
        self.taken.last().is_some_and(Token::is_numeric)
    }

    /// Runs a rule one level deeper.
    fn nested<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.nesting == MAX_NESTING {
            let diagnostic = Diagnostic::new(self.peek().span.clone(), Message::NestedTooDeep);
            return Err(diagnostic.because(Cause::OverLimit).hint(Message::NameAPart).into());
        }
        self.nesting += 1;
        let parsed = rule(self);
        self.nesting -= 1;
        parsed
    }

    /// Runs a rule inside brackets, where no keyword and no bar ends a formula.
    fn bracketed<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let outer = (self.followers.take(), std::mem::take(&mut self.is_in_bars));
        let parsed = self.nested(rule);
        (self.followers, self.is_in_bars) = outer;
        parsed
    }

    fn is_defined(&self, word: &str) -> bool {
        self.locals.contains(&word) || self.vocabulary.is_defined(word)
    }

    /// Whether a word is a name, as it is written or in plain letters. In a rule, `n̂` is the name `n`.
    fn is_name(&self, word: &str) -> bool {
        let is_accented = || without_accent(word).is_some_and(|(name, _)| self.is_defined(name));
        self.is_defined(word)
            || in_plain_letters(word).is_some_and(|plain| self.is_defined(&plain))
            || (self.dialect == Dialect::Code && is_accented())
    }

    /// The built-in meaning of a word that no name hides.
    fn built_in(&self, word: &str) -> Option<BuiltIn> {
        if self.is_name(word) || self.vocabulary.is_function(word) {
            return None;
        }
        self.vocabulary.built_in(word).or_else(|| self.vocabulary.built_in(&in_plain_letters(word)?))
    }

    fn has_a_meaning(&self, word: &str) -> bool {
        self.is_name(word)
            || self.vocabulary.is_function(word)
            || self.built_in(word).is_some()
            || self.is_book_notation(word)
    }

    /// Whether the next token is a word that ends the formula, and so does not multiply what is before it.
    fn sees_end_of_formula(&self) -> bool {
        let word = self.next_text();
        // An unknown word after a space is more likely a misspelt keyword than a misspelt name.
        let is_called = self.ahead(1).is("(") && self.ahead(1).span.start == self.peek().span.end;
        let is_stray = || self.sees_space() && !is_called && !self.has_a_meaning(word);
        let may_go_on = match self.followers {
            None => false,
            Some(Followers::Word(_)) => true,
            Some(Followers::Clauses { form, passed }) => form.keywords_after(passed).next().is_some(),
        };
        self.sees_ending_keyword() || (may_go_on && is_stray())
    }

    /// Whether the next token is a keyword that may follow the formula, and ends it.
    fn sees_ending_keyword(&self) -> bool {
        let word = self.next_text();
        match self.followers {
            None => self.dialect == Dialect::Code && ["return", "elif"].contains(&word),
            Some(Followers::Word(next)) => self.sees(next),
            Some(Followers::Clauses { form, passed }) => {
                let (is_also_a_name, has_text_after) =
                    (!self.is_fixed && self.is_defined(word), self.ahead(1).kind == TokenKind::Text);
                let keyword = form.keywords_after(passed).find(|keyword| self.sees_keyword(keyword));
                keyword.is_some_and(|keyword| keyword.ends_formula(is_also_a_name, has_text_after))
            }
        }
    }
}
