//! Text to tokens. Book notation and word processors' punctuation become their plain forms here.

use super::characters::{continues_word, lowered, plain};
use super::number_text;
use super::number_text::{Forms, TIMES_SIGNS};
use crate::diagnostic::Span;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    /// A number in any form that `number_text.rs` reads. The token keeps the text as it was typed.
    Number(f64),
    /// A fraction that is one character, such as ½.
    Fraction(u8, u8),
    /// A power in raised digits, such as ³ or ⁻¹.
    Superscript(f64),
    Word,
    /// Text in quotes. The token's text and span leave the quotes out.
    Text,
    Symbol,
    /// Cannot be read, for this reason.
    Bad(&'static str),
    End,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub span: Span,
}

/// Each spelling and what it means, with longer spellings first. A text is made [`plain`] before it is compared.
#[rustfmt::skip]
const SYMBOLS: &[(&str, &str)] = &[
    ("<=", "<="), (">=", ">="), ("==", "=="), ("!=", "!="), ("≤", "<="), ("≥", ">="), ("≠", "!="),
    ("+", "+"), ("-", "-"), ("ー", "-"), ("*", "*"), ("/", "/"), ("÷", "/"), ("⁄", "/"), ("^", "^"), ("%", "%"),
    ("·", "·"), ("⋅", "·"), ("∙", "·"), ("•", "·"), ("・", "·"), ("×", "×"), ("✕", "×"), ("⨯", "×"),
    ("(", "("), (")", ")"), ("[", "["), ("]", "]"), ("<", "<"), (">", ">"), ("⟨", "⟨"), ("⟩", "⟩"),
    ("\u{2329}", "⟨"), ("\u{232a}", "⟩"), ("\u{3008}", "⟨"), ("\u{3009}", "⟩"),
    ("|", "|"), ("‖", "|"), (",", ","), (":", ":"), (".", "."), ("=", "="), ("√", "√"), (";", ";"), ("∠", "∠"),
    ("°", "°"), ("º", "°"), ("˚", "°"), ("ᵒ", "°"), ("∘", "°"), ("′", "′"), ("'", "′"), ("’", "′"),
];

#[rustfmt::skip]
const FRACTIONS: [(char, u8, u8); 15] = [
    ('½', 1, 2), ('⅓', 1, 3), ('⅔', 2, 3), ('¼', 1, 4), ('¾', 3, 4), ('⅕', 1, 5), ('⅖', 2, 5), ('⅗', 3, 5),
    ('⅘', 4, 5), ('⅙', 1, 6), ('⅚', 5, 6), ('⅛', 1, 8), ('⅜', 3, 8), ('⅝', 5, 8), ('⅞', 7, 8),
];

/// The tokens of `source[span]`, ending with [`TokenKind::End`]. `#` starts a comment.
pub fn lex(source: &str, span: Span) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let (mut at, mut last) = (span.start, span.start);
    let mut open_brackets = 0_usize;
    while let Some(first) = source[at..span.end].chars().next() {
        let rest = &source[at..span.end];
        let line = || &rest[..rest.find('\n').unwrap_or(rest.len())];
        if first.is_whitespace() || matches!(first, '#' | '\u{200b}' | '\u{feff}') {
            at += if first == '#' { line().len() } else { first.len_utf8() };
            continue;
        }
        let token = |kind, text, length| Token { kind, text, span: at..at + length };
        let next = if let Some((number, length)) = number_text::read(rest, number_forms(&tokens, open_brackets)) {
            token(number_kind(&number), &rest[..length], length)
        } else if let Some((meant, length)) = symbol(rest) {
            match meant {
                "(" | "[" | "⟨" | "<" => open_brackets += 1,
                ")" | "]" | "⟩" => open_brackets = open_brackets.saturating_sub(1),
                _ => {}
            }
            token(TokenKind::Symbol, meant, length)
        } else if !first.is_ascii()
            && let Some(&(_, above, below)) = FRACTIONS.iter().find(|fraction| fraction.0 == first)
        {
            token(TokenKind::Fraction(above, below), &rest[..first.len_utf8()], first.len_utf8())
        } else if !first.is_ascii() && lowered(first).is_some() {
            let (kind, length) = superscript(rest);
            token(kind, &rest[..length], length)
        } else if first.is_alphabetic() || first == '_' {
            let length = rest.find(|c| !continues_word(c)).unwrap_or(rest.len());
            token(TokenKind::Word, &rest[..length], length)
        } else if matches!(first, '"' | '“' | '”' | '„' | '«') {
            let open = first.len_utf8();
            let closes = |c| c == '"' || c == '\n' || (first != '"' && matches!(c, '”' | '“' | '»'));
            match rest[open..].char_indices().find(|&(_, c)| closes(c)) {
                Some((length, close)) if close != '\n' => {
                    let span = at + open..at + open + length;
                    at = span.end + close.len_utf8();
                    last = at;
                    tokens.push(Token { kind: TokenKind::Text, text: &source[span.clone()], span });
                    continue;
                }
                _ => token(TokenKind::Bad("this text has no closing quote"), line(), line().len()),
            }
        } else {
            let length = first.len_utf8();
            token(TokenKind::Bad("this character has no meaning here"), &rest[..length], length)
        };
        at = next.span.end;
        last = next.span.end;
        tokens.push(next);
    }
    tokens.push(Token { kind: TokenKind::End, text: "", span: last..last });
    if tokens.iter().any(|token| token.is(";")) { join_decimal_commas(source, tokens) } else { tokens }
}

