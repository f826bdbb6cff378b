//! Which parts of a lesson's text are what, for an editor to colour. Text that has errors is coloured too.

use super::lexer::{Dialect, lex_in};
use super::{BlockKind, Names, Role, Token, TokenKind, Vocabulary, parse_block, parse_body};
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
    // Where the inside of a block that is still open starts, and its kind.
    let mut open_block = None;
    let mut at = 0;
    for line in source.split_inclusive('\n') {
        let span = at..at + line.trim_end().len();
        at += line.len();
        if ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence)) {
            let is_a_rule = line.trim_start().trim_start_matches(['`', '~']).trim_start().starts_with("rule ");
            match open_block.take() {
                Some((start, kind)) => block(source, start..span.start, kind, &mut names, &mut parts),
                None => open_block = Some((at, if is_a_rule { BlockKind::Rule } else { BlockKind::Scene })),
            }
            parts.push((span, Highlight::Aside));
        } else if open_block.is_some() {
            continue;
        } else if line.starts_with('#') {
            parts.push((span, Highlight::Heading));
        } else {
            prose(source, span, &mut parts);
        }
    }
    if let Some((start, kind)) = open_block {
        block(source, start..source.len(), kind, &mut names, &mut parts);
    }
    parts
}

/// Finds the coloured parts of a reader's rule, whose arguments the `vocabulary` has as names.
pub fn highlight_body(source: &str, vocabulary: &dyn Vocabulary) -> Vec<(Span, Highlight)> {
    let comments = lex_in(Dialect::Code, source, 0..source.len()).comments;
    highlighted(source, parse_body(source, vocabulary).whole.tokens, comments)
}

fn block(source: &str, span: Span, kind: BlockKind, names: &mut Names<'_>, parts: &mut Vec<(Span, Highlight)>) {
    let block = parse_block(source, span, kind, names);
    let tokens = block.statements.into_iter().flat_map(|statement| statement.tokens);
    parts.extend(highlighted(source, tokens, block.comments));
}

fn highlighted(source: &str, tokens: impl IntoIterator<Item = Token>, comments: Vec<Span>) -> Vec<(Span, Highlight)> {
    let part = |token: Token| match (token.kind, token.role) {
        (TokenKind::Number(_) | TokenKind::Fraction(..) | TokenKind::Superscript(_), _) => {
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

fn prose(source: &str, line: Span, parts: &mut Vec<(Span, Highlight)>) {
    const PAIRS: [(&str, &str, Highlight); 4] = [
        ("$$", "$$", Highlight::Maths),
        ("$", "$", Highlight::Maths),
        ("{{", "}}", Highlight::Live),
        ("`", "`", Highlight::Live),
    ];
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
