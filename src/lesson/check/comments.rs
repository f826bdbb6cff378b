//! Finds the author's comments, which no reader is shown and which no shared file may hold.

use crate::diagnostic::Span;
use crate::syntax::Block;
use crate::syntax::markdown::with_its_line;

/// The comments of a `scene` or `question` block, each with the spaces before it, or with its line if it is alone there.
pub fn in_block(source: &str, block: &Block) -> impl Iterator<Item = Span> {
    block.comments.iter().map(|comment| {
        let before = source[block.span.start..comment.start].trim_end_matches(|c: char| c.is_whitespace() && c != '\n');
        with_its_line(source, block.span.start + before.len()..comment.end)
    })
}