impl Token<'_> {
    pub fn is(&self, symbol: &str) -> bool {
        self.kind == TokenKind::Symbol && self.text == symbol
    }

    /// A number's digits as they were typed, in ASCII: `2.630 × 10⁻³` gives `2.630e-3`, and `1,200.` gives `1200.`.
    pub fn plain_number(&self) -> Option<String> {
        let whole = |text: &str| number_text::read(text, Forms::ALL).filter(|&(_, length)| length == text.len());
        let TokenKind::Number(_) = self.kind else { return None };
        whole(self.text).or_else(|| whole(&with_decimal_point(self.text))).map(|(number, _)| number)
    }
}

/// The forms that a number may take after these tokens.
fn number_forms(before: &[Token<'_>], open_brackets: usize) -> Forms {
    // In `x^2 × 10^3` and `√2 × 10^3`, the 2 belongs to the sign before it.
    let is_taken = match before {
        [.., caret, sign] if sign.is("-") || sign.is("+") => caret.is("^"),
        [.., last] => last.is("^") || last.is("√"),
        [] => false,
    };
    Forms { thousands: open_brackets == 0, times_signs: if is_taken { &[] } else { TIMES_SIGNS } }
}

fn number_kind(number: &str) -> TokenKind {
    let value = number.parse().ok().filter(|x: &f64| x.is_finite());
    value.map_or(TokenKind::Bad("this number is too large"), TokenKind::Number)
}

fn with_decimal_point(number: &str) -> String {
    number.replacen(|c| plain(c) == ',', ".", 1)
}

/// What the symbol that a text starts with means, and how many bytes it takes.
fn symbol(text: &str) -> Option<(&'static str, usize)> {
    let first = plain(text.chars().next().filter(|first| !first.is_ascii_alphabetic())?);
    // Comparing one byte rules out most spellings quickly, and a lesson has thousands of symbols.
    let first_byte = first.encode_utf8(&mut [0; 4]).as_bytes()[0];
    SYMBOLS.iter().filter(|(written, _)| written.as_bytes()[0] == first_byte).find_map(|&(written, meant)| {
        let mut typed = text.chars();
        written.chars().all(|c| typed.next().map(plain) == Some(c)).then(|| (meant, text.len() - typed.as_str().len()))
    })
}

/// The power that a text starts with, and how many bytes it takes. `²²` squares twice.
fn superscript(text: &str) -> (TokenKind, usize) {
    if text.starts_with("²²") {
        return (TokenKind::Superscript(2.0), '²'.len_utf8());
    }
    let length = text.find(|c| lowered(c).is_none()).unwrap_or(text.len());
    let power = text[..length].chars().filter_map(lowered).collect::<String>().parse::<i32>();
    (power.map_or(TokenKind::Bad("this is not a power"), |power| TokenKind::Superscript(power.into())), length)
}

/// In brackets whose items are parted by `;`, a comma between digits is a decimal mark, as in `(1,5; 2)`.
fn join_decimal_commas<'a>(source: &'a str, tokens: Vec<Token<'a>>) -> Vec<Token<'a>> {
    // For each token, this is the index of the innermost bracket that it is in.
    let mut brackets: Vec<Option<usize>> = Vec::new();
    let mut open: Vec<usize> = Vec::new();
    let mut has_semicolon = vec![false; tokens.len()];
    for (index, token) in tokens.iter().enumerate() {
        match (token.kind, token.text, open.last()) {
            (TokenKind::Symbol, "(" | "[" | "⟨", _) => open.push(index),
            (TokenKind::Symbol, ")" | "]" | "⟩", _) => _ = open.pop(),
            (TokenKind::Symbol, ";", Some(&bracket)) => has_semicolon[bracket] = true,
            _ => {}
        }
        brackets.push(open.last().copied());
    }
    let mut joined: Vec<Token<'a>> = Vec::new();
    for (token, bracket) in tokens.into_iter().zip(brackets) {
        if let [.., whole, comma] = joined.as_slice()
            && bracket.is_some_and(|bracket| has_semicolon[bracket])
            && comma.is(",")
            && [whole.kind, token.kind].iter().all(|kind| matches!(kind, TokenKind::Number(_)))
            && let span = (whole.span.start..token.span.end)
            && let text = with_decimal_point(&source[span.clone()])
            && let Some((number, length)) = number_text::read(&text, Forms::ALL)
            && length == text.len()
        {
            joined.truncate(joined.len() - 2);
            joined.push(Token { kind: number_kind(&number), text: &source[span.clone()], span });
        } else {
            joined.push(token);
        }
    }
    joined
}
