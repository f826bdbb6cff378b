//! Text to tokens. Book notation and word processors' punctuation become their plain forms here.

use crate::fault::Span;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    Number(f64),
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
    ("÷", "/"), ("·", "·"), ("⋅", "·"), ("∙", "·"), ("•", "·"), ("×", "×"), ("^", "^"), ("²", "²"),
    ("(", "("), (")", ")"), ("[", "["), ("]", "]"), ("<", "<"), (">", ">"), ("⟨", "⟨"), ("⟩", "⟩"),
    ("〈", "⟨"), ("〉", "⟩"), ("|", "|"), ("‖", "|"), (",", ","), (":", ":"), (".", "."), ("=", "="),
    ("°", "°"), ("º", "°"), ("√", "√"),
];

/// The tokens of `source[span]`, ending with [`Kind::End`]. `#` starts a comment.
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
            && let Some(&(written, meant)) = SYMBOLS.iter().find(|s| rest.starts_with(s.0))
            && number_length(rest) == 0
        {
            token(TokenKind::Symbol, meant, written.len())
        } else if let length @ 1.. = number_length(rest) {
            let value = rest[..length].parse().ok().filter(|x: &f64| x.is_finite());
            let kind = value.map_or(TokenKind::Bad("this number is too large"), TokenKind::Number);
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
    tokens
}

fn continues_word(c: char) -> bool {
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
