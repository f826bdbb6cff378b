//! Text to tokens. Book notation and word processors' punctuation become their plain forms here.

use super::characters::{continues_word, lowered, plain};
use super::number_text;
use super::number_text::{Forms, TIMES_SIGNS};
use crate::diagnostic::Span;
use crate::locale::Message;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    /// A number in any form that `number_text.rs` reads.
    Number(f64),
    /// A fraction that is one character, such as ½.
    Fraction(u8, u8),
    /// A power in raised digits, such as ³ or ⁻¹.
    Superscript(f64),
    Word,
    /// Text in quotes.
    Text,
    /// A sign, in its plain spelling.
    Symbol(&'static str),
    /// Characters that cannot be read, and the reason.
    Bad(Message),
    End,
}

/// What the parser has found a token to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The name that the statement declares.
    Declared,
    /// A word that stands for a value or a mark. A word that the parser has no place for counts as one too.
    Name,
    /// A word such as `proj_v`, which ends with a name.
    Projection,
    Keyword,
    Function,
    /// A part of a unit, such as `km/h`.
    Unit,
    Other,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: TokenKind,
    pub span: Span,
    pub role: Role,
}

pub struct Lexed {
    /// The last token is [`TokenKind::End`].
    pub tokens: Vec<Token>,
    pub comments: Vec<Span>,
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

/// The signs that a programmer types, which only [`Dialect::Code`] has.
#[rustfmt::skip]
const CODE_SYMBOLS: &[(&str, &str)] = &[
    ("**", "^"), ("&&", "and"), ("!=", "!="), ("!", "not"), ("::", "."), (":=", "="), ("{", "{"), ("}", "}"), ("?", "?"),
    ("@", "·"),
];

/// Which spellings a text may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// A lesson, or a typed answer.
    Book,
    /// A reader's rule, which may also have what a programmer types, such as `**`, `&&` and `//`.
    Code,
}

#[rustfmt::skip]
const FRACTIONS: [(char, u8, u8); 15] = [
    ('½', 1, 2), ('⅓', 1, 3), ('⅔', 2, 3), ('¼', 1, 4), ('¾', 3, 4), ('⅕', 1, 5), ('⅖', 2, 5), ('⅗', 3, 5),
    ('⅘', 4, 5), ('⅙', 1, 6), ('⅚', 5, 6), ('⅛', 1, 8), ('⅜', 3, 8), ('⅝', 5, 8), ('⅞', 7, 8),
];

/// Cuts `source[span]` into tokens and comments. `#` starts a comment.
pub fn lex(source: &str, span: Span) -> Lexed {
    lex_in(Dialect::Book, source, span)
}

pub fn lex_in(dialect: Dialect, source: &str, span: Span) -> Lexed {
    let (mut tokens, mut comments) = (Vec::new(), Vec::new());
    let mut at = span.start;
    let mut open_brackets = 0_usize;
    while let Some(first) = source[at..span.end].chars().next() {
        let rest = &source[at..span.end];
        if first.is_whitespace() || matches!(first, '\u{200b}' | '\u{feff}') {
            at += first.len_utf8();
            continue;
        } else if first == '#' || (dialect == Dialect::Code && rest.starts_with("//")) {
            let end = at + length_of_line(rest);
            comments.push(at..end);
            at = end;
            continue;
        }
        let in_code = (dialect == Dialect::Code).then(|| code_symbol(&source[span.start..at], rest)).flatten();
        let (kind, length) = in_code.unwrap_or_else(|| next_token(first, rest, number_forms(&tokens, open_brackets)));
        match kind {
            TokenKind::Symbol("(" | "[" | "⟨" | "<") => open_brackets += 1,
            TokenKind::Symbol(")" | "]" | "⟩") => open_brackets = open_brackets.saturating_sub(1),
            _ => {}
        }
        let role = if kind == TokenKind::Word { Role::Name } else { Role::Other };
        tokens.push(Token { kind, span: at..at + length, role });
        at += length;
    }
    let end = tokens.last().map_or(span.start, |last| last.span.end);
    tokens.push(Token { kind: TokenKind::End, span: end..end, role: Role::Other });
    if tokens.iter().any(|token| token.is(";")) {
        tokens = join_decimal_commas(source, tokens);
    }
    Lexed { tokens, comments }
}

