//! A scene block to its statements.

use crate::diagnostic::Span;
use crate::expr::{Parser, Scope, TokenKind};

/// A line that starts with one of these goes on from the line before.
#[rustfmt::skip]
pub const CONTINUES: &[&str] = &[
    "when", "hint", "solution", "label", "note", "colour", "color", "then", "else", "and", "or", ")", "]",
];
/// So does the line after one that ends with any of these.
const UNFINISHED: &[&str] = &[",", "(", "[", ":"];

pub fn statements(source: &str, block: Span) -> Vec<Span> {
    let scope = Scope::default();
    let mut statements: Vec<Span> = Vec::new();
    let (mut at, mut unfinished) = (block.start, false);
    for line in source[block].split_inclusive('\n') {
        let span = at..at + line.len();
        at = span.end;
        let mut tokens = Parser::new(source, span.clone(), &scope);
        if tokens.at_end() {
            continue;
        }
        let continues = !tokens.sees_definition() && CONTINUES.iter().any(|word| tokens.sees(word));
        match statements.last_mut() {
            Some(last) if unfinished || continues => last.end = span.end,
            _ => statements.push(span),
        }
        while !tokens.at_end() {
            let token = tokens.advance();
            unfinished = token.kind == TokenKind::Symbol && UNFINISHED.contains(&token.text);
        }
    }
    statements
}
