//! A part of a typed line to TeX, token by token. The part need not be a whole formula, as one beside a gap is not.

use crate::expr::{Symbols, built_in, name_tex};
use crate::lesson::model::Scene;
use crate::syntax::{BuiltIn, Token, TokenKind, lex};
use crate::text::tex::escape;

/// Roots and powers that are nested deeper than this are set as they were typed.
const MAX_DEPTH: usize = 8;

#[derive(Clone, Copy)]
pub struct TypedTex<'a> {
    pub scene: &'a Scene,
    /// The names that the working itself gives to values.
    pub own_names: &'a [String],
}

impl TypedTex<'_> {
    pub fn of(self, text: &str) -> String {
        let tokens = lex(text, 0..text.len()).tokens;
        self.tokens(text, &tokens, 0)
    }

    fn tokens(self, text: &str, mut tokens: &[Token], depth: usize) -> String {
        let mut tex = String::new();
        while let [token, rest @ ..] = tokens {
            let command = match token.text(text) {
                "√" | "sqrt" => Some(r"\sqrt"),
                "^" => Some(if tex.is_empty() { "{}^" } else { "^" }),
                _ => None,
            };
            match command.zip(argument(rest)).filter(|_| depth < MAX_DEPTH) {
                Some((command, (inside, after))) => {
                    tex += &format!("{command}{{{}}}", self.tokens(text, inside, depth + 1));
                    tokens = after;
                }
                None => {
                    tex += &self.token(text, token);
                    tokens = rest;
                }
            }
        }
        tex
    }

    fn token(self, text: &str, token: &Token) -> String {
        let typed = token.text(text);
        match token.kind {
            TokenKind::Number(_) => {
                let digits = token.plain_number(text).unwrap_or_else(|| escape(typed));
                digits.split_once('e').map_or(digits.clone(), |(size, power)| format!(r"{size}\times10^{{{power}}}"))
            }
            TokenKind::Fraction(above, below) => format!(r"\tfrac{{{above}}}{{{below}}}"),
            TokenKind::Superscript(power) => format!("{{}}^{{{power}}}"),
            TokenKind::Word => self.word(typed, &text[..token.span.start]),
            TokenKind::Symbol(sign) => sign_tex(sign).into(),
            TokenKind::Text | TokenKind::Bad(_) => format!(r"\text{{{}}}", escape(typed)),
            TokenKind::End => String::new(),
        }
    }

    fn word(self, word: &str, before: &str) -> String {
        let follows_a_space = before.ends_with(' ');
        // A part that starts with a space follows a gap.
        let follows_a_value =
            before.trim_end().chars().next_back().is_none_or(|last| last.is_alphanumeric() || last == ')');
        let may_be_a_unit = (follows_a_space && follows_a_value) || before.ends_with('/');
        if self.scene.variable(word).is_some() {
            return self.scene.in_ink(word, self.scene.symbol(word)) + " ";
        }
        match built_in(word) {
            _ if self.own_names.iter().any(|name| name == word) => name_tex(word) + " ",
            _ if word == "sqrt" => r"\surd ".into(),
            Some(BuiltIn::Pi) => r"\pi ".into(),
            Some(BuiltIn::Function | BuiltIn::FunctionWithoutBrackets) => format!(r"\operatorname{{{}}}", escape(word)),
            _ if word.chars().count() == 1 && !may_be_a_unit => name_tex(word) + " ",
            _ if may_be_a_unit => format!(r"{}\text{{{}}}", if follows_a_space { r"\," } else { "" }, escape(word)),
            // This is a word such as "so".
            _ => format!(r"\text{{{}}}\;", escape(word)),
        }
    }
}

/// What a root or a power applies to, without its brackets, and the tokens after that.
fn argument(tokens: &[Token]) -> Option<(&[Token], &[Token])> {
    match tokens {
        [minus, number, ..] if minus.is("-") && number.is_numeric() => Some(tokens.split_at(2)),
        [first, ..] if first.is_numeric() || first.kind == TokenKind::Word => Some(tokens.split_at(1)),
        [open, ..] if open.is("(") => {
            let mut depth = 0;
            let close = tokens.iter().position(|token| {
                depth += i32::from(token.is("(")) - i32::from(token.is(")"));
                depth == 0
            })?;
            Some((&tokens[1..close], &tokens[close + 1..]))
        }
        _ => None,
    }
}

fn sign_tex(sign: &'static str) -> &'static str {
    match sign {
        "·" => r"\cdot ",
        "*" | "×" => r"\times ",
        "√" => r"\surd ",
        "^" => r"\text{\textasciicircum{}}",
        "°" => r"{}^\circ ",
        "%" => r"\%",
        "," => r",\,",
        "⟨" => r"\langle ",
        "⟩" => r"\rangle ",
        "∠" => r"\angle ",
        "′" => "'",
        "<=" => r"\le ",
        ">=" => r"\ge ",
        "!=" => r"\neq ",
        other => other,
    }
}
