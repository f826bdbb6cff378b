//! Markdown to a title and sections. Maths, live values and scenes are left as spans of the source.

mod blocks;
mod call_outs;
mod comments;
mod fence;
mod inlines;
mod landmarks;
mod masks;
mod outline;
mod signs;
mod tables;
#[cfg(test)]
mod tests;

use pulldown_cmark::{Event, Options, Parser, TextMergeWithOffset};
use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::{Diagnostic, Span};
use crate::locale::Locale;
use crate::text::{Face, Paragraph, SafeUrl, Table};
use call_outs::Fences;
pub use comments::with_its_line;
use fence::Fence;
pub use landmarks::{Landmark, landmarks};
use masks::MaskedMaths;
use outline::Outline;

/// The most steps that a lesson may have.
pub const MAX_STEPS: usize = 500;

const EXTENSIONS: Options = Options::ENABLE_MATH
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_TABLES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_WIKILINKS);

/// What the front matter says that the Markdown after it depends on.
pub struct Preamble<'a> {
    /// The length of the front matter, in bytes.
    pub length: usize,
    pub title: Option<&'a str>,
    pub locale: Locale,
}

/// A lesson's Markdown, cut into the sections that become its steps.
pub struct Markdown {
    /// The comments in its prose.
    pub comments: Vec<Span>,
    pub title: String,
    pub sections: Vec<Section>,
    pub questions: Vec<NamedBlock>,
    pub rules: Vec<NamedBlock>,
    pub lines: Vec<NamedBlock>,
    pub routes: Vec<NamedBlock>,
}

/// A `question`, `example`, `rule`, `lines`, `route` or `loop` block. The id of a loop is empty.
pub struct NamedBlock {
    pub id: String,
    /// The line that opens it.
    pub heading: Span,
    pub extent: Span,
    pub parts: Vec<Span>,
}

#[derive(Default)]
pub struct Section {
    pub id: String,
    /// The id that its heading gives it, if it states none.
    pub slug: Option<String>,
    pub title: String,
    /// The title, with its maths.
    pub typeset_title: Vec<Inline>,
    pub heading: Span,
    pub prose: Vec<Paragraph<Vec<Inline>>>,
    pub scenes: Vec<SceneBlock>,
    pub loops: Vec<NamedBlock>,
    pub examples: Vec<NamedBlock>,
}

pub struct SceneBlock {
    pub span: Span,
    /// How many of the step's paragraphs come before it.
    pub paragraphs_before: usize,
}

#[derive(Clone)]
pub enum Inline {
    Words(String, Face),
    /// Words that have braces among them, as live values do.
    Live(Span, Face),
    Maths(Span),
    /// Maths on a line of its own, which may have several lines.
    Display(Span),
    Code(String),
}

impl Inline {
    /// Counts the characters, with one more for what parts this from the next.
    pub fn length(&self, source: &str) -> usize {
        1 + match self {
            Self::Words(text, _) | Self::Code(text) => text.chars().count(),
            Self::Live(span, _) | Self::Maths(span) | Self::Display(span) => source[span.clone()].chars().count(),
        }
    }
}

/// A lesson with no title is called after its `id`.
pub fn read(id: &str, source: &str, front: &Preamble<'_>, diagnostics: &mut Vec<Diagnostic>) -> Markdown {
    let (masked, call_out_fences, masked_maths) = mask(&("\n".repeat(front.length) + &source[front.length..]));
    let events: Vec<_> = TextMergeWithOffset::new(Parser::new_ext(&masked, EXTENSIONS).into_offset_iter()).collect();
    let comments = comments::find(source, front.length, &events, &masked_maths);
    let first = Section { heading: front.length..front.length, ..Section::default() };
    let mut reader = Reader {
        source,
        locale: front.locale,
        masked_maths,
        call_out_fences,
        outline: Outline::of(&events),
        has_a_state: fence::has_a_state(source),
        sections: vec![first],
        ..Reader::default()
    };
    for (event, span) in events {
        reader.event(event, span);
    }
    reader.end_paragraph();
    diagnostics.append(&mut reader.diagnostics);

    let Reader { first_heading, outline, mut sections, questions, rules, lines, routes, has_step, .. } = reader;
    let heading = first_heading.as_ref().map(|heading| heading.title.clone());
    let title = if outline.has_one_title { heading } else { front.title.map(String::from).or(heading) };
    let title = title.unwrap_or_else(|| title_from(id));
    if !has_step {
        let only = &mut sections[0];
        if only.is_empty() && questions.is_empty() && rules.is_empty() && routes.is_empty() {
            let diagnostic = Diagnostic::new(0..0, "the lesson has no steps");
            diagnostics.push(diagnostic.hint("start each step with a heading such as `## A ball meets a wall`"));
        }
        (only.slug, only.title, only.typeset_title) = match first_heading {
            Some(heading) => (heading.slug, heading.title, heading.typeset_title),
            None => (outline::slug(&title), title.clone(), vec![Inline::Words(title.clone(), Face::default())]),
        };
    }
    // A lesson with more steps than the limit is refused whole, and needs no ids.
    if sections.len() <= MAX_STEPS {
        outline::give_ids(&mut sections, diagnostics);
    }
    Markdown { comments, title: title.nfc().collect(), sections, questions, rules, lines, routes }
}

