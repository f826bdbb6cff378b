//! Parses a statement by its row of the table in `keywords.rs`. Parsing goes on at the next keyword after an error.
//!
//! The clauses are taken in any order here. The checker refuses an order that has no meaning.

use super::{Followers, Parsed, Parser};
use crate::diagnostic::Span;
use crate::syntax::keywords::{DEFINITION, FUNCTION, Keyword, NOT_FUNCTIONS, Piece, StatementForm};
use crate::syntax::lexer::lex;
use crate::syntax::tree::{Clause, Part};
use crate::syntax::{BlockKind, PartKind, Role, Statement, StatementKind, SyntaxError, Token, TokenKind, Vocabulary};

/// A statement has no more prefixes than `move name:` and `each item in list:`.
const MAX_PREFIXES: usize = 2;

/// Parses all of `source[span]` as one formula.
pub fn parse_formula(source: &str, span: Span, vocabulary: &dyn Vocabulary) -> Statement {
    Parser::new(source, lex(source, span).tokens, vocabulary).without_clauses(&[Piece::Formula])
}

/// Parses a whole text as `name = formula`, as a point such as `A(1, 2)`, or as a formula alone.
pub fn parse_definition_or_formula(source: &str, vocabulary: &dyn Vocabulary) -> Statement {
    let parser = Parser::new(source, lex(source, 0..source.len()).tokens, vocabulary);
    let pieces: &[Piece] = if parser.sees_definition() {
        DEFINITION.head.takes
    } else if parser.sees_new_point() {
        &[Piece::NewName, Piece::Formula]
    } else {
        &[Piece::Formula]
    };
    parser.without_clauses(pieces)
}

/// Whether some tokens start with `name =`.
pub(super) fn starts_a_definition(first: &Token, second: &Token) -> bool {
    first.kind == TokenKind::Word && second.is("=")
}

