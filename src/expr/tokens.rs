//! Reading tokens one at a time. The scene statements are parsed with these too.

use super::lexer::{Token, TokenKind};
use super::scope::KEYWORDS;
use super::{Name, Parser};
use crate::diagnostic::{Cause, Diagnostic, Span, excerpt};

impl<'a> Parser<'a> {
    pub fn peek(&self) -> &Token<'a> {
        self.ahead(0)
    }

    pub fn ahead(&self, count: usize) -> &Token<'a> {
        &self.tokens[(self.at + count).min(self.tokens.len() - 1)]
    }

    pub fn advance(&mut self) -> Token<'a> {
        let token = self.peek().clone();
        self.at = (self.at + 1).min(self.tokens.len() - 1);
        token
    }

    /// Whether the next token is this symbol, or this word in any case.
    pub fn sees(&self, text: &str) -> bool {
        let token = self.peek();
        matches!(token.kind, TokenKind::Word | TokenKind::Symbol) && token.text.eq_ignore_ascii_case(text)
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let seen = self.sees(text);
        if seen {
            self.advance();
        }
        seen
    }

    pub fn expect(&mut self, text: &str) -> Result<(), Diagnostic> {
        if self.eat(text) {
            return Ok(());
        }
        let diagnostic = self.expected(&format!("`{text}`"));
        let is_misspelt = self.comma_in_a_number(self.at).is_some() || matches!(self.peek().kind, TokenKind::Bad(_));
        Err(if is_misspelt { diagnostic } else { diagnostic.because(Cause::MissingWord) })
    }

    pub fn at_end(&self) -> bool {
        self.peek().kind == TokenKind::End
    }

    /// Fails unless everything has been read, and has only one likely meaning.
    pub fn finish(&self) -> Result<(), Diagnostic> {
        let ambiguity = self.warnings.iter().find(|diagnostic| diagnostic.is_ambiguity() && !self.allows_ambiguity);
        if let Some(ambiguity) = ambiguity {
            return Err(ambiguity.clone());
        }
        match self.peek() {
            Token { kind: TokenKind::End, .. } => Ok(()),
            _ if let Some(diagnostic) = self.comma_in_a_large_number(self.at) => Err(diagnostic),
            Token { kind: TokenKind::Word, text: "dot" | "cross" | "x", .. } => {
                Err(self.expected("an operator").hint("vectors multiply as `dot(a, b)` or `cross(a, b)`"))
            }
            Token { kind: TokenKind::Word, text, .. } if self.is_known(text) => {
                Err(self.expected("an operator").hint("to multiply two names, put `*` between them"))
            }
            Token { kind: TokenKind::Symbol, text: ",", .. } if self.comma_in_a_number(self.at).is_none() => Err(self
                .expected("the end")
                .hint("a vector needs brackets, as in (1, 5), and a decimal needs a point, as in 1.5")),
            Token { kind: TokenKind::Symbol, text: ";", .. } => Err(self
                .expected("the end")
                .hint("a vector needs brackets, as in (3; 4), and each statement needs a line of its own")),
            _ => Err(self.expected("the end")),
        }
    }

    /// Where the next token starts, to give to [`Self::since`] later.
    pub fn position(&self) -> usize {
        self.peek().span.start
    }

    pub fn since(&self, start: usize) -> Span {
        start..self.tokens[self.at.saturating_sub(1)].span.end.max(start)
    }

    /// Where the token that has just been read ends, after its closing quote if it has one.
    pub fn end_of_last_token(&self) -> usize {
        let last = &self.tokens[self.at.saturating_sub(1)];
        let quote = self.source[last.span.end..].chars().next().filter(|_| last.kind == TokenKind::Text);
        last.span.end + quote.map_or(0, char::len_utf8)
    }

    /// A word that is being given a meaning.
    pub fn new_name(&mut self) -> Result<Name, Diagnostic> {
        match self.peek() {
            Token { kind: TokenKind::Word, text, span } if is_keyword(text) => {
                let message = format!("`{text}` is a word of the language, so it cannot be a name");
                Err(Diagnostic::new(span.clone(), message).hint("choose another name"))
            }
            Token { kind: TokenKind::Word, text, span } if text.chars().count() > 64 => {
                Err(Diagnostic::new(span.clone(), "a name may have at most 64 letters").hint("shorten it"))
            }
            Token { kind: TokenKind::Word, .. } => Ok(self.advance().text.into()),
            _ => Err(self.expected("a name").hint("a name starts with a letter, as in `speed`")),
        }
    }

    /// Whether the next two tokens are `name =`.
    pub fn sees_definition(&self) -> bool {
        let sign = self.ahead(1);
        self.peek().kind == TokenKind::Word && sign.kind == TokenKind::Symbol && sign.text == "="
    }

    /// The error of the token at `index`, if it is a comma with digits hard against both sides.
    pub(super) fn comma_in_a_number(&self, index: usize) -> Option<Diagnostic> {
        let [whole, comma, part] = self.tokens.get(index.checked_sub(1)?..index + 2)? else { return None };
        let digits = |token: &Token<'_>| token.plain_number().is_some_and(|number| !number.contains(['.', 'e']));
        let tight = comma.text == "," && whole.span.end == comma.span.start && comma.span.end == part.span.start;
        (tight && digits(whole) && digits(part)).then(|| {
            let a = excerpt(whole.text);
            let b = excerpt(part.text);
            let span = whole.span.start..part.span.end;
            let joined = |mark: &&str| [whole.text, part.text].join(mark);
            if may_be_thousands(whole.text, part.text) {
                return Diagnostic::new(
                    span.clone(),
                    format!("`{a},{b}` may be a decimal, a large number or two numbers"),
                )
                .hint(format!("write `{a}.{b}`, `{a}{b}` or `{a}, {b}`"))
                .offer(self.source, span, [".", "", ", "].iter().map(joined));
            }
            Diagnostic::new(span.clone(), format!("`{a},{b}` looks like a decimal with a comma"))
                .hint(format!(
                    "write a decimal with a point, as `{a}.{b}`, and two numbers with a space, as `{a}, {b}`"
                ))
                .offer(self.source, span, [".", ", "].iter().map(joined))
        })
    }

    /// The error of the token at `index`, if it is the comma of a number such as `2,634.2` or `2.634,2`.
    pub(super) fn comma_in_a_large_number(&self, index: usize) -> Option<Diagnostic> {
        let [before, comma, after] = self.tokens.get(index.checked_sub(1)?..index + 2)? else { return None };
        let tight = comma.is(",") && before.span.end == comma.span.start && comma.span.end == after.span.start;
        let number = tight.then(|| grouped_number(before, after))??;
        let span = before.span.start..after.span.end;
        let message = format!("`{}` is read as two numbers here", excerpt(&self.source[span.clone()]));
        let diagnostic =
            Diagnostic::new(span.clone(), message).hint(format!("for one number, write `{}`", excerpt(&number)));
        Some(diagnostic.offer(self.source, span, [number]))
    }

    /// The error of finding the next token where `wanted` should be.
    pub fn expected(&self, wanted: &str) -> Diagnostic {
        if let Some(diagnostic) = self.comma_in_a_number(self.at) {
            return diagnostic;
        }
        let Token { kind, text, span } = self.peek();
        let (message, hint) = match kind {
            TokenKind::Bad(why) => ((*why).to_owned(), format!("fix or remove `{}`", excerpt(text))),
            TokenKind::End => (format!("expected {wanted}, but the line ends"), format!("add {wanted}")),
            _ => (
                format!("expected {wanted}, but found `{}`", excerpt(text)),
                "check for something missing or left over just here".to_owned(),
            ),
        };
        Diagnostic::new(span.clone(), message).hint(hint)
    }
}

/// The one number that two tokens with a comma between them may be, as `2,634.2` and `2.634,2` may be 2634.2.
fn grouped_number(before: &Token<'_>, after: &Token<'_>) -> Option<String> {
    let (before, after) = (before.plain_number()?, after.plain_number()?);
    match (before.split_once('.'), after.split_once('.')) {
        (None, Some((group, _))) if may_be_thousands(&before, group) => Some(format!("{before}{after}")),
        (Some((first, group)), None) if may_be_thousands(first, group) => Some(format!("{first}{group}.{after}")),
        _ => None,
    }
}

pub fn is_keyword(word: &str) -> bool {
    KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(word))
}

/// Whether two runs of digits could be one number with its thousands set apart, as in `1,000` or `12 500`.
pub fn may_be_thousands(before: &str, after: &str) -> bool {
    let are_digits = before.bytes().chain(after.bytes()).all(|byte| byte.is_ascii_digit());
    are_digits && (1..=3).contains(&before.len()) && !before.starts_with('0') && after.len() == 3
}
