//! Text to tokens. Book notation and word processors' punctuation become their plain forms here.

use crate::fault::Span;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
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

/// Each spelling and what it means, with longer spellings first.
#[rustfmt::skip]
const SYMBOLS: &[(&str, &str)] = &[
    ("<=", "<="), (">=", ">="), ("==", "=="), ("!=", "!="), ("≤", "<="), ("≥", ">="), ("≠", "!="),
    ("+", "+"), ("-", "-"), ("−", "-"), ("–", "-"), ("—", "-"), ("‑", "-"), ("*", "*"), ("/", "/"),
    ("÷", "/"), ("·", "·"), ("⋅", "·"), ("∙", "·"), ("•", "·"), ("×", "×"), ("^", "^"), ("⁄", "/"),
    ("(", "("), (")", ")"), ("[", "["), ("]", "]"), ("<", "<"), (">", ">"), ("⟨", "⟨"), ("⟩", "⟩"),
    ("〈", "⟨"), ("〉", "⟩"), ("|", "|"), ("‖", "|"), (",", ","), (":", ":"), (".", "."), ("=", "="),
    ("°", "°"), ("º", "°"), ("˚", "°"), ("√", "√"), (";", ";"), ("∠", "∠"), ("′", "′"), ("'", "′"), ("’", "′"),
];

#[rustfmt::skip]
const FRACTIONS: [(char, u8, u8); 15] = [
    ('½', 1, 2), ('⅓', 1, 3), ('⅔', 2, 3), ('¼', 1, 4), ('¾', 3, 4), ('⅕', 1, 5), ('⅖', 2, 5), ('⅗', 3, 5),
    ('⅘', 4, 5), ('⅙', 1, 6), ('⅚', 5, 6), ('⅛', 1, 8), ('⅜', 3, 8), ('⅝', 5, 8), ('⅞', 7, 8),
];
/// Each raised character, and the plain one in the same place below it.
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
const PLAIN: &str = "0123456789-";

/// The tokens of `source[span]`, ending with [`TokenKind::End`]. `#` starts a comment.
pub fn lex(source: &str, span: Span) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let (mut at, mut last) = (span.start, span.start);
    while let Some(first) = source[at..span.end].chars().next() {
        let rest = &source[at..span.end];
        let line = || &rest[..rest.find('\n').unwrap_or(rest.len())];
        if first.is_whitespace() || matches!(first, '#' | '\u{200b}' | '\u{feff}') {
            at += if first == '#' { line().len() } else { first.len_utf8() };
            continue;
        }
        let token = |kind, text, length| Token { kind, text, span: at..at + length };
        let next = if !first.is_ascii_alphanumeric()
            && let Some(&(written, meant)) = SYMBOLS
                .iter()
                .find(|(written, _)| written.as_bytes()[0] == rest.as_bytes()[0] && rest.starts_with(written))
            && number_length(rest) == 0
        {
            token(TokenKind::Symbol, meant, written.len())
        } else if let length @ 1.. = number_length(rest) {
            let value = rest[..length].parse().ok().filter(|x: &f64| x.is_finite());
            let kind = value.map_or(TokenKind::Bad("this number is too large"), TokenKind::Number);
            token(kind, &rest[..length], length)
        } else if !first.is_ascii()
            && let Some(&(_, above, below)) = FRACTIONS.iter().find(|fraction| fraction.0 == first)
        {
            token(TokenKind::Fraction(above, below), &rest[..first.len_utf8()], first.len_utf8())
        } else if !first.is_ascii() && RAISED.contains(first) {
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
}

/// The power that a text starts with, and how many bytes it takes. `²²` squares twice.
fn superscript(text: &str) -> (TokenKind, usize) {
    if text.starts_with("²²") {
        return (TokenKind::Superscript(2.0), '²'.len_utf8());
    }
    let length = text.find(|c| !RAISED.contains(c)).unwrap_or(text.len());
    let lower = |c| RAISED.chars().zip(PLAIN.chars()).find(|&(raised, _)| raised == c).map(|(_, plain)| plain);
    let power = text[..length].chars().filter_map(lower).collect::<String>().parse::<i32>();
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
            && let Some(value) = source[span.clone()].replacen(',', ".", 1).parse().ok().filter(|x: &f64| x.is_finite())
        {
            joined.truncate(joined.len() - 2);
            joined.push(Token { kind: TokenKind::Number(value), text: &source[span.clone()], span });
        } else {
            joined.push(token);
        }
    }
    joined
}

/// Whether a character can be part of a name.
pub fn continues_word(c: char) -> bool {
    // The combining hat and arrow let n̂ and v⃗ be names.
    (c.is_alphabetic() && c != 'º') || c.is_ascii_digit() || matches!(c, '_' | '\u{300}'..='\u{36f}' | '\u{20d7}')
}

fn number_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let digits = |from: usize| bytes.iter().skip(from).take_while(|b| b.is_ascii_digit()).count();
    let mut length = digits(0);
    if bytes.get(length) == Some(&b'.') && digits(length + 1) > 0 {
        length += 1 + digits(length + 1);
    }
    if length > 0 && matches!(bytes.get(length), Some(b'e' | b'E')) {
        let start = length + 1 + usize::from(matches!(bytes.get(length + 1), Some(b'+' | b'-')));
        if digits(start) > 0 {
            length = start + digits(start);
        }
    }
    length
}
