//! Finds the author's comments, which no reader is shown and which no shared file may hold.

use crate::diagnostic::Span;
use crate::expr::{Parser, Scope};

/// The comments of a `scene` or `question` block. One that has a line to itself takes that line with it.
pub fn in_block(source: &str, block: &Span) -> Vec<Span> {
    let scope = Scope::default();
    let mut comments = Vec::new();
    let mut start = block.start;
    for line in source[block.clone()].split_inclusive('\n') {
        let span = start..start + line.trim_end().len();
        start += line.len();
        if !line.contains('#') {
            continue;
        }
        let mut tokens = Parser::new(source, span.clone(), &scope);
        if tokens.at_end() {
            comments.push(with_its_line(source, span));
            continue;
        }
        while !tokens.at_end() {
            tokens.advance();
        }
        comments.extend(Some(tokens.end_of_last_token()..span.end).filter(|rest| !rest.is_empty()));
    }
    comments
}

/// A comment's span, with the end of its line if there is nothing else on that line.
pub fn with_its_line(source: &str, comment: Span) -> Span {
    let starts_a_line = source[..comment.start].chars().next_back().is_none_or(|before| before == '\n');
    let is_alone = starts_a_line && source[comment.end..].starts_with('\n');
    comment.start..comment.end + usize::from(is_alone)
}
