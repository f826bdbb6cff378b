//! Which parts of a lesson's text are what, for an editor to colour. Text that has errors is coloured too.

use super::{Names, Role, TokenKind, Vocabulary, parse_block};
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
    // Where the inside of a block that is still open starts.
    let mut block_start = None;
    let mut at = 0;
    for line in source.split_inclusive('\n') {
        let span = at..at + line.trim_end().len();
        at += line.len();
        if ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence)) {
            match block_start.take() {
                Some(start) => block(source, start..span.start, &mut names, &mut parts),
                None => block_start = Some(at),
            }
            parts.push((span, Highlight::Aside));
        } else if block_start.is_some() {
            continue;
        } else if line.starts_with('#') {
            parts.push((span, Highlight::Heading));
        } else {
            prose(source, span, &mut parts);
        }
    }
    if let Some(start) = block_start {
        block(source, start..source.len(), &mut names, &mut parts);
    }
    parts
}

fn block(source: &str, span: Span, names: &mut Names<'_>, parts: &mut Vec<(Span, Highlight)>) {
    let (block, first) = (parse_block(source, span, names), parts.len());
    for token in block.statements.into_iter().flat_map(|statement| statement.tokens) {
        parts.push(match (token.kind, token.role) {
            (TokenKind::Number(_) | TokenKind::Fraction(..) | TokenKind::Superscript(_), _) => {
                (token.span, Highlight::Number)
            }
            (TokenKind::Text, _) => (token.inside_quotes(source), Highlight::Quoted),
            (_, Role::Keyword) => (token.span, Highlight::Keyword),
            (_, Role::Function) => (token.span, Highlight::Function),
            _ => continue,
        });
    }
    parts.extend(block.comments.into_iter().map(|comment| (comment, Highlight::Aside)));
    parts[first..].sort_by_key(|(span, _)| span.start);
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
