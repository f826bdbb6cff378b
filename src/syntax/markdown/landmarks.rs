//! Where a lesson's Markdown has its headings, maths and blocks, for an editor to colour.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd, TextMergeWithOffset};

use super::fence::{Fence, has_a_state};
use super::{EXTENSIONS, mask};
use crate::diagnostic::Span;
use crate::syntax::{BlockKind, next_live, starts_a_price};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    Heading,
    /// A line that opens or closes a block, or a comment.
    Aside,
    Maths,
    /// A live value, or a name in backticks.
    Live,
    /// The inside of a block that has statements.
    Statements(BlockKind),
    /// The inside of a `loop` block.
    Loop,
    /// The inside of a `lines` block.
    Lines,
}

/// Finds the landmarks, in order and apart from each other.
pub fn landmarks(source: &str) -> Vec<(Span, Landmark)> {
    let (masked, _, masked_maths) = mask(source);
    let parser = Parser::new_ext(&masked, EXTENSIONS | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS);
    let mut found: Vec<(Span, Landmark)> = Vec::new();
    let has_a_state = has_a_state(source);
    // What is inside the fenced block that is open. The inner value is `None` for a block that is not coloured.
    let mut open_block: Option<Option<Landmark>> = None;
    for (event, span) in TextMergeWithOffset::new(parser.into_offset_iter()) {
        let text = &source[span.clone()];
        let trimmed = span.start..span.start + text.trim_end().len();
        let mut new = Vec::new();
        match event {
            Event::Start(Tag::Heading { .. }) => new.push((trimmed, Landmark::Heading)),
            Event::Start(Tag::HtmlBlock) => new.push((trimmed, Landmark::Aside)),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                open_block = Some(Fence::of(&info, text, has_a_state).and_then(inside_of));
                new.push((span.start..span.start + text.lines().next().map_or(0, str::len), Landmark::Aside));
            }
            Event::End(TagEnd::CodeBlock) if open_block.take().is_some() => {
                new.push((
                    trimmed.start + text.trim_end().trim_end_matches(['`', '~']).len()..trimmed.end,
                    Landmark::Aside,
                ));
            }
            Event::Code(_) => new.push((span, Landmark::Live)),
            Event::InlineMath(_) | Event::DisplayMath(_) => match masked_maths.get(&span.start) {
                Some(None) => new.push((span, Landmark::Aside)),
                None if starts_a_price(&source[span.start + 1..]) => {}
                _ => new.push((span, Landmark::Maths)),
            },
            Event::Text(_) => match open_block {
                Some(inside) => new.extend(inside.map(|inside| (span, inside))),
                None => new.extend(live_values(source, span).map(|span| (span, Landmark::Live))),
            },
            _ => {}
        }
        // What is inside a heading keeps the heading's colour.
        let end_so_far = found.last().map_or(0, |(last, _)| last.end);
        found.extend(new.into_iter().filter(|(span, _)| span.start >= end_so_far && !span.is_empty()));
    }
    found
}

fn inside_of(fence: Fence) -> Option<Landmark> {
    match fence {
        Fence::Scene | Fence::Question | Fence::Example => Some(Landmark::Statements(BlockKind::Scene)),
        Fence::Rule => Some(Landmark::Statements(BlockKind::Rule)),
        Fence::Loop => Some(Landmark::Loop),
        Fence::Lines => Some(Landmark::Lines),
        Fence::Route | Fence::Math => None,
    }
}

/// The span of each live value in `source[span]`, with its braces.
fn live_values(source: &str, mut span: Span) -> impl Iterator<Item = Span> {
    std::iter::from_fn(move || {
        let (open, close) = next_live(&source[span.clone()])?;
        let live = span.start + open..span.start + close? + "}}".len();
        span.start = live.end;
        Some(live)
    })
}