impl Parser<'_> {
    pub(super) fn statement(mut self, kind: BlockKind) -> Statement {
        let mut clauses = Vec::new();
        let mut form = if self.sees_definition() {
            Some(&DEFINITION)
        } else if self.sees_function() {
            Some(&FUNCTION)
        } else {
            self.next_form(kind)
        };
        while let Some(prefix) = form.filter(|form| form.kind == StatementKind::Prefix && clauses.len() < MAX_PREFIXES)
        {
            clauses.push(self.clause(&prefix.head, None));
            form = self.next_form(kind);
        }
        let Some(form) = form else {
            clauses.push(self.unexpected(None));
            return self.finish(None, clauses);
        };
        clauses.push(self.clause(&form.head, Some((form, 0))));
        while !self.at_end() {
            clauses.push(match form.keywords().enumerate().find(|(_, keyword)| self.sees_keyword(keyword)) {
                Some((index, keyword)) => self.clause(keyword, Some((form, index + 1))),
                None => self.unexpected(Some(form)),
            });
        }
        let keyword = Some(form.head.word).filter(|word| !word.is_empty());
        self.finish(keyword, clauses)
    }

    fn without_clauses(mut self, pieces: &'static [Piece]) -> Statement {
        let (start, mut parts) = (self.position(), Vec::new());
        self.pieces(pieces, None, &mut parts);
        let mut clauses = vec![Clause { keyword: None, span: self.since(start), parts }];
        clauses.extend((!self.at_end()).then(|| self.unexpected(None)));
        self.finish(None, clauses)
    }

    pub(super) fn finish(mut self, keyword: Option<&'static str>, clauses: Vec<Clause>) -> Statement {
        let span = self.since(self.taken.first().map_or(self.position(), |first| first.span.start));
        self.taken.append(&mut self.waiting);
        Statement { span, keyword, clauses, tokens: self.taken }
    }

    fn sees_definition(&self) -> bool {
        starts_a_definition(self.peek(), self.ahead(1))
    }

    /// Whether a capital letter that has no meaning yet comes next, and then coordinates, as in `A(1, 2)`.
    fn sees_new_point(&self) -> bool {
        let word = self.next_text();
        let is_a_capital = word.starts_with(char::is_uppercase) && word.chars().skip(1).all(|c| !c.is_alphabetic());
        let has_coordinates = || self.waiting.iter().any(|token| token.is(",") || token.is(";"));
        is_a_capital && !self.has_a_meaning(word) && self.ahead(1).is("(") && has_coordinates()
    }

    /// Whether `name(a, b) =` comes next.
    fn sees_function(&self) -> bool {
        self.function_heading_ahead(|token| token.kind == TokenKind::Word).is_some()
            && !NOT_FUNCTIONS.iter().any(|word| self.sees(word))
    }

    /// How many tokens `name(a, b) =` takes, if that comes next.
    pub(super) fn function_heading_ahead(&self, is_parameter: impl Fn(&Token) -> bool) -> Option<usize> {
        let close = (2..).find(|&count| !(self.ahead(count).is(",") || is_parameter(self.ahead(count))))?;
        let is_opened = self.peek().kind == TokenKind::Word && self.ahead(1).is("(");
        (is_opened && self.ahead(close).is(")") && self.ahead(close + 1).is("=")).then_some(close + 2)
    }

    fn next_form(&self, kind: BlockKind) -> Option<&'static StatementForm> {
        let word = self.next_text();
        kind.forms().find(|form| form.head.word.eq_ignore_ascii_case(word))
    }

    pub(super) fn sees_keyword(&self, keyword: &Keyword) -> bool {
        self.sees(keyword.word) || keyword.other_spelling.is_some_and(|spelling| self.sees(spelling))
    }

    /// Takes the `keyword` and what follows it. `place` is its statement, and how many ordered clauses are then passed.
    fn clause(&mut self, keyword: &Keyword, place: Option<(&'static StatementForm, usize)>) -> Clause {
        let (start, mut parts) = (self.position(), Vec::with_capacity(keyword.takes.len() + 1));
        let word = Some(keyword.word).filter(|word| !word.is_empty());
        parts.extend(word.map(|word| Part { kind: PartKind::Keyword(word), span: self.advance_as(Role::Keyword) }));
        let followers = place.map(|(form, passed)| Followers::Clauses { form, passed });
        if !self.pieces(keyword.takes, followers, &mut parts) && !self.at_end() {
            // Whatever stands in a missing piece's place is not a clause, even if it is a keyword.
            parts.push(Part { kind: PartKind::Unexpected, span: self.advance() });
        }
        Clause { keyword: word, span: self.since(start), parts }
    }

    /// Takes tokens up to the next keyword of a statement of this `form`.
    fn unexpected(&mut self, form: Option<&StatementForm>) -> Clause {
        let start = self.advance().start;
        while !self.at_end() && !form.is_some_and(|form| form.keywords().any(|keyword| self.sees_keyword(keyword))) {
            self.advance();
        }
        let span = self.since(start);
        let parts =
            if span.is_empty() { Vec::new() } else { vec![Part { kind: PartKind::Unexpected, span: span.clone() }] };
        Clause { keyword: None, span, parts }
    }

    /// Adds a part for each of the `pieces`, and returns whether they were all there.
    fn pieces(&mut self, pieces: &'static [Piece], followers: Option<Followers>, parts: &mut Vec<Part>) -> bool {
        for (index, piece) in pieces.iter().enumerate() {
            if let Piece::Instead(word) = piece
                && !(self.is_defined(self.next_text()) && matches!(pieces[index + 1], Piece::Formula))
                && self.keyword(word, parts)
            {
                return true;
            }
            let own_followers = match pieces.get(index + 1) {
                Some(Piece::Word(word)) => Some(Followers::Word(word)),
                Some(_) => None,
                None => followers,
            };
            if !self.piece(piece, own_followers, parts) {
                return false;
            }
        }
        true
    }

    fn piece(&mut self, piece: &'static Piece, followers: Option<Followers>, parts: &mut Vec<Part>) -> bool {
        let kind = self.peek().kind;
        match piece {
            Piece::Word(word) => self.keyword(word, parts),
            Piece::AnyOf(words) => words.iter().any(|word| self.keyword(word, parts)),
            Piece::Optional(words, then) => !self.keyword(words, parts) || self.pieces(then, None, parts),
            Piece::Instead(_) => true,
            Piece::Formula => self.formula(Self::choice, followers, parts),
            Piece::Sum => self.formula(|parser| parser.nested(Self::sum), followers, parts),
            Piece::Fixed => {
                self.is_fixed = true;
                let is_read = self.formula(Self::choice, followers, parts);
                self.is_fixed = false;
                is_read
            }
            Piece::CurveHeight => {
                self.locals.push("x");
                let is_read = self.formula(Self::choice, followers, parts);
                self.locals.pop();
                is_read
            }
            Piece::Each => {
                let start = self.position();
                let each = self.recovering(Self::each, None);
                parts.push(Part { kind: PartKind::Each(each), span: self.since(start) });
                true
            }
            Piece::Text => kind == TokenKind::Text && self.token(Role::Other, parts),
            Piece::MaybeText => kind != TokenKind::Text || self.token(Role::Other, parts),
            Piece::Parameters => {
                self.keyword("(", parts);
                while self.peek().kind == TokenKind::Word {
                    self.locals.push(self.next_text());
                    self.token(Role::Name, parts);
                    if !self.keyword(",", parts) {
                        break;
                    }
                }
                self.keyword(")", parts)
            }
            Piece::NewName => kind == TokenKind::Word && self.token(Role::Declared, parts),
            Piece::Name => kind == TokenKind::Word && self.token(Role::Name, parts),
            Piece::MaybeNameAndColon => {
                let is_there = kind == TokenKind::Word && self.ahead(1).is(":");
                !is_there || (self.token(Role::Name, parts) && self.keyword(":", parts))
            }
            Piece::Token => self.token(Role::Other, parts),
            Piece::Unit => {
                let start = self.position();
                let is_there = self.eat_certain_unit();
                parts.extend(is_there.then(|| Part { kind: PartKind::Token, span: self.since(start) }));
                is_there
            }
            Piece::Rest => {
                while self.token(Role::Other, parts) {}
                true
            }
            Piece::List(item) => loop {
                let is_read = self.pieces(item, followers, parts);
                if !is_read || !(self.keyword(",", parts) || self.keyword("and", parts)) {
                    break is_read;
                }
            },
        }
    }

    /// Adds a part for these `words`, if they come next, and returns whether they do.
    fn keyword(&mut self, words: &'static str, parts: &mut Vec<Part>) -> bool {
        let start = self.position();
        let are_next = words.split(' ').enumerate().all(|(index, word)| self.sees_ahead(index, word));
        if are_next {
            words.split(' ').for_each(|word| _ = self.eat(word));
            parts.push(Part { kind: PartKind::Keyword(words), span: self.since(start) });
        }
        are_next
    }

    /// Adds a part for the next token, and returns whether there was one.
    fn token(&mut self, role: Role, parts: &mut Vec<Part>) -> bool {
        let has_token = !self.at_end();
        parts.extend(has_token.then(|| Part { kind: PartKind::Token, span: self.advance_as(role) }));
        has_token
    }

    /// Adds a part for a formula, or for its error.
    fn formula(&mut self, rule: fn(&mut Self) -> Parsed, followers: Option<Followers>, parts: &mut Vec<Part>) -> bool {
        let start = self.position();
        let formula = self.recovering(rule, followers);
        parts.push(Part { kind: PartKind::Formula(formula), span: self.since(start) });
        true
    }

    pub(super) fn recovering<T>(
        &mut self,
        rule: fn(&mut Self) -> Parsed<T>,
        followers: Option<Followers>,
    ) -> Result<T, Box<SyntaxError>> {
        let locals = self.locals.len();
        (self.followers, self.unknown_word) = (followers, None);
        rule(self).map_err(|diagnostic| {
            self.locals.truncate(locals);
            Box::new(SyntaxError { diagnostic: *diagnostic, unknown_word: self.unknown_word.take() })
        })
    }
}
