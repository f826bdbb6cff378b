//! Goes through the parts of a statement in order, for the code that checks it.

use super::tree::Part;
use super::{Each, Formula, Found, PartKind, Role, Statement, SyntaxError, Token, TokenKind, is_reserved};
use crate::diagnostic::{Cause, Diagnostic, Span, quoted};
use crate::locale::{Message, Wording};

/// The most characters that a name may have.
const MAX_NAME: usize = 64;

pub struct Cursor<'a> {
    pub source: &'a str,
    pub statement: &'a Statement,
    parts: Vec<&'a Part>,
    /// The index of the next part.
    next: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(source: &'a str, statement: &'a Statement) -> Self {
        Self { source, statement, parts: statement.parts().collect(), next: 0 }
    }

    fn next_part(&self) -> Option<&'a Part> {
        self.parts.get(self.next).copied()
    }

    pub fn at_end(&self) -> bool {
        self.next_part().is_none()
    }

    /// Where the next part starts, to give to [`Self::since`] later.
    pub fn position(&self) -> usize {
        self.next_part().map_or(self.statement.span.end, |part| part.span.start)
    }

    /// The span from `start` to the end of the last part that has been taken.
    pub fn since(&self, start: usize) -> Span {
        start..self.parts[..self.next].last().map_or(start, |part| part.span.end.max(start))
    }

    /// The first token of the next part.
    pub fn found(&self) -> Found<'a> {
        Found::at(self.source, &self.statement.tokens, self.position())
    }

    /// The text of the next part.
    pub fn next_text(&self) -> &'a str {
        self.next_part().map_or("", |part| &self.source[part.span.clone()])
    }

    /// The span of the next part's first token. That of quoted text leaves the quotes out.
    pub fn next_span(&self) -> Span {
        let token = self.found().token;
        if token.kind == TokenKind::Text { token.inside_quotes(self.source) } else { token.span.clone() }
    }

    /// Takes the next part, whatever it is, and returns its span.
    pub fn advance(&mut self) -> Span {
        let start = self.position();
        self.next = (self.next + 1).min(self.parts.len());
        self.since(start)
    }

    /// The keyword or the sign that comes next, if one does.
    pub fn next_keyword(&self) -> Option<&'static str> {
        if let PartKind::Keyword(keyword) = self.next_part()?.kind { Some(keyword) } else { None }
    }

    pub fn sees(&self, keyword: &str) -> bool {
        self.next_keyword() == Some(keyword)
    }

    /// Takes this keyword or sign if it comes next, and returns whether it did.
    pub fn eat(&mut self, keyword: &str) -> bool {
        let is_next = self.sees(keyword);
        self.next += usize::from(is_next);
        is_next
    }

    pub fn expect(&mut self, keyword: &str) -> Result<(), Diagnostic> {
        if self.eat(keyword) { Ok(()) } else { Err(missing_word(self.found(), keyword)) }
    }

    /// The error of finding the next part in place of what is `wanted`.
    pub fn expected(&self, wanted: impl Into<Wording>) -> Diagnostic {
        self.found().expected(wanted)
    }

    /// Takes a word that can be a name.
    pub fn name(&mut self) -> Result<&'a str, Diagnostic> {
        let name = name_in(self.found())?;
        self.advance();
        Ok(name)
    }

    /// Takes text in quotes, if that comes next, and returns the span of what is between them.
    pub fn quoted(&mut self) -> Option<Span> {
        let token = self.found().token;
        let is_text = token.kind == TokenKind::Text && matches!(self.next_part()?.kind, PartKind::Token);
        self.next += usize::from(is_text);
        is_text.then(|| token.inside_quotes(self.source))
    }

    /// The formula that comes next, if one does.
    pub fn next_formula(&self) -> Option<Result<&'a Formula, &'a SyntaxError>> {
        let PartKind::Formula(parsed) = &self.next_part()?.kind else { return None };
        Some(parsed.as_ref().map_err(|error| &**error))
    }

    /// The heading of an `each` that comes next, if one does.
    pub fn next_each(&self) -> Option<Result<&'a Each, &'a SyntaxError>> {
        let PartKind::Each(parsed) = &self.next_part()?.kind else { return None };
        Some(parsed.as_deref().map_err(|error| &**error))
    }

    /// Whether the next part is the name that the statement declares.
    pub fn sees_declared_name(&self) -> bool {
        matches!(self.found().token, Token { role: Role::Declared, .. })
    }
}

/// The error of finding a token in place of a keyword or a sign.
pub(super) fn missing_word(found: Found<'_>, keyword: &str) -> Diagnostic {
    let diagnostic = found.expected(quoted(keyword));
    let is_misspelt = found.comma_in_a_number().is_some() || matches!(found.token.kind, TokenKind::Bad(_));
    if is_misspelt { diagnostic } else { diagnostic.because(Cause::MissingWord) }
}

/// The token's text, if it can be a name.
pub(super) fn name_in(found: Found<'_>) -> Result<&str, Diagnostic> {
    let (text, span) = (found.text(), found.token.span.clone());
    if found.token.kind != TokenKind::Word {
        Err(found.expected(Message::AName).hint(Message::HowANameStarts))
    } else if is_reserved(text) {
        let message = Message::ReservedWord.with([("word", quoted(text))]);
        Err(Diagnostic::new(span, message).hint(Message::ChooseAnotherName))
    } else if text.chars().count() > MAX_NAME {
        Err(Diagnostic::new(span, Message::NameTooLong).hint(Message::ShortenIt))
    } else {
        Ok(text)
    }
}