/// The token that a text starts with, and how many bytes it takes. `first` is the text's first character.
fn next_token(first: char, text: &str, forms: Forms) -> (TokenKind, usize) {
    if first.is_ascii_alphabetic() {
        word(text)
    } else if let Some((number, length)) = number_text::read(text, forms) {
        (number_kind(&number), length)
    } else if let Some((meant, length)) = symbol(text) {
        (TokenKind::Symbol(meant), length)
    } else if let Some(&(_, above, below)) = FRACTIONS.iter().find(|fraction| fraction.0 == first) {
        (TokenKind::Fraction(above, below), first.len_utf8())
    } else if lowered(first).is_some() {
        superscript(text)
    } else if first.is_alphabetic() || first == '_' {
        word(text)
    } else if matches!(first, '"' | '“' | '”' | '„' | '«') {
        let open = first.len_utf8();
        let closes = |c| c == '"' || c == '\n' || (first != '"' && matches!(c, '”' | '“' | '»'));
        match text[open..].char_indices().find(|&(_, c)| closes(c)) {
            Some((length, close)) if close != '\n' => (TokenKind::Text, open + length + close.len_utf8()),
            _ => (TokenKind::Bad(Message::NoClosingQuote), length_of_line(text)),
        }
    } else {
        (TokenKind::Bad(Message::MeaninglessCharacter), first.len_utf8())
    }
}

/// The programmer's sign that a text starts with. `||` means `or` if it has a space on each side, unlike `||v||`.
fn code_symbol(before: &str, text: &str) -> Option<(TokenKind, usize)> {
    let is_spaced = |after: &str| before.ends_with(char::is_whitespace) && after.starts_with(char::is_whitespace);
    if text.strip_prefix("||").is_some_and(is_spaced) {
        return Some((TokenKind::Symbol("or"), "||".len()));
    }
    let &(written, meant) = CODE_SYMBOLS.iter().find(|(written, _)| text.starts_with(written))?;
    Some((TokenKind::Symbol(meant), written.len()))
}

fn word(text: &str) -> (TokenKind, usize) {
    (TokenKind::Word, text.find(|c| !continues_word(c)).unwrap_or(text.len()))
}

fn length_of_line(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

impl Token {
    /// The token as it was typed, or the plain spelling of a sign.
    pub fn text<'a>(&self, source: &'a str) -> &'a str {
        if let TokenKind::Symbol(plain) = self.kind { plain } else { &source[self.span.clone()] }
    }

    pub fn is(&self, symbol: &str) -> bool {
        matches!(self.kind, TokenKind::Symbol(own) if own == symbol)
    }

    /// Whether the token is a number or a fraction.
    pub fn is_numeric(&self) -> bool {
        matches!(self.kind, TokenKind::Number(_) | TokenKind::Fraction(..))
    }

    /// The span of what is between the quotes of a [`TokenKind::Text`].
    pub fn inside_quotes(&self, source: &str) -> Span {
        source.ceil_char_boundary(self.span.start + 1)..source.floor_char_boundary(self.span.end - 1)
    }

    /// A number's digits as they were typed, in ASCII: `2.630 × 10⁻³` gives `2.630e-3`, and `1,200.` gives `1200.`.
    pub fn plain_number(&self, source: &str) -> Option<String> {
        let whole = |text: &str| number_text::read(text, Forms::ALL).filter(|&(_, length)| length == text.len());
        let TokenKind::Number(_) = self.kind else { return None };
        let typed = self.text(source);
        whole(typed).or_else(|| whole(&with_decimal_point(typed))).map(|(number, _)| number)
    }
}

/// The forms that a number may take after these tokens.
fn number_forms(before: &[Token], open_brackets: usize) -> Forms {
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
    value.map_or(TokenKind::Bad(Message::NumberTooLargeToRead), TokenKind::Number)
}

fn with_decimal_point(number: &str) -> String {
    number.replacen(|c| plain(c) == ',', ".", 1)
}

/// What the symbol that a text starts with means, and how many bytes it takes.
fn symbol(text: &str) -> Option<(&'static str, usize)> {
    let first = plain(text.chars().next()?);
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
    (power.map_or(TokenKind::Bad(Message::NotAPower), |power| TokenKind::Superscript(power.into())), length)
}

/// In brackets whose items are parted by `;`, a comma between digits is a decimal mark, as in `(1,5; 2)`.
fn join_decimal_commas(source: &str, tokens: Vec<Token>) -> Vec<Token> {
    // For each token, this is the index of the innermost bracket that it is in.
    let mut brackets: Vec<Option<usize>> = Vec::new();
    let mut open: Vec<usize> = Vec::new();
    let mut has_semicolon = vec![false; tokens.len()];
    for (index, token) in tokens.iter().enumerate() {
        match (token.kind, open.last()) {
            (TokenKind::Symbol("(" | "[" | "⟨"), _) => open.push(index),
            (TokenKind::Symbol(")" | "]" | "⟩"), _) => _ = open.pop(),
            (TokenKind::Symbol(";"), Some(&bracket)) => has_semicolon[bracket] = true,
            _ => {}
        }
        brackets.push(open.last().copied());
    }
    let mut joined: Vec<Token> = Vec::new();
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
            joined.push(Token { kind: number_kind(&number), span, role: Role::Other });
        } else {
            joined.push(token);
        }
    }
    joined
}
