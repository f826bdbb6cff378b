//! The errors of finding one token where something else should be.

use super::{Token, TokenKind};
use crate::diagnostic::{Diagnostic, Span, excerpt, quoted};
use crate::locale::{Message, Wording};

/// A token, with the tokens on each side of it.
#[derive(Clone, Copy)]
pub struct Found<'a> {
    pub source: &'a str,
    pub before: Option<&'a Token>,
    pub token: &'a Token,
    pub after: Option<&'a Token>,
}

impl<'a> Found<'a> {
    /// The first of a statement's `tokens` that starts at `position` or later, or else its end.
    pub fn at(source: &'a str, tokens: &'a [Token], position: usize) -> Self {
        let index = tokens.partition_point(|token| token.span.start < position).min(tokens.len() - 1);
        let before = index.checked_sub(1).map(|before| &tokens[before]);
        Self { source, before, token: &tokens[index], after: tokens.get(index + 1) }
    }

    pub fn text(self) -> &'a str {
        self.token.text(self.source)
    }

    /// The error of finding this token in place of what is `wanted`.
    pub fn expected(self, wanted: impl Into<Wording>) -> Diagnostic {
        if let Some(diagnostic) = self.comma_in_a_number() {
            return diagnostic;
        }
        let (wanted, found) = (wanted.into(), quoted(self.text()));
        let (message, hint) = match self.token.kind {
            TokenKind::Bad(why) => (why.into(), Message::FixOrRemove.with([("text", found)])),
            TokenKind::End => (
                Message::ExpectedButLineEnds.with([("wanted", wanted.clone())]),
                Message::AddWhatIsWanted.with([("wanted", wanted)]),
            ),
            _ => (
                Message::ExpectedButFound.with([("wanted", wanted), ("found", found)]),
                Message::MissingOrLeftOver.into(),
            ),
        };
        Diagnostic::new(self.token.span.clone(), message).hint(hint)
    }

    /// The error of finding this token after a statement that is complete. `has_a_meaning` says if it is a known word.
    pub fn left_over(self, has_a_meaning: bool) -> Diagnostic {
        if let Some(diagnostic) = self.comma_in_a_large_number().or_else(|| self.comma_in_a_number()) {
            return diagnostic;
        }
        match (self.token.kind, self.text()) {
            (TokenKind::Word, "dot" | "cross" | "x") => {
                self.expected(Message::AnOperator).hint(Message::HowVectorsMultiply)
            }
            (TokenKind::Word, _) if has_a_meaning => self.expected(Message::AnOperator).hint(Message::HowNamesMultiply),
            (TokenKind::Symbol(","), _) => self.expected(Message::TheEnd).hint(Message::CommaOutsideBrackets),
            (TokenKind::Symbol(";"), _) => self.expected(Message::TheEnd).hint(Message::SemicolonOutsideBrackets),
            _ => self.expected(Message::TheEnd),
        }
    }

    /// The error of this token, if it is a comma with digits hard against both sides.
    pub fn comma_in_a_number(self) -> Option<Diagnostic> {
        let (span, numbers) = self.numbers_round_a_comma()?;
        if numbers.iter().any(|number| number.contains(['.', 'e'])) {
            return None;
        }
        let sides = [self.before?, self.after?].map(|token| token.text(self.source));
        let written = |mark: &str| quoted(&sides.map(excerpt).join(mark));
        let (message, hint, marks): (_, _, &[&str]) = if may_be_thousands(sides[0], sides[1]) {
            let readings = [("first", written(".")), ("second", written("")), ("third", written(", "))];
            (Message::CommaHasThreeReadings, Message::WriteOneOfThree.with(readings), &[".", "", ", "])
        } else {
            let readings = [("decimal", written(".")), ("pair", written(", "))];
            (Message::LooksLikeDecimalComma, Message::WriteDecimalOrPair.with(readings), &[".", ", "])
        };
        let diagnostic = Diagnostic::new(span.clone(), message.with([("text", written(","))])).hint(hint);
        Some(diagnostic.offer(self.source, span, marks.iter().map(|mark| sides.join(mark))))
    }

    /// The error of this token, if it is the comma of a number such as `2,634.2` or `2.634,2`.
    pub fn comma_in_a_large_number(self) -> Option<Diagnostic> {
        let (span, [before, after]) = self.numbers_round_a_comma()?;
        let number = match (before.split_once('.'), after.split_once('.')) {
            (None, Some((group, _))) if may_be_thousands(&before, group) => format!("{before}{after}"),
            (Some((first, group)), None) if may_be_thousands(first, group) => format!("{first}{group}.{after}"),
            _ => return None,
        };
        let message = Message::ReadAsTwoNumbersHere.with([("text", quoted(&self.source[span.clone()]))]);
        let hint = Message::ForOneNumberWrite.with([("text", quoted(&number))]);
        Some(Diagnostic::new(span.clone(), message).hint(hint).offer(self.source, span, [number]))
    }

    /// If this token is a comma that touches a number on each side, the span of all three and the numbers' digits.
    fn numbers_round_a_comma(self) -> Option<(Span, [String; 2])> {
        let (before, after) = (self.before?, self.after?);
        if !self.token.is(",") || before.span.end < self.token.span.start || self.token.span.end < after.span.start {
            return None;
        }
        Some((before.span.start..after.span.end, [before.plain_number(self.source)?, after.plain_number(self.source)?]))
    }
}

/// Whether two runs of digits could be one number with its thousands set apart, as in `1,000` or `12 500`.
pub fn may_be_thousands(before: &str, after: &str) -> bool {
    let are_digits = before.bytes().chain(after.bytes()).all(|byte| byte.is_ascii_digit());
    are_digits && (1..=3).contains(&before.len()) && !before.starts_with('0') && after.len() == 3
}
