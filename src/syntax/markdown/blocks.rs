//! Headings, paragraphs, lists, quotations, tables and fenced blocks.

use pulldown_cmark::{CodeBlockKind, HeadingLevel, Tag, TagEnd};
use unicode_normalization::UnicodeNormalization;

use super::fence::Fence;
use super::outline::slug;
use super::{Inline, NamedBlock, Reader, SceneBlock, Section, Within};
use crate::diagnostic::{Diagnostic, Span, nearest};
use crate::text::{Face, Nesting, Paragraph, ParagraphKind, Table, plain_maths};

/// The most characters that a heading may have.
const MAX_HEADING: usize = 500;

impl Reader<'_> {
    pub(super) fn start_block(&mut self, tag: &Tag<'_>, span: Span) {
        match tag {
            Tag::Heading { level, id, classes, attrs } => {
                // Pandoc's attributes are `#id`, `.class`, `key=value` and `-`. Anything else in braces is a set.
                if id.is_none() && classes.is_empty() && attrs.iter().all(|(_, value)| value.is_none()) {
                    self.heading_braces = closing_braces(&self.source[span.clone()]).into();
                }
                self.start_heading(*level, id.as_deref().unwrap_or(""), span);
            }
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
                let braces = std::mem::take(&mut self.heading_braces);
                if !braces.is_empty() {
                    self.push_words(&braces);
                }
                self.is_all_bold = false;
                self.end_paragraph();
            }
            TagEnd::Item => {
                self.end_paragraph();
                self.marker = None;
            }
            TagEnd::List(_) => _ = self.lists.pop(),
            TagEnd::BlockQuote(_) => self.quotes = self.quotes.saturating_sub(1),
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
        let opens_the_file = self.outline.opens_the_file(&span);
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
        if self.outline.starts_a_step(level) || opens_the_file {
            self.within = Within::Heading;
        } else {
            self.is_all_bold = true;
        }
    }

    fn end_heading(&mut self, level: HeadingLevel, span: Span) {
        let mut inlines = std::mem::take(&mut self.inlines);
        let mut braces = std::mem::take(&mut self.heading_braces);
        if self.source[span.clone()].trim_end().chars().count() > MAX_HEADING {
            braces.clear();
            let diagnostic = Diagnostic::new(span.clone(), "this heading is over 500 characters, which is the limit");
            self.diagnostics.push(diagnostic.hint("start its text on a new line"));
            inlines.clear();
        }
        self.within = Within::Prose;
        let plain = |inline: &Inline| match inline {
            Inline::Words(words, _) | Inline::Code(words) => words.clone(),
            Inline::Live(span, _) => self.source[span.clone()].into(),
            Inline::Maths(span) | Inline::Display(span) => plain_maths(&self.source[span.clone()]),
        };
        let title: String = inlines.iter().map(plain).collect();
        // Stored links and progress know a step by the id that is made from its heading as written, with no braces.
        let slug = slug(&title);
        let title: String = (title + &braces).trim().nfc().collect();
        inlines.extend((!braces.is_empty()).then(|| Inline::Words(braces, Face::default())));
        if self.outline.opens_the_file(&span) {
            let (slug, title, typeset_title) = (slug.clone(), title.clone(), inlines.clone());
            self.first_heading = Some(Section { slug, title, typeset_title, ..Section::default() });
        }
        if let Some(section) = self.sections.last_mut().filter(|_| self.outline.starts_a_step(level)) {
            section.slug = slug;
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
                let diagnostic = Diagnostic::new(span, "the words after this comment are left out");
                self.diagnostics.push(diagnostic.hint("start them on a new line").warning());
            }
            Some(None) => {
                self.diagnostics.push(Diagnostic::new(span, "this comment is never closed").hint("end it with -->"));
            }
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
        let fence = Fence::of(language, &self.source[span.clone()], self.has_a_state);
        self.within = fence.map_or(Within::Code, Within::Fence);
        let block =
            |id: String| NamedBlock { id, heading: first_line.clone(), extent: span.clone(), parts: Vec::new() };
        let shown_as_code =
            |hint: &str| Diagnostic::new(first_line.clone(), "this block is shown as code").hint(hint).warning();
        match fence {
            Some(Fence::Scene | Fence::Math) => {}
            Some(Fence::Loop | Fence::Lines)
                if self.source[..span.start].trim_end_matches([' ', '\t']).ends_with('>') =>
            {
                self.within = Within::Code;
                let diagnostic = Diagnostic::new(first_line, format!("a `{word}` block cannot be inside a quotation"));
                self.diagnostics.push(diagnostic.hint("remove the `>` from the start of each of its lines"));
            }
            Some(Fence::Question) => {
                let id = slug(id).unwrap_or_else(|| format!("question-{}", self.questions.len() + 1));
                self.questions.push(block(id));
            }
            Some(Fence::Example) => {
                let id = slug(id).unwrap_or_else(|| format!("example-{}", self.sections.len()));
                self.sections.last_mut().into_iter().for_each(|it| it.examples.push(block(id.clone())));
            }
            Some(Fence::Rule) => self.rules.push(block(id.trim().into())),
            Some(Fence::Lines) => self.lines.push(block(id.trim().into())),
            Some(Fence::Route) => {
                let id = slug(id).unwrap_or_else(|| format!("route-{}", self.routes.len() + 1));
                self.routes.push(block(id));
            }
            Some(Fence::Loop) => {
                self.sections.last_mut().into_iter().for_each(|it| it.loops.push(block(String::new())));
            }
            None if let Some(meant) = nearest(word, ["scene", "question"]).filter(|_| word != "scheme") => {
                let diagnostic = Diagnostic::new(first_line, format!("there is no `{language}` block"));
                self.diagnostics.push(diagnostic.hint(format!("did you mean `{meant}`?")));
            }
            None if word.is_empty() && self.source[span.clone()].lines().any(starts_like_a_scene) => {
                self.diagnostics.push(shown_as_code("to draw with it, open it with ```scene"));
            }
            None if language.eq_ignore_ascii_case("loop") => {
                self.diagnostics.push(shown_as_code("to run it, give its scene a line such as `state P = (0, 0)`"));
            }
            None if word.eq_ignore_ascii_case("route") => {
                self.diagnostics.push(shown_as_code("to make it a route, give it a line such as `title \"Revision\"`"));
            }
            None => {}
        }
    }

    pub(super) fn fenced_text(&mut self, span: Span) {
        let add_to =
            |blocks: &mut [NamedBlock]| blocks.last_mut().into_iter().for_each(|it| it.parts.push(span.clone()));
        match self.within {
            Within::Fence(Fence::Scene) => {
                if let Some(section) = self.sections.last_mut() {
                    section.scenes.push(SceneBlock { span, paragraphs_before: section.prose.len() });
                }
            }
            Within::Fence(Fence::Question) => add_to(&mut self.questions),
            Within::Fence(Fence::Example) => {
                self.sections.last_mut().into_iter().for_each(|it| add_to(&mut it.examples));
            }
            Within::Fence(Fence::Rule) => add_to(&mut self.rules),
            Within::Fence(Fence::Lines) => add_to(&mut self.lines),
            Within::Fence(Fence::Route) => add_to(&mut self.routes),
            Within::Fence(Fence::Loop) => self.sections.last_mut().into_iter().for_each(|it| add_to(&mut it.loops)),
            Within::Fence(Fence::Math) => self.add(ParagraphKind::Display, vec![Inline::Display(span)]),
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
        let start = span.end - self.source[span.clone()].trim_start().len();
        if let Some(fence) = self.call_out_fences.remove(&start) {
            return self.call_out_fence(fence);
        }
        if self.source[span.clone()].contains("-- ") && self.source[span.clone()].contains(" --") {
            let diagnostic = Diagnostic::new(span, "a table that is ruled with dashes alone is shown as plain lines");
            self.diagnostics.push(diagnostic.hint("put a | between its columns").warning());
        }
        self.end_paragraph();
        self.add(ParagraphKind::Rule, Vec::new());
    }

    /// Opens a call-out that has this title, or else closes one.
    fn call_out_fence(&mut self, title: Option<String>) {
        self.end_paragraph();
        let Some(title) = title else {
            self.quotes = self.quotes.saturating_sub(1);
            return;
        };
        self.quotes += 1;
        self.add(ParagraphKind::Plain, vec![Inline::Words(title, Face { bold: true, ..Face::default() })]);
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
        let addresses = std::mem::take(&mut self.addresses);
        // An item that starts with a formula or a table has its number on a line of its own.
        if let Some(marker) = self.marker.take() {
            self.add(ParagraphKind::Item(marker), Vec::new());
        }
        let nesting = Nesting { lists: self.lists.len(), quotes: self.quotes };
        if let Some(section) = self.sections.last_mut() {
            section.prose.push(Paragraph { kind, nesting, text, addresses });
        }
    }
}

/// The braces that Markdown takes from the end of a heading, with the space before them, unless they are `{-}`.
fn closing_braces(heading: &str) -> &str {
    // An underlined heading ends with its line of dashes or equals signs.
    let words = heading.trim_end().trim_end_matches(['-', '=']);
    let words = if words.ends_with('\n') { words.trim_end() } else { heading.trim_end() };
    match words.strip_suffix('}').and_then(|open| open.rsplit_once('{')) {
        Some((before, inside)) if inside.trim() != "-" && !inside.contains(['}', '<', '>', '\\', '\n']) => {
            &words[before.trim_end().len()..]
        }
        _ => "",
    }
}

fn starts_like_a_scene(line: &str) -> bool {
    ["drag ", "arrow ", "slider ", "view (", "point ", "work "].iter().any(|start| line.trim_start().starts_with(start))
}
