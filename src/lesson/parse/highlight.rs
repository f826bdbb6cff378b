//! Which parts of a lesson's text are what, for an editor to colour. It works on broken text too.

use super::{draw, lines, statement_words};
use crate::diagnostic::Span;
use crate::expr::{Parser, Scope, TokenKind, find_function, is_keyword};

/// Words inside statements, other than those of marks and those that may start a line.
#[rustfmt::skip]
const CLAUSES: &[&str] = &[
    "figure", "down", "for", "ever", "seconds", "aiming", "within", "turning", "step", "against", "showing",
    "number", "choice", "unit", "scale", "terms", "of",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Heading,
    /// A fence, or a comment.
    Aside,
    Keyword,
    Function,
    Number,
    Quoted,
    Maths,
    Live,
}

/// The coloured parts, in order and apart from each other.
pub fn highlight(source: &str) -> Vec<(Span, Syntax)> {
    let mut parts = Vec::new();
    let mut at = 0;
    let mut fenced = false;
    for line in source.split_inclusive('\n') {
        let span = at..at + line.trim_end().len();
        at += line.len();
        if ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence)) {
            fenced = !fenced;
            parts.push((span, Syntax::Aside));
        } else if fenced {
            statement(source, span, &mut parts);
        } else if line.starts_with('#') {
            parts.push((span, Syntax::Heading));
        } else {
            prose(source, span, &mut parts);
        }
    }
    parts
}

fn statement(source: &str, line: Span, parts: &mut Vec<(Span, Syntax)>) {
    let scope = Scope::default();
    let mut tokens = Parser::new(source, line.clone(), &scope);
    let mut end = line.start;
    while !tokens.at_end() {
        let first = end == line.start;
        let named = tokens.sees_definition();
        let token = tokens.advance();
        let is = |word: &str| word.eq_ignore_ascii_case(token.text);
        let clause =
            || [CLAUSES, draw::STOPS, draw::JOINING_WORDS, lines::CONTINUES].into_iter().flatten().any(|word| is(word));
        let syntax = match token.kind {
            TokenKind::Number(_) | TokenKind::Fraction(..) | TokenKind::Superscript(_) => Some(Syntax::Number),
            TokenKind::Text => Some(Syntax::Quoted),
            TokenKind::Word if named => None,
            TokenKind::Word if first && statement_words().any(is) => Some(Syntax::Keyword),
            TokenKind::Word if tokens.sees("(") && find_function(token.text).is_some() => Some(Syntax::Function),
            TokenKind::Word if is_keyword(token.text) || clause() => Some(Syntax::Keyword),
            _ => None,
        };
        end = token.span.end;
        parts.extend(syntax.map(|syntax| (token.span, syntax)));
    }
    parts.extend(source[end..line.end].find('#').map(|at| (end + at..line.end, Syntax::Aside)));
}

fn prose(source: &str, line: Span, parts: &mut Vec<(Span, Syntax)>) {
    const PAIRS: [(&str, &str, Syntax); 4] =
        [("$$", "$$", Syntax::Maths), ("$", "$", Syntax::Maths), ("{{", "}}", Syntax::Live), ("`", "`", Syntax::Live)];
    let mut at = line.start;
    while let Some(start) = source[at..line.end].find(['$', '{', '`']).map(|offset| at + offset) {
        let rest = &source[start..line.end];
        let pair = PAIRS.iter().find(|pair| rest.starts_with(pair.0) && !source[..start].ends_with('\\'));
        at = start + 1;
        if let Some(&(open, close, syntax)) = pair {
            let Some(inside) = rest[open.len()..].find(close) else { return };
            at = start + open.len() + inside + close.len();
            parts.push((start..at, syntax));
        }
    }
}