/// The text that the Markdown parser is given, with what has been hidden from it. Every byte keeps its place.
fn mask(source: &str) -> (String, Fences, MaskedMaths) {
    let (masked, call_out_fences) = call_outs::mask(source);
    let (masked, masked_maths) = masks::maths(&masks::live_values(&masked));
    (masks::indents(&masked), call_out_fences, masked_maths)
}

/// `adding-forces` gives "Adding forces".
fn title_from(id: &str) -> String {
    let words = id.replace(['-', '_'], " ");
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Section {
    fn is_empty(&self) -> bool {
        self.prose.is_empty() && self.scenes.is_empty() && self.loops.is_empty() && self.examples.is_empty()
    }
}

#[derive(Default, PartialEq)]
enum Within {
    #[default]
    Prose,
    /// The heading of the lesson or of a step.
    Heading,
    Fence(Fence),
    Code,
}

#[derive(Default)]
struct Reader<'a> {
    source: &'a str,
    locale: Locale,
    masked_maths: MaskedMaths,
    call_out_fences: Fences,
    outline: Outline,
    diagnostics: Vec<Diagnostic>,
    /// The `#` that opens the file, as a section with nothing in it.
    first_heading: Option<Section>,
    /// Whatever comes before the first step joins it.
    sections: Vec<Section>,
    questions: Vec<NamedBlock>,
    rules: Vec<NamedBlock>,
    lines: Vec<NamedBlock>,
    routes: Vec<NamedBlock>,
    has_a_state: bool,
    has_step: bool,
    /// The latest step began at a `#`, and so is dropped if another heading follows at once.
    is_under_a_first_level: bool,
    within: Within,
    inlines: Vec<Inline>,
    marker: Option<String>,
    /// The next number of each open list.
    lists: Vec<Option<u64>>,
    quotes: usize,
    table: Option<Table<Vec<Inline>>>,
    /// The addresses of the links in the paragraph so far.
    addresses: Vec<SafeUrl>,
    /// What the open heading ends with in braces, if that is a part of its words, as in `Basis {i, j}`.
    heading_braces: String,
    /// The words that follow each open link or image.
    closings: Vec<String>,
    /// The rest of the line is the title of a note such as `> [!tip]`.
    is_in_a_notes_title: bool,
    face: Face,
    /// The whole of this heading or row is bold.
    is_all_bold: bool,
}

impl Reader<'_> {
    fn event(&mut self, event: Event<'_>, span: Span) {
        match event {
            Event::Start(tag) => {
                self.start_block(&tag, span.clone());
                self.start_inline(&tag, span);
            }
            Event::End(tag) => {
                self.end_inline(tag, &span);
                self.end_block(tag, span);
            }
            Event::Text(text) if matches!(self.within, Within::Prose | Within::Heading) => self.words(&text, span),
            Event::Text(_) => self.fenced_text(span),
            Event::Rule => self.rule(span),
            other => self.inline(other, span),
        }
    }

    fn shown_as_source(&mut self, span: Span, what: &str) {
        let hint = "lessons have paragraphs, lists, tables, quotations, code, links, $maths$ and {{live values}}";
        self.diagnostics.push(Diagnostic::new(span, format!("{what} is shown as it is written")).hint(hint).warning());
    }
}
