//! A `lines` block to its [`Lines`]. The lines themselves are checked in each loop that has them.

use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Span};
use crate::expr::{BuiltIns, Scope, TypedLine};
use crate::lesson::frame_loop::{Code, Lines};
use crate::syntax::markdown::NamedBlock;
use crate::syntax::{StatementKind, parse_lines_block, statement_words};

const MAX_BLOCKS: usize = 100;
/// A block has no more statements than this.
const MAX_STATEMENTS: usize = 40;

/// The span of a block's text, from the start of its first line, whose indentation Markdown has taken off.
pub fn text_of(source: &str, block: &NamedBlock) -> Span {
    let (Some(first), Some(last)) = (block.parts.first(), block.parts.last()) else {
        return block.heading.end..block.heading.end;
    };
    source[..first.start].trim_end_matches([' ', '\t']).len()..last.end
}

pub fn read_all(source: &str, blocks: Vec<NamedBlock>, diagnostics: &mut Vec<Diagnostic>) -> Vec<Arc<Lines>> {
    let mut all: Vec<Arc<Lines>> = Vec::new();
    if let Some(extra) = blocks.get(MAX_BLOCKS) {
        let diagnostic =
            Diagnostic::new(extra.heading.clone(), "this lesson has more than 100 `lines` blocks, which is the limit");
        diagnostics.push(diagnostic.hint("split it into several files"));
    }
    for block in blocks.into_iter().take(MAX_BLOCKS) {
        let error = |message: &str, hint: &str| Diagnostic::new(block.heading.clone(), message).hint(hint);
        let defined = TypedLine::read(&format!("{} = 0", block.id), &Scope::default()).ok().and_then(|line| line.name);
        match defined.filter(|name| **name == *block.id && block.id != "loop") {
            None => diagnostics.push(error(
                "these lines need a name of one word, other than `loop`",
                "open the block as in ```lines move",
            )),
            Some(name) if all.iter().any(|lines| lines.name == name) => {
                diagnostics.push(error("an earlier `lines` block has this name", "give this one a name of its own"));
            }
            Some(name) => {
                let statements = parse_lines_block(source, text_of(source, &block), &BuiltIns);
                let (start, answer) = (Code::default(), Code::default());
                let mut lines = Lines {
                    name,
                    heading: block.heading,
                    extent: block.extent,
                    start,
                    answer,
                    mistakes: Vec::new(),
                    statements,
                    names_at_home: Default::default(),
                };
                diagnostics.extend(take_code(source, &mut lines).err());
                all.push(Arc::new(lines));
            }
        }
    }
    all
}

/// Fills in a block's start, its answer and its mistakes from its statements.
fn take_code(source: &str, lines: &mut Lines) -> Result<(), Diagnostic> {
    let count = |word: &str| lines.statements.iter().filter(|part| part.statement.is(&[word])).count();
    for (number, part) in lines.statements.iter().enumerate() {
        let error = |message: &str, hint: &str| Err(Diagnostic::new(part.statement.span.clone(), message).hint(hint));
        let code = Code::at(source, part.code.clone());
        match part.statement.keyword {
            _ if number == MAX_STATEMENTS => {
                return error(
                    "a `lines` block has at most 40 statements, which is the limit",
                    "keep the likeliest mistakes",
                );
            }
            None => {
                let words: Vec<&str> = statement_words(&[StatementKind::Lines]).collect();
                return error(
                    &format!("a statement here starts with one of {}", words.join(", ")),
                    "indent the loop's lines under `start`, `answer` or `mistake`",
                );
            }
            Some(word @ ("start" | "answer" | "ask" | "explain")) if count(word) > 1 => {
                return error(&format!("this block has more than one `{word}`"), "remove all but one");
            }
            Some("start" | "answer") if part.statement.clauses.len() > 1 => {
                return error("this word stands alone on its line", "put the loop's lines under it, indented");
            }
            Some("start") => lines.start = code,
            Some("answer") => lines.answer = code,
            Some("mistake") => lines.mistakes.push(code),
            Some(_) if code.text.trim().is_empty() => {}
            Some(_) => {
                return error(
                    "this statement has indented lines under it",
                    "only `start`, `answer` and `mistake` take lines",
                );
            }
        }
    }
    if count("answer") == 0 {
        return Err(Diagnostic::new(lines.heading.clone(), "this block has no `answer`")
            .hint("add that word, with the right lines indented under it"));
    }
    Ok(())
}
