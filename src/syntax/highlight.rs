//! Which parts of a lesson's text are what, for an editor to colour. Text that has errors is coloured too.

use super::markdown::{Landmark, landmarks};
use super::{Body, Names, Role, Token, TokenKind, Vocabulary, parse_block, parse_lines_block, parse_loop};
use crate::diagnostic::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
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

/// Finds the coloured parts, in order and apart from each other.
pub fn highlight(source: &str, built_ins: &dyn Vocabulary) -> Vec<(Span, Highlight)> {
    let mut parts = Vec::new();
    let mut names = Names::new(built_ins);
    for (span, landmark) in landmarks(source) {
        match landmark {
            Landmark::Heading => parts.push((span, Highlight::Heading)),
            Landmark::Aside => parts.push((span, Highlight::Aside)),
            Landmark::Maths => parts.push((span, Highlight::Maths)),
            Landmark::Live => parts.push((span, Highlight::Live)),
            Landmark::Statements(kind) => {
                let block = parse_block(source, span, kind, &mut names);
                let tokens = block.statements.into_iter().flat_map(|statement| statement.tokens);
                parts.extend(highlighted(source, tokens, block.comments));
            }
            Landmark::Loop => parts.extend(highlight_loop_at(source, span, &names)),
            Landmark::Lines => {
                for part in parse_lines_block(source, span, &names) {
                    parts.extend(highlighted(source, part.statement.tokens, Vec::new()));
                    parts.extend(highlight_loop_at(source, part.code, &names));
                }
            }
        }
    }
    parts
}

/// Finds the coloured parts of a rule or a loop, whose `body` has been parsed from the `source`.
pub fn highlight_body(source: &str, body: Body) -> Vec<(Span, Highlight)> {
    highlighted(source, body.whole.tokens, body.comments)
}

fn highlight_loop_at(source: &str, span: Span, names: &Names<'_>) -> impl Iterator<Item = (Span, Highlight)> {
    let text = &source[span.clone()];
    let parts = highlight_body(text, parse_loop(text, names, &[])).into_iter();
    parts.map(move |(part, highlight)| (span.start + part.start..span.start + part.end, highlight))
}

fn highlighted(source: &str, tokens: impl IntoIterator<Item = Token>, comments: Vec<Span>) -> Vec<(Span, Highlight)> {
    let part = |token: Token| match (token.kind, token.role) {
        (TokenKind::Number(_) | TokenKind::Fraction(..) | TokenKind::Superscript(_), _) | (_, Role::Unit) => {
            Some((token.span, Highlight::Number))
        }
        (TokenKind::Text, _) => Some((token.inside_quotes(source), Highlight::Quoted)),
        (_, Role::Keyword) => Some((token.span, Highlight::Keyword)),
        (_, Role::Function) => Some((token.span, Highlight::Function)),
        _ => None,
    };
    let comments = comments.into_iter().map(|comment| (comment, Highlight::Aside));
    let mut parts: Vec<_> = tokens.into_iter().filter_map(part).chain(comments).collect();
    parts.sort_by_key(|(span, _)| span.start);
    parts
}
