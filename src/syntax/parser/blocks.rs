//! Cuts a block into statements, each of which is one line or several.

use super::Parser;
use super::statements::starts_a_definition;
use crate::diagnostic::Span;
use crate::syntax::lexer::lex;
use crate::syntax::{Block, BlockKind, Names, StatementWithCode, Token, Vocabulary, indentation};

/// A statement goes on after a line that ends with one of these.
const UNFINISHED: &[&str] = &[",", "(", "[", ":"];

/// The lines of one statement.
struct Lines {
    span: Span,
    /// The tokens of a statement that has one line. Several lines are lexed again together, as brackets span them.
    tokens: Option<Vec<Token>>,
}

/// Parses `source[span]` as statements, which may use the `names` and which add to them.
pub fn parse_block(source: &str, span: Span, kind: BlockKind, names: &mut Names<'_>) -> Block {
    let mut all_lines: Vec<Lines> = Vec::new();
    let mut comments = Vec::new();
    let (mut start, mut is_unfinished) = (span.start, false);
    for line in source[span.clone()].split_inclusive('\n') {
        let line = start..start + line.len();
        start = line.end;
        let lexed = lex(source, line.clone());
        comments.extend(lexed.comments);
        let ([first, second, ..], [.., last, _end]) = (&lexed.tokens[..], &lexed.tokens[..]) else { continue };
        let is_continuation = kind.is_continuation(first.text(source));
        let goes_on = is_unfinished || (is_continuation && !starts_a_definition(first, second));
        is_unfinished = UNFINISHED.iter().any(|sign| last.is(sign));
        match all_lines.last_mut().filter(|_| goes_on) {
            Some(lines) => *lines = Lines { span: lines.span.start..line.end, tokens: None },
            None => all_lines.push(Lines { span: line, tokens: Some(lexed.tokens) }),
        }
    }
    let parse = |Lines { span, tokens }| {
        let statement = Parser::new(source, tokens.unwrap_or_else(|| lex(source, span).tokens), names).statement(kind);
        names.update(&statement, source);
        statement
    };
    Block { span, statements: all_lines.into_iter().map(parse).collect(), comments }
}

/// Parses `source[span]` as a `lines` block. A line that is indented further than the first is a line of a loop.
pub fn parse_lines_block(source: &str, span: Span, vocabulary: &dyn Vocabulary) -> Vec<StatementWithCode> {
    let mut statements: Vec<StatementWithCode> = Vec::new();
    let (mut start, mut margin) = (span.start, None);
    for text in source[span].split_inclusive('\n') {
        let line = start..start + text.len();
        start = line.end;
        let tokens = lex(source, line.clone()).tokens;
        let is_code = text.trim().is_empty() || indentation(text) > *margin.get_or_insert(indentation(text));
        match statements.last_mut() {
            Some(last) if is_code => last.code.end = line.end,
            _ if tokens.len() == 1 => {}
            _ => {
                let statement = Parser::new(source, tokens, vocabulary).statement(BlockKind::Lines);
                statements.push(StatementWithCode { statement, code: line.end..line.end });
            }
        }
    }
    statements
}
