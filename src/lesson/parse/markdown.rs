//! Markdown to a title and sections. Maths, live values and scenes are left as spans of the source.

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::live_text::{starts_a_number, starts_a_price};
use super::{front_matter, masks};
use crate::fault::{Fault, Span, nearest};
use crate::text::{Face, Paragraph, ParagraphKind, plain_maths};

pub struct Document {
    pub title: String,
    pub board: bool,
    pub sections: Vec<Section>,
    pub questions: Vec<QuestionBlock>,
}

pub struct QuestionBlock {
    pub id: String,
    /// The line that opens it.
    pub heading: Span,
    pub extent: Span,
    pub parts: Vec<Span>,
}

#[derive(Default)]
pub struct Section {
    pub id: String,
    pub title: String,
    pub heading: Span,
    pub prose: Vec<Paragraph<Vec<Inline>>>,
    pub scenes: Vec<SceneBlock>,
}

pub struct SceneBlock {
    pub span: Span,
    /// How many of the step's paragraphs come before it.
    pub paragraphs_before: usize,
}

pub enum Inline {
    Words(String, Face),
    /// Words that have braces among them, as live values do.
    Live(Span, Face),
    Maths(Span),
    Code(String),
}

impl Inline {
    /// In bytes, with one for what parts it from the next.
    pub fn len(&self) -> usize {
        1 + match self {
            Self::Words(text, _) | Self::Code(text) => text.len(),
            Self::Live(span, _) | Self::Maths(span) => span.len(),
        }
    }
}

pub fn read(source: &str, faults: &mut Vec<Fault>) -> Document {
    let options = Options::ENABLE_MATH
        | Options::ENABLE_HEADING_ATTRIBUTES
        | Options::ENABLE_TABLES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_TASKLISTS;
    let (front, board) = front_matter::read(source, faults);
    let masked = "\n".repeat(front) + &masks::indents(&masks::live_values(&source[front..]));
    let mut reader = Reader { source, sections: vec![Section::default()], ..Reader::default() };
    let events = pulldown_cmark::TextMergeWithOffset::new(Parser::new_ext(&masked, options).into_offset_iter());
    for (event, span) in events {
        reader.event(event, span);
    }
    reader.end_paragraph();
    faults.append(&mut reader.faults);
    if reader.title.is_none() {
        faults.push(Fault::new(0..0, "the lesson has no title").hint("start it with a line such as `# Mirrors`"));
    }
    if !reader.has_step {
        let fault = Fault::new(0..0, "the lesson has no steps");
        faults.push(fault.hint("start each step with a heading such as `## A ball meets a wall`"));
        reader.sections.clear();
    }
    let Reader { title, sections, questions, .. } = reader;
    Document { title: title.unwrap_or_default(), board, sections, questions }
}

#[derive(Default)]
enum Within {
    #[default]
    Prose,
    Heading,
    Scene,
    Question,
    Code,
}

#[derive(Default)]
struct Reader<'a> {
    source: &'a str,
    faults: Vec<Fault>,
    title: Option<String>,
    /// Whatever comes before the first step joins it.
    sections: Vec<Section>,
    questions: Vec<QuestionBlock>,
    has_step: bool,
    within: Within,
    heading: String,
    inlines: Vec<Inline>,
    marker: Option<String>,
    /// The next number of each open list.
    lists: Vec<Option<u64>>,
    face: Face,
}

