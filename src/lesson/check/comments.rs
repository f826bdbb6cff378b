//! Finds the author's comments, which no reader is shown and which no shared file may hold.

use super::lines;
use crate::diagnostic::Span;
use crate::expr::BuiltIns;
use crate::syntax::markdown::{NamedBlock, with_its_line};
use crate::syntax::{Block, BlockKind, Names, parse_block, parse_lines_block};

/// The comments of a `scene` or `question` block, each with the spaces before it, or with its line if it is alone there.
pub fn in_block(source: &str, block: &Block) -> impl Iterator<Item = Span> {
    block.comments.iter().map(|comment| {
        let before = source[block.span.start..comment.start].trim_end_matches(|c: char| c.is_whitespace() && c != '\n');
        with_its_line(source, block.span.start + before.len()..comment.end)
    })
}

/// The comments round the statements of a `lines` block. Those among the loop's own lines are for the reader.
pub fn in_lines(source: &str, block: &NamedBlock) -> Vec<Span> {
    let whole = lines::text_of(source, block);
    let statements = parse_lines_block(source, whole.clone(), &BuiltIns);
    let (mut comments, mut start) = (Vec::new(), whole.start);
    let codes = statements.into_iter().map(|part| part.code).filter(|code| !source[code.clone()].trim().is_empty());
    for code in codes.chain(std::iter::once(whole.end..whole.end)) {
        let between = parse_block(source, start..code.start, BlockKind::Lines, &mut Names::new(&BuiltIns));
        comments.extend(in_block(source, &between));
        start = code.end;
    }
    comments
}
