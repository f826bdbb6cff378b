//! The comments in a lesson's prose: `<!-- … -->`, Obsidian's `%% … %%`, and `[//]: # (…)`.

use pulldown_cmark::{Event, Tag};

use super::masks::MaskedMaths;
use crate::diagnostic::Span;

/// The span of each comment from the byte `start` on.
pub fn find(source: &str, start: usize, events: &[(Event<'_>, Span)], masked: &MaskedMaths) -> Vec<Span> {
    let mut comments = Vec::new();
    let mut code = Vec::new();
    for (event, span) in events {
        let written = source[span.clone()].trim_end();
        match event {
            // The line stays, as it parts the paragraphs on either side.
            Event::Start(Tag::HtmlBlock) if written.trim_start().starts_with("<!--") => {
                comments.push(span.start..span.start + written.len());
            }
            Event::InlineHtml(_) if written.starts_with("<!--") => comments.push(with_its_line(source, span.clone())),
            Event::InlineMath(_) if masked.get(&span.start) == Some(&None) => {
                comments.push(with_its_line(source, span.clone()));
            }
            Event::Start(Tag::CodeBlock(_) | Tag::HtmlBlock) => code.push(span),
            _ => {}
        }
    }
    let mut at = start;
    for line in source[start..].split_inclusive('\n') {
        let is_taken = |spans: &[Span]| spans.iter().any(|span| span.contains(&at));
        if is_a_link_to_nowhere(line) && !code.iter().any(|span| span.contains(&at)) && !is_taken(&comments) {
            comments.push(at..at + line.trim_end().len());
        }
        at += line.len();
    }
    comments
}

/// Markdown shows nothing for the definition of a link, so people write comments as definitions that lead nowhere.
fn is_a_link_to_nowhere(line: &str) -> bool {
    let address = line.strip_prefix('[').and_then(|rest| rest.split_once("]:")?.1.split_whitespace().next());
    matches!(address, Some("#" | "<>"))
}

/// A comment's span, with the end of its line if there is nothing else on that line.
pub fn with_its_line(source: &str, comment: Span) -> Span {
    let starts_a_line = source[..comment.start].chars().next_back().is_none_or(|before| before == '\n');
    let is_alone = starts_a_line && source[comment.end..].starts_with('\n');
    comment.start..comment.end + usize::from(is_alone)
}