impl Reader<'_> {
    fn event(&mut self, event: Event<'_>, span: Span) {
        match event {
            Event::Start(Tag::Emphasis | Tag::Strong) | Event::End(TagEnd::Emphasis | TagEnd::Strong)
                if stars(self.source, &span) == Stars::Multiply =>
            {
                let is_strong = matches!(event, Event::Start(Tag::Strong) | Event::End(TagEnd::Strong));
                self.text(if is_strong { "**" } else { "*" }, span.start..span.start);
            }
            Event::Start(tag) => self.start(tag, span),
            Event::End(tag) => self.end(tag, span),
            Event::Text(text) => self.text(&text, span),
            Event::Code(_) | Event::InlineMath(_) if matches!(self.within, Within::Heading) => {
                let written = &self.source[span.clone()];
                let inner = self.source[span].trim_matches(['$', '`']);
                self.heading += &if written.starts_with('$') { plain_maths(inner) } else { inner.into() };
            }
            Event::Code(_) => self.inlines.push(Inline::Code(self.source[span].trim_matches('`').trim().into())),
            Event::InlineMath(_) if starts_a_price(&self.source[span.start + 1..]) => {
                self.inlines.push(Inline::Live(span, self.face));
            }
            Event::InlineMath(_) => self.inlines.push(Inline::Maths(span.start + 1..span.end - 1)),
            Event::DisplayMath(_) => {
                self.end_paragraph();
                let text = vec![Inline::Maths(span.start + 2..span.end - 2)];
                self.add(Paragraph { kind: ParagraphKind::Display, text });
            }
            Event::SoftBreak => self.text(" ", span),
            Event::HardBreak => self.end_paragraph(),
            Event::InlineHtml(html) if html.starts_with("<!--") => {}
            Event::InlineHtml(_) => {
                self.unsupported(span.clone(), "HTML is shown as plain text");
                self.inlines.push(Inline::Words(self.source[span].into(), self.face));
            }
            Event::FootnoteReference(_) => self.unsupported(span, "a footnote's mark is left out"),
            Event::TaskListMarker(_) => self.unsupported(span, "a tick box is left out"),
            Event::Rule => self.unsupported(span, "a rule is left out"),
            _ => {}
        }
    }

    fn start(&mut self, tag: Tag<'_>, span: Span) {
        match tag {
            Tag::Heading { level: HeadingLevel::H1, .. } if self.title.is_some() => {
                self.faults.push(Fault::new(span, "the lesson already has a title").hint("a step starts with `##`"));
            }
            Tag::Heading { level: HeadingLevel::H1, .. } => self.within = Within::Heading,
            Tag::Heading { level: HeadingLevel::H2, id, .. } => {
                self.end_paragraph();
                if std::mem::replace(&mut self.has_step, true) {
                    self.sections.push(Section::default());
                }
                if let Some(section) = self.sections.last_mut() {
                    section.id = id.as_deref().unwrap_or("").into();
                    section.heading = span;
                }
                self.within = Within::Heading;
            }
            Tag::Heading { .. } | Tag::Strong => self.face.bold = true,
            Tag::Emphasis => {
                self.face.italic = true;
                if stars(self.source, &span) == Stars::Unclear {
                    let fault = Fault::new(span, "these stars are left out, and what is between them is in italics");
                    self.faults.push(fault.hint("for a product, write \\* or put it in $maths$").warning());
                }
            }
            Tag::CodeBlock(kind) => self.start_code(&kind, span),
            Tag::List(first) => {
                self.end_paragraph();
                if !self.lists.is_empty() {
                    self.unsupported(span, "a list inside a list is not indented");
                }
                self.lists.push(first);
            }
            Tag::Item => {
                let number = self.lists.last_mut().and_then(Option::as_mut);
                self.marker = Some(number.map_or("•".into(), |n| format!("{}.", std::mem::replace(n, *n + 1))));
            }
            Tag::HtmlBlock => self.html(span),
            Tag::Link { .. } => self.unsupported(span, "a link is shown as its words"),
            Tag::Image { .. } => self.unsupported(span, "an image is shown as its description"),
            Tag::Table(_) => self.unsupported(span, "a table is shown as plain lines"),
            Tag::BlockQuote(_) => self.unsupported(span, "a quotation is shown as plain text"),
            Tag::FootnoteDefinition(_) => self.unsupported(span, "a footnote is shown as plain text"),
            Tag::Strikethrough => self.unsupported(span, "struck-out text is shown plain"),
            _ => {}
        }
    }

    /// A comment is left out on purpose, but Markdown takes the rest of its last line with it.
    fn html(&mut self, span: Span) {
        let block = self.source[span.clone()].trim();
        match block.strip_prefix("<!--").map(|comment| comment.split_once("-->")) {
            Some(Some((_, ""))) => {}
            Some(Some(_)) => {
                let fault = Fault::new(span, "the words after this comment are left out");
                self.faults.push(fault.hint("start them on a new line").warning());
            }
            Some(None) => self.faults.push(Fault::new(span, "this comment is never closed").hint("end it with -->")),
            None => self.unsupported(span, "HTML is left out"),
        }
    }

    fn start_code(&mut self, kind: &CodeBlockKind<'_>, span: Span) {
        self.end_paragraph();
        let language = if let CodeBlockKind::Fenced(info) = kind { info.trim() } else { "" };
        let (word, id) = language.split_once(char::is_whitespace).unwrap_or((language, ""));
        self.within = Within::Code;
        if language.eq_ignore_ascii_case("scene") {
            self.within = Within::Scene;
        } else if word.eq_ignore_ascii_case("question") {
            let heading = span.start..span.start + self.source[span.clone()].lines().next().map_or(0, str::len);
            let id = slug(id).unwrap_or_else(|| format!("question-{}", self.questions.len() + 1));
            self.questions.push(QuestionBlock { id, heading, extent: span, parts: Vec::new() });
            self.within = Within::Question;
        } else if let Some(meant) = nearest(word, ["scene", "question"]) {
            self.faults.push(
                Fault::new(span, format!("there is no `{language}` block")).hint(format!("did you mean `{meant}`?")),
            );
        } else {
            let fault = Fault::new(span, "this block is shown as plain text");
            self.faults.push(fault.hint("to draw with it, open it with ```scene").warning());
        }
    }

    fn end(&mut self, tag: TagEnd, span: Span) {
        match tag {
            TagEnd::Heading(level) if matches!(self.within, Within::Heading) => self.end_heading(level, span),
            TagEnd::Heading(_) => {
                self.face.bold = false;
                self.end_paragraph();
            }
            TagEnd::Strong => self.face.bold = false,
            TagEnd::Emphasis => self.face.italic = false,
            TagEnd::Paragraph | TagEnd::Item | TagEnd::TableRow | TagEnd::TableHead => self.end_paragraph(),
            TagEnd::TableCell => self.inlines.push(Inline::Words(" ".into(), self.face)),
            TagEnd::List(_) => {
                self.lists.pop();
            }
            TagEnd::CodeBlock => self.within = Within::Prose,
            _ => {}
        }
    }

    fn end_heading(&mut self, level: HeadingLevel, span: Span) {
        if span.len() > super::MAX_TITLE {
            let fault = Fault::new(span, "this heading is over 500 characters, which is the limit");
            self.faults.push(fault.hint("start its text on a new line"));
        }
        self.within = Within::Prose;
        let title = std::mem::take(&mut self.heading);
        let number = self.sections.len();
        match self.sections.last_mut() {
            Some(section) if level == HeadingLevel::H2 => {
                if section.id.is_empty() {
                    section.id = slug(&title).unwrap_or_else(|| format!("step-{number}"));
                }
                section.title = title;
            }
            _ => self.title = Some(title),
        }
    }

    fn text(&mut self, text: &str, span: Span) {
        let live = text.contains("{{");
        if matches!(self.within, Within::Prose) {
            self.faults.extend(stray_dollar(self.source, span.clone()));
            if self.inlines.is_empty() && self.source[span.clone()].starts_with("##") {
                let fault = Fault::new(span.clone(), "this is shown as plain text, not as a heading");
                self.faults.push(fault.hint("put a space after the ##").warning());
            }
        }
        match self.within {
            Within::Prose if live || (text.contains('{') && self.source[span.clone()] == *text) => {
                self.inlines.push(Inline::Live(span, self.face));
            }
            Within::Prose => self.inlines.push(Inline::Words(text.into(), self.face)),
            Within::Heading if live => {
                let fault = Fault::new(span, "a heading cannot hold a live value");
                self.faults.push(fault.hint("move it to the text below"));
            }
            Within::Heading => self.heading += text,
            Within::Scene => {
                if let Some(section) = self.sections.last_mut() {
                    section.scenes.push(SceneBlock { span, paragraphs_before: section.prose.len() });
                }
            }
            Within::Question => self.questions.last_mut().into_iter().for_each(|q| q.parts.push(span.clone())),
            Within::Code => {
                for line in self.source[span].lines() {
                    self.inlines.push(Inline::Words(line.into(), Face::default()));
                    self.end_paragraph();
                }
            }
        }
    }

    fn end_paragraph(&mut self) {
        let text = std::mem::take(&mut self.inlines);
        if !text.iter().all(|inline| matches!(inline, Inline::Words(words, _) if words.trim().is_empty())) {
            let kind = self.marker.take().map_or(ParagraphKind::Plain, ParagraphKind::Item);
            self.add(Paragraph { kind, text });
        }
    }

    fn add(&mut self, paragraph: Paragraph<Vec<Inline>>) {
        if let Some(section) = self.sections.last_mut() {
            section.prose.push(paragraph);
        }
    }

    fn unsupported(&mut self, span: Span, what: &str) {
        let hint = "lessons have paragraphs, lists, **bold**, *italics*, $maths$ and {{live values}}";
        self.faults.push(Fault::new(span, what).hint(hint).warning());
    }
}

