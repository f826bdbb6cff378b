//! Headings, paragraphs, lists, quotations, tables and fenced blocks.

use pulldown_cmark::{CodeBlockKind, HeadingLevel, Tag, TagEnd};

use super::outline::slug;
use super::{Inline, QuestionBlock, Reader, SceneBlock, Section, Within};
use crate::fault::{Fault, Span, nearest};
use crate::text::{Face, Nesting, Paragraph, ParagraphKind, Table, plain_maths};

/// In characters.
const MAX_HEADING: usize = 500;

impl Reader<'_> {
    pub(super) fn start_block(&mut self, tag: &Tag<'_>, span: Span) {
        match tag {
            Tag::Heading { level, id, .. } => self.start_heading(*level, id.as_deref().unwrap_or(""), span),
            Tag::CodeBlock(kind) => self.start_fence(kind, span),
            Tag::List(first) => {
                self.end_paragraph();
                self.lists.push(*first);
            }
            Tag::Item => {
                let bullet = if self.lists.len() % 2 == 1 { "•" } else { "–" };
                let number = self.lists.last_mut().and_then(Option::as_mut);
                self.marker = Some(number.map_or(bullet.into(), |n| format!("{}.", std::mem::replace(n, *n + 1))));
            }
            Tag::BlockQuote(_) => {
                self.end_paragraph();
                self.quotes += 1;
            }
            Tag::Table(alignments) => {
                self.end_paragraph();
                self.table = Some(Table { alignments: alignments.clone(), rows: Vec::new() });
            }
            Tag::TableHead | Tag::TableRow => {
                self.is_all_bold = matches!(tag, Tag::TableHead);
                self.table.iter_mut().for_each(|table| table.rows.push(Vec::new()));
            }
            Tag::FootnoteDefinition(name) => self.push_words(&format!("[{name}] ")),
            Tag::HtmlBlock => self.html(span),
            _ => {}
        }
    }

    pub(super) fn end_block(&mut self, tag: TagEnd, span: Span) {
        match tag {
            TagEnd::Heading(level) if self.within == Within::Heading => self.end_heading(level, span),
            TagEnd::Heading(_) | TagEnd::Paragraph => {
                self.is_all_bold = false;
                self.end_paragraph();
            }
            TagEnd::Item => {
                self.end_paragraph();
                self.marker = None;
            }
            TagEnd::List(_) => _ = self.lists.pop(),
            TagEnd::BlockQuote(_) => self.quotes -= 1,
            TagEnd::TableCell => {
                if let Some(row) = self.table.as_mut().and_then(|table| table.rows.last_mut()) {
                    row.push(std::mem::take(&mut self.inlines));
                }
            }
            TagEnd::Table => {
                self.is_all_bold = false;
                if let Some(table) = self.table.take() {
                    self.add(ParagraphKind::Table(table), Vec::new());
                }
            }
            TagEnd::CodeBlock => self.within = Within::Prose,
            _ => {}
        }
    }

    fn start_heading(&mut self, level: HeadingLevel, id: &str, span: Span) {
        self.end_paragraph();
        if self.outline.starts_a_step(level) {
            let replaces = self.is_under_a_first_level && self.sections.last().is_some_and(Section::is_empty);
            if self.has_step && !replaces {
                self.sections.push(Section::default());
            }
            self.has_step = true;
            self.is_under_a_first_level = level == HeadingLevel::H1;
            if let Some(section) = self.sections.last_mut() {
                section.id = id.into();
                section.heading = span;
            }
        }
        if self.outline.starts_a_step(level) || level == HeadingLevel::H1 {
            self.within = Within::Heading;
        } else {
            self.is_all_bold = true;
        }
    }

    fn end_heading(&mut self, level: HeadingLevel, span: Span) {
        let mut inlines = std::mem::take(&mut self.inlines);
        if self.source[span.clone()].trim_end().chars().count() > MAX_HEADING {
            let fault = Fault::new(span, "this heading is over 500 characters, which is the limit");
            self.faults.push(fault.hint("start its text on a new line"));
            inlines.clear();
        }
        self.within = Within::Prose;
        let plain = |inline: &Inline| match inline {
            Inline::Words(words, _) | Inline::Code(words) => words.clone(),
            Inline::Live(span, _) => self.source[span.clone()].into(),
            Inline::Maths(span) | Inline::Display(span) => plain_maths(&self.source[span.clone()]),
        };
        let title: String = inlines.iter().map(plain).collect();
        if level == HeadingLevel::H1 && self.first_heading.is_none() {
            self.first_heading =
                Some(Section { title: title.clone(), typeset_title: inlines.clone(), ..Section::default() });
        }
        if let Some(section) = self.sections.last_mut().filter(|_| self.outline.starts_a_step(level)) {
            section.title = title;
            section.typeset_title = inlines;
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
            None => {
                self.add_code(block);
                self.shown_as_source(span, "HTML");
            }
        }
    }

    fn start_fence(&mut self, kind: &CodeBlockKind<'_>, span: Span) {
        self.end_paragraph();
        let language = if let CodeBlockKind::Fenced(info) = kind { info.trim() } else { "" };
        let (word, id) = language.split_once(char::is_whitespace).unwrap_or((language, ""));
        let first_line = span.start..span.start + self.source[span.clone()].lines().next().map_or(0, str::len);
        self.within = Within::Code;
        if language.eq_ignore_ascii_case("scene") {
            self.within = Within::Scene;
        } else if word.eq_ignore_ascii_case("question") {
            let id = slug(id).unwrap_or_else(|| format!("question-{}", self.questions.len() + 1));
            self.questions.push(QuestionBlock { id, heading: first_line, extent: span, parts: Vec::new() });
            self.within = Within::Question;
        } else if word.eq_ignore_ascii_case("math") {
            self.within = Within::Maths;
        } else if let Some(meant) = nearest(word, ["scene", "question"]).filter(|_| word != "scheme") {
            let fault = Fault::new(first_line, format!("there is no `{language}` block"));
            self.faults.push(fault.hint(format!("did you mean `{meant}`?")));
        } else if word.is_empty() && self.source[span].lines().any(starts_like_a_scene) {
            let fault = Fault::new(first_line, "this block is shown as code");
            self.faults.push(fault.hint("to draw with it, open it with ```scene").warning());
        }
    }

    pub(super) fn fenced_text(&mut self, span: Span) {
        match self.within {
            Within::Scene => {
                if let Some(section) = self.sections.last_mut() {
                    section.scenes.push(SceneBlock { span, paragraphs_before: section.prose.len() });
                }
            }
            Within::Question => self.questions.last_mut().into_iter().for_each(|q| q.parts.push(span.clone())),
            Within::Maths => self.add(ParagraphKind::Display, vec![Inline::Display(span)]),
            _ => {
                // What comes before the first line, such as the `>` of a quotation, comes before each of the others too.
                let prefix = self.source[..span.start].rsplit('\n').next().unwrap_or_default();
                let code = self.source[span].replace(&format!("\n{prefix}"), "\n");
                self.add_code(code.trim_end());
            }
        }
    }

    fn add_code(&mut self, code: &str) {
        self.add(ParagraphKind::Code, vec![Inline::Words(code.into(), Face { code: true, ..Face::default() })]);
    }

    pub(super) fn rule(&mut self, span: Span) {
        if self.source[span.clone()].contains("-- ") && self.source[span.clone()].contains(" --") {
            let fault = Fault::new(span, "a table that is ruled with dashes alone is shown as plain lines");
            self.faults.push(fault.hint("put a | between its columns").warning());
        }
        self.end_paragraph();
        self.add(ParagraphKind::Rule, Vec::new());
    }

    pub(super) fn end_paragraph(&mut self) {
        self.is_in_a_notes_title = false;
        let text = std::mem::take(&mut self.inlines);
        if !text.iter().all(|inline| matches!(inline, Inline::Words(words, _) if words.trim().is_empty())) {
            let kind = self.marker.take().map_or(ParagraphKind::Plain, ParagraphKind::Item);
            self.add(kind, text);
        }
    }

    pub(super) fn add(&mut self, kind: ParagraphKind<Vec<Inline>>, text: Vec<Inline>) {
        // An item that starts with a formula or a table has its number on a line of its own.
        if let Some(marker) = self.marker.take() {
            self.add(ParagraphKind::Item(marker), Vec::new());
        }
        let nesting = Nesting { lists: self.lists.len(), quotes: self.quotes };
        if let Some(section) = self.sections.last_mut() {
            section.prose.push(Paragraph { kind, nesting, text });
        }
    }
}

fn starts_like_a_scene(line: &str) -> bool {
    ["drag ", "arrow ", "slider ", "view (", "point ", "work "].iter().any(|start| line.trim_start().starts_with(start))
}
