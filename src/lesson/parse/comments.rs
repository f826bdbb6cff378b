//! Finds the author's comments, which no reader is shown and which no shared file may hold.

use crate::diagnostic::Span;
use crate::syntax::Block;

/// The comments of a `scene` or `question` block, each with the spaces before it, or with its line if it is alone there.
pub fn in_block(source: &str, block: &Block) -> impl Iterator<Item = Span> {
    block.comments.iter().map(|comment| {
        let before = source[block.span.start..comment.start].trim_end_matches(|c: char| c.is_whitespace() && c != '\n');
        with_its_line(source, block.span.start + before.len()..comment.end)
    })
}

/// A comment's span, with the end of its line if there is nothing else on that line.
pub fn with_its_line(source: &str, comment: Span) -> Span {
    let starts_a_line = source[..comment.start].chars().next_back().is_none_or(|before| before == '\n');
    let is_alone = starts_a_line && source[comment.end..].starts_with('\n');
    comment.start..comment.end + usize::from(is_alone)
}