/// What a pair of stars in prose is meant to do.
#[derive(PartialEq, Eq)]
enum Stars {
    Emphasize,
    /// As in `3*4*5` or `m*g*h`, where Markdown would drop both.
    Multiply,
    /// As in `mass*gravity*height`, which looks the same as `un*believ*able`.
    Unclear,
}

/// `span` is all that Markdown takes for emphasis, with its stars.
fn stars(source: &str, span: &Span) -> Stars {
    let before = source[..span.start].chars().next_back().unwrap_or(' ');
    let after = source[span.end..].chars().next().unwrap_or(' ');
    let follows_a_factor = before.is_alphanumeric() || before == ')' || before == '}';
    let precedes_a_factor = after.is_alphanumeric() || after == '(' || after == '{';
    if !source[span.clone()].starts_with('*') || !follows_a_factor || !precedes_a_factor {
        return Stars::Emphasize;
    }
    let inside = source[span.clone()].trim_matches('*');
    let is_word = inside.chars().count() > 2 && inside.chars().chain([before, after]).all(char::is_alphabetic);
    if is_word { Stars::Unclear } else { Stars::Multiply }
}

/// A `$` that is left in the words, and is neither escaped nor a price.
fn stray_dollar(source: &str, span: Span) -> Option<Fault> {
    let stray = |&at: &usize| !source[..at].ends_with('\\') && !starts_a_number(&source[at + 1..]);
    let at = source[span.clone()].match_indices('$').map(|(i, _)| span.start + i).find(stray)?;
    let hint = "maths needs matching braces, and no space just inside either $; write \\$ for the sign itself";
    Some(Fault::new(at..at + 1, "this $ is shown as it is, not as maths").hint(hint).warning())
}

fn slug(title: &str) -> Option<String> {
    let title = title.to_lowercase().replace(['\'', '’'], "");
    let words: Vec<_> = title.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
    (!words.is_empty()).then(|| words.join("-"))
}
