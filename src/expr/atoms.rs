//! The parser's smallest parts: numbers, names, calls and whatever is in brackets. `parser.rs` has the grammar.

use super::ast::BaseVector;
use super::book_notation::{base_vector, call_as_in_a_book, fraction};
use super::characters::plain_text;
use super::functions::{FUNCTIONS, Function};
use super::lexer::{Token, TokenKind};
use super::parser::{Parsed, Parser};
use super::scope::WORDS;
use super::tokens::is_keyword;
use super::typing::Argument;
use super::{Expr, MAX_ITEMS, Node, Type, functions, hints, typing};
use crate::diagnostic::{Cause, Diagnostic, Span, excerpt};

impl Parser<'_> {
    pub(super) fn atom(&mut self) -> Parsed {
        let Token { kind, text, span } = self.peek().clone();
        let opens = matches!(text, "(" | "<" | "⟨" | "[" | "|" | "√" | "∠");
        match kind {
            TokenKind::Number(_) | TokenKind::Fraction(..) | TokenKind::Text => {}
            TokenKind::Word if !is_keyword(text) => {}
            TokenKind::Symbol if opens => {}
            TokenKind::Word if self.sees("if") || self.sees("each") => {
                return Err(self.expected("a value").hint(format!("put the whole `{text}` in brackets")));
            }
            _ => return Err(self.expected("a value")),
        }
        self.advance();
        match kind {
            TokenKind::Number(value) => self.number(value, text, span),
            TokenKind::Fraction(above, below) => fraction(above, below),
            TokenKind::Text => Ok(Expr::new(Node::Word(text.into()), Type::WORD)),
            TokenKind::Word => self.word(text, span),
            _ if text == "∠" => self.angle_at_a_corner(span.start),
            _ => self.bracketed(|parser| parser.group(text, span.start)),
        }
    }

    pub(super) fn bracketed(&mut self, rule: impl FnOnce(&mut Self) -> Parsed) -> Parsed {
        let outer = (std::mem::take(&mut self.stops), std::mem::take(&mut self.in_bars));
        let expr = self.nested(rule);
        (self.stops, self.in_bars) = outer;
        expr
    }

    fn group(&mut self, open: &str, start: usize) -> Parsed {
        let (close, rule): (_, fn(&mut Self) -> Parsed) = match open {
            "√" => {
                let inner = self.postfix()?;
                return self.built(start, typing::call_named("sqrt", [inner]));
            }
            "|" => {
                self.in_bars = true;
                let is_double = self.sees("|");
                let inner = self.sum()?;
                self.expect("|")?;
                // `||v||` is one length, and not the size of a length.
                if is_double && inner.calls("length") {
                    return Ok(inner);
                }
                let function = if inner.ty.is_vector() { "length" } else { "abs" };
                return self.built(start, typing::call_named(function, [inner]));
            }
            "(" => (")", Self::choice),
            "[" => ("]", Self::choice),
            "<" => (">", Self::sum),
            _ => ("⟩", Self::sum),
        };

        let (mut items, has_semicolons) = self.separated(close, MAX_ITEMS, rule)?;
        match open {
            "[" if has_semicolons && items.iter().all(|item| item.ty == Type::NUMBER) => {
                self.doubt_matrix(start);
                self.built(start, typing::vector(items))
            }
            "[" => self.built(start, typing::list(items)),
            "(" if items.len() == 1 => Ok(items.remove(0)),
            _ => self.built(start, typing::vector(items)),
        }
    }

    /// Items with commas or semicolons between them, and whether it was semicolons. There should be no more than `most`.
    fn separated<T>(
        &mut self,
        close: &str,
        most: usize,
        item: impl Fn(&mut Self) -> Result<T, Diagnostic>,
    ) -> Result<(Vec<T>, bool), Diagnostic> {
        let mut separator: Option<&str> = None;
        let mut items = Vec::new();
        let mut tight = None;
        let mut grouped = None;
        let mut spaced = false;
        while !self.eat(close) {
            if items.len() == MAX_ITEMS {
                let message = "this list has more than 1,000 items, which is the limit";
                return Err(Diagnostic::new(self.peek().span.clone(), message)
                    .because(Cause::OverLimit)
                    .hint("use fewer"));
            }
            items.push(item(self)?);
            spaced |= self.sees(",") && self.peek().span.end < self.ahead(1).span.start;
            tight = tight.or_else(|| self.comma_in_a_number(self.at));
            grouped = grouped.or_else(|| self.comma_in_a_large_number(self.at));
            self.doubt_comma(self.at);
            let Some(found) = [",", ";"].into_iter().find(|sign| self.sees(sign)) else {
                if self.sees(close) {
                    continue;
                }
                return Err(self.expected(&format!("`{close}`")));
            };
            if *separator.get_or_insert(found) != found {
                let diagnostic = Diagnostic::new(
                    self.peek().span.clone(),
                    "these brackets have both `,` and `;` between their items",
                );
                return Err(tight.unwrap_or(
                    diagnostic.hint("write `(1.5, 2)`, `(1,5; 2)` or the column `[3; 4]`; there are no matrices"),
                ));
            }
            self.advance();
        }
        // `(1,5)` is plainly a vector, but `[1,5, 2]` may be two numbers or three.
        let unclear = grouped.filter(|_| items.len() > most).or(tight.filter(|_| spaced || items.len() > most));
        unclear.map_or(Ok((items, separator == Some(";"))), Err)
    }

    pub(super) fn lookup(&self, word: &str) -> Option<Option<Type>> {
        let local = self.locals.iter().rev().find(|local| *local.name == *word);
        local.map(|local| Some(local.ty)).or_else(|| self.scope.types.get(word).copied())
    }

    pub fn is_known(&self, word: &str) -> bool {
        self.lookup(word).is_some()
            || functions::find(word).is_some()
            || constant(word).is_some()
            || self.is_book_notation(word)
            || in_plain_letters(word).is_some_and(|word| self.is_known(&word))
    }

    fn word(&mut self, word: &str, span: Span) -> Parsed {
        if let Some(ty) = self.lookup(word) {
            return ty.map(|ty| Expr::named(&word.into(), ty)).ok_or(Diagnostic::follows_from_another(span));
        } else if let Some(function) = functions::find(word) {
            return self.call(function, span);
        }
        if let Some(function) = self.split_function(word, &span) {
            return self.call(function, span);
        } else if let Some(onto) = self.projected_onto(word) {
            let vector = self.nested(Self::negation)?;
            return self.built(span.start, typing::call_named("project", [vector, onto]));
        } else if let Some(word) = in_plain_letters(word) {
            return self.word(&word, span);
        }
        constant(word).map(Ok).or_else(|| self.joined_points(word)).unwrap_or_else(|| Err(self.unknown(word, span)))
    }

    /// The error of a word that has just been read, and has no meaning.
    fn unknown(&self, word: &str, span: Span) -> Diagnostic {
        let diagnostic = Diagnostic::new(span, format!("`{}` is not defined", excerpt(word)));
        let is_called = self.sees("(") && word.chars().count() > 1;
        if let Some(hint) = hints::for_unknown_word(word, is_called, self.scope) {
            return diagnostic.hint(hint);
        }
        let functions = FUNCTIONS.iter().flat_map(|group| group.iter().map(|function| function.name));
        let locals = self.locals.iter().map(|local| &*local.name);
        let known = self.scope.names().chain(locals).chain(functions).chain(WORDS.iter().copied());
        let otherwise = if is_called {
            hints::NO_SUCH_FUNCTION.to_owned()
        } else {
            format!("define it on an earlier line, as in `{} = (3, 4)`", excerpt(word))
        };
        diagnostic.suggest(word, known.chain(["pi", "true", "false"]), otherwise)
    }

    pub(super) fn call(&mut self, function: &'static Function, name: Span) -> Parsed {
        if function.name == "angle" && self.sees_three_points() {
            return self.angle_at_a_corner(name.start);
        } else if !self.eat("(") {
            return self.call_without_brackets(function, name);
        }
        self.bracketed(|parser| {
            // In `length(3,4)`, the likelier slip is that the vector has no brackets of its own.
            let most = function.params.iter().map(|param| if param.1 == Type::VECTOR { 2 } else { 1 }).sum();
            let (arguments, _) = parser.separated(")", most, |p| {
                let name_start = p.position();
                let named = p.peek().kind == TokenKind::Word && p.ahead(1).text == ":";
                let name = named.then(|| (p.advance().text, p.advance()).0);
                let start = p.position();
                Ok(Argument { name, value: p.choice()?, span: p.since(name_start), value_start: start })
            })?;
            for (position, argument) in arguments.iter().enumerate() {
                if argument.parameter(function, position).is_some_and(|ty| ty == Type::ANGLE) {
                    parser.doubt_angle(
                        &argument.value,
                        argument.value_start..argument.span.end,
                        parser.since(name.start),
                    );
                }
            }
            if let Some(call) = call_as_in_a_book(function, &arguments) {
                return parser.built(name.start, call);
            }
            let call = typing::call(function, arguments, parser.since(name.start))?;
            parser.built(name.start, Ok(call))
        })
    }
}

/// The same word in ASCII, if it was typed in full-width letters.
fn in_plain_letters(word: &str) -> Option<String> {
    (!word.is_ascii()).then(|| plain_text(word)).filter(|plain| plain != word)
}

pub(super) fn constant(word: &str) -> Option<Expr> {
    if let Some(base) = base_vector(word) {
        return Some(Expr::new(
            Node::BaseVector(base),
            if base == BaseVector::K { Type::VECTOR3 } else { Type::VECTOR },
        ));
    }
    let word = &*word.to_ascii_lowercase();
    Some(match word {
        "pi" | "π" => Expr::new(Node::Pi, Type::NUMBER),
        "true" | "false" => Expr::truth(word == "true"),
        _ if WORDS.contains(&word) => Expr::new(Node::Word(word.into()), Type::WORD),
        _ => return None,
    })
}
